"""Where everything in the market stands. All measures are in tiles."""

from dataclasses import dataclass

from svg import Point

TILE = 80

# `#` ground, `/` and `\` steep slopes, `ab` and `cd` gentle slopes up and down, `=` planks.
ROWS = (
    r"........................................",
    r"........................................",
    r"........................................",
    r"........................................",
    r".........====....#####.............====.",
    r"...====.................................",
    r"...........................######.......",
    r"..............===.....====..####........",
    r"...#####.........................===....",
    r"....###.................................",
    r".................######.................",
    r"===...............####...........===....",
    r".....===....................===.........",
    r"..............===.......===.............",
    r"###\.........................../###\....",
    r"######cd...................ab###########",
    r"########################################",
    r"########################################",
)
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)

# The top of each kind of ground, at the tile's left and right edges.
SURFACES: dict[str, tuple[float, float]] = {
    "#": (0, 0),
    "/": (1, 0),
    "\\": (0, 1),
    "a": (1, 0.5),
    "b": (0.5, 0),
    "c": (0, 0.5),
    "d": (0.5, 1),
}

START: Point = (21.5, 16)


@dataclass(frozen=True)
class Mover:
    name: str
    kind: str
    start: Point
    end: Point
    seconds: float


MOVERS = (
    Mover("Serving tray", "lift", (11, 12.5), (11, 7), 7),
    Mover("Ferry", "raft", (25, 10), (31, 10), 6),
    Mover("Hoist", "raft", (38, 11.5), (38, 6.5), 5.5),
)

# Each prop's name and the middle of its base, back to front.
PROPS: tuple[tuple[str, float, float], ...] = (
    ("maple", 1.2, 14),
    ("blossom", 9, 16),
    ("maple", 23, 16),
    ("blossom", 30.9, 6),
    ("blossom", 18.7, 10),
    ("pavilion", 19.5, 4),
    ("noodle-stall", 19.1, 16),
    ("tea-stall", 12, 16),
    ("grill-stall", 38, 15),
    ("parasol", 25.5, 16),
    ("parasol", 5.1, 8),
    ("jars", 15.5, 16),
    ("jars", 33.7, 14),
    ("jars", 28.4, 6),
    ("lamp", 21.7, 10),
    ("lamp", 29.6, 15),
    ("bush", 2.1, 14),
    ("bush", 5, 15),
    ("bush", 20.2, 10),
    ("bush", 31.9, 6),
    ("bush", 32.6, 14),
    ("bush", 7.2, 8),
)

# Strings of flags or lanterns: style, row, first column, last column.
GARLANDS = (
    ("bunting", 11, 0, 2),
    ("bunting", 13, 14, 16),
    ("bunting", 13, 24, 26),
    ("lanterns", 5, 3, 6),
    ("bunting", 4, 9, 12),
    ("bunting", 7, 22, 25),
    ("bunting", 11, 33, 35),
    ("bunting", 4, 35, 38),
    ("lanterns", 12, 5, 7),
    ("lanterns", 7, 14, 16),
    ("lanterns", 12, 28, 30),
    ("lanterns", 8, 33, 35),
)


def cell(x: int, y: int) -> str:
    """The map continues past its sides and bottom, so the floor shows no edge there."""
    return ROWS[min(max(y, 0), HEIGHT - 1)][min(max(x, 0), WIDTH - 1)]


def is_ground(x: int, y: int) -> bool:
    return cell(x, y) in SURFACES


def corners(kind: str) -> list[Point]:
    """The outline of a ground tile in pixels, clockwise from its top left."""
    left, right = SURFACES[kind]
    points = [(0, left * TILE), (TILE, right * TILE), (TILE, TILE), (0, TILE)]
    return list(dict.fromkeys(points))
