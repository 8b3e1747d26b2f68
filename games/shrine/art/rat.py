"""A rat that rears up. Its tail is skinned."""

from palette import BONE

from modelling.mesh import Point, join
from modelling.rig import Pose, Rig, both, strike, through, wave
from modelling.shapes import ball, haze, slab, spike, tube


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
