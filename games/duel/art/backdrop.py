"""The sky at dusk, and the crater's far wall."""

from itertools import pairwise
from random import Random

from modelling.svg import box, document, fill, gradient, line, moved, oval


def cloud(x: float, y: float, width: float, colour: str, lit: str) -> str:
    """Long and flat, and lit from below."""
    shape = (
        "M-50,0Q-42,-3 -33,-3Q-29,-9 -19,-7Q-12,-15 -1,-10Q8,-13 14,-6Q24,-8 29,-3Q42,-3 50,0"
        "Q20,2 0,1.5T-50,0Z"
    )
    place = f"translate({x} {y}) scale({width / 100} {width / 170:.2f})"
    return moved(place, moved("translate(1 1.8)", fill(shape, lit)), fill(shape, colour))


def sky() -> str:
    random = Random(2)
    stars = "".join(
        oval(random.randrange(1000), random.randrange(95), random.choice((0.7, 0.9, 1.3)))
        for _ in range(60)
    )
    peaks = "M-80,250L300,236 345,214 372,226 410,206 452,232 500,224 540,236 590,202 625,222 660,212 720,240H1080V360H-80Z"
    parts = (
        gradient("dusk", "#1c1248", "#50206c", "#b83c78", "#ff8858", "#ffc070", "#ffc070"),
        gradient("halo", "#fff0b0", "#ffc070/0.7", "#ff7860/0.25", "#ff6060/0", radial=True),
        gradient("sun", "#fffce0", "#ffd878", "#ff9850"),
        gradient("peaks", "#c04878", "#f07868", "#f07868"),
        fill(box(-80, 0, 1160, 360), "url(#dusk)"),
        fill(stars, "#ffe8f0", 0.7),
        fill(oval(500, 195, 330, 190), "url(#halo)"),
        fill(oval(500, 180, 68), "url(#sun)"),
        cloud(170, 105, 360, "#5c2470", "#e85c78"),
        cloud(830, 92, 400, "#50206c", "#d85078"),
        cloud(330, 148, 210, "#a83c78", "#ffa070"),
        cloud(680, 138, 250, "#983474", "#ff9870"),
        cloud(560, 192, 150, "#f07868", "#ffe0a0"),
        cloud(430, 170, 90, "#f07868", "#ffe0a0"),
        fill(peaks, "url(#peaks)"),
    )
    return document(1160, 360, moved("translate(80 0)", *parts))


def ridge(random: Random, low: float, high: float, colour: str, lit: str, step: int) -> str:
    """Crags that rise from `low` in the middle to `high` at the sides, lit on the sun's side."""
    tops = []
    for index, x in enumerate(range(-step, 1400 + 2 * step, step)):
        rise = min(abs(x - 700) / 520, 1) ** 1.5
        jag = random.uniform(8, 26) * (0.4 + rise) * (index % 2)
        tops.append((x + random.randrange(-12, 12), round(low + (high - low) * rise - jag)))
    faces = ""
    for a, b in pairwise(tops):
        (x, y), (foot_x, foot_y) = (a, b) if a[0] < 700 else (b, a)
        if y < foot_y:
            drop, lean = random.uniform(0.45, 0.9) * (300 - y), foot_x - x
            faces += (
                f"M{x},{y}L{foot_x},{foot_y} {foot_x + 0.5 * lean:.0f},{y + drop:.0f} "
                f"{x + 0.25 * lean:.0f},{y + 0.5 * drop:.0f} {x + 0.35 * lean:.0f},{y + 0.3 * drop:.0f}Z"
            )
    outline = "M" + " ".join(f"{x},{y}" for x, y in tops)
    return fill(outline + "V330H0Z", colour) + fill(faces, lit) + line(outline, lit, 1.5)


def lava_fall(x: int, top: int, width: float) -> str:
    drop = 300 - top
    stream = (
        f"M{-width / 3},0Q{-width},{drop * 0.2} {-width / 2},{drop * 0.45}T{-width * 1.3},{drop}"
        f"H{width * 1.3}Q{width * 0.4},{drop * 0.75} {width * 0.7},{drop * 0.45}T{width / 3},0Z"
    )
    return moved(
        f"translate({x} {top})",
        fill(oval(0, drop * 0.7, 60, drop * 0.8), "url(#glow)"),
        fill(stream, "#ff6420"),
        moved("scale(0.45 1)", fill(stream, "#ffd058")),
        fill(oval(0, drop, 46, 18), "url(#glow)"),
    )


def crater() -> str:
    """Its shore is 300 down."""
    random = Random(8)
    return document(
        1400,
        330,
        gradient("far", "#582468", "#6c2868", "#b04068"),
        gradient("near", "#2c1448", "#381850", "#8c2c50"),
        gradient("shore", "#ff5a1c/0", "#ff5a1c/0.22", "#ff9838"),
        gradient("glow", "#ff8030/0.7", "#ff5020/0.2", "#ff5020/0", radial=True),
        ridge(random, 244, 100, "url(#far)", "#a8406c", 46),
        ridge(random, 284, 178, "url(#near)", "#642458", 38),
        lava_fall(440, 246, 7),
        lava_fall(985, 238, 8),
        lava_fall(215, 202, 9),
        lava_fall(1150, 216, 6),
        fill(box(0, 250, 1400, 52), "url(#shore)"),
        fill(box(0, 301, 1400, 29), "#ff9838"),
    )


def files() -> dict[str, str]:
    return {"sky.svg": sky(), "crater.svg": crater(), "crater.sheet.ron": "(anchor: (0.5, 0.91))\n"}
