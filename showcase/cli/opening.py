"""From options and names to a workspace, its presets and its scenes."""

from collections.abc import Collection, Iterable
from pathlib import Path

from showcase.cli.output import Failure, command_line, complain
from showcase.paint.files import PictureError, load_picture
from showcase.scene.format.scene_file import SceneFile
from showcase.scene.workspace.checking import may_define
from showcase.scene.workspace.plugins import load_installed_plugins, load_plugins
from showcase.scene.workspace.workspace import Workspace, is_shipped
from showcase.shake.presets.folders import CONFIG_FILE, SUBFOLDER, is_workspace, workspace_in
from showcase.yamlio.fileset import SUFFIXES
from showcase.yamlio.problems import Problem, closest, errors_in, quote, short_path

NO_WORKSPACE = f"No workspace was found in this folder or in {SUBFOLDER}/; --workspace names one."


class NoSuchScene(Failure):
    pass


def require_plugins(names: list[str] | None) -> None:
    """One that merely is installed may have nothing to do with the task, so it is only told."""
    complain(*load_installed_plugins())
    if failures := load_plugins(names or ()):
        raise Failure(*failures)


def open_workspace(root: Path | None, presets: Path | None, scene: str | None = None) -> Workspace:
    """`scene` is a name or a path."""
    if root and not is_workspace(root):
        raise Failure(
            f"{root} is not a workspace, as it has no {CONFIG_FILE.as_posix()}. "
            "'showcase init' makes one."
        )
    if presets and not presets.exists():
        raise Failure(f"{presets}: no such file or folder")
    path = scene_path(scene)
    if path and not path.is_file():
        raise Failure(f"{path}: no such file")
    here = Path.cwd()
    workspace = Workspace(root or workspace_in(here), presets, path, beside=None if root else here)
    file = workspace.catalog.scenes.get(path.stem) if path and not workspace.root else None
    if file and file.scene and file.scene.recorded:  # it belongs with its game's presets
        workspace.move_to(next(filter(is_workspace, file.path.parents), None))
    return workspace


def scene_path(scene: str | None) -> Path | None:
    is_path = scene and (scene.lower().endswith(SUFFIXES) or Path(scene).name != scene)
    return Path(scene) if scene and is_path else None


def scene_name(workspace: Workspace, scene: str | None) -> str:
    """A scene whose file is broken has a name too, though it is not in the catalog."""
    catalog = workspace.catalog
    if scene is None:
        wanted = catalog.config.defaults.scene
        return wanted if wanted in catalog.scenes else next(iter(catalog.scenes), wanted)
    name = path.stem if (path := scene_path(scene)) else scene
    if name not in catalog.scenes and all(
        problem.path.stem != name for problem in catalog.problems
    ):
        if name in catalog.presets():
            raise NoSuchScene(
                f"{quote(name)} is a preset, not a scene. A scene can show it:",
                f"  {command_line('render', 'explosion', '--compare', name, '-o', 'shake.webp')}",
                f"  {command_line('compare', name, 'OTHER_PRESET')}",
            )
        raise NoSuchScene(*_unknown(workspace, "scene", name, catalog.scenes))
    return name


def require_presets(workspace: Workspace, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            unknown = _unknown(workspace, "preset", name, known)
            raise Failure(*errors_in(workspace.catalog.problems), *unknown)


def _unknown(workspace: Workspace, sort: str, name: str, known: Iterable[str]) -> list[str]:
    close = closest(name, known)
    advice = f"did you mean {quote(close)}?" if close else "'showcase list' names them all"
    line = f"there is no {sort} {quote(name)}; {advice}"
    return [line] if workspace.root else [line, NO_WORKSPACE]


def require_scene(
    workspace: Workspace, name: str, panes: Collection[str], presets: Path | None
) -> SceneFile:
    """Stop unless it can be played as it is written, with these presets in its panes."""
    catalog = workspace.catalog
    file = catalog.scenes.get(name)
    used = [*panes, *(node.text for node in file.preset_mentions)] if file else panes
    own = [problem.path for problem in catalog.problems if problem.path.stem == name]
    require_good_files(workspace, used, [*own, workspace.config_path, *filter(None, [presets])])
    require_presets(workspace, panes, catalog.presets(file))
    if file is None:
        raise Failure(*catalog.problems)
    complain(*catalog.departures(file))
    tell_of_panes(workspace, file, panes)
    return file


def tell_of_panes(workspace: Workspace, scene: SceneFile, panes: Iterable[str]) -> None:
    known = workspace.catalog.presets(scene)
    for name in dict.fromkeys(panes):
        if known[name] is scene.presets.get(name):
            tell_of_scene(name, scene)


def tell_of_scene(preset: str, scene: SceneFile) -> None:
    """No game can load such a preset, and the user may have meant one of their own."""
    complain(f"The preset {quote(preset)} is taken from {scene_in_words(scene)}.")


def scene_in_words(scene: SceneFile) -> str:
    if is_shipped(scene.path):
        return f"the built-in demo scene {quote(scene.name)}"
    return f"the scene {quote(scene.name)}, in {short_path(scene.path)}"


def require_picture(path: Path | None) -> Path | None:
    try:
        if path:
            load_picture(path)
    except PictureError as error:
        raise Failure(str(error)) from None
    return path


def require_good_files(
    workspace: Workspace, names: Collection[str], paths: Collection[Path]
) -> None:
    """Stop at errors in or under `paths`, or in a file that may define one of the presets.

    Going on would use another version than the one that the user wrote. Other errors are only told.
    """
    errors = errors_in(workspace.catalog.problems)
    roots = [path.resolve() for path in paths]

    def matters(problem: Problem) -> bool:
        is_named = any(problem.path.resolve().is_relative_to(root) for root in roots)
        return is_named or may_define(problem.path, names)

    if any(map(matters, errors)):
        raise Failure(*errors)
    complain(*errors)
