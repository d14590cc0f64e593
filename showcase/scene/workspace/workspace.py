"""The built-in files with the user's laid over them, as one catalog."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from showcase.scene.format.config import Config
from showcase.scene.format.scene_file import SceneFile, read_config, read_scene
from showcase.scene.workspace.recorded import departures
from showcase.shake.presets.folders import (
    BUILT_IN,
    CONFIG_FILE,
    PRESETS_FOLDER,
    SCENES_FOLDER,
    SUBFOLDER,
    workspace_in,
)
from showcase.shake.presets.loading import Defined, gather, read_definitions
from showcase.yamlio.fileset import FileSet, Loaded
from showcase.yamlio.problems import Problem, capped, quote, short_path
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import Source
from showcase.yamlio.watcher import Watcher

OVERRIDES = PRESETS_FOLDER / "overrides.yaml"  # where changes to built-in presets are saved

_SURELY_A_SCENE = re.compile(r"^(timeline|preset|compare):", re.MULTILINE)


class PresetsFile(NamedTuple):
    source: Source | None  # None if it has never been without an error, or is not on disk
    presets: dict[str, Defined]


@dataclass(frozen=True)
class Catalog:
    """All that the files hold at one moment."""

    config: Config
    scenes: dict[str, SceneFile]  # in the order of the list
    problems: list[Problem]
    built_in: dict[str, Defined]
    of_workspace: dict[str, Defined]
    from_option: dict[str, Defined]
    files: dict[Path, PresetsFile]  # all that may define presets, so the scenes too

    def departures(self, scene: SceneFile) -> list[Problem]:
        """Of a recording from its game."""
        return list(departures(scene, self.presets(scene), self.config.stages))

    def presets(self, scene: SceneFile | None = None) -> dict[str, Defined]:
        own = scene.presets if scene else {}
        # A built-in scene's own presets are built in too, so the workspace can override them.
        if scene and scene.path.is_relative_to(BUILT_IN / SCENES_FOLDER):
            return self.built_in | own | self.of_workspace | self.from_option
        return self.built_in | self.of_workspace | own | self.from_option


def is_shipped(path: Path) -> bool:
    return any(path.is_relative_to(BUILT_IN / each) for each in (CONFIG_FILE.parent, SCENES_FOLDER))


def home_of(root: Path | None) -> Path:
    """The folder in which `showcase` opens this workspace, or would once it is made."""
    if root is None:
        return Path.cwd().resolve()
    return root.parent if workspace_in(root.parent) == root else root


class Workspace:
    """`root` is None if there is only the built-in set.

    Args:
        presets: A file or folder that lies over all other presets.
        scene: A scene file from elsewhere, which lies over all other scenes.
        beside: A game's folder. Scenes that it has outside any workspace are listed too.
    """

    catalog: Catalog

    def __init__(
        self,
        root: Path | None,
        presets: Path | None = None,
        scene: Path | None = None,
        *,
        beside: Path | None = None,
    ) -> None:
        self._beside = beside and beside.resolve()
        self._extra_presets, self._extra_scene = presets, scene and scene.resolve()
        self._watcher: Watcher | None = None
        self._good_scenes: dict[Path, SceneFile] = {}
        self._unwritten: dict[str, SceneFile] = {}
        self.move_to(root)

    def move_to(self, root: Path | None) -> None:
        watching = self._watcher is not None
        self.close()
        self.root = root and root.resolve()
        own = [self.root] if self.root and self.root != BUILT_IN else []
        self._presets = [
            FileSet([BUILT_IN / PRESETS_FOLDER], read_definitions),
            FileSet([each / PRESETS_FOLDER for each in own], read_definitions, required=False),
            FileSet(filter(None, [self._extra_presets]), read_definitions),
        ]
        homes = (self._beside, self._beside / SUBFOLDER) if self._beside else ()
        self._loose = _scenes_in(home for home in homes if home not in (BUILT_IN, self.root))
        self._scenes = [_scenes_in([BUILT_IN]), self._loose, _scenes_in(own)]
        if self._extra_scene:
            self._scenes.append(FileSet([self._extra_scene], read_scene))
        self._configs = FileSet([each / CONFIG_FILE for each in (BUILT_IN, *own)], read_config)
        self._take_up()
        if watching:
            self.watch()

    @property
    def config_path(self) -> Path:
        return (self.root or BUILT_IN) / CONFIG_FILE

    @property
    def paths(self) -> list[Path]:
        """What a game gives `load_presets`, to lay the same presets over the built-in ones."""
        return [path for path in (self.root, self._extra_presets) if path]

    @property
    def _sets(self) -> list[FileSet[Any]]:
        return [*self._presets, *self._scenes, self._configs]

    @property
    def game_sources(self) -> list[Path]:
        """The files and folders that a game's presets and stages come from."""
        presets = (self.root and self.root / PRESETS_FOLDER, self._extra_presets)
        return [self.config_path, *(path.absolute() for path in presets if path)]

    @property
    def own_scene_paths(self) -> list[Path]:
        """The user's scene files, even those that cannot be played."""
        paths = (path for files in self._scenes for path in self._scene_files(files))
        return [path for path in dict.fromkeys(paths) if not self.is_installed(path)]

    def scene_in(self, source: Source) -> SceneFile:
        """It is read only if it is not known already. Raises `ConfigError`."""
        for files in self._scenes:
            loaded = files.files.get(source.path)
            if loaded and loaded.value and loaded.source == source and not loaded.problems:
                return loaded.value
        return read_or_raise(source, read_scene)

    def is_installed(self, path: Path) -> bool:
        """Such files are never written to. The checkout's own are, when it is the workspace."""
        return self.root != BUILT_IN and is_shipped(path)

    def add_scene(self, file: SceneFile) -> None:
        """One that is in no file, and lasts as long as this object."""
        self._unwritten = self._unwritten | {file.name: file}
        self.catalog = replace(
            self.catalog, scenes=self.catalog.scenes | self._unwritten, files=self._preset_files()
        )

    def watch(self) -> None:
        """From now on `catalog` is replaced whenever a file changes."""
        self._watcher = Watcher(self._sets, self._take_up)

    def refresh(self) -> None:
        """Take up at once what this program has just written."""
        if self._watcher:
            self._watcher.refresh(patient=False)
            return
        for files in self._sets:
            files.refresh(patient=False)
        self._take_up()

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
            self._watcher = None

    def _take_up(self) -> None:
        (built_in, of_workspace, from_option), troubles = zip(
            *map(gather, self._presets), strict=True
        )
        problems = [problem for each in troubles for problem in each] + self._configs.problems
        known = built_in | of_workspace | from_option
        scenes: dict[str, SceneFile] = {}
        for files in self._scenes:
            meant = self._scene_files(files)
            problems += (problem for loaded in meant.values() for problem in loaded.problems)
            scenes |= self._playable(meant, known, problems)
        configs = [loaded.value for loaded in self._configs.files.values() if loaded.value]
        self.catalog = Catalog(
            configs[-1] if configs else Config(),
            _in_order(scenes.values()) | self._unwritten,
            capped(problems),
            built_in,
            of_workspace,
            from_option,
            self._preset_files(),
        )

    def _preset_files(self) -> dict[Path, PresetsFile]:
        found = {each.path: PresetsFile(None, each.presets) for each in self._unwritten.values()}
        sets: list[FileSet[Any]] = [*self._presets, *self._scenes]
        for files in sets:
            for path, loaded in files.files.items():
                value = (
                    loaded.value.presets if isinstance(loaded.value, SceneFile) else loaded.value
                )
                found[path] = PresetsFile(loaded.source if loaded.was_good else None, value or {})
        return found

    def _scene_files(self, files: FileSet[SceneFile]) -> dict[Path, Loaded[SceneFile]]:
        """Outside a workspace, `scenes` may hold a game's own YAML."""
        if files is not self._loose:
            return files.files
        return {
            path: loaded
            for path, loaded in files.files.items()
            if loaded.was_good or (loaded.source and _SURELY_A_SCENE.search(loaded.source.text))
        }

    def _playable(
        self,
        files: dict[Path, Loaded[SceneFile]],
        known: dict[str, Defined],
        problems: list[Problem],
    ) -> dict[str, SceneFile]:
        scenes: dict[str, SceneFile] = {}
        for path, loaded in files.items():
            if (file := loaded.value) is None:
                continue
            unknown = list(file.unknown_presets(known))
            problems += unknown
            if unknown:
                file = self._good_scenes.get(path, file)
            elif file.scene:
                self._good_scenes[path] = file
            if file.name in scenes:
                other = short_path(scenes[file.name].path)
                message = f"the scene {quote(file.name)} is also in {other}; rename one"
                problems.append(Problem(path, 1, 1, message))
            elif file.scene:
                scenes[file.name] = file
        return scenes


def _scenes_in(homes: Iterable[Path]) -> FileSet[SceneFile]:
    return FileSet([home / SCENES_FOLDER for home in homes], read_scene, required=False)


def _in_order(files: Iterable[SceneFile]) -> dict[str, SceneFile]:
    ranked = sorted((file.scene.order, file.name, file) for file in files if file.scene)
    return {name: file for _, name, file in ranked}
