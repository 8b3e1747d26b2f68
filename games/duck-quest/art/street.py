"""Things that stand about outdoors."""

from functools import partial

from catalog import flat, low, solid
from masonry import column
from nature import foliage
from palette import (
    BLUE,
    BRICK,
    COAL,
    EARTH,
    FLAGS,
    LEAF,
    MINT,
    ORANGE,
    PINE,
    PINK,
    RED,
    SAND,
    SLATE,
    SPRAY,
    STEEL,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    Ramp,
)
from pixels import Pic, figure
from shapes import CHECKS, box, columns, limb, oval, poly, ring, rows, specks, star

PALE_STONE = STONE._replace(base=STONE.light, light=STONE.shine)
PALE_WOOD = WOOD._replace(dark=WOOD.base, base=WOOD.light, light=WOOD.shine)


def grounded(p: Pic, half: float, depth: float = 3) -> Pic:
    return p.outlined().shadow(box(-half, -depth * 2, half * 2 + 3, depth * 2, depth))


def fountain() -> list[Pic]:
    frames = []
    for frame in range(4):
        p = figure().form(oval(0, -17, 23, 15) | box(-23, -23, 46, 6), STONE, 3)
        p.shade(columns(8, 1, 4)).form(oval(0, -23, 23, 15), PALE_STONE, 1)
        basin = oval(0, -23, 19, 11.5)
        p.fill(basin, STONE.dark).fill(basin & basin.moved(0, 3), WATER.base)
        for reach in (7 + frame * 1.5, 13 + frame * 1.5):
            wave = ring(0, -21, reach, reach * 0.55) & basin & basin.moved(0, 4)
            p.fill(wave & specks(0.75, frame, 3, 2), WATER.light)
        p.form(box(-3, -36, 6, 15) | oval(0, -21, 5, 2.5), STONE, edge=True)
        p.form(oval(0, -36, 10, 5), PALE_STONE, 2, edge=True).fill(
            oval(0, -37, 8, 2.6), WATER.light
        )
        p.form(box(-1, -43, 2, 7), STONE)
        p = p.outlined().shadow(oval(3, -15, 24, 15))
        for side in (-1, 1):
            jet = limb(0.8, 0, -43, 1, -50, 4, -52, 8, -49, 11, -41, 13, -30, 13, -22).scaled(
                side, 1
            )
            p.fill(jet, BLUE.light).fill(jet & rows(8, 4, frame * 2), WHITE.shine)
            p.fill(oval(side * 13, -21, 2 + frame % 2, 1.4), WATER.shine)
        frames.append(p)
    return frames


def statue() -> Pic:
    p = figure().form(box(-14, -22, 28, 19), STONE, 4).form(box(-14, -24, 28, 16), PALE_STONE, 1)
    p.form(box(-9, -28, 18, 16), STONE, 2, edge=True).slab(box(-11, -32, 22, 6), PALE_STONE)
    p.slab(box(-5, -22, 10, 5), YELLOW).line(YELLOW.dark, -3, -20, 2, -20)
    bird = oval(-1, -38, 9, 6) | poly(-13, -46, -4, -41, -8, -36) | oval(4, -48, 5.5)
    p.form(bird | box(-3, -33, 6, 3), TEAL, 2).form(oval(11, -47, 3.5, 1.6), TEAL)
    p.form(oval(-2, -38, 5, 3), TEAL, edge=True).dots(TEAL.ink, 6, -49)
    p.form(poly(-4, -54, 4, -57, 12, -54, 4, -51), TEAL, edge=True)
    return grounded(p, 15, 6)


def bench() -> Pic:
    p = figure().fill(box(-13, -10, 2, 8).paired(), SLATE.dark)
    p.form(box(-13, -20, 26, 8, 2), WOOD, 1).fill(box(-11, -18, 22, 5) & columns(3), WOOD.ink)
    p.fill(box(-13, -12, 26, 1), WOOD.dark).fill(box(-14, -11, 28, 4), WOOD.shine)
    p.fill(box(-14, -9, 28, 1), WOOD.light).fill(box(-14, -7, 28, 2), WOOD.base)
    return grounded(p.form(box(-15, -14, 2, 8).paired(), SLATE), 15)


def picnic_table() -> Pic:
    p = figure().fill(box(-11, -26, 2, 24).paired(), WOOD.dark)
    p.form(box(-14, -29, 28, 4), WOOD).form(box(-14, -9, 28, 4), PALE_WOOD)
    p.form(box(-15, -25, 30, 13), PALE_WOOD, 2, edge=True)
    p.shade(box(-15, -24, 30, 10) & rows(4, 1, 2))
    p.form(oval(-6, -20, 4, 2.5), WHITE).stamp(".G +R Rr", -7, -23).stamp("WW BB Bb", 6, -23)
    return grounded(p, 15, 8)


def parasol() -> Pic:
    p = figure().form(box(-16, -15, 2, 13).paired() | box(-15, -8, 5, 2).paired(), TEAL)
    p.fill(box(-1, -34, 2, 31) | box(-4, -4, 8, 2), STEEL.dark)
    p.form(oval(0, -12, 9, 4), WHITE, edge=True).fill(box(-1, -34, 2, 22), STEEL.light)
    shade = (oval(0, -29, 18, 13) & box(-20, -50, 40, 21)) | oval(0, -29, 18, 3)
    p.form(shade, WHITE, 2)
    wedges = poly(0, -43, 5, -25, -5, -25) | poly(0, -44, 14, -25, 24, -28, 14, -40).paired()
    return grounded(p.tint(shade & wedges, ORANGE).fill(box(-1, -44, 2, 3), WOOD.light), 15, 4)


def bicycle() -> Pic:
    p = figure().fill(ring(8, -8, 6).paired(), COAL.dark)
    p.fill(ring(8, -8, 5).paired(), STEEL.light)
    p.line(RED.dark, -8, -7, -1, -7, 5, -14).line(RED.base, -8, -8, -4, -14, 5, -15, 8, -8)
    p.line(RED.base, -4, -16, -1, -8).line(STEEL.ink, 5, -15, 4, -19, 1, -19)
    p.stamp("nNNn .nn.", -7, -18).stamp("EEEEE NENEN .NNN.", 6, -19)
    return p.shadow(oval(1, -2, 15, 2))


def lamp() -> Pic:
    p = figure().form(box(-1, -32, 2, 28) | box(-2, -12, 4, 8) | box(-3, -5, 6, 3), SLATE)
    p.fill(poly(-4, -40, 4, -40, 3, -32, -3, -32), YELLOW.base).fill(
        box(-2, -39, 3, 5), YELLOW.shine
    )
    p.form(poly(-6, -39, 0, -45, 6, -39) | box(-3, -32, 6, 2) | box(-1, -46, 2, 2), SLATE)
    return grounded(p, 4, 2)


def litter_bin() -> Pic:
    p = figure().form(box(-5, -14, 10, 12, 2), PINE, 3).shade(columns(3))
    p.form(oval(0, -14, 6, 3), STEEL).fill(oval(0, -14, 4, 1.5), COAL.dark)
    return grounded(p.stamp("*W Ww", 0, -16).stamp("YY yy", -1, -9), 6, 2)


def sign() -> Pic:
    p = figure().form(box(-1, -19, 3, 17), WOOD).slab(box(-7, -17, 15, 9, 1), PALE_WOOD, edge=True)
    return grounded(p.line(WOOD.dark, -4, -14, 4, -14).line(WOOD.dark, -4, -12, 1, -12), 4, 2)


def noticeboard() -> Pic:
    p = figure().form(box(-13, -26, 2, 24).paired(), WOOD).slab(box(-14, -27, 28, 18), WOOD)
    p.fill(box(-12, -24, 24, 13), EARTH.dark).slab(box(-16, -30, 32, 4), TEAL)
    for x, y, ramp in [(-10, -23, WHITE), (-3, -20, YELLOW), (4, -23, PINK)]:
        p.stamp("WWRWW WWWWW WwwwW WWWWW WwwWW WWWWW", x, y, W=ramp)
    return grounded(p, 14, 2)


def planter() -> Pic:
    p = figure().form(poly(-7, -10, 7, -10, 5, -2, -5, -2), STONE, 2)
    p.slab(box(-8, -11, 16, 3), PALE_STONE)
    foliage(p, 0, -15, 7, 5, LEAF, 1)
    for x, y, ramp in [(-6, -17, PINK), (-1, -20, YELLOW), (3, -16, PINK), (-2, -15, WHITE)]:
        p.stamp(".+P +PP .p.", x, y, P=ramp)
    return grounded(p, 6, 2)


def crate() -> Pic:
    p = figure().form(box(-7, -14, 14, 12), PALE_WOOD, 1).fill(box(-5, -12, 10, 8), WOOD.dark)
    p.fill(box(-5, -11, 10, 7) - columns(3), WOOD.base)
    p.fill(limb(1.1, -4, -5, 4, -11), WOOD.light).fill(box(-7, -19, 14, 5), WOOD.shine)
    return grounded(p.line(WOOD.light, -6, -17, 5, -17).line(WOOD.base, -7, -14, 6, -14), 7)


def barrel() -> Pic:
    p = figure().form(box(-7, -18, 14, 16, 4), WOOD, 3).shade(columns(4))
    p.tint(box(-7, -13, 14, 2) | box(-7, -7, 14, 2), STEEL)
    return grounded(p.fill(oval(0, -17, 6, 3), WOOD.shine).fill(oval(0, -17, 4.5, 2), WOOD.base), 7)


def cone() -> Pic:
    p = figure().form(box(-6, -5, 12, 3), ORANGE).form(poly(-1, -16, 1, -16, 5, -4, -5, -4), ORANGE)
    return grounded(p.tint(box(-6, -11, 12, 3), WHITE), 6, 2)


def goal() -> Pic:
    p = figure().form(box(-23, -29, 46, 27) - box(-20, -26, 40, 30), WHITE, 1).outlined()
    p.fill(box(-19, -25, 38, 17) & (rows(4) | columns(4)), MINT.light)
    return p.shadow(box(-22, -8, 47, 7))


def wheels(p: Pic, x: float) -> None:
    p.fill(oval(x, -7, 5).paired(), COAL.dark).form(oval(x, -7, 2.4).paired(), STEEL)


def car(paint: Ramp) -> Pic:
    p = figure().form(box(-23, -24, 46, 18, 5), paint, 3)
    p.fill(box(-21, -23, 42, 7, 3), paint.light)
    p.form(poly(-17, -16, -13, -32, 7, -32, 14, -22, 14, -16), paint, edge=True)
    p.fill(box(-12, -32, 18, 7, 2), paint.light).line(paint.shine, -10, -31, 0, -31)
    p.fill(poly(-14, -17, -12, -24, 7, -24, 12, -17), SLATE.dark).line(BLUE.light, 1, -19, 4, -23)
    p.line(paint.base, -3, -24, -3, -16).fill(box(-15, -16, 30, 2), paint.base)
    p.stamp("Y* YY", 20, -15).stamp("O O", -23, -15).form(box(-24, -9, 48, 2), STEEL)
    wheels(p, 13)
    return grounded(p, 23, 6)


def van() -> Pic:
    p = figure().form(
        box(-23, -36, 34, 30, 3) | poly(10, -34, 17, -33, 23, -18, 23, -6, 10, -6), WHITE, 3
    )
    p.fill(box(-22, -35, 38, 9, 2), WHITE.shine).line(WHITE.dark, -22, -26, 17, -26)
    p.fill(poly(10, -24, 18, -24, 21, -17, 10, -17), SLATE.dark).tint(box(-23, -14, 46, 3), ORANGE)
    p.stamp(".EEEEEE. EENENENE eeeeeeee", -12, -22).stamp("Y Y", 22, -14)
    wheels(p, 13)
    return grounded(p, 23, 6)


def digger() -> Pic:
    p = figure(72).form(box(-23, -13, 32, 11, 5), COAL)
    for x in range(-18, 6, 7):
        p.form(oval(x, -7.5, 2.6), STEEL)
    p.form(limb(2.5, 2, -22, 13, -42, 23, -22), YELLOW).line(STEEL.light, 7, -23, 16, -33)
    p.form(box(-24, -25, 30, 12, 2) | box(-15, -40, 18, 18, 2), YELLOW, 2, edge=True)
    p.fill(box(-12, -34, 12, 10), SLATE.dark).line(BLUE.light, -9, -27, -5, -32)
    p.fill(box(-22, -18, 26, 3) & columns(4, 2), COAL.base).stamp(".O. OOO", -8, -42)
    p.form(poly(20, -23, 27, -21, 27, -11, 21, -7, 13, -9, 21, -14), STEEL, edge=True)
    return grounded(p, 23, 6)


def boat() -> Pic:
    hull = oval(-3, -10, 19, 7) & box(-14, -20, 40, 20)
    p = figure().form(hull.moved(0, 2), RED).fill(hull, WHITE.base)
    p.fill(oval(-3, -10, 16, 5) & box(-12, -20, 40, 20), WOOD.dark)
    p.form(box(-7, -15, 4, 10) | box(3, -14, 3, 8), PALE_WOOD).line(WOOD.shine, -10, -8, 9, -17)
    return p.outlined()


def banner() -> Pic:
    p = figure().form(box(-1, -44, 2, 41) | box(-3, -5, 6, 3), STEEL)
    p.form(poly(-6, -41, 6, -41, 6, -18, 0, -22, -6, -18), WINE).form(box(-7, -42, 14, 2), YELLOW)
    p.stamp("....YY. ....YYO Y..YY.. YYYYYY. .yyyy..", -4, -35).form(oval(0, -45, 2), YELLOW)
    return grounded(p, 4, 2)


def pillar() -> Pic:
    p = figure().form(box(-6, -7, 12, 5), STONE)
    column(p, 0, -32, -6)
    return grounded(p.form(box(-6, -37, 12, 6), PALE_STONE), 7)


def blanket() -> Pic:
    cloth = poly(-13, -27, 15, -25, 13, -3, -15, -5)
    p = figure().fill(cloth, WHITE.base).fill(cloth & (rows(6, 3) | columns(6, 3)), RED.shine)
    p.fill(cloth & rows(6, 3) & columns(6, 3), RED.base).fill(cloth.moved(0, 1) - cloth, BRICK.dark)
    p.form(ring(5, -21, 4, 5), WOOD).form(box(0, -21, 11, 7, 2), PALE_WOOD, edge=True)
    p.shade(box(1, -19, 9, 4) & CHECKS).form(oval(-6, -11, 4, 2.5), SAND, edge=True)
    return p


def parking_bay() -> Pic:
    return figure().fill(box(-24, -32, 48, 32) - box(-23, -31, 48, 30), SPRAY)


def crest() -> Pic:
    """A mosaic for the middle of a court."""
    p = figure(72).fill(oval(0, -32, 31, 27), FLAGS.ink).fill(oval(0, -32, 30, 26), STONE.light)
    p.fill(ring(0, -32, 27, 23, 4), BRICK.light).fill(
        ring(0, -32, 27, 23, 4) & specks(0.4, 1, 3, 3), BRICK.shine
    )
    for turn, reach, color in [(45, 17, FLAGS.dark), (0, 23, SLATE.shine)]:
        p.fill(star(0, 0, reach, 6, 4, turn).scaled(1, 0.85).moved(0, -32), color)
    return p.fill(oval(0, -32, 4, 3.4), SAND.dark)


def pitch_circle() -> Pic:
    return figure(72).fill(ring(0, -32, 31, 27, 2) | oval(0, -32, 2), SPRAY)


POST = (6, 6)
PROPS = {
    "fountain": low(fountain, 3, 3, (42, 34)),
    "statue": solid(statue, 2, 2, (28, 22)),
    "bench": low(bench, 2),
    "picnic-table": low(picnic_table, 2, 2),
    "parasol": low(parasol, 2),
    "bicycle": low(bicycle, 2, foot=(26, 6)),
    "lamp": solid(lamp, foot=POST),
    "bin": low(litter_bin, foot=(10, 8)),
    "sign": low(sign, foot=POST),
    "noticeboard": solid(noticeboard, 2, foot=(28, 6)),
    "planter": low(planter),
    "crate": solid(crate),
    "barrel": solid(barrel),
    "cone": low(cone, foot=(8, 6)),
    "goal": solid(goal, 3, foot=(46, 8)),
    "car": solid(partial(car, RED), 3, 2, (46, 22)),
    "blue-car": solid(partial(car, BLUE), 3, 2, (46, 22)),
    "teal-car": solid(partial(car, TEAL), 3, 2, (46, 22)),
    "van": solid(van, 3, 2, (46, 22)),
    "digger": solid(digger, 3, 2, (46, 22)),
    "boat": low(boat, 2),
    "banner": solid(banner, foot=POST),
    "pillar": solid(pillar, foot=(12, 10)),
    "blanket": flat(blanket, 2, 2),
    "parking-bay": flat(parking_bay, 3, 2),
    "crest": flat(crest, 4, 4),
    "pitch-circle": flat(pitch_circle, 4, 4),
}
