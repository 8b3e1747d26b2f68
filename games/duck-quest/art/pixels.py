"""A picture of palette indices, and the ways to paint on it. Light comes from the top left."""

import math
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from palette import CLEAR, INK, LETTERS, RGBA, SHADOW, TONES, WHITE, Ramp
from PIL import Image
from shapes import Mask, Shape, points

Indices = NDArray[np.int16]
SIDES = [(0, 1), (1, 0), (-1, 0), (0, -1)]


def shifted(mask: Mask, right: int, down: int) -> Mask:
    reach = max(abs(right), abs(down))
    height, width = mask.shape
    padded = np.pad(mask, reach)
    return padded[reach - down : reach - down + height, reach - right : reach - right + width]


def around(mask: Mask) -> Mask:
    beside: Mask = np.any([shifted(mask, *side) for side in SIDES], axis=0)
    return beside & ~mask


def stepped(colors: Indices, steps: int) -> Indices:
    """The same colours, further up or down their ramps."""
    tone = colors % TONES
    moved = colors - tone + np.clip(tone + steps, 0, TONES - 1)
    return np.where(colors < TONES, colors, moved).astype(np.int16)


class Pic:
    """Places are measured from the pivot. `zoom` enlarges shapes, but never pixels."""

    def __init__(
        self, width: int, height: int, pivot: tuple[int, int] = (0, 0), zoom: float = 1
    ) -> None:
        self.data: Indices = np.zeros((height, width), np.int16)
        self.width, self.height, self.pivot, self.zoom = width, height, pivot, zoom

    @classmethod
    def of(cls, data: Indices, pivot: tuple[int, int]) -> Self:
        made = cls(data.shape[1], data.shape[0], pivot)
        made.data = data.copy()
        return made

    def mask(self, shape: Shape) -> Mask:
        y, x = np.meshgrid(np.arange(self.height), np.arange(self.width), indexing="ij")
        across, down = x + 0.5 - self.pivot[0], y + 0.5 - self.pivot[1]
        return shape.holds(across / self.zoom, down / self.zoom)

    def solid(self) -> Mask:
        return self.data >= TONES

    def fill(self, shape: Shape, color: int) -> Self:
        self.data[self.mask(shape)] = color
        return self

    def tint(self, shape: Shape, ramp: Ramp) -> Self:
        """Gives what is there another ramp, and keeps its shading."""
        mask = self.mask(shape) & self.solid()
        self.data[mask] = ramp.ink + self.data[mask] % TONES
        return self

    def swap(self, old: Ramp, new: Ramp) -> Self:
        self.data[(self.data >= old.ink) & (self.data <= old.shine)] += new.ink - old.ink
        return self

    def shade(self, shape: Shape, steps: int = -1) -> Self:
        self._step(self.mask(shape), steps)
        return self

    def _step(self, mask: Mask, steps: int) -> None:
        self.data[mask] = stepped(self.data[mask], steps)

    def form(self, shape: Shape, ramp: Ramp, depth: int = 0, edge: bool = False) -> Self:
        """A rounded, lit body. With `edge` it is outlined against what lies behind it."""
        mask = self.mask(shape)
        thickness = min(mask.any(axis=0).sum(), mask.any(axis=1).sum())
        depth = depth or int(np.clip(thickness // 5, 1, 5))
        if edge:
            self.data[around(mask) & self.solid()] = ramp.ink
        self.data[mask] = ramp.base
        lit = max(1, depth * 2 // 3)
        self.data[mask & ~shifted(mask, lit // 2, lit)] = ramp.light
        self.data[mask & ~shifted(mask, lit, 0)] = ramp.light
        self.data[mask & ~shifted(mask, -((depth + 1) // 2), -depth)] = ramp.dark
        return self

    def slab(self, shape: Shape, ramp: Ramp, edge: bool = False) -> Self:
        """A flat body with a bevel, which casts a shadow on what lies behind it."""
        mask = self.mask(shape)
        if not edge:
            self._step(shifted(mask, 1, 1) & ~mask, -1)
        return self.form(shape, ramp, 1, edge)

    def shadow(self, shape: Shape) -> Self:
        """On the ground, behind what is painted."""
        self.data[self.mask(shape) & (self.data == CLEAR)] = SHADOW
        return self

    def _place(self, x: float, y: float) -> tuple[int, int]:
        return math.floor(x * self.zoom) + self.pivot[0], math.floor(y * self.zoom) + self.pivot[1]

    def _set(self, column: int, row: int, color: int) -> None:
        if 0 <= column < self.width and 0 <= row < self.height:
            self.data[row, column] = color

    def dots(self, color: int, *numbers: float) -> Self:
        for x, y in points(numbers):
            self._set(*self._place(x, y), color)
        return self

    def line(self, color: int, *numbers: float) -> Self:
        for (x0, y0), (x1, y1) in pairwise(self._place(x, y) for x, y in points(numbers)):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                self._set(math.floor(x + 0.5), math.floor(y + 0.5), color)
        return self

    def paste(self, other: "Pic", x: float = 0, y: float = 0, edge: bool = False) -> Self:
        """Puts the other picture's pivot at (x, y)."""
        other = other.outlined() if edge else other
        column, row = self._place(x, y)
        left, top = other.pivot[0] - column, other.pivot[1] - row
        over = other.cut(left, top, self.width, self.height).data
        self._step(over == SHADOW, -1)
        covers = (over >= TONES) | ((over != CLEAR) & ~self.solid())
        self.data[covers] = over[covers]
        return self

    def stamp(self, text: str, x: float, y: float, **ramps: Ramp) -> Self:
        """Paints a text grid with its top left corner at (x, y)."""
        return self.paste(grid(text, False, **ramps), x, y)

    def cut(self, left: int, top: int, width: int, height: int) -> "Pic":
        """A part of the picture, which may reach beyond it."""
        made = Pic(width, height, (self.pivot[0] - left, self.pivot[1] - top))
        x0, y0 = max(left, 0), max(top, 0)
        x1, y1 = min(left + width, self.width), min(top + height, self.height)
        if x0 < x1 and y0 < y1:
            made.data[y0 - top : y1 - top, x0 - left : x1 - left] = self.data[y0:y1, x0:x1]
        return made

    def window(self, left: int, top: int, right: int, bottom: int) -> "Pic":
        """As `cut`, between edges that are measured from the pivot."""
        return self.cut(self.pivot[0] + left, self.pivot[1] + top, right - left, bottom - top)

    def bounds(self) -> tuple[int, int, int, int]:
        """The edges of what is painted, for `window`."""
        down, across = np.nonzero(self.data)
        if not len(down):
            return 0, 0, 1, 1
        x, y = self.pivot
        left, top = int(across.min()) - x, int(down.min()) - y
        return left, top, int(across.max()) + 1 - x, int(down.max()) + 1 - y

    def outlined(self) -> "Pic":
        """With a line around it, in the darkest tone of whatever it touches."""
        made = self.cut(-1, -1, self.width + 2, self.height + 2)
        solid, inks = made.solid(), stepped(made.data, -TONES)
        for right, down in SIDES:
            line = shifted(solid, right, down) & ~solid
            made.data[line] = np.roll(inks, (down, right), (0, 1))[line]
        return made

    def mirrored(self) -> "Pic":
        return Pic.of(self.data[:, ::-1], (self.width - self.pivot[0], self.pivot[1]))

    def upturned(self) -> "Pic":
        return Pic.of(self.data[::-1], (self.pivot[0], self.height - self.pivot[1]))

    def moved(self, right: int, down: int) -> "Pic":
        return Pic.of(self.data, (self.pivot[0] - right, self.pivot[1] - down))

    def centered(self) -> "Pic":
        left, top, right, bottom = self.bounds()
        width, height = right - left, bottom - top
        return Pic.of(self.window(left, top, right, bottom).data, (width // 2, height // 2))

    def standing(self) -> "Pic":
        """With the pivot in the middle of its bottom edge."""
        made = self.centered()
        return Pic.of(made.data, (made.pivot[0], made.height))

    def image(self) -> Image.Image:
        image = Image.fromarray(self.data.astype(np.uint8))
        image.putpalette(b"".join(color.to_bytes(4) for color in RGBA), "RGBA")
        return image


def figure(size: int = 64, zoom: float = 1) -> Pic:
    """Room for something that stands at the pivot."""
    return Pic(size, size + 8, (size // 2, size), zoom)


def burst(size: int = 48) -> Pic:
    """Room for something around the pivot."""
    return Pic(size, size, (size // 2, size // 2))


def grid(text: str, bevel: bool = False, **ramps: Ramp) -> Pic:
    """Rows of letters (see `LETTERS`), parted by white space.

    `.` is empty, `k` ink, `*` white, and `+` the light tone of the next capital in its row.
    `bevel` lights and shades the edges of each patch of a capital.
    """
    lines, key = text.split(), LETTERS | ramps
    made = Pic(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter == "+":
                near = next(c for c in line[x:] + line[x::-1] + text if c.isupper())
                made.data[y, x] = key[near].light
            elif letter in ".k*":
                made.data[y, x] = {".": CLEAR, "k": INK, "*": WHITE.shine}[letter]
            else:
                ramp = key[letter.upper()]
                made.data[y, x] = ramp.base if letter.isupper() else ramp.dark
    if bevel:
        for ramp in set(key.values()):
            base = made.data == ramp.base
            body = (made.data // TONES == ramp.base // TONES) | (made.data == WHITE.shine)
            lit, dim = ~shifted(body, 0, 1), ~shifted(body, 0, -1)
            made.data[base & (dim | ~shifted(body, -1, 0)) & ~lit] = ramp.dark
            made.data[base & lit & ~dim] = ramp.light
    return made
