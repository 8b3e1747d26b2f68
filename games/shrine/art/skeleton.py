"""A skeleton with a sword and a shield."""

import items
from bodies import breathing, flinch, ribcage, robe
from motifs import jaw, long_bone, skull
from palette import (
    BONE,
    CRIMSON,
    DARK_WOOD,
    GOLD,
    ICE,
    IRON,
    LEATHER,
    OLD_BONE,
    RUST,
    STEEL,
    WOOD,
)

from modelling.rig import Pose, Rig, both, strike, through, wave
from modelling.shapes import ball, bead, box, cloth, hoop, lathe, spike, tube


def skeleton() -> Rig:
    rig = Rig(occlusion=0.8)
    rig.bone("root", "", (0, 0, 0))
    belt = (
        hoop(0.2, 0.045, LEATHER, 8).scale(1, 1.3, 0.8).at(y=0.92)
        + box(0.12, 0.12, 0.04, GOLD, 0.015).at(0, 0.86, 0.19).metal()
    )
    rig.bone(
        "hips",
        "root",
        (0, 0.9, 0),
        belt,
        robe([(0.27, 0.52), (0.2, 0.9)], CRIMSON, 0.14).two_sided(),
    )
    foot = ball(0.09, 0.06, 0.19, BONE, 6).turn(y=20).at(0.36, 0.05, 0.08)
    leg = long_bone((0.14, 0.86, 0), (0.33, 0.5, 0.16), 0.04) + long_bone(
        (0.33, 0.48, 0.16), (0.33, 0.08, -0.02), 0.035
    )
    rig.limbs(
        "leg", "hips", (0.14, 0.86, 0), leg + foot + bead(0.085, IRON).at(0.33, 0.49, 0.19).metal()
    )
    spine = tube([(0, 0.9 + 0.07 * i, -0.05) for i in range(11)], [0.035, 0.06] * 5, OLD_BONE, 5)
    collar = long_bone((0.02, 1.47, 0.13), (0.34, 1.53, 0), 0.028).pair() + box(
        0.06, 0.3, 0.04, BONE
    ).at(0, 1.17, 0.19)
    cape = cloth(0.72, 0.95, 0x702038, 0.05, 0.22).turn(x=10).at(0, 1.56, -0.17)
    soul = bead(0.075, ICE).glow().at(0, 1.28, 0.03)
    rig.bone(
        "chest",
        "hips",
        (0, 0.95, 0),
        spine,
        collar,
        cape,
        soul,
        ribcage([0.25, 0.3, 0.28, 0.22], 0.03).at(y=1.44),
    )
    helmet = lathe([(1.1, 0.5), (1.04, 0.66), (0.75, 1.12), (0, 1.36)], IRON, 10).shade(1.3).mottle(
        RUST, 1.5
    ) + hoop(1.04, 0.1, RUST, 10).at(y=0.55)
    horn = tube(
        [(0.85, 0.75, 0), (1.65, 0.85, 0), (1.7, 1.9, 0.2)], [0.3, 0.2, 0], OLD_BONE, 6, 1
    ).fade(BONE, 0.8, 1.6)
    head = skull(ICE) + helmet.metal().turn(x=-8) + horn.pair()
    rig.bone("head", "chest", (0, 1.58, 0), head.scale(0.245).at(0, 1.86, 0.08))
    rig.bone("jaw", "head", (0, 1.74, 0.06), jaw().scale(0.245).at(0, 1.86, 0.08))
    pauldron = lathe([(0, 0), (0.19, -0.06), (0.16, 0.06), (0, 0.13)], IRON, 7).shade(1.3).mottle(
        RUST
    ) + spike((0, 0.1, 0), (0, 0.3, 0), 0.05, STEEL)
    arm = long_bone((0.35, 1.5, 0), (0.55, 1.17, 0.02), 0.034) + long_bone(
        (0.55, 1.17, 0.02), (0.6, 1.2, 0.38), 0.03
    )
    arm += bead(0.08, BONE).at(0.6, 1.2, 0.42) + pauldron.metal().turn(z=-30).at(0.37, 1.53)
    rig.limbs("arm", "chest", (0.35, 1.5, 0), arm)
    boards = lathe([(0, -0.02), (0.36, -0.02), (0.36, 0.02), (0, 0.06)], WOOD, 10).mottle(
        DARK_WOOD, 6
    )
    fittings = (
        hoop(0.36, 0.035, IRON, 10).shade(1.4)
        + ball(0.1, 0.12, 0.1, STEEL, 6).at(y=0.03)
        + box(0.07, 0.055, 0.7, CRIMSON).ring(2).turn(y=45).pair()
    )
    rig.bone(
        "shield",
        "arm.L",
        (0.6, 1.2, 0.42),
        (boards + fittings.metal()).turn(85, 18).at(0.56, 1.1, 0.52),
    )
    rig.bone(
        "sword",
        "arm.R",
        (-0.6, 1.2, 0.42),
        items.sword(0.9, 0.085, 0.17, RUST).turn(14, 0, 16).at(-0.6, 1.2, 0.42),
    )

    def walk(t: float) -> Pose:
        return {
            "leg.L": (32 * wave(t),),
            "leg.R": (-32 * wave(t),),
            "chest": (6, 12 * wave(t)),
            "hips": (0, 0, 0, 0, 0.05 * abs(wave(t))),
        }

    raised: Pose = {
        "arm.R": (-115, -15, -15),
        "sword": (55, 0, -45),
        "chest": (-10, -22),
        "head": (0, 20),
        "jaw": (25,),
        "arm.L": (0, 25),
    }
    struck: Pose = {
        "root": (0, 0, 0, 0, 0, 0.6),
        "arm.R": (-25, 35),
        "sword": (80, 0, -25),
        "chest": (18, 25),
        "head": (-14, -20),
        "leg.R": (-25,),
    }
    heap: Pose = (
        {
            "hips": (0, 0, 0, 0, -0.78),
            "chest": (-80, 0, 10),
            "head": (65, 0, 25, 0.25, -1.2, 0.1),
            "jaw": (30,),
            "sword": (70, 0, 50),
        }
        | both("leg", -75, 25)
        | both("arm", 60, 0, 50)
    )
    rig.clips = {
        "idle": lambda t: (
            breathing(t)
            | {"jaw": (7 + 7 * wave(3 * t),), "sword": (5 * wave(t), 0, 5 * wave(t, 0.2))}
        ),
        "walk": walk,
        "attack": strike(raised, struck),
        "hurt": flinch(),
        "die": through(
            (0.2, {"head": (-20, 0, 20, 0, 0.3), "jaw": (35,)} | both("arm", -30, 0, 50)),
            (0.6, heap),
            (1, heap),
        ),
    }
    return rig
