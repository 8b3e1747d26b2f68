"""The palette, and the pieces that several models share. The measures are in `src/layout.rs`."""

import math
from itertools import pairwise

from modelling.mesh import Mesh, join
from modelling.shapes import Outline, box, lathe, sheet

HALF, HEIGHT = 2.25, 2.7
TEAL, SAGE, PINE, INK = 0x4E968C, 0x63A899, 0x2F6463, 0x26303A
CREAM, LINEN, WHITE = 0xF6E7C8, 0xE2CBA2, 0xFFFAEE
OAK, WALNUT, EBONY = 0xC58C54, 0x8F5636, 0x5C3630
CORAL, WINE, GOLD, BRASS = 0xE2694F, 0xA83C42, 0xFFCB3D, 0xE3AA48
LEAF, SKY, NIGHT = 0x6FAE54, 0x79B9D6, 0x3A4683

# Each letter's strokes. A point is two digits: across, and up from 0 to 6.
LETTERS = {
    "C": "45 36 16 05 01 10 30 41",
    "D": "00 06 26 44 42 20 00",
    "E": "46 06 00 40,03 33",
    "H": "00 06,40 46,03 43",
    "M": "00 06 23 46 40",
    "N": "00 06 40 46",
    "O": "10 01 05 16 36 45 41 30 10",
    "P": "00 06 36 45 44 33 03",
    "R": "00 06 36 45 44 33 03,23 40",
    "S": "45 36 16 05 04 13 33 42 41 30 10 01",
    "T": "06 46,26 20",
    "U": "06 01 10 30 41 46",
    " ": "",
}


def strokes(text: str) -> list[Outline]:
    """Centred on the origin, and one unit tall."""
    return [
        [(i - len(text) / 2 + (int(x) + 1) / 6, int(y) / 6 - 0.5) for x, y in map(tuple, s.split())]
        for i, letter in enumerate(text)
        for s in LETTERS[letter].split(",")
    ]


def lettering(text: str, height: float, colour: int) -> Mesh:
    def bar(start: tuple[float, float], end: tuple[float, float]) -> Mesh:
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        return card(-0.09, -0.09, math.dist(start, end) + 0.09, 0.09, colour).turn(z=angle)

    bars = (bar(a, b).at(*a) for stroke in strokes(text) for a, b in pairwise(stroke))
    return join(bars).scale(height)


def card(left: float, bottom: float, right: float, top: float, colour: int) -> Mesh:
    """A rectangle that faces +z."""
    return sheet([[(left, y, 0), (right, y, 0)] for y in (bottom, top)], colour)


def cutout(outline: Outline, colour: int) -> Mesh:
    """A convex, anticlockwise outline that faces +z."""
    return sheet([[(x, y, 0) for x, y in outline], [(*outline[0], 0)] * len(outline)], colour)


def disc(radius: float, colour: int, sides: int = 14) -> Mesh:
    """Facing +z."""
    return lathe([(radius, 0), (0, 0)], colour, sides).turn(x=90)


def layers(*meshes: Mesh) -> Mesh:
    """Each just in front of the one before."""
    return join(mesh.at(z=0.0015 * i) for i, mesh in enumerate(meshes))


def frame(width: float, height: float, bar: float, depth: float, colour: int) -> Mesh:
    """Around the origin."""
    side = box(bar, height - 2 * bar, depth, colour).at((width - bar) / 2, bar - height / 2).pair()
    rail = box(width, bar, depth * 1.1, colour, bar / 6)
    return side + rail.at(y=-height / 2) + rail.at(y=height / 2 - bar)


def north(mesh: Mesh) -> Mesh:
    """Puts what faces +z against the wall that a visitor first sees."""
    return mesh.at(z=-HALF)


def west(mesh: Mesh) -> Mesh:
    return north(mesh).turn(y=90)


def east(mesh: Mesh) -> Mesh:
    return north(mesh).turn(y=-90)


def south(mesh: Mesh) -> Mesh:
    return north(mesh).turn(y=180)
