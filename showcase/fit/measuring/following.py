"""Take out of a camera's path what it does to follow a hero, in the pixels of a view 720 high.

A shake moves the world and the hero alike, so the hero's way through the world has none of it.
"""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d, median_filter, uniform_filter1d
from scipy.signal import detrend

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.camera_follow import MOVES, WOBBLE, CameraFollow, camera_follow_of
from showcase.fit.measuring.motion import frames_in, usual_step
from showcase.fit.measuring.swinging import jolts, shared, vibrating
from showcase.fit.watching.consensus import Flags

_SHORTEST_SIGHT = 0.5  # seconds
_FEWEST_SIGHTS = 6
_AROUND = 0.4  # seconds over which a shake's steps cancel
_UNEXPLAINED = 0.4  # of the camera's travel, at most, for a sprite to be one that it follows
_LEAST_TRAVEL = 20  # pixels, to stay
_LEAST_LEAP = 80  # or out and back
_USUALLY = 0.75  # the quantile of his wobble that counts
_ROUGHNESS = 3  # of a wobble of one pixel
_MOST_WOBBLE = 4  # pixels
_JOLT_TO_NOISE = 0.25  # a swing of one pixel gives a jolt of up to four


class Following(NamedTuple):
    """Each has a row for each frame, and the four channels of a path."""

    way: Floats  # the hero's, through the world. It stands still where there is none
    travel: Floats  # the camera's, for his sake
    wobble: Floats  # how far his animation may put that off
    guesswork: Floats  # and how far it may be off where it is worked out and not seen
    known: Flags  # a hero is in sight

    @property
    def noise(self) -> Floats:
        return np.maximum(self.wobble, self.guesswork)


class _Hero(NamedTuple):
    """A sprite that the camera follows. Its arrays have a row for x and a row for y."""

    span: slice  # of the frames
    strides: Floats
    steps: Floats  # the camera's, for his sake
    errors: Floats  # the wobble and the guesswork
    merit: float


def following_of(times: Floats, path: Floats, sprites: list[Floats], sure: Flags) -> Following:
    """A sprite is the camera's place from it, or NaN where it is not seen.

    `sure` says for each frame, along x and y, that its step cannot be a tile off.
    """
    steps, strides, wobble, guesswork = np.zeros((4, *path.shape))
    known = np.zeros(len(path), bool)
    heroes = filter(None, (_hero(times, path[:, :2], sprite, sure) for sprite in sprites))
    # Where two were seen at once, the better one has the last word.
    for hero in sorted(heroes, key=lambda hero: hero.merit):
        his = np.s_[hero.span.start + 1 : hero.span.stop, :2]
        known[hero.span], strides[his], steps[his] = True, hero.strides.T, hero.steps.T
        wobble[his], guesswork[his] = hero.errors.transpose(1, 2, 0)
    return Following(strides.cumsum(axis=0), steps.cumsum(axis=0), wobble, guesswork, known)


def _hero(times: Floats, path: Floats, sprite: Floats, sure: Flags) -> _Hero | None:
    seen, step = np.flatnonzero(~np.isnan(sprite[:, 0])), usual_step(times)
    if len(seen) < max(_FEWEST_SIGHTS, _SHORTEST_SIGHT / step):
        return None
    span, around = slice(seen[0], seen[-1] + 1), frames_in(_AROUND, times)
    times, camera, sure = times[span], path[span].T, sure[span].T
    in_sight, places = ~np.isnan(sprite[span, 0]), camera - sprite[span].T
    way = np.array([np.interp(times, times[in_sight], axis[in_sight]) for axis in places])
    # A steady pan needs no hero, and what seems to be one there may be a crosshair.
    if not _travels(detrend(camera), around) or _is_carried(times, camera, way, sure, around):
        return None
    ways = [camera_follow_of(times, camera[axis], way[axis], around) for axis in (0, 1)]
    moves, strides = np.diff(camera), np.diff(way)
    steps = np.array([way.steps for way in ways])
    merit = _merit(moves, strides * (steps != 0), steps, around)
    if merit <= 0:
        return None
    errors = [_errors(*axis, in_sight) for axis in zip(moves, strides, ways, sure, strict=True)]
    return _Hero(span, strides, steps, maximum_filter1d(errors, around - 2), merit)


def _merit(moves: Floats, strides: Floats, steps: Floats, around: int) -> float:
    """How well a sprite explains the travel, once any shake is smoothed away."""
    moves, strides, steps = uniform_filter1d([moves, strides, steps], around)
    whole, left = np.hypot(*moves), moves - steps
    # A stray sprite may keep pace with the camera for a while, but does not make it steadier.
    steadies = np.hypot(*left.std(axis=1)) < np.hypot(*moves.std(axis=1))
    # Nor may the steps be mere coasting, with the sprite going elsewhere.
    leads = (strides * steps).sum() > (1 - _UNEXPLAINED) * (steps**2).sum()
    return float(_UNEXPLAINED * whole.sum() - np.hypot(*left).sum()) if steadies and leads else 0


def _travels(camera: Floats, around: int) -> bool:
    settled = median_filter(camera, (1, around))
    return bool(
        np.ptp(settled, axis=1).max() > _LEAST_TRAVEL or np.ptp(camera, axis=1).max() > _LEAST_LEAP
    )


def _is_carried(times: Floats, camera: Floats, way: Floats, sure: Flags, around: int) -> bool:
    """It seems to shake through the world, so it is fixed to the screen, as a HUD is."""
    strides, fixed = np.diff(way), (np.abs(np.diff(camera - way)) < WOBBLE) & sure[:, 1:]
    paces = median_filter(strides, (1, around))
    # A late frame makes a step longer or shorter, but by no more than the step.
    quivers = (strides - paces) * (fixed & (np.abs(strides - paces) > np.abs(paces) + MOVES))
    return any(vibrating(times[1:], axis, MOVES).any() for axis in quivers)


def _errors(
    moves: Floats, strides: Floats, way: CameraFollow, sure: Flags, in_sight: Flags
) -> list[Floats]:
    """The wobble and the guesswork at each step."""
    left = moves - way.steps
    wobble = _wobble(left, strides, way.follows & (np.abs(strides) > MOVES) & sure[1:])
    # Where the travel is worked out, only a jolt of both the world and the hero is sure.
    worked_out = way.seams | (way.follows & (way.trails or wobble > WOBBLE))
    unshared = jolts(left) - shared(jolts(left), jolts(moves), jolts(moves - strides))
    # While he is hidden, he is taken to go straight. If he comes out otherwise, he did not.
    hidden = (way.follows | way.seams) & ~(in_sight[1:] & in_sight[:-1])
    guesswork = np.maximum(
        np.abs(unshared) * maximum_filter1d(worked_out, 3),
        np.abs(jolts(strides)) * maximum_filter1d(hidden, 3),
    )
    return [np.where(way.follows, wobble, 0), _JOLT_TO_NOISE * guesswork]


def _wobble(left: Floats, strides: Floats, walks: Flags) -> float:
    """Animation roughens his way, and what is left by as much the other way. A shake does not."""
    rough = np.abs(shared(jolts(jolts(left)), -jolts(jolts(strides))))[walks]
    usual = np.quantile(rough, _USUALLY) / _ROUGHNESS if len(rough) else 0
    return float(np.clip(usual, WOBBLE / 2, _MOST_WOBBLE))
