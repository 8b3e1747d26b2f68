"""The XML that Tiled's files share."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

GAMES = Path(__file__).resolve().parents[2]

Value = str | bool | int | float


def written(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def child(parent: Element, tag: str, /, **attributes: Value) -> Element:
    return SubElement(parent, tag, {name: written(value) for name, value in attributes.items()})


def properties(parent: Element, values: Mapping[str, Value]) -> None:
    if values:
        group = child(parent, "properties")
        for name, value in values.items():
            kind = {} if isinstance(value, str) else {"type": type(value).__name__}
            child(group, "property", name=name, **kind, value=value)


def document(root: Element, /, **attributes: Value) -> str:
    root.attrib = {"version": "1.8"} | {name: written(value) for name, value in attributes.items()}
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
