"""The bones that both fighters have, and the parts of a face. At rest the limbs hang straight."""

from dataclasses import replace

from modelling.mesh import Mesh, Point, join
from modelling.rig import Rig
from modelling.shapes import ball, tube

INK, WHITE = 0x1A0E24, 0xFFFFFF
HIPS, KNEE, ANKLE = 0.88, 0.48, 0.1
WAIST, SHOULDER, ELBOW, WRIST, NECK = 1.04, 1.34, 1.05, 0.77, 1.43
HEAD: Point = (0, 1.62, 0.02)

TRUNK = ("hips", "chest")
ARM = ("arm.L", "forearm.L")
LEG = ("thigh.L", "shin.L")
RIBBON = ("ribbon", "ribbon-end")


def skeleton(shoulder: float, hip: float, ribbon: Point) -> Rig:
    """With the half widths of shoulders and hips, and the root of what trails behind."""
    rig = Rig(occlusion=0)
    rig.bone("hips", "", (0, HIPS, 0))
    rig.bone("chest", "hips", (0, WAIST, 0))
    rig.bone("head", "chest", (0, NECK, 0))
    for name in ("eyes", "wince", "crest"):
        rig.bone(name, "head", HEAD)
    rig.bone("jaw", "head", (0, HEAD[1] - 0.08, 0.1))
    rig.bone("ribbon", "chest", ribbon)
    rig.bone("ribbon-end", "ribbon", (ribbon[0], ribbon[1], ribbon[2] - 0.3))
    for side, sign in (("L", 1), ("R", -1)):
        rig.bone(f"arm.{side}", "chest", (sign * shoulder, SHOULDER, 0))
        rig.bone(f"forearm.{side}", f"arm.{side}", (sign * shoulder, ELBOW, 0))
        rig.bone(f"fist.{side}", f"forearm.{side}", (sign * shoulder, WRIST, 0))
        rig.bone(f"thigh.{side}", "hips", (sign * hip, HIPS, 0))
        rig.bone(f"shin.{side}", f"thigh.{side}", (sign * hip, KNEE, 0))
        rig.bone(f"foot.{side}", f"shin.{side}", (sign * hip, ANKLE, 0))
    rig.joints = tuple(rig.bones)
    return rig


def inked(mesh: Mesh, width: float = 0.016) -> Mesh:
    """With an outline: a slightly larger copy, of which only the inside shows."""
    hull = mesh.each(lambda part: replace(part, points=part.points + width * part.normals()))
    return mesh + hull.fade(INK, -9, -8).inside_out().glow()


def both_sides(left: Mesh) -> Mesh:
    """Adds a reflection that is bound to the bones on the right."""
    return left + left.flipped().each(
        lambda part: replace(part, chain=tuple(name.replace(".L", ".R") for name in part.chain))
    )


def fist(size: float, colour: int, knuckles: int) -> Mesh:
    """Hanging from the wrist."""
    palm = ball(0.85, 0.95, 1, colour, 9).at(y=-0.75)
    fingers = join(ball(0.62, 0.45, 0.33, knuckles, 6).at(-0.1, -1.38, z) for z in (-0.55, 0, 0.55))
    thumb = ball(0.4, 0.6, 0.38, colour, 6).at(-0.5, -0.9, 0.75)
    return inked((palm + fingers + thumb).scale(size), 0.013)


def face(reach: float, iris: int, brow: int, size: float, brow_width: float) -> Mesh:
    """Open eyes that lie `reach` from the head's middle, and shut ones that are hidden inside it."""

    def placed(left: Mesh) -> Mesh:
        return left.scale(size).at(z=reach).turn(x=-8, y=31).pair()

    eye = (
        ball(1.1, 1.14, 0.42, INK, 10)
        + ball(0.95, 1, 0.46, WHITE, 10).at(z=0.07)
        + ball(0.52, 0.66, 0.2, iris, 8).at(-0.26, -0.08, 0.4)
        + ball(0.3, 0.44, 0.15, INK, 8).at(-0.28, -0.08, 0.52)
        + ball(0.15, 0.15, 0.08, WHITE, 5).at(-0.1, 0.1, 0.66)
    ).glow()
    frown: list[Point] = [(-1.25, 0.3, 0.35), (0, 0.85, 0.45), (1.5, 1.45, -0.35)]
    eye += inked(tube(frown, [0.8 * brow_width, brow_width, 0.12], brow, 5, 1), 0.1)
    squeeze: list[Point] = [(0.8, 0.65, 0.4), (-0.7, 0, 0.45), (0.85, -0.55, 0.4)]
    shut = (ball(1.05, 1.05, 0.4, WHITE, 8) + tube(squeeze, [0.18, 0.32, 0.18], INK, 4)).glow()
    shut += inked(tube(frown, [0.12, brow_width, 0.12], brow, 5, 1).turn(z=-35).at(y=0.5), 0.1)
    return (placed(eye).bound("eyes") + placed(shut).scale(0.5).bound("wince")).at(*HEAD)
