"""Small signs and sparkles, and the menus' logo and paper."""

from animals import sitting_bird
from paint import (
    CHILDREN,
    CORAL,
    GOLD,
    GREENS,
    INK,
    ORANGE,
    PAPER,
    WHITE,
    around,
    at,
    dot,
    edged,
    leaf,
    sheet,
    spots_at,
)

from modelling.svg import document, fill, gradient, line, oval, star

HEART = "M0,20C-34,-2 -18,-30 0,-12C18,-30 34,-2 0,20Z"


def logo() -> str:
    letters = [
        ("M40,48V150H72C116,150 116,96 68,96H42H64C104,96 104,48 66,48Z", CORAL),
        ("M142,100V150", GOLD),
        ("M184,92V150M184,120Q192,88 220,94", "#6cc4ff"),
        ("M304,50V150M304,106C282,78 246,96 248,122C250,156 290,160 304,132", "#ff9ec4"),
        ("M382,98C350,80 328,110 360,120C398,132 374,164 340,145", ORANGE),
    ]
    strokes = "".join(path for path, _ in letters)
    sprigs = (
        at(x, 172, leaf(GREENS[2 + i % 2], GREENS[0]), turn=118 if i % 2 else 70)
        for i, x in enumerate(range(28, 392, 26))
    )
    return document(
        430,
        200,
        line(strokes, PAPER, 44),
        line("M24,173H398", "#8a5a34", 6),
        *sprigs,
        line(strokes, INK, 29),
        *(line(path, colour, 21) for path, colour in letters),
        at(142, 48, sitting_bird("calm", False), size=0.38),
    )


def panel() -> str:
    return document(
        96,
        96,
        f'<rect x="2" y="5" width="92" height="90" rx="22" fill="{INK}" opacity="0.3"/>',
        f'<rect x="2" y="2" width="92" height="89" rx="22" fill="{PAPER}" stroke="#b98a45" stroke-width="2.5"/>',
        '<rect x="8" y="8" width="80" height="77" rx="16" fill="none" stroke="#b9d88a" stroke-width="2"/>',
        at(13, 13, around(5, dot(0, -4.4, 3.3, "#ff9ec4")), dot(0, 0, 2.6, GOLD)),
        at(83, 80, around(5, dot(0, -4.4, 3.3, "#ff9ec4")), dot(0, 0, 2.6, GOLD)),
    )


def wreath(colour: str) -> str:
    ray = edged("M0,-33C-8,-37 -5,-44 0,-47C5,-44 8,-37 0,-33Z", colour, WHITE, 2)
    return dot(0, 0, 31, PAPER, 0.4) + line(oval(0, 0, 31), WHITE, 3) + around(14, ray)


def pictures() -> dict[str, str]:
    falloff = [f"{WHITE}/{opacity}" for opacity in (1, 0.85, 0.5, 0.17, 0)]
    toes = spots_at(WHITE, 1.8, (10.5, -3.6), (11, 0.4), (9.6, 4))
    arrow = "M-8,-16L10,0L-8,16"
    return {
        "ui/logo": logo(),
        "ui/panel": panel(),
        "ui/right": sheet(40, 40, dot(0, 0, 19, "#3f8c50") + line("M-9,1l6,7l12,-15", WHITE, 5)),
        "ui/wrong": sheet(
            40, 40, dot(0, 0, 19, "#c2481c") + line("M-8,-8l16,16m0,-16l-16,16", WHITE, 5)
        ),
        "fx/glow": sheet(
            128, 128, gradient("glow", *falloff, radial=True) + dot(0, 0, 64, "url(#glow)")
        ),
        "fx/wreath": sheet(100, 100, *map(wreath, CHILDREN)),
        "fx/footprint": sheet(
            28, 16, fill("M-10,0C-10,-5 -4,-3 0,-4C10,-8 10,7 1,5C-4,3 -10,5 -10,0Z", WHITE) + toes
        ),
        "fx/star": sheet(
            48,
            48,
            edged(star(0, 1, 21, 10.5, 5), GOLD, "#d98a14", 2.5) + dot(-3, -3, 3, WHITE, 0.8),
        ),
        "fx/heart": sheet(56, 56, edged(HEART, "#ff5d7a", WHITE) + dot(-10, -8, 3.5, WHITE, 0.7)),
        "fx/heart-empty": sheet(56, 56, edged(HEART, PAPER, "#b98a45")),
        "fx/arrow": sheet(40, 48, line(arrow, "#b98a45", 12) + line(arrow, WHITE, 8)),
    }
