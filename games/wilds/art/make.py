"""Redraws the pictures of wilds.

Install `requirements.txt`, then run `python make.py`, or name the parts to redraw:
`python make.py water trees`. The output is the same on every run.
"""

from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

CONTENT = Path(__file__).resolve().parent.parent / "content"

# Each is a module with `files()`.
PARTS = [
    "water",
    "ground",
    "cliffs",
    "decor",
    "trees",
    "props",
    "hero",
    "rabbit",
    "beasts",
    "boat",
    "effects",
    "icons",
    "interface",
]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    for part in parser.parse_args().parts or PARTS:
        if part not in PARTS:
            parser.error(f"there is no part {part!r}, only {', '.join(PARTS)}")
        for name, content in import_module(part).files().items():
            path = CONTENT / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                path.write_bytes(content.encode())
            else:
                content.image().save(path, optimize=True)


if __name__ == "__main__":
    main()
