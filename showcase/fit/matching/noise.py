"""Match in character what differs at every play: its envelope, its pace and its sizes."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats, sample
from showcase.fit.matching.envelopes import Envelope, Form, forms
from showcase.fit.matching.parts import PIXELS_PER_UNIT, Part, Target, solve
from showcase.fit.matching.rounding import (
    round_amplitude,
    round_direction,
    round_number,
    round_sizes,
    round_twist,
)
from showcase.fit.measuring.motion import Motion
from showcase.fit.measuring.travel import loudness
from showcase.shake import Kind, Layer, Preset
from showcase.shake.kinds import Directional, Noise, Random, Rumble
from showcase.shake.presets.layer import DEFAULT_ATTACK

_FLOOR = 0.01  # of the mean power. How it fades below this is not felt
_PRICE = 3.0  # of one more field, in the deviance of independent values
_PRICE_OF_A_LAYER = 14.0
_FAINT = 0.12  # a channel with less than this share of the largest is left out
_UNSEEN = 0.3  # and so is one whose RMS is less than this many pixels
_WHITE = 0.22  # frames that correlate less than this with the next are each a new place
_ON_A_LINE = 0.75  # the correlation of x and y at which the motion is along a diagonal
_LARGEST = 2.0  # times the peak. A noise seldom reaches its own size
_PER_CYCLE = 32  # samples of a kind, for its statistics
# At one cycle a second, each with how much better than the first it must match to be chosen.
_KINDS: tuple[tuple[Kind, float], ...] = (
    (Noise(frequency=1), 0.0),
    (Rumble(rate=2), 0.02),
    (Noise(frequency=1, octaves=3), 0.02),
)


class _Burst(NamedTuple):
    target: Target
    envelope: Envelope
    score: float


def noise_parts(target: Target, most: int, *, alone: bool) -> list[Part]:
    """One layer, or two for a noise that dies down and swells again.

    Frames that are each in a new place may be jumps, or a smooth noise that is too quick for them.
    It is taken for jumps only if it is `alone`, with no wave beside it.
    """
    bursts = [_burst(target, target, alone)]
    if most > 1 and (index := _lull(target)):
        halves = [
            _burst(
                target._replace(times=target.times[part], pixels=target.pixels[part], goes_on=on),
                target,
                alone,
            )
            for part, on in ((slice(index + 1), False), (slice(index, None), target.goes_on))
        ]
        if sum(half.score for half in halves) + _PRICE_OF_A_LAYER < bursts[0].score:
            bursts = halves
    return [_part(burst.target, burst.envelope, alone) for burst in bursts]


def _lull(target: Target) -> int | None:
    """The frame that is calmest beside the loudest on either side of it."""
    loud = np.linalg.norm(loudness(target.times, target.pixels, 0.15), axis=1) + 1e-9
    sides = np.minimum(np.maximum.accumulate(loud), np.maximum.accumulate(loud[::-1])[::-1])
    depths = np.where(sides > 0.15 * loud.max(), loud / sides, 1)
    index = int(depths.argmin())
    return index if depths[index] < 0.3 and 4 < index < len(loud) - 5 else None


def _burst(target: Target, whole: Target, alone: bool) -> _Burst:
    """The likeliest envelope. Scores of parts of one `whole` can be added and compared."""
    power, floor = (target.pixels**2).sum(axis=1), _FLOOR * whole.energy / len(whole.times)
    spread = whole.pixels.T @ whole.pixels
    channels = spread.trace() ** 2 / (spread**2).sum()
    likeness = _likeness(whole, 1)[0]
    independent = channels * (1 - likeness**2) / (1 + likeness**2)  # values a frame

    def deviance(envelope: Envelope, size: float) -> Floats:
        ratios = (power + floor) / ((size * envelope.gain(target.times)) ** 2 + floor)
        roots: Floats = np.sqrt(np.maximum(ratios - 1 - np.log(ratios), 0))
        return np.where(ratios < 1, -roots, roots)

    def burst(form: Form) -> _Burst:
        target.tick()
        size = math.sqrt(2 * power.mean())
        guess = [start, *form.guess_for(target.times[-1] - start), size]
        numbers, missed = solve(
            lambda n: deviance(form.make(n[:-1]), n[-1]),
            guess, [*form.low, size / 10], [*form.high, size * 10],
        )  # fmt: skip
        score = independent * missed + _PRICE * form.complexity
        return _Burst(target, form.make(numbers[:-1]), score)

    jumps = alone and _jump_rate(target)
    start = target.onset + (0.99 * target.step if jumps and target.onset > 0 else 0)
    shapes = forms(target, 0 if jumps else DEFAULT_ATTACK)
    best = min(map(burst, shapes), key=lambda each: each.score)
    return best._replace(envelope=best.envelope.no_sooner_than(start)) if jumps else best


def _likeness(target: Target, lags: int) -> Floats:
    """The correlation of each frame with the next, the one after that, and so on."""
    even = Motion(target.times, target.pixels, 1).evenly().values
    pairs = ((even[:-lag], even[lag:]) for lag in range(1, lags + 1))
    return np.array(
        [(a * b).sum() / math.sqrt((a * a).sum() * (b * b).sum() + 1e-30) for a, b in pairs]
    )


def _jump_rate(target: Target) -> float | None:
    """The jumps a second, if it jumps: in every frame, or now and then with holds between."""
    if _likeness(target, 1)[0] < _WHITE:
        return 1 / target.step
    loud = np.linalg.norm(loudness(target.times, target.pixels, 0.2), axis=1)[1:]
    shaken = loud > 0.3 * loud.max()
    steps = np.linalg.norm(np.diff(target.pixels, axis=0), axis=1)[shaken] / loud[shaken]
    holds, jumps = np.mean(steps < 0.15), np.mean(steps > 0.4)
    if min(holds, 3 * jumps) > 0.3 and holds + jumps > 0.9:
        return float(1 - holds) / target.step
    return None


@cache
def _statistics(kind: Kind) -> tuple[Floats, Floats]:
    """Each channel's RMS at a size of 1, and the correlation at lags of up to two cycles."""
    layer = Layer(kind=kind, amplitude=1, roll=1, zoom=0.5)
    values = sample(Preset(layers=(layer,)), fps=_PER_CYCLE, duration=200).values * (1, 1, 1, 2)
    rms = np.sqrt((values**2).mean(axis=0))
    lags = range(1, 2 * _PER_CYCLE)
    likeness = [(values[:-lag] * values[lag:]).mean() / (values**2).mean() for lag in lags]
    return rms, np.array([1, *likeness])


def _kind(target: Target, alone: bool) -> tuple[Kind, Floats]:
    """The kind whose frames follow one another most like the target's, and its RMS."""
    likeness, fps = _likeness(target, min(len(target.times) // 2, 240)), 1 / target.step
    if alone and (rate := _jump_rate(target)):
        return Random(
            rate=min(round_number(max(rate, 2 * target.slowest), 0.05), 10_000)
        ), _statistics(Random(rate=2))[0]
    # Further than the first trough, a short noise's correlation is mostly chance.
    likeness = likeness[: 2 * int(np.argmax(np.append(likeness, 0) < 0.3)) + 2]
    lags = np.arange(1, len(likeness) + 1)
    paces = np.geomspace(target.slowest, max(0.85 * target.fastest, target.slowest), 400)
    matches = []
    for kind, handicap in _KINDS:
        rms, own = _statistics(kind)
        expected = np.interp(np.outer(paces / fps * _PER_CYCLE, lags), np.arange(len(own)), own)
        # As the size of a step over each lag, which is what is felt.
        errors = (
            np.log((1.001 - expected) / (1.001 - likeness)) ** 2 @ (1 / lags) / (1 / lags).sum()
        )
        matches.append((errors.min() + handicap, paces[errors.argmin()], kind, rms))
    _, pace, kind, rms = min(matches, key=lambda match: match[0])
    field, value = ("rate", 2 * pace) if isinstance(kind, Rumble) else ("frequency", pace)
    return kind.model_copy(update={field: round_number(value, 0.04)}), rms


def _part(target: Target, envelope: Envelope, alone: bool) -> Part:
    kind, rms = _kind(target, alone)
    gain = envelope.gain(target.times)
    sizes = np.sqrt((target.pixels**2).sum(axis=0) / max(gain @ gain, 0.25))
    sizes[sizes < max(_FAINT * sizes.max(), min(_UNSEEN, sizes.max() / 2))] = 0
    sizes /= max((sizes / rms).max() / (_LARGEST * target.peak), 1)
    x, y, roll, zoom = (sizes / rms / PIXELS_PER_UNIT).tolist()
    usual = 0 if isinstance(kind, Random) else DEFAULT_ATTACK
    alike = abs(envelope.attack - usual) < 1.5 * target.step and envelope.attack < 0.06
    fields = (envelope._replace(attack=usual) if alike else envelope).fields(usual)
    layer = Layer(kind=kind, amplitude=round_sizes(x, y), **round_twist(roll, zoom), **fields)
    across = target.pixels[:, 0] @ target.pixels[:, 1]
    if x and y and abs(across) > _ON_A_LINE * np.linalg.norm(target.pixels[:, :2], axis=0).prod():
        # Noise is sized only along x and y. A wave that wobbles can keep to any line.
        direction = round_direction(sizes[0], math.copysign(sizes[1], across))
        pace = max(min(kind.pace or 0, 0.3 / target.step), target.slowest)
        wave = Directional(frequency=round_number(pace), direction=direction, wobble=0.6)
        x, y, roll, zoom = (sizes * math.sqrt(2) / PIXELS_PER_UNIT).tolist()
        amplitude = round_amplitude(math.hypot(x, y))
        layer = Layer(kind=wave, amplitude=amplitude, **round_twist(roll, zoom), **fields)
    return Part(envelope.start, layer)
