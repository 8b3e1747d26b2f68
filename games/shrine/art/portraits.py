"""The faces of the party."""

from modelling.svg import (
    BONE,
    CYAN,
    GOLD,
    INK,
    IRON,
    RED,
    SKIN,
    STEEL,
    WHITE,
    box,
    document,
    fill,
    gradient,
    inked,
    line,
    mirrored,
    oval,
    star,
    tube,
)

WIDTH, HEIGHT = 60, 72
SHOULDERS = "M-2,74Q0,54 20,52H40Q60,54 62,74Z"


def eyes(y: float, iris: str, brow: str, frown: float) -> str:
    return mirrored(
        WIDTH,
        inked(f"M20,{y}q4,-4 7.5,0.5q-4,3 -7.5,-0.5Z", WHITE, 1),
        fill(oval(24.4, y - 0.2, 1.9), iris),
        fill(oval(24.4, y - 0.2, 0.9)),
        line(f"M19,{y - 4.5}l8.5,{frown}", brow, 2),
    )


def knight() -> list[str]:
    return [
        inked("M28,14C22,-2 50,-2 56,20C48,12 42,14 36,17Z", RED),
        inked(SHOULDERS, "#3f6fd0"),
        mirrored(
            WIDTH, inked("M-2,72Q-2,50 17,53Q21,64 13,73Z", STEEL), line("M1,63q8,-4 16,-1", IRON)
        ),
        inked("M13,30C13,6 47,6 47,30V50L30,59L13,50Z", STEEL),
        fill("M30,13C40,13 46,20 46,30V49.5L30,58Z", IRON, 0.65),
        inked("M16,29L30,32L44,29V37L33,39V52H27V39L16,37Z", INK, 1),
        mirrored(WIDTH, fill("M19,32.5l7,1.5v2l-7,-1Z", CYAN), line("M18,43v4M22,44v5", INK, 1.4)),
        tube("M30,12V28M14,26L30,29L46,26", GOLD, 2.2, 1),
        line("M18,21q2,-4 6,-5", WHITE),
    ]


def rogue() -> list[str]:
    return [
        inked(SHOULDERS, "#2c6b45"),
        inked("M30,5C46,10 55,34 51,50L30,62L9,50C5,34 14,10 30,5Z", "#3f9a5c"),
        inked("M30,16Q47,26 45,44L30,56L15,44Q13,26 30,16Z", "#173526"),
        inked("M18,30Q30,16 42,30V42L30,52L18,42Z", "#d99a68", 1.4),
        eyes(35, "#2f9a4c", "#7a2a14", 2.4),
        inked("M16,33Q18,18 31,18Q42,21 44,32Q36,29 32,23Q27,30 16,33Z", "#e0602c", 1.4),
        inked("M16,41L30,39L44,41Q41,53 30,57Q19,53 16,41Z", "#3a3050", 1.6),
        line("M22,46q8,4 16,0", "#5c507c", 1.4),
        line("M15,27q4,-11 12,-17", "#7fd08c", 1.8),
        inked(oval(30, 64, 4), GOLD, 1.6),
    ]


def cleric() -> list[str]:
    return [
        line(oval(30, 28, 24), "#ffe9a0", 2.5),
        inked(SHOULDERS, BONE),
        inked("M11,56C6,30 14,10 30,10S54,30 49,56L30,62Z", WHITE),
        fill("M40,14C50,22 52,40 48,55L36,59Z", "#c9c2dc"),
        inked("M17,28Q30,14 43,28C45,44 37,53 30,53S15,44 17,28Z", "#a8683f", 1.6),
        eyes(36, "#5a3414", INK, -0.6),
        line("M29,42h2.5", "#6d3c22", 1.4),
        line("M26,46q4,3 8,0", "#5c1c1c", 1.8),
        tube("M16,26Q30,18 44,26", GOLD, 3, 1.1),
        inked(star(30, 21, 6.5, 2.8, 4), CYAN, 1.2),
        mirrored(WIDTH, inked("M15,58l8,2l1,14h-9Z", GOLD, 1.4)),
    ]


def mage() -> list[str]:
    return [
        inked(SHOULDERS, "#6a3cc0"),
        inked("M17,28H43V46H17Z", SKIN, 1.6),
        inked("M15,34L20,43H40L45,34C49,52 38,62 30,72C22,62 11,52 15,34Z", "#eef0fa", 1.6),
        eyes(36, "#3a7be0", WHITE, 1.6),
        mirrored(WIDTH, inked("M30,43Q22,42 18,50Q26,51 30,46Z", WHITE, 1.2)),
        inked(oval(30, 41, 3.2, 3), "#f09a7a", 1.2),
        line("M26,55l2,7M34,55l-2,7", "#a9aecb", 1.2),
        inked("M17,25C22,14 24,2 38,2Q48,3 51,12Q44,8 40,11L44,25Z", "#8a52e8"),
        inked("M2,29Q30,14 58,29Q30,32 2,29Z", "#7443d4"),
        tube("M19,21Q30,18 42,21", GOLD, 2.4, 1),
        fill(star(33, 11, 4.5, 1.8, 5), GOLD),
    ]


def files() -> dict[str, str]:
    faces = {
        "knight": (knight(), "#5b8ad8", "#172346"),
        "rogue": (rogue(), "#c9b458", "#20301c"),
        "cleric": (cleric(), "#e89a44", "#4a2018"),
        "mage": (mage(), "#48b4cc", "#1c1a48"),
    }
    backdrop = fill(box(0, 0, WIDTH, HEIGHT), "url(#sky)")
    return {
        f"party/{name}.svg": document(WIDTH, HEIGHT, gradient("sky", *sky), backdrop, *face)
        for name, (face, *sky) in faces.items()
    }
