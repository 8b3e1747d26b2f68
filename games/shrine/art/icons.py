"""An icon for everything that a cell can hold, for the designer, the map and the inventory."""

from modelling.svg import (
    BONE,
    CYAN,
    FLAME,
    GOLD,
    GREEN,
    INK,
    IRON,
    RED,
    STEEL,
    STONE,
    VIOLET,
    WHITE,
    WOOD,
    box,
    document,
    fill,
    inked,
    line,
    mirrored,
    moved,
    oval,
    star,
    tube,
)

RUST = "#d0835a"
# A key and its lock share a shape: a square, a triangle or a ring.
BOWS = {
    "iron": (box(13, 4, 14, 13), RUST),
    "silver": ("M20,3L29,17H11Z", STEEL),
    "gold": (oval(20, 11, 7.5), GOLD),
}
HEART = "M20,35C-6,18 8,-2 20,12C32,-2 46,18 20,35Z"
ARCH = "M4,37V18A16,15 0 0 1 36,18V37Z"


def flame(x: float, y: float, size: float, colour: str = FLAME) -> str:
    outer = inked("M0,0C-10,0 -9,-9 -4,-13Q-3,-9 -1,-10Q-2,-16 2,-20C3,-13 14,-1 0,0Z", colour)
    inner = fill("M0,-1C-5,-2 -3,-6 1,-10C2,-6 6,-2 0,-1Z", "#fff3b0")
    return moved(f"translate({x} {y}) scale({size})", outer, inner)


def skull(x: float, y: float, size: float, eyes: str = INK) -> str:
    head = inked("M-8,8C-20,2 -15,-16 0,-16S20,2 8,8V15H-8Z", BONE)
    holes = fill(oval(-6, -2, 4.4) + oval(6, -2, 4.4) + "M0,3L2.5,8H-2.5Z")
    glints = fill(oval(-6, -2, 1.8) + oval(6, -2, 1.8), eyes)
    return moved(f"translate({x} {y}) scale({size})", head, holes, glints, line("M-3,11v4M3,11v4"))


def blade(tip: float, width: float, guard: float, colour: str) -> str:
    edge = inked(f"M20,{tip}l{width},6V28h{-2 * width}V{tip + 6}Z", STEEL)
    hilt = tube("M20,29v9", WOOD) + tube(f"M{20 - guard},29h{2 * guard}", colour)
    return moved("rotate(45 20 20)", edge, line(f"M20,{tip + 7}V25", IRON, 1.2), hilt)


def bars(bottom: float) -> str:
    grid = f"M12,9V{bottom}M20,5V{bottom}M28,9V{bottom}M7,15H33M7,{bottom - 5}H33"
    return inked(ARCH, "#2c2740") + line(grid, IRON, 2.6) + line(ARCH[:-1], STONE, 3)


def shapes() -> dict[str, str]:
    gates = {
        f"{metal}-gate": bars(36) + moved("translate(-2 11) scale(1.1)", inked(bow, colour, 2.6))
        for metal, (bow, colour) in BOWS.items()
    }
    column = inked(box(8, 8, 7, 25), STONE) + inked(box(5, 4, 13, 5) + box(5, 32, 13, 5), BONE)
    return gates | {
        "rock": inked("M3,33L7,15L18,6L31,11L37,33Z", "#6d6880")
        + line("M18,7L21,20L12,32M21,20L34,24"),
        "floor": inked(box(4, 4, 32, 32), STONE)
        + line("M4,15H36M4,26H36M16,4V15M26,15V26M14,26V36"),
        "pillars": mirrored(40, column),
        "doorway": inked(ARCH, STONE) + inked("M12,37V19A8,8 0 0 1 28,19V37Z", "#2c2740"),
        "stairs-down": inked("M3,12H12V20H21V28H30V37H3Z", STONE)
        + inked("M26,3h7v9h5L29.5,23L21,12h5Z", GOLD),
        "stairs-up": inked("M37,12H28V20H19V28H10V37H37Z", STONE)
        + inked("M7,23h7v-10h5L10.5,2L2,13h5Z", CYAN),
        "portcullis": bars(36),
        "raised-portcullis": bars(19),
    }


def items() -> dict[str, str]:
    keys = {
        f"{metal}-key": moved("rotate(-35 20 20)", tube(bow + "M20,18V37h7M20,30h6", colour, 3.6))
        for metal, (bow, colour) in BOWS.items()
    }
    flask = "M16,8V15A12,12 0 1 0 24,15V8Z"
    return keys | {
        "dagger": blade(9, 3.2, 4, IRON),
        "sword": blade(-3, 3.2, 7, GOLD),
        "great-sword": blade(-5, 6, 11, RED),
        "potion": inked(flask, "#cfeaf5")
        + fill("M10.5,23A10,10 0 1 0 29.5,23Z", "#ff3f8e")
        + inked(box(14.5, 3, 11, 6), WOOD)
        + fill(oval(16, 28, 2), WHITE),
        "heart": inked(HEART, RED) + line("M9,16q1,-5 5,-4", WHITE),
    }


def monsters() -> dict[str, str]:
    legs = "M15,18L8,7L3,13M14,21L6,17L2,25M14,24L7,26L5,34M16,27L12,32V37"
    return {
        "rat": mirrored(40, inked(oval(9, 11, 7), "#f09aa5"))
        + inked(box(17, 31, 6, 7), BONE)
        + inked("M20,9C36,9 33,22 20,33C7,22 4,9 20,9Z", "#a98a74")
        + mirrored(40, inked("M12,16l6,4l-5,1Z", RED, 1), line("M14,28L4,27M15,30L6,34", BONE, 1.2))
        + inked(oval(20, 29, 2.6), "#f09aa5", 1),
        "slime": inked("M3,33C8,27 5,7 20,7S32,27 37,33Q20,39 3,33Z", GREEN)
        + inked(oval(15, 19, 4) + oval(26, 20, 3), WHITE, 1.4)
        + fill(oval(16, 19, 1.7) + oval(25, 20, 1.4))
        + line("M15,28q5,3 10,0"),
        "skeleton": skull(20, 21, 1.05, CYAN),
        "spider": mirrored(40, tube(legs, VIOLET, 2.2, 1.2))
        + inked(oval(20, 14, 8, 9), "#7a46c2")
        + inked(oval(20, 26, 7), VIOLET)
        + inked(oval(17, 26, 2) + oval(23, 26, 2), GOLD, 1),
        "cultist": inked("M20,2C30,10 32,20 31,26L37,37H3L9,26C8,20 10,10 20,2Z", RED)
        + fill("M20,11Q32,24 20,31Q8,24 20,11Z")
        + mirrored(40, fill("M14,20l5,2l-4,2Z", GOLD)),
        "hollow-king": skull(20, 25, 0.85, RED)
        + inked("M7,18L3,4L13,10L20,1L27,10L37,4L33,18Z", GOLD),
    }


def triggers() -> dict[str, str]:
    return {
        "start": tube("M10,36V5", BONE) + inked("M11,5L36,13L11,23Z", GREEN),
        "exit": inked(ARCH, GOLD)
        + inked("M10,37V19A10,10 0 0 1 30,19V37Z", "#fff8dc")
        + inked("M17,16h6v9h4L20,34L13,25h4Z", FLAME, 1.5),
        "checkpoint": tube(oval(20, 20, 14), CYAN) + inked(star(20, 20, 13, 4.5, 4), WHITE, 1.5),
        "ambush": inked(star(20, 20, 19, 12, 8), RED) + line("M20,11V21M20,28v.1", WHITE, 4.5),
        "chanting": tube("M15,29V9L32,5V26", VIOLET)
        + inked(oval(11, 30, 6, 5) + oval(28, 27, 6, 5), VIOLET),
        "lever": tube("M18,31L29,10", STEEL, 3.6)
        + inked(oval(30, 9, 5.5), RED)
        + inked("M5,36A13,12 0 0 1 31,36Z", IRON),
        "plate": inked("M2,34L8,22H32L38,34Z", STONE)
        + inked("M9,29L12,21H28L31,29Z", GOLD)
        + tube("M13,8L20,15L27,8", WHITE),
        "inscription": inked("M7,37V10L13,3H27L33,10V37Z", BONE)
        + line("M13,13H27M13,19H22M13,25H27M13,31H20"),
    }


def decorations() -> dict[str, str]:
    spines = zip((7, 14, 21, 27), (RED, CYAN, GOLD, GREEN), strict=True)
    books = "".join(inked(box(x, 8, 6, 11) + box(34 - x, 23, 6, 11), c, 1.4) for x, c in spines)
    bone = tube("M8,32L32,8", BONE, 4) + inked(
        oval(6, 30, 3) + oval(10, 34, 3) + oval(30, 6, 3) + oval(34, 10, 3), BONE, 1.2
    )
    web = "M3,3H37M3,3V37M3,3L34,18M3,3L18,34M33,3Q26,8 29,16Q19,19 16,29Q8,26 3,33M19,3Q15,6 17,10Q11,11 10,17Q6,15 3,19"
    return {
        "torch": tube("M20,22V36", WOOD, 4.5)
        + flame(20, 21, 0.95)
        + inked(box(14, 20, 12, 5), IRON),
        "brazier": tube("M15,28L10,37M25,28L30,37", IRON)
        + flame(20, 22, 1)
        + inked("M5,20H35Q32,30 20,30T5,20Z", IRON),
        "candles": inked(box(5, 25, 8, 12) + box(16, 16, 8, 21) + box(27, 22, 8, 15), BONE)
        + flame(9, 23, 0.5)
        + flame(20, 14, 0.55)
        + flame(31, 20, 0.5),
        "banner": inked("M9,6H31V37L20,29L9,37Z", RED)
        + tube("M5,5H35", GOLD)
        + fill(star(20, 17, 7, 3, 4), GOLD),
        "bones": mirrored(40, bone),
        "barrels": inked("M11,4H29Q38,20 29,36H11Q2,20 11,4Z", WOOD)
        + line("M17,5V35M23,5V35", INK, 1)
        + tube("M9,12H31M9,28H31", IRON, 2.4, 1),
        "coffin": inked("M15,2H25L32,12L26,38H14L8,12Z", "#8c5a48")
        + line("M20,9V27M15,15H25", BONE, 3),
        "statue": inked("M14,14H26L29,31H11Z", STONE)
        + inked(oval(20, 9, 6), STONE)
        + inked(box(7, 31, 26, 6), BONE)
        + line("M20,18V30M16,21h8"),
        "mushrooms": tube("M15,18V35M31,28V35", BONE, 4)
        + inked("M2,19A13,14 0 0 1 28,19Z", CYAN)
        + inked("M23,29A8,8 0 0 1 39,29Z", CYAN)
        + fill(oval(11, 13, 2) + oval(19, 11, 2), WHITE),
        "crystals": mirrored(40, inked("M13,36L4,24L4,15L12,19L19,36Z", "#8a52e0"))
        + inked("M16,37L13,12L20,2L27,12L24,37Z", "#d5a6ff")
        + line("M20,4V35", WHITE, 1),
        "fountain": mirrored(40, tube("M20,24V12C19,1 7,4 7,19", CYAN, 2.6))
        + inked("M3,24H37Q35,36 20,36T3,24Z", STONE),
        "bookshelf": inked(box(3, 4, 35, 33), WOOD) + books,
        "cobwebs": tube(web, WHITE, 1.4, 0.9),
        "chains": moved(
            "rotate(40 20 20)",
            tube(oval(20, 8, 5, 8) + oval(20, 32, 5, 8), IRON),
            tube("M20,12V28", STEEL),
        ),
        "altar": flame(20, 19, 0.85, VIOLET)
        + inked(box(8, 23, 24, 14), STONE)
        + inked(box(3, 18, 34, 6), BONE)
        + inked("M15,18H25V33L20,30L15,33Z", RED, 1.4),
    }


def marks() -> dict[str, str]:
    shield = "M20,3L35,8C35,24 30,32 20,37C10,32 5,24 5,8Z"
    return {
        "fist": inked("M9,33L5,18Q5,9 12,10Q16,5 20,9Q25,5 28,10Q35,9 35,17L31,33Z", "#f2b98c")
        + line("M12,11v8M20,10v8M28,11v8M8,23H21"),
        "spirit": inked("M20,2L34,20L20,38L6,20Z", CYAN)
        + fill("M20,6L20,20H9Z", WHITE, 0.85)
        + fill("M20,34V20H31Z", "#2a8fd0"),
        "life": tube(oval(20, 11, 6, 7) + "M20,18V36M10,22H30", GOLD, 4),
        "guard": inked(shield, STEEL) + fill("M20,7L31,11C31,23 27,29 20,33Z", "#4c86e8"),
        "flurry": tube("M5,26L20,5M12,32L29,8M21,35L35,15", STEEL, 3),
        "mend": inked("M15,4H25V15H36V25H25V36H15V25H4V15H15Z", GREEN),
        "fireball": flame(20, 37, 1.7),
        "warning": inked("M20,3L38,35H2Z", GOLD, 2.6) + line("M20,14V23M20,30v.1", INK, 4.4),
        "asleep": tube("M5,18H19L5,34H19M25,6H35L25,17H35", WHITE, 3.2),
        "star": inked(star(20, 21, 18, 8, 5), GOLD),
        "turn": inked("M4,10H36L20,32Z", GOLD, 3),
    }


def files() -> dict[str, str]:
    kinds = {
        "shape": shapes(),
        "item": items(),
        "monster": monsters(),
        "trigger": triggers(),
        "decoration": decorations(),
        "mark": marks(),
    }
    return {
        f"icons/{kind}/{name}.svg": document(40, 40, drawing)
        for kind, icons in kinds.items()
        for name, drawing in icons.items()
    }
