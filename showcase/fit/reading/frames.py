"""A clip's frames, one at a time, each with its own timestamp."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import accumulate, pairwise
from typing import BinaryIO, NamedTuple, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from showcase.fit import limits
from showcase.fit.errors import FitError, MissingLibrary
from showcase.fit.extra import install_command
from showcase.fit.limits import Stretch
from showcase.fit.reading.containers import Container, gif_delays, require_whole, webp_delays

Pixels = NDArray[np.uint8]

# Milliseconds. Browsers take a delay this short for none, and show the frame for that long.
_TOO_SHORT, _UNSET_DELAY = 10, 100
_RUN_UP = 2.0  # OpenCV seeks by the mean frame rate, so it may land late
_TRIES_PAST_DAMAGE = 30
_LONG_FRAME = 0.15  # seconds
_UNDECODED = (cv2.CAP_PROP_FORMAT, -1)


class Frame(NamedTuple):
    time: float
    pixels: Pixels  # rows from the top, in blue, green and red


class Clip(NamedTuple):
    length: float  # in seconds. It may be read only as far as the stretch needs
    frames: Iterator[Frame]


@contextmanager
def open_clip(file: BinaryIO, container: Container, stretch: Stretch) -> Iterator[Clip]:
    """Raises `FitError`, here or from the frames."""
    require_whole(file, container)
    if container in ("gif", "webp"):
        length, frames = _open_animation(file, container, stretch)
    else:
        _require_ffmpeg()
        length, frames = _length(file, stretch), _video_frames(file, stretch)
    with closing(frames):
        stretch.check_length(0, length)
        limits.check_start(stretch, length)
        yield Clip(length, _within(frames, stretch))


def _within(frames: Iterator[Frame], stretch: Stretch) -> Iterator[Frame]:
    count, last = 0, -np.inf
    for frame in _from_the_start(frames, stretch):
        if stretch.is_before(frame.time):
            break
        if frame.time > last:
            count, last = count + 1, frame.time
            stretch.check_length(0, frame.time)
            limits.check_not_too_many(count)
            yield frame
    limits.check_enough(count, stretch)


def _from_the_start(frames: Iterator[Frame], stretch: Stretch) -> Iterator[Frame]:
    """A long frame that is still showing when the stretch starts is the calm before the shake."""
    showing = None
    for frame in frames:
        if stretch.is_after(frame.time):
            showing = frame
            continue
        if showing and frame.time - stretch.start > _LONG_FRAME:
            yield showing._replace(time=stretch.start)
        showing = None
        yield frame


def _check_size(width: float, height: float) -> None:
    low, high = limits.SIDES
    if not (low <= width <= high and low <= height <= high):
        raise FitError(f"it is {width:g}×{height:g}, and each side must be {low} to {high:,} px")


def _require_ffmpeg() -> None:
    if not cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG):
        cause = f"OpenCV {cv2.__version__} was built without FFmpeg, so it cannot read any video"
        raise MissingLibrary(cause, install_command(anew=True))


@contextmanager
def _capture(file: BinaryIO, *options: int) -> Iterator[cv2.VideoCapture]:
    file.seek(0)
    # Given the open file, FFmpeg cannot take its name for a URL or a pattern.
    video = cv2.VideoCapture(cast(cv2.IStreamReader, file), cv2.CAP_FFMPEG, options)
    try:
        if not video.isOpened():
            raise FitError("it has no video that can be read; it may be cut short, or only sound")
        _check_size(video.get(cv2.CAP_PROP_FRAME_WIDTH), video.get(cv2.CAP_PROP_FRAME_HEIGHT))
        yield video
    finally:
        video.release()


def _length(file: BinaryIO, stretch: Stretch) -> float:
    """From the frames' own times, which are quick to read. A header's length is an estimate."""
    last, count = 0.0, 0
    farthest = min(stretch.end, max(stretch.start, 0) + limits.LONGEST_COUNTED)
    with _capture(file, *_UNDECODED) as packets:
        while last <= farthest and packets.grab():
            last, count = max(last, _time_of(packets)), count + 1
    return last + min(last / max(count - 1, 1), 1)


def _video_frames(file: BinaryIO, stretch: Stretch) -> Generator[Frame]:
    with _capture(file) as video:
        size = _size_as_shown(video)
        if not (more := _seek(video, stretch.start)):
            raise FitError("its video cannot be decoded; save it again as H.264 or VP9")
        while more:
            time, pixels = _time_of(video), video.retrieve()[1]
            is_as_shown = pixels.shape[1::-1] == size
            yield Frame(time, cast(Pixels, pixels if is_as_shown else cv2.resize(pixels, size)))
            more = video.grab()
        if any(video.grab() for _ in range(_TRIES_PAST_DAMAGE)):
            raise FitError(f"it is damaged after {time:.2f} s; leave that out with --from or --to")


def _size_as_shown(video: cv2.VideoCapture) -> tuple[int, int]:
    """With square pixels. The height stays, so it is the height of the clip's view."""
    wide, high = video.get(cv2.CAP_PROP_SAR_NUM), video.get(cv2.CAP_PROP_SAR_DEN)
    if min(wide, high) <= 0:  # the file does not say
        wide = high = 1
    if video.get(cv2.CAP_PROP_ORIENTATION_META) % 180:  # the frames come turned upright
        wide, high = high, wide
    width = round(video.get(cv2.CAP_PROP_FRAME_WIDTH) * wide / high)
    height = round(video.get(cv2.CAP_PROP_FRAME_HEIGHT))
    _check_size(width, height)
    return width, height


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


def _open_animation(
    file: BinaryIO, container: Container, stretch: Stretch
) -> tuple[float, Generator[Frame]]:
    if container == "webp" and file.seek(0, os.SEEK_END) > limits.MOST_BYTES_OF_WEBP:
        raise FitError(f"a WebP may be at most {limits.MOST_BYTES_OF_WEBP >> 20} MB")
    written = webp_delays(file) if container == "webp" else gif_delays(file)
    delays = [delay if delay > _TOO_SHORT else _UNSET_DELAY for delay in written] or [0]
    times = [total / 1000 for total in accumulate(delays, initial=0)]
    return times[-1], _animation_frames(file, times, stretch)


def _animation_frames(file: BinaryIO, times: list[float], stretch: Stretch) -> Generator[Frame]:
    file.seek(0)
    try:
        with Image.open(file, formats=["GIF", "WEBP"]) as image:
            _check_size(*image.size)
            for index, (time, end) in enumerate(pairwise(times)):
                if not stretch.is_after(end):
                    image.seek(index)
                    rgb = np.asarray(image.convert("RGB"))
                    yield Frame(time, cast(Pixels, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)))
    except (OSError, EOFError, ValueError, IndexError, Image.DecompressionBombError):
        raise FitError("the file is damaged, and cannot be decoded") from None
