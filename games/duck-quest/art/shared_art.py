"""The pictures that both games have."""

import duck
import effects
from sheets import Files, still


def files() -> Files:
    return {
        **duck.files(),
        **still("fx/shadow", effects.shadow(8, 3)),
        **still("fx/shadow-large", effects.shadow(16, 5)),
    }
