"""The garden seen from above: the lawn with all that lies still, and the things that move on it."""

import math
from random import Random

from paint import (
    AUTUMN,
    CHILDREN,
    CORAL,
    GOLD,
    GREENS,
    INK,
    ORANGE,
    PAPER,
    PINK,
    SHADE,
    VIOLET,
    WHITE,
    Point,
    around,
    at,
    blob,
    dot,
    edged,
    faded,
    leaf,
    polar,
    scalloped,
    scatter,
    sheet,
    spots_at,
)

from modelling.svg import box, document, fill, gradient, line, oval

POND, POND_RADII = (790, 118), (148, 92)

# What flowers must not grow on: each a middle and two radii.
TAKEN = [
    (*POND, 185, 128),
    (70, 55, 185, 165),
    (150, 140, 108, 96),
    (150, 400, 88, 78),
    (385, 105, 85, 70),
    (830, 440, 160, 115),
    (480, 270, 175, 110),
    (545, 62, 85, 50),
    (335, 470, 85, 62),
]


def path_at(share: float) -> Point:
    return -10 + 990 * share, 268 + 60 * math.sin(share * 6.6 - 0.2) * (0.4 + abs(share - 0.5))


def stones() -> list[Point]:
    return [path_at(i / 19) for i in range(20) if not 7 <= i <= 12]


def flower_places() -> list[Point]:
    random = Random(11)
    places: list[Point] = []
    for _ in range(4000):
        x, y = random.randint(40, 920), random.randint(42, 500)
        is_free = all(math.hypot((x - a) / rx, (y - b) / ry) > 1 for a, b, rx, ry in TAKEN)
        if is_free and all(math.dist((x, y), other) > 49 for other in places + stones()):
            places.append((x, y))
    return places


def leaf_places() -> list[Point]:
    random = Random(5)
    near_the_pile = [scatter(random, 125, 105) for _ in range(16)]
    under_the_tree = [scatter(random, 150, 70) for _ in range(10)]
    return [(150 + x, 400 + y) for x, y in near_the_pile] + [
        (200 + x, 190 + y) for x, y in under_the_tree
    ]


def grass(random: Random) -> str:
    parts = [gradient("lawn", "#bfe07e", "#a3d26c", "#72b659", radial=True)]
    parts += [fill(box(0, 0, 960, 540), "#72b659"), fill(oval(480, 270, 640, 400), "url(#lawn)")]
    for seed in range(90):
        patch = blob(seed, random.uniform(25, 80), random.uniform(16, 40), 0.3)
        colour = random.choice(["#d7ec92", "#5fa855"])
        parts.append(at(random.uniform(0, 960), random.uniform(0, 540), fill(patch, colour, 0.16)))
    for colour in ("#6fb257", "#84c05e", "#d2ea95"):
        tufts = (
            f"M{random.randint(0, 960)},{random.randint(0, 540)}l-3,-6m5,6l0,-9m3,9l3,-6"
            for _ in range(190)
        )
        parts.append(line("".join(tufts), colour, 1.4))
    for _ in range(60):
        x, y = random.uniform(0, 960), random.uniform(0, 540)
        parts.append(at(x, y, around(3, dot(0, -3.4, 3, "#62ab58")), turn=x))
        parts.append(
            at(
                (x * 7) % 960,
                (y * 3) % 540,
                around(5, dot(0, -2.6, 1.7, PAPER)),
                dot(0, 0, 1.4, GOLD),
            )
        )
    return "".join(parts)


def stone(seed: int, rx: float, ry: float, colour: str) -> str:
    shape = blob(seed, rx, ry, 0.14, 7)
    shine = at(-rx * 0.12, -ry * 0.16, fill(shape, WHITE, 0.3), size=0.68)
    return at(1.5, 3, fill(shape, SHADE, 0.28)) + fill(shape, colour) + shine


def lily(size: float, has_flower: bool) -> str:
    pad = "M0,0L34,-18A39,39 0 1 0 38,6Z"
    veins = around(7, line("M0,0V-32", "#8fd078", 1.4), turn=5)
    petal = "M0,0Q-10,-13 0,-25Q10,-13 0,0Z"
    flower = around(8, edged(petal, PINK, "#e56fa0", 1)) + at(
        0, 0, around(6, fill(petal, "#ffe3ef")), size=0.68
    )
    parts = at(2, 4, fill(pad, "#2a7fae", 0.4)) + edged(pad, "#5bb162", "#3a8a4e", 2) + veins
    return at(0, 0, parts, flower + dot(0, 0, 5, GOLD) if has_flower else "", size=size)


def pond(random: Random) -> str:
    rx, ry = POND_RADII
    parts = [fill(blob(3, rx + 24, ry + 22, 0.05), "#e9d9a2")]
    for size, colour in (
        (1.07, "#a5e3e6"),
        (0.95, "#74cbe3"),
        (0.74, "#58b7de"),
        (0.46, "#49a6d6"),
    ):
        parts.append(fill(blob(3, rx * size, ry * size, 0.05), colour))
    for i in range(40):
        x, y = polar(math.tau * i / 40, rx + 4, ry + 4)
        if i % 10 < 7:
            colour = random.choice(["#b9b4ad", "#d3cabb", "#a5a6ad"])
            parts.append(at(x, y, stone(i, random.uniform(9, 16), random.uniform(8, 11), colour)))
    parts += [at(-92, -12, lily(0.5, True), turn=80), at(-62, 44, lily(0.36, False), turn=200)]
    parts += [at(92, 26, lily(0.48, False)), at(62, -48, lily(0.42, True), turn=140)]
    for x, y in ((-138, -56), (132, 68), (118, -72)):
        blades = (
            at(0, 0, fill("M-3,0Q-7,-24 2,-44Q5,-22 3,0Z", GREENS[i % 3]), turn=i * 47)
            for i in range(11)
        )
        parts.append(at(x, y, *blades, around(3, line("M0,-20V-32", "#8a5a34", 6), turn=x)))
    return at(*POND, *parts)


def cabbage() -> str:
    outer = edged(blob(2, 22, 19, 0.1), "#5aa86a", "#357a4c", 1.5) + line(
        "M0,14V-12M0,4l-9,-8M0,4l9,-8", "#b4e0a0", 1.5
    )
    inner = edged(oval(0, -13, 17, 14), "#93d083", "#4f9a5a", 1.5)
    heart = edged(oval(0, 0, 16), "#d0eea8", "#6fb06a", 1.5) + line(
        "M-12,-7Q4,-8 6,13M0,-4Q4,-12 11,-9", "#8cc47a", 1.6
    )
    return dot(2, 4, 46, "#2f2014", 0.25) + around(6, at(0, -28, outer)) + around(5, inner) + heart


def vegetables(random: Random) -> str:
    bed = '<rect x="-125" y="-80" width="270" height="190" rx="14"'
    parts = [
        f'{bed} transform="translate(3 5)" fill="{SHADE}" opacity="0.3" stroke="{SHADE}" stroke-width="12"/>'
    ]
    parts += [f'{bed} fill="#8a5f3e" stroke="#d6a566" stroke-width="11"/>']
    parts += [line(f"M-108,{y}q60,-5 120,0t120,0", "#744c31", 13) for y in (-50, -5, 42)]
    parts += [
        dot(random.uniform(-115, 135), random.uniform(-70, 100), 1.5, "#b0835a") for _ in range(90)
    ]
    carrot = dot(0, 0, 8, ORANGE) + around(5, at(0, -2, leaf(GREENS[3]), size=0.5))
    parts += [at(x, -52, carrot, turn=x) for x in range(-95, 130, 36)]
    parts += [
        at(x, y, cabbage(), size=0.48, turn=x) for x, y in ((-88, 0), (-86, 50), (62, 52), (96, 0))
    ]
    ribs = around(8, edged(oval(0, -11, 9, 13), "#f79434", "#c9611a", 1.3)) + dot(
        0, 0, 4.5, GREENS[0]
    )
    return at(828, 440, *parts, at(-22, 56, ribs), turn=-4)


def picnic() -> str:
    cloth = [
        at(2, 4, fill(box(-63, -45, 126, 90), SHADE, 0.25)),
        fill(box(-63, -45, 126, 90), PAPER),
    ]
    cloth += [fill(box(x, -45, 14, 90), CORAL, 0.5) for x in range(-63, 63, 28)]
    cloth += [fill(box(-63, y, 126, 13), CORAL, 0.5) for y in (-45, -19, 7, 32)]
    plate = edged(oval(0, 0, 22), WHITE, "#7fb6e0", 3)
    apple = (
        dot(0, 0, 8, "#e0403a")
        + dot(-2.5, -2.5, 2, "#ffb0a0")
        + at(1, -4, leaf(GREENS[1]), size=0.3, turn=40)
    )
    cup = line("M10,0h7", "#5a9bd4", 5) + edged(oval(0, 0, 10), "#b9773f", "#7fb6e0", 4)
    return at(
        335,
        468,
        *cloth,
        at(-22, -6, plate, at(-7, -5, apple), at(8, 6, apple, turn=90)),
        at(30, -14, cup),
        turn=-11,
    )


def log() -> str:
    toadstool = (
        dot(1, 3, 13, SHADE, 0.3)
        + dot(0, 0, 13, "#e8503f")
        + spots_at(PAPER, 2.4, (-6, -4), (4, -7), (6, 3), (-2, 6))
    )
    return at(
        545,
        66,
        line("M-48,6H52", "#4f9450", 42),
        edged("M-62,-19H56V19H-62Q-72,0 -62,-19Z", "#9a6a42", "#6f4a30", 2),
        line("M-54,-10h44m14,1h34M-42,1h60M-56,10h26m18,1h50", "#7b5233", 2.2),
        edged(oval(56, 0, 11, 19), "#ecc98f", "#6f4a30", 2),
        line(oval(56, 0, 5, 10), "#c39a5e", 1.6),
        at(-24, -13, fill(scalloped(17, 6, 8), GREENS[3])),
        at(-40, 30, toadstool),
        at(-17, 36, toadstool, size=0.7),
        at(30, -27, toadstool, size=0.8),
        turn=8,
    )


def bush(random: Random, radius: float, berries: str) -> str:
    parts = [
        at(3, 6, fill(scalloped(radius, radius, 11), SHADE, 0.25)),
        fill(scalloped(radius, radius, 11), GREENS[0]),
    ]
    for ring, (far, count) in enumerate(((0.66, 13), (0.36, 9), (0.04, 6))):
        blade = at(0, -radius * far, leaf(GREENS[ring + 1]), size=radius / 58)
        parts.append(around(count, blade, turn=random.uniform(0, 60)))
    for _ in range(6 if berries else 0):
        parts.append(
            at(
                *scatter(random, radius * 0.85, radius * 0.85),
                around(5, dot(0, -3, 2.3, berries)),
                dot(0, 0, 1.6, GOLD),
            )
        )
    return "".join(parts)


def hedge(random: Random) -> str:
    places = [(x, -14) for x in range(200, 980, 58)] + [(x, 556) for x in range(0, 690, 58)]
    places += [(-14, y) for y in (190, 325, 380, 435, 490)] + [
        (976, y) for y in (30, 90, 150, 205, 325)
    ]
    blossoms = ["", WHITE, PINK, "", "#cbb8ff"]
    return "".join(
        at(x, y, bush(random, random.uniform(33, 46), random.choice(blossoms))) for x, y in places
    )


def lawn() -> str:
    random = Random(1)
    path = (at(x, y, stone(i, 24, 19, "#e6dcc0"), turn=i * 9) for i, (x, y) in enumerate(stones()))
    tree_shadow = at(84, 78, fill(scalloped(150, 132, 16), SHADE, 0.25))
    return document(
        960,
        540,
        grass(random),
        *path,
        pond(random),
        vegetables(random),
        picnic(),
        log(),
        hedge(random),
        tree_shadow,
    )


def tree() -> str:
    random = Random(8)
    parts = [fill(scalloped(142, 126, 18), "#28663f")]
    for layer, (far, count) in enumerate(((122, 110), (100, 80), (72, 50), (42, 22))):
        for i in range(count):
            angle = math.tau * i / count
            reach = far * random.uniform(0.72, 1)
            blade = leaf(GREENS[layer + random.randint(0, 1)], "#2f7549")
            turn = math.degrees(angle) + 90 + random.uniform(-35, 35)
            parts.append(at(*polar(angle, reach, reach * 0.88), blade, turn=turn, size=1.1))
    parts.append(around(7, leaf(GREENS[4], GREENS[2])))
    apple = dot(0, 0, 8.5, "#e8503f") + dot(-2.5, -3, 2.4, "#ffc0b0")
    return "".join(parts) + "".join(
        at(*polar(i * 2.4, 30 + i * 6, 26 + i * 5), apple) for i in range(16)
    )


def nest() -> str:
    random = Random(4)
    parts = [
        fill(oval(3, 6, 58, 50), SHADE, 0.4),
        fill(oval(0, 0, 54, 46), "#a87642"),
        fill(oval(0, 0, 35, 28), "#6f4a30"),
    ]
    for _ in range(80):
        angle, far = random.uniform(0, math.tau), random.uniform(36, 55)
        twig = line("M-15,2Q0,-4 15,2", random.choice(["#d6a566", "#8a5a34", "#ecc98f"]), 2.2)
        parts.append(
            at(
                *polar(angle, far, far * 0.84),
                twig,
                turn=math.degrees(angle) + random.uniform(70, 110),
            )
        )
    return "".join(parts) + at(-6, 10, feather(PAPER), size=0.7, turn=60)


def feather(colour: str) -> str:
    return fill("M0,16C-14,4 -9,-12 0,-21C9,-12 14,4 0,16Z", colour) + line(
        "M0,21V-13", "#8a7a4a", 1.4
    )


def flower(petals: int, colour: str, edge: str, heart: str) -> str:
    petal = edged(oval(0, -19, 62 / petals + 1.5, 15), colour, edge, 1.4) + line(
        "M0,-10V-22", edge, 1.2
    )
    seeds = around(6, dot(0, -5, 1.2, WHITE, 0.7))
    return dot(1, 3, 32, SHADE, 0.14) + around(petals, petal) + dot(0, 0, 9.5, heart) + seeds


def hat(colour: str) -> str:
    straw = edged(scalloped(23, 23, 16), "#f6dc9a", "#b98a45", 1.6) + line(
        oval(0, 0, 19), "#dfba6e", 1
    )
    bow = edged("M0,13L-11,26L-1,24ZM0,13L11,26L2,24Z", colour, colour, 2)
    crown = dot(0, 0, 15, colour) + dot(0, 0, 11, "#fbe9b8") + dot(-3, -3, 5, WHITE, 0.6)
    return dot(2, 4, 25, SHADE, 0.3) + straw + bow + crown


def leaf_pile() -> str:
    random = Random(6)
    leaves = (
        at(*scatter(random, 40, 32), leaf(AUTUMN[i % 4], "#7b4520"), turn=i * 67) for i in range(64)
    )
    return (
        fill(oval(3, 6, 58, 50), SHADE, 0.25)
        + fill(oval(0, 0, 46, 40), "#8a4a22")
        + "".join(leaves)
    )


def big_leaf() -> str:
    blade = "M0,34C-24,62 -62,30 -50,-6C-42,-34 -16,-44 0,-60C16,-44 42,-34 50,-6C62,30 24,62 0,34Z"
    veins = "M0,58V-48M0,26q-20,2 -36,-8M0,26q20,2 36,-8M0,4q-20,-2 -34,-18M0,4q20,-2 34,-18M0,-18l-17,-14M0,-18l17,-14"
    dew = dot(22, 6, 5, "#d8f6ff", 0.8) + dot(20.5, 4.5, 1.6, WHITE)
    return at(
        0,
        0,
        at(4, 4, fill(blade, SHADE, 0.3)),
        edged(blade, "#3f9a58", "#2a7044"),
        line(veins, "#a5d671", 2.6),
        dew,
        turn=55,
        size=0.9,
    )


def glass() -> str:
    handle = (
        line("M0,140V226", INK, 32)
        + line("M0,140V226", "#c2481c", 26)
        + line("M-6,168V222", "#ef8350", 5)
    )
    handle += edged(box(-17, 132, 34, 26), "#e9b23c", INK)
    rim = (
        line(oval(0, 0, 135), INK, 19)
        + line(oval(0, 0, 135), "#e9b23c", 13)
        + line(oval(0, 0, 137), "#ffe9a0", 3.5)
    )
    shine = faded(0.65, line("M-108,-40A115,115 0 0 1 -52,-103M-36,-109l8,-2", WHITE, 8))
    return (
        faded(0.22, at(5, 9, line(oval(0, 0, 138), SHADE, 16)))
        + at(0, 0, handle, turn=-45)
        + rim
        + shine
    )


def pictures() -> dict[str, str]:
    kinds = [
        (5, PINK, "#e56fa0", GOLD),
        (10, GOLD, "#e09a1c", "#8a5a34"),
        (6, VIOLET, "#7c5fd6", GOLD),
        (5, CORAL, "#d0423a", INK),
        (12, "#f77fc0", "#c94a94", PAPER),
        (6, "#7cc0ff", "#4a8ad6", PAPER),
        (8, "#ffab5e", "#e0701c", "#c2481c"),
    ]
    return {
        "garden/lawn": lawn(),
        "garden/tree": sheet(330, 300, tree()),
        "garden/nest": sheet(200, 176, at(0, 0, nest(), size=1.42)),
        "garden/flower": sheet(76, 76, *(flower(*kind) for kind in kinds)),
        "garden/daisy": sheet(46, 46, at(0, 0, flower(9, WHITE, "#b5b0c8", "#ffb92e"), size=0.6)),
        "garden/rosette": sheet(76, 76, around(5, at(0, -2, leaf(GREENS[1], GREENS[3]), size=1.1))),
        "garden/leaf": sheet(
            40, 50, *(at(0, 20, leaf(colour, "#7b4520"), size=1.4) for colour in AUTUMN)
        ),
        "garden/hat": sheet(64, 64, *map(hat, CHILDREN)),
        "garden/leaf-pile": sheet(150, 134, leaf_pile()),
        "garden/big-leaf": sheet(130, 130, big_leaf()),
        "garden/lily": sheet(100, 100, lily(1.1, True)),
        "garden/cabbage": sheet(104, 104, cabbage()),
        "garden/glass": sheet(370, 370, glass()),
        "fx/leaf": sheet(46, 46, at(0, 20, leaf(AUTUMN[0], "#7b4520"), size=1.4)),
        "fx/feather": sheet(46, 46, feather("#e3efb0")),
    }
