"""Outdoor ground, and water."""

import numpy as np
from palette import (
    ASPHALT,
    BLUE,
    BOARDS,
    BRICK,
    EARTH,
    FLAGS,
    GRASS,
    LIME,
    PINE,
    PINK,
    SAND,
    SHADOW,
    STONE,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
)
from pixels import Pic
from shapes import ALL, CHECKS, Field, Mask, Shape, box, columns, oval, poly, rows, specks
from terrain import TILE, Cell, Terrain, tile

POND_VARIANTS = (3, 2, 3, 2, 3, 1, 0.7, 0.3)
TUFTS = ["x.x .x.", "x..x .xx.", "..x x.x x..", "x.x.x .xxx."]


def tufts(p: Pic, cell: Cell, count: int, steps: int) -> Pic:
    random = cell.random()
    for _ in range(count):
        x, y = random.randrange(11), random.randrange(13)
        for down, line in enumerate(random.choice(TUFTS).split()):
            for right in (index for index, letter in enumerate(line) if letter == "x"):
                p.shade(box(x + right, y + down, 1, 1), steps)
    return p


def grass(cell: Cell) -> Pic:
    p = tile().fill(ALL, GRASS.base).fill(specks(0.03, cell.seed, 1, 2), GRASS.light)
    return tufts(p, cell, cell.variant % 3, -1 if cell.variant < 4 else 2)


def lush(cell: Cell) -> Pic:
    patch = cell.inside(4.5, 12, 2) | (cell.inside(2, 12, 2) & specks(0.5, 3, 1, 2))
    p = tile().fill(ALL, GRASS.base).fill(patch, GRASS.dark)
    return tufts(p, cell, 1 + cell.variant % 2, 1 if cell.variant % 3 == 0 else -1)


def sunny(cell: Cell) -> Pic:
    patch = cell.inside(5, 14, 2) | (cell.inside(2, 14, 2) & specks(0.5, 5, 1, 2))
    p = tile().fill(ALL, GRASS.base).fill(patch, GRASS.light)
    return tufts(p, cell, 1 + cell.variant % 2, 1 if cell.variant % 2 else -1)


def meadow(cell: Cell) -> Pic:
    p, random = grass(cell), cell.random()
    petals = [WHITE, YELLOW, PINK, WHITE, VIOLET, BLUE][cell.variant]
    for left, top in random.sample([(0, 0), (8, 1), (1, 8), (9, 8)], 3):
        x, y = left + random.randrange(4), top + random.randrange(4)
        p.dots(GRASS.ink, x + 1, y + 3, x + 2, y + 2)
        if random.random() < 0.6:
            p.dots(petals.light, x + 1, y, x, y + 1, x + 2, y + 1, x + 1, y + 2)
            p.dots(YELLOW.dark, x + 1, y + 1)
        else:
            p.dots(WHITE.light, x + 1, y + 2)
    return p


def lawn(cell: Cell) -> Pic:
    p = tile().fill(ALL, GRASS.base).fill(columns(16, 8, 4), GRASS.light)
    return p.shade(specks(0.025, cell.seed, 1, 2), -1)


def path(cell: Cell) -> Pic:
    earth = cell.inside(2.4, 12, 1.5)
    p = tile().fill(ALL, GRASS.base).fill(cell.inside(1.2, 12, 1.5), GRASS.dark)
    p.fill(earth, EARTH.base).fill(earth & specks(0.1, cell.seed, 3, 1), EARTH.light)
    p.fill(earth - earth.moved(1, 1), EARTH.dark)
    p.fill(earth & specks(0.012, cell.seed + 1, 2, 1), EARTH.dark)
    if cell.variant > 2:
        p.stamp("+E ee", *cell.random().sample(range(2, 12), 2), E=SAND._replace(dark=EARTH.dark))
    return p


def sand(cell: Cell) -> Pic:
    dry = cell.inside(2, 10, 1.5)
    p = tile().fill(ALL, GRASS.base).fill(cell.inside(0.8, 10, 1.5) & CHECKS, SAND.dark)
    p.fill(dry, SAND.base).fill(dry & specks(0.07, cell.seed, 3, 1), SAND.light)
    p.fill(dry - dry.moved(0, 1), SAND.dark).fill(dry & specks(0.02, cell.seed + 1), SAND.dark)
    if cell.variant in (1, 2):
        p.stamp(".ee... e..eee", cell.variant * 4, 14 - cell.variant * 5, E=SAND)
    return p.stamp(".+P. PPPP .pp.", 6, 7) if cell.variant == 3 else p


def drift(cell: Cell) -> Pic:
    """Sand that has blown onto a path, from the tile's open sides."""
    thin = specks(0.45, 1, 2, 1) - cell.inside(6, 8, 2)
    return tile().fill(thin | (ALL - cell.inside(2.5, 8, 2)), SAND.base)


def kerbed(p: Pic, cell: Cell) -> Pic:
    kerb = ALL - cell.inside(3)
    p.fill(ALL - cell.inside(4), FLAGS.dark).fill(kerb, STONE.light)
    p.fill(kerb & (columns(8, 1, 3) | rows(8, 1, 3)) & cell.inside(1), STONE.base)
    p.fill(ALL - cell.inside(1), FLAGS.dark)
    return p if cell.joined(0, 1) else p.fill(box(0, 15, 16, 1), FLAGS.ink)


def paving(cell: Cell) -> Pic:
    p, random = tile().fill(ALL, FLAGS.dark), cell.random()
    split = [(0, 0, 7), (8, 0, 7)] if cell.variant % 2 else [(0, 0, 15)]
    for x, y, width in [*split, (4, 8, 7)]:
        p.fill(box(x, y, width, 7), random.choice([FLAGS.base, FLAGS.base, FLAGS.light]))
        p.shade(box(x, y, width - 1, 1), 1)
    p.fill(box(0, 8, 3, 7) | box(12, 8, 4, 7), FLAGS.base)
    p.shade(box(0, 8, 2, 1) | box(12, 8, 4, 1), 1)
    if cell.variant == 4:
        p.line(FLAGS.dark, 5, 1, 7, 3, 7, 4, 9, 6)
    if cell.variant in (6, 7):
        p.fill(box(4, 8, 7, 7) if cell.variant == 6 else box(8, 0, 7, 7), STONE.light)
    if cell.variant == 8:
        p.form(oval(8, 8, 6.5, 5.5), ASPHALT._replace(base=ASPHALT.shine, light=FLAGS.ink), 1)
        p.fill(oval(8, 8, 4.5, 3.5) & columns(2), ASPHALT.dark)
    if cell.variant == 9:
        p.stamp("+O..... Oo..... ....... .....Y. ....Yy.", 4, 5)
    if cell.variant == 5:
        p.dots(GRASS.dark, 2, 7, 3, 7, 4, 7, 3, 8, 3, 9).dots(GRASS.light, 3, 6, 5, 6)
    return kerbed(p, cell)


def road(cell: Cell) -> Pic:
    p = tile().fill(ALL, ASPHALT.base).shade(specks(0.06, cell.seed), 1)
    p.shade(specks(0.05, cell.seed + 1, 2, 1), -1)
    if cell.variant == 3:
        p.line(ASPHALT.ink, 3, 4, 6, 6, 7, 9, 11, 11)
    return kerbed(p, cell)


def track(cell: Cell) -> Pic:
    p = tile().fill(ALL, BRICK.light).shade(specks(0.05, cell.seed), -1)
    p.fill(cell.inside(1) - cell.inside(2), STONE.shine)
    p.fill(cell.inside(11) - cell.inside(12), BRICK.shine)
    return p.fill(ALL - cell.inside(1), BRICK.base)


def woods(cell: Cell) -> Pic:
    floor = cell.inside(5, 10, 2) | (cell.inside(3, 10, 2) & CHECKS)
    p = tile().fill(ALL, GRASS.base).fill(cell.inside(1, 10, 1), GRASS.dark)
    p.fill(cell.inside(3, 10, 2), GRASS.ink).fill(floor, PINE.base)
    return p.fill(cell.inside(9, 12, 2), PINE.dark).shade(floor & specks(0.08, 2, 2, 1), 1)


def ripples(p: Pic, cell: Cell) -> Pic:
    """Each glint grows and fades where it is, so the water flows no one way."""
    random = cell.random()
    for _ in range(1 + cell.variant % 2):
        x, y = random.randrange(3, 12), random.randrange(2, 14)
        age = (cell.frame + random.randrange(4)) % 4
        reach = [1, 2, 3, 0][age]
        clear = cell.inside(6, 8)
        p.fill(box(x - reach, y, reach * 2, 1) & clear, WATER.light)
        p.fill(box(x - reach + 1, y + 1, reach * 2, 1) & clear, WATER.dark)
        if age == 1 and cell.variant == 1:
            p.fill(box(x - 1, y, 2, 1), WATER.shine)
    return p


def water(cell: Cell) -> Pic:
    hollow = cell.inside(2.2, 14, 1.1)
    wet = hollow & hollow.moved(0, 3)
    lap = [1, 1.6, 2.2, 1.6][cell.frame]
    calm = cell.inside(2.2 + lap, 14, 1.1)
    p = tile().fill(cell.inside(1.2, 14, 1.1), SHADOW).fill(hollow, WOOD.base)
    p.fill(hollow & columns(4, 1) & specks(0.7), WOOD.light)
    p.fill(hollow - hollow.moved(0, 1), WOOD.dark).fill(wet, WATER.base)
    shallows = wet - cell.inside(6.5, 15, 1.2) | (wet & CHECKS) - cell.inside(8.5, 15, 1.2)
    p.fill(shallows, WATER.light).fill(wet - wet.moved(0, 3), WATER.dark)
    p.fill(wet - (calm & calm.moved(0, 3)), WATER.light)
    p.fill((wet - (calm & calm.moved(0, 3))) - specks(0.25, cell.frame, 2, 2), WATER.shine)
    return pond_life(ripples(p, cell), cell)


def pond_life(p: Pic, cell: Cell) -> Pic:
    """Variants 5 and 6 have lily pads, and 7 a goldfish."""
    bob = cell.frame // 2
    if cell.variant in (5, 6):
        for x, y, size in [(6, 6, 5), (12, 12, 3)][: 7 - cell.variant]:
            pad = oval(x, y + bob, size, size * 0.7) - poly(x, y + bob, x + 6, y - 2, x + 3, y - 5)
            p.fill(pad.moved(0, 1), WATER.ink).form(pad, LIME)
    if cell.variant == 6:
        p.stamp("P.*.P +PYPP .ppp.", 3, 3 + bob)
    if cell.variant == 7:
        fish = ["O..OOW. .OOWOOO O..oo..", "...OOW. OOOWOOO ...oo.."][cell.frame % 2]
        p.fill(oval(8, 11, 3.5, 1), WATER.ink).stamp(fish, 4 + bob, 5)
    return p


def deep(cell: Cell) -> Pic:
    dark = cell.inside(10, 16, 2.5) | (cell.inside(4, 16, 2.5) & rows(2) & specks(0.8, 1, 4, 1))
    return pond_life(ripples(tile().fill(ALL, WATER.base), cell).shade(dark), cell)


def caustics(frame: int) -> Shape:
    """A net of light that wobbles, and repeats with each tile."""

    def holds(x: Field, y: Field) -> Mask:
        turn, phase = np.pi * 2 / TILE, frame * np.pi / 2
        across = x + np.sin(y * turn + phase) * 1.5
        down = y + np.sin(x * turn + phase) * 1.5
        net: Mask = ((across + down) % TILE < 1) | ((across - down) % TILE < 1)
        return net

    return Shape(holds)


def pool(cell: Cell) -> Pic:
    hollow = cell.inside(3)
    wet = hollow & hollow.moved(0, 3)
    p = tile().fill(ALL, STONE.light).fill(columns(8, 1, 3) | rows(8, 1, 3), STONE.base)
    p.fill(ALL - cell.inside(1), STONE.dark).fill(hollow, STONE.dark).fill(wet, WATER.base)
    p.fill(wet - cell.inside(7), WATER.light)
    p.shade(wet & caustics(cell.frame) & specks(0.8, cell.frame, 2, 1), 1)
    return ripples(p, cell).fill(wet - wet.moved(2, 2), WATER.dark)


def bridge(cell: Cell) -> Pic:
    p = tile().fill(ALL, BOARDS.light).shade(specks(0.3, cell.seed, 16, 4), 1)
    p.shade(specks(0.07, cell.seed, 4, 1), -1).fill(rows(4, 1, 3), BOARDS.ink)
    p.fill(ALL - cell.inside(2), WOOD.light).fill(ALL - cell.inside(1), WOOD.dark)
    if not cell.joined(0, 1):
        p.fill(box(0, 12, 16, 2), WOOD.dark).fill(box(0, 14, 16, 2), WATER.ink)
        p.fill(box(6, 11, 3, 5), WOOD.base).fill(box(6, 10, 3, 2), WOOD.shine)
    for side, x in [(-1, 0), (1, 13)]:
        if not cell.joined(side, 0):
            p.fill(box(x, 4, 3, 5), WOOD.dark).fill(box(x, 3, 3, 2), WOOD.shine)
    return p


TERRAINS = [
    Terrain("grass", grass, (4, 2, 1, 4, 1, 0.4), edged=False),
    Terrain("meadow", meadow, (2, 2, 1, 2, 0.6, 0.4), edged=False, kind="grass"),
    Terrain("lawn", lawn, (1, 1, 1), edged=False),
    Terrain("lush", lush, (1, 1, 1, 1), kind="grass"),
    Terrain("sunny", sunny, (1, 1, 1, 1), kind="grass"),
    Terrain("path", path, (2, 2, 2, 1, 1)),
    Terrain("sand", sand, (6, 2, 2, 0.3)),
    Terrain("drift", drift, kind="path"),
    Terrain("paving", paving, (3, 3, 3, 3, 0.5, 0.7, 0.8, 0.8, 0.06, 0.2)),
    Terrain("road", road, (3, 3, 3, 0.3)),
    Terrain("track", track, (1, 1)),
    Terrain("woods", woods, blocks=0),
    Terrain("water", water, POND_VARIANTS, frames=4),
    Terrain("deep", deep, POND_VARIANTS, frames=4, kind="water"),
    Terrain("pool", pool, (1, 1, 1), frames=4, kind="water"),
    Terrain("bridge", bridge, (1, 1)),
]
