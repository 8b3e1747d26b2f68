"""Level 4 has the mowers, which must be slapped, hit from behind or lured into water."""

from tmx import Map

from .marks import PROPS, furnish, wave

LAYOUT = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTBH........BBBBBBBBBTT
TTBBBBD..BBBBBBBBBBBBBBBBBBBBBBBBB.........*,I,,I,,BTT
TTB,I,...,,A,,,I,,,,A,,,,I,,,,A,,B.........*......,BTT
TTB..X...........................B.........*..X...,BTT
TTB..rrrrrrrrrrrrrrrrrrrrrrrrrr..B5====!====5=====5BTT
TTB.rrrrrrrrrrrrrrrrrrrrrrrMrrrr.B=3=============3=BTT
TTB.rrllllllllllRllllllllllllSrr.B===oooooooooo====BTT
TTB.rrlSllljllllllllllljll2lllrr.B=M=oooFoooooo==M=BTT
TTB.rrlllll2llllllllllllllllllrr.B===ooooooooFo====BTT
TTB.rrlllMllllllxllllllMllllllrr.B===oooooooooo====BTT
TTB.rrllllllllllllllllllll(lllrr=]=+=============4=BTT
TTB.rrllllGllllllllllllllGllllrr=]=======P=========BTT
TTB.rrlllllllllllllllllllllPllrr=]=?=n=====4==n==&=BTT
TTB.rrllllljllllllllllljllllllrr.B=================BTT
TTB.r6rrrrrrrrr6rrrrrrrrrrrrrr6r.BBBBBBBBBBBBBBBBBBBTT
TTB..rrrrrrrrrrrrrrrrrrrrrrrrrr..BTTTTTTTTTTTTTTTTTTTT
TTB&.ffffffff..n...+==..n..ffff.XBTTTTTTTTTTTTTTTTTTTT
TTBBBBBBBBBBBBBBBBB[[[BBBBBBBBBBBBTTTTTTTTTTTTTTTTTTTT
TTB,u,,i,,,e,,,,u,,===,,u,,e,,,u,BTTTTTTTTTTTTTTTTTTTT
TTB_C___d___a___E_________d___S__BTTTTTTTTTTTTTTTTTTTT
TTB______________________________BTTTTTTTTTTTTTTTTTTTT
TTB___________j______j_______M___BTTTTTTTTTTTTTTTTTTTT
TTB_____________M________________BTTTTTTTTTTTTTTTTTTTT
TTB__@___________________G_______BTTTTTTTTTTTTTTTTTTTT
TTB____?____j_____________j______BTTTTTTTTTTTTTTTTTTTT
TTB_______a___C_____S__d_____E___BTTTTTTTTTTTTTTTTTTTT
TTB>_____________X_______________BTTTTTTTTTTTTTTTTTTTT
TTBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBTTTTTTTTTTTTTTTTTTTT
TTBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBTTTTTTTTTTTTTTTTTTTT
"""
GOALS = [("foes", "Clear the car park"), ("foes", "Win the away match"), ("foes", "Pool party")]
SIGNS = [
    "Mowers cannot swim. They do not know this.",
    "Peas bounce off a mower's front. Slap it with {slap}, or let it charge past and shoot its back.",
]


def make() -> None:
    props = PROPS | {
        "H": "gym",
        "D": "shed",
        "C": "car",
        "d": "blue-car",
        "a": "teal-car",
        "E": "van",
        "j": "cone",
        "R": "goal",
        "x": "pitch-circle",
    }
    m = Map(
        LAYOUT,
        marks=props,
        seed=4,
        title="Mown Down",
        next="maps/lab",
        music="music/chase",
        madness=24,
    )
    late = {
        "2": wave(1, "mower"),
        "3": wave(1, "mower"),
        "4": wave(1, "goose"),
        "5": wave(2, "pigeon"),
        "6": wave(1, "goose"),
    }

    for x in (4, 8, 12, 16, 22, 26):
        m.prop("parking-bay", x, 21)
    for x in (10, 14, 19, 23, 29):
        m.prop("parking-bay", x, 27)
    furnish(m, GOALS, SIGNS, late)
    m.save("duckshot", "car-park")
