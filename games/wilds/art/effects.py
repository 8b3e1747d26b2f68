"""Particles, shots, shadows, and the small life in the air and the water."""

import math
from functools import partial
from random import Random

import numpy as np
from palette import BLUE, GOLD, LAGOON, LEAF, SAND, STONE, TIMBER, VENOM, WHITE, Ramp, faint
from picture import Picture, stage, typed
from sheets import Clip, Files, clip, sheet, stills


def flicker(ramp: Ramp, fps: float, *frames: str) -> Clip:
    return Clip([typed(frame, ramp).centered() for frame in frames], fps)


def around(count: int, reach: float, turn: float = 0) -> list[tuple[float, float]]:
    angles = [(index / count + turn) * math.tau for index in range(count)]
    return [(math.cos(angle) * reach, math.sin(angle) * reach) for angle in angles]


def puff(size: float, ramp: Ramp, frame: int) -> Picture:
    p = stage(16)
    reach, radius = [(0.2, 0.35), (0.45, 0.42), (0.66, 0.33), (0.8, 0.22), (0.9, 0.12)][frame]
    for index, (x, y) in enumerate(around(6 if size > 6 else 3, reach * size, 0.07)):
        ball = max(radius * size * (1 - index % 2 * 0.25), 0.8)
        y = y * 0.8 - frame * 0.5
        p.put(p.oval(x, y, ball), ramp.dark).put(p.oval(x - 0.5, y - 0.7, ball * 0.85), ramp.shine)
    return p


def ring(wide: float, age: float) -> Picture:
    """Foam that spreads on the water and breaks up."""
    p = stage(20)
    band = p.oval(0, 0, wide, wide / 2) & ~p.oval(0, 0, wide - 1.7, wide / 2 - 1)
    whole = np.sin(np.arctan2(p.y * 2, p.x) * 5 + 1) > age * 2 - 1.3
    return p.put(band & whole, WHITE.shine if age < 0.5 else faint(LAGOON.shine, 1.3 - age))


def wake(frame: int) -> Picture:
    """A patch of churned water, whose foam thins to flecks."""
    p, wide, random = stage(16), 5 + frame, Random(6)
    for index, (x, y) in enumerate(around(9, wide * 0.75, 0.03)):
        reach, size = random.uniform(0.4, 1.1), random.uniform(1.8, 3.2) - frame * 0.3
        if size > 0.6:
            color = WHITE.shine if frame + index % 3 < 4 else faint(LAGOON.shine, 0.8)
            p.put(p.oval(x * reach, y * reach * 0.6, size, max(size * 0.55, 0.6)), color)
    return p.under(p.oval(0, 0, wide + 1, wide * 0.6), faint(LAGOON.light, 0.3 - frame * 0.035))


def hit(frame: int) -> Picture:
    p = stage(12)
    start, end, thick = [(0, 4, 1.4), (2, 7, 1), (6, 8, 0.7)][frame]
    for index, (x, y) in enumerate(around(8, 1)):
        long = 1 - index % 2 * 0.35
        ray = p.stroke(
            thick, (x * start * long, y * start * long), (x * end * long, y * end * long)
        )
        p.put(ray, GOLD[5 - frame])
    return p


def slash(frame: int) -> Picture:
    p = stage(16)
    arc = p.oval(-3, 0, 11, 11) & ~p.oval(-7 + frame * 1.2, 0, 11, 12)
    return p.put(arc & (p.y < (3, 12, 12)[frame]) & (p.y > (-12, -8, 0)[frame]), WHITE.shine)


def stars(frame: int) -> Picture:
    p = stage(12)
    for x, y in around(3, 7, frame / 18):
        p.paste(typed(".Y. YWY .Y." if y > -2 else "Y").centered(), round(x), round(y * 0.35))
    return p


def fish(frame: int) -> Picture:
    p = stage(24)
    if frame < 3:
        p.paste(ring(3 + frame * 2, frame / 3), -8, 0)
    if frame > 4:
        p.paste(ring(frame * 2 - 7, (frame - 5) / 3), 8, 0)
    if frame < 6:
        shapes = [
            "...44 ..4k5 .335. 335.. .3...",
            "3..444. .3333k5 3..555.",
            ".3... 334.. .534. ..5k4 ...54",
        ]
        p.paste(
            typed(shapes[frame // 2], BLUE).centered(), -7 + frame * 3, -(3, 8, 11, 11, 8, 3)[frame]
        )
    return p if frame < 8 else stage(1)


def shadow(across: float, down: float) -> Picture:
    p = stage(16)
    return p.under(p.oval(0, 0, across, down))


def files() -> Files:
    effects = {
        "leaf": flicker(LEAF, 8, "..44 .443 432.", "4443 .32.", "44.. 344. .233", ".4 43 3."),
        "chip": flicker(TIMBER, 12, "554 221", "5. 42 .2", "52 52 41", ".5 42 2."),
        "grit": flicker(STONE, 10, "54 32", ".5. 432 .2."),
        "spark": flicker(GOLD, 12, ".3. 353 .3.", "54 43"),
        "drop": flicker(LAGOON, 8, "W5 54", "W 5"),
        "goo": flicker(VENOM, 8, ".4. 432 .2.", "43 32"),
        "tuft": flicker(WHITE, 8, "55. .52", ".5 55 2."),
        "puff": clip(partial(puff, 11, WHITE), 5, 12, True),
        "dust": clip(partial(puff, 5, SAND), 5, 16, True),
        "hit": clip(hit, 3, 15, True),
        "slash": clip(slash, 3, 20, True),
        "wake": clip(wake, 8, 9, True),
        "stars": clip(stars, 6, 12),
    }
    arrow = typed("RR......w.. .R444444WWW rr......w..", TIMBER).centered()
    blobs = [".443. 45433 44332 33322 .222.", ".4433. 454332 433322 .3222."]
    shots = {
        "arrow": Clip([arrow.outlined()]),
        "spit": Clip([typed(blob, VENOM).centered().outlined() for blob in blobs], 10),
    }
    gull = [
        "..kw....... ...wW...... ....WW..... ....WWW.WW. wWWWWWWWWkY ...wwwww... ........... ...........",
        "........... ........... .kww....... ...wWWW.WW. wWWWWWWWWkY ...wwwww... ........... ...........",
        "........... ........... ........... .....WW.WW. wWWWWWWWWkY ...wWWww... ...wWW..... ..kw.......",
    ]
    ambient = {
        "gull": flicker(WHITE, 6, *gull, gull[1], gull[1], gull[1]),
        "butterfly": flicker(
            GOLD, 9, "44.44 43k34 .2k2.", ".4.4. .3k3. ..k..", "..... 44k44 .2k2."
        ),
        "firefly": flicker(VENOM, 4, "5", ".3. 353 .3.", ".4. 454 .4.", "4", "2"),
        "fish": clip(fish, 9, 12, True),
    }
    shadows = {"small": shadow(5, 2), "medium": shadow(8, 3), "large": shadow(13, 4)}
    return (
        sheet("fx", effects)
        | sheet("shot", shots)
        | sheet("ambient", ambient)
        | sheet("shadow", stills(shadows))
    )
