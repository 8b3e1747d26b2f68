"""Small things that appear in many models."""

import numpy as np
from materials import ROCK
from palette import BONE, HOLLOW, IRON, OLD_BONE

from modelling.mesh import Mesh, Point, join
from modelling.shapes import Outline, ball, bead, box, haze, hoop, lathe, slab, stroke, tube

# The letters of no real alphabet.
RUNES: list[Outline] = [
    [(-0.6, 1), (-0.6, -1), (0.6, -1), (0.6, 0.3), (0, 0.3), (0, -0.4)],
    [(0, -1), (0, 0), (-0.6, 1), (0.6, 1), (0, 0)],
    [(-0.6, 0.3), (-0.6, 1), (0.6, 1), (-0.2, -1), (0.6, -0.6)],
    [(-0.6, -1), (0, 1), (0.6, -1), (0, -0.4)],
    [(-0.6, 1), (-0.6, 0), (0.6, 0), (0.6, 1), (0, 0.6), (0, -1)],
]


def rune(number: int, size: float, colour: int) -> Mesh:
    path = RUNES[number % len(RUNES)]
    strokes = (stroke(path[i : i + 2], 0.26, colour) for i in range(len(path) - 1))
    return join(strokes).scale(size)


def sigil(colour: int) -> Mesh:
    """The Hollow King's sign, of radius 1: an empty ring under a crown."""
    ring = lathe([(0.62, 0), (0.44, 0)], colour, 12).turn(x=90).at(y=-0.25)
    point = slab([(-0.14, 0.3), (0.14, 0.3), (0, 1)], 0.002, colour)
    points = join(point.at(y=0.22).turn(z=angle).at(y=-0.25) for angle in (-42, 0, 42))
    return ring + points + point.scale(0.7).turn(z=180).at(y=-0.6)


def small_skull() -> Mesh:
    """A cheap one, resting on the origin, 0.26 tall."""
    socket = lathe([(0.036, 0), (0, 0.012)], HOLLOW, 5).turn(x=90, y=18).at(0.047, 0.135, 0.108)
    nose = slab([(-0.016, 0.07), (0.016, 0.07), (0, 0.11)], 0.01, HOLLOW).at(z=0.118)
    head = ball(0.115, 0.11, 0.12, BONE, 7).at(y=0.15) + box(0.12, 0.09, 0.1, BONE).at(z=0.06)
    return head + socket.pair() + nose


def skull(eyes: int) -> Mesh:
    """A scowling one around the origin, of radius 1, without its jaw."""
    head = ball(1, 0.95, 1, BONE, 12).at(y=0.15).fade(OLD_BONE, 0.4, -1, axis=2)
    muzzle = ball(0.6, 0.45, 0.55, BONE, 8).at(0, -0.5, 0.42)
    socket = ball(0.35, 0.33, 0.2, HOLLOW, 8).glow().turn(y=24).at(0.4, 0, 0.78)
    brow = tube(
        [(0.04, 0.14, 1.0), (0.45, 0.36, 0.92), (0.86, 0.36, 0.5)], [0.1, 0.15, 0.1], BONE, 5
    )
    cheek = tube(
        [(0.3, -0.42, 0.85), (0.72, -0.34, 0.66), (0.9, -0.1, 0.25)], [0.1, 0.17, 0.1], BONE, 5
    )
    eye = bead(0.13, eyes).fade(0xFFFFFF, 0.05, 0.13, axis=2).glow().at(0.4, 0, 0.96)
    nose = slab([(-0.14, -0.52), (0.14, -0.52), (0, -0.18)], 0.1, HOLLOW).glow().at(z=0.96)
    teeth = join(
        box(0.17, 0.26, 0.1, 0xFFF8E4).at(0, -1.02, 0.5).turn(y=a).at(z=0.36) for a in (11, 34, 57)
    )
    face = socket + brow + cheek + eye + teeth + haze(0.55, eyes, 0.75).at(0.4, 0, 1.16)
    return head + muzzle + nose + face.pair()


def jaw() -> Mesh:
    side = tube(
        [(0, -1.36, 0.85), (0.5, -1.3, 0.6), (0.72, -1.05, 0.05), (0.75, -0.4, 0)],
        [0.17, 0.12],
        BONE,
        5,
    )
    teeth = join(
        box(0.15, 0.2, 0.1, 0xFFF8E4).at(0, -1.28, 0.5).turn(y=a).at(z=0.33) for a in (12, 38)
    )
    return (side + teeth).pair()


def long_bone(start: Point, end: Point, radius: float) -> Mesh:
    path = [(x, y, z) for x, y, z in np.linspace(start, end, 6)[[0, 1, 4, 5]]]
    return tube(path, [radius * 1.9, radius, radius, radius * 1.9], BONE, 5)


def chain(links: int) -> Mesh:
    """Hanging from the origin; a link adds 0.13."""
    link = hoop(0.05, 0.017, IRON, 5, 3).turn(x=90).scale(1, 1.7, 1).shade(1.4).metal()
    return join(link.turn(y=20 + 80 * (i % 2)).at(y=-0.06 - 0.13 * i) for i in range(links))


def pebble(radius: float, colour: int) -> Mesh:
    return ball(radius, radius * 0.65, radius, colour, 5).flat().rough(radius * 0.2, 20).of(ROCK)
