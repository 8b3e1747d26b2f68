"""Duckshot's levels, in the order that they are played."""

from . import car_park, dorms, finale, garden, lab, lake, quad


def make() -> None:
    for level in (dorms, lake, garden, car_park, lab, quad, finale):
        level.make()
