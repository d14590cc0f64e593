"""Make a new workspace from the built-in set."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from showcase.analysis.schema import presets_schema, schema_for
from showcase.scene.format.config import Config
from showcase.scene.format.scene import Scene
from showcase.scene.workspace.workspace import SCENES_FOLDER
from showcase.shake.presets.loading import BUILT_IN, CONFIG_FILE, PRESETS_FOLDER
from showcase.yamlio.fileset import yaml_files

SCHEMAS: dict[str, Callable[[], dict[str, Any]]] = {
    "presets": presets_schema,
    "scene": lambda: schema_for(Scene, "A scene of the shake showcase"),
    "config": lambda: schema_for(Config, "The config of the shake showcase"),
}
_SOURCES = {"presets": PRESETS_FOLDER, "scene": SCENES_FOLDER, "config": CONFIG_FILE}


def schema_text(sort: str) -> str:
    return json.dumps(SCHEMAS[sort](), indent=2) + "\n"


def make_workspace(folder: Path, *, only_config: bool = False) -> tuple[list[Path], list[Path]]:
    """The files that it wrote, and those that were there already. Raises `OSError`."""
    files = {}
    for sort, source in _SOURCES.items():
        schema = folder / "schemas" / f"{sort}.json"
        files[schema] = schema_text(sort)
        if only_config and sort != "config":
            continue
        for path in yaml_files(BUILT_IN / source):
            copy = folder / path.relative_to(BUILT_IN)
            link = Path(os.path.relpath(schema, copy.parent)).as_posix()
            # The comment that YAML editors look for.
            files[copy] = f"# yaml-language-server: $schema={link}\n" + path.read_text("utf-8")
    written, kept = [], []
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            written.append(path)
        except FileExistsError:
            kept.append(path)
    return written, kept
