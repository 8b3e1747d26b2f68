"""Rebuilds every model and picture in `../content`, and the font.

Install `requirements.txt`, then run `PYTHONPATH=. python games/duel/art/make.py` in the project's
root. The output is the same on every run.
"""

import re
from pathlib import Path

import arena
import attacks
import backdrop
import letters
import pictures
import stances
from posing import motion
from tuff import tuff
from wick import wick

from modelling.files import write
from modelling.gltf import Writer

CONTENT = Path(__file__).resolve().parent.parent / "content"


def reaches() -> dict[str, float]:
    moves = (CONTENT / "data/moves.ron").read_text()
    found = re.findall(r'^\s*"([\w-]+)":.*?\breach:\s*([\d.]+)', moves, re.DOTALL | re.MULTILINE)
    return {name: float(reach) for name, reach in found}


def main() -> None:
    write(CONTENT / "ui/capitals.ttf", letters.font())
    for name, text in (backdrop.files() | pictures.files()).items():
        write(CONTENT / name, text.encode())
    clips = stances.clips() | attacks.clips(reaches())
    fighters = {"wick": wick(), "tuff": tuff()}
    for rig in fighters.values():
        rig.clips = {name: motion(rig, acting) for name, acting in clips.items()}
    for name, rig in (fighters | arena.models()).items():
        # Every clip lasts a second, so that the game can play it by its share.
        writer = Writer(rig, dict.fromkeys(clips, 1.0), attacks.KEYS)
        size = write(CONTENT / f"models/{name}.glb", writer.glb())
        print(f"{name}: {writer.triangles} triangles, {size // 1024} KB")


if __name__ == "__main__":
    main()
