"""The noise table as a bank holds it: one loop, from which a runtime works out the octaves."""

from functools import cache

import numpy as np

from showcase.shake.kinds.simplex import LOOPS, OCTAVE_SHIFT, SIZE

_FULL = 2**23  # stands for 1, so the largest amplitude is off by less than 0.001 px
_SUMS = 4  # the loop is so smooth that its fourth differences are two digits long


@cache
def packed_loop() -> tuple[int, ...]:
    """Four running sums of these give the loop of one octave, times 2^23."""
    entries = np.rint(np.array(LOOPS[0][:SIZE]) * _FULL).astype(np.int64)
    return tuple(np.diff(entries, _SUMS, prepend=[0] * _SUMS).tolist())


@cache
def scale_of(octaves: int) -> float:
    """What brings the sum of this many octaves to a peak of 1."""
    loop, index = np.array(LOOPS[0]), np.arange(SIZE)
    total = sum(loop[(index * 2**n + n * OCTAVE_SHIFT) % SIZE] / 2**n for n in range(octaves))
    return float(1 / np.abs(total).max())
