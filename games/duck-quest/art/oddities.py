"""The foes that only duck-quest has. Each takes a frame from 0 to 3."""

from birds import PLUMAGE
from faces import glare, teeth
from palette import (
    BLUE,
    COAL,
    EARTH,
    INK,
    LIME,
    ORANGE,
    PINK,
    RED,
    SAND,
    TEAL,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from pixels import Pic, figure
from shapes import box, limb, oval, poly, ring, rows, specks, union

BOB = [0, 1, 2, 1]


def wasp(frame: int) -> Pic:
    p = figure()
    for angle in (-35, -5) if frame % 2 else (-65, -35):
        blade = oval(0, -8, 3.6, 8).turned(angle).moved(-1, -22)
        p.form(blade, BLUE._replace(base=BLUE.shine, light=WHITE.shine, dark=BLUE.light), 1, True)
    belly = oval(0, 0, 6.5, 9).turned(35).moved(-7, -13)
    p.form(poly(-13, -8, -9, -6, -10, 0), WHITE).form(belly, YELLOW, 3)
    p.tint(belly & rows(6, 3).turned(35), COAL).form(
        oval(1, -19, 5), COAL._replace(base=COAL.light)
    )
    p.line(COAL.base, 1, -15, 3, -11, 1, -9).line(COAL.base, 4, -16, 7, -13, 6, -10)
    p.line(COAL.base, 7, -28, 7, -32, 10, -34).line(COAL.base, 11, -27, 13, -31, 16, -31)
    p.form(oval(9, -22, 7, 6.4), YELLOW, edge=True).line(YELLOW.ink, 9, -18, 12, -18)
    glare(p, 10, -22, 3.4, 2.4)
    return p.moved(0, BOB[frame] - 3).outlined()


def book(frame: int) -> Pic:
    p, gape = figure(), 12 + BOB[frame] * 8
    p.fill(poly(-12, -14, 10, -14 - gape * 0.4, 12, -9), WINE.ink)
    p.form(limb(1.6, -6, -13, 6, -12, 14, -13, 18, -8 + BOB[frame]), RED)
    for angle, side in [(12, 1), (-gape, -1)]:
        parts = [
            (teeth(9, 0, 4, 4.4, -5), PLUMAGE),
            (box(0, 0, 27, 4), SAND._replace(base=SAND.light)),
            (
                box(-1, 4, 30, 3 if side > 0 else 9, 1),
                BLUE._replace(base=BLUE.dark, light=BLUE.base),
            ),
        ]
        for shape, ramp in parts:
            p.form(shape.scaled(1, side).turned(angle).moved(-13, -14), ramp, 1)
    p.form(box(-18, -25, 6, 18, 3), BLUE._replace(base=BLUE.dark, light=BLUE.base), edge=True)
    p.fill(box(-18, -22, 6, 13) & rows(5), YELLOW.base)
    glare(p, 1, -25 - gape * 0.3, 4.4, 3)
    return p.moved(0, -3 - BOB[frame]).outlined()


def bookworm(frame: int) -> Pic:
    p, sway = figure(), BOB[frame] - 1
    p.form(box(-14, -8, 28, 8, 1), WINE).fill(box(-11, -4, 25, 3), SAND.light).fill(
        oval(-3, -7, 6, 1.6), WINE.ink
    )
    for x, y in [(-3, -10), (-6, -14), (-5 + sway / 2, -18), (-1 + sway, -21)]:
        p.form(oval(x, y, 5, 3.8), PINK._replace(ink=PINK.dark), edge=True)
    x = 4 + sway
    p.form(oval(x, -28, 8, 7), PINK, edge=True).stamp("RR..RR RRrrRR Rr..rR", x - 4, -21, R=TEAL)
    for right in (-2, 6):
        p.form(oval(x + right, -29, 3.4), PLUMAGE._replace(ink=INK), 1, edge=True)
        p.stamp("kk kk", x + right, -30)
    p.line(PINK.ink, x, -24, x + 4, -24).stamp("**", x + 2, -23)
    return (
        p.line(WOOD.base, x - 1, -35, x - 3, -38).line(WOOD.base, x + 1, -35, x + 2, -39).outlined()
    )


def slime(frame: int) -> Pic:
    p, squash = figure(), BOB[frame]
    top = -22 + squash
    blob = oval(0, -6, 13 + squash / 2, -top - 6) & box(-30, -40, 60, 38)
    p.form(blob | box(-16, -5, 32, 5, 2.5), LIME, 3).fill(oval(-6, top + 6, 2.4, 1.5), LIME.shine)
    p.fill(ring(-7, -7 - frame, 2) | oval(-3, -4, 1), LIME.light)
    flask = (poly(-6, 0, -2, -7, 2, -7, 6, 0) | box(-2, -11, 4, 5) | box(-3, -12, 6, 2)).turned(-18)
    p.form(flask.moved(-2, top + 3), BLUE._replace(base=BLUE.light, light=BLUE.shine), edge=True)
    glare(p, 4, top + 10, 4, 2.6)
    return p.fill(oval(4, -6, 4, 2.4), LIME.ink).stamp("*..*", 2, -8).outlined()


def sandwich(frame: int) -> Pic:
    p, gape = figure(), BOB[frame] * 1.5
    p.fill(box(-13, -16 - gape, 25, 10), WINE.ink).form(box(-16, -7, 32, 7, 2.5), EARTH, 2)
    p.form(union([oval(x, -8, 3.4, 2) for x in range(-14, 16, 5)]), LIME, edge=True)
    p.form(oval(10, -9, 7, 2.4) | oval(15, -6, 3, 4), PINK, edge=True)
    p.form(teeth(-12, -15 - gape, 5, 5.4, 6), YELLOW, 1)
    slice_ = box(-16, -27, 32, 13, 4) | oval(-7, -26, 9, 4) | oval(7, -26, 9, 4)
    p.form(slice_.moved(0, -gape), WOOD._replace(base=WOOD.light), 2, edge=True)
    p.fill((slice_ & slice_.moved(2, 1) & slice_.moved(-2, -3)).moved(0, -gape), SAND.light)
    mould = oval(-11, -25, 5, 4) | oval(-6, -18, 3, 2) | oval(14, -27, 3)
    p.tint(mould.moved(0, -gape) & specks(0.85), TEAL)
    p.line(WOOD.shine, -6, -29 - gape, -8, -36 - gape).form(oval(-8, -36 - gape, 2.6), LIME)
    glare(p, 4, -22 - gape, 4.4, 2.8)
    return p.outlined()


def cone(frame: int) -> Pic:
    p, feet = figure(), figure()
    for x in (-5, 4):
        feet.fill(box(x, -9, 2, 7), COAL.base).form(box(x - 1, -3, 7, 3, 1.4), RED)
    body = poly(-2, -38, 2, -38, 11, -10, -11, -10)
    p.form(box(-14, -11, 28, 4, 1), ORANGE).form(body, ORANGE, 3, edge=True)
    p.tint(body & (box(-20, -33, 40, 4) | box(-20, -16, 40, 4)), WHITE)
    glare(p, 1.5, -23, 3.6, 2.6)
    p.line(INK, -1, -17, 0, -18, 3, -18, 4, -17)
    p.line(COAL.base, 9, -18, 14, -20, 15, -25 + frame % 2).form(
        oval(15, -26 + frame % 2, 2.4), PLUMAGE
    )
    return feet.paste(p, 0, BOB[frame] - 1).outlined()
