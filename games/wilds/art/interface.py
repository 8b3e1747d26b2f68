"""The logo, the panels and the marks for aiming."""

import numpy as np
from palette import CORAL, GOLD, INK, LAGOON, LEAF, PANEL, PINK, SAND, TIMBER, WHITE, Ramp
from picture import Picture, Point, shifted, stage, typed
from props import flame
from sheets import Files, sheet, stills
from trees import bough, palm

# The strokes of each letter, from its baseline. The I is a torch, and its dot a flame.
LETTERS: list[list[Point]] = [
    [(-68, -36), (-60, -5), (-51, -25), (-42, -5), (-34, -36)],
    [(-20, -27), (-20, -4)],
    [(-5, -34), (-5, -5), (8, -5)],
    [(21, -32), (21, -5), (29, -5), (36, -10), (39, -18), (36, -27), (29, -32), (21, -32)],
    [
        (67, -30),
        (61, -33),
        (54, -31),
        (52, -25),
        (56, -20),
        (64, -17),
        (68, -12),
        (66, -6),
        (59, -4),
        (52, -7),
    ],
]


def logo() -> Picture:
    p = stage(112)
    p.paste(palm(1, 0), -76, 3).paste(palm(0, 0), 77, 3)
    p.put(~p.solid(), 0)
    isle = p.oval(0, 3, 88, 8) & (p.y < 10)
    p.under(isle, SAND.base).put(isle & ~shifted(isle, 0, -2), SAND.deep)
    for x in range(-66, 70, 12):
        p.paste(bough(9, LEAF, 2.4, x).outlined(), x, -8 - x % 5)

    word = np.any([p.stroke(4.6, *letter) for letter in LETTERS], axis=0)
    side = np.any([shifted(word, 0, down) for down in range(5)], axis=0)
    title = stage(112).put(side, CORAL.deep).put(shifted(word, 0, 2), CORAL.dark)
    title.tones(word, GOLD, 2.2 - (p.y + np.sin(p.x / 2.5) * 1.2) / 14)
    title.put(word & ~shifted(word, -1, -1), GOLD.dark).put(word & ~shifted(word, 1, 1), GOLD.shine)
    title = stage(112).paste(title.outlined().outlined())
    leaf = typed("....4444 ..444452 .4445322 .445322. 445322.. 45222... 2.......", LEAF).outlined()
    flower = typed("..44.. 444433 45YY43 43Yy33 .3333. .32.22", PINK).centered().outlined()
    for x, y in [(-68, -36), (23, -34)]:
        title.paste(leaf, x, y - 6).paste(leaf.mirrored(), x, y - 4).paste(flower, x, y)
    p.paste(title).paste(flame(7, 21, 2).window(-9, -24, 9, 0).outlined(), -20, -34)
    p = stage(112).paste(p.outlined())
    surf = p.oval(0, 6, 94, 9) & (p.y > 2 + np.sin(p.x / 3))
    p.under(surf & ~p.oval(0, 5, 92, 8.4), LAGOON.base).under(surf, WHITE.shine)
    return p.window(*p.edges())


def frame(rings: list[int], studs: Ramp | None = None) -> Picture:
    """A square of these colours from the outside in, with cut corners."""
    p = stage(9)
    inward = np.minimum(9 - np.maximum(abs(p.x), abs(p.y)), 17 - abs(p.x) - abs(p.y) - 0.5)
    for depth, color in enumerate(rings):
        p.put(inward > depth, color)
    p.shade((inward > 1) & (inward < 2) & (p.y > 6))
    if studs:
        for x, y in [(-9, -9), (4, -9), (-9, 4), (4, 4)]:
            p.paste(typed(".000. 05430 04330 03320 .000.", studs), x, y)
    return p


def files() -> Files:
    crosshair = stage(8)
    for near, far in [((3, 0), (5, 0)), ((-3, 0), (-5, 0)), ((0, 3), (0, 5)), ((0, -3), (0, -5))]:
        crosshair.line(WHITE.shine, near, far)
    pointer = typed("44....... 4554..... .455444.. .44444443 .333332.. 3332..... 22.......", GOLD)
    aim = {
        "crosshair": crosshair.dot(GOLD.base, (0, 0)).outlined(),
        "pointer": pointer.centered().outlined(),
    }
    panel = frame([INK, TIMBER.light, TIMBER.dark, PANEL.ink, PANEL.base], SAND)
    return sheet("ui/aim", stills(aim)) | {
        "ui/logo.png": logo(),
        "ui/panel.png": panel,
        "ui/panel.sheet.ron": "(nine_slice: (6, 6, 6, 6), density: 0.5)\n",
        "ui/box.png": frame([INK, TIMBER.base, PANEL.ink, PANEL.base]),
        "ui/box.sheet.ron": "(nine_slice: (4, 4, 4, 4))\n",
    }
