"""The boar, the panther, the toad and the turtle."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from model import Model, Place
from palette import (
    BRISTLE,
    CORAL,
    GOLD,
    LIME,
    NIGHT,
    PINK,
    SAND,
    TIMBER,
    VENOM,
    VIOLET,
    WHITE,
    Ramp,
)
from picture import Picture, shifted, stage, typed
from sheets import Clip, Files, four_ways, sheet

HEADINGS = {"right": 0, "down": 90, "up": 270}
SIDES = (-1, 1)


@dataclass(frozen=True)
class Pose:
    action: str
    frame: int
    count: int

    def wave(self, phase: float = 0) -> float:
        return math.sin((self.frame / self.count + phase) * math.tau)

    def pick(self, otherwise: float = 0, **by_action: float) -> float:
        return by_action.get(self.action, otherwise)


def eyes(m: Model, place: Place, text: str) -> None:
    """`text` is the eye as it looks facing right, which is also the left one from the front."""
    ahead, aside, up = place
    eye = typed(text).centered()
    if m.heading != HEADINGS["up"]:
        m.card((ahead, aside, up), eye, 9)
    if m.heading == HEADINGS["down"]:
        m.card((ahead, -aside, up), eye.mirrored(), 9)


def legs(m: Model, pose: Pose, hips: list[Place], thick: float, coat: Ramp, foot: Ramp) -> None:
    """A trot moves legs in diagonal pairs, and a gallop in front and hind pairs."""
    reach = pose.pick(walk=3, attack=5.5)
    for pair, (ahead, aside, up) in enumerate(hips):
        for side in SIDES:
            phase = pair / 2 + pose.pick((side > 0) / 2, attack=side * 0.05)
            swing, lift = pose.wave(phase) * reach, max(pose.wave(phase + 0.25), 0) * reach * 0.6
            if pose.action == "windup" and pair == 0 and side > 0 and coat is BRISTLE:
                swing, lift = pose.wave() * 3.5, max(pose.wave(0.25), 0) * 3
            paw = (ahead + swing, aside * side, 1.2 + lift)
            m.limb([(ahead, aside * side, up), paw], thick, 1.3, coat)
            m.ball((paw[0] + 0.5, paw[1], paw[2] - 0.2), (1.8, 1.5, 1.1), foot)


def boar(m: Model, pose: Pose) -> None:
    bob = pose.pick(
        idle=pose.frame // 2 * -0.6, walk=pose.frame % 2 * 0.8, attack=1 + pose.wave() * 1.4
    )
    low = pose.pick(windup=2.5, attack=2, dazed=3, idle=pose.frame % 2 * 0.6) - bob
    tilt = pose.pick(dazed=pose.wave() * 1.4)
    angry = pose.action in ("windup", "attack")
    legs(m, pose, [(3, 3.5, 6), (-7, 3.5, 6)], 2.2, BRISTLE, NIGHT)
    m.limb(
        [(-11, 0, 10 + bob), (-13, pose.wave(), 11 + bob), (-14, pose.wave() * 2, 9 + angry * 6)],
        0.8,
        1,
        BRISTLE,
    )
    m.ball((-4.5, 0, 8.5 + bob), (7, 5.6, 5), BRISTLE)
    m.ball((1, 0, 9.5 + bob), (6.5, 6.8, 6.2), BRISTLE)
    for ahead in range(-8, 6, 3):
        back = 15 + bob - abs(ahead - 1) ** 2 * 0.04
        tip = (ahead - 1.5, 0, back + 2.2 + angry * 2)
        m.limb([(ahead, 0, back - 1), tip], 2, 0.7, CORAL if angry else BRISTLE, 0 if angry else -1)
    head = m.ball((7.5, tilt, 8.5 - low), (5, 5.2, 4.8), BRISTLE, 1)
    m.picture.put(
        (shifted(head, -1, 0) | shifted(head, 0, -1)) & ~head & m.picture.solid(), BRISTLE.deep
    )
    m.limb([(9, tilt, 7.5 - low), (13.5, tilt, 6.5 - low)], 3, 2.2, BRISTLE, 1)
    for side in SIDES:
        m.limb(
            [(5.5, tilt + side * 4, 11.5 - low), (5, tilt + side * 7.2, 15.5 - low)],
            1.9,
            0.7,
            BRISTLE,
            1,
        )
    m.contour()
    m.ball((15.4, tilt, 6.8 - low), (1.3, 2.9, 2.3), PINK)
    for side in SIDES if m.heading else SIDES[1:]:
        tusk = [(10.5, 3.6, 5.2), (12.5, 5.2, 6), (13.2, 6.2, 10)]
        m.limb([(a, tilt + b * side, c - low) for a, b, c in tusk], 0.95, 0.65, WHITE, 2)
    if m.heading == HEADINGS["down"]:
        m.card((15.5, tilt, 7 - low), typed("k..k").centered(), 9)
    eye = "k.k .k. k.k" if pose.action == "dazed" else "kk. RYk" if angry else "kk. .Wk"
    eyes(m, (8.6, 2.6, 11 - low), eye)


def panther(m: Model, pose: Pose) -> None:
    crouch = pose.pick(
        windup=3.5, attack=-3, idle=pose.frame // 2 * 0.6, walk=pose.frame % 3 // 2 * 0.7
    )
    wag = pose.pick(windup=pose.wave() * 1.2)
    chest, rump, head = 8 - crouch, 8 - pose.pick(crouch, windup=-0.5, attack=-1), 11 - crouch * 1.3
    if pose.action == "attack":
        for side in SIDES:
            m.limb([(4, side * 3, chest), (14, side * 5.5, 7 + pose.frame)], 2, 1.5, NIGHT)
            m.ball((15.5, side * 5.8, 6.6 + pose.frame), 1.1, WHITE, 1)
            m.limb(
                [(-7, side * 3, rump), (-11, side * 3.5, 5), (-15, side * 3.5, 4 + pose.frame)],
                2.4,
                1.2,
                NIGHT,
            )
    else:
        legs(m, pose, [(4, 3.2, chest), (-7, 3.6, rump)], 2.2, NIGHT, NIGHT)
    curl, high = pose.wave() * 2, pose.pick(windup=7, attack=-2)
    tail = [
        (-9, wag, rump + 1),
        (-13, curl / 2 + 3, rump + high / 2),
        (-15, curl + 7, rump + 4 + high),
        (-14 + curl / 2, curl + 8, rump + 8 + high),
    ]
    m.limb(tail, 1.2, 1.3, NIGHT, 1)
    back = m.ball((-6, wag, rump), (4.4, 5, 3.9), NIGHT)
    back |= m.ball((-2, 0, (rump + chest) / 2), (6, 4, 3.3), NIGHT)
    back |= m.ball((3, 0, chest + 0.3), (4.6, 5.2, 4.6), NIGHT)
    ahead, _, up = m.surface()
    m.dye(back & ((ahead + up * 0.3) % 4 < 1.3) & (up > (rump + chest) / 2 + 1), VIOLET)
    skull = m.ball((9, 0, head), (4.4, 5.8, 4.1), NIGHT, 1)
    m.picture.put(shifted(skull, 0, -1) & ~skull & m.picture.solid(), NIGHT.ink)
    for side in SIDES:
        ear = (pose.pick(7.5, windup=5.5), side * 5.4, head + pose.pick(6.6, windup=4.6))
        m.limb([(8, side * 3.8, head + 2.5), ear], 1.9, 0.9, NIGHT, 1)
    m.contour()
    m.ball((12.2, 0, head - 1.4), (2, 2.6, 1.8), WHITE, -1)
    if m.heading != HEADINGS["up"]:
        m.card((13.2, 0, head - 0.2), typed("00", PINK).centered(), 9)
    if pose.action in ("windup", "attack"):
        eyes(m, (12.5, 1.2, head - 3), "Wr Wr")
    eyes(m, (10.6, 2.6, head + 1.2), "YY. yYY")


def toad(m: Model, pose: Pose) -> None:
    lift = pose.pick(walk=(0, 3, 5, 2)[pose.frame % 4])
    swell = pose.pick(windup=1.2 + pose.frame * 1.1, idle=pose.frame // 2 * 0.8)
    rear = pose.pick(windup=pose.frame * 0.7) + lift
    for side in SIDES:
        m.ball((-3, side * 6, 3 + lift), (4.2, 2.8, 3.2), VIOLET)
        m.limb(
            [(-4, side * 7.5, 1 + lift), (0 - lift * 2, side * 9, 0.8 + lift / 3)],
            1.3,
            1.1,
            GOLD,
            -1,
        )
        m.limb([(3, side * 4, 4 + rear), (5, side * 5.5, 1 + lift)], 1.6, 1.2, VIOLET)
        m.ball((6, side * 5.8, 0.8 + lift), (1.7, 1.7, 1), GOLD, -1)
    skin = m.ball((-1.5, 0, 5 + lift), (7.6, 6.6, 4.8), VIOLET)
    ahead, aside, up = m.surface()
    for x, y in [(-5, 2.5), (-5, -2.5), (-1.5, 0), (-1.5, 5), (-1.5, -5)]:
        m.dye(skin & (np.hypot(ahead - x, aside - y) < 1.3) & (up > 6 + lift), VENOM)
    jaw = m.ball((3.5, 0, 7.5 + rear), (6.2, 6.4, 3.6), VIOLET)
    for side in SIDES:
        m.ball((3.5, side * 3.8, 11.3 + rear), 2.5, VIOLET)
    m.contour(4)
    ahead, aside, up = m.surface()
    lips = up - rear - 7.5 - (ahead - 4) * 0.15
    m.dye(jaw & (lips < 0) & (ahead > 3), SAND)
    gape = pose.pick(0.55, attack=2)
    m.picture.put(jaw & (abs(lips) < gape) & (ahead > 2.5 + gape), VIOLET.ink)
    if pose.action == "attack":
        m.picture.put(jaw & (abs(lips + 1) < 0.9) & (ahead > 6.5), CORAL.base)
    if swell:
        throat = VENOM if pose.action == "windup" else SAND
        m.ball(
            (5 + swell * 0.8, 0, 4 + rear * 0.6),
            (1.8 + swell * 0.8, 3 + swell, 1.6 + swell * 0.7),
            throat,
        )
    eyes(
        m,
        (4.4, 3.8, 11.6 + rear),
        "Ykk YYk YYy" if pose.action in ("windup", "attack") else "YYY Ykk YYy",
    )


def turtle(m: Model, pose: Pose) -> None:
    up = pose.pick(3, hide=1.5)
    neck = pose.pick(idle=pose.frame // 2, walk=pose.wave() * 0.7)
    if pose.action != "hide":
        legs(m, pose, [(3.5, 4.6, 2.5), (-3.5, 4.6, 2.5)], 1.6, LIME, LIME)
        m.limb([(-6, 0, 2.5), (-9, pose.wave(), 1.5)], 1.2, 0.7, LIME)
    m.ball((0, 0, up), (7.4, 6.6, 1.5), SAND)
    shell = m.ball((0, 0, up + 2), (6.4, 5.8, 4.4), TIMBER)
    ahead, aside, height = m.surface()
    spokes = (np.arctan2(aside, ahead) / math.tau * 6 + 0.5) % 1 < 0.17
    out = np.hypot(ahead, aside)
    m.picture.shade(shell & ((abs(out - 3.2) < 0.6) | (spokes & (out > 3.2))), -2)
    m.dye(shell & (height < up + 1), SAND)
    if pose.action != "hide":
        m.limb([(6, 0, 3), (8.5 + neck, 0, 4.5)], 1.6, 2.7, LIME, 1)
        eyes(m, (9.4 + neck, 1.4, 5), "k")


def figure(build: Callable[[Model, Pose], None], way: str, pose: Pose) -> Picture:
    m = Model(HEADINGS[way], 28, 0.28 if way == "right" else 0.45)
    build(m, pose)
    return m.picture.outlined()


def glow(p: Picture) -> Picture:
    """Only the eyes."""
    made = stage().paste(p)
    return made.put(~np.isin(made.pixels, [GOLD.base, GOLD.dark]), 0)


def files() -> Files:
    # For each action: its frames, and how many a second.
    cast = {
        boar: {
            "idle": (4, 4),
            "walk": (4, 8),
            "windup": (4, 12),
            "attack": (4, 16),
            "dazed": (4, 6),
        },
        panther: {"idle": (4, 4), "walk": (6, 12), "windup": (4, 14), "attack": (2, 8)},
        toad: {"idle": (4, 4), "walk": (4, 8), "windup": (4, 8), "attack": (1, 1)},
        turtle: {"idle": (4, 2), "walk": (4, 5), "hide": (1, 1)},
    }
    made: Files = {}
    for build, actions in cast.items():
        clips = {}
        for way in HEADINGS:
            for action, (count, fps) in actions.items():
                frames = [figure(build, way, Pose(action, frame, count)) for frame in range(count)]
                clips[f"{action}-{way}"] = Clip(frames, fps, (build, action) == (toad, "windup"))
            if build is panther:
                clips[f"eyes-{way}"] = Clip([glow(clips[f"idle-{way}"].frames[0])])
        made |= sheet(build.__name__, four_ways(clips))
    return made
