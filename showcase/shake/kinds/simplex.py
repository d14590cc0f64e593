"""OpenSimplex noise, sampled once around a circle so that it loops. Seeds choose places in it."""

from array import array
from collections.abc import Callable
from math import floor
from pathlib import Path

from showcase.shake.offset import Point

MAX_OCTAVES = 6
OCTAVE_SHIFT = 7919  # entries by which each octave starts further on
SIZE = 32768  # entries in a loop: dense enough that straight lines between them do not show
# Little-endian doubles, from `simplex_maker`: the entries in a cycle, then a loop for each count
# of octaves. A loop peaks at exactly ±1, and ends with its first entry again.
TABLE = Path(__file__).with_name("simplex.bin")

_LAST = SIZE - 1
# The second value reads the loop backwards at its own speed, so the pair never repeats.
_BACKWARDS = -0.9817
_SCATTER = 0x9E3779B97F4A7C15  # 2^64 over the golden ratio: it sends near seeds far apart


def _read_table() -> tuple[float, list["array[float]"]]:
    numbers = array("d", TABLE.read_bytes())
    return numbers[0], [numbers[i : i + SIZE + 1] for i in range(1, len(numbers), SIZE + 1)]


# Read on import, so that no play waits for the disk.
ENTRIES_PER_CYCLE, LOOPS = _read_table()


def noise_pair(
    seed: int, frequency: float, octaves: int = 1, *, opposite: bool = False
) -> Callable[[float], Point]:
    """Two independent noises within ±1, each crossing zero about 2 × `frequency` times a second.

    `opposite` gives two more for the same seed, from the far side of the loop.
    """
    table = LOOPS[octaves - 1]
    bits, shift = int(seed) * _SCATTER, SIZE // 2 if opposite else 0
    first_start, second_start = (bits >> 24 & _LAST) + shift, (bits >> 49 & _LAST) + shift
    first_speed = frequency * ENTRIES_PER_CYCLE
    second_speed = first_speed * _BACKWARDS

    def pair(t: float) -> Point:
        p, q = first_start + t * first_speed, second_start + t * second_speed
        i, j = floor(p), floor(q)
        p, q, i, j = p - i, q - j, i & _LAST, j & _LAST
        a, b = table[i], table[j]
        return a + (table[i + 1] - a) * p, b + (table[j + 1] - b) * q

    return pair
