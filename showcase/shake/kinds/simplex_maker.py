"""Make the noise table. Playing never imports this, nor so its two heavy dependencies."""

import math

import numpy as np
from opensimplex import OpenSimplex

from showcase.shake.kinds.simplex import MAX_OCTAVES, OCTAVE_SHIFT, SIZE

_SAMPLES = 2048
_SPACING = 0.25  # noise units between samples: about ten to a cycle


def make_table() -> bytes:
    """The contents of `simplex.bin`."""
    noise = OpenSimplex(1).noise2
    radius = _SAMPLES * _SPACING / math.tau
    angles = (math.tau * i / _SAMPLES for i in range(_SAMPLES))
    samples = [noise(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
    base = np.fft.irfft(np.fft.rfft(samples - np.mean(samples)), SIZE)
    crossings = np.count_nonzero(np.diff(base > 0))

    parts, total = [np.array([2 * SIZE / crossings])], np.zeros(SIZE)
    for octave in range(MAX_OCTAVES):
        total += base[(np.arange(SIZE) * 2**octave + octave * OCTAVE_SHIFT) % SIZE] / 2**octave
        parts.append(np.append(total, total[0]) / np.abs(total).max())
    return np.concatenate(parts).astype("<f8").tobytes()
