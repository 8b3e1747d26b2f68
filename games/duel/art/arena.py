"""The platform, the lake of lava around it, and the heat that creeps over it."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from modelling.mesh import Mesh, Part, join, rgba, unit
from modelling.rig import Rig, still
from modelling.shapes import box, hoop, lathe, sheet, slab, spike, tube

HALF_WIDTH, BACK, FRONT, LAKE, SHORE = 6.4, -2.4, 2.0, -2.0, -40
STONE, PALE_STONE, BASALT, GOLD, CRUST = 0x86709C, 0xA890B0, 0x4C3868, 0xF0B048, 0x40183C
LAVA, HOT, HAZE = 0xFF5A1C, 0xFFD050, 0x70306C
# These are repeated in `src/draw`.
BRAZIERS, HEAT_WIDTH = (-6.0, -3.7, 3.7, 6.0), 0.8
LEDGE = (3.4, -0.3, -8.0)


def baked(mesh: Mesh) -> Mesh:
    """Painted with the light of the sky and the lava and with haze, so that it needs no lamps."""

    def painted(part: Part) -> Part:
        points, colours = part.points[part.faces], part.colours[part.faces]
        normals = unit(part.face_normals())[:, None]
        to_sun = -np.sign(points.mean(axis=1, keepdims=True)[..., :1]) * normals[..., :1]
        sky, rim = normals[..., 1:2].clip(0), to_sun.clip(0) ** 2
        colours[..., :3] *= 0.62 + sky * [0.75, 0.55, 0.5] + rim * [0.95, 0.42, 0.15]
        glow = (1 - (points[..., 1:2] - LAKE) / 1.5).clip(0, 1) * (0.8 - 0.6 * sky)
        colours += (rgba(LAVA) - colours) * glow
        colours += (rgba(HAZE) - colours) * ((-points[..., 2:] - 3) / 42).clip(0, 1)
        faces = np.arange(part.faces.size).reshape(-1, 3)
        colours = colours.reshape(-1, 4).clip(0, 1)
        return replace(part, points=points.reshape(-1, 3), faces=faces, colours=colours)

    return mesh.each(painted).glow()


def patch(outline: list[tuple[float, float]], y: float, colour: int) -> Mesh:
    """A level polygon through places (x, z), anticlockwise from above."""
    middle = np.mean(outline, axis=0)
    rings = [[(x, y, z) for x, z in outline], [(middle[0], y, middle[1])] * len(outline)]
    return sheet(rings, colour, closed=True)


def strip(left: float, right: float, y: float, colour: int) -> Mesh:
    """Across the platform, from its front to its back."""
    return sheet([[(left, y, z), (right, y, z)] for z in (FRONT, BACK)], colour)


def floor(random: Random) -> Mesh:
    stones, depth = [], (FRONT - BACK) / 6
    for row in range(6):
        cuts = [x + 0.64 * (row % 2) + random.uniform(-0.2, 0.2) for x in np.arange(-4, 5) * 1.28]
        for left, right in zip([-HALF_WIDTH, *cuts], [*cuts, HALF_WIDTH], strict=True):
            x, z = (right - left) / 2 - 0.012, depth / 2 - 0.012
            chip = random.uniform(0.03, 0.14)
            outline = [(-x, -z), (x - chip, -z), (x, chip - z), (x, z), (-x, z)]
            stone = slab(outline, 0.2, STONE, 0.025).turn(x=-90, y=180 * random.randrange(2))
            stone = stone.at((left + right) / 2, -0.1, BACK + depth * (row + 0.5))
            stones.append(stone.mottle(PALE_STONE, 1.3).shade(random.uniform(0.8, 1)))
    rings = join(lathe([(r + w, 0), (r, 0)], GOLD, 40) for r, w in ((1.42, 0.07), (0.62, 0.04)))
    rays = patch([(-0.13, 0.75), (0, 1.3), (0.13, 0.75)], 0, GOLD).ring(12)
    emblem = (rings + rays).shade(0.85).at(y=0.004)
    paving = join(stones).fade(0x402858, 0.3, 3.6, axis=2)
    return paving + emblem + strip(-HALF_WIDTH, HALF_WIDTH, -0.04, 0x301838)


def column(x: float, z: float, radius: float, top: float) -> Mesh:
    heights = [LAKE, min(LAKE + 1.5, top - 0.1), top - 0.06]
    profile = [(radius, y) for y in heights] + [(radius - 0.06, top), (0, top)]
    return lathe(profile, BASALT, 6).turn(y=x * 37).at(x, 0, z)


def stack(random: Random, x: float, z: float, radius: float, top: float) -> Mesh:
    """Columns of basalt that step down from the middle."""
    columns = [column(x, z, radius, top)]
    for step in range(7):
        angle, out = 1.15 * step - 1.9, radius * (1.6 + 1.2 * (step % 3 == 0))
        height = LAKE + (top - LAKE) * random.uniform(0.5, 0.9) * (1 - 0.55 * (step % 3 == 0))
        around = column(x + out * math.sin(angle), z + out * math.cos(angle), radius, height)
        columns.append(around.shade(random.uniform(0.8, 1.1)))
    return join(columns)


def chain(left: float, right: float) -> Mesh:
    shares = np.linspace(0, 1, 9)
    path = [(left + (right - left) * s, 0.75 - 1.5 * s * (1 - s), BACK - 0.3) for s in shares]
    rope = tube(path, [0.035], 0xE8C090, 4)
    pennant = slab([(-0.11, 0), (0, -0.3), (0.11, 0)], 0.01, 0xFF5860)
    return rope + join(pennant.at(*at) for at in path[1:-1])


def surrounds(random: Random) -> Mesh:
    kerb = join(
        box(1.04, 0.5, 0.6, STONE, 0.05).shade(random.uniform(0.65, 0.85)).at(x, top - 0.5, z)
        for x in np.linspace(-5.87, 5.87, 12)
        for z, top in ((BACK - 0.3, 0.16), (FRONT + 0.3, 0.03))
    )
    end = box(0.6, 0.7, 1.1, STONE, 0.05).shade(0.75)
    kerb += join(end.at(HALF_WIDTH + 0.3, -0.56, BACK - 0.04 + 1.12 * i) for i in range(5)).pair()
    piers = join(
        column(x, FRONT + 0.25, 0.5, random.uniform(-0.7, -0.4)) for x in np.linspace(-6.3, 6.3, 16)
    )
    post = [(0.3, 0.1), (0.3, 0.3), (0.19, 0.38), (0.16, 0.9), (0.24, 0.98), (0, 0.98)]
    bowl = [(0.1, 0.98), (0.33, 1.12), (0.36, 1.28), (0.41, 1.3), (0.41, 1.35), (0, 1.33)]
    brazier = lathe(post, STONE, 6) + lathe(bowl, GOLD, 8)
    braziers = join(brazier.at(x, 0, BACK - 0.3) for x in BRAZIERS)
    return kerb + piers + braziers + chain(*BRAZIERS[:2]) + chain(*BRAZIERS[2:])


def gate(random: Random) -> Mesh:
    """A great ring of stone, which frames the setting sun."""
    block = slab([(-0.43, 2.75), (0.43, 2.75), (0.53, 3.4), (-0.53, 3.4)], 1.2, STONE, 0.07)
    ray = spike((0, 3.35, 0), (0, 4.0, 0), 0.3, 0xFFE070)
    ring = join((block.shade(random.uniform(0.55, 0.75)) + ray).turn(z=18 * i) for i in range(20))
    steps = join(
        box(width, 0.5, width / 2, STONE, 0.05).shade(0.6).at(y=LAKE + 0.5 * i)
        for i, width in enumerate((5.6, 4.4, 3.2))
    )
    inlay = hoop(2.92, 0.04, HOT, 40, 3).turn(x=90).at(0, 2.3, -17.35).glow()
    return baked((ring.at(y=2.3) + steps).at(z=-18)) + inlay


def lake(random: Random) -> Mesh:
    """Plates of crust, with lava between them."""

    def corner(x: float, z: float) -> tuple[float, float]:
        return x + 0.75 * math.sin(z * 1.3 + x * 2.9), z + 0.75 * math.sin(x * 1.7 - z * 2.3)

    plates = []
    for row in range(14):
        z = 5 - 3.15 * row
        for x in np.arange(-8, 9) * 3.64 + 1.82 * (row % 2):
            if abs(x) < 12 - 0.45 * z and random.random() > 0.05 + 0.012 * row:
                angles = np.arange(6) * math.tau / 6
                rim = np.array(
                    [corner(x + 2.1 * math.sin(a), z + 2.1 * math.cos(a)) for a in angles]
                )
                rim += (rim.mean(axis=0) - rim) * random.uniform(0.06, 0.16)
                plates.append(patch(rim.tolist(), LAKE + 0.04, CRUST).mottle(0x6C2040, 0.8))
    lava = sheet([[(x, LAKE, z) for x in range(-36, 37, 6)] for z in range(8, SHORE - 1, -4)], LAVA)
    crust = join(plates).fade(0xC03C48, -8, -55, axis=2)
    return (crust + lava.mottle(0xFFA030, 0.4).fade(0xFF9838, -25, SHORE, axis=2)).glow()


def scenery() -> Rig:
    random = Random(5)
    stacks = [
        (-9.4, -8, 0.6, 1.6),
        (9.6, -8.5, 0.65, 2.3),
        (-11.5, -16, 0.8, 3.2),
        (12, -17, 0.8, 2.4),
        (-17, -21, 1.2, 4.6),
        (18, -23, 1.3, 5.6),
    ]
    rocks = join(stack(random, *numbers) for numbers in stacks)
    x, y, z = LEDGE
    rocks += join(column(x + 0.72 * i, z, 0.46, y - 0.03 * (i % 2)) for i in range(7)).pair()
    return still(baked(surrounds(random) + rocks), gate(random), lake(random), occlusion=0)


def heat() -> Rig:
    """A strip of molten floor from x = 0 outwards, with arrows of crust that point to safety."""
    arrow = patch([(0.08, 0), (0.5, 0.85), (0.76, 0.85), (0.36, 0)], 0.02, 0x701428)
    arrow += arrow.scale(1, 1, -1).inside_out()
    arrows = arrow.at(z=BACK + 1.1) + arrow.at(z=FRONT - 1.1)
    molten = strip(0, HEAT_WIDTH, 0.012, LAVA).fade(0xFF8C28, 2, -3, axis=2)
    return still((arrows + molten).glow(), occlusion=0)


def edge() -> Rig:
    """A white-hot line at x = 0, under a curtain of heat."""
    line = strip(-0.05, 0.05, 0.03, 0xFFFCE0) + strip(-0.1, -0.05, 0.03, 0x200C20)
    curtain = sheet([[(0, y, FRONT), (0, y, BACK)] for y in (0, 0.5, 3)], HOT)
    curtain = curtain.fade(HOT, -2, -1, opacity=0.55).fade(LAVA, 0, 0.5, opacity=0.28)
    return still(line.glow(), curtain.fade(LAVA, 0.5, 3, opacity=0).of("haze"), occlusion=0)


def shadow() -> Rig:
    disc = lathe([(1, 0), (0.7, 0), (0, 0)], 0x180828, 14)
    soft = disc.paint(rgba(0x180828, 0), lambda points: np.linalg.norm(points, axis=1) ** 3)
    return still(soft.of("haze"), occlusion=0)


def models() -> dict[str, Rig]:
    platform = still(floor(Random(3)), occlusion=0)
    return {
        "platform": platform,
        "scenery": scenery(),
        "heat": heat(),
        "edge": edge(),
        "shadow": shadow(),
    }
