"""The sea beds: terraces that rise from the deep, with reefs at the rim and something sunken."""

from random import Random

from coral import DEEP, FOAM, boulder, reef, staghorn, starfish, weed

from modelling.painting import at, blob, clip, dots, fade, faded, mix, picture, ring, scatter
from modelling.svg import box, fill, line, oval, star

WIDTH, HEIGHT = 980, 560
# A middle and two radii.
Patch = tuple[float, float, float, float]


def _terraces(rng: Random, depths: tuple[str, ...], banks: tuple[Patch, ...]) -> str:
    parts = [fill(box(0, 0, WIDTH, HEIGHT), depths[0])]
    for step, colour in enumerate(depths[1:]):
        size = (1.5, 1.2, 0.92, 0.62)[step]
        shape = "".join(blob(rng, x, y, rx * size, ry * size, 17) for x, y, rx, ry in banks)
        parts += [
            at(4, 13, fill(shape, DEEP, 0.16)),
            at(1, 6, fill(shape, mix(depths[step], DEEP, 0.1))),
            at(0, -2, fill(shape, mix(colour, FOAM, 0.14))),
            fill(shape, colour),
        ]
    for x, y, rx, ry in banks:
        ripples = "".join(
            f"M{a - 22:.0f},{b + 7 * i:.0f}q11,-6 22,0t{22 - 5 * i},0"
            for a, b in scatter(rng, int(rx / 26), x, y, rx * 0.6, ry * 0.55)
            for i in range(3)
        )
        parts += [
            line(ripples, mix(depths[-1], FOAM, 0.2), 1.8),
            dots(scatter(rng, 60, x, y, rx, ry), depths[2], 2.6),
        ]
    return "\n".join(parts)


def _bed(
    seed: int,
    depths: tuple[str, ...],
    banks: tuple[Patch, ...],
    reefs: tuple[Patch, ...],
    sunken: str,
) -> str:
    rng, water = Random(seed), depths[1]
    colours = [
        mix(colour, water, 0.24)
        for colour in ("#ff6f9c", "#ff9a62", "#c07cff", "#ffd45c", "#ff7ac8", "#5cf0c0")
    ]
    small = (weed(mix("#2cb884", water, 0.4)),) * 3 + (
        starfish(mix("#ff9a7a", depths[3], 0.35)),
        boulder(depths[2]),
    )
    strays = (
        at(x + dx, y + dy, rng.choice(small), size=rng.uniform(0.35, 0.7))
        for x, y in scatter(rng, 15, WIDTH / 2, HEIGHT / 2, 470, 260)
        for dx, dy in scatter(rng, 3, 0, 0, 26, 16)
    )
    return picture(
        WIDTH,
        HEIGHT,
        _terraces(rng, depths, banks),
        *strays,
        sunken,
        *(reef(rng, *patch, colours, mix(water, "#6858b8", 0.4)) for patch in reefs),
        fill(
            box(-140, -110, WIDTH + 280, HEIGHT + 220),
            fade(f"{DEEP}/0", f"{DEEP}/0", f"{DEEP}/0.06", f"{DEEP}/0.5", radial=True),
        ),
    )


def _anchor() -> str:
    shape = (
        "M0,-52V48M-24,-34h48M-44,14Q-34,48 0,50Q34,48 44,14M-50,28l6,-16l15,9M50,28l-6,-16l-15,9"
        + oval(0, -62, 10)
    )
    chain = "".join(oval(-5 * i - i * i * 0.7, -76 - 11 * i + i * i * 0.6, 5) for i in range(11))
    return (
        at(4, 7, line(shape, "#25a0b8", 11))
        + line(chain, "#2f8cb4", 3)
        + line(shape, "#2f84b0", 10)
        + at(-1.5, -2, line(shape, "#62b8d0", 3))
    )


def _wreck() -> str:
    hull = "M-150,-40Q-160,0 -150,40Q-40,68 70,50Q140,34 178,0Q140,-34 70,-50Q-40,-68 -150,-40Z"
    hole = "M-6,-70l14,26l-16,12l20,16l-12,18l18,14l-8,24l10,30h44l-12,-32l14,-18l-16,-16l12,-20l-18,-14l8,-40Z"
    dark, wood, lit = "#1c68a4", "#3c90b4", "#6cbcc4"
    deck = clip(
        hull,
        line("".join(f"M-160,{y}H180" for y in range(-50, 56, 11)), "#2c7cac", 1.6),
        fill(box(-160, -60, 62, 120), "#4ca4bc"),
        line("M-98,-60V60", dark, 5),
        line(hull, dark, 22),
        line(hull, lit, 14),
        fill(hole, "#185c9c"),
        line("M14,-56Q4,0 14,56M32,-56Q24,0 32,56M48,-54Q42,0 48,54", wood, 4),
    )
    grating = fill(box(-72, -18, 40, 36), dark) + line(
        "M-62,-18v36m10,0v-36m10,0v36M-72,-6h40m0,12h-40", lit, 2
    )
    wheel = line(
        oval(-126, 0, 10) + "M-142,0h32M-126,-16v32M-137,-11l22,22m0,-22l-22,22", "#98d8cc", 2.6
    )
    sail = fill(
        "M58,-112l84,22q-4,28 -18,48l-12,-16l-10,14l-12,-22l-16,10l-4,-18l-16,2q8,-18 4,-40Z",
        "#a0d8dc",
        0.8,
    )
    gold = dots(scatter(Random(1), 46, 30, 78, 44, 15), "#d0e088", 5) + fill(
        star(44, 72, 9, 2, 4) + star(8, 84, 6, 1.5, 4), FOAM
    )
    return (
        at(8, 16, fill(hull, DEEP, 0.35))
        + gold
        + fill(hull, wood)
        + deck
        + grating
        + wheel
        + sail
        + line("M86,0L104,-128M54,-114l92,24M170,0h48", dark, 9)
        + line("M85,-2L103,-129M54,-116l92,24M170,-2h48", lit, 4)
        + at(-140, 46, staghorn("#a88cd8"), size=0.7)
        + at(120, 36, weed("#34b498"))
    )


def _temple() -> str:
    stone, dark, lit = "#68c4d0", "#3888b8", "#a0e4e0"
    joints = "".join(
        f"M{x * 0.72:.0f},{y * 0.72:.0f}L{x:.0f},{y:.0f}" for x, y in ring(0, 0, 132, 132, 24)
    )
    floor = (
        fill(oval(3, 12, 138), dark)
        + fill(oval(0, 0, 136), "#54b4cc")
        + line(oval(0, 0, 114) + joints, "#48a0c4", 2)
        + fill(oval(0, 0, 95), stone)
        + dots(ring(0, 0, 84, 84, 32), "#48a0c4", 7)
        + fill(star(0, 0, 72, 30, 12), "#a0d8b0")
        + fill(star(0, 0, 52, 24, 12), "#c4e0a0")
        + fill(oval(0, 0, 20), stone)
    )
    fallen = (
        line("M0,4h84", dark, 24)
        + fill(box(-6, -13, 44, 24) + box(43, -11, 46, 24), stone)
        + line("M-4,-7h40m-40,7h40M45,-5h42m-42,7h42", lit, 2)
    )
    stumps = "".join(
        line(f"M{x:.0f},{y:.0f}l3,12", dark, 24)
        + fill(oval(x, y, 13), stone)
        + line(oval(x, y, 8), lit, 2)
        for x, y in ring(0, 0, 168, 168, 10)[2:]
    )
    return faded(
        0.85,
        at(0, 0, floor, stumps, size=1, tall=0.82),
        at(40, -150, fallen, turn=24),
        at(-270, 60, fallen, turn=-30),
    )


def pictures() -> dict[str, str]:
    return {
        "beds/lagoon": _bed(
            3,
            ("#1477c0", "#1698cc", "#1fb8d0", "#45d2cc", "#86e4c8"),
            ((330, 250, 270, 150), (680, 330, 230, 130)),
            (
                (30, 70, 140, 90),
                (930, 500, 170, 100),
                (110, 550, 190, 66),
                (960, 130, 80, 100),
                (560, 580, 110, 44),
            ),
            at(650, 320, _anchor(), turn=38),
        ),
        "beds/temple": _bed(
            8,
            ("#2c54b8", "#2478c8", "#2098d0", "#2cb4d4", "#4cccd4"),
            ((520, 290, 290, 190), (170, 170, 130, 90)),
            (
                (20, 470, 150, 120),
                (940, 60, 160, 100),
                (900, 560, 180, 70),
                (0, 110, 64, 90),
                (360, 590, 120, 46),
            ),
            at(540, 300, _temple()),
        ),
        "beds/wreck": _bed(
            5,
            ("#1068b8", "#108cc4", "#18acc8", "#34c8c4", "#70dcc0"),
            ((660, 270, 250, 170), (220, 360, 190, 110)),
            (
                (50, 60, 180, 100),
                (960, 490, 140, 120),
                (30, 550, 140, 70),
                (980, 90, 80, 70),
                (520, 580, 170, 52),
            ),
            at(640, 290, _wreck(), turn=-22),
        ),
    }
