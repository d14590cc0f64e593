"""What Windows does of itself, and what stands in for that elsewhere."""

import errno
import os
import shlex
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from showcase.yamlio import atomic


@contextmanager
def held_open(path):
    """As by a game, an editor or a virus scanner: it cannot be moved, replaced or deleted."""

    def refusing(act):
        def refuse(*paths, **options):
            if path in map(Path, paths):
                raise PermissionError(errno.EACCES, "Access is denied", str(paths[0]))
            return act(*paths, **options)

        return refuse

    with path.open("rb"), pytest.MonkeyPatch.context() as patch:
        if sys.platform != "win32":
            patch.setattr(atomic, "sys", SimpleNamespace(platform="win32"))
            for name in ("replace", "rename", "unlink"):
                patch.setattr(os, name, refusing(getattr(os, name)))
        yield


def ignores_case(folder):
    return folder.with_name(folder.name.swapcase()).exists()


def words_of(line):
    """Of a line for this system's shell. On Windows a backslash escapes nothing."""
    return shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
