"""Rocks, old stumps, the beacon, the campfire, and where the animals live."""

import math
from functools import partial
from random import Random

import numpy as np
from palette import (
    BARK,
    CLIFF,
    CORAL,
    EARTH,
    GOLD,
    INK,
    LEAF,
    LIME,
    STONE,
    TIMBER,
    WHITE,
    Ramp,
)
from picture import Picture, Point, shifted, stage, typed
from sheets import Clip, Files, clip, sheet, stills
from trees import felled, rooted

FLAME_FRAMES = 6


def boulder(wide: float, tall: float, ramp: Ramp = STONE) -> Picture:
    p = stage(20)

    def corners(*shares: Point) -> list[Point]:
        return [(x * wide, 2 - y * tall) for x, y in shares]

    whole = p.polygon(
        *corners(
            (-1.05, 0.1),
            (-0.8, 0.68),
            (-0.25, 1),
            (0.45, 0.92),
            (0.85, 0.5),
            (1.05, 0.1),
            (0.4, 0),
            (-0.6, 0),
        )
    )
    top = whole & p.polygon(
        *corners((-1, 0.62), (-0.25, 0.48), (0.35, 0.58), (0.7, 0.85), (0.3, 1.1), (-1, 1.1))
    )
    right = whole & p.polygon(*corners((0.35, 0.58), (0.8, 0.9), (1.2, 0), (0.45, -0.1)))
    p.put(whole, ramp.base).put(right, ramp.dark).put(top, ramp.light)
    p.put(top & ~shifted(top, 0, -1) & (p.x < wide * 0.2), ramp.shine)
    p.shade(whole & ~shifted(whole, 0, -2))
    if wide > 5:
        p.line(ramp.dark, *corners((-0.25, 0.44), (-0.35, 0.3), (-0.2, 0.15)))
    return p


def moss(p: Picture, x: float, y: float, wide: float) -> None:
    patch = p.oval(x, y, wide, 2.4) | p.box(x - 1, y, 2, 4) | p.box(x + 2, y, 1, 3)
    p.bevel(patch & p.solid(), LIME)


def rock(look: int) -> Picture:
    p = stage(20)
    stones = [[(0, 0, 9, 15)], [(-2, -1, 7, 16), (6, 1, 4, 7)], [(3, -1, 7, 13), (-5, 1, 5, 8)]]
    for x, y, wide, tall in stones[look]:
        p.paste(boulder(wide, tall).outlined() if y > 0 else boulder(wide, tall), x, y)
    if look != 1:
        moss(p, look * 2 - 2, look - 12, 4)
    return rooted(p, 10)


def rubble() -> Picture:
    p = stage(12)
    for x, y, shape in [
        (-6, -3, ".44. 4332 2221"),
        (2, -5, "43 21"),
        (1, 0, "443 221"),
        (-3, 2, "32"),
    ]:
        p.paste(typed(shape, STONE), x, y)
    return p.under(shifted(p.solid(), 1, 1))


def old_stump(look: int) -> Picture:
    p = felled(5)
    if look == 0:
        p.put(p.oval(0, -6, 3.4, 1.7), BARK.ink).bevel(
            p.polygon((1, -8), (4, -14), (5.5, -6)), BARK
        )
    if look == 1:
        p.paste(typed(".44.44 4332.3 ..2... ..2...", LEAF), -1, -11)
    moss(p, -4, -4, 3)
    if look != 1:
        p.paste(typed(".444. 43332 ..W..", (GOLD, CORAL)[look // 2]).outlined(), 3, -3)
    return rooted(p, 8)


def flame(wide: float, tall: float, frame: int) -> Picture:
    p, turn = stage(32), frame / FLAME_FRAMES * math.tau
    for color, size in [(CORAL.base, 1), (GOLD.dark, 0.82), (GOLD.base, 0.62), (GOLD.shine, 0.36)]:
        for x, share, phase in [(0, 1, 0), (-0.55, 0.62, 2.1), (0.55, 0.7, 4.2)]:
            up = -p.y / (tall * size * share * (1 + 0.16 * math.sin(turn + phase)))
            middle = (
                x * wide * size * (0.6 + up * 0.6)
                + np.sin(up * 5 - turn + phase) * up * wide * 0.25
            )
            half = (
                wide * size * share * np.sin(np.clip(up * 0.8 + 0.2, 0, 1) ** 0.8 * math.pi) * 0.85
            )
            p.put((up > 0) & (up < 1) & (abs(p.x - middle) < half), color)
    for ember in range(3):
        age = (frame + ember * 2) % FLAME_FRAMES
        p.dot(
            GOLD[4 - age // 2],
            ((ember - 1) * wide * 0.7 + math.sin(age), -tall * (0.7 + age * 0.09)),
        )
    return p


def masonry(p: Picture, bottom: int, top: int, lower: float, upper: float) -> None:
    """A round, tapering drum of stones, between these radii."""
    half = lower + (upper - lower) * np.clip((p.y - bottom) / (top - bottom), 0, 1)
    across = np.clip(p.x / half, -1, 1)
    y = p.y - np.sqrt(1 - across**2) * half * 0.36
    wall = (abs(p.x) < half) & (y < bottom) & (y > top - 1)
    course = np.floor((y - bottom) / 5)
    joint = (np.arcsin(across) * half * 0.8 + course * 3.3) % 7
    tone = np.minimum(3.5 - across * 1.3, 4.2) + ((y - bottom) % 5 < 1) * 0.7
    p.tones(wall, STONE, np.where((joint < 1) | ((y - bottom) % 5 >= 4), tone - 1.6, tone))
    p.bevel(p.oval(0, top, upper, upper * 0.38), STONE, 4)


def beacon(frame: int | None, blaze: float = 1) -> Picture:
    p = stage(80)
    masonry(p, -1, -6, 15, 15)
    p.shade(p.oval(3, -6, 12, 4.5))
    masonry(p, -7, -33, 11, 8)
    masonry(p, -33, -37, 10, 11)
    p.put(p.box(-3, -12, 6, 9) | p.box(-2, -13, 4, 1), STONE.ink)
    sun = "..3.. .343. 34543 .343. ..3.."
    p.paste(typed(sun, TIMBER if frame is None else GOLD).centered().outlined(), 0, -21)
    ivy = Random(2)
    for y in range(-26, 2, 2):
        p.paste(typed(".4 32", LEAF), round(-9 - (y + 26) / 7 + ivy.uniform(-1, 2)), y)
    moss(p, 9, -3, 4)
    p.put(p.oval(0, -45, 10, 3.5), TIMBER.deep)
    for x, lean in [(-6, 4), (6, -4), (-2, 1), (3, -2)]:
        p.bevel(p.stroke(1.2, (x, -44), (x + lean, -51)), BARK)
    p = stage(80).paste(p.outlined())
    if frame is not None:
        p.paste(flame(10 * blaze, 27 * blaze, frame), 0, -41 if blaze == 1 else -43)
        p.put(p.box(-2, -3 - round(7 * blaze), 4, round(7 * blaze)), GOLD[3 + frame % 3 // 2])
    bowl = stage(56)
    metal = bowl.oval(0, -45, 11, 9) & ~bowl.oval(0, -46, 10.5, 3.5) & (bowl.y > -46)
    bowl.tones(metal, GOLD, 2.3 - bowl.x / 9).shade(metal & ~shifted(metal, 0, 1), 2)
    p.paste(bowl.outlined())
    return p.under(p.oval(4, 1, 19, 7))


def campfire(frame: int) -> Picture:
    p = stage(24)
    p.put(p.oval(0, -1, 7, 4), CORAL.deep)
    pebble = typed(".44. 4332 .22.", STONE).centered().outlined()
    for x, y in [(-3, -5), (3, -5), (-7, -2), (7, -2)]:
        p.paste(pebble, x, y)
    for side in (-1, 1):
        p.bevel(p.stroke(1.3, (side * 4, 0), (-side * 2, -4)), BARK)
    p.paste(flame(5.5, 16, frame), 0, -1)
    for x, y in [(-6, 2), (6, 2), (0, 3)]:
        p.paste(pebble, x, y)
    return p.under(p.oval(1, 2, 10, 4.5))


def burrow() -> Picture:
    p = stage(12)
    p.bevel(p.oval(0, 0, 8, 5) | p.oval(1, 3, 5, 3.5), EARTH).put(p.oval(0, 0, 4.5, 3), EARTH.deep)
    p.put(p.oval(0, -1, 3.6, 2), EARTH.ink).dot(EARTH.dark, (-9, 3), (8, 4), (6, 6))
    return p.paste(typed("4..4.4 3.43.3 .2332.", LIME), -6, -7)


def den() -> Picture:
    p = stage(24)
    p.put(p.oval(0, 3, 14, 7), EARTH.dark).put(p.oval(0, 1, 10, 6), EARTH.deep).put(
        p.oval(0, -1, 7, 5), INK
    )
    for x, y, wide, tall in [(-9, 0, 4, 8), (9, 0, 4, 7), (-5, -5, 5, 6), (4, -6, 6, 6)]:
        p.paste(boulder(wide, tall, CLIFF).outlined(), x, y)
    p.paste(typed("4....4 .4444. 3....3", WHITE), -9, 5)
    return p.paste(typed(".444. 4k4k3 44433 .3.3.", WHITE), 4, 4)


def files() -> Files:
    looks = range(3)
    kindling = {
        f"kindling-{size}": clip(partial(beacon, blaze=0.35 + size * 0.19), FLAME_FRAMES, 10)
        for size in range(3)
    }
    return (
        sheet("rock", stills({str(look): rock(look) for look in looks} | {"rubble": rubble()}))
        | sheet("stump", stills({str(look): old_stump(look) for look in looks}))
        | sheet(
            "beacon",
            {"unlit": Clip([beacon(None)]), "lit": clip(beacon, FLAME_FRAMES, 10)} | kindling,
        )
        | sheet("campfire", {"lit": clip(campfire, FLAME_FRAMES, 10)})
        | sheet("home", stills({"burrow": burrow(), "den": den()}))
    )
