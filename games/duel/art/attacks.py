"""The attacks. Each reaches as far as `content/data/moves.ron` says.

Every clip winds up in its first third, is at full stretch until halfway, and then recovers.
The game fits those parts to a move's ticks.
"""

from posing import Acting, Stance, even, keyed, smooth, snap
from stances import CROUCH, GUARD, TUCKED, moved

KEYS = 19
# From a fist's place, or an ankle, to the surface that strikes.
KNUCKLES, TOES = 0.07, 0.22
SHOUT: Stance = {"face": (1, 0), "wind": (25,)}


def attack(
    wound: Stance, struck: Stance, after: Stance | None = None, rest: Stance = GUARD
) -> Acting:
    """`wound` and `struck` are changes to `rest`, and `after` is a change to `struck`."""
    struck = rest | SHOUT | struck
    return keyed(
        rest,
        (4 / 18, rest | wound, snap),
        (5 / 18, rest | wound, even),
        (6 / 18, struck, even),
        (9 / 18, struck, even),
        (12 / 18, struck | (after or {}), snap),
        (1, rest, smooth),
    )


def jab(reach: float) -> Acting:
    wound: Stance = {"hips": (-0.18, 0.73, 0), "chest": (-4, 15), "fist.L": (0.1, 1.28, -0.25, 0)}
    struck: Stance = {
        "hips": (-0.02, 0.76, 0),
        "chest": (12, 72),
        "fist.L": (reach - KNUCKLES, 1.38, 0.05, 0.35),
        "fist.R": (-0.05, 1.15, 0.4, 0),
        "foot.L": (0.34, 0.1, -0.12, 0, 0),
    }
    return attack(wound, struck, {"fist.L": (reach - 0.2, 1.33, 0, 0)})


def cross(reach: float) -> Acting:
    wound: Stance = {
        "hips": (-0.22, 0.7, 0),
        "chest": (-8, 80),
        "fist.L": (0.45, 1.35, 0, 0),
        "fist.R": (-0.62, 1.3, 0.4, 0.15),
    }
    struck: Stance = {
        "hips": (0.02, 0.74, 0),
        "pelvis": (10, 0),
        "chest": (20, -28),
        "head": (4, 24),
        "fist.L": (-0.1, 1.05, -0.35, 0),
        "fist.R": (reach - KNUCKLES, 1.3, 0.16, 0.4),
        "foot.L": (0.36, 0.1, -0.12, 0, 0),
        "foot.R": (-0.52, 0.18, 0.16, 0, 40),
    }
    return attack(wound, struck, {"fist.R": (reach - 0.15, 1.2, 0.1, 0)})


def roundhouse(reach: float) -> Acting:
    wound: Stance = {
        "hips": (-0.1, 0.82, 0),
        "pelvis": (-10, 70),
        "chest": (-14, 85),
        "fist.L": (0.4, 1.5, 0, 0),
        "fist.R": (-0.75, 1.2, 0.3, 0),
        "foot.L": (0, 0.1, -0.1, 0, 0),
        "foot.R": (-0.1, 0.66, 0.4, 0, 60),
    }
    struck: Stance = {
        "hips": (0.14, 0.9, 0),
        "pelvis": (-42, -10),
        "chest": (-42, 25),
        "head": (-10, 36),
        "fist.L": (0.1, 1.62, -0.25, 0),
        "fist.R": (-0.65, 0.72, 0.45, 0),
        "foot.L": (0, 0.15, -0.1, 0, 25),
        "foot.R": (reach - TOES, 1.36, 0.14, 0.35, -40),
    }
    return attack(wound, struck, {"foot.R": (0.6, 0.95, 0.1, 0, 20), "chest": (-25, 20)})


def lunge(reach: float) -> Acting:
    wound = CROUCH | {
        "hips": (-0.3, 0.55, 0),
        "chest": (22, 85),
        "fist.L": (0.38, 0.95, 0, 0),
        "fist.R": (-0.85, 0.95, 0.3, 0.2),
    }
    struck: Stance = {
        "hips": (-0.05, 0.6, 0),
        "pelvis": (30, 5),
        "chest": (40, -25),
        "head": (0, 24),
        "fist.L": (-0.5, 1.05, -0.3, 0),
        "fist.R": (reach - KNUCKLES, 1.1, 0.16, 0.5),
        "foot.L": (0.42, 0.1, -0.12, 0, 0),
        "foot.R": (-0.75, 0.18, 0.16, 0, 55),
    }
    return attack(wound, struck)


def uppercut(reach: float) -> Acting:
    wound = CROUCH | {
        "hips": (-0.1, 0.44, 0),
        "chest": (36, 70),
        "head": (-8, 36),
        "fist.R": (-0.35, 0.32, 0.45, 0.2),
    }
    struck: Stance = {
        "hips": (0.22, 1.02, 0),
        "pelvis": (8, 0),
        "chest": (-2, -30),
        "head": (-28, 30),
        "fist.L": (-0.2, 1.05, -0.3, 0),
        "fist.R": (reach - 0.14, 2.1, 0.2, 0.5),
        "foot.L": (0.45, 0.66, -0.1, 0, 45),
        "foot.R": (-0.1, 0.24, 0.14, 0, 65),
        "wind": (-50,),
    }
    return attack(wound, struck, moved(struck, hips=(-0.05, 0.06), fist_R=(-0.25, 0.2)))


def smash(reach: float) -> Acting:
    wound: Stance = {
        "hips": (-0.12, 0.86, 0),
        "pelvis": (-8, 20),
        "chest": (-26, 20),
        "head": (-8, 40),
        "fist.L": (-0.45, 2.1, -0.1, 0.35),
        "fist.R": (-0.58, 2.0, 0.16, 0.35),
        "foot.L": (0.25, 0.42, -0.12, 0, 10),
        "foot.R": (-0.3, 0.1, 0.16, 0, 0),
    }
    struck: Stance = {
        "hips": (0.04, 0.66, 0),
        "pelvis": (20, 15),
        "chest": (40, 5),
        "head": (5, 30),
        "fist.L": (reach - 0.12, 1.1, -0.08, 0.5),
        "fist.R": (reach - 0.12, 1.05, 0.14, 0.5),
        "foot.L": (0.5, 0.1, -0.12, 0, 0),
        "foot.R": (-0.58, 0.14, 0.16, 0, 30),
    }
    after = moved(struck, hips=(0, -0.16), chest=(20, 0))
    after |= {"fist.L": (0.8, 0.25, -0.08, 0.1), "fist.R": (0.8, 0.22, 0.14, 0.1)}
    return attack(wound, struck, after)


def throw(reach: float) -> Acting:
    wound: Stance = {
        "hips": (-0.1, 0.62, 0),
        "pelvis": (0, 55),
        "chest": (4, 65),
        "fist.L": (0.5, 1.6, -0.45, 0.3),
        "fist.R": (-0.72, 1.5, 0.5, 0.3),
        "face": (0.6, 0),
    }
    struck: Stance = {
        "hips": (-0.04, 0.66, 0),
        "pelvis": (12, 15),
        "chest": (26, 5),
        "fist.L": (reach - KNUCKLES, 1.3, -0.18, 0.3),
        "fist.R": (reach - KNUCKLES, 1.05, 0.26, 0.3),
    }
    after: Stance = {
        "hips": (0, 0.84, 0),
        "chest": (-12, 10),
        "head": (-25, 36),
        "fist.L": (0.45, 1.98, -0.2, 0.1),
        "fist.R": (0.4, 1.92, 0.26, 0.1),
    }
    return attack(wound, struck, after)


def air_kick(reach: float) -> Acting:
    wound: Stance = {"chest": (10, 60), "foot.L": (0.15, 0.8, -0.05, 0, -10)}
    struck: Stance = {
        "hips": (0.05, 0.85, 0),
        "pelvis": (-35, 55),
        "chest": (-24, 60),
        "fist.L": (0.38, 1.3, -0.1, 0),
        "fist.R": (-0.85, 1.4, 0.35, 0),
        "foot.L": (reach - 0.15, 0.45, 0.05, 0.35, -30),
        "foot.R": (0.1, 0.5, 0.2, 0, 60),
    }
    return attack(wound, struck, rest=TUCKED)


def spike(reach: float) -> Acting:
    wound: Stance = {
        "pelvis": (-35, 10),
        "chest": (-25, 30),
        "fist.R": (-0.7, 1.1, 0.4, 0),
        "foot.R": (0.25, 1.72, 0.3, 0.2, -130),
        "foot.L": (0, 0.25, -0.1, 0, 60),
    }
    struck: Stance = {
        "hips": (0.15, 0.82, 0),
        "pelvis": (-10, 0),
        "chest": (26, 15),
        "head": (22, 34),
        "fist.L": (-0.3, 1.65, -0.35, 0),
        "fist.R": (-0.45, 1.5, 0.45, 0),
        "foot.R": (reach - TOES, 0.35, 0.15, 0.4, -20),
        "foot.L": (-0.3, 0.6, -0.1, 0, 90),
    }
    return attack(wound, struck, {"foot.R": (0.45, 0.12, 0.15, 0, 20)}, TUCKED)


def clips(reaches: dict[str, float]) -> dict[str, Acting]:
    attacks = (jab, cross, roundhouse, lunge, uppercut, smash, throw, air_kick, spike)
    named = {make.__name__.replace("_", "-"): make for make in attacks}
    return {name: make(reaches[name]) for name, make in named.items() if name in reaches}
