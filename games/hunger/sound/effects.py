"""The sound effects. Those with a pitch use the music's F major."""

from collections.abc import Iterator

import numpy as np
import synth
from synth import Instrument, Rng, Signal, clock, curve, decay, fade, hertz, mix, noise, tone


def run(instrument: Instrument, notes: str, gap: float, held: float) -> Signal:
    return mix(*((n * gap, instrument(hertz(note), held)) for n, note in enumerate(notes.split())))


def bubble(start: float, end: float, seconds: float) -> Signal:
    return decay(tone(curve(seconds, start, end, end), 1, 0.2), seconds / 3)


def jump(start: str, end: str) -> Signal:
    t = clock(0.17)
    pitch = hertz(end) + (hertz(start) - hertz(end)) * np.exp(-t / 0.035)
    spring = 1 + 0.025 * np.sin(2 * np.pi * 30 * t)
    return fade(decay(tone(pitch * spring, 1, 0.35, 0.12), 0.11), 0.006, 0.06)


def footfall(rng: Rng, pitch: float, seconds: float) -> Signal:
    body = decay(tone(curve(seconds, 1.8, 1, 0.8, 0.7) * pitch, 1, 0.5, 0.25), seconds / 4)
    return body + 0.8 * decay(noise(rng, seconds, 400, 2000), seconds / 6)


def bump(note: str) -> Signal:
    knock = synth.woodblock(2 * hertz(note), 0.1)
    return mix((0, 0.6 * knock), (0, bubble(1.4 * hertz(note), hertz(note), 0.14)))


def crunch(rng: Rng) -> Signal:
    """A bite is many small fractures rather than one burst."""
    cracks = [
        (start + rng.uniform(0, 0.006), decay(noise(rng, 0.04, 900, rng.uniform(2500, 6000)), 0.01))
        for start in (0, 0.011, 0.024, 0.04, 0.058)
    ]
    return np.tanh(2 * decay(mix(*cracks), 0.06))


def eat(rng: Rng, note: str) -> Signal:
    pitch = hertz(note)
    jaw = fade(tone(curve(0.1, 1.6, 1, 0.7) * pitch, 0.7, 0.6, 0.4, 0.2), 0.008, 0.07)
    juice = [
        (start, 0.25 * bubble(rng.uniform(700, 1000), rng.uniform(1400, 2200), 0.035))
        for start in (0.05, 0.085, 0.15)
    ]
    gulp = bubble(pitch, 2 * pitch, 0.12)
    bites = mix((0, crunch(rng)), (0.015, 0.8 * jaw), (0.12, 0.5 * crunch(rng)))
    # Saturation lets the chomp stand above the music without a higher peak.
    return np.tanh(1.5 * mix((0, bites), (0.17, gulp), *juice))


def feast(rng: Rng, notes: str) -> Signal:
    return mix((0, eat(rng, "F4")), (0.2, 0.5 * run(synth.bell, notes, 0.06, 0.5)))


def cursed(start: str, end: str, wobbles: float) -> Signal:
    wobble = np.sin(2 * np.pi * wobbles * clock(0.8))
    pitch = curve(0.8, hertz(start), hertz(start), hertz(end), hertz(end)) * (1 + 0.07 * wobble)
    # The second voice is slightly sharp, so the two beat against each other.
    voices = tone(pitch, 1, 0.4, 0.5, 0.15, 0.15) + tone(pitch * 1.03, 0.5, 0.3)
    return fade(voices * (1 + 0.35 * wobble), 0.03, 0.3)


def appear(note: str) -> Signal:
    pitch = hertz(note)
    return mix((0, bubble(pitch / 4, pitch / 2, 0.05)), (0.035, 0.7 * synth.bell(pitch, 0.22)))


def spoil(rng: Rng, pitch: float) -> Signal:
    air = decay(noise(rng, 0.25, 900, 3500), 0.04) + decay(noise(rng, 0.25, 300, 1000), 0.1)
    return fade(air + 0.25 * bubble(pitch, pitch / 2, 0.25), 0.02, 0.1)


def rumble(rng: Rng, *pulses_per_second: float) -> Signal:
    """Slow pulses ring a gliding resonance, high enough for laptop speakers to play."""
    rate = curve(1, *pulses_per_second) * (1 + 0.25 * noise(rng, 1, 5, 25))
    resonance = curve(1, *rng.uniform(380, 720, 7))
    phase = 2 * np.pi * np.cumsum(rate) / synth.RATE
    growl = np.zeros(len(rate))
    for n in range(1, 48):
        level = 1 / (1 + ((n * rate - resonance) / 130) ** 2) + 0.5 / n
        growl += level * np.sin(n * phase - 0.08 * n * n)
    growl *= curve(1, 0.6, 1, 0.9, 0.35, 1, 0.8, 0.4) / synth.rms(growl)
    gurgles = [(at, 1.5 * bubble(300, rng.uniform(550, 850), 0.07)) for at in (0.45, 0.88, 0.98)]
    return np.tanh(0.4 * mix((0, fade(growl, 0.06, 0.2)), *gurgles))


def tick(note: str) -> Signal:
    return mix((0, synth.woodblock(hertz(note), 0.12)), (0, 1.2 * synth.bell(hertz(note), 0.14)))


def tumble(rng: Rng) -> Signal:
    pitch = curve(0.75, *map(hertz, ("C6", "F6", "D6", "A5", "F5", "C5", "F4")))
    whistle = tone(pitch * (1 + 0.02 * np.sin(2 * np.pi * 11 * clock(0.75))), 1, 0.15, 0.05)
    return mix((0, fade(whistle, 0.02, 0.3)), (0.78, footfall(rng, hertz("F3"), 0.2)))


def win() -> Signal:
    call = "C5 F5 A5 C6 A5 C6 D6"
    return mix(
        (0, run(synth.reed, call, 0.115, 0.08)),
        (0, 0.7 * run(synth.marimba, call, 0.115, 0.1)),
        (0, run(synth.bass, "F3 C3 F3", 0.46, 0.4)),
        (0.92, 0.45 * run(synth.reed, "A4 F5 C6", 0, 0.7)),
        (0.92, 0.5 * run(synth.pluck, "F3 C4 F4 A4", 0.015, 1.1)),
        (0.92, 0.4 * run(synth.bell, "F6 A6 C7 F7", 0.07, 1.0)),
    )


def lose() -> Signal:
    droop = curve(0.9, *map(hertz, ("D4", "D4", "D4", "C4", "A3")))
    droop *= 1 + 0.02 * np.sin(2 * np.pi * 6 * clock(0.9))
    sigh = fade(tone(droop, 0.7, 0.45, 0.45, 0.25, 0.15, 0.06), 0.04, 0.35)
    steps = run(synth.reed, "C5 A4 Bb4 G4 F4", 0.19, 0.13)
    return mix((0, steps), (0.98, 0.8 * sigh), (1.9, 0.8 * synth.bass(hertz("D3"), 0.25)))


def families(rng: Rng) -> Iterator[tuple[str, float, list[Signal]]]:
    """Each effect's name, the dBFS of its loudest tenth of a second, and its variations."""
    yield "jump", -18, [jump("C4", "C5"), jump("D4", "D5"), jump("F4", "F5")]
    yield "land", -21, [footfall(rng, pitch, 0.15) for pitch in (175, 196, 220)]
    yield "step", -31, [footfall(rng, pitch, 0.06) for pitch in (294, 349, 392)]
    yield "bump", -18, [bump("C4"), bump("D4")]
    yield "eat", -15, [eat(rng, note) for note in ("C4", "D4", "F4")]
    yield "feast", -14, [feast(rng, "F5 A5 C6 F6 A6"), feast(rng, "A5 C6 D6 F6 C7")]
    yield "cursed", -15, [cursed("A4", "D4", 7), cursed("G4", "C4", 8.5)]
    yield "appear", -20, [appear(note) for note in ("C6", "D6", "F6")]
    yield "spoil", -21, [spoil(rng, 587), spoil(rng, 440)]
    yield "rumble", -14, [rumble(rng, 38, 62, 48, 75, 34), rumble(rng, 66, 44, 36, 58, 42)]
    yield "tick", -17, [tick("C6"), tick("D6")]
    yield "tumble", -15, [tumble(rng)]
    yield "win", -14, [win()]
    yield "lose", -14, [lose()]
    yield "menu-move", -21, [fade(synth.marimba(hertz("C6"), 0)[: synth.RATE // 8], release=0.08)]
    yield "menu-choose", -17, [run(synth.marimba, "C6 F6", 0.08, 0.22)]
    yield "beacon", -17, [fade(decay(tone(curve(0.12, 1, 1) * hertz("F5"), 1, 0.5, 0.3), 0.05))]
