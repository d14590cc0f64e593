"""Fit a steady beat whose every swing goes a new way, as Arcade's `ScreenShake2D` does."""

import math

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.matching.parts import Part, Target
from showcase.fit.matching.rounding import round_amplitude, round_direction, round_number
from showcase.fit.matching.waves import WOBBLE_RMS, Wave, best_of, directionals, likely_frequencies
from showcase.shake.kinds import Directional

_MISSED = 0.025  # of the energy. A smooth envelope alone misses 0.1 to 0.2 of a noise's size
_FEWEST_FRAMES = 12
_ACROSS = 0.12  # the share of the energy across the line that a wobble can no longer stand for
_ALL_ROUND = 0.25
_OFFBEAT = 0.8  # the pace across the line, so that the two layers draw no figure


def beat_parts(whole: Target) -> list[Part]:
    """Empty if it has no such beat."""
    points = whole.pixels[:, :2]
    if whole.shaken_frames < _FEWEST_FRAMES or (points**2).sum() < 0.9 * whole.energy:
        return []
    sizes = whole._replace(pixels=np.outer(np.hypot(*points.T), np.eye(4)[0]))
    ripple = sizes._replace(pixels=np.gradient(sizes.pixels, axis=0))
    slow = [hertz / 2 for hertz in likely_frequencies(ripple)[:2]] + [0.25 / whole.step]
    # A beat and its alias have the same size, but only the true one's swings are straight.
    for frequencies in (slow, [0.5 / whole.step - hertz for hertz in slow]):
        wave = best_of(directionals(sizes, frequencies, folded=True), sizes)
        if sizes.less(wave.pixels(whole.times)).energy > _MISSED * sizes.energy:
            break
        if _swings_are_straight(wave, whole.times, points):
            return _layers(wave, points, whole.slowest)
    return []


def _swings_are_straight(wave: Wave, times: Floats, points: Floats) -> bool:
    start, hertz = wave.numbers[[0, -1]]
    swings = np.floor(2 * hertz * np.maximum(times - start, 0)).astype(int)
    sizes = np.hypot(*points.T)
    sums = np.hypot(*(np.bincount(swings, sizes * axis) for axis in points.T))
    loud = np.count_nonzero(sums > 0.05 * sums.max())
    return bool(loud >= 4 and sums.sum() > 0.95 * (sizes @ sizes))


def _layers(wave: Wave, points: Floats, slowest: float) -> list[Part]:
    start, layer = wave.part()
    _, lengths, axes = np.linalg.svd(points, full_matrices=False)
    shares = lengths**2 / (lengths @ lengths)

    def along(axis: int, share: float, pace: float, wobble: float) -> Part:
        direction = round_direction(*(axes[axis] * np.sign(max(axes[axis], key=abs))))
        kind = Directional(
            frequency=round_number(max(pace, slowest)), direction=direction, wobble=wobble
        )
        amplitude = round_amplitude(wave.line[0] * math.sqrt(share))
        return Part(start, layer.model_copy(update={"kind": kind, "amplitude": amplitude}))

    hertz = wave.numbers[-1]
    if shares[1] < _ACROSS:
        return [along(0, 1, hertz, round(min(math.sqrt(shares[1]) / WOBBLE_RMS, 1.0), 1))]
    if shares[1] > _ALL_ROUND:  # its longer axis is then only chance
        axes, shares = np.eye(2), np.array([0.6, 0.4])
    return [along(0, shares[0], hertz, 0.3), along(1, shares[1], hertz * _OFFBEAT, 0.3)]
