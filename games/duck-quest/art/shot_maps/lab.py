"""Level 5 is where the espresso comes from: mad foes, puffers and tea."""

from tmx import Map

from .marks import PROPS, furnish, wave

LAYOUT = """
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWxWWWyWWDWWWWWyWWWxWWWWWWWWWxWWWWzWWWWxWWWWWW
WWRtttttttttttttttttRttWWWWEmEmmmmmm!mmmmmmEmEWW
WWtttVtttttttttttttttttWWWWmmmmmmmmmmmmmmmmmmmWW
WWtt;ttttQttttQtttttVttWWWWmm3mmVmmmmmmmVmm3mmWW
WWttttqttttttttttttt;ttWWWWmmmmm;mmmgmmm;mmmmmWW
WWt5tttttttttUtttttt5ttWWWWmmmmmmooooooommmmmmWW
WWtgtttttQttttQttttqttt]m+mmmmpmmooooooommpmmmWW
WWtttttttttttttttttttt^]mmmmmmmmmooo^ooommmmmmWW
WWtttt;tttttgtttttttttt]m?mmmmmmmooooooommmmmmWW
WWXttttttQttttQtttttUttWWWWmmmmmmmmm;mmmmmmmmmWW
WWttUtttttdttttttttdttXWWWWmm4mmVmmmmmmmVmm4mmWW
WW&ttttttttttt;ttttttttWWWWmmmmmmmmmqmmmmmmmmmWW
WWjttttt?tt+ttttttt(ttjWWWWXm&mmmmmmmmmmmmm)mXWW
WWWWWWWWWW[[[WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWtttWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWxWWyWWtttWWzWWWWxWWWWWxWWWWyWWWWxWWWaWWWxWWW
WWHHHwwwwwwwwwwwwvwwCwwwwwwwwwwwwjwwHHHwwwwwvwWW
WWwwwwwgwwwwdwwwwwwwwwwwwwdwwwwwwwwwwwwwwwwwwwWW
WWwqwwwwww;wwwwwwwgwwwwww;wwwwwwwwwwwdwwwwwwwwWW
WWcccccccccccccccccccccccccccc@cccccccccccccccWW
WWccccccccccccUcccccccccccc^ccccccccccccccccccWW
WWwwwwwKwwwwwwwwwwwwKwwwwwww?wwwwwwwwwKwwwwwwwWW
WWXwwwgwwwwwqwwww;wwwwwwwwwwwwwwwwwwwwwwwwwwXjWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
"""
GOALS = [("foes", "Calm the corridor"), ("nests", "Smash the vats"), ("nests", "Stop the brew")]
SIGNS = [
    "Experiment 9: can espresso be too strong? Conclusion: HONK.",
    "The round ones burst into feathers. Pop them from afar, next to their friends.",
    "Purple espresso drives anyone mad. Tea cures you, and for a while your peas cure whoever they hit.",
]
# What hangs on a wall must not make a hole in it.
HUNG = "xyzaD"


def make() -> None:
    props = PROPS | {
        "a": "portrait",
        "x": "window",
        "y": "poster",
        "z": "wall-clock",
        "D": "blackboard",
        "R": "flask-shelf",
        "Q": "lab-bench",
        "E": "tank",
        "H": "locker",
        "v": "vending-machine",
        "C": "sofa",
        "K": "table",
        "j": "plant",
        "d": "papers",
    }
    m = Map(
        LAYOUT,
        marks=props,
        seed=5,
        title="Extra Strong",
        next="maps/quad",
        music="music/lab",
        madness=16,
    )
    late = {
        "3": wave(1, "puffer"),
        "4": wave(1, "goose", mad=True),
        "5": wave(1, "goose", mad=True),
    }
    for x, y in (place for mark in HUNG for place in m.find(mark)):
        m.fill("W", x, y, 1, 1)
    furnish(m, GOALS, SIGNS, late)
    m.save("duckshot", "lab")
