"""The command that takes presets to another engine."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from showcase.cli import opening, options
from showcase.cli.output import Failure, complain
from showcase.export import targets
from showcase.export.errors import ExportError
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Preset
from showcase.yamlio.problems import printable

_LOOK_EVERY = 0.02  # seconds
_UNITY = "For Unity or MonoGame it is csharp."


def export(
    to: Annotated[
        targets.Target,
        typer.Option(
            "--to",
            metavar="|".join(targets.Target),
            parser=options.one_of(targets.Target, _UNITY),
            help=f"The engine or language. {_UNITY}",
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A folder in your game.")
    ],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PRESET...]", help="By default all in force.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Export again at each save.")] = False,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """Write presets and a player for Godot, Unity, LÖVE or the web."""
    opening.require_plugins(plugin)
    with closing(opening.open_workspace(workspace, presets)) as opened:
        write = partial(_export, opened, names or [], to, output)
        if not watch:
            write()
            return
        with suppress(KeyboardInterrupt):
            _follow(opened, write)


def _export(workspace: Workspace, names: list[str], to: targets.Target, folder: Path) -> None:
    presets = _chosen(workspace, names)
    try:
        changed = targets.export(to, folder, presets, workspace.catalog.config.stages)
    except ExportError as error:
        raise Failure(*error.args) from None
    print(printable(f"{targets.outcome(str(folder), len(presets), changed)}."), flush=True)
    if not workspace.paths:
        complain("These are only built-in presets.", opening.NO_WORKSPACE)


def _chosen(workspace: Workspace, names: list[str]) -> dict[str, Preset]:
    catalog = workspace.catalog
    # A scene's own presets can be named too, where they hide no other.
    known = {name: each for file in catalog.scenes.values() for name, each in file.presets.items()}
    known |= catalog.presets()
    opening.require_presets(workspace, names, known)
    needed = [workspace.config_path] if names else workspace.game_sources
    opening.require_good_files(workspace, names, needed)
    return {name: known[name].preset for name in names or catalog.presets()}


def _follow(workspace: Workspace, write: Callable[[], None]) -> NoReturn:
    written = workspace.catalog
    write()
    workspace.watch()
    print("Watching for saves. Ctrl+C stops.", flush=True)
    while True:
        time.sleep(_LOOK_EVERY)
        if workspace.catalog is not written:
            written = workspace.catalog
            try:
                write()
            except Failure as failure:
                complain(*failure.args, "The last good export stays.")
