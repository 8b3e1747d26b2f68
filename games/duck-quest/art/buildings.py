"""The campus's buildings. Each has its door in the middle."""

from catalog import solid
from lettering import write
from masonry import (
    boards,
    bricks,
    chimney,
    clock,
    column,
    door,
    finished,
    gable,
    ivy,
    roof,
    site,
    verge,
    wall,
    window,
    window_box,
)
from nature import foliage
from palette import (
    BLUE,
    BRICK,
    COAL,
    LEAF,
    LIME,
    MINT,
    ORANGE,
    PINK,
    RED,
    SAND,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    Ramp,
)
from pixels import Pic
from shapes import arch, box, columns, limb, oval, poly, ring, rows, specks


def hall() -> Pic:
    p = site()
    wall(p, 70, -54)
    p.slab(box(-63, -19, 126, 2), STONE)
    for x in (-53, -35, 35, 53):
        window(p, x, -45, 9, 24, arched=True, lit=x == -35)
    roof(p, 73, -88, -54, SLATE)
    for x in (-44, 44):
        chimney(p, x, -94)
    front = gable(p, 24, -58, 20, 16, SLATE) | box(-22, -58, 44, 55)
    p.shade(box(22, -54, 4, 51))
    bricks(p, front, STONE)
    verge(p, 24, -58, 20, STONE._replace(base=STONE.light))
    p.slab(oval(0, -57, 8), STONE, edge=True).fill(oval(0, -57, 6), VIOLET.base)
    p.fill(oval(0, -57, 6) & specks(0.5, 1, 2, 2), BLUE.base).fill(oval(0, -57, 2), YELLOW.base)
    for x in (-19, 13):
        p.slab(poly(x, -46, x + 6, -46, x + 6, -26, x + 3, -29, x, -26), WINE)
        p.stamp(".Y YY Yy", x + 2, -40)
    door(p, 8, 26)
    ivy(p, -66, 44)
    return finished(p, 70, 60)


def library() -> Pic:
    p = site()
    wall(p, 86, -54, STONE)
    for x in (-70, -52, 52, 70):
        window(p, x, -44, 9, 27, arched=True, lit=x in (-52, 70))
    roof(p, 89, -84, -54, TEAL)
    p.shade(oval(5, -86, 25, 9)).form(box(-22, -94, 44, 14, 2), STONE, 3, edge=True)
    p.fill(box(-19, -91, 38, 6) & columns(6, 3, 1), SLATE.dark)
    dome = oval(0, -95, 23, 19) & box(-30, -120, 60, 26)
    p.form(dome, TEAL, 6, edge=True)
    p.shade(dome & (ring(0, -95, 15, 19) | ring(0, -95, 6, 19)))
    p.form(box(-2, -118, 4, 5) | oval(0, -120, 2.6), YELLOW)
    front = gable(p, 42, -56, 18, 8, TEAL)
    p.fill(box(-39, -54, 78, 48), STONE.dark).shade(box(39, -54, 5, 50))
    p.fill(front, STONE.base).stamp(".WWW.WWW. WwwW+WwwW WWWWwWWWW WwwWwWwwW nnnnnnnnn", -4, -65)
    verge(p, 42, -56, 18, STONE._replace(base=STONE.light))
    door(p, 8, 27)
    for x in (-34, -19, 19, 34):
        column(p, x, -47, -7)
    p.slab(box(-41, -56, 82, 9), STONE._replace(base=STONE.light))
    write(p, "LIBRARY", 0, -54, STONE.ink)
    for y, half in [(-7, 41), (-4, 43)]:
        p.form(box(-half, y, half * 2, 3), STONE._replace(base=STONE.light))
    ivy(p, 79, 38)
    return finished(p, 86, 60)


def clock_tower() -> Pic:
    p = site()
    wall(p, 22, -100)
    p.shade(box(17, -100, 5, 91))
    for y in (-42, -68):
        p.slab(box(-23, y, 46, 3), STONE._replace(base=STONE.light))
    window(p, 0, -61, 7, 14, arched=True, lit=True)
    clock(p, 0, -84, 10)
    bricks(p, box(-18, -120, 36, 20), STONE)
    p.fill(arch(-7, -117, 14, 15), COAL.dark).form(
        arch(-4, -113, 8, 8) | box(-5, -107, 10, 2), YELLOW
    )
    p.slab(box(-25, -103, 50, 4), STONE._replace(base=STONE.light))
    spire = poly(0, -148, 8, -131, 22, -119, 0, -119)
    p.shade(box(-18, -119, 36, 2)).fill(spire, TEAL.dark).fill(spire.scaled(-1, 1), TEAL.light)
    p.fill(poly(0, -148, 9, -119, -9, -119), TEAL.base).shade(spire.paired() & rows(5))
    p.stamp("...YY. Y..YYO YYYY.. .yyy.. ..y... ..y...", -3, -153)
    door(p, 7, 23)
    ivy(p, -19, 36)
    return finished(p, 22, 46)


def lab() -> Pic:
    p = site()
    p.fill(box(-70, -50, 140, 47), MINT.light).fill(box(-70, -50, 140, 47) & columns(14), MINT.base)
    p.form(box(-71, -12, 142, 9), TEAL, 2)
    for x in (-56, -34, 34, 56):
        window(p, x, -38, 17, 18)
    p.stamp(".W. .W. LLL LLL", -60, -24).stamp(".W. .W. VVV VVV", 37, -24)
    p.slab(box(-72, -84, 144, 36), STEEL._replace(base=STEEL.light, light=STEEL.shine))
    p.fill(box(-68, -81, 136, 27), SLATE.light).shade(box(-68, -81, 136, 3))
    p.shade(box(-68, -78, 136, 24) & specks(0.05, 1, 2, 1)).shade(box(-70, -48, 140, 2))
    p.shade(oval(-38, -64, 23, 8)).form(box(-60, -72, 36, 12, 3), STEEL, edge=True)
    p.form(oval(-42, -72, 18, 19) & box(-70, -99, 60, 29), WHITE, 5, edge=True)
    p.fill(limb(2.5, -40, -73, -38, -86), SLATE.ink).form(
        limb(2.5, -38, -81, -27, -93), YELLOW, edge=True
    )
    for x in (0, 18):
        p.slab(box(x - 7, -74, 14, 14), STEEL, edge=True).fill(oval(x, -68, 4.5), SLATE.ink)
        p.line(STEEL.light, x - 3, -71, x + 2, -66).line(STEEL.light, x + 2, -71, x - 3, -66)
    p.form(limb(2, 46, -62, 36, -62, 36, -56), ORANGE, edge=True)
    p.form(box(44, -90, 16, 30, 6), STEEL, 4, edge=True).form(
        box(48, -82, 7, 15, 2), VIOLET, edge=True
    )
    p.slab(box(-13, -31, 26, 28), STEEL, edge=True).fill(box(-10, -28, 20, 23), BLUE.base)
    p.fill(box(-10, -28, 20, 4), BLUE.dark).line(BLUE.light, -8, -12, -3, -20)
    p.fill(box(0, -28, 1, 23), STEEL.ink).fill(box(-14, -5, 28, 3), YELLOW.base)
    p.fill(box(-14, -5, 28, 3) & columns(6, 3), COAL.base)
    p.slab(box(-15, -44, 30, 11, 2), TEAL, edge=True).stamp(".W. .W. .W. LLL LLL", -10, -41)
    write(p, "LAB", 3, -41, WHITE.light)
    return finished(p, 70, 60)


def awning(p: Pic, half: int, top: int, height: int, ramp: Ramp) -> None:
    cloth = poly(0, top, half - 3, top, half, top + height, 0, top + height).paired()
    for x in range(-half + 3, half, 6):
        cloth |= oval(x, top + height, 3, 3)
    p.shade(cloth.moved(0, 3)).form(cloth, WHITE, 2, edge=True)
    p.tint(cloth & columns(12, 6, -half), ramp)


def cafe() -> Pic:
    p = site()
    p.fill(box(-54, -44, 108, 41), SAND.base)
    bricks(p, box(-54, -13, 108, 10))
    p.slab(box(-54, -44, 3, 41).paired(), WOOD)
    for x in (-31, 31):
        window(p, x, -30, 27, 15, lit=True)
        window_box(p, x - 7, -12)
        window_box(p, x + 7, -12)
    door(p, 7, 22, TEAL, WOOD)
    roof(p, 57, -72, -44, BRICK._replace(base=BRICK.light, light=BRICK.shine), 10)
    chimney(p, 34, -78)
    awning(p, 54, -42, 8, RED)
    p.slab(box(-18, -61, 36, 13, 3), WOOD, edge=True).fill(box(-16, -59, 32, 9, 2), SAND.light)
    write(p, "CAFE", 5, -57, WOOD.ink)
    p.stamp("nnnn.. RRRRR. RRRR.R RRRRR. .rr...", -13, -57)
    return finished(p, 54, 46)


def dorm() -> Pic:
    p = site()
    wall(p, 54, -60)
    p.slab(box(-47, -35, 94, 2), STONE)
    for index, x in enumerate((-38, -20, 0, 20, 38)):
        window(p, x, -53, 9, 12, lit=index in (1, 4))
        if x:
            window(p, x, -28, 9, 12, lit=index == 0)
        if index % 2 == 0:
            window_box(p, x, -39)
    roof(p, 57, -90, -60, WINE, 8)
    for x in (-26, 0, 26):
        p.slab(box(x - 7, -78, 14, 13), SAND)
        window(p, x, -75, 7, 7, lit=x > 0)
        p.slab(poly(x - 10, -76, x, -85, x + 10, -76, x, -80), SLATE, edge=True)
    chimney(p, -42, -96)
    door(p, 7, 22, BLUE)
    ivy(p, 48, 50)
    return finished(p, 54, 60)


def gym() -> Pic:
    p = site()
    wall(p, 70, -46)
    vault = oval(0, -46, 73, 22) & box(-80, -99, 160, 54)
    shell = vault.moved(0, -26) | box(-73, -72, 146, 27)
    p.form(shell, BLUE._replace(base=SLATE.light, light=SLATE.shine, dark=SLATE.base), 4)
    p.shade(shell & columns(8)).shade(shell & box(44, -99, 40, 99))
    p.slab(vault, WHITE, edge=True).fill(vault & vault.moved(0, 4), BLUE.dark)
    p.fill(vault & vault.moved(0, 4) & box(-9, -99, 18, 199).turned(40).moved(-70, 0), BLUE.base)
    p.fill(vault & columns(12, 1, 6), WHITE.base).slab(box(-73, -48, 146, 4), WHITE)
    for x in (-50, -30, 30, 50):
        window(p, x, -35, 13, 13)
    door(p, 9, 24, ORANGE)
    p.slab(box(-13, -49, 26, 11, 2), RED, edge=True)
    write(p, "GYM", 0, -46, WHITE.light)
    return finished(p, 70, 60)


def greenhouse() -> Pic:
    p = site()
    walls, top = box(-38, -34, 76, 26), poly(0, -60, 28, -60, 39, -34, 0, -34).paired()
    p.fill(walls, TEAL.base).fill(top, TEAL.light)
    for index, x in enumerate((-28, -16, 16, 28)):
        foliage(p, x, -17 - index % 2 * 3, 8, 9, LEAF, index)
        p.dots(PINK.light if index % 2 else RED.base, x - 2, -20, x + 2, -16, x + 3, -23)
    p.fill(top & (oval(-16, -36, 11, 9) | oval(14, -36, 14, 12)), TEAL.base)
    for x, width in [(-48, 7), (-38, 2), (-10, 4)]:
        p.fill(top & box(0, -99, width, 99).turned(30).moved(x, 0), TEAL.shine)
    p.fill((walls | top) & (columns(10, 1, 5) | rows(13, 1, -34)), WHITE.light)
    p.slab(box(-29, -62, 58, 3) | box(-39, -35, 78, 2), WHITE)
    p.fill(box(-28, -64, 56, 2) & columns(5), WHITE.base)
    bricks(p, box(-38, -10, 76, 7))
    door(p, 6, 22, LIME, WHITE)
    return finished(p, 38, 44)


def cabin(half: int, eaves: int, depth: int, walls: Ramp, tiles: Ramp) -> Pic:
    p, rise = site(), half // 2
    front = gable(p, half + 3, eaves, rise, depth, tiles) | box(-half, eaves, half * 2, -eaves - 3)
    boards(p, front, walls)
    p.slab(box(-half, eaves, 3, -eaves - 3).paired(), WHITE)
    verge(p, half + 3, eaves, rise, WHITE)
    return p


def boathouse() -> Pic:
    p = cabin(38, -30, 20, BLUE, SLATE)
    door(p, 8, 22, WOOD, WHITE)
    window(p, -23, -24, 9, 10)
    p.slab(ring(23, -19, 6, thick=3), WHITE, edge=True)
    p.tint(ring(23, -19, 6, thick=3) & (box(21, -30, 4, 30) | box(10, -21, 30, 4)), RED)
    p.line(WOOD.shine, -6, -33, 5, -41).line(WOOD.shine, 5, -33, -6, -41)
    return finished(p, 38, 44)


def shed() -> Pic:
    p = cabin(22, -24, 14, WOOD, TEAL)
    door(p, 6, 19, LEAF, WOOD)
    p.line(WOOD.shine, 14, -21, 14, -9).form(box(12, -9, 5, 5, 1.5), STEEL)
    return finished(p, 22, 30)


def stall() -> Pic:
    p = site().slab(box(-21, -36, 2, 30).paired(), WOOD)
    boards(p, box(-22, -15, 44, 12), WOOD)
    p.slab(box(-23, -18, 46, 4), WOOD._replace(base=WOOD.shine))
    for x, ramp in [(-14, ORANGE), (-5, LIME), (4, RED), (13, YELLOW)]:
        p.form(oval(x, -19, 3.5, 2.6), ramp)
    awning(p, 24, -45, 10, TEAL)
    return finished(p, 20, 14)


PROPS = {
    "hall": solid(hall, 9, 4),
    "library": solid(library, 11, 4),
    "clock-tower": solid(clock_tower, 3, 3),
    "lab": solid(lab, 9, 4),
    "cafe": solid(cafe, 7, 3),
    "dorm": solid(dorm, 7, 4),
    "gym": solid(gym, 9, 4),
    "greenhouse": solid(greenhouse, 5, 3),
    "boathouse": solid(boathouse, 5, 3),
    "shed": solid(shed, 3, 2),
    "stall": solid(stall, 3, 1),
}
