"""What a terrain is, and the geometry of its 47 edge and corner tiles."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np
from pixels import Pic
from shapes import Field, Mask, Shape

TILE = 16

# Clockwise from the top, as Tiled numbers them.
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
Joins = tuple[bool, ...]
SURROUNDED: Joins = (True,) * 8


def reduced(joins: Joins) -> Joins:
    """A corner counts only between two joined sides."""
    return tuple(
        joined and (index % 2 == 0 or (joins[index - 1] and joins[(index + 1) % 8]))
        for index, joined in enumerate(joins)
    )


BLOBS = sorted({reduced(tuple(bool(n >> bit & 1) for bit in range(8))) for n in range(256)})


@dataclass(frozen=True)
class Cell:
    """Which tile of a terrain to paint."""

    joins: Joins
    variant: int = 0
    frame: int = 0

    def joined(self, right: int, down: int) -> bool:
        return self.joins[NEIGHBOURS.index((right, down))]

    @property
    def seed(self) -> int:
        return BLOBS.index(self.joins) + self.variant * 50

    def random(self) -> Random:
        return Random(self.seed)

    def inside(self, inset: float, corner: float = 0, wobble: float = 0) -> Shape:
        """What lies more than `inset` from the terrain's edge."""

        def holds(x: Field, y: Field) -> Mask:
            across, down = {-1: x, 1: TILE - x}, {-1: y, 1: TILE - y}
            depth = np.full_like(x, 99)
            for right, below in NEIGHBOURS[1::2]:
                a, b = across[right], down[below]
                beside, over = self.joined(right, 0), self.joined(0, below)
                if not beside:
                    depth = np.minimum(depth, a)
                if not over:
                    depth = np.minimum(depth, b)
                if not beside and not over and corner:
                    bend = np.hypot(np.maximum(corner - a, 0), np.maximum(corner - b, 0))
                    depth = np.where(bend > 0, np.minimum(depth, corner - bend), depth)
                if beside and over and not self.joined(right, below):
                    depth = np.minimum(depth, np.hypot(np.maximum(a, 0), np.maximum(b, 0)))
            # Whole waves to a tile, so that neighbours meet.
            turn = np.pi * 2 / TILE
            wave = np.sin(x * turn) + np.sin(y * turn + 1) + np.sin(x * turn * 3 + 2) * 0.6
            wave += np.sin(y * turn * 3) * 0.6
            within: Mask = depth + wave * wobble / 2 > inset
            return within

        return Shape(holds)


@dataclass(frozen=True)
class Terrain:
    name: str
    paint: Callable[[Cell], Pic]
    # How often each variant of the middle tile is chosen.
    variants: tuple[float, ...] = (1,)
    edged: bool = True
    frames: int = 1
    # How far its collision shape stays from open sides. None does not block.
    blocks: int | None = None
    low: bool = False
    # The tiles' class, where that is not the name.
    kind: str = ""


def tile() -> Pic:
    return Pic(TILE, TILE)
