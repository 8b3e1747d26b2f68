"""The castaway: a typed head and shirt, with limbs and tools posed around them."""

import math
from dataclasses import dataclass
from functools import partial

from palette import BARK, BLUE, CORAL, GOLD, SKIN, STONE, TIMBER, WHITE
from picture import Picture, Point, stage, typed
from sheets import Clip, Files, clip, four_ways, sheet

COLORS = {
    "q": CORAL.light,
    "H": BARK.dark,
    "h": BARK.deep,
    "j": BARK.base,
    "J": BARK.light,
    "p": CORAL.light,
    "T": WHITE.light,
    "B": BLUE.base,
    "b": BLUE.dark,
    "L": TIMBER.dark,
}
HEADS = {
    "down": """
        ....jj.jH.....
        ..jjjjjHHHH...
        .jjJJjjjHHHHh.
        .jJjjjHjjHHHh.
        .qqqqRRRRRRRr.
        hRRRRRRRRrrrrh
        hHjjH3HjH3HHHh
        hHj34434433HHh
        hH34k4444k43Hh
        3234k4444k4323
        .h3p444444p3h.
        .hh34422443hh.
        ....233332....
    """,
    "right": """
        .....jj.jH....
        ..jjjjjjHHH.H.
        .jjJJjjjjHHHH.
        .jJjjjHjjqqRR.
        .jjjHqqqRRRRr.
        .qqqRRRRrrHjjH
        .RRrrrHHH3443H
        .hHjHHH344444.
        .hHH33H444k44.
        .hHH323444k444
        ..hHh3344p444.
        ..h.hh3444422.
        ......223333..
    """,
    "up": """
        ....jj.jH.....
        ..jjjjjHHHH...
        .jjJJjjjHHHHh.
        .jJjjjHjjHHHh.
        .jjjHjjjHHHHh.
        qqjjjHHHHHHhRr
        hqqqRRqRRRRRrh
        hHRRRrqRrrrrhh
        hHjjHHRrHHHHHh
        3hHjHHHHHjHHh3
        .hHHHjHHHHHhh.
        .hhHhHHhHHhhh.
        ....h2hh2h....
    """,
}
SHIRTS = {
    "down": ".TT2332Tw. TTTT33TTww BBBBBBBLbb .TTTTTLww. .BBBBLBbb. .TTTLTTww. .hhhYYhhh.",
    "right": "..TTT33. .TTTTTT. .bBBBBBB .wTTTTTT .bBBBBB. .wTTTTT. .hhhhhY.",
    "up": ".TTTTTTTw. TTTTTTTTww BBBBBBBBbb .TTTTTTww. .BBBBBBbb. .TTTTTTww. .hhhhhhhh.",
}
TAILS = ["..Rq .RRr Rr.r r..r", "RRRq r.Rr ..Rr ..r."]
QUIVER = "W.W wRw .L. jLH jLH jLH .hh"
AHEAD = {"down": (0, 1), "right": (1, 0), "up": (0, -1)}
# For each frame of a stride: how far ahead the foot is, and how high.
STRIDE = [(4, 0), (1, 0), (-2, 0), (-4, 1), (-1, 3), (3, 2)]
# For each frame of a chop: the hand, the axe's angle, and how far the body leans.
SWINGS: dict[str, list[tuple[Point, float, int]]] = {
    "down": [((7, -18), -65, 0), ((8, -22), -100, -1), ((1, -8), 100, 2), ((-1, -9), 130, 1)],
    "right": [((-3, -17), -140, 0), ((-4, -19), -165, -1), ((6, -12), 5, 2), ((5, -10), 35, 1)],
    "up": [((7, -13), 10, 0), ((8, -12), 40, -1), ((5, -24), -110, 2), ((1, -23), -140, 1)],
}


@dataclass(frozen=True)
class Pose:
    step: int | None = None
    sink: int = 0
    lean: int = 0
    flutter: int = 0
    eyes_shut: bool = False
    hands: tuple[Point, Point] | None = None
    tool: Picture | None = None


def head(way: str, flutter: int = 0, eyes_shut: bool = False) -> Picture:
    text = HEADS[way]
    if eyes_shut:
        text = text.replace("4k4444k4", "44444444", 1).replace("4k4444k4", "kk4444kk")
        text = text.replace("444k44.", "444444.").replace("444k444", "44kk444")
    p, tail = stage(16), typed(TAILS[flutter], SKIN, **COLORS)
    p.paste(typed(text, SKIN, **COLORS).standing())
    if way == "down":
        return p.paste(tail.mirrored(), 10, -10)
    return p.paste(tail, -10, -8) if way == "right" else p.paste(tail, -3, -5)


def leg(p: Picture, way: str, side: int, step: int | None) -> None:
    ahead, lift = (side * 2 - 1, 0) if step is None else STRIDE[(step + (side > 0) * 3) % 6]
    if way == "right":
        dim = side > 0
        knee = (ahead * 0.6 + lift * 0.5, -5 - lift * 0.4)
        p.put(p.stroke(1.1, knee, (ahead, -1.5 - lift)), SKIN[3 - dim])
        p.put(p.box(ahead - 1, -1 - lift, 4, 1), SKIN[4 - dim * 2])
        p.put(p.stroke(1.9, (0, -8), knee), BLUE[2 - dim])
    else:
        left = -4 if side < 0 else 1
        p.put(p.box(left, -5, 3, 5 - lift), SKIN.dark if lift else SKIN.base)
        p.put(p.box(left, -1 - lift, 3, 1), SKIN.base if lift else SKIN.light)
        p.put(p.box(left, -9, 3, 5 - lift // 2) | p.box(-4, -9, 8, 3), BLUE.dark)
        p.put(p.box(left + 2, -6, 1, 2 - lift // 2), BLUE.deep).dot(
            BLUE.dark, (left, -4 - lift // 2)
        )


def arm(shoulder: Point, hand: Point) -> Picture:
    p = stage()
    p.put(p.stroke(1.05, shoulder, hand), SKIN.base).put(p.oval(*hand, 1.5), SKIN.light)
    return p.put(p.oval(*shoulder, 1.6), WHITE.light)


def body(way: str, pose: Pose) -> Picture:
    p, (across, down) = stage(40), AHEAD[way]
    x, y = across * pose.lean, pose.sink + down * pose.lean
    swing = 0 if pose.step is None else STRIDE[pose.step][0]
    if way == "right":
        shoulders = [(x + 1, y - 13), (x - 1, y - 13)]
        hanging = ((swing * 1.2, y - 9 - abs(swing) // 3), (-1 - swing, y - 8 - abs(swing) // 3))
    else:
        shoulders = [(-5, y - 13), (5, y - 13)]
        hanging = ((-6, y - 8 - int(swing / 2.5)), (6, y - 8 + int(swing / 2.5)))
    far, near = (arm(*pair) for pair in zip(shoulders, pose.hands or hanging, strict=True))
    quiver = typed(QUIVER, SKIN, **COLORS)

    if way == "up":
        p.paste(pose.tool or stage()).paste(near)
    if way != "down":
        p.paste(far)
    if way == "right":
        p.paste(quiver, x - 6, y - 16)
    leg(p, way, 1, pose.step)
    leg(p, way, -1, pose.step)
    p.paste(typed(SHIRTS[way], SKIN, **COLORS).standing(), x // 2, y - 8)
    p.paste(head(way, pose.flutter, pose.eyes_shut), x, y - 15)
    if way == "up":
        return p.paste(quiver, 1, y - 15).outlined()
    if way == "down":
        p.paste(far).paste(near)
    else:
        p.paste(near.outlined().put(near.outlined().y < y - 13, 0)).paste(near)
    return stage(40).paste(p.outlined()).paste(pose.tool or stage())


def idle(way: str, frame: int) -> Picture:
    return body(way, Pose(sink=frame // 3 % 2, flutter=frame // 2 % 2, eyes_shut=frame == 10))


def walk(way: str, frame: int) -> Picture:
    return body(way, Pose(step=frame, sink=frame % 3 == 0, flutter=frame % 3 // 2))


def archer(way: str, pull: int, step: int | None = None) -> Picture:
    """With a negative `pull` the arrow has gone, and the string springs forward."""
    (across, down), p = AHEAD[way], stage(40)
    x, y = {"down": (0.5, -3.5), "right": (10.5, -11.5), "up": (6.5, -26.5)}[way]

    def at(ahead: float, aside: float) -> Point:
        return x + across * ahead + down * aside, y + down * ahead + across * aside

    bend = 3 + max(pull, 0) * 0.4
    limbs = [at(0.4 - bend * (aside / 8) ** 2, aside) for aside in range(-8, 9)]
    p = stage(40).paste(p.line(GOLD.base, *limbs).line(CORAL.base, at(0, -1), at(0, 1)).outlined())
    nock = at(-3 - pull, 0)
    p.line(WHITE.dark, limbs[0], nock, limbs[-1])
    if pull >= 0:
        p.line(TIMBER.shine, nock, at(7 - pull, 0)).dot(CORAL.light, nock)
        p.dot(WHITE.shine, at(7 - pull, 0), at(8 - pull, 0)).dot(
            STONE.light, at(6 - pull, 1), at(6 - pull, -1)
        )
    drawing = at(-4 - abs(pull), 0) if way != "up" else (7, -19 + abs(pull))
    hands = (at(-1, 0) if way != "up" else (-3, -20), drawing)
    return body(way, Pose(step=step, lean=-(pull > 3), hands=hands, tool=p, flutter=pull < 0))


def chop(way: str, frame: int) -> Picture:
    (x, y), degrees, lean = SWINGS[way][frame]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    edge = -1 if way == "up" else 1

    def at(along: float, aside: float) -> Point:
        return x + cos * along - sin * aside * edge, y + sin * along + cos * aside * edge

    p = stage(40)
    p.put(p.stroke(0.85, at(-1, 0), at(10, 0)), TIMBER.base)
    blade = p.polygon(at(7, -1.5), at(9.6, -1.5), at(9.8, 1.5), at(12, 5), at(4.6, 5), at(6.8, 1.5))
    p.put(blade, STONE.base).put(blade & p.stroke(1.5, at(12, 5), at(4.6, 5)), STONE.shine)
    p = stage(40).paste(p.put(p.oval(x, y, 1.5), SKIN.light).outlined())
    if frame == 2:
        p.under(p.polygon(at(13, -2), at(11, -8), at(5, -14), at(8, -7), at(8, -2)), WHITE.shine)
    other = (x, y) if way == "right" else (-6, -9)
    return body(way, Pose(lean=lean, flutter=frame // 2, hands=(other, (x, y)), tool=p))


def hurt(way: str) -> Picture:
    hands = ((7, -15), (5, -11)) if way == "right" else ((-9, -15), (9, -15))
    return body(
        way, Pose(step=5, lean=-2 if way == "right" else 0, eyes_shut=True, flutter=1, hands=hands)
    )


def fallen() -> Clip:
    slump = body("down", Pose(sink=3, eyes_shut=True))
    lying = body("down", Pose(eyes_shut=True, hands=((-7, -10), (6, -8))))
    lying = lying.window(*lying.edges()).turned(3)
    return Clip([hurt("down"), slump, slump, lying.moved(0, -7), lying.moved(0, -4)], 8, True)


def cheer(frame: int) -> Picture:
    high = -22 if frame else -17
    pose = Pose(sink=not frame, eyes_shut=True, flutter=frame % 2, hands=((-10, high), (10, high)))
    return body("down", pose).moved(0, (0, -3, -5, -3)[frame])


def files() -> Files:
    clips = {"fallen": fallen(), "cheer": clip(cheer, 4, 8)}
    for way in AHEAD:
        clips |= {
            f"idle-{way}": clip(partial(idle, way), 12, 5),
            f"walk-{way}": clip(partial(walk, way), 6, 12),
            f"draw-{way}": Clip([archer(way, pull) for pull in (0, 2, 4)], 10, True),
            f"stalk-{way}": clip(partial(archer, way, 4), 6, 9),
            f"loose-{way}": Clip([archer(way, -2), archer(way, -1)], 13, True),
            f"chop-{way}": clip(partial(chop, way), 4, 12, True),
            f"hurt-{way}": Clip([hurt(way)]),
        }
    return sheet("hero", four_ways(clips))
