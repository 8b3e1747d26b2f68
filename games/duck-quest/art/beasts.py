"""Squirrels, frogs and mowers."""

from birds import afloat
from faces import eye, teeth
from palette import COAL, INK, LIME, ORANGE, PINK, RED, SAND, STEEL, WHITE, WOOD, YELLOW, Ramp
from pixels import Pic, figure
from shapes import box, limb, oval, poly, specks
from sheets import Clip

FUR = Ramp(ORANGE.ink, WOOD.base, ORANGE.dark, ORANGE.base, ORANGE.light)


def acorn(p: Pic, x: float, y: float) -> None:
    p.form(oval(x, y, 2.2, 2.6), LIME._replace(ink=WOOD.ink), edge=True)
    p.form(box(x - 2.6, y - 2.6, 5.2, 2, 1), WOOD, 1, edge=True)


def squirrel(
    zoom: float = 1,
    hop: int = 0,
    wag: float = 0,
    paw: tuple[float, float] = (6, -5),
    armed: bool = True,
) -> Pic:
    p = figure(64, zoom)
    tail = (
        limb(2.4, -3, -3, -7, -6)
        | oval(-8, -11, 4, 6)
        | oval(-10 + wag, -16, 5, 4)
        | oval(-13 + wag, -14, 2.4)
    )
    p.form(tail, FUR._replace(base=FUR.light, light=FUR.shine, dark=FUR.base), 2)
    p.fill(tail & oval(-14 + wag, -17, 4.4, 5), SAND.light).shade(tail & specks(0.13, 3, 1, 2))
    ears = poly(0, -15, 0, -21.5, 3.5, -16) | poly(3.5, -16, 5, -21.5, 6.5, -15)
    body = oval(0.5, -5.5, 4.4, 5) | oval(3, -13, 4.6, 4) | oval(6.5, -12, 2.8, 2)
    p.form(body | ears, FUR, 2, edge=True).fill(
        oval(3, -5, 2, 3.4) | oval(6, -10.8, 2.6, 1.2), SAND.light
    )
    p.fill(box(-2 + hop, -1.4, 5, 1.4), FUR.shine).dots(INK, 8.6, -13).stamp("* *", 7, -10)
    eye(p, 4, -14, "glaring")
    if armed:
        acorn(p, paw[0] + 1.5, paw[1])
    p.form(limb(1, 1.5, -8, *paw), FUR._replace(base=FUR.light))
    return p.moved(0, -hop).outlined()


def squirrel_clips() -> dict[str, Clip]:
    down = figure().form(oval(-9, -3, 6, 3), FUR._replace(base=FUR.light))
    down.form(
        oval(-1, -3, 5, 3.4) | oval(6, -4, 4.4, 4) | poly(3, -6, 2, -11, 6, -7), FUR, edge=True
    )
    eye(down.fill(oval(-1, -5, 3, 1.4), SAND.light), 7, -4, "out")
    return {
        "idle": Clip([squirrel(wag=wag) for wag in (0, 1)], 4),
        "walk": Clip([squirrel(hop=hop, wag=-hop / 2) for hop in (0, 2, 3, 1)], 12),
        "windup": Clip([squirrel(wag=wag, paw=(-4, -19 - wag)) for wag in (0, 1)], 12),
        "attack": Clip([squirrel(hop=1, wag=2, paw=(10, -8), armed=False)]),
        "down": Clip([down.outlined()]),
    }


def pond_frog(throat: float = 0, spitting: bool = False, mood: str = "cross") -> Pic:
    p = figure().form(oval(0, -6, 9, 6) | oval(-1, -12, 3.6) | oval(6, -12, 3.6), LIME, 2)
    p.tint(oval(-5, -8, 1.6) | oval(-2, -5, 1.2), ORANGE)
    p.form(oval(5, -3, 4 + throat, 2.4 + throat), PINK if throat > 1 else SAND)
    p.form(oval(-6, -3, 4, 3) | box(-6, -1, 8, 1), LIME, edge=True)
    p.line(LIME.ink, 1, -6, 2, -7, 8, -7)
    if spitting:
        p.form(oval(9, -7, 2.4), PINK, edge=True).dots(INK, 9, -7, 9, -8)
    for x in (-1, 6):
        p.fill(oval(x, -12, 2.6), YELLOW.light)
        eye(p, x, -12, mood)
    return p.outlined()


def frog_clips() -> dict[str, Clip]:
    return {
        "idle": Clip([pond_frog(0), pond_frog(0.6)], 3),
        "walk": Clip([afloat(pond_frog(), 8 + frame, frame) for frame in (0, 1)], 4),
        "windup": Clip([pond_frog(1.5), pond_frog(2.6)], 8),
        "attack": Clip([pond_frog(spitting=True)]),
        "down": Clip([pond_frog(mood="out")]),
    }


def wheel(p: Pic, x: float, radius: float, frame: int) -> None:
    p.form(oval(x, -radius, radius), COAL, 1, edge=True).form(
        oval(x, -radius, radius / 2), YELLOW, 1
    )
    p.fill(
        box(-radius + 0.5, -0.5, radius * 2 - 1, 1).turned(frame * 45).moved(x, -radius)
        - oval(x, -radius, radius * 0.6),
        COAL.shine,
    )


def mower(frame: int, zoom: float = 1, rage: bool = False, broken: bool = False) -> Pic:
    p, lift = figure(64, zoom), frame % 2 / zoom
    p.line(STEEL.light, -7, -12, -8 - frame % 2, -18).form(
        oval(-8 - frame % 2, -19, 1.8), RED if rage else YELLOW
    )
    shell = (oval(-1, -5, 11, 10) & box(-20, -20, 40, 17)).moved(0, -lift)
    p.form(shell, RED if rage else ORANGE, 2).fill(shell & box(-20, -5 - lift, 40, 2), COAL.base)
    p.line(ORANGE.ink, -8, -10, -8, -8).line(ORANGE.ink, -6, -11, -6, -8)
    p.fill(box(-2, -12.5 - lift, 10, 5, 2), INK)
    eyes = ["YY...YY .YY.YY.", "YY......YY YYYY..YYYY .YYY..YYY."][zoom > 1.2]
    p.stamp(
        "S.S.S.S .S...S. S.S.S.S" if broken else eyes,
        -0.6,
        -11.4 - lift,
        Y=YELLOW if rage else LIME,
    )
    p.form(poly(6, -8, 11, -9, 14, -3, 5, -3), STEEL._replace(base=STEEL.light), edge=True)
    p.fill(teeth(2 + frame % 2, -3, 4, 3, 3.4), WHITE.shine)
    wheel(p, -6, 3.8, frame)
    p = p.outlined()
    if not broken:
        p.dots(LIME.light, -13 * zoom - frame, -4 - frame * 2, -15 * zoom, -8 + frame)
    return p


def mower_clips() -> dict[str, Clip]:
    raging = [mower(frame, rage=True) for frame in range(4)]
    return {
        "idle": Clip([mower(0), mower(1)], 6),
        "walk": Clip([mower(frame) for frame in range(4)], 12),
        "windup": Clip([raging[0].moved(-2, 0), raging[1].moved(-1, -1)], 16),
        "attack": Clip(raging, 20),
        "down": Clip([mower(0, broken=True).swap(ORANGE, STEEL)]),
    }
