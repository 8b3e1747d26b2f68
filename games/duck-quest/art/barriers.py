"""Terrain that stands on the ground: hedges, fences, beds, walls and tall grass."""

from functools import partial

from palette import (
    BRICK,
    GRASS,
    LEAF,
    PINE,
    PINK,
    RED,
    SHADOW,
    STONE,
    UMBER,
    VIOLET,
    WHITE,
    YELLOW,
    Ramp,
)
from pixels import Pic, grid
from shapes import Shape, box, columns, joints, rows, specks, union
from terrain import Cell, Terrain, tile

BLADES = grid("""
    ...+.... +..L..+. L.LL..L. LLLG.LL. GLGGLLG. GGGgGGG. gGgggGg. .ggggg..
""")


def body(cell: Cell, inset: float, corner: float, wobble: float) -> Shape:
    """It stops short of the tile's bottom, to leave room for a shadow."""
    shape = cell.inside(inset, corner, wobble)
    return shape & shape.moved(0, -1)


def hedge(cell: Cell, ramp: Ramp, inset: float, height: int) -> Pic:
    whole, line = body(cell, inset + 1, 5, 0.5), body(cell, inset, 5, 0.5)
    top = whole & whole.moved(0, -height)
    p = tile().fill(line.moved(1, 2), SHADOW).fill(line, ramp.ink).fill(whole, ramp.dark)
    p.fill((whole - top) & specks(0.2, 4, 2, 1), ramp.base)
    p.fill((whole - whole.moved(0, -2)) & specks(0.5, 5, 2, 1), ramp.ink).fill(top, ramp.base)
    random = cell.random()
    for x, y in [(0, 1), (8, 0), (4, 4), (12, 5), (1, 8), (8, 9), (4, 12), (12, 13)]:
        x += random.randrange(2)
        p.fill((box(x, y, 3, 1) | box(x + 1, y - 1, 1, 1)) & top, ramp.light)
        p.fill(box(x + 1, y + 1, 2, 1) & top, ramp.dark)
    p.fill(top - top.moved(1, 1), ramp.light).fill(top - top.moved(0, -1), ramp.light)
    return p.fill((top - top.moved(0, 1)) & specks(0.45, 1, 2, 1), ramp.shine)


def fence(cell: Cell) -> Pic:
    p = Pic(48, 48, (16, 16))
    for down in (-1, 1):
        if cell.joined(0, down):
            p.fill(box(7, -4 if down < 0 else 8, 2, 12), WHITE.base)
            p.shade(box(8, -16, 1, 48))
    sides = [side for side in (-1, 1) if cell.joined(side, 0)]
    for side in sides:
        left = -4 if side < 0 else 8
        p.fill(box(left, 6, 12, 2) | box(left, 10, 12, 1), WHITE.dark)
        for x in (-1, 4) if side < 0 else (10, 15):
            p.fill(box(x, 4, 2, 9), WHITE.light).fill(box(x, 12, 2, 1), WHITE.dark)
    p.form(box(6, 2, 4, 12, 1.5), WHITE, edge=True)
    ground = [box(6, 13, 7, 3), *(box(0 if side < 0 else 8, 12, 8, 4) for side in sides)]
    return p.outlined().shadow(union(ground)).window(0, 0, 16, 16)


def flower_bed(cell: Cell) -> Pic:
    rim, soil = body(cell, 1, 4, 0), body(cell, 3, 5, 0)
    p = tile().fill(cell.inside(0, 4), SHADOW).fill(body(cell, 0, 4, 0), STONE.ink)
    p.fill(rim, STONE.light).fill(rim - rim.moved(0, -1), STONE.dark).fill(soil, UMBER.dark)
    p.fill(soil & specks(0.65, cell.seed, 2, 2), LEAF.dark)
    p.fill(soil & specks(0.3, cell.seed + 1, 2, 1), LEAF.light)
    random = cell.random()
    room = p.mask(cell.inside(3, 5))
    for x, y in [(3, 2), (9, 2), (0, 7), (6, 6), (12, 7), (3, 10), (9, 10), (13, 0), (13, 13)]:
        if room[y + 1, x + 1]:
            petals = random.choice([RED, RED, YELLOW, PINK, VIOLET, WHITE])
            p.stamp("+P+ PYP ppp" if petals != YELLOW else "+P+ POP ppp", x, y, P=petals)
    return p


def brick_wall(cell: Cell) -> Pic:
    whole = body(cell, 1, 0, 0)
    top = whole & whole.moved(0, -8)
    p = tile().fill(cell.inside(0), SHADOW).fill(body(cell, 0, 0, 0), BRICK.ink)
    p.fill(whole, BRICK.base).shade(whole & specks(0.3, cell.seed, 8, 3), 1)
    p.fill(whole & joints(8, 3), BRICK.dark).fill(top, STONE.base)
    p.fill(top & (columns(8, 1, 4) | rows(8, 1, 7)), STONE.dark)
    return p.fill((top - top.moved(1, 1)) | (top - top.moved(0, -1)), STONE.light)


def tall_grass(cell: Cell) -> Pic:
    p = tile().fill(cell.inside(3, 7, 1), GRASS.ink)

    places = [(0, 0), (8, 0), (0, 8), (8, 8)]
    for side, x in [(-1, -4), (1, 12)]:
        if cell.joined(side, 0):
            places.append((x, 4))
    for x, y in sorted([*places, (4, 4)], key=lambda place: place[1]):
        p.paste(BLADES.mirrored().moved(7, 0) if (x + y + cell.variant * 8) % 16 else BLADES, x, y)
    return p


TERRAINS = [
    Terrain("tall-grass", tall_grass, (1, 1)),
    Terrain("hedge", partial(hedge, ramp=PINE, inset=0, height=7), (1, 1), blocks=0),
    Terrain("low-hedge", partial(hedge, ramp=LEAF, inset=1, height=3), (1, 1), blocks=2, low=True),
    Terrain("fence", fence, blocks=5, low=True),
    Terrain("flower-bed", flower_bed, (1, 1, 1), blocks=1, low=True),
    Terrain("brick-wall", brick_wall, blocks=0),
]
