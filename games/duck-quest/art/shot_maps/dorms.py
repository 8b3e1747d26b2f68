"""Level 1 teaches shooting, and then slapping."""

from tmx import Map

from .marks import PROPS, furnish, wave

LAYOUT = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTD......###D......###TTTTTTTTTTTTTTTTTTTTTTT
TTT.......###.......###TTTTTTT#C......#TTTTTTT
TTT.......###.......###TTTT####.......####TTTT
TTT.......###.......###TT.Y.***.......***.Y.TT
TT,***=***,Y,***=***,.#TT,.5L=====!=====L5.,TT
TT..j.=.S...6...=..j..#TT..3=============3..TT
TT.===================#TT...==R.======R.==..TT
TT.===================####..==..======..==.XTT
TT.L.llll==llllll.S.==]=+=================..TT
TT,..lQ.l==lllGll...==]===================..TT
TT.X6l..l==llQ.ll.O.==]=?===========4=====.,TT
TT...lSll==ll..lG..6.,####..hhhh====hhhh....TT
TT,O.llll==llllll.n..X#TT,..h,,2====2,,h.O..TT
TT.......==..?.)....,,#TT.O.h,,,=oo=,,,h...,TT
TT,,.....==+..&..,,,,,#TT.......=oo=.....4..TT
TT######[[[[###########TT...S...====...S....TT
TT,,.e..::::..,,.G..TTTTT,.hhh..====..hhh..,TT
TT,.....:::.......u..TTTT,...G..====..G....,TT
TT..G...:::..O....G...TTT.(..n...G...n...&.ZTT
TT......:::........,..TTT,,..........,,,....TT
TT.|~~~..::::::.....k.TTT###################TT
TT~~~~~~|..:::::..G...TTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~~.?.@::......,TTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~~|.......n..,,TTTTTTTTTTTTTTTTTTTTTTTT
TT|~~~~~..E..,,,...X,,TTTTTTTTTTTTTTTTTTTTTTTT
TT,,|..,,,,..,,,,..,,,TTTTTTTTTTTTTTTTTTTTTTTT
TT####################TTTTTTTTTTTTTTTTTTTTTTTT
TT####################TTTTTTTTTTTTTTTTTTTTTTTT
"""
GOALS = [("foes", "Evict the geese"), ("foes", "Clear the lawn"), ("foes", "Take back the cafe")]
SIGNS = [
    "Keep the defeats coming to raise your multiplier. One hit ends the streak.",
    "Slap with {slap}. It stuns, and it sends acorns back where they came from.",
    "Finals week, and the geese have found the espresso. Fire with {shoot}, the aiming stick or the arrow keys.",
]


def make() -> None:
    props = PROPS | {
        "D": "dorm",
        "C": "cafe",
        "Q": "picnic-table",
        "R": "picnic-table",
        "j": "bicycle",
        "E": "nest",
    }
    m = Map(
        LAYOUT,
        marks=props,
        seed=1,
        title="Rude Awakening",
        next="maps/lake",
        music="music/lawn",
        madness=32,
    )
    late = {
        "2": wave(1, "goose"),
        "3": wave(1, "squirrel"),
        "4": wave(2, "goose"),
        "5": wave(2, "goose"),
        "6": wave(1, "goose"),
    }

    furnish(m, GOALS, SIGNS, late)
    m.save("duckshot", "dorms")
