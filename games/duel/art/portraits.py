"""The fighters' heads, 100 wide and looking right, and their fans, 64 wide."""

from modelling.svg import INK, fill, inked, line, mirrored, oval, tube


def eye(x: float, y: float, iris: str, is_hurt: bool) -> str:
    white = inked(oval(x, y, 8.5, 8), "#fff")
    if is_hurt:
        return white + line(f"M{x - 5},{y - 3}l10,4 -10,3", INK, 2.6)
    pupil = fill(oval(x + 2.5, y + 0.5, 4.6, 5.6), iris) + fill(oval(x + 3, y + 0.5, 2.6, 3.6))
    return white + pupil + fill(oval(x + 1, y - 1, 1.5), "#fff")


def wick(is_hurt: bool) -> str:
    crest = "M66,40Q74,18 56,2Q56,14 50,18Q42,4 24,3Q33,13 32,22Q20,14 5,19Q18,25 20,34Q10,33 2,42Q18,42 28,52Z"
    jaw = "M64,70L88,86Q70,88 60,78Z" if is_hurt else "M64,68L90,72Q74,82 60,77Z"
    return "".join(
        [
            inked(crest, "#ff6a1c", 3),
            fill(
                "M63,40Q68,24 60,14Q59,25 52,28Q46,16 37,12Q42,23 39,31Q30,23 20,23Q29,32 30,48Z",
                "#ffd838",
            ),
            inked("M24,78Q44,92 66,80L70,92Q46,104 22,92L3,97L11,86L2,78Z", "#f0383c", 3),
            inked(oval(47, 60, 28, 26), "#7ccb3c", 3),
            fill("M26,48Q34,35 52,36Q38,40 34,50Z", "#c4ee58"),
            inked("M70,70Q62,88 42,86Q28,85 13,78L24,74L10,65Q30,63 44,69Z", "#fff6dc", 2.4),
            fill("M72,52L50,46Q30,52 12,46Q26,62 46,65L70,66Z"),
            eye(55, 57, "#e87818", is_hurt),
            inked("M68,55Q56,44 36,40Q48,52 66,58Z", "#fff6dc"),
            inked(jaw, "#ff9420", 2.6),
            inked("M70,54Q90,55 98,73Q80,69 62,72Q62,60 70,54Z", "#ffd838", 2.6),
            line("M73,59Q83,60 88,65", "#fffbd0"),
        ]
    )


def tuff(is_hurt: bool) -> str:
    wool = [(20, 84, 14), (40, 88, 10), (46, 24, 11), (60, 22, 10), (69, 30, 8)]
    horn = "M48,34C40,8 6,14 10,46C12,68 38,68 37,52"
    chin = 5 * is_hurt
    return "".join(
        [
            *(inked(oval(*curl), "#fff4e0", 2.6) for curl in wool),
            inked(oval(52, 56, 28, 28), "#58a4f0", 3),
            fill("M28,66Q40,80 56,78L54,83Q36,82 28,66Z", "#3860c8"),
            inked("M62,84L78,98L82,82Z", "#fff4e0", 2.6),
            inked(oval(71, 78 + chin, 18, 9), "#b8e0ff", 2.6),
            inked("M54,70Q58,56 76,56Q96,56 95,68Q94,78 74,77Q60,78 54,70Z", "#b8e0ff", 2.6),
            inked(f"M62,{79 + chin}L64,{66 + chin}L70,{80 + chin}Z", "#fff"),
            inked("M81,58Q90,54 96,60Q95,68 90,68Q83,65 81,58Z", "#40304c"),
            tube(oval(90, 73, 5), "#ffcc48", 2.4, 1.3),
            eye(60, 50, "#ffb020", is_hurt),
            inked("M75,50L72,42L48,34L47,42Z", "#283078"),
            tube(horn, "#e09830", 15, 2.8),
            line("M46,28C36,10 6,16 7,44", "#ffdc68", 5),
            line(
                "M40,17L34,30M22,16L26,30M7,29L19,36M3,49L17,47M14,67L22,55M35,67L29,56", "#8c4c20"
            ),
        ]
    )


def small_eyes(y: float, cheers: bool) -> str:
    return mirrored(64, line(f"M22,{y + 1}q3,-5 6,0") if cheers else fill(oval(25, y, 2.2, 3)))


def chick(cheers: bool) -> str:
    wing = "M16,42Q2,38 3,22Q14,26 20,36Z" if cheers else "M16,36Q6,44 8,54Q16,52 20,44Z"
    beak = "M27,40L32,36L37,40L32,49Z" if cheers else "M27,40L32,37L37,40L32,44Z"
    return (
        mirrored(64, inked(wing, "#58a848"))
        + inked("M25,24L23,10L30,15L33,4L37,15L43,11L39,24Z", "#ffa828")
        + inked(oval(32, 41, 19, 20), "#90d858")
        + fill(oval(32, 52, 12, 8), "#fff6dc")
        + small_eyes(34, cheers)
        + inked(beak, "#ffb030", 1.5)
    )


def lamb(cheers: bool) -> str:
    curls = [(24, 52, 9), (17, 42, 8), (21, 28, 8), (28, 20, 7)]
    wool = "".join(oval(*curl) for curl in curls)
    arm = "M16,44L6,28" if cheers else "M16,44L11,53"
    mouth = fill(oval(32, 43, 3, 3.5)) if cheers else line("M29,42q3,3 6,0", INK, 1.5)
    return (
        mirrored(64, tube(arm, "#78b0f0", 5), line(wool, INK, 4))
        + mirrored(64, fill(wool + oval(32, 44, 15), "#fff4e0"))
        + mirrored(64, inked(oval(17, 30, 5), "#ffcc48"))
        + inked(oval(32, 37, 13, 12), "#88c0f8")
        + small_eyes(35, cheers)
        + mouth
    )
