"""Find the presets that a command line names, and say so when one belongs to a scene."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from showcase.cli import opening
from showcase.scene.format.scene_file import SceneFile
from showcase.scene.workspace.workspace import Catalog, Workspace
from showcase.shake import Preset
from showcase.shake.presets.folders import BUILT_IN, SCENES_FOLDER


class Found(NamedTuple):
    preset: Preset
    path: Path
    scene: SceneFile | None = None  # the scene whose own it is, if it is not in force


def find_presets(
    workspace: Workspace, names: Collection[str], needed: Collection[Path]
) -> dict[str, Found]:
    """Stops at an unknown name, and at errors in `needed` or where a preset may be defined."""
    known = _nameable(workspace.catalog)
    opening.require_presets(workspace, names, known)
    opening.require_good_files(workspace, names, needed)
    return {name: known[name] for name in names}


def in_force(catalog: Catalog) -> dict[str, Found]:
    return {name: Found(each.preset, each.path) for name, each in catalog.presets().items()}


def tell_of_scenes(found: Mapping[str, Found]) -> None:
    for name, each in found.items():
        if each.scene:
            opening.tell_of_scene(name, each.scene)


def _nameable(catalog: Catalog) -> dict[str, Found]:
    """The presets in force hide those of the user's scenes, which hide those of the demos."""
    demos_first = sorted(catalog.scenes.values(), key=_is_demo, reverse=True)
    of_scenes = {
        name: Found(each.preset, each.path, scene)
        for scene in demos_first
        for name, each in scene.presets.items()
    }
    return of_scenes | in_force(catalog)


def _is_demo(scene: SceneFile) -> bool:
    """By its name, since `showcase init` copies the demos into a workspace."""
    return (BUILT_IN / SCENES_FOLDER / scene.path.name).exists()
