"""The time that a play's layers see."""

from __future__ import annotations

import math
from typing import NamedTuple

from showcase.shake.playback.glide import HAIR, Glide


class Clock(NamedTuple):
    """Reads 0 on arrival, and runs at a rate that may glide."""

    arrival: float
    rate: Glide
    reading: float = 0.0  # at the start of that glide

    def at(self, time: float) -> float:
        return -math.inf if time < self.arrival - HAIR else self.reading + self.rate.area(time)

    def towards(self, rate: float, time: float, over: float) -> Clock:
        if rate == self.rate.target:
            return self
        start = max(time, self.arrival)
        return Clock(self.arrival, self.rate.towards(rate, start, over), self.at(start))

    def intercept(self) -> float:
        """Once the glide is over, the clock reads this plus the time × the rate."""
        origin, target, start, end = self.rate
        return self.reading + (end - start) * (origin + target) / 2 - end * target
