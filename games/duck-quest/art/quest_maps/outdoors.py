"""The pond, the quad, the playing fields and the garden."""

from tmx import Map

from .things import (
    barrier,
    box,
    door,
    duckling,
    gate,
    lever,
    person,
    seat,
    side_barrier,
    sign,
    thing,
    vending_machine,
)

PROPS = {
    "O": "oak", "M": "maple", "C": "cherry", "P": "pine", "I": "birch", "Y": "willow",
    "u": "bush", "R": "rose-bush", "k": "rock", "e": "reeds", "n": "cone", "L": "lamp",
    "U": "bin", "p": "planter", "x": "mushrooms", "j": "stump", "F": "banner",
}  # fmt: skip

POND = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTT,,.Y....,,.TTTTTTTTTTTTTTTTTTTTT''''''TTTTT
TTT,,...e~~~~e.....,C...TTTTTTTT'''''''x''1''TTT
TT.,.e~~~~~~~~~~e.........n.TTT'''''''''''''''TT
TT..~~~~~~~~~~~~~~..........TT'''''u''''TTT'''TT
TT.e~~~e,,~~~~~~~~s.n.......TT''''''''''TTT'''TT
TT.~~~~.@,~~~~~~~~ss......n.##'''O''''''''''''TT
TT.~~~~,..~~~~~~~~ss::......##''''''''''''''k.TT
TT.~~~~~~~~~~~~~~~ss:::::::::::'''''''''''...,TT
TT.e~~~~~~~~~~~~~~s..:::::::::::''''''''''::::::
TT..~~~~~~~~~~~bbbb:::..,,..##'''''''M''''::::::
TT,.~~~S~~~~~~~~~~..::......##''''''''''''..,.TT
TT,,.~~~~~~~~~~~~e..::..u...TTT'''k''''''''...TT
TT.I..e~~~~~~~~e...:::......TTT'''''''''''I...TT
TT..,...~~~~~e..A.::...,,,..TTTT''''''''''''.TTT
TT.x..,,..2.3.4.5.....,,R,..TTTTT'''''''''6'.TTT
TT..j...................,...TTTTTT''''''''''TTTT
TTT....,,......k.........TTTTTTTTTT.......TTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
"""

QUAD = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT...........TT............TTTTT.........TTTT
TT...........TT............TTTTT.........TTTT
TT...........TT............TTTTT.........TTTT
TT...........##............#####.........##TT
TT.***===***.u.R***F=====F***.C..**===**.u.TT
TT.=======================================.TT
TT.=======================================.TT
TT..,M...L==hhhhhhhhL===Lhhhhhhhh==L.''''''TT
TT,,......==llllllll=====llllllll==.'''''1'TT
TT.O...5..==lClllll=======lllllCl==.''''''''T
TT........==llllll=========ll6lll==.''O'''''T
TTBBBBU.H.==lllllG===========llll==.''''''###
::::::=============================::::::::::
::::::=============================::::::::::
TTBBBB....==llllll=========llllll==..''u''###
TT........==lllll7l=======8llllll==........TT
TT........==lClllll=======lllllCl==........TT
TT........==llllllll=====llllllll==........TT
TT.......L==hhhhhhhhL===Lhhhhhhhh==L.......TT
TT.=======================================.TT
TT.=======================================.TT
TT.''''''''''''u..,.p===p.,..9....U........TT
TT''''I'''''''''..,,.===.,,.......,,,.M....TT
TT'''''''''k'''''....===.....,....,,,......TT
TTT'''''''''''''.....===...................TT
TTTTTTTTTTTTT########===########TTTTTTTTTTTTT
TTTTTTTTTTTTT########===########TTTTTTTTTTTTT
"""

FIELD = """
TTTTTTTTTTTTTTTTTTTTT###:::###TTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTT###:::###TTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTT.........,.:::.,..=========.TTTTTTTTTT
TTTTTTTTTTTTT..........F:::F...=ooooooo=.TTTTTTTTTT
TTTTTTTTTTTTT...........:::....=ooo2ooo=...''''3'TT
TTTTTTTTTTTTT...........:::....=ooooooo=.#'''''''TT
TTTTTTTTTTTTT..::::::::::::.C..=========.#'''u'''TT
TTTTTTTTTTTTT.U.........:::..............#'''''''TT
TT''''''''''#rrrrrrrrrrrrrrrrrrrrrrrrrrrr########TT
TT''1'''''''#rrrr7rrrrrrrrrr5r6rrrrrrrrrr#'''''''TT
TT''''''O'''#.n...n...n.......n...n...n..#''''4''TT
TT''''''''''#ffffffffffff..ffffffffffffff#'''''''TT
TT'''k''''''''''llllllllllllllllllll'''''#''P''''TT
TTTTT'''''''''''llllllllllllllllllll'''''''''''''TT
TTTTT'''''''''''llllllllllllllllllll'''''''''''''TT
TT''''''''M'''''llllllllllllllllllll''''''''k''''TT
TT''''''''''''''llllllllllllllllllll'''''''''''''TT
TT''x'''''''''''llllllllllllllllllll''''I''''''''TT
TT''''''u'''''''llllllllllllllllllll'''''''''''''TT
TTT'''''''''''''''''''''''''''''''''''''''''''''TTT
TTTTTT'''''''''''''''''''''''''''''''''''''''TTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
"""

GARDEN = """
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT............#########################TT
TT............#,1,,'''''''''''''''#,,,#TT
TT............#,,,,'''''''''''''''#,4,#TT
TT.**.:.***.p.######''#########''##''##TT
::::::::::5::F#'''''''#,,....,#'''''''#TT
:::::::::::::::'''''''#R.....R#'''''''#TT
TT.....::::::::''######,......#''######TT
TT.,,..::....F#''#,3,,#.......#'''''''#TT
TT.C.~~bb~~...#''#,,,,#*.....*#'''''''#TT
TT..~~~bb~~~e.#''##''##*.....*######''#TT
TT.e~~~bb~~~..#''''''####:::###,2,,#''#TT
TT...~~bb~~.,.#''''''#...:::..#,,,,'''#TT
TT.,...::...R.#''#####,..:::.,####''''#TT
TT.R.x.::.,...#'''''''''''''''''''''''#TT
TT..,.....,,..#'''''''''''''''''''''''#TT
TTT..........T#########################TT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
"""


def outdoor(layout: str, seed: int) -> Map:
    """Tall grass is written `'` here, since a row of `"` would end the string."""
    return Map(layout.replace("'", '"'), marks=PROPS, seed=seed)


def pond() -> None:
    m = outdoor(POND, 1)
    m.prop("nest", *m.at("@"))
    m.thing("start", *m.at("@"))
    m.prop("boat", 13, 13)
    sign(m, "noticeboard", 21, 7, 2, "notice")
    m.prop("digger", 23, 4)
    m.prop("van", 25, 16)
    m.prop("log", 37, 14)
    m.thing("thing", 23, 4, size=(3, 2), name="digger", talk="digger")
    seat(m, "bench", 23, 11)
    person(m, "S", "swan")
    thing(m, "A", "auntie", "duck/idle-s")
    duckling(m, "1", "pond")
    for mark, area in zip("2345", ["pond", "quad", "library", "field"]):
        person(m, mark, "duckling-home", "duckling", after=f"duckling-{area}")
    box(m, "6", "pond-box")
    side_barrier(m, 28, 9, "pond-barrier", "swan-advice")
    door(m, 47.4, 10, (0.6, 2), "quad", "West")
    for clearing in [(36, 13, 4, 3), (33, 7, 3, 2), (39, 3, 4, 1)]:
        m.fill(",", *clearing)
    m.save("duck-quest", "pond")


def quad() -> None:
    m = outdoor(QUAD, 2)
    for name, x, y in [
        ("library", 2, 3), ("clock-tower", 15, 4), ("hall", 18, 3), ("lab", 32, 3), ("cafe", 36, 19),
        ("dorm", 2, 19), ("fountain", 21, 14), ("statue", 28, 18), ("bicycle", 8, 10), ("parasol", 40, 25),
        ("picnic-table", 31, 25), ("blanket", 5, 12),
    ]:  # fmt: skip
        m.prop(name, x, y)
    sign(m, "", 28, 19, 2, "statue")
    seat(m, "bench", 13, 14)
    vending_machine(m, 30, 14)
    for x, y, to, until in [
        (7, 7, "library", "porter-gives"), (22, 7, "hall", "porter-opens"),
        (36, 7, "lab", "coach-stamps"), (39, 22, "canteen", ""),
    ]:  # fmt: skip
        door(m, x, y, (1, 0.4), to, "South")
        if until:
            barrier(m, x - 0.5, y, f"{to}-barrier", until)
    door(m, 0, 15, (0.6, 2), "pond", "East")
    door(m, 44.4, 15, (0.6, 2), "garden", "West")
    side_barrier(m, 42, 15, "garden-barrier", "form-stolen")
    door(m, 21, 29.4, (3, 0.6), "field", "North")
    gate(m, 21, 28, 3, "field-barrier", "things/barrier", "printer-beaten")
    person(m, "H", "porter")
    person(m, "G", "professor")
    person(m, "5", "finalist", "student-3")
    person(m, "6", "cat")
    person(m, "7", "activist", "student-2")
    person(m, "9", "fresher", "student-1")
    duckling(m, "8", "quad")
    box(m, "1", "quad-box")
    m.save("duck-quest", "quad")


def field() -> None:
    m = outdoor(FIELD, 3)
    for name, x, y in [
        ("gym", 13, 2),
        ("pitch-circle", 24, 13),
        ("goal", 17, 13),
        ("goal", 32, 13),
    ]:
        m.prop(name, x, y)
    door(m, 24, 0, (3, 0.6), "quad", "South")
    seat(m, "bench", 21, 7)
    seat(m, "bench", 20, 17)
    vending_machine(m, 22, 5)
    barrier(m, 25, 11, "rough-barrier", "bramble-joins")
    person(m, "5", "coach")
    thing(m, "6", "coach", "party/hedgehog/idle-s", until="bramble-joins")
    person(m, "7", "runner", "student-1")
    lever(m, "1", "west-tap")
    lever(m, "4", "east-tap")
    gate(m, 24.5, 18, 3, "mower", "battle/big-mower/idle", "mower-beaten")
    duckling(m, "2", "field")
    box(m, "3", "field-box")
    for clearing in [(3, 8, 3, 3), (45, 9, 3, 3), (8, 15, 4, 2), (39, 16, 3, 3)]:
        m.fill(",", *clearing)
    m.save("duck-quest", "field")


def garden() -> None:
    m = outdoor(GARDEN, 8)
    for name, x, y in [("greenhouse", 4, 2), ("shed", 10, 3), ("oak", 26, 6), ("statue", 7, 15)]:
        m.prop(name, x, y)
    door(m, 0, 6, (0.6, 2), "quad", "East")
    seat(m, "bench", 4, 8)
    seat(m, "bench", 23, 13)
    person(m, "5", "gardener")
    for mark, mound in zip("123", ["mound-wasps", "mound-note", "mound-budget"]):
        thing(m, mark, mound, "things/mound", after="gardener-explains", until=f"{mound}-dug")
    box(m, "4", "garden-box")
    gate(m, 25, 9, 3, "bursar", "battle/bursar/idle", "bursar-beaten")
    m.save("duck-quest", "garden")
