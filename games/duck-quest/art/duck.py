"""The duck, in five drawn facings and three mirrored ones."""

import math
from dataclasses import dataclass, replace

from palette import CLEAR, INK, RED, SPRAY, WATER, YELLOW
from pixels import Pic, figure, grid
from shapes import Shape, box, limb, oval, ring, specks
from sheets import Clip, Files, sheet

HEADS = {
    "s": """
        .......++.......
        ......++.Y......
        .....+++YYY.....
        ...+++YYYYYYY...
        ...++YYYYYYYy...
        ..++*kYYYY*kYy..
        ..+YkkYYYYkkYy..
        ..YYkkYYYYkkYy..
        ..YPP+OOOOOPPy..
        ...yYOOOOOOyy...
        ....yyooooyy....
    """,
    "se": """
        .....++.........
        ......++.Y......
        .....+++YYY.....
        ...+++YYYYYYY...
        ...++YYYYYYYY...
        ..++YY*kYYY*kY..
        ..+YYYkkYYYkkY..
        ..YYYYkkYYYkkY..
        ..YYPPYY+OOOOOO.
        ...yYYYYOOOOOOO.
        ....yyyyyooooo..
    """,
    "e": """
        .....++..........
        ....Y.++.........
        .....+++YYY......
        ....++YYYYYY.....
        ...++YYYYYYYY....
        ...+YYYYY*kYY....
        ...+YYYYYkkYY....
        ...YYYYYYkkY+OOOO
        ...YYYYPPYYOOOOOO
        ....yYYYYYYyoooo.
        .....yyyyyyy.....
    """,
    "ne": """
        .....++.........
        ....Y.++........
        .....+++YYY.....
        ...+++YYYYYYY...
        ...++YYYYYYYY...
        ..++YYYYYYYYkY..
        ..+YYYYYYYYYk+OO
        ..YYYYYYYYYYYOOO
        ..YYYYYYYYYPPoo.
        ...yYYYYYYYyy...
        ....yyyyyyyy....
    """,
    "n": """
        .......++.......
        ......Y.++......
        .....+++YYY.....
        ...+++YYYYYYY...
        ...++YYYYYYYy...
        ..++YYYYYYYYYy..
        ..+YYYYYYYYYYy..
        ..YYYYYYYYYYYy..
        ..YYYYYYYYYYyy..
        ...yYYYYYYYyy...
        ....yyyyyyyy....
    """,
}
ANGLES = {"e": 0, "se": 45, "s": 90, "n": -90, "ne": -45}
MIRRORED = {"w": "e", "sw": "se", "nw": "ne"}


@dataclass(frozen=True)
class Pose:
    bob: int = 0
    # Forwards, for the head.
    lean: int = 0
    sway: int = 0
    # Which foot is ahead: -1, 0 or 1.
    step: int = 0
    # How far each wing is raised, in degrees. None is folded.
    wings: tuple[float | None, float | None] = (None, None)
    # How far the wings are swung forwards.
    swing: float = 0
    flutter: int = 0
    eyes_shut: bool = False
    feet: bool = True


def head(facing: str, eyes_shut: bool) -> Pic:
    lines = HEADS[facing].split()
    if eyes_shut:
        for row in (5, 6):
            lines[row] = lines[row].replace("*", "Y").replace("k", "Y")
    return grid(" ".join(lines)).moved(-8, -11)


def spread_wing(ahead: tuple[float, float], side: int, raised: float, swing: float) -> Shape:
    out_x, out_y = -ahead[1] * side + ahead[0] * swing, ahead[0] * side + ahead[1] * swing
    reach, lift = math.cos(math.radians(raised)) * 8, math.sin(math.radians(raised)) * 8
    root = out_x * 4 - ahead[0] * 2, -7 + out_y
    tip = root[0] + out_x * reach - ahead[0] * 3, root[1] + out_y * reach * 0.5 - lift
    if ahead[1] == 0:
        tip = root[0] - 6 - side * 2 + swing * 11, -8 - lift * 1.2
    middle = (root[0] + tip[0]) / 2 - ahead[0] * 1.5, (root[1] + tip[1]) / 2 + 1
    return limb(1.5, *root, *tip) | limb(2.4, *root, *middle)


def duck(facing: str, pose: Pose) -> Pic:
    angle = math.radians(ANGLES[facing])
    x, y = ahead = round(math.cos(angle), 2), round(math.sin(angle), 2)
    p, feet = figure(40), figure(40)
    for side in (-1, 1) if pose.feet else ():
        stride = pose.step * side
        left = round(side * (3 - x * 1.5) + stride * x * 2 - 2 + x / 2)
        feet.stamp(".Oo. OOOO" if x < 0.5 else "Oo.. OOOO", left, -2 - (stride > 0))

    def wing(side: int) -> None:
        raised = pose.wings[side > 0]
        if raised is not None:
            p.form(spread_wing(ahead, side, raised, pose.swing), YELLOW, 1, edge=True)
        elif x == 0:
            p.form(oval(side * 6, -6, 1.6, 2.6), YELLOW)
        elif side > 0:
            at = -2 - y * 2
            p.fill(oval(at, -5.5, 3.6, 2.2), YELLOW.dark).fill(oval(at, -6.6, 3.6, 2), YELLOW.light)

    tail = limb(1.3, -x * 5, -6 - y, -x * 8 - pose.sway, -9 - y * 0.5)
    wing(-1)
    p.form(oval(-x, -6, 6 + x * 0.8, 4.4) | tail, YELLOW, 2)
    if facing == "n":
        wag = -pose.sway
        p.stamp("..++.. .++YY. y+YYYy .yyyy.", wag - 3, -8)
    p.form(box(-5 + round(x), -11, 10, 3, 1), RED, 1)
    wing(1)
    nod = round(x * (1 + pose.lean)) + pose.sway * (x == 0), -10 + round(y * pose.lean / 2)
    p.paste(head(facing, pose.eyes_shut), *nod)
    if x:
        ends = ["...RR +RRRr RRr..", "+RR.. .RRRR ...rr", "..+RR .RRr. +Rr.. Rr..."][pose.flutter]
        p.stamp(ends, -8, -12 + (pose.flutter == 2))
    else:
        p.stamp(["Rr Rr Rr", "Rr. .Rr .Rr", "Rr Rr Rr"][pose.flutter], 2, -8)
    return feet.paste(p, 0, pose.bob).outlined()


def swimming(facing: str, frame: int) -> Pic:
    pose = Pose(bob=4 + frame // 2, feet=False, flutter=frame % 2)
    p = duck(facing, pose).fill(box(-20, -4, 40, 20) - oval(0, -4, 10, 4), CLEAR)
    wake = figure(40).fill(oval(0, -2, 10, 4), WATER.dark)
    wake.fill(ring(0, -2, 10 + frame * 0.7, 4 + frame * 0.4) & specks(1 - frame / 6, 1, 2), SPRAY)
    return wake.paste(p).fill(ring(0, -3, 9, 4) & box(-9, -2, 18, 5), WATER.shine)


def fainted(squash: int) -> Pic:
    p = figure(40).form(oval(-2, -4 - squash, 7, 4), YELLOW, 2)
    p.stamp("OO..OO Oo..Oo .o...o", -7, -11 - squash).form(box(3, -7, 3, 7), RED)
    p.form(oval(9, -5, 5.2), YELLOW, 2).stamp("OO. OOo OOo", 9, -13)
    return p.dots(INK, 7, -7, 9, -7, 8, -6, 7, -5, 9, -5).moved(-2, 0).outlined()


def clips(facing: str) -> dict[str, Clip]:
    def clip(poses: list[Pose], fps: float, once: bool = False) -> Clip:
        return Clip([duck(facing, pose) for pose in poses], fps, once)

    up, down = Pose(flutter=2), Pose(bob=1, flutter=2)
    walk = [Pose(-1, 0, 1, 1), Pose(flutter=1), Pose(-1, 0, -1, -1), Pose(flutter=1)]
    flaps = [(50, 1), (20, 0), (-30, -1), (5, 0)]
    fly = [
        Pose(bob, 1, wings=(raised, raised), flutter=index % 2, feet=False)
        for index, (raised, bob) in enumerate(flaps)
    ]
    strike = [
        Pose(lean=-1, wings=(None, 60), swing=-0.5),
        Pose(lean=2, wings=(None, 15), swing=1.4, step=1, flutter=1),
        Pose(lean=1, wings=(None, -20), swing=1.1, step=1),
    ]
    hurt = duck(facing, Pose(-1, -2, wings=(45, 45), eyes_shut=True, flutter=1))
    return {
        "idle": clip([up, up, down, down] * 3 + [replace(up, eyes_shut=True)], 5),
        "walk": clip(walk, 10),
        "swim": Clip([swimming(facing, frame) for frame in range(4)], 6),
        "fly": clip(fly, 14),
        "strike": clip(strike, 12, once=True),
        "shoot": clip([Pose(1, -1, flutter=1), Pose()], 14, once=True),
        "hurt": Clip([hurt.stamp(".* *B", 8, -22)]),
    }


def files() -> Files:
    facings = {facing: clips(facing) for facing in ANGLES}
    for facing, source in MIRRORED.items():
        facings[facing] = {
            action: replace(clip, frames=[frame.mirrored() for frame in clip.frames])
            for action, clip in facings[source].items()
        }
    named = {
        f"{action}-{facing}": clip
        for facing, actions in facings.items()
        for action, clip in actions.items()
    }
    cheer = [Pose(1, wings=(-10, -10)), Pose(-2, wings=(55, 55), eyes_shut=True, feet=False)]
    dazed = duck("e", Pose(1, -2, wings=(40, 40), eyes_shut=True))
    named["cheer"] = Clip([duck("s", pose) for pose in cheer], 5)
    named["faint"] = Clip([dazed, fainted(2), fainted(0)], 8, once=True)
    return sheet("duck", named)
