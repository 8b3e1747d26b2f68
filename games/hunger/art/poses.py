"""The hero's animations, and the sheet they are packed into."""

import math
from dataclasses import dataclass, replace

import palette as p
from hero import Eyes, Pose, draw, drop, sparkle
from PIL import Image, ImageChops
from raster import render
from svg import at, document, inked, oval, ring

SHEET_WIDTH = 1024
GUTTER = 2
CANVAS = 220
GROUND = 190


@dataclass(frozen=True)
class Animation:
    poses: list[Pose]
    fps: int
    once: bool = False
    mirrored: bool = False


def _cycle(count: int) -> list[float]:
    return [math.tau * i / count for i in range(count)]


def _idle() -> list[Pose]:
    eyes: list[Eyes] = ["open", "open", "open", "open", "open", "open", "shut", "open"]
    return [
        Pose(
            stretch=1 + 0.025 * math.sin(t),
            hand=(-11 + 5 * math.cos(2 * t), -23 + 3.5 * math.sin(2 * t)),
            fork=7 + 4 * math.sin(t - 1),
            gape=0.46 + 0.1 * math.sin(t),
            tail=9 * math.sin(t - 1.4),
            ears=4 * math.sin(t - 1),
            flap=5 * math.sin(t - 2),
            eyes=eye,
        )
        for t, eye in zip(_cycle(8), eyes, strict=True)
    ]


def _run() -> list[Pose]:
    def foot(t: float) -> tuple[float, float, float]:
        raised = 11 * max(0, -math.sin(t)) + 7 * math.cos(t) ** 2
        return (23 * math.cos(t), -raised, -42 * math.cos(t))

    return [
        Pose(
            stretch=1 + 0.055 * math.cos(2 * t + 0.5),
            lean=10 + 2 * math.sin(2 * t),
            shift=(0, -5 - 4 * math.cos(2 * t)),
            near_foot=foot(t),
            far_foot=foot(t + math.pi),
            hand=(-25 - 15 * math.cos(t), -25 - 6 * math.cos(t) ** 2),
            fork_hand=(41 + 2 * math.cos(t), -42 - 5 * math.cos(t)),
            fork=14 - 10 * math.cos(t - 0.6),
            gape=0.68 + 0.12 * math.sin(2 * t),
            tail=-12 + 15 * math.sin(2 * t - 1),
            ears=-12 + 10 * math.sin(2 * t - 1),
            flap=6 + 18 * math.sin(2 * t - 2),
        )
        for t in _cycle(8)
    ]


def _jump() -> list[Pose]:
    return [
        Pose(
            stretch=1.17 - 0.18 * k,
            lean=6 - 3 * k,
            shift=(0, -1),
            near_foot=(-12 - 6 * k, -2 - 2 * k, 60 - 20 * k),
            far_foot=(10 + 13 * k, -2 - 7 * k, 50 - 85 * k),
            hand=(-33 - 11 * k, -22 - 13 * k),
            fork_hand=(42, -60 + 6 * k),
            gape=0.55 + 0.3 * k,
            tail=-42 + 36 * k,
            ears=-24 + 20 * k,
            flap=-40 + 36 * k,
        )
        for k in (0, 0.35, 0.7, 1)
    ]


def _fall() -> list[Pose]:
    return [
        Pose(
            stretch=1.05 + 0.01 * k,
            lean=-4,
            near_foot=(-15, -2 + 2 * k, 22 + 12 * k),
            far_foot=(19, -4 - 2 * k, -22 + 12 * k),
            hand=(-44, -56 + 5 * k),
            fork_hand=(44, -56 - 4 * k),
            fork=16 + 6 * k,
            eyes="wide",
            mouth="gasp",
            gape=0.55,
            tail=20 + 7 * k,
            ears=8 + 7 * k,
            flap=32 + 10 * k,
        )
        for k in (-1, 1)
    ]


def _eat() -> list[Pose]:
    crumbs = "".join(
        inked(oval(x, y, r), p.GOLD, 1.3) for x, y, r in ((50, -78, 3), (-44, -76, 2.5))
    )
    full = Pose(mouth="chew", eyes="happy", fork_hand=(44, -27), fork=26, hand=(-12, -22))
    return [
        Pose(stretch=1.12, lean=-7, gape=1.4, hand=(-44, -44), fork_hand=(45, -44), fork=22),
        replace(full, stretch=0.85, lean=7, cheeks=1, eyes="squeezed", ears=18, extras=crumbs),
        replace(full, stretch=1.04, cheeks=1.1, ears=-10, tail=18, flap=16),
        replace(full, stretch=0.96, cheeks=0.5, tail=-8, extras=sparkle(-40, -88, 8)),
    ]


def _sick() -> list[Pose]:
    return [
        Pose(
            stretch=0.95 + 0.03 * math.cos(2 * t),
            lean=7 * math.sin(t),
            hand=(-8, -24),
            fork_hand=(41, -27),
            fork=42 + 8 * math.sin(t),
            eyes="dizzy",
            mouth="loll" if i % 2 else "queasy",
            cheeks=0 if i % 2 else 0.4,
            nausea=0.9,
            tail=-24,
            ears=-14 * math.sin(t),
            flap=-24,
            extras=drop(-34, -84 + 4 * i) + inked(oval(40, -84 - 6 * i, 2.5 + i), p.POISON, 1.6),
        )
        for i, t in enumerate(_cycle(4))
    ]


def _faint() -> list[Pose]:
    weak = Pose(eyes="half", mouth="queasy", nausea=0.2, fork_hand=(40, -26), fork=50, flap=-30)
    down = replace(weak, eyes="out", mouth="loll", fork_hand=(36, -42), fork=60, tail=70)
    return [
        replace(weak, stretch=0.95, lean=8, ears=16, tail=-22, extras=drop(-32, -80)),
        replace(weak, stretch=1.04, lean=-22, eyes="dizzy", far_foot=(23, -9, -45), ears=20),
        replace(down, lean=-56, shift=(4, -9), near_foot=(20, -6, -50), far_foot=(35, -28, -80)),
        replace(
            down,
            stretch=0.84,
            lean=-84,
            shift=(10, -7),
            near_foot=(37, -6, -75),
            far_foot=(39, -26, -95),
            hand=(-26, -22),
            tail=118,
            flap=-75,
            ears=-16,
            extras=sparkle(-48, -70, 7) + sparkle(-26, -80, 5),
        ),
    ]


def _cheer() -> list[Pose]:
    return [
        Pose(
            stretch=stretch,
            shift=(0, -hop),
            near_foot=(-14 - hop * 0.3, -hop, hop * 2),
            far_foot=(15 + hop * 0.4, -hop, -hop * 2),
            hand=(-43, -46 - hop),
            fork_hand=(43, -50 - hop),
            fork=20 - hop * 0.7,
            eyes="happy",
            gape=0.7 + hop * 0.02,
            tail=lag,
            ears=lag * 0.6,
            flap=lag,
            extras=sparkle(-46, -92 - hop, 4 + hop * 0.35) if hop else "",
        )
        for stretch, hop, lag in ((0.88, 0, 6), (1.12, 10, -24), (1.02, 18, 0), (1.05, 7, 22))
    ]


ANIMATIONS = {
    "idle": Animation(_idle(), 7),
    "run-right": Animation(_run(), 16),
    "run-left": Animation(_run(), 16, mirrored=True),
    "jump": Animation(_jump(), 12, once=True),
    "fall": Animation(_fall(), 10),
    "eat": Animation(_eat(), 10, once=True),
    "sick": Animation(_sick(), 7),
    "faint": Animation(_faint(), 6, once=True),
    "cheer": Animation(_cheer(), 8),
}


def _rimmed(picture: Image.Image, colour: str, width: int) -> Image.Image:
    """Like a sticker, so that he stands out from a busy market."""
    rim = Image.new("RGBA", picture.size)
    paint, shape = Image.new("RGBA", picture.size, colour), picture.getchannel("A")
    for x, y in ring(0, 0, width, width, 24):
        paint.putalpha(ImageChops.offset(shape, round(x), round(y)))
        rim.alpha_composite(paint)
    rim.alpha_composite(picture)
    return rim


def _frame(pose: Pose, mirrored: bool) -> tuple[Image.Image, tuple[int, int]]:
    figure = at(CANVAS // 2, GROUND, draw(pose), sx=-1 if mirrored else 1)
    picture = render(document(CANVAS, CANVAS, figure))
    picture = _rimmed(_rimmed(picture, p.WHITE, 4), p.INK, 2)
    bounds = picture.getbbox()
    assert bounds is not None
    return picture.crop(bounds), (CANVAS // 2 - bounds[0], GROUND - bounds[1])


def sheet() -> tuple[Image.Image, str]:
    """The packed picture and its description in RON."""
    picture = Image.new("RGBA", (SHEET_WIDTH, SHEET_WIDTH))
    frames: list[str] = []
    animations: list[str] = []
    x = y = bottom = GUTTER
    for name, animation in ANIMATIONS.items():
        indices = list(range(len(frames), len(frames) + len(animation.poses)))
        once = ", once: true" if animation.once else ""
        animations.append(f'        "{name}": (frames: {indices}, fps: {animation.fps}{once}),\n')
        for pose in animation.poses:
            frame, pivot = _frame(pose, animation.mirrored)
            if x + frame.width + GUTTER > SHEET_WIDTH:
                x, y = GUTTER, bottom
            picture.paste(frame, (x, y))
            size = f"width: {frame.width}, height: {frame.height}"
            frames.append(f"        (x: {x}, y: {y}, {size}, pivot: {pivot}),\n")
            x += frame.width + GUTTER
            bottom = max(bottom, y + frame.height + GUTTER)
    text = (
        f"(\n    frames: [\n{''.join(frames)}    ],\n"
        f"    animations: {{\n{''.join(animations)}    }},\n)\n"
    )
    return picture.crop((0, 0, SHEET_WIDTH, bottom)), text
