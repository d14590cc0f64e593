"""Where each window keeps its journal, and what those that are gone have left there."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from showcase.yamlio.atomic import write_atomically

LIVE_OF_VERSION_1 = "live"  # the folder in which that kept a second journal


def state_folder() -> Path:
    return user_state_path("shake-showcase", appauthor=False) / "unsaved"


class JournalFile:
    """One window's. It is locked while that lives, and the system unlocks it however that ends."""

    def __init__(self, folder: Path, workspace: Path) -> None:
        self._prefix = hashlib.sha256(os.fsencode(os.path.normcase(workspace))).hexdigest()[:16]
        self.path = folder / f"{self._prefix}-{os.urandom(6).hex()}.json"
        self._lock = _lock_of(self.path)

    def write(self, data: bytes) -> None:
        """Raises `OSError`."""
        if not self._lock.is_locked:
            self._lock.acquire()
        write_atomically(self.path, data, sync=False)

    def remove(self) -> None:
        self._lock.release()
        discard(self.path)

    def left_by_others(self) -> list[Path]:
        """In this workspace, by windows that are no longer open. The oldest comes first."""
        left = []
        for path in self.path.parent.rglob(f"{self._prefix}-*.json"):
            with suppress(Timeout, OSError), _lock_of(path):
                left.append((path.stat().st_mtime, path))
        return [path for _, path in sorted(left)]


def discard(path: Path) -> None:
    for each in (path, path.with_suffix(".lock")):
        with suppress(OSError):
            each.unlink()


def _lock_of(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0)
