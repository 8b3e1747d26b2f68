"""Ground and plank tiles. Each is drawn from its neighbours, so every join is seamless."""

import math
from random import Random

import palette as p
from layout import HEIGHT, SURFACES, TILE, cell, corners, is_ground
from palette import dark, light, mix
from svg import at, box, cel, clip, fade, fill, glow, inked, line, oval, polygon, star

MORTAR = mix(p.STONE, p.INK, 0.55)
RADIUS = 16

# Courses of stones. Those that cross a tile's edge look the same in every variation.
STONES = (
    (0, 0, 47, 27),
    (47, 0, 33, 27),
    (-19, 27, 38, 27),
    (19, 27, 42, 27),
    (61, 27, 38, 27),
    (0, 54, 34, 26),
    (34, 54, 46, 26),
)


def _masonry(variation: int) -> str:
    rng = Random(variation)
    tones = (p.STONE, dark(p.STONE, 0.2), mix(p.STONE, p.WOOD, 0.2), mix(p.STONE, p.VIOLET, 0.2))
    parts = [fill(box(0, 0, TILE, TILE), MORTAR)]
    for x, y, w, h in STONES:
        shared = x < 0 or x + w > TILE
        tone = tones[1] if shared else rng.choice(tones)
        parts += [
            fill(box(x + 1.3, y + 1.3, w - 2.6, h - 2.6, 8), dark(tone, 0.35)),
            fill(box(x + 2.5, y + 1.3, w - 3.8, h - 6.5, 8), tone),
            line(f"M{x + w - 20},{y + 5.5}h9q4,0 5,4", light(tone, 0.2), 2.2),
        ]
        if not shared and rng.random() < 0.3:
            pits = oval(x + 12, y + 14, 2.2, 1.6) + oval(x + 18, y + 17, 1.3)
            parts.append(fill(pits, dark(tone, 0.4)))
        elif not shared and rng.random() < 0.2:
            parts.append(line(f"M{x + 14},{y + 2}l3,6l-4,4l2,4", MORTAR, 1.5))
    if variation == 3:
        parts.append(line("M28,52q4,-6 8,-1q5,-6 9,0q4,-3 7,1", dark(p.GREEN, 0.35), 5))
    return "".join(parts)


def _burrow() -> str:
    """A lit window in the wall, with a cat at home."""
    arch = "M21,62V38a19,19 0 0 1 38,0V62Z"
    cat = "M29,51L29,37L36,43H44L51,37L51,51Q51,57 47,58L50,64H30L33,58Q29,57 29,51Z"
    return (
        glow(40, 42, 38, 0.4)
        + line(arch, MORTAR, 13)
        + line(arch, light(p.STONE, 0.2), 9)
        + fill(arch, fade(20, 62, p.ORANGE, p.LAMP))
        + clip(arch, fill(cat, p.PLUM), fill(oval(35, 50, 2) + oval(45, 50, 2), p.LAMP))
        + line(arch, MORTAR, 2.4)
        + inked(box(13, 61, 54, 8, 3), light(p.STONE, 0.2), 2, MORTAR)
    )


def _drain() -> str:
    hole = oval(40, 38, 18)
    bars = clip(hole, line("M30,18v40M40,18v40M50,18v40", dark(p.STONE, 0.2), 3.5))
    return inked(oval(40, 38, 25), p.STONE, 2.6, MORTAR) + fill(hole, p.INK) + bars


CURIOS = {
    (2, 15): _burrow,
    (33, 15): _burrow,
    (20, 11): _burrow,
    (30, 7): _drain,
    (5, 16): _drain,
    (30, 16): _drain,
    (37, 16): _drain,
}


def _turf(kind: str) -> list[str]:
    """Layers of the grass band, sheared to follow the surface."""
    left, right = SURFACES[kind]
    hem = "M-.5,-2H80.5V20Q74,33 63,22Q54,38 42,23Q34,32 25,22Q13,36 -.5,20Z"
    crest = "M-.5,-2H80.5V11Q70,17 60,11Q50,16 40,11Q30,18 20,11Q10,16 -.5,11Z"
    layers = (
        at(0, 9, fill(hem, mix(MORTAR, p.STONE, 0.2))),
        at(0, 2.8, fill(hem, p.INK)),
        fill(hem, mix(p.GREEN, p.PINE, 0.6)) + at(0, -5, fill(hem, p.GREEN)) + fill(crest, p.LIME),
    )
    shear = f"matrix(1 {right - left} 0 1 0 {left * TILE})"
    return [f'<g transform="{shear}">{layer}</g>' for layer in layers]


def _silhouette(x: int, y: int) -> tuple[str, str]:
    """The tile's filled shape, and the parts of its edge that face open air."""
    kind = cell(x, y)
    if kind != "#":
        left, right = (side * TILE for side in SURFACES[kind])
        rise = right - left
        return polygon(corners(kind)), f"M{-TILE},{left - rise}L{2 * TILE},{right + rise}"
    # Sides and corners both run clockwise, from the top and the top left.
    bare = [not is_ground(x + dx, y + dy) for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))]
    points = corners(kind)
    shape, edge = "", ""
    for i, (cx, cy) in enumerate(points):
        (px, py), (nx, ny) = points[i - 1], points[(i + 1) % 4]
        k = RADIUS / TILE if bare[i] and bare[i - 1] else 0
        turn = f"{cx + (px - cx) * k},{cy + (py - cy) * k}Q{cx},{cy} "
        turn += f"{cx + (nx - cx) * k},{cy + (ny - cy) * k}"
        shape += ("L" if i else "M") + turn
        edge += f"M{turn}" if k else ""
        edge += f"M{cx},{cy}L{nx},{ny}" if bare[i] else ""
    return shape + "Z", edge


def ground(x: int, y: int) -> str:
    around = [(dx, dy) for dy in (-1, 0) for dx in (-1, 0, 1)]
    lawns = [
        (dx, dy)
        for dx, dy in around
        if is_ground(x + dx, y + dy) and not is_ground(x + dx, y + dy - 1)
    ]
    turf = [
        at(dx * TILE, dy * TILE, _turf(cell(x + dx, y + dy))[layer])
        for layer in range(3)
        for dx, dy in lawns
        if dx == 0
    ]
    shape, _ = _silhouette(x, y)
    edges = [
        at(dx * TILE, dy * TILE, line(_edge(x + dx, y + dy, dx == dy == 0), width=7))
        for dx, dy in [*around, (-1, 1), (1, 1), (0, 1)]
        if is_ground(x + dx, y + dy)
    ]
    underside = "" if is_ground(x, y + 1) else fill(box(0, 67, TILE, 13), p.INK, 0.3)
    variation = Random(x * 31 + y * 7).choice((0, 0, 1, 1, 2, 2, 3)) if cell(x, y) == "#" else 0
    curio = CURIOS[x, y]() if (x, y) in CURIOS else ""
    # The bottom row sinks into shadow, which keeps the eye on the surface.
    shadow = fade(0, TILE, f"{p.INK}/0", f"{p.INK}/0.6")
    depths = fill(box(0, 0, TILE, TILE), shadow) if y == HEIGHT - 1 else ""
    return clip(shape, _masonry(variation), curio, depths, underside, *turf, *edges)


def _edge(x: int, y: int, own: bool) -> str:
    """A neighbour's slope stops at its own corners, where this tile's outline takes over."""
    kind = cell(x, y)
    if own or kind == "#":
        return _silhouette(x, y)[1]
    left, right = SURFACES[kind]
    return f"M0,{left * TILE}L{TILE},{right * TILE}"


def plank(x: int, y: int) -> str:
    left = -20 if cell(x - 1, y) == "=" else 1.5
    right = TILE + 20 if cell(x + 1, y) == "=" else TILE - 1.5
    grain = "M14,11h20M42,13h22" if x % 2 else "M12,13h14M33,10q8,4 16,0h16"
    nails = fill(oval(8, 10.5, 1.8) + oval(72, 10.5, 1.8), p.PLUM)
    return cel(
        box(left, 1.5, right - left, 19, 6),
        p.WOOD,
        line("M-5,5H85", light(p.WOOD, 0.6), 3),
        line(grain + "M0,2V20M80,2V20", p.BARK, 1.6),
        nails,
        width=3,
    )


def tufts(variation: int) -> str:
    """Grass and small flowers along the bottom edge of a tile."""
    rng = Random(variation + 11)
    parts = []
    for x in (rng.randint(12, 26), rng.randint(50, 68)):
        blades = "M-8,1Q-8,-6 -11,-10Q-4,-8 -3,-3Q-3,-12 1,-16Q3,-9 3,-3Q6,-9 11,-10Q8,-5 8,1Z"
        parts.append(at(x, TILE, inked(blades, p.GREEN, 1.5, p.PINE), sx=rng.uniform(0.6, 1)))
    for i in range(variation):
        x, top = 34 + i * 11, 62 + 5 * math.cos(i * 2.6 + variation)
        petals = (p.CREAM, p.PINK)[(i + variation) % 2]
        parts += [
            line(f"M{x - 2},80Q{x - 3},70 {x},{top}", p.PINE, 2),
            inked(star(x, top, 4, 2, 5), petals, 2.6, petals),
            fill(oval(x, top, 1.8), p.ORANGE),
        ]
    return "".join(parts)
