"""Writes the market as a Tiled map with its two tilesets."""

from dataclasses import dataclass, field
from random import Random

import backdrop
import layout
import ornaments
import palette as p
import terrain
from layout import HEIGHT, TILE, WIDTH, cell, is_ground
from PIL import Image
from props import PROPS
from raster import render
from svg import at, document

COLUMNS = 10
PROLOG = '<?xml version="1.0" encoding="UTF-8"?>\n'
VERSION = 'version="1.10" tiledversion="1.10.2"'
CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
LONGEST_POST = 3

Grid = dict[tuple[int, int], int]


@dataclass
class Tileset:
    """Collects tiles as they are asked for, keeping each distinct one once."""

    pictures: list[Image.Image] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    gids: dict[tuple[bytes, str], int] = field(default_factory=dict)

    def add(self, drawing: str, detail: str = "") -> int:
        picture = render(document(TILE, TILE, drawing))
        key = (picture.tobytes(), detail)
        if key not in self.gids:
            self.pictures.append(picture)
            self.details.append(detail)
            self.gids[key] = len(self.pictures)
        return self.gids[key]

    def animate(self, drawings: list[str]) -> int:
        gids = [self.add(drawing) for drawing in drawings]
        frames = "".join(f'   <frame tileid="{gid - 1}" duration="190"/>\n' for gid in gids)
        self.details[gids[0] - 1] = f"  <animation>\n{frames}  </animation>\n"
        return gids[0]

    @property
    def count(self) -> int:
        """Tiled counts the blank tiles that complete the last row."""
        return -(-len(self.pictures) // COLUMNS) * COLUMNS

    def picture(self) -> Image.Image:
        sheet = Image.new("RGBA", (COLUMNS * TILE, self.count // COLUMNS * TILE))
        for i, picture in enumerate(self.pictures):
            sheet.paste(picture, (i % COLUMNS * TILE, i // COLUMNS * TILE))
        return sheet

    def xml(self) -> str:
        width, height = self.picture().size
        tiles = "".join(f' <tile id="{i}">\n{d} </tile>\n' for i, d in enumerate(self.details) if d)
        return (
            f'{PROLOG}<tileset {VERSION} name="market" tilewidth="{TILE}" tileheight="{TILE}" '
            f'tilecount="{self.count}" columns="{COLUMNS}">\n'
            f' <image source="tiles.png" width="{width}" height="{height}"/>\n{tiles}</tileset>\n'
        )


def _collision(kind: str) -> str:
    properties = ""
    if kind == "=":
        one_way = '<property name="one_way" type="bool" value="true"/>'
        properties = f"  <properties>\n   {one_way}\n  </properties>\n"
        shape = f' width="{TILE}" height="20"/>'
    elif kind == "#":
        shape = f' width="{TILE}" height="{TILE}"/>'
    else:
        points = " ".join(f"{x:g},{y:g}" for x, y in layout.corners(kind))
        shape = f'>\n    <polygon points="{points}"/>\n   </object>'
    return (
        f'{properties}  <objectgroup draworder="index" id="2">\n'
        f'   <object id="1" x="0" y="0"{shape}\n  </objectgroup>\n'
    )


def _ground(tiles: Tileset) -> Grid:
    grid: Grid = {}
    for wanted, draw in ((layout.SURFACES, terrain.ground), ("=", terrain.plank)):
        for x, y in CELLS:
            if cell(x, y) in wanted:
                grid[x, y] = tiles.add(draw(x, y), _collision(cell(x, y)))
    return grid


def _plank_ends() -> list[tuple[int, int, int | None]]:
    """Both ends of every walkway, with the row its post stands on if both have one near."""

    def footing(x: int, y: int) -> int | None:
        return next((r for r in range(y + 1, y + LONGEST_POST + 2) if cell(x, r) == "#"), None)

    ends = []
    for x, y in CELLS:
        if cell(x, y) == "=" and (x == 0 or cell(x - 1, y) != "="):
            last = next(i for i in range(x, WIDTH) if cell(i + 1, y) != "=")
            standing = footing(x, y) and footing(last, y)
            ends += [(i, y, footing(i, y) if standing else None) for i in (x, last)]
    return ends


def _posts(tiles: Tileset) -> Grid:
    return {
        (x, row): tiles.add(ornaments.post(20 if row == y else 0, brace=row == y))
        for x, y, foot in _plank_ends()
        for row in range(y, foot or y)
    }


def _trimmings(tiles: Tileset) -> Grid:
    rng = Random(2)
    below_plank = tiles.animate(ornaments.swaying_lantern(18, p.RED))
    below_island = tiles.animate(ornaments.swaying_lantern(0, p.ORANGE))
    grid: Grid = {}
    for x, y in CELLS:
        if cell(x, y) != ".":
            continue
        if cell(x, y + 1) == "#":
            grid[x, y] = tiles.add(terrain.tufts(rng.choice((0, 0, 1, 2))))
        elif is_ground(x, y - 1):
            at_end = not (is_ground(x - 1, y - 2) or is_ground(x + 1, y - 2)) and not (
                is_ground(x - 1, y - 1) and is_ground(x + 1, y - 1)
            )
            grid[x, y] = below_island if at_end else tiles.add(ornaments.vines(x % 3))
    for style, y, first, last in layout.GARLANDS:
        for x in range(first, last + 1):
            lit = style == "lanterns" and first < x < last
            grid[x, y] = below_plank if lit else tiles.add(ornaments.bunting(x % 2))
    return grid


def _props_xml() -> str:
    tiles = "".join(
        f' <tile id="{i}">\n'
        f'  <image source="props/{name}.png" width="{prop.width}" height="{prop.height}"/>\n'
        " </tile>\n"
        for i, (name, prop) in enumerate(PROPS.items())
    )
    width = max(prop.width for prop in PROPS.values())
    height = max(prop.height for prop in PROPS.values())
    return (
        f'{PROLOG}<tileset {VERSION} name="props" tilewidth="{width}" tileheight="{height}" '
        f'tilecount="{len(PROPS)}" columns="0">\n'
        f' <grid orientation="orthogonal" width="1" height="1"/>\n{tiles}</tileset>\n'
    )


def _prop_objects(first_gid: int) -> list[str]:
    balloons = [("balloon", x + 0.5, y) for x, y, foot in _plank_ends() if foot is None]
    objects = []
    for name, x, y in (*balloons, *layout.PROPS):
        prop, gid = PROPS[name], first_gid + list(PROPS).index(name)
        objects.append(
            f'name="{name}" gid="{gid}" x="{round(x * TILE - prop.width / 2)}" y="{y * TILE:g}" '
            f'width="{prop.width}" height="{prop.height}"/>'
        )
    return objects


def _things() -> list[str]:
    x, y = (value * TILE for value in layout.START)
    objects = [f'name="Start" type="start" x="{x:g}" y="{y:g}">\n   <point/>\n  </object>']
    for mover in layout.MOVERS:
        x, y, end_x, end_y = (value * TILE for value in (*mover.start, *mover.end))
        objects.append(
            f'name="{mover.name}" type="{mover.kind}" x="{x:g}" y="{y:g}">\n   <properties>\n'
            f'    <property name="seconds" type="float" value="{mover.seconds:g}"/>\n'
            f'   </properties>\n   <polyline points="0,0 {end_x - x:g},{end_y - y:g}"/>\n'
            "  </object>"
        )
    return objects


def _image_layer(
    number: int, name: str, height: int, top: int, factors: tuple[float, float]
) -> str:
    return (
        f' <imagelayer id="{number}" name="{name}" offsetx="0" offsety="{top}" '
        f'parallaxx="{factors[0]}" parallaxy="{factors[1]}" repeatx="1">\n'
        f'  <image source="{name}.png" width="{backdrop.STRIP_WIDTH}" height="{height}"/>\n'
        " </imagelayer>\n"
    )


def _tile_layer(number: int, name: str, grid: Grid) -> str:
    rows = (",".join(str(grid.get((x, y), 0)) for x in range(WIDTH)) for y in range(HEIGHT))
    data = ",\n".join(rows)
    return (
        f' <layer id="{number}" name="{name}" width="{WIDTH}" height="{HEIGHT}">\n'
        f'  <data encoding="csv">\n{data}\n</data>\n </layer>\n'
    )


def _object_layer(number: int, name: str, objects: list[str], first_id: int) -> str:
    body = "".join(f'  <object id="{i}" {rest}\n' for i, rest in enumerate(objects, first_id))
    return f' <objectgroup draworder="index" id="{number}" name="{name}">\n{body} </objectgroup>\n'


def files() -> dict[str, str | Image.Image]:
    tiles = Tileset()
    ground, posts, trimmings = _ground(tiles), _posts(tiles), _trimmings(tiles)
    things, props = _things(), _prop_objects(tiles.count + 1)
    # The parallax origin is the view's centre at mid-floor, so offsets read as seen from there.
    market = (
        f'{PROLOG}<map {VERSION} orientation="orthogonal" renderorder="right-down" '
        f'width="{WIDTH}" height="{HEIGHT}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" '
        'parallaxoriginx="1600" parallaxoriginy="900" '
        f'nextlayerid="8" nextobjectid="{len(things) + len(props) + 1}">\n'
        ' <tileset firstgid="1" source="market.tsx"/>\n'
        f' <tileset firstgid="{tiles.count + 1}" source="props.tsx"/>\n'
        + _image_layer(1, "far", backdrop.FAR_HEIGHT, 700, (0.25, 0.6))
        + _image_layer(2, "near", backdrop.NEAR_HEIGHT, 872, (0.5, 0.8))
        + _object_layer(3, "Props", props, len(things) + 1)
        + _tile_layer(4, "Posts", posts)
        + _tile_layer(5, "Scenery", trimmings)
        + _tile_layer(6, "Ground", ground)
        + _object_layer(7, "Things", things, 1)
        + "</map>\n"
    )
    result: dict[str, str | Image.Image] = {
        "levels/market.tmx": market,
        "levels/market.tsx": tiles.xml(),
        "levels/props.tsx": _props_xml(),
        "levels/tiles.png": tiles.picture(),
        "levels/far.png": render(backdrop.far()),
        "levels/near.png": render(backdrop.near()),
    }
    for name, prop in PROPS.items():
        drawing = at(prop.width / 2, prop.height, prop.drawing)
        result[f"levels/props/{name}.png"] = render(document(prop.width, prop.height, drawing))
    return result
