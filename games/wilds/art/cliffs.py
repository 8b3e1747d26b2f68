"""Plateaus with rock faces under them, and the stairs up."""

from functools import partial
from random import Random

import numpy as np
from corners import FULL, SIDE, Corner, layer, noise
from ground import turf
from palette import ALPINE, CLIFF, HEATH, MOSS, SHADOW, UPLAND, Ramp
from picture import Field, Picture, Point
from sheets import Files, tiles

FACE = 16
WANDER = 2
# How far down the tile its outline faces south, by its corners.
SOUTHERN = {1: 32, 2: 32, 3: 32, 7: 32, 11: 32, 6: 8, 9: 8}
# Faces that turn to the left catch the light.
TURNED = {2: 0.5, 11: 0.5, 1: -0.7, 7: -0.7}


def boulders(x: Field, y: Field, middles: list[Point], tall: float) -> Field:
    """Tones for stones packed around these middles: lit above, with a crack below and right."""

    def nearest(right: int, down: int) -> Field:
        gaps = [np.hypot(x + right - mx, (y + down - my) / tall) for mx, my in middles]
        return np.array(np.argmin(gaps, axis=0), np.float64)

    here = nearest(0, 0)
    tone = np.full_like(x, 3)
    tone[(nearest(2, 0) != here) | (nearest(0, 2) != here)] = 2.3
    tone[(nearest(-1, 0) != here) | (nearest(0, -1) != here)] = 4
    tone[(nearest(1, 0) != here) | (nearest(0, 1) != here)] = 1
    return tone


def rim(t: Corner) -> Field:
    """Tones for the stones along a plateau's edge. Those on a tile's border are in every tile."""
    shared = [(x, y) for x in range(-16, 17, 16) for y in range(-16, 17, 16)]
    middles: list[Point] = [
        (x + a, y + b) for x, y in shared for a, b in [(0, 5), (1, 11), (5, 1), (11, 0)]
    ]
    middles += [
        (x + t.random.uniform(-2, 2), y + t.random.uniform(-2, 2)) for x, y in [(6, 6), (10, 11)]
    ]
    return boulders(t.x, t.y, middles, 1.3) + 0.3


def plateau(ramp: Ramp, t: Corner) -> None:
    depth, upper = t.depth(WANDER), t.y < SIDE
    top = (depth > 0) & upper
    turf(t, top, ramp)
    if t.corners == FULL:
        return

    # How far each pixel is below the nearest piece of the top above it.
    drop = t.y - np.maximum.accumulate(np.where(top, t.y, -99), axis=0)
    hangs = ~top & (upper | ~top[SIDE - 1])
    face = hangs & (drop <= FACE)
    t.put(upper & ~top & (t.depth(WANDER, right=-5) > 0), SHADOW).put(
        upper & ~top & (depth > -2.6), SHADOW
    )
    t.put(hangs & (drop <= FACE + 3), SHADOW)
    t.put(upper & ~top & (depth > -1.1), CLIFF.deep)

    middles: list[Point] = [(x + a, b) for x in (0, SIDE) for a, b in [(0.5, 3), (-1, 12)]]
    for x, y in [(6, 5), (11, 2), (5, 15), (10, 11)]:
        middles.append((x + t.random.uniform(-1.5, 1.5), y + t.random.uniform(-3, 3)))
    tone = boulders(t.x, drop, middles, 1.7) + TURNED.get(t.corners, 0) * 1.1
    t.tones(face, CLIFF, np.minimum(tone, 4.4) - (drop > 11) * 0.9)
    t.put(face & (drop == FACE), CLIFF.ink)

    southern = t.y < SOUTHERN.get(t.corners, 0)
    # Elsewhere the turf stops short, and the rock slopes away under it.
    northern = t.depth(0, down=2) > t.depth(0, down=-2) + 3
    turfed = depth + t.grain(2, 2) * 1.3 + t.grain(8, 8) * 1.2 - np.where(northern, 3, 4.6)
    edge = top & ~southern & (depth < 7.5)
    t.put(edge & (turfed < 2), ramp.light).put(edge & (turfed < 0.9), ramp.deep)
    eastern = t.depth(0, right=2) < t.depth(0, right=-2) - 1
    t.tones(edge & (turfed < 0), CLIFF, rim(t) - eastern * 0.8 - (depth < 1.2) * 0.7)
    t.put(top & southern & (depth < 1.6), ramp.light)
    overhang = 2 + noise(t.x, t.y * 0, 2, 16, t.seed) * 2
    grassy = face & southern[np.clip(t.y - drop, 0, SIDE - 1).astype(int), t.x.astype(int)]
    t.put(grassy & (drop < overhang + 2), CLIFF.deep).put(grassy & (drop < overhang + 1), ramp.deep)
    t.put(grassy & (drop < overhang), ramp.dark)
    if t.variant == 3:
        vine = grassy & (abs(t.x - 8 - np.sin(drop * 1.3)) < 1.2) & (drop < 11)
        t.put(vine, MOSS.base).put(vine & ((t.x + drop) % 3 < 1), MOSS.shine)
    t.put(face & (drop > FACE - 1 - t.grain(1, 16, 3) * 2.5) & (t.grain(4, 16) > 0), MOSS.base)


def stairs() -> Picture:
    p, random = Picture(32, 32), Random(3)
    for step, y in enumerate(range(12, 32, 4)):
        p.put(p.box(2, y, 28, 2), CLIFF.shine if step < 3 else CLIFF.light)
        p.put(p.box(2, y + 2, 28, 1), CLIFF.dark).put(p.box(2, y + 3, 28, 1), CLIFF.deep)
        p.shade(p.box(random.randint(8, 24), y, 1, 3)).shade(p.box(random.randint(6, 22), y, 3, 1))
        p.put(p.box(random.choice([5, 7, 22, 24]), y + 2, 3, 2), MOSS.light)
    p.put(p.box(5, 10, 22, 2) | p.box(8, 9, 6, 1) | p.box(17, 9, 7, 1), CLIFF.light)
    p.shade(p.box(2, 10, 4, 22))
    for x in (0, 28):
        for y in (10, 17, 24):
            p.put(p.box(x, y + 1, 4, 7) | p.box(x + 1, y, 2, 1), CLIFF.deep)
            p.bevel(p.box(x + (x == 0), y + 1, 3, 6), CLIFF, 4 if y == 10 else 3)
    return p


def files() -> Files:
    made = tiles("stairs", [[stairs()]])
    for level, ramp in enumerate([UPLAND, HEATH, ALPINE], 1):
        made |= layer(f"cliff-{level}", partial(plateau, ramp), height=SIDE + FACE)
    return made
