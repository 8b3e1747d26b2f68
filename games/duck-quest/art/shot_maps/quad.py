"""Level 6 combines it all, at dusk."""

from tmx import Map

from .marks import PROPS, furnish, wave

LAYOUT = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTBBBBBBBH..........BBBBBBBTTTTTTTTTTTTT
TTTTTTTTTTTTTB,A,,A*...........*A,,A,BTTTTTTTTTTTTT
TTTTTTTTTTTTTB,....*...........*....,BTTTTTTTTTTTTT
TTTTTTTTTTTTTB..3..*...........*..3..BTTTTTTTTTTTTT
TTTTTTTTTTTTTB=6==E======!======E==6=BTTTTTTTTTTTTT
TTTTTTTTTTTTTB==q=========5=======q==BTTTTTTTTTTTTT
TTTTTTTTTTTTTB=4===oooo=====oooo===4=BTTTTTTTTTTTTT
TTTTTTTTTTTTTB=====ooFo==M==oFoo=====BTTTTTTTTTTTTT
TTTTTTTTTTTTTB=5===oooo=====oooo===5=BTTTTTTTTTTTTT
TTTTTTTTTTTTTB&=L=======^+=======L==/BTTTTTTTTTTTTT
TTBBBBBBBBBBBBBBBBBBBBBB]]]BBBBBBBBBBBBBBBBBBBBBBTT
TTB,e,,*******,,e,,,,,,=====,,,,,,e,,*******,,e,BTT
TTB....*,,,p,*......L..=====..L......*,p,,,*....BTT
TTB.X..*,N,,,*..lllllll=====lllllll..*,,,N,*..X.BTT
TTB....*,,,,,*..llMllll=====llllMll..*,,,,,*....BTT
TTB....*******..llllll=======llllll..*******....BTT
TTB=================U===Q======U================BTT
TTB======g==;===========================;g======BTT
TTB=============================================BTT
TTB..ooooooo....llllll=======llllll....ooooooo..BTT
TTB.Soo===oo.A..lllSlll=====lllSlll..A.oo===ooS.BTT
TTB..oF=V=oo....lllllll=====lllllll....oo=V=Fo..BTT
TTB..oo===oo..n....L...==+==...L...n...oo===oo..BTT
TTB(.ooooooo,,,,&,,,,,,=====,,,,,,^,,,,ooooooo.)BTT
TTBBBBBBBBBBBBBBBBBBBBBB[[[BBBBBBBBBBBBBBBBBBBBBBTT
TTTTTTTTTTTTTTB,e,,.P..=====..P.,,e,BTTTTTTTTTTTTTT
TTTTTTTTTTTTTTB..g...S.==M==.S...g..BTTTTTTTTTTTTTT
TTTTTTTTTTTTTTBooooooooobbboooooooooBTTTTTTTTTTTTTT
TTTTTTTTTTTTTTBoooFooooobbbooooooFooBTTTTTTTTTTTTTT
TTTTTTTTTTTTTTBooooooooobbboooooooooBTTTTTTTTTTTTTT
TTTTTTTTTTTTTTB,.n....L=====L...n..,BTTTTTTTTTTTTTT
TTTTTTTTTTTTTTB,,X...?.==@==.....,,,BTTTTTTTTTTTTTT
TTTTTTTTTTTTTTBBBBBBBBBBBBBBBBBBBBBBBTTTTTTTTTTTTTT
TTTTTTTTTTTTTTBBBBBBBBBBBBBBBBBBBBBBBTTTTTTTTTTTTTT
"""
GOALS = [
    ("foes", "Cross the moat"),
    ("nests", "Smash nests and vats"),
    ("foes", "Shush the library"),
]
SIGNS = ["Quiet, please. Exams are in progress."]


def make() -> None:
    props = PROPS | {"H": "library", "Q": "fountain", "E": "banner"}
    m = Map(
        LAYOUT,
        marks=props,
        seed=6,
        title="All-Nighter",
        next="maps/finale",
        music="music/chase",
        madness=20,
        dusk=True,
    )
    late = {
        "3": wave(1, "pigeon", mad=True),
        "4": wave(1, "puffer"),
        "5": wave(2, "goose", mad=True),
        "6": wave(2, "mower"),
    }

    furnish(m, GOALS, SIGNS, late)
    m.save("duckshot", "quad")
