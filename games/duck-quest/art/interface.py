"""Logos and panels."""

from palette import COAL, INK, WHITE, Ramp
from pixels import Pic, burst, shifted
from shapes import Shape, box, limb, poly, ring, union
from sheets import Files

# The engine's menus are laid out in a window that is 540 tall.
MENU_DENSITY = 0.5


def letter(name: str) -> Shape:
    """A fat capital, 10 wide between the middles of its strokes."""
    strokes: dict[str, list[tuple[float, ...]]] = {
        "D": [(0, 0, 5, 0, 9, 2.5, 10.5, 9, 9, 15.5, 5, 18, 0, 18, 0, 0)],
        "U": [(0, 0, 0, 13, 1.5, 16.7, 5, 18, 8.5, 16.7, 10, 13, 10, 0)],
        "C": [(10, 2, 6, 0, 2, 1.8, 0, 6, 0, 12, 2, 16.2, 6, 18, 10, 16)],
        "K": [(0, 0, 0, 18), (10, 0, 2, 9, 10, 18)],
        "E": [(9, 0, 0, 0, 0, 18, 9, 18), (0, 9, 7, 9)],
        "S": [(9, 1, 5, 0, 1, 1.5, 0, 4.5, 2, 7.7, 8, 10.3, 10, 13.5, 9, 16.5, 5, 18, 0, 16.5)],
        "T": [(-0.5, 0, 10.5, 0), (5, 0, 5, 18)],
        "H": [(0, 0, 0, 18), (10, 0, 10, 18), (0, 9, 10, 9)],
        "O": [],
        "Q": [(6, 14, 12, 21)],
    }
    bowl = [ring(5, 9, 8.6, 12, 6)] if name in "OQ" else []
    return union(bowl + [limb(3, *stroke) for stroke in strokes[name]])


def word(p: Pic, text: str, left: int, top: int, ramp: Ramp, slant: float = 0) -> None:
    for index, name in enumerate(text):
        hop = 0 if slant else index % 2 * 2
        shape = letter(name).slanted(slant)
        one = burst(72).fill(shape.moved(0, 3) | shape.moved(0, 1.5), ramp.dark)
        one.fill(shape, ramp.base).fill(shape & box(-9, -9, 30, 17), ramp.light)
        one.fill(shape - shape.moved(0, 1), ramp.shine)
        one.fill((shape - shape.moved(1, 0)) & box(-9, -9, 30, 17), ramp.shine)
        p.paste(one, left + index * 18, top + hop, edge=True)


def sticker(p: Pic) -> Pic:
    """With a thick dark border, to read against any background."""
    made = p.outlined().outlined()
    made.data[shifted(made.solid(), 0, 2) & ~made.solid()] = INK
    made.data[made.solid() & ~p.cut(-2, -2, made.width, made.height).solid()] = INK
    return made.centered()


def frame(trim: Ramp) -> Pic:
    p = Pic(18, 18).fill(box(0, 0, 18, 18, 3), INK).fill(box(1, 1, 16, 16, 2), trim.base)
    p.fill(box(1, 1, 16, 16, 2) & poly(0, 0, 17, 0, 15, 2, 2, 15, 0, 17), trim.light)
    p.fill(box(2, 2, 14, 14, 1.5), INK).fill(box(3, 3, 12, 12), COAL.dark)
    return p.fill(box(3, 3, 12, 1), COAL.base).dots(trim.dark, 2, 2, 15, 2, 2, 15, 15, 15)


def panels(trim: Ramp) -> Files:
    return {
        "ui/panel.png": frame(trim),
        "ui/panel.sheet.ron": f"(nine_slice: (6, 6, 6, 6), density: {MENU_DENSITY})\n",
        "ui/box.png": frame(trim),
        "ui/box.sheet.ron": "(nine_slice: (6, 6, 6, 6))\n",
    }


def keycap() -> Files:
    p = Pic(14, 14).fill(box(0, 0, 14, 14, 2), INK).fill(box(1, 1, 12, 12, 1), WHITE.dark)
    p.fill(box(1, 1, 12, 10, 1), WHITE.light)
    return {"ui/keycap.png": p, "ui/keycap.sheet.ron": "(nine_slice: (4, 4, 4, 4))\n"}
