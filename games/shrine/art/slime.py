"""A slime with its last meal inside. It moves by morphing."""

import items
import numpy as np
from motifs import long_bone, small_skull
from palette import HOLLOW, IRON

from modelling.mesh import Floats, join, rgba
from modelling.rig import Rig, strike, through, wave
from modelling.shapes import ball, bead, lathe, spike, tube


def slime() -> Rig:
    profile = [
        (0, 0),
        (0.9, 0),
        (0.95, 0.1),
        (0.78, 0.26),
        (0.76, 0.6),
        (0.7, 0.95),
        (0.55, 1.26),
        (0.3, 1.46),
        (0.1, 1.56),
        (0, 1.66),
    ]
    body = lathe(profile, 0x30B040, 18).rough(0.035, 3.5).smooth()
    body += join(
        ball(r, r * 0.55, r, 0x30B040, 7).at(x, 0.05, z)
        for x, z, r in ((0.85, 0.55, 0.22), (-0.95, 0.35, 0.26), (-0.4, 0.95, 0.15))
    )
    arm = tube(
        [(0.6, 0.6, 0.1), (1.0, 0.65, 0.3), (1.02, 1.05, 0.4)],
        [0.22, 0.13, 0.13, 0.04],
        0x30B040,
        7,
        1,
    )
    body = (
        (body + arm + arm.flipped().at(y=-0.18))
        .paint(rgba(0xA8F050, 0.72), lambda p: 0.25 + p[:, 1] / 1.5)
        .of("jelly")
    )
    meal = small_skull().scale(1.5).turn(-10, 20, 30).at(-0.3, 0.22, 0.3) + long_bone(
        (0.15, 0.25, 0.45), (0.55, 0.5, 0.2), 0.035
    )
    meal += items.sword(0.8, 0.06, 0.15, IRON).turn(z=152).at(0.52, 1.68, -0.05)
    eye = (
        ball(1, 1.1, 0.7, 0xFFF8B0, 10).fade(0xE8B030, 0, -1.1).glow()
        + ball(0.3, 0.62, 0.2, HOLLOW, 8).glow().at(z=0.6)
        + bead(0.15, 0xFFFFFF, 5).glow().at(-0.3, 0.35, 0.72)
    )
    eye += tube([(-1.1, 0.5, 0.5), (0, 0.85, 0.6), (1.1, 1.15, 0)], [0.2, 0.32, 0.15], 0x208030, 5)
    eyes = eye.scale(0.19).at(0.26, 1.08, 0.56) + eye.flipped().scale(0.15).at(-0.24, 1.04, 0.6)
    maw = ball(0.42, 0.17, 0.12, 0x0C3018, 10).glow()
    maw += join(
        spike((x, 0.15, 0.1), (x, -drop, 0.15), 0.055, 0x98E848, 5)
        for x, drop in ((-0.26, 0.03), (-0.09, 0.1), (0.1, 0.02), (0.26, 0.08))
    )
    maw = maw.warp(lambda p: p + np.outer(p[:, 0] ** 2, [0, 0.5, -0.7])).at(0, 0.64, 0.72)
    bubbles = join(
        bead(r, 0xD8FF90, 5).glow().at(x, y, 0.35)
        for x, y, r in ((0.5, 0.85, 0.05), (-0.5, 0.75, 0.04), (0.05, 1.32, 0.04))
    )

    def squash(points: Floats) -> Floats:
        return np.asarray(points * [1.25, 0.6, 1.25])

    def lunge(points: Floats) -> Floats:
        return points + np.outer(points[:, 1] ** 2, [0, 0, 0.4])

    def sway(points: Floats) -> Floats:
        return np.asarray(points + np.outer(np.sin(points[:, 1] * 3), [0.14, 0, 0]))

    def melt(points: Floats) -> Floats:
        return np.asarray(points * [1.45, 0.07, 1.35])

    rig = Rig(morphs=(squash, lunge, sway, melt), occlusion=0.3)
    rig.bone("root", "", (0, 0, 0), body, meal, eyes, maw, bubbles)
    rig.clips = {
        "idle": lambda t: {"morph": (0.14 * wave(2 * t), 0, 0.5 * wave(t))},
        "walk": lambda t: {"morph": (0.5 * wave(t), 0.3 * wave(t / 2))},
        "attack": strike(
            {"morph": (-0.6, -0.35)}, {"morph": (0.3, 1.2), "root": (0, 0, 0, 0, 0.1, 0.4)}
        ),
        "hurt": through((0.25, {"morph": (0.7, -0.4, 1.2)}), (0.6, {"morph": (-0.3, 0, -1)})),
        "die": through(
            (0.2, {"morph": (-0.6, 0, 1.4)}),
            (0.4, {"morph": (0.4, 0, -1)}),
            (1, {"morph": (0, 0, 0, 1)}),
        ),
    }
    return rig
