"""The one palette that every picture draws from."""

INK = "#3a1c32"
PLUM = "#6b3558"
MAUVE = "#a5648c"
VIOLET = "#6a58a8"
ROSE = "#ee8f9c"
PEACH = "#ffc596"
CREAM = "#fff4dc"
SAND = "#f2d0a4"
WHITE = "#ffffff"
GOLD = "#ffc845"
ORANGE = "#f58a38"
RED = "#e5483f"
WINE = "#a82c45"
PINK = "#ff8fa3"
TEAL = "#45cdb9"
DEEP_TEAL = "#238f98"
LIME = "#c5e063"
GREEN = "#7dbb47"
PINE = "#3f8550"
WOOD = "#e6a153"
BARK = "#a55c38"
STONE = "#94605e"
STEEL = "#aebbd6"
POISON = "#8a3fd1"
LAMP = "#ffe3a1"
HAZE = "#c9849a"


def mix(a: str, b: str, amount: float) -> str:
    """Blend colour `a` towards `b`."""
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(x + (y - x) * amount) for x, y in pairs).hex()


def dark(colour: str, amount: float = 0.28) -> str:
    """Shadows lean towards plum, as they do at dusk."""
    return mix(colour, "#5a2050", amount)


def light(colour: str, amount: float = 0.4) -> str:
    """Highlights lean towards the low sun."""
    return mix(colour, "#fff6d0", amount)
