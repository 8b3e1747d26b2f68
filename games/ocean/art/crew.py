"""The boat, seen from above so that it can turn, and the otter who stays upright in it."""

from modelling.painting import at, clip, dots, edged, fade, picture
from modelling.svg import fill, line, oval

INK, SUN, FUR, CREAM = "#0d2f4f", "#ffd23e", "#b8743f", "#ffecd0"


def solid(path: str, colour: str, shade: str) -> str:
    return fill(path, shade) + clip(path, at(-1.5, -4, fill(path, colour))) + line(path, INK, 2.2)


def frames(width: int, height: int, *drawings: str) -> str:
    """A row of frames, each with its drawing's origin in the middle."""
    return picture(
        width * len(drawings),
        height,
        *(at(width * (i + 0.5), height / 2, drawing) for i, drawing in enumerate(drawings)),
    )


def _boat() -> str:
    hull = "M-29,-18Q-34,0 -29,18Q-4,28 14,20Q30,12 35,0Q30,-12 14,-20Q-4,-28 -29,-18Z"
    net, arms = "M20,-14L43,-21Q35,0 43,21L20,14Z", "M16,-14L43,-21M16,14L43,21"
    mesh = "".join(f"M{x},-24l24,48m0,-48l-24,48" for x in range(4, 44, 6))
    deck = edged(hull, "#f6cf8c", "#fff", 5) + clip(
        hull, line("M-32,-10h64M-32,0h66M-32,10h64", "#d9a05c", 1.4)
    )
    return (
        fill(net, "#fff", 0.35)
        + clip(net, line(mesh, "#fff", 1))
        + line(arms, INK, 6.5)
        + line(arms, SUN, 3)
        + line("M-20,-22l7,-2M-4,-24h7M-20,22l7,2M-4,24h7", INK, 6)
        + edged(hull, fade("#ff7050", "#e03040"), INK, 2.6)
        + at(-1, 0, deck, size=0.76, tall=0.66)
        + edged(oval(-25, 0, 7), SUN, INK)
        + fill(oval(-25, 0, 3), INK)
    )


def _captain(eyes: str, mouth: str, paws: float) -> str:
    half = edged(oval(14, -16, 4.4), FUR, INK) + edged(
        oval(14 + paws / 4, 5 - paws, 4), FUR, INK, 1.8
    )
    cap = (
        edged("M-12,-20Q-19,-31 0,-33Q19,-31 12,-20Z", "#fff", INK)
        + edged("M-13,-21Q0,-25 13,-21Q14,-16 0,-17Q-14,-16 -13,-21Z", "#2c5cc0", INK, 1.6)
        + dots([(0, -27)], SUN, 5)
    )
    return (
        edged("M-12,12Q-14,-2 0,-2T12,12Q0,16 -12,12Z", SUN, INK)
        + half
        + at(0, 0, half, size=-1)
        + solid(oval(0, -9, 16, 13.5), "#cf8c50", FUR)
        + fill(oval(0, -3.5, 10.5, 6.6), CREAM)
        + fill(oval(-11, -6, 2.8, 2) + oval(11, -6, 2.8, 2), "#ff8c84")
        + eyes
        + mouth
        + fill("M-3,-8h6q0,4 -3,4t-3,-4Z", INK)
        + at(0, 0, cap, turn=-7)
    )


def pictures() -> dict[str, str]:
    bright = fill(oval(-7, -11, 2.6, 3.1) + oval(7, -11, 2.6, 3.1), INK) + dots(
        [(-8, -12), (6, -12)], "#fff", 1.9
    )
    calm = _captain(bright, line("M-5,-2.5q2.5,3 5,-1q2.5,4 5,1", INK, 1.3), 0)
    glad = _captain(
        line("M-10,-10q3,-5 6,0M4,-10q3,-5 6,0", INK, 2),
        edged("M-5,-3h10q-1,7 -5,7t-5,-7Z", "#f05868", INK, 1.3),
        13,
    )
    dazed = _captain(
        line("M-10,-14l5,5m0,-5l-5,5M5,-14l5,5m0,-5l-5,5", INK, 1.8), fill(oval(0, 0, 3), INK), 7
    )
    return {
        "boat": frames(104, 64, at(0, 0, _boat(), size=1.12)),
        "captain": frames(56, 80, *(at(0, 0, face, size=1.12) for face in (calm, glad, dazed))),
    }
