"""The foes and effects that both games use."""

import beasts
import birds
import effects
from sheets import Files, sheet, still


def files() -> Files:
    return {
        **sheet("foes/goose", birds.goose_clips()),
        **sheet("foes/pigeon", birds.pigeon_clips()),
        **sheet("foes/squirrel", beasts.squirrel_clips()),
        **sheet("foes/mower", beasts.mower_clips()),
        **still("fx/shadow", effects.shadow(8, 3)),
        **still("fx/shadow-large", effects.shadow(16, 5)),
    }
