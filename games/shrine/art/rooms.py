"""The walls, floors, ceilings, columns and piers of the three dungeons.

A wall's face stands on the origin. The other pieces are centred on their cell or corner.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from materials import ROCK
from mesh import Mesh, join
from motifs import chain, long_bone, pebble, rune, sigil, small_skull
from palette import DARK_WOOD, EMBER, GOLD, HOLLOW, IRON, RUST
from rig import Rig, still
from shapes import box, haze, hoop, lathe, sheet, slab, spike, stroke, tube

WHITE = 0xFFFFFF


@dataclass(frozen=True)
class Look:
    name: str
    trim: int
    accent: int

    def masonry(self, mesh: Mesh) -> Mesh:
        return mesh.of(f"{self.name}-wall:upright")

    def paving(self, mesh: Mesh) -> Mesh:
        return mesh.of(f"{self.name}-floor:level")

    def block(self, width: float, height: float, depth: float, bevel: float = 0.03) -> Mesh:
        return box(width, height, depth, self.trim, bevel).of(ROCK)

    def turned(self, profile: list[tuple[float, float]], sides: int = 8) -> Mesh:
        return lathe(profile, self.trim, sides).of(ROCK)


CRYPT = Look("crypt", 0xB4B2C2, 0x8C8CA8)
CISTERN = Look("cistern", 0x9CB4A4, 0x4C8448)
TEMPLE = Look("temple", 0x70647E, 0xE8B048)
LOOKS = (CRYPT, CISTERN, TEMPLE)


def panel(left: float, right: float, bottom: float, top: float) -> Mesh:
    return sheet([[(left, y, 0), (right, y, 0)] for y in (bottom, top)], WHITE)


def arch(look: Look, radius: float, width: float, depth: float, count: int = 7) -> Mesh:
    """Half a ring of wedges over the origin, with a proud keystone."""
    stones = Mesh()
    for i, (a, b) in enumerate(pairwise(np.linspace(0, math.pi, count + 1))):
        proud = 1.3 if i == count // 2 else 1 - 0.12 * (i % 2)
        outer = radius + width * proud
        corners = [(radius, a + 0.012), (outer, a + 0.012), (outer, b - 0.012), (radius, b - 0.012)]
        outline = [(r * math.cos(angle), r * math.sin(angle)) for r, angle in corners]
        stones += slab(outline, depth * proud, look.accent if proud > 1 else look.trim).shade(
            1 - 0.14 * (i % 2)
        )
    return stones.of(ROCK)


def pierced(look: Look, radius: float, sill: float, spring: float) -> Mesh:
    """A wall with an arched hole."""
    xs = [-radius * math.cos(a) for a in np.linspace(0, math.pi, 8)]
    curve = [(x, spring + math.sqrt(abs(radius**2 - x * x)), 0) for x in xs]
    above = sheet([curve, [(x, 3, 0) for x in xs]], WHITE)
    return look.masonry(above + panel(radius, 1.5, 0, 3).pair() + panel(-radius, radius, 0, sill))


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


def puddle(radius: float) -> Mesh:
    water = lathe([(radius, 0), (radius * 0.85, 0), (0, 0)], 0x1E8490, 12).rough(
        radius * 0.13, 2.2 / radius
    )
    return water.scale(1, 0.001, 1).at(y=0.012).mottle(0x48C8C0, 1.5).of("gloss")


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


def columns(look: Look) -> list[Mesh]:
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
    return [ends + rings + round_shaft, ends + rings + twisted, ends + stacked]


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
    return (
        look.paving(around_shaft(0))
        + kerb
        + rail
        + join(post.turn(y=a) for a in (-45, -15, 15, 45))
    )


def stairs_up(look: Look) -> Mesh:
    """They wind around an open well, and leave the front free."""
    wedge = (
        slab([(-0.1, 0.52), (0.1, 0.52), (0.26, 1.3), (-0.26, 1.3)], 0.2, look.trim, 0.025)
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
    return steps + tube(rail, [0.03], GOLD, 4).metal() + lid + apron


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
            for build in (pier, doorway, stairs_down, stairs_up)
        }
        for name, mesh in pieces.items():
            # Large faces have too few corners to hold baked shadows.
            is_broad = name.startswith(("wall", "floor", "ceiling", "stairs-down"))
            made[f"{look.name}/{name}"] = still(mesh, occlusion=0 if is_broad else 0.5)
    return made
