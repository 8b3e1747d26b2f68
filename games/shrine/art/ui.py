"""The logo, and the frames of menus and cards."""

from icons import flame

from modelling.svg import (
    GOLD,
    INK,
    box,
    document,
    fill,
    gradient,
    inked,
    line,
    mirrored,
    moved,
    oval,
    star,
)

# Each letter's advance and outline, on a body that is 100 tall.
LETTERS = {
    "S": (
        72,
        "M60,2V32L52,30Q48,15 35,15Q24,15 24,25C24,40 65,40 65,71Q65,102 30,102Q16,102 3,96V64L11,66Q16,87 32,87Q44,87 44,76C44,58 4,58 4,28Q4,-2 36,-2Q48,-2 60,2Z",
    ),
    "H": (
        88,
        "M0,0H36V6L28,12V41H54V12L46,6V0H82V6L74,12V88L82,94V100H46V94L54,88V56H28V88L36,94V100H0V94L8,88V12L0,6Z",
    ),
    "R": (
        84,
        "M0,0H42Q73,0 73,28Q73,46 56,53Q70,92 90,116Q56,108 37,58H28V88L36,94V100H0V94L8,88V12L0,6ZM28,14V45H36Q52,45 52,29T36,14Z",
    ),
    "I": (46, "M0,14H38V20L29,26V88L38,94V100H0V94L9,88V26L0,20Z"),
    "N": (88, "M0,0H27L58,58V12L50,6V0H82V6L74,12V104H62L24,35V88L32,94V100H0V94L8,88V12L0,6Z"),
    "E": (
        68,
        "M0,0H64V28H57L50,14H28V41H43L47,33H53V64H47L43,56H28V86H52L60,70H67V100H0V94L8,88V12L0,6Z",
    ),
}


def logo() -> str:
    def word(paint: str) -> str:
        x, letters = 37, ""
        for advance, outline in LETTERS.values():
            letters += (
                f'<path transform="translate({x} 56)" d="{outline}" fill-rule="evenodd" {paint}/>'
            )
            x += advance
        return letters

    flourish = inked("M240,180L22,174L240,170Z", GOLD, 3)
    return document(
        520,
        200,
        gradient("gilt", "#fffbe0", "#ffd75a", "#f59a1e", "#b8401c"),
        gradient("glow", "#ff8a24/0.9", "#ff5a14/0.3", "#ff5a14/0", radial=True),
        gradient("shade", "#0c0614/0.85", "#0c0614/0.6", "#0c0614/0", radial=True),
        fill(oval(260, 110, 260, 90), "url(#shade)"),
        moved("translate(0 5)", word(f'stroke="{INK}" stroke-width="13"')),
        word(f'stroke="{INK}" stroke-width="13"'),
        moved("translate(0 4)", word('fill="#7a1c24" stroke="#7a1c24" stroke-width="4"')),
        word('fill="url(#gilt)" stroke="#ffeeb0" stroke-width="1.2"'),
        fill(oval(300, 44, 44), "url(#glow)"),
        flame(300, 63, 2.7),
        mirrored(520, flourish),
        inked(star(260, 176, 19, 10, 4), "#e8384a", 3),
        fill("M260,163L260,176H247L254,170Z", "#ffb0a0"),
    )


def frame(size: int, cut: int, rim: str, width: float) -> str:
    """A dark plate with cut corners and a metal rim."""

    def outline(inset: float) -> str:
        low, high, a, b = inset, size - inset, inset + cut, size - inset - cut
        return f"M{a},{low}H{b}L{high},{a}V{b}L{b},{high}H{a}L{low},{b}V{a}Z"

    plate = fill(outline(width), "#191226", 0.94) + line(outline(width), INK, 2 * width)
    return plate + line(outline(width), rim, width * 0.7) + line(outline(2.2 * width), "#3a2c4c", 1)


def files() -> dict[str, str]:
    stud = inked(star(10, 10, 9, 4.5, 4), GOLD, 1.5) + fill(oval(10, 10, 2.2), "#e8384a")
    studs = mirrored(96, stud, moved("translate(0 76)", stud))
    shade = gradient("shade", "#0c0614/0", "#0c0614/0.7", "#0c0614/0.9")
    return {
        "ui/logo.svg": logo(),
        "ui/panel.svg": document(96, 96, frame(96, 9, "#c8923c", 4), studs),
        "ui/panel.sheet.ron": "(nine_slice: (24, 24, 24, 24))\n",
        "ui/card.svg": document(40, 40, frame(40, 5, "#96703c", 2)),
        "ui/card.sheet.ron": "(nine_slice: (12, 12, 12, 12))\n",
        "ui/card-lit.svg": document(40, 40, frame(40, 5, "#ffe08a", 3)),
        "ui/card-lit.sheet.ron": "(nine_slice: (12, 12, 12, 12))\n",
        "ui/shade.svg": document(16, 64, shade, fill(box(0, 0, 16, 64), "url(#shade)")),
    }
