"""Measured motion: x, y, roll and zoom, at times that need not be evenly spaced."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import PchipInterpolator

from showcase.analysis.sampling import Floats, Samples
from showcase.fit.limits import SLOWEST
from showcase.fit.measuring.doubts import Doubt

_EVEN = 0.15  # of a step. Matroska rounds its times to milliseconds


@dataclass(frozen=True, eq=False)
class Motion:
    times: Floats  # (n,), in the clip's seconds
    values: Floats  # (n, 4), as in `Samples`
    height: float  # of the view, in the same pixels
    cut_short: bool = False  # the shot ends before it is at rest

    @property
    def pixels(self) -> Floats:
        """The values with roll and zoom in pixels too, so that all four can be compared."""
        return self.values * pixels_per_unit(self.height)

    @property
    def sizes(self) -> Floats:
        sizes: Floats = np.linalg.norm(self.pixels, axis=1)
        return sizes

    @property
    def step(self) -> float:
        return usual_step(self.times)

    def scaled_to(self, height: float) -> "Motion":
        scale = height / self.height
        return replace(self, values=self.values * (scale, scale, 1, 1), height=height)

    def evenly(self) -> Samples:
        """At its usual frame rate, from time 0."""
        ages, step = self.times - self.times[0], self.step
        times = np.arange(round(ages[-1] / step) + 1) * step
        if len(times) == len(ages) and np.abs(times - ages).max() < _EVEN * step:
            return Samples(1 / step, times, self.values, self.cut_short)
        values = PchipInterpolator(ages, self.values)(np.minimum(times, ages[-1]))
        return Samples(1 / step, times, values, self.cut_short)


class Measured(NamedTuple):
    track: Motion  # the shake in every frame
    shakes: list[Motion]  # in order of time
    doubts: Sequence[Doubt] = ()  # the stretches that may have one more
    slowest: float = SLOWEST  # the hertz below which a shake would not have been found


def pixels_per_unit(height: float) -> Floats:
    """How far each channel moves a point at the top of the view."""
    return np.array([1, 1, np.radians(height / 2), height / 2])


def usual_step(times: Floats) -> float:
    """The mean time between frames, but for pauses and for frames that were dropped."""
    steps = np.diff(times)
    return float(steps[steps < 1.75 * np.median(steps)].mean())


def frames_in(seconds: float, times: Floats) -> int:
    """An odd number, and enough for a median to pass over one swing."""
    return max(round(seconds / usual_step(times)), 4) | 1


def runs(flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The start and the stop of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
