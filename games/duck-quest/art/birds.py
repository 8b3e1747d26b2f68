"""Geese, pigeons and the swan. `zoom` makes the larger ones for battles."""

from dataclasses import dataclass

from faces import eye, mortarboard, wing
from palette import (
    CLEAR,
    COAL,
    INK,
    LIME,
    ORANGE,
    PINK,
    RED,
    SLATE,
    SPRAY,
    STEEL,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    YELLOW,
)
from pixels import Pic, figure
from shapes import box, limb, oval, poly, ring, specks, star
from sheets import Clip

PLUMAGE = WHITE._replace(base=WHITE.light, light=WHITE.shine)
PALE_STEEL = STEEL._replace(dark=STEEL.base, base=STEEL.light, light=STEEL.shine)


@dataclass(frozen=True)
class Stance:
    head: tuple[float, float] = (6, -22)
    bob: int = 0
    step: float = 0
    honk: bool = False
    wings: float | None = None


def legs(p: Pic, step: float, height: float, apart: float = 2) -> None:
    for side in (-1, 1):
        x, lift = side * (apart + step * 2) - 1, float(step * side > 0)
        foot = poly(x - 1, -lift, x - 0.5, -2 - lift, x + 1, -2 - lift, x + 4.5, -lift)
        p.fill(limb(0.7, side * apart - 0.5, -height, x + 0.5, -2) | foot, ORANGE[1 + (side > 0)])


def goose_head(p: Pic, x: float, y: float, honk: bool, mood: str = "cross") -> None:
    if honk:
        p.fill(poly(x + 2, y - 1, x + 7, y - 2, x + 6, y + 3, x + 2, y + 2), RED.dark)
        p.form(poly(x + 2, y - 2.5, x + 9.5, y - 3.5, x + 8, y - 1.2, x + 2, y + 0.4), ORANGE, 1)
        p.form(poly(x + 2, y + 1, x + 8.5, y + 3, x + 7, y + 4.4, x + 2, y + 3), ORANGE, 1)
    else:
        p.form(poly(x + 2.6, y - 2.2, x + 9, y + 0.6, x + 9, y + 2, x + 2.6, y + 2.4), ORANGE, 1)
    eye(p, x + 0.8, y - 0.6, mood)


def goose(stance: Stance, zoom: float = 1, guard: bool = False) -> Pic:
    p = figure(72, zoom)
    x, y = stance.head[0], stance.head[1] + stance.bob
    legs(p, stance.step, 6)
    if stance.wings is not None:
        p.form(wing(2, -12, 13, stance.wings + 30), WHITE._replace(base=WHITE.dark), 1)
    body = oval(-1, -9, 8, 5.2) | poly(-12, -15, -4, -12, -7, -6)
    neck = limb(2.2, 4, -10 + stance.bob, (4 + x) / 2 - 0.5, (y - 10) / 2, x - 0.5, y)
    p.form(body.moved(0, stance.bob) | neck | oval(x, y, 3.8, 3.4), PLUMAGE, 2)
    if guard:
        vest = body.moved(0, stance.bob) & box(-4, -20, 10, 20)
        p.form(vest, LIME._replace(base=LIME.light), edge=True)
        p.fill(vest & box(-9, -8 + stance.bob, 20, 1.4), WHITE.shine)
    elif stance.wings is None:
        folded = poly(3, -11, -9, -12, -6, -8, -1, -6, 2, -7.5).moved(0, stance.bob)
        p.fill(folded, WHITE.dark).fill(folded & folded.moved(0, -1.2), WHITE.base)
        for left, top in [(-7, -10.5), (-5, -9)] if zoom > 1 else []:
            p.line(WHITE.dark, left, top + stance.bob, left + 4, top + 0.5 + stance.bob)
    else:
        p.form(wing(0, -10, 14, stance.wings), PLUMAGE, 1, edge=True)
    goose_head(p, x, y, stance.honk)
    if guard:
        p.form(box(x - 4, y - 6.5, 8.5, 4, 1), SLATE).fill(box(x - 3, y - 3, 9.5, 1.2), INK)
        p.stamp("YY Yy", x + 1, y - 5.5).stamp("kkkkkkk .k*kkk. .kkkk..", x - 2.5, y - 1.4)
    return p.outlined()


def goose_down() -> Pic:
    p = figure()
    p.stamp("OOO.OOO .o...o. .o...o.", -8, -12)
    p.form(oval(-4, -5, 8, 5) | limb(2, 2, -4, 9, -2.5) | oval(10, -3.5, 3.8, 3.4), PLUMAGE, 2)
    goose_head(p, 10, -3.5, False, "out")
    return p.moved(-2, 0).outlined()


def afloat(p: Pic, sunk: int, frame: int) -> Pic:
    p = p.moved(0, sunk).fill(box(-30, -1, 60, 30), CLEAR)
    wake = figure().fill(oval(0, -1, 11, 3.5), WATER.dark)
    wake.fill(ring(0, -1, 12 + frame, 4 + frame / 2) & specks(0.8, frame, 2), SPRAY)
    return wake.paste(p).fill(box(-7, -1, 14, 1), WATER.shine)


def goose_clips() -> dict[str, Clip]:
    walk = [Stance((7, -22), -1, 1), Stance(), Stance((7, -22), -1, -1), Stance((5, -22))]
    windup = [Stance((2, -25), 0, wings=angle, honk=True) for angle in (25, 38)]
    attack = [Stance((13, -13), 0, step, True, 30 + step * 15) for step in (1, -1)]
    return {
        "idle": Clip([goose(Stance(bob=bob)) for bob in (0, 1)], 3),
        "walk": Clip([goose(stance) for stance in walk], 10),
        "windup": Clip([goose(stance) for stance in windup], 12),
        "attack": Clip([goose(stance) for stance in attack], 12),
        "swim": Clip([afloat(goose(Stance()), 6 + frame, frame) for frame in (0, 1)], 4),
        "down": Clip([goose_down()]),
    }


def pigeon(flap: float, zoom: float = 1, peck: float = 0, bob: int = 0) -> Pic:
    p = figure(64, zoom)
    x, y = 5 + peck, -13 + max(peck, 0)
    p.form(wing(2, -10, 10, flap + 25), SLATE, 1).form(
        poly(-4, -9, -12, -8, -11, -4, -3, -5), SLATE
    )
    p.line(PINK.base, -1, -3, -2, -2).line(PINK.base, 2, -3, 1, -2)
    p.form(oval(0, -7.5, 6.5, 4.6) | limb(3, 3, -8, x, y) | oval(x, y, 3.6), PALE_STEEL, 2)
    collar = box(1 + peck / 2, y + 2.6, 9, 1.5)
    p.tint(collar, TEAL).tint(collar.moved(0, 1.5), VIOLET).shade(collar | collar.moved(0, 1.5))
    near = wing(0.5, -9, 11, flap)
    p.form(near, STEEL, 1, edge=True).fill(near & ring(0.5, -9, 8, thick=1.2), SLATE.dark)
    p.fill(poly(x + 3, y - 0.5, x + 7, y + 1.2, x + 3, y + 1.8), ORANGE.light)
    p.paste(Pic(5, 5, (2, 2)).stamp(*PIGEON_EYES[zoom > 1.2]), x + 0.8, y - 0.5)
    return p.moved(0, bob).outlined()


PIGEON_EYES = [("**. *k. ...", -1, -1), (".OOO. O*kkO OkkkO .OOO.", -2, -2)]
FLAPS = [(65, 1), (25, 0), (-35, -1), (15, 0)]


def pigeon_down() -> Pic:
    p = figure().stamp("P.P.P.P .P...P.", -5, -9).form(poly(-4, -5, -11, -3, -4, -1), SLATE)
    p.form(oval(-1, -3.5, 6, 3.8) | oval(6, -3.5, 3.6), STEEL).tint(box(2, -9, 2, 9), TEAL)
    eye(p, 6.5, -4, "out")
    return p.stamp("OO. OOO", 9, -4).outlined()


def pigeon_clips() -> dict[str, Clip]:
    flying = Clip([pigeon(flap, bob=bob) for flap, bob in FLAPS], 12)
    return {
        "idle": flying,
        "walk": flying,
        "windup": Clip([pigeon(flap, peck=-3) for flap in (75, 55)], 14),
        "attack": Clip([pigeon(flap, peck=3) for flap in (-30, 10)], 12),
        "down": Clip([pigeon_down()]),
    }


def puffer(radius: float, step: int = 0, mood: str = "glaring") -> Pic:
    p, y = figure(), -radius - 2 - abs(step)
    legs(p, step, 3)
    ball = oval(0, y, radius + 0.5, radius)
    if radius > 8:
        ball |= star(0, y, radius + 4, radius - 1, 11, radius * 9)
    p.form(poly(-radius - 4, y - 4, 0, y - 2, 0, y + 5) | limb(1, 0, y, -1, y - radius - 2), VIOLET)
    p.form(ball, PINK if radius < 10 else VIOLET).form(
        oval(3, y + radius / 2, radius / 2, radius / 3), FLUFF
    )
    p.form(wing(-2, y + 1, 6, step * 25 + radius * 6 - 50), VIOLET, 1)
    eye(p, radius * 0.4, y - radius * 0.35, mood)
    return p.stamp("+YY. YYYY yy..", radius - 1, y - 1).outlined()


FLUFF = PINK._replace(dark=PINK.light, base=PINK.shine, light=PINK.shine)


def puffer_clips() -> dict[str, Clip]:
    return {
        "idle": Clip([puffer(7), puffer(7.5)], 3),
        "walk": Clip([puffer(7, step) for step in (1, 0, -1, 0)], 10),
        "windup": Clip([puffer(radius) for radius in (8.2, 9.5, 11)], 5, once=True),
        "attack": Clip([puffer(12, mood="shut")]),
        "down": Clip([puffer(5.5, mood="out")]),
    }


def swan(stance: Stance, flying: bool = False, mood: str = "cross") -> Pic:
    p = figure(104, 1.5)
    x, y = stance.head
    if stance.wings is not None:
        p.form(wing(4, -15, 22, stance.wings + 45), WHITE._replace(base=WHITE.dark), 1)
    p.form(oval(-1, -11, 13, 8) | poly(-18, -21, -7, -16, -12, -8), PLUMAGE, 3)
    gown = poly(8, -19, -4, -21, -12, -15, -16, -4, -9, -2, -4, -4, 2, -2, 6, -5)
    p.form(gown, VIOLET._replace(base=VIOLET.dark, light=VIOLET.base, dark=VIOLET.ink), 2, True)
    p.line(VIOLET.ink, -4, -14, -7, -4).line(VIOLET.ink, 1, -13, 0, -4)
    p.fill(gown - gown.moved(0, -1.4), YELLOW.base)
    neck = limb(2.6, 9, -12, 10.5, -18, (x + 5) / 2, (y - 19) / 2, x - 2.5, y + 2)
    p.form(neck | oval(x, y, 4.6, 3.8) | oval(8, -11, 5, 6), PLUMAGE, 2)
    p.line(YELLOW.base, 6, -18, 9, -14, 12, -17).form(oval(9.5, -12, 2), YELLOW, edge=True)
    if stance.wings is None:
        p.form(limb(2, 1, -14, 6, -8, 14, -9), PLUMAGE, edge=True)
        p.form(ring(20, -12, 2.4, thick=1.2) | box(14, -15.5, 5.5, 7, 1), RED, edge=True)
        p.fill(oval(16.7, -15.3, 2.3, 1), VIOLET.base).stamp(
            ".V V. .V", 16, -19 - stance.bob, V=VIOLET
        )
    else:
        p.form(wing(1, -14, 23, stance.wings), PLUMAGE, 2, edge=True)
    p.fill(poly(x + 1, y - 1, x + 4, y - 3, x + 4, y + 2.5), COAL.dark)
    goose_head(p, x + 1, y, stance.honk, mood)
    p.dots(RED.base, x + 1.5, y - 0.5)
    mortarboard(p, x - 0.5, y - 5, 7)
    feet = figure(104, 1.5)
    if not flying:
        legs(feet, stance.step, 6, 3)
    return feet.paste(p.moved(0, stance.bob)).outlined()


def swan_clips() -> dict[str, Clip]:
    tall = (9, -31)
    walk = [Stance(tall, -abs(step), step) for step in (1, 0, -1, 0)]
    fly = [Stance((13, -28), bob * 2, wings=flap * 0.8) for flap, bob in FLAPS]
    return {
        "idle": Clip([swan(Stance(tall, bob)) for bob in (0, 1)], 3),
        "walk": Clip([swan(stance) for stance in walk], 8),
        "windup": Clip([swan(Stance((6, -33), 1, wings=angle)) for angle in (30, 38)], 12),
        "attack": Clip([swan(Stance((16, -26), 0, 1, True, angle)) for angle in (35, 15)], 10),
        "fly": Clip([swan(stance, flying=True) for stance in fly], 10),
        "down": Clip([swan(Stance((20, -8), 4, honk=True, wings=-5), True, "out")]),
    }
