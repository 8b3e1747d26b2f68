"""People, as one body with different hair, clothes and things. N is hair, R a top, B legs."""

from birds import PLUMAGE, goose_head
from palette import (
    BLUE,
    COAL,
    FAIR,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    UMBER,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    Ramp,
)
from pixels import Pic, figure, grid
from shapes import limb, oval, poly, ring
from sheets import Clip

FACE = """
    ..FFFFFFFF.. .FFFFFFFFFF. .FFFFFFFFFF. .FFFFFFFFFf. FFFkFFFFkFff FFFkFFFFkFff
    .FPFFFFFFPf. .FFFFffFFff. ..ffFFFFff..
"""
TORSO = "..+RRffRRr.. .+RRRRRRRRr. +RrRRRRRRrRr RRrRRRRRRrRr RRrRRRRRRrRr FFrRRRRRrrFf ..rrrrrrrr.."
LEGS = ".BBBBBBb. .BBb.BBb. .BBb.BBb. CCCc.CCCc"
SHORT = "...+NNNNN... .++NNNNNNNn. +NNNNNNNNNNn NNNNnNNNnNNn NNn..nn...nn Nn.........n"
LONG = """
    ....+NNNNN.... ..++NNNNNNNn.. .+NNNNNNNNNNn. .NNNNNnNNNNNn. +NNNn...nNNNnn NNn........Nnn
    NN..........nn NN..........nn NN..........nn NNn........nnn NNn........nnn .nn........nn.
"""
CURLS = """
    ...+N+NNNN.... .++NNNNnNNNn.. +NNnNNNNNNnNn. NNNNN+NnNNNNnn +NnNNNNNNNnNnn NNNnnn.nnnnNnn
    NNn........nnn .nn........nn.
"""
BUN = ".....+N..... ....+NNn.... ....rrrr.... ..++NNNNNn.. .+NNNNnNNNn. +NNNNn.nNNNn NNNn....nNnn Nn........nn"
FRINGE = "+N..........Nn NNN........NNn NN..........nn .N..........n."
WILD = """
    ..N...N..N...N.. ..NN.+N.+NN.NN.. N.+NN+NNNNNNNn.N +NNNNNNNNNNNNNNn .NNNNnNNNnNNNNn.
    NNNNn.......nNnn .NNn.........nn. NNn..........nnn
"""
SPECTACLES = ".CCC..CCC. C*k*CC*k*C C*k*CC*k*C .CCC..CCC."
MOUSTACHE = ".NNNNNN. NNn..nNn"

# Each look is hair, skin, top and legs, and then grids with their top row's height.
Look = tuple[Ramp, Ramp, Ramp, Ramp, list[tuple[str, int]]]
SOOT = COAL._replace(dark=COAL.base, base=COAL.light, light=COAL.shine)
LOOKS: dict[str, Look] = {
    "student-1": (COAL, UMBER, ORANGE, SLATE, [(CURLS, -23), (".W..W. .W..W. ...... .rrrr.", -10)]),
    "student-2": (ORANGE, FAIR, TEAL, VIOLET, [(LONG, -22), ("VVVVV. VYYVVW VVVVVW vvvvv.", -8)]),
    "student-3": (
        WOOD,
        FAIR,
        STEEL,
        BLUE,
        [
            (".N..N....N..", -23),
            (SHORT, -22),
            (".FFFFFF. kkkFFkkk vv....vv", -16),
            ("......nnn. ......WWWW ......WWW. ......Www.", -8),
        ],
    ),
    "professor": (
        PLUMAGE,
        FAIR,
        WOOD,
        SOOT,
        [(FRINGE, -19), (SPECTACLES, -17), ("N.NNNN.N NNNffNNn .NNNNNn. ..NNNn.. ...Nn...", -13)],
    ),
    "librarian": (
        STEEL,
        TAN,
        VIOLET,
        SOOT,
        [(BUN, -25), (SPECTACLES, -17), ("W....W .WWWW.", -10)],
    ),
    "cook": (
        COAL,
        TAN,
        PLUMAGE,
        SLATE,
        [
            (
                "..WWW.WWW... .WWWWWWWWWw. WWWWWWWWWWww WWWwWWWwWWww .WWwWWWwWww. .wwwwwwwwww. .WWWWWWWWWw.",
                -25,
            ),
            (MOUSTACHE, -14),
            ("DDDDDD ..Dd.. .k..k. ...... .k..k.", -11),
        ],
    ),
    "porter": (
        STEEL,
        FAIR,
        SLATE,
        SOOT,
        [
            ("....+CCCCC.... ...+CCCCCCc... ...CCCCCCCc... ...DDDDDDDd... +CCCCCCCCCCCCc", -23),
            (MOUSTACHE, -14),
            ("WDDW .DD. .Y.. .... .Y..", -11),
        ],
    ),
    "coach": (
        COAL,
        UMBER,
        BLUE,
        BLUE,
        [
            ("...+RRRRR... .++RRWWRRRr. .RRRRWWRRRr. rrrrrrrrrrrr N..........N", -22),
            ("W..W...W...W W...W.W....W .....SS..... .....Ss.....", -10),
        ],
    ),
    "gardener": (
        WOOD,
        TAN,
        RED,
        LEAF,
        [
            (LONG, -22),
            (
                ".....+EEEEE..... ....+EEEEEEe.... ....GGGGGGGg.... ++EEEEEEEEEEEEEe .eeeeeeeeeeeeee.",
                -23,
            ),
            (".G....G. .G....G. .YGGGGY. .GGggGG. GGGGGGGg GGGGGGGg", -10),
        ],
    ),
    "scientist": (
        PINK,
        FAIR,
        PLUMAGE,
        TEAL,
        [
            (WILD, -23),
            (SPECTACLES.replace("C", "T"), -17),
            ("..TT.... ..TT..W. ..wW..W. ..wW.LLL ..wW.LLl", -10),
        ],
    ),
}


def person(look: Look, bob: int) -> Pic:
    hair, skin, top, trousers, extras = look
    p = figure(32).stamp(LEGS, -4, -4, B=trousers)
    blush = PINK if skin == FAIR else skin._replace(base=skin.light)
    for text, y in [(TORSO, -11), (FACE, -20), *extras]:
        part = grid(text, N=hair, F=skin, R=top, P=blush)
        p.paste(part, -part.width // 2, y + bob)
    return p.outlined()


def old_swan(bob: int) -> Pic:
    p, y = figure(48), -22 + bob
    neck = limb(2, 5, -7, 6, -12, 2, -17, 2, y)
    p.form(
        oval(-1, -5, 9, 5) | poly(-13, -13, -4, -8, -8, -2) | neck | oval(4, y, 4, 3.4), PLUMAGE, 2
    )
    p.form(
        oval(-3, -7, 6, 3) | poly(-10, -13, -1, -9, -7, -6),
        PLUMAGE._replace(ink=WHITE.dark),
        1,
        True,
    )
    goose_head(p, 4, y, False, "kind")
    p.fill(ring(5, y - 1, 3), YELLOW.dark).line(YELLOW.dark, 3, y + 2, 4, -13)
    return p.stamp("VV.VV VVvVV V...V", 3, -14).outlined()


def cat(bob: int) -> Pic:
    body = """
        .O......O. .OP....PO. .+OoOOoOO. +OOOOOOOOo OOLkOOLkOo OOLkOOLkOo OOOWPPWOOo .oOWWWWoo.
        ..BBYYBb.. .+OOWWOOo. .OoOWWOoo. OOOOWWOOOo OOWWooWWoo
    """
    tail = ["..W. ..Oo ..oo ..Oo .OO. Oo..", "...W ..OO ..oo .OO. .Oo. Oo.."][bob]
    return figure(32).stamp(body, -5, -13).stamp(tail, 5, -7).outlined()


def duckling(bob: int) -> Pic:
    body = "....+... ...+YY.. ..+YYYY. ..YYYkYO Y.YYYYOO +YYYYYy. YYyyYYy. .yyyyy.."
    return figure(32).stamp("OO.OO", -3, -1).stamp(body, -4, -9 - bob).outlined()


def clips() -> dict[str, Clip]:
    made = {name: [person(look, bob) for bob in (0, 1)] for name, look in LOOKS.items()}
    for name, paint in {"swan": old_swan, "cat": cat, "duckling": duckling}.items():
        made[name] = [paint(0), paint(1)]
    return {name: Clip(frames, 2) for name, frames in made.items()}
