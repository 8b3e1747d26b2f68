"""Wick, a firecrest who kickboxes: slim and green, with a crest like a flame and a long scarf."""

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
from modelling.shapes import ball, hoop, lathe, tube

GREEN, DEEP_GREEN, LIME, DOWN = 0x7CCB3C, 0x2C8A58, 0xC4EE58, 0xFFF6DC
RED, WINE, YELLOW, ORANGE, CLOTH = 0xF0383C, 0xB01848, 0xFFD838, 0xFF9420, 0xFCF4EC
SHOULDER_X, HIP_X = 0.22, 0.11


def feather(path: list[Point], width: float, root: int, tip: int) -> Mesh:
    """Flat from side to side, and changing colour towards -z."""
    blade = tube(path, [0.55 * width, width, 0.75 * width, 0], root, 5, 1).scale(0.6, 1, 1)
    return inked(blade.fade(tip, path[0][2] - 0.05, path[-1][2], axis=2), 0.013)


def head() -> Mesh:
    skull = ball(0.215, 0.205, 0.22, GREEN, 12).fade(DOWN, -0.05, -0.12)
    mask = tube(
        [(0.03, 0.01, 0.18), (0.15, 0.02, 0.13), (0.215, 0.05, 0), (0.2, 0.12, -0.17)],
        [0.04, 0.065, 0.035, 0],
        INK,
        5,
        1,
    )
    cheek = join(
        feather([(0, 0, 0.06), (0, -drop / 2, -0.06), (0, -drop, -0.2)], 0.055, DOWN, LIME)
        for drop in (-0.02, 0.09)
    )
    beak = tube([(0, -0.04, 0.16), (0, -0.03, 0.29), (0, -0.09, 0.43)], [0.085, 0.06, 0], YELLOW, 6)
    jaw = tube([(0, -0.1, 0.13), (0, -0.105, 0.25), (0, -0.11, 0.35)], [0.065, 0.04, 0], ORANGE, 6)
    plumes = [(0.15, 0.3, 0.02), (0.08, 0.37, -0.2), (0, 0.28, -0.38), (-0.08, 0.1, -0.45)]
    crest = join(
        feather(
            [
                (0, 0.13, z),
                (0, 0.17 + up * 0.5, z + 0.02 + back * 0.25),
                (0, 0.17 + up, back - 0.06),
            ],
            0.085,
            YELLOW,
            0xFF4C18,
        )
        for z, up, back in plumes
    )
    fixed = inked(skull) + (mask + cheek.turn(y=-24).at(0.17, -0.06)).pair() + inked(beak, 0.012)
    parts = fixed.bound("head") + inked(jaw, 0.012).bound("jaw") + crest.glow().bound("crest")
    return parts.at(*HEAD) + face(0.2, 0xE87818, DOWN, 0.068, 0.3)


def trunk() -> Mesh:
    profile = [(0.13, 0.92), (0.135, 1.04), (0.18, 1.16), (0.215, 1.28), (0.18, 1.38), (0.07, 1.47)]
    body = lathe(profile, GREEN, 10).scale(1, 1, 0.85).smooth().fade(DEEP_GREEN, 0, -0.2, axis=2)
    breast = ball(0.155, 0.19, 0.11, DOWN, 8).at(0, 1.24, 0.095)
    seat = ball(0.19, 0.14, 0.16, CLOTH, 8).at(y=0.88)
    sash = lathe([(0.15, 0.93), (0.175, 0.97), (0.145, 1.04)], RED, 10).smooth()
    knot = join(
        tube([(-0.1, 0.98, 0.12), (x, 0.9, 0.19), (x, 0.72, 0.2)], [0.035, 0.04, 0.02], RED, 4)
        for x in (-0.05, -0.14)
    )
    tail = join(
        feather(
            [(0, 0.93, -0.1), (0, 0.9 + up / 2, -0.3), (0, 0.9 + up, -0.55)], 0.07, DEEP_GREEN, LIME
        )
        for up in (-0.14, 0.02, 0.17)
    )
    collar = hoop(0.125, 0.06, RED, 10, 5).smooth().turn(x=12).at(y=1.42)
    scarf = join(
        feather(
            [
                (0, 1.43, -0.1),
                (0, 1.45 + up / 3, -0.3),
                (0, 1.38 + up, -0.55),
                (0, 1.45 + up, -far),
            ],
            0.07,
            RED,
            WINE,
        )
        for up, far in ((0.03, 0.92), (-0.1, 0.72))
    )
    return (
        inked(body + breast, 0.014).bound(*TRUNK)
        + (inked(seat + sash) + inked(knot, 0.01) + tail).bound("hips")
        + inked(collar).bound("chest")
        + scarf.bound(*RIBBON)
    )


def arm() -> Mesh:
    profile = [
        (0.055, 0.78),
        (0.07, 0.95),
        (0.055, 1.05),
        (0.072, 1.17),
        (0.07, 1.26),
        (0.092, 1.35),
    ]
    limb = lathe([*profile, (0.06, 1.42), (0, 1.43)], GREEN, 8).smooth().fade(LIME, 1.25, 1.45)
    wing = join(
        feather([(0, y, -0.02), (0, y + 0.04, -0.1), (0, y + 0.15, -far)], 0.05, GREEN, DEEP_GREEN)
        for y, far in ((0.88, 0.15), (0.96, 0.19))
    )
    wrap = lathe([(0.06, 0.76), (0.085, 0.78), (0.085, 0.86), (0.06, 0.88)], CLOTH, 8).smooth()
    return (
        inked(limb).bound(*ARM)
        + (wing + inked(wrap, 0.012)).bound("forearm.L")
        + fist(0.112, RED, 0xFF6858).at(y=WRIST).bound("fist.L")
    ).at(x=SHOULDER_X)


def leg() -> Mesh:
    profile = [
        (0.05, 0.33),
        (0.115, 0.39),
        (0.135, 0.48),
        (0.135, 0.58),
        (0.12, 0.76),
        (0.09, 0.93),
    ]
    trousers = lathe(profile, CLOTH, 9).smooth().fade(0xD0C4EC, 0.6, 0.25)
    cuff = lathe([(0.045, 0.25), (0.068, 0.27), (0.075, 0.35)], RED, 8).smooth()
    shank = lathe([(0.05, 0.06), (0.038, 0.14), (0.045, 0.3)], YELLOW, 6).smooth()
    toe = tube([(0, 0.09, 0), (0, 0.055, 0.1), (0, 0.05, 0.19)], [0.045, 0.045, 0.036], YELLOW, 5)
    toe += tube([(0, 0.055, 0.18), (0, 0.015, 0.28)], [0.034, 0], DOWN, 4)
    toes = join(toe.turn(y=angle) for angle in (-32, 0, 32)) + toe.scale(1, 1, 0.55).turn(y=180)
    return (
        inked(trousers).bound(*LEG)
        + inked(cuff + shank, 0.013).bound("shin.L")
        + inked(toes, 0.012).bound("foot.L")
    ).at(x=HIP_X)


def wick() -> Rig:
    rig = skeleton(SHOULDER_X, HIP_X, ribbon=(0, 1.43, -0.12))
    rig.skin = head() + trunk() + both_sides(arm() + leg())
    return rig
