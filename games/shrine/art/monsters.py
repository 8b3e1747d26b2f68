"""Every monster, by the name of its file."""

from cultist import cultist
from king import hollow_king
from rat import rat
from skeleton import skeleton
from slime import slime
from spider import spider

from modelling.rig import Rig


def models() -> dict[str, Rig]:
    builders = (rat, slime, skeleton, spider, cultist, hollow_king)
    return {f"monsters/{build.__name__.replace('_', '-')}": build() for build in builders}
