"""Make a new workspace from the built-in set."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from showcase.analysis.schema import presets_schema, schema_for, spell_schema
from showcase.scene.format.config import Config
from showcase.scene.format.scene import Scene
from showcase.scene.workspace.checking import may_define
from showcase.shake.presets.folders import BUILT_IN, CONFIG_FILE, PRESETS_FOLDER, SCENES_FOLDER
from showcase.shake.presets.loading import read_definitions
from showcase.tuning.patching.preset_file import presets_in, without_presets
from showcase.yamlio.atomic import write_atomically
from showcase.yamlio.fileset import yaml_files
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import read_source

SCHEMAS: dict[str, Callable[[], dict[str, Any]]] = {
    "presets": presets_schema,
    "scene": lambda: schema_for(Scene, "A scene of the shake showcase"),
    "config": lambda: schema_for(Config, "The config of the shake showcase"),
}
_SOURCES = {"presets": PRESETS_FOLDER, "scene": SCENES_FOLDER, "config": CONFIG_FILE}


def schema_text(sort: str) -> str:
    return spell_schema(SCHEMAS[sort]()) + "\n"


def make_workspace(folder: Path, *, only_config: bool = False) -> tuple[list[Path], list[Path]]:
    """The files that it wrote, and those that the user had already. Raises `OSError`.

    The user's own presets and scenes stay in force, in whatever files they have them.
    """
    own_presets = [_has_preset(path) for path in _files(folder / PRESETS_FOLDER)]
    own_scenes = {path.stem: path for path in _files(folder / SCENES_FOLDER)}
    files, kept = {}, []
    for sort, source in _SOURCES.items():
        schema = folder / "schemas" / f"{sort}.json"
        files[schema] = schema_text(sort)
        if only_config and sort != "config":
            continue
        for path in yaml_files(BUILT_IN / source):
            if sort == "scene" and path.stem in own_scenes:
                kept.append(own_scenes[path.stem])
                continue
            copy, text = folder / path.relative_to(BUILT_IN), read_source(path)
            names = presets_in(text) if own_presets else {}
            if twins := [name for name in names if any(has(name) for has in own_presets)]:
                text = without_presets(text, twins)
            link = Path(os.path.relpath(schema, copy.parent)).as_posix()
            # The comment that YAML editors look for.
            files[copy] = f"# yaml-language-server: $schema={link}\n" + text.text.replace(
                "\r\n", "\n"
            )
    kept += filter(os.path.lexists, files)
    written = [path for path in files if path not in kept]
    for path in written:
        write_atomically(path, files[path].encode(), sync=False)
    return written, kept


def _files(folder: Path) -> list[Path]:
    return yaml_files(folder) if folder.is_dir() else []


def _has_preset(path: Path) -> Callable[[str], bool]:
    """A file with an error counts as having every preset that it may have once it is mended."""
    try:
        return read_or_raise(read_source(path), read_definitions).__contains__
    except ConfigError:
        return lambda name: may_define(path, [name])
