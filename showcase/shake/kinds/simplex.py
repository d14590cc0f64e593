"""OpenSimplex noise, sampled once around a circle so that it loops. Seeds choose places in it."""

import math
from array import array
from collections.abc import Callable
from functools import cache
from math import floor
from typing import NamedTuple

from showcase.shake.offset import Point

MAX_OCTAVES = 6

_SAMPLES = 2048
_SPACING = 0.25  # noise units between samples: about ten to a cycle
_SIZE = _SAMPLES * 16  # dense enough that straight lines between entries do not show
_LAST = _SIZE - 1
# The second value reads the loop backwards at its own speed, so the pair never repeats.
_BACKWARDS = -0.9817
_SCATTER = 0x9E3779B97F4A7C15  # 2^64 over the golden ratio: it sends near seeds far apart


class Loops(NamedTuple):
    by_octaves: dict[int, "array[float]"]  # each peaks at exactly ±1
    entries_per_cycle: float


@cache
def loops() -> Loops:
    # These two are slow to import, and reading presets does not need them.
    import numpy as np
    from opensimplex import OpenSimplex

    noise = OpenSimplex(1).noise2
    radius = _SAMPLES * _SPACING / math.tau
    angles = (math.tau * i / _SAMPLES for i in range(_SAMPLES))
    samples = [noise(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
    base = np.fft.irfft(np.fft.rfft(samples - np.mean(samples)), _SIZE)
    crossings = np.count_nonzero(np.diff(base > 0))

    by_octaves, total = {}, np.zeros(_SIZE)
    for octave in range(MAX_OCTAVES):
        total += base[(np.arange(_SIZE) * 2**octave + octave * 7919) % _SIZE] / 2**octave
        closed = np.append(total, total[0]) / np.abs(total).max()
        by_octaves[octave + 1] = array("d", closed.tobytes())
    return Loops(by_octaves, 2 * _SIZE / int(crossings))


def noise_pair(
    seed: int, frequency: float, octaves: int = 1, *, opposite: bool = False
) -> Callable[[float], Point]:
    """Two independent noises within ±1, each crossing zero about 2 × `frequency` times a second.

    `opposite` gives two more for the same seed, from the far side of the loop.
    """
    tables, entries_per_cycle = loops()
    table = tables[octaves]
    bits, shift = int(seed) * _SCATTER, _SIZE // 2 if opposite else 0
    first_start, second_start = (bits >> 24 & _LAST) + shift, (bits >> 49 & _LAST) + shift
    first_speed = frequency * entries_per_cycle
    second_speed = first_speed * _BACKWARDS

    def pair(t: float) -> Point:
        p, q = first_start + t * first_speed, second_start + t * second_speed
        i, j = floor(p), floor(q)
        p, q, i, j = p - i, q - j, i & _LAST, j & _LAST
        a, b = table[i], table[j]
        return a + (table[i + 1] - a) * p, b + (table[j + 1] - b) * q

    return pair
