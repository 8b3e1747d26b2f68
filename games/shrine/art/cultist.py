"""A masked cultist. Its robe is skinned."""

from bodies import billow, breathing, claw, flinch, glide, robe, robed
from motifs import rune, sigil, small_skull
from palette import (
    BONE,
    DARK_WOOD,
    GOLD,
    HOLLOW,
    WITCH,
)

from modelling.mesh import join
from modelling.rig import Pose, Rig, both, strike, through, wave
from modelling.shapes import ball, bead, haze, hoop, sheet, slab, spike, tube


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
