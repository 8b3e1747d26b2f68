"""Repaints the sea beds, the islets, the boat and its captain in `../content`.

The other pictures are drawn by hand. Run `PYTHONPATH=. python games/ocean/art/make.py` in the
project's root. The output is the same on every run.
"""

from pathlib import Path

import beds
import crew
import islets

from modelling.painting import save

CONTENT = Path(__file__).resolve().parent.parent / "content"

if __name__ == "__main__":
    save(CONTENT, beds.pictures() | crew.pictures() | islets.pictures())
