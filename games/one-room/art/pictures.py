"""The logo, the menus' panel and the icons."""

from parts import strokes

from modelling.svg import box, document, fill, inked, line, moved, oval

INK, CREAM, GOLD, BRASS = "#1f2b33", "#fbeed2", "#ffcb3d", "#e3aa48"
PINE, CORAL, NIGHT = "#24494b", "#e2694f", "#3a4683"


def duck() -> str:
    """100 wide and tall."""
    return (
        inked("M8,52Q22,64 44,58H76Q92,66 86,82Q80,96 50,96Q12,96 8,52Z", GOLD, 3)
        + inked("M80,38Q99,36 97,45Q92,53 78,50Z", "#ff7a2e", 3)
        + inked(oval(63, 42, 21), GOLD, 3)
        + inked("M36,28Q48,4 62,5Q78,4 88,26Q62,20 36,28Z", NIGHT, 3)
        + fill(oval(62, 15, 3.5), CREAM)
        + fill(oval(71, 38, 3.2))
        + line("M32,73Q44,88 62,76", "#d9982e", 4)
    )


def logo() -> str:
    path = "".join(
        "M" + " ".join(f"{280 + 58 * x:.0f},{140 - 66 * y:.0f}" for x, y in stroke)
        for stroke in strokes("ONE ROOM")
        if stroke
    )
    plaque = "M30,78H530Q530,102 554,102V178Q530,178 530,202H30Q30,178 6,178V102Q30,102 30,78Z"
    return document(
        560,
        212,
        line(plaque, INK, 12),
        fill(plaque, PINE),
        line(plaque, BRASS, 6),
        moved("translate(0 4)", line(path, INK, 13)),
        line(path, CREAM, 11),
        fill(oval(251, 140, 7), CORAL),
        moved("translate(410 2) scale(0.78)", duck()),
    )


def files() -> dict[str, str]:
    studs = "".join(oval(x, y, 2.6) for x in (17, 79) for y in (17, 79))
    panel = inked(box(2, 2, 92, 92), BRASS, 3), inked(box(9, 9, 78, 78), PINE), fill(studs, BRASS)
    bubble = "M14,6H50Q60,6 60,16V36Q60,46 50,46H30L14,60V46Q4,46 4,36V16Q4,6 14,6Z"
    remark = inked(bubble, CREAM, 4), line("M32,15V28", CORAL, 7), fill(oval(32, 38, 3.8), CORAL)
    return {
        "ui/logo.svg": logo(),
        "ui/panel.svg": document(96, 96, *panel),
        "ui/panel.sheet.ron": "(nine_slice: (30, 30, 30, 30), density: 1.3)\n",
        "ui/duck.svg": document(100, 100, duck()),
        "ui/remark.svg": document(64, 64, *remark),
    }
