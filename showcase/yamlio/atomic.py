"""Write a file so that it is, at every moment, whole."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from showcase.yamlio.consulted import stamp_of

_RETRY_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds

# Those that outlasted the waits. Live and the exports try again, and each wait stops the window.
_held: set[Path] = set()


def write_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """As `replacing`, and it makes the file's folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, sync=sync) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, sync: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends well. Raises `OSError`.

    Keeps symlinks, permissions and, where it may, the owner. Without `sync` it does not wait for
    the disk, so the file outlasts a crash of the program but perhaps not a power cut.
    """
    if path.exists() and not path.is_file():  # a pipe or a device must stay what it is
        with path.open("wb") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    old = target.stat() if target.exists() else None
    # A rename would replace a read-only file, and root may write to any.
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    temporary = target.with_name(f".showcase-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if old:
                _copy_access(old, temporary)
            yield file
            if sync:
                file.flush()
                os.fsync(file.fileno())
        move(temporary, target)
    except OSError as error:
        if error.filename == str(temporary):
            error.filename = str(path)  # the name that the user knows
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()


def move(source: Path, target: Path) -> None:
    """It replaces `target`. Raises `OSError`.

    Windows refuses while a game, an editor or a virus scanner has either file open.
    """
    before, waits = stamp_of(target), iter(() if target in _held else _RETRY_WAITS)
    while True:
        try:
            source.replace(target)
        except PermissionError:
            if sys.platform != "win32":
                raise
        else:
            _held.discard(target)
            return
        if (wait := next(waits, None)) is None:
            _held.add(target)
            cause = f"another program has {target.name} open"
            raise PermissionError(errno.EACCES, cause, str(source))
        time.sleep(wait)
        if stamp_of(target) != before:  # what it has saved meanwhile must not be lost
            cause = f"another program is writing {target.name}"
            raise PermissionError(errno.EACCES, cause, str(source))


def _copy_access(old: os.stat_result, path: Path) -> None:
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(OSError):  # some drives have no permissions to set
        path.chmod(stat.S_IMODE(old.st_mode))
