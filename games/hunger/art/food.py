"""The five things to eat, each 72 x 72 and resting on its bottom edge."""

from random import Random

import palette as p
from palette import dark, light
from svg import at, box, cel, clip, document, fill, fluff, inked, line, oval, star, tube


def _meat() -> str:
    knuckle = "M-9,-4H6C5,-12 16,-12 15,-4Q14,-1 12,0Q14,1 15,4C16,12 5,12 6,4H-9Z"
    bone = cel(knuckle, p.CREAM, depth=2.5)
    roast = cel(
        "M-21,-12C-14,-27 14,-27 21,-12Q25,0 21,12C14,27 -14,27 -21,12Q-25,0 -21,-12Z",
        "#d9662f",
        fill(oval(2, -9, 16, 10), p.ORANGE),
        line("M-12,-6q-2,7 1,13M-3,-4q-2,8 1,15M6,-4q-1,7 1,13", "#8f3526", 2.8),
        line("M-9,-15Q-2,-19 5,-17M10,-15l1,0.5", p.CREAM, 3),
        depth=6,
        width=3.2,
    )
    cut = inked(oval(19, 0, 6, 13), "#ff9d8a", 2.4)
    return at(
        36,
        46.5,
        at(-21, 0, bone, sx=-1),
        roast,
        cut,
        at(21, 0, clip(box(-3, -20, 30, 40), bone)),
        turn=-27,
        sx=0.94,
    )


def _rice() -> str:
    rng = Random(4)
    grains = "".join(
        at(x + rng.uniform(-2, 2), y, line("M-1.4,0h2.8", p.CREAM, 2), turn=rng.uniform(0, 180))
        for y in range(16, 42, 5)
        for x in range(10 + y % 2 * 3, 64, 7)
    )
    peas = "".join(inked(oval(x, y, 2.7), p.GREEN, 1.2) for x, y in ((19, 32), (38, 34), (50, 28)))
    carrot = inked(box(-2.3, -2.3, 4.6, 4.6, 1), p.RED, 1.1)
    carrots = at(28, 33, carrot, turn=20) + at(23, 23, carrot, turn=50) + at(56, 36, carrot)
    waves = "".join(f"M{x},55a5,5 0 0 1 10,0" for x in range(6, 66, 10))
    return (
        tube("M44,26L60,4M48,28L68,10", p.RED, 2.4, 1.8)
        + cel(fluff(36, 37, 26, 21, 14), p.GOLD, grains, peas, carrots, depth=2)
        + inked(fluff(36, 19, 9, 5, 6), p.WHITE, 1.8)
        + inked(oval(36, 17.5, 4.4, 3.8), p.ORANGE, 1.4)
        + inked(box(24, 63, 24, 7.4, 2.5), "#2c4f9e", 2.8)
        + cel(
            "M4,39Q36,46 68,39C68,57 54,66 36,66C18,66 4,57 4,39Z",
            "#4a8be0",
            line(waves, p.CREAM, 2),
            line("M4,42Q36,49 68,42", p.CREAM, 4),
            depth=5,
            width=3.2,
        )
    )


def _cake() -> str:
    side = cel(
        "M8,36L64,31V60L10,66Q8,66 8,63Z",
        "#ffd37a",
        line("M6,53L66,47", p.CREAM, 8),
        *(fill(oval(x, 53.5 - x * 0.1, 4, 2.8), p.RED) for x in (18, 31, 44, 57)),
        depth=3,
        width=3,
    )
    icing = cel(
        "M7,36L40,17Q60,18 65,31V37Q61,42 57,37Q53,35 51,41Q47,47 44,40Q40,36 36,40"
        "Q32,44 28,40Q24,38 22,44Q18,48 15,42Q7,44 7,36Z",
        p.PINK,
        line("M17,34L58,30", light(p.PINK, 0.7), 2.4),
        depth=2.5,
    )
    berry = cel(
        "M0,-10C7,-9 11,2 7,6Q0,10 -7,6C-11,2 -7,-9 0,-10Z",
        p.RED,
        line("M-3,-1v1M2,2v1M3,-4v1M-2,5v.5", p.LAMP, 1.4),
        depth=2.5,
        width=2.4,
    )
    return (
        cel("M2,61H70Q66,70.5 54,70.5H18Q6,70.5 2,61Z", p.WHITE, depth=2)
        + side
        + icing
        + inked(fluff(44, 23, 10, 4, 7), p.WHITE, 2)
        + at(44, 13, berry, turn=12)
    )


def _vegetables() -> str:
    broccoli = cel("M17,36L21,64H33L37,36L28,42Z", p.LIME, depth=3) + cel(
        fluff(25, 26, 19, 15, 9),
        "#4fb04a",
        line("M14,25q3,-5 7,-2M26,17q4,-3 7,1M26,29q4,-4 8,0", p.LIME, 2.2),
        depth=5,
        width=3,
    )
    carrot = cel(
        "M0,-17Q-11,-27 -6,-32Q-2,-31 0,-27Q3,-36 8,-32Q10,-24 0,-17Z", p.GREEN, width=2.4, depth=2
    ) + cel(
        "M-9,-12Q-9,-20 0,-20Q9,-20 9,-12Q7,14 0,29Q-7,14 -9,-12Z",
        p.ORANGE,
        line("M9,-9H2M-9,-2H-2M8,6H2", p.BARK, 1.8),
        depth=3,
    )
    tomato = cel(oval(22, 57, 16, 13.4), p.RED, line("M29,51q4,2 4,6", p.CREAM, 2.6), width=3) + at(
        21, 45, inked(star(0, 0, 9, 3.4, 5), p.GREEN, 2), sy=0.65
    )
    pod = cel(
        "M33,62Q52,56 69,52Q68,70 50,70.4Q38,70.4 33,62Z",
        p.PINE,
        *(inked(oval(x, y, 4.3), p.LIME, 1.4) for x, y in ((44, 63), (52, 62), (60, 59))),
    )
    return broccoli + at(52, 37, carrot, turn=16) + tomato + pod


def _cursed() -> str:
    eye = inked("M3,0L18,-8Q19,5 10,5Q5,5 3,0Z", "#e4ff4f") + line("M10,-2V2", width=2.8)
    grin = "M-16,9L-10,12L-6,9L0,13L6,9L10,12L16,9L11,19L6,16L0,21L-6,16L-11,19Z"
    fruit = cel(
        "M0,-20C14,-28 26,-14 24,2C23,18 10,26 0,24C-10,26 -23,18 -24,2C-26,-14 -14,-28 0,-20Z",
        p.POISON,
        line("M8,-17Q15,-18 18,-13", "#d6a8ff", 2.6),
        fill(oval(-12, -14, 3) + oval(-5, -13, 1.6), dark(p.POISON, 0.6)),
        depth=5,
    )
    face = at(0, -2, eye) + at(0, -2, eye, sx=-1) + at(0, -1, inked(grin, "#e4ff4f"))
    return at(
        36,
        39,
        at(0, 0, inked(star(0, 0, 33.5, 19, 9), "#b4ec3c", 2.6), turn=20, sy=0.95),
        tube("M0,-18Q-1,-31 8,-34", p.PINE, 3, 2),
        at(0, 0, fruit, face, sx=0.88),
    )


def files() -> dict[str, str]:
    drawings = {
        "meat": _meat(),
        "rice": _rice(),
        "cake": _cake(),
        "vegetables": _vegetables(),
        "cursed": _cursed(),
    }
    return {f"food/{name}.svg": document(72, 72, body) for name, body in drawings.items()}
