"""Load presets and stages from a game's files."""

from __future__ import annotations

import logging
import os
import weakref
from collections.abc import ItemsView, Iterator, Mapping, Sequence, ValuesView
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from showcase.shake.presets.preset import Preset
from showcase.shake.presets.reading import read_presets_file, read_stages_file
from showcase.shake.presets.stage import Stage
from showcase.yamlio.fileset import FileSet
from showcase.yamlio.problems import ConfigError, Problem, errors_in, quote, short_path
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.source import read_source
from showcase.yamlio.watcher import Watcher

_log = logging.getLogger("showcase")

_PACKAGE = Path(__file__).resolve().parents[2]
# The wheel carries the checkout's `config` and `scenes` inside the package.
BUILT_IN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent
CONFIG_FILE = Path("config", "showcase.yaml")
PRESETS_FOLDER = Path("config", "presets")


class Defined(NamedTuple):
    """A preset, and where its name stands."""

    preset: Preset
    path: Path
    line: int
    column: int


def definitions(presets: Mapping[str, Preset], reader: Reader) -> dict[str, Defined]:
    keys = (key for sort, key in reader.mentions if sort == "preset definition")
    return {k.text: Defined(presets[k.text], reader.path, k.line, k.column) for k in keys}


def read_definitions(reader: Reader) -> dict[str, Defined]:
    return definitions(read_presets_file(reader), reader)


def gather(files: FileSet[dict[str, Defined]]) -> tuple[dict[str, Defined], list[Problem]]:
    """The presets of all the files, and their problems. No name may be in two files."""
    found: dict[str, Defined] = {}
    problems = files.problems
    for loaded in files.files.values():
        for name, defined in (loaded.value or {}).items():
            first = found.setdefault(name, defined)
            if first is not defined:
                where = f"{short_path(first.path)}:{first.line}"
                message = f"the preset {quote(name)} is also defined at {where}; rename one"
                problems.append(Problem(defined.path, defined.line, defined.column, message))
    return found, problems


class Presets(Mapping[str, Preset]):
    """Presets by name, as `load_presets` gives them."""

    def __init__(self, path: Path, *, watch: bool) -> None:
        self._files = FileSet([path], read_definitions)
        self._presets: dict[str, Preset] = {}
        self._error: ConfigError | None = None
        self._take_up()
        if self._error:
            raise self._error
        self._watcher = _watch_while_held([self._files], self._on_change) if watch else None

    @property
    def error(self) -> ConfigError | None:
        """What is wrong with the watched files now. Their last good version stays in use."""
        return self._error

    def close(self) -> None:
        """Stop watching. The presets stay as they are."""
        if self._watcher:
            self._watcher.close()

    def __getitem__(self, name: str) -> Preset:
        return self._presets[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._presets)

    def __len__(self) -> int:
        return len(self._presets)

    # Views of one version, since the watcher may swap it in the middle of a loop.
    def items(self) -> ItemsView[str, Preset]:
        return self._presets.items()

    def values(self) -> ValuesView[Preset]:
        return self._presets.values()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take_up(self) -> None:
        errors = errors_in(gather(self._files)[1])
        versions: dict[str, list[Preset]] = {}
        for loaded in self._files.files.values():
            for name, defined in (loaded.value or {}).items() if loaded.was_good else ():
                versions.setdefault(name, []).append(defined.preset)
        # An unchanged preset stays the same object, and so does one that two files now claim.
        old = self._presets
        self._presets = {
            name: old[name] if old.get(name) in each else each[0] for name, each in versions.items()
        }
        self._error = ConfigError(errors) if errors else None

    def _on_change(self) -> None:
        before = str(self._error)
        self._take_up()
        if self._error and str(self._error) != before:
            _log.warning("Keeping the last good presets:\n%s", self._error)


def _watch_while_held(sets: Sequence[FileSet[Any]], on_change: Any) -> Watcher:
    """The watch ends once nobody holds the object whose method `on_change` is."""
    held = weakref.WeakMethod(on_change)

    def tell() -> None:
        if method := held():
            method()

    watcher = Watcher(sets, tell)
    weakref.finalize(on_change.__self__, watcher.stop)
    return watcher


def load_presets(path: str | os.PathLike[str] | None = None, *, watch: bool = False) -> Presets:
    """Read a file or a folder of presets, or with no path the built-in ones.

    With `watch`, the result follows the files until its `close()`. Raises `ConfigError`.
    """
    return Presets(BUILT_IN / PRESETS_FOLDER if path is None else Path(path), watch=watch)


@cache
def built_in_presets() -> Presets:
    """One copy for every shaker that is given no presets."""
    return load_presets()


def load_stages(path: str | os.PathLike[str] | None = None) -> list[Stage]:
    """Read the `stages:` of a `showcase.yaml`, or with no path the built-in ones."""
    source = read_source(BUILT_IN / CONFIG_FILE if path is None else Path(path))
    return read_or_raise(source, read_stages_file)
