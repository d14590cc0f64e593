"""A file's bytes as text, and back again in the same encoding."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from showcase.yamlio.problems import ConfigError, Problem

MAX_BYTES = 1024 * 1024

NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"

_STRAY_BYTE = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Source:
    """`text` has no byte order mark, and keeps the file's own line ends.

    A byte that is not UTF-8 stands in it as a lone surrogate, and so is saved as it came.
    """

    path: Path
    text: str
    encoding: str = "utf-8"
    mark: str = ""

    def to_bytes(self) -> bytes:
        return (self.mark + self.text).encode(self.encoding, "surrogateescape")


def has_stray_bytes(text: str) -> bool:
    return not text.isascii() and bool(_STRAY_BYTE.search(text))


def legible(text: str) -> str:
    """With the usual sign for each byte that is not UTF-8."""
    return _STRAY_BYTE.sub("\ufffd", text)


def file_error(path: Path, message: str) -> ConfigError:
    return ConfigError([Problem(path, 1, 1, message)])


def read_source(path: Path) -> Source:
    try:
        if path.is_dir():
            next(path.iterdir(), None)  # raises if that is why it is taken for a file
        if path.exists() and not path.is_file():
            raise file_error(path, "this is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise file_error(path, "no such file or folder") from None
    except OSError as error:
        raise file_error(path, f"cannot read it: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise file_error(path, "the file is over the limit of 1 MB; split it into several")
    return decode(path, data)


def decode(path: Path, data: bytes) -> Source:
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # these would not keep the order of the bytes in a save
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    try:
        marked = data.decode(encoding, "surrogateescape")
    except UnicodeDecodeError:
        raise file_error(path, f"it is damaged {encoding.upper()}; save it as UTF-8") from None
    text = marked.lstrip("\ufeff")
    return Source(path, text, encoding, marked[: len(marked) - len(text)])
