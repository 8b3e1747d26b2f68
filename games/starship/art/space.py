"""The backdrop. Its middle stays dark and it has no outlines, so that the aliens stand out."""

from random import Random

from modelling.painting import (
    at,
    blob,
    clip,
    dots,
    fade,
    faded,
    glow,
    mix,
    picture,
    polygon,
    ring,
    scallops,
    scatter,
    seamless,
    stamp,
    swell,
)
from modelling.svg import box, fill, line, oval, star

NIGHT = "#0e0a34"


def _billows(
    rng: Random, start: float, end: float, height: float, slope: float = 0
) -> list[tuple[float, float]]:
    tops, x = [], start
    while x < end:
        tops.append(
            (x, height + slope * (x - start) + swell(x, 980, (2, 18, height), (5, 9, height)))
        )
        x += rng.uniform(26, 84)
    return tops


def _bank(rng: Random, height: float, slope: float, body: str, rim: str) -> str:
    """Clouds of gas that are lit along their top."""
    shape = scallops(_billows(rng, -60, 1080, height, slope)) + "V700H-60Z"
    return (
        fill(shape, rim) + at(3, 5, fill(shape, mix(rim, body, 0.6))) + at(8, 16, fill(shape, body))
    )


def _giant() -> str:
    rng, globe = Random(3), oval(0, 0, 118)
    stripes = (
        "#5cc4e8",
        "#3f8cd8",
        "#86dcec",
        "#4870d0",
        "#58b0e4",
        "#6a64d4",
        "#3f8cd8",
        "#9a8ce8",
        "#4870d0",
        "#58b0e4",
    )
    bands = (
        fill(
            f"M-130,{y}"
            + "".join(
                f"q22,{rng.uniform(-9, 9) + 7 - 2.8 * i:.0f} 44,{8 - 3.2 * i:.0f}" for i in range(6)
            )
            + "V130H-130Z",
            colour,
        )
        for y, colour in zip(range(-130, 120, 25), stripes, strict=True)
    )
    storm = fill(oval(-38, 8, 25, 12), "#a8ecf4") + line(
        "M-54,8a16,6 0 1 1 16,6a8,3 0 1 1 6,-6", "#4870d0", 2.4
    )
    night = "".join(
        fill(f"M{x},-130A150,150 0 0 1 {x - 60},130H130V-130Z", "#140c50", 0.3)
        for x in (-10, 20, 50)
    )
    hoops = stamp(
        *(
            line(oval(0, 0, r, r * 0.22), colour, width)
            for r, colour, width in (
                (162, "#7a58c8", 7),
                (186, "#a868c8", 10),
                (210, "#d898b8", 4),
                (226, "#8c64d0", 3),
            )
        )
    )
    lit = line("M-116,18A117,117 0 0 1 -40,-110", "#d8fcff", 3)
    return (
        glow(-10, 0, 190, "#3cb4ff", 0.6)
        + hoops
        + fill(globe, "#4870d0")
        + clip(globe, *bands, storm, night, fill(globe, "#2c1c8c", 0.3), lit)
        + clip(box(-240, 0, 480, 80), hoops)
    )


def _moon(colour: str) -> str:
    globe = oval(0, 0, 30)
    craters = oval(-10, -10, 7) + oval(6, 8, 5) + oval(-14, 10, 3.5) + oval(8, -16, 3)
    return (
        glow(0, 0, 56, colour, 0.35)
        + fill(globe, mix(colour, "#2c1870", 0.7))
        + clip(globe, fill(oval(-9, -5, 30), colour), fill(craters, "#2c1870", 0.25))
    )


def _sky() -> str:
    rng = Random(6)
    stars = [(rng.uniform(0, 980), rng.uniform(0, 380)) for _ in range(330)]
    above = (
        _bank(rng, *bank)
        for bank in (
            (400, 0.2, "#16246c", "#2460a4"),
            (450, 0.2, "#141c5c", "#2890b8"),
            (510, 0.2, "#10144c", "#2c6cac"),
        )
    )
    below = (
        _bank(rng, *bank)
        for bank in (
            (410, -0.15, "#301a78", "#582c9c"),
            (460, -0.14, "#441e84", "#9438ac"),
            (505, -0.12, "#64248c", "#d85cac"),
        )
    )
    return picture(
        980,
        560,
        fill(box(0, 0, 980, 560), fade(NIGHT, "#1a1258", "#2c1878", "#58208c")),
        glow(330, 120, 330, "#1c78c8", 0.45),
        at(0, 560, faded(0.85, *above), tall=-1),
        dots(stars[:240], "#9ca8f0", 1.3),
        dots(stars[240:312], "#fff", 2),
        faded(0.8, *below),
        glow(400, 500, 300, "#ff8c84", 0.7),
        _bank(rng, 530, -0.07, "#481c7c", "#d85ca4"),
        "".join(
            glow(x, y, 13, "#9cdcff", 0.6) + fill(star(x, y, rng.uniform(5, 10), 1.3, 4), "#fff")
            for x, y in stars[312:]
        ),
        at(590, 176, _giant(), turn=-17, size=0.92),
        at(330, 116, _moon("#ffa8a0"), size=0.72),
        at(420, 330, _moon("#8c9cf0"), size=0.4),
    )


def _crystals(colour: str) -> str:
    shard = (
        fill("M-7,0L-9,-38L0,-54L9,-38L7,0Z", mix(colour, NIGHT, 0.45))
        + fill("M-7,0L-9,-38L0,-54V0Z", colour)
        + line("M-9,-38L0,-54", mix(colour, "#ffffff", 0.6), 1.4)
    )
    return stamp(
        glow(0, -18, 50, colour, 0.45),
        at(-9, 4, shard, turn=-30, size=0.66),
        at(11, 4, shard, turn=26, size=0.78),
        at(0, 4, shard, turn=-4),
    )


def _asteroid(seed: int, body: str, rim: str) -> str:
    rng = Random(seed)
    shape = polygon(
        (x * rng.uniform(0.82, 1.12), y * rng.uniform(0.82, 1.12))
        for x, y in ring(0, 0, 40, 33, 10)
    )
    pits = [(x, y, rng.uniform(4, 8)) for x, y in ring(0, 2, 19, 14, 3)]
    craters = fill(
        "".join(oval(x + 1, y + 1.5, r, r * 0.75) for x, y, r in pits), mix(body, rim, 0.35)
    ) + fill("".join(oval(x, y, r, r * 0.75) for x, y, r in pits), mix(body, NIGHT, 0.5))
    return stamp(
        fill(shape, rim),
        clip(
            shape, at(2, 3, fill(shape, mix(body, rim, 0.3))), at(8, 11, fill(shape, body)), craters
        ),
    )


def _belt() -> str:
    """Small, far rocks."""
    rng = Random(2)
    places = [
        (x, 80 + swell(x, 1200, (1, 26, 0), (3, 12, 1)) + rng.uniform(-34, 34))
        for x in range(0, 1200, 22)
    ]
    rocks = (
        at(
            x,
            y,
            _asteroid(int(x) % 3, "#4c2488", "#e078b8"),
            size=0.08 + 0.5 * rng.random() ** 4,
            turn=rng.uniform(-25, 25),
        )
        for x, y in places
    )
    return seamless(
        1200,
        170,
        dots(((x + 9, y + rng.uniform(-14, 14)) for x, y in places), "#d070b8", 2.4),
        *rocks,
    )


def _rocks() -> str:
    """Near ones, on which crystals grow."""
    rng, parts = Random(5), []
    for i, x in enumerate(range(40, 1400, 100)):
        size, y = (1.7, 0.9, 1.3, 0.7, 1.1)[i % 5], rng.uniform(112, 130)
        if i % 5 in (0, 2):
            parts.append(
                at(
                    x - 8,
                    y - 24 * size,
                    _crystals(("#3cd8f0", "#c874ff")[i % 2]),
                    size=size * 0.56,
                    turn=rng.uniform(-18, 18),
                )
            )
        parts.append(
            at(x, y, _asteroid(i % 4, "#1c1050", "#8c58d8"), size=size, turn=rng.uniform(-20, 20))
        )
    return seamless(1400, 130, *parts)


def _hive() -> str:
    """The aliens' own ship, which looms at the right."""
    rng, shell, rim, lamp = Random(4), "#28104c", "#a8389c", "#ff6cb4"
    feeler = "M150,-26C90,-40 70,-4 30,-22S-6,-64 20,-74C-22,-76 -26,-14 22,4S100,10 150,26Z"
    feelers = "".join(
        at(
            x,
            y,
            fill(feeler, mix(rim, shell, 0.35)),
            at(3, 3, fill(feeler, "#200e48")),
            dots([(24, -8), (48, -2), (74, -2)], rim, 5),
            turn=turn,
            tall=tall,
            size=0.8,
        )
        for x, y, turn, tall in (
            (70, 110, 28, 0.8),
            (34, 200, 10, 0.8),
            (34, 370, -10, -0.8),
            (70, 460, -28, -0.8),
        )
    )
    plates = ""
    for y, x, half in (
        (40, 290, 110),
        (530, 290, 110),
        (130, 262, 124),
        (440, 262, 124),
        (285, 250, 150),
    ):
        plate = blob(rng, x, y, half, half * 0.86, 14)
        spikes = fill(star(x, y, half * 1.2, half * 0.74, 13, 0.12), "#3c145c")
        ribs = line(
            "".join(oval(x + 22 * i, y, half * 0.92, half * 0.8) for i in range(1, 4)), "#180a3c", 3
        )
        plates += (
            spikes
            + fill(plate, rim)
            + clip(plate, at(4, 0, fill(plate, "#48186c")), at(16, 0, fill(plate, shell)), ribs)
        )
        plates += "".join(
            glow(a, b, 11, lamp, 0.7) + dots([(a, b)], "#ffb4d8", 3.4)
            for a, b in scatter(rng, 7, x - half * 0.4, y, half * 0.36, half * 0.6)
        )
    lid = "M-56,6Q-14,-44 56,-26Q40,44 -56,6Z"
    eye = (
        glow(0, 0, 100, "#ff3c7c", 0.55)
        + line(lid, "#180a3c", 10)
        + fill(lid, fade("#e8845c", "#a82868", "#70145c", radial=True))
        + fill("M-8,-28Q-22,-4 -8,20Q6,-4 -8,-28Z", "#180a3c")
    )
    return picture(280, 570, feelers, plates, at(196, 286, eye))


def pictures() -> dict[str, str]:
    return {
        "space/sky": _sky(),
        "space/belt": _belt(),
        "space/rocks": _rocks(),
        "space/hive": _hive(),
    }
