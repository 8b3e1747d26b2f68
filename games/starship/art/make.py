"""Repaints space and the pieces of an explosion in `../content`.

The other pictures are drawn by hand. Run `PYTHONPATH=. python games/starship/art/make.py` in the
project's root. The output is the same on every run.
"""

from pathlib import Path

import debris
import space

from modelling.painting import save

CONTENT = Path(__file__).resolve().parent.parent / "content"

if __name__ == "__main__":
    save(CONTENT, space.pictures() | debris.pictures())
