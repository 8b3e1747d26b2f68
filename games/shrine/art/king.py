"""The Hollow King. His gown and cape are skinned."""

import items
import numpy as np
from bodies import billow, breathing, claw, flinch, glide, ribcage, robe, robed
from motifs import jaw, long_bone, rune, skull, small_skull
from palette import (
    BONE,
    CRIMSON,
    GOLD,
    HOLLOW,
    OLD_BONE,
)

from modelling.mesh import Point, join
from modelling.rig import Pose, Rig, both, strike, through, wave
from modelling.shapes import ball, bead, cloth, haze, hoop, lathe, slab, spike, tube


def hollow_king() -> Rig:
    night, royal, soul = 0x281838, 0x6030A0, 0x60FFE0
    rig = Rig(occlusion=0.6)
    robed(rig, 1.1, 1.35)
    gown = (
        robe([(0.6, 0.05), (0.48, 0.5), (0.33, 0.9), (0.26, 1.15)], royal, 0.25)
        .fade(night, 1.1, 0.5)
        .fade(0x30C8C0, 0.45, -0.1)
    )
    cape = cloth(1.5, 1.85, CRIMSON, 0.09, 0.35).warp(
        lambda p: p * (1 + np.outer(p[:, 1], [-0.42, 0, 0])) + np.outer(p[:, 0] ** 2, [0, 0, 0.2])
    )
    rig.skin = gown + cape.fade(0x701028, -1.4, 0).at(0, 1.95, -0.42)
    girdle = hoop(0.29, 0.06, GOLD, 10).scale(1, 1.2, 0.85).at(y=1.12) + slab(
        [(0, 0.5), (0.16, 0.95), (0.12, 1.12), (-0.12, 1.12), (-0.16, 0.95)], 0.03, GOLD, ridge=0.04
    ).at(y=-1.1).turn(x=-14).at(0, 1.1, 0.29)
    rig.bone(
        "girdle", "hips", (0, 1.1, 0), girdle.metal(), small_skull().scale(0.9).at(0, 1.0, 0.28)
    )
    ribs = ribcage([0.27, 0.32, 0.3, 0.22], 0.12).scale(1.5).at(y=1.8) + ball(
        0.38, 0.38, 0.14, HOLLOW, 8
    ).at(0, 1.52, -0.08)
    collar = join(
        slab([(-0.09, 0), (0.09, 0), (0, 0.75)], 0.03, night, ridge=0.03)
        .fade(royal, 0, 0.7)
        .turn(-10, 0, a)
        .at(-a / 200, 1.85, -0.22)
        for a in (-55, -32, 32, 55)
    )
    rig.bone("ribs", "chest", (0, 1.5, 0), ribs, collar)
    core = (
        bead(0.12, 0x000000, 8).glow()
        + hoop(0.135, 0.028, 0xE0FFF8, 12).turn(x=90).glow()
        + haze(0.6, soul, 0.9).at(z=-0.03)
    )
    rig.bone("core", "chest", (0, 1.52, 0.25), core.at(0, 1.52, 0.25))
    points = join(
        spike((0, 0.7, 0.92), (0, 2.05 - abs(a) / 190, 1.15), 0.24, GOLD).turn(y=a)
        for a in range(-135, 181, 45)
    )
    crown = (
        lathe([(0.98, 0.55), (1.08, 0.6), (1.05, 0.95), (0.9, 0.95)], GOLD, 12) + points
    ).metal() + ball(0.17, 0.24, 0.12, CRIMSON, 4).shade(1.3).glow().at(0, 0.82, 1.1)
    antler: list[Point] = [(0.8, 0.4, -0.1), (2.0, 0.3, -0.1), (2.7, 1.0, 0), (2.4, 2.0, 0.2)]
    horns = tube(antler, [0.3, 0.22, 0], OLD_BONE, 6, 1).fade(BONE, 0.3, 1.5) + spike(
        (1.7, 0.4, -0.1), (1.65, 1.4, 0), 0.15, BONE
    )
    rig.bone(
        "head",
        "chest",
        (0, 1.9, 0.05),
        (skull(soul) + crown + horns.pair()).scale(0.26).at(0, 2.17, 0.16),
    )
    rig.bone("jaw", "head", (0, 2.05, 0.14), jaw().scale(0.26, 0.29, 0.26).at(0, 2.19, 0.16))
    rays = (
        join(rune(i, 0.07, soul).at(y=0.74).turn(z=30 * i) for i in range(12))
        + hoop(0.62, 0.015, soul, 24, 3).turn(x=90).glow()
    )
    rig.bone(
        "halo",
        "chest",
        (0, 2.0, -0.5),
        (rays + haze(1.1, 0x30C8C0, 0.7).at(z=-0.02)).at(0, 2.0, -0.5),
    )
    plate = lathe([(0, -0.02), (0.3, -0.06), (0.26, 0.08), (0, 0.19)], royal, 8).shade(0.7) + hoop(
        0.3, 0.03, GOLD, 8
    ).at(y=-0.06)
    pauldron = (
        plate
        + plate.scale(0.8).at(0.14, -0.1)
        + join(spike((x, 0.1, 0), (x * 2, 0.42, 0), 0.06, GOLD) for x in (0, 0.15))
    )
    arm = long_bone((0.55, 1.75, 0), (0.85, 1.35, 0.05), 0.05) + long_bone(
        (0.85, 1.35, 0.05), (1.0, 1.42, 0.48), 0.045
    )
    arm += (
        pauldron.turn(z=-22).at(0.56, 1.82)
        + hoop(0.09, 0.04, GOLD, 6).turn(80, 18).at(0.97, 1.4, 0.38)
    ).metal()
    rig.limbs(
        "arm",
        "chest",
        (0.55, 1.78, 0),
        arm
        + cloth(0.3, 0.75, royal, 0.04, 0.2).fade(night, 0, -0.7).turn(y=-30).at(0.88, 1.36, 0.15),
    )
    flame = bead(0.09, 0xE0FFF8).glow() + haze(0.4, soul, 0.85).at(z=0.1)
    rig.bone(
        "hand",
        "arm.L",
        (1, 1.42, 0.5),
        claw(1.6, BONE).turn(25, 0, -15).at(1.02, 1.5, 0.54),
        flame.at(1.03, 1.66, 0.74),
    )
    edge = slab([(-0.018, 0.25), (0.018, 0.25), (0.01, 1), (-0.01, 1)], 0.045, soul).glow()
    blade = items.sword(1.1, 0.13, 0.26, GOLD, 0x8878B0) + edge + bead(0.1, BONE)
    rig.bone("sword", "arm.R", (-1, 1.42, 0.52), blade.turn(16, 0, 6).at(-1, 1.42, 0.52))

    def idle(t: float) -> Pose:
        floating: Pose = {
            "root": (0, 0, 0, 0, 0.05 * wave(t)),
            "core": (0, 0, 0, 0, 0, 0, 0.15 * wave(2 * t)),
        }
        return (
            breathing(t)
            | billow(t)
            | floating
            | {
                "halo": (0, 0, 12 * wave(t)),
                "jaw": (8 + 8 * wave(t, 0.4),),
                "hand": (12 * wave(t),),
            }
        )

    flare: Pose = {"jaw": (28,), "core": (0, 0, 0, 0, 0, 0, 0.7), "halo": (0, 0, 60, 0, 0, 0, 0.25)}
    raised: Pose = flare | {
        "chest": (-10, -12),
        "arm.R": (-75, -10),
        "sword": (45, 0, -65),
        "arm.L": (-45, 20),
        "hand": (40,),
    }
    struck: Pose = {
        "root": (0, 0, 0, 0, -0.1, 0.6),
        "chest": (18, 22),
        "head": (-12, -18),
        "arm.R": (-15, 35),
        "sword": (75, 0, -30),
        "skirt": (18,),
        "jaw": (20,),
    }
    undone: Pose = (
        flare
        | {
            "root": (0, 0, 0, 0, 0.12),
            "chest": (-20,),
            "head": (-25,),
            "core": (0, 0, 0, 0, 0, 0, 2),
        }
        | both("arm", -30, 30, 35)
    )
    gone: Pose = {"root": (0, 200, 0, 0, 1.4, 0, -0.98)}
    rig.clips = {
        "idle": idle,
        "walk": glide,
        "attack": strike(raised, struck),
        "hurt": flinch(),
        "die": through((0.25, undone), (0.55, undone), (1, undone | gone)),
    }
    return rig
