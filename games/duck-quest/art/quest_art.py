"""The pictures that only duck-quest has."""

from collections.abc import Callable
from functools import partial

import backdrops
import beasts
import birds
import bosses
import effects
import icons
import interface
import oddities
import party
import people
import portraits
import things
from birds import Stance
from palette import BLUE, WOOD, YELLOW
from pixels import Pic
from sheets import Clip, Files, group, sheet, still

FOES: dict[str, Callable[[int], Pic]] = {
    "pigeon": lambda n: birds.pigeon(birds.FLAPS[n][0], 1.6, bob=birds.FLAPS[n][1]),
    "squirrel": lambda n: beasts.squirrel(1.6, wag=oddities.BOB[n], paw=(6, -5 - n // 2)),
    "goose": lambda n: birds.goose(Stance((6 + n // 2, -22), n % 2, honk=n > 1), 1.6),
    "guard-goose": lambda n: birds.goose(Stance(bob=n // 2), 1.6, guard=True),
    "mower": lambda n: beasts.mower(n, 1.6),
    "wasp": oddities.wasp,
    "book": oddities.book,
    "bookworm": oddities.bookworm,
    "slime": oddities.slime,
    "sandwich": oddities.sandwich,
    "cone": oddities.cone,
    "printer": bosses.printer,
    "big-mower": bosses.big_mower,
    "bursar": bosses.bursar,
    "thesis": bosses.thesis,
    "chancellor": bosses.chancellor,
    "goose-tower": bosses.goose_tower,
}
FRAME_RATES = {"pigeon": 9, "wasp": 12, "mower": 10, "big-mower": 10, "chancellor": 2.5, "goose": 4}
EFFECTS: dict[str, Callable[[float], Pic]] = {
    "bonk": effects.bonk,
    "splash": partial(effects.splash, size=1.8),
    "noise": effects.noise,
    "spark": effects.spark,
    "heal": effects.heal,
    "poof": effects.poof,
}
EXCLAIM = "YYY YYY YYY YYY .Y. ... YYY YYY"
QUESTION = ".BBBB. BB..BB ....BB ...BB. ..BB.. ...... ..BB.. ..BB.."
CURSOR = "YY..... YYYY... Y*YYYY. YYYYYYY YYYYYY. YYYY... YY....."


def logo() -> Pic:
    p = Pic(150, 72)
    interface.word(p, "DUCK", 50, 7, YELLOW)
    interface.word(p, "QUEST", 46, 36, BLUE)
    return interface.sticker(p.paste(party.duck(0, False, "kind"), 23, 52))


def files() -> Files:
    made: Files = {
        "ui/logo.png": logo(),
        **interface.panels(WOOD._replace(base=WOOD.shine, light=YELLOW.light)),
    }
    for name, paint in FOES.items():
        idle = Clip([paint(frame) for frame in range(4)], FRAME_RATES.get(name, 5))
        made |= sheet(f"battle/{name}", {"idle": idle})
    for name in party.FIGHTERS:
        made |= sheet(f"battle/{name}", party.fighter_clips(name))
    for name, picture in portraits.portraits().items():
        made[f"portraits/{name}.png"] = picture
    for name in party.WALKERS:
        made |= sheet(f"party/{name}", party.walker_clips(name))
    for name, clip in people.clips().items():
        made |= sheet(f"people/{name}", {"idle": clip})
    for name, picture in icons.icons(icons.QUEST).items():
        made |= {f"icons/{name}.png": picture}
    for name, backdrop in backdrops.BACKDROPS.items():
        made |= still(f"backdrops/{name}", backdrop())
    clips = {name: effects.once(effect, 6, 0.4) for name, effect in EFFECTS.items()}
    clips["sparkle"] = effects.loop(effects.sparkle, 4, 8)
    clips["stars"] = effects.loop(effects.stars, 4, 10)
    return {
        **made,
        **sheet("fx", clips),
        **group(
            "things/lunchbox", {"closed": things.lunchbox(False), "open": things.lunchbox(True)}
        ),
        **group("things/lever", {"off": things.lever(False), "on": things.lever(True)}),
        **still("things/mound", things.mound()),
        **still("things/barrier", things.barrier()),
        **still("things/exclaim", icons.icon(EXCLAIM).standing()),
        **still("things/question", icons.icon(QUESTION).standing()),
        **still("ui/cursor", icons.icon(CURSOR).moved(-5, 0)),
    }
