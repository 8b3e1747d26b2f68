"""The sea, the shallows, the shore and the rivers."""

import math
from functools import partial
from random import Random

import numpy as np
from corners import SIDE, Corner, layer, noise
from palette import EARTH, GRASS, LAGOON, REEF, SAND, SEA, WHITE, Ramp, faint, mixed
from picture import Field, Mask, Picture, Point, typed
from sheets import Files, tiles

FOAM = WHITE.shine
# A wave rises, crests and sinks, one frame each.
WAVE = [
    "......... ...444...",
    "...444... .44...44.",
    "...454... .44...44. 4..222..4",
    "...555... .44...44. 4.22222.4",
    "...454... 444...444 ...222...",
    "..44.44.. 44.....44",
    "......... .4.....4.",
    ".",
]
GLINT = ["... .5.", ".5. 5W5 .5.", "... .5.", ".", ".", ".", ".", "."]
RIPPLE = ["...... ..44..", "..44.. .4..4.", ".4554. 4....4", "...... 44..44"]
# For each variant but the plain one: where its ripple starts, and which way it drifts.
DRIFTS = [(6, 9, -1, 0), (8, 2, 0, 1), (2, 12, 1, -1)]


def net(x: Field, y: Field, knots: list[Point], size: int) -> Field:
    """Zero along the lines between flat cells around these knots, which repeat every `size`."""
    gaps = [
        np.hypot(x - knot_x - right, (y - knot_y - down) * 1.7)
        for knot_x, knot_y in knots
        for right in (-size, 0, size)
        for down in (-size, 0, size)
        if max(abs(knot_x + right - size / 2), abs(knot_y + down - size / 2)) < size / 2 + 32
    ]
    nearest, second = np.partition(gaps, 1, axis=0)[:2]
    return np.array(second - nearest)


def circling(x: float, y: float, turns: float, radius: float) -> Point:
    return x + math.cos(turns * math.tau) * radius, y + math.sin(turns * math.tau) * radius * 0.5


def sea(frame: int) -> Picture:
    size, random = 192, Random(5)
    p = Picture(size, size)
    knots = [
        circling(
            x + y % 2 * 12 + random.uniform(-8, 8),
            y + random.uniform(-4, 4),
            frame / 8 + random.random(),
            2,
        )
        for y in range(6, size, 13)
        for x in range(0, size, 24)
    ]
    x, y = p.x / size * math.tau, p.y / size * math.tau
    roll = p.y + np.sin(x * 12 + y * 6 + frame / 8 * math.tau) * 1.1
    lines = net(p.x, roll, knots, size)
    p.put(p.box(0, 0, size, size), SEA.base).put(np.roll(lines, 3, axis=0) < 4, SEA.dark)
    p.put(lines < 1.0 + np.sin(x * 5 - y * 8 - frame / 8 * math.tau) * 1.5, SEA.light)
    for marks, count, right, down in [(WAVE, 13, 1, -0.3), (WAVE, 9, -1, 0.5), (GLINT, 10, 0, 0)]:
        for index in range(count):
            age = (frame + index * 3 + right * 2) % len(marks)
            left = int(random.uniform(0, size) + age * right) % size
            top = int((index + random.random() * 0.7) / count * size + age * down) % size
            for wrap_x, wrap_y in [(0, 0), (size, 0), (0, size), (size, size)]:
                p.paste(typed(marks[age], SEA), left - wrap_x, top - wrap_y)
    return p


def ripple(t: Corner, within: Mask, ramp: Ramp) -> None:
    """One ripple that drifts its variant's own way."""
    x, y, right, down = DRIFTS[t.variant - 1]
    age = (t.frame + t.variant) % len(RIPPLE)

    over = Picture(SIDE, SIDE).paste(typed(RIPPLE[age], ramp), x + right * age, y + down * age)
    t.paste(over.put(~within, 0))


def shelf(ramp: Ramp, t: Corner) -> None:
    """Water over a higher bed, which fades out in level streaks."""
    sway = (0, 1, 0, -1)[t.frame] * np.where(t.y // 2 % 2, 1, -1)
    depth = t.depth(2.4) + noise(t.x + sway, t.y, 4, 1, t.seed) * 1.7
    t.put(depth > -3.4, ramp.deep).put(depth > -0.8, ramp.dark).put(depth > 2.4, ramp.base)
    shimmer(t, depth > 3, ramp)


def shimmer(t: Corner, within: Mask, ramp: Ramp) -> None:
    """A broken net of light on the bed."""
    random = Random(t.variant)
    inner = (8 + random.uniform(-3, 3), 8 + random.uniform(-2, 2), random.random())
    knots = [circling(x, y, t.frame / 4 + turns, 1) for x, y, turns in [(0, 0, 0), inner]]
    lines = net(t.x, t.y + np.sin((t.x / 8 + t.frame / 4) * math.tau) * 0.6, knots, SIDE)
    t.put(within & (lines < 0.7 + t.grain(4, 4) * 2), mixed(ramp.base, ramp.light))
    if t.variant:
        ripple(t, within, ramp)


def shore(t: Corner) -> None:
    depth = t.depth(2.2)
    reach = (1.0, 2.4, 3.9, 3.0)[t.frame] + noise(t.x, t.y, 4, 4, 3) * 0.9
    t.put(depth > -5.2 + t.grain(2, 1) * 0.7, faint(LAGOON.light, 0.55))
    t.put(depth > -reach, LAGOON.light)
    broken = t.grain(2, 2, 1) > (-2, -2, -0.45, 0.1)[t.frame]
    t.put((abs(depth + reach) < 0.75) & broken, LAGOON.shine if t.frame == 3 else FOAM)
    t.put(depth > -0.9, FOAM if t.frame in (0, 3) else LAGOON.shine)
    t.put(depth > 0, SAND.deep).put(depth > 1, SAND.dark)
    t.put(depth + t.grain(2, 1, 2) * 0.9 > 3.4, SAND.base)
    marks = [
        "..4444.. 44.22.44 .2....2.",
        "4444... .22.444 .....22",
        "444.. ..22",
        "2",
        "4",
        "2.. ..2",
        ".44 42.",
    ]
    t.scatter(depth > 4.5, SAND, marks if t.variant else ["4"], 3 if t.variant else 1)


def river(t: Corner) -> None:
    depth = t.depth(2)
    t.put(depth + t.grain(2, 2) * 0.8 > -2.6, GRASS.deep).put(depth > -1.6, EARTH.dark)
    t.put(depth > -0.6, EARTH.deep)
    water = (depth > 0) & (t.depth(2, down=-2) > 0)
    t.put((depth > 0) & ~water, EARTH.deep).put(water, LAGOON.base)
    t.put(water & (t.depth(2, -2, -6) < 0), LAGOON.dark).put(
        water & (t.depth(2, -1, -4) < 0), LAGOON.deep
    )
    lapping = noise(t.x + t.frame * 4, t.y - t.frame * 4, 4, 4, 1) > -0.2
    t.put(water & (depth < 1.1) & lapping, LAGOON.shine)
    shimmer(t, water & (depth > 4), LAGOON)


def current(quarters: int, frame: int) -> Picture:
    p = Picture(SIDE, SIDE)
    for start, y, length in [(0, 4, 4), (9, 8, 5), (5, 11, 2)]:
        for step in range(length):
            color = LAGOON.shine if step == length - 1 else LAGOON.light
            p.dot(color, ((start + step + frame * 4) % SIDE, y))
    return p.turned(quarters)


def fall(frame: int) -> Picture:
    p, random = Picture(32, 48), Random(4)
    sheet = p.box(1, 8, 30, 27)
    p.put(sheet, LAGOON.base).put(sheet & (p.y > 20), LAGOON.dark)
    for x in range(1, 31, 2):
        along = (p.y - frame * 4 + random.randrange(16)) % 16
        strand = p.box(x, random.randint(10, 14), random.choice([1, 2, 2]), 22) & sheet
        p.put(strand & (along > 5), LAGOON.light).put(strand & (along > 10), LAGOON.shine)
        p.put(strand & (along > 13), FOAM)
        p.put(p.box(x, 14 + (x // 2 + frame) % 3 // 2, 2, 2), FOAM if x % 3 else LAGOON.shine)
    p.put(p.box(0, 14, 1, 19) | p.box(31, 14, 1, 19), LAGOON.ink)
    spread = p.oval(16, 36, 13 + frame, 6 + frame * 1.6) & ~p.oval(
        16, 35, 12 + frame, 6 + frame * 1.5
    )
    p.put(spread & (p.y > 35) & ((p.x + frame) % 7 > frame), LAGOON.shine)
    for color, drop, grow in [(LAGOON.light, 3, 1.0), (LAGOON.shine, 1.5, 0.4), (FOAM, 0, 0.0)]:
        for index, x in enumerate(range(3, 32, 5)):
            swell = math.sin((frame / 4 + index * 0.37) * math.tau)
            p.put(p.oval(x + 0.5, 33 + drop - swell, 2.8 + grow + swell * 0.6), color)
    return p


def files() -> Files:
    return (
        tiles("sea", [[sea(row + column) for column in range(4)] for row in (0, 4)])
        | layer("reef", partial(shelf, REEF), 4)
        | layer("shallows", partial(shelf, LAGOON), 4)
        | layer("sand", shore, 4)
        | layer("river", river, 4)
        | tiles("current", [[current(way, frame) for frame in range(4)] for way in range(4)])
        | tiles("fall", [[fall(frame) for frame in range(4)]])
    )
