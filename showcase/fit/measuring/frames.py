"""A clip's frames, one at a time, each with its own timestamp."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import BinaryIO, NamedTuple, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from showcase.fit import limits
from showcase.fit.errors import FitError
from showcase.fit.limits import Stretch
from showcase.fit.measuring.containers import Container, require_whole, webp_delays

Pixels = NDArray[np.uint8]

_UNSET_DELAY = 100  # milliseconds, as browsers show a frame that has none
_RUN_UP = 2.0  # OpenCV seeks by the mean frame rate, so it may land late
_TRIES_PAST_DAMAGE = 30

# Their own complaints would go straight to the terminal. Ours name the cause.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


class Frame(NamedTuple):
    time: float
    pixels: Pixels  # rows from the top, in blue, green and red


class Clip(NamedTuple):
    length: float | None  # in seconds, if the file says
    frames: Iterator[Frame]


@contextmanager
def open_clip(file: BinaryIO, container: Container, stretch: Stretch) -> Iterator[Clip]:
    """Raises `FitError`, here or from the frames."""
    require_whole(file, container)
    with (_open_webp if container == "webp" else _open_video)(file, stretch) as clip:
        if clip.length:
            stretch.check_length(0, clip.length)
        yield Clip(clip.length, _within(clip, stretch))


def _within(clip: Clip, stretch: Stretch) -> Iterator[Frame]:
    count, last = 0, -np.inf
    for frame in clip.frames:
        if stretch.is_before(frame.time):
            break
        if frame.time > last and not stretch.is_after(frame.time):
            count, last = count + 1, frame.time
            stretch.check_length(0, frame.time)
            limits.check_not_too_many(count)
            yield frame
    limits.check_enough(count, stretch, clip.length)


def _check_size(width: float, height: float) -> None:
    low, high = limits.SIDES
    if not (low <= width <= high and low <= height <= high):
        raise FitError(f"it is {width:g}×{height:g}, and each side must be {low} to {high:,} px")


@contextmanager
def _open_video(file: BinaryIO, stretch: Stretch) -> Iterator[Clip]:
    # Given the open file, FFmpeg cannot take its name for a URL or a pattern.
    video = cv2.VideoCapture(cast(cv2.IStreamReader, file), cv2.CAP_FFMPEG, [])
    try:
        if not video.isOpened():
            raise FitError("it has no video that can be read; it may be cut short, or only sound")
        _check_size(video.get(cv2.CAP_PROP_FRAME_WIDTH), video.get(cv2.CAP_PROP_FRAME_HEIGHT))
        count, fps = video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)
        length = count / fps if count > 0 and fps > 0 else None
        yield Clip(length, _video_frames(video, stretch, length))
    finally:
        video.release()


def _video_frames(
    video: cv2.VideoCapture, stretch: Stretch, length: float | None
) -> Iterator[Frame]:
    if length and stretch.start >= length:
        return
    more = _seek(video, stretch.start) if length else video.grab()
    if not more:
        raise FitError("its video cannot be decoded; save it again as H.264 or VP9")
    while more:
        time = _time_of(video)
        if not stretch.is_after(time):
            yield Frame(time, cast(Pixels, video.retrieve()[1]))
        more = video.grab()
    if any(video.grab() for _ in range(_TRIES_PAST_DAMAGE)):
        raise FitError(f"it is damaged after {time:.2f} s; leave that out with --from or --to")


def _seek(video: cv2.VideoCapture, time: float) -> bool:
    """Grab a frame at or before `time`."""
    early = _RUN_UP
    while early < time:
        video.set(cv2.CAP_PROP_POS_MSEC, (time - early) * 1000)
        if video.grab() and _time_of(video) <= time:
            return True
        early *= 4
    if early > _RUN_UP:
        video.set(cv2.CAP_PROP_POS_MSEC, 0)
    return video.grab()


def _time_of(video: cv2.VideoCapture) -> float:
    return round(video.get(cv2.CAP_PROP_POS_MSEC) / 1000, 6)


@contextmanager
def _open_webp(file: BinaryIO, stretch: Stretch) -> Iterator[Clip]:
    if file.seek(0, os.SEEK_END) > limits.MOST_BYTES_OF_WEBP:
        raise FitError(f"a WebP may be at most {limits.MOST_BYTES_OF_WEBP >> 20} MB")
    delays = [delay or _UNSET_DELAY for delay in webp_delays(file)] or [0]
    *starts, length = (total / 1000 for total in accumulate(delays, initial=0))
    yield Clip(length, _webp_frames(file, starts, stretch))


def _webp_frames(file: BinaryIO, starts: list[float], stretch: Stretch) -> Iterator[Frame]:
    file.seek(0)
    try:
        with Image.open(file, formats=["WEBP"]) as image:
            _check_size(*image.size)
            for index, time in enumerate(starts):
                if not stretch.is_after(time):
                    image.seek(index)
                    rgb = np.asarray(image.convert("RGB"))
                    yield Frame(time, cast(Pixels, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)))
    except (OSError, EOFError, Image.DecompressionBombError):
        raise FitError("the file is damaged, and cannot be decoded") from None
