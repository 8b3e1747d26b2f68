"""Things that stand indoors, or hang on a wall."""

from functools import partial
from random import Random

import masonry
from catalog import flat, loose, low, solid
from palette import (
    BLUE,
    BRICK,
    COAL,
    EARTH,
    GLOW,
    LEAF,
    LIME,
    ORANGE,
    PINE,
    PINK,
    RED,
    SAND,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    Ramp,
)
from pixels import Pic, figure, grid
from shapes import CHECKS, arch, box, columns, limb, oval, poly, ring, rows, specks, star
from street import PALE_WOOD, grounded

BINDINGS = [RED, BLUE, TEAL, YELLOW, WINE, VIOLET, ORANGE, SAND]
FLASKS = [".WW. .Ww. .LL. +LLL LLLl", ".W. .W. +LL LLL .l.", "WW Ww +L LL Ll"]
OPEN_BOOK = ".WWW.WWW. WwwWwWwwW WWWWwWWWW WwwWwWwWW rrrrrrrrr"


def shelves(ramp: Ramp) -> Pic:
    p = figure().form(box(-15, -33, 30, 31), ramp, 1).fill(box(-15, -36, 30, 4), ramp.light)
    for y in (-30, -21, -12):
        p.fill(box(-13, y, 26, 7), ramp.ink).fill(box(-13, y + 7, 26, 1), ramp.light)
    return p


def bookshelf(seed: int = 1) -> Pic:
    p, random = shelves(WOOD), Random(seed)
    for y in (-23, -14, -5):
        for x in range(-13, 12, 2):
            ramp, height = random.choice(BINDINGS), random.choice([0, 5, 5, 6, 6, 6, 4])
            p.fill(box(x, y - height, 2, height), ramp.dark)
            p.fill(box(x, y - height, 1, height), ramp.base)
            if height == 6:
                p.dots(SAND.base, x, y - 5)
    return grounded(p, 15)


def flask_shelf() -> Pic:
    p, random = shelves(STEEL), Random(3)
    for y in (-28, -19, -10):
        for x in range(-12, 12, 5):
            p.stamp(random.choice(FLASKS), x, y, L=random.choice([LIME, VIOLET, PINK, BLUE]))
    return grounded(p, 15)


def worktop(half: int, top: Ramp, front: Ramp, cupboards: bool) -> Pic:
    p = figure().fill(box(-half + 1, -10, 2, 8).paired(), front.dark)
    if cupboards:
        p.form(box(-half + 1, -10, half * 2 - 2, 8), front, 1)
        p.shade(columns(11)).fill(box(-half, -6, half * 2, 1) & columns(11, 3, 4), front.shine)
    return p.slab(box(-half, -19, half * 2, 10), top)


def desk() -> Pic:
    p = (
        worktop(15, WOOD, WOOD, True)
        .fill(box(-13, -18, 26, 7), PINE.base)
        .stamp(OPEN_BOOK, -10, -17)
    )
    return grounded(p.stamp(".+TTT. TTTTtt ..Y... ..Y... .yyy..", 5, -21), 15)


def computer_desk() -> Pic:
    p = worktop(15, SAND, STEEL, False).slab(box(-7, -27, 14, 12, 1.5), STONE, edge=True)
    p.fill(box(-5, -25, 10, 7), BLUE.dark).line(BLUE.shine, -4, -23, 1, -23)
    p.line(BLUE.light, -4, -21, -1, -21).stamp("WWWWWWWWWW WwWwWwWwWw", -5, -13)
    return grounded(p.stamp("nn. RRR Rr.", 9, -16), 15)


def table() -> Pic:
    p = worktop(15, SAND, WOOD, False).tint(box(-15, -16, 30, 4), RED)
    return grounded(p.form(oval(-6, -15, 4, 2.5), WHITE).stamp("nn. WWW Ww.", 5, -17), 15)


def counter() -> Pic:
    p = worktop(23, WHITE, WOOD, True).slab(box(10, -25, 10, 10, 1), STEEL, edge=True)
    p.fill(box(12, -23, 6, 2), LIME.base).stamp(
        "...R.... .+PPPPP. PPPPPPPp EEEEEEEe WWWWWWWW", -18, -19
    )
    return grounded(p.stamp(".+EEE. EENENe .eeee.", -4, -17), 23)


def lab_bench() -> Pic:
    p = worktop(23, SLATE, WHITE, True)
    for x, flask, ramp in [(-19, 0, LIME), (-12, 2, PINK), (-8, 2, BLUE), (15, 1, VIOLET)]:
        p.paste(grid(FLASKS[flask], L=ramp), x, -19, edge=True)
    p.paste(grid("..SS. .SW.. .W... .W.SS .WW.. SSSSS"), 2, -21, edge=True)
    return grounded(p, 23)


def chair() -> Pic:
    p = figure().fill(box(-5, -16, 2, 14).paired(), WOOD.dark).form(box(-5, -19, 10, 6, 1.5), WOOD)
    return grounded(p.form(box(-5, -10, 10, 5), WINE), 5, 2)


def sofa() -> Pic:
    p = figure().form(box(-14, -21, 28, 12, 3), TEAL, 3).form(box(-12, -11, 24, 8), TEAL, 3, True)
    p.line(TEAL.dark, 0, -19, 0, -5).form(box(-16, -15, 5, 13, 2).paired(), TEAL, edge=True)
    return grounded(p.form(box(-9, -16, 6, 6, 1.5), YELLOW), 16)


def tank() -> list[Pic]:
    frames = []
    for frame in range(4):
        p = figure().form(box(-6, -27, 12, 21), LIME, 3).fill(box(-6, -27, 12, 3), TEAL.shine)
        p.stamp("...YY. Y..YkO YYYYY. .yyy..", -3, -18 + frame // 2).line(
            WHITE.shine, -5, -23, -5, -13
        )
        p.dots(LIME.shine, 2, -10 - frame * 4, -2, -9 - (frame + 2) % 4 * 4)
        p.form(box(-7, -32, 14, 6, 2) | box(-7, -8, 14, 6, 1), STEEL).dots(RED.base, -4, -5)
        frames.append(grounded(p, 7))
    return frames


def server() -> list[Pic]:
    frames = []
    for frame in range(3):
        p = figure().form(box(-7, -29, 14, 27), COAL, 1).fill(box(-7, -33, 14, 4), COAL.shine)
        p.fill(box(-5, -27, 10, 23) & rows(4, 3, 1), SLATE.dark)
        lights = box(-4, -27, 8, 23) & rows(4, 1, 2) & columns(2)
        p.fill(lights & specks(0.5, frame), LIME.light).fill(
            lights & specks(0.12, frame), RED.light
        )
        frames.append(grounded(p, 7))
    return frames


def vending_machine() -> Pic:
    p = figure().form(box(-8, -29, 16, 27), RED, 1).fill(box(-8, -33, 16, 4), RED.light)
    p.fill(box(-6, -27, 9, 16), SLATE.dark).fill(box(-6, -8, 9, 3), RED.ink)
    for index in range(9):
        p.stamp("+L Ll Ll", -6 + index % 3 * 3, -26 + index // 3 * 5, L=BINDINGS[index % 8])
    return grounded(p.stamp("YY .. WW .. WW .. kk", 4, -25), 8)


def locker() -> Pic:
    p = figure().form(box(-7, -29, 7, 27), BLUE, 1).form(box(0, -29, 7, 27), BLUE, 1)
    p.fill(box(-7, -33, 14, 4), BLUE.light).fill(box(2, -26, 3, 5).paired() & rows(2), BLUE.dark)
    return grounded(p.dots(WHITE.light, -3, -15, -3, -14, 4, -15, 4, -14), 7)


def plant() -> Pic:
    p = (
        figure()
        .form(poly(-5, -10, 5, -10, 4, -2, -4, -2), BRICK, 2)
        .slab(box(-6, -11, 12, 3), BRICK)
    )
    for angle in (-40, 40, -20, 20, 0):
        p.form(
            oval(0, -8, 2.4, 7).turned(angle).moved(0, -11),
            LEAF._replace(light=LIME.base),
            1,
            True,
        )
    return grounded(p, 5, 2)


def globe() -> Pic:
    p = figure().form(box(-1, -8, 2, 5) | box(-4, -4, 8, 2), WOOD).form(oval(0, -14, 6), BLUE)
    p.tint(oval(-2, -16, 3, 2) | oval(2, -12, 2, 3), LIME)
    return grounded(p.fill(ring(0, -14, 7.5) & box(0, -30, 9, 30), YELLOW.dark), 5, 2)


def book_pile() -> Pic:
    p = figure()
    for index, x in enumerate((-6, -5, -7, -4)):
        y = -5 - index * 3
        p.form(box(x, y - 2, 11, 5), BINDINGS[index]).fill(box(x + 2, y + 1, 9, 1), SAND.light)
    return grounded(p, 7, 2)


def lectern() -> Pic:
    p = figure().form(box(-2, -12, 4, 9) | box(-5, -4, 10, 2), WOOD).slab(box(-7, -20, 14, 9), WOOD)
    return grounded(p.stamp(OPEN_BOOK, -5, -19), 5, 2)


def bed() -> Pic:
    p = figure().form(box(-8, -33, 16, 31, 2), WOOD).form(box(-7, -28, 14, 21), WHITE, 1)
    p.form(box(-5, -27, 10, 5, 2), WHITE, edge=True).form(box(-7, -19, 14, 13), BLUE, 2)
    return grounded(p.fill(box(-7, -19, 14, 2), BLUE.shine), 8, 6)


def gear() -> list[Pic]:
    frames = []
    for frame in range(3):
        p = figure()
        p.form(
            star(0, -18, 19, 9, 9, frame * 40 / 3) & oval(0, -18, 14) | oval(0, -18, 11), YELLOW, 1
        )
        p.fill(ring(0, -18, 8, thick=3), YELLOW.dark)
        p.form(poly(-2, -20, 2, -20, 9, -2, -9, -2), STEEL, edge=True).form(oval(0, -18, 3), STEEL)
        frames.append(grounded(p, 12))
    return frames


def bell() -> Pic:
    p = figure().form(box(-15, -40, 3, 38).paired(), WOOD).slab(box(-16, -42, 32, 5), WOOD)
    p.form(oval(0, -13, 2.5), STEEL).form(
        arch(-7, -36, 14, 20) | poly(-7, -24, 7, -24, 11, -14, -11, -14), YELLOW, 3
    )
    return grounded(p.line(YELLOW.dark, -8, -19, 8, -19).line(YELLOW.shine, -4, -31, -4, -23), 15)


def throne() -> Pic:
    p = figure().form(arch(-11, -44, 22, 38) | star(0, -44, 6, 3, 5), YELLOW, 2)
    p.form(arch(-8, -40, 16, 27), WINE, 2, edge=True)
    p.fill(box(-6, -35, 12, 18) & rows(5) & columns(4, 1, 1), WINE.ink)
    p.form(box(-10, -14, 20, 9, 2), RED, 3, edge=True)
    return grounded(p.form(box(-14, -19, 4, 17, 2).paired(), YELLOW, edge=True), 14)


def stairs(rising: bool) -> Pic:
    p = figure().form(box(-16, -32, 32, 32), WOOD, 1)
    for step in range(6):
        tone = 4 - step // 2 if rising else min(step * 2 // 3, 3)
        tread = box(-13, -30 + step * 5, 26, 5)
        p.fill(tread, STONE[tone]).shade(tread & rows(5, 2, 3))
    return p if rising else p.fill(box(-13, -30, 26, 5), COAL.ink)


def mat() -> Pic:
    p = figure().fill(box(-8, -13, 16, 11), WOOD.dark).fill(box(-7, -12, 14, 9), EARTH.dark)
    return p.fill(box(-5, -10, 10, 5) & CHECKS, EARTH.light)


def papers() -> Pic:
    p = figure()
    for x, y, angle in [(-4, -10, -20), (4, -6, 25)]:
        page = box(-3, -4, 6, 8).turned(angle).moved(x, y)
        p.shadow(page.moved(1, 1)).fill(page, WHITE.light)
        p.fill(box(x - 2, y - 2, 3, 5) & rows(2), WHITE.dark)
    return p


def goo() -> Pic:
    p = figure().form(oval(-3, -8, 10, 5) | oval(6, -6, 7, 3.5) | oval(12, -13, 2, 1.5), LIME, 1)
    return p.stamp(".** *..", -8, -11).fill(ring(3, -8, 2), LIME.shine)


def window() -> Pic:
    p = figure().form(arch(-7, -28, 14, 20), WOOD, 1).fill(arch(-5, -26, 10, 16), BLUE.light)
    p.fill(oval(-2, -19, 3, 1.5), WHITE.shine).fill(box(-5, -13, 10, 3), LIME.base)
    p.fill(box(0, -26, 1, 16) | box(-5, -18, 10, 1), WOOD.dark)
    return p.form(box(-8, -10, 16, 2), PALE_WOOD).outlined()


def sunbeam() -> Pic:
    panes = box(-6, 0, 12, 22) - box(-1, 0, 2, 22) - box(-6, 9, 12, 2)
    return figure().fill(panes.slanted(-0.5).moved(-4, -28), GLOW)


def rug() -> Pic:
    p = figure().fill(oval(0, -16, 23, 14), TEAL.dark).fill(ring(0, -16, 21, 12, 2), SAND.dark)
    return p.fill(ring(0, -16, 15, 8, 2), TEAL.base).fill(
        star(0, 0, 9, 4, 4).scaled(1, 0.6).moved(0, -16), SAND.dark
    )


def portrait() -> Pic:
    p = figure().form(box(-7, -28, 14, 17), YELLOW, 1).fill(box(-5, -26, 10, 13), PINE.dark)
    goose = (
        ".CCCCC.. ..CCC... ..WWW... ..WkWOO. ..WWWo.. ..Ww.... ..Ww.... .RWWR... RRRYRr.. RRRRrr.."
    )
    return p.stamp(goose, -3, -23).outlined()


def poster() -> Pic:
    p = figure().form(box(-5, -27, 11, 14), BLUE, 1).fill(star(0.5, -22, 4.5, 2, 5), YELLOW.base)
    return p.line(WHITE.light, -3, -16, 3, -16).outlined()


def wall_clock() -> Pic:
    p = figure()
    masonry.clock(p, 0, -21, 5)
    return p.outlined()


def blackboard() -> Pic:
    p = figure().form(box(-22, -28, 44, 20), PALE_WOOD, 1).fill(box(-20, -26, 40, 15), PINE.dark)
    p.fill(ring(-11, -17, 5, 3) | ring(-7, -22, 2.5) | limb(0.6, -4, -21.5, -2, -21.5), WHITE.base)
    p.stamp("WWW ... WWW", 0, -20).stamp(".WW. W..W ..W. .W.. .... .W..", 6, -22)
    return (
        p.fill(box(12, -23, 6, 9) & rows(3), PINE.shine)
        .dots(WHITE.shine, 10, -10, 11, -10)
        .outlined()
    )


def door() -> Pic:
    p = figure().form(box(-8, -27, 16, 27), WOOD, 1).fill(box(-6, -25, 12, 25), WOOD.ink)
    p.form(box(-5, -24, 11, 24), PALE_WOOD, 1).fill(box(-3, -21, 7, 7), BLUE.light)
    return p.fill(box(-3, -9, 7, 6), WOOD.base).dots(YELLOW.base, 3, -12, 4, -12)


PROPS = {
    "bookshelf": solid(bookshelf, 2),
    "bookshelf-2": solid(partial(bookshelf, 2), 2),
    "flask-shelf": solid(flask_shelf, 2),
    "desk": low(desk, 2),
    "computer-desk": low(computer_desk, 2),
    "table": low(table, 2),
    "chair": low(chair, foot=(10, 8)),
    "sofa": low(sofa, 2),
    "counter": low(counter, 3),
    "lab-bench": low(lab_bench, 3),
    "tank": solid(tank),
    "server": solid(server),
    "vending-machine": solid(vending_machine),
    "locker": solid(locker),
    "plant": solid(plant, foot=(10, 8)),
    "globe": low(globe, foot=(10, 8)),
    "book-pile": low(book_pile),
    "lectern": low(lectern),
    "bed": low(bed, 1, 2),
    "gear": solid(gear, 2),
    "bell": solid(bell, 2),
    "throne": solid(throne, 2),
    "stairs-up": flat(partial(stairs, True), 2, 2),
    "stairs-down": flat(partial(stairs, False), 2, 2),
    "mat": flat(mat),
    "sunbeam": flat(sunbeam, 2, 2),
    "rug": flat(rug, 3, 2),
    "papers": flat(papers),
    "goo": flat(goo, 2),
    "window": loose(window),
    "portrait": loose(portrait),
    "poster": loose(poster),
    "wall-clock": loose(wall_clock),
    "blackboard": loose(blackboard, 3),
    "door": loose(door),
}
