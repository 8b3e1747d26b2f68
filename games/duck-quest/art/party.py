"""The duck's two friends on the map, and all three in battle."""

from birds import PLUMAGE
from faces import eye
from palette import BLUE, COAL, FAIR, LIME, ORANGE, RED, VIOLET, WHITE, WOOD, YELLOW
from pixels import Pic, figure, grid
from shapes import box, limb, oval, poly, rows, specks, star
from sheets import Clip

WALKERS = {
    "frog": {
        "s": """
            ..OOO....OOO.. .OB*BO..OB*BO. .OBkBOnnOBkBO. .LOOOLLLLOOOL. +LLLLLLLLLLLLl
            LPLgLLLLLLgLPl .LLLggggggLLl. ..llLLLLLLll.. ..WWWwYYwWWw.. .WWWWWYYWWWww.
            .WwWWWwYWBWww. .LwWWWwWWWWwL. ..WWWWwWWWww..
        """,
        "n": """
            ..+LL....+LL.. .+LLLL..+LLLl. .nnnnnnnnnnnn. .LLLLLLLLLLLl. +LLLlLLLLlLLLl
            LLLLLLLlLLLLll .LLLLLLLLLLll. ..llllllllll.. ..WWWWWWWWWw.. .WWWWWWWWWWww.
            .WwWWWWWWWWww. .LwWWWwWWWWwL. ..WWWWwWWWww..
        """,
        "e": """
            ......OOO.OO.. ....+OB*BOBBO. ...nnOBBkOBkO. ..+LLLOOOLOOL. ..+LLLLLLLLLLL
            ..LLLPLgLLLLLL ..LLLLLLgggggg ...llLLLLLLLl. ...WWWWWwYY... ..WWWwWWwYY...
            ..WWWwWWwWY... .WWWWWLLWWw... .wwWWWWWWww...
        """,
    },
    "hedgehog": {
        "s": """
            ....N..NN..N.... ..N.+NN+NNNN.N.. ..+NNNnNNnNNNn.. N+NNnNNNNNNnNNNn .NNFFFFNNFFFFNn.
            NNNF*kFFFF*kFNnn .NnFkkFFFFkkFnn. NNnPFFFkkFFFPnnn .nnnFFFffFFFnnn. ..nBBBWWWWBBbn..
            ..BBBBBBBBBBbb.. ..FwWWWWWWWWwF.. ...BBBBBBBBbb...
        """,
        "n": """
            ....N..NN..N.... ..N.+NN+NNNN.N.. ..+NNNnNNnNNNn.. N+NNnNN+NNNnNNNn .NN+NNnNN+NNnNn.
            NNNnN+NNnNNNNNnn .N+NNnNNNN+nNnn. NNnNNN+NnNNNnnnn .nNNnNNNNNnNNnn. ..nnNNnNnNNnnn..
            ..BBnNNnNNnnbb.. ..FwWnWnnWnWwF.. ...BBBBBBBBbb...
        """,
        "e": """
            ....N..N.N...... ..N.+NN+NNN..... ..+NNNnNNNNN.... N+NNnNNNNFFNN... .NN+NNnFFFFFF...
            NNNnNNNFFF*kF... .N+NNnNFFFkkFFFk NNnNNNnFFPFFFFFk .nNNnNNnFFFFff.. nnNNNnBBBWWB....
            .nnNnBBBBBBBb... ..nnnWWwFFWWw... ...nnBBBBBBbb...
        """,
    },
}
DUCK_HEAD = """
    ......++..........
    .......++.+.......
    .......+++Y.......
    .....++++YYYY.....
    ...++++YYYYYYYY...
    ..+++YYYYYYYYYYY..
    .+++YYYYYYYYYYYYY.
    .++YYYYYYYYYYYYYY.
    ++YYYYYYYYYYYYYYYy
    +YYYYYYYYYYYYYYYYy
    +YYYYYYYYYYYYYYYYy
    YYYYYYYYYYYYYYYYYy
    YYYPPPYYYYYYYYYYYy
    .YYYPPYYYYYYYYYYy.
    .yYYYYYYYYYYYYyyy.
    ..yyYYYYYYYyyyyy..
    ....yyyyyyyyyy....
"""
DUCK_EYES = {
    "kind": ".kk....kk. k*kk...*kk kkkk...kkk kkkk...kkk .kk.....k.",
    "cross": "kk......kk .kkk...kk. .*kk...*kk .kkk...kkk .kk.....k.",
}
BILLS = [
    "..+++OO..... .+OOOOO+++O. OOOOOOOOOOOO oOOOOOOOOOo. .oooooooo...",
    "..+++OO+++O. .+OOOOOOOOOO OOrrrrrrr... oOrrRRr..... .oOOOOOOOo.. ..ooooooo...",
]
DUCK_WING = "yyy++++++Y.. y+++++++++Yy .yy+++++++Yy .y++++++YYYy ..yyy+YYYYy. .....yyyyy.."
SCARF = "+RRRRRRRRRRRRRRr ++RRRRRRRRRRRRRr rRRRRRRRRRRRRrr. .rrrrrrrrrrrrr.."
SCARF_ENDS = [
    "........... +RR........ RRWRR...... .rWRRRR.... ...rrRRRRRR ......rrRRR ........rrr",
    "........... ........... ...+RRR.... +RWRRRRRR.. RRWrrrRRRRR rr.....rRRR ........rrr",
]


def walker(name: str, facing: str, step: int, bob: int) -> Pic:
    body, skin = grid(WALKERS[name][facing]), LIME if name == "frog" else FAIR
    p = figure(32)
    for side in (-1, 1):
        x = side * (2 + step * 2) - 1 if facing == "e" else side * 3 - 2
        p.stamp(".ll. .Ll. LLLl", x, -3 - (step == side), L=skin)
    return p.paste(body, -body.width // 2, -body.height - 2 + bob).outlined()


def walker_clips(name: str) -> dict[str, Clip]:
    clips: dict[str, Clip] = {}
    for facing in "snew":
        drawn = facing.replace("w", "e")
        idle = [walker(name, drawn, 0, bob) for bob in (0, 1)]
        walk = [walker(name, drawn, step, -abs(step)) for step in (1, 0, -1, 0)]
        if facing == "w":
            idle, walk = ([frame.mirrored() for frame in frames] for frames in (idle, walk))
        clips |= {f"idle-{facing}": Clip(idle, 2.5), f"walk-{facing}": Clip(walk, 10)}
    return clips


def duck(bob: int, attack: bool, mood: str) -> Pic:
    p, feet, lean = figure(), figure(), attack * 2
    feet.stamp("..o.... .ooooo. ooooooo", -7 - lean, -3).stamp("..O.... .+OOOO. OOOOOOO", lean, -3)
    p.form(oval(-1, -9, 10, 6.6) | poly(-14, -16, -5, -13, -8, -5, -12, -10), YELLOW, 3)
    p.stamp(SCARF_ENDS[bob], lean - 15, -21).stamp(SCARF, lean - 6, -16)
    p.stamp(DUCK_HEAD, lean - 7, -32).stamp(BILLS[attack], lean + 3, -20)
    if mood == "out":
        eye(p, lean + 1, -22, mood)
        eye(p, lean + 7, -22, mood)
    else:
        p.stamp(DUCK_EYES[mood], lean - 1, -25)
    wing = grid(DUCK_WING, Y=YELLOW._replace(dark=ORANGE.dark))
    p.paste(wing.mirrored() if attack else wing, *((16, -14) if attack else (-10, -12)))
    return feet.paste(p.moved(0, bob)).outlined()


def frog(bob: int, attack: bool, mood: str) -> Pic:
    p, feet = figure(64, 1.3), figure(64, 1.3)
    feet.form(
        box(-5, -1.6, 5, 1.6) | box(2, -1.6, 5.5, 1.6) | box(-4, -4, 2, 3) | box(2, -4, 2, 3), LIME
    )
    p.form(poly(-5, -12, 5, -12, 6.5, -3, -8, -3), PLUMAGE, 2).fill(
        poly(0, -12, 4.4, -12, 2.6, -6), YELLOW.light
    )
    p.line(WHITE.dark, 2.6, -6, 2.6, -3.4)
    p.form(oval(1, -15, 8.4, 4.6) | oval(-2, -20, 3.4) | oval(5, -20, 3.4), LIME, 2, edge=True)
    p.fill(box(-6, -20.5, 4, 1.6), WOOD.dark).stamp("PPP", -4.6, -15)
    for x in (-1.4, 5.4):
        p.form(oval(x, -20, 3.4), ORANGE, 1).fill(oval(x, -20, 2.5), BLUE.shine)
        eye(p, x + 0.4, -20, mood)
    p.line(LIME.ink, -1, -15, 0.6, -13.6, 6, -13.6, 8, -14.6)
    x, y = (12, -13) if attack else (8.5, -7)
    p.form(limb(1.3, -1, -8.5, x - 3, y + 1), PLUMAGE._replace(ink=WHITE.dark), 1, edge=True).form(
        oval(x - 1.6, y + 1, 1.5), LIME
    )
    p.paste(grid(".WWW. ..W.. .+VV. +VVVV VVVVv .vvv.", V=VIOLET), x - 1, y - 2.5, edge=True)
    return feet.paste(p.moved(0, bob)).outlined()


def hedgehog(bob: int, attack: bool, mood: str) -> Pic:
    p, feet = figure(64, 1.3), figure(64, 1.3)
    feet.form(box(-3.5, -2.4, 4.6, 2.4, 1) | box(2.5, -2.4, 5, 2.4, 1), COAL)
    spines = star(-2, -13, 12.5 + attack * 2, 8.5, 13, 8) & box(-30, -40, 36, 38)
    p.form(spines, WOOD, 2).fill(star(-2, -13, 9, 5, 11) - star(-1.4, -12.4, 8, 5, 11), WOOD.light)
    p.shade(spines & specks(0.1, 1, 2, 1))
    shirt = oval(2, -6.5, 5.8, 4.8)
    p.form(shirt, BLUE, 2, edge=True).tint(shirt & rows(3, 1, 1), WHITE)
    p.form(
        oval(3, -15, 5.6, 5) | poly(5, -17.4, 12.4, -15, 11, -12.6, 4, -10.6), FAIR, 2, edge=True
    )
    p.form(poly(-3, -20, 7, -21.5, 5, -18.6, 3, -19.4, 1, -17.6, -1, -18, -3, -15), WOOD, 1)
    p.form(oval(-2, -17, 1.8), FAIR).stamp("*kk kkk .k.", 11, -16).stamp("PPP", 0.6, -13)
    p.line(FAIR.ink, 5.5, -12.6, 8, -12.4)
    eye(p, 4.6, -15.8, mood)
    x, y = (12, -9) if attack else (7, -6)
    p.form(oval(x, y, 3.8, 2.5), RED, edge=True).line(WHITE.light, x - 1, y - 0.6, x + 1, y - 0.6)
    p.form(limb(1.2, 1, -8, x - 3, y + 0.6), FAIR, 1, edge=True)
    return feet.paste(p.moved(0, bob)).outlined()


FIGHTERS = {"duck": duck, "frog": frog, "hedgehog": hedgehog}


def fighter_clips(name: str) -> dict[str, Clip]:
    paint = FIGHTERS[name]
    up, down = paint(0, False, "kind"), paint(1, False, "kind")
    lying = Pic.of(paint(0, False, "out").data.T[::-1], (0, 0)).standing()
    return {
        "idle": Clip([up, down], 3),
        "attack": Clip([paint(0, True, "cross")]),
        "faint": Clip([lying]),
    }
