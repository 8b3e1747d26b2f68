"""Small things that are strewn over grass."""

from palette import GRASS, LEAF, ORANGE
from pixels import Pic
from terrain import Cell, Terrain, tile

PIECES = [
    "..L.. L.L.L LGLGL .ggg.",
    "...L... .L.L..L .GLG.L. L.GGLG. .ggggg.",
    ".*..... *Y*.... .*...*. .g..*Y* .....*. .....g.",
    ".Y... YOY.. .Y..Y .g..g",
    ".+H.... +HHh... Hhhh.+H .ggg.hh",
    ".LL.... LGGL.LL .GG.LGG ..g..g.",
    ".R*R. R*RRr .gWg. ..w..",
    "QQ..... .q..... .....Q. ....Qq. .Q..... .qq....",
]


def litter(cell: Cell) -> Pic:
    x, y = cell.random().sample(range(1, 9), 2)
    green = LEAF._replace(dark=GRASS.ink, base=GRASS.dark)
    light = GRASS._replace(base=GRASS.shine)
    return tile().stamp(PIECES[cell.variant], x, y, G=green, L=light, Q=ORANGE)


TERRAINS = [Terrain("litter", litter, (4, 4, 2, 1.5, 1, 3, 0.3, 0.5), edged=False)]
