"""Figures built from solids, so that one description gives every facing.

Places are (ahead, aside, up) from the ground under the figure. It is seen from the south and
above, in flat tones, with a dark line where one part stands clear of another.
"""

import math
from itertools import pairwise

import numpy as np
from palette import Ramp
from picture import Field, Mask, Picture, stage

Place = tuple[float, float, float]

SUN = np.array([-0.45, 0.2, 0.87])


class Model:
    def __init__(self, heading: float, reach: int, tilt: float = 0.5, zoom: float = 1) -> None:
        """The heading is in degrees, clockwise from east. `tilt` foreshortens the ground."""
        cos, sin = (round(f(math.radians(heading)), 6) for f in (math.cos, math.sin))
        self.heading, self.tilt, self.zoom = heading, tilt, zoom
        self.to_world = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        self.picture = p = stage(reach)
        self.origins: Field = np.stack([p.x, p.x * 0, -p.y], -1) @ self.to_world / zoom
        self.sight: Field = np.array([0, 1, tilt]) @ self.to_world
        self.sun: Field = SUN @ self.to_world
        self.near = np.full(p.x.shape, -99.0)
        self.tone = np.zeros(p.x.shape)

    def project(self, place: Place) -> Place:
        """Across and down the picture, and how near."""
        x, y, z = self.to_world @ place
        return x * self.zoom, (y * self.tilt - z) * self.zoom, y

    def surface(self) -> tuple[Field, Field, Field]:
        """The place that each pixel shows."""
        places = self.origins + self.near[..., None] * self.sight
        return places[..., 0], places[..., 1], places[..., 2]

    def _cover(self, hit: Mask, near: Field, tone: Field, ramp: Ramp) -> Mask:
        shown = hit & (near > self.near)
        self.near[shown], self.tone[shown] = near[shown], tone[shown]
        self.picture.tones(shown, ramp, tone)
        return shown

    def ball(self, middle: Place, radii: Place | float, ramp: Ramp, lighter: int = 0) -> Mask:
        """Returns the pixels where it shows, for `dye`."""
        start, way = (self.origins - middle) / radii, self.sight / radii
        a, b, c = way @ way, start @ way, start**2 @ np.ones(3) - 1
        hit, near = b * b >= a * c, (np.sqrt(np.maximum(b * b - a * c, 0)) - b) / a
        normal = (start[hit] + near[hit, None] * way) / radii
        lit, tone = normal @ self.sun / np.linalg.norm(normal, axis=-1), np.zeros_like(near)
        tone[hit] = 2 + (lit > 0.18) + (lit > 0.8) + lighter
        return self._cover(hit, near, tone, ramp)

    def limb(
        self, path: list[Place], thick: float, thin: float, ramp: Ramp, lighter: int = 0
    ) -> None:
        pieces = [np.linspace(a, b, int(math.dist(a, b) * 1.5) + 2) for a, b in pairwise(path)]
        places = np.concatenate(pieces)
        for place, radius in zip(places, np.linspace(thick, thin, len(places)), strict=True):
            self.ball(tuple(place), float(radius), ramp, lighter)

    def facet(self, corners: list[Place], ramp: Ramp, tone: float, gloss: float = 0) -> Mask:
        """A flat polygon. With `gloss` its tone follows the light."""
        first, second, third = np.array(corners[:3])
        normal = np.cross(second - first, third - first)
        facing = normal @ self.sight
        if abs(facing) < 1e-6:
            return np.zeros(self.near.shape, np.bool_)
        lit = normal @ self.sun / np.linalg.norm(normal) * np.sign(facing)
        hit = self.picture.polygon(*(self.project(corner)[:2] for corner in corners))
        near = (first - self.origins) @ normal / facing
        return self._cover(hit, near, np.full_like(near, tone + lit * gloss), ramp)

    def card(self, place: Place, picture: Picture, slack: float = 1.5) -> Mask:
        """A picture that faces the viewer, unless something is more than `slack` before it."""
        x, y, near = self.project(place)
        whole = stage(self.picture.pivot[0]).paste(picture, round(x), round(y))
        shown = whole.solid() & (self.near < near + slack)
        self.picture.pixels[shown] = whole.pixels[shown]
        self.near[shown] = np.maximum(self.near[shown], near)
        return shown

    def dye(self, mask: Mask, ramp: Ramp, lighter: int = 0) -> None:
        self.picture.tones(mask & self.picture.solid(), ramp, self.tone + lighter)

    def contour(self, gap: float = 3.2) -> None:
        nearest = np.max([np.roll(self.near, step, axis) for step in (-1, 1) for axis in (0, 1)], 0)
        self.picture.shade(self.picture.solid() & (nearest - self.near > gap), -2)
