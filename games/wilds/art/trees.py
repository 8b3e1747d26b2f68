"""Oaks, pines, palms and berry bushes, swaying."""

import math
from functools import partial
from random import Random

import numpy as np
from palette import BARK, CORAL, JADE, LEAF, LIME, NEEDLE, PINK, TIMBER, Ramp
from picture import Picture, Point, shifted, stage, typed
from sheets import Clip, Files, clip, sheet

Bough = tuple[int, int, float]
SPRIGS = [
    "..3.. .333. 33333 3.3.3",
    ".33.. 33333 .3333 .3..3",
    "..33. 33333 3333. 3.3..",
    ".333. 33333 .33.3 ..3..",
]
# From the back to the front: across, down and radius.
CROWNS: list[list[Bough]] = [
    [
        (0, -24, 14),
        (-5, -37, 8),
        (6, -35, 8),
        (12, -25, 8),
        (-12, -26, 8),
        (-1, -28, 9),
        (8, -18, 7),
        (-7, -18, 7),
    ],
    [
        (0, -23, 12),
        (2, -38, 8),
        (-8, -32, 8),
        (9, -29, 8),
        (-11, -21, 7),
        (11, -19, 6),
        (0, -22, 9),
    ],
    [
        (0, -23, 14),
        (-1, -34, 9),
        (11, -28, 8),
        (-11, -28, 8),
        (14, -19, 6),
        (-13, -19, 7),
        (2, -21, 9),
    ],
]


def sway(frame: int, phase: float) -> int:
    return round(math.sin((frame / 6 + phase) * math.tau) * 0.62)


def bough(radius: float, ramp: Ramp, light: float, seed: int) -> Picture:
    """A ball of sprigs, the lighter over the darker."""
    p, random = stage(20), Random(seed)
    p.put(p.oval(0, 0, radius - 0.5, radius * 0.85), ramp.deep)
    sprigs = []
    for y in np.arange(-radius, radius, 2.6):
        for x in np.arange(-radius + random.random() * 3, radius, 3.3):
            if math.hypot(x, y / 0.85) < radius - 1.2:
                lit = light - (x * 0.75 + y * 1.55) / radius + random.uniform(-0.25, 0.25)
                sprigs.append((lit, round(x), round(y + random.uniform(-0.6, 0.6))))
    for lit, across, down in sorted(sprigs):
        tone = min(max(round(lit), 1), 5)
        shape = random.choice(SPRIGS) if tone < 5 else ".33 33."
        if tone == 5:
            p.paste(typed(SPRIGS[0].replace("3", "4"), ramp).centered(), across, down)
        p.paste(typed(shape.replace("3", str(tone)), ramp).centered(), across, down)
    return p


def crown(p: Picture, boughs: list[Bough], ramp: Ramp, frame: int) -> None:
    top = min(y for _, y, _ in boughs)
    for index, (x, y, radius) in enumerate(boughs):
        light = 3.5 - (y - top) / 28 - x / 30 if index else 1.4
        leaves = Picture(p.width, p.height, p.pivot)
        leaves.paste(
            bough(radius, ramp, light, index + top),
            x + sway(frame, x / 50 + y / 60) * (index > 0),
            y,
        )
        cast = shifted(leaves.solid(), 1, 2) & ~np.isin(p.pixels, [ramp.deep, BARK.deep])
        p.shade(cast).paste(leaves)


def trunk(p: Picture, half: float, height: int) -> None:
    side: list[Point] = [
        (half, -height),
        (half, -6),
        (half + 1, -2),
        (half + 4, 1),
        (half, 1),
        (1, 0),
    ]
    wood = p.polygon(*side, (0, 2), *((-x, y) for x, y in reversed(side)))
    p.tones(wood, BARK, 2.9 - p.x / half * 0.9)
    p.shade(wood & ((p.x + np.floor(p.y / 5) * 2) % 3 < 1) & (p.y % 5 > 1))


def rooted(p: Picture, reach: float) -> Picture:
    made = stage(64).paste(p.outlined())
    return made.under(
        made.oval(2, 0, reach, reach * 0.38) | made.oval(5, -2, reach * 0.7, reach * 0.4)
    )


def oak(look: int, frame: int) -> Picture:
    p = stage(56)
    trunk(p, 3, 20)
    p.put(p.stroke(1.3, (-8, -18), (-2, -11)) | p.stroke(1.3, (8, -19), (2, -12)), BARK.dark)
    p.shade(p.y < -7)
    boughs = CROWNS[look]
    crown(p, boughs, (LEAF, LIME, JADE)[look], frame)
    if look == 2:
        random = Random(1)
        for x, y, radius in boughs[1:]:
            for turn in (0.4, 0.8):
                angle = (turn + random.uniform(-0.15, 0.15)) * math.tau
                blossom = typed(random.choice([".4. 4Y3 .3.", "54 43"]), PINK).centered()
                across = x + sway(frame, x / 50 + y / 60) + round(math.cos(angle) * radius * 0.5)
                p.paste(blossom, across, y + round(math.sin(angle) * radius * 0.4))
    return rooted(p, 15)


def pine(look: int, frame: int) -> Picture:
    p, random = stage(60), Random(look)
    trunk(p, 2, 14)
    p.shade(p.y < -5)
    ramp, count = (NEEDLE, JADE, NEEDLE)[look], (5, 4, 4)[look]
    step = (7.2, 8.5, 7.2)[look]
    for tier in range(count):
        half, hem = 17 - tier * 10.5 / (count - 1) - look * 0.5, -7 - tier * step
        lean = sway(frame, tier / 9) * (tier > 1)
        x, peak = p.x - lean, hem - (13 if tier == count - 1 else 16)
        skirt = p.polygon((lean, peak), (lean + half * 0.7, hem - 2), (lean - half * 0.7, hem - 2))
        p.shade(shifted(skirt, 1, 5) & (p.pixels != ramp.deep)).put(skirt, ramp.dark)
        fingers = max(3, round(half / 2.1))
        for spread in sorted(np.linspace(-1, 1, fingers), key=lambda each: -abs(each - 0.01)):
            tip = (lean + spread * half, hem + 2 - spread**2 * 4 + random.uniform(-1, 1))
            middle = lean + spread * half * 0.5
            finger = p.polygon(
                (lean, peak), (middle + 2.8, hem - 3.5), tip, (middle - 2.8, hem - 3.5)
            )
            p.put(shifted(finger, 0, 1) & ~finger & p.solid(), ramp.deep)
            p.tones(finger, ramp, 2.9 - x / half * 1.3 + tier * 0.1)
            p.shade(finger & ~shifted(finger, 1, 0) & (p.y > hem - 7), 1)
    return rooted(p, 11)


def frond(p: Picture, root: Point, degrees: float, length: float, ramp: Ramp, tone: int) -> None:
    across, down = math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))
    steps = [step / length for step in range(int(length) + 1)]
    spine = [
        (
            root[0] + across * length * t**1.15,
            root[1] + down * length * t + (3 + abs(across) * 7) * t**2.4,
        )
        for t in steps
    ]
    leaf = Picture(p.width, p.height, p.pivot)
    for index, (t, (x, y)) in enumerate(zip(steps, spine, strict=True)):
        wide = math.sin(math.pi * min(t * 0.85 + 0.12, 1)) * (4.6 if index % 3 else 2.2)
        for side in (-1, 1):
            hang = side * across > 0
            end = (
                x + (across * 0.5 - down * side * 0.7) * wide,
                y + wide * (abs(across) * (1 if hang else -0.3) + 0.15),
            )
            leaf.line(ramp[tone - hang], (x, y), end)
    leaf.under(leaf.stroke(1.4, *spine[:-2]), ramp[tone - 1]).line(ramp[tone + 1], *spine[2:])
    p.put(shifted(leaf.solid(), 0, 1) & p.solid(), ramp.deep).paste(leaf)


def palm(look: int, frame: int) -> Picture:
    p = stage(60)
    lean, height = [(7, 32), (-8, 29), (2, 35)][look]
    up = np.clip(-p.y / height, 0, 1)
    off = p.x - lean * np.sin(up * math.pi / 2)
    stem = (abs(off) < 2 + (1 - up) ** 4 * 1.8) & (p.y < 1) & (p.y > -height)
    p.tones(stem, TIMBER, 3.1 - off * 0.45).shade(stem & ((p.y - abs(off) * -0.4) % 4 < 1))
    root, ramp = (lean, -height), (LEAF, LIME, LEAF)[look]
    back = [(72, 19, 3), (112, 18, 3), (-8, 17, 2), (190, 17, 3)]
    front = [(38, 23, 3), (143, 23, 4), (-50, 12, 3), (228, 12, 4)]
    for fronds in (back, front):
        for degrees, length, tone in fronds:
            frond(p, root, degrees + look * 3 + sway(frame, degrees / 700) * 4, length, ramp, tone)
    for x, y in [(-2, 2), (2, 3)]:
        p.paste(typed(".43. 4332 3322 .22.", BARK).centered().outlined(), lean + x, y - height)
    made = stage(64).paste(p.outlined())
    for turn in range(7):
        angle = turn / 7 * math.tau
        made.under(
            made.stroke(
                1.6, (lean / 2 + 3, 0), (lean / 2 + 3 + math.cos(angle) * 13, math.sin(angle) * 5)
            )
        )
    return made


def felled(half: float, wood: Ramp = BARK) -> Picture:
    p = stage(16)
    trunk(p, half, 6)
    p.put(p.oval(0, -6, half + 0.4, half * 0.6 + 0.3), wood.shine)
    p.put(p.oval(0, -6, half - 0.9, half * 0.6 - 0.6), TIMBER.base).put(
        p.box(-1, -7, 2, 1), TIMBER.light
    )
    return p


def bush(look: int, ripe: bool) -> Picture:
    p = stage(20)
    flip = (1, -1, 1)[look]
    crown(
        p,
        [(0, -5, 7), (flip, -9 - look // 2, 6), (5 * flip, -4, 5), (-4 * flip, -4, 6)],
        (JADE, LEAF, JADE)[look],
        0,
    )
    if ripe:
        berry = typed(".00. 0W30 0320 .00.", CORAL)
        for x, y in [(-7, -7), (-3, -13), (2, -10), (-2, -6), (4, -5)]:
            p.paste(berry.centered(), x * flip + flip, y + 2)
    return rooted(p, 9)


def files() -> Files:
    made = sheet(
        "bush",
        {
            f"{state}-{look}": Clip([bush(look, state == "full")])
            for state in ("full", "bare")
            for look in range(3)
        },
    )
    for draw, half in [(oak, 4), (pine, 3), (palm, 3)]:
        clips = {str(look): clip(partial(draw, look), 6, 3) for look in range(3)}
        made |= sheet(draw.__name__, clips | {"stump": Clip([rooted(felled(half, TIMBER), 7)])})
    return made
