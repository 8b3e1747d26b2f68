"""Shapes to paint with. Join them with `|`, cut them with `-` and `&`. Y points down."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    holds: Callable[[Field, Field], Mask]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: self.holds(x, y) | other.holds(x, y))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: self.holds(x, y) & other.holds(x, y))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: self.holds(x, y) & ~other.holds(x, y))

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(lambda x, y: self.holds(x - right, y - down))

    def turned(self, degrees: float) -> "Shape":
        """Clockwise, about the origin."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Shape(lambda x, y: self.holds(x * cos + y * sin, y * cos - x * sin))

    def scaled(self, across: float, down: float) -> "Shape":
        return Shape(lambda x, y: self.holds(x / across, y / down))

    def slanted(self, lean: float) -> "Shape":
        """What is above the origin moves right."""
        return Shape(lambda x, y: self.holds(x + y * lean, y))

    def paired(self) -> "Shape":
        """Together with its mirror image."""
        return self | self.scaled(-1, 1)


ALL = Shape(lambda x, y: np.ones_like(x, dtype=np.bool_))
CHECKS = Shape(lambda x, y: (np.floor(x) + np.floor(y)) % 2 == 0)


def union(shapes: list[Shape]) -> Shape:
    return reduce(Shape.__or__, shapes)


def box(left: float, top: float, width: float, height: float, corner: float = 0) -> Shape:
    def holds(x: Field, y: Field) -> Mask:
        inside = (x >= left) & (x < left + width) & (y >= top) & (y < top + height)
        if not corner:
            return inside
        across = np.maximum(np.abs(x - left - width / 2) - width / 2 + corner, 0)
        down = np.maximum(np.abs(y - top - height / 2) - height / 2 + corner, 0)
        return inside & (np.hypot(across, down) <= corner)

    return Shape(holds)


def oval(middle_x: float, middle_y: float, across: float, down: float = 0) -> Shape:
    """`across` and `down` are radii. With only one it is a circle."""
    down = down or across
    return Shape(lambda x, y: ((x - middle_x) / across) ** 2 + ((y - middle_y) / down) ** 2 <= 1)


def ring(x: float, y: float, across: float, down: float = 0, thick: float = 1) -> Shape:
    return oval(x, y, across, down) - oval(x, y, across - thick, (down or across) - thick)


def arch(left: float, top: float, width: float, height: float) -> Shape:
    radius = width / 2
    return oval(left + radius, top + radius, radius) | box(
        left, top + radius, width, height - radius
    )


def points(numbers: tuple[float, ...]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def poly(*numbers: float) -> Shape:
    """A polygon, from x and y in turn."""
    corners = points(numbers)

    def holds(x: Field, y: Field) -> Mask:
        inside = np.zeros_like(x, dtype=np.bool_)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return inside

    return Shape(holds)


def limb(radius: float, *numbers: float) -> Shape:
    """A thick line with round ends, through x and y in turn."""

    def piece(start: Point, end: Point) -> Shape:
        across, down = end[0] - start[0], end[1] - start[1]
        squared = across**2 + down**2 or 1

        def holds(x: Field, y: Field) -> Mask:
            x, y = x - start[0], y - start[1]
            along = np.clip((x * across + y * down) / squared, 0, 1)
            return np.hypot(x - along * across, y - along * down) <= radius

        return Shape(holds)

    return union([piece(start, end) for start, end in pairwise(points(numbers))])


def star(x: float, y: float, outer: float, inner: float, tips: int, turn: float = 0) -> Shape:
    numbers: list[float] = []
    for index in range(tips * 2):
        angle, reach = math.pi * index / tips, inner if index % 2 else outer
        numbers += [math.sin(angle) * reach, -math.cos(angle) * reach]
    return poly(*numbers).turned(turn).moved(x, y)


def rows(every: int, thick: int = 1, start: int = 0) -> Shape:
    return Shape(lambda x, y: (y - start) % every < thick)


def columns(every: int, thick: int = 1, start: int = 0) -> Shape:
    return Shape(lambda x, y: (x - start) % every < thick)


def joints(width: int, height: int) -> Shape:
    """The lines between bricks."""
    upright = Shape(lambda x, y: (x + y // height % 2 * (width // 2)) % width < 1)
    return rows(height) | upright


def chance(x: Field, y: Field, seed: int) -> Field:
    """A number from 0 to 1 for each whole place, the same on every machine."""
    mixed = np.floor(x).astype(np.int64) * 374761 + np.floor(y).astype(np.int64) * 668265
    mixed = (mixed + seed * 97531) % 2**31
    for _ in range(2):
        mixed = ((mixed ^ (mixed >> 13)) * 1274126177) % 2**31
    return (mixed >> 8) / 2.0**23


def specks(share: float, seed: int = 0, width: int = 1, height: int = 1) -> Shape:
    """Scattered blocks, laid like bricks."""
    return Shape(
        lambda x, y: chance((x + y // height % 2 * (width // 2)) / width, y / height, seed) < share
    )
