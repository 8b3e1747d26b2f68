"""The obstacles, and the marks on the water around them."""

from random import Random

from crew import INK, frames, solid

from modelling.painting import at, blob, clip, dots, edged, fade, fluff, glow, picture, ring, stamp
from modelling.svg import box, fill, line, oval


def _crag() -> str:
    shape = "M-28,12L-24,-4L-14,-9L-9,-22L7,-25L17,-13L24,-7L28,11Q17,24 0,24T-28,12Z"
    facets = fill("M-24,-4L-14,-9L-9,-22L7,-25L9,-11L-3,-4L-8,6L-26,8Z", "#d0bcc8") + fill(
        "M9,-11L17,-13L24,-7L28,11L6,26L3,6Z", "#665c84"
    )
    weed = fill("M-30,9Q-22,17 -16,13Q-8,20 0,16Q10,20 16,13Q24,15 30,7V30H-30Z", "#38a070")
    return stamp(
        fill(shape, "#9888a8"),
        clip(shape, facets, weed, dots([(-15, 8), (-10, 11), (15, 6)], "#fff4e0", 3)),
        line(shape, INK, 2.4),
    )


def _sand() -> str:
    shape = "M-29,8C-29,-6 -14,-12 0,-12S29,-6 29,8S14,24 0,24S-29,20 -29,8Z"
    return stamp(
        solid(shape, "#ffe6a4", "#e8b068"), dots([(-17, 8), (-11, 13), (16, 10)], "#d9a05c", 2)
    )


def _palm() -> str:
    frond = edged(
        "M0,0Q12,-17 31,1L24,-1L22,3L17,-2L13,3L9,-2Z", fade("#8ce860", "#28a858"), INK, 1.9
    )
    fronds = ((22, 0.95), (-22, -0.95), (-18, 1), (20, -1), (-58, 0.7), (62, -0.7))
    return (
        _sand()
        + edged("M-8,10Q-8,-10 0,-26h7Q1,-8 3,10q-6,3 -11,0Z", "#c98448", INK)
        + line("M-6,1h7M-5,-7h6M-3,-15h5", "#8c5430", 1.5)
        + "".join(at(3, -26, frond, turn=turn, size=size) for turn, size in fronds)
        + edged(oval(0, -22, 3.6) + oval(7, -22, 3.6), "#8c5430", INK, 1.5)
    )


def _lighthouse() -> str:
    tower = "M-12,8L-8,-26H8L12,8Q0,13 -12,8Z"
    stripes = fill(
        "M-14,-19q14,4 28,0v8q-14,4 -28,0ZM-14,-3q14,4 28,0v8q-14,4 -28,0Z", "#f04848"
    ) + fill(box(4, -30, 10, 50), INK, 0.16)
    return (
        at(0, 6, _crag(), tall=0.75)
        + glow(0, -32, 20, "#fff4a0")
        + fill(tower, "#fff")
        + clip(tower, stripes)
        + line(tower, INK, 2.2)
        + edged(box(-6, -37, 12, 11), "#fff06a", INK)
        + edged("M-10,-37L0,-46L10,-37Z", "#f04848", INK)
        + line("M-11,-26h22", INK, 3.4)
    )


def _gull() -> str:
    return (
        _crag()
        + line("M-2,-22v6M3,-22v6", "#ff9d3d", 2)
        + edged("M-16,-32q8,1 13,-1q0,-11 8,-11t7,10q0,13 -13,13q-11,0 -15,-11Z", "#fff", INK)
        + fill("M-11,-30q8,7 14,-1Z", "#a8b8d8")
        + edged("M12,-39l8,2l-8,3Z", "#ffb03d", INK, 1.3)
        + dots([(7, -38)], INK, 3)
    )


def _crab() -> str:
    claw = edged("M0,0a5,5 0 1 1 5,-6l-4,1l3,3Z", "#ff6b4a", INK, 1.6)
    half = (
        line("M7,3l7,4M8,0l8,1M7,-3l6,-4M4,-5v-5", INK, 2)
        + at(14, -6, claw, size=-1)
        + edged(oval(4, -11, 3.2), "#fff", INK, 1.4)
        + dots([(4, -11)], INK, 2.6)
    )
    return at(0, 0, _crag(), size=-1) + at(
        0,
        -10,
        half,
        at(0, 0, half, size=-1),
        edged(oval(0, 0, 10, 7), "#ff6b4a", INK, 1.8),
        line("M-3,1q3,3 6,0", INK, 1.4),
    )


def _hut() -> str:
    thatch = "M-23,-12L0,-37L23,-12l-6,2l-4,-2l-5,3l-4,-2l-4,2l-4,-2l-4,2l-5,-3l-4,2Z"
    return (
        _sand()
        + edged("M-15,-14V9Q0,14 15,9V-14Z", "#c98448", INK)
        + line("M-10,-10V9M10,-10V9", "#8c5430", 1.4)
        + fill("M-5,12V1a5,5 0 0 1 10,0V12Z", INK)
        + edged(thatch, fade("#ffe070", "#f0a040"), INK)
        + line("M-2,-30l-9,15M1,-28v13M4,-29l8,14", "#d08430", 1.3)
        + edged(fluff(-21, 7, 6, 5, 6), "#4cc860", INK, 1.6)
    )


def _walrus() -> str:
    return (
        at(0, 5, _crag(), tall=0.78)
        + solid(
            "M-16,2Q-26,2 -26,-9Q-19,-9 -16,-5Q-12,-12 -8,-14Q-8,-32 6,-32T19,-14Q21,-2 24,3Q4,9 -16,2Z",
            "#cf9470",
            "#a06850",
        )
        + edged("M1,-15l1,11l3,-11M8,-15l3,11l1,-11", "#fff", INK, 1.2)
        + edged(oval(2.5, -17, 4.6, 3.6) + oval(10.5, -17, 4.6, 3.6), "#f5d4b0", INK, 1.3)
        + line("M-2,-24q2,2 4,0M10,-24q2,2 4,0M5.5,-20h2", INK, 1.8)
    )


def _shallows() -> str:
    rng = Random(2)
    return picture(
        112,
        96,
        fill(blob(rng, 56, 48, 47, 38, 15), "#8cf0dc", 0.4),
        fill(blob(rng, 56, 48, 37, 28, 15), "#c8fce4", 0.55),
        fill(fluff(56, 48, 28, 19, 13), "#fff"),
        dots(ring(56, 48, 37, 28, 9)[2:8], "#fff", 3),
    )


def _slick() -> str:
    """Oil under a piece of litter, which tells it from a rock at a glance."""
    rng = Random(12)
    sheen = line("M-24,-8q3,-15 18,-17", "#b078f0", 2.4) + line(
        "M24,7q-3,14 -15,17", "#58c8d8", 2.4
    )
    oil = fill(blob(rng, 0, 0, 35, 33, 13), "#283080", 0.3) + fill(
        blob(rng, 0, 0, 29, 28, 11), "#282470", 0.7
    )
    return picture(
        84, 84, at(42, 42, oil, sheen, dots([(30, -22), (-27, 26), (-34, -14)], "#304c98", 5))
    )


def _whale() -> str:
    """A shadow in the deep, in white for the game to tint."""
    fin = fill("M70,36Q44,96 -6,104Q14,70 22,38Z", "#fff")
    tail = "M10,-15Q-30,-8 -50,-7Q-62,-44 -96,-52Q-84,-22 -80,0Q-84,22 -96,52Q-62,44 -50,7Q-30,8 10,15Z"
    body = "M170,0C170,-40 110,-52 50,-46S-50,-22 -90,-13V13C-50,22 -10,40 50,46S170,40 170,0Z"
    return picture(
        380,
        220,
        at(
            200,
            110,
            fill(body, "#fff"),
            fin,
            at(0, 0, fin, tall=-1),
            at(-86, 0, fill(tail, "#fff"), turn=5),
        ),
    )


def pictures() -> dict[str, str]:
    return {
        "rocks": frames(
            72,
            100,
            *(
                at(0, 0, islet(), size=0.9)
                for islet in (_palm, _gull, _lighthouse, _crab, _hut, _walrus)
            ),
        ),
        "fx/shallows": _shallows(),
        "fx/slick": _slick(),
        "fx/foam": picture(32, 32, fill(fluff(16, 16, 11, 11, 7), "#fff")),
        "fx/ring": picture(
            96, 96, line(oval(48, 48, 44), "#fff", 4), line(oval(48, 48, 34), "#fff", 1.5)
        ),
        "whale": _whale(),
    }
