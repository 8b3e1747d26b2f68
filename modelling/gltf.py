"""Writes a rig as a binary glTF file."""

import json
import struct
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from modelling.materials import PLAIN, Json, Textures, plain
from modelling.mesh import Floats, Mesh, Part, join, unit
from modelling.rig import Motion, Rig, padded
from modelling.shading import occluded

# Half the length over which one bone of a chain gives way to the next.
BEND = 0.09
COMPONENTS = {"u1": 5121, "<u2": 5123, "<f4": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def quaternions(degrees: Floats) -> Floats:
    """In the order of `mesh.rotation`."""
    (cx, cy, cz), (sx, sy, sz) = (
        np.cos(np.radians(degrees.T) / 2),
        np.sin(np.radians(degrees.T) / 2),
    )
    x, y = cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz
    z, w = cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz
    return np.stack([x, y, z, w], axis=1)


def corners(part: Part, textures: Textures | None) -> Floats:
    """The point, normal, colour and texture place at each corner of each face that has an area."""
    points = np.hstack([part.points, part.normals() * part.is_smooth, part.colours])
    if textures and part.material not in PLAIN:
        places = textures.places(part)
    else:
        places = np.zeros((*part.faces.shape, 2))
    faces = np.dstack([points[part.faces], places])
    return np.asarray(faces[np.linalg.norm(part.face_normals(), axis=1) > 1e-9].reshape(-1, 12))


class Writer:
    def __init__(
        self,
        rig: Rig,
        seconds: Mapping[str, float],
        keys: int = 13,
        textures: Textures | None = None,
    ) -> None:
        """Each clip lasts its `seconds`, and has so many evenly spaced `keys`."""
        self.rig, self.seconds, self.keys, self.textures = rig, seconds, keys, textures
        self.whole = join(bone.mesh for bone in rig.bones.values()) + rig.skin
        self.names = list(rig.bones)
        self.lists: dict[str, list[Any]] = defaultdict(list)
        self.data = bytearray()
        self.materials: list[str] = []
        self.triangles = 0

    def add(self, kind: str, item: Json) -> int:
        self.lists[kind].append(item)
        return len(self.lists[kind]) - 1

    def accessor(
        self, values: ArrayLike, kind: str = "<f4", bounds: bool = False, **more: bool
    ) -> int:
        array = (np.asarray(values).round(5) + 0.0).astype(kind)
        array = array.reshape(len(array), -1)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": array.nbytes}
        self.data += array.tobytes() + bytes(-array.nbytes % 4)
        accessor: Json = {
            "bufferView": self.add("bufferViews", view),
            "componentType": COMPONENTS[kind],
            "count": len(array),
            "type": TYPES[array.shape[1]],
        }
        if bounds:
            accessor |= {"min": array.min(axis=0).tolist(), "max": array.max(axis=0).tolist()}
        return self.add("accessors", accessor | more)

    def primitive(self, parts: list[Part], origin: Floats, is_skin: bool) -> Json:
        rows = [corners(part, self.textures).round(4) + 0.0 for part in parts]
        if is_skin:
            rows = [
                np.hstack([own, self.weights(own[:, :3], part.chain)])
                for own, part in zip(rows, parts, strict=True)
            ]
        distinct, indices = np.unique(np.vstack(rows), axis=0, return_inverse=True)
        points, normals, colours, places, joints, shares = np.split(
            distinct, [3, 6, 10, 12, 16], axis=1
        )
        material = parts[0].material
        linear = np.hstack([colours[:, :3] ** 2.2, colours[:, 3:]])
        attributes = {
            "POSITION": self.accessor(points - origin, bounds=True),
            "COLOR_0": self.accessor((linear * 255).round(), "u1", normalized=True),
        }
        # Without normals a viewer shades each face flat, and the faces can share their corners.
        if parts[0].is_smooth:
            attributes["NORMAL"] = self.accessor(unit(normals))
        if material not in PLAIN:
            attributes["TEXCOORD_0"] = self.accessor(places)
        if is_skin:
            attributes["JOINTS_0"] = self.accessor(joints, "u1")
            attributes["WEIGHTS_0"] = self.accessor(shares, "u1", normalized=True)
        name = material.partition(":")[0]
        if name not in self.materials:
            self.materials.append(name)
        self.triangles += len(indices) // 3
        primitive: Json = {
            "attributes": attributes,
            "indices": self.accessor(indices, "<u2"),
            "material": self.materials.index(name),
        }
        if self.rig.morphs:
            moves = (morph(points) - points for morph in self.rig.morphs)
            primitive["targets"] = [
                {"POSITION": self.accessor(move, bounds=True)} for move in moves
            ]
        return primitive

    def pulls(self, points: Floats, chain: tuple[str, ...]) -> Floats:
        """How hard each joint pulls at each point."""
        pivots = np.array([self.rig.bones[name].pivot for name in self.rig.joints])
        if not chain:
            return np.asarray((np.linalg.norm(points[:, None] - pivots, axis=2) + 0.01) ** -4)
        links = [self.rig.joints.index(name) for name in chain]
        pulls = np.zeros((len(points), len(pivots)))
        pulls[:, links[0]] = 1
        for before, link in pairwise(links):
            past = (points - pivots[link]) @ unit(pivots[link] - pivots[before])
            pulls[:, link] = pulls[:, before] * (0.5 + past / BEND / 2).clip(0, 1)
            pulls[:, before] -= pulls[:, link]
        return pulls

    def weights(self, points: Floats, chain: tuple[str, ...]) -> Floats:
        """For each point, four joints and then their shares of 255."""
        pulls = self.pulls(points, chain)
        joints = np.argsort(-pulls, axis=1, kind="stable")[:, :4]
        pulls = np.take_along_axis(pulls, joints, axis=1)
        shares = np.floor(255 * pulls / pulls.sum(axis=1, keepdims=True))
        shares[:, 0] += 255 - shares.sum(axis=1)
        return np.hstack([joints * (shares > 0), shares])

    def mesh(self, mesh: Mesh, origin: Floats, is_skin: bool = False) -> int:
        groups = defaultdict(list)
        for part in occluded(mesh, self.whole, self.rig.occlusion).parts:
            groups[part.material, part.is_smooth].append(part)
        primitives = [self.primitive(parts, origin, is_skin) for parts in groups.values()]
        return self.add("meshes", {"primitives": primitives})

    def offset(self, name: str) -> Floats:
        bone = self.rig.bones[name]
        return np.subtract(bone.pivot, self.rig.bones[bone.parent].pivot if bone.parent else 0.0)

    def nodes(self) -> list[int]:
        """Writes them all, and gives those at the top."""
        rig = self.rig
        for name, bone in rig.bones.items():
            node: Json = {"name": name, "translation": self.offset(name).round(4).tolist()}
            if children := [
                i for i, child in enumerate(rig.bones.values()) if child.parent == name
            ]:
                node["children"] = children
            if bone.mesh.parts:
                node["mesh"] = self.mesh(bone.mesh, np.array(bone.pivot))
            self.add("nodes", node)
        if not rig.joints:
            return [0]
        unbind = np.tile(np.eye(4), (len(rig.joints), 1, 1))
        unbind[:, 3, :3] -= [rig.bones[name].pivot for name in rig.joints]
        joints = [self.names.index(name) for name in rig.joints]
        skin = self.add("skins", {"joints": joints, "inverseBindMatrices": self.accessor(unbind)})
        mesh = self.mesh(rig.skin, np.zeros(3), is_skin=True)
        return [0, self.add("nodes", {"name": "skin", "mesh": mesh, "skin": skin})]

    def clip(self, name: str, motion: Motion) -> None:
        times = np.linspace(0, 1, self.keys)
        poses, clock = (
            [motion(time) for time in times],
            self.accessor(times * self.seconds[name], bounds=True),
        )
        tracks: list[tuple[int, str, Floats]] = []
        for bone in sorted({bone for pose in poses for bone in pose}):
            keys = np.array([padded(pose, bone) for pose in poses], dtype=float)
            if bone == "morph":
                tracks.append((0, "weights", keys[:, : len(self.rig.morphs)].ravel()))
                continue
            node = self.names.index(bone)
            if keys[:, :3].any():
                tracks.append((node, "rotation", quaternions(keys[:, :3])))
            if keys[:, 3:6].any():
                tracks.append((node, "translation", keys[:, 3:6] + self.offset(bone)))
            if keys[:, 6].any():
                tracks.append((node, "scale", 1 + keys[:, [6, 6, 6]]))
        samplers = [{"input": clock, "output": self.accessor(keys)} for _, _, keys in tracks]
        channels = [
            {"sampler": i, "target": {"node": node, "path": path}}
            for i, (node, path, _) in enumerate(tracks)
        ]
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def glb(self) -> bytes:
        self.add("scenes", {"nodes": self.nodes()})
        for name, motion in self.rig.clips.items():
            self.clip(name, motion)
        pictures: list[str] = []
        for name in self.materials:
            if self.textures and name not in PLAIN:
                self.add("materials", self.textures.describe(name, pictures))
            else:
                self.add("materials", plain(name))
        for picture in pictures:
            self.add("textures", {"source": self.add("images", {"uri": picture})})
        if any("extensions" in material for material in self.lists["materials"]):
            self.lists["extensionsUsed"] = ["KHR_materials_unlit"]
        self.add("buffers", {"byteLength": len(self.data)})
        root = {"asset": {"version": "2.0"}, "scene": 0, **self.lists}
        text = json.dumps(root, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
