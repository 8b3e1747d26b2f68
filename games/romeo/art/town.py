"""The second level: Verona at sunset. The street is in shade, so that what stands on it shows."""

from random import Random

from nature import (
    BASE,
    FAR,
    FRONT,
    NEAR,
    SKY,
    Tones,
    bloom,
    cloud,
    crown,
    cypress,
    land,
    paving,
    strewn,
    sun,
)

from modelling.painting import (
    at,
    clip,
    dots,
    fade,
    fluff,
    glow,
    mix,
    picture,
    scatter,
    seamless,
    stamp,
)
from modelling.svg import box, fill, line, oval

SHADE, DARK, LAMP, TRIM = "#7a4a86", "#5c3568", "#ffdf9a", "#ffe4c4"
IVY: Tones = ("#4c6470", "#5f826c", "#8ca468", "#cfc878")


def _arch(x: float, y: float, width: float, height: float) -> str:
    """By the middle of its sill."""
    half = width / 2
    return f"M{x - half},{y}v{half - height}a{half},{half} 0 0 1 {width},0V{y}Z"


def sky() -> str:
    high, low = cloud("#c96c9c", "#ffb49c", "#a85c9c"), cloud("#ff9c84", "#ffe4a4", "#f0808c")
    return picture(
        *SKY,
        fill(box(0, 0, *SKY), fade("#54408f", "#b45c9c", "#ff8c78", "#ffc878", "#ffdc9c")),
        sun(620, 196, 58, "#ffe090"),
        at(150, 96, high, size=1.25, tall=0.9),
        at(470, 62, high, size=-0.7, tall=0.5),
        at(860, 104, high, size=-1.15, tall=0.85),
        at(350, 168, low, size=0.9, tall=0.5),
        at(730, 214, low, size=-0.95, tall=0.4),
        fill(land(SKY[0], 290, (2, 22, 1), (5, 7, 0)), "#f5a48c"),
        line(
            "M690,104q5,-5 8,2q4,-7 9,-3M718,122q4,-4 6,1q3,-5 7,-2M666,128q4,-4 6,1q3,-5 7,-2",
            SHADE,
            1.6,
        ),
    )


def far() -> str:
    rng, (width, height) = Random(7), FAR
    parts = []
    for base, colour in ((158, "#e88f90"), (186, "#cf7890")):
        x, roof = 0.0, mix(colour, SHADE, 0.18)
        while x < width:
            wide, top = rng.uniform(34, 62), base - rng.uniform(0, 34)
            lit = [
                (x + 9 + 12 * i, top + 12 + 15 * j)
                for i in range(int(wide // 14))
                for j in range(2)
                if rng.random() < 0.45
            ]
            parts += [
                fill(box(x, top, wide + 1, 90), colour),
                fill(f"M{x - 3},{top + 1}l8,-10h{wide - 10}l8,10Z", roof),
                dots(lit, "#ffc890", 3.6),
            ]
            x += wide
    stone, holes = "#c9728e", "#a85c8a"
    belfry = (
        fill("M-15,0V-150h-3v-6h7v-22h4L0,-200l7,22h4v22h7v6h-3V0Z", stone)
        + fill(_arch(-6, -126, 7, 18) + _arch(6, -126, 7, 18) + _arch(0, -160, 8, 15), holes)
        + fill(oval(0, -104, 8), LAMP)
        + line("M14,-148V-40", "#ffb890", 2)
    )
    dome = (
        fill(
            "M-60,0V-70h20v-26h-3C-42,-130 -20,-144 -6,-148v-14L0,-174l6,12v14C20,-144 42,-130 43,-96h-3v26h20V0Z",
            stone,
        )
        + line("M0,-146V-98M-8,-145Q-24,-128 -24,-98M8,-145Q24,-128 24,-98M-42,-96h84", holes, 1.5)
        + fill("".join(_arch(x, -74, 8, 16) for x in (-27, -9, 9, 27)), LAMP)
        + line("M12,-145Q40,-130 42,-98", "#ffb890", 2)
    )
    arena = (
        fill("M-120,0V-104h44v22H120V0Z", stone)
        + fill(
            "".join(_arch(x, y, 12, 20) for x in range(-108, 118, 20) for y in (-54, -26))
            + _arch(-108, -84, 11, 15)
            + _arch(-88, -84, 11, 15),
            "#ffbd8c",
        )
        + line("M-120,-50H120", holes, 2)
    )
    parts += [
        at(x, 206, thing, size=size)
        for x, thing, size in (
            (150, belfry, 1),
            (400, dome, 1),
            (720, arena, 1),
            (960, belfry, 0.8),
            (1130, dome, 0.72),
        )
    ]
    glints = "".join(
        f"M{rng.uniform(0, width):.0f},{rng.uniform(220, height):.0f}h{rng.uniform(10, 46):.0f}"
        for _ in range(60)
    )
    parts += [
        fill(box(-1, 204, width + 2, 70), fade("#ffc08c", "#d9809a")),
        line(glints, "#ffe4b0", 1.6),
        fill(box(-1, 198, width + 2, 12), holes),
    ]
    return seamless(*FAR, *parts)


def _window(shutters: str, is_lit: bool) -> str:
    slats = "".join(f"M{x},{y}h6" for x in (-19, 13) for y in range(-27, -2, 5))
    return stamp(
        fill(_arch(0, 2, 25, 42), TRIM),
        fill(_arch(0, 0, 19, 37), fade("#fff0b8", "#ffb868") if is_lit else fade(DARK, SHADE)),
        line("M0,-36V0M-9,-22h18", "#c08a80", 1.4),
        fill(box(-21, -31, 10, 31) + box(11, -31, 10, 31), shutters),
        line(slats, mix(shutters, DARK, 0.35), 1.2),
        line("M-15,2h30", TRIM, 3.5),
    )


def _flower_box() -> str:
    return stamp(
        fill(fluff(0, -1, 16, 5), IVY[1]),
        fill(box(-15, 2, 30, 7), "#b8645c"),
        dots([(-11, -3), (-4, -5), (4, -2), (11, -4)], "#ffb4cc", 5),
    )


def _balcony(dress: str, hair: str) -> str:
    """With a neighbour who waves."""
    return (
        line("M6,-17l9,-5l3,-10", "#ffd0b0", 4)
        + fill("M-10,0q0,-21 10,-21t10,21Z", dress)
        + fill(oval(0, -29, 9.5), hair)
        + fill(oval(0, -26.5, 7, 7.4), "#ffd0b0")
        + dots([(-3, -27), (3, -27)], DARK, 1.8)
        + line("M-2,-23.5q2,2 4,0", DARK, 1)
        + line("".join(f"M{x},-9v16" for x in range(-24, 25, 6)) + "M-26,-9h52", DARK, 1.8)
        + fill("M-29,6h58v5h-6l-5,8l-4,-8h-28l-4,8l-5,-8h-6Z", TRIM)
    )


def _shop(width: float, stripe: str) -> str:
    count = int(width - 16) // 14
    left = (width - count * 14) / 2
    goods = [(left + 12 + i * 8, -27.0 - i % 2 * 3) for i in range(int((count * 14 - 18) // 8))]
    strips = (
        fill(f"M{left + i * 14},-78h14v20a7,7 0 0 1 -14,0Z", TRIM if i % 2 else stripe)
        for i in range(count)
    )
    return (
        fill(box(left + 4, -66, count * 14 - 8, 66), fade(DARK, "#c98070", "#e8a474"))
        + dots(goods, mix(stripe, LAMP, 0.55), 9)
        + fill(box(left + 2, -25, count * 14 - 4, 25), "#9a6070")
        + "".join(strips)
        + fill(box(left, -78, count * 14, 9), DARK, 0.16)
    )


def _house(rng: Random, width: int, storeys: int, wall: str, accent: str) -> str:
    top, columns = (
        -88 - 58 * storeys,
        [width * (i + 0.5) / (width // 56) for i in range(width // 56)],
    )
    bricks = "".join(
        box(x + dx, y + dy, 9, 4)
        for x, y in scatter(rng, 7, width / 2, top / 2, width / 2 - 18, -top / 2 - 14)
        for dx, dy in ((0, 0), (-5, 5), (5, 5))
    )
    roof = f"M-9,{top}l14,-22h{width - 10}l14,22Z"
    parts = [
        fill(
            box(width * 0.7, top - 38, 13, 24) + box(width * 0.7 - 3, top - 41, 19, 5),
            mix(wall, SHADE, 0.3),
        ),
        fill(box(0, top, width, -top), wall),
        fill(bricks, mix(wall, "#a85058", 0.3)),
        fill(box(0, top, 8, -top) + box(0, top, width, 10), SHADE, 0.28),
        fill(box(width - 4, top, 4, -top), LAMP, 0.5),
        line(f"M1,-86h{width - 2}", mix(wall, TRIM, 0.6), 4),
        fill(roof, fade("#f58c64", "#c95c58")),
        clip(
            roof,
            line(
                "".join(
                    f"M{x},{top}l{(width / 2 - x) * 0.12:.0f},-22" for x in range(-6, width + 9, 8)
                ),
                "#ad4c58",
                1.6,
            ),
        ),
        dots(((x, top) for x in range(-6, width + 9, 8)), "#ad4c58", 6),
    ]
    neighbour = rng.choice(columns)
    for storey in range(storeys):
        for x in columns:
            y = -102 - 56 * storey
            is_home = storey == 0 and x == neighbour
            parts.append(at(x, y + 5, _window(accent, is_home or rng.random() < 0.4)))
            if is_home:
                parts.append(
                    at(
                        x,
                        y + 5,
                        _balcony(
                            rng.choice(("#5f8fd0", "#8f6cc8", "#4ca494")),
                            rng.choice(("#6a3c40", "#d98a40")),
                        ),
                    )
                )
            elif rng.random() < 0.6:
                parts.append(at(x, y + 7, _flower_box()))
    if storeys == 1 or width > 160:
        parts.append(_shop(width, accent))
    else:
        parts += [
            fill(_arch(x, 0, 46, 72), mix(wall, TRIM, 0.5))
            + fill(_arch(x, 0, 36, 66), fade(DARK, "#96587c"))
            + glow(x, -46, 16, LAMP, 0.8)
            for x in columns
        ]
    if rng.random() < 0.6:
        parts += [
            at(rng.uniform(2, 12), y, crown(y % 3, 15, 15, IVY))
            for y in range(-12, top // 3 * 2, -21)
        ]
    return "".join(parts) + fill(
        box(0, top, width, -top), fade(f"{SHADE}/0.1", f"{SHADE}/0.3", f"{SHADE}/0.7")
    )


def _street_lamp() -> str:
    return stamp(
        glow(0, -122, 52, LAMP, 0.75),
        line("M0,0v-110M-9,-100q9,4 18,0", DARK, 3.5),
        fill("M-7,0l3,-24h8l3,24ZM-13,-133L0,-146l13,13Z", DARK),
        fill("M-10,-133h20l-4,22h-12Z", "#fff4c8"),
        line("M-10,-133l4,22h12l4,-22", DARK, 2),
    )


def _washing(span: float, is_bunting: bool) -> str:
    shapes = (
        ("M-7,0h14L0,16Z",)
        if is_bunting
        else (
            "M-6,0h12l7,6l-4,4l-3,-2v14h-12V8l-3,2l-4,-4Z",
            "M-8,0h16v26h-16Z",
            "M-7,0h14l2,24h-7L0,9L-2,24h-7Z",
        )
    )
    count = int(span // (19 if is_bunting else 30))
    colours = (TRIM, "#6fb4b0", "#ffc868", "#f08ca4")
    things = (
        at(
            span * i / count,
            100 * i / count * (1 - i / count),
            fill(shapes[i % len(shapes)], colours[i % 4]),
            turn=16 - 32 * i / count,
        )
        for i in range(1, count)
    )
    return line(f"M0,0q{span / 2},50 {span},0", DARK, 1.3) + "".join(things)


def near() -> str:
    rng, width = Random(11), NEAR[0]
    houses = (
        (10, 120, 2, "#f5b474", "#4c9490"),
        (130, 172, 1, "#f09488", "#7a68b0"),
        (520, 116, 1, "#fad4a4", "#d0607c"),
        (636, 120, 3, "#e88870", "#5c8ca8"),
        (756, 170, 2, "#f7c47c", "#4c9490"),
        (1180, 172, 2, "#e8a0a8", "#5c7cb8"),
        (1352, 118, 1, "#a8bcb0", "#d0607c"),
        (1470, 116, 2, "#fad0a0", "#6c9c70"),
    )
    baluster = "".join(f"M{x},{BASE}v-6q-5,-8 1,-20h4q6,12 1,20v6Z" for x in range(4, width, 16))
    return seamless(
        *NEAR,
        *(
            at(x, BASE, cypress(IVY), size=size)
            for x, size in ((330, 0.85), (960, 1), (1000, 0.72), (1620, 0.9))
        ),
        fill(
            baluster + box(-1, BASE - 32, width + 2, 7) + box(-1, BASE - 5, width + 2, 14),
            "#a8688c",
        ),
        line(f"M0,{BASE - 32}h{width}", "#ffc4a0", 1.6),
        at(300, BASE - 142, _washing(222, False)),
        at(924, BASE - 196, _washing(258, True)),
        at(1584, BASE - 192, _washing(188, True)),
        *(at(house[0], BASE, _house(rng, *house[1:])) for house in houses),
        *(at(x, BASE, _street_lamp()) for x in (440, 1090, 1700)),
    )


def road() -> str:
    return paving(2, "#a06c88", ("#d9a09c", "#e3ad9f", "#cf9498", "#dca6a6"), "#ffd4b4", 2.6)


def front() -> str:
    rng, (width, height) = Random(5), FRONT
    deep: Tones = ("#2f3450", "#3c5458", "#5c7c5c", "#a8a868")
    parts = [
        fill(box(-1, height - 28, width + 2, 28), "#54305c"),
        line(f"M0,{height - 28}h{width}", "#c9808c", 3),
        line("".join(f"M{x},{height - 25}v26" for x in range(0, width, 55)), "#40244c", 2),
    ]
    for i, x in enumerate(range(110, width, 275)):
        parts += [at(x + dx, height - 28, crown(dx, 36, 18, deep)) for dx in (-44, 44, 0)]
        parts.append(
            strewn(
                rng,
                bloom(("#ff9cc0", "#ffd070")[i % 2], "#fff4dc"),
                13,
                (x, height - 36, 70, 14),
                0.6,
            )
        )
    return seamless(*FRONT, *parts)
