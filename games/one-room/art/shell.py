"""The floor, the walls and the ceiling, and all that lies flat on them."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import parts as p
from parts import HALF, HEIGHT, card, cutout, disc, frame, layers, lettering

from modelling.mesh import Floats, Mesh, join, rgba
from modelling.shapes import bead, box, hoop, lathe, sheet, tube

DADO, DOOR_TOP, STRIPE = 0.9, 2.06, 0.15


def cornered(mesh: Mesh) -> Mesh:
    """Darker where two sides of the room meet."""

    def share(points: Floats) -> Floats:
        gaps = np.sort([HALF, HEIGHT / 2, HALF] - np.abs(points - [0, HEIGHT / 2, 0]), axis=1)
        return np.asarray(0.3 * np.exp(-gaps[:, 1] / 0.3))

    return mesh.paint(rgba(0x33283C), share)


def diamond(size: float, colour: int) -> Mesh:
    return cutout([(0, -size), (0.62 * size, 0), (0, size), (-0.62 * size, 0)], colour)


def wall(has_door: bool = False) -> Mesh:
    mesh = Mesh()
    sprig = join(diamond(0.026, 0xBFD9B0).at(y=0.028).turn(z=angle) for angle in (-52, 0, 52))
    for i in range(30):
        left = i * STRIPE - HALF
        bottom = DOOR_TOP if has_door and 12 <= i < 18 else DADO
        rows = [[(left, y, 0), (left + STRIPE, y, 0)] for y in (bottom, 2.15, 2.45, HEIGHT)]
        mesh += sheet(rows, p.SAGE if i % 2 else p.TEAL)
        heights = [1.08 + 0.3 * row + 0.075 * (i % 4) for row in range(5)] * (i % 2 == 0)
        mesh += join(sprig.at(left + STRIPE / 2, y, 0.002) for y in heights if y > bottom)
    for left, right in [(-HALF, -0.45), (0.45, HALF)] if has_door else [(-HALF, HALF)]:
        width, middle = right - left, (left + right) / 2
        across = np.linspace(left, right, 10)
        mesh += sheet([[(x, y, 0) for x in across] for y in (0, 0.35, DADO)], p.LINEN)
        mesh += box(width, 0.14, 0.04, p.CREAM).at(middle)
        mesh += box(width, 0.06, 0.05, p.CREAM).at(middle, DADO - 0.03)
        count = round(width / 0.6)
        panel = frame(width / count - 0.14, 0.56, 0.03, 0.02, p.CREAM)
        mesh += join(panel.at(left + (i + 0.5) * width / count, 0.5) for i in range(count))
    steps = ((2.57, 0), (2.57, 0.025), (2.62, 0.03), (2.68, 0.1), (HEIGHT, 0.1))
    return mesh + sheet([[(x, y, z) for x in (-HALF, -1.7, 1.7, HALF)] for y, z in steps], p.CREAM)


def floor() -> Mesh:
    random, mesh = Random(3), Mesh()
    for i in range(20):
        left, cut = i * 0.225 - HALF, random.uniform(-1.5, 1.5)
        for ends in ((HALF, 1.7, cut), (cut, -1.7, -HALF)):
            plank = sheet([[(left, 0, z), (left + 0.225, 0, z)] for z in ends], p.OAK)
            mesh += plank.shade(random.uniform(0.8, 0.92) + 0.08 * (i % 2))
    return mesh


def rug() -> Mesh:
    bands = [(1.3, p.WINE), (1.22, p.CREAM), (1.17, p.CORAL), (0.88, p.GOLD), (0.84, p.WINE)]
    bands += [(0.4, p.CREAM), (0.35, p.PINE), (0, 0)]
    rings = pairwise(bands)
    mesh = join(
        lathe([(outer, 0), (inner, 0)], colour, 36) for (outer, colour), (inner, _) in rings
    )
    for size, colour, radius, count in (
        (0.1, p.CREAM, 1.025, 20),
        (0.17, p.CORAL, 0.62, 10),
        (0.14, p.GOLD, 0.16, 6),
    ):
        mesh += diamond(size, colour).turn(x=-90).at(0, 0.002, radius).ring(count)
    return mesh.at(y=0.004)


def room() -> Mesh:
    span = (-HALF, -1.9, -1.3, 1.3, 1.9, HALF)
    ceiling = sheet([[(x, HEIGHT, z) for x in span] for z in span], p.WHITE)
    walls = p.north(wall()) + p.east(wall()) + p.west(wall()) + p.south(wall(has_door=True))
    rose = hoop(0.3, 0.03, p.CREAM, 20) + hoop(1.1, 0.025, p.CREAM, 32)
    rose += diamond(0.2, p.SAGE).turn(x=90).at(0, -0.003, 0.62).ring(12)
    return cornered(floor() + ceiling + walls) + rug() + rose.at(y=HEIGHT)


def window() -> Mesh:
    """It looks out at dusk on the museum across the road, which has two rooms."""
    sky = sheet([[(-0.52, y, 0), (0.52, y, 0)] for y in (-0.52, -0.1, 0.2, 0.52)], 0xFFB077)
    sky = sky.fade(0xC77C9A, -0.4, 0.1).fade(p.NIGHT, -0.1, 0.5)
    random = Random(5)
    stars = join(
        diamond(0.014, p.WHITE).at(random.uniform(-0.45, 0.45), random.uniform(0.12, 0.48))
        for _ in range(12)
    )
    hill = [(0.52, -0.52), (0.52, -0.3), (0.1, -0.22), (-0.25, -0.2), (-0.52, -0.28)]
    rival = card(0.05, -0.52, 0.43, -0.2, 0x3B3560)
    rival += cutout([(0.01, -0.2), (0.47, -0.2), (0.24, -0.05)], 0x2C294E)
    rival += disc(0.11, 0x35466A).at(-0.3, -0.27) + card(-0.315, -0.52, -0.285, -0.37, 0x35466A)
    rooms = card(0.03, -0.39, 0.13, -0.26, p.GOLD).pair().at(0.24)
    moon = disc(0.085, 0xFFF3CF).at(-0.25, 0.27)
    view = layers(sky, stars, moon, cutout([*hill, (-0.52, -0.52)], 0x76608F), rival, rooms)
    bars = box(0.035, 1.04, 0.04, p.WHITE).at(y=-0.52) + box(1.04, 0.035, 0.036, p.WHITE)
    folds = [
        [(0.82 - width * (1 - i / 10), y, 0.07 + 0.025 * (-1) ** i) for i in range(11)]
        for y, width in ((-0.75, 0.24), (-0.3, 0.14), (0, 0.26), (0.3, 0.33), (0.66, 0.36))
    ]
    curtain = sheet(folds, p.CORAL).fade(p.WINE, 0.1, 0.02, axis=2)
    curtain += box(0.17, 0.04, 0.09, p.GOLD, 0.01).at(0.75, -0.32, 0.07)
    rod = tube([(0, 0.67, 0.07), (0.88, 0.67, 0.07)], [0.016], p.BRASS)
    rod += bead(0.035, p.BRASS).at(0.88, 0.67, 0.07)
    sill = box(1.26, 0.04, 0.12, p.WHITE, 0.01).at(y=-0.61)
    joinery = frame(1.16, 1.16, 0.07, 0.08, p.WHITE) + bars.at(z=0.012) + sill
    return view.glow().at(z=0.005) + joinery + (curtain + rod).pair()


def duck_portrait() -> Mesh:
    body = disc(0.075, p.GOLD).scale(1.25, 0.85, 1).at(-0.01, -0.045)
    beak = cutout([(0.07, 0.015), (0.125, 0.03), (0.07, 0.055)], p.CORAL)
    tail = cutout([(-0.06, -0.06), (-0.06, -0.01), (-0.125, 0.02)], p.GOLD)
    head, eye = disc(0.05, p.GOLD).at(0.035, 0.04), disc(0.009, p.INK).at(0.05, 0.055)
    return layers(disc(0.17, p.BRASS, 20), disc(0.148, p.WINE, 20), beak + tail, body, head, eye)


def notice(lines: list[str], width: float, size: float) -> Mesh:
    half = size * (0.75 * len(lines) + 0.45)
    words = (
        lettering(line, size, p.WINE).at(y=1.5 * size * ((len(lines) - 1) / 2 - i))
        for i, line in enumerate(lines)
    )
    board = layers(card(-width / 2, -half, width / 2, half, p.WHITE), join(words))
    return board.at(z=0.008) + frame(width + 0.04, 2 * half + 0.04, 0.025, 0.03, p.BRASS)


def floor_plan() -> Mesh:
    """One square, and a dot for where you are."""
    plan = card(-0.17, -0.17, 0.17, 0.17, p.PINE), card(-0.145, -0.145, 0.145, 0.145, p.LINEN)
    arrow = cutout([(0.03, 0.03), (0.11, 0.06), (0.06, 0.11)], p.WINE) + disc(0.03, p.CORAL)
    paper = layers(card(-0.28, -0.3, 0.28, 0.3, p.WHITE), *plan, arrow)
    return paper.at(z=0.006) + frame(0.62, 0.66, 0.04, 0.04, p.WALNUT)


def moth() -> Mesh:
    wing = disc(0.06, p.LINEN).scale(1.3, 0.8, 1).turn(z=25).at(0.07, 0.03)
    wing += disc(0.04, p.OAK).at(0.05, -0.04, 0.001) + disc(0.018, p.WALNUT).at(0.09, 0.04, 0.001)
    body = disc(0.06, p.EBONY).scale(0.3, 1, 1).at(z=0.002)
    mount = layers(card(-0.2, -0.15, 0.2, 0.15, p.NIGHT), wing.pair(), body)
    return mount.at(z=0.006) + frame(0.46, 0.36, 0.04, 0.04, p.BRASS)


def trimmings() -> Mesh:
    places = [i / 24 for i in range(25)]
    wire = [(4.2 * (a - 0.5), 2.57 - 0.14 * abs(math.sin(a * 3 * math.pi)), 0.17) for a in places]
    unfaded = layers(card(-0.3, -0.22, 0.3, 0.22, 0x86C4B0), duck_portrait())
    north = window().at(0.85, 1.6) + tube(wire, [0.008], p.INK, 4) + unfaded.at(-1.3, 1.75, 0.004)
    jamb = box(0.1, DOOR_TOP, 0.09, p.CREAM, 0.015).at(0.5).pair()
    south = jamb + box(1.2, 0.11, 0.11, p.CREAM, 0.02).at(y=DOOR_TOP)
    south += notice(["SHOP"], 0.62, 0.12).at(y=2.36) + floor_plan().at(1.2, 1.6)
    south += box(0.18, 0.24, 0.06, p.BRASS, 0.015).at(-0.8, 1.18)
    south += card(-0.025, -0.06, 0.025, 0.06, p.INK).at(-0.8, 1.3, 0.032)
    east = notice(["DO NOT", "TOUCH"], 0.56, 0.075).at(-1.0, 1.78)
    mirror = layers(disc(0.38, p.BRASS, 24), disc(0.33, p.WHITE, 24).fade(p.SKY, 0.3, -0.3))
    mirror += diamond(0.07, p.BRASS).at(y=0.42).turn(x=-90).ring(16).turn(x=90).at(z=-0.001)
    west = mirror.at(-0.2, 1.86, 0.008) + moth().at(1.15, 1.65)
    west += notice(["HUSH"], 0.44, 0.08).at(-1.65, 1.7)
    return p.north(north) + p.south(south) + p.east(east) + p.west(west)


def stars() -> Mesh:
    """They glow in the dark, and some of them make a duck."""
    random = Random(8)
    places = [(random.uniform(-2, 2), random.uniform(-2, 2), 0.03) for _ in range(46)]
    duck = [(0, 0), (2, 0), (4, 0), (5, 1.5), (4.6, 3), (6.6, 4), (5, 4.6), (4, 5.4), (3, 4.4)]
    duck += [(3, 2.7), (1.2, 2.4), (-1, 3.2), (-0.8, 1.4)]
    places += [(0.15 * x + 0.2, 0.15 * y - 1.7, 0.06) for x, y in duck]
    star = diamond(1, 0xC9FFB0).scale(0.6, 1, 1).turn(x=90).ring(4)
    return join(star.scale(size).at(x, HEIGHT - 0.035, z) for x, z, size in places).glow()


def door() -> Mesh:
    """Its hinge is at the origin, and it faces -z."""
    leaf = box(0.9, DOOR_TOP, 0.05, p.WINE)
    for y, height in ((0.5, 0.62), (1.45, 0.9)):
        leaf += box(0.26, height, 0.075, p.CORAL, 0.02).at(0.18, y - height / 2).pair()
    return (leaf + bead(0.04, p.BRASS, 8).at(0.37, 0.92, -0.07)).at(0.45)


def shop() -> Mesh:
    cupboard = box(1.0, 2.1, 0.5, 0xFFC98A).inside_out().at(0, -0.005, HALF + 0.26)
    shelf = box(1.0, 0.03, 0.3, p.WALNUT)
    return cupboard + join(shelf.at(0, 0.17 + 0.37 * row, HALF + 0.32) for row in range(5))
