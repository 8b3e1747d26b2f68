"""The exhibits, each around the middle of its form in `src/exhibits.rs`, and the gloves."""

import numpy as np
import parts as p
from parts import card, cutout, disc, layers

from modelling.mesh import Mesh, join, rgba, wobble
from modelling.shapes import ball, bead, box, hoop, lathe, slab, spike, tube

MARBLE = 0xE9E4DA


def duck() -> Mesh:
    body = ball(0.078, 0.052, 0.09, p.GOLD, 12).at(0, -0.04, -0.005)
    body += tube([(0, -0.035, -0.06), (0, 0.015, -0.108)], [0.04, 0.004], p.GOLD)
    head = bead(0.048, p.GOLD, 12).at(0, 0.03, 0.035)
    head += ball(0.029, 0.011, 0.03, 0xFF7A2E, 8).at(0, 0.02, 0.083)
    side = bead(0.008, p.INK).at(0.026, 0.042, 0.072)
    side += ball(0.016, 0.028, 0.05, 0xF5AE28, 8).at(0.068, -0.032, -0.012)
    hat = slab([(-0.058, 0), (0.058, 0), (0.022, 0.032), (-0.022, 0.032)], 0.04, p.NIGHT, 0.008)
    hat += bead(0.009, p.WHITE).at(0, 0.016, 0.02)
    return body + head + side.pair() + hat.at(0, 0.064, 0.033)


def teapot() -> Mesh:
    belly = [(0, -0.085), (0.055, -0.085), (0.085, -0.045), (0.088, -0.01), (0.07, 0.035)]
    pot = lathe([*belly, (0.045, 0.05)], p.WHITE, 14).smooth()
    pot += lathe([(0.05, 0.048), (0.03, 0.065), (0, 0.07)], p.CORAL, 12).smooth()
    pot += bead(0.014, p.GOLD).at(y=0.076)
    pot += ball(0.014, 0.014, 0.005, p.CORAL, 6).at(0, -0.02, 0.086).ring(9)
    spout = [(-0.07, -0.04, 0), (-0.115, -0.03, 0), (-0.115, 0.02, 0), (-0.145, 0.045, 0)]
    handle = [(0.07, 0.025, 0), (0.135, 0.045, 0), (0.135, -0.03, 0), (0.075, -0.05, 0)]
    return pot + tube(spout, [0.022, 0.01], p.WHITE, 6, 1) + tube(handle, [0.01], p.CORAL, 6, 1)


def vase() -> Mesh:
    belly = [(0, -0.15), (0.055, -0.15), (0.05, -0.13), (0.08, -0.04), (0.08, 0.02), (0.035, 0.085)]
    mesh = lathe([*belly, (0.032, 0.12), (0.055, 0.15), (0.03, 0.135), (0, 0.1)], 0x4668B8, 14)
    bands = ((0.08, -0.04), (0.08, 0.02), (0.054, 0.148))
    mesh += join(hoop(radius, 0.005, p.GOLD, 14).at(y=y) for radius, y in bands)
    return mesh.smooth() + ball(0.012, 0.02, 0.005, p.WHITE, 5).at(0, -0.01, 0.079).ring(10)


def book() -> Mesh:
    cover = box(0.2, 0.01, 0.27, p.PINE)
    mesh = cover.at(y=-0.035) + cover.at(y=0.025) + box(0.185, 0.05, 0.25, p.WHITE).at(y=-0.025)
    title = layers(card(-0.07, -0.1, 0.07, 0.1, p.GOLD), p.lettering("ME", 0.05, p.PINE))
    spine = box(0.014, 0.07, 0.27, p.PINE, 0.004).at(-0.097, -0.035)
    return mesh + spine + title.turn(x=-90).at(y=0.036)


def globe() -> Mesh:
    sea = bead(0.12, 0x4A9BD0, 22)
    land = sea.paint(rgba(0x9CCB62), lambda points: 9 * wobble(points, 13)[:, 2] - 0.5)
    iced = land.paint(rgba(p.WHITE), lambda points: 200 * (np.abs(points[:, 1]) - 0.11))
    return (iced + hoop(0.12, 0.004, p.BRASS, 22)).turn(z=23)


def clock() -> Mesh:
    case = lathe([(0, -0.04), (0.08, -0.04), (0.085, 0.035), (0.07, 0.045)], p.CORAL, 16).turn(x=90)
    marks = card(-0.003, 0.052, 0.003, 0.064, p.INK).turn(x=-90).ring(12).turn(x=90)
    hands = card(-0.004, 0, 0.004, 0.05, p.INK).turn(z=-60)
    hands += card(-0.005, 0, 0.005, 0.035, p.INK).turn(z=55)
    side = lathe([(0, 0), (0.036, 0), (0.028, 0.02), (0, 0.03)], p.BRASS).at(y=0.088).turn(z=-30)
    side += spike((0.04, -0.06, 0), (0.066, -0.1, 0), 0.016, p.BRASS)
    face = layers(disc(0.072, p.WHITE, 16), marks + hands).at(z=0.044)
    return (case + face + side.pair()).at(y=-0.006)


def cheese() -> Mesh:
    wedge = [(-0.1, -0.1), (0.1, -0.1), (0.1, -0.04), (-0.04, 0.1), (-0.1, 0.1)]
    mesh = slab(wedge, 0.1, 0xFFD96A, 0.006).turn(x=90)
    for x, z, radius in ((-0.05, -0.05, 0.024), (0.04, -0.055, 0.015), (-0.055, 0.04, 0.017)):
        mesh += disc(radius, 0xD9982E, 9).turn(x=-90).at(x, 0.051, z)
    holes = disc(0.02, 0xD9982E, 9).at(-0.04, 0.01) + disc(0.014, 0xD9982E, 9).at(0.045, -0.018)
    mesh += holes.at(z=0.044).turn(y=45) + holes.at(z=0.101).turn(y=180)
    mushroom = lathe([(0.007, 0), (0.006, 0.025)], p.WHITE, 5)
    mushroom += lathe([(0, 0.024), (0.022, 0.024), (0.014, 0.038), (0, 0.042)], p.CORAL, 8)
    return mesh + holes.at(z=0.101).turn(y=-90) + mushroom.at(0.0, 0.05, 0.0)


def bust() -> Mesh:
    mesh = box(0.18, 0.04, 0.16, p.PINE, 0.008).at(y=-0.18)
    mesh += lathe([(0.05, -0.14), (0.105, -0.06), (0.09, -0.03), (0.03, 0)], MARBLE).scale(
        1, 1, 0.65
    )
    mesh += ball(0.07, 0.092, 0.074, MARBLE, 12).at(y=0.088)
    mesh += ball(0.016, 0.026, 0.026, MARBLE, 6).at(0, 0.085, 0.074)
    side = tube(
        [(0, 0.058, 0.078), (0.05, 0.04, 0.07), (0.095, 0.075, 0.055)],
        [0.012, 0.018, 0.003],
        0x9C9AA4,
        6,
        1,
    )
    side += ball(0.022, 0.04, 0.045, 0x9C9AA4, 6).at(0.064, 0.095, -0.018)
    side += bead(0.007, p.INK).at(0.028, 0.108, 0.066)
    side += ball(0.022, 0.007, 0.01, 0x9C9AA4, 6).turn(z=18).at(0.03, 0.126, 0.06)
    return mesh + side.pair() + hoop(0.02, 0.003, p.BRASS, 10).turn(x=90).at(0.028, 0.106, 0.073)


def cactus() -> Mesh:
    pot = [(0, -0.135), (0.05, -0.135), (0.062, -0.06), (0.07, -0.06), (0.07, -0.04), (0, -0.045)]
    mesh = lathe(pot, p.CORAL, 10) + ball(0.04, 0.1, 0.04, p.LEAF, 8).flat().at(y=0.025)
    arm = tube(
        [(0.02, 0.01, 0), (0.07, 0.005, 0), (0.07, 0.075, 0)], [0.018, 0.02, 0.012], p.LEAF, 6, 1
    )
    spines = join(
        spike((0, y, 0.03), (0, y + 0.008, 0.056), 0.004, p.WHITE, 3).ring(6) for y in (-0.01, 0.03)
    )
    shades = box(0.028, 0.02, 0.012, p.INK, 0.003).at(0.016, 0.06, 0.034).pair()
    bloom = bead(0.013, 0xFF9AB0, 5).at(0, 0.125, 0.012).ring(5)
    return mesh + arm + arm.flipped().at(y=-0.02) + spines + shades + bloom


def picture() -> Mesh:
    """A ship that is going down by the stern, on a lovely day."""
    sky = card(-0.29, -0.21, 0.29, 0.21, 0xFFDFA8).fade(p.SKY, -0.15, 0.25)
    ship = cutout([(-0.12, -0.04), (0.11, -0.04), (0.17, 0.02), (-0.14, 0.02)], p.EBONY)
    ship += cutout([(0.01, 0.035), (0.12, 0.035), (0.01, 0.2)], p.WHITE)
    ship += cutout([(-0.1, 0.035), (-0.005, 0.035), (-0.005, 0.16)], p.CORAL)
    waves = join(disc(0.042, 0x3F7FB0, 10).at(0.07 * i - 0.245, -0.1) for i in range(8))
    sun, sea = disc(0.045, p.WHITE).at(0.19, 0.12), card(-0.29, -0.21, 0.29, -0.1, 0x3F7FB0)
    canvas = layers(
        sky, sun, ship.turn(z=32).at(-0.02, -0.05), waves, sea.fade(p.NIGHT, -0.1, -0.25)
    )
    back = box(0.6, 0.44, 0.02, p.LINEN).at(0, -0.22, -0.008)
    return canvas.at(z=0.006) + back + p.frame(0.66, 0.5, 0.05, 0.045, p.BRASS)


def glove(is_closed: bool) -> Mesh:
    """A right hand around a controller: the wrist is at +y, the thumb at -z, the palm faces -x."""
    mesh = ball(0.02, 0.05, 0.046, p.WHITE, 10).at(0.026, 0.015)
    mesh += (
        lathe([(0.028, 0.05), (0.031, 0.07), (0.042, 0.1), (0, 0.09)], p.WHITE).smooth().at(0.026)
    )
    mesh += hoop(0.031, 0.006, p.CORAL, 10).at(0.026, 0.066)
    for z, length in ((-0.03, 0.09), (-0.01, 0.088), (0.01, 0.08), (0.03, 0.066)):
        curled = [(0.026, -0.01, z), (0.015, -0.045, z), (-0.025, -0.035, z), (-0.025, -0.005, z)]
        straight = [(0.026, -0.01, z), (0.024, -0.6 * length, z), (0, -length, z)]
        path = curled if is_closed else straight
        mesh += tube(path, [0.012, 0.011], p.WHITE, 6, 1) + bead(0.011, p.WHITE).at(*path[-1])
    tip = (-0.018, -0.015, -0.048) if is_closed else (-0.008, -0.012, -0.075)
    thumb = tube(
        [(0.022, 0.035, -0.02), (0.008, 0.018, -0.055), tip], [0.016, 0.012], p.WHITE, 6, 1
    )
    return mesh + thumb + bead(0.012, p.WHITE).at(*tip)


def models() -> dict[str, Mesh]:
    makers = (duck, teapot, vase, book, globe, clock, cheese, bust, cactus, picture)
    gloves = {"glove": glove(is_closed=False), "fist": glove(is_closed=True)}
    return {make.__name__: make() for make in makers} | gloves
