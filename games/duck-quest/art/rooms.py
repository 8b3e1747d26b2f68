"""Indoor floors and walls."""

from palette import BOARDS, COAL, MINT, SAND, SHADOW, SLATE, STEEL, TEAL, WINE, WOOD, YELLOW
from pixels import Pic
from shapes import ALL, box, columns, poly, rows, specks
from terrain import Cell, Terrain, tile


def wood(cell: Cell) -> Pic:
    p, random = tile().fill(ALL, BOARDS.base), cell.random()
    p.shade(rows(8, 4), 1).shade(specks(0.05, cell.seed, 5, 1), -1)
    p.fill(rows(4, 1, 3), BOARDS.dark)
    for y in random.sample(range(0, 16, 4), 2):
        x = random.randrange(1, 14)
        p.fill(box(x, y, 1, 3), BOARDS.dark).fill(box(x + 1, y, 2, 1), BOARDS.shine)
    return p


def tiles(cell: Cell) -> Pic:
    p = tile().fill(ALL, MINT.light).fill(box(0, 0, 8, 8) | box(8, 8, 8, 8), MINT.base)
    if cell.variant == 1:
        p.line(MINT.shine, 10, 4, 13, 1)
    return p.line(MINT.dark, 9, 9, 11, 12, 14, 13) if cell.variant == 2 else p


def metal(cell: Cell) -> Pic:
    p = tile().fill(ALL, STEEL.base).fill(box(0, 15, 16, 1) | box(15, 0, 1, 16), STEEL.dark)
    p.dots(STEEL.light, 2, 2, 12, 2, 2, 12, 12, 12).dots(STEEL.dark, 2, 3, 12, 3, 2, 13, 12, 13)
    return p.fill(box(4, 4, 7, 7) & rows(2), STEEL.dark) if cell.variant else p


def carpet(cell: Cell) -> Pic:
    p = tile().fill(ALL, WINE.base)
    diamond = poly(8, 4, 12, 8, 8, 12, 4, 8) - poly(8, 6, 10, 8, 8, 10, 6, 8)
    p.fill(diamond & cell.inside(6), WINE.light).dots(WINE.light, 0, 0, 15, 0, 0, 15, 15, 15)
    p.fill(ALL - cell.inside(4), WINE.dark).fill(cell.inside(2) - cell.inside(3), YELLOW.dark)
    return p.fill(ALL - cell.inside(1), WINE.ink)


def wall(cell: Cell) -> Pic:
    p = tile().fill(ALL, WOOD.ink).fill(cell.inside(1), WOOD.base)
    p.fill(cell.inside(1) - cell.inside(2), WOOD.light).fill(cell.inside(4), WOOD.ink)
    return p.fill(cell.inside(5), COAL.ink)


def wall_upper(cell: Cell) -> Pic:
    p = tile().fill(ALL, SAND.base).fill(columns(8, 3, 2), SAND.light)
    p.dots(SAND.dark, 7, 8, 15, 13).fill(box(0, 0, 16, 2), WOOD.dark)
    return p.fill(box(0, 2, 16, 2), SAND.dark)


def wall_lower(cell: Cell) -> Pic:
    p = tile().fill(ALL, SAND.base).fill(columns(8, 3, 2), SAND.light)
    p.fill(box(0, 3, 16, 13), WOOD.dark).fill(box(0, 3, 16, 1), WOOD.light)
    p.fill(box(2, 6, 12, 6), WOOD.ink).fill(box(3, 7, 11, 5), WOOD.base)
    return p.fill(box(0, 13, 16, 1), WOOD.base).fill(box(0, 15, 16, 1), WOOD.ink)


def tiled_upper(cell: Cell) -> Pic:
    p = tile().fill(ALL, MINT.shine).fill(box(0, 0, 16, 4), MINT.dark)
    return p.fill(box(0, 4, 16, 1), STEEL.base).fill(box(3, 1, 2, 5), STEEL.dark)


def tiled_lower(cell: Cell) -> Pic:
    p = tile().fill(ALL, TEAL.base).fill(rows(4) | columns(4), TEAL.dark)
    p.fill(rows(4, 1, 1) & columns(4, 1, 1), TEAL.light).fill(box(0, 0, 16, 3), MINT.shine)
    return p.fill(box(0, 13, 16, 3), SLATE.dark).fill(box(0, 15, 16, 1), SLATE.ink)


def wall_shadow(cell: Cell) -> Pic:
    return tile().fill(ALL - (cell.inside(0).moved(3, 4)), SHADOW)


TERRAINS = [
    Terrain("wood", wood, (1, 1, 1, 1), edged=False),
    Terrain("tiles", tiles, (12, 2, 0.3), edged=False),
    Terrain("metal", metal, (10, 1), edged=False),
    Terrain("wall-upper", wall_upper, edged=False, blocks=0, kind="wall"),
    Terrain("wall-lower", wall_lower, edged=False, blocks=0, kind="wall"),
    Terrain("tiled-upper", tiled_upper, edged=False, blocks=0, kind="wall"),
    Terrain("tiled-lower", tiled_lower, edged=False, blocks=0, kind="wall"),
    Terrain("carpet", carpet),
    Terrain("wall", wall, blocks=0),
    Terrain("wall-shadow", wall_shadow),
]
