"""The pieces of the three dungeons, each centred on its cell or corner."""

import math
from itertools import pairwise

import numpy as np
from masonry import CISTERN, CRYPT, LOOKS, WHITE, Look, arch, panel, pierced, puddle
from materials import ROCK
from motifs import chain, pebble
from palette import DARK_WOOD, EMBER, GOLD, ICE, IRON
from walls import carved_wall, niche_wall, plain_wall

from modelling.mesh import Mesh, join
from modelling.rig import Rig, still
from modelling.shapes import box, haze, hoop, lathe, sheet, slab, spike, stroke, tube


def floors(look: Look) -> list[Mesh]:
    plain = look.paving(panel(-1.5, 1.5, -1.5, 1.5).turn(x=-90))
    spots = [
        (1.0, 0.7, 0.17),
        (0.78, 0.95, 0.09),
        (1.12, 0.35, 0.08),
        (-0.95, -0.8, 0.13),
        (-0.7, -1.05, 0.07),
    ]
    rubble = join(
        pebble(size, look.trim).turn(y=x * 99).at(x, size * 0.3, z) for x, z, size in spots
    )
    if look is CRYPT:
        lid = slab(
            [(-0.3, -0.85), (0.3, -0.85), (0.48, 0.4), (0.28, 0.85), (-0.28, 0.85), (-0.48, 0.4)],
            0.06,
            look.trim,
            0.02,
        )
        sword = box(0.07, 1.2, 0.075, 0x606080).at(y=-0.6) + box(0.42, 0.07, 0.08, 0x606080).at(
            y=0.28
        )
        special = (lid.shade(0.85) + sword).turn(x=-90, y=8).of(ROCK)
    elif look is CISTERN:
        pad = lathe([(0.15, 0), (0, 0.01)], 0x78C048, 7)
        special = (
            puddle(1.1)
            + pad.at(0.5, 0.02, 0.3)
            + pad.scale(0.7).at(0.25, 0.02, 0.55)
            + pad.at(-0.55, 0.02, -0.3)
        )
        rubble += puddle(0.5).at(-0.4, 0, 0.5)
    else:
        crack = [(0.1, 0), (0.35, 0.12), (0.55, -0.06), (0.8, 0.1), (1.05, 0.02), (1.3, 0.2)]
        seam = stroke(crack, 0.07, 0xFFC050).fade(0xC01818, 0, 1.2, axis=0) + stroke(
            crack, 0.15, 0x500C14
        ).at(z=-0.004)
        special = join(
            seam.turn(z=a).scale(s).at(z=0.012) for a, s in ((10, 1), (140, 0.9), (235, 0.7))
        ).turn(x=-90)
        special += haze(0.7, EMBER, 0.7).turn(x=-90).at(y=0.03)
    return [plain, plain + rubble, plain + special]


def vault_height(x: float) -> float:
    return 2.2 + 0.77 * math.sqrt(max(0, 1 - (x / 1.5) ** 2))


def ceilings(look: Look) -> list[Mesh]:
    xs = [-1.5 * math.cos(a) for a in np.linspace(0, math.pi, 9)]
    web = sheet([[(x, vault_height(x), z or -abs(x)) for x in xs] for z in (-1.5, 0)], WHITE)
    vault = web.of(f"{look.name}-wall:vault").shade(0.8)
    for i, ends in enumerate(pairwise(xs)):
        section = [(-1.5, 0.16), (-1.3, 0.16), (-1.24, -0.02)]
        rib = sheet(
            [
                [(x, vault_height(x) - drop * (1 + 0.15 * (i % 2)), z) for x in ends]
                for z, drop in section
            ],
            look.trim,
        )
        vault += rib.shade(0.95 - 0.15 * (i % 2)).of(ROCK)
    vault = vault.ring(4)
    groin = tube([(x, vault_height(x) - 0.02, x) for x in xs[:5]], [0.075], look.trim, 4).flat()
    boss = look.turned([(0, 2.72), (0.16, 2.78), (0.24, 2.95)]).fade(look.accent, 2.9, 2.75)
    spots = [
        (0.8, 0.5, 0.7),
        (0.95, 0.2, 0.4),
        (-0.7, -0.85, 0.8),
        (-0.9, -0.5, 0.45),
        (-0.6, 0.9, 0.55),
        (0.5, -0.9, 0.5),
    ]
    if look is CRYPT:
        hung = join(box(3, 0.16, 0.16, DARK_WOOD, 0.02).at(0, 2.58, z) for z in (-0.6, 0.6))
    elif look is CISTERN:
        hung = join(
            spike((x, 2.95, z), (x, 2.7 - drop, z), 0.13, look.trim, 5).fade(0x58D8A0, 2.7, 2.0)
            for x, z, drop in spots
        )
    else:
        censer = (
            lathe([(0, -0.16), (0.14, -0.06), (0.15, 0), (0, 0.1)], GOLD, 6).metal()
            + hoop(0.14, 0.025, EMBER, 6, 3).glow()
        )
        hung = (chain(4) + censer.at(y=-0.6)).at(0.85, 2.85, 0.85)
    return [vault, vault + groin.of(ROCK).ring(4) + boss, vault + hung]


def pier(look: Look) -> Mesh:
    """Stands where walls meet, and carries the ribs."""
    foot = look.turned([(0.42, 0), (0.42, 0.3), (0.31, 0.42)]).shade(0.75)
    drums = join(
        look.turned([(0.27, y), (0.31, y + 0.03), (0.31, y + 0.5)]).shade(0.84 + 0.12 * (i % 2))
        for i, y in enumerate((0.42, 0.92, 1.42))
    )
    collar = lathe([(0.31, 1.9), (0.35, 1.95), (0.32, 2.0)], look.accent, 8).of(ROCK)
    whole = foot + drums + collar + look.turned([(0.31, 2), (0.45, 2.18), (0.45, 2.3), (0.3, 2.6)])
    return whole.fade(look.accent, 0.9, -0.4) if look is CISTERN else whole


def pendant(look: Look) -> Mesh:
    """Gathers the ribs where nothing carries them."""
    knob = look.turned([(0, 1.82), (0.11, 1.92), (0.08, 1.98), (0.36, 2.06), (0.44, 2.3)])
    return knob.fade(look.accent, 2.05, 1.9)


def columns(look: Look) -> list[Mesh]:
    """They carry the ribs where no walls meet."""
    ends = look.block(0.52, 0.22, 0.52) + look.block(0.5, 0.4, 0.5).at(y=2.42)
    ends += look.turned([(0.25, 0.22), (0.25, 0.3), (0.17, 0.38)]) + look.turned(
        [(0.15, 2.2), (0.26, 2.42)]
    )
    rings = join(hoop(0.18, 0.04, look.accent, 8, 3).at(y=y) for y in (0.5, 2.15)).of(ROCK)
    round_shaft = look.turned([(0.18, 0.3), (0.19, 1), (0.15, 2.25)])
    turns = np.linspace(0, 1, 11)
    strand = tube(
        [(0.08 * math.cos(t * 9), 0.3 + 2 * t, 0.08 * math.sin(t * 9)) for t in turns],
        [0.11],
        look.trim,
        5,
    )
    twisted = (strand + strand.turn(y=180).fade(look.accent, -3, 5)).flat().of(ROCK)
    stacked = join(
        look.block(0.34, 0.46, 0.34)
        .turn(y=7 * (i % 3 - 1))
        .at(y=0.34 + 0.47 * i)
        .shade(1 - 0.15 * (i % 2))
        for i in range(4)
    )
    shafts = [rings + round_shaft, rings + twisted, stacked]
    return [(ends + shaft).scale(1.3, 0.8, 1.3) for shaft in shafts]


def doorway(look: Look) -> Mesh:
    """Across the middle of a cell."""
    jamb = join(
        look.block(0.36 + 0.08 * (i % 2), 0.41, 0.5)
        .at(1.23 + 0.04 * (i % 2), 0.42 * i)
        .shade(1 - 0.13 * (i % 2))
        for i in range(4)
    )
    face = pierced(look, 1.12, 0, 1.62).at(z=0.17)
    return face.ring(2) + jamb.pair() + arch(look, 1.05, 0.26, 0.5, 9).scale(1, 0.92, 1).at(y=1.68)


def around_shaft(y: float) -> Mesh:
    """A cell's square with a round hole, facing up."""
    ways = np.array([(math.sin(a), 0, math.cos(a)) for a in np.arange(16) * math.tau / 16])
    return sheet(
        [1.5 * ways / abs(ways).max(axis=1, keepdims=True), 1.2 * ways], WHITE, closed=True
    ).at(y=y)


def stairs_down(look: Look) -> Mesh:
    kerb = look.turned([(1.32, 0), (1.3, 0.1), (1.14, 0.1), (1.14, -0.3)], 16)
    post = look.turned([(0.09, 0), (0.06, 0.2), (0.06, 0.7), (0.11, 0.78), (0, 0.9)], 6).at(z=-1.24)
    rail = tube(
        [(1.24 * math.sin(a), 0.66, -1.24 * math.cos(a)) for a in np.linspace(-0.75, 0.75, 7)],
        [0.035],
        IRON,
        4,
    )
    draught = lathe([(1.12, 0), (1.12, 0.9)], ICE, 16).fade(ICE, -9, -8, opacity=0.3)
    draught = draught.fade(ICE, 0, 0.9, opacity=0).of("haze")
    return (
        look.paving(around_shaft(0))
        + draught
        + kerb
        + rail
        + join(post.turn(y=a) for a in (-45, -15, 15, 45))
    )


def stairs_up(look: Look) -> Mesh:
    """They wind around an open well, and leave the front free."""
    wedge = (
        slab([(-0.1, 0.52), (0.1, 0.52), (0.26, 1.3), (-0.26, 1.3)], 0.2, WHITE, 0.025)
        .turn(x=90)
        .of(ROCK)
    )
    baluster = box(0.03, 0.6, 0.03, IRON).at(z=0.57)
    turns = [(48 + 20 * i, 0.1 + 0.2 * i) for i in range(15)]
    steps = join(
        (wedge.shade(1 - 0.16 * (i % 2)) + baluster).turn(y=a).at(y=y)
        for i, (a, y) in enumerate(turns)
    )
    rail = [
        (0.57 * math.sin(math.radians(a)), y + 0.6, 0.57 * math.cos(math.radians(a)))
        for a, y in turns
    ]
    lid = look.paving(around_shaft(2.75).inside_out()) + look.turned([(1.2, 3), (1.2, 2.75)], 16)
    apron = look.masonry(panel(-1.5, 1.5, 2.75, 3).at(z=1.5)).ring(4)
    shaft = (
        lathe([(0.6, 0), (0.5, 2.9)], ICE)
        .fade(ICE, -9, -8, opacity=0.3)
        .fade(ICE, 2.9, 0, opacity=0)
    )
    return steps + shaft.of("haze") + tube(rail, [0.03], GOLD, 4).metal() + lid + apron


def models() -> dict[str, Rig]:
    made = {}
    for look in LOOKS:
        walls = [plain_wall(look), carved_wall(look), niche_wall(look)]
        sets = {
            "wall": walls,
            "floor": floors(look),
            "ceiling": ceilings(look),
            "column": columns(look),
        }
        pieces = {
            f"{kind}-{i + 1}": mesh for kind, row in sets.items() for i, mesh in enumerate(row)
        }
        pieces |= {
            build.__name__.replace("_", "-"): build(look)
            for build in (pier, pendant, doorway, stairs_down, stairs_up)
        }
        for name, mesh in pieces.items():
            # Large faces have too few corners to hold baked shadows.
            is_broad = name.startswith(("wall", "floor", "ceiling", "stairs-down"))
            made[f"{look.name}/{name}"] = still(mesh, occlusion=0 if is_broad else 0.5)
    return made
