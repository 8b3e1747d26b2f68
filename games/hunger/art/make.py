"""Redraws every picture and the map in `../content`.

Install `requirements.txt`, then run `python make.py`. The output is the same on every run.
"""

from pathlib import Path

import backdrop
import food
import level
import platforms
import poses
import raster
import ui
from PIL import Image

CONTENT = Path(__file__).resolve().parent.parent / "content"


def main() -> None:
    sheet, description = poses.sheet()
    files: dict[str, str | Image.Image] = {
        "hero.png": sheet,
        "hero.sheet.ron": description,
        "backdrop/sky.svg": backdrop.sky(),
        **food.files(),
        **platforms.files(),
        **ui.files(),
        **level.files(),
    }
    total = 0
    for name, content in files.items():
        path = CONTENT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content.encode() if isinstance(content, str) else raster.png(content)
        total += path.write_bytes(data)
    print(f"Wrote {len(files)} files, {total // 1024} KB")


if __name__ == "__main__":
    main()
