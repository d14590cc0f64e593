"""Keep track of the other files that a result was made from, such as a scene's images."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamps = dict[Path, object]

_current: ContextVar[Stamps | None] = ContextVar("consulted", default=None)


@contextmanager
def consulting() -> Iterator[Stamps]:
    """Collects each file that is passed to `consult` within the block."""
    stamps: Stamps = {}
    token = _current.set(stamps)
    try:
        yield stamps
    finally:
        _current.reset(token)


def consult(path: Path) -> None:
    """Call it before reading, and for a file that is missing too."""
    if (stamps := _current.get()) is not None:
        stamps.setdefault(path.absolute(), stamp_of(path))


def restamped(stamps: Stamps) -> Stamps:
    """Equal to `stamps` as long as none of the files has changed."""
    return {path: stamp_of(path) for path in stamps}


def stamp_of(path: Path) -> object:
    """None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # On Windows the ctime is when it was made, and tells nothing of its permissions.
    return status.st_mtime_ns, status.st_ctime_ns, status.st_mode, status.st_size, status.st_ino
