"""The few materials that all models share."""

from typing import Any

import numpy as np
from mesh import Floats, Part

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

# Stone is named "picture:projection". A projection takes a point to its place in the picture.
PROJECTIONS = {
    "upright": np.array([[1, 0], [0, -1], [0.9, 0.5]]) / 3,
    "level": np.array([[1, 0], [0, 0], [0, 1]]) / 3,
    "vault": np.array([[0, 0.22], [0, -0.2], [0.5, 0]]),
}
# Rock is projected along whichever axis a face is most square to.
ROCK = "rock:sides"
SIDES = np.eye(3)[[[2, 1], [0, 2], [0, 1]]].transpose(0, 2, 1) / 1.4

# Stone is darker than what stands before it. Floors get only glancing light, so they lose less.
STONE_SHADE, FLOOR_SHADE = [0.46, 0.48, 0.48, 1], [0.95, 0.95, 0.85, 1]


def texture_places(part: Part) -> Floats:
    """For each corner of each face."""
    corners, (_, _, projection) = part.points[part.faces], part.material.partition(":")
    if part.material == ROCK:
        return np.asarray(corners @ SIDES[abs(part.face_normals()).argmax(axis=1)])
    if not projection:
        return np.zeros_like(corners[..., :2])
    return np.asarray(corners @ PROJECTIONS[projection] + [0.5, 0.5 * (projection == "level")])


def describe(material: str, pictures: list[str]) -> Json:
    """As glTF. The pictures that it needs are added to the list."""
    if material in PLAIN:
        metal, roughness, settings = PLAIN[material]
        finish = {"metallicFactor": metal, "roughnessFactor": roughness}
        return {"name": material, "pbrMetallicRoughness": finish} | settings
    pictures += [f"../stone/{material}.jpg", f"../stone/{material}-normal.jpg"]
    colour: Json = {"metallicFactor": 0, "baseColorTexture": {"index": len(pictures) - 2}}
    colour["baseColorFactor"] = FLOOR_SHADE if material.endswith("floor") else STONE_SHADE
    normal = {"index": len(pictures) - 1}
    return {"name": material, "pbrMetallicRoughness": colour, "normalTexture": normal}
