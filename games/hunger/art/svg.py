"""Builds SVG from strings. Outlines are path data; painters turn them into elements."""

import math
import re
import zlib

from palette import INK, LAMP, dark, mix

Point = tuple[float, float]

# Keyed by a hash of their content, so output does not depend on drawing order.
_definitions: dict[str, str] = {}


def define(tag: str, attributes: str, body: str) -> str:
    """Register a gradient, clip or mask and return the reference to it."""
    name = f"d{zlib.crc32((tag + attributes + body).encode()):x}"
    _definitions[name] = f'<{tag} id="{name}" {attributes}>{body}</{tag}>'
    return f"url(#{name})"


def document(width: int, height: int, *parts: str) -> str:
    body = "\n".join(parts)
    used = sorted(set(re.findall(r"url\(#(\w+)\)", body)))
    definitions = "".join(_definitions[name] for name in used)
    text = f"<defs>{definitions}</defs>\n{body}" if used else body
    text = re.sub(r"-?\d+\.\d{4,}(e-\d+)?", lambda m: f"{round(float(m[0]), 3) + 0:g}", text)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{text}\n</svg>\n"
    )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx},{ry or rx} 0 1 1"
    return f"M{x - rx},{y}{arc} {2 * rx},0{arc} {-2 * rx},0Z"


def box(x: float, y: float, width: float, height: float, r: float = 0) -> str:
    if not r:
        return f"M{x},{y}h{width}v{height}h{-width}Z"
    w, h, arc = width - 2 * r, height - 2 * r, f"a{r},{r} 0 0 1"
    return (
        f"M{x + r},{y}h{w}{arc} {r},{r}v{h}{arc} {-r},{r}h{-w}{arc} {-r},{-r}v{-h}{arc} {r},{-r}Z"
    )


def polygon(points: list[Point]) -> str:
    return "M" + " ".join(f"{x},{y}" for x, y in points) + "Z"


def ring(x: float, y: float, rx: float, ry: float, count: int) -> list[Point]:
    """Points around an ellipse, clockwise from the top."""
    angles = [math.tau * i / count for i in range(count)]
    return [(x + rx * math.sin(a), y - ry * math.cos(a)) for a in angles]


def star(x: float, y: float, outer: float, inner: float, tips: int) -> str:
    far, near = ring(x, y, outer, outer, tips * 2), ring(x, y, inner, inner, tips * 2)
    return polygon([near[i] if i % 2 else far[i] for i in range(tips * 2)])


def fluff(x: float, y: float, rx: float, ry: float, lobes: int) -> str:
    """A scalloped ellipse, for foliage, rice and dust."""
    points = ring(x, y, rx, ry, lobes)
    path = f"M{points[0][0]},{points[0][1]}"
    for i, (a, b) in enumerate(zip(points, points[1:] + points[:1], strict=True)):
        r = math.dist(a, b) * (0.54 + 0.06 * (i % 3))
        path += f"A{r},{r} 0 0 1 {b[0]},{b[1]}"
    return path + "Z"


def _opacity(opacity: float) -> str:
    return f' opacity="{opacity}"' if opacity < 1 else ""


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"{_opacity(opacity)}/>'


def line(path: str, colour: str = INK, width: float = 2, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width}"'
    return f'<path d="{path}" fill="none" {stroke}{_opacity(opacity)}/>'


def inked(path: str, colour: str, width: float = 2, ink: str = INK) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{ink}" stroke-width="{width}"/>'


def tube(path: str, colour: str, width: float, edge: float = 2.5, ink: str = INK) -> str:
    return line(path, ink, width + 2 * edge) + line(path, colour, width)


def at(x: float, y: float, *parts: str, turn: float = 0, sx: float = 1, sy: float = 0) -> str:
    """Scale, turn (in degrees), then move. `sy` defaults to the size of `sx`."""
    transform = f"translate({x} {y})"
    if turn:
        transform += f" rotate({turn})"
    if sx != 1 or sy:
        transform += f" scale({sx} {sy or abs(sx)})"
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def clip(path: str, *parts: str) -> str:
    reference = define("clipPath", "", f'<path d="{path}"/>')
    return f'<g clip-path="{reference}">{"".join(parts)}</g>'


def erase(path: str, *parts: str) -> str:
    area = 'maskUnits="userSpaceOnUse" x="-300" y="-300" width="900" height="900"'
    reference = define("mask", area, fill(box(-300, -300, 900, 900), "#fff") + fill(path, "#000"))
    return f'<g mask="{reference}">{"".join(parts)}</g>'


def cel(
    path: str, colour: str, *details: str, depth: float = 4, width: float = 2.8, ink: str = INK
) -> str:
    """A cartoon solid: lit from the upper right, with details kept inside its outline."""
    lit = at(depth * 0.6, -depth, fill(path, colour))
    return fill(path, dark(colour)) + clip(path, lit, *details) + line(path, ink, width)


def fade(top: float, bottom: float, *colours: str) -> str:
    """A vertical gradient through evenly spaced colours; a `/0.5` suffix gives opacity."""
    area = f'gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top}" y2="{bottom}"'
    return define("linearGradient", area, _stops(colours))


def glow(x: float, y: float, radius: float, strength: float, colour: str = LAMP) -> str:
    stops = tuple(f"{colour}/{strength * share}" for share in (1, 0.78, 0.42, 0.14, 0))
    return fill(oval(x, y, radius), define("radialGradient", "", _stops(stops)))


def _stops(colours: tuple[str, ...]) -> str:
    stops = ""
    for i, entry in enumerate(colours):
        colour, _, opacity = entry.partition("/")
        offset = i / (len(colours) - 1)
        stops += f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity or 1}"/>'
    return stops


def tint(drawing: str, colour: str, amount: float) -> str:
    """Pull every flat colour towards one, which pushes a drawing into the distance."""
    return re.sub(r'(?<=")#[0-9a-f]{6}', lambda m: mix(m[0], colour, amount), drawing)
