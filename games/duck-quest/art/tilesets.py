"""Writes the two Tiled tilesets: terrain with its brushes, and the collection of props."""

from xml.etree.ElementTree import Element

import barriers
import buildings
import furniture
import ground
import litter
import nature
import rooms
import street
from markup import child, document, properties
from pixels import Pic
from sheets import Files
from terrain import BLOBS, SURROUNDED, TILE, Cell, Terrain

TERRAINS = ground.TERRAINS + barriers.TERRAINS + rooms.TERRAINS + litter.TERRAINS
PROPS = buildings.PROPS | nature.PROPS | street.PROPS | furniture.PROPS
COLUMNS = 32
WAVE_MILLISECONDS = 280
PROP_MILLISECONDS = 160


def collide(tile: Element, boxes: list[tuple[int, int, int, int]]) -> None:
    shapes = child(tile, "objectgroup", draworder="index")
    for number, (x, y, width, height) in enumerate(boxes, 1):
        child(shapes, "object", id=number, x=x, y=y, width=width, height=height)


def animate(tile: Element, first: int, count: int, milliseconds: int) -> None:
    if count > 1:
        animation = child(tile, "animation")
        for number in range(first, first + count):
            child(animation, "frame", tileid=number, duration=milliseconds)


def blocking(cell: Cell, inset: int) -> list[tuple[int, int, int, int]]:
    left, top, right, bottom = (
        0 if cell.joined(*side) else inset for side in [(-1, 0), (0, -1), (1, 0), (0, 1)]
    )
    return [(left, top, TILE - left - right, TILE - top - bottom)]


def cells(terrain: Terrain) -> list[tuple[Cell, float]]:
    edges = [(Cell(joins), 1.0) for joins in BLOBS[:-1] if terrain.edged]
    return edges + [(Cell(SURROUNDED, n), share) for n, share in enumerate(terrain.variants)]


def terrain_files() -> Files:
    root = Element("tileset")
    image = child(root, "image", source="terrain.png")
    brushes = Element("wangsets")
    pictures: list[Pic] = []
    for terrain in TERRAINS:
        brush = child(brushes, "wangset", name=terrain.name, type="mixed", tile=-1)
        child(brush, "wangcolor", name=terrain.name, color="#ffd24a", tile=-1, probability=1)
        for cell, share in cells(terrain):
            number = len(pictures)
            for frame in range(terrain.frames):
                pictures.append(terrain.paint(Cell(cell.joins, cell.variant, frame)))
            tile = child(root, "tile", id=number, type=terrain.kind or terrain.name)
            if share != 1:
                tile.set("probability", str(share))
            properties(tile, {"low": True} if terrain.low else {})
            if terrain.blocks is not None:
                collide(tile, blocking(cell, terrain.blocks))
            animate(tile, number, terrain.frames, WAVE_MILLISECONDS)
            corners = ",".join(str(int(joined)) for joined in cell.joins)
            child(brush, "wangtile", tileid=number, wangid=corners)
            brush.set("tile", str(number))
    root.append(brushes)

    sheet = Pic(COLUMNS * TILE, -(-len(pictures) // COLUMNS) * TILE)
    for number, picture in enumerate(pictures):
        sheet.paste(picture, number % COLUMNS * TILE, number // COLUMNS * TILE)
    image.attrib |= {"width": str(sheet.width), "height": str(sheet.height)}
    count = COLUMNS * sheet.height // TILE
    text = document(
        root, name="terrain", tilewidth=TILE, tileheight=TILE, tilecount=count, columns=COLUMNS
    )
    return {"campus/terrain.png": sheet, "campus/terrain.tsx": text}


def prop_files() -> Files:
    root = Element("tileset")
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    pictures: dict[str, Pic] = {}
    for name, prop in PROPS.items():
        painted = prop.paint()
        frames = painted if isinstance(painted, list) else [painted]
        edges = [frame.bounds() for frame in frames]
        half = max(max(-left, right) for left, _, right, _ in edges)
        height = -min(edge[1] for edge in edges)
        for index, frame in enumerate(frames):
            number, source = len(pictures), f"props/{name}{f'-{index + 1}' if index else ''}.png"
            pictures[f"campus/{source}"] = frame.window(-half, -height, half, 0)
            tile = child(root, "tile", id=number)
            if index == 0:
                tile.set("type", name)
                flags = {"low": prop.low, "lies": prop.lies}
                size = {"columns": prop.columns, "rows": prop.rows}
                properties(tile, size | {flag: True for flag in flags if flags[flag]})
            child(tile, "image", width=half * 2, height=height, source=source)
            if index == 0:
                if prop.foot:
                    width, depth = prop.foot
                    collide(tile, [(half - width // 2, height - depth - 1, width, depth)])
                animate(tile, number, len(frames), PROP_MILLISECONDS)
    text = document(
        root,
        name="props",
        tilewidth=max(picture.width for picture in pictures.values()),
        tileheight=max(picture.height for picture in pictures.values()),
        tilecount=len(pictures),
        columns=0,
        objectalignment="bottom",
    )
    return {**pictures, "campus/props.tsx": text}


def files() -> Files:
    return terrain_files() | prop_files()
