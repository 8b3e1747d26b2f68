"""What the games draw as sprites, because it opens, breaks or goes away."""

import math

import nature
from palette import COAL, LIME, ORANGE, RED, SLATE, STEEL, STONE, VIOLET, WHITE, WOOD, YELLOW
from pixels import Pic, burst, figure
from shapes import box, columns, limb, oval, poly, ring, rows, specks
from street import grounded

HAZARD = columns(8, 4).slanted(1)


def lunchbox(opened: bool) -> Pic:
    p = figure().form(box(-7, -9, 14, 9, 1), RED, 1)
    if opened:
        p.form(box(-7, -18, 14, 8, 1), RED, 1).fill(box(-5, -16, 10, 5), STEEL.light)
        p.fill(box(-6, -10, 12, 4), RED.ink)
    else:
        p.fill(box(-3, -15, 6, 3) - box(-2, -14, 4, 3), STEEL.light)
        p.form(box(-7, -12, 14, 6, 1), RED._replace(base=RED.light, light=RED.shine), 1)
    return p.stamp("+Y Yy", -1, -6).stamp("W W", -5, -4).stamp("W W", 4, -4).outlined()


def barrier() -> Pic:
    p = figure().form(box(-13, -16, 2, 15).paired() | box(-15, -2, 6, 2).paired(), STEEL)
    for y in (-16, -9):
        plank = box(-16, y, 32, 5)
        p.form(plank, WHITE, 1).tint(plank & HAZARD, RED)
    return p.form(oval(12, -18, 2.4).paired(), YELLOW).outlined()


def mound() -> Pic:
    heap = oval(0, -2, 8, 7) & box(-9, -12, 18, 12)
    p = figure().form(heap | oval(7, -1.5, 3, 1.5), WOOD, 2).shade(specks(0.2, 2, 2, 1), 1)
    return p.dots(WOOD.base, -11, -1, 10, -5).outlined()


def lever(on: bool) -> Pic:
    x = 5 if on else -5
    p = (
        figure()
        .fill(limb(1, 0, -4, x, -12), STEEL.light)
        .form(oval(x, -13, 2.6), LIME if on else RED)
    )
    return p.form(box(-6, -4, 12, 4, 1) | oval(0, -4, 3.4), SLATE).outlined()


def flag(age: float | None) -> Pic:
    p = figure().form(box(-1, -32, 2, 30), STEEL).form(box(-4, -3, 8, 3), STONE)
    if age is None:
        p.form(poly(1, -20, 4, -18, 5, -6, 1, -8), RED).fill(box(0, -13, 5, 1), YELLOW.base)
    else:
        cloth = figure().form(box(1, -30, 17, 11), RED, 1)
        cloth.stamp("....YY. ....YYO Y..YY.. YYYYYY. .yyyy..", 6, -27)
        for x in range(1, 18):
            wave = math.sin(x / 2.6 - age * math.tau) * min(x / 5, 1.4)
            p.paste(cloth.window(x, -32, x + 1, 0), 0, round(wave))
    return p.form(oval(0, -33, 2), YELLOW).outlined()


def checkpoint(lit: bool) -> Pic:
    p = figure().form(box(-1, -15, 2, 14) | box(-4, -3, 8, 3), SLATE)
    p.form(oval(0, -18, 4.4), YELLOW if lit else STEEL).form(box(-3, -14, 6, 2), SLATE)
    if lit:
        p.form(poly(1, -12, 10, -9, 1, -5), LIME).fill(oval(-1, -19, 2), WHITE.shine)
        p.dots(YELLOW.light, -8, -19, 7, -19, 0, -26, -6, -24, 5, -24)
    return p.outlined()


def gate(shut: bool) -> Pic:
    p = figure()
    if shut:
        for x in range(-7, 8, 4):
            p.form(box(x, -24, 2, 23) | poly(x - 1, -23, x + 1, -28, x + 3, -23), STEEL, 1)
        p.form(box(-8, -21, 16, 2), STEEL).form(box(-8, -14, 16, 6), YELLOW, 1)
        p.tint(box(-8, -14, 16, 6) & HAZARD, COAL)
    p.form(box(-8, -4, 16, 4), STEEL, 1).fill(box(-8, -3, 16, 2) & columns(4, 2, 1), COAL.dark)
    return p.outlined().window(-8, -30, 8, 1)


def upright_gate(shut: bool) -> Pic:
    """For a wall that runs north and south. One stands every 16 pixels."""
    p = figure().form(box(-4, -16, 8, 16), STEEL, 1)
    p.fill(box(-1, -16, 2, 16) & rows(4, 2, 1), COAL.dark)
    if shut:
        p.form(box(-4, -18, 8, 17), STEEL, 2).fill(box(-1, -18, 2, 16), STEEL.ink)
        beam = box(-5, -34, 10, 18)
        p.form(beam, YELLOW, 1).tint(beam & HAZARD, COAL)
        for y in (-32, -24):
            p.form(poly(-2, y + 2, 0, y - 5, 2, y + 2), STEEL, 1, edge=True)
    return p.outlined()


def nest(broken: bool, wobble: int = 0) -> Pic:
    p = nature.nest().moved(0, 3)
    for x, y in [] if broken else [(-4, -9), (4, -9), (wobble, -8)]:
        p.paste(
            burst().form(oval(0, 0, 3.2, 4.4), WHITE).dots(VIOLET.base, -1, -2, 1, 0, -2, 1),
            x,
            y,
            True,
        )
    if broken:
        p.stamp("W.W.W WWWWw .Www.", -6, -8).stamp("W..W WWww", 2, -7).stamp("Ww", 9, -2)
    return p


def vat(frame: int, broken: bool = False) -> Pic:
    p, copper = figure(), ORANGE._replace(base=WOOD.light, dark=WOOD.base, light=WOOD.shine)
    if broken:
        p.form(oval(0, -2, 15, 4), VIOLET, 1)
        p.form(
            poly(-10, -2, -11, -17, -6, -11, -2, -14, 2, -7, 7, -13, 11, -10, 10, -2),
            copper,
            3,
            True,
        )
        return p.outlined()
    p.form(box(-9, -4, 3, 4).paired(), STEEL).form(box(-11, -26, 22, 23, 4), copper, 4)
    p.tint(box(-11, -8, 22, 2), STEEL).form(oval(0, -25, 12, 4), STEEL).fill(
        oval(0, -25, 10, 2.6), VIOLET.base
    )
    p.form(oval(0, -14, 4.4), WHITE, 1, edge=True).line(RED.base, 0, -14, 1 + frame % 2, -17)
    p.form(limb(1.3, -7, -23, -7, -18 + frame), VIOLET)
    for x, age in [(-4, frame), (4, (frame + 2) % 4)]:
        p.form(oval(x, -26 - age * 2, 3 - age / 2), VIOLET._replace(base=VIOLET.light))
    return grounded(p, 11, 2)


def puddle(frame: int) -> Pic:
    p = burst().form(oval(-2, -1, 10, 5.5) | oval(4, 2, 8, 4.5), VIOLET, 1)
    p.fill(oval(-1, 0, 7, 3), VIOLET.dark).fill(ring(-4, -1, 1.3 + frame * 0.7), VIOLET.shine)
    return p.fill(ring(5, 2, 1.3 + (frame + 2) % 4 * 0.6), VIOLET.light).outlined()


def blaster() -> Pic:
    p = burst().stamp(
        "...LL....... ..L*LL....YY .TTTTTTYYYYy TTTTTTTYYYYy .NNtttt...YY .NN.........", -2, -4
    )
    return p.shade(box(-9, -2, 30, 1), 1).outlined()
