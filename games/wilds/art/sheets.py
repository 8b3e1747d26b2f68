"""Lays frames out as a picture with a `.sheet.ron`."""

from collections.abc import Callable
from dataclasses import dataclass

from picture import Picture

Files = dict[str, Picture | str]
MOST_COLUMNS = 12


@dataclass(frozen=True)
class Clip:
    frames: list[Picture]
    fps: float = 8
    once: bool = False


def clip(draw: Callable[[int], Picture], count: int, fps: float, once: bool = False) -> Clip:
    return Clip([draw(frame) for frame in range(count)], fps, once)


def stills(pictures: dict[str, Picture]) -> dict[str, Clip]:
    return {name: Clip([picture]) for name, picture in pictures.items()}


def four_ways(clips: dict[str, Clip]) -> dict[str, Clip]:
    """Adds the mirror image of whatever faces right."""
    return clips | {
        name.replace("right", "left"): Clip(
            [p.mirrored() for p in each.frames], each.fps, each.once
        )
        for name, each in clips.items()
        if name.endswith("right")
    }


def tiles(name: str, rows: list[list[Picture]]) -> Files:
    """A grid whose frames the game picks by number."""
    width, height = rows[0][0].width, rows[0][0].height
    whole = Picture(width * len(rows[0]), height * len(rows))
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            whole.paste(tile, x * width + tile.pivot[0], y * height + tile.pivot[1])
    description = f"(grid: ({width}, {height}), anchor: (0.0, 0.0))\n"
    return {f"tiles/{name}.png": whole, f"tiles/{name}.sheet.ron": description}


def sheet(name: str, clips: dict[str, Clip]) -> Files:
    """Named animations, in frames of one size. A frame that comes twice is kept once."""
    edges = [frame.edges() for each in clips.values() for frame in each.frames]
    half = max(max(-left, right) for left, _, right, _ in edges)
    top, bottom = min(0, *(edge[1] for edge in edges)), max(0, *(edge[3] for edge in edges))
    width, height = half * 2, bottom - top

    numbers: dict[bytes, int] = {}
    frames: list[Picture] = []
    lines = ""
    for label, each in clips.items():
        order = []
        for frame in (frame.window(-half, top, half, bottom) for frame in each.frames):
            order.append(numbers.setdefault(frame.pixels.tobytes(), len(frames)))
            if order[-1] == len(frames):
                frames.append(frame)
        once = ", once: true" if each.once else ""
        lines += f'        "{label}": (frames: {order}, fps: {each.fps:g}{once}),\n'

    across = min(len(frames), MOST_COLUMNS)
    whole = Picture(across * width, -(-len(frames) // across) * height)
    for index, frame in enumerate(frames):
        whole.paste(frame, index % across * width + half, index // across * height - top)
    description = (
        f"(\n    grid: ({width}, {height}),\n    anchor: (0.5, {-top / height:.7f}),\n"
        f"    animations: {{\n{lines}    }},\n)\n"
    )
    return {f"{name}.png": whole, f"{name}.sheet.ron": description}
