"""What sort of file a clip is, and whether all of it is there.

FFmpeg would take a playlist too, and fetch what that names. And it reads a file that is cut short
as far as it goes, without a word. So the outermost sizes of a file are checked here first.
"""

import os
from collections.abc import Iterator
from typing import BinaryIO, Literal

from showcase.fit.errors import FitError

Container = Literal["mp4", "matroska", "gif", "webp"]

_FIRST_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free", b"skip")
_BOXES = (*_FIRST_BOXES, b"moof")
_EBML = b"\x1a\x45\xdf\xa3"
_GIF_EXTENSION, _GIF_TIMING, _GIF_FRAME, _GIF_END = b"!", b"!\xf9", b",", b";"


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


def gif_delays(file: BinaryIO) -> Iterator[int]:
    """As `webp_delays`. A frame that has none gives 0."""
    place, delay = 13 + _palette_size(_read(file, 10, 1)), 0
    while (head := _read(file, place, 10)) and not head.startswith(_GIF_END):
        if head.startswith(_GIF_TIMING):
            delay = 10 * int.from_bytes(head[4:6], "little")
        if head.startswith(_GIF_EXTENSION):
            place = _end_of_gif_data(file, place + 2)
        elif head.startswith(_GIF_FRAME):
            yield delay
            place, delay = _end_of_gif_data(file, place + 11 + _palette_size(head[9:])), 0
        else:
            place += 1  # Pillow passes over a stray byte too


def _palette_size(flags: bytes) -> int:
    bits = int.from_bytes(flags)
    return 6 << (bits & 7) if bits & 0x80 else 0


def _end_of_gif_data(file: BinaryIO, place: int) -> int:
    """It comes in pieces, each after a byte with its size."""
    file.seek(place)
    while size := int.from_bytes(file.read(1)):
        file.seek(size, os.SEEK_CUR)
    return file.tell()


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
