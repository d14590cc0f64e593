"""Find the shakes in a camera's path, and tell them from judder, turns and jumps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from showcase.analysis.sampling import Floats
from showcase.fit.limits import FEWEST_FRAMES, VIEW_HEIGHT
from showcase.fit.measuring.doubts import Cause, Doubt
from showcase.fit.measuring.evidence import Evidence
from showcase.fit.measuring.following import following_of
from showcase.fit.measuring.judging import suspects, verdict_on
from showcase.fit.measuring.motion import Motion, pixels_per_unit, runs, usual_step
from showcase.fit.measuring.repeats import fresh_frames, game_times
from showcase.fit.measuring.signs import Signs
from showcase.fit.measuring.travel import loudness, quick_part, shake_around

_PAUSE = 0.3  # seconds of calm that part two shakes
_MARGIN = 0.4  # seconds of calm on each side that show the travel
_TAIL = 0.02  # a shake is over when it is below this share of its peak
_BODY = 0.08  # and has surely begun above this one
_JUDDER = 0.45  # the most that uneven frames can shake the picture, as a share of a frame's travel
_COARSE = 360  # in a picture that is lower than this, the tracker's errors count for more
_SMALLEST = 0.9  # shake, in the picture's own pixels
_SAME = 0.12  # pixels within which a frame repeats the last


class Separated(NamedTuple):
    values: Floats  # the shake in every frame, and zero between shakes
    shakes: list[Motion]  # without the repeated frames, and with a calm one at each end
    doubts: Sequence[Doubt] = ()


def separate(path: Motion, signs: Signs | None = None) -> Separated:
    """`path` is one shot's: the camera's x and y in the world, its roll, and its log of zoom."""
    height, path = path.height, _in_view(path.scaled_to(VIEW_HEIGHT))
    fresh = fresh_frames(path, _SAME * _grain(height))
    stamps, pixels = path.times[fresh], path.pixels[fresh]
    if len(stamps) < FEWEST_FRAMES:
        return Separated(np.zeros_like(path.values), [])
    times = game_times(stamps, pixels)
    if np.abs(times - stamps).max() < usual_step(stamps):
        stamps = times
    evidence = _evidence(times, pixels, (signs or Signs.none(len(fresh))).at(fresh), height)

    offsets = evidence.shake * height / VIEW_HEIGHT / pixels_per_unit(height)
    offsets[:, 3] = np.expm1(offsets[:, 3])
    values, shakes, doubts = np.zeros_like(offsets), [], []
    judged = np.zeros(len(times), bool)
    for part in _parts(times, evidence.shake, evidence.noise):
        verdict = verdict_on(evidence, part)
        if isinstance(verdict, Cause):
            doubts.append(Doubt(stamps[part][0], stamps[part][-1], verdict))
        elif verdict:
            values[part] = offsets[part]
            shakes.append(Motion(stamps[part], offsets[part], height, _is_cut(times, part)))
        if verdict:
            judged[part] = True
    for cause, suspect in suspects(evidence).items():
        for start, stop in runs(suspect):
            if not judged[start:stop].any():
                doubts.append(Doubt(stamps[start], stamps[min(stop, len(stamps) - 1)], cause))
    return Separated(values[np.cumsum(fresh) - 1], shakes, doubts)


def _grain(height: float) -> float:
    return max(_COARSE / height, 1)


def _evidence(times: Floats, path: Floats, signs: Signs, height: float) -> Evidence:
    """First the following is taken out, and then whatever smooth travel is left."""
    roll, zoom = (quick_part(times, path) / pixels_per_unit(VIEW_HEIGHT))[:, 2:].T
    from_sprites = -signs.sprites * np.exp(-zoom - 1j * np.radians(roll))
    sprites = [np.column_stack([each.real, each.imag]) for each in from_sprites]
    following = following_of(times, path, sprites, ~signs.tiled)
    steadied = path - following.travel
    quick = quick_part(times, steadied)
    own_noise = _noise(times, steadied, quick, _grain(height))
    noise = np.maximum(own_noise, following.noise)
    shake = np.zeros_like(path)
    for start, stop in _spans(times, _heard(quick, noise), 2 * _MARGIN):
        near = (times > times[start] - _MARGIN) & (times < times[stop - 1] + _MARGIN)
        if near.sum() >= FEWEST_FRAMES:
            shake[near] = shake_around(times[near], steadied[near], quick[near], noise[near])
    smallest = max(_SMALLEST * VIEW_HEIGHT / height, 1)
    return Evidence(times, path, following, shake, own_noise, signs, smallest)


def split(motion: Motion) -> Separated:
    """The shakes of a motion that has no travel in it, and no noise."""
    fresh = fresh_frames(motion, 1e-9)
    times, values = motion.times[fresh], motion.values[fresh]
    parts = _parts(times, motion.pixels[fresh], np.full_like(values, 1e-3))
    shakes = [
        Motion(times[part], values[part], motion.height, _is_cut(times, part)) for part in parts
    ]
    return Separated(motion.values, [each for each in shakes if np.ptp(each.values, axis=0).any()])


def _noise(times: Floats, path: Floats, quick: Floats, grain: float) -> Floats:
    """For each frame and channel, the RMS of what is quick but no shake."""
    loud = loudness(times, quick, 0.2)
    # A shake may fill the whole clip, so the calmest frames count only up to a point.
    noise = np.zeros_like(path) + np.clip(np.quantile(loud, 0.2, axis=0), 0.06 * grain, 0.2 * grain)
    strides = loudness(times, np.gradient(path - quick, axis=0), 0.2)
    jitter = loudness(times, np.pad(np.diff(quick, 2, axis=0), ((1, 1), (0, 0)), "edge"), 0.2) / 2
    for axis in (0, 1):
        if (panning := strides[:, axis] > 0.3 * grain).sum() >= FEWEST_FRAMES:
            shares = jitter[panning, axis] / strides[panning, axis]
            if (judder := np.quantile(shares, 0.15)) < _JUDDER:
                noise[:, axis] = np.maximum(noise[:, axis], judder * strides[:, axis])
    return noise


def _heard(shake: Floats, noise: Floats) -> NDArray[np.bool_]:
    return np.asarray((np.abs(shake) > 3 * noise).any(axis=1))


def _spans(times: Floats, flags: NDArray[np.bool_], pause: float) -> list[tuple[int, int]]:
    """Runs of true flags, joined across shorter pauses."""
    spans: list[tuple[int, int]] = []
    for start, stop in runs(flags):
        if spans and times[start - 1] - times[spans[-1][1]] < pause:
            start = spans.pop()[0]
        spans.append((start, stop))
    return spans


def _parts(times: Floats, shake: Floats, noise: Floats) -> list[slice]:
    sizes, parts = np.linalg.norm(shake, axis=1), []
    heard = _heard(shake, noise)
    for start, stop in _spans(times, heard, _PAUSE):
        heard[start:stop] &= sizes[start:stop] > _TAIL * sizes[start:stop].max()
    for start, stop in _spans(times, heard, _PAUSE):
        # A codec's faint wavering counts only where it runs on into the shake, or out of it.
        loud = start + np.flatnonzero(sizes[start:stop] > _BODY * sizes[start:stop].max())
        while loud[0] > start and heard[loud[0] - 1] and sizes[loud[0] - 1] < sizes[loud[0]]:
            loud = np.insert(loud, 0, loud[0] - 1)
        tails = _spans(times[loud[-1] : stop], heard[loud[-1] : stop], _PAUSE / 2)
        start, stop = max(loud[0] - 1, 0), loud[-1] + (tails[0][1] if tails else 1)
        parts.append(slice(start, max(stop + 1, start + FEWEST_FRAMES)))
    return [part for part in parts if len(times[part]) > 2]


def _is_cut(times: Floats, part: slice) -> bool:
    return bool(part.stop >= len(times))


def _in_view(path: Motion) -> Motion:
    """With each move in the pixels and the axes of the view as it was by then, as a shake's are."""
    if len(path.times) < FEWEST_FRAMES:
        return path
    roll, zoom = (path.values - quick_part(path.times, path.values))[:, 2:].T
    places = path.values[:, :2] @ (1, 1j)
    places = np.cumsum(np.diff(places, prepend=0) * np.exp(zoom + 1j * np.radians(roll)))
    return replace(path, values=np.column_stack([places.real, places.imag, path.values[:, 2:]]))
