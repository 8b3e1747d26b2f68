"""A picture, the masks to paint it through, and pictures typed as text."""

import math
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from palette import CLEAR, CORAL, GOLD, INK, RAMPS, SHADOW, WHITE, Ramp
from PIL import Image

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint32]
Point = tuple[float, float]

TONE_OF = {color: (ramp, tone) for ramp in RAMPS for tone, color in enumerate(ramp)}
LETTERS = {
    ".": CLEAR,
    ",": SHADOW,
    "k": INK,
    "W": WHITE.shine,
    "w": WHITE.dark,
    "Y": GOLD.base,
    "y": GOLD.dark,
    "R": CORAL.base,
    "r": CORAL.dark,
}


def shifted(mask: Mask, right: int, down: int) -> Mask:
    reach = max(abs(right), abs(down))
    top, left = reach - down, reach - right
    return np.pad(mask, reach)[top : top + mask.shape[0], left : left + mask.shape[1]]


def stepped(color: int, steps: int) -> int:
    """Further up or down its ramp."""
    if color not in TONE_OF:
        return color
    ramp, tone = TONE_OF[color]
    return ramp[min(max(tone + steps, 0), len(ramp) - 1)]


class Picture:
    """Places are measured from the pivot. `x` and `y` hold the middle of every pixel."""

    def __init__(self, width: int, height: int, pivot: tuple[int, int] = (0, 0)) -> None:
        self.width, self.height, self.pivot = width, height, pivot
        self.pixels: Pixels = np.zeros((height, width), np.uint32)
        rows, columns = np.indices((height, width))
        self.x: Field = columns + 0.5 - pivot[0]
        self.y: Field = rows + 0.5 - pivot[1]

    def solid(self) -> Mask:
        return (self.pixels & 0xFF) > 0xFE

    def box(self, left: float, top: float, width: float, height: float) -> Mask:
        across = (self.x >= left) & (self.x < left + width)
        return across & (self.y >= top) & (self.y < top + height)

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Mask:
        return ((self.x - x) / across) ** 2 + ((self.y - y) / (down or across)) ** 2 <= 1

    def polygon(self, *corners: Point) -> Mask:
        inside = np.zeros(self.pixels.shape, np.bool_)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            if y0 != y1:
                left_of = self.x < x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((y0 > self.y) != (y1 > self.y)) & left_of
        return inside

    def stroke(self, radius: float, *path: Point) -> Mask:
        inside = np.zeros(self.pixels.shape, np.bool_)
        for (x0, y0), (x1, y1) in pairwise(path):
            x, y, across, down = self.x - x0, self.y - y0, x1 - x0, y1 - y0
            along = np.clip((x * across + y * down) / (across**2 + down**2 or 1), 0, 1)
            inside |= np.hypot(x - along * across, y - along * down) <= radius
        return inside

    def put(self, mask: Mask, color: int) -> Self:
        self.pixels[mask] = color
        return self

    def under(self, mask: Mask, color: int = SHADOW) -> Self:
        return self.put(mask & (self.pixels == CLEAR), color)

    def shade(self, mask: Mask, steps: int = -1) -> Self:
        self.pixels[mask] = [stepped(int(color), steps) for color in self.pixels[mask]]
        return self

    def tones(self, mask: Mask, ramp: Ramp, tone: Field) -> Self:
        """Paints each pixel in its own tone, from 1 (deep) to 5 (shine)."""
        self.pixels[mask] = np.array(ramp)[np.clip(np.rint(tone[mask]), 1, 5).astype(int)]
        return self

    def bevel(self, mask: Mask, ramp: Ramp, tone: int = 3) -> Self:
        """A flat shape, lit along its top and left."""
        self.put(mask, ramp[tone])
        self.put(mask & ~(shifted(mask, -1, 0) & shifted(mask, 0, -1)), ramp[tone - 1])
        return self.put(mask & ~shifted(mask, 0, 1), ramp[tone + 1])

    def dot(self, color: int, *places: Point) -> Self:
        for x, y in places:
            column, row = math.floor(x) + self.pivot[0], math.floor(y) + self.pivot[1]
            if 0 <= column < self.width and 0 <= row < self.height:
                self.pixels[row, column] = color
        return self

    def line(self, color: int, *path: Point) -> Self:
        for (x0, y0), (x1, y1) in pairwise((math.floor(x), math.floor(y)) for x, y in path):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for along in (step / steps for step in range(steps + 1)):
                self.dot(color, (x0 + (x1 - x0) * along + 0.5, y0 + (y1 - y0) * along + 0.5))
        return self

    def window(self, left: int, top: int, right: int, bottom: int) -> "Picture":
        """The part between these edges, which may lie beyond the picture's own."""
        return Picture(right - left, bottom - top, (-left, -top)).paste(self)

    def paste(self, other: "Picture", x: int = 0, y: int = 0) -> Self:
        """Puts the other's pivot at (x, y). What is translucent only fills empty pixels."""
        left, top = x + self.pivot[0] - other.pivot[0], y + self.pivot[1] - other.pivot[1]
        x0, x1 = max(left, 0), min(left + other.width, self.width)
        y0, y1 = max(top, 0), min(top + other.height, self.height)
        if x0 < x1 and y0 < y1:
            below = self.pixels[y0:y1, x0:x1]
            above = other.pixels[y0 - top : y1 - top, x0 - left : x1 - left]
            covers = (above & 0xFF == 0xFF) | (below == CLEAR)
            below[covers] = above[covers]
        return self

    def edges(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of what is painted."""
        painted = self.pixels != CLEAR
        if not painted.any():
            return 0, 0, 1, 1
        x, y = np.floor(self.x[painted]), np.floor(self.y[painted])
        return int(x.min()), int(y.min()), int(x.max()) + 1, int(y.max()) + 1

    def outlined(self) -> "Picture":
        """With a line around it, in the ink of whatever it touches."""
        left, top, right, bottom = self.edges()
        made = self.window(left - 1, top - 1, right + 1, bottom + 1)
        solid = made.solid()
        inks = made.window(left - 1, top - 1, right + 1, bottom + 1).shade(solid, -5).pixels
        for across, down in [(0, -1), (1, 0), (-1, 0), (0, 1)]:
            line = shifted(solid, across, down) & ~solid
            made.pixels[line] = np.roll(inks, (down, across), (0, 1))[line]
        return made

    def _with(self, pixels: Pixels, pivot: tuple[int, int]) -> "Picture":
        made = Picture(pixels.shape[1], pixels.shape[0], pivot)
        made.pixels = pixels.copy()
        return made

    def mirrored(self) -> "Picture":
        return self._with(self.pixels[:, ::-1], (self.width - self.pivot[0], self.pivot[1]))

    def turned(self, quarters: int) -> "Picture":
        """Clockwise, with the pivot in the middle."""
        return self._with(np.rot90(self.pixels, -quarters), (0, 0)).centered()

    def moved(self, right: int, down: int) -> "Picture":
        return self._with(self.pixels, (self.pivot[0] - right, self.pivot[1] - down))

    def centered(self) -> "Picture":
        return self._with(self.pixels, (self.width // 2, self.height // 2))

    def standing(self) -> "Picture":
        return self._with(self.pixels, (self.width // 2, self.height))

    def image(self) -> Image.Image:
        colors, indices = np.unique(self.pixels, return_inverse=True)
        image = Image.fromarray(indices.reshape(self.pixels.shape).astype(np.uint8))
        image.putpalette(colors.astype(">u4").tobytes(), "RGBA")
        return image


def stage(reach: int = 32) -> Picture:
    """Room all round the pivot."""
    return Picture(reach * 2, reach * 2, (reach, reach))


def typed(text: str, ramp: Ramp = WHITE, **colors: int) -> Picture:
    """Rows parted by white space. Digits are tones of the ramp; for the rest see `LETTERS`."""
    key = LETTERS | {str(tone): color for tone, color in enumerate(ramp)} | colors
    rows = text.split()
    made = Picture(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        made.pixels[y, : len(row)] = [key[letter] for letter in row]
    return made
