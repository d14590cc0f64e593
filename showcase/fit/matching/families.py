"""The swings that a layer can make, each as a function of a few numbers."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.matching.envelopes import Form
from showcase.fit.matching.parts import PIXELS_PER_UNIT, Target
from showcase.fit.matching.rounding import (
    round_amplitude,
    round_direction,
    round_number,
    round_time,
    round_twist,
)
from showcase.fit.measuring.motion import runs
from showcase.shake import Kind
from showcase.shake.kinds import Curve, Directional, Key, Spring

_MOST_KEYS = 3  # between a curve's start and its end
_KICK_LIVES = 10  # a kick's curve lasts this many half-lives


class Family(NamedTuple):
    """Swings that differ by a few numbers, of which the first is the start."""

    swing: Callable[[Floats, Floats], Floats]  # from the numbers and the times
    describe: Callable[[Floats, Floats], dict[str, Any]]  # and the line, to a layer's fields
    low: list[float]
    high: list[float]
    complexity: float = 0.0


Candidate = tuple[Family, Floats]  # with the numbers to search from


def sized(kind: Callable[..., Kind], line: Floats, **own: float) -> dict[str, Any]:
    x, y, roll, zoom = (line / PIXELS_PER_UNIT).tolist()
    aim = {"direction": round_direction(x, y)} if x or y else {}
    amplitude = round_amplitude(math.hypot(x, y))
    return {"kind": kind(**own, **aim), "amplitude": amplitude, **round_twist(roll, zoom)}


def spring(target: Target) -> Family:
    def swing(numbers: Floats, times: Floats) -> Floats:
        start, hertz, damping = numbers
        angles = math.tau * hertz * np.maximum(times - start, 0)
        ringing = math.sqrt(1 - damping**2)
        crest = math.exp(-damping * math.acos(damping) / ringing) * ringing
        ring: Floats = np.exp(-damping * angles) * np.sin(ringing * angles) / crest
        return ring

    def describe(numbers: Floats, line: Floats) -> dict[str, Any]:
        hertz, damping = round_number(numbers[1], 0.02), round_number(numbers[2], 0.04)
        return sized(Spring, line, frequency=hertz, damping=damping)

    low, high = [-0.25, target.slowest, 0.004], [target.times[-1], target.fastest, 0.999]
    return Family(swing, describe, low, high)


def directional(form: Form, target: Target, *, folded: bool) -> Family:
    """A `folded` one is the swing's size, whichever way it goes."""

    def swing(numbers: Floats, times: Floats) -> Floats:
        wave = np.sin(math.tau * numbers[-1] * (times - numbers[0]))
        swung: Floats = form.make(numbers[:-1]).gain(times) * (np.abs(wave) if folded else wave)
        return swung

    def describe(numbers: Floats, line: Floats) -> dict[str, Any]:
        envelope = form.make(numbers[:-1])
        hertz = round_number(numbers[-1], 0.02)
        return sized(Directional, line, frequency=hertz) | envelope.fields()

    low, high = [*form.low, target.slowest], [*form.high, target.fastest]
    return Family(swing, describe, low, high, form.complexity)


def curves(target: Target) -> Iterator[Candidate]:
    """For a motion of a few uneven swings, a key at each crest."""
    along = target.pixels @ np.linalg.svd(target.pixels, full_matrices=False)[2][0]
    along /= along[np.abs(along).argmax()]
    lobes = sorted(runs(along > 0.06) + runs(along < -0.06))
    crests = [start + np.abs(along[start:stop]).argmax() for start, stop in lobes]
    count = len(crests)
    if count > _MOST_KEYS or target.shaken_frames < 4 * count + 2 or target.goes_on:
        return

    def keys(numbers: Floats) -> tuple[Floats, Floats]:
        heights = numbers[count + 2 :]
        return np.cumsum(numbers[: count + 2]), np.pad(heights / np.abs(heights).max(), 1)

    def swing(numbers: Floats, times: Floats) -> Floats:
        places, heights = keys(numbers)
        index, share = np.divmod(np.interp(times, places, np.arange(count + 2)), 1)
        eased: Floats = np.interp(index + share**2 * (3 - 2 * share), np.arange(count + 2), heights)
        return eased

    def describe(numbers: Floats, line: Floats) -> dict[str, Any]:
        times = np.cumsum([0, *map(round_time, numbers[1 : count + 2])])
        return _keyed(times.round(2).tolist(), keys(numbers)[1].tolist(), line)

    span = target.times[-1]
    low = [-0.25, *[0.01] * (count + 1), *[-1.5] * count]
    high = [span, *[span + 0.25] * (count + 1), *[1.5] * count]
    places = [target.onset, *target.times[crests], span]
    guess = np.array([target.onset, *np.diff(places), *along[crests]])
    yield Family(swing, describe, low, high, 2 + 1.5 * count), guess


def kicks(target: Target) -> Iterator[Candidate]:
    """A jump to one side, and a glide back."""
    top = float(target.times[np.linalg.norm(target.pixels, axis=1).argmax()])

    def swing(numbers: Floats, times: Floats) -> Floats:
        lives = np.clip((times - numbers[0]) / numbers[1], 0, _KICK_LIVES)
        left = 1 - lives / _KICK_LIVES
        glide: Floats = np.exp2(-lives) * left**2 * (3 - 2 * left) * (times >= numbers[0])
        return glide

    def describe(numbers: Floats, line: Floats) -> dict[str, Any]:
        half_life = round_number(numbers[1], 0.04)
        times = [0, round(_KICK_LIVES * half_life, 4)]
        return _keyed(times, [1, 0], line) | {"attack": 0.0, "half_life": half_life}

    low, high = [top - 1e-5, 0.002], [top - 1e-7, target.times[-1] + 0.01]
    yield Family(swing, describe, low, high, 3), np.array([top, 0.05])


def _keyed(times: list[float], heights: list[float], line: Floats) -> dict[str, Any]:
    x, y, roll, zoom = (line / PIXELS_PER_UNIT).tolist()
    size, twist = math.hypot(x, y), round_twist(roll, zoom)
    shares = {"x": x / (size or 1), "y": y / (size or 1)} | {k: 1 for k in twist if twist[k]}
    keys = tuple(
        Key(time=time, **{name: round(height * share, 2) + 0.0 for name, share in shares.items()})
        for time, height in zip(times, heights, strict=True)
    )
    return {"kind": Curve(keys=keys), "amplitude": round_amplitude(size), **twist}
