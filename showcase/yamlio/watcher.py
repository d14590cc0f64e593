"""Refresh file sets from a background thread as soon as their files change."""

from __future__ import annotations

import atexit
import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from showcase.yamlio.fileset import FileSet, is_folder, is_yaml, walk

if TYPE_CHECKING:
    from watchfiles._rust_notify import RustNotify

_log = logging.getLogger("showcase")

_QUIET_MS = 10  # an editor's burst of events is over after this
_SETTLING_MS = 20
# Files are also looked at this often, since some drives and containers send no events.
_FALLBACK_MS = 400


class Watcher:
    """Calls `on_change` on its own thread after any of the sets has changed."""

    def __init__(self, sets: Sequence[FileSet[Any]], on_change: Callable[[], None]) -> None:
        import watchfiles  # noqa: F401  (slow, so load it here and not while the game runs)

        self._sets = sets
        self._on_change = on_change
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._last_failure = ""
        self._thread = threading.Thread(target=self._run, name="showcase-watcher", daemon=True)
        self._thread.start()
        _watchers.add(self)

    def stop(self) -> None:
        """Let the thread end, and do not wait for it."""
        self._closed.set()

    def close(self) -> None:
        self.stop()
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def refresh(self, *, patient: bool = True) -> None:
        """Look now, from any thread."""
        with self._lock:
            changed = [files.refresh(patient=patient) for files in self._sets]
            if any(changed):
                self._on_change()

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                self._watch(self._folders())
            except Exception:
                _log.debug("No file events; looking at the files instead", exc_info=True)
                self._closed.wait(_FALLBACK_MS / 4000)
                self._settle()

    def _watch(self, folders: set[Path]) -> None:
        """Returns when there are other folders to watch."""
        # The documented lower level: it is watching as soon as it is made, and logs nothing.
        from watchfiles._rust_notify import RustNotify

        # Windows holds a watched folder open, and then none around it can be renamed or deleted.
        from_the_top = sys.platform == "win32"
        with RustNotify(
            [str(each) for each in folders if not from_the_top or folders.isdisjoint(each.parents)],
            debug=False,
            force_polling=False,
            poll_delay_ms=_FALLBACK_MS,
            recursive=from_the_top,
            ignore_permission_denied=True,
        ) as notify:
            changed: set[Path] = set()
            while not self._closed.is_set():
                self._settle()
                # A folder that was replaced has the old path, but no watch.
                if not changed.isdisjoint(folders) or self._folders() != folders:
                    return
                changed = self._wait(notify, folders)

    def _wait(self, notify: RustNotify, folders: set[Path]) -> set[Path]:
        """Until something happens that may matter. A game's own log file does not."""
        deadline = time.monotonic() + _FALLBACK_MS / 1000
        while time.monotonic() < deadline:
            events = notify.watch(3 * _QUIET_MS, _QUIET_MS, _FALLBACK_MS, self._closed)
            if isinstance(events, str):
                break
            paths = {Path(path) for _, path in events}
            paths = {path for path in paths if path in folders or path.parent in folders}
            names = {path.name for path in self._files()}
            if any(is_yaml(p) or p.name in names or not p.suffix or is_folder(p) for p in paths):
                return paths
        return set()

    def _settle(self) -> None:
        try:
            self.refresh()
            while any(files.unsettled for files in self._sets):
                if self._closed.wait(_SETTLING_MS / 1000):
                    return
                self.refresh()
        except Exception as error:  # nothing may end the watch
            if repr(error) != self._last_failure:
                _log.exception("A changed file could not be taken up")
            self._last_failure = repr(error)

    def _files(self) -> set[Path]:
        """Where the files really are, if they are links."""
        return {_real(path) for files in self._sets for path in files.paths}

    def _folders(self) -> set[Path]:
        """Folders, not files: a save by rename replaces the file, and would end its watch."""
        folders = {path.parent for path in self._files()}
        for root in (root for files in self._sets for root in files.roots):
            folders.add(next(filter(is_folder, root.parents), root))
            folders |= {folder for folder, _ in walk(root)}
        return {_real(folder) for folder in folders if is_folder(folder)}


_watchers: WeakSet[Watcher] = WeakSet()


@atexit.register
def _close_all() -> None:
    """A thread that is still inside the native watcher at exit can abort the process."""
    for watcher in list(_watchers):
        watcher.close()


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
