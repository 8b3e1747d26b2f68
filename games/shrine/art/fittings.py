"""Gates, and the things that answer to the party. Those on a wall have it at z = 0."""

import math

from items import METALS, bow
from materials import ROCK
from motifs import rune
from palette import CRIMSON, GOLD, HOLLOW, ICE, IRON, STEEL, STONE, WOOD

from modelling.mesh import Mesh, join
from modelling.rig import Rig, still
from modelling.shapes import bead, box, hoop, lathe, slab, spike, tube


def portcullis() -> Mesh:
    xs = [0.3 * i for i in range(-3, 4)]
    bars = join(
        box(0.065, 2.45, 0.065, IRON).at(x, 0.25) + spike((x, 0.27, 0), (x, 0, 0), 0.075, STEEL)
        for x in xs
    )
    rails = join(box(2.15, 0.1, 0.1, IRON, 0.015).at(y=y) for y in (0.5, 1.25, 2.0))
    rivet = lathe([(0, -0.085), (0.04, -0.05), (0.04, 0.05), (0, 0.085)], STEEL, 4).turn(x=90)
    return (
        (bars + rails + join(rivet.at(x, y) for x in xs[::2] for y in (0.55, 2.05)))
        .shade(1.2)
        .mottle(0x94603C, 2)
        .metal()
    )


def lock(metal: str) -> Mesh:
    sides, colour = METALS[metal]
    radius = 0.3 / math.cos(math.pi / sides) ** 0.6
    plate = lathe([(radius, 0), (radius, 0.07), (0, 0.09)], colour, sides).turn(x=90).shade(0.7)
    hole = bead(0.065, HOLLOW).at(y=0.04) + slab(
        [(-0.06, -0.14), (0.06, -0.14), (0, 0.08)], 0.06, HOLLOW
    )
    return (plate + bow(metal, radius, 0.055).at(z=0.07) + hole.glow().at(z=0.08)).ring(2).at(y=1.3)


def lever_plate() -> Mesh:
    plate = (
        box(0.56, 0.9, 0.14, STONE, 0.04).of(ROCK)
        + box(0.36, 0.7, 0.2, GOLD, 0.02).at(y=0.1).shade(0.8).metal()
    )
    hub = lathe([(0, -0.12), (0.1, -0.11), (0.1, 0.11), (0, 0.12)], IRON, 8).turn(z=90).metal()
    return (plate + box(0.08, 0.56, 0.21, HOLLOW).at(y=0.17)).at(y=0.9) + hub.at(0, 1.35, 0.1)


def lever_handle() -> Mesh:
    """It points at +z from its hinge."""
    return tube([(0, 0, 0), (0, 0, 0.5)], [0.03, 0.04], WOOD) + bead(0.1, CRIMSON, 8).at(
        z=0.55
    ).shade(1.3).of("gloss")


def plate() -> Mesh:
    rim = lathe([(1.1, 0), (1.06, 0.04), (0.95, 0.04), (0.95, 0)], IRON, 4).metal()
    top = lathe([(0.9, 0), (0.9, 0.09), (0.82, 0.13), (0, 0.13)], 0xD8B070, 4).of(ROCK)
    arrow = slab([(-0.16, -0.48), (0.16, -0.48), (0, -0.2)], 0.01, 0xFFE080).glow().turn(x=-90)
    return rim + top + arrow.at(y=0.135).ring(4)


def inscription() -> Mesh:
    outline = [(-0.58, 0), (0.58, 0), (0.58, 0.95), (0.35, 1.2), (-0.35, 1.2), (-0.58, 0.95)]
    tablet = slab(outline, 0.14, STONE, 0.04) + slab(outline, 0.17, 0x484468).scale(
        0.85, 0.85, 1
    ).at(y=0.09)
    words = join(
        rune(i * i + i // 4, 0.085, 0xFFD878).at(
            -0.33 + 0.22 * (i % 4), 0.85 - 0.27 * (i // 4), 0.09
        )
        for i in range(12)
    )
    return (tablet.of(ROCK) + words).at(y=0.9)


def circle(radius: float, colour: int) -> Mesh:
    """A ring of runes on the floor, with a veil of light."""
    rings = join(lathe([(r, 0), (r - 0.04, 0)], colour, 24) for r in (radius, radius - 0.34)).glow()
    runes = join(
        rune(i, 0.09, colour).turn(x=-90).at(z=radius - 0.19).turn(y=36 * i) for i in range(10)
    )
    veil = (
        lathe([(radius, 0), (radius, 0.55)], colour, 24)
        .fade(colour, -9, -8, opacity=0.4)
        .fade(colour, 0, 0.55, opacity=0)
    )
    return (rings + runes + veil.of("haze")).at(y=0.035)


def checkpoint() -> Mesh:
    point = slab([(-0.1, 0), (0.1, 0), (0, 0.55)], 0.002, ICE).glow().turn(x=-90)
    return circle(1.0, ICE) + point.ring(4).at(y=0.035)


def way_out() -> Mesh:
    """A well of light."""
    light = 0xFFE8A0
    well = lathe([(0.68, 0.04), (0.3, 0.04), (0, 0.04)], 0xFFF4D0, 16).glow()
    beam = (
        lathe([(0.66, 0), (0.6, 1.2), (0.75, 2.9)], light, 12)
        .fade(light, -9, -8, opacity=0.42)
        .fade(GOLD, 0, 2.9, opacity=0.03)
    )
    return circle(1.1, GOLD) + well + beam.of("haze") + hoop(0.7, 0.06, GOLD, 16).at(y=0.04).metal()


def models() -> dict[str, Rig]:
    meshes = {
        "portcullis": portcullis(),
        "lever-plate": lever_plate(),
        "lever-handle": lever_handle(),
        "plate": plate(),
        "inscription": inscription(),
        "checkpoint": checkpoint(),
        "exit": way_out(),
    } | {f"{metal}-lock": lock(metal) for metal in METALS}
    return {f"fittings/{name}": still(mesh, occlusion=0.3) for name, mesh in meshes.items()}
