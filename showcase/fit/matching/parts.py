"""What the fitters of waves and of noise are given, and what they give back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

from showcase.analysis.sampling import Floats
from showcase.fit.limits import VIEW_HEIGHT
from showcase.fit.measuring.motion import pixels_per_unit, usual_step
from showcase.shake import Layer

PIXELS_PER_UNIT = pixels_per_unit(VIEW_HEIGHT)

_UNDER_HALF = 0.495  # of the frame rate
_MOST_HERTZ = 1000


class Target(NamedTuple):
    """The motion that is still to be explained."""

    times: Floats  # from 0
    pixels: Floats  # (n, 4), with roll and zoom in pixels too
    goes_on: bool  # it has not died down by the last frame
    slowest: float  # the hertz below which no layer may be
    peak: float  # of the whole shake, in pixels
    tick: Callable[[], None]  # is called often, and may raise to cancel

    @property
    def step(self) -> float:
        return usual_step(self.times)

    @property
    def fastest(self) -> float:
        """The hertz of the quickest wave that its frames can show."""
        return min(max(_UNDER_HALF / self.step, 2 * self.slowest), _MOST_HERTZ)

    @property
    def energy(self) -> float:
        return float((self.pixels**2).sum())

    @property
    def is_steady(self) -> bool:
        """It shakes from the first frame to the last, and about as hard."""
        power = (self.pixels**2).sum(axis=1)
        early, late = (half.mean() for half in np.array_split(power, 2))
        begun = power[:3].max() > 0.01 * power.mean() and self.onset < self.times[0] + 0.1
        return bool(self.goes_on and begun and late > 0.35 * early)

    @property
    def shaken_frames(self) -> int:
        sizes = np.linalg.norm(self.pixels, axis=1)
        return int(np.ptp(np.flatnonzero(sizes >= 0.02 * sizes.max()))) + 1

    @property
    def onset(self) -> float:
        """The time of the last calm frame."""
        sizes = np.linalg.norm(self.pixels, axis=1)
        return float(self.times[max(int(np.argmax(sizes > 0.15 * sizes.max())) - 1, 0)])

    def less(self, pixels: Floats) -> "Target":
        return self._replace(pixels=self.pixels - pixels)


class Part(NamedTuple):
    start: float
    layer: Layer  # with no delay yet


def solve(
    errors: Callable[[Floats], Floats],
    guess: Sequence[float] | Floats,
    low: Sequence[float],
    high: Sequence[float],
) -> tuple[Floats, float]:
    """The numbers that make the errors least, and the sum of their squares."""
    found = least_squares(
        errors, np.clip(guess, low, high), bounds=(low, high), x_scale="jac", ftol=1e-3, max_nfev=25
    )
    return found.x, 2 * float(found.cost)
