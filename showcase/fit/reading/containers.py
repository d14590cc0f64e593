"""What sort of file a clip is, and whether all of it is there.

FFmpeg would take a playlist too, and fetch what that names. And it reads a file that is cut short
as far as it goes, without a word. So the outermost sizes of a file are checked here first.
"""

import mmap
import os
from collections.abc import Iterator
from typing import BinaryIO, Literal

from showcase.fit.errors import FitError

Container = Literal["mp4", "matroska", "gif", "webp"]

_FIRST_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free", b"skip")
_BOXES = (*_FIRST_BOXES, b"moof")
_EBML = b"\x1a\x45\xdf\xa3"
_GIF_TIMING = b"\x00\x21\xf9\x04"  # the end of one block, and the start of a frame's timing


def container_of(file: BinaryIO) -> Container | None:
    head = _read(file, 0, 12)
    if head[4:8] in _FIRST_BOXES:
        return "mp4"
    if head.startswith(_EBML):
        return "matroska"
    if head.startswith((b"GIF87a", b"GIF89a")):
        return "gif"
    return "webp" if head[:4] + head[8:] == b"RIFFWEBP" else None


def require_whole(file: BinaryIO, container: Container) -> None:
    size = file.seek(0, os.SEEK_END)
    if container == "gif":
        whole = _read(file, max(size - 1024, 0), 1024).rstrip(b"\0\r\n").endswith(b"\0;")
    elif container == "webp":
        whole = 8 + int.from_bytes(_read(file, 4, 4), "little") <= size
    else:
        whole = (_mp4_end if container == "mp4" else _matroska_end)(file) <= size
    if not whole:
        raise FitError("the file is cut short; copy or record it again")
    file.seek(0)


def webp_delays(file: BinaryIO) -> Iterator[int]:
    """Each frame's milliseconds, which Pillow tells only by decoding it."""
    place = 12
    while len(head := _read(file, place, 24)) == 24:
        if head.startswith(b"ANMF"):
            yield int.from_bytes(head[20:23], "little")
        size = int.from_bytes(head[4:8], "little")
        place += 8 + size + size % 2


def last_gif_delay(file: BinaryIO) -> int:
    """The last frame's milliseconds, which no later frame's time tells."""
    with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        place = data.rfind(_GIF_TIMING)
    if place < 0:
        return 0
    return 10 * int.from_bytes(_read(file, place + len(_GIF_TIMING) + 1, 2), "little")


def _mp4_end(file: BinaryIO) -> int:
    place = 0
    while len(head := _read(file, place, 16)) >= 8:
        size = int.from_bytes(head[:4])
        size = int.from_bytes(head[8:]) if size == 1 else size
        if size < 8:  # it runs to the end of the file
            break
        place += size
        if head[4:8] not in _BOXES and not _read(file, place - 1, 1):
            return place - size  # a phone's own notes, after the last box
    return place


def _matroska_end(file: BinaryIO) -> int:
    place = 0
    for _ in ("header", "segment"):
        head = _read(file, place + 4, 8).ljust(8, b"\0")
        width = min(9 - head[0].bit_length(), 8)
        unknown = (1 << 7 * width) - 1  # a live recording does not know its size
        size = int.from_bytes(head[:width]) & unknown
        place += 4 + width + (0 if size == unknown else size)
    return place


def _read(file: BinaryIO, place: int, count: int) -> bytes:
    file.seek(min(place, file.seek(0, os.SEEK_END)))
    return file.read(count)
