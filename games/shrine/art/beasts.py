"""The rat, whose tail is skinned; the slime, which morphs; and the spider."""

import math

import items
import numpy as np
from mesh import Floats, Point, join, rgba
from motifs import long_bone, small_skull
from palette import BONE, HOLLOW, IRON, VENOM
from rig import Pose, Rig, both, strike, through, wave
from shapes import ball, bead, haze, lathe, slab, spike, tube


def rat() -> Rig:
    fur, dark, pale, pink = 0x94745C, 0x54403C, 0xE0C8A4, 0xF09898
    rig = Rig()
    toes = join(
        spike((0.42, 0.05, 0.3), (0.42 + x, 0.02, 0.62), 0.055, pink) for x in (-0.1, 0.03, 0.16)
    )
    rig.bone("root", "", (0, 0, 0))
    rig.limbs(
        "leg",
        "root",
        (0.35, 0.45, -0.1),
        ball(0.24, 0.34, 0.36, fur, 8).at(0.4, 0.36, -0.05)
        + ball(0.11, 0.06, 0.22, pink, 6).at(0.43, 0.05, 0.22)
        + toes,
    )
    trunk = tube(
        [(0, 0.12, -0.3), (0, 0.45, -0.25), (0, 0.9, -0.12), (0, 1.15, 0.2)],
        [0.3, 0.55, 0.52, 0.42, 0.25],
        fur,
        10,
        1,
    )
    trunk = trunk.fade(dark, -0.1, -0.7, axis=2) + ball(0.33, 0.42, 0.25, pale, 8).at(0, 0.55, 0.12)
    hackles = join(
        spike((0, 0.3, 0), (0, 0.72 - abs(a) / 900, -0.14), 0.13, fur)
        .fade(dark, 0.3, 0.65)
        .turn(z=a)
        .at(0, y, z)
        for y, z, row in ((0.95, 0.0, range(-100, 101, 25)), (0.75, -0.3, range(-75, 76, 30)))
        for a in row
    )
    rig.bone("body", "root", (0, 0.4, -0.2), trunk, hackles)
    head = tube(
        [(0, 1.16, 0.08), (0, 1.17, 0.3), (0, 1.12, 0.55), (0, 1.05, 0.88)],
        [0.2, 0.34, 0.23, 0.09],
        fur,
        10,
    ).fade(pale, 0.55, 1.0, axis=2)
    ear = (
        (ball(0.22, 0.26, 0.05, fur, 9) + ball(0.165, 0.2, 0.04, pink, 9).at(z=0.028))
        .rough(0.012)
        .turn(0, 15, -28)
        .at(0.36, 1.53, 0.24)
    )
    eye = ball(0.085, 0.06, 0.06, 0xFF3020, 8).fade(0xFFD060, 0.03, 0.07, axis=2).glow().turn(
        0, 25, 22
    ) + haze(0.2, 0xFF3020).at(z=0.09)
    brow = tube(
        [(0.06, 1.29, 0.62), (0.17, 1.36, 0.56), (0.29, 1.39, 0.42)], [0.025, 0.045, 0.02], dark, 4
    )
    whiskers = join(
        spike((0.08, 1.07, 0.78), (0.6, 1.07 + y, 0.74), 0.009, BONE, 3) for y in (-0.14, 0, 0.13)
    )
    tooth = slab([(0.012, 0.8), (0.06, 0.82), (0.075, 1.02), (0.005, 1.02)], 0.03, 0xFFE8A0).at(
        z=0.85
    )
    cheek = join(spike((0.2, 1.1, 0.35), (0.5, y, 0.3), 0.1, pale) for y in (0.92, 1.08))
    face = ear + eye.at(0.165, 1.27, 0.55) + brow + whiskers + tooth + cheek
    rig.bone(
        "head",
        "body",
        (0, 1.1, 0.2),
        head,
        face.pair(),
        ball(0.085, 0.06, 0.06, 0xF06878, 6).at(0, 1.09, 0.9).of("gloss"),
    )
    chin = tube(
        [(0, 0.98, 0.3), (0, 0.82, 0.52), (0, 0.7, 0.7)], [0.2, 0.14, 0.06], pale, 6
    ) + ball(0.13, 0.13, 0.16, 0x901828, 6).at(0, 0.9, 0.53)
    rig.bone(
        "jaw",
        "head",
        (0, 1, 0.35),
        chin,
        spike((0.05, 0.74, 0.68), (0.06, 0.86, 0.74), 0.025, BONE).pair(),
    )
    claws = join(
        tube(
            [(0.42, 0.76, 0.58), (0.42 + x, 0.78, 0.72), (0.42 + 1.3 * x, 0.6, 0.8)],
            [0.04, 0.03, 0],
            pink,
            4,
        ).fade(BONE, 0.76, 0.68)
        for x in (-0.08, 0, 0.08)
    )
    rig.limbs(
        "arm",
        "body",
        (0.35, 0.9, 0.1),
        tube(
            [(0.33, 0.92, 0.08), (0.58, 0.66, 0.25), (0.42, 0.76, 0.6)],
            [0.16, 0.1, 0.06],
            fur,
            6,
            1,
        )
        + claws,
    )
    tail: list[Point] = [
        (0, 0.25, -0.6),
        (0.6, 0.12, -0.85),
        (1.05, 0.4, -0.6),
        (0.8, 0.9, -0.5),
        (1.0, 1.35, -0.4),
    ]
    rig.joints = tuple(f"tail{i}" for i in range(4))
    for name, parent, pivot in zip(rig.joints, ("root", *rig.joints), tail, strict=False):
        rig.bone(name, parent, pivot)
    rig.skin = tube(tail, [0.12, 0.07, 0.015], pink, 6, 2).mottle(0xC06878, 12)

    def idle(t: float) -> Pose:
        lash: Pose = {
            name: (0, 6 * wave(t, i / 7), 4 * i * wave(t, i / 6))
            for i, name in enumerate(rig.joints)
        }
        sniff: Pose = {
            "head": (4 * wave(3 * t), 12 * wave(t), 5 * wave(t, 0.2)),
            "jaw": (7 * wave(3 * t, 0.2),),
        }
        return (
            lash
            | sniff
            | {"body": (3 * wave(2 * t), 0, 0, 0, 0.015 * wave(2 * t))}
            | both("arm", 9 * wave(2 * t, 0.2))
        )

    def walk(t: float) -> Pose:
        hop: Pose = {"root": (0, 0, 5 * wave(t), 0, 0.2 * wave(t / 2)), "body": (22 * wave(t / 2),)}
        return (
            hop
            | both("leg", 35 * wave(t))
            | both("arm", -40 * wave(t))
            | {"tail1": (0, 25 * wave(t))}
        )

    reared: Pose = {"body": (-22, 0, 0, 0, 0.12), "head": (-5,), "jaw": (25,), "tail2": (0, 0, 30)}
    lunged: Pose = {"root": (0, 0, 0, 0, 0.25, 0.8), "body": (16,), "head": (-18,), "jaw": (-14,)}
    fallen: Pose = {
        "root": (-15, 20, 88, 0.6, 0.42),
        "head": (-25,),
        "jaw": (20,),
        "tail1": (0, 0, -60),
    }
    rig.clips = {
        "idle": idle,
        "walk": walk,
        "attack": strike(reared | both("arm", -70, 35), lunged | both("arm", -10, -20)),
        "hurt": through(
            (
                0.25,
                {"root": (-10, 0, 8, 0, 0, -0.2), "head": (-20, 25), "jaw": (25,)}
                | both("arm", -50, 40),
            )
        ),
        "die": through(
            (0.2, reared | both("arm", -80, 50)), (0.55, fallen), (1, fallen | both("leg", -40))
        ),
    }
    return rig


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
        return points * np.array([1.25, 0.6, 1.25])

    def lunge(points: Floats) -> Floats:
        return points + np.outer(points[:, 1] ** 2, [0, 0, 0.4])

    def sway(points: Floats) -> Floats:
        return points + np.outer(np.sin(points[:, 1] * 3), [0.14, 0, 0])

    def melt(points: Floats) -> Floats:
        return points * np.array([1.45, 0.07, 1.35])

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


def models() -> dict[str, Rig]:
    return {f"monsters/{build.__name__}": build() for build in (rat, slime, spider)}
