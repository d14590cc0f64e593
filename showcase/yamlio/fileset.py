"""The YAML files under some paths, each kept at its last good version."""

import os
import stat
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from showcase.portable.file_names import portable_stem
from showcase.yamlio.consulted import Stamps, consulting, restamped
from showcase.yamlio.problems import ConfigError, Problem, errors_in
from showcase.yamlio.reader import Reader, read
from showcase.yamlio.source import MAX_BYTES, Source, read_source

T = TypeVar("T")

SUFFIXES = (".yaml", ".yml")
_PASSED_OVER = ".#~"  # at the start of a name
# Editors empty or remove a file on the way to saving it, and may write it in pieces.
_VANISHED_GRACE = 0.5
_PARTIAL_GRACE = 0.06
# Two saves this close may get one time stamp, on the coarsest drives.
_CLOCK_GRAIN = 2.0


def is_yaml(path: Path) -> bool:
    """False for the swap, lock and backup files that editors leave."""
    return path.suffix.lower() in SUFFIXES and path.name[0] not in _PASSED_OVER


def listed_name(path: Path) -> str:
    """Its name as any system can have it, with no start that makes it pass for one of those."""
    return portable_stem(path.stem.lstrip(f"{_PASSED_OVER} ") or "unnamed") + path.suffix


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  (Path.is_dir raises for a path it may not look at)


def walk(root: Path) -> Iterator[tuple[Path, list[Path]]]:
    """Each visible folder under `root`, with its YAML files.

    A folder that cannot be listed stands among the files, so that reading it says why.
    """
    seen, refusals = set(), list[OSError]()
    for folder, folders, names in os.walk(root, onerror=refusals.append, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(folder, name) for name in sorted(names))
        yield Path(folder), [path for path in paths if is_yaml(path)]
    if locked := [Path(each.filename) for each in refusals if isinstance(each, PermissionError)]:
        yield root, locked


def yaml_files(root: Path) -> list[Path]:
    return [path for _, paths in walk(root) for path in paths] if is_folder(root) else [root]


@dataclass(frozen=True)
class Loaded(Generic[T]):
    """`value` and `source` are the last good ones. With none, they are what could be read."""

    value: T | None = None
    source: Source | None = None
    problems: list[Problem] = field(default_factory=list)
    was_good: bool = False
    consulted: Stamps = field(default_factory=dict)  # the other files that the latest text names

    @property
    def outdated(self) -> bool:
        return restamped(self.consulted) != self.consulted


@dataclass
class _Doubt(Generic[T]):
    """A change that may be only half of a save."""

    stamp: object
    due: float
    outcome: Loaded[T] | None  # None removes the file


class FileSet(Generic[T]):
    """A root that does not exist is a problem if it is `required`, and otherwise just empty."""

    def __init__(
        self, roots: Iterable[Path], read_root: Callable[[Reader], T], *, required: bool = True
    ) -> None:
        self.roots = [root.absolute() for root in roots]
        self.files: dict[Path, Loaded[T]] = {}
        self._read_root = read_root
        self._required = required
        self._stamps: dict[Path, object] = {}
        self._doubts: dict[Path, _Doubt[T]] = {}
        self.refresh(patient=False)

    @property
    def problems(self) -> list[Problem]:
        return [problem for loaded in self.files.values() for problem in loaded.problems]

    @property
    def paths(self) -> set[Path]:
        """Every file whose change matters: the YAML, and the images and maps that it names."""
        files = self.files
        return {*files, *(path for loaded in files.values() for path in loaded.consulted)}

    @property
    def unsettled(self) -> bool:
        """A change is being waited out, so `refresh` is needed again soon."""
        return bool(self._doubts)

    def refresh(self, *, patient: bool = True) -> bool:
        """Take up what changed on disk. `files` is replaced whole, so other threads may read it."""
        listed = dict.fromkeys(path for root in self.roots for path in yaml_files(root))
        was_renamed, now = self._forget_old_spellings(listed), time.monotonic()
        for path in listed | dict.fromkeys([*self.files, *self._doubts]):
            self._look(path, _stamp(path) if path in listed else None, now, listed=path in listed)
        files = dict(self.files)
        for path in self._due(now) if patient else list(self._doubts):
            doubt = self._doubts.pop(path)
            if doubt.outcome is None:
                del files[path], self._stamps[path]
            else:
                files[path], self._stamps[path] = doubt.outcome, doubt.stamp
        changed = was_renamed or files != self.files
        self.files = files
        return changed

    def _forget_old_spellings(self, listed: Iterable[Path]) -> bool:
        """On Windows a path equals its old self after a change of case. A scene's name does not."""
        names = {path: path.name for path in listed}
        old = {path for path in self.files if names.get(path, path.name) != path.name}
        self.files = {path: loaded for path, loaded in self.files.items() if path not in old}
        return bool(old)

    def _look(self, path: Path, stamp: object, now: float, *, listed: bool) -> None:
        needed = listed and self._required and path in self.roots
        last, doubt = self.files.get(path), self._doubts.get(path)
        if stamp is None and not needed:
            if last is None:
                self._doubts.pop(path, None)
            elif doubt is None or doubt.outcome is not None:
                # A root that is a folder again has no error to hold on to.
                wait = 0 if last.source is None else _VANISHED_GRACE
                self._doubts[path] = _Doubt(None, now + wait, None)
        elif last and stamp == self._stamps[path] and not last.outdated:
            self._doubts.pop(path, None)
        elif doubt is None or doubt.stamp != stamp or (doubt.outcome and doubt.outcome.outdated):
            outcome, grace = self._load(path, last if stamp else None)
            self._doubts[path] = _Doubt(stamp, now + grace, outcome)
        elif doubt.outcome and doubt.outcome.problems and now >= doubt.due:
            # Windows keeps a file from readers while it is written, and that leaves no trace.
            doubt.outcome = self._load(path, last if stamp else None)[0]

    def _due(self, now: float) -> list[Path]:
        """A file that turns up under a new name must not clash with its old self."""
        due = [path for path, doubt in self._doubts.items() if now >= doubt.due]
        arriving = {_text(self._doubts[path].outcome) for path in due if path not in self.files}
        leaving = [p for p, doubt in self._doubts.items() if not doubt.outcome and p not in due]
        if all(_text(self.files[path]) in arriving for path in leaving):
            return due + leaving
        return [path for path in due if path in self.files]

    def _load(self, path: Path, last: Loaded[T] | None) -> tuple[Loaded[T], float]:
        """What the file now gives, and how long to wait before believing it."""
        source, value = None, None
        with consulting() as consulted:
            try:
                source = read_source(path)
                if last and source == last.source and not (last.problems or last.outdated):
                    return last, 0
                value, problems = read(source, self._read_root)
            except ConfigError as error:
                problems = list(error.problems)
        broken = bool(errors_in(problems))
        grace = _grace(source.text if source else "", _text(last), broken=broken)
        if broken and last and last.was_good:
            return Loaded(last.value, last.source, problems, True, consulted), grace
        return Loaded(value, source, problems, not broken, consulted), grace


def _text(loaded: Loaded[T] | None) -> str:
    return loaded.source.text if loaded and loaded.source else ""


def _grace(text: str, before: str, *, broken: bool) -> float:
    cut_short = before.startswith(text) and text != before
    cut_in_line = before.endswith("\n") and not text.endswith("\n")
    if not text.strip() or (broken and (cut_short or cut_in_line)):
        return _VANISHED_GRACE
    return _PARTIAL_GRACE if broken or cut_short or cut_in_line else 0


def _stamp(path: Path) -> object:
    """Differs after any change. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    checksum = None
    is_small_file = stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES
    if is_small_file and abs(time.time() - status.st_mtime) < _CLOCK_GRAIN:
        with suppress(OSError):
            checksum = zlib.crc32(path.read_bytes())
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, checksum
