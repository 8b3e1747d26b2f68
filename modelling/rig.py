"""A model: meshes on a tree of bones, and the clips that move them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from modelling.mesh import Floats, Mesh, Point

# For each bone: turns around x, y and z, moves along them, and growth. Missing numbers are 0.
# Under the name "morph" are the weights of the morph targets.
Pose = dict[str, tuple[float, ...]]
Motion = Callable[[float], Pose]


@dataclass
class Bone:
    parent: str
    pivot: Point
    mesh: Mesh


@dataclass
class Rig:
    """Meshes are given where they stand in the whole model."""

    bones: dict[str, Bone] = field(default_factory=dict)
    clips: dict[str, Motion] = field(default_factory=dict)
    # Bends with the chains that its parts are bound to, or else with the nearest of the joints.
    skin: Mesh = field(default_factory=Mesh)
    joints: tuple[str, ...] = ()
    # Each moves the points of every bone's mesh.
    morphs: tuple[Callable[[Floats], Floats], ...] = ()
    # How dark its creases are.
    occlusion: float = 1

    def bone(self, name: str, parent: str, pivot: Point, *meshes: Mesh) -> None:
        self.bones[name] = Bone(parent, pivot, sum(meshes, Mesh()))

    def limbs(self, name: str, parent: str, pivot: Point, mesh: Mesh) -> None:
        """`name.L` at +x, and its reflection `name.R`."""
        x, y, z = pivot
        self.bone(f"{name}.L", parent, pivot, mesh)
        self.bone(f"{name}.R", parent, (-x, y, z), mesh.flipped())


def still(*meshes: Mesh, occlusion: float = 1) -> Rig:
    rig = Rig(occlusion=occlusion)
    rig.bone("root", "", (0, 0, 0), *meshes)
    return rig


def both(name: str, x: float = 0, y: float = 0, z: float = 0) -> Pose:
    """Turns a pair of limbs alike."""
    return {f"{name}.L": (x, y, z), f"{name}.R": (x, -y, -z)}


def wave(time: float, lag: float = 0) -> float:
    return math.sin(math.tau * (time - lag))


def padded(pose: Pose, name: str) -> tuple[float, ...]:
    return (pose.get(name, ()) + (0,) * 7)[:7]


def through(*keys: tuple[float, Pose]) -> Motion:
    """Eases from rest through poses at times between 0 and 1, and back unless one is at 1."""
    stops = [(0.0, {}), *keys, (1.0, {})]

    def motion(time: float) -> Pose:
        (start, old), (end, new) = next(pair for pair in pairwise(stops) if time <= pair[1][0])
        share = (1 - math.cos(math.pi * (time - start) / (end - start))) / 2
        return {
            name: tuple(
                a + (b - a) * share
                for a, b in zip(padded(old, name), padded(new, name), strict=True)
            )
            for name in old | new
        }

    return motion


def strike(raised: Pose, struck: Pose) -> Motion:
    """The game holds `raised`, a quarter of the way in, while a monster winds up."""
    return through((3 / 12, raised), (5 / 12, struck), (7 / 12, struck))
