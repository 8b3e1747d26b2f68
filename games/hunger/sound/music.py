"""The two loops, both in F major and grown from one motif: C A C D C A.

A score is bars between `|`. A note is `pitch:eighths` (one eighth if unsaid) and `-` is a rest.
"""

from collections.abc import Iterator

import numpy as np
import synth
from synth import RATE, Instrument, Rng, Signal, hertz

# A bass root and fifth, then a close voicing that stays under the melody.
CHORDS = {
    "F": "F2 C3 A3 C4 F4",
    "F7": "F2 A2 A3 C4 Eb4",
    "Gm": "G2 D3 Bb3 D4 G4",
    "G7": "G2 D3 B3 D4 F4",
    "Am": "A2 E2 A3 C4 E4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "C": "C3 G2 G3 C4 E4",
    "C7": "C3 G2 Bb3 C4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "D7": "D3 A2 A3 C4 F#4",
}

MOTIF = "C5 A4 C5 D5:2 C5 A4:2"
CALL = f"{MOTIF} | F5 - F5 E5 D5:3 - | D5 Bb4 D5 F5:2 D5 Bb4:2 | G5 - G5 F5 E5:2 D5 -"
ANSWER = f"{MOTIF} | A5 - A5 G5 F#5:2 D5:2 | G5 D5 Bb4 D5 E5 C5 D5 E5"
VERSE_CHORDS = "F | Dm | Bb | C | F | D7 | Gm C7"
COUNTER = "F4:6 G4:2 | A4:4 F4:4 | F4:6 D4:2 | E4:4 G4:4 | A4:4 F4:4 | F#4:4 A4:4 | Bb4:4 G4:4"
BRIDGE = """F5:3 G5 F5:2 D5:2 | E5:3 D5 C5:2 G4:2 | E5:3 F5 E5:2 C5:2 | D5:3 C5 A4:3 - |
    Bb4:2 D5:2 G5:3 F5 | E5:2 C5:2 A5:3 G5 | F5:2 D5:2 G5:2 F5:2 | E5 - G5 - C5:2 -:2"""
BRIDGE_CHORDS = "Bb | C | Am | Dm | Gm | Am | G7 | C7"
STROLL = """C5 A4 C5 D5 C5:2 A4:2 | E5:3 D5 C5:3 - | D5 Bb4 D5 F5 D5:2 Bb4:2 | C5:3 A4 G4:3 - |
    D5 A4 D5 E5 F5:2 A5:2 | F5:3 G5 F5:2 D5:2 | Bb4:2 D5:2 C5:2 G4:2 | A4 G4 F4:4 -:2"""
STROLL_CHORDS = "F | Am | Bb | C | Dm | Bb | Gm C7 | F"


def harmony(chords: str) -> Iterator[tuple[int, list[float]]]:
    """The eighth on which each half bar starts, and its chord."""
    for bar, text in enumerate(chords.split("|")):
        names = text.split()
        for half, name in enumerate((names[0], names[-1])):
            yield 8 * bar + 4 * half, [hertz(note) for note in CHORDS[name].split()]


class Loop:
    """A stereo track on which whatever rings past the end sounds at the start."""

    def __init__(self, rng: Rng, bars: int, tempo: float, swing: float) -> None:
        self.rng = rng
        self.swing = swing
        self.eighth = 30 / tempo
        self.length = round(bars * 8 * self.eighth * RATE)
        self.channels = np.zeros((2, self.length))

    def seconds(self, eighth: int) -> float:
        return (eighth + self.swing * (eighth % 2)) * self.eighth

    def add(self, eighth: int, sound: Signal, level: float, pan: float, late: float = 0) -> None:
        # The short lead-in puts the seam in the lull before the downbeat.
        start = self.seconds(eighth) + late + 0.03 + self.rng.uniform(-0.003, 0.003)
        where = (round(start * RATE) + np.arange(len(sound))) % self.length
        angle = (pan + 1) * np.pi / 4
        level *= self.rng.uniform(0.9, 1.05)
        self.channels[:, where] += level * np.outer([np.cos(angle), np.sin(angle)], sound)

    def play(self, bar: int, score: str, instrument: Instrument, level: float, pan: float) -> None:
        at = 8 * bar
        for text in score.split("|"):
            end = at + 8
            for note in text.split():
                pitch, _, count = note.partition(":")
                until = at + int(count or 1)
                if pitch != "-":
                    held = 0.9 * (self.seconds(until) - self.seconds(at))
                    self.add(at, instrument(hertz(pitch), held), level, pan)
                at = until
            if at != end:
                raise ValueError(f"not eight eighths long: {text}")

    def in_room(self, wet: float, ring: float) -> Signal:
        """Frames with reverb, by circular convolution so that its tail wraps too."""
        send = np.fft.rfft(self.channels.mean(axis=0))
        sides = []
        for dry in self.channels:
            room = synth.decay(synth.noise(self.rng, 7 * ring, 300, 4500), ring)
            room = synth.mix((0.018, room / np.linalg.norm(room)))
            echo = np.fft.irfft(send * np.fft.rfft(room, self.length), self.length)
            sides.append(synth.band(dry + wet * echo, 40, 12_000))
        return np.stack(sides, axis=1)


def market(rng: Rng) -> Signal:
    """A on marimba, A again on reed with a second voice, then a broader B on flute."""
    loop = Loop(rng, bars=24, tempo=130, swing=0.16)
    loop.play(0, f"{CALL} | {ANSWER} | F5:2 C5 A4 F4:2 -:2", synth.marimba, 1.0, -0.1)
    loop.play(8, f"{CALL} | {ANSWER} | F5:3 - A4 C5 D5 Eb5", synth.reed, 0.6, 0.1)
    loop.play(8, f"{COUNTER} | A4:4 -:4", synth.flute, 0.2, -0.5)
    loop.play(16, BRIDGE, synth.flute, 0.6, 0.1)

    chords = f"{VERSE_CHORDS} | F | {VERSE_CHORDS} | F7 | {BRIDGE_CHORDS}"
    previous: list[float] = []
    for at, chord in harmony(chords):
        root, fifth, *voicing = chord
        second_half = at % 8 == 4
        low = fifth if second_half and chord == previous else root
        previous = chord
        loop.add(at, synth.bass(low, 0.36), 0.55, 0)
        loop.add(at, synth.drum(hertz("C2"), 0.16), 0.4, 0)
        if at % 16 == 12:
            loop.add(at + 3, synth.bass(root, 0.13), 0.4, 0)

        in_bridge = at >= 16 * 8
        for string, pitch in enumerate(voicing):
            loop.add(at + 2, synth.pluck(pitch, 0.17), 0.3, 0.45, late=0.009 * string)
            if in_bridge:
                loop.add(at + 1 + string, synth.marimba(pitch, 0.1), 0.3, -0.5)
            elif second_half:
                loop.add(at + 3, synth.pluck(pitch, 0.07), 0.17, 0.45, late=0.006 * (2 - string))

        for step, accent in enumerate((0.16, 0.26, 0.2, 0.28)):
            loop.add(at + step, synth.shaker(rng), accent, -0.35)
        if at % 64 == 60:
            for step, note in enumerate(("F6", "C6", "C6", "F5")):
                loop.add(at + step, synth.woodblock(hertz(note), 0.12), 0.45, 0.5 - 0.3 * step)
        elif second_half or not in_bridge:
            loop.add(at + 2, synth.woodblock(hertz("C6" if second_half else "F6"), 0.12), 0.3, 0.3)
    return loop.in_room(wet=0.16, ring=0.15)


def menu(rng: Rng) -> Signal:
    """The motif at a stroll, on flute over picked strings."""
    loop = Loop(rng, bars=8, tempo=84, swing=0.08)
    loop.play(0, STROLL, synth.flute, 0.55, 0.1)
    loop.play(3, "-:5 C6 D6 E6", synth.marimba, 0.25, 0.5)
    loop.play(7, "-:4 C6 A5 G5 F5", synth.marimba, 0.25, 0.5)
    for at, (root, _, *voicing) in harmony(STROLL_CHORDS):
        second_half = at % 8 == 4
        loop.add(at, synth.bass(root, 1.3), 0.3 if second_half else 0.45, 0)
        for step, string in enumerate((0, 2, 1, 2) if second_half else (0, 1, 2, 1)):
            loop.add(at + step, synth.pluck(voicing[string], 0.7), 0.3, 0.2 * string - 0.55)
            loop.add(at + step, synth.shaker(rng), 0.12 if step % 2 else 0.07, 0.4)
        if second_half:
            loop.add(at + 2, synth.woodblock(hertz("F5"), 0.12), 0.14, -0.3)
    return loop.in_room(wet=0.2, ring=0.22)


TRACKS = {"menu": menu, "market": market}
