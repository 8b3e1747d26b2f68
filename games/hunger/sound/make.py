"""Writes the game's music and sound effects into its content folder.

Install requirements.txt, then run this file. On one machine, every run gives the same bytes.
"""

import io
import zlib
from pathlib import Path

import effects
import music
import numpy as np
import soundfile  # type: ignore[import-untyped]
from synth import RATE, Signal, band, fade, gain, mix, rms

CONTENT = Path(__file__).resolve().parent.parent / "content"
SEED = 1
WAV_RATE = 32_000
MUSIC_RMS = -20
# Vorbis overshoots a little, so these leave room under -5 and -6 dBFS.
MUSIC_PEAK = -5.8
EFFECT_PEAK = -6.5


def ogg_checksum(page: bytes | bytearray) -> int:
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1) ^ (0x1_04C1_1DB7 if crc >> 31 else 0)
    return crc


def with_serial(ogg: bytes, serial: int) -> bytes:
    """Replaces the encoder's random stream number, which would change the file on every run."""
    pages = []
    while ogg:
        header = 27 + ogg[26]
        page = bytearray(ogg[: header + sum(ogg[27:header])])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = ogg_checksum(page).to_bytes(4, "little")
        pages.append(page)
        ogg = ogg[len(page) :]
    return b"".join(pages)


def write(name: str, frames: Signal, compression: float) -> None:
    """Short sounds are stored as WAV and the rest as Ogg Vorbis."""
    path = CONTENT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if len(frames) < RATE / 2:
        length = round(len(frames) * WAV_RATE / RATE)
        resampled = np.fft.irfft(np.fft.rfft(frames), length) * length / len(frames)
        samples = np.round(resampled * 32767).astype(np.int16)
        soundfile.write(path.with_suffix(".wav"), samples, WAV_RATE)
        return
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, channels=frames.ndim, format="OGG", compression_level=compression
    ) as file:
        # One long write can overflow the encoder's stack.
        for start in range(0, len(frames), RATE):
            file.write(frames[start : start + RATE])
    path.with_suffix(".ogg").write_bytes(with_serial(buffer.getvalue(), zlib.crc32(name.encode())))


def master_music(frames: Signal) -> Signal:
    """Sets the level, and rounds off the few peaks that come near the ceiling."""
    frames = frames * gain(MUSIC_RMS) / rms(frames)
    return frames / (1 + (frames / gain(MUSIC_PEAK)) ** 8) ** (1 / 8)


def master_effect(signal: Signal, loudness: float) -> Signal:
    # The padding gives the filter room to ring without wrapping round.
    padded = np.pad(mix((0.003, signal)), (0, RATE))
    signal = fade(band(padded, 70, 12_000)[:-RATE], 0.003, 0.01)
    hump = np.hanning(len(signal))
    signal -= hump * signal.sum() / hump.sum()
    window = RATE // 10
    energy = np.cumsum(np.pad(signal, window) ** 2)
    loudest = float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))
    return signal * min(gain(loudness) / loudest, gain(EFFECT_PEAK) / float(np.abs(signal).max()))


def main() -> None:
    for name, compose in music.TRACKS.items():
        write(f"music/{name}", master_music(compose(np.random.default_rng(SEED))), compression=0.82)
    for name, loudness, variations in effects.families(np.random.default_rng(SEED)):
        for number, signal in enumerate(variations, 1):
            suffix = f"-{number}" if len(variations) > 1 else ""
            write(f"sounds/{name}{suffix}", master_effect(signal, loudness), compression=0.7)


if __name__ == "__main__":
    main()
