"""Turns a text layout and a list of objects into a Tiled map. Places are in cells.

It paints with the terrain brushes of the written tilesets, as Tiled does.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from xml.etree.ElementTree import Element, parse

from markup import GAMES, Value, child, document, properties
from terrain import NEIGHBOURS, SURROUNDED, TILE, Joins, reduced

Place = tuple[int, int]
Layer = dict[Place, str]

GROUND = {
    ".": "grass",
    ",": "meadow",
    "l": "lawn",
    ":": "path",
    "=": "paving",
    "_": "road",
    "r": "track",
    "s": "sand",
    "T": "woods",
    "W": "wall",
    "w": "wood",
    "t": "tiles",
    "m": "metal",
    "c": "carpet",
}
DETAILS = {
    '"': "tall-grass",
    "~": "water",
    "o": "pool",
    "b": "bridge",
    "#": "hedge",
    "h": "low-hedge",
    "f": "fence",
    "*": "flower-bed",
    "B": "brick-wall",
}
# A terrain has no edge towards these.
RUNS_INTO = {
    "path": {"paving", "road", "sand", "track"},
    "sand": {"paving", "path"},
    "road": {"paving"},
    "water": {"bridge", "pool", "deep"},
    "deep": {"bridge"},
    "pool": {"bridge", "water"},
    "lush": {"woods"},
}
# These have their edge towards a character of the layout.
SPREADS_FROM = {"wall-shadow": "W", "drift": "s"}
INDOORS = {"wood", "tiles", "metal", "carpet"}
WOODLAND = {"oak": 5, "elm": 5, "pine": 4, "maple": 0.7}
# A prop brings this flat one with it, so many cells to the right and down.
FALLS_BENEATH = {
    "cherry": ("petals", -1, 0),
    "maple": ("leaves", -1, 0),
    "window": ("sunbeam", 0, 1),
}
LITTER_SHARE = 0.09
FLIPPED = 1 << 31

CAMPUS = GAMES / "duck-quest/content/campus"


class Tilesets:
    def __init__(self) -> None:
        terrain = parse(CAMPUS / "terrain.tsx").getroot()
        shares = {tile.get("id"): tile.get("probability", "1") for tile in terrain.iter("tile")}
        self.brushes: dict[tuple[str, Joins], dict[int, float]] = {}
        for brush in terrain.iter("wangset"):
            for tile in brush.iter("wangtile"):
                joins = tuple(corner == "1" for corner in tile.attrib["wangid"].split(","))
                choices = self.brushes.setdefault((brush.attrib["name"], joins), {})
                choices[int(tile.attrib["tileid"]) + 1] = float(shares[tile.attrib["tileid"]])
        self.first_prop = int(terrain.attrib["tilecount"]) + 1
        self.props: dict[str, dict[str, int]] = {}
        for tile in parse(CAMPUS / "props.tsx").iterfind("tile[@type]"):
            facts = {p.attrib["name"]: p.attrib["value"] for p in tile.iter("property")}
            facts |= next(tile.iter("image")).attrib | tile.attrib
            numbers = {n: int(facts[n]) for n in ["id", "width", "height", "columns", "rows"]}
            self.props[tile.attrib["type"]] = numbers | {"lies": "lies" in facts}

    def tile(self, terrain: str, joins: Joins, random: Random) -> int:
        choices = self.brushes.get((terrain, joins)) or self.brushes[terrain, SURROUNDED]
        return random.choices(list(choices), list(choices.values()))[0]


class Map:
    """`marks` names the prop that a character stands for. Other keywords are map properties."""

    def __init__(
        self, layout: str, marks: Mapping[str, str] | None = None, seed: int = 0, **values: Value
    ) -> None:
        lines = layout.split()
        self.width, self.height = len(lines[0]), len(lines)
        for y, line in enumerate(lines):
            if len(line) != self.width:
                raise ValueError(f"row {y} has {len(line)} cells, and row 0 has {self.width}")
        self.cells = {(x, y): c for y, line in enumerate(lines) for x, c in enumerate(line)}
        self.seed, self.values, self.tilesets = seed, values, Tilesets()
        self.props, self.flats, self.things = (Element("objectgroup") for _ in range(3))
        for mark, name in (marks or {}).items():
            for x, y in self.find(mark):
                self.prop(name, x, y)

    def find(self, mark: str) -> list[Place]:
        return [place for place, letter in self.cells.items() if letter == mark]

    def at(self, mark: str) -> Place:
        found = self.find(mark)
        if len(found) != 1:
            raise ValueError(f"the layout has {len(found)} of {mark!r}, and should have one")
        return found[0]

    def fill(self, letter: str, x: int, y: int, width: int, height: int) -> None:
        for place in self.cells:
            if x <= place[0] < x + width and y <= place[1] < y + height:
                self.cells[place] = letter

    def prop(self, kind: str, x: float, y: float, /, flip: bool = False, **values: Value) -> None:
        """(x, y) is the top left cell of its footprint."""
        if kind not in self.tilesets.props:
            raise ValueError(f"there is no prop {kind!r}, only {', '.join(self.tilesets.props)}")
        facts = self.tilesets.props[kind]
        placed = child(
            self.flats if facts["lies"] else self.props,
            "object",
            gid=self.tilesets.first_prop + facts["id"] + flip * FLIPPED,
            x=round((x + facts["columns"] / 2) * TILE),
            y=round((y + facts["rows"]) * TILE),
            width=facts["width"],
            height=facts["height"],
        )
        properties(placed, values)
        if kind in FALLS_BENEATH and "solid" not in values:
            beneath, right, down = FALLS_BENEATH[kind]
            self.prop(beneath, x + right, y + down)

    def thing(
        self,
        kind: str,
        x: float,
        y: float,
        /,
        size: tuple[float, float] | None = None,
        name: str = "",
        **values: Value,
    ) -> None:
        """A point in the middle of a cell or, with a size, a rectangle."""
        if size:
            area = {"width": size[0] * TILE, "height": size[1] * TILE}
            self._object(kind, name, x, y, values, **area)
        else:
            child(self._object(kind, name, x + 0.5, y + 0.5, values), "point")

    def line(
        self, kind: str, through: Iterable[tuple[float, float]], /, name: str = "", **values: Value
    ) -> None:
        places = list(through)
        left, top = places[0]
        steps = " ".join(f"{(x - left) * TILE:g},{(y - top) * TILE:g}" for x, y in places)
        child(self._object(kind, name, left + 0.5, top + 0.5, values), "polyline", points=steps)

    def _object(
        self, kind: str, name: str, x: float, y: float, values: Mapping[str, Value], **area: float
    ) -> Element:
        named = {"name": name} if name else {}
        made = child(self.things, "object", **named, type=kind, x=x * TILE, y=y * TILE, **area)
        properties(made, values)
        return made

    def save(self, game: str, name: str) -> None:
        random = Random(self.seed)
        ground, details = self._layers()
        self._grow(ground, details, random)
        self._face_walls(ground, details)
        self._plant_woods(ground, random)

        root = Element("map")
        properties(root, self.values)
        child(root, "tileset", firstgid=1, source="../campus/terrain.tsx")
        child(root, "tileset", firstgid=self.tilesets.first_prop, source="../campus/props.tsx")
        size = {"width": self.width, "height": self.height}
        for number, (label, layer) in enumerate([("Ground", ground), ("Details", details)], 1):
            data = child(child(root, "layer", id=number, name=label, **size), "data")
            data.set("encoding", "csv")
            data.text = self._painted(layer, random)
        groups = {"Details": self.flats, "Props": self.props, "Things": self.things}
        for number, (label, group) in enumerate(groups.items(), 3):
            if len(group) or group is not self.flats:
                child(root, "objectgroup", id=number, name=label).extend(group)
        # Things come first, so that their ids stay the same when the scenery changes.
        objects = [*self.things, *self.props, *self.flats]
        for number, placed in enumerate(objects, 1):
            placed.attrib = {"id": str(number)} | placed.attrib

        text = document(
            root,
            orientation="orthogonal",
            renderorder="right-down",
            **size,
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
            nextlayerid=6,
            nextobjectid=len(objects) + 1,
        )
        path = GAMES / game / "content/maps" / f"{name}.tmx"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def _layers(self) -> tuple[Layer, Layer]:
        """Ground under marks and details is whatever is most common around them."""
        letters = dict(self.cells)
        for place, letter in self.cells.items():
            sides = [self.cells.get(near) for near in beside(place)[::2]]
            for through in '"~ob':
                if letter not in GROUND | DETAILS and sides.count(through) >= 3:
                    letters[place] = through
        details = {place: DETAILS[c] for place, c in letters.items() if c in DETAILS}
        ground = {place: GROUND[c] for place, c in letters.items() if c in GROUND}
        for _ in range(2):
            known = {p: kind for p, kind in ground.items() if kind not in ("woods", "wall")}
            for place in (place for place in letters if place not in ground):
                near = beside(place)
                votes = Counter(known[p] for p in near + near[::2] if p in known)
                if place in details and details[place] not in ("bridge", "pool"):
                    # A path runs beside a hedge or a pond, not under it.
                    votes["grass"] += votes.pop("path", 0)
                if votes.total():
                    ground[place] = votes.most_common(1)[0][0].replace("meadow", "grass")
        return {place: ground.get(place, "grass") for place in letters}, details

    def _grow(self, ground: Layer, details: Layer, random: Random) -> None:
        """Patches, litter and depths keep wide grass and water from looking flat."""
        for patch in ["lush", "sunny"] * (self.width * self.height // 45):
            x, y = random.randrange(self.width), random.randrange(self.height)
            for _ in range(7):
                x, y = x + random.randint(-1, 1), y + random.randint(-1, 1)
                block = [(x + right, y + down) for right in range(2) for down in range(2)]
                if all(ground.get(place) in ("grass", patch) for place in block):
                    ground.update(dict.fromkeys(block, patch))
        for place, kind in ground.items():
            if kind in ("grass", "lush", "sunny") and random.random() < LITTER_SHARE:
                details.setdefault(place, "litter")
            if kind == "path" and any(self.cells.get(near) == "s" for near in beside(place)[::2]):
                details.setdefault(place, "drift")
        wet = {place for place, kind in details.items() if kind in ("water", "bridge")}
        for place in wet:
            if details[place] == "water" and wet.issuperset(beside(place)):
                details[place] = "deep"

    def _face_walls(self, ground: Layer, details: Layer) -> None:
        walls = {place for place, kind in ground.items() if kind == "wall"}
        counts = Counter(ground.values())
        style = "tiled" if counts["tiles"] + counts["metal"] > counts["wood"] else "wall"
        for x, y in walls:
            if ground.get((x, y + 1), "wall") in INDOORS:
                ground[x, y] = f"{style}-lower"
                if (x, y - 1) in walls and ((x, y - 2) in walls or y == 1):
                    ground[x, y - 1] = f"{style}-upper"
        for (x, y), kind in ground.items():
            if kind in INDOORS and walls & {(x - 1, y), (x, y - 1)}:
                details.setdefault((x, y), "wall-shadow")

    def _plant_woods(self, ground: Layer, random: Random) -> None:
        """Staggered trees, with bushes along the edges that they leave bare."""

        def wooded(x: int, y: int) -> bool:
            return ground.get((x, y), "woods") == "woods"

        for (x, y), kind in ground.items():
            if kind != "woods":
                continue
            tree = random.choices(list(WOODLAND), list(WOODLAND.values()))[0]
            nudge = random.uniform(-0.2, 0.2)
            edge = not all(wooded(*near) for near in beside((x, y))[::2])
            last = y == self.height - 1
            staggered = (x + y // 2) % 2 == 0 and y % 2 == 1
            if staggered and wooded(x, y - 1) and wooded(x, y - 2) and not last:
                self.prop(tree, x + nudge, y - abs(nudge), solid=False)
            elif wooded(x, y - 1) and (staggered or ((last or y == 0) and (x + y // 2) % 2 == 0)):
                # Only a crown, where a whole tree would hide the ground behind it.
                crown = "light-crown" if tree == "oak" else "dark-crown"
                self.prop(crown, x + nudge, y + 0.4 * last - abs(nudge), solid=False)
            elif edge:
                shrub = "light-thicket" if nudge > 0.08 else "thicket"
                self.prop(shrub, x + nudge / 2, y - abs(nudge), solid=False)

    def _painted(self, layer: Layer, random: Random) -> str:
        def joins(place: Place) -> Joins:
            kind = layer[place]
            if kind in SPREADS_FROM:
                source = SPREADS_FROM[kind]
                return reduced(tuple(self.cells.get(near) != source for near in beside(place)))
            alike = {kind} | RUNS_INTO.get(kind, set())
            # The terrain at the map's rim goes on beyond it.
            within = [
                (min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1))
                for x, y in beside(place)
            ]
            return reduced(tuple(layer.get(near) in alike for near in within))

        def number(place: Place) -> int:
            return self.tilesets.tile(layer[place], joins(place), random) if place in layer else 0

        lines = (
            ",".join(str(number((x, y))) for x in range(self.width)) for y in range(self.height)
        )
        return "\n" + ",\n".join(lines) + "\n"


def beside(place: Place) -> list[Place]:
    return [(place[0] + right, place[1] + down) for right, down in NEIGHBOURS]
