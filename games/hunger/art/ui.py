"""The logo, the menu panel, icons and particles."""

import hero
import palette as p
from palette import dark
from svg import (
    at,
    box,
    cel,
    document,
    erase,
    fade,
    fill,
    fluff,
    glow,
    inked,
    line,
    oval,
    star,
    tube,
)

# Centre line, highlight, position and tilt of each letter.
LETTERS = (
    ("M-21,-42V42M21,-42V42M-21,2H21", "M-25,-44v20M17,-44v10", 50, 82, -5),
    ("M-20,-34V14C-20,44 20,44 20,14V-34", "M-24,-36v20M16,-36v10", 127, 86, 3),
    ("M-20,36V-34L20,36V-34", "M-24,-35v18M16,-36v10", 203, 80, -3),
    ("M17,-28C-2,-46 -24,-28 -24,0C-24,44 22,44 22,18V9H8", "M-23,-20q6,-17 20,-18", 281, 84, 4),
    ("M18,-35H-16V35H18M-16,0H11", "M-20,-26v-13h16", 355, 80, -3),
    ("M-20,40V-38H0C36,-38 36,8 0,8H-20M4,10L23,40", "M-23,-26v-16h14", 426, 82, 5),
)


def _logo() -> str:
    def bite(r: float) -> str:
        return oval(11, -55, r) + oval(26, -44, r) + oval(40, -30, r) + oval(40, -54, 21)

    backs, fronts = "", ""
    for i, (stem, shine, x, y, turn) in enumerate(LETTERS):
        rim = line(stem, p.CREAM, 45) + at(0, 9, line(stem, p.CREAM, 45))
        edge = line(stem, width=38) + at(0, 9, line(stem, width=38), line(stem, p.WINE, 27))
        edge += line(stem, width=29)
        front = line(stem, fade(-50, 50, "#ffe680", p.GOLD, p.ORANGE), 27) + line(shine, p.CREAM, 4)
        if i == len(LETTERS) - 1:
            # The face is bitten deeper than the ink, which leaves an outline round the bite.
            rim, edge, front = erase(bite(10), rim), erase(bite(10), edge), erase(bite(14.5), front)
        backs += at(x, y, rim, turn=turn)
        fronts += at(x, y, edge, front, turn=turn)
    crumbs = "".join(
        at(x, y, inked("M-4,-3L3,-5L5,2L-2,5Z", p.GOLD, 2.4), turn=x * 9, sx=size)
        for x, y, size in ((466, 28, 1.1), (478, 14, 0.8), (455, 13, 0.7))
    )
    fork = at(491, 124, hero.fork(), turn=5, sx=2.1, sy=2.3)
    underline = tube("M60,155Q250,166 440,154", p.RED, 6, 3.5)
    return backs + underline + fronts + fork + crumbs


def _panel() -> str:
    stud = inked("M5,24V17Q5,5 17,5H24V11H19Q11,11 11,19V24Z", p.GOLD, 1.8)
    corners = "".join(
        at(x, y, stud, sx=-1 if x else 1, sy=-1 if y else 1) for x in (0, 96) for y in (0, 96)
    )
    return (
        inked(box(1.5, 1.5, 93, 93, 17), p.BARK, 3)
        + line(box(5, 5, 86, 86, 14), p.WOOD, 2)
        + inked(box(11, 11, 74, 74, 9), "#45233a", 2.4)
        + line(box(15.5, 15.5, 65, 65, 5), p.PLUM, 1.4)
        + corners
    )


def _belly() -> str:
    head = "M2,-93C24,-93 35,-82 37,-62C39,-44 24,-35 2,-35C-20,-35 -35,-44 -33,-62"
    shape = cel(head + "C-31,-82 -20,-93 2,-93Z", p.TEAL, width=3.6)
    return at(
        26.6, 79, hero.ears(p.TEAL, 0), shape, hero.face(hero.Pose(gape=0.6), p.TEAL), sx=0.71
    )


def _clock() -> str:
    return (
        inked(box(13.5, 1.5, 9, 5, 2), p.RED)
        + cel(oval(18, 20.5, 14), p.GOLD, depth=2, width=2.4)
        + inked(oval(18, 20.5, 10), p.CREAM, 1.4)
        + line("M18,14V20.5L22.5,23.5", width=2.4)
    )


def files() -> dict[str, str]:
    shine = line("M18,9L20,15L26,16", p.CREAM, 1.8)
    arrow = "M3,10H12V3L25.5,14L12,25V18H3Z"
    spark = "M12,0Q13.5,10.5 24,12Q13.5,13.5 12,24Q10.5,13.5 0,12Q10.5,10.5 12,0Z"
    puff = fluff(16, 16, 12, 11, 7)
    return {
        "ui/logo.svg": document(520, 170, _logo()),
        "ui/panel.svg": document(96, 96, _panel()),
        "ui/belly.svg": document(56, 56, _belly()),
        "ui/star.svg": document(
            36, 36, cel(star(18, 19.4, 17, 9, 5), p.GOLD, shine, depth=2.5, width=2.4)
        ),
        "ui/clock.svg": document(36, 36, _clock()),
        "ui/arrow.svg": document(28, 28, cel(arrow, p.CREAM, depth=2, width=2.4)),
        "fx/glow.svg": document(128, 128, glow(64, 64, 64, 0.95)),
        "fx/spark.svg": document(24, 24, fill(spark, p.WHITE)),
        "fx/puff.svg": document(
            32, 32, fill(puff, p.WHITE), line("M9,18q2,6 8,5", dark(p.WHITE, 0.12), 1.8)
        ),
        "fx/crumb.svg": document(
            14, 14, inked("M2,5L7,2L12,4L11,10L7,12L3,10Z", p.WHITE, 2, p.WHITE)
        ),
    }
