"""Builds SVG from strings. Outlines are path data; painters turn them into elements."""

import math

INK = "#1a1022"
BONE, STEEL, IRON, GOLD, WOOD = "#f3e7c6", "#dfe9f5", "#8791a8", "#ffc53d", "#b06f38"
RED, FLAME, GREEN, CYAN, VIOLET = "#e8384a", "#ff8a24", "#7fe04a", "#5fe6f0", "#b56cff"
STONE, SKIN, WHITE = "#a9a6b8", "#f2b98c", "#ffffff"


def document(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    arc = f"a{rx:g},{ry or rx:g} 0 1 1"
    return f"M{x - rx:g},{y:g}{arc} {2 * rx:g},0{arc} {-2 * rx:g},0Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g},{y:g}h{width:g}v{height:g}h{-width:g}Z"


def star(x: float, y: float, outer: float, inner: float, tips: int, ragged: float = 0) -> str:
    corners = []
    for i in range(tips * 2):
        far = inner if i % 2 else outer * (1 - ragged * (i * 0.37 % 1))
        angle = math.pi * i / tips
        corners.append(f"{x + far * math.sin(angle):.1f},{y - far * math.cos(angle):.1f}")
    return "M" + " ".join(corners) + "Z"


def fill(path: str, colour: str = INK, opacity: float = 1) -> str:
    faded = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}"{faded}/>'


def line(path: str, colour: str = INK, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def inked(path: str, colour: str, width: float = 2) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{INK}" stroke-width="{width}"/>'


def tube(path: str, colour: str, width: float = 3, edge: float = 1.6) -> str:
    return line(path, INK, width + 2 * edge) + line(path, colour, width)


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def mirrored(width: float, *parts: str) -> str:
    """The parts, and their reflection in the middle of a picture of some width."""
    return "".join(parts) + moved(f"matrix(-1 0 0 1 {width} 0)", *parts)


def gradient(name: str, *colours: str, radial: bool = False) -> str:
    """Defines `url(#name)`, downwards or outwards. A `/0.5` suffix gives a colour's opacity."""
    stops = ""
    for i, entry in enumerate(colours):
        colour, _, opacity = entry.partition("/")
        offset = i / (len(colours) - 1)
        stops += (
            f'<stop offset="{offset:.2f}" stop-color="{colour}" stop-opacity="{opacity or 1}"/>'
        )
    tag, way = ("radialGradient", "") if radial else ("linearGradient", ' x2="0" y2="1"')
    return f'<{tag} id="{name}"{way}>{stops}</{tag}>'
