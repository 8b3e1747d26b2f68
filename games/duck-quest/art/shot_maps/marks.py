"""What the marks in a layout stand for, beyond the terrain."""

from markup import Value
from tmx import Map

Thing = tuple[str, dict[str, Value]]

PROPS = {
    "O": "oak",
    "Y": "cherry",
    "A": "maple",
    "I": "pine",
    "J": "birch",
    "Z": "willow",
    "u": "bush",
    "e": "rose-bush",
    "k": "rock",
    "|": "reeds",
    "L": "lamp",
    "n": "bench",
    "i": "bin",
}


def foe(kind: str, **properties: Value) -> Thing:
    return "foe", {"kind": kind, **properties}


def wave(number: int, kind: str, **properties: Value) -> Thing:
    return foe(kind, wave=number, **properties)


def item(kind: str) -> Thing:
    return "item", {"kind": kind}


THINGS: dict[str, Thing] = {
    "@": ("start", {}),
    "+": ("checkpoint", {}),
    ";": ("puddle", {}),
    "G": foe("goose"),
    "S": foe("squirrel"),
    "P": foe("pigeon"),
    "M": foe("mower"),
    "F": foe("frog"),
    "U": foe("puffer"),
    "N": foe("nest"),
    "V": foe("vat"),
    "X": foe("crate"),
    "g": foe("goose", mad=True),
    "q": foe("squirrel", mad=True),
    "p": foe("pigeon", mad=True),
    "$": item("egg"),
    "&": item("bread"),
    "^": item("tea"),
    "(": item("chilli"),
    ")": item("pea-pod"),
    "<": item("feather"),
    ">": item("sneaker"),
    "/": item("umbrella"),
}


def furnish(
    m: Map, goals: list[tuple[str, str]], signs: list[str], things: dict[str, Thing]
) -> None:
    """The gates are `[`, `]` and `%`, and take the goals in turn. The flag, `!`, takes the last."""
    for mark, (kind, properties) in (THINGS | things).items():
        for x, y in m.find(mark):
            m.thing(kind, x, y, size=None, name="", **properties)
    for (x, y), text in zip(m.find("?"), signs, strict=True):
        m.thing("sign", x, y, text=text)
    for order, (mark, (goal, task)) in enumerate(zip("[]%", goals[:-1], strict=False), 1):
        (left, top), (right, bottom) = min(m.find(mark)), max(m.find(mark))
        size = (right - left + 1, bottom - top + 1)
        m.thing("gate", left, top, size=size, order=order, goal=goal, task=task)
    m.thing("flag", *m.at("!"), goal=goals[-1][0], task=goals[-1][1])
