"""The parts and motions that the upright monsters share."""

import math

import numpy as np
from palette import (
    BONE,
)

from modelling.mesh import Mesh, join
from modelling.rig import Motion, Pose, Rig, both, through, wave
from modelling.shapes import Outline, ball, sheet, tube


def ribcage(widths: list[float], gap: float) -> Mesh:
    """Down from the origin, and open by `gap` at the front."""
    return join(
        tube(
            [(0, 0.03, -0.13), (w, 0.02, -0.12), (w, -0.03, 0.16), (gap, -0.08, 0.2)],
            [0.027, 0.032, 0.018],
            BONE,
            4,
            1,
        ).at(y=-0.105 * i)
        for i, w in enumerate(widths)
    ).pair()


def claw(size: float, colour: int) -> Mesh:
    """An open hand with its palm to the front."""
    finger = tube(
        [(0, 0.05, 0), (0, 0.19, 0), (0, 0.28, 0.05), (0, 0.32, 0.14)],
        [0.028, 0.024, 0.02, 0],
        colour,
        4,
    )
    fingers = join(finger.scale(1 - abs(a) / 300).turn(z=a) for a in (-38, -12, 14, 70))
    return (ball(0.08, 0.09, 0.04, colour, 6) + fingers).scale(size)


def robe(profile: Outline, colour: int, rags: float) -> Mesh:
    """A lathe with folds that deepen towards a ragged hem."""
    rings = [
        [
            (
                (r * (1 + (i % 2) * 0.2 / (1 + row))) * math.sin(a),
                y + rags * (row == 0) * (1 - i % 2 + i * 0.37 % 0.6),
                0.8 * r * (1 + (i % 2) * 0.25 / (1 + row)) * math.cos(a),
            )
            for i, a in enumerate(np.arange(18) * math.tau / 18)
        ]
        for row, (r, y) in enumerate(profile)
    ]
    return sheet(rings, colour, closed=True)


def breathing(t: float) -> Pose:
    return {
        "chest": (3 * wave(t), 4 * wave(t, 0.3), 0, 0, 0.015 * wave(t)),
        "head": (3 * wave(t, 0.2), -7 * wave(t, 0.3), 5 * wave(t, 0.1)),
        "arm.L": (6 * wave(t, 0.15), 0, 3 * wave(t)),
        "arm.R": (-6 * wave(t, 0.3), 0, 3 * wave(t)),
    }


def flinch() -> Motion:
    return through(
        (
            0.25,
            {"root": (-6, 0, 0, 0, 0, -0.2), "chest": (-16, 14), "head": (-18, -15, 14)}
            | both("arm", -15, 20, 20),
        )
    )


def robed(rig: Rig, waist: float, chest: float) -> None:
    rig.bone("root", "", (0, 0, 0))
    rig.bone("hips", "root", (0, waist, 0))
    rig.bone("skirt", "hips", (0, waist * 0.65, 0))
    rig.bone("hem", "skirt", (0, waist * 0.25, 0))
    rig.bone("chest", "hips", (0, chest, 0))
    rig.joints = ("hips", "skirt", "hem", "chest")


def billow(t: float) -> Pose:
    return {
        "skirt": (3 * wave(t, 0.2), 6 * wave(t), 3 * wave(t, 0.4)),
        "hem": (5 * wave(t, 0.4), 10 * wave(t, 0.2)),
    }


def glide(t: float) -> Pose:
    lean = wave(t / 2)
    return {
        "hips": (10 * lean, 0, 3 * wave(t), 0, 0.06 * lean),
        "skirt": (14 * lean,),
        "hem": (12 * lean, 15 * wave(t)),
    }
