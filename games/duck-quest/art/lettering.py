"""Capitals three pixels wide, for signs."""

from pixels import Pic

GLYPHS = {
    "A": ".x. x.x xxx x.x x.x",
    "B": "xx. x.x xx. x.x xx.",
    "C": ".xx x.. x.. x.. .xx",
    "E": "xxx x.. xx. x.. xxx",
    "F": "xxx x.. xx. x.. x..",
    "G": ".xx x.. x.x x.x .xx",
    "I": "xxx .x. .x. .x. xxx",
    "L": "x.. x.. x.. x.. xxx",
    "M": "x...x xx.xx x.x.x x...x x...x",
    "R": "xx. x.x xx. x.x x.x",
    "Y": "x.x x.x .x. .x. .x.",
}


def write(p: Pic, word: str, middle: int, top: int, color: int) -> None:
    glyphs = [GLYPHS[letter].split() for letter in word]
    left = middle - sum(len(glyph[0]) + 1 for glyph in glyphs) // 2
    for glyph in glyphs:
        for y, line in enumerate(glyph):
            for x in (x for x, mark in enumerate(line) if mark == "x"):
                p.dots(color, left + x, top + y)
        left += len(glyph[0]) + 1
