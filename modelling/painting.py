"""Soft shapes and light for the games' painted scenery, on top of `modelling.svg`."""

import math
import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from random import Random

from modelling.files import write
from modelling.svg import document, fill, gradient, line, moved, oval

Point = tuple[float, float]

# Named by a hash of their text, so a picture does not depend on what was painted before it.
_definitions: dict[str, str] = {}


def _define(text: str) -> str:
    name = f"d{zlib.crc32(text.encode()):x}"
    _definitions[name] = text.replace('id=""', f'id="{name}"', 1)
    return name


def picture(width: int, height: int, *parts: str) -> str:
    """A whole file, with the definitions that its parts use."""
    used: list[str] = []
    unread = list(parts)
    while unread:
        for name in re.findall(r'(?:url\(|href=")#(\w+)', unread.pop()):
            if name not in used:
                used.append(name)
                unread.append(_definitions[name])
    definitions = "\n".join(["<defs>", *(_definitions[name] for name in used), "</defs>"])
    text = document(width, height, *([definitions] if used else []), *parts)

    def shorten(number: re.Match[str]) -> str:
        value = float(number[0])
        return f"{round(value, 2 if abs(value) < 3 else 1) + 0:g}"

    return re.sub(r"-?\d+\.\d{3,}(e-\d+)?|-?\d+(\.\d+)?e-\d+", shorten, text)


def save(folder: Path, pictures: dict[str, str]) -> None:
    total = sum(write(folder / f"{name}.svg", text.encode()) for name, text in pictures.items())
    print(f"Wrote {len(pictures)} pictures, {total // 1024} KB")


def mix(a: str, b: str, share: float) -> str:
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(x + (y - x) * share) for x, y in pairs).hex()


def at(x: float, y: float, *parts: str, turn: float = 0, size: float = 1, tall: float = 0) -> str:
    """Scales, turns (in degrees) and moves. A negative size flips left and right."""
    transform = f"translate({x:.1f} {y:.1f})" + (f" rotate({turn:.0f})" if turn else "")
    if size != 1 or tall:
        transform += f" scale({size:.2f} {tall or abs(size):.2f})"
    return moved(transform, *parts)


def stamp(*parts: str) -> str:
    """The parts, kept once in the file however often they are used."""
    name = _define(f'<g id="">{"".join(parts)}</g>')
    return f'<use href="#{name}"/>'


def seamless(width: int, height: int, *parts: str) -> str:
    """A picture in which what leaves one side enters the other."""
    whole = stamp("\n".join(parts))
    return picture(width, height, *(at(shift, 0, whole) for shift in (-width, width, 0)))


def clip(path: str, *parts: str) -> str:
    name = _define(f'<clipPath id=""><path d="{path}"/></clipPath>')
    return f'<g clip-path="url(#{name})">{"".join(parts)}</g>'


def faded(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity}">{"".join(parts)}</g>'


def fade(*colours: str, radial: bool = False) -> str:
    """A paint that runs down a shape, or outwards. A `/0.5` suffix gives a colour's opacity."""
    return f"url(#{_define(gradient('', *colours, radial=radial))})"


def glow(x: float, y: float, radius: float, colour: str, strength: float = 1) -> str:
    stops = (f"{colour}/{strength * share:.2f}" for share in (1, 0.66, 0.32, 0.1, 0))
    return fill(oval(x, y, radius), fade(*stops, radial=True))


def edged(path: str, colour: str, edge: str, width: float = 2) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def dots(places: Iterable[Point], colour: str, width: float) -> str:
    return line("".join(f"M{x:.0f},{y:.0f}h.1" for x, y in places), colour, width)


def scatter(rng: Random, count: int, x: float, y: float, rx: float, ry: float) -> list[Point]:
    """Places spread evenly over an ellipse."""
    polar = ((math.sqrt(rng.random()), rng.uniform(0, math.tau)) for _ in range(count))
    return [(x + rx * far * math.cos(way), y + ry * far * math.sin(way)) for far, way in polar]


def ring(x: float, y: float, rx: float, ry: float, count: int) -> list[Point]:
    """Places around an ellipse, clockwise from the top."""
    angles = (math.tau * i / count for i in range(count))
    return [(x + rx * math.sin(angle), y - ry * math.cos(angle)) for angle in angles]


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def rounded(points: list[Point]) -> str:
    """A closed outline that curves past each point."""
    pairs = list(zip(points, points[1:] + points[:1], strict=True))
    middles = [f"{(a[0] + b[0]) / 2:.1f},{(a[1] + b[1]) / 2:.1f}" for a, b in pairs]
    curves = (f"Q{x:.1f},{y:.1f} {to}" for (x, y), to in zip(points, middles, strict=True))
    return f"M{middles[-1]}{''.join(curves)}Z"


def blob(rng: Random, x: float, y: float, rx: float, ry: float, bumps: int = 9) -> str:
    reaches = ((dx, dy, rng.uniform(0.84, 1.2)) for dx, dy in ring(0, 0, rx, ry, bumps))
    return rounded([(x + dx * reach, y + dy * reach) for dx, dy, reach in reaches])


def scallops(points: list[Point]) -> str:
    """A row of arcs through the points, which bulge to the left of the way."""
    path = f"M{points[0][0]:.1f},{points[0][1]:.1f}"
    for i in range(1, len(points)):
        radius = math.dist(points[i - 1], points[i]) * (0.54 + 0.06 * (i % 3))
        path += f"A{radius:.1f},{radius:.1f} 0 0 1 {points[i][0]:.1f},{points[i][1]:.1f}"
    return path


def fluff(x: float, y: float, rx: float, ry: float, lobes: int = 9) -> str:
    """A scalloped ellipse, for leaves, coral and smoke."""
    points = ring(x, y, rx, ry, lobes)
    return scallops([*points, points[0]]) + "Z"


def swell(x: float, width: float, *waves: tuple[int, float, float]) -> float:
    """A height that repeats after a width. Each wave is how many fit, their height and a phase."""
    return sum(high * math.sin(math.tau * count * x / width + lag) for count, high, lag in waves)
