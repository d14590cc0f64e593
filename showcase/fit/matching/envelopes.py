"""A layer's envelope as a few numbers that an optimiser can turn."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.matching.parts import Target
from showcase.fit.matching.rounding import round_time
from showcase.shake.presets.easing import EASINGS

# What each fade adds to a preset's complexity. The others are much like one of these.
_FADES = {
    "linear": 0.0, "quad_in": 0.6, "cubic_in": 0.7, "circ_in": 0.9, "sine_in_out": 0.8,
    "sine_out": 0.8, "none": 1.0,
}  # fmt: skip
_STEPS = np.linspace(0, 1, 257)


class Envelope(NamedTuple):
    start: float
    duration: float = math.inf
    attack: float = 0.0
    hold: float = 0.0
    fade: str = "linear"

    def gain(self, times: Floats) -> Floats:
        ages = times - self.start
        rise: Floats = (
            np.clip(ages / self.attack, 0, 1) if self.attack else np.where(ages < -1e-9, 0.0, 1.0)
        )
        if self.duration == math.inf:
            return rise
        left = (self.duration - ages) / max(self.duration - self.attack - self.hold, 1e-6)
        return rise * np.interp(left, _STEPS, _ease(self.fade), left=0)

    def no_sooner_than(self, time: float) -> "Envelope":
        """Less a sudden start that no frame shows, which would only swell the layer's size."""
        unseen = time - self.start
        if self.attack or not 0 < unseen < self.duration / 2:
            return self
        hold = max(self.hold - unseen, 0)
        return self._replace(start=time, duration=self.duration - unseen, hold=hold)

    def fields(self, usual_attack: float = 0.0) -> dict[str, Any]:
        """For a `Layer`, less its delay."""
        attack = None if self.attack == usual_attack else round_time(self.attack)
        if self.duration == math.inf:
            return {"attack": attack}
        hold = round_time(self.hold)
        duration = max(round_time(self.duration), round((attack or 0) + hold, 2), 0.01)
        return {"attack": attack, "hold": hold, "duration": duration, "fade": self.fade}


class Form(NamedTuple):
    """Envelopes of one fade, with or without an attack and a hold."""

    make: Callable[[Floats], Envelope]
    guess_for: Callable[[float], list[float]]  # all but the start, for about that duration
    low: list[float]
    high: list[float]
    complexity: float


def forms(target: Target, usual_attack: float = 0) -> Iterator[Form]:
    """The plainest comes first."""
    earliest, latest = target.times[0] - 0.25, target.times[-1]
    longest = (4 if target.goes_on else 1.25) * (latest - target.times[0]) + 0.25

    def steady(numbers: Floats) -> Envelope:
        return Envelope(numbers[0], attack=numbers[1] if len(numbers) > 1 else usual_attack)

    def form(fade: str, attacks: bool, holds: bool) -> Form:
        def make(numbers: Floats) -> Envelope:
            start, duration, *shares = numbers.tolist()
            attack = shares[0] * duration if attacks else min(usual_attack, duration / 2)
            hold = shares[-1] * (duration - attack) if holds else 0.0
            return Envelope(start, duration, attack, hold, fade)

        shares = attacks + holds
        return Form(
            make,
            lambda duration: [duration, *[0.15] * shares],
            [earliest, 0.01, *[0] * shares],
            [latest, longest, *[0.98] * shares],
            _FADES[fade] + shares,
        )

    if target.goes_on:
        yield Form(steady, lambda _: [], [-5], [latest], -1)
        if target.is_steady:
            return  # the clip shows neither how it starts nor how it ends
        yield Form(steady, lambda duration: [duration / 5], [-5, 0.01], [latest, longest], 0)
    for fade, attacks, holds in product(_FADES, (False, True), (False, True)):
        if not holds or fade in ("linear", "quad_in"):
            yield form(fade, attacks, holds)


@cache
def _ease(fade: str) -> Floats:
    return np.array([EASINGS[fade](step) for step in _STEPS.tolist()])
