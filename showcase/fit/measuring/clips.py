"""Measure the shake in a clip."""

from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.errors import CannotTell
from showcase.fit.limits import FEWEST_FRAMES, VIEW_HEIGHT, Stretch
from showcase.fit.measuring.doubts import Cause, Doubt, seconds_in
from showcase.fit.measuring.motion import Measured, Motion, runs, usual_step
from showcase.fit.measuring.separating import separate
from showcase.fit.measuring.signs import Signs
from showcase.fit.reading.containers import Container
from showcase.fit.reading.frames import open_clip
from showcase.fit.watching.consensus import Flags
from showcase.fit.watching.looks import Places
from showcase.fit.watching.pictures import picture_of
from showcase.fit.watching.sprites import Sprites
from showcase.fit.watching.tracking import Sighting, Tracker

Progress = Callable[[float], None]  # is told the share that is done, and may raise to cancel
Shot = dict[int, Sighting]  # by the number of the frame

_LONGEST_FRAME = 3.5  # usual steps. An encoder writes a still stretch as one long frame
_LONGEST_DROP = 0.25  # seconds for which a recorder may drop frames
_MOST_LOST = 0.25  # of a shake, for the rest to stand for it
_FLASH = 2.5  # frames, which even a short one may lose
_UNSETTLED = 8  # pixels by which a step differs from the one before
_MOST_SPRITES = 40  # in a shot
_UNSEEN = complex(np.nan, np.nan)


class _Watched(NamedTuple):
    """Only a few numbers are kept of each frame."""

    times: Floats
    end: float  # of the last frame
    height: int
    sightings: list[Sighting | None]
    sprites: list[Places]


def measure_clip(
    file: BinaryIO, container: Container, stretch: Stretch, progress: Progress
) -> Measured:
    return _measure(_watch(file, container, stretch, progress))


def _watch(file: BinaryIO, container: Container, stretch: Stretch, progress: Progress) -> _Watched:
    times, sightings, tracker, sprites = [], [], Tracker(), Sprites()
    with open_clip(file, container, stretch) as clip:
        start, end = max(stretch.start, 0), min(stretch.end, clip.length)
        for frame in clip.frames:
            picture, height = picture_of(frame), len(frame.pixels)
            if sighting := tracker.see(picture, sprites.track(picture)):
                sprites.look_for_more(picture, sighting)
                sighting = sighting.scaled(height / len(picture.colour))
            times.append(frame.time)
            sightings.append(sighting)
            progress(min((frame.time - start) / max(end - start, 1e-9), 1))
    return _Watched(np.array(times), max(end, times[-1]), height, sightings, sprites.found)


def _measure(clip: _Watched) -> Measured:
    track = Motion(clip.times, np.zeros((len(clip.times), 4)), clip.height)
    followed = np.zeros(len(clip.times), bool)
    shakes: list[Motion] = []
    doubts: list[Doubt] = []
    for shot in _shots(clip):
        seen = list(shot)
        path, signs = _path(clip, shot)
        found = separate(path, signs)
        followed[seen], whole = True, slice(seen[0], seen[-1] + 1)
        for channel, measured in zip(track.values.T, found.values.T, strict=True):
            channel[whole] = np.interp(track.times[whole], path.times, measured)
        doubts += found.doubts
        own = found.shakes
        # A cut is no shake. But a blow too large to follow looks like one, and then settles.
        opening = own and own[0].times[0] < path.times[1]
        if seen[0] and (opening or _is_unsettled(path)):
            end = own.pop(0).times[-1] if opening else path.times[1]
            doubts.append(Doubt(clip.times[seen[0] - 1], end, Cause.LOST))
        shakes += own
    if not followed.any():
        raise CannotTell(
            "the picture has nothing to follow: no detail stays from frame to frame, so fit "
            f"cannot tell whether it shakes from {clip.times[0]:.2f} to {clip.end:.2f} s"
        )
    doubts += _lost(clip, followed)
    whole_shakes = [shake for shake in shakes if _is_whole(shake, doubts)]
    for shake in shakes:
        if shake not in whole_shakes:
            cause = max(_touching(shake, doubts), key=lambda doubt: doubt.seconds).cause
            doubts.append(Doubt(shake.times[0], shake.times[-1], cause))
    return Measured(track, whole_shakes, doubts)


def _shots(clip: _Watched) -> Iterator[Shot]:
    """Those that are long enough to show a shake. One within another is a flash."""
    shots: dict[int, Shot] = {}
    for index, sighting in enumerate(clip.sightings):
        if sighting:
            shots.setdefault(sighting.shot, {})[index] = sighting
    reached = 0
    for shot in shots.values():
        if len(shot) >= FEWEST_FRAMES and min(shot) >= reached:
            reached = max(shot)
            yield shot


def _is_unsettled(path: Motion) -> bool:
    first = path.scaled_to(VIEW_HEIGHT).pixels[:FEWEST_FRAMES]
    return bool(np.abs(np.diff(first, 2, axis=0)).max() > _UNSETTLED)


def _lost(clip: _Watched, followed: Flags) -> Iterator[Doubt]:
    ends = np.append(clip.times[1:], clip.end)
    for start, stop in runs(~followed):
        is_blank = 2 * clip.sightings[start:stop].count(None) >= stop - start
        yield Doubt(clip.times[start], ends[stop - 1], Cause.BLANK if is_blank else Cause.LOST)


def _touching(shake: Motion, doubts: list[Doubt]) -> list[Doubt]:
    start, end = shake.times[0] - shake.step / 2, shake.times[-1] + 1.5 * shake.step
    return [doubt for doubt in doubts if doubt.end > start and doubt.start < end]


def _is_whole(shake: Motion, doubts: list[Doubt]) -> bool:
    most = max(_MOST_LOST * np.ptp(shake.times), _FLASH * shake.step)
    return bool(seconds_in(_touching(shake, doubts)) <= most)


def _path(clip: _Watched, shot: Shot) -> tuple[Motion, Signs]:
    """With a long frame told again at the usual rate, as the calm that it is."""
    times, lengths = clip.times[list(shot)], np.diff(clip.times, append=clip.end)[list(shot)]
    shifts, turns = np.array([each.pose for each in shot.values()]).T
    roll, zoom = -np.degrees(np.unwrap(np.angle(turns))), -np.log(np.abs(turns))
    values = np.column_stack([shifts.real, shifts.imag, roll, zoom])
    step = usual_step(times)
    # In a pan, a long frame stands for frames that the recorder dropped.
    dropped = (lengths < _LONGEST_DROP) & (np.abs(np.diff(shifts, prepend=shifts[0])) > 0.5)
    counts = np.where((lengths > _LONGEST_FRAME * step) & ~dropped, np.round(lengths / step), 1)
    spread = [
        time + np.arange(count) * length / count
        for time, length, count in zip(times, lengths, counts, strict=True)
    ]
    rows = np.arange(len(times)).repeat(counts.astype(int))
    return Motion(np.concatenate(spread), values[rows], clip.height), _signs(clip, shot).at(rows)


def _signs(clip: _Watched, shot: Shot) -> Signs:
    times = clip.times[list(shot)].tolist()
    in_shot = set(times)
    longest = sorted(clip.sprites, key=lambda places: -len(in_shot.intersection(places)))
    sprites = [
        [places.get(time, _UNSEEN) for time in times]
        for places in longest[:_MOST_SPRITES]
        if not in_shot.isdisjoint(places)
    ]
    return Signs(
        np.array(sprites, complex).reshape(-1, len(times)) * VIEW_HEIGHT,
        np.array([each.slip for each in shot.values()]) * VIEW_HEIGHT / clip.height,
        np.array([each.agreement for each in shot.values()]),
        np.array([each.misfit for each in shot.values()]),
        np.array([each.bare for each in shot.values()]),
    )
