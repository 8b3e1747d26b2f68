"""Battle backdrops: scenery above the horizon, and calm ground below it."""

from collections.abc import Callable
from functools import partial
from random import Random

import barriers
import buildings
import furniture
import masonry
import nature
import numpy as np
import rooms
import street
from palette import (
    BLUE,
    BOARDS,
    BRICK,
    EARTH,
    FLAGS,
    GRASS,
    LEAF,
    MINT,
    PINE,
    PINK,
    SAND,
    STEEL,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WINE,
    YELLOW,
    Ramp,
)
from pixels import Pic
from shapes import (
    ALL,
    CHECKS,
    Field,
    Mask,
    Shape,
    box,
    columns,
    joints,
    oval,
    poly,
    ring,
    rows,
    specks,
    union,
)
from terrain import NEIGHBOURS, SURROUNDED, TILE, Cell, Joins

WIDTH, HEIGHT, HORIZON = 320, 180, 62
IN_A_ROW = tuple(down == 0 for _, down in NEIGHBOURS)
GROUND = box(0, HORIZON, WIDTH, HEIGHT)


def floor(pattern: Shape) -> Shape:
    """The pattern, laid flat so that it shrinks towards the horizon."""

    def holds(x: Field, y: Field) -> Mask:
        nearness = np.maximum(y + 30, 1) / 150
        return pattern.holds((x - WIDTH / 2) / nearness, 260 / nearness)

    return Shape(holds) & GROUND


def sky() -> Pic:
    p = Pic(WIDTH, HEIGHT).fill(ALL, BLUE.base)
    for y, color in [(9, BLUE.light), (32, BLUE.shine)]:
        p.fill(box(0, y, WIDTH, HEIGHT) | (box(0, y - 4, WIDTH, 4) & CHECKS), color)
    for x, y, size in [(40, 18, 1.0), (150, 12, 0.7), (228, 24, 1.2), (305, 11, 0.8)]:
        puffs = union([oval(-14, 0, 9, 5), oval(-3, -2, 9, 8), oval(9, 0, 9, 6), oval(19, 1, 7, 3)])
        cloud = (puffs & box(-40, -20, 80, 23)).scaled(size, size).moved(x, y)
        p.fill(cloud, BLUE.shine).fill(cloud & cloud.moved(-1, -2), WHITE.shine)
    return p


def treeline(p: Pic, y: int) -> None:
    random = Random(y)
    for color, rise in [(TEAL.light, 12), (TEAL.base, 4)]:
        tops = [oval(x, y - rise + random.randrange(6), 9, 8) for x in range(0, WIDTH + 9, 11)]
        p.fill(union(tops) | box(0, y - rise + 4, WIDTH, 30), color)


def turf(p: Pic, area: Shape) -> None:
    random = Random(1)
    p.fill(area, GRASS.base).fill(area & specks(0.03, 1, 5, 1), GRASS.light)
    grassy = p.mask(area)
    for _ in range(70):
        x, y = random.randrange(WIDTH), random.randrange(HEIGHT)
        if grassy[y, x]:
            p.stamp(
                random.choice(["g.g .g.", "..g g.g .g.", "+.+ .G.", "g.g .g.", ".*. *Y* .*."]),
                x,
                y,
                G=GRASS,
            )


def place(p: Pic, picture: Pic | list[Pic], y: int, *across: int) -> None:
    for x in across:
        p.paste(picture[0] if isinstance(picture, list) else picture, x, y)


def tiled(p: Pic, paint: Callable[[Cell], Pic], y: int, joins: Joins = SURROUNDED) -> None:
    for x in range(0, WIDTH, TILE):
        p.paste(paint(Cell(joins, x // TILE % 2)), x, y)


def vignette(p: Pic) -> Pic:
    """Darker corners draw the eye to the fighters."""
    dim = (ALL - oval(160, 96, 190, 62)) | ((ALL - oval(160, 96, 178, 56)) & CHECKS)
    return p.shade(dim & box(0, HORIZON + 8, WIDTH, HEIGHT))


def pond() -> Pic:
    p = sky()
    treeline(p, 36)
    p.fill(box(0, 42, WIDTH, 40), WATER.light).fill(box(0, 42, WIDTH, 3), TEAL.dark)
    p.fill(box(0, 45, WIDTH, 6) & specks(0.5, 1, 9, 1), TEAL.base)
    p.fill(box(0, 55, WIDTH, 20) - (box(0, 55, WIDTH, 5) & specks(0.5, 3, 8, 1)), WATER.base)
    p.fill(box(0, 48, WIDTH, 22) & specks(0.03, 2, 5, 1), WATER.shine)
    for x, y in [(96, 58), (108, 62), (206, 56), (220, 61)]:
        p.form(oval(x, y, 5, 1.8), LEAF._replace(base=GRASS.light))
    bank = box(0, 70, WIDTH, HEIGHT) | oval(0, 72, 90, 16) | oval(320, 72, 80, 14)
    p.fill(bank.moved(0, -3), WATER.shine).fill(bank.moved(0, -2), EARTH.base)
    turf(p, bank)
    for x, y, across in [(70, 104, 62), (240, 100, 74)]:
        worn = oval(x, y, across - 8, 19) | (oval(x, y, across, 24) & specks(0.5, 2, 5, 1))
        p.shade(worn, 1)
    place(p, street.boat(), 60, 168)
    place(p, nature.willow(), 66, 22)
    place(p, nature.broadleaf(PINK, 3), 66, 300)
    place(p, nature.reeds(), 69, 66, 78, 128, 244, 256, 268)
    return vignette(p)


def quad() -> Pic:
    p = sky()
    treeline(p, 46)
    turf(p, box(0, 54, WIDTH, HEIGHT))
    place(p, buildings.hall(), 60, 160)
    place(p, nature.broadleaf(LEAF, 1), 60, 14, 262)
    place(p, nature.broadleaf(nature.AUTUMN, 5), 62, 58, 304)
    court = box(0, 70, WIDTH, HEIGHT) | poly(146, 59, 174, 59, 180, 70, 140, 70)
    p.fill(court.moved(0, -1), FLAGS.shine).fill(court, FLAGS.base)
    p.fill(court & floor(specks(0.35, 2, 32, 24)), FLAGS.light)
    courses = floor(rows(48, 24))
    p.fill(court & ((courses - courses.moved(0, 1)) | (courses.moved(0, 1) - courses)), FLAGS.dark)
    p.fill(court & floor(joints(32, 24) - rows(24)), FLAGS.dark)
    place(p, street.lamp(), 70, 84, 236)
    place(p, nature.bush(LEAF, 9, 7, True), 68, 108, 126, 194, 212)
    return vignette(p)


def field() -> Pic:
    p = sky()
    treeline(p, 42)
    p.fill(box(0, 48, WIDTH, HEIGHT), GRASS.base).fill(floor(columns(64, 32)), GRASS.light)
    place(p, nature.pine(), 52, 8, 34, 312)
    place(p, buildings.boathouse(), 54, 252)
    tiled(p, barriers.fence, 42, IN_A_ROW)
    p.fill(box(0, 59, WIDTH, 7), BRICK.light).fill(box(0, 62, WIDTH, 1), BRICK.shine)
    chalk = box(0, 71, WIDTH, 1) | ring(160, 102, 56, 18, 1.3) | box(159, 71, 2, HEIGHT)
    p.fill(chalk, MINT.shine).shade(GROUND & specks(0.012, 1, 1, 2))
    place(p, street.goal(), 72, 160)
    return vignette(p)


def garden() -> Pic:
    p = sky()
    treeline(p, 36)
    turf(p, box(0, 44, WIDTH, HEIGHT))
    place(p, nature.broadleaf(PINK, 3), 52, 74, 246)
    place(p, nature.pine(), 50, 14, 306)
    tiled(p, partial(barriers.hedge, ramp=PINE, inset=0, height=9), 38, IN_A_ROW)
    tiled(p, barriers.flower_bed, 53, IN_A_ROW)
    place(p, buildings.greenhouse(), 68, 160)
    gravel = oval(160, 106, 150, 29) | poly(150, 66, 170, 66, 180, 84, 140, 84)
    p.fill(gravel.moved(0, -1), GRASS.ink).fill(gravel, EARTH.light)
    p.shade(gravel & specks(0.05, 1, 2, 1)).shade(gravel & specks(0.03, 2, 2, 1), 1)
    place(p, nature.bush(LEAF, 9, 7, True), 76, 10, 110, 210, 310)
    return vignette(p)


def room(upper: Callable[[Cell], Pic], lower: Callable[[Cell], Pic], ramp: Ramp) -> Pic:
    p = Pic(WIDTH, HEIGHT).fill(ALL, ramp.base)
    wall = upper(Cell(SURROUNDED)).window(0, 6, TILE, TILE)
    for y in range(0, 40, 10):
        place(p, wall, y, *range(0, WIDTH, TILE))
    tiled(p, upper, 0)
    tiled(p, lower, HORIZON - TILE)
    return p


def lit(p: Pic, *windows: int) -> Pic:
    p.shade(box(0, HORIZON, WIDTH, 3))
    for x in windows:
        p.shade(poly(x - 2, 72, x + 18, 72, x + 52, 112, x + 22, 112), 1)
    return vignette(p)


def tall_windows(p: Pic, *across: int) -> None:
    for x in across:
        masonry.window(p, x, 9, 17, 32, arched=True, lit=True)


def library() -> Pic:
    p = room(rooms.wall_upper, rooms.wall_lower, BOARDS)
    p.fill(floor(specks(0.5, 1, 14, 70)), BOARDS.light).fill(floor(columns(14)), BOARDS.dark)
    tall_windows(p, 80, 240)
    for index, x in enumerate((14, 45, 114, 145, 176, 207, 275, 306)):
        place(p, furniture.bookshelf(index), 37, x)
        place(p, furniture.bookshelf(index + 9), 68, x)
    place(p, furniture.desk(), 70, 80)
    place(p, furniture.globe(), 70, 234)
    place(p, furniture.book_pile(), 73, 250, 8, 312)
    return lit(p, 80, 230)


def lab() -> Pic:
    p = room(rooms.tiled_upper, rooms.tiled_lower, MINT)
    p.fill(floor(CHECKS.scaled(26, 22)), MINT.light)
    p.form(box(0, 9, WIDTH, 4) | box(98, 9, 4, 30) | box(218, 9, 4, 30), STEEL)
    place(p, furniture.blackboard(), 48, 160)
    place(p, furniture.flask_shelf(), 68, 18, 50, 270)
    place(p, furniture.tank(), 68, 84, 100, 220, 236)
    place(p, furniture.server(), 68, 296, 311)
    place(p, furniture.lab_bench(), 70, 136, 184)
    place(p, furniture.wall_clock(), 44, 250)
    place(p, furniture.poster(), 44, 72)
    place(p, furniture.goo(), 82, 104)
    return lit(p)


def hall() -> Pic:
    p = room(rooms.wall_upper, rooms.wall_lower, STONE)
    p.swap(SAND, WINE).fill(GROUND, FLAGS.base).fill(floor(CHECKS.scaled(30, 26)), FLAGS.shine)
    for half, color in [(58, WINE.dark), (54, YELLOW.dark), (52, WINE.base)]:
        p.fill(floor(box(-half, 0, half * 2, 999)), color)
    tall_windows(p, 66, 254)
    place(p, furniture.portrait(), 48, 14, 116, 204, 306)
    for x in (36, 96, 224, 284):
        masonry.column(p, x, -4, 66)
    place(p, street.banner(), 68, 136, 184)
    place(p, furniture.throne(), 68, 160)
    return lit(p, 60, 236)


BACKDROPS = {
    "pond": pond,
    "quad": quad,
    "field": field,
    "garden": garden,
    "library": library,
    "lab": lab,
    "hall": hall,
}
