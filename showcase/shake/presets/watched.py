"""What a game has loaded from files, and may keep in step with them."""

import logging
import sys
import weakref
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from showcase.yamlio.fileset import FileSet
from showcase.yamlio.problems import ConfigError, Problem, errors_in
from showcase.yamlio.watcher import Watcher

_log = logging.getLogger("showcase")


def is_shipped() -> bool:
    """Whether the game is frozen. PyInstaller and its like set the first, and Nuitka the second."""
    return bool(getattr(sys, "frozen", False)) or "__compiled__" in globals()


class Watched:
    _NOUN: ClassVar[str]

    def _watch(
        self, sets: Sequence[FileSet[Any]], *, watch: bool, spare: FileSet[Any] | None = None
    ) -> None:
        """The watch ends by itself once nobody holds this object.

        Raises `ConfigError`, unless all the errors are in the `spare` set, which are logged.
        """
        self._watcher: Watcher | None = None
        self._error = self._attempt()
        if self._error:
            if not (spare and set(self._error.problems) <= set(spare.problems)):
                raise self._error
            _log.warning("The built-in stages stand in for the workspace's:\n%s", self._error)
        if watch and not is_shipped():
            held = weakref.ref(self)

            def on_change() -> None:
                if (watched := held()) is not None:
                    watched._on_change()

            self._watcher = Watcher(sets, on_change)
            weakref.finalize(self, self._watcher.stop)

    @property
    def error(self) -> ConfigError | None:
        """What is wrong with the watched files now. Their last good version stays in use."""
        return self._error

    def close(self) -> None:
        """Stop watching. What was loaded stays as it is."""
        if self._watcher:
            self._watcher.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take_up(self) -> list[Problem]:
        """Swap in what the files now hold, and say what is wrong with them."""
        raise NotImplementedError

    def _attempt(self) -> ConfigError | None:
        errors = errors_in(self._take_up())
        return ConfigError(errors) if errors else None

    def _on_change(self) -> None:
        before, self._error = str(self._error), self._attempt()
        if self._error and str(self._error) != before:
            _log.warning("Keeping the last good %s:\n%s", self._NOUN, self._error)
