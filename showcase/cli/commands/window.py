"""The commands that open the window."""

from pathlib import Path
from typing import Annotated

import typer

from showcase.cli import opening, options
from showcase.cli.graphics import require_display, starting_opengl
from showcase.cli.output import Failure
from showcase.scene.format.scene import MAX_PANES
from showcase.scene.workspace.plugins import load_installed_plugins, load_plugins


def run(
    scene: Annotated[
        str | None, typer.Argument(metavar="[SCENE]", help="A scene's name or file.")
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
    backdrop: options.BackdropOption = None,
) -> None:
    """Open the window."""
    _open(scene, [], workspace, presets, plugin, seed, intensity, backdrop)


def compare(
    names: Annotated[list[str], typer.Argument(metavar="A B [C D]", help="Two to four presets.")],
    scene: Annotated[
        str | None, typer.Option("--scene", metavar="SCENE", help="A scene's name or file.")
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
    backdrop: options.BackdropOption = None,
) -> None:
    """Open the window with one pane for each preset."""
    if not 2 <= len(names) <= MAX_PANES:
        raise typer.BadParameter(f"name 2 to {MAX_PANES} presets, not {len(names)}")
    _open(scene, names, workspace, presets, plugin, seed, intensity, backdrop)


def _open(
    scene: str | None,
    panes: list[str],
    root: Path | None,
    presets: Path | None,
    plugins: list[str] | None,
    seed: int | None,
    intensity: float | None,
    backdrop: Path | None,
) -> None:
    failures = load_installed_plugins() + load_plugins(plugins or ())
    workspace = opening.open_workspace(root, presets, scene)
    catalog, name = workspace.catalog, opening.scene_name(workspace, scene)
    try:
        opening.require_presets(workspace, panes, catalog.presets(catalog.scenes.get(name)))
    except Failure as failure:
        raise Failure(*failures, *failure.args) from None  # a plug-in's failure may be the cause
    if file := catalog.scenes.get(name):
        opening.tell_of_panes(workspace, file, panes)
    backdrop = opening.require_picture(backdrop)
    require_display()
    with starting_opengl("open the window"):
        from showcase.ui.session.session import Launch
        from showcase.ui.window import ShowcaseWindow

        window = ShowcaseWindow(catalog.config.window)
    window.start(Launch(workspace, name, panes, seed, intensity, backdrop, failures))
    try:
        window.run()
    finally:
        workspace.close()
