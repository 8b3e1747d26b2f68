"""Large scenery, each drawn with the origin at the middle of its base.

Roofs are steep or round and no stall shows food, so nothing invites a jump or a bite.
"""

from dataclasses import dataclass
from random import Random

import palette as p
from ornaments import SOFT_INK, TIMBER, hazy, lantern, soft
from palette import dark, light, mix
from svg import at, box, clip, fade, fill, fluff, glow, inked, line, oval, tube

SLATE = "#5f7fa8"


@dataclass(frozen=True)
class Prop:
    width: int
    height: int
    drawing: str


def _steam(x: float, y: float) -> str:
    return at(x, y, line("M-7,0q-7,-8 0,-15t0,-15M7,-3q-7,-8 0,-15t0,-17", p.CREAM, 4, 0.6))


def _jar(colour: str) -> str:
    body = "M-11,0C-27,-14 -25,-36 -10,-40V-46H10V-40C25,-36 27,-14 11,0Z"
    band = line("M-24,-24q6,-7 12,0t12,0t12,0t12,0", light(colour), 2.4)
    return soft(body, colour, band, depth=5) + soft("M-13,-42Q0,-58 13,-42Z", p.SAND, depth=2)


def _keeper(fur: str, ear: str) -> str:
    """A dozing stallholder, seen from the shoulders up."""
    return (
        soft(oval(0, 0, 25, 22), p.CREAM)
        + at(-14, -46, soft(ear, fur, depth=2), turn=-18)
        + at(14, -46, soft(ear, fur, depth=2), turn=18)
        + soft(oval(0, -32, 23, 19), fur, line("M-24,-43Q0,-49 24,-43", p.CREAM, 5))
        + line("M-13,-32q4,4 8,0M5,-32q4,4 8,0M-4,-24q2,3 4,0q2,3 4,0", p.PLUM, 1.8)
        + fill(oval(-15, -25, 4, 2.5) + oval(15, -25, 4, 2.5), p.PINK)
    )


def _booth(half: int, cloth: str, *wares: str) -> str:
    boards = "".join(f"M{x},-60V0" for x in range(-half + 16, half, 20))
    swags = "".join(
        fill(f"M{x},-56h{half / 3}v20q{-half / 6},14 {-half / 3},0Z", (cloth, p.SAND)[i % 2])
        for i, x in enumerate(-half + k * half / 3 for k in range(6))
    )
    return (
        fill(box(-half + 6, -160, half * 2 - 12, 110), fade(-160, -50, "#8a4658", "#e79a62"))
        + glow(0, -90, 70, 0.6)
        + soft(box(-half, -165, 10, 165), TIMBER)
        + soft(box(half - 10, -165, 10, 165), TIMBER)
        + "".join(wares)
        + soft(box(-half, -56, half * 2, 58), TIMBER, line(boards, dark(TIMBER), 1.6), swags)
    )


def _awning(half: int, cloth: str) -> str:
    """A striped, pointed tent roof whose hem is at the origin."""
    step = half / 4
    roof = f"M0,-72Q{half * 0.35},-26 {half},-8V0"
    roof += f"a{step / 2},12 0 0 1 {-step},0" * 8 + f"V-8Q{-half * 0.35},-26 0,-72Z"
    stripes = "".join(
        f"M0,-72Q{x * 0.35},-26 {x},-8v24h{step}v-24Q{(x + step) * 0.35},-26 0,-72Z"
        for x in (-half + 2 * step * i for i in range(4))
    )
    valance = fill(f"M{-half},-8Q0,-2 {half},-8v30H{-half}Z", p.PLUM, 0.18)
    flag = line("M0,-70V-92", SOFT_INK) + fill("M1,-92q10,0 20,7q-12,0 -20,5Z", p.GOLD)
    return flag + soft(roof, p.CREAM, fill(stripes, cloth), valance, depth=0)


def tiled_roof(half: float, height: float, colour: str, ink: str) -> str:
    """A roof with upturned eaves, resting on the origin."""
    ridge = half * 0.3
    shape = (
        f"M{-half},-16Q{-half * 0.55},{-height * 0.25} {-ridge},{-height}"
        f"Q0,{8 - height} {ridge},{-height}Q{half * 0.55},{-height * 0.25} {half},-16"
        f"Q{half - 4},2 {half - 26},3H{26 - half}Q{4 - half},2 {-half},-16Z"
    )
    count = int(half // 13)
    ribs = "".join(
        f"M{ridge * k},{-height}Q{half * k * 0.55},{-height * 0.25} {half * k},4"
        for k in (i / count for i in range(-count, count + 1))
    )
    courses = "".join(f"M{-half},{y - 8}Q0,{y + 8} {half},{y - 8}" for y in range(-80, 0, 16))
    tiles = line(ribs, light(colour, 0.16), 4) + line(courses, ink, 1.2, 0.45)
    crest = f"M{-ridge - 7},{-height - 7}Q0,{13 - height} {ridge + 7},{-height - 7}"
    return fill(shape, colour) + clip(shape, tiles) + line(shape, ink) + line(crest, ink, 6)


def _noodle_stall() -> str:
    pot = soft(box(-26, -32, 52, 36, 9), p.STEEL) + soft("M-28,-32Q0,-50 28,-32Z", SLATE, depth=2)
    baskets = "".join(soft(box(-21, y, 42, 13, 4), p.WOOD, depth=2) for y in (-13, -26, -39))
    curtain = "".join(
        soft(box(x, -166, 38, 32, 3), p.WINE, line(oval(x + 19, -148, 6), p.SAND, 2), depth=2)
        for x in range(-100, 100, 40)
    )
    wares = (
        at(0, -58, _keeper(p.WOOD, "M-9,4L0,-16L9,4Z")),
        at(-64, -56, pot, _steam(0, -44)),
        at(66, -56, baskets, _steam(0, -42)),
    )
    return (
        hazy(
            _booth(112, p.WINE, *wares), curtain, at(0, -166, tiled_roof(156, 74, SLATE, SOFT_INK))
        )
        + at(-134, -164, lantern())
        + at(134, -164, lantern())
    )


def _tea_stall() -> str:
    kettle = (
        tube("M12,-12Q24,-12 26,-26M-12,-26Q0,-48 12,-26", SLATE, 4, 1.6, SOFT_INK)
        + soft(oval(0, -14, 18, 15), SLATE)
        + _steam(24, -32)
    )
    wares = (
        at(28, -56, _keeper(p.SAND, oval(0, -9, 6, 17))),
        at(-42, -56, kettle),
        at(66, -55, _jar(p.PINE), sx=0.5),
    )
    stall = hazy(_booth(92, p.VIOLET, *wares), at(0, -150, _awning(116, p.RED)))
    return stall + at(-106, -142, lantern(p.ORANGE))


def _grill_stall() -> str:
    brazier = soft("M-28,-24H28Q26,2 0,2Q-26,2 -28,-24Z", p.PLUM, line("M-14,-14h28", p.GOLD, 3))
    wares = (at(-34, -56, _keeper(p.STEEL, oval(0, -3, 10))), at(38, -56, brazier, _steam(0, -30)))
    stall = hazy(_booth(92, p.ORANGE, *wares), at(0, -150, _awning(116, p.VIOLET)))
    return stall + at(106, -142, lantern())


def _pavilion() -> str:
    pillars = "".join(soft(box(x, -112, 13, 114), p.RED) for x in (-66, 53))
    gong = line("M-14,-108L-8,-84M14,-108L8,-84", SOFT_INK) + soft(
        oval(0, -62, 26), p.WOOD, line(oval(0, -62, 16) + oval(0, -62, 5), p.BARK)
    )
    beam = soft(box(-76, -116, 152, 14, 3), p.WINE)
    return (
        hazy(gong, pillars, beam, at(0, -116, tiled_roof(116, 68, SLATE, SOFT_INK)))
        + at(-96, -114, lantern(p.ORANGE))
        + at(96, -114, lantern(p.ORANGE))
    )


def _tree(leaves: str, seed: int) -> str:
    rng = Random(seed)
    trunk = (
        "M-24,2Q-8,-12 -12,-50Q-16,-86 -62,-122L-54,-130Q-20,-108 -4,-84Q4,-120 -4,-160H10"
        "Q18,-126 14,-100Q36,-110 56,-134L63,-126Q44,-96 14,-74Q6,-20 26,2Z"
    )
    parts = [soft(trunk, dark(TIMBER, 0.15), line("M0,-14q-4,-24 2,-46", SOFT_INK, 1.5), depth=6)]
    crowns = ((0, -166, 76, 36), (-66, -140, 46, 26), (66, -146, 48, 28), (-8, -196, 56, 30))
    for i, (x, y, rx, ry) in enumerate(crowns):
        tone = dark(leaves, 0.16) if i == 0 else leaves
        flecks = "".join(
            oval(x + rng.uniform(-rx, rx), y + rng.uniform(-ry, ry), 3, 2) for _ in range(16)
        )
        top = fill(fluff(x + 10, y - 14, rx * 0.72, ry * 0.6, 9), light(tone, 0.28))
        parts.append(
            soft(fluff(x, y, rx, ry, 12), tone, top, fill(flecks, light(tone, 0.6)), depth=9)
        )
    return hazy(*parts) + at(42, -108, lantern(p.ORANGE), sx=0.8)


def _parasol() -> str:
    ribs = "".join(f"M0,-40L{x},8" for x in range(-72, 73, 18))
    shade = soft(
        "M-70,0Q-40,-30 0,-40Q40,-30 70,0Q0,14 -70,0Z",
        p.RED,
        line("M-48,-18Q0,-4 48,-18", p.CREAM, 6),
        line(ribs, p.WINE, 1.2),
    )
    pole = tube("M0,0V-150", TIMBER, 4, 1.6, SOFT_INK)
    return hazy(at(-8, 0, pole, at(0, -106, shade), turn=7), at(-8, 1, _jar(SLATE), sx=0.7))


def _lamp() -> str:
    pole = tube("M-16,0V-112Q-16,-134 4,-134Q18,-134 18,-122", TIMBER, 5, 1.8, SOFT_INK)
    foot = soft("M-28,2L-23,-18H-9L-4,2Z", p.MAUVE)
    return hazy(pole, foot) + at(18, -122, lantern(drop=4), sx=1.15)


def _bush() -> str:
    green = mix(p.PINE, p.GREEN, 0.35)
    blooms = "".join(oval(x, y, 2.6) for x, y in ((-28, -18), (-10, -30), (4, -14), (27, -16)))
    return hazy(
        soft(fluff(22, -4, 22, 18, 8), dark(green, 0.12)),
        soft(
            fluff(-10, -6, 32, 29, 10), green, fill(fluff(-4, -22, 20, 13, 7), light(green, 0.18))
        ),
        fill(blooms, p.PINK),
    )


def _balloon() -> str:
    """A sky lantern whose cords meet at the origin, to carry planks that have no posts."""
    skin = "M-17,-74C-26,-96 -42,-112 -40,-136C-37,-180 37,-180 40,-136C42,-112 26,-96 17,-74Z"
    seams = "M-7,-74C-30,-140 -16,-168 0,-170C16,-168 30,-140 7,-74"
    return (
        line("M-15,-74L0,-40L15,-74M0,-40V0", SOFT_INK, 1.8)
        + fill(skin, fade(-170, -74, "#e9827f", "#f7ac7f", p.LAMP))
        + fill(seams, p.CREAM, 0.3)
        + line(skin, mix(SOFT_INK, p.ROSE, 0.35), 2)
        + inked(oval(0, -74, 17, 4), p.CREAM, 2, SOFT_INK)
    )


PROPS = {
    "noodle-stall": Prop(328, 256, _noodle_stall()),
    "tea-stall": Prop(272, 246, _tea_stall()),
    "grill-stall": Prop(272, 246, _grill_stall()),
    "pavilion": Prop(252, 198, _pavilion()),
    "blossom": Prop(252, 242, _tree("#ffaabb", 1)),
    "maple": Prop(252, 242, at(0, 0, _tree("#f5904c", 2), sx=-1)),
    "parasol": Prop(160, 156, _parasol()),
    "lamp": Prop(104, 142, _lamp()),
    "jars": Prop(88, 56, hazy(at(-12, 1, _jar(p.BARK)), at(22, 1, _jar(SLATE), sx=0.68))),
    "bush": Prop(104, 46, _bush()),
    "balloon": Prop(88, 172, _balloon()),
}
