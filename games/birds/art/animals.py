"""The birds, the families that they are compared with, and those who hide in the garden."""

import math

from paint import (
    CORAL,
    GOLD,
    INK,
    ORANGE,
    PAPER,
    PINK,
    WHITE,
    around,
    at,
    both,
    cheek,
    dot,
    edged,
    eye,
    polar,
    scalloped,
    sheet,
    spots_at,
)

from modelling.svg import fill, line, moved, oval, star

OLIVE, DARK_OLIVE, LIGHT_OLIVE = "#8db33a", "#46621f", "#b9d35a"


def face(mood: str) -> str:
    eyes = both(eye(28, -22, 12))
    beak = edged("M-9,-9Q0,-15 9,-9L0,7Z", "#5b4636", INK, 2)
    if mood == "frightened":
        tear = edged("M41,-8q-8,13 0,15q8,-2 0,-15Z", "#9fdcff", "#4f9fd0", 1.5)
        eyes = both(eye(28, -21, 14), dot(32, -15, 2.5, WHITE), line("M16,-49q9,11 28,10", INK, 4))
        eyes += tear
    elif mood == "blinking":
        eyes = both(line("M18,-22q10,8 21,0", INK, 4.5))
    elif mood == "happy":
        eyes = both(line("M18,-18q10,-15 21,0", INK, 5))
        beak = edged("M-8,-5L0,13L8,-5Z", CORAL, INK, 2)
        beak += edged("M-10,-8Q0,-17 10,-8L0,0Z", "#5b4636", INK, 2)
    return both(fill(oval(29, -23, 22, 20), PAPER), cheek(48, 1, 11)) + eyes + beak


def sitting_bird(mood: str, is_parent: bool) -> str:
    body = (
        "M0,-84C48,-84 70,-52 74,-12C92,50 56,84 0,84C-56,84 -92,50 -74,-12C-70,-52 -48,-84 0,-84Z"
    )
    wing = edged("M0,0C26,4 34,44 14,70C-8,56 -16,20 0,0Z", "#6d922d", DARK_OLIVE)
    wing += line("M-3,24q12,-6 22,2", PAPER, 5) + line("M5,38l5,18M15,37l1,14", DARK_OLIVE, 2.5)
    lift = {"frightened": 18, "happy": -62}.get(mood, -4)
    tall = 1.3 if is_parent else 1
    flame = "M0,30C-16,18 -20,-4 -18,-20L-8,-10L0,-30L8,-10L18,-20C20,-4 16,18 0,30Z"
    crest = edged(flame, ORANGE, "#33261c", 5) + at(0, 6, fill(flame, GOLD), size=0.45)
    tail = edged("M40,56L100,62L92,74L102,86L34,78Z", "#6d922d", DARK_OLIVE) if is_parent else ""
    fluff = "M-26,36q6,7 12,0M14,36q6,7 12,0M-6,50q6,7 12,0M-30,60q5,6 10,0M20,60q5,6 10,0"
    return "".join(
        [
            both(line("M22,76V100M22,100l-14,9M22,100v13M22,100l14,9", "#8a5a34", 5)),
            tail,
            edged(body, OLIVE, DARK_OLIVE, 4),
            fill("M-58,-34C-52,-62 -36,-74 -18,-77C-40,-62 -48,-52 -58,-34Z", LIGHT_OLIVE),
            at(0, 46, fill(scalloped(42, 27, 12), "#dbe79a")),
            line(fluff, "#a9bf58", 3),
            both(at(68, 0, wing, turn=lift)),
            at(0, -77, crest, size=tall),
            face(mood),
        ]
    )


def flying_bird(spread: float) -> str:
    outline = "M0,-26C34,-56 84,-48 108,-16q-2,12 -16,10q2,16 -16,13q0,16 -18,12q-4,14 -20,9q-12,12 -38,-2Z"
    wing = edged(outline, "#6d922d", DARK_OLIVE) + line("M52,-36q10,22 -8,44", PAPER, 6)
    wing += fill("M0,-24C16,-38 30,-42 42,-40Q52,-10 20,14H0Z", OLIVE)
    wing += line("M70,-22l20,15M64,-10l12,16", DARK_OLIVE, 2.5)
    return "".join(
        [
            edged("M-14,40L-28,98Q-12,104 0,92Q12,104 28,98L14,40Z", "#6d922d", DARK_OLIVE),
            both(moved(f"scale({spread} 1) rotate({(1 - spread) * 24:.0f})", wing)),
            edged(oval(0, 6, 36, 54), OLIVE, DARK_OLIVE),
            edged("M-8,-78L0,-99L8,-78Z", "#5b4636", INK, 2),
            edged(oval(0, -48, 35, 34), OLIVE, DARK_OLIVE),
            both(fill(oval(21, -56, 10, 13), PAPER), eye(23, -58, 6.5)),
            edged("M0,-76Q17,-50 0,-16Q-17,-50 0,-76Z", ORANGE, "#33261c", 4),
            line("M0,-58V-40", GOLD, 4),
            line("M-16,6q6,7 12,0M4,6q6,7 12,0M-6,24q6,7 12,0", LIGHT_OLIVE, 3),
        ]
    )


def tortoise(shell: str, turn: float) -> str:
    skin, edge = "#aacd5c", "#46621f"
    leg = edged(oval(0, 0, 26, 16), skin, edge) + line("M19,-7h5M21,0h5M19,7h5", PAPER, 3)
    plate = edged("M-12,-19H12L23,0L12,19H-12L-23,0Z", "#9cc64c", edge, 2.5)
    plate += fill(oval(0, 0, 10, 8), "#c8e07a")
    return at(
        0,
        8,
        both(at(60, -38, leg, turn=-32), at(54, 54, leg, turn=42)),
        edged("M-9,72L3,98L9,72Z", skin, edge),
        edged(oval(0, -84, 29, 31), skin, edge),
        both(eye(13, -93, 6), cheek(19, -82, 5)),
        line("M-7,-84q7,7 14,0", INK, 2.5),
        at(0, 6, edged(scalloped(64, 69, 18), "#4f8030", edge), fill(oval(0, 0, 60, 64), shell)),
        at(0, 6, plate, around(6, at(0, -41, plate, size=0.88))),
        turn=turn,
    )


def butterfly(colour: str, edge: str, spots: str, turn: float = 0) -> str:
    front = "M4,-8C18,-66 76,-92 96,-68C110,-40 76,2 4,6Z"
    back = "M4,4C60,-6 92,26 76,60C58,92 14,70 4,4Z"
    wings = edged(back, colour, edge, 7) + edged(front, colour, edge, 7)
    wings += fill("M8,-6C20,-40 46,-58 58,-48C62,-28 40,-8 8,-2Z", WHITE, 0.4)
    wings += dot(74, -52, 12, spots) + dot(74, -52, 5.5, edge) + dot(52, 42, 13, spots)
    wings += dot(52, 42, 6, edge) + spots_at(WHITE, 3.5, (72, -26), (56, -13), (30, 38), (62, 19))
    return at(
        0,
        4,
        both(wings, line("M4,-44C8,-70 18,-84 28,-84", INK, 3), dot(28, -84, 5, INK)),
        edged(oval(0, 12, 10, 44), "#47508f", edge, 2),
        line("M-7,14h14M-7,27h14M-5,40h10", "#9aa6e8", 2.5),
        edged(oval(0, -36, 19, 18), "#c3d4ff", edge, 2.5),
        both(eye(8, -39, 4.5)),
        line("M-5,-29q5,5 10,0", INK, 2),
        turn=turn,
    )


def duck(colour: str, edge: str, size: float, faces_left: bool) -> str:
    foot = line("M0,-28V0", "#e8861c", 8)
    foot += edged("M-4,-6L-16,22Q-4,16 4,26Q14,16 26,21Q26,10 36,6Z", "#ffa02e", "#b85f12", 2.5)
    body = "M-100,-18Q-70,2 -30,-10Q8,-16 16,-30C-8,-64 14,-104 48,-100C82,-96 88,-56 62,-28C100,20 66,66 -4,66C-66,66 -96,30 -100,-18Z"
    picture = "".join(
        [
            at(-32, 84, foot),
            at(24, 84, foot),
            edged(body, colour, edge, 3.5),
            fill("M-84,26Q-10,76 72,26Q52,64 -4,64Q-60,64 -84,26Z", edge, 0.22),
            edged(
                "M26,14C10,-8 -30,2 -62,8q2,14 14,14q2,14 16,11C-10,50 26,40 26,14Z", colour, edge
            ),
            line("M-38,19l30,2M-22,31l24,0", edge, 2.5),
            edged("M70,-70Q88,-60 112,-64C116,-46 86,-40 66,-48Z", "#ffa02e", "#b85f12", 2.5),
            line("M72,-55q16,5 34,-2", "#b85f12", 2),
            eye(52, -72, 7),
            cheek(44, -54, 9),
        ]
    )
    return moved(f"scale({-size if faces_left else size} {size})", picture)


def hedgehog() -> str:
    return "".join(
        [
            edged(oval(-22, 46, 12, 7) + oval(20, 46, 12, 7), "#d9a877", INK, 2),
            at(-12, -2, edged(star(0, 0, 54, 42, 20), "#6f4a30", INK, 2)),
            at(
                -12,
                -2,
                fill(star(0, 0, 42, 30, 15), "#946540"),
                fill(star(0, 0, 26, 16, 10), "#b4845a"),
            ),
            edged(
                "M8,-16C30,-20 40,4 64,12C58,38 30,48 4,42C-10,26 -8,-4 8,-16Z", "#f7dcb0", INK, 2
            ),
            edged(oval(8, -12, 8, 9), "#f2b99a", INK, 2),
            dot(63, 13, 6.5, INK),
            eye(31, 10, 5.5),
            cheek(23, 23, 7),
            line("M37,26q7,5 14,0", INK, 2),
        ]
    )


def fish() -> str:
    edge = "#b8480f"
    return "".join(
        [
            edged("M26,0Q48,-40 68,-34Q54,0 68,34Q48,40 26,0Z", GOLD, edge, 2.5),
            edged("M-24,-26Q0,-56 22,-18ZM-12,28Q6,50 14,22Z", GOLD, edge, 2.5),
            edged("M-62,2C-50,-40 14,-42 40,0C14,42 -50,40 -62,2Z", "#ff9a2e", edge, 2.5),
            line(
                "M-10,-18q8,7 0,14q8,7 0,14M4,-14q8,7 0,14q8,7 0,14M18,-7q7,7 0,14", "#ffd88a", 2.5
            ),
            dot(-36, -8, 10, WHITE),
            eye(-37, -8, 6.5),
            cheek(-30, 9, 6),
            line("M-57,8q7,7 14,3", INK, 2),
        ]
    )


def snail() -> str:
    turns = [polar(i * 0.3, 2 + i * 0.52, 2 + i * 0.52) for i in range(int(math.tau * 8.6))]
    spiral = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in turns)
    return "".join(
        [
            line("M38,-14L30,-40M50,-14L58,-38", "#c9a45c", 5),
            edged(
                "M-68,46Q-30,26 22,26C20,-30 68,-30 64,4C62,40 50,50 20,50Z",
                "#fae0a0",
                "#a07c3c",
                2.5,
            ),
            dot(30, -42, 8, WHITE),
            eye(30, -42, 5),
            dot(58, -40, 8, WHITE),
            eye(58, -40, 5),
            at(-14, 0, edged(oval(0, 0, 39), "#f08aa8", "#9c3f62"), line(spiral, "#b9507a", 4)),
            line("M40,2q8,9 16,0", INK, 2.2),
            cheek(36, 10, 5),
        ]
    )


def rabbit() -> str:
    fur, edge = "#f5e9da", "#9b7b62"
    ear = edged(oval(0, -22, 10, 26), fur, edge, 2.5) + fill(oval(0, -20, 4.5, 18), PINK)
    return "".join(
        [
            at(36, 38, edged(scalloped(10, 10, 7), WHITE, edge, 2)),
            edged(oval(0, 30, 34, 30), fur, edge, 2.5),
            both(at(12, -26, ear, turn=14), edged(oval(22, 56, 15, 8), WHITE, edge, 2.5)),
            edged(oval(0, -6, 32, 27), fur, edge, 2.5),
            both(eye(13, -10, 5), cheek(21, 2, 6), line("M0,1q1,8 8,5", INK, 1.8)),
            fill("M-5,-3h10l-5,6Z", CORAL),
            edged("M-8,24Q0,18 8,24L0,54Z", ORANGE, "#b8480f", 2),
            both(edged(oval(13, 32, 8, 6), WHITE, edge, 2)),
        ]
    )


def pictures() -> dict[str, str]:
    moods = ["frightened", "calm", "blinking", "happy"]
    shells = [("#6da33a", 50), ("#5c9a44", -55), ("#7cab34", -65), ("#639c30", 70)]
    blues = [("#4aa3f5", -14), ("#6cc4ff", 12), ("#3f82ea", -8), ("#58b4f0", 16)]
    white, yellow = (WHITE, "#8d8a94"), ("#ffe25c", "#c2921c")
    ducks = [
        duck(*white, 1, False),
        duck("#c99a68", "#6f4a30", 1, True),
        duck(*yellow, 0.8, True),
        duck(*yellow, 0.8, False),
    ]
    families = {
        "tortoise": [tortoise(*shell) for shell in shells],
        "butterfly": [butterfly(blue, "#23397f", PAPER, turn) for blue, turn in blues],
        "duck": ducks,
    }
    little = [
        at(0, 0, butterfly(colour, "#8a5a34", WHITE), size=0.16) for colour in (GOLD, PINK, WHITE)
    ]
    hiding = {"hedgehog": hedgehog(), "fish": fish(), "snail": snail(), "rabbit": rabbit()}
    return {
        "birds/young": sheet(290, 250, *(sitting_bird(mood, False) for mood in moods)),
        "birds/parent": sheet(290, 250, *(sitting_bird(mood, True) for mood in moods)),
        "birds/flying": sheet(
            330, 310, *(at(0, 0, flying_bird(spread), size=1.4) for spread in (1, 0.9, 0.62))
        ),
        "garden/butterfly": sheet(40, 36, *little),
        **{f"animals/{name}": sheet(150, 160, picture) for name, picture in hiding.items()},
        **{
            f"families/{name}-{number}": sheet(236, 236, picture)
            for name, members in families.items()
            for number, picture in enumerate(members, 1)
        },
    }
