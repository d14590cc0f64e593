"""A layer's gain over its age."""

import math
from collections.abc import Callable
from typing import NamedTuple

from showcase.shake.presets.easing import EASINGS, Fade

SILENT = 0.001  # a motion that has decayed below this is over


class Envelope(NamedTuple):
    """Ages in seconds. What never happens is at infinity."""

    attack: float
    fade_from: float
    fade_until: float
    fade: Fade
    half_life: float | None
    end: float  # when the layer is over, which its half-life or its kind may bring forward


def make_envelope(
    *,
    attack: float,
    hold: float,
    duration: float | None,
    fade: Fade,
    half_life: float | None,
    length: float | None,
) -> Envelope:
    fade_from, fade_until = (math.inf, math.inf) if duration is None else (attack + hold, duration)
    end = min(fade_until, math.inf if length is None else length)
    if half_life is not None:
        end = min(end, -half_life * math.log2(SILENT))
    return Envelope(attack, fade_from, fade_until, fade, half_life, end)


def gain_of(envelope: Envelope) -> Callable[[float], float]:
    """The gain as a function of the age, from 0 up to the envelope's end."""
    attack, fade_from, fade_until, fade, half_life, _ = envelope
    ease, fade_time = EASINGS[fade], fade_until - fade_from

    def shape(age: float) -> float:
        if age > fade_from:
            return ease((fade_until - age) / fade_time)
        return age / attack if age < attack else 1.0

    return shape if half_life is None else lambda age: shape(age) * math.exp2(-age / half_life)
