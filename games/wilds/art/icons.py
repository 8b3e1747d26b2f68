"""Icons for the panels, which also lie on the ground as pick-ups."""

from palette import BARK, CORAL, GOLD, LEAF, NIGHT, SAND, SKIN, STONE, TIMBER, Ramp
from picture import typed
from sheets import Files, sheet, stills

COLORS = {
    "T": TIMBER.light,
    "t": TIMBER.dark,
    "U": TIMBER.shine,
    "G": LEAF.light,
    "g": LEAF.dark,
    "S": STONE.light,
    "s": STONE.dark,
    "e": NIGHT.dark,
    "H": BARK.dark,
}
ICONS: dict[str, tuple[Ramp, str]] = {
    "wood": (
        BARK,
        "......44.. .....4443. ...4443332 ..44433322 .UU433322. UTTU3222.. UTtU22.... .UU1......",
    ),
    "stone": (
        STONE,
        "...5544... .5544443.. .54444332. 444443322. 3333332222 3333322221 .22222211.",
    ),
    "berries": (
        CORAL,
        "...GG.gg. ....Gg... .43.g.43. 4W3214W32 3322.3322 .2143121. ..4W32... ..3322... ...21....",
    ),
    "arrows": (
        TIMBER,
        "......SWWW .......WWW ......44WS .....443.s ....443... ...443.... RRR43..... RRRr...... .Rrr...... ..rr......",
    ),
    "meat": (
        CORAL,
        "....4443.. ...454332. ..4443332. ..4333322. ..333222.. ..W2221... WWw....... .Ww.......",
    ),
    "heart": (
        CORAL,
        ".44...43. 4W43.4332 454333332 433333332 .3333332. ..33322.. ...322... ....2....",
    ),
    "heart-half": (
        CORAL,
        ".44...ee. 4W43.eeee 45433eeee 43333eeee .3333eee. ..333ee.. ...32e... ....2....",
    ),
    "heart-empty": (
        CORAL,
        ".ss...ss. sees.sees seeeseees seeeeeees .seeeees. ..seees.. ...ses... ....s....",
    ),
    "beacon": (
        STONE,
        "....... ....... ..HtH.. TTTtttH .TtttH. ..432.. ..432.. ..432.. .44322. .43k22.",
    ),
    "beacon-lit": (
        STONE,
        "...R... .R.YR.. .RYYYR. RYYWYYR TTTTttt .TTttt. ..432.. ..432.. .44322. .43Y22.",
    ),
    "sun": (
        GOLD,
        "....33.... .3......3. ...4443... ..455433.. 3.454433.3 3.444332.3 ..433322.. ...3222... .3......3. ....33....",
    ),
    "moon": (
        SAND,
        "...554... .5543.... .543...W. 5443..... 5443..... 54443...4 .44443343 .3444433. ...333...",
    ),
    "campfire": (
        BARK,
        "....R.... ...RR..R. ..RYYR... .RYYYRR.. .RYWYYR.. .RyWWyR.. 44.yYy.43 .4433322. 432...322",
    ),
    "boat": (
        TIMBER,
        "....2R.... ....2W.... ...W2WW... ..WW2RRR.. .WWw2WWWw. ....2..... 4444444444 .33333332. ..222222..",
    ),
    "hero": (SKIN, "..tttH.. .ttHHHH. RRRRRRrr H444443H 34k44k33 .444443. ..3333.."),
    "alert": (GOLD, "554 543 543 543 .3. ... 543 432"),
}


def files() -> Files:
    icons = {
        name: typed(text, ramp, **COLORS).centered().outlined()
        for name, (ramp, text) in ICONS.items()
    }
    return sheet("icon", stills(icons))
