"""The command that takes presets to another engine."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from showcase.cli import opening, options
from showcase.cli.named_presets import Found, find_presets, in_force, tell_of_scenes
from showcase.cli.output import Failure, complain
from showcase.export import targets
from showcase.export.engines.csharp import check_namespace
from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.errors import ExportError
from showcase.scene.workspace.workspace import Workspace
from showcase.yamlio.problems import printable, quote, short_path

_LOOK_EVERY = 0.02  # seconds
_ADVICE = "For Unity or MonoGame it is csharp, and godot is for Godot 3."

Chosen = dict[str, Found]


def _namespace(name: str | None) -> str | None:
    try:
        if name is not None:
            check_namespace(name)
    except ExportError as error:
        raise typer.BadParameter(error.args[0]) from None
    return name


def export(
    to: Annotated[
        targets.Target,
        typer.Option(
            "--to",
            metavar="|".join(targets.Target),
            parser=options.one_of(targets.Target, _ADVICE),
            help=f"The engine or language. {_ADVICE}",
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A folder in your game.")
    ],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PRESET...]", help="By default all in force.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Export again at each save.")] = False,
    namespace: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            callback=_namespace,
            help=f"For csharp. By default {DEFAULT_NAMESPACE}.",
        ),
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """Write presets and a player for Godot, Unity, LÖVE or the web."""
    if namespace and not to.engine.has_namespace:
        raise typer.BadParameter(f"an export to {to} has none", param_hint="--namespace")
    opening.require_plugins(plugin)
    with closing(opening.open_workspace(workspace, presets)) as opened:
        write = partial(_write, opened, to, output, namespace or DEFAULT_NAMESPACE)
        if watch:
            with suppress(KeyboardInterrupt):
                _follow(opened, names or [], write)
        else:
            _export_once(opened, names or [], write)


def _export_once(workspace: Workspace, names: list[str], write: Callable[[Chosen], None]) -> Chosen:
    chosen = _chosen(workspace, names)
    tell_of_scenes(chosen)
    write(chosen)
    return chosen


def _chosen(workspace: Workspace, names: list[str]) -> Chosen:
    if names:
        return find_presets(workspace, names, [workspace.config_path])
    opening.require_good_files(workspace, [], workspace.game_sources)
    return in_force(workspace.catalog)


def _write(
    workspace: Workspace, to: targets.Target, folder: Path, namespace: str, chosen: Chosen
) -> None:
    presets = {name: each.preset for name, each in chosen.items()}
    stages, root = workspace.catalog.config.stages, workspace.root or Path.cwd()
    try:
        changed = targets.export(to, folder, presets, stages, namespace=namespace, workspace=root)
    except ExportError as error:
        raise Failure(*error.args) from None
    print(printable(f"{targets.outcome(str(folder), len(presets), changed)}."), flush=True)
    if not workspace.paths:
        complain("These are only built-in presets.", opening.NO_WORKSPACE)


def _follow(workspace: Workspace, names: list[str], write: Callable[[Chosen], None]) -> NoReturn:
    seen = workspace.catalog
    exported = _export_once(workspace, names, write)
    workspace.watch()
    print("Watching for saves. Ctrl+C stops.", flush=True)
    while True:
        time.sleep(_LOOK_EVERY)
        if workspace.catalog is not seen:
            seen = workspace.catalog
            try:
                chosen = _chosen(workspace, names)
                _check_stand_ins(workspace, exported, chosen)
                write(chosen)
                exported = chosen
            except Failure as failure:
                complain(*failure.args, "The last good export stays.")


def _check_stand_ins(workspace: Workspace, exported: Chosen, chosen: Chosen) -> None:
    """A preset that has gone may uncover another of its name.

    A scene's merely shares the name, so it is refused. A built-in one is what the user had
    overridden, and what a game in Python would now play.
    """
    for name, now in chosen.items():
        before = exported.get(name, now)
        if now.path == before.path:
            continue
        gone = f"{quote(name)} is no longer in {short_path(before.path)}"
        if now.scene:
            other = opening.scene_in_words(now.scene)
            raise Failure(f"the preset {gone}; to export the one of {other}, start again")
        if workspace.is_installed(now.path):
            complain(f"The preset {gone}, so the built-in one is exported.")
