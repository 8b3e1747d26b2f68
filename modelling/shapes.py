"""The solids that every model is put together from."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from modelling.mesh import Floats, Mesh, Part, Point, rgba, unit

Outline = Sequence[tuple[float, float]]


def sheet(grid: ArrayLike, colour: int, closed: bool = False) -> Mesh:
    """A surface through rows of points. Rows that rise and run to the right face the viewer."""
    points = np.asarray(grid, dtype=float)
    rows, columns, _ = points.shape
    faces = []
    for row in range(rows - 1):
        for column in range(columns if closed else columns - 1):
            a, b = row * columns + column, row * columns + (column + 1) % columns
            faces += [(a, b, b + columns), (a, b + columns, a + columns)]
    colours = np.tile(rgba(colour), (rows * columns, 1))
    return Mesh((Part(points.reshape(-1, 3), np.array(faces), colours),))


def lathe(profile: Outline, colour: int, sides: int = 10) -> Mesh:
    """Radii and heights from the bottom up, spun around the upright axis."""
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    rings = [[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile]
    return sheet(rings, colour, closed=True)


def ball(x: float, y: float, z: float, colour: int, sides: int = 10) -> Mesh:
    """With three radii."""
    angles = np.linspace(0, math.pi, max(3, sides * 2 // 3) + 1)
    return (
        lathe([(math.sin(a), -math.cos(a)) for a in angles], colour, sides).scale(x, y, z).smooth()
    )


def bead(radius: float, colour: int, sides: int = 6) -> Mesh:
    return ball(radius, radius, radius, colour, sides)


def slab(outline: Outline, depth: float, colour: int, bevel: float = 0, ridge: float = 0) -> Mesh:
    """An anticlockwise outline, all in sight of its middle, given a depth along z."""
    edge = np.array(outline, dtype=float)
    middle, half = edge.mean(axis=0), depth / 2
    inset = edge - unit(edge - middle) * bevel * 1.4
    point = np.tile(middle, (len(edge), 1))
    side = [(edge, half - bevel)] + [(inset, half)] * (bevel > 0) + [(point, half + ridge)]
    layers = [(ring, -z) for ring, z in side[::-1]] + side
    return sheet([[(x, y, z) for x, y in ring] for ring, z in layers], colour, closed=True)


def box(width: float, height: float, depth: float, colour: int, bevel: float = 0) -> Mesh:
    """Standing on the origin."""
    x = width / 2
    return slab([(-x, 0), (x, 0), (x, height), (-x, height)], depth, colour, bevel)


def curve(values: Floats, rounds: int) -> Floats:
    """Cuts the corners of a path."""
    for _ in range(rounds):
        a, b = values[:-1], values[1:]
        cuts = np.stack([0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b], axis=1)
        values = np.vstack([values[:1], cuts.reshape(-1, values.shape[1])[1:-1], values[-1:]])
    return values


def tube(
    path: Sequence[Point], radii: Sequence[float], colour: int, sides: int = 6, rounds: int = 0
) -> Mesh:
    """Along a path, with radii that are spread evenly over it."""
    points = curve(np.array(path, dtype=float), rounds)
    widths = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(radii)), radii)
    angles = (np.arange(sides)[:, None] + 0.5) * math.tau / sides
    across, rings = np.array([0.99, 0.02, 0.11]), []
    for point, way, width in zip(points, unit(np.gradient(points, axis=0)), widths, strict=True):
        across = unit(across - way * (across @ way))
        rings.append(
            point + width * (np.cos(angles) * across + np.sin(angles) * np.cross(way, across))
        )
    first, last = (np.tile(end, (sides, 1)) for end in (points[0], points[-1]))
    return sheet([first, *rings, last], colour, closed=True).smooth()


def spike(base: Point, tip: Point, radius: float, colour: int, sides: int = 4) -> Mesh:
    return tube([base, tip], [radius, 0], colour, sides).flat()


def hoop(radius: float, thickness: float, colour: int, sides: int = 12, girth: int = 4) -> Mesh:
    """Lying flat."""
    angles = np.linspace(0, math.tau, girth + 1)
    profile = [(radius + thickness * math.cos(a), thickness * math.sin(a)) for a in angles]
    return lathe(profile, colour, sides)


def stroke(path: Outline, width: float, colour: int) -> Mesh:
    """A glowing line on the plane that faces +z."""
    points = np.array([(x, y, 0) for x, y in path], dtype=float)
    aside = np.cross([0, 0, 1], unit(np.gradient(points, axis=0))) * width / 2
    return sheet([points - aside, points + aside], colour).glow()


def haze(radius: float, colour: int, opacity: float = 0.6) -> Mesh:
    """A soft disc of light that faces +z."""

    def falloff(points: Floats) -> Floats:
        return np.asarray(1 - opacity * (1 - np.linalg.norm(points, axis=1) / radius) ** 2)

    disc = lathe([(radius, 0), (radius * 0.45, 0), (0, 0)], colour, 10).turn(x=90)
    return disc.paint(rgba(colour, 0), falloff).of("haze")


def cloth(width: float, height: float, colour: int, folds: float = 0.04, rags: float = 0) -> Mesh:
    """Hanging from the origin, in folds, perhaps with a ragged hem."""
    grid = [
        [
            (
                width * (i / 8 - 0.5),
                -down * height + rags * (down == 1) * (i % 2 + i * 0.37 % 0.5),
                folds * (0.3 + down) * math.sin(i * 2.1),
            )
            for i in range(9)
        ]
        for down in (1, 0.6, 0.3, 0)
    ]
    return sheet(grid, colour).two_sided()
