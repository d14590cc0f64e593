"""The commands that list, check and make files."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from showcase.cli import opening, options
from showcase.cli.examples import Example, make_example
from showcase.cli.export_advice import what_is_wrong
from showcase.cli.output import Failure, print_file, print_table
from showcase.export.folder import State
from showcase.export.service import Exports, errors_for_games, listed
from showcase.scene.workspace.checking import check_names, check_paths
from showcase.scene.workspace.starter import make_workspace, schema_text
from showcase.shake.presets.folders import workspace_in
from showcase.shake.presets.registry import name_of
from showcase.yamlio.problems import capped, errors_in, printable


class FileSort(StrEnum):
    presets = "presets"
    scene = "scene"
    config = "config"


def list_all(
    as_json: options.JsonOption = False,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """List the scenes and the presets."""
    opening.require_plugins(plugin)
    catalog = opening.open_workspace(workspace, presets).catalog
    scenes = [
        {
            "name": name,
            "title": file.title,
            "description": file.scene.description,
            "path": str(file.path),
        }
        for name, file in catalog.scenes.items()
        if file.scene
    ]
    defined = catalog.presets()
    if as_json:
        shakes = [
            {
                "name": name,
                "description": each.preset.description,
                "kinds": [name_of(layer.kind) for layer in each.preset.layers],
                "group": each.preset.group,
                "sustained": each.preset.sustained,
                "path": str(each.path),
            }
            for name, each in defined.items()
        ]
        print(json.dumps({"scenes": scenes, "presets": shakes}, indent=2))
    else:
        print_table([("SCENE", "TITLE"), *((scene["name"], scene["title"]) for scene in scenes)])
        print()
        print_table(
            [
                ("PRESET", "USE"),
                *((name, each.preset.description) for name, each in defined.items()),
            ]
        )
    if errors := errors_in(catalog.problems):
        raise Failure(*errors)


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH...]", help="Files or folders. By default the workspace."),
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """Print every problem in the files and the exports."""
    opening.require_plugins(plugin)
    opened = opening.open_workspace(workspace, presets)
    found = check_paths(paths, opened) if paths else opened.catalog.problems
    own = paths or [*opened.game_sources, *opened.own_scene_paths]
    problems = capped([*found, *check_names(path.absolute() for path in own)])
    for problem in problems:
        print(problem)
    exports = Exports(opened)
    statuses = [] if paths or errors_for_games(opened) else map(exports.status, listed(opened))
    stale = [each for each in statuses if each.state is not State.CURRENT]
    for line in (line for each in stale for line in what_is_wrong(each, workspace)):
        print(printable(line))
    if errors_in(problems) or stale:
        raise typer.Exit(1)
    if not problems:
        nothing_own = not (paths or presets or opened.root)
        print(
            "This folder is not a workspace; the built-in files are fine."
            if nothing_own
            else "All is well."
        )


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder, new or old.")],
    example: Annotated[
        Example | None,
        typer.Option(
            metavar="|".join(Example),
            parser=options.one_of(Example),
            help="Instead, copy a small game that is ready to run into a new folder.",
        ),
    ] = None,
    plugin: options.PluginOption = None,
) -> None:
    """Copy the built-in scenes and presets into a new workspace. It never overwrites."""
    opening.require_plugins(plugin)
    if example:
        start = make_example(example, folder)
        print(printable(f"Wrote the {example} example in {folder}. In that folder, run showcase,"))
        print(printable(f"and start the game with: {start}"))
        return
    folder = workspace_in(folder) or folder  # a second one would hide the one in `shakes`
    written, kept = make_workspace(folder)
    untouched = f", and left {len(kept)} that were there already" if kept else ""
    print(printable(f"Wrote {len(written)} files in {folder}{untouched}."))
    print("Run showcase in that folder, or give it to --workspace.")


def schema(
    sort: Annotated[
        FileSort,
        typer.Argument(
            metavar="[presets|scene|config]",
            parser=options.one_of(FileSort),
            help="The sort of file. By default presets.",
        ),
    ] = FileSort.presets,
    plugin: options.PluginOption = None,
) -> None:
    """Print a JSON Schema, for editors to complete and check the YAML."""
    opening.require_plugins(plugin)
    print_file(schema_text(sort))
