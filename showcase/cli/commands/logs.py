"""The command that turns the log of an exported runtime into a recording."""

from pathlib import Path
from typing import Annotated

import typer

from showcase.cli import opening, options
from showcase.cli.output import Failure, complain
from showcase.export.logs.importing import import_log
from showcase.shake.presets.folders import SCENES_FOLDER, is_workspace
from showcase.yamlio.fileset import SUFFIXES
from showcase.yamlio.problems import printable, short_path


def _scene_file(path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in SUFFIXES:
        raise typer.BadParameter("a scene's file must end in .yaml")
    return path


def import_(
    log: Annotated[
        Path, typer.Argument(metavar="LOG", help="A picture of the same name is taken too.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            callback=_scene_file,
            help="By default in the workspace's scenes. A name that is taken is numbered.",
        ),
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """Turn a log from Godot, C#, LÖVE or the web into a recording."""
    opening.require_plugins(plugin)
    opened = opening.open_workspace(workspace, presets)
    if opened.root is None and (around := next(filter(is_workspace, log.absolute().parents), None)):
        opened.move_to(around)
    opening.require_good_files(opened, [], opened.game_sources)
    if output is None:
        if opened.root is None:
            raise Failure(opening.NO_WORKSPACE, "Or name the recording's file with -o.")
        output = opened.root / SCENES_FOLDER / f"{log.stem}.yaml"
    catalog = opened.catalog
    path, remark = import_log(log, output, catalog.presets(), catalog.config.stages)
    print(printable(f"Recorded {short_path(path)}"))
    if remark:
        complain(remark)
