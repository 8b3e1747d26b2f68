"""What can be picked up, and the hand that holds it. A weapon's grip is at the origin."""

import math

from palette import CRIMSON, DARK_WOOD, GOLD, ICE, IRON, LEATHER, RUST, STEEL, WOOD

from modelling.mesh import Mesh, join, rgba
from modelling.rig import Rig, still
from modelling.shapes import ball, bead, box, hoop, lathe, sheet, slab, tube

# A key and its lock share a number of sides.
METALS = {"iron": (4, RUST), "silver": (3, STEEL), "gold": (12, GOLD)}


def sword(length: float, width: float, guard: float, hilt: int = GOLD, steel: int = STEEL) -> Mesh:
    stations = [
        (0.13, 0.8),
        (0.13 + length * 0.12, 1),
        (0.13 + length * 0.8, 0.85),
        (0.13 + length, 0),
    ]
    rings = [
        [(0, y, 0.02 * w), (width * w, y, 0), (0, y, -0.02 * w), (-width * w, y, 0)]
        for y, w in stations
    ]
    blade = (
        sheet(rings, steel, closed=True).shade(0.8).paint(rgba(steel), lambda p: abs(p[:, 0]) * 99)
    )
    quillon = tube(
        [(0, 0.11, 0), (guard * 0.7, 0.1, 0), (guard, 0.17, 0)], [0.036, 0.024, 0.03], hilt, 5
    )
    grip = lathe([(0.024 + 0.005 * (i % 2), -0.12 + 0.037 * i) for i in range(7)], LEATHER, 6)
    gem = ball(0.028, 0.036, 0.05, CRIMSON, 4).glow().at(y=0.12)
    return (blade + quillon.pair() + bead(0.045, hilt).at(y=-0.14)).metal() + grip + gem


def great_sword() -> Mesh:
    fuller = slab([(-0.014, 0.25), (0.014, 0.25), (0.008, 0.95), (-0.008, 0.95)], 0.043, ICE).glow()
    return sword(1.1, 0.1, 0.24) + fuller


def potion() -> Mesh:
    body = lathe([(0, -0.22), (0.13, -0.2), (0.21, -0.09), (0.21, 0.03)], 0xC01060, 10).fade(
        0xFF70B0, -0.2, 0.05
    )
    glass = lathe(
        [(0.21, 0.03), (0.15, 0.13), (0.06, 0.18), (0.06, 0.28), (0.09, 0.3), (0, 0.3)], 0xC8ECFF
    )
    cork = lathe([(0.05, 0.3), (0.065, 0.39), (0, 0.39)], WOOD, 6)
    return (
        body.glow()
        + glass.smooth().of("gloss")
        + cork
        + hoop(0.07, 0.016, GOLD, 8).at(y=0.21).metal()
    )


def heart() -> Mesh:
    angles = [-math.tau * i / 20 for i in range(20)]
    outline = [
        (
            16 * math.sin(a) ** 3,
            13 * math.cos(a) - 5 * math.cos(2 * a) - 2 * math.cos(3 * a) - math.cos(4 * a),
        )
        for a in angles
    ]
    return slab(outline, 7, 0xF02848, 2.4, 2).scale(0.018).fade(0xFF8890, 0.05, 0.4).of("gloss")


def bow(metal: str, radius: float, thickness: float) -> Mesh:
    sides, colour = METALS[metal]
    return hoop(radius, thickness, colour, sides).turn(x=90).metal()


def key(metal: str) -> Mesh:
    sides, colour = METALS[metal]
    shank = tube([(0, 0.1, 0), (0, -0.36, 0)], [0.032], colour) + hoop(0.04, 0.02, colour, 6).at(
        y=0.03
    )
    teeth = join(box(0.14, 0.055, 0.04, colour).at(0.08, y) for y in (-0.34, -0.23))
    return (
        bow(metal, 0.15, 0.042).at(y=0.1 + 0.15 * math.cos(math.pi / sides))
        + (shank + teeth).metal()
    )


def hand() -> Mesh:
    """A right glove, closed around the upright axis. `src/draw/hands.rs` joins the arm to it."""
    glove = 0xB87848
    curl = [
        (0.06, 0, 0.01),
        (0.05, 0, -0.06),
        (-0.035, 0, -0.06),
        (-0.055, 0, 0.005),
        (-0.02, 0, 0.03),
    ]
    fingers = join(
        tube(curl, [0.027, 0.022], glove, 6, 1).at(y=0.055 - 0.044 * i) for i in range(4)
    )
    thumb = tube(
        [(0.04, 0.02, 0.08), (0, 0.075, 0.06), (-0.05, 0.06, 0.015)], [0.036, 0.024], glove, 6, 1
    )
    palm = ball(0.055, 0.09, 0.085, glove, 8).at(0.05, -0.012, 0.04)
    return fingers + thumb + palm


def arm() -> Mesh:
    """From the wrist along +z."""
    cuff = lathe([(0, -0.03), (0.058, 0), (0.066, 0.04), (0.095, 0.2), (0.07, 0.2)], STEEL, 8)
    cuff = cuff.shade(0.75) + hoop(0.094, 0.014, GOLD, 8).at(y=0.2)
    sleeve = lathe([(0.075, 0.18), (0.11, 0.36), (0.1, 0.5), (0.13, 0.7), (0.15, 1.6)], 0x405078, 8)
    return (cuff.metal() + sleeve.rough(0.012)).turn(x=90)


def torch() -> Mesh:
    """Its flame is 0.45 above the origin."""
    stick = lathe([(0, -0.25), (0.022, -0.24), (0.04, 0.36)], DARK_WOOD, 6).fade(WOOD, 0.3, -0.1)
    prong = tube([(0, 0.27, 0.035), (0, 0.36, 0.08), (0, 0.49, 0.085)], [0.014, 0.008], IRON, 4)
    coals = ball(0.066, 0.08, 0.066, 0x701810, 6).fade(0xFFB030, -0.04, 0.07).glow().at(y=0.41)
    return (
        stick
        + (
            prong.ring(5)
            + hoop(0.08, 0.013, IRON, 8).at(y=0.39)
            + hoop(0.04, 0.014, IRON, 6).at(y=0.27)
        ).metal()
        + coals
    )


def models() -> dict[str, Rig]:
    meshes = {
        "dagger": sword(0.42, 0.05, 0.09, IRON),
        "sword": sword(0.82, 0.06, 0.16),
        "great-sword": great_sword(),
        "potion": potion(),
        "heart": heart(),
        "hand": hand(),
        "arm": arm(),
        "torch-hand": hand().flipped() + torch(),
    } | {f"{metal}-key": key(metal) for metal in METALS}
    return {f"items/{name}": still(mesh, occlusion=0.6) for name, mesh in meshes.items()}
