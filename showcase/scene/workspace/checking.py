"""Find every problem in some files, whichever of the three sorts each one is."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from showcase.portable.file_names import namesakes, portable_stem
from showcase.scene.format.config import Config
from showcase.scene.format.scene import Scene
from showcase.scene.format.scene_file import SceneFile, read_config, read_scene
from showcase.scene.workspace.workspace import Workspace
from showcase.shake.presets.folders import CONFIG_FILE, PRESETS_FOLDER, SCENES_FOLDER, is_workspace
from showcase.shake.presets.loading import gather, read_definitions
from showcase.yamlio.fileset import FileSet, yaml_files
from showcase.yamlio.problems import ConfigError, Problem, capped
from showcase.yamlio.reader import Reader
from showcase.yamlio.scalars import fold
from showcase.yamlio.source import read_source

_SCENE_KEYS = {fold(name) for name in Scene.model_fields} - {"presets", "preset", "description"}
_CONFIG_KEYS = set(Config.model_fields)


def check_paths(paths: list[Path], workspace: Workspace | None = None) -> list[Problem]:
    """Scenes may use the workspace's presets, and any among `paths`."""
    known = set((workspace or Workspace(None)).catalog.presets())
    problems: list[Problem] = []
    scenes: list[SceneFile] = []
    for path in paths:
        if is_workspace(path):
            problems += Workspace(path).catalog.problems
            continue
        files = FileSet([path], _read_any)
        problems += files.problems
        if not yaml_files(path):
            problems.append(Problem(path, 1, 1, "there are no YAML files here", warning=True))
        values = [loaded.value for loaded in files.files.values()]
        scenes += [value for value in values if isinstance(value, SceneFile)]
        known.update(*(value for value in values if isinstance(value, dict)))
        if path.is_dir() and all(isinstance(value, dict) for value in values):
            # `load_presets` would take this folder whole, so no name may be in it twice.
            problems += gather(FileSet([path], read_definitions))[1]
    for scene in scenes:
        home = next(filter(is_workspace, scene.path.parents), None)
        nearby = FileSet([home / PRESETS_FOLDER] if home else [], read_definitions, required=False)
        problems += scene.unknown_presets(known | set(gather(nearby)[0]))
    return capped(problems)


def check_names(paths: Iterable[Path]) -> Iterator[Problem]:
    """Of the YAML files under these paths, those that a teammate could not check out."""
    for path in (each for root in paths for each in yaml_files(root) if each.is_file()):
        if (stem := portable_stem(path.stem)) != path.stem:
            message = f"Windows cannot have a file of this name; call it {stem}{path.suffix}"
            yield Problem(path, 1, 1, message, warning=True)
        if len(names := namesakes(path)) > 1 and path.name != names[0]:
            message = f"Windows and macOS take this file for {names[0]}; rename one"
            yield Problem(path, 1, 1, message, warning=True)


def may_define(path: Path, names: Iterable[str]) -> bool:
    """Whether a file that cannot be used may have a preset of one of these names."""
    try:
        text = read_source(path).text
    except ConfigError:
        return True
    return any(re.search(rf"(?<![\w-]){re.escape(name)}[\"']? *:", text) for name in names)


def _read_any(reader: Reader) -> object:
    root, path = reader.document.root, reader.path
    entries = reader.entries(root) if root else []
    keys = {fold(entry.key.text) for entry in entries if not entry.value.anchor}
    if path.name == CONFIG_FILE.name or (keys & _CONFIG_KEYS and "presets" not in keys):
        return read_config(reader)
    in_presets = path.parent.name == PRESETS_FOLDER.name
    if not in_presets and (keys & _SCENE_KEYS or path.parent.name == SCENES_FOLDER.name):
        return read_scene(reader)
    return read_definitions(reader)
