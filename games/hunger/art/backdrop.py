"""The sky and the two parallax strips. Contrast falls with distance."""

import math
from random import Random

import palette as p
from palette import light, mix
from props import tiled_roof
from svg import at, box, clip, document, fade, fill, fluff, glow, line, oval, polygon, star

STRIP_WIDTH = 1920
FAR_HEIGHT = 584
NEAR_HEIGHT = 448


def _cloud(body: str, rim: str) -> str:
    shape = (
        "M-96,0Q-104,-8 -78,-10Q-72,-26 -50,-20Q-44,-44 -16,-36Q0,-56 24,-34Q48,-40 54,-18"
        "Q74,-22 80,-9Q112,-8 102,0Q60,6 30,3Q-30,9 -96,0Z"
    )
    billows = fluff(-38, -6, 30, 9, 7) + fluff(34, -8, 28, 11, 7)
    return fill(shape, rim) + clip(
        shape, at(-3, -5, fill(shape, body)), fill(billows, mix(body, rim, 0.4))
    )


def sky() -> str:
    rng = Random(5)
    colours = ("#62549f", "#9a69ac", "#e088a2", "#ffb58e", "#ffdb9c", "#ffd09a", "#f7b598")
    stars = "".join(
        fill(star(rng.uniform(0, 960), y, rng.uniform(1.4, 3.4), 0.7, 4), p.CREAM, 1 - y / 130)
        for y in (rng.uniform(4, 115) for _ in range(46))
    )
    clouds = (
        (130, 128, 1.15, "#cf83ae", "#f9b0a6"),
        (450, 78, -0.7, "#a872b0", "#dd92ad"),
        (850, 112, -1.0, "#c67eae", "#f7aaa6"),
        (370, 208, 0.8, "#f5a3a0", "#ffd2a8"),
        (775, 244, 0.85, "#ffc096", "#ffedbe"),
        (545, 285, -0.55, "#ffcd9c", "#fff0c4"),
        (60, 280, -0.7, "#ffc39c", "#ffe6b8"),
    )
    birds = "".join(
        at(x, y, line("M-7,-1q4,-4 7,2q3,-6 7,-3", p.MAUVE, 1.3), sx=size)
        for x, y, size in ((560, 176, 0.9), (582, 165, 0.7), (542, 162, 0.6))
    )
    return document(
        960,
        540,
        fill(box(0, 0, 960, 540), fade(0, 540, *colours)),
        stars,
        glow(690, 212, 250, 0.6),
        fill(oval(690, 212, 74), p.CREAM, 0.16),
        fill(oval(690, 212, 60), p.CREAM, 0.25),
        fill(oval(690, 212, 47), fade(165, 260, "#fffbe6", "#ffeaa8")),
        fill(oval(265, 160, 60, 1.8) + oval(305, 167, 70, 1.5), p.LAMP, 0.3),
        fill(oval(790, 176, 70, 1.8) + oval(830, 184, 60, 1.5), p.LAMP, 0.3),
        *(at(x, y, _cloud(body, rim), sx=size) for x, y, size, body, rim in clouds),
        birds,
    )


def _seamless(height: int, *parts: str) -> str:
    """Repeat each part on both sides, so what leaves one edge enters the other."""
    copies = (at(i * STRIP_WIDTH, 0, part) for part in parts for i in (-1, 0, 1))
    return document(STRIP_WIDTH, height, *copies)


def _house(rng: Random, half: float, storeys: int, wall: str, roof: str, lit: str) -> str:
    frame = mix(wall, roof, 0.7)
    parts = [fill(box(-half, -4, half * 2, 200), wall)]
    roofs = []
    y = 0
    for storey in range(storeys):
        parts += [
            fill(box(-half, y - 84, half * 2, 84), wall),
            fill(box(half - 9, y - 84, 9, 84), light(wall, 0.1)),
            fill(box(-half, y - 84, half * 2, 24), frame, 0.5),
            line(f"M{-half},{y - 14}h{half * 2}", frame, 2, 0.6),
        ]
        count = max(1, int(half // 22))
        for i in range(count):
            x = (i - (count - 1) / 2) * 38
            pane = oval(x, y - 38, 12) if count == 1 else box(x - 10, y - 52, 20, 27, 5)
            parts += [
                fill(pane, lit if rng.random() < 0.7 else frame),
                line(f"{pane}M{x},{y - 51}v25M{x - 10},{y - 38}h20", frame, 2),
            ]
        height = 52 if storey == storeys - 1 else 30
        eaves = tiled_roof(half + 30, height, roof, mix(roof, p.PLUM, 0.16))
        parts.append(at(0, y - 76, eaves))
        roofs += [fill(oval(side * (half + 17), y - 63, 5, 6), lit) for side in (-1, 1)]
        y, half = y - 92, half * 0.76
    return "".join(parts + roofs)


def _grove(x: float, y: float, size: float, colour: str) -> str:
    crown = fluff(0, -34, 44, 34, 10) + fluff(-36, -6, 36, 28, 9) + fluff(38, -8, 34, 26, 9)
    sunlit = fill(fluff(12, -48, 26, 16, 8) + fluff(48, -20, 18, 10, 7), light(colour, 0.1))
    return at(x, y, fill(crown, colour), sunlit, sx=size)


def _peak(x: float, top: float, half: float, colour: str) -> str:
    """A limestone tower with ledges and pines, its foot lost in mist."""
    rng = Random(x)
    shape = (
        "M-190,520C-110,330 -112,250 -92,200Q-90,150 -68,140C-62,90 -58,62 -40,52Q-30,0 2,0"
        "Q30,0 38,46Q58,50 62,112Q86,112 92,180C104,260 120,340 190,520Z"
    )
    sunlit = (
        "M4,0Q24,30 16,70Q42,84 36,150Q66,170 60,240Q86,300 96,420H200V0Z"
        "M-40,56Q-24,90 -34,136Q-44,100 -40,56ZM-66,146Q-40,190 -54,260Q-62,200 -66,146Z"
        "M-4,130Q14,180 2,250Q-8,190 -4,130Z"
    )
    shrubs = "".join(
        fluff(sx + rng.uniform(-4, 4), sy, rng.uniform(11, 18), 7, 7)
        for sx, sy in ((-8, 4), (-44, 54), (46, 54), (-72, 142), (70, 118), (10, 128), (-30, 190))
    )
    mist = fill(shape, fade(60, 340, "#f6b7a0/0", "#f6b7a0"))
    rock = fill(shape, colour) + clip(shape, fill(sunlit, mix(colour, p.PEACH, 0.34)))
    wooded = fill(shrubs, mix(colour, p.VIOLET, 0.1))
    return at(x, top, rock, wooded, mist, sx=half / 115, sy=half / 150)


def _ridge(x: float) -> float:
    turn = math.tau * x / STRIP_WIDTH
    return 335 - 78 * math.sin(2 * turn - 0.6) - 34 * math.sin(turn + 0.6)


def far() -> str:
    rng = Random(8)
    peaks = [
        _peak(x, top, half, colour)
        for x, top, half, colour in (
            (60, 90, 150, "#e9a5a6"),
            (590, 100, 140, "#e9a5a6"),
            (960, 150, 130, "#e9a5a6"),
            (1330, 190, 130, "#e9a5a6"),
            (220, 14, 170, "#d490a9"),
            (760, 44, 150, "#d490a9"),
            (1130, 110, 140, "#d490a9"),
        )
    ]
    terraces = []
    for row, drop in enumerate((0, 62, 128)):
        parts = []
        tone = mix("#d08fa6", "#dd9ba3", row / 2)
        roof = mix(tone, p.VIOLET, 0.2)
        x = rng.uniform(0, 60)
        while x < STRIP_WIDTH - 40:
            y = _ridge(x) + drop + 5
            if rng.random() < 0.38:
                parts.append(_grove(x, y, rng.uniform(0.35, 0.55), mix(tone, roof, 0.6)))
            else:
                storeys = 4 if row == 0 and 300 < x < 400 else rng.choice((1, 1, 1, 2))
                half = 84 if storeys == 4 else rng.uniform(46, 76)
                house = _house(rng, half, storeys, light(tone, 0.1), roof, "#ffdca6")
                parts.append(at(x, y, house, sx=0.36))
            x += rng.uniform(58, 118)
        edge = [(float(i), _ridge(i) + drop) for i in range(-160, STRIP_WIDTH + 161, 16)]
        terrace = polygon([*edge, (STRIP_WIDTH + 160, 700), (-160, 700)])
        parts.append(fill(terrace, tone))
        terraces.append("".join(parts))
    return _seamless(FAR_HEIGHT, *peaks, *terraces)


def _string_of_lights(x: float, y: float, span: float) -> str:
    parts = [line(f"M{x},{y}q{span / 2},60 {span},0", "#96608f", 1.5)]
    for i in range(1, 8):
        t = i / 8
        bx, by = x + span * t, y + 120 * t * (1 - t) + 5
        parts += [glow(bx, by, 12, 0.3), fill(oval(bx, by, 3.6, 4.4), "#ffd6a0")]
    return "".join(parts)


def near() -> str:
    rng = Random(3)
    # Position, ground level, half width and storeys.
    houses = (
        (90, 352, 70, 2),
        (290, 372, 78, 1),
        (500, 356, 66, 3),
        (700, 380, 84, 1),
        (930, 362, 72, 2),
        (1130, 384, 60, 1),
        (1320, 372, 86, 1),
        (1540, 350, 76, 2),
        (1750, 378, 68, 1),
    )
    parts = [
        _grove(x + 105, y - 20, rng.uniform(1, 1.4), rng.choice(("#b57a9f", "#c4809f")))
        for x, y, _, _ in houses
    ]
    for x, y, half, storeys in houses:
        wall = rng.choice(("#bd809b", "#c3869a", "#b67c9e"))
        roof = rng.choice(("#94699f", "#a36896", "#8f6fa3"))
        parts.append(at(x, y, _house(rng, half, storeys, wall, roof, "#f5c096")))
    parts += [_string_of_lights(x + half, y - 62, 200 - half * 1.7) for x, y, half, _ in houses]
    hedge = [_grove(x, 420 + rng.uniform(-12, 14), 1, "#a56f98") for x in range(0, 1920, 96)]
    ground = fill(box(-1, 410, STRIP_WIDTH + 2, 80), "#a56f98")
    # Lifted until the tallest roof meets the top edge: empty rows still cost fill rate.
    return _seamless(NEAR_HEIGHT, *(at(0, -32, part) for part in (*parts, ground, *hedge)))
