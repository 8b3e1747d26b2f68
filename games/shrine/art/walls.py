"""Three walls for each dungeon. The face of each stands on the origin."""

import math

import numpy as np
from masonry import CISTERN, CRYPT, Look, arch, panel, pierced, puddle
from materials import ROCK
from motifs import long_bone, rune, sigil, small_skull
from palette import GOLD, HOLLOW, IRON, RUST

from modelling.mesh import Mesh, join
from modelling.shapes import box, haze, hoop, lathe, sheet, slab, stroke, tube


def plinth(look: Look) -> Mesh:
    steps = [(0, 0.1), (0.2, 0.1), (0.27, 0)]
    blocks = (
        sheet([[(x, y, z), (x + 0.73, y, z)] for y, z in steps], look.trim).shade(
            0.62 + 0.07 * (i % 2)
        )
        for i, x in enumerate((-1.5, -0.75, 0, 0.75))
    )
    return join(blocks).of(ROCK)


def plain_wall(look: Look) -> Mesh:
    return look.masonry(panel(-1.5, 1.5, 0, 3)) + plinth(look)


def carved_wall(look: Look) -> Mesh:
    if look is CRYPT:
        bones = long_bone((-0.26, 1.2, 0.09), (0.26, 1.6, 0.09), 0.025).pair()
        shield = slab(
            [(0, 0.85), (0.42, 1.25), (0.42, 1.9), (-0.42, 1.9), (-0.42, 1.25)],
            0.14,
            look.accent,
            0.04,
        )
        frame = (
            arch(look, 0.68, 0.18, 0.18).at(y=1.7)
            + look.block(0.17, 1.43, 0.16).at(0.77, 0.26).pair()
        )
        return (
            plain_wall(look)
            + frame
            + shield.of(ROCK)
            + bones
            + small_skull().scale(1.4, 1.4, 0.8).at(0, 1.4, 0.08)
        )
    if look is CISTERN:
        pipe = tube(
            [
                (0.6, 3, 0.12),
                (0.6, 1.7, 0.12),
                (-0.3, 1.7, 0.12),
                (-0.3, 1.05, 0.12),
                (-0.3, 1, 0.36),
            ],
            [0.1],
            RUST,
            6,
            1,
        )
        collars = join(
            hoop(0.11, 0.035, IRON, 6).at(x, y, 0.12) for x, y in ((0.6, 2.3), (-0.3, 1.35))
        )
        wheel = (hoop(0.17, 0.025, 0xD04030, 8, 3) + box(0.03, 0.02, 0.34, 0xD04030).ring(3)).turn(
            x=90
        )
        trickle = tube(
            [(-0.3, 0.98, 0.36), (-0.3, 0.8, 0.44), (-0.3, 0, 0.46)], [0.05, 0.025], 0x58D8B8, 4
        ).glow()
        return (
            plain_wall(look)
            + pipe.mottle(0x48A088, 2)
            + collars
            + wheel.at(0.15, 1.7, 0.27)
            + trickle
            + puddle(0.36).at(-0.3, 0, 0.5)
        )
    tablet = slab([(0, 1.1), (0.62, 1.75), (0, 2.5), (-0.62, 1.75)], 0.14, 0x382C44, 0.04).of(ROCK)
    runes = join(rune(i, 0.09, 0xFF5030).at(0.88, 1.3 + 0.27 * i, 0.01) for i in range(3))
    return (
        plain_wall(look)
        + tablet
        + sigil(0xFF5838).glow().scale(0.36).at(0, 1.8, 0.08)
        + runes.pair()
        + haze(0.8, 0xFF3020, 0.45).at(0, 1.75, 0.1)
    )


def niche_wall(look: Look) -> Mesh:
    """It reaches 0.5 behind its face, so it needs rock there."""
    rim = [
        (0.6, 0.55),
        *((0.6 * math.cos(a), 1.65 + 0.6 * math.sin(a)) for a in np.linspace(0, math.pi, 8)),
        (-0.6, 0.55),
    ]
    lining = sheet([[(x, y, z) for x, y in rim] for z in (0, -0.5)], look.trim, closed=True).of(
        ROCK
    )
    back = panel(-0.6, 0.6, 0.5, 2.3).at(z=-0.5)
    wall = pierced(look, 0.6, 0.55, 1.65) + plinth(look) + lining.fade(HOLLOW, 0.1, -0.7, axis=2)
    wall += arch(look, 0.58, 0.2, 0.14).at(y=1.65) + look.block(1.55, 0.13, 0.26).at(y=0.44)
    wall += look.block(0.18, 1.08, 0.12).at(0.67, 0.57).pair()
    if look is CRYPT:
        places = [(-0.36, 0.56), (0, 0.56), (0.36, 0.56), (-0.2, 1.12), (0.25, 1.12), (0, 1.66)]
        skulls = join(
            small_skull().scale(1.25).turn(y=x * 70 + 9 * i - 20).at(x, y, -0.16)
            for i, (x, y) in enumerate(places)
        )
        shelves = join(look.block(1.2, 0.07, 0.45, 0).at(0, y, -0.26) for y in (1.05, 1.59))
        return wall + look.masonry(back).shade(0.35) + skulls + shelves
    deep, bright = (0x06201E, 0x38D8A8) if look is CISTERN else (0x400818, 0xFF8A28)
    wall += back.fade(deep, -1, 0).fade(bright, 2.3, 0.5).glow()
    if look is CISTERN:
        bars = join(box(0.05, 1.7, 0.05, IRON).at(x, 0.55, -0.1) for x in (-0.4, -0.2, 0, 0.2, 0.4))
        return wall + bars + join(box(1.2, 0.06, 0.07, IRON).at(0, y, -0.1) for y in (0.95, 1.65))
    idol = lathe(
        [(0.3, 0), (0.17, 0.55), (0.26, 0.8), (0.1, 0.92), (0.16, 1.08), (0, 1.3)], 0x40344C, 6
    )
    horns = tube([(0.1, 1.1, 0), (0.32, 1.2, 0), (0.24, 1.5, 0)], [0.05, 0], GOLD, 4, 1).pair()
    eyes = stroke([(0.03, 1.04), (0.1, 1.08)], 0.035, 0xFFE080).at(z=0.16).pair()
    return wall + (idol + horns + eyes).at(0, 0.55, -0.22)
