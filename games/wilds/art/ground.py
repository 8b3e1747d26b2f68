"""Grass, meadows, the forest floor, trails and their bridges."""

from random import Random

from corners import Corner, layer
from palette import BARK, EARTH, GOLD, GRASS, LIME, MOSS, SAND, SHADOW, TIMBER, Ramp, faint, mixed
from picture import Mask, Picture, shifted
from sheets import Files, tiles

TUFTS = ["4.4 242 .2.", "2.2 .2.", "..4.. 4.4.4 24242", "2..2 2.2. .22.", "4 2", ".4 42"]


BLADES = ["a.a aaa", "b.b .b.", "a a", ".b b.", "a.. a.a"]
LITTER = [
    ["44 .2"],
    [".5.5. 54.45 .454. 24442 .222.", ".55 542"],
    ["..22.2.. 2222222. .2212222 ..222...", "a5 .2"],
    ["...b. bbbcb 2cc2.", "5.5 454 242", ".a aa 2."],
]
PATCHES = [
    "...a..a.... .a.aa.aa.a. aaaa4aaaaa. .a4aaaa4aaa aaaaaaaaa.. ..aa.aa.a..",
    "..b..b... b.bb.bb.b bbbb2bbbb .b2bbb2b. ..b.bb...",
]


def turf(t: Corner, within: Mask, ramp: Ramp) -> None:
    t.put(within, ramp.base)
    soft = {"a": mixed(ramp.base, ramp.light), "b": mixed(ramp.base, ramp.dark)}
    t.scatter(within, ramp, BLADES, (2, 4, 2, 3)[t.variant], **soft)
    if t.variant > 1:
        t.scatter(within, ramp, PATCHES[t.variant - 2 : t.variant - 1], 1, **soft)
    t.scatter(within, ramp, TUFTS, (0, 1, 1, 2)[t.variant])


def grass(t: Corner) -> None:
    inside = t.ragged(3, 1.5)
    here = inside(0, 0)
    t.put(inside(0, -1) | inside(-1, 0), faint(SAND.ink, 0.35))
    turf(t, here, GRASS)
    t.put(here & ~(inside(0, 2) & inside(1, 0) & inside(-1, 0)), GRASS.dark)
    t.put(here & ~inside(0, -1), GRASS.light).put(here & ~inside(0, 1), GRASS.deep)


def meadow(t: Corner) -> None:
    depth = t.depth(2) + t.grain(1, 2) * 2.4
    t.put(depth > -2, faint(LIME.shine, 0.1)).put(depth > 2.5, faint(LIME.shine, 0.2))
    blades = ["a.a a.a .a.", "a a", ".a a."]
    t.scatter(depth > 0, LIME, blades, t.variant, a=faint(LIME.shine, 0.5))


def forest(t: Corner) -> None:
    """A little translucent, so that it takes on the colour of each height."""
    here, fringe = t.ragged(0.8, 2.6)(0, 0), t.ragged(-2.2, 3)(0, 0)
    t.put(fringe, faint(MOSS.base, 0.36)).put(here, faint(MOSS.base, 0.84))
    t.scatter(here, MOSS, [".44 44.", "2.2 .2.", "22. .22", "4.4 242", "4 2"], 3)
    t.scatter(here, MOSS, LITTER[t.variant], 2, a=LIME.base, b=BARK.light, c=BARK.dark)


def trail(t: Corner) -> None:
    inside = t.ragged(0.2, 1.4, joined=True)
    here = inside(0, 0)
    t.put(t.ragged(-1.6, 2, joined=True)(0, 0), faint(GOLD.dark, 0.25)).put(here, EARTH.base)
    t.put(here & (t.depth(2.3, joined=True) + t.grain(4, 2) * 2.5 > 5), EARTH.light)
    t.put(here & ~(inside(0, -1) & inside(-1, 0)), EARTH.dark)
    t.scatter(here, EARTH, ["55 22", "2", "22", "5 2"], 2 + t.variant // 2)


def bridge(north_south: bool) -> Picture:
    p, random = Picture(48, 48, (24, 24)), Random(2)
    for along in range(-22, 22, 4):
        near, far = -11 - random.randrange(2), 10 + random.randrange(2)
        plank = (
            p.box(near, along, far - near, 4) if north_south else p.box(along, near, 4, far - near)
        )
        p.put(plank, TIMBER[random.choice([3, 3, 4])])
        p.shade(plank & ~shifted(plank, *((0, 1) if north_south else (1, 0))), 1)
        p.put(plank & ~shifted(plank, *((0, -1) if north_south else (-1, 0))), TIMBER.dark)
        p.put(plank & ~shifted(plank, 0, -1 if north_south else -2), TIMBER.deep)
        knot = random.randint(-7, 4)
        p.shade(p.box(knot, along + 1, 3, 1) if north_south else p.box(along + 1, knot, 1, 3))
    for side in (-12, 11):
        posts = [(side, at) if north_south else (at, side - 1) for at in (-17, 0, 18)]
        p.line(BARK.deep, *[(x, y - 3) for x, y in posts])
        p.line(SAND.base, *[(x - north_south, y - 4) for x, y in posts])
        for x, y in posts:
            p.bevel(p.box(x - 2, y - 6, 3, 8), BARK).put(p.box(x - 2, y - 6, 3, 1), BARK.shine)
    p = p.outlined().window(-24, -24, 24, 24)
    return p.under(shifted(p.solid(), 2, 3), SHADOW)


def files() -> Files:
    return (
        layer("grass", grass)
        | layer("meadow", meadow)
        | layer("forest", forest)
        | layer("trail", trail)
        | tiles("bridge", [[bridge(False), bridge(True)]])
    )
