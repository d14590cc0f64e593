"""A shake goes out and comes back, and quickly. A turn, a stop or a jump of the camera does not.

Any of those leaves ripples where a smooth travel is taken out, so the path itself is looked at.
"""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import maximum_filter1d

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.motion import runs, usual_step
from showcase.fit.watching.consensus import Flags

_LONGEST_SWING = 0.45  # seconds out and back. Slower is the camera following a jump
_SLOWEST = 1.1  # hertz, for a motion of which the shot shows no whole swing
_QUICK = 0.33  # seconds in which a shake's speed rises, falls and rises again
_MOST_SPEEDS = 24  # in that time. Of more, some are passed over
_FASTEST_FADE = 0.3  # from one swing to the next
_REVERSALS = 4  # no hero turns round so often in `_LONGEST_SWING` seconds


def jolts(steps: Floats) -> Floats:
    """How each step differs from the one before."""
    return np.diff(steps, axis=0, prepend=steps[:1])


def shared(*each: Floats) -> Floats:
    """Value by value: the least of them if all have one sign, and otherwise zero."""
    both_ways: Floats = np.min(each, axis=0).clip(min=0) + np.max(each, axis=0).clip(max=0)
    return both_ways


def tremor(speeds: Floats, step: float) -> Floats:
    """For each frame and channel, by how much the speed goes up, down and up again around it.

    A start, a stop, a turn and a jump have none, however sharp they are.
    """
    frames = max(round(_QUICK / step), 3) + 1
    padded = np.pad(speeds, ((frames // 2, frames - frames // 2), (0, 0)), "edge")
    windows = sliding_window_view(padded, frames, axis=0)[..., :: frames // _MOST_SPEEDS + 1]
    most = np.zeros(windows.shape[:2])
    for way in (windows, -windows):
        risen = way - np.minimum.accumulate(way, axis=-1)
        to_rise = np.maximum.accumulate(way[..., ::-1], axis=-1)[..., ::-1] - way
        for gap in range(1, way.shape[-1] - 2):
            changes = risen[..., :-gap], way[..., :-gap] - way[..., gap:], to_rise[..., gap:]
            most = np.maximum(most, np.min(changes, axis=0).max(axis=-1))
    return np.asarray(maximum_filter1d(most, frames, axis=0))


def rings(along: Floats) -> bool:
    """It swings to and fro several times, each less far than the last, as chance would not."""
    tail = along[np.abs(along).argmax() :]
    lobes = sorted(runs(tail > 0) + runs(tail < 0))[:_REVERSALS]
    crests = np.array([np.abs(tail[start:stop]).max() for start, stop in lobes])
    fades = crests[1:] / crests[:-1]
    return len(crests) == _REVERSALS and bool(((fades > _FASTEST_FADE) & (fades < 1)).all())


def vibrating(times: Floats, steps: Floats, least: float) -> Flags:
    """The frames in which it goes to and fro, by `least` or more, faster than a player could."""
    moving = np.flatnonzero(np.abs(steps) > least)
    turns = moving[1:][np.diff(np.sign(steps[moving])) != 0]
    flags = np.zeros(len(times), bool)
    for first, last in zip(turns, turns[_REVERSALS - 1 :], strict=False):
        flags[first : last + 1] |= times[last] - times[first] < _LONGEST_SWING
    return flags


def swings(times: Floats, path: Floats, shake: Floats, part: slice) -> bool:
    line = np.linalg.svd(shake[part], full_matrices=False)[2][0]
    along, step = shake[part] @ line, usual_step(times)
    top = int(np.abs(along).argmax())
    peak = abs(along[top])
    lobes = runs(along * np.sign(along[top]) > 0.1 * peak)
    if any(start <= top < stop and (stop - start) * step > _LONGEST_SWING for start, stop in lobes):
        return False
    if np.linalg.norm(np.diff(along)) < math.tau * _SLOWEST * step * np.linalg.norm(along):
        return False
    speeds = np.diff(path @ line) / np.diff(times)
    if _strays_both_ways(times, speeds, part) > peak / 2:
        return True
    around = slice(max(part.start - 2, 0), part.stop + 1)
    turns = np.array(_turns(times[1:][around], speeds[around], max(peak / _QUICK, 0.4 / step)))
    return bool((turns[2:] - turns[:-2] < _QUICK).any())


def _strays_both_ways(times: Floats, speeds: Floats, part: slice) -> float:
    """The lesser of how far it gets ahead of the travel on its two sides, and behind it."""
    reach, inside = max(round(0.1 / usual_step(times)), 3), slice(part.start, part.stop - 1)
    sides = speeds[max(part.start - reach, 0) : part.start], speeds[inside.stop :][:reach]
    calm = [np.median(side) for side in sides if len(side) >= 2] or [np.median(speeds[inside])]
    steps = np.diff(times)[inside]
    ahead = np.maximum(speeds[inside] - max(calm), 0) @ steps
    behind = np.maximum(min(calm) - speeds[inside], 0) @ steps
    return float(min(ahead, behind))


def _turns(times: Floats, speeds: Floats, least: float) -> list[float]:
    """When it starts to speed up or slow down, by `least` or more. One swing makes three."""
    turns, trend, low, high = [], 0, speeds[0], speeds[0]
    for time, speed in zip(times.tolist(), speeds.tolist(), strict=True):
        low, high = min(low, speed), max(high, speed)
        up, down = trend <= 0 and speed > low + least, trend >= 0 and speed < high - least
        if up or down:
            trend, low, high = 1 if up else -1, speed, speed
            turns.append(time)
    return turns
