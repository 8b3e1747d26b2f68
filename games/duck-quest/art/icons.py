"""Icons, as text grids. Each gets a bevel and an outline, and has a shape of its own."""

from pixels import Pic, grid

SHARED = {
    "heart": ".RR.RR. R*RRRRR RRRRRRR .RRRRR. ..RRR.. ...R...",
    "heart-empty": ".SS.SS. SccSccS ScccccS .ScccS. ..ScS.. ...S...",
    "bread": ".OOO.OOO. OOOOOOOOO O++FFFFFO .O+FFFFO. .OFFFfFO. .OFFFFFO. .OFfFFFO. .OOOOOOO.",
}
QUEST = {
    "bonk": "....O.... O..OOO..O .OOOYOOO. .OOY*YOO. OOY***YOO .OOY*YOO. .OOOYOOO. O..OOO..O ....O....",
    "splash": "...B... ...B... ..BBB.. .BBBBB. .B*BBB. B*BBBBB BBBBBBB .BBBBB. ..BBB..",
    "noise": "...PPPPPP ...PPPPPP ...P....P ...P....P ...P....P .PPP..PPP PPPP.PPPP PPP..PPP.",
    "spark": "....YYY ...YYY. ..YYY.. .YYYYYY YYYYYY. ...YY.. ..YY... .YY.... .Y.....",
    "soggy": "...WWW... .WWWWWWW. WWWWWWWWW .WWWWWWW. ......... .B..B..B. .B..B..B. B..B..B..",
    "dizzy": ".YYYYYY.. Y......Y. Y..YYY..Y Y.Y...Y.Y Y.Y.Y.Y.Y Y.Y..Y..Y Y..Y...Y. .Y..YYY..",
    "poison": ".VVVVVVV. VVVVVVVVV VkkVVVkkV VkkVVVkkV VVVVkVVVV .VVVVVVV. ..V.V.V..",
    "power-up": "....L.... ...LLL... ..LLLLL.. .LLLLLLL. LLLLLLLLL ...LLL... ...LLL... ...LLL...",
    "power-down": "...RRR... ...RRR... ...RRR... RRRRRRRRR .RRRRRRR. ..RRRRR.. ...RRR... ....R....",
    "shield": "SS..S..SS SSSSSSSSS SBBB*BBBS SBBB*BBBS SB*****BS SBBB*BBBS .SBB*BBS. ..SBBBS.. ...SSS...",
    "regen": ".LLL.LLL. LLLLLLLLL LLLL*LLLL LLL***LLL .LLL*LLL. ..LLLLL.. ...LLL... ....L....",
    "pep": "...B... ..BBB.. .B*BBB. BB*BBBB .BBBBB. ..BBB.. ...B...",
    "flee": "...W..... ..WW..... .WWWWWW.W WWWWWWW.W .WWWWWW.W ..WW..... ...W.....",
    "coin": "..YYYY.. .YYYYYY. Y*YyyYYY Y*YyYYYY YYYyYYYY YYYyyYYY .YYYYYY. ..YYYY..",
    "peas": "...LL.... ..L*LL... ..LLLl... .LLllLL.. L*LLL*LL. LLLlLLLl. WWWWWWWWW .WWWWWWW. ..WWWWW..",
    "cake": ".....RR... ....WRRW.. ..WWWWWWW. WWWWWWWWWW EEEEEEEEEE PPPPPPPPPP EEEEEEEEEE EEEEEEEEEE",
    "coffee": ".nnnnnn. nnnnnnnn .WWWWWW. .WWWWWW. .OOOOOO. .OO**OO. .OOOOOO. ..WWWW.. ..WWWW..",
    "salts": "..NNN.. ..NNN.. ..WWW.. .TTTTT. T*TTTTT T*WWWTT TTWWWTT TTTTTTT .TTTTT.",
    "balloon": "..BBBB.. .BBBBBB. BB*BBBBB B*BBBBBB BBBBBBBB .BBBBBB. ..BBBB.. ...bb... ..BBBB..",
    "horn": "........YY .......YYY .RR..YYYYy RRRRYYYYYy RRRRYYYYYy .RR..YYYYy .......YYY ........YY",
    "battery": "..SS.. OOOOOO OO*OOO O***OO OO*OOO CCCCCC CCCCCC CWWWCC CCCCCC",
    "hat": "....AA.... ..AAAAAA.. AAAAYAAAAA ..AAAAYY.. ..aaAAaaY. ..aaaaaaY. ...aaaa.Y.",
    "scarf": ".RRRRRRR. RRrrrrrRR RRRRRRRRR .RRRRRRR. ....RRR.. ....WWW.. ....RRR.. ....RRR.. ....R.R..",
    "tool": "......SSS. .....SS*SS .....S*SSS .....SSSS. ....SSS... ...SS..... ..SS...... .SS....... SS........",
    "badge": "BBB.RRR BBB.RRR .BBRRR. ..YYY.. .YYYYY. YYY*YYY YY***YY .YY*YY. ..YYY..",
    "key": ".YYY...... YYYYY..... YY.YYYYYYY YYYYYYYYYY .YYY...Y.Y .......Y.Y",
    "form": "WWWWWW.. WssssWw. WWWWWWww WssssssW WWWWWWWW WsssWWWW WWWWWRRW WssWWRRW WWWWWWWW",
    "stamp": "...NNN... ..NNNNN.. ..NNNNN.. ...NNN... ...NNN... .YYYYYYY. NNNNNNNNN RRRRRRRRR",
    "book": "tTTTTTTT tTTTTTTT tTYYYYTT tTTTTTTT tTYYYTTT tTTTTTTT tTTTTTTT tWWWWWW. tttttttt",
}
SHOT = {
    "chilli": """
        ........LL. .......LL.. .....LLLLL. .....RRLRR. ....R*RRRR. ....R*RRRR. ...RRRRRR..
        R.RRRRRRR.. RRRRRRRR... .RRRRR.....
    """,
    "pea-pod": """
        ...........G ..........GG ..GGGGGGGGG. .GgLLgLLgLLG GgL*Ll*Ll*LG GgLLLlLLlLLG .GgllgllglG.
        ..GGGGGGGG..
    """,
    "umbrella": """
        .....W..... ...BBWBB... .BBBWWWBBB. BBBWWWWWBBB BBBWWWWWBBB B..W.N.W..B .....N.....
        .....N..... ...N.N..... ...NNN.....
    """,
    "sneaker": """
        .RR..RR..... .RRRRRW..... .RRRRRRW.... .R**RRRRW... .R**RRRRRWW. .RRRRRRRWWWW WWWWWWWWWWWW
        .wwwwwwwwww.
    """,
    "golden-feather": """
        .......YYYY .....YYY*YY ....YYY*YYY ...YYY*YYY. ..YYY*YY... ..YY*YYYY.. ..Y*YYYY...
        ..*YYY..... .O......... O..........
    """,
    "tea": """
        ...W..W.... ..W..W..... ........... WOOOOOOOW.. WWWWWWWWWWW WWWTTTWWW.W WWWTYTWWWWW
        .WWWWWWW... TTTTTTTTTT.
    """,
    "golden-egg": """
        ...YYY... ..YYYYY.. .YY*YYYY. .Y**YYYY. YY*YYYYYY YYYYYYYYY YOYOYOYOY YYYYYYYYY .YYYYYYY.
        ..YYYYY..
    """,
    "duck": """
        ...YY...... ..YYYYY.... .YYYYYYY... YYYYY*kYY.. YYYYYkkYY.. YYYYYYYOOOO YYYPPYOOOOO
        .YYYYYYoo.. RRRRRRRR... RR.........
    """,
    "wing": "WWW...... .WWWWWW.. WwwWWWWW. .WWWWWWWW ..wwWWWWW ...WWWWW.",
}


def icon(text: str) -> Pic:
    return grid(text, bevel=True).outlined().centered()


def icons(grids: dict[str, str]) -> dict[str, Pic]:
    return {name: icon(text) for name, text in (SHARED | grids).items()}
