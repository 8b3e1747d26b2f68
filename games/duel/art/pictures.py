"""The logo, the parts of the display, and the effects."""

import letters
from portraits import chick, lamb, tuff, wick

from modelling.svg import (
    GOLD,
    INK,
    WHITE,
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

FIRE = gradient("fire", "#fffbe0", "#ffd848", "#ff8420", "#e02c3c")
NIGHT = "#241238"
FLAME = "M32,94C8,94 2,70 12,52C15,60 18,62 21,62C15,42 24,20 40,2C37,24 50,32 50,48C53,46 55,42 55,37C68,62 60,94 32,94Z"


def logo() -> str:
    word = letters.path("DUEL")
    return document(
        600,
        200,
        FIRE,
        moved("translate(300 100) scale(2.5 1)", inked(star(0, 0, 96, 62, 13, 0.2), "#d02848", 3)),
        moved("translate(300 100) scale(2.5 1)", fill(star(0, 0, 76, 52, 13, 0.2), NIGHT)),
        moved("translate(2 20) scale(1.5)", wick(False)),
        moved("translate(598 20) scale(-1.5 1.5)", tuff(False)),
        moved(
            "translate(140 148) scale(0.13 0.14)",
            moved("translate(0 55)", inked(word, INK, 110)),
            inked(word, INK, 110),
            line(word, "#fff4e0", 36),
            fill(word, "url(#fire)"),
        ),
    )


def panel() -> str:
    plate = "M16,4H80L92,16V80L80,92H16L4,80V16Z"
    corner = inked("M3,24V15L15,3H24L14,14Z", "#ff7a24")
    return document(
        96,
        96,
        fill(plate, NIGHT, 0.95),
        line(plate, INK, 7),
        line(plate, "#e8a040", 2.5),
        mirrored(96, corner, moved("matrix(1 0 0 -1 0 96)", corner)),
    )


def display() -> dict[str, str]:
    def plate(outline: str, colour: str) -> str:
        return line(outline, INK, 8) + fill(outline, colour) + line(outline, "#f0b858", 2.5)

    def medal(colour: str) -> str:
        return plate(oval(50, 54, 40), colour)

    faces = [(wick, "#c82c48"), (tuff, "#28786c")]
    heads = (
        moved(
            f"translate({100 * hurt} {100 * row})",
            medal(colour),
            moved("translate(3 1) scale(.94)", face(bool(hurt))),
        )
        for row, (face, colour) in enumerate(faces)
        for hurt in (0, 1)
    )
    socket = "M14,3L25,14L14,25L3,14Z"
    brush = "M0,62L150,34L60,30L330,12L300,6L760,0L640,18L800,22L690,52L770,60L560,84L620,94L250,100L300,110L30,116L130,88L40,86L110,66Z"
    return {
        "ui/portraits.svg": document(200, 200, *heads),
        "ui/portraits.sheet.ron": "(grid: (100, 100))\n",
        "ui/bar.svg": document(326, 38, plate("M5,5H309L321,33H17Z", "#301430")),
        "ui/clock.svg": document(88, 76, plate("M18,5H70L83,30L62,62L44,71L26,62L5,30Z", NIGHT)),
        "ui/round.svg": document(
            56,
            28,
            FIRE,
            inked(socket, NIGHT, 5) + line(socket, "#a87850", 1.5),
            moved("translate(28 0)", inked(socket, NIGHT, 5), fill(socket, "url(#fire)")),
            fill(star(42, 14, 9, 2.5, 4), WHITE),
        ),
        "ui/round.sheet.ron": "(grid: (28, 28))\n",
        "ui/brush.svg": document(800, 116, fill(brush, WHITE)),
        "ui/warning.svg": document(
            48,
            44,
            inked("M24,3L45,41H3Z", GOLD, 4),
            moved("translate(16 14) scale(.25)", fill(FLAME)),
        ),
    }


def effects() -> dict[str, str]:
    impact = star(64, 64, 62, 17, 9, 0.55)
    rays = "".join(
        moved(
            f"rotate({i * 137.5 % 360:g} 128 128)",
            fill(f"M128,{70 - i % 4 * 9}l-3,-{40 - i % 4 * 9}h6Z", WHITE),
        )
        for i in range(22)
    )
    shield = "M32,4Q62,30 62,64T32,124Q46,92 46,64T32,4Z"
    dome = "M32,4Q62,30 62,64T32,124Q4,100 4,64T32,4Z"
    cells = (
        "M32,4L24,34L36,49V79L24,94L32,124M24,34L10,38M36,49L56,42M36,79L56,86M24,94L10,90M36,64H4"
    )
    return {
        "fx/glow.svg": document(
            64,
            64,
            gradient("g", WHITE, "#fff/0.35", "#fff/0", radial=True),
            fill(oval(32, 32, 32), "url(#g)"),
        ),
        "fx/flame.svg": document(
            68,
            96,
            gradient("g", "#ff3c28", "#ff7420", "#ffa428"),
            fill(FLAME, "url(#g)"),
            moved("translate(12 36) scale(.62)", fill(FLAME, "#ffd848")),
            moved("translate(22 64) scale(.32)", fill(FLAME, "#fffce0")),
        ),
        "fx/flame.sheet.ron": "(anchor: (0.48, 0.98))\n",
        "fx/impact.svg": document(
            128,
            128,
            inked(impact, "#ff7a24", 2.5),
            fill(star(64, 64, 48, 13, 9, 0.55), "#ffe058"),
            fill(star(64, 64, 32, 10, 9, 0.55), WHITE),
        ),
        "fx/rays.svg": document(256, 256, rays),
        "fx/spark.svg": document(32, 32, fill(star(16, 16, 16, 3.5, 4), WHITE)),
        "fx/shard.svg": document(24, 24, inked("M3,8L21,3L12,21Z", WHITE, 1.2)),
        "fx/ring.svg": document(128, 128, line(oval(64, 64, 60), WHITE, 5)),
        "fx/dust.svg": document(
            48, 48, fill(oval(16, 28, 13) + oval(28, 19, 14) + oval(34, 31, 11), WHITE)
        ),
        "fx/shield.svg": document(
            66,
            128,
            fill(dome, "#58d8ff", 0.35),
            line(cells, "#b0f4ff", 1.2),
            line(dome, "#b0f4ff"),
            fill(shield, WHITE),
        ),
        # These two point right, and end at their right edge.
        "fx/thrust.svg": document(
            200,
            80,
            fill("M168,2Q232,40 168,78Q204,40 168,2Z", WHITE),
            fill("M10,14L170,9L176,15ZM30,68L176,65L170,72ZM0,40L110,37V43Z", WHITE, 0.9),
            fill("M0,26L172,12Q200,40 172,68L0,54L70,46L20,40L70,34Z", WHITE, 0.22),
        ),
        "fx/arc.svg": document(
            120,
            200,
            fill("M0,198C150,190 156,24 62,2C110,60 104,160 0,198Z", WHITE, 0.3),
            fill("M0,198C150,190 156,24 62,2C142,32 140,182 0,198Z", WHITE),
        ),
    }


def fans() -> dict[str, str]:
    """Each one watches, and a second later cheers."""
    frames = (
        moved(f"translate({64 * cheers} {64 * row})", fan(bool(cheers)))
        for row, fan in enumerate((chick, lamb))
        for cheers in (0, 1)
    )
    sheet = """(
    grid: (64, 64),
    anchor: (0.5, 0.95),
    animations: {"chick": (frames: [0, 1], fps: 1), "lamb": (frames: [2, 3], fps: 1)},
)
"""
    return {"fans.svg": document(128, 128, *frames), "fans.sheet.ron": sheet}


def files() -> dict[str, str]:
    menus = {
        "ui/logo.svg": logo(),
        "ui/panel.svg": panel(),
        "ui/panel.sheet.ron": "(nine_slice: (26, 26, 26, 26))\n",
    }
    return menus | display() | effects() | fans()
