"""An outrigger canoe, in eight headings."""

import math
from functools import partial
from itertools import pairwise

import numpy as np
from hero import Pose, body
from model import Model, Place
from palette import BARK, CORAL, GOLD, LAGOON, SHADOW, TIMBER, WHITE
from picture import Picture, shifted, stage
from sheets import Files, clip, sheet

FRAMES, ZOOM = 4, 1.2
MAST, MAST_TOP = 6, 37
# Each heading's degrees, how far the boom swings to clear the castaway, and which way they look.
HEADINGS = {
    "e": (0, 195, "right"),
    "se": (45, 280, "right"),
    "s": (90, 262, "down"),
    "sw": (135, 80, "left"),
    "w": (180, 165, "left"),
    "nw": (225, 125, "left"),
    "n": (270, 98, "up"),
    "ne": (315, 235, "right"),
}
# From stern to bow: how far ahead, half the beam, and the height of the gunwale.
RIBS = [
    (-17, 0.6, 7),
    (-14, 4.4, 5.5),
    (-8, 6.6, 5),
    (0, 7, 5),
    (7, 6, 5),
    (13, 3.6, 6),
    (19, 0.3, 8.5),
]


def hull(m: Model) -> None:
    for (aft, wide, high), (fore, narrow, higher) in pairwise(RIBS):
        floor: list[Place] = [
            (aft, wide * 0.85, 2),
            (aft, -wide * 0.85, 2),
            (fore, -narrow * 0.85, 2),
            (fore, narrow * 0.85, 2),
        ]
        m.facet(floor, BARK, 2)
        for side in (-1, 1):
            top: list[Place] = [(aft, wide * side, high), (fore, narrow * side, higher)]
            keel: list[Place] = [
                (fore * 0.85, narrow * side * 0.75, 0),
                (aft * 0.85, wide * side * 0.75, 0),
            ]
            m.facet([*top, keel[0]], TIMBER, 2.7, 1)
            m.facet([top[0], *keel], TIMBER, 2.7, 1)
    _, _, up = m.surface()
    m.dye((up > 0.2) & (up < 1.7), CORAL)
    for side in (-1, 1):
        m.limb([(ahead, half * side, high) for ahead, half, high in RIBS], 0.8, 0.8, TIMBER, 1)
    m.limb([(19, 0, 8), (20, 0, 11)], 1.2, 1.2, CORAL)
    float_side = 1 if m.heading in (0, 45, 90, 315) else -1
    for ahead in (-3, 6):
        m.limb(
            [(ahead, -6 * float_side, 5), (ahead, 10 * float_side, 5), (ahead, 14 * float_side, 2)],
            0.8,
            0.8,
            BARK,
            1,
        )
    m.ball((1, 14 * float_side, 1), (11, 1.9, 1.7), TIMBER)
    m.limb([(MAST, 0, 2), (MAST, 0, MAST_TOP)], 0.7, 0.55, BARK, 1)


def sail(m: Model, swing: float, frame: int) -> None:
    cos, sin = math.cos(math.radians(swing)), math.sin(math.radians(swing))
    belly = (3 + math.sin(frame / FRAMES * math.tau) * 0.8) * (1 if sin > 0 else -1)

    def cloth(out: float, up: float) -> Place:
        reach = 0.8 + out * 21 * (1 - up**1.7) + out * math.sin(up * math.pi) * abs(belly) * 0.3
        bulge = math.sin(out * math.pi) * (1 - up) * belly
        return MAST + cos * reach + sin * bulge, sin * reach - cos * bulge, 11 + up * 25

    for out, further in pairwise(np.linspace(0, 1, 5)):
        for band, (up, higher) in enumerate(pairwise(np.linspace(0, 0.99, 9))):
            ramp, tone = {2: (CORAL, 3), 3: (GOLD, 3)}.get(band, (WHITE, 4))
            corners = [
                cloth(out, up),
                cloth(further, up),
                cloth(further, higher),
                cloth(out, higher),
            ]
            m.facet(corners, ramp, tone - (out < 0.2) * (2 if ramp is WHITE else 1))
    m.limb([cloth(0, 0), cloth(1.05, 0)], 0.8, 0.8, BARK, 1)


def boat(heading: str, sailing: bool, frame: int) -> Picture:
    degrees, swing, way = HEADINGS[heading]
    m = Model(degrees, 56, zoom=ZOOM)
    hull(m)
    if sailing:
        sail(m, swing, frame)
        m.facet([(MAST + 1, 0, MAST_TOP - 4), (19.5, 0, 11), (MAST + 2, 0, 11)], WHITE, 4)
    else:
        m.limb([(MAST, 0, 13), (MAST - 16, 0, 15)], 2, 1.3, WHITE, 1)
        ahead, _, up = m.surface()
        m.dye((up > 11.5) & (ahead < MAST - 2) & (ahead % 5 < 1.4), CORAL)
    m.contour(5)
    if sailing:
        figure = body(way.replace("left", "right"), Pose(flutter=frame % 2)).window(
            -14, -32, 14, -8
        )
        m.card(
            (-9, 3 if heading == "s" else 0, -4),
            figure.mirrored() if way == "left" else figure,
            3.5,
        )
    x, y, _ = m.project((MAST, 0, MAST_TOP))
    fly, flap = -1 if abs(degrees - 180) > 90 else 1, (0, 1, 0, -1)[frame]
    m.picture.put(
        m.picture.polygon((x, y - 3), (x + fly * 8, y - 1.5 + flap), (x, y + 1)), CORAL.base
    )

    p = stage(56).paste(m.picture.outlined(), 0, frame // 2)
    level = np.stack([p.x, p.y * 2, p.x * 0], -1) @ m.to_world / ZOOM
    ahead, aside = level[..., 0], level[..., 1]
    rim = np.hypot(ahead / 19, aside / 9)
    churn = np.sin(ahead * 0.8 + frame / FRAMES * math.tau)
    p.under(
        (rim < 1.02 + churn * 0.1 * sailing) & (churn > (-0.7 if sailing else 0.2)),
        WHITE.shine if sailing else LAGOON.shine,
    )
    return p.under(shifted(rim < 1, 2, 2), SHADOW)


def files() -> Files:
    clips = {}
    for heading in HEADINGS:
        clips[f"sail-{heading}"] = clip(partial(boat, heading, True), FRAMES, 6)
        clips[f"moored-{heading}"] = clip(partial(boat, heading, False), FRAMES, 3)
    return sheet("boat", clips)
