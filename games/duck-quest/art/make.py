"""Redraws the pictures, tilesets and maps of duck-quest and duckshot.

Install `requirements.txt`, then run `python make.py`, or name the parts to redraw:
`python make.py tilesets quest_maps`. The output is the same on every run.
"""

from argparse import ArgumentParser
from importlib import import_module

from markup import GAMES
from sheets import Files

QUEST, SHOT = ["duck-quest"], ["duckshot"]

# Each part is a module with `files()`, and goes into these games.
PICTURES = {
    "tilesets": QUEST + SHOT,
    "shared_art": QUEST + SHOT,
    "quest_art": QUEST,
    "shot_art": SHOT,
}
# Each is a package with `make()`, which reads the tilesets.
MAPS = ["quest_maps", "shot_maps"]


def write(files: Files, game: str) -> None:
    for name, content in files.items():
        path = GAMES / game / "content" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_bytes(content.encode())
        else:
            content.image().save(path, optimize=True)


def main() -> None:
    everything = [*PICTURES, *MAPS]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(everything))
    parts = parser.parse_args().parts or everything
    for part in parts:
        if part not in everything:
            parser.error(f"there is no part {part!r}, only {', '.join(everything)}")
    for part in sorted(parts, key=everything.index):
        if part in MAPS:
            import_module(part).make()
        else:
            files = import_module(part).files()
            for game in PICTURES[part]:
                write(files, game)
        print(f"Made {part}")


if __name__ == "__main__":
    main()
