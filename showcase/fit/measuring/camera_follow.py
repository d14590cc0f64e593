"""How a camera goes after a hero along one axis, in the pixels of a view 720 high.

It is locked to him, or it trails behind. Either sort may also leave him be for a while, as it
does at a wall or while he is within a box in the middle.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import median_filter, percentile_filter, uniform_filter1d
from scipy.optimize import minimize

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.motion import runs
from showcase.fit.watching.consensus import Flags

States = NDArray[np.int_]

WOBBLE = 0.7  # pixels by which a sprite's place may always be off
MOVES = 3 * WOBBLE  # a longer step is his own

_RESTS, _FOLLOWS, _BETWEEN = range(3)
_LAGS = (0.03, 0.8)  # the seconds by which a camera may trail
_LEADS = (-0.3, 0.5)  # the share of his step that it takes at once, as a game moves in ticks
_USUAL_LEAD = 0.05
_STRAYS = 15  # pixels that a shake may seem to leave a hero off his place
_SWITCH = 12.0  # what it costs to start or stop following, in squares of the shake's steps


class CameraFollow(NamedTuple):
    """Each array has a value for each step from one frame to the next."""

    steps: Floats  # that the camera takes for the hero's sake
    follows: Flags
    seams: Flags  # it starts or stops following during this step
    trails: bool


def camera_follow_of(times: Floats, camera: Floats, hero: Floats, around: int) -> CameraFollow:
    """`hero` is his place in the world. A shake's steps cancel over `around` frames."""
    moves, strides = np.diff(camera), np.diff(hero)
    never = np.zeros(len(moves), bool)
    if _stays(camera, around, _STRAYS / 3):
        return CameraFollow(np.zeros_like(moves), never, never, trails=False)
    trailing = _likeliest_trailing(times, moves, strides)
    # What no way of following can explain is a shake, and a shake is no reason to switch.
    beyond = uniform_filter1d(
        np.minimum(_beyond(moves, strides) ** 2, (moves - trailing) ** 2), around
    )
    least = np.min([(moves - steps) ** 2 for steps in (0, strides, trailing)], axis=0)
    shaking = np.maximum(beyond, percentile_filter(least, 65, around)) + WOBBLE**2
    steps, (states, cost) = strides, _states(moves, strides, shaking)
    trailing_states, trailing_cost = _states(moves, trailing, shaking)
    if trails := trailing_cost + 2 * _SWITCH < cost:
        steps, states = trailing, trailing_states
    elif _stays(camera - hero, around, _STRAYS):
        return CameraFollow(strides, ~never, never, trails=False)
    states = _without_lapses(states, moves, steps, around)
    follows = states == _FOLLOWS
    seams = (states == _BETWEEN) & (np.abs(steps) > MOVES)
    return CameraFollow(_joined(moves, steps, follows, seams, around), follows, seams, trails)


def _stays(places: Floats, around: int, leeway: float) -> bool:
    """It is always back in one place, but for a moment or a shake."""
    home = np.median(places)
    return bool(
        np.abs(median_filter(places, around) - home).max() < leeway
        and np.abs(places - home).max() < 5 * leeway
    )


def _beyond(moves: Floats, steps: Floats) -> Floats:
    """What is left of each move, if any share of the step may be taken."""
    return moves - np.clip(moves, np.minimum(steps, 0), np.maximum(steps, 0))


def _likeliest_trailing(times: Floats, moves: Floats, strides: Floats) -> Floats:
    def steps(numbers: Floats) -> Floats:
        lag, lead = numbers
        mixed: Floats = (1 - lead) * _trailing(times, strides, lag, moves[0]) + lead * strides
        return mixed

    def missed(numbers: Floats) -> float:
        return float(np.log(np.hypot(moves - steps(numbers), MOVES)).sum())

    start = min((np.array([lag, _USUAL_LEAD]) for lag in np.geomspace(*_LAGS, 8)), key=missed)
    return steps(minimize(missed, start, method="Nelder-Mead", bounds=(_LAGS, _LEADS), tol=0.01).x)


def _trailing(times: Floats, strides: Floats, lag: float, first_step: float) -> Floats:
    """The steps of a camera that closes a share of the gap in each moment."""
    spans = np.diff(times)
    fades = np.exp(-spans / lag)
    reaches = lag * (1 - fades)
    # How much faster than the hero it is, as each step starts.
    faster = [float((first_step - strides[0]) / reaches[0])]
    for fade, change in zip(fades[:-1].tolist(), np.diff(strides / spans).tolist(), strict=True):
        faster.append(faster[-1] * fade - change)
    steps: Floats = strides + reaches * faster
    return steps


def _states(moves: Floats, steps: Floats, shaking: Floats) -> tuple[States, float]:
    """For each step, the state that leaves least of the moves, and the cost (Viterbi's search)."""
    left = np.column_stack([moves, np.hypot(moves - steps, WOBBLE), _beyond(moves, steps)])
    costs = left**2 / shaking[:, None]
    costs[:, _BETWEEN] += np.where(np.abs(steps) > MOVES, _SWITCH, 1)  # if he stands, it is all one
    switches = np.zeros((3, 3))
    switches[_RESTS, _FOLLOWS] = switches[_FOLLOWS, _RESTS] = np.inf
    switches[_BETWEEN, _BETWEEN] = _SWITCH
    totals, origins = np.zeros(3), []
    for cost in costs:
        origins.append((totals + switches).argmin(axis=1))
        totals = totals[origins[-1]] + cost
    states = [totals.argmin()]
    for origin in origins[:0:-1]:
        states.append(origin[states[-1]])
    return np.array(states[::-1]), float(totals.min())


def _without_lapses(states: States, moves: Floats, steps: Floats, around: int) -> States:
    """A swing against the travel looks like a short rest. But a true rest leaves things level."""

    def unevenness(states: States, start: int, stop: int) -> float:
        taken = _taken(moves, steps, states == _FOLLOWS, states == _BETWEEN)
        return abs(_rise(moves - taken, start, stop, around))

    for usual in (_FOLLOWS, _RESTS):
        for start, stop in runs(states != usual):
            if start > 0 and stop < len(states) and stop - start <= around:
                mended = states.copy()
                mended[start:stop] = usual
                if 2 * unevenness(mended, start, stop) + MOVES < unevenness(states, start, stop):
                    states = mended
    return states


def _taken(moves: Floats, steps: Floats, follows: Flags, seams: Flags) -> Floats:
    return np.where(seams, moves - _beyond(moves, steps), follows * steps)


def _rise(left: Floats, start: int, stop: int, around: int) -> float:
    """How much higher those steps stand after that stretch than before it."""
    first = max(start - around, 0)
    places = np.cumsum(np.append(0, left[first : stop + around]))
    return float(np.median(places[stop - first :]) - np.median(places[: start - first + 1]))


def _joined(moves: Floats, steps: Floats, follows: Flags, seams: Flags, around: int) -> Floats:
    """At a seam it takes the share of the step that keeps what is left level."""
    taken = _taken(moves, steps, follows, seams)
    for start, stop in runs(seams):
        seam = start + np.abs(steps[start:stop]).argmax()
        level = taken[seam] + _rise(moves - taken, start, stop, around)
        taken[seam] = np.clip(level, min(steps[seam], 0), max(steps[seam], 0))
    return taken
