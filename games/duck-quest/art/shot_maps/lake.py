"""Level 2 teaches swimming: the nests are on islands."""

from tmx import Map

from .marks import PROPS, furnish, wave

LAYOUT = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTT,,I..,,TTTTTTT,,Z..,,,TTTTTTTT#####H....###TTTT
TTT,,..S...|~~~~~~|...S..|~~~|,TTTT#,,Y#.....#,,.TTT
TT,.X....~~~~~~~~~~~~~~~~~~~~~~~|TT#,..*.....*.S.,TT
TT.|..~~~~~~~F~~~~~~~~~~~~~F~~~~~~T#.3..::!::.5.3.TT
TT~~~~~~~~~~~~~~~~|.,,.|~~~~~~~~~~~#....:::::..X..TT
TT~~~|..,|~~~~~~~.,.N..J.~~~~~~~~~~#|.ssssbbssss.|TT
TT~~..J..,.~~~~~~..G..(..~~~~~~~~~~#~~~~~~bb~~~~~~TT
TT~~.N...G.~~~~~~~|....|~~~~~|..|~~#~~F~~~bb~~j~~~TT
TT~~~..&..|~~F~~~~~~~~~~~~~~..N..J~#~~~~~~bb~~~~F~TT
TT~~~~~~~~~~~~~~~~~~~~~~~F~~.G...,~#~~bbbbbbbbb~~~TT
TT~~~~~~~~~~~~~j~~~~~~~~~~~~~|.)..~#~~b2bbbbb2b~~~TT
TT|~~~~~~~~~~~~~~~~bb~~~~~~~~~~~~~~#~~bbbbbbbbb~~~TT
TT,.|~~~~~~~~~~~~~~bb~~~~~~~~~~~~~|#~~~~~~bb~~~~~~TT
TT.O.Gssss~~~~~~sssbbsss~~~~~~|..,,#~~~F~~bb~~~~~~TT
TT,....sssssssssss?sssssss.....O...#|~~~~~bb~~~4~|TT
TT,,.X....::+:::::::::::::::::..G..#,.|sssbbsss..,TT
TT#######[[[####,,.n....,,..:::..S.#.G...:::...G..TT
TT,,.u...:::..,#,,,,,,,,,,,..::::::]:+::::::..Q.&.TT
TT,......:::.S.###########,,..:::::]::::::......,,TT
TT|~~~~~~bbb~~~~~~~~|,,TT#,,,....,,#,,..O..,,5,,5,TT
TT~~~F~~~bbb~~~~~~~~~~|TT#########################TT
TT~~~~~~~~~~~~~~F~~~~~~TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~~~~~~~~~~~~~~~~TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT~~~~~~~bbb~~~~~~~j~~~TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT|~~~sssbbbsssss~~~~~|TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT,.ssss?:::sssssss.G.,TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT,.G....:@:..R....,,.,TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT,,,..k.:::.....X.,,,,TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT#####################TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT#####################TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
"""
GOALS = [("foes", "Clear the crossing"), ("nests", "Smash the nests"), ("foes", "Hold the jetty")]
SIGNS = [
    "Geese keep hatching until their nests are smashed. Swim out to the islands.",
    "The bridge is out. Luckily, you are a duck. Frogs can only be hit when they come up.",
]


def make() -> None:
    props = PROPS | {"H": "boathouse", "j": "boat", "Q": "picnic-table", "R": "parasol"}
    m = Map(
        LAYOUT,
        marks=props,
        seed=2,
        title="Sitting Duck",
        next="maps/garden",
        music="music/water",
        madness=28,
    )
    late = {
        "2": wave(1, "goose"),
        "3": wave(1, "squirrel"),
        "4": wave(1, "frog"),
        "5": wave(2, "goose"),
    }

    furnish(m, GOALS, SIGNS, late)
    m.save("duckshot", "lake")
