"""Level 7 is the Chancellor's court."""

from tmx import Map

from .marks import PROPS, foe, furnish

LAYOUT = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTBBBH........BBBH........BBBTTT
TTTB,A.........C...........A,BTTT
TTTB,,.....................,,BTTT
TTTB**.....................**BTTT
TTTB=L==========!==========L=BTTT
TTTB=========================BTTT
TTTB=oooo===lllllllll===oooo=BTTT
TTTB=oooo==lllllKlllll==oooo=BTTT
TTTB=oooo==lllllllllll==oooo=BTTT
TTTB=======lllllllllll=======BTTT
TTTB=======lllllllllll=======BTTT
TTTB=====Q=lllllllllll=Q=====BTTT
TTTB=oooo===lllllllll===oooo=BTTT
TTTB=oooo===============oooo=BTTT
TTTB=========================BTTT
TTTBX=&===================^=XBTTT
TTTBBBBBBBBBBBB[[[BBBBBBBBBBBBTTT
TTTTTTTTB,e,,.==+==.,,e,BTTTTTTTT
TTTTTTTTB..g..=====..g..BTTTTTTTT
TTTTTTTTB.q...==G==...q.BTTTTTTTT
TTTTTTTTB***..=====..***BTTTTTTTT
TTTTTTTTB....E=====E....BTTTTTTTT
TTTTTTTTB,(.n.=====.n.),BTTTTTTTT
TTTTTTTTB,,,.?==@==..,,,BTTTTTTTT
TTTTTTTTBBBBBBBBBBBBBBBBBTTTTTTTT
TTTTTTTTBBBBBBBBBBBBBBBBBTTTTTTTT
"""
GOALS = [("foes", "Dismiss the porters"), ("boss", "See the Chancellor")]
SIGNS = ["The Chancellor has had eleven cups, and will see you now."]


def make() -> None:
    props = PROPS | {"H": "hall", "C": "clock-tower", "E": "banner", "Q": "pillar"}
    m = Map(LAYOUT, marks=props, seed=7, title="Final Exam", music="music/theme", madness=22)
    m.prop("crest", 14.5, 11.5)
    furnish(m, GOALS, SIGNS, {"K": foe("swan")})
    m.save("duckshot", "finale")
