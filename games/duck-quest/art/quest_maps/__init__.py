"""The maps of duck-quest."""

from . import indoors, outdoors


def make() -> None:
    """Writes every map."""
    outdoors.pond()
    outdoors.quad()
    outdoors.field()
    outdoors.garden()
    indoors.canteen()
    indoors.library()
    indoors.lab()
    indoors.hall()
