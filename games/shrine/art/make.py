"""Rebuilds every model and picture in `../content`.

Install `requirements.txt`, then run `PYTHONPATH=. python games/shrine/art/make.py` in the
project's root. The output is the same on every run.
With an argument, such as `monsters/rat`, it rebuilds only the files that have that in their name.
"""

import sys
from pathlib import Path

import effects
import fittings
import icons
import items
import monsters
import portraits
import props
import rooms
import stone
import ui
from materials import TEXTURES

from modelling.files import write
from modelling.gltf import Writer

CONTENT = Path(__file__).resolve().parent.parent / "content"
# The lengths that the game's rules give the clips.
SECONDS = {"idle": 2.0, "walk": 0.35, "attack": 0.6, "hurt": 0.35, "die": 1.2}


def main(wanted: str = "") -> None:
    drawings = icons.files() | portraits.files() | effects.files() | ui.files()
    files = {name: text.encode() for name, text in drawings.items()}
    if wanted in "models/stone":
        files |= stone.files()
    total = sum(write(CONTENT / name, data) for name, data in files.items() if wanted in name)
    for module in (rooms, fittings, props, items, monsters):
        for name, rig in module.models().items():
            if wanted in (path := f"models/{name}.glb"):
                writer = Writer(rig, SECONDS, textures=TEXTURES)
                total += write(CONTENT / path, writer.glb())
                print(f"{path}: {writer.triangles} triangles")
    print(f"{total // 1024} KB")


if __name__ == "__main__":
    main(*sys.argv[1:2])
