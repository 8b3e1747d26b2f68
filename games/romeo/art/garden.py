"""The last level: the Capulets' garden by moonlight."""

from random import Random

from nature import (
    BASE,
    FAR,
    FRONT,
    NEAR,
    SKY,
    Tones,
    cloud,
    crown,
    cypress,
    grass,
    land,
    paving,
    rosette,
    strewn,
)

from modelling.painting import (
    at,
    clip,
    dots,
    fade,
    fluff,
    glow,
    picture,
    ring,
    scatter,
    seamless,
    stamp,
)
from modelling.svg import box, fill, line, oval, star

HEDGE: Tones = ("#1c3c68", "#215878", "#32808c", "#6cb8b0")
WISTERIA: Tones = ("#4c3c98", "#7058bc", "#9c80dc", "#d0b8f8")
MARBLE, MARBLE_SHADE, LAMP, WATER = "#b4b4ec", "#7c7cc8", "#ffd98a", "#a8ecff"


def sky() -> str:
    rng = Random(3)
    wisp = cloud("#3f4498", "#a4a8e8", "#333884")
    stars = [(rng.uniform(0, SKY[0]), rng.uniform(0, 300)) for _ in range(190)]
    craters = "".join(
        oval(*crater)
        for crater in ((538, 112, 13), (588, 156, 17), (540, 168, 8), (586, 102, 6), (562, 134, 4))
    )
    return picture(
        *SKY,
        fill(box(0, 0, *SKY), fade("#0f1040", "#262c7c", "#5c54b0", "#b484cc")),
        at(
            260,
            110,
            at(0, 0, glow(0, 0, 100, "#8c7ce8", 0.5), size=4, tall=0.8),
            dots(scatter(rng, 150, 0, 0, 330, 42), "#c4bcff", 1.2),
            turn=-18,
        ),
        dots(stars[:130], "#b4bcf8", 1.5),
        dots(stars[130:176], "#fff8e0", 2.4),
        fill("".join(star(x, y, 7, 1.3, 4) for x, y in stars[176:]), "#fff8e0"),
        glow(560, 136, 250, "#c4d4ff", 0.7),
        fill(oval(560, 136, 86), "#fff8dc", 0.12),
        fill(oval(560, 136, 68), "#e4dcd0"),
        clip(oval(560, 136, 68), fill(oval(569, 129, 68), "#fffae4"), fill(craters, "#ebe0c8")),
        at(650, 204, wisp, size=1.1, tall=0.6),
        at(170, 176, wisp, size=1.2, tall=0.7),
        at(900, 110, wisp, size=-0.8, tall=0.5),
    )


def _palace() -> str:
    def wing(x: float, half: float, tall: float, roof: str) -> str:
        windows = "".join(
            f"M{x + dx - 3},{-y}v-9a3,3 0 0 1 6,0v9Z"
            for dx in range(8 - int(half), int(half) - 4, 14)
            for y in range(22, int(tall) - 14, 24)
            if (dx + y) % 5
        )
        return (
            fill(box(x - half, -tall, half * 2, tall + 30), "#5c58ac")
            + fill(box(x + half - 3, -tall, 3, tall), "#9490dc")
            + at(x, -tall, fill(roof, "#3c3c8c"))
            + fill(windows, LAMP)
        )

    spire, hip = "M-19,1L0,-42L19,1Z", "M-56,1l12,-16h88l12,16Z"
    dome = "M-40,1C-40,-32 -14,-42 -3,-46L0,-66L3,-46C14,-42 40,-32 40,1Z"
    return (
        glow(0, -40, 170, "#ffb8b0", 0.35)
        + wing(-80, 50, 66, hip)
        + wing(80, 50, 66, hip)
        + wing(0, 36, 104, dome)
        + wing(-134, 15, 110, spire)
        + wing(134, 15, 110, spire)
    )


def far() -> str:
    rng, width = Random(2), FAR[0]
    tree = cypress(("#38408c", "#404c98", "#5464ac", "#5464ac"))
    wood = crown(1, 50, 34, ("#2c3c80", "#324888", "#3c5c98", "#5480ac"))
    return seamless(
        *FAR,
        fill(land(width, 150, (2, 20, 0.5), (5, 6, 0)), "#6c64b8"),
        dots(((rng.uniform(0, width), rng.uniform(172, 196)) for _ in range(50)), "#ffd0a0", 2),
        at(330, 186, _palace()),
        at(960, 192, _palace(), size=0.55),
        *(
            at(x + rng.uniform(-14, 14), 210, tree, size=rng.uniform(0.3, 0.52))
            for x in (90, 120, 150, 520, 550, 590, 740, 770, 1090, 1130, 1160)
        ),
        fill(box(-1, 214, width + 2, 60), "#2c3c80"),
        *(
            at(x, 216 + rng.uniform(-8, 8), wood, size=rng.uniform(0.7, 1))
            for x in range(0, width, 64)
        ),
    )


def _lantern() -> str:
    return stamp(
        glow(0, 9, 34, LAMP, 0.7),
        fill(oval(0, 9, 6.5, 8), "#fff0bc"),
        line("M-3,1h6M-3,17h6", "#b8784c", 2.4),
    )


def _lights(span: float) -> str:
    count = int(span // 44)
    lamps = (
        at(span * i / count, 140 * i / count * (1 - i / count), _lantern(), size=0.75)
        for i in range(1, count)
    )
    return line(f"M0,0q{span / 2},70 {span},0", "#1c2458", 1.4) + "".join(lamps)


def _rose_arch(rng: Random) -> str:
    rose = rosette("#f5a0d0", "#c068b0")
    places = [(x, y) for x, y in ring(0, -118, 58, 62, 18) if y < -105] + [
        (side, y) for side in (-58, 58) for y in (-92, -52)
    ]
    return (
        line("M-58,0v-120M58,0v-120", MARBLE_SHADE, 11)
        + line("M-55,0v-120M61,0v-120", MARBLE, 4)
        + line("M0,-170v34", "#1c2458", 1.5)
        + at(0, -138, _lantern(), size=1.4)
        + "".join(at(x, y, crown(2, 18, 16, HEDGE)) for x, y in places)
        + "".join(strewn(rng, rose, 2, (x, y, 15, 14), 0.75) for x, y in places)
    )


def _fountain() -> str:
    jets = "".join(
        f"M0,-146q{far * 0.6},-56 {far},44M{far * 0.9},-92q{far * 0.6},4 {far * 0.8},62"
        for far in (-44, -26, 26, 44)
    )
    return (
        glow(0, -70, 130, "#7cd8ff", 0.5)
        + line(jets, "#7cc4f0", 4)
        + line(jets, "#e4fcff", 1.4)
        + fill(
            "M-16,-28q12,-22 8,-46h16q-4,24 8,46ZM-5,-96q-8,-22 2,-34l3,-20l3,20q10,12 2,34Z",
            MARBLE_SHADE,
        )
        + fill(
            "M-50,-96h100q-8,26 -50,26t-50,-26ZM-96,-30h192l-8,30h-176Z", fade(MARBLE, MARBLE_SHADE)
        )
        + line("M-52,-96h104M-98,-30h196", "#e0e0ff", 5)
        + line("".join(f"M{x},-20v14" for x in range(-72, 73, 18)), "#6c6cb8", 3)
        + dots(scatter(Random(1), 30, 0, -42, 90, 10), WATER, 3)
    )


def _gazebo() -> str:
    pillars = (-66, -26, 26, 66)
    return (
        glow(0, -80, 120, LAMP, 0.55)
        + line("".join(f"M{x},-12v-126" for x in pillars), MARBLE_SHADE, 12)
        + line("".join(f"M{x - x / 22},-12v-126" for x in pillars), "#e8d4dc", 4)
        + fill(
            "M-72,-150C-70,-200 -24,-212 -5,-216L0,-240L5,-216C24,-212 70,-200 72,-150Z",
            fade("#6cc0c4", "#3c6c9c"),
        )
        + line("M0,-214V-150M-8,-213Q-40,-194 -42,-150M8,-213Q40,-194 42,-150", "#2f5c90", 2)
        + fill(box(-82, -152, 164, 16) + box(-80, -16, 160, 8) + box(-90, -8, 180, 8), MARBLE)
        + dots(((x, -143) for x in range(-72, 73, 12)), MARBLE_SHADE, 4)
        + line("M0,-136v18", "#1c2458", 1.5)
        + at(0, -120, _lantern(), size=1.8)
    )


def _wisteria(rng: Random) -> str:
    tassel = stamp(
        fill("M-7,0Q-7,24 0,46Q7,24 7,0Z", fade(WISTERIA[1], WISTERIA[3])),
        dots([(-2, 8), (3, 15), (-1, 23), (1, 32)], WISTERIA[3], 3.4),
    )
    return (
        line("M0,0q-22,-50 2,-96t-6,-84M2,-110q30,-30 66,-56M0,-120q-36,-20 -66,-46", "#2c2860", 13)
        + "".join(
            at(x, -178 + abs(x) * 0.16, tassel, tall=rng.uniform(0.9, 1.7))
            for x in range(-112, 113, 14)
        )
        + "".join(
            at(x, y, crown(x, rx, 32, WISTERIA))
            for x, y, rx in ((-68, -186, 54), (68, -186, 54), (0, -210, 72))
        )
    )


def _topiary() -> str:
    balls = "".join(
        at(0, y, crown(4, 26, 25, HEDGE), size=size) for y, size in ((-62, 0.9), (-104, 0.62))
    )
    return stamp(
        line("M0,-20v-80", "#2c2860", 4),
        balls,
        fill("M-17,-32h34q0,18 -12,22l6,10h-22l6,-10q-12,-4 -12,-22Z", fade(MARBLE, MARBLE_SHADE)),
    )


def near() -> str:
    rng, width = Random(8), NEAR[0]
    things = (
        (40, cypress(HEDGE), 1.3),
        (86, cypress(HEDGE), 0.95),
        (270, _rose_arch(rng), 1.1),
        (440, _topiary(), 1),
        (590, _fountain(), 1.1),
        (740, _topiary(), 1),
        (950, _wisteria(rng), 1.15),
        (1150, cypress(HEDGE), 1.2),
        (1370, _gazebo(), 1.1),
        (1630, _rose_arch(rng), 0.95),
    )
    bushes = (120, 176, 370, 820, 880, 1020, 1090, 1210, 1510, 1730)
    return seamless(
        *NEAR,
        fill("".join(fluff(x, BASE - 16, 40, 24, 12) for x in range(0, width, 55)), "#1c3468"),
        at(40, BASE - 206, _lights(230)),
        at(1150, BASE - 190, _lights(150)),
        at(1450, BASE - 168, _lights(180)),
        *(at(x, BASE, thing, size=size) for x, thing, size in things),
        *(
            at(x, BASE - 14, crown(x % 3, 40, 26, HEDGE))
            + strewn(rng, rosette("#c8b4f8", "#8c74d0"), 5, (x, BASE - 22, 34, 16), 0.65)
            for x in bushes
        ),
        "".join(
            glow(x, y, 9, "#e8ff9c") + dots([(x, y)], "#fcffd8", 2.4)
            for x, y in scatter(rng, 30, width / 2, BASE - 80, width / 2, 70)
        ),
    )


def road() -> str:
    return paving(6, "#4c509c", ("#8c90d4", "#9a9cdc", "#8084c8", "#9090d8"), "#ccd0ff", 4.6)


def front() -> str:
    rng, (width, height) = Random(4), FRONT
    deep: Tones = ("#0f1c44", "#143058", "#1c506c", "#3c8890")
    parts = [
        grass(rng, width, height - 10, 34, deep[1]),
        fill(box(-1, height - 12, width + 2, 12), deep[0]),
    ]
    for i, x in enumerate(range(50, width, 110)):
        parts.append(at(x, height - rng.uniform(4, 16), crown(i % 3, 56, 28, deep)))
        parts.append(
            strewn(
                rng,
                rosette(*(("#f0e8ff", "#a898dc"), ("#f58cc4", "#b0509c"))[i % 2]),
                4,
                (x, height - 28, 46, 13),
                1.1,
            )
        )
    return seamless(*FRONT, *parts)
