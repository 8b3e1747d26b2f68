"""The parts that buildings are made of."""

from nature import foliage
from palette import BLUE, BRICK, LEAF, PINK, RED, SLATE, STONE, WHITE, WOOD, YELLOW, Ramp
from pixels import Pic
from shapes import Shape, arch, box, columns, joints, oval, poly, ring, rows, specks


def site() -> Pic:
    return Pic(208, 176, (104, 172))


def finished(p: Pic, half: int, depth: int) -> Pic:
    shadow = poly(-half, -4, -half + 3, 0, half + 7, 0, half + 7, -depth + 8, half, -depth)
    return p.outlined().shadow(shadow)


def bricks(p: Pic, shape: Shape, ramp: Ramp = BRICK) -> None:
    width, height = (6, 3) if ramp == BRICK else (12, 6)
    p.fill(shape, ramp.base).fill(shape & specks(0.22, 1, width, height), ramp.light)
    p.fill(shape & joints(width, height) & specks(0.62, 2, 3, 3), ramp.dark)


def wall(p: Pic, half: int, top: int, ramp: Ramp = BRICK) -> None:
    """With a plinth, and dressed stones at its corners."""
    bricks(p, box(-half, top, half * 2, -top - 3), ramp)
    for index, y in enumerate(range(top, -10, 5)):
        width = 4 + index % 2 * 3
        p.form(box(-half, y, width, 5).paired(), STONE, 1)
    p.form(box(-half - 1, -9, half * 2 + 2, 6), STONE, 2)
    p.shade(box(-half, -8, half * 2, 4) & columns(11))


def boards(p: Pic, shape: Shape, ramp: Ramp) -> None:
    p.fill(shape, ramp.base).fill(shape & specks(0.25, 3, 14, 4), ramp.light)
    p.fill(shape & rows(4), ramp.dark)


def roof(p: Pic, half: int, top: int, eaves: int, ramp: Ramp, hip: int = 12) -> None:
    shape = poly(0, top, half - hip, top, half, eaves, 0, eaves).paired()
    p.shade(box(-half, eaves, half * 2, 4)).fill(shape, ramp.base)
    p.fill(shape & specks(0.16, 5, 6, 4), ramp.light)
    p.fill(shape & box(-half, top, half * 2, 8) & specks(0.6, 6, 6, 4), ramp.light)
    p.shade(shape & (rows(4) | (joints(6, 4) & rows(4, 2, 2))))
    end = poly(half - hip, top, half, eaves, half - hip - 4, eaves)
    p.shade(end).shade(end.scaled(-1, 1), 1)
    p.form(box(-half + hip - 1, top - 1, (half - hip) * 2 + 2, 3), ramp._replace(base=ramp.shine))
    p.fill(box(-half, eaves - 1, half * 2, 1), ramp.light)
    p.fill(box(-half, eaves, half * 2, 1), ramp.ink)


def gable(p: Pic, half: int, eaves: int, rise: int, depth: int, ramp: Ramp) -> Shape:
    """A roof that points at the viewer. Gives the triangle of wall beneath it."""
    peak = eaves - rise
    slope = poly(0, peak - depth, half, eaves - depth, half, eaves, 0, peak)
    p.shade(slope.moved(4, 0) - box(-200, eaves - 4, 400, 99))
    p.fill(slope, ramp.dark).fill(slope.scaled(-1, 1), ramp.light)
    p.shade(slope.paired() & (columns(4) | specks(0.1, 1, 4, 5)))
    p.fill(box(-1, peak - depth, 2, depth), ramp.shine)
    return poly(-half, eaves + 1, 0, peak, half, eaves + 1)


def verge(p: Pic, half: int, eaves: int, rise: int, ramp: Ramp) -> None:
    peak = eaves - rise
    p.slab(poly(0, peak - 1, half + 1, eaves - 1, half + 1, eaves + 3, 0, peak + 3).paired(), ramp)


def window(
    p: Pic, x: int, top: int, width: int, height: int, arched: bool = False, lit: bool = False
) -> None:
    cut, left = arch if arched else box, x - width // 2
    p.slab(cut(left - 1, top - 1, width + 2, height + 2), WHITE._replace(dark=STONE.base))
    glass = cut(left, top, width, height)
    tones = (YELLOW.dark, YELLOW.base, YELLOW.shine) if lit else (SLATE.ink, BLUE.dark, BLUE.base)
    p.fill(glass, tones[1]).fill(glass - glass.moved(1, 2), tones[0])
    p.fill(glass & box(-1.5, -height, 3, height * 2).turned(40).moved(x, top + 7), tones[2])
    p.fill(glass & (box(x, top, 1, height) | rows(7, 1, top + 6)), STONE.light)
    p.slab(box(left - 2, top + height, width + 4, 2), STONE._replace(base=STONE.light))


def window_box(p: Pic, x: int, y: int) -> None:
    p.slab(box(x - 6, y, 13, 3), WOOD).fill(box(x - 6, y - 2, 13, 2), LEAF.base)
    p.dots(RED.base, x - 5, y - 2, x, y - 3, x + 4, y - 2)
    p.dots(PINK.light, x - 3, y - 3, x + 2, y - 2, x + 5, y - 3, x - 1, y - 1)


def door(p: Pic, half: int, height: int, ramp: Ramp = WOOD, trim: Ramp = STONE) -> None:
    top = -height - 5
    p.slab(arch(-half - 3, top - 3, half * 2 + 6, height + 3), trim)
    leaf = arch(-half, top, half * 2, height)
    p.fill(leaf, ramp.base).fill(leaf & columns(3, 1, 1), ramp.dark)
    p.fill(leaf - leaf.moved(1, 2), ramp.ink).fill(box(0, top, 1, height), ramp.ink)
    p.dots(YELLOW.base, -2, -14, 2, -14).dots(YELLOW.dark, -2, -13, 2, -13)
    p.form(box(-half - 4, -5, half * 2 + 8, 4), STONE._replace(base=STONE.light))


def column(p: Pic, x: int, top: int, bottom: int) -> None:
    p.shade(box(x + 3, top, 3, bottom - top)).fill(box(x - 3, top, 6, bottom - top), STONE.light)
    p.fill(box(x - 2, top, 1, bottom - top), STONE.shine)
    p.fill(box(x, top, 1, bottom - top), STONE.base)
    p.fill(box(x + 2, top, 1, bottom - top), STONE.dark)
    for y in (top, bottom - 3):
        p.form(box(x - 4, y, 8, 3), STONE._replace(base=STONE.light))


def chimney(p: Pic, x: int, top: int) -> None:
    p.shade(box(x + 4, top + 6, 4, 10))
    bricks(p, box(x - 5, top, 10, 15))
    p.shade(box(x + 3, top, 2, 15)).slab(box(x - 6, top - 1, 12, 3), STONE)
    p.stamp("+D..+D Dd..Dd Dd..Dd", x - 3, top - 4)


def clock(p: Pic, x: int, y: int, radius: int) -> None:
    p.slab(oval(x, y, radius + 2), YELLOW, edge=True).fill(oval(x, y, radius), WHITE.light)
    p.fill(ring(x, y, radius) - oval(x + 1, y + 1, radius), WHITE.dark)
    reach = radius - 2
    p.dots(SLATE.light, x, y - reach - 1, x, y + reach, x - reach - 1, y, x + reach, y)
    p.line(SLATE.ink, x, y - reach + 1, x, y, x + reach // 2, y + reach // 3)


def ivy(p: Pic, x: int, height: int) -> None:
    for index, y in enumerate(range(-9, -height, -6)):
        size = 7 - index * 0.6
        foliage(p, x + index % 2 * 3, y, size, 5, LEAF, index)
