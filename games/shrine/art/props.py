"""The other decorations. Each has its wall at z = 0, and reaches less than a metre from it."""

import math
from itertools import pairwise

import items
import numpy as np
from lamps import altar, brazier, candles, crystals, fountain, mushrooms, torch
from materials import ROCK
from motifs import chain, jaw, long_bone, sigil, skull, small_skull
from palette import BONE, CRIMSON, DARK_WOOD, GOLD, HOLLOW, ICE, IRON, MARBLE, WOOD

from modelling.mesh import Mesh, join
from modelling.rig import Rig, still
from modelling.shapes import ball, bead, box, cloth, hoop, lathe, slab, spike, stroke, tube


def banner() -> Mesh:
    def tapered(mesh: Mesh) -> Mesh:
        return mesh.warp(lambda p: p + np.outer(abs(p[:, 0]) * p[:, 1] * -0.35, [0, 1, 0]))

    flag = tapered(cloth(1, 1.9, CRIMSON, 0.025) + cloth(1.12, 2, GOLD, 0.02).at(z=-0.03)).fade(
        0x801830, -0.6, -3
    )
    rod = (
        tube([(0, 0, 0), (0.66, 0, 0)], [0.035], DARK_WOOD)
        + spike((0.64, 0, 0), (0.85, 0, 0), 0.07, GOLD).metal()
    )
    return (flag + rod.pair() + sigil(GOLD).scale(0.42).at(0, -0.75, 0.04)).at(0, 2.45, 0.13)


def bones() -> Mesh:
    random = np.random.default_rng(4)
    heap = ball(0.75, 0.26, 0.42, 0x8C7C68, 8).rough(0.04).flat().at(z=0.25)
    for _ in range(11):
        x, z = random.uniform(-0.9, 0.9), random.uniform(0.25, 0.75)
        heap += (
            long_bone((-0.22, 0, 0), (0.22, 0, 0), 0.025)
            .turn(0, random.uniform(0, 180), random.uniform(0, 25))
            .at(x, 0.3 - 0.33 * z, z)
        )
    spots = [
        (-0.32, 0.16, 0.42),
        (0.02, 0.17, 0.48),
        (0.36, 0.14, 0.42),
        (-0.15, 0.42, 0.3),
        (0.2, 0.42, 0.3),
        (0.02, 0.68, 0.22),
        (-0.8, 0, 0.65),
    ]
    skulls = join(
        small_skull().scale(1.35).turn(-8, x * 50, 14 * (i % 3 - 1)).at(x, y, z)
        for i, (x, y, z) in enumerate(spots)
    )
    return (
        heap + skulls + items.sword(0.8, 0.06, 0.15, IRON, 0xB08868).turn(z=165).at(0.72, 1.0, 0.3)
    )


def barrels() -> Mesh:
    profile = [
        (0.27, 0),
        (0.34, 0.25),
        (0.34, 0.55),
        (0.27, 0.8),
        (0.24, 0.8),
        (0.24, 0.76),
        (0, 0.76),
    ]
    barrel = lathe(profile, WOOD, 12).mottle(DARK_WOOD, 7)
    barrel += join(
        lathe([(0.345, y), (0.355, y + 0.03), (0.345, y + 0.07)], IRON, 12) for y in (0.17, 0.56)
    ).metal()
    slats = (
        box(0.66, 0.09, 0.66, WOOD)
        + box(0.66, 0.09, 0.66, WOOD).at(y=0.55)
        + box(0.09, 0.62, 0.09, WOOD).at(0.28, 0, 0.28).ring(4)
    )
    crate = (
        box(0.6, 0.62, 0.6, DARK_WOOD).shade(1.2)
        + slats
        + box(0.08, 0.74, 0.63, WOOD).at(y=-0.37).turn(z=45).at(y=0.32)
    )
    return (
        barrel.at(-0.7, 0, 0.4)
        + barrel.turn(y=50).at(0, 0, 0.38)
        + barrel.scale(0.85).at(-0.35, 0.8, 0.36)
        + crate.turn(y=-12).at(0.75, 0, 0.42)
    )


def coffin() -> Mesh:
    """It leans on the wall, ajar."""
    outline = [(-0.24, 0), (0.24, 0), (0.43, 1.4), (0.25, 1.95), (-0.25, 1.95), (-0.43, 1.4)]
    chest = slab(outline, 0.3, DARK_WOOD, 0.02) + slab(outline, 0.31, HOLLOW).scale(
        0.85, 0.94, 1
    ).at(y=0.06)
    sleeper = (skull(ICE) + jaw()).scale(0.15).turn(z=12).at(-0.1, 1.58, 0.13)
    sign = (
        box(0.07, 0.95, 0.11, GOLD).at(y=0.65) + box(0.42, 0.07, 0.115, GOLD).at(y=1.28)
    ).metal()
    lid = slab(outline, 0.08, WOOD, 0.03).mottle(DARK_WOOD, 2) + sign
    return (chest + sleeper + lid.turn(z=-14).at(0.06, 0, 0.22)).turn(x=-9).at(-0.1, 0.02, 0.46)


def statue() -> Mesh:
    """A winged watcher that leans on a sword."""
    robe = (
        lathe([(0.33, 0.45), (0.24, 1.2), (0.33, 1.65), (0.12, 1.8)], MARBLE, 9)
        .scale(1, 1, 0.7)
        .rough(0.02)
    )
    hood = lathe([(0.14, 1.72), (0.2, 1.88), (0.15, 2.06), (0, 2.2)], MARBLE, 7)
    arm = tube(
        [(0.3, 1.64, 0), (0.36, 1.3, 0.12), (0.04, 1.36, 0.3)], [0.11, 0.1, 0.06], MARBLE, 5
    ).flat()
    feather = slab([(0, 0), (-0.09, -0.3), (0, -1), (0.09, -0.3)], 0.03, MARBLE, ridge=0.03)
    wing = join(
        feather.scale(1, 1.2 - 0.14 * i, 1)
        .turn(z=4 + 9 * i)
        .at(0.36 + 0.07 * i, 1.9 + 0.11 * i, -0.16)
        for i in range(4)
    )
    wing += tube(
        [(0.15, 1.55, -0.15), (0.34, 1.95, -0.15), (0.6, 2.28, -0.15)], [0.08, 0.04], MARBLE, 4
    ).flat()
    base = box(0.85, 0.14, 0.66, MARBLE, 0.03) + box(0.7, 0.46, 0.56, MARBLE, 0.03).shade(0.8)
    face = (
        ball(0.115, 0.14, 0.07, HOLLOW, 6).glow().at(0, 1.89, 0.14)
        + bead(0.022, ICE, 4).glow().at(0.045, 1.91, 0.21).pair()
    )
    blade = items.sword(0.8, 0.06, 0.17).turn(z=180).at(0, 1.36, 0.3)
    return ((robe + hood + (arm + wing).pair() + base).of(ROCK) + face + blade).at(z=0.36)


def bookshelf() -> Mesh:
    random, covers = (
        np.random.default_rng(2),
        (0xC03040, 0x3868C0, 0x38905C, 0xD8A040, 0x8048B0, BONE),
    )
    case = box(0.09, 2.1, 0.42, WOOD).at(x=0.85).pair() + box(1.7, 2.1, 0.04, DARK_WOOD).at(
        z=-0.16
    ).shade(0.6)
    case += box(1.92, 0.12, 0.5, WOOD, 0.03).at(y=2.08)
    for y in (0.12, 0.6, 1.08, 1.56):
        case += box(1.7, 0.06, 0.4, WOOD).at(y=y)
        x = -0.78
        while x < 0.68:
            width, height = random.uniform(0.09, 0.16), random.uniform(0.26, 0.39)
            book = box(width - 0.01, height, 0.26, covers[random.integers(6)]).at(
                x + width / 2, y + 0.06, 0.03
            )
            band = (
                stroke([(x, y + height - 0.02), (x + width - 0.01, y + height - 0.02)], 0.025, GOLD)
                .of("matte")
                .at(z=0.163)
            )
            case += book + band if random.random() < 0.85 else Mesh()
            x += width
    return case.at(z=0.22)


def cobwebs() -> Mesh:
    silk, angles = 0xD0D4E8, np.linspace(0, math.pi / 2, 6)
    web = join(
        stroke([(0, 0), (-1.5 * math.cos(a), -1.5 * math.sin(a))], 0.018, silk) for a in angles
    )
    for radius in (0.35, 0.62, 0.9, 1.2):
        for a, b in pairwise(angles):
            sag = [(radius, a), (radius * 0.9, (a + b) / 2), (radius, b)]
            web += stroke(
                [(-r * math.cos(angle), -r * math.sin(angle)) for r, angle in sag], 0.016, silk
            )
    web = web.of("matte").two_sided()
    cocoon = lathe(
        [
            (0, 0),
            *(
                (r + 0.02 * (i % 2), 0.1 + 0.12 * i)
                for i, r in enumerate((0.09, 0.14, 0.19, 0.18, 0.2, 0.12, 0.1))
            ),
            (0.012, 0.95),
            (0.012, 1.9),
        ],
        silk,
        7,
    )
    webs = web.turn(y=14).at(1.3, 2.45, 0.08) + web.scale(0.8).turn(y=20).flipped().at(
        -1.3, 2.4, 0.08
    )
    return (
        webs
        + web.scale(0.7).turn(z=180).at(-1.25, 0.05, 0.3)
        + cocoon.rough(0.015).scale(0.7).shade(0.8).at(-0.3, 1.3, 0.16)
    )


def chains() -> Mesh:
    cuff = hoop(0.09, 0.028, IRON, 7).turn(x=70).shade(1.4).metal()
    fetter = (
        chain(5) + cuff.at(y=-0.72) + box(0.16, 0.16, 0.12, IRON, 0.02).at(0, -0.04, -0.06).metal()
    ).turn(z=-14)
    arm = long_bone((0.58, 1.58, 0.12), (0.45, 1.22, 0.14), 0.022) + long_bone(
        (0.45, 1.22, 0.14), (0.17, 1.05, 0.14), 0.026
    )
    ribs = join(
        hoop(r, 0.02, BONE, 7, 3).scale(1, 1, 0.7).turn(x=20).at(0, 1.02 - 0.09 * i, 0.14)
        for i, r in enumerate((0.15, 0.18, 0.17, 0.13))
    )
    prisoner = (
        ribs
        + long_bone((0, 1.1, 0.06), (0, 0.5, 0.08), 0.025)
        + small_skull().scale(1.3).turn(20, 0, 16).at(0, 1.08, 0.14)
    )
    return (fetter.at(0.75, 2.25, 0.12) + arm).pair() + prisoner + chain(12).at(1.0, 2.6, 0.5)


def models() -> dict[str, Rig]:
    props = [
        torch,
        brazier,
        candles,
        banner,
        bones,
        barrels,
        coffin,
        statue,
        mushrooms,
        crystals,
        fountain,
        bookshelf,
        cobwebs,
        chains,
        altar,
    ]
    return {
        f"props/{build.__name__}": still(
            build(), occlusion=0.15 if build in (banner, cobwebs) else 0.6
        )
        for build in props
    }
