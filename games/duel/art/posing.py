"""Turns a stance, which says where the fists and feet are, into the turns of a fighter's bones.

A place in a stance is (forwards, up, towards the viewer), from the ground below the fighter.
The lead side is the left one, which is further from the viewer.
"""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from skeleton import HIPS

from modelling.mesh import Floats, rotation, unit
from modelling.rig import Motion, Pose, Rig, wave

# "hips": a place. "pelvis", "chest" and "head": leaning forwards, and turning to the viewer, in
# degrees from upright. "flip": leaning and turning the whole figure around its hips.
# "fist.L" and the like: a place and a growth. "foot.L": a place, a growth, and how far it points
# down. "face": how far the mouth is open, and whether the eyes are shut. "wind": lifts the scarf.
Stance = dict[str, tuple[float, ...]]
Acting = Callable[[float], Stance]
Ease = Callable[[float], float]

# From the wrist to the knuckles.
FIST = 0.19


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def snap(share: float) -> float:
    """Arrives early."""
    return 1 - (1 - share) ** 3


def even(share: float) -> float:
    return share


def keyed(first: Stance, *keys: tuple[float, Stance, Ease]) -> Acting:
    """From one stance through others, each with its time from 0 to 1 and its way of arriving."""
    stops = [(0.0, first, even), *keys]

    def acting(time: float) -> Stance:
        for (start, old, _), (end, new, ease) in pairwise(stops):
            if time <= end:
                share = ease((time - start) / (end - start))
                return {
                    name: tuple(a + (b - a) * share for a, b in zip(old[name], to, strict=True))
                    for name, to in new.items()
                }
        return stops[-1][1]

    return acting


def place(numbers: tuple[float, ...]) -> Floats:
    return np.array([-numbers[2], numbers[1], numbers[0]], dtype=float)


def leaning(lean: float, turn: float) -> Floats:
    """A lean is always along the line of the fight, however far the body has turned."""
    return np.asarray(rotation(lean, 0, 0) @ rotation(0, -turn, 0))


def degrees(turn: Floats) -> tuple[float, ...]:
    """The opposite of `rotation`."""
    turn = turn @ rotation(0.01, 0.01, 0.01)  # Never exactly on the axis where y and z are one.
    x = math.atan2(-turn[1, 2], math.hypot(turn[1, 0], turn[1, 1]))
    y, z = math.atan2(turn[0, 2], turn[2, 2]), math.atan2(turn[1, 0], turn[1, 1])
    return tuple(map(math.degrees, (x, y, z)))


def limb(way: Floats, upper: float, lower: float, bend: float, out: float) -> list[Floats]:
    """How two bones turn to span `way`, with their joint ahead (`bend` is 1) or behind (-1)."""
    along = unit(way)
    span = min(max(float(np.linalg.norm(way)), 0.22), upper + lower - 1e-4)
    pole = bend * np.cross(along, [1, 0, 0]) + [out, 0, 0]
    pole = unit(pole - along * (pole @ along))
    near = (upper**2 - lower**2 + span**2) / (2 * span)
    joint = along * near + pole * math.sqrt(upper**2 - near**2)
    hinge = bend * np.cross(pole, along)
    ups = unit(-joint), unit(joint - along * span)
    return [np.stack([hinge, up, np.cross(hinge, up)], axis=1) for up in ups]


def posed(rig: Rig, stance: Stance) -> Pose:
    def offset(name: str) -> Floats:
        return np.subtract(rig.bones[name].pivot, rig.bones[rig.bones[name].parent].pivot)

    hips = place(stance["hips"])
    pelvis, chest, head = (leaning(*stance[name]) for name in ("pelvis", "chest", "head"))
    mouth, shut = stance["face"]
    pose: Pose = {
        "hips": (*degrees(leaning(*stance["flip"]) @ pelvis), *(hips - [0, HIPS, 0])),
        "chest": degrees(pelvis.T @ chest),
        "head": degrees(chest.T @ head),
        "jaw": (32 * mouth,),
        "eyes": (0, 0, 0, 0, 0, 0, -0.5 * (shut > 0.5)),
        "wince": (0, 0, 0, 0, 0, 0, 1.0 * (shut > 0.5)),
    }
    waist = hips + pelvis @ offset("chest")
    for side, sign in (("L", 1), ("R", -1)):
        for names, parent, origin, bend, beyond in (
            (("arm", "forearm", "fist"), chest, waist, -1, FIST),
            (("thigh", "shin", "foot"), pelvis, hips, 1, 0),
        ):
            top, middle, end = (f"{name}.{side}" for name in names)
            way = place(stance[end]) - origin - parent @ offset(top)
            upper, lower = -offset(middle)[1], beyond - offset(end)[1]
            first, second = limb(way, upper, lower, bend, 0.3 * sign)
            # A limb that falls short stretches, so that every build reaches equally far.
            stretch = max(float(np.linalg.norm(way)) - upper - lower, 0)
            tip = second if beyond else leaning(stance[end][4], 22 - 14 * sign)
            pose[top] = (*degrees(parent.T @ first), *(parent.T @ unit(way) * 0.3 * stretch))
            pose[middle] = (*degrees(first.T @ second), 0, -0.7 * stretch)
            turn = (0, 0, 0) if beyond else degrees(second.T @ tip)
            pose[end] = (*turn, 0, 0, 0, stance[end][3])
    return pose


def motion(rig: Rig, acting: Acting) -> Motion:
    """The crest and the scarf flutter by themselves, and swing against the chest's lean."""

    def pose(time: float) -> Pose:
        now, before = acting(time), acting(max(time - 0.08, 0))
        swing = now["chest"][0] - before["chest"][0]
        lift = now["wind"][0] - now["chest"][0] + 9 * wave(2 * time)
        return posed(rig, now) | {
            "crest": (4 * wave(2 * time, 0.1) - max(min(0.4 * swing, 14), -14),),
            "ribbon": (lift, 0.6 * now["chest"][1]),
            "ribbon-end": (20 * wave(2 * time, 0.25) - 0.5 * swing,),
        }

    return pose
