"""Repaints the scenery and a few props in `../content`. The other pictures are drawn by hand.

Run `PYTHONPATH=. python games/romeo/art/make.py` in the project's root. The output is the same on
every run.
"""

from pathlib import Path

import garden
import nature
import town
import vineyard

from modelling.painting import save

CONTENT = Path(__file__).resolve().parent.parent / "content"

if __name__ == "__main__":
    pictures = {
        "obstacles/storm": nature.storm(),
        "obstacles/footing": nature.footing(),
        "fx/halo": nature.halo(),
    }
    for level in (vineyard, town, garden):
        for layer in (level.sky, level.far, level.near, level.road, level.front):
            pictures[f"{level.__name__}/{layer.__name__}"] = layer()
    save(CONTENT, pictures)
