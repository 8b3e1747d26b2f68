"""The look of each dungeon, and the stonework that its pieces share."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from materials import ROCK

from modelling.mesh import Mesh, Point
from modelling.shapes import box, lathe, sheet, slab

WHITE = 0xFFFFFF


@dataclass(frozen=True)
class Look:
    name: str
    trim: int
    accent: int

    def masonry(self, mesh: Mesh) -> Mesh:
        return mesh.of(f"{self.name}-wall:upright")

    def paving(self, mesh: Mesh) -> Mesh:
        return mesh.of(f"{self.name}-floor:level")

    def block(self, width: float, height: float, depth: float, bevel: float = 0.03) -> Mesh:
        return box(width, height, depth, self.trim, bevel).of(ROCK)

    def turned(self, profile: list[tuple[float, float]], sides: int = 8) -> Mesh:
        return lathe(profile, self.trim, sides).of(ROCK)


CRYPT = Look("crypt", 0xB4B6BC, 0x8C8CA8)
CISTERN = Look("cistern", 0x9CB4A4, 0x4C8448)
TEMPLE = Look("temple", 0x847890, 0xE8B048)
LOOKS = (CRYPT, CISTERN, TEMPLE)


def panel(left: float, right: float, bottom: float, top: float) -> Mesh:
    return sheet([[(left, y, 0), (right, y, 0)] for y in (bottom, top)], WHITE)


def arch(look: Look, radius: float, width: float, depth: float, count: int = 7) -> Mesh:
    """Half a ring of wedges over the origin, with a proud keystone."""
    stones = Mesh()
    for i, (a, b) in enumerate(pairwise(np.linspace(0, math.pi, count + 1))):
        proud = 1.3 if i == count // 2 else 1 - 0.12 * (i % 2)
        outer = radius + width * proud
        corners = [(radius, a + 0.012), (outer, a + 0.012), (outer, b - 0.012), (radius, b - 0.012)]
        outline = [(r * math.cos(angle), r * math.sin(angle)) for r, angle in corners]
        stones += slab(outline, depth * proud, look.accent if proud > 1 else look.trim).shade(
            1 - 0.14 * (i % 2)
        )
    return stones.of(ROCK)


def pierced(look: Look, radius: float, sill: float, spring: float) -> Mesh:
    """A wall with an arched hole."""
    xs = [-radius * math.cos(a) for a in np.linspace(0, math.pi, 8)]
    curve: list[Point] = [(x, spring + math.sqrt(abs(radius**2 - x * x)), 0) for x in xs]
    top: list[Point] = [(x, 3.0, 0) for x in xs]
    above = sheet([curve, top], WHITE)
    return look.masonry(above + panel(radius, 1.5, 0, 3).pair() + panel(-radius, radius, 0, sill))


def puddle(radius: float) -> Mesh:
    water = lathe([(radius, 0), (radius * 0.85, 0), (0, 0)], 0x1E8490, 12).rough(
        radius * 0.13, 2.2 / radius
    )
    return water.scale(1, 0.001, 1).at(y=0.012).mottle(0x48C8C0, 1.5).of("gloss")
