"""Terrain that stands on the ground: hedges, fences, beds, walls and tall grass."""

from functools import partial

from palette import (
    BRICK,
    GRASS,
    LEAF,
    LIME,
    PINE,
    PINK,
    RED,
    SHADOW,
    STONE,
    UMBER,
    WHITE,
    YELLOW,
    Ramp,
)
from pixels import Pic, grid
from shapes import Shape, box, joints, specks, star, union
from terrain import TILE, Cell, Terrain, tile

BOX = Ramp(LIME.ink, LEAF.base, LIME.base, LIME.light, LIME.shine)
BLADES = [
    "...+..... ...L...+. +..L..L.. .L.LG.L.. .LGLGLG.+ ..GLGLGL. .GGGGGGG. ..gGgGg..",
    ".....+... .+...L... ..L.LG..+ ..L.LG.L. +.LGLGLG. .LGGLGLG. .GGGGGG.. ..gGggg..",
]


def body(cell: Cell, inset: float, corner: float, wobble: float) -> Shape:
    """It stops short of the tile's bottom, to leave room for a shadow."""
    shape = cell.inside(inset, corner, wobble)
    return shape & shape.moved(0, -1)


def hedge(cell: Cell, ramp: Ramp, inset: float, height: int) -> Pic:
    whole, line = body(cell, inset + 1, 5, 0.5), body(cell, inset, 5, 0.5)
    top = whole & whole.moved(0, -height)
    p = tile().fill(line.moved(1, 2), SHADOW).fill(line, ramp.ink).fill(whole, ramp.dark)
    p.fill((whole - top) & specks(0.16, 4, 2, 2), ramp.base)
    p.fill((whole - whole.moved(0, -2)) & specks(0.5, 5, 2, 1), ramp.ink).fill(top, ramp.base)
    random = cell.random()
    for x, y in [(0, 1), (8, 0), (4, 4), (12, 5), (1, 8), (8, 9), (4, 12), (12, 13)]:
        x += random.randrange(2)
        p.fill((box(x, y, 3, 1) | box(x + 1, y - 1, 1, 1)) & top, ramp.light)
        p.fill(box(x + 1, y + 1, 2, 1) & top, ramp.dark)
    if cell.variant > 1:
        sprig = star(8, 8, 6, 4, 7, cell.variant * 20)
        p.fill(sprig.moved(1, 2), ramp.dark).fill(sprig, ramp.base).fill(
            sprig - sprig.moved(2, 3), ramp.light
        )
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
    p.fill(soil & specks(0.9, cell.seed, 2, 2), LEAF.dark)
    p.fill(soil & specks(0.4, cell.seed + 1, 2, 1), LEAF.base)
    random = cell.random()
    room = p.mask(cell.inside(3, 5))
    for x, y in [(3, 2), (9, 2), (0, 7), (6, 6), (12, 7), (3, 10), (9, 10), (13, 0), (13, 13)]:
        if room[y + 1, x + 1]:
            petals = random.choice(
                [[RED, RED, PINK], [PINK, PINK, WHITE], [PINK, RED, YELLOW]][cell.seed % 3]
            )
            p.stamp("+P+ PYP ppp" if petals != YELLOW else "+P+ POP ppp", x, y, P=petals)
    return p


def brick_wall(cell: Cell) -> Pic:
    whole = body(cell, 1, 0, 0)
    top = whole & whole.moved(0, -9)
    p = tile().fill(cell.inside(0), SHADOW).fill(body(cell, 0, 0, 0), BRICK.ink)
    p.fill(whole, BRICK.dark).shade(whole & specks(0.45, cell.seed, 8, 4), 1)
    p.fill(whole & joints(8, 4) & specks(0.7, 1, 2, 2), BRICK.ink).fill(top, BRICK.light)
    p.fill(top & specks(0.4, cell.seed, 8, 4), BRICK.base).fill(top & joints(8, 4), BRICK.dark)
    p.fill(top - top.moved(-2, 0), BRICK.dark)
    p.fill((top - top.moved(2, 1)) | (top - top.moved(0, -1)), BRICK.shine)
    return p.stamp(".L.G. LGGLG .GgG. ..g..", 5, 3) if cell.seed % 7 == 3 else p


def tall_grass(cell: Cell) -> Pic:
    """Tufts reach across joined sides, so that a field shows no grid."""
    p = tile().fill(cell.inside(3.5, 10, 2), LEAF.base)
    blade = LIME._replace(light=GRASS.shine, base=GRASS.light)
    for down in (-1, 0, 1):
        for index, (x, y) in enumerate([(1, 0), (9, 3), (4, 6), (13, 9), (6, 11)]):
            for right in (-1, 0):
                left, top = x + right * TILE, y + down * TILE
                if fits(cell, left, top):
                    sway = (cell.frame + index) % 4 == 0
                    tuft = grid(BLADES[index % 2], L=blade, G=LEAF._replace(base=GRASS.ink))
                    p.paste(tuft.window(0, 3, 9, 8), left, top).paste(
                        tuft.window(0, 0, 9, 3), left + sway, top
                    )
    return p


def fits(cell: Cell, left: int, top: int) -> bool:
    """Whether all of a tuft is over tall grass."""
    sides = {(x // TILE, y // TILE) for x in (left, left + 8) for y in (top, top + 7)}
    return (0, 0) in sides and all(cell.joined(*side) for side in sides - {(0, 0)})


TERRAINS = [
    Terrain("tall-grass", tall_grass, frames=4),
    Terrain("hedge", partial(hedge, ramp=PINE, inset=0, height=9), (2, 2, 1, 1), blocks=0),
    Terrain("low-hedge", partial(hedge, ramp=BOX, inset=1, height=3), (1, 1), blocks=2, low=True),
    Terrain("fence", fence, blocks=5, low=True),
    Terrain("flower-bed", flower_bed, (1, 1, 1), blocks=1, low=True),
    Terrain("brick-wall", brick_wall, blocks=0),
]
