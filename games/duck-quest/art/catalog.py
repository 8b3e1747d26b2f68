"""The list of props. Each is painted about the middle of its footprint's bottom edge."""

from collections.abc import Callable
from dataclasses import dataclass

from pixels import Pic
from terrain import TILE

Painter = Callable[[], Pic | list[Pic]]


@dataclass(frozen=True)
class Prop:
    paint: Painter
    columns: int
    rows: int
    # The width and depth that block, in pixels.
    foot: tuple[int, int] | None
    low: bool
    lies: bool = False


def solid(
    paint: Painter, columns: int = 1, rows: int = 1, foot: tuple[int, int] | None = None
) -> Prop:
    return Prop(paint, columns, rows, foot or (columns * TILE - 2, rows * TILE - 3), low=False)


def low(
    paint: Painter, columns: int = 1, rows: int = 1, foot: tuple[int, int] | None = None
) -> Prop:
    return Prop(paint, columns, rows, foot or (columns * TILE - 4, rows * TILE - 6), low=True)


def loose(paint: Painter, columns: int = 1, rows: int = 1) -> Prop:
    return Prop(paint, columns, rows, None, low=True)


def flat(paint: Painter, columns: int = 1, rows: int = 1) -> Prop:
    """It lies on the ground, so maps put it under everything that stands."""
    return Prop(paint, columns, rows, None, low=True, lies=True)
