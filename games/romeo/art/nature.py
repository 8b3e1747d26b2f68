"""The plants and the weather that the levels share. Plants stand on the origin, lit from the right."""

from random import Random

from modelling.painting import (
    at,
    blob,
    clip,
    dots,
    edged,
    fade,
    fluff,
    glow,
    mix,
    picture,
    polygon,
    ring,
    rounded,
    scatter,
    stamp,
    swell,
)
from modelling.svg import box, fill, line, oval, star

# Each layer's size. `BANDS` in `src/draw.rs` has the same heights.
SKY, FAR, NEAR, ROAD, FRONT = (980, 450), (1280, 270), (1760, 320), (640, 110), (1100, 70)
# Where things stand in the near layer.
BASE = 312
INK = "#43222f"

# From the shade to the light.
Tones = tuple[str, str, str, str]


def crown(seed: int, rx: float, ry: float, tones: Tones) -> str:
    """A mass of leaves around the origin."""
    rng = Random(seed)
    parts = [fill(fluff(0, 0, rx, ry, 13), tones[0])]
    for step, count in ((1, 7), (2, 5), (3, 3)):
        size, reach = 0.5 - 0.1 * step, 0.72 - 0.07 * step
        places = scatter(rng, count, rx * 0.08 * step, -ry * 0.17 * step, rx * reach, ry * 0.42)
        clumps = "".join(fluff(x, y, rx * size, ry * size * 0.9, 8) for x, y in places)
        parts.append(fill(clumps, tones[step]))
    flecks = "".join(
        f"M{x:.0f},{y:.0f}q3,-4 6,-2q-2,4 -6,2"
        for x, y in scatter(rng, 12, 0, 0, rx * 0.85, ry * 0.8)
    )
    return stamp(*parts, fill(flecks, tones[2]))


def cypress(tones: Tones) -> str:
    rng = Random(1)
    shape = "M0,-200C10,-170 27,-110 25,-56C24,-22 14,-10 0,-10S-24,-22 -25,-56C-27,-110 -10,-170 0,-200Z"
    tufts = [
        fill(
            "".join(
                f"M{x:.0f},{y:.0f}q-7,-14 1,-30q8,17 -1,30"
                for x, y in scatter(rng, count, side, -90, 11, 92)
            ),
            tone,
        )
        for count, side, tone in ((26, 2, tones[1]), (16, 15, tones[2]))
    ]
    return stamp(line("M0,0v-14", tones[0], 6), fill(shape, tones[0]), clip(shape, *tufts))


def bloom(petals: str, heart: str, count: int = 5) -> str:
    """A flower's head, ten units in radius."""
    leaves = "".join(oval(x, y, 21 / count) for x, y in ring(0, 0, 6.2, 6.2, count))
    return stamp(fill(leaves, petals), fill(oval(0, 0, 3.2), heart))


def rosette(petals: str, folds: str) -> str:
    swirl = "M0,0a1.5,1.5 0 0 1 2,2a3,3 0 0 1 -5,-2a4.5,4.5 0 0 1 8,-2"
    return stamp(fill(fluff(0, 0, 6, 6, 6), petals), line(swirl, folds, 1.3))


def strewn(
    rng: Random, thing: str, count: int, area: tuple[float, float, float, float], size: float
) -> str:
    return "".join(
        at(x, y, thing, size=size * rng.uniform(0.7, 1.15)) for x, y in scatter(rng, count, *area)
    )


def grass(rng: Random, width: int, y: float, height: float, colour: str) -> str:
    blades = (
        f"M{x},{y}q0,{-high * 0.6:.0f} {rng.randint(-7, 9)},{-high:.0f}Q{x + 6},{y - high * 0.5:.0f} {x + 8},{y}"
        for x in range(0, width, 6)
        for high in [height * rng.uniform(0.4, 1)]
    )
    return fill("".join(blades), colour)


def land(width: int, y: float, *waves: tuple[int, float, float]) -> str:
    """The outline of ground whose top rolls, and reaches past both sides."""
    top = [(x, y + swell(x, width, *waves)) for x in range(-16, width + 17, 16)]
    return polygon([*top, (width + 16, 460), (-16, 460)])


def cloud(body: str, lit: str, shade: str) -> str:
    shape = (
        "M-120,0Q-126,-10 -96,-12A24,24 0 0 1 -58,-28A30,30 0 0 1 -12,-48A34,34 0 0 1 48,-36"
        "A22,22 0 0 1 82,-15Q132,-12 124,0Q70,8 30,4Q-40,11 -120,0Z"
    )
    billows = fluff(-52, 2, 40, 14, 9) + fluff(34, 2, 44, 17, 9)
    return stamp(fill(shape, lit), clip(shape, at(-5, 5, fill(shape, body)), fill(billows, shade)))


def sun(x: float, y: float, radius: float, colour: str) -> str:
    edge = ring(x, y, 620, 620, 36)
    rays = "".join(polygon([(x, y), edge[i], edge[i + 1]]) for i in range(0, 36, 3))
    return (
        clip(rays, glow(x, y, 620, colour, 0.3))
        + glow(x, y, radius * 6, colour, 0.85)
        + "".join(
            fill(oval(x, y, radius * size), "#fffbe6", share)
            for size, share in ((1.6, 0.16), (1.28, 0.3), (1, 1))
        )
    )


def paving(seed: int, ground: str, stones: tuple[str, ...], lit: str, length: float) -> str:
    """Rows of stones that grow towards the viewer."""
    rng, (width, height) = Random(seed), ROAD
    parts, y = [], 7.0
    for deep in (8, 10, 12, 15, 19, 23, 26):
        count = round(width / (deep * length))
        long, shift = width / count, rng.uniform(0, 30)
        for i in range(count):
            corners = [(0.0, 0.0), (0.2, 0), (0.8, 0), (1, 0), (1, 1), (0.8, 1), (0.2, 1), (0, 1)]
            stone = rounded(
                [
                    (shift + long * i + u * (long - 2), y + v * (deep - 2) + rng.uniform(-0.7, 0.7))
                    for u, v in corners
                ]
            )
            parts.append(fill(stone, rng.choice(stones)))
        shines = "".join(
            f"M{shift + long * (i + 0.4):.0f},{y + 1.6:.0f}h{long * 0.35:.0f}"
            for i in range(count)
            if rng.random() < 0.6
        )
        parts.append(line(shines, lit, 1.3))
        y += deep
    whole, dusk = stamp(*parts), mix(ground, "#2a1848", 0.6)
    return picture(
        *ROAD,
        fill(box(0, 0, width, height), ground),
        whole,
        at(-width, 0, whole),
        line(f"M0,2H{width}", stones[0], 4),
        fill(box(0, 40, width, height - 40), fade(f"{dusk}/0", f"{dusk}/0.6")),
    )


def halo() -> str:
    """Behind a rose, so that it shows against any wall."""
    rays = fill(
        star(48, 48, 47, 15, 8, 0.2), fade("#ffffff", "#fff0a0/0.9", "#ffe070/0.1", radial=True)
    )
    return picture(96, 96, glow(48, 48, 46, "#fff4c0"), rays)


def footing() -> str:
    """What a tower of any height stands in."""
    stones = (
        (22, 21, 17, 10),
        (94, 21, 17, 10),
        (46, 19, 17, 12),
        (72, 21, 15, 10),
        (9, 26, 7, 5),
        (108, 27, 6, 4),
    )
    return picture(
        116,
        34,
        *(
            edged(blob(Random(x), x, y, rx, ry, 7), fade("#ffe4c0", "#c98c70"), INK)
            for x, y, rx, ry in stones
        ),
    )


def storm() -> str:
    """Three frames of a scowling heap of clouds, whose lightning flickers."""
    heaps = (
        (70, 28, 54, 30),
        (60, 76, 47, 27),
        (78, 118, 46, 26),
        (58, 158, 45, 25),
        (68, 208, 56, 32),
    )
    body = ""
    for i, (x, y, rx, ry) in enumerate(heaps):
        shape = fluff(x, y, rx, ry, 9)
        light = fill(fluff(x + 6, y - 9, rx * 0.95, ry * 0.9, 9), fade("#b9b4e8", "#7d74bd"))
        body += fill(shape, "#554a92") + clip(shape, light) + line(shape, INK, 2.6)
        body += line(f"M{x - 30 + i % 2 * 30},{y - 8}a11,11 0 0 1 20,-5", "#dcd8ff", 2.4) * (i < 4)
    eye = (
        edged(oval(0, 0, 10, 11), "#fff", INK)
        + fill(oval(-3, 2, 4.6), INK)
        + dots([(-4, 0)], "#fff", 3)
    )
    face = (
        at(50, 204, eye)
        + at(80, 204, eye)
        + line("M36,188l23,10M94,188l-23,10", INK, 5)
        + fill(oval(34, 219, 7, 4) + oval(97, 219, 7, 4), "#f08ab0", 0.8)
        + edged("M52,230q13,-17 27,0q-13,-4 -27,0Z", "#fff", INK, 2.4)
    )
    bolt = glow(0, 0, 34, "#fff0a0", 0.7) + edged(
        "M6,-24L-12,3H-2L-7,25L13,-5H3L12,-24Z", "#ffe14d", INK
    )
    flashes = (
        at(94, 136, bolt),
        at(40, 96, bolt, size=-1),
        at(40, 96, bolt, size=-0.7) + at(94, 136, bolt, size=0.7),
    )
    whole = stamp(body, face)
    return picture(136 * 3, 250, *(at(136 * i, 0, whole, flash) for i, flash in enumerate(flashes)))
