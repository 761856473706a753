#!/usr/bin/env python3
"""Synthesises the demos' sounds into assets/sounds/, as 16-bit mono WAV."""

import random
import wave
from math import exp, pi, sin, tau
from pathlib import Path
from struct import pack

RATE = 16_000


def note(seconds, pitch, decay, overtone=2.0):
    """A struck note. `pitch` maps the share of the note gone (0 to 1) to hertz."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for i in range(count):
        phase += tau * pitch(i / count) / RATE
        envelope = min(i / 60, 1) * exp(-decay * i / count) * (1 - i / count)
        samples.append((sin(phase) + 0.25 * sin(phase * overtone)) * envelope)
    return samples


def bell(hertz, seconds=0.5):
    return note(seconds, lambda _: hertz, 3)


def knock(hertz):
    return note(0.09, lambda gone: hertz * (1 - gone * 0.3), 5, 2.7)


def chirp(low, high, seconds=0.09):
    return [
        value * sin(pi * i / (seconds * RATE))
        for i, value in enumerate(note(seconds, lambda gone: low + (high - low) * gone, 0, 1))
    ]


def hiss(rng, seconds, brightness):
    """A swell of noise, low-passed more as `brightness` falls from 1."""
    samples, level, count = [], 0.0, int(seconds * RATE)
    for i in range(count):
        level += (rng.uniform(-1, 1) - level) * brightness
        samples.append(level * sin(pi * i / count) ** 2)
    return samples


def mixed(seconds, parts):
    """Adds up (start, samples). What runs past the end wraps round, so that a loop has no seam."""
    samples = [0.0] * int(seconds * RATE)
    for start, part in parts:
        for i, value in enumerate(part):
            samples[(int(start * RATE) + i) % len(samples)] += value
    return samples


def waltz(beat, melody, roots):
    """A music box over a plucked bass. Pitches are semitones above middle C, one a beat, and None is a rest."""

    def hertz(semitones):
        return 261.63 * 2 ** (semitones / 12)

    def pluck(semitones, loudness):
        return [value * loudness for value in note(3 * beat, lambda _: hertz(semitones), 4)]

    tune = [(i * beat, bell(hertz(pitch + 12), 3 * beat)) for i, pitch in enumerate(melody) if pitch is not None]
    bass = [
        ((3 * bar + i) * beat, pluck(root + step, loudness))
        for bar, root in enumerate(roots)
        for i, (step, loudness) in enumerate(((-12, 0.8), (-5, 0.35), (0, 0.35)))
    ]
    return mixed(len(melody) * beat, tune + bass)


def sounds(rng):
    """Each sound's name, its peak (0 to 1) and its samples."""
    yield "dig", 0.5, mixed(1.2, [(i / 6, hiss(rng, 0.14, rng.uniform(0.2, 0.4))) for i in range(7)])
    yield "found", 0.4, mixed(0.7, [(i * 0.08, bell(hertz)) for i, hertz in enumerate((784, 988, 1319))])
    creak = note(0.55, lambda gone: 310 + 170 * gone + 22 * sin(gone * 70), 0.5, 3.02)
    yield "gate", 0.4, mixed(0.8, [(0, knock(900)), (0.08, knock(620)), (0.22, [value / 2 for value in creak])])
    yield "rustle", 0.35, mixed(1.1, [(i * 0.2, hiss(rng, 0.4, 0.8)) for i in range(4)])
    yield "patter", 0.5, mixed(0.6, [(rng.uniform(0, 0.5), knock(rng.uniform(380, 760))) for _ in range(9)])
    yield "gift", 0.4, mixed(1.2, [(i * 0.12, bell(hertz, 0.7)) for i, hertz in enumerate((523, 659, 784, 1047, 1319))])
    calls = [(0.4 + i * 0.13, chirp(2600, 3500)) for i in range(3)] + [
        (2.9, chirp(3300, 2500, 0.2)),
        (3.2, chirp(2500, 2900, 0.14)),
    ]
    yield "birds", 0.1, mixed(6, calls + [(start, hiss(rng, 4, 0.03)) for start in (0, 2, 4)])
    crickets = ((0.1, 0.5, 4200), (0.3, 0.75, 3700))
    trills = [
        (start + i * gap + pulse * 0.035, chirp(hertz, hertz, 0.025))
        for start, gap, hertz in crickets
        for i in range(int(3 / gap))
        for pulse in range(3)
    ]
    yield "crickets", 0.04, mixed(3, trills + [(start, hiss(rng, 3, 0.03)) for start in (0, 1.5)])
    rest = None
    stroll = (4, 7, 9, 7, rest, 4, 5, 4, 2, 0, rest, rest, 4, 7, 12, 9, rest, 7, 5, 2, -1, 0, rest, rest)
    yield "stroll", 0.2, waltz(0.46, stroll, (0, 0, 5, 0, -3, 5, -5, 0))
    feast = (7, 12, 11, 9, 12, 9, 7, 4, 7, 2, rest, 7, 7, 12, 14, 16, 14, 12, 14, 11, 7, 12, rest, rest)
    yield "feast", 0.28, waltz(0.32, feast, (0, 5, 0, -5, 0, -3, -5, 0))


if __name__ == "__main__":
    folder = Path(__file__).resolve().parent.parent / "sounds"
    folder.mkdir(exist_ok=True)
    for name, peak, samples in sounds(random.Random(1)):
        gain = 32767 * peak / max(map(abs, samples))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(pack(f"<{len(samples)}h", *(round(value * gain) for value in samples)))
