"""What grows on the sea bed, seen from above. It has no outlines, so that it never looks like an obstacle."""

import math
from random import Random

from modelling.painting import at, blob, clip, dots, fluff, mix, ring, scatter, stamp
from modelling.svg import fill, line, oval, star

DEEP, FOAM = "#123c8c", "#f0fff4"


def _tones(colour: str) -> tuple[str, str, str]:
    return mix(colour, DEEP, 0.42), colour, mix(colour, FOAM, 0.42)


def staghorn(colour: str) -> str:
    rng, (dark, body, lit) = Random(2), _tones(colour)
    arms, tips = "", []
    twigs = [(0.0, 0.0, math.tau * i / 6, 17.0) for i in range(6)]
    while twigs:
        x, y, way, long = twigs.pop()
        end = (x + long * math.cos(way), y + long * math.sin(way))
        arms += f"M{x:.0f},{y:.0f}L{end[0]:.0f},{end[1]:.0f}"
        if long > 10:
            twigs += [
                (*end, way + side * rng.uniform(0.35, 0.65), long * rng.uniform(0.62, 0.78))
                for side in (-1, 1)
            ]
        else:
            tips.append(end)
    return stamp(at(2, 4, line(arms, dark, 7)), line(arms, body, 5.5), dots(tips, lit, 5))


def brain(colour: str) -> str:
    dark, body, lit = _tones(colour)
    folds = "".join(fluff(-1, -2, r, r, int(r * 0.45) + 2) for r in (5, 12, 19))
    return stamp(
        fill(oval(1, 3, 26), dark),
        fill(oval(-1, -1, 25, 24), body),
        at(0, 2, line(folds, dark, 2)),
        line(folds, lit, 2.2),
    )


def plates(colour: str) -> str:
    dark, body, lit = _tones(colour)
    ribs = "".join(f"M{x / 3:.0f},{y / 3:.0f}L{x:.0f},{y:.0f}" for x, y in ring(0, 0, 20, 18, 13))
    plate = stamp(
        fill(fluff(2, 5, 25, 22, 13), dark),
        fill(fluff(0, 0, 25, 22, 13), lit),
        fill(oval(0, 0, 23, 20), body),
        line(ribs, mix(body, dark, 0.5), 1.3),
    )
    return stamp(at(10, 10, plate), at(-14, 2, plate, size=0.8), at(2, -12, plate, size=0.65))


def sponges(colour: str) -> str:
    dark, body, lit = _tones(colour)
    tube = stamp(
        line("M0,0l2,12", dark, 17),
        fill(oval(0, 0, 9.5), body),
        line(oval(0, -0.5, 6.5), lit, 2),
        fill(oval(0, 0, 4.6), mix(dark, DEEP, 0.5)),
    )
    return stamp(
        *(
            at(x, y, tube, size=size)
            for x, y, size in (
                (-2, -16, 1),
                (15, -8, 0.8),
                (-17, -3, 0.85),
                (2, 3, 1.15),
                (-9, 16, 0.7),
                (16, 12, 0.65),
            )
        )
    )


def anemone(colour: str) -> str:
    dark, body, lit = _tones(colour)
    parts = []
    for reach, count, tone in ((26, 18, dark), (20, 15, body), (12, 10, lit)):
        ends = ring(0, 0, reach, reach, count)
        parts += [
            line(
                "".join(
                    f"M0,0Q{x * 0.6 - y * 0.3:.0f},{y * 0.6 + x * 0.3:.0f} {x:.0f},{y:.0f}"
                    for x, y in ends
                ),
                tone,
                4.4,
            ),
            dots(ends, mix(tone, FOAM, 0.3), 4.4),
        ]
    return stamp(*parts, fill(oval(0, 0, 4), dark))


def weed(colour: str) -> str:
    dark, body, lit = _tones(colour)
    blade = "M0,0C-9,-14 4,-24 -2,-46C12,-28 1,-14 4,0Z"
    return stamp(
        *(
            at(0, 0, fill(blade, tone), turn=turn, size=size)
            for turn, size, tone in (
                (-52, 0.7, dark),
                (48, 0.75, dark),
                (-26, 0.95, body),
                (24, 0.9, body),
                (0, 1.05, lit),
            )
        )
    )


def starfish(colour: str) -> str:
    shape = star(0, 0, 10, 4, 5)
    return stamp(
        at(1, 2, line(shape, _tones(colour)[0], 3)),
        fill(shape, colour),
        line(shape, colour, 3),
        dots(ring(0, 0, 5, 5, 5), _tones(colour)[2], 1.8),
    )


def boulder(colour: str) -> str:
    dark, body, lit = _tones(colour)
    shape = blob(Random(4), 0, 0, 30, 24, 7)
    return stamp(
        fill(shape, dark),
        clip(shape, at(-2, -7, fill(shape, body)), fill(oval(-8, -13, 13, 6), mix(body, lit, 0.5))),
    )


def reef(
    rng: Random, x: float, y: float, rx: float, ry: float, colours: list[str], rock: str
) -> str:
    """A mound of boulders, overgrown."""
    kinds = (staghorn, staghorn, brain, plates, plates, sponges, anemone)
    count = int(rx * ry / 330)
    parts = [fill(blob(rng, x + 6, y + 14, rx * 1.16, ry * 1.2, 12), DEEP, 0.3)]
    parts += [
        at(
            x + dx,
            y + dy,
            weed(mix("#3cc88c", rock, 0.3)),
            turn=math.degrees(math.atan2(dx, -dy)),
            size=rng.uniform(0.7, 1.1),
        )
        for dx, dy in ring(0, 0, rx, ry, count // 2)
    ]
    stones = [
        *ring(x, y, rx * 0.88, ry * 0.85, count // 2 + 3),
        *scatter(rng, count // 2, x, y, rx * 0.7, ry * 0.7),
    ]
    parts += [
        at(*place, boulder(rock), size=rng.uniform(0.7, 1.3))
        for place in sorted(stones, key=lambda place: place[1])
    ]
    spots: list[tuple[float, float]] = []
    for spot in scatter(rng, count * 6, x, y, rx * 0.95, ry * 0.92):
        if all(math.dist(spot, other) > 31 for other in spots):
            spots.append(spot)
    parts += [
        at(*spot, rng.choice(kinds)(rng.choice(colours)), size=rng.uniform(0.62, 1))
        for spot in sorted(spots, key=lambda spot: spot[1])
    ]
    return "\n".join(parts)
