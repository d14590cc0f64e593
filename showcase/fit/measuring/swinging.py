"""A shake goes out and comes back, and quickly. A turn, a stop or a jump of the camera does not.

Any of those leaves ripples where a smooth travel is taken out, so the path itself is looked at.
"""

import math

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.motion import runs, usual_step

_LONGEST_SWING = 0.45  # seconds out and back. Slower is the camera following a jump
_SLOWEST = 1.1  # hertz, for a motion of which the shot shows no whole swing
_QUICK = 0.33  # seconds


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
