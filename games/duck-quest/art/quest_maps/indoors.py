"""The canteen, the library, the laboratory and Senate Hall."""

from tmx import Map

from .things import (
    barrier,
    box,
    duckling,
    gate,
    lever,
    person,
    seat,
    sign,
    thing,
    vending_machine,
    way_out,
)

PROPS = {
    "S": "bookshelf", "Z": "bookshelf-2", "D": "desk", "K": "computer-desk", "A": "table", "H": "chair", "C": "counter",
    "L": "lab-bench", "N": "tank", "V": "server", "P": "plant", "G": "globe", "k": "book-pile",
    "I": "pillar", "F": "flask-shelf", "p": "papers", "g": "goo", "E": "gear", "O": "locker",
    "Y": "banner", "X": "crate", "U": "barrel", "e": "lectern",
}  # fmt: skip

CANTEEN = """
WWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWW
WUXtOOtttttttFtttUPW
WtCttCttt1CttCtttttW
WttttttttttttttttttW
WtHAtHttttttttHAtHtW
Wttttt2ttttttt3ttttW
WtHAtHttttttttHAtHtW
WPttttttttttttttttPW
WWWWWWWWWtWWWWWWWWWW
"""

LIBRARY = """
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WZwSwZwZwSwZwWXttttttttXWSwZwZwSwZwSwW
Ww1wwwwwwwwwkWtptttttptPWwwwwwwwwww2wW
WwwwwpwwwwwwwWttttpttttpWwkwwwwwpwwwwW
WSwZwSwZwSwwwWWWWWttWWWWWwwSwZwSwZwSwW
WwwwwwwwwwwwwWWWWWttWWWWWwwwwwwwwwwwwW
WwwpwwwwwwwwwWWWWWttWWWWWwwwwwwpwwwwwW
WwwwZwSwZwSwwwwPwwccwwPwwwZwSwSwZwwwwW
WwwwwwwwwwwwwwwwwwccwwwwwwwwwwwwwwwwwW
WkwwwwwwpwwwwwwwwwccwwwwwwwwwwwwwwwwkW
WSwZwSwwwZwSwwwGwwccwwwwwSwZwwwZwSwZwW
Ww4wwwwwwwwwwwwwwwccwwwkwwwwwwwwwwwwwW
Wwwwwwkww5wwwwwwwwccwwwwwwwwwpwwwww3wW
WWWWWWWWWWWWWWWWWWccWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWccWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWccWWWWWWWWWWWWWWWWWW
WWWWWWWWWWPStZtttttttttttPWStZtStkWWWW
WWWWWWWWWWttttttttttttttttttttt7tkWWWW
WWWWWWWWWWtCtt6ttttttttttttttDtttpWWWW
WWWWWWWWWWkttttttttttttttttttttHAtWWWW
WWWWWWWWWWPttttttttttttttGtPttttttWWWW
WWWWWWWWWWWWWWWWWWtWWWWWWWWWWWWWWWWWWW
"""

LAB = """
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWNNtpttttptNNWVVmEmmmmVVmmFmFmNNmW
WWWWWtgtttttttgttWmmmmmmmgmmmmmmmmmmmW
WWWWWtttpttttttttttttmmmmmmmLmmLmmmmmW
WWWWWFttttgtpttttttttmmgmmmmmmmmmmgmmW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWmmmmW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWmmmmW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWmmmNW
WXt5tUWWWWWWWWWWWWWWWWWWmNmmVVmmmmmmmW
WXtttXWWWWWWWWWWWWWWWWWWmmmmmmmmgmmmmW
WWttWWWWWWWWWWWWWWWWWWWWmmgmmmmmmmmmUW
WWttWWWWWWWWWWWWWWWWWWWWmmmWWWWWWWWWWW
WWttWWWWWWWWWWWWWWWWWWWWmmmWWWWWWWWWWW
Wtttt2t3t4tttttFtNNttttPWttWWWWWWWWWWW
WttttttttttttttttttttttttttWWWWWWWWWWW
WtLttttLttttttt1KttttttttttWWWWWWWWWWW
WttttttttttttttttttLttttWWWWWWWWWWWWWW
WPtgtttttttttttttttttttOWWWWWWWWWWWWWW
WWWWWWWWWWWWtWWWWWWWWWWWWWWWWWWWWWWWWW
"""

HALL = """
WWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWPwYwwccccccwwYwPWWWWW
WWWWWwwwccccccccccwwwWWWWW
WWWWWwIwccccccccccwIwWWWWW
WWWWWwwwccccccccccwwwWWWWW
WWWWWwIwccccccccccwIwWWWWW
WWWWWwwwwwccccccwwwwwWWWWW
WWWWWWWWWWWWccWWWWWWWWWWWW
WWWWWWWWWWWWccWWWWWWWWWWWW
WWWWWWWWWWWWccWWWWWWWWWWWW
WPwwwwwwYwccccccwYwwwww2PW
WwwwwwwwwwccccccwwwwwwwwwW
WwwIwwwwwwwwwwwwwwwwwwIwwW
WwwwwHAwAwAwAwAwAwAwHwwwwW
WwwwwwwwwwwwwwwwwwwwwwwwwW
WwwIwwwwwwwwwwwwwwwwwwIwwW
WewwwwwwwwwwccwwwwwwwwwwGW
WWWWWWWWWWWWccWWWWWWWWWWWW
WWWWWWWWWWWWccWWWWWWWWWWWW
WWWWWWWWWWWWccWWWWWWWWWWWW
WWWWWWPtttYttttYtttPWWWWWW
WWWWWWtttttttttt1CttWWWWWW
WWWWWWttttttttttttttWWWWWW
WWWWWWPttttttttttttPWWWWWW
WWWWWWWWWWWWtWWWWWWWWWWWWW
"""


def indoor(layout: str, seed: int, hung: dict[str, list[tuple[int, int]]]) -> Map:
    """A room, with what hangs on its walls."""
    m = Map(layout, marks=PROPS, seed=seed)
    for name, places in hung.items():
        for x, y in places:
            m.prop(name, x, y)
    return m


def canteen() -> None:
    m = indoor(
        CANTEEN, 4, {"window": [(2, 2), (16, 2)], "wall-clock": [(11, 2)], "poster": [(12, 2)]}
    )
    way_out(m, 9, 10)
    sign(m, "blackboard", 7, 2, 3, "menu-board")
    person(m, "1", "cook", badge="icons/coin")
    person(m, "2", "diner", "student-2")
    thing(m, "3", "essay", "icons/form", after="finalist-drinks", until="essay")
    seat(m, "sofa", 11, 7)
    m.save("duck-quest", "canteen")


def library() -> None:
    m = indoor(LIBRARY, 5, {
        "window": [(15, 8), (22, 8), (16, 17), (21, 17)], "portrait": [(23, 17)],
        "poster": [(16, 2), (21, 2)], "wall-clock": [(19, 2)],
    })  # fmt: skip
    way_out(m, 18, 23)
    seat(m, "sofa", 22, 18)
    seat(m, "sofa", 20, 9)
    vending_machine(m, 15, 18)
    person(m, "6", "librarian")
    thing(m, "7", "newt", "party/frog/idle-s", until="newt-joins")
    barrier(m, 18, 17, "stacks-barrier", "newt-joins")
    barrier(m, 18, 8, "printer-barrier", "librarian-thanks")
    for mark, book in zip("123", ["thriller", "manual", "romance"]):
        thing(m, mark, book, "battle/book/idle", until=f"{book}-caught")
    gate(m, 17.5, 3, 3, "printer", "battle/printer/idle", "printer-beaten")
    box(m, "4", "library-box")
    duckling(m, "5", "library")
    m.save("duck-quest", "library")


def lab() -> None:
    m = indoor(
        LAB,
        6,
        {
            "poster": [(14, 14), (27, 9), (22, 2)],
            "wall-clock": [(20, 14)],
            "window": [(21, 14), (8, 2), (13, 2)],
        },
    )
    way_out(m, 12, 20)
    sign(m, "blackboard", 11, 14, 3, "procedure")
    seat(m, "sofa", 20, 15)
    seat(m, "sofa", 13, 3)
    person(m, "1", "scientist")
    for mark, name in zip("234", ["fan", "kettle", "laser"]):
        lever(m, mark, f"lever-{name}", flag=f"lever-{name}")
    barrier(m, 2, 14, "store-barrier", "cupboard-opens")
    box(m, "5", "lab-box")
    barrier(m, 25, 15, "wing-barrier", "scientist-wakes")
    gate(m, 7.5, 4, 3, "thesis", "battle/thesis/idle", "thesis-beaten")
    m.save("duck-quest", "lab")


def hall() -> None:
    m = indoor(HALL, 7, {
        "portrait": [(3, 11), (5, 11), (7, 11), (18, 11), (20, 11), (22, 11), (8, 21), (9, 21)],
        "window": [(6, 2), (9, 2), (16, 2), (19, 2), (17, 21)],
    })  # fmt: skip
    way_out(m, 12, 26)
    m.prop("throne", 12, 3)
    sign(m, "", 8, 21, 2, "portraits")
    seat(m, "sofa", 7, 24)
    seat(m, "sofa", 10, 12)
    person(m, "1", "clerk", "student-1", badge="icons/coin")
    box(m, "2", "hall-box")
    gate(m, 12, 21, 2, "security", "battle/guard-goose/idle", "security-beaten")
    gate(m, 12, 5, 2, "chancellor", "battle/chancellor/idle", "gown-slips")
    m.thing(
        "thing", 12, 5, size=(2, 1), name="geese", talk="chancellor",
        sprite="battle/goose-tower/idle", after="gown-slips", until="verdict",
    )  # fmt: skip
    m.save("duck-quest", "hall")
