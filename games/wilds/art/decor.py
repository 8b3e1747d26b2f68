"""What lies flat on the ground in clumps: a row for each kind, in four variants."""

from random import Random

from corners import SIDE, VARIANTS
from palette import BARK, BLUE, CORAL, GOLD, LAGOON, LEAF, LIME, PINK, SAND, STONE, WHITE, Ramp
from picture import Picture, typed
from sheets import Files, tiles

GREENS = {"g": LEAF.dark, "G": LEAF.light, "d": LEAF.deep}
# Where each variant has its two or three pieces, as shares of the free room.
SPOTS = [
    [(0.1, 0.1), (0.9, 0.8)],
    [(0.6, 0.0), (0.0, 0.7), (1.0, 1.0)],
    [(1.0, 0.2), (0.3, 0.9)],
    [(0.0, 0.0), (1.0, 0.4), (0.4, 1.0)],
]


def flowers(ramp: Ramp, heart: int) -> list[Picture]:
    shapes = [
        ".554.. 54H43. 44H33. .332.. G.g.GG gGgGg. .ddd..",
        ".54. 5H43 .33. ..gG Ggg. .dd.",
        "..5...4. .4H3.4H3 ..3.G.3. G.g.g.g. .gggdgG. ..ddd...",
        ".4. 4H3 .3. Gg. .d.",
    ]
    return [typed(shape, ramp, H=heart, **GREENS) for shape in shapes]


def shells() -> list[Picture]:
    return [
        typed(".454. 45354 34343 .232. ..s..", PINK, s=SAND.deep),
        typed("..4.. 44343 .333. .3s3. .s.s.", CORAL, s=SAND.deep),
        typed(".55.. 53255 2332s .sss.", WHITE, s=SAND.deep),
        typed("54 3s", BLUE, s=SAND.deep),
    ]


def lilies() -> list[Picture]:
    pads = [
        ".4444.. 443333. 4333... 3333333 s22222s .sssss.",
        ".44.4 43333 s222s .sss.",
        "..P.P.. .PQWQP. 44PYP33 4333333 s22222s .sssss.",
    ]
    return [typed(pad, LEAF, s=LAGOON.deep, P=PINK.base, Q=PINK.shine) for pad in pads]


def pebbles() -> list[Picture]:
    return [typed(shape, STONE) for shape in [".44. 4332 2221 .,,,", "43 21", "443 221 .,,"]]


def undergrowth() -> list[Picture]:
    fern = "...4.4... .4.343.4. 434.3.434 .3332333. 4.32223.4 .3321233."
    return [
        typed(fern, LEAF),
        typed(".RRR. RWRRr rrrWr .,S,. ..S,.", S=SAND.base),
        typed("4.4.4 .343. 33233 .212.", LEAF),
        typed(fern, LIME),
        typed(".Yy. Yyyy .S,.", S=SAND.base),
    ]


def strewn(pieces: list[Picture], variant: int) -> Picture:
    p = Picture(SIDE, SIDE)
    for index, (x, y) in enumerate(SPOTS[variant]):
        piece = pieces[(variant + index) % len(pieces)]
        p.paste(piece, round(x * (SIDE - piece.width)), round(y * (SIDE - piece.height)))
    return p


def blades(variant: int, reeds: bool) -> Picture:
    p, random = Picture(SIDE, SIDE), Random(variant)
    for across, down in SPOTS[variant]:
        x, y = 4 + round(across * 7), 9 + round(down * 6)
        p.under(p.oval(x + 0.5, y, 4.5, 1.4)).put(p.oval(x + 0.5, y - 1.5, 3.4, 2.6), LEAF.dark)
        for lean in (-2, 2, -1, 1, 0):
            tall = random.randint(7, 9) - abs(lean)
            knee, tip = (x + lean, y - tall // 2), (x + lean * (1.5 if reeds else 2), y - tall)
            p.line(LEAF.base if lean % 2 else LEAF.dark, (x + lean, y), knee).line(
                LEAF.dark if lean % 2 else LIME.light, knee, tip
            )
            p.dot(LEAF.deep, (x + lean, y)).dot(LIME.shine, tip)
            if reeds and lean in (0, -2):
                p.put(p.box(int(tip[0]), tip[1], 2, 3), BARK.dark).dot(BARK.light, tip)
    return p


def files() -> Files:
    variants = range(VARIANTS)
    blooms = [(WHITE, GOLD.base), (GOLD, CORAL.base), (PINK, GOLD.light), (BLUE, WHITE.shine)]
    rows = [[strewn(flowers(*bloom), variant) for variant in variants] for bloom in blooms]
    rows.append([blades(variant, False) for variant in variants])
    for pieces in (shells(), lilies(), pebbles(), undergrowth()):
        rows.append([strewn(pieces, variant) for variant in variants])
    rows.append([blades(variant, True) for variant in variants])
    return tiles("decor", rows)
