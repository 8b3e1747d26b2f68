"""The materials that need no picture, and how a game adds those that do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from modelling.mesh import Floats, Part

Json = dict[str, Any]

UNLIT: Json = {"extensions": {"KHR_materials_unlit": {}}}
# Each one's metal, roughness and other settings.
PLAIN: dict[str, tuple[float, float, Json]] = {
    "matte": (0, 1, {}),
    "metal": (0.55, 0.55, {}),
    "gloss": (0, 0.42, {}),
    "jelly": (0, 0.3, {"alphaMode": "BLEND", "emissiveFactor": [0.03, 0.17, 0.0]}),
    "glow": (0, 1, UNLIT),
    "haze": (0, 1, UNLIT | {"alphaMode": "BLEND", "doubleSided": True}),
}


@dataclass(frozen=True)
class Textures:
    """A game's materials beyond the plain ones."""

    # The place in the picture of each corner of each face.
    places: Callable[[Part], Floats]
    # A material as glTF. The pictures that it needs are added to the list.
    describe: Callable[[str, list[str]], Json]


def plain(material: str) -> Json:
    """As glTF."""
    metal, roughness, settings = PLAIN[material]
    finish = {"metallicFactor": metal, "roughnessFactor": roughness}
    return {"name": material, "pbrMetallicRoughness": finish} | settings
