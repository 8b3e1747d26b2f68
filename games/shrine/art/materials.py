"""The stone that walls and floors are covered in."""

import numpy as np

from modelling.materials import Json, Textures
from modelling.mesh import Floats, Part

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
    return np.asarray(corners @ PROJECTIONS[projection] + [0.5, 0.5 * (projection == "level")])


def describe(material: str, pictures: list[str]) -> Json:
    """As glTF. The pictures that it needs are added to the list."""
    pictures += [f"../stone/{material}.jpg", f"../stone/{material}-normal.jpg"]
    colour: Json = {"metallicFactor": 0, "baseColorTexture": {"index": len(pictures) - 2}}
    colour["baseColorFactor"] = FLOOR_SHADE if material.endswith("floor") else STONE_SHADE
    normal = {"index": len(pictures) - 1}
    return {"name": material, "pbrMetallicRoughness": colour, "normalTexture": normal}


TEXTURES = Textures(texture_places, describe)
