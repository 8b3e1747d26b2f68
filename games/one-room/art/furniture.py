"""What stands in the room, and the fittings that move or light up."""

from random import Random

import parts as p
from parts import card, cutout, frame

from modelling.mesh import Mesh, join
from modelling.shapes import bead, box, haze, hoop, lathe, slab, tube


def leg(height: float, colour: int) -> Mesh:
    turned = [(0.018, 0), (0.03, 0.55), (0.045, 0.7), (0.025, 0.8), (0.04, 0.86), (0.04, 1)]
    return lathe([(radius, y * height) for radius, y in turned], colour, 7).smooth()


def table() -> Mesh:
    legs = join(leg(0.66, p.WALNUT).at(0.56, 0, z) for z in (-0.31, 0.31)).pair()
    top = box(1.3, 0.04, 0.8, p.OAK, 0.012).at(y=0.72) + box(1.2, 0.08, 0.7, p.WALNUT).at(y=0.65)
    cloth = box(0.5, 0.004, 0.81, p.CREAM).at(y=0.759)
    cloth += cutout([(-0.25, 0), (-0.25, -0.12), (0, -0.22), (0.25, -0.12), (0.25, 0)], p.CREAM).at(
        0, 0.76, 0.405
    )
    return legs + top + cloth + bead(0.02, p.CORAL).at(0, 0.53, 0.405)


def piano() -> Mesh:
    body = box(1.4, 1.16, 0.34, p.WALNUT, 0.015).at(z=0.17)
    body += box(1.46, 0.04, 0.38, p.EBONY, 0.012).at(0, 1.16, 0.19)
    body += box(1.4, 0.09, 0.26, p.EBONY, 0.012).at(0, 0.62, 0.47)
    body += box(1.28, 0.05, 0.03, p.WINE).at(0, 0.72, 0.35)
    side = box(0.07, 0.09, 0.27, p.WALNUT, 0.015).at(0.67, 0.7, 0.475)
    side += leg(0.62, p.WALNUT).at(0.63, 0, 0.53) + box(0.04, 0.02, 0.12, p.BRASS).at(
        0.07, 0.04, 0.39
    )
    side += frame(0.34, 0.26, 0.025, 0.02, p.OAK).at(0.46, 0.97, 0.34)
    side += frame(0.52, 0.4, 0.025, 0.02, p.EBONY).at(0.3, 0.35, 0.34)
    random = Random(2)
    music = card(-0.2, 0, 0.2, 0.26, p.WHITE)
    for y in (0.05, 0.13, 0.21):
        music += card(-0.17, y, 0.17, y + 0.006, p.LINEN).at(z=0.001)
        heights = [y + random.uniform(-0.02, 0.02) for _ in range(7)]
        note = p.disc(0.009, p.INK, 6) + card(0.005, 0, 0.009, 0.03, p.INK)
        music += join(note.at(0.048 * i - 0.145, at, 0.002) for i, at in enumerate(heights))
    rest = box(0.48, 0.02, 0.06, p.EBONY).at(0, 0.82, 0.37)
    return body + side.pair() + music.turn(x=-7).at(0, 0.84, 0.38) + rest


def hearth() -> Mesh:
    pier = box(0.24, 0.8, 0.32, p.CREAM, 0.02).at(0.48, 0, 0.16)
    pier += box(0.28, 0.12, 0.35, p.LINEN, 0.015).at(0.48, 0, 0.175)
    tile = box(0.12, 0.12, 0.02, p.PINE, 0.008)
    pier += join(tile.at(0.48, 0.2 + 0.15 * i, 0.32) for i in range(4))
    mantel = box(1.2, 0.28, 0.32, p.CREAM, 0.02).at(0, 0.8, 0.16)
    mantel += box(1.36, 0.06, 0.38, p.WALNUT, 0.015).at(0, 1.08, 0.19)
    mantel += frame(0.7, 0.15, 0.02, 0.02, p.BRASS).at(0, 0.94, 0.32)
    back = card(-0.4, 0, 0.4, 0.82, 0x8A3A24).fade(0x1E1418, 0, 0.7).at(z=0.04).glow()
    logs = tube([(-0.26, 0.08, 0.3), (0.24, 0.1, 0.2)], [0.05], p.EBONY)
    logs += tube([(-0.2, 0.15, 0.18), (0.26, 0.09, 0.32)], [0.045], p.WALNUT)
    return pier.pair() + mantel + back + logs + box(1.3, 0.015, 0.56, p.PINE).at(z=0.28)


def cabinet() -> Mesh:
    mesh = box(1.34, 0.76, 0.4, p.PINE, 0.015).at(0, 0.1, 0.21)
    mesh += box(1.4, 0.04, 0.44, p.OAK, 0.012).at(0, 0.86, 0.22)
    half = frame(0.56, 0.6, 0.05, 0.025, p.TEAL).at(0.32, 0.48, 0.41)
    half += bead(0.022, p.BRASS).at(0.07, 0.52, 0.44) + leg(0.1, p.WALNUT).at(0.6, 0, 0.35)
    bracket = slab([(0, -0.14), (0.18, 0), (0, 0)], 0.03, p.BRASS).turn(y=-90)
    for y, depth in ((1.36, 0.3), (1.88, 0.22)):
        mesh += box(1.4, 0.04, depth, p.OAK, 0.01).at(0, y, depth / 2)
        half += bracket.at(0.55, y)
    random, x = Random(4), -0.66
    while x < 0.6:
        width, height = random.uniform(0.045, 0.085), random.uniform(0.19, 0.25)
        book = box(width, height, 0.17, random.choice([p.WINE, p.CORAL, p.CREAM, p.NIGHT, p.BRASS]))
        book += card(-width / 2, height - 0.06, width / 2, height - 0.04, p.GOLD).at(z=0.087)
        mesh += book.at(x + width / 2, 1.92, 0.1)
        x += width + 0.004
    return mesh + half.pair()


def plinth() -> Mesh:
    cap = box(0.36, 0.07, 0.36, p.WHITE, 0.015)
    shaft = lathe([(0.16, 0.07), (0.12, 0.14), (0.11, 0.86), (0.16, 0.93)], p.CREAM, 12)
    return cap + shaft + cap.at(y=0.93)


def armchair() -> Mesh:
    mesh = box(0.8, 0.22, 0.78, p.WINE, 0.04).at(y=0.1)
    mesh += box(0.6, 0.13, 0.62, p.CORAL, 0.04).at(0, 0.31, 0.1)
    back = [(-0.4, 0.3), (0.4, 0.3), (0.42, 0.95), (0.25, 1.1), (-0.25, 1.1), (-0.42, 0.95)]
    mesh += slab(back, 0.24, p.CORAL, 0.04).at(z=-0.31)
    half = box(0.13, 0.3, 0.74, p.WINE, 0.03).at(0.37, 0.28, 0.02)
    half += tube([(0.37, 0.57, -0.25), (0.37, 0.57, 0.41)], [0.075], p.CORAL, 8)
    half += join(leg(0.11, p.EBONY).at(0.33, 0, z) for z in (-0.3, 0.32))
    half += join(bead(0.02, p.GOLD, 5).at(0.15, y, -0.19) for y in (0.62, 0.8))
    return mesh + half.pair() + card(-0.17, 0.9, 0.17, 1.06, p.WHITE).at(z=-0.186)


def furniture() -> Mesh:
    pole = lathe([(0.17, 0), (0.15, 0.03), (0.02, 0.07), (0.016, 1.45)], p.BRASS, 10).smooth()
    return (
        table().at(0.85, 0, -1.85)
        + p.north(piano().at(-1.3))
        + p.west(hearth().at(-0.2))
        + p.east(cabinet().at(0.3))
        + plinth().at(2.0, 0, -1.0)
        + armchair().turn(y=90).at(-1.8, 0, 1.7)
        + pole.at(1.9, 0, 1.9)
    )


def lampshade() -> Mesh:
    outside = lathe([(0.26, 0), (0.22, 0.13), (0.1, 0.26)], 0xFFE9A8, 14).fade(0xF5A04E, 0, 0.3)
    inside = lathe([(0.258, 0), (0.1, 0.25), (0, 0.25)], 0xFFF6D6, 14).inside_out()
    fringe = bead(0.016, p.CORAL, 4).at(0, -0.02, 0.255).ring(14) + hoop(0.26, 0.01, p.CORAL, 14)
    return (outside + inside + fringe + bead(0.05, 0xFFFFFF, 8).at(y=0.02)).glow()


def lamp() -> Mesh:
    """Hanging from the origin."""
    cord = lathe([(0.012, -0.2), (0.012, -0.05), (0.08, 0)], p.BRASS, 8)
    return cord + lampshade().at(y=-0.42)


def horn() -> Mesh:
    """The guide. The wall is at the origin."""
    flare = [(0.03, 0), (0.045, 0.1), (0.085, 0.18), (0.15, 0.235), (0.22, 0.255)]
    bell = lathe(flare, p.BRASS, 12) + hoop(0.22, 0.012, p.GOLD, 12).at(y=0.255)
    bell += lathe(flare, p.GOLD, 12).inside_out().fade(0x401C1C, 0.25, 0.09)
    bell += lathe([(0.05, 0.1), (0, 0.1)], 0x2A1418, 12)
    neck = tube(
        [(0, -0.2, 0), (0, -0.2, 0.06), (0, 0, 0.03), (0, 0.02, 0.12)], [0.03], p.BRASS, 6, 1
    )
    plate = slab([(0, -0.38), (0.11, -0.26), (0.09, 0), (-0.09, 0), (-0.11, -0.26)], 0.03, p.WHITE)
    return bell.turn(x=98, y=6).at(0, 0.04, 0.08) + neck + plate


def tie() -> Mesh:
    wing = slab([(0, -0.012), (0.11, -0.055), (0.11, 0.055), (0, 0.012)], 0.03, p.WINE, 0.008)
    return wing.pair() + bead(0.026, p.CORAL)


def models() -> dict[str, Mesh]:
    flame = lathe([(0, 0), (0.075, 0.07), (0.06, 0.17), (0, 0.4)], 0xFFE36A, 5)
    bulb = lathe([(0, -0.115), (0.035, -0.1), (0.042, -0.07), (0.018, -0.025)], 0xFFFFFF, 8)
    cap = lathe([(0.02, -0.03), (0.02, 0.01)], 0x50483C, 6)
    lever = tube([(0, 0, 0), (0, 0, -0.07)], [0.012], p.WHITE) + bead(0.022, p.CORAL).at(z=-0.075)
    return {
        "lamp": lamp(),
        "shade": lampshade().at(1.9, 1.43, 1.9),
        "horn": horn(),
        "tie": tie(),
        "flame": flame.fade(0xFF5A28, 0.04, 0.34).glow(),
        "bulb": (bulb.fade(0xB0B0B0, -0.1, 0) + cap).glow(),
        "halo": haze(0.17, 0xFFFFFF, 0.9),
        "lever": lever,
        "white-key": box(0.052, 0.03, 0.23, p.WHITE).at(0, -0.03, -0.055),
        "black-key": box(0.03, 0.03, 0.13, p.INK).at(y=-0.014),
    }
