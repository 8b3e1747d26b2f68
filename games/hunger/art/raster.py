"""Turns drawings into pictures, and pictures into small PNG files."""

import io

import imagequant  # type: ignore[import-untyped]
import oxipng
import resvg_py
from PIL import Image


def render(document: str) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGBA")


def png(picture: Image.Image) -> bytes:
    """Encode with 256 colours: a third of the size, and cel shading hides the loss."""
    indices, colours = imagequant.quantize_raw_rgba_bytes(
        picture.tobytes(), picture.width, picture.height, dithering_level=0.0
    )
    indexed = Image.frombytes("P", picture.size, indices)
    indexed.putpalette(colours, rawmode="RGBA")
    buffer = io.BytesIO()
    indexed.save(buffer, "PNG")
    return oxipng.optimize_from_memory(buffer.getvalue(), level=2)
