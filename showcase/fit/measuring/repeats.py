"""A recorder and a game seldom run at one rate. Find the game's own frames, and their times."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d

from showcase.analysis.sampling import Floats
from showcase.fit.limits import FEWEST_FRAMES
from showcase.fit.measuring.motion import Motion, runs
from showcase.fit.measuring.travel import quick_part

_LONGEST_REPEAT = 0.25  # seconds


def fresh_frames(motion: Motion, same: float) -> NDArray[np.bool_]:
    """False for a frame that repeats the last while the picture is on the move."""
    times, pixels = motion.times, motion.pixels
    steps = np.linalg.norm(np.diff(pixels, axis=0), axis=1)
    fresh = np.ones(len(times), bool)
    # A codec goes on sharpening a repeated frame, the more so after a long move.
    slack = np.clip(0.25 * maximum_filter1d(steps, 31), same, 4 * same)
    moves = np.flatnonzero(steps > 4 * same) + 1
    for every in (4, 3, 2):  # a game that runs at a share of the clip's rate, even while calm
        beats = np.bincount(moves % every, minlength=1)
        if len(moves) >= FEWEST_FRAMES and beats.max() == len(moves):
            fresh[1:] = np.arange(1, len(times)) % every == beats.argmax()
            return fresh
    for start, stop in runs(steps < slack):
        beside = np.concatenate([steps[max(start - 1, 0) : start], steps[stop : stop + 1]])
        goes_on = len(beside) == 2 and _is_same_way(pixels, start, stop)
        brief = times[stop] - times[start] <= (_LONGEST_REPEAT if goes_on else 0.055)
        if brief and len(beside) and beside.min() > max(2 * same, 4 * steps[start:stop].max()):
            fresh[start + 1 : stop + 1] = False
    if len(repeats := np.flatnonzero(~fresh)) <= 2 + len(times) // 100:  # so few may be chance
        fresh[repeats] = [_only_turns(pixels, index) for index in repeats.tolist()]
    return fresh


def _is_same_way(pixels: Floats, start: int, stop: int) -> bool:
    """It pans before and after those frames, and was not at rest between a flicker and a blow."""
    before, after = pixels[start] - pixels[start - 1], pixels[stop + 1] - pixels[stop]
    most = (stop - start + 3) * (before @ before)
    return bool(0.5 * np.linalg.norm(before) * np.linalg.norm(after) < before @ after < most)


def _only_turns(pixels: Floats, index: int) -> bool:
    """The frame is where its neighbours put it, so the picture did stand still for a moment."""
    if not 2 <= index < len(pixels) - 2:
        return False
    around = pixels[index - 2 : index + 3]
    missed = np.linalg.norm(np.array([1, -4, 6, -4, 1]) @ around) / 6
    return bool(missed < 0.25 * np.linalg.norm(np.diff(around, axis=0), axis=1).max())


def game_times(times: Floats, path: Floats) -> Floats:
    """A game at 50 fps, recorded at 60, took even steps that the recorder stamped unevenly.

    If the game itself dropped frames, the stamps are right. The smoother path tells which.
    """

    def roughness(times: Floats) -> float:
        return float(np.quantile(np.linalg.norm(quick_part(times, path), axis=1), 0.25))

    even = np.linspace(times[0], times[-1], len(times))
    return even if roughness(even) < 0.8 * roughness(times) else times
