"""The objects that duck-quest reads from a map's "Things" layer."""

from tmx import Map


def thing(m: Map, mark: str, talk: str, sprite: str = "", **more: str) -> None:
    """Something to talk to, at each place of a mark."""
    if sprite:
        more["sprite"] = sprite
    for x, y in m.find(mark):
        m.thing("thing", x, y, size=None, name=talk, talk=talk, **more)


def person(m: Map, mark: str, talk: str, look: str = "", **more: str) -> None:
    thing(m, mark, talk, f"people/{look or talk}/idle", **more)


def box(m: Map, mark: str, talk: str) -> None:
    thing(m, mark, talk, "things/lunchbox/closed", used="things/lunchbox/open")


def lever(m: Map, mark: str, talk: str, **more: str) -> None:
    thing(m, mark, talk, "things/lever/off", used="things/lever/on", **more)


def duckling(m: Map, mark: str, area: str) -> None:
    person(m, mark, f"duckling-{area}", "duckling", until=f"duckling-{area}")


def gate(m: Map, x: float, y: float, width: float, talk: str, sprite: str, until: str) -> None:
    """Something wide that blocks the way until a scene has been heard."""
    m.thing("thing", x, y, size=(width, 1), name=talk, talk=talk, sprite=sprite, until=until)


def barrier(m: Map, x: float, y: float, talk: str, until: str) -> None:
    gate(m, x, y, 2, talk, "things/barrier", until)


def side_barrier(m: Map, x: float, y: float, talk: str, until: str) -> None:
    """One across a road that runs from west to east."""
    m.thing("thing", x, y, size=(2, 2), name=talk, talk=talk, sprite="things/barrier", until=until)


def sign(m: Map, prop: str, x: float, y: float, width: float, talk: str) -> None:
    """A prop that can be read. Its `y` is that of its lowest row."""
    if prop:
        m.prop(prop, x, y)
    m.thing("thing", x, y, size=(width, 1), name=talk, talk=talk)


def seat(m: Map, prop: str, x: float, y: float) -> None:
    """A bench or a sofa to rest on."""
    m.prop(prop, x, y)
    m.thing("thing", x, y, size=(2, 1), name="rest", talk="rest", badge="icons/heart")


def vending_machine(m: Map, x: float, y: float) -> None:
    m.prop("vending-machine", x, y)
    m.thing("thing", x, y, size=(1, 1), name="vending", talk="vending", badge="icons/coin")


def door(m: Map, x: float, y: float, size: tuple[float, float], to: str, inward: str) -> None:
    """A way to another area. Whoever comes from there steps `inward`."""
    m.thing("door", x, y, size=size, name=to, to=to, inward=inward)


def way_out(m: Map, x: int, y: int) -> None:
    """The door of a building, from inside."""
    m.prop("mat", x, y - 1)
    door(m, x, y + 0.4, (1, 0.6), "quad", "North")
