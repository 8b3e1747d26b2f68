"""Tuff, a ram who wrestles: broad and blue, with curled horns, a fleece and stone gauntlets."""

import math

from skeleton import (
    ARM,
    HEAD,
    INK,
    LEG,
    RIBBON,
    TRUNK,
    WRIST,
    both_sides,
    face,
    fist,
    inked,
    skeleton,
)

from modelling.mesh import Mesh, Point, join
from modelling.rig import Rig
from modelling.shapes import ball, bead, hoop, lathe, tube

BLUE, DEEP_BLUE, PALE, WOOL = 0x58A4F0, 0x3860C8, 0xB8E0FF, 0xFFF4E0
GOLD, AMBER, PLUM, STONE, HOOF = 0xFFCC48, 0xD88428, 0x3C3488, 0xC4C8DC, 0x40304C
SHOULDER_X, HIP_X = 0.35, 0.15


def fleece(*curls: tuple[float, float, float, float]) -> Mesh:
    """Each curl is a place and a radius."""
    balls = (bead(r, WOOL, 7).fade(0xD8C0D0, 0.2 * r, -1.4 * r).at(x, y, z) for x, y, z, r in curls)
    return inked(join(balls), 0.013)


def horn() -> Mesh:
    """A ridged spiral that winds back, down and forwards again."""
    path: list[Point] = []
    for step in range(17):
        share = step / 16
        angle, radius = math.radians(40 + 385 * share), 0.215 - 0.115 * share
        x = 0.08 + 0.25 * share**0.7
        path.append((x, 0.07 + radius * math.sin(angle), -0.11 + radius * math.cos(angle)))
    radii = [0.095 * (1 - (step / 16) ** 2.2) * (1 - 0.13 * (step % 2)) for step in range(17)]
    return inked(tube(path, radii, GOLD, 6).fade(AMBER, 0.2, -0.2), 0.014)


def head() -> Mesh:
    skull = ball(0.2, 0.195, 0.21, BLUE, 10)
    muzzle = ball(0.125, 0.09, 0.15, PALE, 9).at(0, -0.075, 0.19)
    nose = ball(0.07, 0.04, 0.045, HOOF, 6).at(0, -0.03, 0.315)
    ring = hoop(0.042, 0.012, GOLD, 8).smooth().turn(x=75).at(0, -0.085, 0.345)
    throat = ball(0.1, 0.06, 0.12, INK, 6).at(0, -0.13, 0.15)
    chin = ball(0.125, 0.06, 0.15, PALE, 8).at(0, -0.165, 0.17)
    tusks = tube([(0.09, -0.15, 0.26), (0.115, -0.07, 0.28)], [0.024, 0], WOOL, 4).pair()
    beard = tube([(0, -0.18, 0.2), (0, -0.27, 0.24), (0, -0.37, 0.3)], [0.07, 0.065, 0], WOOL, 6)
    tuft = fleece((0, 0.2, 0.08, 0.085), (0, 0.23, -0.03, 0.095), (0, 0.17, -0.14, 0.09))
    parts = (
        (inked(skull + muzzle, 0.014) + nose + ring + throat + horn().pair()).bound("head")
        + inked(chin + tusks + beard, 0.011).bound("jaw")
        + tuft.bound("crest")
    )
    return parts.at(*HEAD) + face(0.19, 0xFFB020, 0x283078, 0.056, 0.48).at(y=0.02)


def trunk() -> Mesh:
    profile = [(0.22, 0.92), (0.245, 1.04), (0.3, 1.16), (0.345, 1.29), (0.29, 1.41), (0.1, 1.5)]
    body = lathe(profile, BLUE, 12).scale(1, 1, 0.8).smooth().fade(DEEP_BLUE, 0, -0.3, axis=2)
    chest = ball(0.155, 0.115, 0.1, PALE, 8).at(0.125, 1.27, 0.195).pair()
    belly = ball(0.16, 0.14, 0.09, PALE, 8).at(0, 1.09, 0.15)
    seat = ball(0.27, 0.16, 0.21, PLUM, 8).at(y=0.86)
    belt = lathe([(0.24, 0.88), (0.275, 0.9), (0.275, 1), (0.24, 1.02)], 0x8C4830, 12)
    buckle = ball(0.115, 0.1, 0.04, GOLD, 8).at(0, 0.95, 0.245)
    gem = ball(0.05, 0.05, 0.03, 0x70FFF0, 6).at(0, 0.95, 0.275).glow()
    mantle = fleece(
        (0.2, 1.47, 0.04, 0.11), (0.19, 1.48, -0.13, 0.14), (0.17, 1.32, -0.23, 0.13)
    ).pair() + fleece((0, 1.49, -0.22, 0.16), (0, 1.22, -0.25, 0.12))
    tail = fleece((0, 0.98, -0.29, 0.09), (0, 1.02, -0.38, 0.06))
    return (
        (inked(body) + inked(chest + belly, 0.008)).bound(*TRUNK)
        + (inked(seat + belt.scale(1, 1, 0.85).smooth() + buckle, 0.013) + gem).bound("hips")
        + mantle.bound("chest")
        + tail.bound(RIBBON[0])
    )


def arm() -> Mesh:
    profile = [(0.09, 0.85), (0.11, 0.96), (0.09, 1.05), (0.125, 1.16), (0.115, 1.24), (0.15, 1.34)]
    limb = lathe([*profile, (0.11, 1.44), (0, 1.47)], BLUE, 9).smooth().fade(PALE, 1.3, 1.7)
    band = hoop(0.118, 0.022, GOLD, 9).smooth().at(y=1.23)
    cuff = lathe([(0.08, 0.76), (0.125, 0.78), (0.145, 0.95), (0.1, 0.96)], PLUM, 8).smooth()
    rim = hoop(0.14, 0.024, GOLD, 8).smooth().at(y=0.95)
    return (
        inked(limb).bound(*ARM)
        + band.bound("arm.L")
        + inked(cuff + rim, 0.012).bound("forearm.L")
        + fist(0.15, STONE, GOLD).at(y=WRIST + 0.03).bound("fist.L")
    ).at(x=SHOULDER_X)


def leg() -> Mesh:
    profile = [(0.08, 0.4), (0.14, 0.44), (0.15, 0.52), (0.165, 0.62), (0.16, 0.78), (0.11, 0.94)]
    shorts = lathe(profile, PLUM, 9).smooth().fade(0x6C58D0, 0.9, 0.4)
    calf = lathe([(0.075, 0.12), (0.085, 0.24), (0.11, 0.35), (0.09, 0.46)], BLUE, 8).smooth()
    sock = fleece((0.05, 0.19, 0.04, 0.075), (-0.05, 0.19, 0.04, 0.075), (0, 0.2, -0.05, 0.085))
    toe = lathe([(0, 0), (0.075, 0), (0.07, 0.07), (0.04, 0.15), (0, 0.16)], HOOF, 7).smooth()
    hoof = toe.scale(1, 1, 1.9).fade(0x9078A8, 0.12, 0).at(0.05, 0, 0.05).pair()
    return (
        inked(shorts).bound(*LEG)
        + (inked(calf) + sock).bound("shin.L")
        + inked(hoof, 0.012).bound("foot.L")
    ).at(x=HIP_X)


def tuff() -> Rig:
    rig = skeleton(SHOULDER_X, HIP_X, ribbon=(0, 0.98, -0.2))
    rig.skin = head() + trunk() + both_sides(arm() + leg())
    return rig
