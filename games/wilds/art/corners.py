"""Corner tiles: each is centred where four cells meet, and shows which of them are its terrain.

A sheet's column is the sum of those corners (top left 1, top right 2, bottom left 4, bottom
right 8), and its row is `variant * frames + frame`.
"""

from collections.abc import Callable
from random import Random

import numpy as np
from palette import Ramp
from picture import Field, Mask, Picture, typed
from sheets import Files, tiles

SIDE = 16
VARIANTS = 4
FULL = 15
DIAGONALS = (6, 9)


def noise(x: Field, y: Field, across: int, down: int, seed: int) -> Field:
    """From -1 to 1, in blobs of about this size. It repeats with the tiles."""
    random, columns, rows = Random(seed), SIDE // across, SIDE // down
    knots = np.array([[random.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)])
    u, v = (x - 0.5) / across, (y - 0.5) / down
    column, row = np.floor(u).astype(int), np.floor(v).astype(int)
    u, v = u - column, v - row
    total = np.zeros_like(x)
    for right, below in [(0, 0), (1, 0), (0, 1), (1, 1)]:
        weight = (u if right else 1 - u) * (v if below else 1 - v)
        total += knots[(row + below) % rows, (column + right) % columns] * weight
    return total


class Corner(Picture):
    def __init__(self, corners: int, variant: int, frame: int, height: int = SIDE) -> None:
        super().__init__(SIDE, height)
        self.corners, self.variant, self.frame = corners, variant, frame
        self.seed = corners * VARIANTS + variant
        self.random = Random(self.seed)

    def depth(self, wander: float, right: int = 0, down: int = 0, joined: bool = False) -> Field:
        """About how many pixels inside the outline each pixel, or its neighbour, lies.

        Only the middle of the tile wanders, so that all tiles agree along their borders.
        """
        u, v = np.clip((self.x + right) / SIDE, 0, 1), np.clip((self.y + down) / SIDE, 0, 1)
        weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v]
        blend = np.sum([each * (self.corners >> bit & 1) for bit, each in enumerate(weights)], 0)
        depth: Field = (blend - 0.5) * SIDE
        if self.corners == FULL:
            return depth
        middle = np.sin(u * np.pi) * np.sin(v * np.pi)
        if self.corners in DIAGONALS:
            depth += middle * (3.5 if joined else -3.5)
            return depth
        bulge = (0.0, 1.0, -1.0, 0.5)[self.variant] * (1 if self.corners in (3, 5, 10, 12) else 0.4)
        wobble = noise(u * SIDE, v * SIDE, 4, 4, self.seed) * 0.7
        depth += middle * wander * (bulge + wobble)
        return depth

    def grain(self, across: int, down: int, salt: int = 0) -> Field:
        return noise(self.x, self.y, across, down, self.seed * 7 + salt)

    def ragged(
        self, inset: float, rough: float, joined: bool = False
    ) -> Callable[[int, int], Mask]:
        """A tufty outline: says whether the pixel so far right and down is inside it."""

        def inside(right: int, down: int) -> Mask:
            x, y = np.clip(self.x + right, 0.5, SIDE - 0.5), np.clip(self.y + down, 0.5, SIDE - 0.5)
            tufts = noise(x, y, 1, 4, self.seed) * 0.55 + noise(x, y, 2, 2, self.seed + 1) * 0.6
            return self.depth(2.3, right, down, joined) + tufts * rough > inset

        return inside

    def scatter(
        self, within: Mask, ramp: Ramp, marks: list[str], count: int, **colors: int
    ) -> None:
        """Small typed marks, wherever they fit whole without touching each other."""
        free = within & (self.y < SIDE)
        for _ in range(count):
            mark = typed(self.random.choice(marks), ramp, **colors)
            for _ in range(4):
                x = self.random.randint(0, SIDE - mark.width)
                y = self.random.randint(0, SIDE - mark.height)
                if free[self.box(x, y, mark.width, mark.height)].all():
                    self.paste(mark, x, y)
                    free &= ~self.box(x - 1, y - 1, mark.width + 2, mark.height + 2)
                    break


def layer(name: str, paint: Callable[[Corner], None], frames: int = 1, height: int = SIDE) -> Files:
    def tile(corners: int, variant: int, frame: int) -> Picture:
        made = Corner(corners, variant, frame, height)
        if corners:
            paint(made)
        return made

    rows = [(variant, frame) for variant in range(VARIANTS) for frame in range(frames)]
    return tiles(name, [[tile(corners, *row) for corners in range(FULL + 1)] for row in rows])
