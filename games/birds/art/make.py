"""Rebuilds every picture in `../content`, and the plan of the garden that goes with them.

Run `PYTHONPATH=. python games/birds/art/make.py` in the project's root. It needs no packages, and
the output is the same on every run.
"""

from pathlib import Path

import animals
import garden
import signs
from paint import Point

from modelling.files import write

CONTENT = Path(__file__).resolve().parent.parent / "content"

SHEETS = {
    "birds/young": "(grid: (290, 250))",
    "birds/parent": "(grid: (290, 250))",
    "birds/flying": '(grid: (330, 310), density: 1.4, animations: {"flap": (frames: [0, 1, 2, 1], fps: 14)})',
    "garden/butterfly": "(grid: (40, 36))",
    "garden/flower": "(grid: (76, 76))",
    "garden/leaf": "(grid: (40, 50))",
    "garden/hat": "(grid: (64, 64))",
    "fx/wreath": "(grid: (100, 100))",
    "ui/panel": "(nine_slice: (28, 28, 28, 28))",
}


def listed(places: list[Point]) -> str:
    words = [f"({x:.0f}, {y:.0f})," for x, y in places]
    rows = (" ".join(words[start : start + 10]) for start in range(0, len(words), 10))
    return "[\n" + "".join(f"        {row}\n" for row in rows) + "    ]"


def plan() -> str:
    return (
        "// Made by art/make.py, to match garden/lawn.svg.\n(\n"
        f"    pond: {garden.POND},\n    pond_radii: {garden.POND_RADII},\n"
        f"    flowers: {listed(garden.flower_places())},\n"
        f"    leaves: {listed(garden.leaf_places())},\n)\n"
    )


def main() -> None:
    for name, picture in (animals.pictures() | garden.pictures() | signs.pictures()).items():
        write(CONTENT / f"{name}.svg", picture.encode())
    for name, sheet in SHEETS.items():
        write(CONTENT / f"{name}.sheet.ron", f"{sheet}\n".encode())
    write(CONTENT / "data/garden.ron", plan().encode())


if __name__ == "__main__":
    main()
