"""Keep a command from replacing a file that it read."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakSet

from showcase.cli.output import Failure


class Inputs:
    """Every file that Python opens for reading from now on.

    The interpreter reports them, so a tileset or a plug-in's data counts without being listed.
    Name in `others` what only a C library or another program will open.
    """

    def __init__(self, *others: Path) -> None:
        self._paths: set[str | bytes | Path] = set(others)
        _listeners().add(self)

    def protect(self, output: Path) -> None:
        """Raises `Failure` if it is one of them, under whatever name."""
        if not output.is_file():
            return
        # A module that comes from its bytecode is never opened.
        modules = [
            vars(each).get("__file__")
            for each in list(sys.modules.values())
            if hasattr(each, "__dict__")
        ]
        status = output.stat()
        for path in filter(None, [*self._paths, *modules]):
            with suppress(OSError, ValueError):
                if os.path.samestat(os.stat(path), status):  # noqa: PTH116  (it may be bytes)
                    raise Failure(
                        f"cannot write {output}: this command reads it; choose another name"
                    )


@cache
def _listeners() -> WeakSet[Inputs]:
    """A hook cannot be taken out again, so there is one for all."""
    listeners = WeakSet[Inputs]()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if not isinstance(path, int) and not flags & os.O_WRONLY:
                for each in listeners:
                    each._paths.add(path)

    sys.addaudithook(hear)
    return listeners
