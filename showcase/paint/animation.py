"""Write frames to a PNG, GIF or WebP file as they come, so that memory stays flat."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from PIL import GifImagePlugin, Image

from showcase.yamlio.atomic import replacing

LONGEST = 60.0  # seconds
# A GIF counts in hundredths of a second, and players slow down anything under two of them.
FPS = {".gif": 50, ".webp": 60}
SUFFIXES = (".png", *FPS)

_WEBP_QUALITY = 72


def write_frames(path: Path, frames: Iterator[Image.Image], count: int) -> None:
    """The file appears whole or not at all. Raises `OSError`."""
    with replacing(path, sync=False) as file:
        _WRITERS[path.suffix.lower()](file, frames, count)


def _write_png(file: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    next(frames).save(file, "PNG")


def _write_gif(file: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    # Pillow's own writer keeps every frame until the end.
    for index, frame in enumerate(frames):
        paletted = frame.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        if index == 0:
            file.writelines(GifImagePlugin.getheader(paletted.copy(), info={"loop": 0})[0])
        duration = 1000 // FPS[".gif"]
        pieces = GifImagePlugin.getdata(paletted, duration=duration, include_color_table=True)
        file.writelines(pieces)
        pieces.clear()
    file.write(b";")


def _write_webp(file: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    # Whole milliseconds that add up to the true time: 17, 16, 17, …
    ends = [round(index * 1000 / FPS[".webp"]) for index in range(count + 1)]
    durations = [ends[index + 1] - ends[index] for index in range(count)]
    _Reel(frames, count).save(
        file, "WEBP", save_all=True, duration=durations, loop=0, quality=_WEBP_QUALITY, method=3
    )


class _Reel(Image.Image):
    """Looks like an open animation, so that Pillow asks for one frame at a time."""

    def __init__(self, frames: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self.n_frames, self._frames, self._index = count, frames, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame > self._index:
            image, self._index = next(self._frames), frame
            self.im, self._mode, self._size = image.im, image.mode, image.size


_WRITERS: dict[str, Callable[[BinaryIO, Iterator[Image.Image], int], None]] = {
    ".png": _write_png,
    ".gif": _write_gif,
    ".webp": _write_webp,
}
