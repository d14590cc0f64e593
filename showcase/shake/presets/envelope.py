"""A layer's gain over its age."""

import math
from collections.abc import Callable
from typing import NamedTuple

from showcase.shake.presets.easing import Ease

SILENT = 0.001  # a motion that has decayed below this is over


class Envelope(NamedTuple):
    attack: float
    end: float  # the age at which the layer is over; infinite if it is sustained
    gain: Callable[[float], float]  # for ages from 0 up to `end`

    def ceiling(self, age: float) -> float:
        """No gain that is still to come is higher than this."""
        if age >= self.end:
            return 0.0
        return 1.0 if age < self.attack else self.gain(age)


def make_envelope(
    *,
    attack: float,
    hold: float,
    duration: float | None,
    ease: Ease,
    half_life: float | None,
    length: float | None,
) -> Envelope:
    fade_from = math.inf if duration is None else attack + hold
    silent_at = math.inf if duration is None else duration
    fade_time = silent_at - fade_from

    def shape(age: float) -> float:
        if age > fade_from:
            return ease((silent_at - age) / fade_time)
        return age / attack if age < attack else 1.0

    end = min(silent_at, math.inf if length is None else length)
    if half_life is None:
        return Envelope(attack, end, shape)
    end = min(end, -half_life * math.log2(SILENT))
    return Envelope(attack, end, lambda age: shape(age) * math.exp2(-age / half_life))
