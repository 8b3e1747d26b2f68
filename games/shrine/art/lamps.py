"""The decorations that give light. Each has its wall at z = 0.

`src/draw/props.rs` puts the flames on them.
"""

import items
from materials import ROCK
from motifs import jaw, pebble, sigil, skull, small_skull
from palette import BONE, CRIMSON, EMBER, GOLD, ICE, IRON, STONE, WITCH

from modelling.mesh import Mesh, join
from modelling.shapes import ball, bead, box, cloth, haze, hoop, lathe, slab, spike, tube


def torch() -> Mesh:
    plate = slab([(0, 1.15), (0.13, 1.4), (0, 1.7), (-0.13, 1.4)], 0.08, IRON, 0.02)
    arm = tube([(0, 1.3, 0), (0, 1.32, 0.16), (0, 1.5, 0.24)], [0.025], IRON, 4)
    return (plate + arm).metal() + items.torch().scale(1.25).turn(x=16).at(0, 1.36, 0.2)


def brazier() -> Mesh:
    bowl = lathe([(0, 0.62), (0.22, 0.66), (0.38, 0.9), (0.42, 0.92), (0.34, 0.93)], IRON).shade(
        1.2
    )
    leg = tube(
        [(0, 0.7, 0.2), (0, 0.42, 0.1), (0, 0.12, 0.32), (0, 0, 0.36)],
        [0.045, 0.03, 0.05],
        IRON,
        4,
        1,
    )
    crown = spike((0, 0.88, 0.38), (0, 1.14, 0.46), 0.045, GOLD).ring(8) + hoop(
        0.39, 0.03, GOLD, 10
    ).at(y=0.9)
    coals = ball(0.34, 0.12, 0.34, 0xFFB838, 8).mottle(0xB02010, 14).glow().at(y=0.93)
    return ((bowl + leg.ring(3) + crown).metal() + coals).at(z=0.45)


def candle(x: float, y: float, z: float, height: float) -> Mesh:
    wax = lathe(
        [(0.085, 0), (0.05, 0.04), (0.045, height - 0.04), (0.055, height), (0, height)],
        0xD8B080,
        6,
    )
    flame = lathe([(0, 0), (0.028, 0.04), (0, 0.15)], 0xFFF8D0, 4).fade(0xFFA030, 0.04, 0.15).glow()
    light = (flame + haze(0.2, 0xFFB050, 0.6).at(0, 0.06, 0.04)).at(y=height)
    return (wax.smooth().fade(0xFFF4D0, 0, height) + light).at(x, y, z)


def candles() -> Mesh:
    stand = lathe(
        [(0.2, 0), (0.04, 0.1), (0.025, 0.6), (0.06, 0.68), (0.025, 0.76), (0.03, 1.2)], GOLD, 6
    )
    arm = tube([(0, 0.9, 0), (0.3, 0.85, 0), (0.3, 1.08, 0)], [0.022], GOLD, 4, 1).pair()
    held = candle(0, 1.2, 0, 0.26) + candle(0.3, 1.08, 0, 0.2).pair()
    spots = [
        (0.12, 0.3, 0.3),
        (0.35, 0.12, 0.45),
        (-0.3, 0.15, 0.2),
        (-1.5, 0, 0.5),
        (-1.7, 0.15, 0.32),
        (-1.35, 0.2, 0.22),
    ]
    return ((stand + arm).metal() + held + join(candle(x, 0, z, h) for x, z, h in spots)).at(
        0.72, 0, 0.3
    )


def mushrooms() -> Mesh:
    stem = tube([(0, 0, 0), (0.06, 0.5, 0), (0, 0.95, 0)], [0.12, 0.06, 0.07], 0xD8E8D0, 6).fade(
        0x90FFE8, 0.4, 1
    )
    gills = lathe([(0, 0.92), (0.42, 0.86)], 0xD0FFF0, 9)
    cap = lathe([(0.42, 0.86), (0.38, 1.0), (0.22, 1.14), (0, 1.18)], 0x38F0D8, 9).fade(
        0x1868C8, 0.86, 1.2
    )
    dot = lathe([(0.05, 0), (0, 0.02)], 0xE8FFF8, 5)
    dots = dot.turn(x=45).at(0, 1.07, 0.295).ring(5) + dot.turn(x=70).at(0, 0.95, 0.385).turn(
        y=36
    ).ring(5)
    one = stem + (gills + cap + dots).glow()
    spots = [
        (-0.35, 0.35, 1.3, 6),
        (0.35, 0.4, 0.85, -14),
        (-0.85, 0.5, 0.55, 18),
        (0.8, 0.55, 0.45, -20),
        (0, 0.72, 0.35, 0),
    ]
    moss = ball(0.95, 0.12, 0.45, 0x3C8040, 8).rough(0.04).at(z=0.35)
    return moss + join(one.scale(size).turn(8, 0, lean).at(x, 0, z) for x, z, size, lean in spots)


def crystals() -> Mesh:
    shard = lathe([(0.11, 0), (0.16, 0.75), (0, 1)], 0x5020B0, 5).fade(0xE8B0FF, 0.1, 1)
    # Painted light on one side keeps the facets apart, since no lamp shades them.
    shard = shard.fade(0x7038E0, -0.1, 0.3, axis=0).glow()
    spots = [
        (0, 1.55, 4),
        (-0.25, 1.05, 24),
        (0.25, 1.15, -22),
        (0.45, 0.65, -48),
        (-0.5, 0.6, 50),
        (0.1, 0.55, -8),
        (-0.85, 0.4, 15),
        (0.9, 0.45, -12),
    ]
    shards = join(
        shard.scale(size).turn(4 * i, 0, lean).at(x, 0, 0.28 + 0.03 * i)
        for i, (x, size, lean) in enumerate(spots)
    )
    return shards + join(
        pebble(0.26, 0x686080).turn(y=x * 90).at(x, 0.06, 0.45) for x in (-0.65, -0.2, 0.3, 0.7)
    )


def fountain() -> Mesh:
    basin = lathe(
        [(0.66, 0), (0.6, 0.14), (0.74, 0.52), (0.78, 0.64), (0.64, 0.64), (0.62, 0.5)], STONE, 12
    )
    back = slab([(-0.5, 0), (0.5, 0), (0.5, 1.75), (0, 2.2), (-0.5, 1.75)], 0.2, STONE, 0.05).shade(
        0.85
    )
    water = lathe([(0.64, 0.56), (0.3, 0.56), (0, 0.56)], 0x28A8D0, 12).mottle(0x98F0FF, 4).glow()
    jet = (
        tube([(0, 1.33, 0.25), (0, 1.3, 0.5), (0, 0.55, 0.56)], [0.04, 0.055], 0x60D8F8, 5, 2)
        .mottle(0xF0FFFF, 8)
        .glow()
    )
    spout = (skull(ICE) + jaw().at(y=-0.3)).scale(0.22).at(0, 1.6, 0.12)
    return (
        (basin.of(ROCK) + water).at(z=0.15)
        + back.of(ROCK)
        + jet
        + spout
        + hoop(0.13, 0.03, 0xF0FFFF, 8, 3).glow().at(0, 0.57, 0.56)
    )


def altar() -> Mesh:
    dark = 0x645874
    table = (
        box(2, 0.18, 0.85, dark, 0.03)
        + box(1.5, 0.7, 0.55, dark, 0.03).at(y=0.15)
        + box(1.85, 0.15, 0.75, STONE, 0.04).at(y=0.85)
    )
    drape = cloth(0.7, 0.72, CRIMSON, 0.015, 0.08).at(0, 1, 0.4) + sigil(GOLD).scale(0.2).at(
        0, 0.68, 0.43
    )
    bowl = lathe([(0.14, 1), (0.06, 1.08), (0.26, 1.24), (0.2, 1.24), (0, 1.16)], GOLD, 8).metal()
    horn = tube(
        [(0.8, 0.95, -0.2), (1.2, 1.5, -0.2), (1.05, 2.1, -0.2), (0.65, 2.45, -0.2)],
        [0.14, 0.09, 0],
        BONE,
        6,
        1,
    )
    sign = sigil(WITCH).glow().scale(0.6).at(0, 1.95, -0.34) + haze(1, 0xA040FF, 0.55).at(
        0, 1.85, -0.3
    )
    sides = (
        horn
        + candle(0.68, 1, 0.15, 0.24)
        + small_skull().turn(y=-15).at(0.42, 1, 0.12)
        + bead(0.05, EMBER, 4).glow().at(0.56, 0.55, 0.28)
    )
    return (table.of(ROCK) + drape + bowl + sign + sides.pair()).at(z=0.43)
