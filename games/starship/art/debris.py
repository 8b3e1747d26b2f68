"""Bolts, and what flies out of an alien. The white ones are tinted by the game."""

from modelling.painting import at, clip, dots, edged, fade, fluff, picture
from modelling.svg import fill, line, oval, star

INK = "#150b36"


def pictures() -> dict[str, str]:
    puff, drop = fluff(32, 32, 23, 23, 7), "M12,2Q21,12 20,16A8,7 0 0 1 4,16Q3,12 12,2Z"
    dart = "M0,22L100,11Q124,22 100,33Z"
    return {
        "fx/blast": picture(
            128,
            128,
            fill(star(64, 64, 63, 27, 11, 0.4), "#ffb83c"),
            fill(star(64, 64, 48, 21, 11, 0.4), "#fff08c"),
            fill(star(64, 64, 32, 16, 11, 0.3), "#fff"),
        ),
        "fx/puff": picture(
            64, 64, fill(puff, "#9484c4"), clip(puff, fill(fluff(28, 26, 21, 20, 7), "#fff"))
        ),
        "fx/goo": picture(24, 26, edged(drop, "#fff", INK, 1.6)),
        "fx/eye": picture(
            28,
            28,
            edged(oval(14, 14, 11.5), "#fff", INK, 2.4),
            fill(oval(11, 13, 5), INK),
            dots([(9, 11)], "#fff", 3.4),
        ),
        "fx/bolt": picture(
            128,
            44,
            fill(
                oval(80, 22, 48, 22), fade("#2ec6ff/0.9", "#2e8cff/0.35", "#2e6cff/0", radial=True)
            ),
            fill(dart, "#2ec6ff"),
            at(39, 10, fill(dart, "#fff"), size=0.62, tall=0.55),
        ),
        "fx/warning": picture(
            44,
            40,
            edged("M22,4L40,36H4Z", "#ff4a5e", "#fff", 3),
            line("M22,15v9M22,30v.1", "#fff", 4.4),
        ),
    }
