"""Meshes that can be moved, painted and added together. Metres and degrees; the front is +z."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Point = tuple[float, float, float]


def rgba(colour: int, opacity: float = 1) -> Floats:
    return np.asarray(
        np.array([colour >> 16, colour >> 8 & 255, colour & 255, opacity * 255]) / 255
    )


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)


def rotation(x: float, y: float, z: float) -> Floats:
    """Around z, then x, then y."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians([x, y, z])), np.sin(np.radians([x, y, z]))
    pitch = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    yaw = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    roll = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(yaw @ pitch @ roll)


def wobble(points: Floats, frequency: float) -> Floats:
    """Three smooth noises from -1 to 1, which depend only on the place."""
    skew = np.array([[1.3, -2.1, 0.7], [1.9, 0.8, -1.7], [-0.9, 1.5, 2.3]]) * frequency
    return np.asarray(np.sin(points @ skew + 2 * np.sin(points @ skew.T * 0.7 + 1)))


@dataclass(frozen=True)
class Part:
    """Triangles of one material. Colours are sRGB with opacity, one for each point."""

    points: Floats
    faces: Indices
    colours: Floats
    material: str = "matte"
    is_smooth: bool = False
    # In a skin, the bones that it bends with, each of which takes over at its pivot.
    chain: tuple[str, ...] = ()

    def face_normals(self) -> Floats:
        """Each as long as twice its face's area."""
        a, b, c = self.points[self.faces].transpose(1, 0, 2)
        return np.asarray(np.cross(b - a, c - a))

    def normals(self) -> Floats:
        _, same = np.unique(self.points.round(4) + 0.0, axis=0, return_inverse=True)
        sums = np.zeros_like(self.points)
        for corner in self.faces.T:
            np.add.at(sums, same[corner], self.face_normals())
        return unit(sums[same] + [0, 1e-11, 0])


@dataclass(frozen=True)
class Mesh:
    parts: tuple[Part, ...] = ()

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.parts + other.parts)

    def each(self, change: Callable[[Part], Part]) -> "Mesh":
        return Mesh(tuple(map(change, self.parts)))

    def warp(self, move: Callable[[Floats], Floats]) -> "Mesh":
        return self.each(lambda part: replace(part, points=move(part.points)))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self.warp(lambda points: points + np.array([x, y, z]))

    def turn(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self.warp(lambda points: points @ rotation(x, y, z).T)

    def scale(self, x: float, y: float = 0, z: float = 0) -> "Mesh":
        return self.warp(lambda points: points * np.array([x, y or x, z or x]))

    def rough(self, amount: float, frequency: float = 9) -> "Mesh":
        return self.warp(lambda points: points + amount * wobble(points, frequency))

    def inside_out(self) -> "Mesh":
        return self.each(lambda part: replace(part, faces=part.faces[:, ::-1]))

    def two_sided(self) -> "Mesh":
        return self + self.inside_out()

    def flipped(self) -> "Mesh":
        """Its reflection from left to right."""
        return self.scale(-1, 1, 1).inside_out()

    def pair(self) -> "Mesh":
        return self + self.flipped()

    def ring(self, count: int) -> "Mesh":
        """So many copies around the upright axis."""
        return join(self.turn(y=360 * i / count) for i in range(count))

    def of(self, material: str) -> "Mesh":
        return self.each(lambda part: replace(part, material=material))

    def bound(self, *chain: str) -> "Mesh":
        return self.each(lambda part: replace(part, chain=chain))

    def metal(self) -> "Mesh":
        return self.of("metal")

    def glow(self) -> "Mesh":
        return self.of("glow").flat()

    def flat(self) -> "Mesh":
        return self.each(lambda part: replace(part, is_smooth=False))

    def smooth(self) -> "Mesh":
        return self.each(lambda part: replace(part, is_smooth=True))

    def paint(self, colour: Floats, share: Callable[[Floats], Floats]) -> "Mesh":
        def painted(part: Part) -> Part:
            shares = share(part.points).clip(0, 1)[:, None]
            return replace(part, colours=part.colours * (1 - shares) + colour * shares)

        return self.each(painted)

    def fade(
        self, colour: int, start: float, end: float, axis: int = 1, opacity: float = 1
    ) -> "Mesh":
        """Turns into a colour between two places along an axis."""
        return self.paint(rgba(colour, opacity), lambda p: (p[:, axis] - start) / (end - start))

    def mottle(self, colour: int, frequency: float = 5) -> "Mesh":
        return self.paint(rgba(colour), lambda points: wobble(points, frequency)[:, 0])

    def shade(self, factor: float) -> "Mesh":
        factors = np.array([factor, factor, factor, 1])
        return self.each(lambda part: replace(part, colours=(part.colours * factors).clip(0, 1)))


def join(meshes: Iterable[Mesh]) -> Mesh:
    return sum(meshes, Mesh())
