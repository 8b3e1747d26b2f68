"""Rebuilds every model and picture in `../content`.

Install `requirements.txt`, then run `PYTHONPATH=. python games/one-room/art/make.py` in the
project's root. The output is the same on every run.
"""

from pathlib import Path

import furniture
import pictures
import shell
import things

from modelling.files import write
from modelling.gltf import Writer
from modelling.rig import still

CONTENT = Path(__file__).resolve().parent.parent / "content"


def main() -> None:
    for name, text in pictures.files().items():
        write(CONTENT / name, text.encode())
    makers = (shell.room, shell.trimmings, shell.stars, shell.door, shell.shop, furniture.furniture)
    plain = {make.__name__: make() for make in makers} | furniture.models()
    rigs = {name: still(mesh, occlusion=0) for name, mesh in plain.items()}
    rigs |= {name: still(mesh, occlusion=0.3) for name, mesh in things.models().items()}
    for name, rig in rigs.items():
        writer = Writer(rig, {})
        size = write(CONTENT / f"models/{name}.glb", writer.glb())
        print(f"{name}: {writer.triangles} triangles, {size // 1024} KB")


if __name__ == "__main__":
    main()
