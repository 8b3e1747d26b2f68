"""The pictures that only duckshot has."""

import beasts
import birds
import effects
import icons
import interface
import party
import things
from effects import loop, once
from palette import LIME, RED, VIOLET, YELLOW
from pixels import Pic, grid
from sheets import Clip, Files, group, sheet, still
from street import crate, sign

SHOTS = {
    "acorn": "..nn.. NNNNNN nnnnnn .O*OO. .OOOO. ..OO..",
    "bubble": "..PPPP.. .P*..PP. P*.....P P......P P......P P......P .PP..PP. ..PPPP..",
    "crumb": "O.O.O .O*O. O***O .O*O. O.O.O",
    "feather": "PPPPP.... .PP****** PPPPP....",
    "coffee": "V.VV.. .VVVV. VV*VVV VVVVVV .VVVV. ..VV.V",
}
CROSSHAIR = (
    "....*.... ....*.... ....*.... ......... ***.*.*** ......... ....*.... ....*.... ....*...."
)
PEA = ".+++. +***+ +**++ +*++L .++L."
ARROW = """
    ......Y.... ......YY... ......YYY.. YYYYYYYYYY. YYYYYYYYYYY YYYYYYYYYY. ......YYY..
    ......YY... ......Y....
"""
FEATHER = "..WWW* .WWww. w....."


def pea() -> Pic:
    """Paler than any grass."""
    return grid(PEA, L=LIME._replace(base=LIME.light, light=LIME.shine)).outlined().centered()


def logo() -> Pic:
    p = Pic(214, 50)
    interface.word(p, "DUCK", 58, 15, YELLOW, slant=0.2)
    interface.word(p, "SHOT", 133, 15, RED, slant=0.2)
    p.paste(party.duck(0, False, "cross"), 20, 43).paste(things.blaster(), 26, 35)
    for x in (41, 47):
        p.paste(pea(), x, 33)
    return interface.sticker(p)


def files() -> Files:
    made: Files = {"ui/logo.png": logo(), **interface.panels(VIOLET), **interface.keycap()}
    made |= {f"icons/{name}.png": picture for name, picture in icons.icons(icons.SHOT).items()}
    made |= {f"shots/{name}.png": icons.icon(text) for name, text in SHOTS.items()}
    clips = {
        "muzzle": once(effects.muzzle, 3, 0.1),
        "hit": once(effects.hit, 3, 0.15),
        "slash": once(effects.slash, 3, 0.18),
        "explosion": once(effects.explosion, 6, 0.4),
        "dust": once(effects.dust, 5, 0.35),
        "splash": once(effects.splash, 4, 0.32),
        "ripple": once(effects.ripple, 3, 0.45),
        "poof": once(effects.poof, 6, 0.4),
        "swirl": loop(effects.swirl, 4, 10),
        "sparkle": loop(effects.sparkle, 4, 8),
        "stars": loop(effects.stars, 4, 10),
    }
    nest = {
        "idle": Clip([things.nest(False, wobble) for wobble in (0, 0, 0, -1, 1)]),
        "broken": Clip([things.nest(True)]),
    }
    vat = {
        "idle": Clip([things.vat(frame) for frame in range(4)], 6),
        "broken": Clip([things.vat(0, broken=True)]),
    }
    flag = {"waving": loop(things.flag, 4, 8), "furled": Clip([things.flag(None)])}
    return {
        **made,
        **sheet("fx", clips),
        "shots/pea.png": pea(),
        **still("fx/glow", effects.glow()),
        "fx/chip.png": grid("**. *** .**"),
        "fx/feather.png": icons.icon(FEATHER),
        "ui/crosshair.png": icons.icon(CROSSHAIR),
        "ui/arrow.png": icons.icon(ARROW),
        **still("blaster", things.blaster()),
        **sheet("foes/goose", birds.goose_clips()),
        **sheet("foes/pigeon", birds.pigeon_clips()),
        **sheet("foes/squirrel", beasts.squirrel_clips()),
        **sheet("foes/mower", beasts.mower_clips()),
        **sheet("foes/frog", beasts.frog_clips()),
        **sheet("foes/puffer", birds.puffer_clips()),
        **sheet("foes/swan", birds.swan_clips()),
        **sheet("things/flag", flag),
        **sheet("things/nest", nest),
        **sheet("things/vat", vat),
        **sheet("things/puddle", {"idle": Clip([things.puddle(frame) for frame in range(4)], 6)}),
        **group(
            "things/checkpoint", {"off": things.checkpoint(False), "on": things.checkpoint(True)}
        ),
        **group("things/gate", {"shut": things.gate(True), "open": things.gate(False)}),
        **group(
            "things/gate-upright",
            {"shut": things.upright_gate(True), "open": things.upright_gate(False)},
        ),
        **still("things/sign", sign().moved(0, 2)),
        **still("things/crate", crate().moved(0, 2)),
    }
