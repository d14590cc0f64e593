"""Turn a value that was set in every frame into a few glides that feel the same."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from showcase.shake.kinds import Random
from showcase.shake.presets.layer import amplitudes
from showcase.shake.presets.outline import outline_of
from showcase.shake.presets.preset import Falloff, Preset
from showcase.shake.recording.journal import Control
from showcase.shake.recording.stretch import Sample

_PIXELS = 0.15  # that each thinned value may cost
_SMALLEST = 10.0  # pixels; a faint preset may be tuned up later
_DISTANCE = 100.0  # pixels, where the falloff does not ask for less: it too may be tuned
_DEGREES = 0.2


class Knot(NamedTuple):
    """From this frame, glide to the value over so many of the play's seconds."""

    frame: int
    value: float
    over: float


def can_thin(preset: Preset, control: Control) -> bool:
    """The least slip of its clock would put a `random` layer in another place."""
    return control != "rate" or not any(isinstance(each.kind, Random) for each in preset.layers)


def thinned(preset: Preset, control: Control, samples: Sequence[Sample]) -> Iterator[Knot]:
    """There is a sample for each frame, and the knots count from the first."""
    strongest = max(1.0, *(sample.strength for sample in samples))
    size = max(sum(max(amplitudes(layer)) for layer in preset.layers), _SMALLEST)
    ages = [sample.age for sample in samples]
    if control == "rate":
        return _rates(samples, _PIXELS / (strongest * _top_speed(preset)))
    if control == "strength":
        values = [sample.strength for sample in samples]
        return _glides(ages, values, [(values, _PIXELS / size)])
    distances = [_distance_felt(preset.falloff, sample) for sample in samples]
    nearness = ([sample.nearness for sample in samples], _PIXELS / (size * strongest))
    return _glides(ages, distances, [(distances, _DISTANCE), nearness])


def thinned_turns(times: Sequence[float], turns: Sequence[float]) -> Iterator[Knot]:
    return _glides(times, turns, [(turns, _DEGREES)])


def _glides(
    ages: Sequence[float], values: Sequence[float], held: list[tuple[Sequence[float], float]]
) -> Iterator[Knot]:
    """`held` are the series that must stay near their straight lines, and how near."""

    def miss(first: int, last: int, frame: int) -> float:
        span = ages[last] - ages[first]
        share = (ages[frame] - ages[first]) / span if span else 1.0
        return max(abs(s[first] + (s[last] - s[first]) * share - s[frame]) / by for s, by in held)

    for first, last in pairwise(_corners(len(ages), miss)):
        if values[last] != values[first]:
            yield Knot(first, values[last], ages[last] - ages[first])


def _rates(samples: Sequence[Sample], slip: float) -> Iterator[Knot]:
    """What must be kept is the clock, which sums up every error in the rate."""
    # A rate that is set at once is a staircase, whose slope on the whole the clock shows better.
    samples = [
        samples[0],
        *(
            now._replace(rate=(after.clock - before.clock) / (after.age - before.age))
            if before.age < now.age < after.age
            else now
            for before, now, after in zip(samples, samples[1:], samples[2:], strict=False)
        ),
        samples[-1],
    ]

    def opening(first: Sample, last: Sample, clock: float) -> float:
        """The rate from which a straight glide gets from `clock` to that of `last`."""
        return max(2 * (last.clock - clock) / (last.age - first.age) - last.rate, 0.0)

    def miss(start: int, end: int, frame: int) -> float:
        first, last, now = samples[start], samples[end], samples[frame]
        if last.age == first.age:
            return 0.0
        rate, gone = opening(first, last, first.clock), now.age - first.age
        mean = rate + (last.rate - rate) * gone / (last.age - first.age) / 2
        return abs(first.clock + mean * gone - now.clock) / slip

    clock = samples[0].clock
    for start, end in pairwise(_corners(len(samples), miss)):
        first, last = samples[start], samples[end]
        rate, span = first.rate, last.age - first.age
        # The last glide leaves no error for the rest of the play.
        allowed = 1e-9 if end == len(samples) - 1 else slip / 3
        if span and abs(clock + (rate + last.rate) / 2 * span - last.clock) > allowed:
            rate = opening(first, last, clock)
            yield Knot(start, rate, 0.0)
        clock += (rate + last.rate) / 2 * span
        yield Knot(start, last.rate, span)


def _corners(count: int, miss: Callable[[int, int, int], float]) -> list[int]:
    """Frames between which no miss is over 1, each as far from the one before as will do."""
    corners = [0]
    while (first := corners[-1]) < count - 1:

        def is_too_far(last: int, first: int = first) -> bool:
            return any(miss(first, last, frame) > 1 for frame in range(first + 1, last))

        reach = 2
        while first + reach < count and not is_too_far(first + reach):
            reach *= 2
        ends = range(first + reach // 2 + 1, min(first + reach, count))
        corners.append(ends.start - 1 + bisect_left(ends, True, key=is_too_far))
    return corners


def _top_speed(preset: Preset) -> float:
    """About the most pixels that it moves in a second."""
    swings = (max(amplitudes(each)) * (outline_of(each.kind).pace or 15) for each in preset.layers)
    return math.tau * max(sum(swings), 5 * _SMALLEST)


def _distance_felt(falloff: Falloff | None, sample: Sample) -> float:
    """The distance that gives its nearness, which lags a little behind the true one."""
    distance = sample.distance or 0.0
    if falloff is None:
        return distance
    if sample.nearness <= 0:
        return max(distance, falloff.far)
    if sample.nearness >= 1:
        return min(distance, falloff.near)
    inward = 0.5 - math.sin(math.asin(1 - 2 * sample.nearness) / 3)  # smoothstep, undone
    return falloff.far - inward * (falloff.far - falloff.near)
