"""Eyes and other parts that creatures share. All look to the right."""

from palette import COAL, INK, WHITE, YELLOW
from pixels import Pic, grid
from shapes import Shape, box, limb, oval, poly, union

# For small figures, and for enlarged ones.
EYES = {
    "kind": ("*k kk", ".kk. k*kk kkkk kkkk .kk."),
    "cross": ("kk. .kk .k.", "kk... .kkk. ..kkk .kkk. .kk.."),
    "glaring": ("kk.. .*kk .*k.", "kk.... .kkk.. .**kkk .**kk. ..**.."),
    "shut": ("... kkk", ".... k..k .kk."),
    "out": ("k.k .k. k.k", "k...k .k.k. ..k.. .k.k. k...k"),
}


def eye(p: Pic, x: float, y: float, mood: str) -> None:
    p.paste(grid(EYES[mood][p.zoom > 1.2]).centered(), x, y)


def glare(p: Pic, x: float, y: float, apart: float, size: float) -> None:
    """Two round eyes under a frown."""
    for side in (-1, 1):
        ball = oval(0, 0, size, size * 1.1) - poly(-9, -size - 3.6, 9, -size + 5, 9, -20, -9, -20)
        brow = limb(0.5 + size / 8, -size - 0.5, -size * 1.3, size + 0.5, -size * 0.25)
        place = x + side * apart
        ball, brow = (shape.scaled(-side, 1).moved(place, y) for shape in (ball, brow))
        p.form(ball, WHITE._replace(ink=INK, base=WHITE.shine), 1, edge=True)
        p.fill(oval(place + size * 0.3, y + size * 0.2, size * 0.45, size * 0.55), INK).fill(
            brow, INK
        )


def teeth(left: float, y: float, count: int, width: float, height: float) -> Shape:
    """They hang down, or with a negative height stand up."""
    starts = [left + index * width for index in range(count)]
    return union([poly(x, y, x + width, y, x + width / 2, y + height) for x in starts])


def wing(x: float, y: float, length: float, degrees: float) -> Shape:
    """At no angle it trails to the left. A positive angle raises it."""
    feathers = [limb(0.11, -0.1, 0, -1 + n * 0.17, -0.08 + n * 0.16) for n in range(4)]
    shape = union([oval(-0.32, 0.08, 0.4, 0.22), *feathers])
    return shape.scaled(length, length).turned(degrees).moved(x, y)


def mortarboard(p: Pic, x: float, y: float, half: float) -> None:
    p.form(box(x - half / 2, y, half, half / 2, 1), COAL)
    board = poly(x - half, y, x, y - half / 2.6, x + half, y, x, y + half / 3.4)
    p.form(board, COAL._replace(base=COAL.light, light=COAL.shine), 1, edge=True)
    p.line(YELLOW.base, x, y - 1, x - half + 1, y, x - half + 1, y + 3)
    p.stamp("YY Yy", x - half, y + 3)
