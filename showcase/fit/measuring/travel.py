"""Take the camera's own travel out of its path. All four channels are in pixels here.

A high-pass filter shows where the shakes are, but it bends a slow or one-sided one. So under each
shake the travel is fitted anew: the simplest curve that runs through the calm frames around it.
"""

from collections.abc import Iterator

import numpy as np
from scipy.interpolate import BSpline
from scipy.ndimage import maximum_filter1d, uniform_filter1d
from scipy.signal import savgol_filter

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.motion import usual_step

_SMOOTHING = 0.6  # seconds, which lets through what is faster than about 2 Hz
_CLOSEST_KNOTS = 0.3  # seconds
_DOUBT = 4.0  # a shaken frame says little about the travel, as its neighbours err alike
_PRICE = 8.0  # of one more number in the curve
_WORTH = 14.0  # of a moment in which it leaves e times less
_MOST_CORNERS = 400


def quick_part(times: Floats, path: Floats) -> Floats:
    step = usual_step(times)
    even = np.linspace(times[0], times[-1], round((times[-1] - times[0]) / step) + 1)
    window = min(max(round(_SMOOTHING / step), 6) | 1, len(even))
    columns = [np.interp(even, times, channel) for channel in path.T]
    slow = savgol_filter(columns, window, 3 if window > 6 else 1)
    quick: Floats = path - np.column_stack([np.interp(times, even, channel) for channel in slow])
    return quick


def loudness(times: Floats, shake: Floats, seconds: float) -> Floats:
    """Each channel's RMS over that many seconds."""
    frames = max(round(seconds / usual_step(times)), 2) | 1
    power: Floats = uniform_filter1d(shake**2, frames, axis=0)
    return np.sqrt(np.maximum(power, 0))


def shake_around(times: Floats, path: Floats, quick: Floats, noise: Floats) -> Floats:
    """For a stretch with calm frames at its ends, if the clip has any."""
    channels = zip(path.T, quick.T, noise.T, strict=True)
    return np.column_stack([_shake(times, *each) for each in channels])


def _shake(times: Floats, channel: Floats, quick: Floats, noise: Floats) -> Floats:
    """What the likeliest curve leaves: as little as can be, in as many frames as can be."""
    frames = max(round(0.12 / usual_step(times)), 2) | 1

    def doubt_of(shake: Floats) -> Floats:
        # A swing passes through zero, and is no calmer there.
        loud = np.sqrt(maximum_filter1d(uniform_filter1d(shake**2, frames), 3).clip(0))
        doubt: Floats = np.hypot(noise, _DOUBT * np.maximum(loud - noise, 0))
        return doubt

    lowest, best, first_doubt = np.inf, quick, doubt_of(quick)
    for basis, price in _curves(times, channel, first_doubt):
        if price > lowest:
            continue
        doubt = first_doubt
        for _ in range(3):  # each round shows better where it is calm
            numbers = np.linalg.lstsq(basis / doubt[:, None], channel / doubt, rcond=None)[0]
            shake = channel - basis @ numbers
            doubt = doubt_of(shake)
        if (score := price + np.log(doubt / noise).sum() * _WORTH / frames) < lowest:
            lowest, best = score, shake
    return best


def _curves(times: Floats, channel: Floats, doubt: Floats) -> Iterator[tuple[Floats, float]]:
    """Bases from simple to supple, each with its price."""
    span = times[-1] - times[0]
    ages = (times - times[0]) / span
    for count in range(1, min(7, 3 + round(span / _CLOSEST_KNOTS / 1.5))):
        yield np.vander(ages, count), _PRICE * count
    line = np.vander(ages, 2)
    corners = ages[1 : -1 : len(ages) // _MOST_CORNERS + 1]
    bends, jumps = np.maximum(ages[:, None] - corners, 0), 1.0 * (ages[:, None] >= corners)
    bend, jump = (
        _most_telling(line / doubt[:, None], each / doubt[:, None], channel / doubt)
        for each in (bends, jumps)
    )
    # The camera sets off or stops, between two frames; or it jumps, as when the game hangs.
    for extra in (bends[:, max(bend - 1, 0) : bend + 1], bends[:, bend : bend + 2], jumps[:, jump]):
        yield np.column_stack([line, extra]), _PRICE * 5
    pieces = 2
    while span / pieces >= _CLOSEST_KNOTS and pieces < len(ages) / 4:
        knots = np.pad(np.linspace(0, 1, pieces + 1), 3, "edge")
        yield BSpline.design_matrix(ages, knots, 3).toarray(), _PRICE * (pieces + 3)
        pieces += pieces // 3 + 1


def _most_telling(basis: Floats, extras: Floats, target: Floats) -> int:
    """Which of the extra columns, added to the basis, explains most of the target."""
    extras = extras - basis @ np.linalg.lstsq(basis, extras, rcond=None)[0]
    return int(((target @ extras) ** 2 / ((extras**2).sum(axis=0) + 1e-12)).argmax())
