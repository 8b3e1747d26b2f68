"""Puffs, sparks and splashes. Each is painted at an `age` from 0 to 1."""

import math
from collections.abc import Callable, Iterator

from palette import (
    BLUE,
    CLEAR,
    COAL,
    GLOW,
    LIME,
    ORANGE,
    PINK,
    RED,
    SAND,
    SHADOW,
    VIOLET,
    WATER,
    WHITE,
    YELLOW,
)
from pixels import Pic, burst
from shapes import CHECKS, box, limb, oval, poly, ring, specks, star
from sheets import Clip


def once(paint: Callable[[float], Pic], count: int, seconds: float) -> Clip:
    return Clip([paint(index / (count - 1)) for index in range(count)], count / seconds, once=True)


def loop(paint: Callable[[float], Pic], count: int, fps: float) -> Clip:
    return Clip([paint(index / count) for index in range(count)], fps)


def circle(count: int, reach: float, turn: float = 0) -> Iterator[tuple[float, float]]:
    for index in range(count):
        angle = (index / count + turn) * math.tau
        yield math.cos(angle) * reach, math.sin(angle) * reach


def shadow(across: float, down: float) -> Pic:
    return burst().fill(oval(0, 0, across, down), SHADOW)


def glow() -> Pic:
    """A pool of lamplight."""
    rim = oval(0, 0, 34, 24) & CHECKS
    return burst(72).fill(oval(0, 0, 27, 18) | rim, GLOW)


def poof(age: float) -> Pic:
    p = burst()
    for index, (x, y) in enumerate(circle(7, 4 + math.sqrt(age) * 9, 0.1)):
        p.form(oval(x, y - age * 2, (6 - index % 2) * (1.18 - age)), WHITE)
    return p.form(oval(0, 0, 7 - age * 12), WHITE) if age < 0.5 else p


def dust(age: float) -> Pic:
    p = burst()
    for x, y in circle(3, 2 + age * 4, 0.08):
        p.form(oval(x, y * 0.7 - age * 3, 3.8 - age * 2.8), SAND._replace(base=SAND.shine))
    return p


def explosion(age: float) -> Pic:
    p = burst()
    if age == 0:
        return p.fill(star(0, 0, 14, 7, 8), YELLOW.base).fill(oval(0, 0, 7), WHITE.shine)
    ramp = [YELLOW, ORANGE, ORANGE, RED, COAL._replace(base=COAL.shine)][round(age * 5) - 1]
    for index, (x, y) in enumerate(circle(8, 6 + age * 10, 0.05)):
        p.form(oval(x, y - age * 2, (9 - index % 2 * 2) * (1.25 - age)), ramp, 2)
    if age < 0.7:
        p.fill(star(0, 0, 15 - age * 14, 11 - age * 13, 7, age * 90), YELLOW.light)
        p.fill(oval(0, 0, 8.1 - age * 12), WHITE.shine)
    return p


def bonk(age: float) -> Pic:
    p, size = burst(), 9 + age * 14
    if age < 0.6:
        p.fill(star(0, 0, size, size / 2, 8, 10), ORANGE.base)
        p.fill(star(0, 0, size - 3, size / 2 - 2, 8, 10), YELLOW.light).fill(
            oval(0, 0, 3), WHITE.shine
        )
    for x, y in circle(5, 7 + age * 8, 0.05) if age > 0.3 else ():
        p.fill(star(x, y, 6 - age * 3.4, 2.8 - age * 1.5, 5, age * 80), YELLOW.base)
    return p.outlined()


def hit(age: float) -> Pic:
    p = burst().fill(star(0, 0, 6 + age * 4, 2.4, 4, 45 * (age > 0)), YELLOW.light)
    return p.fill(oval(0, 0, 5 if age == 1 else 3), CLEAR if age == 1 else WHITE.shine)


def muzzle(age: float) -> Pic:
    flame = (star(1, 0, 5, 2.6, 6, 30) | poly(1, -3, 10, 0, 1, 3)).scaled(1 - age / 2, 1 - age / 2)
    p = burst().fill(flame.moved(age * 3, 0), YELLOW.base)
    return p.fill(flame.scaled(0.6, 0.6).moved(age * 3, 0), WHITE.shine)


def slash(age: float) -> Pic:
    arc = oval(0, 0, 15) - oval(-7 + age * 4, 0, 15.5)
    swept = arc & box(-4, -16 + max(age - 0.5, 0) * 24, 24, 18 + age * 30)
    return burst().fill(swept, BLUE.shine).fill(swept - oval(-3, 0, 15), WHITE.shine)


def splash(age: float, size: float = 1) -> Pic:
    p = burst()
    p.zoom = size
    p.fill(ring(0, 4, 4 + age * 4, 2 + age * 1.5), WATER.shine)
    if age < 0.6:
        crown = poly(0, -5 - age * 6, 1.5, 0, 5, -3 - age * 4, 3.5, 5, 0, 5).paired()
        p.form(crown, BLUE._replace(base=BLUE.light, light=WHITE.shine, dark=BLUE.base))
    for x, height in [(-7, 8), (-3, 12), (3, 11), (7, 7)]:
        y = 2 - math.sin(0.4 + age * 2.2) * height
        p.form(
            oval(x * (0.4 + age * 0.7), y, 1.5 - age * 0.6),
            BLUE._replace(base=BLUE.shine, dark=BLUE.light),
        )
    return p


def ripple(age: float) -> Pic:
    wave = ring(0, 0, 5 + age * 7, 2.5 + age * 3)
    return burst().fill(wave & specks(1.1 - age * 0.6, 1, 2), WATER.shine)


def noise(age: float) -> Pic:
    p = burst()
    for reach in (5 + age * 11, age * 11 - 1):
        if reach > 2:
            waves = ring(0, 0, reach, thick=2.6 - age) & poly(0, 0, 20, -20, 20, 20).paired()
            p.fill(waves, PINK.light)
    p.stamp("..WWW ..W.W ..W.. WWW.. WWW..", -2, -3 - age * 11)
    return p.outlined()


def spark(age: float) -> Pic:
    p, side = burst(), 1 if round(age * 5) % 2 else -1
    if age < 0.7:
        bolt = poly(-1, -17, 7, -17, 2, -5, 8, -5, -4, 15, -1, 1, -7, 1).scaled(side, 1)
        p.form(bolt, YELLOW._replace(base=YELLOW.shine if side > 0 else YELLOW.base))
    for x, y in circle(6, 7 + age * 8, age / 5) if age else ():
        p.fill(star(x, y, 4.4 - age * 2, 1.2, 4), YELLOW.light)
    return p.outlined()


def heal(age: float) -> Pic:
    p = burst()
    for x, y, late in [(-9, 8, 0), (7, 12, 0.15), (0, 4, 0.05), (11, 2, 0.3), (-5, 15, 0.35)]:
        arm = round(math.sin(max(age - late, 0) * 2.6 + 0.3) * 3.4)
        cross = box(-arm, -1, arm * 2, 2) | box(-1, -arm, 2, arm * 2)
        p.form(cross.moved(x, y - round(age * 18)), LIME._replace(base=LIME.shine, dark=LIME.light))
    return p.outlined()


def sparkle(age: float) -> Pic:
    arm = [2, 4, 6, 4][round(age * 4)]
    p = burst().fill(star(0.5, 0.5, arm + 0.6, 1.6, 4), YELLOW.light).dots(WHITE.shine, 0, 0)
    return p.outlined()


def stars(age: float) -> Pic:
    p = burst()
    for x, y in circle(3, 6, age / 3):
        p.stamp(".Y. Y*Y .Y.", x - 1, y / 3 - 1)
    return p.outlined()


def swirl(age: float) -> Pic:
    numbers: list[float] = []
    for step in range(22):
        angle = step / 2.1 + age * math.tau
        numbers += [math.cos(angle) * step / 3.2, math.sin(angle) * step / 5]
    return burst().fill(limb(0.6, *numbers), VIOLET.shine).outlined()
