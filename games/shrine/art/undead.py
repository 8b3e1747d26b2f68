"""The skeleton, the cultist and the Hollow King. The robes of the last two are skinned."""

import math

import items
import numpy as np
from mesh import Mesh, Point, join
from motifs import jaw, long_bone, rune, sigil, skull, small_skull
from palette import (
    BONE,
    CRIMSON,
    DARK_WOOD,
    GOLD,
    HOLLOW,
    ICE,
    IRON,
    LEATHER,
    OLD_BONE,
    RUST,
    STEEL,
    WITCH,
    WOOD,
)
from rig import Motion, Pose, Rig, both, strike, through, wave
from shapes import Outline, ball, bead, box, cloth, haze, hoop, lathe, sheet, slab, spike, tube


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
    pauldron = lathe([(0.19, -0.06), (0.16, 0.06), (0, 0.13)], IRON, 7).shade(1.3).mottle(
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


def cultist() -> Rig:
    red, deep, skin = 0xD83044, 0x601440, 0xB8B0C8
    rig = Rig(occlusion=0.7)
    robed(rig, 0.95, 1.25)
    gown = robe(
        [(0.5, 0), (0.43, 0.25), (0.34, 0.6), (0.25, 1.0), (0.31, 1.35), (0.16, 1.58)], red, 0.04
    ).fade(deep, 0.9, -0.1)
    front = [(0.1, 0.44), (0.3, 0.395), (0.6, 0.315), (1.0, 0.235)]
    stole = join(
        sheet([[(-w, y, z + lift), (w, y, z + lift)] for y, z in front], colour)
        for w, lift, colour in ((0.14, 0, GOLD), (0.11, 0.008, 0x301838))
    )
    runes = join(
        rune(i, 0.06, WITCH).turn(x=-14).at(0, y, z)
        for i, (y, z) in enumerate(((0.3, 0.415), (0.52, 0.36), (0.74, 0.31)))
    )
    rig.skin = gown + stole + runes + hoop(0.26, 0.035, GOLD, 10).scale(1, 1, 0.88).at(y=1)
    mantle = robe([(0.45, 1.2), (0.4, 1.48), (0.14, 1.66)], 0x402050, 0.12).two_sided()
    rig.bone(
        "mantle",
        "chest",
        (0, 1.4, 0),
        mantle,
        sigil(GOLD).scale(0.13).turn(x=-8).at(0, 1.33, 0.39),
        spike((0.3, 1.5, 0), (0.56, 1.78, 0), 0.07, BONE).pair(),
    )
    hood = tube(
        [(0, 1.55, 0), (0, 1.72, 0.02), (0, 1.95, 0.02), (0, 2.16, -0.04), (0.1, 2.42, -0.16)],
        [0.2, 0.29, 0.27, 0.14, 0],
        red,
        9,
    )
    brim = tube(
        [(0, 1.56, 0.27), (0.2, 1.66, 0.24), (0.21, 1.9, 0.25), (0, 2.12, 0.26)],
        [0.028],
        GOLD,
        4,
        1,
    ).pair()
    void = ball(0.2, 0.26, 0.1, HOLLOW, 8).glow().at(0, 1.82, 0.21)
    mask = slab(
        [(0, 1.6), (0.13, 1.78), (0.14, 1.93), (0, 2.0), (-0.14, 1.93), (-0.13, 1.78)],
        0.02,
        BONE,
        ridge=0.04,
    ).at(z=0.3)
    slit = [(0.02, 1.83), (0.1, 1.83), (0.125, 1.9)]
    eye = (
        slab(slit, 0.01, 0xFFE060).glow().at(z=0.36)
        + slab([(0, 1.815), (0.115, 1.8), (0.14, 1.925)], 0.01, HOLLOW).glow().at(z=0.35)
        + haze(0.13, 0xFFB030).at(0.08, 1.85, 0.38)
    )
    beak = tube(
        [(0, 1.78, 0.32), (0, 1.72, 0.46), (0, 1.56, 0.54)], [0.06, 0.04, 0], BONE, 4
    ).flat()
    rig.bone("head", "chest", (0, 1.6, 0), hood, brim, void, mask, beak, eye.pair())
    sleeve = tube(
        [(0.28, 1.45, 0), (0.52, 1.16, 0.05), (0.62, 1.2, 0.34)], [0.1, 0.12, 0.18], red, 7, 1
    ).fade(deep, 0.15, 0.45, axis=2)
    rig.limbs(
        "arm",
        "chest",
        (0.3, 1.45, 0),
        sleeve + hoop(0.17, 0.022, GOLD, 7).turn(85, 18).at(0.62, 1.2, 0.34),
    )
    rig.bone(
        "hand", "arm.L", (0.64, 1.22, 0.38), claw(1, skin).turn(20, 0, -20).at(0.65, 1.26, 0.42)
    )
    pole = tube(
        [(0, 0.05, 0), (0.02, 1, 0), (-0.02, 1.5, 0), (0, 1.9, 0)], [0.025, 0.04], DARK_WOOD, 5
    )
    prong = (
        tube(
            [(0, 1.88, 0), (0.22, 1.98, 0), (0.2, 2.22, 0), (0.06, 2.36, 0)],
            [0.04, 0.03, 0],
            GOLD,
            4,
            1,
        )
        .pair()
        .metal()
    )
    orb = bead(0.115, WITCH, 8).fade(0xFFFFFF, 0.03, 0.12, axis=2).glow() + haze(
        0.45, 0xB050FF, 0.8
    ).at(z=0.13)
    staff = (
        pole
        + prong
        + orb.at(y=2.11)
        + small_skull().scale(0.7).at(0, 1.68, 0.03)
        + bead(0.075, skin).at(y=1.22)
    )
    rig.bone("staff", "arm.R", (-0.66, 1.22, 0.44), staff.at(-0.66, 0, 0.44))
    raised: Pose = {
        "chest": (-12,),
        "head": (-10,),
        "staff": (55, 0, -15),
        "hips": (0, 0, 0, 0, 0.08),
    } | both("arm", -60, 20, 15)
    struck: Pose = {
        "root": (0, 0, 0, 0, 0, 0.5),
        "chest": (16, 15),
        "arm.R": (-35, 25),
        "staff": (80,),
        "arm.L": (-40, -15),
        "skirt": (14,),
    }
    empty: Pose = {
        "hips": (0, 0, 0, 0, -0.85),
        "skirt": (0, 0, 0, 0, 0.27, 0, 0.2),
        "hem": (0, 0, 0, 0, 0.33),
        "chest": (40, 0, 8, 0, -0.2),
        "head": (30,),
        "staff": (20, 0, 70),
    }
    rig.clips = {
        "idle": lambda t: breathing(t) | billow(t) | {"hand": (15 * wave(2 * t),)},
        "walk": glide,
        "attack": strike(raised, struck),
        "hurt": flinch(),
        "die": through((0.25, raised), (0.75, empty), (1, empty)),
    }
    return rig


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
    plate = lathe([(0.3, -0.06), (0.26, 0.08), (0, 0.19)], royal, 8).shade(0.7) + hoop(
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


def models() -> dict[str, Rig]:
    return {
        "monsters/skeleton": skeleton(),
        "monsters/cultist": cultist(),
        "monsters/hollow-king": hollow_king(),
    }
