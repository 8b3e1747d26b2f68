"""How a fighter stands, moves, takes a blow and celebrates."""

import math

from posing import Acting, Stance, even, keyed, smooth, snap

from modelling.rig import wave

GUARD: Stance = {
    "hips": (-0.1, 0.76, 0),
    "pelvis": (0, 45),
    "chest": (8, 42),
    "head": (4, 36),
    "flip": (0, 0),
    "fist.L": (0.42, 1.27, -0.08, 0),
    "fist.R": (0.16, 1.08, 0.36, 0),
    "foot.L": (0.26, 0.1, -0.12, 0, 0),
    "foot.R": (-0.48, 0.1, 0.16, 0, 0),
    "face": (0, 0),
    "wind": (-8,),
}
COVERED = GUARD | {
    "hips": (-0.15, 0.72, 0),
    "chest": (8, 20),
    "head": (16, 30),
    "fist.L": (0.3, 1.56, -0.06, 0.05),
    "fist.R": (0.32, 1.36, 0.14, 0.05),
}
CROUCH = GUARD | {
    "hips": (-0.12, 0.52, 0),
    "chest": (26, 40),
    "fist.L": (0.42, 0.85, -0.1, 0),
    "fist.R": (0.1, 0.7, 0.4, 0),
}
TUCKED = GUARD | {
    "hips": (-0.05, 0.85, 0),
    "chest": (20, 35),
    "fist.L": (0.45, 1.4, -0.1, 0),
    "fist.R": (0.1, 1.15, 0.4, 0),
    "foot.L": (0.22, 0.55, -0.1, 0, 35),
    "foot.R": (-0.25, 0.35, 0.16, 0, 60),
}
FLUNG = GUARD | {
    "hips": (0, 0.8, 0),
    "pelvis": (-5, 30),
    "chest": (-22, 30),
    "head": (-35, 45),
    "flip": (-35, 0),
    "fist.L": (0.45, 1.55, -0.25, 0),
    "fist.R": (0.25, 1.05, 0.6, 0),
    "foot.L": (0.42, 0.4, -0.12, 0, 20),
    "foot.R": (-0.02, 0.12, 0.2, 0, 50),
    "face": (1, 1),
    "wind": (-60,),
}
FLAT = FLUNG | {
    "hips": (0.1, 0.23, 0),
    "pelvis": (0, 10),
    "chest": (3, 12),
    "head": (8, 60),
    "flip": (-88, 0),
    "fist.L": (0, 1.1, -0.7, 0),
    "fist.R": (0.08, 0.35, 0.75, 0),
    "foot.L": (-0.05, -0.3, -0.15, 0, 55),
    "foot.R": (-0.06, -0.56, 0.25, 0, 10),
    "face": (0.7, 1),
    "wind": (70,),
}


def moved(stance: Stance, **by: tuple[float, float]) -> Stance:
    """With places moved forwards and up. `fist_L` stands for "fist.L"."""
    changed = dict(stance)
    for key, (forwards, up) in by.items():
        name = key.replace("_", ".")
        changed[name] = (stance[name][0] + forwards, stance[name][1] + up, *stance[name][2:])
    return changed


def idle(time: float) -> Stance:
    return moved(
        GUARD,
        hips=(0.02 * wave(time), 0.035 * wave(2 * time)),
        chest=(2 * wave(2 * time, 0.2), 3 * wave(time)),
        fist_L=(0.035 * wave(time, 0.1), 0.045 * wave(2 * time, 0.12)),
        fist_R=(-0.02 * wave(time, 0.1), 0.045 * wave(2 * time, 0.2)),
    )


def walk(stance: Stance, stride: float, lift: float) -> Acting:
    """A negative stride goes backwards."""

    def acting(time: float) -> Stance:
        def step(lag: float) -> tuple[float, float]:
            return stride * wave(time, lag), lift * max(wave(time, lag - 0.25), 0)

        bob = 0.22 * lift * wave(2 * time, -0.2)
        return moved(
            stance,
            foot_L=step(0),
            foot_R=step(0.5),
            hips=(0, bob),
            fist_L=(0, bob),
            fist_R=(0, bob),
        )

    return acting


def win(time: float) -> Stance:
    hop = abs(math.sin(math.tau * time))
    cheer = GUARD | {
        "hips": (-0.05, 0.78, 0),
        "pelvis": (0, 70),
        "chest": (-6, 72),
        "head": (-4, 68),
        "fist.L": (0.42, 1.8, -0.05, 0.25),
        "fist.R": (-0.36, 0.92, 0.3, 0),
        "foot.L": (0.26, 0.1, -0.08, 0, 0),
        "foot.R": (-0.36, 0.1, 0.12, 0, 0),
        "face": (0.5 + 0.5 * hop, 0),
        "wind": (15,),
    }
    return moved(cheer, hips=(0, 0.07 * hop), fist_L=(0, 0.3 * hop), fist_R=(0, 0.07 * hop))


def reel(time: float) -> Stance:
    sway = wave(2 * time)
    wide_open = GUARD | {
        "hips": (-0.2, 0.78, 0),
        "chest": (-22 + 6 * sway, 60),
        "head": (-18 + 14 * wave(2 * time, 0.2), 55),
        "fist.L": (0.25, 1.65 + 0.2 * sway, -0.3, 0),
        "fist.R": (-0.85, 1.3 - 0.25 * sway, 0.35, 0),
        "foot.L": (0.32, 0.26 + 0.08 * sway, -0.12, 0, -35),
        "face": (1, 1),
    }
    return keyed(wide_open, (0.8, wide_open, even), (1, GUARD, smooth))(time)


def clips() -> dict[str, Acting]:
    striding = GUARD | {
        "hips": (-0.04, 0.77, 0),
        "pelvis": (4, 25),
        "chest": (17, 36),
        "fist.L": (0.48, 1.25, -0.08, 0),
        "foot.L": (0.02, 0.1, -0.12, 0, 5),
        "foot.R": (-0.2, 0.1, 0.16, 0, 10),
        "wind": (15,),
    }
    leap = TUCKED | {
        "chest": (-4, 35),
        "fist.L": (0.35, 1.75, -0.15, 0),
        "foot.L": (0.2, 0.4, -0.1, 0, 40),
        "foot.R": (-0.25, 0.08, 0.16, 0, 70),
        "wind": (-55,),
    }
    landing = TUCKED | {
        "foot.L": (0.24, 0.14, -0.12, 0, 25),
        "foot.R": (-0.4, 0.16, 0.16, 0, 35),
        "wind": (55,),
    }
    braced = moved(COVERED, hips=(-0.1, -0.08), fist_L=(-0.08, -0.1), fist_R=(-0.06, -0.08))
    swept = GUARD | {
        "hips": (-0.14, 0.68, 0),
        "chest": (-8, 75),
        "fist.L": (0.55, 1.7, -0.05, 0.3),
        "fist.R": (-0.7, 0.95, 0.35, 0),
        "face": (0.6, 0),
    }
    struck = GUARD | {
        "hips": (-0.1, 0.77, 0),
        "pelvis": (-10, 45),
        "chest": (-27, 50),
        "head": (-42, 52),
        "fist.L": (0.35, 1.2, -0.25, 0),
        "fist.R": (-0.3, 0.95, 0.62, 0),
        "foot.L": (0.36, 0.16, -0.12, 0, -30),
        "face": (1, 1),
        "wind": (-45,),
    }
    winded = moved(GUARD, hips=(-0.14, -0.05), chest=(14, 0), fist_L=(-0.15, -0.3), head=(14, 0))
    winded["face"] = (0.5, 1)
    bounce = moved(FLAT, hips=(0, 0.12), foot_L=(0.4, 0.1), foot_R=(0.5, 0.15), flip=(-8, 0))
    curled = moved(TUCKED, hips=(0, -0.45), foot_L=(0.1, -0.5), foot_R=(0.5, -0.4), flip=(-50, 0))
    curled = moved(curled, fist_L=(0, -0.6), fist_R=(-0.3, -0.7))
    return {
        "idle": idle,
        "advance": walk(striding, 0.32, 0.2),
        "retreat": walk(COVERED, -0.15, 0.08),
        "jump": keyed(leap, (0.2, leap, even), (0.5, TUCKED, smooth), (1, landing, smooth)),
        "block": keyed(braced, (0.5, braced, even), (1, COVERED, smooth)),
        "parry": keyed(swept, (0.7, swept, even), (1, GUARD, smooth)),
        "hurt": keyed(struck, (0.25, struck, even), (0.65, winded, smooth), (1, GUARD, smooth)),
        "stagger": reel,
        "tumble": keyed(FLUNG, (1, moved(FLUNG, flip=(-45, 0), hips=(0, -0.35)), smooth)),
        "down": keyed(FLAT, (0.25, bounce, snap), (0.6, FLAT, smooth)),
        "rise": keyed(FLAT, (0.35, curled, smooth), (0.7, CROUCH, smooth), (1, GUARD, smooth)),
        "win": win,
    }
