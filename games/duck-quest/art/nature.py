"""Trees, bushes and what else grows or lies on the grass."""

import math
from functools import partial
from random import Random

from catalog import flat, loose, low, solid
from palette import (
    BRICK,
    COAL,
    EARTH,
    GRASS,
    LEAF,
    LIME,
    ORANGE,
    PINE,
    PINK,
    STEEL,
    WHITE,
    WOOD,
    Ramp,
)
from pixels import Pic, figure
from shapes import box, columns, limb, oval, poly, ring, rows, specks, star

AUTUMN = ORANGE._replace(ink=BRICK.ink)
SPRING = Ramp(LEAF.ink, LEAF.base, LEAF.light, LIME.base, LIME.light)


def foliage(p: Pic, x: float, y: float, across: float, down: float, ramp: Ramp, seed: int) -> None:
    """Sprigs of leaves, each lit by where it sits on the crown."""
    random = Random(seed)
    p.fill(oval(x, y, across - 1, down - 1), ramp.dark)
    count = int(across * down / 5.5)
    sprigs = []
    for index in range(count):
        reach, angle = math.sqrt((index + 0.5) / count), index * 2.4 + seed
        sprigs.append((math.cos(angle) * reach, math.sin(angle) * reach))
    for right, below in sorted(sprigs, key=lambda sprig: -sprig[1] - sprig[0] / 2):
        light = -0.45 * right - 0.85 * below + random.uniform(-0.14, 0.14)
        tone = 1 + (light > -0.42) + (light > 0.22)
        at = round(x + right * (across - 2.5)), round(y + below * (down - 2.5))
        sprig = star(*at, 4.2, 2.7, 6, random.randrange(60))
        p.fill(sprig.moved(0, 1), ramp[max(tone - 1, 1)]).fill(sprig, ramp[tone])
        if random.random() < 0.45:
            p.dots(ramp[tone + 1], at[0] - 1, at[1] - 1, at[0], at[1] - 2, at[0] - 2, at[1] - 1)


def trunk(p: Pic, half: float, height: float, bark: Ramp = WOOD) -> None:
    stem = poly(0, -height, half, -height, half, -8, half + 3, -4, half - 1, -4, 0, -3).paired()
    p.form(stem, bark, 3).shade(stem & specks(0.22, 2, 1, 3))
    p.shade(box(-12, -height, 24, height - 12))


def broadleaf(ramp: Ramp, seed: int) -> Pic:
    p = figure()
    trunk(p, 3.5, 24)
    lobes = [(0, -29, 17, 13), (0, -40, 13, 10), (-11, -28, 11, 9), (11, -27, 11, 9)]
    for index, (x, y, across, down) in enumerate([*lobes, (-1 + seed % 3, -24, 11, 8)]):
        foliage(p, x, y, across, down, ramp, seed + index)
    return p.outlined().shadow(oval(2, -6, 18, 6))


def crown(ramp: Ramp) -> Pic:
    p = figure()
    for index, lobe in enumerate([(0, -20, 14, 11), (-10, -12, 11, 9), (10, -11, 11, 9)]):
        foliage(p, *lobe, ramp, index + 2)
    return p.outlined()


def birch() -> Pic:
    p = figure()
    p.form(box(-2, -26, 4, 23), WHITE).fill(box(-2, -18, 4, 14) & specks(0.3, 3, 2, 1), COAL.light)
    for index, lobe in enumerate([(0, -42, 9, 9), (-6, -31, 9, 9), (6, -29, 9, 9), (0, -24, 8, 7)]):
        foliage(p, *lobe, SPRING, index)
    return p.outlined().shadow(oval(2, -5, 12, 4))


def pine() -> Pic:
    p = figure()
    trunk(p, 2.5, 16)
    for y, half in [(-13, 17), (-22, 14), (-31, 11), (-39, 7)]:
        tier = poly(0, y - 15, half * 0.5, y - 6, half, y - 1, 0, y + 1).paired()
        for x in range(-half + 3, half, 5):
            tier |= poly(x - 3, y - 3, x + 3, y - 3, x + x / 8, y + 4 - abs(x) / 5)
        p.shade(tier.moved(0, 2), -1).fill(tier, PINE.base)
        p.fill(tier - tier.moved(-half * 0.55, -1), PINE.dark)
        p.fill(tier - tier.moved(half * 0.5, 1), PINE.light)
        p.shade(tier & specks(0.12, y, 1, 2), 1)
    return p.outlined().shadow(oval(2, -6, 15, 5))


def willow() -> Pic:
    p, random = figure(80), Random(4)
    trunk(p, 5, 30)
    foliage(p, 0, -44, 24, 16, SPRING, 2)
    for x in [*range(-26, -7, 3), *range(25, 7, -3), *range(-7, 8, 3)]:
        top = -46 + (x / 26) ** 2 * 4 + random.randrange(6)
        bottom = (-13 if abs(x) > 8 else -26) - random.randrange(9)
        strand = limb(1.6, x * 0.8, top, x, top + 9, x, bottom)
        tone = 3 if x < -8 else 2
        p.fill(strand.moved(1, 0), SPRING.dark).fill(strand, SPRING[tone])
        p.fill(strand & specks(0.25, x, 1, 2), SPRING[tone + 1])
    return p.outlined().shadow(oval(2, -7, 26, 7))


def bush(ramp: Ramp, across: float, down: float, blooms: bool = False) -> Pic:
    p = figure(32)
    foliage(p, 0, -down - 3, across, down, ramp, 3)
    for x, y in [(-5, -11), (1, -14), (3, -8), (-2, -7)] if blooms else []:
        p.stamp("+R Rr", x, y)
    return p.outlined().shadow(oval(1, -3, across + 1, 3))


def rock() -> Pic:
    p = figure(32).form(poly(-7, -3, -7, -8, -3, -13, 3, -13, 7, -8, 7, -3, 2, -2), STEEL, 3)
    p.fill(poly(-5, -8, -2, -12, 2, -12, 3, -9), STEEL.light).line(STEEL.dark, 3, -9, 1, -5)
    p.fill(oval(-4, -3.5, 3, 1.6), GRASS.dark)
    return p.outlined().shadow(oval(1, -3, 9, 3))


def stump() -> Pic:
    p = figure(32)
    p.form(poly(-5, -10, 5, -10, 5, -5, 7, -3, 0, -2, -7, -3, -5, -5), WOOD).shade(columns(3))
    p.fill(oval(0, -10, 5, 3), WOOD.shine).fill(ring(0, -10, 3.2, 2), WOOD.light)
    return p.outlined().shadow(oval(1, -3, 9, 3))


def log() -> Pic:
    p = figure(40).form(box(-14, -12, 26, 9, 3) | limb(1.5, -4, -11, -6, -15), WOOD)
    p.shade(specks(0.2, 1, 5, 1)).fill(oval(3, -11.5, 5, 1.6), GRASS.light)
    p.fill(oval(11, -7.5, 3.4, 4.6), WOOD.shine).fill(ring(11, -7.5, 2, 3), WOOD.light)
    return p.outlined().shadow(oval(1, -3, 16, 3))


def fallen(ramp: Ramp) -> Pic:
    p, random = figure(), Random(ramp.base)
    for _ in range(22):
        angle, reach = random.uniform(0, math.tau), random.uniform(0.3, 1)
        x, y = math.cos(angle) * reach * 22, math.sin(angle) * reach * 12 - 17
        p.stamp(random.choice(["+P", "P", "+. Pp", "P. .+"]), x, y, P=ramp)
    return p


def reeds() -> list[Pic]:
    frames = []
    for sway in (0, 1):
        p = figure(32)
        for x, lean, height in [(-5, -3, 10), (4, 3, 11), (-1, -2, 12), (1, 2, 9), (6, 2, 6)]:
            p.line(LEAF.dark, x + 1, -2, x + 1, -height / 2).line(LEAF.base, x, -2, x, -height / 2)
            p.line(LIME.light, x, -height / 2, x + lean + sway, -height - 2)
        for x, height in [(-4, 16), (0, 20), (4, 15)]:
            p.line(LEAF.dark, x, -3, x + sway, -height - 2)
            p.stamp("+n Nn Nn nn", x + sway, -height)
        frames += [p] * 3
    return frames


def mushrooms() -> Pic:
    p = figure(32).stamp(".+RR*. +*RRRR RRRR*r .rrrr. ..Ww.. ..Ww..", -6, -11)
    return p.stamp(".+R. R*Rr .Ww.", 2, -6).outlined().shadow(oval(0, -3, 7, 2))


def nest() -> Pic:
    p = figure(32).form(oval(0, -7, 10, 5.5), EARTH._replace(base=WOOD.light, dark=WOOD.base))
    p.shade(specks(0.3, 1, 3, 1)).fill(oval(0, -8.5, 6.5, 2.6), WOOD.dark)
    p.line(WOOD.shine, -11, -9, -7, -5).line(WOOD.shine, 6, -4, 11, -7)
    p.fill(oval(0, -8, 5, 2) & rows(2) & specks(0.5, 1, 2, 1), WOOD.base)
    return p.outlined().shadow(oval(1, -4, 12, 4))


TRUNK = (10, 8)
PROPS = {
    "oak": solid(partial(broadleaf, LEAF, 1), foot=TRUNK),
    "elm": solid(partial(broadleaf, PINE, 8), foot=TRUNK),
    "maple": solid(partial(broadleaf, AUTUMN, 5), foot=TRUNK),
    "cherry": solid(partial(broadleaf, PINK, 3), foot=TRUNK),
    "pine": solid(pine, foot=TRUNK),
    "birch": solid(birch, foot=(6, 6)),
    "willow": solid(willow, 2, foot=(14, 8)),
    "light-crown": solid(partial(crown, LEAF)),
    "dark-crown": solid(partial(crown, PINE)),
    "thicket": solid(partial(bush, PINE, 11, 8)),
    "light-thicket": solid(partial(bush, LEAF, 12, 9)),
    "bush": low(partial(bush, LEAF, 9, 7)),
    "rose-bush": low(partial(bush, LEAF, 9, 7, blooms=True)),
    "rock": low(rock),
    "stump": low(stump),
    "log": low(log, 2),
    "reeds": loose(reeds),
    "mushrooms": loose(mushrooms),
    "petals": flat(partial(fallen, PINK), 3, 2),
    "leaves": flat(partial(fallen, AUTUMN), 3, 2),
    "nest": flat(nest),
}
