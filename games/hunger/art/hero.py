"""The hero: one jointed drawing, facing right, with the origin between his feet."""

from dataclasses import dataclass
from typing import Literal

import palette as p
from palette import dark, light, mix
from svg import Point, at, box, cel, clip, fill, inked, line, oval, star

Eyes = Literal["open", "wide", "half", "shut", "happy", "squeezed", "dizzy", "out"]
Mouth = Literal["grin", "gasp", "chew", "queasy", "loll"]
Foot = tuple[float, float, float]

BODY = (
    "M0,-93C20,-93 31,-83 33,-68C35,-58 38,-48 38,-34C38,-14 22,-7 0,-7"
    "C-22,-7 -37,-14 -37,-34C-37,-48 -33,-58 -31,-68C-29,-83 -20,-93 0,-93Z"
)
MOUTH_INSIDE = "#6e1836"


@dataclass(frozen=True)
class Pose:
    stretch: float = 1
    lean: float = 0
    shift: Point = (0, 0)
    near_foot: Foot = (-13, 0, 0)
    far_foot: Foot = (15, 0, 0)
    hand: Point = (-24, -24)
    fork_hand: Point = (41, -37)
    fork: float = 8
    eyes: Eyes = "open"
    mouth: Mouth = "grin"
    gape: float = 0.45
    cheeks: float = 0
    tail: float = 0
    ears: float = 0
    flap: float = 0
    nausea: float = 0
    extras: str = ""


def fork() -> str:
    """A fork pointing up, held at the origin."""
    head = (
        "M-2,12Q0,15 2,12L2,-14Q8,-16 8,-23L7.5,-36L4.6,-36L4,-25L1.8,-25L1.4,-37L-1.4,-37"
        "L-1.8,-25L-4,-25L-4.6,-36L-7.5,-36L-8,-23Q-8,-16 -2,-14Z"
    )
    shine = clip(head, fill(box(-0.5, -40, 10, 60), p.WHITE))
    return line(head, width=4) + fill(head, p.STEEL) + shine


def sparkle(x: float, y: float, size: float) -> str:
    return inked(star(x, y, size, size * 0.45, 4), p.GOLD, 1.5)


def drop(x: float, y: float) -> str:
    return at(x, y, inked("M0,-7Q7,3 0,4Q-7,3 0,-7Z", "#cdf3ff", 1.6))


def _eye(kind: Eyes, fur: str, side: int) -> str:
    lids = {
        "shut": "M-6,1Q0,6 6,1",
        "happy": "M-6,3Q0,-7 6,3",
        "squeezed": f"M{5 * side},-5L{-4 * side},0L{5 * side},4",
        "out": "M-4,-4L4,4M4,-4L-4,4",
    }
    if kind in lids:
        return line(lids[kind], width=3.2)
    ball = oval(0, 0, 8.4, 10.6 if kind == "wide" else 9.6)
    if kind == "dizzy":
        swirl = "M0,0a1.4,1.4 0 0 1 2.4,1a2.8,2.8 0 0 1 -5.4,-1a4.2,4.6 0 0 1 8,-1"
        return inked(ball, p.CREAM) + at(0, 0, line(swirl, width=1.7), turn=side * 90)
    size = 0.62 if kind == "wide" else 1
    pupil = at(
        1.6 - side * 0.7,
        0.6,
        fill(oval(0, 0, 5.2, 6.4), p.INK),
        fill(oval(0, 3.2, 3, 1.8), p.PLUM),
        fill(oval(1.7, -2.6, 2.2), p.WHITE),
        sx=size,
    )
    lid = inked(box(-12, -14, 24, 14), fur) if kind == "half" else ""
    return fill(ball, p.WHITE) + clip(ball, pupil, lid) + line(ball)


def _mouth(kind: Mouth, gape: float) -> str:
    if kind == "chew":
        return line("M-8,2Q-4,7 0,3Q4,7 8,2", width=2.6)
    if kind in ("queasy", "loll"):
        tongue = inked("M-1,5V12Q5,20 11,12V4Z", p.PINK) + line("M5,7V12", p.WINE, 1.3)
        wobble = line("M-15,6Q-11,0 -7,4T1,4T9,4T16,5", width=2.6)
        return (tongue if kind == "loll" else "") + wobble
    depth, half = 4 + 25 * gape, 19 + 5 * gape
    shape = (
        f"M{-half},-3Q-9,3 1,0Q10,3 {half - 1},-3"
        f"C{half},{depth * 1.3} {-half + 1},{depth * 1.3} {-half},-3Z"
    )
    if kind == "gasp":
        shape = oval(0, depth / 2, 11, depth / 2)
    inside = clip(
        shape,
        fill(oval(1, depth, 12, 3 + depth * 0.27), "#ff6f85"),
        fill(oval(4, depth * 0.84 - 1, 4, 1.4), "#ffb3bd"),
        fill("M-16,-3L-12,7L-7,-1ZM7,-1L12,7L16,-3Z", p.WHITE),
    )
    return fill(shape, MOUTH_INSIDE) + inside + line(shape, width=2.4)


def face(pose: Pose, fur: str) -> str:
    patch = mix(fur, "#1c5f86", 0.5)
    parts = [
        fill("M4,-79C-6,-91 -22,-80 -23,-64C-12,-60 2,-63 4,-79Z", patch),
        fill("M9,-79C17,-90 30,-82 31,-66C22,-61 10,-63 9,-79Z", patch),
        fill("M-19,-58Q-14,-67 7,-67Q28,-67 31,-58C31,-36 -19,-36 -19,-58Z", p.CREAM),
        fill(oval(-21, -58, 5.5, 3.8), p.PINK, 0.9),
        at(-5, -74, _eye(pose.eyes, fur, -1)),
        at(18, -74, _eye(pose.eyes, fur, 1), sx=0.92, sy=0.97),
    ]
    if pose.cheeks:
        r = 8 + 6 * pose.cheeks
        bulge = f"M-4,{-r}C{r * 1.4},{-r * 1.2} {r * 1.4},{r * 1.2} -4,{r}"
        blush = fill(oval(2, 0, r * 0.5, r * 0.36), p.PINK)
        cheek = fill(oval(-2, 0, r), light(fur, 0.3)) + inked(bulge, light(fur, 0.3), 2.6) + blush
        parts += [at(31, -54, cheek), at(-23, -54, cheek, sx=-1)]
    parts += [
        at(7, -59, _mouth(pose.mouth, pose.gape)),
        inked("M3.5,-65Q7.5,-67 11.5,-65Q11,-61 7.5,-60.5Q4,-61 3.5,-65Z", p.INK, 1.2),
        fill(oval(8.6, -64.6, 1.6, 0.8), p.CREAM),
    ]
    return "".join(parts)


def ears(fur: str, swing: float) -> str:
    ear = cel("M-9,4C-14,-16 12,-19 9,4Z", fur, fill(oval(0, -2, 4.2, 5.5), p.PINK), depth=2)
    leaf = cel("M0,-3C-7,-8 -3,-16 9,-16C11,-8 7,-2 0,-3Z", p.LIME, depth=2.5, width=2)
    return (
        at(-20, -86, ear, turn=-32 + swing)
        + at(21, -87, ear, turn=30 + swing, sx=0.92)
        + at(0, -92, leaf, line("M-1,2Q0,-6 4,-10", width=1.6), turn=swing * 1.6 - 8)
    )


def _napkin(flap: float) -> str:
    tip = 9 - flap * 0.14
    cloth = f"M-35,-53Q4,-35 36,-53L37,-47Q26,-32 {tip},-22Q-20,-32 -36,-46Z"
    stripes = "".join(f"M{i},-60l40,40M{i + 40},-60l-40,40" for i in range(-70, 50, 15))
    dots = line(stripes, p.CREAM, 3.6, 0.42)
    end = cel("M0,0Q-7,-9 -17,-4Q-10,5 0,0Z", p.RED, depth=2, width=2.2)
    return (
        at(-35, -50, end, turn=35 + flap)
        + at(-35, -50, end, turn=-20 + flap * 1.4, sx=0.9)
        + cel(cloth, p.RED, dots, depth=2.5, width=2.3)
        + inked(oval(-34, -50, 4), p.RED, 2.2)
    )


def _arm(shoulder: Point, hand: Point, fur: str) -> str:
    """Open at the shoulder, so it grows out of the body."""
    (sx, sy), (hx, hy) = shoulder, hand
    start = f"M{sx + (hx - sx) * 0.3},{sy + (hy - sy) * 0.3}L{hx},{hy}"
    return (
        line(start, width=14.5)
        + fill(oval(hx, hy, 8.3), p.INK)
        + line(f"M{sx},{sy}L{hx},{hy}", fur, 10)
        + fill(oval(hx, hy, 6), light(fur, 0.15))
    )


def _foot(foot: Foot, colour: str) -> str:
    x, y, turn = foot
    shape = "M-9,-3C-11,-16 12,-17 13,-4Q13,-1 9,-1H-6Q-9,-1 -9,-3Z"
    toes = line("M4,-2V-5M8.5,-2V-5", width=1.5)
    return at(x, y - 6, at(0, 6, cel(shape, colour, toes, depth=2, width=2.6)), turn=turn)


def draw(pose: Pose) -> str:
    fur = mix(p.TEAL, "#b4c84a", pose.nausea)
    paws = mix(fur, "#1c5f86", 0.45)
    tail = cel(
        "M4,4C-14,10 -30,-2 -26,-24C-12,-24 0,-16 4,-6Z",
        fur,
        line("M-4,-18Q-12,-8 -10,8", paws, 5),
        fill(oval(-27, -22, 12, 15), paws),
    )
    body = cel(
        BODY,
        fur,
        line("M12,-88Q25,-85 28,-74M33,-42Q35,-34 33,-27", light(fur, 0.6), 3),
        fill(oval(7, -25, 24, 20), p.SAND),
        fill(oval(9, -28, 22, 18), p.CREAM),
        line("M7,-18l4,4M11,-18l-4,4", p.BARK, 1.4),
        depth=6,
        width=3,
    )
    x, y = pose.fork_hand

    def carried(*parts: str) -> str:
        leaning = at(0, -30, at(0, 30, *parts), turn=pose.lean)
        return at(*pose.shift, leaning, sx=pose.stretch**-0.8, sy=pose.stretch)

    figure = (
        _foot(pose.far_foot, dark(paws, 0.15))
        + carried(
            at(-26, -18, tail, turn=pose.tail, sx=0.9),
            ears(fur, pose.ears),
            _arm((28, -40), (x, y), fur),
            body,
        )
        + _foot(pose.near_foot, paws)
        + carried(
            _napkin(pose.flap),
            face(pose, fur),
            at(x, y, fork(), turn=pose.fork, sx=0.92),
            inked(oval(x, y, 6.2), light(fur, 0.15), 2.4),
            _arm((-25, -37), pose.hand, fur),
        )
    )
    return at(0, 0, figure, pose.extras, sx=0.94)
