"""Measure the shake in a clip."""

from collections import defaultdict
from collections.abc import Callable
from typing import BinaryIO

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.errors import FitError
from showcase.fit.limits import FEWEST_FRAMES, Stretch
from showcase.fit.measuring.consensus import Similarity
from showcase.fit.measuring.containers import Container
from showcase.fit.measuring.frames import open_clip
from showcase.fit.measuring.motion import Measured, Motion, usual_step
from showcase.fit.measuring.separating import separate
from showcase.fit.measuring.tracking import Tracker

Progress = Callable[[float], None]  # is told the share that is done, and may raise to cancel

_LONGEST_FRAME = 3.5  # usual steps. An encoder writes a still stretch as one long frame


def measure_clip(
    file: BinaryIO, container: Container, stretch: Stretch, progress: Progress
) -> Measured:
    """Only a few numbers are kept of each frame."""
    times: list[float] = []
    shots: dict[int, dict[int, Similarity]] = defaultdict(dict)
    with open_clip(file, container, stretch) as clip:
        start = max(stretch.start, 0)
        end = min(stretch.end, clip.length)
        for index, frame in enumerate(clip.frames):
            if not index:
                height, width = frame.pixels.shape[:2]
                tracker = Tracker(width, height)
            if sighting := tracker.see(frame):
                shots[sighting.shot][index] = sighting.pose
            times.append(frame.time)
            progress(min((frame.time - start) / max(end - start, 1e-9), 1))

    track = Motion(np.array(times), np.zeros((len(times), 4)), height)
    lengths = np.diff(times, append=max(end, times[-1]))
    shakes, followed, reached = [], 0, 0
    for poses in shots.values():
        seen = list(poses)
        if len(seen) < FEWEST_FRAMES or seen[0] < reached:  # within another shot, it is a flash
            continue
        path = _path(track.times[seen], lengths[seen], list(poses.values()), height)
        values, found = separate(path)
        followed, reached = followed + len(seen), seen[-1]
        whole = slice(seen[0], seen[-1] + 1)
        for channel, measured in zip(track.values.T, values.T, strict=True):
            channel[whole] = np.interp(track.times[whole], path.times, measured)
        shakes += found
    if not shakes and followed < len(times) / 2:
        raise FitError("the picture has nothing to follow: no detail stays from frame to frame")
    return Measured(track, shakes, 1 - followed / len(times))


def _path(times: Floats, lengths: Floats, poses: list[Similarity], height: int) -> Motion:
    """With a long frame told again at the usual rate, as the calm that it is."""
    shifts, turns = np.array(poses).T
    roll, zoom = -np.degrees(np.unwrap(np.angle(turns))), -np.log(np.abs(turns))
    values = np.column_stack([shifts.real, shifts.imag, roll, zoom])
    step = usual_step(times)
    moves = np.abs(np.diff(shifts, prepend=shifts[0]))
    # In a pan, a long frame stands for frames that the recorder dropped.
    dropped = (lengths < 0.25) & (moves > 0.5)
    counts = np.where((lengths > _LONGEST_FRAME * step) & ~dropped, np.round(lengths / step), 1)
    spread = [
        time + np.arange(count) * length / count
        for time, length, count in zip(times, lengths, counts, strict=True)
    ]
    return Motion(np.concatenate(spread), values.repeat(counts.astype(int), axis=0), height)
