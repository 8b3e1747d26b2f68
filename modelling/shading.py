"""Bakes soft shadows into the colours of a mesh."""

from dataclasses import replace

import numpy as np

from modelling.mesh import Mesh, Part, unit, wobble

UNSHADED = ("glow", "haze", "jelly")
# Creases turn cool, which sets off the warm light.
CREASE = np.array([0.36, 0.33, 0.5])


def occluded(mesh: Mesh, whole: Mesh, strength: float) -> Mesh:
    """Darkens each point by how much of its sky the faces of `whole` cover, taken as discs."""
    solid = [part for part in whole.parts if part.material not in UNSHADED]
    if not solid or not strength:
        return mesh
    centres = np.vstack([part.points[part.faces].mean(axis=1) for part in solid])
    crosses = np.vstack([part.face_normals() for part in solid])
    areas, facings = np.linalg.norm(crosses, axis=1) / 2, unit(crosses)

    def shaded(part: Part) -> Part:
        if part.material in UNSHADED:
            return part
        normals = part.normals()
        eyes = part.points + 0.01 * normals
        squares = (eyes**2).sum(axis=1)[:, None] + (centres**2).sum(axis=1) - 2 * eyes @ centres.T
        above = normals @ centres.T - (normals * eyes).sum(axis=1)[:, None]
        before = eyes @ facings.T - (facings * centres).sum(axis=1)
        seen = above.clip(0) * before.clip(0) / squares.clip(1e-9)
        cover = (seen * areas / (np.pi * squares + areas)).sum(axis=1)
        dark = (strength * (1 - np.exp(-1.3 * cover) + 0.15 * (-normals[:, 1]).clip(0))).clip(0, 1)
        colours = part.colours.copy()
        colours[:, :3] *= 1 + dark[:, None] * (CREASE - 1)
        colours[:, :3] *= 1 + 0.04 * strength * wobble(part.points, 11)[:, :1]
        return replace(part, colours=colours.clip(0, 1))

    return mesh.each(shaded)
