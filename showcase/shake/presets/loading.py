"""Load presets and stages from a game's files."""

from __future__ import annotations

import logging
import os
from collections.abc import ItemsView, Iterator, Mapping, Sequence, ValuesView
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, overload

from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.folders import (
    BUILT_IN,
    CONFIG_FILE,
    PRESETS_FOLDER,
    is_workspace,
    workspace_of,
)
from showcase.shake.presets.from_yaml import read_presets_file, read_stages_file
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import Stage
from showcase.shake.presets.watched import Watched
from showcase.yamlio.fileset import FileSet, is_folder
from showcase.yamlio.problems import ConfigError, Problem, quote, short_path
from showcase.yamlio.reader import Reader

_log = logging.getLogger("showcase")

PathLike = str | os.PathLike[str]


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


@cached_by_identity
def files_of(preset: Preset) -> dict[str, Path]:
    """The file that `load_presets` had it from, under its name. Empty if it was made in Python."""
    return {}


class Origin:
    """The workspace that presets came from, and the stages that go with them."""

    def __init__(self, workspace: Path | None) -> None:
        self.workspace = workspace
        self.latest: tuple[Stage, ...] = ()  # replaced whole, and only when it differs

    def take_stages(self, config: FileSet[list[Stage]]) -> None:
        for loaded in config.files.values():
            stages = tuple(loaded.value or ())
            if loaded.was_good and stages != self.latest:
                self.latest = stages


@cache
def _no_workspace() -> Origin:
    origin = Origin(None)
    origin.take_stages(FileSet([BUILT_IN / CONFIG_FILE], read_stages_file))
    return origin


@cached_by_identity
def _origins_of(preset: Preset) -> list[Origin]:
    """It has one if it was loaded with a workspace, so that a copy of `Presets` knows that too."""
    return []


def origin_of(presets: Mapping[str, Preset]) -> Origin:
    if isinstance(presets, Presets):
        return presets._origin
    origins = (origin for preset in presets.values() for origin in _origins_of(preset))
    return next(origins, None) or _no_workspace()


class Presets(Watched, Mapping[str, Preset]):
    """Presets by name, as `load_presets` gives them."""

    _NOUN = "presets"

    def __init__(self, path: Path, *over: Path, watch: bool) -> None:
        self._sets = [
            FileSet([each / PRESETS_FOLDER], read_definitions, required=False)
            if is_workspace(each)
            else FileSet([each], read_definitions)
            for each in (path, *over)
        ]
        self._presets: dict[str, Preset] = {}
        self._ever: dict[str, Preset] = {}  # the last version of every name that it has had
        self._missed: set[str] = set()  # the lost names that were logged
        workspace = next(filter(None, map(workspace_of, reversed((path, *over)))), None)
        self._origin = Origin(workspace)
        self._origin.latest = _no_workspace().latest  # until the workspace's own have been read
        self._config = FileSet([workspace / CONFIG_FILE] if workspace else [], read_stages_file)
        # A game may have stages of its own, so a mistake in the config must not stop it.
        self._watch([*self._sets, self._config], watch=watch, spare=self._config)

    def __getitem__(self, name: str) -> Preset:
        return self._presets[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._presets)

    def __len__(self) -> int:
        return len(self._presets)

    def get(self, name: str, default: Any = None) -> Any:
        return self._presets.get(name, default)  # each frame asks, and Mapping's own is slow

    # Views of one version, since the watcher may swap it in the middle of a loop.
    def items(self) -> ItemsView[str, Preset]:
        return self._presets.items()

    def values(self) -> ValuesView[Preset]:
        return self._presets.values()

    def _take_up(self) -> list[Problem]:
        versions: dict[str, list[Defined]] = {}
        for files in self._sets:
            of_set: dict[str, list[Defined]] = {}
            for loaded in files.files.values():
                for name, defined in (loaded.value or {}).items() if loaded.was_good else ():
                    of_set.setdefault(name, []).append(defined)
            versions |= of_set
        # An unchanged preset stays the same object, and so does one that two files now claim.
        old, presets = self._presets, {}
        for name, each in versions.items():
            kept = next((one for one in each if one.preset == old.get(name)), None)
            presets[name] = old[name] if kept else each[0].preset
            files_of(presets[name])[name] = (kept or each[0]).path
            if self._origin.workspace:
                _origins_of(presets[name])[:] = [self._origin]
        self._ever |= presets
        self._presets = presets
        self._missed.difference_update(presets)
        self._origin.take_stages(self._config)
        problems = [problem for files in self._sets for problem in gather(files)[1]]
        return problems + self._config.problems


def excuse_loss(presets: Mapping[str, Preset], name: str) -> Preset | None:
    """For a name that was not found: its last version, if watched files had it. It logs once."""
    if not isinstance(presets, Presets) or name not in presets._ever:
        return None
    if name not in presets._missed:
        presets._missed.add(name)
        _log.warning("The preset %s is no longer in the files, so it does not play", quote(name))
    return presets._ever[name]


class WatchedStages(Watched, Origin, Sequence[Stage]):
    """Stages that follow their file, as does a shaker that is given them."""

    _NOUN = "stages"

    def __init__(self, path: Path, *, watch: bool) -> None:
        self._files = FileSet([_config_at(path)], read_stages_file)
        super().__init__(None)
        self._watch([self._files], watch=watch)

    def __getitem__(self, index: Any) -> Any:
        return self.latest[index]

    def __iter__(self) -> Iterator[Stage]:
        return iter(self.latest)

    def __len__(self) -> int:
        return len(self.latest)

    def _take_up(self) -> list[Problem]:
        self.take_stages(self._files)
        return self._files.problems


def _config_at(path: Path) -> Path:
    if is_folder(path) and not is_workspace(path):
        message = f"this folder is no workspace, as it has no {CONFIG_FILE.as_posix()}"
        raise ConfigError([Problem(path, 1, 1, message)])
    return path / CONFIG_FILE if is_workspace(path) else path


def load_presets(
    path: PathLike | None = None, *over: PathLike, built_in: bool = False, watch: bool = False
) -> Presets:
    """Read files, folders or workspaces of presets. Of two with one name, the later path's wins.

    With no path, or with `built_in`, the built-in presets lie underneath. With `watch`, the
    result follows the files for as long as it is held, or until its `close()`. In a frozen game
    it does not. Raises `ConfigError`.
    """
    paths = [Path(each) for each in (path, *over) if each is not None]
    if built_in or path is None:
        paths.insert(0, BUILT_IN / PRESETS_FOLDER)
    try:
        return Presets(*paths, watch=watch)
    except ConfigError as error:
        raise _for_a_wrong_folder(paths, error) or error from None


def _for_a_wrong_folder(paths: Sequence[Path], error: ConfigError) -> ConfigError | None:
    """A game that is started from the folder above its own reads all below it as presets."""
    configs = (each.path for each in error.problems if each.path.match(CONFIG_FILE.as_posix()))
    for workspace in (config.parents[1] for config in configs):
        for path in paths:
            if path.absolute() in workspace.parents:
                message = (
                    f"this folder is no workspace, but {short_path(workspace)} is; "
                    "give that folder's path, or start the game where its paths start"
                )
                return ConfigError([Problem(path, 1, 1, message)])
    return None


@cache
def built_in_presets() -> Presets:
    """One copy for every shaker that is given no presets."""
    return load_presets()


@overload
def load_stages(path: PathLike | None = None, *, watch: Literal[False] = False) -> list[Stage]: ...
@overload
def load_stages(path: PathLike | None = None, *, watch: Literal[True]) -> WatchedStages: ...
@overload
def load_stages(path: PathLike | None = None, *, watch: bool) -> Sequence[Stage]: ...
def load_stages(path: PathLike | None = None, *, watch: bool = False) -> Sequence[Stage]:
    """Read the stages of a `showcase.yaml` or a workspace, or with no path the built-in ones.

    With `watch`, a shaker that is given the result follows the file. Raises `ConfigError`.
    """
    stages = WatchedStages(BUILT_IN / CONFIG_FILE if path is None else Path(path), watch=watch)
    return stages if watch else list(stages)
