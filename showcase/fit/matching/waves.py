"""Fit, swing for swing, the motions that are the same at every play: springs, waves and curves.

Each is one swing along one line through x, y, roll and zoom. The line follows from the swing by
projection, so only the swing's few numbers are searched for.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from showcase.analysis.frequency import padded_size
from showcase.analysis.sampling import Floats
from showcase.fit.matching.envelopes import forms
from showcase.fit.matching.families import (
    Candidate,
    Family,
    curves,
    directional,
    kicks,
    spring,
)
from showcase.fit.matching.parts import Part, Target, solve
from showcase.shake import Layer
from showcase.shake.kinds import Directional

_CLOSE_ENOUGH = 0.004  # of the energy. What is missed below this is not felt
_PRICE = 0.15  # one more field must explain about this share of what is left
_FAINT = 0.04  # a channel with less than this share of the largest is left out
_LARGEST = 1.6  # times the peak. A fade makes the first crest lower than the size
WOBBLE_RMS = 0.21  # how far a wobble of 1 turns the line, in radians


class Wave(NamedTuple):
    family: Family
    numbers: Floats
    line: Floats  # each channel's pixels at a swing of 1
    wobble: float = 0.0

    def swing(self, times: Floats) -> Floats:
        return self.family.swing(self.numbers, times)

    def pixels(self, times: Floats) -> Floats:
        return np.outer(self.swing(times), self.line)

    def part(self) -> Part:
        fields = self.family.describe(self.numbers, self.line)
        if isinstance(kind := fields["kind"], Directional):
            fields["kind"] = kind.model_copy(update={"wobble": self.wobble})
        return Part(float(self.numbers[0]), Layer(**fields))


def best_wave(target: Target) -> Wave:
    """The simplest that explains about as much of the target as any."""
    hertz = likely_frequencies(target)
    springs, waves = _springs(target, hertz), directionals(target, hertz)
    return best_of(chain(springs, waves, curves(target), kicks(target)), target)


def best_of(candidates: Iterable[Candidate], target: Target) -> Wave:
    best, lowest = None, math.inf
    for family, guess in candidates:
        if math.log(_CLOSE_ENOUGH) + _PRICE * family.complexity > lowest - _PRICE / 4:
            continue  # even a perfect fit would gain next to nothing
        numbers, missed = _refined(family, guess, target)
        score = math.log(missed + _CLOSE_ENOUGH) + _PRICE * family.complexity
        if best is None or score < lowest:
            best, lowest = (family, numbers), score
    assert best
    return Wave(*best, _line(best[0].swing(best[1], target.times), target))


def refit(wave: Wave, target: Target) -> Wave:
    numbers, _ = _refined(wave.family, wave.numbers, target)
    line = _line(wave.family.swing(numbers, target.times), target)
    return Wave(wave.family, numbers, line)


def with_wobble(wave: Wave, target: Target) -> tuple[Wave, Floats]:
    """A line that wanders leaves a motion across it that swings in step. Also gives that motion."""
    along = complex(*wave.line[:2])
    swing, strayed = wave.swing(target.times), np.zeros_like(target.pixels)
    if not along or not isinstance(wave.part().layer.kind, Directional):
        return wave, strayed
    across = ((target.pixels[:, :2] @ (1, 1j)) / along).imag
    spacing = max(0.09, 3 * target.step)
    knots = np.arange(0, target.times[-1] + spacing, spacing)
    basis = swing[:, None] * np.maximum(1 - np.abs(target.times[:, None] - knots) / spacing, 0)
    wander = basis @ np.linalg.lstsq(basis, across, rcond=0.02)[0]
    wobble = math.sqrt(wander @ wander / (swing @ swing)) / WOBBLE_RMS
    if wobble < 0.12 or wobble > 1.6 or wander @ wander < 0.6 * (across @ across):
        return wave, strayed
    strayed[:, :2] = np.outer(wander, (-along.imag, along.real))
    # The wobble turns the swing and does not lengthen it, so less of it was along the line.
    longer = math.sqrt(1 + wander @ wander / (swing @ swing))
    line = wave.line * (longer, longer, 1, 1)
    return wave._replace(line=line, wobble=round(min(wobble, 1.0), 1)), strayed


def _line(swing: Floats, target: Target) -> Floats:
    """Less the channels that follow the swing only by chance."""
    line, pixels = _projected(swing, target), target.pixels
    shares = line**2 * (swing @ swing) / ((pixels**2).sum(axis=0) + 1e-12)
    largest, longer = np.abs(line).max(), np.abs(line[:2]).max()
    chance = (shares < 0.4) & (np.abs(line) < (0.35 * longer, 0.35 * longer, largest, largest))
    return np.where(chance | (np.abs(line) < _FAINT * largest), 0, line)


def _projected(swing: Floats, target: Target) -> Floats:
    # The added bit keeps a swing that the frames all but miss from being taken for a huge one.
    line: Floats = swing @ target.pixels / (swing @ swing + 0.003)
    return line / max(float(np.linalg.norm(line)) / (_LARGEST * target.peak), 1)


def _missed(family: Family, numbers: Floats, target: Target) -> Floats:
    swing = family.swing(numbers, target.times)
    line = _projected(swing, target)
    return np.append(target.pixels - np.outer(swing, line), 0.05 * line)


def _refined(family: Family, guess: Floats, target: Target) -> tuple[Floats, float]:
    """The numbers, and the share of the energy that they miss."""
    target.tick()
    numbers, missed = solve(lambda n: _missed(family, n, target), guess, family.low, family.high)
    return numbers, missed / target.energy


def _likeliest(family: Family, guesses: list[list[float]], target: Target, count: int) -> Floats:
    inside = np.clip(guesses, family.low, family.high)
    errors = [(_missed(family, guess, target) ** 2).sum() for guess in inside]
    best: Floats = inside[np.argsort(errors)[:count]]
    return best


def _rhythms(target: Target, frequencies: list[float]) -> list[tuple[float, float]]:
    """Starts and frequencies to search from."""
    onset, step = target.onset, target.step
    return [
        (onset + lead, hertz)
        for hertz in frequencies
        for lead in (0, step / 2, -step / 2, *(np.arange(-4, 3) / 8 / hertz))
    ]


def _springs(target: Target, frequencies: list[float]) -> Iterator[Candidate]:
    family = spring(target)
    rhythms = _rhythms(target, frequencies)
    guesses = [[*rhythm, damping] for rhythm in rhythms for damping in (0.04, 0.2, 0.6)]
    return ((family, guess) for guess in _likeliest(family, guesses, target, 3))


def directionals(
    target: Target, frequencies: list[float], *, folded: bool = False
) -> Iterator[Candidate]:
    """The plainest envelope finds the rhythm, from which every other one sets out."""
    shapes, end = list(forms(target)), target.times[-1]
    plain = directional(shapes[0], target, folded=folded)
    guesses = [
        [start, *shapes[0].guess_for((end - start) * share), hertz]
        for (start, hertz), share in product(_rhythms(target, frequencies), (0.4, 1))
    ]
    tried = [_refined(plain, guess, target) for guess in _likeliest(plain, guesses, target, 3)]
    (start, *_, hertz), _ = found = min(tried, key=lambda each: each[1])
    duration = min(shapes[0].make(found[0][:-1]).duration, end - start)
    for form in shapes:
        family = directional(form, target, folded=folded)
        # An attack hides the first swing, so the start may be half a swing sooner.
        guesses = [[start - early / hertz, *form.guess_for(duration), hertz] for early in (0, 0.5)]
        yield family, _likeliest(family, guesses, target, 1)[0]


def likely_frequencies(target: Target) -> list[float]:
    times = np.arange(0, target.times[-1] + target.step / 2, target.step)
    even = [np.interp(times, target.times, channel) for channel in target.pixels.T]
    size = padded_size(len(times))
    power = (np.abs(np.fft.rfft(even, size)) ** 2).sum(axis=0)
    hertz = np.fft.rfftfreq(size, target.step)
    padded = np.pad(power, 1)
    peaks = np.flatnonzero(
        (power >= padded[:-2]) & (power > padded[2:]) & (hertz > target.slowest / 2)
    )
    mean = hertz @ power / power.sum()
    return [*hertz[peaks[np.argsort(-power[peaks])[:3]]], mean, 1.5 * mean]
