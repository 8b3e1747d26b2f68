"""Scenery that sits on the tile grid, and the soft style that all scenery shares."""

import math
from random import Random

import palette as p
from palette import dark, light, mix
from svg import at, box, cel, fill, glow, inked, line, oval, tint

# Scenery never gets the dark ink outline: that is kept for what the hero can touch.
SOFT_INK = "#7c4468"
TIMBER = mix(p.BARK, p.MAUVE, 0.4)


def soft(path: str, colour: str, *details: str, depth: float = 4) -> str:
    return cel(path, colour, *details, depth=depth, width=2, ink=SOFT_INK)


def hazy(*parts: str) -> str:
    return tint("".join(parts), p.HAZE, 0.34)


def lantern(colour: str = p.RED, drop: float = 8) -> str:
    """A paper lantern hanging from the origin."""
    ribs = line(oval(0, 14, 5, 13) + oval(0, 14, 10, 13), dark(colour, 0.1), 1, 0.6)
    return line(f"M0,0V{drop}", SOFT_INK, 1.6) + at(
        0,
        drop,
        glow(0, 14, 28, 0.55),
        line("M0,28V38", p.GOLD, 2.6),
        fill(box(-6, -2, 12, 32, 2), SOFT_INK),
        inked(oval(0, 14, 13.5, 13), colour, 1.5, SOFT_INK),
        glow(0, 14, 13, 0.95),
        ribs,
    )


def bunting(variation: int) -> str:
    colours = (p.RED, p.CREAM, p.TEAL, p.GOLD, p.PINK, p.VIOLET)
    flags = [
        at(x, y, fill("M-9,0H9L0,20Z", colours[i + variation * 3]), turn=turn)
        for i, (x, y, turn) in enumerate(((17, 28, 20), (40, 32, 0), (63, 28, -20)))
    ]
    return hazy(*flags, line("M0,19Q40,45 80,19", SOFT_INK, 1.8))


def swaying_lantern(top: float, colour: str) -> list[str]:
    """The frames of a lantern that hangs `top` pixels below the tile's top edge."""
    swings = [7 * math.sin(math.tau * i / 8) for i in range(8)]
    return [at(40, top, lantern(colour, 22 - top * 0.6), turn=round(s, 1)) for s in swings]


def post(top: float, brace: bool) -> str:
    pole = soft(box(33, top - 10, 14, 110), TIMBER, line("M42,30v22", light(TIMBER, 0.25), 2))
    if not brace:
        return hazy(pole, line("M33,60l14,3M33,65l14,3", p.SAND, 2.6))
    return hazy(
        line("M14,18L40,50L66,18", SOFT_INK, 9), line("M14,18L40,50L66,18", TIMBER, 5), pole
    )


def vines(variation: int) -> str:
    rng = Random(variation + 3)
    parts = []
    for x in (18, 42, 62):
        length = rng.choice((22, 38, 54, 66))
        parts.append(line(f"M{x},0q4,{length / 2} 0,{length}", dark(p.PINE), 2))
        for i, y in enumerate(range(3, length + 1, 8)):
            leaf = fill("M0,0Q6,-5 12,0Q6,6 0,0Z", (p.PINE, mix(p.PINE, p.GREEN, 0.6))[i % 2])
            parts.append(at(x + 1.5, y, leaf, turn=145 if i % 2 else 35))
    return hazy(*parts)
