"""A spider that fills a passage."""

import math

from palette import BONE, VENOM

from modelling.mesh import join
from modelling.rig import Pose, Rig, both, strike, through, wave
from modelling.shapes import ball, bead, haze, slab, spike, tube


def spider() -> Rig:
    shell, dark, band = 0x7848B8, 0x342050, 0xFF9838
    rig = Rig(occlusion=0.7)
    rig.bone("root", "", (0, 0, 0))
    head = ball(0.4, 0.32, 0.45, shell).at(0, 0.85, 0.05) + ball(0.34, 0.28, 0.3, shell).at(
        0, 0.95, 0.42
    )
    eyes = join(
        bead(r, VENOM, 7).fade(0xFFFFE0, 0, r, axis=2).glow().at(x, y, z)
        for x, y, z, r in (
            (0.115, 1.0, 0.66, 0.09),
            (0.27, 1.05, 0.56, 0.052),
            (0.09, 1.16, 0.59, 0.042),
            (0.2, 1.15, 0.53, 0.032),
        )
    )
    brow = tube([(0.01, 1.05, 0.74), (0.13, 1.1, 0.7), (0.24, 1.11, 0.62)], [0.025], dark, 4)
    rig.bone(
        "body",
        "root",
        (0, 0.85, 0),
        head.fade(dark, 0.95, 0.5).of("gloss"),
        (eyes + brow + haze(0.26, VENOM, 0.5).at(0.13, 1.02, 0.78)).pair(),
    )
    belly = ball(0.62, 0.64, 0.66, shell, 12).fade(dark, 0.5, -0.6).of("gloss")
    mark = slab([(0, -0.15), (0.12, 0), (0, 0.15), (-0.12, 0)], 0.03, 0xFF4838).glow().at(z=0.645)
    belly += join(
        mark.scale(s, s, 1).turn(-up, aside)
        for up, aside, s in ((18, 0, 1.3), (48, 0, 0.9), (22, 32, 0.6), (22, -32, 0.6))
    )
    belly += join(
        spike((0, 0.55, 0), (0, 0.86, 0), 0.07, dark).fade(band, 0.6, 0.9).turn(z=a)
        for a in range(-75, 76, 30)
    )
    rig.bone("belly", "body", (0, 0.95, -0.25), belly.at(0, 1.35, -0.62))
    fang = tube(
        [(0.13, 0.84, 0.6), (0.2, 0.72, 0.76), (0.17, 0.55, 0.8), (0.05, 0.38, 0.76)],
        [0.1, 0.095, 0.055, 0],
        band,
        6,
    ).fade(BONE, 0.7, 0.55)
    rig.limbs("fang", "body", (0.13, 0.84, 0.6), fang.of("gloss"))
    for i, (angle, knee) in enumerate(((-52, 1.62), (-20, 1.45), (10, 1.55), (42, 1.4))):
        thigh = tube(
            [(0.25, 0.85, 0), (0.52, knee - 0.25, 0), (0.8, knee, 0)], [0.07, 0.09, 0.06], dark, 5
        ).fade(shell, 0.9, 1.4)
        shin = tube(
            [(0.8, knee, 0), (1.15, 0.85, 0), (1.2, 0.6, 0), (1.12, 0, 0)],
            [0.07, 0.065, 0.055, 0],
            shell,
            5,
        ).fade(band, 0.85, 0.5)
        joint = bead(0.09, band, 5).at(0.8, knee) + spike(
            (0.8, knee, 0), (0.9, knee + 0.28, 0), 0.045, BONE
        )
        pivot = (0.25, 0.85, -0.25 * math.sin(math.radians(angle)))
        rig.limbs(
            f"leg{i}", "body", pivot, (thigh + shin + joint).turn(y=angle).at(z=0.1).of("gloss")
        )

    def legs(x: float, z: float) -> Pose:
        return {name: turns for i in range(4) for name, turns in both(f"leg{i}", x, 0, z).items()}

    def idle(t: float) -> Pose:
        sway: Pose = {
            "body": (0, 0, 0, 0, 0.04 * wave(t)),
            "belly": (5 * wave(t, 0.2), 0, 4 * wave(t)),
        }
        return (
            sway
            | legs(0, -2.5 * wave(t))
            | both("fang", 0, 0, 12 * wave(3 * t))
            | {"leg0.L": (-12 - 12 * wave(t),), "leg0.R": (-12 + 12 * wave(t),)}
        )

    def walk(t: float) -> Pose:
        steps = (
            (f"leg{i}.{side}", sign, (i + (sign > 0)) / 2)
            for i in range(4)
            for side, sign in (("L", 1), ("R", -1))
        )
        return {
            name: (0, sign * 18 * wave(t, lag), sign * 14 * max(0, wave(t, lag + 0.25)))
            for name, sign, lag in steps
        }

    reared: Pose = (
        {"body": (-24, 0, 0, 0, 0.25, -0.1)}
        | both("leg0", -60)
        | both("leg1", -20, 0, 20)
        | both("fang", -30, 0, 30)
    )
    curled: Pose = {"body": (8, 0, 12, 0, -0.55, 0), "belly": (-25,)} | legs(0, 42)
    rig.clips = {
        "idle": idle,
        "walk": walk,
        "attack": strike(
            reared,
            {"root": (0, 0, 0, 0, 0.2, 0.8), "belly": (20,)}
            | both("leg0", -25, -20)
            | both("fang", -30, 0, -15),
        ),
        "hurt": through(
            (0.25, {"body": (-14, 0, 10, 0, -0.1, -0.25)} | legs(0, 14) | both("fang", 0, 0, 35))
        ),
        "die": through((0.2, reared), (0.55, curled), (0.7, curled | legs(0, 25)), (1, curled)),
    }
    return rig
