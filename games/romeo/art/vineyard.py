"""The first level: vineyards at dawn."""

from random import Random

from nature import (
    BASE,
    FAR,
    FRONT,
    NEAR,
    ROAD,
    SKY,
    Tones,
    bloom,
    cloud,
    crown,
    cypress,
    grass,
    land,
    strewn,
    sun,
)

from modelling.painting import (
    at,
    blob,
    clip,
    dots,
    fade,
    faded,
    mix,
    picture,
    polygon,
    scatter,
    seamless,
    stamp,
    swell,
)
from modelling.svg import box, fill, line, oval, star

LEAVES: Tones = ("#3f8560", "#5ba45c", "#8cc662", "#c8e582")
PINE: Tones = ("#35705c", "#478a5c", "#78b060", "#b4d678")
OLIVE: Tones = ("#6a9878", "#86b083", "#aecb94", "#dbe8b0")
BLOSSOM: Tones = ("#d987a4", "#f2a5b8", "#ffc6cf", "#ffe8e4")
MIST, BARK = "#ffeccb", "#8f6a55"


def _mountain(x: float, top: float, half: float, colour: str) -> str:
    shape = "M-200,260L-120,120L-92,104L-52,42L-30,34L0,0L34,46L56,52L104,128L128,138L200,260Z"
    snow = fill("M-70,70L-44,62L-34,84L-12,58L4,88L22,62L48,84L70,66V0H-70Z", "#fff4f0")
    shade = fill("M0,0L-10,44L8,74L-16,126L6,170L-30,260H-200V0Z", "#6f74c0", 0.26)
    body = fill(shape, fade(colour, mix(colour, MIST, 0.45), MIST)) + clip(shape, snow, shade)
    return at(x, top, body, fill(shape, fade(f"{MIST}/0", f"{MIST}/0.2", MIST)), size=half / 200)


def sky() -> str:
    high, low = cloud("#fff1ee", "#ffffff", "#e3d3f0"), cloud("#ffdcc4", "#fff8dc", "#fbc4bc")
    peaks = (
        (330, 150, 170, "#c3b8e6"),
        (930, 160, 170, "#d3bce0"),
        (40, 130, 190, "#b4b0e4"),
        (190, 104, 220, "#a5a6e0"),
        (480, 186, 150, "#c9b6de"),
    )
    return picture(
        *SKY,
        fill(box(0, 0, *SKY), fade("#5b96e0", "#9cc0f0", "#ffd8cc", "#ffe6ae", MIST)),
        sun(700, 190, 40, "#fff0b0"),
        at(120, 92, high, size=0.9),
        at(470, 74, high, size=-0.62),
        at(880, 84, high, size=1.1),
        at(560, 168, low, size=0.7, tall=0.45),
        at(810, 186, low, size=-0.8, tall=0.5),
        *(_mountain(*peak) for peak in peaks),
        line(
            "M590,104q5,-5 8,2q4,-7 9,-3M618,90q4,-4 6,1q3,-5 7,-2M566,88q4,-4 6,1q3,-5 7,-2",
            "#6f74b0",
            1.5,
        ),
    )


def _cottage(width: float, height: float, wall: str, roof: str) -> str:
    windows = "".join(box(x, -height + 6, 3, 5) for x in range(4, int(width) - 4, 8))
    return (
        fill(box(0, -height, width, height + 14), wall)
        + fill(box(0, -height, width * 0.3, height + 14), "#9a86b4", 0.25)
        + fill(f"M-3,{-height}l5,-7h{width - 4}l5,7Z", roof)
        + fill(windows, "#a08496")
    )


def far() -> str:
    rng, width = Random(4), FAR[0]
    parts = []
    hills = (
        (112, ((2, 24, 2.6), (3, 10, 1)), 0.55),
        (152, ((2, 22, 5.4), (5, 6, 2)), 0.34),
        (200, ((3, 17, 1.2), (2, 8, 0)), 0.16),
    )
    for row, (y, waves, haze) in enumerate(hills):
        outline, fields = land(width, y, *waves), []
        for i in range(-2, 9):
            x, lean = i * 160 + row * 50, (90, -70, 60)[row]
            crop = mix(
                (
                    "#86bd62",
                    "#e8cf68",
                    "#a2cc68",
                    "#a892dc",
                    "#6fae62",
                    "#d8c060",
                    "#94c466",
                    "#7ab466",
                )[(i + row * 3) % 8],
                MIST,
                haze,
            )
            fields.append(
                fill(
                    f"M{x},{y - 40}q{lean * 0.2},60 {lean},140h161q{-lean * 0.8},-80 {-lean},-140Z",
                    crop,
                )
            )
            rows = "".join(
                f"M{x + step},{y - 40}q{lean * 0.2},60 {lean},140"
                for step in range(6, 160, 9 + 3 * row)
            )
            fields.append(line(rows, mix(crop, "#3f7a68", 0.2), 2.4 + row) * (i % 2))
        mist = fill(box(-16, y - 10, width + 32, 90), fade(f"{MIST}/0", f"{MIST}/0.75"))
        tones = [mix(tone, MIST, haze + 0.08) for tone in PINE]
        tree = cypress((tones[0], tones[1], tones[2], tones[3]))
        bush = crown(row, 50, 40, (tones[1], tones[1], tones[2], tones[3]))
        for x in (rng.randrange(20, width - 90) for _ in range(7)):
            for step in range(rng.randint(1, 5)):
                foot = (x + 13 * step, y + swell(x + 13 * step, width, *waves) + 3)
                parts.append(
                    at(*foot, tree if x % 3 < 2 else bush, size=rng.uniform(0.14, 0.2) + 0.03 * row)
                )
        if row < 2:
            middle = (230, 900)[row]
            for step, tall in (
                (-52, 14),
                (38, 18),
                (-6, 58),
                (-32, 26),
                (10, 28),
                (58, 12),
                (-16, 14),
            ):
                house = _cottage(
                    13 if tall > 50 else 27,
                    tall,
                    mix("#fff0d4", MIST, haze),
                    mix("#e0805c", MIST, haze),
                )
                parts.append(at(middle + step, y + swell(middle + step, width, *waves), house))
        parts += [fill(outline, "#c8d894"), clip(outline, *fields, mist * (row < 2))]
    return picture(*FAR, *parts)


def _vine(seed: int) -> str:
    berries = [(-4.0, 0.0), (0, -1), (4, 0), (-2, 4), (2, 4), (0, 8)]
    bunch = stamp(dots(berries, "#7a58b8", 5.6), dots([(1, -2), (5, -1), (3, 3)], "#c3a4f0", 2))
    return stamp(
        line("M30,0V-62", "#b08f6a", 4),
        line("M0,0q-7,-12 0,-22t-4,-20M0,-24q8,-6 14,-16", BARK, 5),
        at(0, -52, crown(seed, 34, 19, LEAVES)),
        at(-18, -38, bunch),
        at(6, -42, bunch),
        at(21, -35, bunch, size=0.85),
    )


def _sunflower() -> str:
    return stamp(
        line("M0,0q-3,-30 2,-58", LEAVES[0], 3),
        fill("M0,-22q-16,-2 -18,-14q14,-2 18,14M0,-32q14,0 18,-12q-14,-3 -18,12", LEAVES[1]),
        fill(star(2, -62, 17, 9, 12), "#f5b63c"),
        at(2, -62, fill(star(0, 0, 15, 8, 12), "#ffd95a"), turn=15),
        fill(oval(2, -62, 7), "#96623f"),
        fill(oval(4, -64, 3), "#bd8550"),
    )


def _stone_pine() -> str:
    limbs = line("M0,0q8,-90 -2,-160", BARK, 13) + line(
        "M0,-130q-20,-30 -58,-52M0,-140q24,-22 60,-40M-2,-160v-36", BARK, 6
    )
    tops = ((-66, -196, 56), (68, -194, 56), (0, -216, 74))
    return (
        limbs
        + line("M4,-6q7,-70 0,-130", "#bd9470", 3)
        + "".join(at(x, y, crown(x, rx, 28, PINE)) for x, y, rx in tops)
    )


def _fruit_tree(tones: Tones) -> str:
    limbs = line("M0,0q-8,-30 2,-60M0,-40q-20,-14 -28,-36M2,-50q18,-8 26,-30", BARK, 8)
    tops = ((-36, -90, 38), (38, -92, 38), (0, -118, 48))
    return limbs + "".join(at(x, y, crown(x + 3, rx, rx * 0.74, tones)) for x, y, rx in tops)


def _roof(x: float, y: float, width: float, height: float) -> str:
    shape = f"M{x - 12},{y}l22,{-height}h{width - 20}l22,{height}Z"
    tiles = "".join(
        f"M{x + step},{y}l{(width / 2 - step) * 0.16:.0f},{-height}"
        for step in range(-8, int(width) + 12, 9)
    )
    shadow = fill(box(x, y, width, 9), "#b0786c", 0.35)
    return (
        shadow
        + fill(shape, fade("#f5a06c", "#df7c58"))
        + clip(shape, line(tiles, "#c9684e", 2))
        + line(f"M{x - 12},{y}h{width + 24}", "#b85f4c", 4)
    )


def _farm() -> str:
    rng = Random(2)
    window = stamp(
        fill(box(-17, -14, 34, 28), "#5fa596"),
        fill(box(-8, -14, 16, 28), "#75586c"),
        line("M-15,-8h5m-5,6h5m-5,6h5M10,-8h5m-5,6h5m-5,6h5", "#43867c", 1.4),
        line("M-13,16h26", "#c9805c", 5),
        dots([(-9, 12), (-3, 11), (3, 12), (9, 11)], "#f58c9c", 5),
    )
    stones = "".join(box(x, y, 13, 6) for x, y in scatter(rng, 26, 10, -60, 96, 52))
    return (
        fill(box(-110, -190, 62, 190), fade("#f5dcb0", "#e3bf9c"))
        + _roof(-110, -190, 62, 24)
        + fill(box(66, -172, 16, 36), "#e8c49c")
        + fill(box(-60, -124, 176, 124), fade("#fff0c8", "#f7d8a8"))
        + fill(stones, "#dcae88", 0.45)
        + _roof(-60, -124, 176, 34)
        + "".join(
            at(x, y, window) for x, y in ((-80, -158), (-22, -92), (30, -92), (82, -92), (82, -40))
        )
        + fill("M4,0v-40a24,24 0 0 1 48,0V0Z", "#e0b48c")
        + fill("M10,0v-40a18,18 0 0 1 36,0V0Z", "#a87658")
        + line("M22,0v-54M34,0v-54", "#8a5c48", 1.5)
        + "".join(
            at(x, y, crown(7, 24, 20, LEAVES))
            for x, y in ((-98, -84), (-104, -50), (-72, -58), (-84, -20), (-46, -22))
        )
        + strewn(rng, bloom("#f58cb4", "#fff0c8"), 16, (-80, -48, 36, 46), 0.4)
    )


def _windmill() -> str:
    lattice = "".join(f"M0,{-y}h22" for y in range(24, 96, 12)) + "M22,-24v-70"
    sail = (
        fill(box(0, -94, 22, 70), "#fff8e6")
        + line(lattice, "#c9a484", 1.4)
        + line("M0,0v-98", BARK, 3.5)
    )
    return (
        fill("M-42,0L-27,-150H27L42,0Z", fade("#fff0d0", "#f0d0a8"))
        + fill("M-42,0L-27,-150H-10L-16,0Z", "#b890a0", 0.3)
        + fill("M-34,-148Q-26,-182 0,-192Q26,-182 34,-148Z", "#df7c58")
        + fill("M-8,0v-32a13,13 0 0 1 26,0V0ZM-2,-76v-14a7,7 0 0 1 14,0v14Z", "#96705e")
        + "".join(at(2, -156, sail, turn=turn + 28) for turn in range(0, 360, 90))
        + fill(oval(2, -156, 6), BARK)
    )


def near() -> str:
    rng, width, foot = Random(6), NEAR[0], BASE - 14
    tall = (
        (60, cypress(PINE), 0.95),
        (104, cypress(PINE), 0.7),
        (290, _stone_pine(), 1.1),
        (560, _fruit_tree(BLOSSOM), 1),
        (790, _farm(), 1.05),
        (960, cypress(PINE), 1.15),
        (1004, cypress(PINE), 0.8),
        (1210, _fruit_tree(OLIVE), 0.9),
        (1470, _windmill(), 1.05),
        (1650, _fruit_tree(LEAVES), 0.8),
    )
    vines = [*range(130, 560, 62), *range(1050, 1400, 62)]
    flowers = [*range(590, 690, 22), *range(1530, 1750, 20)]
    return seamless(
        *NEAR,
        fill(box(-1, foot - 12, width + 2, 50), fade("#b9dc78", "#7fb85c")),
        *(at(x, foot, thing, size=size) for x, thing, size in tall),
        *(at(x, foot + 6, _vine(x % 3), size=rng.uniform(0.95, 1.1)) for x in vines),
        *(
            at(x, foot + 8, _sunflower(), size=rng.uniform(0.7, 1.15), turn=rng.uniform(-7, 7))
            for x in flowers
        ),
        grass(rng, width, BASE + 2, 15, "#8cc662"),
        dots(
            ((rng.uniform(0, width), rng.uniform(foot, BASE - 4)) for _ in range(110)),
            "#fff8e0",
            3.4,
        ),
    )


def road() -> str:
    rng, (width, height) = Random(3), ROAD
    pebbles = [(rng.uniform(0, width), rng.uniform(18, 90), rng.uniform(2, 5.5)) for _ in range(34)]
    verge = [(x, 7 + swell(x, width, (7, 2, 0), (16, 1.5, 1))) for x in range(-8, width + 9, 8)]
    ruts = "".join(
        f"M{rng.uniform(0, width):.0f},{y + rng.uniform(-2, 2):.0f}h{rng.uniform(30, 110):.0f}"
        for y in (24, 52, 54)
        for _ in range(4)
    )
    return seamless(
        *ROAD,
        fill(box(-1, 0, width + 2, height), fade("#fbe3ac", "#efc488", "#d9a06c")),
        faded(
            0.45,
            *(
                fill(blob(rng, 60 + x * 100, rng.uniform(26, 70), 44, 6), "#fff0c8")
                for x in range(6)
            ),
        ),
        line(ruts, "#dba972", 2.5),
        fill("".join(oval(x - 1, y + 1.5, r * 1.5, r * 0.7) for x, y, r in pebbles), "#c9935f"),
        fill("".join(oval(x, y, r * 1.2, r * 0.7) for x, y, r in pebbles), "#fff0d0"),
        at(0, 3, fill(polygon([(-8, -3), *verge, (width + 8, -3)]), "#dcb278")),
        fill(polygon([(-8, 0), *verge, (width + 8, 0)]), "#8cc662"),
    )


def front() -> str:
    rng, (width, height) = Random(9), FRONT
    deep: Tones = ("#1f5a4c", "#2f7850", "#4c9a52", "#84c05c")
    lavender = stamp(
        line("M0,0v-34", deep[1], 2),
        dots([(0, -44), (-2, -39), (2, -37), (-2, -32), (2, -29)], "#a488f0", 5.5),
    )
    parts = [
        grass(rng, width, height - 16, 32, deep[2]),
        fill(box(-1, height - 17, width + 2, 18), deep[2]),
    ]
    for i, x in enumerate(range(70, width, 138)):
        parts += [
            at(x + 50 + 9 * n, height - rng.uniform(4, 20), lavender, turn=8 * n - 12)
            for n in range(5 * (i % 2))
        ]
        parts.append(at(x, height - 8, crown(i % 3, 54, 30, deep), size=rng.uniform(0.8, 1.15)))
        petals = bloom(
            *(("#fffaf0", "#ffc53d", 7), ("#ff8a4a", "#5a2a30", 5), ("#ffd95a", "#d9822b", 6))[
                i % 3
            ]
        )
        parts.append(strewn(rng, petals, 6, (x, height - 27, 52, 13), 0.72))
    return seamless(*FRONT, *parts, grass(rng, width, height, 28, deep[0]))
