"""The palette, and the shapes that all the pictures share."""

import math
from random import Random

from modelling.svg import document, fill, line, moved, oval

INK, PAPER, WHITE = "#4a3526", "#fff6df", "#ffffff"
ORANGE, GOLD, PINK, CORAL, VIOLET = "#f7791e", "#ffd23f", "#ff9ec4", "#ff6f61", "#a78bfa"
SHADE = "#1f5a3c"
GREENS = ["#2f7549", "#3f8c50", "#58a558", "#7cbf5f", "#a5d671"]
AUTUMN = ["#d9822b", "#c25a28", "#eab040", "#a8642f"]
CHILDREN = ["#ff7a6b", "#f0b400", "#4aa3f5", "#ff7ac0", "#9a78f0", "#f78a2e"]

Point = tuple[float, float]


def at(x: float, y: float, *parts: str, turn: float = 0, size: float = 1) -> str:
    return moved(f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({size:.2f})", *parts)


def both(*parts: str) -> str:
    """The parts and their reflection."""
    return "".join(parts) + moved("scale(-1 1)", *parts)


def around(count: int, *parts: str, turn: float = 0) -> str:
    return "".join(moved(f"rotate({turn + 360 * i / count:.0f})", *parts) for i in range(count))


def dot(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    faded = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}"{faded}/>'


def edged(path: str, colour: str, edge: str, width: float = 3) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def faded(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity}">{"".join(parts)}</g>'


def polar(angle: float, rx: float, ry: float) -> Point:
    return math.cos(angle) * rx, math.sin(angle) * ry


def scatter(random: Random, rx: float, ry: float) -> Point:
    """A place inside an ellipse."""
    far = math.sqrt(random.random())
    return polar(random.uniform(0, math.tau), rx * far, ry * far)


def blob(seed: int, rx: float, ry: float, rough: float = 0.1, corners: int = 9) -> str:
    """A soft, uneven oval."""
    random = Random(seed)
    reaches = [1 + random.uniform(-rough, rough) for _ in range(corners)]
    points = [polar(math.tau * i / corners, rx * r, ry * r) for i, r in enumerate(reaches)]
    pairs = list(zip(points, points[1:] + points[:1], strict=True))
    middles = [f"{(a[0] + b[0]) / 2:.1f},{(a[1] + b[1]) / 2:.1f}" for a, b in pairs]
    curves = (f"Q{x:.1f},{y:.1f} {end}" for (x, y), end in zip(points, middles, strict=True))
    return f"M{middles[-1]}{''.join(curves)}Z"


def scalloped(rx: float, ry: float, lobes: int) -> str:
    points = [polar(math.tau * i / lobes, rx, ry) for i in range(lobes + 1)]
    radius = (rx + ry) * 1.9 / lobes
    arcs = "".join(f"A{radius:.1f},{radius:.1f} 0 0 1 {x:.1f},{y:.1f}" for x, y in points[1:])
    return f"M{rx},0{arcs}Z"


def leaf(colour: str, vein: str = "") -> str:
    """It is 30 long, and points up from its stalk."""
    blade = fill("M0,0C-12,-7 -11,-21 0,-30C11,-21 12,-7 0,0Z", colour)
    veins = "M0,2V-24M0,-7l-5,-5M0,-7l5,-5M0,-14l-4,-4M0,-14l4,-4"
    return blade + (line(veins, vein, 0.9) if vein else "")


def eye(x: float, y: float, radius: float) -> str:
    glint = dot(x - radius * 0.3, y - radius * 0.35, radius * 0.36, WHITE)
    return dot(x, y, radius, "#2b1d16") + glint


def cheek(x: float, y: float, radius: float) -> str:
    return fill(oval(x, y, radius, radius * 0.7), CORAL, 0.5)


def sheet(width: int, height: int, *frames: str) -> str:
    """Frames side by side, each drawn around its own middle."""
    placed = (at(width * (i + 0.5), height / 2, frame) for i, frame in enumerate(frames))
    return document(width * len(frames), height, *placed)


def spots_at(colour: str, radius: float, *places: Point) -> str:
    return "".join(dot(x, y, radius, colour) for x, y in places)
