"""Level 3 teaches flying: the eggs lie behind hedges and flower beds."""

from tmx import Map

from .marks import PROPS, furnish, wave

LAYOUT = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTBBBBH....BBBBBH....BBBBTTTTTTTTTTTT
TTTTTTTTTTTTB,Y*.....*,Y,*.....*Y,BTTTTTTTTTTTT
TTTTTTTTTTTTB,.*.....*...*.....*.,BTTTTTTTTTTTT
TTTTTTTTTTTTB.2.:::::::!:::::::.2.BTTTTTTTTTTTT
TTTTTTTTTTTTB...:hhh:::::::hhh:...BTTTTTTTTTTTT
TTTTTTTTTTTTB.P.:hSh::===::hSh:.P.BTTTTTTTTTTTT
TTTTTTTTTTTTB.3.:hhh::=Q=::hhh:.3.BTTTTTTTTTTTT
TTTTTTTTTTTTB.G.:5::::===::::5:.G.BTTTTTTTTTTTT
TTTTTTTTTTTTBX.4..e..::+::..e..4.&BTTTTTTTTTTTT
TTBBBBBBBBBBBBBBBBBBBB]]]BBBBBBBBBBBBBBBBBBBBTT
TT#,e,*********,e,,..:::::..,,e,*********,e,#TT
TT#,..*,,,P,,,*......:::::......*,,,P,,,*..,#TT
TT#...*,$,,,S,*..hhhhhhhhhhhhh..*,S,,,$,*...#TT
TT#.X.*,,,,,,,*..h:::::G:::::h..*,,,,,,,*.X.#TT
TT#.6.*********6.h:ooooooooo:h.6*********.6.#TT
TT#::::::::::::::h:oFo===ooo:h::::::::::::::#TT
TT#:::G::::::::::h:ooo=$=oFo:h::::::::::G:::#TT
TT#..hhhhhhhhh...h:ooooooooo:h...hhhhhhhhh..#TT
TT#..h,,,,,,,h.Y.h:::::<:::::h.Y.h,,,,,,,h..#TT
TT#..h,hhhhh,h...hhhhhhhhhhhhh...h,*****,h..#TT
TT#.Ph,h,$,hGh.......:::::.......hG*,$,*,hP.#TT
TT#..h,hhhhh,h..n....:::::...n...h,*****,h..#TT
TT#&.h,,,,,,,h......?::+::.......h,,,,,,,h.)#TT
TT#,,hhhhhhhhh,,,e,,,:::::,,,e,,,hhhhhhhhh,,#TT
TT####################[[[####################TT
TTTTTTTTTTTT#,e,,.S..:::::..S.,,e,#TTTTTTTTTTTT
TTTTTTTTTTTT#,...G...::P::...G...,#TTTTTTTTTTTT
TTTTTTTTTTTT#*********************#TTTTTTTTTTTT
TTTTTTTTTTTT#*********************#TTTTTTTTTTTT
TTTTTTTTTTTT#,..n....:::::...n...,#TTTTTTTTTTTT
TTTTTTTTTTTT#,e.....?::@::......e,#TTTTTTTTTTTT
TTTTTTTTTTTT#,,,,,,..:::::..,,,,,,#TTTTTTTTTTTT
TTTTTTTTTTTT#######################TTTTTTTTTTTT
TTTTTTTTTTTT#######################TTTTTTTTTTTT
"""
GOALS = [
    ("foes", "Get past the ushers"),
    ("eggs", "Fetch the golden eggs"),
    ("foes", "Weed the greenhouses"),
]
SIGNS = [
    "In the air, only pigeons can hit you. Your wings recover on the ground, and faster in water.",
    "Keep off the flower beds. Hold {fly} to fly over them.",
]


def make() -> None:
    props = PROPS | {"H": "greenhouse", "Q": "planter"}
    m = Map(
        LAYOUT,
        marks=props,
        seed=3,
        title="Keep Off the Grass",
        next="maps/car-park",
        music="music/lawn",
        madness=26,
    )
    late = {
        "2": wave(1, "pigeon"),
        "3": wave(1, "goose"),
        "4": wave(2, "pigeon"),
        "5": wave(2, "goose"),
        "6": wave(1, "pigeon"),
    }

    furnish(m, GOALS, SIGNS, late)
    m.save("duckshot", "garden")
