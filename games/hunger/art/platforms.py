"""The two moving platforms. The top edge of each is the standing surface."""

import palette as p
from palette import dark, light
from svg import at, box, cel, document, fill, inked, line, oval, tube


def _lift() -> str:
    propeller = (
        fill(oval(0, 35, 27, 4.5), p.CREAM, 0.55)
        + inked("M0,35Q-22,29 -23,35Q-22,40 0,35Q22,29 23,35Q22,40 0,35Z", p.CREAM, 1.8)
        + cel("M-10,24H10Q9,33 0,37Q-9,33 -10,24Z", p.GOLD, depth=2, width=2.4)
    )
    scrolls = "".join(f"M{x},22v-7h10v5h-5" for x in (*range(22, 100, 16), *range(144, 220, 16)))
    tray = cel("M3,8H237V20Q237,28 226,28H14Q3,28 3,20Z", p.RED, line(scrolls, p.GOLD, 1.6))
    rim = cel(box(1.5, 1.5, 237, 9, 4), p.GOLD, line("M10,4.6H230", p.CREAM, 1.6), depth=2.5)
    boss = cel(oval(120, 23, 14), p.GOLD, depth=3) + inked(oval(120, 23, 7), p.TEAL, 2)
    shine = fill(oval(122, 21, 2), p.WHITE)
    return at(42, 0, propeller) + at(198, 0, propeller) + tray + boss + shine + rim


def _raft() -> str:
    def pole(x: float, y: float, length: float, colour: str, first: int) -> str:
        joints = "".join(f"M{j},{y}q2,6 0,12" for j in range(first, 230, 44))
        shine = line(f"M{x + 7},{y + 3.6}h{length - 14}", light(colour, 0.7), 2)
        details = shine + line(joints, p.PINE, 2.2)
        return cel(box(x, y, length, 12, 5), colour, details, depth=3, width=2.6)

    lashing = tube("M-4,3L4,23M4,3L-4,23", p.SAND, 2.8, 1.6)
    return (
        pole(9, 12, 222, dark(p.LIME, 0.14), 32)
        + pole(1.4, 1.4, 237.2, p.LIME, 54)
        + "".join(at(x, 0.4, lashing) for x in (24, 120, 216))
    )


def files() -> dict[str, str]:
    return {"lift.svg": document(240, 40, _lift()), "raft.svg": document(240, 28, _raft())}
