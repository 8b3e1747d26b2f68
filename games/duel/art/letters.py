"""The capitals of the banners and the logo: heavy, slanted, and cut like stone."""

import io
import math
from itertools import pairwise

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]

Outline = list[tuple[int, int]]

# Each letter's strokes. A point is two digits: across, and up from 0 to 8.
STROKES = {
    "A": "00 06 28 48 40,03 43",
    "B": "00 08 38 47 45 34 43 41 30 00,04 34",
    "C": "48 18 07 01 10 40",
    "D": "00 08 28 46 41 30 00",
    "E": "48 08 00 40,04 34",
    "F": "48 08 00,04 34",
    "G": "48 18 07 01 10 40 44 34",
    "H": "00 08,40 48,04 44",
    "I": "00 08",
    "J": "48 41 30 10 01 02",
    "K": "00 08,48 47 24 41 40,04 24",
    "L": "08 00 40",
    "M": "00 08 33 68 60",
    "N": "00 08 50 58",
    "O": "10 01 07 18 38 47 41 30 10",
    "P": "00 08 38 47 44 33 03",
    "Q": "10 01 07 18 38 47 41 30 10,32 50",
    "R": "00 08 38 47 45 34 04,24 41 40",
    "S": "48 18 07 05 14 34 43 41 30 00",
    "T": "08 48,28 20",
    "U": "08 01 10 30 41 48",
    "V": "08 05 20 45 48",
    "W": "08 00 35 60 68",
    "X": "08 07 41 40,48 47 01 00",
    "Y": "08 06 23 46 48,23 20",
    "Z": "08 48 47 01 00 40",
    "0": "10 01 07 18 38 47 41 30 10",
    "1": "07 18 28 20",
    "2": "08 38 47 45 02 00 40",
    "3": "08 38 47 45 34 43 41 30 00,24 34",
    "4": "08 03 43,48 40",
    "5": "48 08 04 34 43 41 30 00",
    "6": "38 18 07 01 10 30 41 43 34 04",
    "7": "08 48 46 21 20",
    "8": "14 05 07 18 38 47 45 34 14 03 01 10 30 41 43 34",
    "9": "10 30 41 47 38 18 07 05 14 44",
    "!": "08 04,00 00",
    ".": "00 00",
    "-": "04 24",
    " ": "",
}
# In thousandths of the font's size.
ACROSS, UP, WEIGHT, SLANT = 86, 68, 102, 0.2


def outlines(letter: str) -> list[Outline]:
    """Clockwise, and overlapping: the ground that an eight-sided nib covers along each line."""
    cut = 0.62
    nib = [(1, cut), (1, -cut), (cut, -1), (-cut, -1), (-1, -cut), (-1, cut), (-cut, 1), (cut, 1)]
    swept = []
    for stroke in STROKES[letter].split(","):
        points = [(int(x) * ACROSS, int(y) * UP) for x, y in map(tuple, stroke.split())]
        for (x0, y0), (x1, y1) in pairwise(points):
            outline = []
            for (ax, ay), (bx, by) in pairwise([*nib, nib[0]]):
                leads = (ay - by) * (x1 - x0) + (bx - ax) * (y1 - y0) > 0
                x, y = (x1, y1) if leads else (x0, y0)
                outline += [(x + WEIGHT * u, y + 0.8 * WEIGHT * v) for u, v in ((ax, ay), (bx, by))]
            slanted = ((round(x + SLANT * y + 70), round(y + 86)) for x, y in outline)
            swept.append(list(dict.fromkeys(slanted)))
    return swept


def advance(letter: str) -> int:
    widest = max((int(point[0]) for point in STROKES[letter].replace(",", " ").split()), default=0)
    return widest * ACROSS + math.ceil(2.55 * WEIGHT)


def path(word: str) -> str:
    """As SVG, standing on the origin."""
    left, data = 0, ""
    for letter in word:
        for outline in outlines(letter):
            data += "M" + " ".join(f"{left + x},{-y}" for x, y in outline) + "Z"
        left += advance(letter)
    return data


def font() -> bytes:
    """Small letters are capitals too."""
    names = {letter: f"uni{ord(letter):04X}" for letter in STROKES}
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    for letter, name in names.items():
        pen, shapes = TTGlyphPen(None), outlines(letter)
        for first, *rest in shapes:
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.glyph()
        metrics[name] = advance(letter), min((x for shape in shapes for x, _ in shape), default=0)
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(
        {ord(case): name for letter, name in names.items() for case in (letter, letter.lower())}
    )
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=900, descent=-184)
    builder.setupNameTable({"familyName": "Crater", "styleName": "Regular", "psName": "Crater"})
    builder.setupOS2(sTypoAscender=900, sTypoDescender=-184, usWinAscent=900, usWinDescent=184)
    builder.setupPost()
    # A fixed date keeps the file the same on every run.
    builder.updateHead(created=3_900_000_000, modified=3_900_000_000)
    builder.save(file := io.BytesIO())
    return file.getvalue()
