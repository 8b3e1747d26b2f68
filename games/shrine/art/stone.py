"""Stone pictures that tile, each with a normal map. One covers a cell's wall or floor."""

import io

import numpy as np
from PIL import Image

from modelling.mesh import Floats, Indices, rgba, unit

SIZE = 512
V, U = (np.mgrid[:SIZE, :SIZE] + 0.5) / SIZE
# For each pixel, the number of its stone and how far inside that it is.
Pattern = tuple[Indices, Floats]


def noise(seed: int, waves: float, tall: float = 1) -> Floats:
    """Smooth, with a deviation of 1."""
    white = np.random.default_rng(seed).normal(size=(SIZE, SIZE))
    across = np.fft.fftfreq(SIZE, 1 / SIZE) / waves
    blur = np.exp(-(across[None] ** 2 + (across[:, None] * tall) ** 2))
    field = np.fft.ifft2(np.fft.fft2(white) * blur).real
    return np.asarray(field / field.std())


def ramp(values: Floats, start: float, end: float) -> Floats:
    share = ((values - start) / (end - start)).clip(0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def over(picture: Floats, colour: int, share: Floats) -> Floats:
    return picture + (rgba(colour)[:3] - picture) * share[..., None]


def rounded(a: Floats, b: Floats, radius: float) -> Floats:
    return np.asarray(radius - np.hypot((radius - a).clip(0), (radius - b).clip(0)))


def courses(seed: int, heights: list[float], length: float, sway: float) -> Pattern:
    """Rows of blocks."""
    random = np.random.default_rng(seed)
    u, v = (U + sway * noise(seed, 9)) % 1, (V + sway * noise(seed + 1, 7)) % 1
    joints = np.cumsum([0, *heights]) / sum(heights)
    stones, inside = np.zeros((SIZE, SIZE), dtype=np.int64), np.zeros((SIZE, SIZE))
    for row, height in enumerate(heights):
        lengths = random.uniform(0.7, 1.4, max(2, round(sum(heights) / height / length)))
        cuts = np.cumsum([0, *lengths]) / lengths.sum()
        along = (u + random.random()) % 1
        block = np.searchsorted(cuts, along, side="right") - 1
        sideways = np.minimum(along - cuts[block], cuts[block + 1] - along)
        upright = np.minimum(v - joints[row], joints[row + 1] - v)
        stones = np.where(upright >= 0, row * 20 + block, stones)
        inside = np.where(upright >= 0, rounded(sideways, upright, 0.024), inside)
    return stones, inside


def cobbles(seed: int, count: int) -> Pattern:
    shifts = np.random.default_rng(seed).uniform(0.15, 0.85, (count * count, 2))
    middles = (np.mgrid[:count, :count].reshape(2, -1).T + shifts) / count
    far = np.array([np.hypot((U - x + 0.5) % 1 - 0.5, (V - y + 0.5) % 1 - 0.5) for x, y in middles])
    first, second, third = np.sort(far, axis=0)[:3]
    return far.argmin(axis=0), rounded((second - first) / 2, (third - first) / 2, 0.03)


def diamonds() -> Pattern:
    a, b = (U + V) * 2, (U - V) * 2
    edges = [(0.5 - abs(along % 1 - 0.5)) / 2.83 for along in (a, b)]
    return ((np.floor(a) + np.floor(b)) % 2).astype(np.int64), rounded(edges[0], edges[1], 0.03)


def carved(seed: int, pattern: Pattern, colours: list[int], mortar: int) -> tuple[Floats, Floats]:
    """The colours and heights of stones with worn edges, chisel marks and cracks."""
    stones, inside = pattern
    random, (facets, _) = np.random.default_rng(seed), cobbles(seed, 13)
    inside = inside - 0.0035 * noise(seed + 2, 20).clip(0.6) + 0.002
    cracks = ramp(cobbles(seed + 3, 4)[1] + 0.002 * noise(seed, 40), 0.003, 0)
    cracks *= ramp(noise(seed + 4, 4), 0.5, 1.1)
    picks = np.array([rgba(colours[i % len(colours)])[:3] for i in range(400)])
    picture = (picks * random.uniform(0.84, 1.1, (400, 1)))[stones]
    patches = np.round(noise(seed + 5, 9) + 0.35 * noise(seed + 6, 45))
    dabs = random.normal(size=400)[(facets + 7 * stones) % 400]
    bevel = ramp(inside, 0.002, 0.017)
    # Edges that face up are painted lighter, as if by light from above.
    lit = (np.roll(bevel, -2, axis=0) - np.roll(bevel, 2, axis=0)) * 0.34
    worn = ramp(inside, 0.021, 0.011) * 0.09
    picture *= (1 + 0.035 * patches + 0.03 * dabs + 0.014 * noise(seed, 130) + lit + worn)[
        ..., None
    ]
    picture = over(picture, mortar, np.maximum(ramp(inside, 0.0065, 0.002), 0.75 * cracks))
    relief = 0.16 * noise(seed + 7, 10) + 0.035 * patches + 0.03 * dabs
    return picture, bevel * (1 + relief) - 0.3 * cracks


def crypt_wall() -> tuple[Floats, Floats]:
    pattern = courses(1, [5, 4, 5, 3.4, 5, 4, 5.6], 1.9, 0.0018)
    picture, height = carved(
        1, pattern, [0x9CA2B0, 0x8692A8, 0xACA8A0, 0x7C88A0, 0xA09C98], 0x34324A
    )
    return over(picture, 0x464A6C, 0.55 * ramp(V + 0.05 * noise(8, 20, 6), 0.68, 1.05)), height


def crypt_floor() -> tuple[Floats, Floats]:
    pattern = courses(12, [4, 5, 3.5, 5], 1.2, 0.002)
    return carved(12, pattern, [0x85849A, 0x767A92, 0x908A92], 0x302C40)


def mossy(picture: Floats, growth: Floats) -> Floats:
    growth = growth + 0.2 * noise(23, 70)
    return over(
        over(picture, 0x2F6438, 0.85 * ramp(growth, 0.6, 0.8)),
        0x6CA442,
        0.85 * ramp(growth, 1.1, 1.4),
    )


def cistern_wall() -> tuple[Floats, Floats]:
    pattern = courses(21, [1] * 12, 2.2, 0.0016)
    picture, height = carved(
        21, pattern, [0x7FA096, 0x6C948E, 0x93A48C, 0x628688, 0x9A9C80], 0x1E3A3A
    )
    tide = V + 0.012 * noise(22, 14, 5)
    picture = over(
        over(picture, 0x1F5458, 0.55 * ramp(tide, 0.69, 0.71)),
        0xC4D8A8,
        0.3 * ramp(abs(tide - 0.69), 0.012, 0),
    )
    return mossy(
        picture, 0.55 * noise(24, 9, 2.5) + 2.6 * abs(V - 0.55) - 0.45 - 0.3 * height + 0.2
    ), height


def cistern_floor() -> tuple[Floats, Floats]:
    picture, height = carved(31, cobbles(31, 7), [0x6C8C88, 0x5C7E80, 0x7C907C], 0x16505A)
    return mossy(picture, 0.5 * noise(32, 5) - 0.7 * height + 0.55), height


def temple_wall() -> tuple[Floats, Floats]:
    pattern = courses(41, [5, 5, 5, 5, 2.4, 7.6], 1.7, 0.0006)
    picture, height = carved(41, pattern, [0x625870, 0x564E68, 0x6C5C6E], 0x2A1020)
    band = ramp(abs(V - 0.707), 0.036, 0.032)
    zigzag = ramp(abs(V - 0.687 - 0.08 * abs(U * 12 % 1 - 0.5)), 0.009, 0.005)
    gilding = np.maximum(zigzag, ramp(abs(abs(V - 0.707) - 0.036), 0.005, 0.003))
    picture = over(over(picture, 0x9C2030, band), 0xE0A840, gilding)
    return picture, height * (1 - band) + 0.8 * band + 0.3 * gilding


def temple_floor() -> tuple[Floats, Floats]:
    picture, height = carved(51, diamonds(), [0x484460, 0x802838], 0x1C0C18)
    return over(picture, 0xC8923C, 0.9 * ramp(abs(diamonds()[1] - 0.019), 0.003, 0.0015)), height


def rock() -> tuple[Floats, Floats]:
    """Nearly white, for carved things that bring their own colour."""
    whole = np.zeros((SIZE, SIZE), dtype=np.int64), np.ones((SIZE, SIZE))
    picture, height = carved(61, whole, [0xFFFFFF], 0x70687C)
    return picture * 0.92 / picture.mean(), height * 2


def jpeg(picture: Floats, size: int) -> bytes:
    image, file = Image.fromarray((picture.clip(0, 1) * 255).astype(np.uint8)), io.BytesIO()
    image.resize((size, size), Image.Resampling.BOX).save(
        file, "JPEG", quality=82, subsampling=0, optimize=True
    )
    return file.getvalue()


def files() -> dict[str, bytes]:
    made = {}
    for paint in (
        crypt_wall,
        crypt_floor,
        cistern_wall,
        cistern_floor,
        temple_wall,
        temple_floor,
        rock,
    ):
        picture, height = paint()
        down, right = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1))
        normals = unit(np.stack([-right, down, np.full_like(height, 0.3)], axis=2))
        name = f"models/stone/{paint.__name__.replace('_', '-')}"
        made[f"{name}.jpg"] = jpeg(picture, SIZE // 2 if paint is rock else SIZE)
        made[f"{name}-normal.jpg"] = jpeg(normals / 2 + 0.5, SIZE // 2)
    return made
