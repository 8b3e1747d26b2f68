"""Lays animations out as a picture with a `.sheet.ron`."""

from dataclasses import dataclass

from pixels import Pic

Files = dict[str, str | Pic]
MOST_COLUMNS = 12


@dataclass(frozen=True)
class Clip:
    frames: list[Pic]
    fps: float = 8
    once: bool = False


def sheet(name: str, clips: dict[str, Clip]) -> Files:
    """Frames of one size, with the pivot on their middle line, so that they flip in place."""
    edges = [frame.bounds() for clip in clips.values() for frame in clip.frames]
    half = max(max(-left, right) for left, _, right, _ in edges)
    top, bottom = min(0, *(edge[1] for edge in edges)), max(0, *(edge[3] for edge in edges))
    width, height = half * 2, bottom - top

    numbers: dict[bytes, int] = {}
    frames: list[Pic] = []
    lines = []
    for label, clip in clips.items():
        order = []
        for frame in (frame.window(-half, top, half, bottom) for frame in clip.frames):
            order.append(numbers.setdefault(frame.data.tobytes(), len(frames)))
            if order[-1] == len(frames):
                frames.append(frame)
        once = ", once: true" if clip.once else ""
        lines.append(f'        "{label}": (frames: {order}, fps: {clip.fps:g}{once}),\n')

    across = min(len(frames), MOST_COLUMNS)
    picture = Pic(across * width, -(-len(frames) // across) * height)
    for index, frame in enumerate(frames):
        picture.paste(frame, index % across * width + half, index // across * height - top)
    description = (
        f"(\n    grid: ({width}, {height}),\n    anchor: (0.5, {-top / height:.7f}),\n"
        f"    animations: {{\n{''.join(lines)}    }},\n)\n"
    )
    return {f"{name}.png": picture, f"{name}.sheet.ron": description}


def still(name: str, picture: Pic) -> Files:
    """One picture, trimmed, that keeps its pivot."""
    trimmed = picture.window(*picture.bounds())
    frame = f"x: 0, y: 0, width: {trimmed.width}, height: {trimmed.height}, pivot: {trimmed.pivot}"
    return {f"{name}.png": trimmed, f"{name}.sheet.ron": f"(frames: [({frame})])\n"}


def group(name: str, pictures: dict[str, Pic]) -> Files:
    """Still pictures that share a sheet."""
    return sheet(name, {label: Clip([picture]) for label, picture in pictures.items()})
