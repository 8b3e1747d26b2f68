"""The few materials that all models share."""

from typing import Any

import numpy as np
from mesh import Floats

Json = dict[str, Any]

UNLIT = {"extensions": {"KHR_materials_unlit": {}}}
# Each one's metal, roughness and other settings.
PLAIN: dict[str, tuple[float, float, Json]] = {
    "matte": (0, 1, {}),
    "metal": (0.55, 0.55, {}),
    "gloss": (0, 0.42, {}),
    "jelly": (0, 0.3, {"alphaMode": "BLEND", "emissiveFactor": [0.01, 0.09, 0.0]}),
    "glow": (0, 1, UNLIT),
    "haze": (0, 1, UNLIT | {"alphaMode": "BLEND", "doubleSided": True}),
}

# Stone is named "picture:projection". A projection takes a point to its place in the picture.
PROJECTIONS = {
    "upright": np.array([[1, 0], [0, -1], [0.9, 0.5]]) / 3,
    "level": np.array([[1, 0], [0, 0], [0, 1]]) / 3,
    "vault": np.array([[0, 0.22], [0, -0.2], [0.5, 0]]),
    "any": np.array([[1, 0.5], [0, 1], [1, -0.5]]) / 1.3,
}
ROCK = "rock:any"


def texture_places(material: str, points: Floats) -> Floats | None:
    _, _, projection = material.partition(":")
    if not projection:
        return None
    return np.asarray(points @ PROJECTIONS[projection] + [0.5, 0.5 * (projection == "level")])


def describe(material: str, pictures: list[str]) -> Json:
    """As glTF. The pictures that it needs are added to the list."""
    if material in PLAIN:
        metal, roughness, settings = PLAIN[material]
        finish = {"metallicFactor": metal, "roughnessFactor": roughness}
        return {"name": material, "pbrMetallicRoughness": finish} | settings
    pictures += [f"../stone/{material}.jpg", f"../stone/{material}-normal.jpg"]
    colour = {"metallicFactor": 0, "baseColorTexture": {"index": len(pictures) - 2}}
    normal = {"index": len(pictures) - 1}
    return {"name": material, "pbrMetallicRoughness": colour, "normalTexture": normal}
