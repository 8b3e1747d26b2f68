"""Faces for the dialogue box, 24 pixels square."""

from collections.abc import Callable

import bosses
import party
from birds import PLUMAGE, Stance, goose, goose_head
from palette import (
    BLUE,
    BRICK,
    COAL,
    EARTH,
    INK,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    RED,
    SAND,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    Ramp,
)
from people import LOOKS, SOOT
from pixels import Pic, burst
from shapes import ALL, Shape, box, limb, oval, poly, ring, specks, star, union

SIZE = 24
EYES = "*k....*k kk....kk kk....kk"
SMILE = "m....m .mmmm."
GRIN = "kkkkkk k****k .kRRk. ..kk.."
MOUSTACHE = "..+NNNNN.. .NNNNNNNNn NNNn..nNNn"
CAP_OF_HAIR = oval(0, -3, 8.5, 7) - oval(0, 2, 7, 6)


def framed(face: Pic, backing: Ramp) -> Pic:
    p = Pic(SIZE, SIZE, (SIZE // 2, SIZE // 2))
    p.fill(ALL, backing.dark).fill(oval(0, 0, 11), backing.base).paste(face)
    return p.fill(ALL - box(-11, -11, 22, 22, 1), INK)


def bust(name: str, mouth: str = SMILE, behind: Shape | None = None) -> tuple[Pic, Ramp]:
    """A face without its hair. Also gives the hair's colours."""
    hair, skin, top, _, _ = LOOKS[name]
    p = burst()
    if behind:
        p.form(behind, hair, 2)
    p.form(oval(0, 14, 11, 6), top, edge=True).fill(box(-2, 6, 4, 4), skin.dark)
    p.form(oval(0, 0.5, 7, 7.5) | oval(7, 1.5, 1.5, 2).paired(), skin, 1, edge=True)
    p.stamp(EYES, -4, -1).dots(skin.dark, -1, 2, 0, 2).dots(skin.light, -6, 3, -5, 3, 4, 3, 5, 3)
    return p.stamp(mouth, -3, 4, M=skin._replace(dark=skin.ink)), hair


def spectacles(p: Pic, rim: int) -> Pic:
    p.fill(oval(4, 0, 3.6).paired(), rim).fill(oval(4, 0, 2.6).paired(), BLUE.shine)
    return p.stamp("kk....kk kk....kk", -4, -1)


def curly_student() -> Pic:
    curls = union([oval(x, y, 4) for x, y in [(0, -8), (5, -7), (7.5, -3), (7.5, 1)]]).paired()
    p, _ = bust("student-1", GRIN, curls)
    top = curls - oval(0, 2, 8.5, 6)
    return p.form(top, SOOT, 2).shade(top & specks(0.25, 1, 2, 1))


def long_haired_student() -> Pic:
    p, hair = bust("student-2", behind=box(-9, -9, 18, 20, 7))
    p.form(oval(0, -3, 9, 7) - poly(2, -6, 7, 0, 7, 9, -7, 9, -7, -1), hair, 2)
    return p.stamp("BB BB", 4, -6).dots(hair.dark, -5, 3, 4, 3)


def tired_student() -> Pic:
    p, hair = bust("student-3", "...... .mmm..")
    p.form(CAP_OF_HAIR | star(0, -5, 8, 4, 7, 10) & box(-9, -14, 18, 11), hair)
    return p.stamp("FFFF..FFFF kkkk..kkkk .kk....kk. vvv....vvv", -5, -1)


def professor() -> Pic:
    p, hair = bust("professor", behind=star(7, -2, 5, 3, 6).paired())
    p.form(oval(0, 7, 6, 4.5), hair).stamp(MOUSTACHE, -5, 3, N=hair).dots(INK, -1, 6, 0, 6)
    return spectacles(p, WOOD.dark).stamp("WWWW..WWWW", -5, -5)


def librarian() -> Pic:
    p, hair = bust("librarian", "...... .mmmm.", oval(0, -10, 4))
    p.form(CAP_OF_HAIR, hair, edge=True).line(hair.dark, 0, -9, 0, -5)
    return spectacles(p, RED.dark).stamp("W......W .W.WW.W.", -4, 9)


def cook() -> Pic:
    p, hair = bust("cook")
    hat = union([oval(x, -10, 4.5, 3.5) for x in (-5, 0, 5)]) | box(-7, -9, 14, 5)
    p.form(hat, PLUMAGE, edge=True).line(WHITE.dark, -6, -7, 6, -7)
    return p.stamp("N..+NNNNN..N NNNNNnnNNNNn .nnn....nnn.", -6, 3, N=hair).stamp(
        "RRRRRRRR ..rRRr..", -4, 9
    )


def porter() -> Pic:
    p, _ = bust("porter")
    p.form(oval(0, -5, 7, 6.5) & box(-9, -14, 18, 10), SOOT, 2).fill(box(-7, -6, 14, 2), BRICK.dark)
    p.form(box(-10, -4, 20, 2), SOOT)
    return p.stamp(MOUSTACHE, -5, 3, N=PLUMAGE).stamp("WWDDWW .WDDW.", -3, 9)


def coach() -> Pic:
    p, _ = bust("coach", GRIN)
    p.form(oval(0, -4, 7.5, 7) & box(-9, -14, 18, 10), BLUE, 2).stamp("WW WW", -1, -8)
    return p.form(box(-9, -5, 18, 2), BLUE).stamp("kk......kk .kk....kk.", -5, -3)


def scientist() -> Pic:
    p, hair = bust("scientist", GRIN, star(0, -2, 13, 8, 11))
    return spectacles(p.form(CAP_OF_HAIR, hair), TEAL.dark)


def gardener() -> Pic:
    p, _ = bust("gardener", behind=box(-9, -7, 18, 17, 6))
    p.form(oval(0, -7, 6.5, 5), EARTH).fill(box(-6, -8, 12, 2), LEAF.base)
    p.form(oval(0, -4.5, 11, 2.2), EARTH, edge=True).stamp(".P. PYP .P.", 3, -9)
    return p.fill(box(4, 9, 2, 4).paired(), LEAF.base)


def swan() -> Pic:
    p = burst()
    p.zoom = 1.4
    p.form(oval(-2, -2, 4.6, 4) | limb(2.4, -3, 0, -4, 9), PLUMAGE, 2)
    goose_head(p, -1.5, -2, False, "kind")
    p.fill(ring(-1, -2.6, 3.2, thick=0.8), YELLOW.dark).line(YELLOW.dark, -2.5, 0.5, -2, 5)
    return p.stamp("VV...VV VVVvVVV VV...VV", -6.5, 5)


def cat() -> Pic:
    p = burst().form(oval(0, 12, 8, 6), ORANGE).fill(box(-6, 7, 12, 3), BLUE.base)
    p.form(oval(0, 1, 9.5, 7) | poly(2, -4, 8, -11, 9, -1).paired(), ORANGE, 2)
    p.fill(poly(5, -5, 7.4, -8, 7.4, -3).paired(), PINK.base).fill(
        oval(0, 5, 4.5, 2.6), WHITE.light
    )
    p.stamp("o.oo.o o.oo.o", -3, -5).stamp("kkkk....kkkk LkkL....LkkL .LL......LL.", -6, -1)
    return p.stamp("..PP.. k.kk.k .k..k.", -3, 3).stamp("YY Yy", -1, 9)


def duckling() -> Pic:
    p = (
        burst()
        .form(oval(0, 11, 6, 5), YELLOW)
        .form(oval(0, 1, 7.5, 7) | limb(1, 0, -6, -1, -9), YELLOW, 2)
    )
    p.stamp(".kk....kk. k*kk..k*kk kkkk..kkkk .kk....kk.", -5, -2)
    return p.stamp("PP..+OOO..PP ...OOOOOO... ....oooo....", -6, 3)


# Each has a backing colour.
DRAWN: dict[str, tuple[Callable[[], Pic], Ramp]] = {
    "student-1": (curly_student, SAND),
    "student-2": (long_haired_student, BLUE),
    "student-3": (tired_student, SLATE),
    "professor": (professor, TEAL),
    "librarian": (librarian, LIME),
    "cook": (cook, RED),
    "porter": (porter, SAND),
    "coach": (coach, ORANGE),
    "scientist": (scientist, VIOLET),
    "gardener": (gardener, BLUE),
    "swan": (swan, TEAL),
    "cat": (cat, VIOLET),
    "duckling": (duckling, BLUE),
}


def portraits() -> dict[str, Pic]:
    # These are cut from a battle sprite, around a place on it.
    cut = {
        "duck": (party.duck(0, False, "kind"), 4, -22, BLUE),
        "frog": (party.frog(0, False, "kind"), 2, -22, VIOLET),
        "hedgehog": (party.hedgehog(0, False, "kind"), 6, -22, TEAL),
        "goose": (goose(Stance(), 1.6), 13, -34, RED),
        "guard-goose": (goose(Stance(), 1.6, guard=True), 13, -36, ORANGE),
        "chancellor": (bosses.chancellor(0), 5, -65, RED),
        "printer": (bosses.printer(0), 7, -31, STEEL),
        "big-mower": (bosses.big_mower(0), 17, -26, LIME),
        "thesis": (bosses.thesis(0), 7, -27, COAL),
        "bursar": (bosses.bursar(0), 10, -44, TEAL),
    }
    made = {name: framed(paint().outlined(), backing) for name, (paint, backing) in DRAWN.items()}
    return made | {
        name: framed(sprite.moved(-x, -y), backing) for name, (sprite, x, y, backing) in cut.items()
    }
