"""Rebuilds every model and picture in `../content`.

Install `requirements.txt`, then run `python make.py`. The output is the same on every run.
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
from gltf import Writer

CONTENT = Path(__file__).resolve().parent.parent / "content"


def write(name: str, data: bytes) -> int:
    path = CONTENT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    # The game is rebuilt whenever a file is touched.
    if not path.exists() or path.read_bytes() != data:
        path.write_bytes(data)
    return len(data)


def main(wanted: str = "") -> None:
    drawings = icons.files() | portraits.files() | effects.files() | ui.files()
    files = {name: text.encode() for name, text in drawings.items()}
    if wanted in "models/stone":
        files |= stone.files()
    total = sum(write(name, data) for name, data in files.items() if wanted in name)
    for module in (rooms, fittings, props, items, monsters):
        for name, rig in module.models().items():
            if wanted in (path := f"models/{name}.glb"):
                writer = Writer(rig)
                total += write(path, writer.glb())
                print(f"{path}: {writer.triangles} triangles")
    print(f"{total // 1024} KB")


if __name__ == "__main__":
    main(*sys.argv[1:2])
