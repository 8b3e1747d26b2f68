"""duck-quest's bosses. Each takes a frame from 0 to 3."""

from beasts import FUR, wheel
from birds import PLUMAGE, goose_head, legs
from faces import glare, mortarboard, teeth, wing
from icons import QUEST, icon
from oddities import BOB
from palette import (
    BLUE,
    COAL,
    EARTH,
    INK,
    LIME,
    PINK,
    RED,
    SAND,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    YELLOW,
    Ramp,
)
from pixels import Pic, figure
from shapes import box, columns, limb, oval, poly, ring, rows, specks

ROBE = Ramp(BLUE.ink, SLATE.dark, BLUE.dark, BLUE.base, BLUE.light)


def page(p: Pic, x: float, y: float, degrees: float) -> None:
    p.form(box(-4, -5, 8, 10).turned(degrees).moved(x, y), PLUMAGE, 1, edge=True)
    p.fill((box(-2.5, -3, 5, 6) & rows(2)).turned(degrees).moved(x, y), STEEL.base)


def printer(frame: int) -> Pic:
    p, shake = figure(88), frame % 2
    plastic = STONE._replace(dark=STONE.base, base=STONE.light, light=STONE.shine)
    p.line(COAL.light, -22, -9, -29, -5, -33, -10, -32, -20 - shake).stamp(
        "S.S S.S CCC CCC", -33, -24 - shake
    )
    p.form(oval(15, -2, 3).paired(), COAL).form(box(-22, -18, 44, 15, 1), STONE, 2)
    p.line(STONE.ink, -21, -10, 20, -10).fill(box(-12, -8, 10, 2) | box(-12, -15, 10, 2), COAL.base)
    page(p, -12, -52 - shake, -15)
    page(p, -3, -53 + shake, 12)
    p.form(box(-24, -44, 48, 27, 3), plastic, 3, edge=True)
    p.form(box(-1, -4, 50, 5, 2).turned(-3 - BOB[frame] * 2).moved(-24, -44), SLATE, edge=True)
    p.fill(box(-21, -39, 9, 6, 1), INK).stamp(
        "R.R.R R.R.R ..... R.R.R", -19, -38, R=RED if shake else YELLOW
    )
    p.fill(box(-21, -31, 8, 8) & rows(3, 2) & columns(3, 2), SLATE.light)
    glare(p, 7, -35, 8, 4.4)
    p.fill(box(-9, -28, 31, 10, 2), INK).fill(teeth(-8, -28, 6, 5, 5), WHITE.shine)
    curl = BOB[frame]
    tongue = poly(0, -22, 17, -22, 25, -13, 27, -7, 34, -4 - curl, 20, -1, 12, -6, 8, -15)
    p.form(tongue, PLUMAGE, 1, edge=True)
    p.fill(
        tongue & tongue.moved(3, 1) & tongue.moved(-3, -1) & rows(3) & specks(0.8, 1, 3), STEEL.dark
    )
    return p.form(limb(1.2, -6, -19, -6, -14 + curl), BLUE).outlined()


def big_mower(frame: int) -> Pic:
    p, body = figure(88), figure(88)
    body.form(box(-27, -48, 7, 20, 3) | box(-27, -34, 19, 6, 2), YELLOW, 2)
    body.line(STEEL.light, -2, -33, -7, -44).form(
        oval(0, 0, 6, 1.8).turned(-25).moved(-7, -45), COAL
    )
    body.form(box(6, -50, 4, 16) | box(5, -52, 6, 3), STEEL)
    body.form(oval(6 - frame * 2, -56 - frame, 2 + frame), WHITE._replace(base=WHITE.dark))
    body.form(box(-30, -29, 34, 18, 4) | box(-3, -39, 33, 28, 7), RED, 4, edge=True)
    body.line(RED.shine, 2, -37, 12, -37).fill(box(-26, -26, 26, 2), WHITE.light)
    glare(body, 17, -30, 6.5, 4)
    body.fill(box(4, -22, 28, 12, 3), INK).fill(teeth(5, -22, 5, 5.4, 7), WHITE.shine)
    body.fill(teeth(7, -9, 5, 5, -6 + frame % 2 * 2), STEEL.light)
    body.form(box(-6, -10, 40, 5, 2), STEEL, edge=True)
    p.paste(body, 0, frame % 2)
    wheel(p, -19, 12, frame)
    wheel(p, 8, 5.5, frame)
    return p.outlined().fill(oval(27, -3, 12, 4) & specks(0.2, frame, 1, 2), LIME.light)


def thesis(frame: int) -> Pic:
    p, squash = figure(88), BOB[frame]
    top = -50 + squash
    blob = (oval(0, -12, 26 + squash / 2, -top - 12) & box(-40, -70, 80, 68)) | box(
        -33, -8, 66, 8, 4
    )
    arms = limb(4, 20, -20, 30, -25, 32, -33 + squash) | limb(
        4, -20, -18, -30, -22, -32, -29 - squash
    )
    p.form(blob | arms, VIOLET, 5).fill(oval(-12, top + 11, 3.5, 2.4), VIOLET.shine)
    for x, y, angle in [(-15, -13, -25), (-16, -28, 15), (20, -8, 30)]:
        page(p, x, y + squash / 2, angle)
        p.tint(oval(x, y + 4, 7, 6), VIOLET)
    page(p, 33, -41 + squash, 20)
    page(p, -33, -38 - squash, -20)
    glare(p, 7, top + 18, 8, 4.6)
    mouth = oval(6, -17 + squash / 2, 11, 6)
    p.fill(mouth, VIOLET.ink).fill(mouth & oval(7, -11, 6, 4), RED.base)
    p.fill(mouth & teeth(-4, -23 + squash / 2, 4, 5, 7), SAND.light)
    p.fill(ring(-4, -5 - frame, 2), VIOLET.light)
    mortarboard(p, -2, top - 1, 15)
    return p.outlined()


def chancellor(frame: int) -> Pic:
    p, sway = figure(88, 1.3), (BOB[frame] - 1) / 1.3
    legs(p, 0, 6, 3.5)
    p.form(poly(-20, -15, -10, -12, -12, -6), PLUMAGE)
    gown = poly(
        -7 + sway, -40, 8 + sway, -40, 12, -25, 11, -18, 15, -4, -15, -4, -11, -19, -12, -28
    )
    p.form(gown, ROBE, 4)
    p.line(ROBE.ink, -6, -24, -9, -6).fill(gown - gown.moved(0, -1.6), YELLOW.base)
    p.fill(gown & box(0, -40, 7, 36), YELLOW.dark).fill(gown & box(1.5, -40, 4, 36), INK)
    # The two below look out between the buttons.
    for y, peek in [(-26, frame in (1, 2)), (-12, frame in (3, 0))]:
        p.form(oval(4 + peek * 1.5, y, 3.8, 3.4), PLUMAGE, edge=True)
        goose_head(p, 4 + peek * 1.5, y, False, "kind")
    p.form(limb(2.8, -7, -35, -12, -27, -11, -22), ROBE, edge=True).form(
        oval(-11, -18.5, 2, 3), PLUMAGE
    )
    x = 2 + sway
    p.form(limb(2.4, sway, -39, x - 0.5, -47) | oval(x, -48, 4.4, 3.8), PLUMAGE, 2)
    p.form(oval(sway, -38.5, 9.5, 2.8), PLUMAGE, edge=True)
    p.fill(oval(sway, -38.5, 8, 1) & columns(4), INK)
    goose_head(p, x + 0.5, -48, False)
    p.stamp(
        "N....+NN.+NN....N NN..+NNNnNNNNn.Nn .NNNNNNn.nNNNNNn. ..nnnn.....nnnn..",
        x - 0.5,
        -46.5,
        N=COAL,
    )
    mortarboard(p, x - 0.5, -53.5, 8)
    return p.outlined()


def goose_tower(frame: int) -> Pic:
    p = figure(96, 1.3)
    legs(p, 0, 6, 3)
    for level in range(3):
        beat = BOB[(frame + level) % 4]
        x, y = (beat - 1) * level * 0.6 - level, -10 - level * 13
        head = (x + 17 - level * 4, y - 5 - level * 3.5)
        if level:
            p.stamp(".O...O.. OOO.OOO.", x - 3, y + 5.5)
        p.form(wing(x + 2, y - 3, 14, 50 + beat * 14), WHITE._replace(base=WHITE.dark), 1)
        body = oval(x, y, 9.5, 6) | poly(x - 14, y - 6, x - 5, y - 3, x - 7, y + 3)
        neck = limb(2.2, x + 6, y, head[0] - 3, head[1] + 3, *head) | oval(*head, 3.8, 3.4)
        p.form(body | neck, PLUMAGE, 3, edge=True)
        p.form(wing(x - 1, y - 1, 18, 2 + beat * 14), PLUMAGE, 1, edge=True)
        goose_head(p, *head, honk=beat > 0)
    mortarboard(p, head[0] - 1, head[1] - 5, 6.5)
    return p.outlined()


def bursar(frame: int) -> Pic:
    p, breath = figure(96), BOB[frame]
    tail = limb(7, -14, -9, -24, -20) | oval(-25, -36, 10, 17) | oval(-29 + breath, -51, 11, 9)
    p.form(tail, FUR._replace(dark=FUR.base, base=FUR.light, light=FUR.shine), 4)
    p.shade(tail & specks(0.12, 3, 1, 3)).tint(tail & oval(-38 + breath, -53, 10, 11), SAND)
    belly = oval(2, -20, 21 + breath / 2, 19)
    p.form(belly, FUR, 4, edge=True)
    waistcoat = belly & box(-30, -40, 60, 31) - poly(-1, -40, 19, -40, 10, -22)
    p.fill(belly & oval(9, -20, 13, 19), SAND.light).form(waistcoat, TEAL, 3)
    p.shade(waistcoat & columns(4)).line(TEAL.ink, 10, -22, 10, -10)
    p.stamp("YY .. .. YY .. .. YY", 11, -20).line(YELLOW.base, -6, -16, -1, -12, 5, -13, 9, -17)
    p.form(box(-11, -4, 13, 4, 2) | box(7, -4, 14, 4, 2), FUR._replace(base=FUR.light), edge=True)

    head = figure(96)
    ears = poly(-5, -50, -6, -65, 3, -54) | poly(9, -54, 15, -65, 17, -50)
    head.form(ears | oval(6, -46, 12, 10) | oval(7, -40, 16, 7), FUR, 3)
    head.fill(poly(-3, -53, -4, -60, 0, -54), PINK.base).form(oval(11, -39, 10, 4.5), SAND)
    head.stamp("kkkk .kk.", 10, -43).line(FUR.ink, 6, -39, 9, -38, 15, -38, 18, -40)
    head.stamp("**w** **w** **w**", 10, -37)
    glare(head, 10, -47, 5.5, 3)
    head.fill(ring(5.5, 0, 4.8).paired().moved(10, -46.5), YELLOW.base)
    p.paste(head, 0, breath // 2, edge=True).stamp("RR...RR RRRrRRR RR...RR", 6, -32)

    p.form(oval(27, -14, 8, 9) | poly(22, -28, 32, -28, 27, -19), EARTH, 3, edge=True)
    p.form(limb(2.6, 19, -27, 25, -23), FUR, edge=True).paste(icon(QUEST["coin"]), 27, -13)
    p.form(limb(3, -10, -29, -14, -21, -7, -19), FUR, edge=True)
    return p.outlined().paste(icon(QUEST["coin"]), 30, -35 - breath * 4)
