"""Billboards: flames, halos, blows and spells. The white ones are tinted by the game."""

import math

from modelling.svg import (
    GOLD,
    STEEL,
    WHITE,
    box,
    document,
    fill,
    gradient,
    inked,
    line,
    moved,
    oval,
    star,
    tube,
)

FLAME_FRAMES = 8


def halo(colour: str = WHITE) -> str:
    shares = (1, 0.55, 0.26, 0.1, 0.03, 0)
    fade = gradient("halo", *(f"{colour}/{share}" for share in shares), radial=True)
    return fade + fill(oval(64, 64, 64), "url(#halo)")


def tongue(phase: float, width: float, height: float) -> str:
    """The outline of a flame that stands on the origin."""
    tip, waist = math.sin(phase) * 0.4 * width, math.sin(phase + 2) * 0.35 * width
    top = height * (0.92 + 0.08 * math.sin(2 * phase))
    left, right = (top * (0.6 + 0.13 * math.sin(phase + side)) for side in (1, 4))
    return (
        f"M0,0C{-1.3 * width:.1f},0 {-1.1 * width:.1f},{-0.3 * top:.1f} {-0.8 * width:.1f},{-left:.1f}"
        f"L{-0.45 * width:.1f},{-0.75 * left:.1f}Q{waist - 0.5 * width:.1f},{-0.75 * top:.1f} {tip:.1f},{-top:.1f}"
        f"Q{waist + 0.3 * width:.1f},{-0.7 * top:.1f} {0.5 * width:.1f},{-0.72 * right:.1f}"
        f"L{0.8 * width:.1f},{-right:.1f}C{1.1 * width:.1f},{-0.3 * top:.1f} {1.3 * width:.1f},0 0,0Z"
    )


def flame(*colours: str) -> str:
    frames = []
    for frame in range(FLAME_FRAMES):
        phase = math.tau * frame / FLAME_FRAMES
        layers = (
            fill(tongue(phase + 0.7 * i, 26 - 7.5 * i, 90 - 22 * i), colour)
            for i, colour in enumerate(colours)
        )
        frames.append(moved(f"translate({32 + 64 * frame} 93)", *layers))
    return document(64 * FLAME_FRAMES, 96, *frames)


def burst(*colours: str, tips: int) -> str:
    return "".join(
        fill(star(64, 64, 63 - 16 * i, 30 - 7 * i, tips, 0.4), colour)
        for i, colour in enumerate(colours)
    )


def around(count: int, part: str) -> str:
    return "".join(moved(f"rotate({360 * i / count:g} 64 64)", part) for i in range(count))


def files() -> dict[str, str]:
    cut = "M122,6C100,66 60,104 4,120C54,88 90,52 122,6Z"
    shield = "M64,22L98,33C98,72 86,92 64,106C42,92 30,72 30,33Z"
    claw = "M92,8C84,52 62,90 30,118C52,80 72,48 92,8Z"
    claws = (
        moved(f"translate({x} {x / 4})", line(claw, "#e8203a", 5), fill(claw, WHITE))
        for x in (-24, 0, 24)
    )
    curl = "M64,64C40,56 40,20 74,4C56,26 78,40 64,64Z"
    pictures = {
        "halo": halo(),
        "twinkle": halo() + fill(star(64, 64, 62, 7, 4), WHITE),
        "slash": line(cut, "#ffb43d", 7) + fill(cut, WHITE),
        "claws": "".join(claws),
        "punch": burst("#ff8a24", "#ffe066", WHITE, tips=8),
        "smash": burst("#d81e3a", "#ff8a24", "#fff3b0", tips=13),
        "miss": line("M10,84Q60,24 118,44M22,100Q64,52 112,64M44,110Q72,82 102,84", "#cfd8ea", 4),
        "dodge": tube("M24,36L48,64L24,92M54,36L78,64L54,92M84,36L108,64L84,92", "#9fe8ff", 7, 2.5),
        "block": around(10, fill("M64,0l4,20h-8Z", GOLD))
        + inked(shield, STEEL, 5)
        + fill("M64,30L90,39C90,70 80,86 64,97Z", "#4c86e8"),
        "fire": gradient("heat", "#fffbe0", "#ffd040", "#ff7a1c/0.9", "#e02810/0.2", radial=True)
        + fill(star(64, 64, 63, 34, 15, 0.35), "url(#heat)"),
        "curse": halo("#b03cff")
        + around(5, fill(curl, "#c46cff"))
        + inked(oval(64, 64, 17), "#2a0a44")
        + line(oval(64, 64, 17), "#f4d8ff", 4),
        "heal": halo("#5cff7a") + inked("M54,26H74V54H102V74H74V102H54V74H26V54H54Z", "#c8ffb8", 3),
    }
    frames = list(range(FLAME_FRAMES))
    sheet = f'(grid: (64, 96), anchor: (0.5, 0.95), animations: {{"burn": (frames: {frames}, fps: 14)}})\n'
    dusk = gradient(
        "dusk", *(f"{WHITE}/{share}" for share in (0, 0, 0, 0.1, 0.45, 0.9)), radial=True
    )
    return {f"fx/{name}.svg": document(128, 128, part) for name, part in pictures.items()} | {
        "fx/flame.svg": flame("#ff5a1c", "#ffb52e", "#fff8d0"),
        "fx/flame.sheet.ron": sheet,
        "fx/witchfire.svg": flame("#8a2cff", "#e070ff", "#fff0ff"),
        "fx/witchfire.sheet.ron": sheet,
        "fx/vignette.svg": document(128, 128, dusk, fill(box(-26, -26, 180, 180), "url(#dusk)")),
    }
