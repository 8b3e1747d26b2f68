"""Building blocks and instruments shared by the music and the effects."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Signal = NDArray[np.float64]
Rng = np.random.Generator
# Takes a frequency in hertz and how many seconds the note is held.
Instrument = Callable[[float, float], Signal]


def hertz(note: str) -> float:
    """The frequency of a note such as A4, Bb3 or F#5."""
    semitone = SEMITONES[note[0]] + note.count("#") - note.count("b")
    return 440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4)


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def fade(signal: Signal, attack: float = 0.002, release: float = 0.02) -> Signal:
    """Starts and ends at zero, so that nothing clicks."""
    t = clock(len(signal) / RATE)
    ramp = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    envelope: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * envelope


def curve(seconds: float, *points: float) -> Signal:
    """A line through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def tone(frequency: Signal, *harmonics: float) -> Signal:
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return mix(*((0, level * np.sin(n * phase)) for n, level in enumerate(harmonics, 1)))


def decay(signal: Signal, time_constant: float) -> Signal:
    return fade(signal * np.exp(-clock(len(signal) / RATE) / time_constant))


def band(signal: Signal, low: float, high: float) -> Signal:
    """A band-pass filter that treats the signal as a loop."""
    f = np.fft.rfftfreq(len(signal), 1 / RATE)
    response = f**2 / np.sqrt(f**4 + low**4) / np.sqrt(1 + (f / high) ** 6)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    signal = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return signal / rms(signal) / 3


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Sums signals, each given with the second at which it starts."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def struck(frequency: float, seconds: float, *modes: tuple[float, float, float]) -> Signal:
    """Dying partials, each a frequency ratio, a level and a time constant."""
    t = clock(seconds)
    total = np.zeros(len(t))
    for ratio, level, time_constant in modes:
        if frequency * ratio < RATE / 3:
            total += level * np.sin(2 * np.pi * frequency * ratio * t) * np.exp(-t / time_constant)
    return fade(total, release=seconds / 4)


def marimba(frequency: float, held: float) -> Signal:
    ring = 0.22 * (440 / frequency) ** 0.5
    modes = (1, 1, ring), (4, 0.35, ring / 4), (9.9, 0.1, ring / 12)
    return struck(frequency, held + 2 * ring, *modes)


def bell(frequency: float, held: float) -> Signal:
    return struck(frequency, held, (1, 1, held / 3), (2, 0.25, held / 5), (5.4, 0.08, held / 14))


def pluck(frequency: float, held: float) -> Signal:
    # A string plucked near a fifth of its length, whose high partials die first.
    modes = [(n, np.sin(n * 0.68) / n**1.15, 0.7 / n**0.85) for n in range(1, 15)]
    return struck(frequency, held + 0.06, *modes)


def bass(frequency: float, held: float) -> Signal:
    # Strong overtones carry the line on speakers too small for the fundamental.
    return struck(frequency, held + 0.04, *((n, 1 / n**1.2, 0.6 / n**0.8) for n in range(1, 9)))


def blown(frequency: float, held: float, *harmonics: float) -> Signal:
    t = clock(held + 0.04)
    vibrato = 0.005 * np.sin(2 * np.pi * 5.2 * t) * np.clip(4 * t - 0.6, 0, 1)
    scoop = 0.015 * np.exp(-t / 0.025)
    body = tone(frequency * (1 + vibrato - scoop), *harmonics)
    return fade(body * (0.7 + 0.3 * np.exp(-t / 0.3)), 0.03, 0.07)


def flute(frequency: float, held: float) -> Signal:
    body = blown(frequency, held, 1, 0.3, 0.12, 0.04, 0.015)
    breath = noise(np.random.default_rng(round(frequency)), len(body) / RATE, 1200, 3500)
    return body + 0.05 * fade(breath, 0.015, held)


def reed(frequency: float, held: float) -> Signal:
    return blown(frequency, held, 0.9, 0.15, 0.42, 0.1, 0.17, 0.04, 0.05)


def woodblock(frequency: float, held: float) -> Signal:
    return struck(frequency, held, (1, 1, 0.022), (2.57, 0.4, 0.01), (4.2, 0.2, 0.005))


def drum(frequency: float, held: float) -> Signal:
    return decay(tone(frequency * (1 + np.exp(-clock(held) / 0.015)), 1, 0.25), held / 4)


def shaker(rng: Rng) -> Signal:
    return fade(decay(noise(rng, 0.1, 4500, 9000), 0.025), attack=0.01)
