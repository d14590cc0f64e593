"""The command that takes presets to another engine."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from showcase.cli import opening, options
from showcase.cli.export_advice import what_is_wrong
from showcase.cli.named_presets import Found, find_presets, tell_of_scenes
from showcase.cli.output import Failure, complain
from showcase.export.engines.csharp import check_namespace
from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.errors import ExportError
from showcase.export.folder import State
from showcase.export.service import Destination, Exports, Status, listed
from showcase.export.targets import Target
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Preset
from showcase.yamlio.problems import printable, quote, short_path

_LOOK_EVERY = 0.02  # seconds
_ADVICE = "For Unity or MonoGame it is csharp, and godot is for Godot 3."
_NONE_LISTED = (
    "No exports are listed in config/showcase.yaml. "
    "Make one with --to and -o, or with To game in the window."
)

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
        Target | None,
        typer.Option(
            "--to",
            metavar="|".join(Target),
            parser=options.one_of(Target, _ADVICE),
            help=f"The engine or language. {_ADVICE} Without it, the listed exports are refreshed.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="A folder in your game.")
    ] = None,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PRESET...]", help="By default all in force.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Export again at each save.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace files that were edited after the export.")
    ] = False,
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
    """Take presets to Godot, Unity, LÖVE or the web."""
    if not to and (output or names or namespace):
        raise typer.BadParameter(f"name one of {', '.join(Target)}", param_hint="--to")
    if to and not output:
        raise typer.BadParameter("name a folder in your game", param_hint="--output / -o")
    if to and namespace and not to.engine.has_namespace:
        raise typer.BadParameter(f"an export to {to} has none", param_hint="--namespace")
    opening.require_plugins(plugin)
    with closing(opening.open_workspace(workspace, presets)) as opened:
        if not names:
            opening.require_good_files(opened, [], opened.game_sources)
        exports = Exports(opened, _NamedPresets()) if names else Exports(opened)
        given = []
        if to and output:
            given = [Destination(to, output, tuple(names or ()), namespace or DEFAULT_NAMESPACE)]
        elif not listed(opened):
            raise Failure(_NONE_LISTED, *([] if opened.root else [opening.NO_WORKSPACE]))
        write = exports.make if given else exports.refresh
        statuses = [write(each, force=force) for each in given or listed(opened)]
        for status in statuses:
            _tell(status, workspace)
        if not opened.paths:
            complain("These are only built-in presets.", opening.NO_WORKSPACE)
        is_well = all(each.state is State.CURRENT for each in statuses)
        if not is_well and (given or not watch):
            raise typer.Exit(1)
        if watch:
            opened.watch()
            print("Watching for saves. Ctrl+C stops.", flush=True)
            with suppress(KeyboardInterrupt):
                _keep_current(exports, lambda: given or listed(opened), statuses, workspace)


def _keep_current(
    exports: Exports,
    destinations: Callable[[], list[Destination]],
    told: list[Status],
    workspace: Path | None,
) -> NoReturn:
    while True:
        time.sleep(_LOOK_EVERY)
        if (statuses := exports.keep_current(destinations())) is None:
            continue
        for status in statuses:
            if status.was_written or status not in [t._replace(was_written=False) for t in told]:
                _tell(status, workspace)
                if status.state is State.BLOCKED:
                    complain("The last good export stays.")
        told = statuses


def _tell(status: Status, workspace: Path | None) -> None:
    if status.state is not State.CURRENT:
        complain(*what_is_wrong(status, workspace))
        return
    folder = short_path(status.destination.folder)
    count = "1 preset" if status.presets == 1 else f"{status.presets} presets"
    done = (
        f"Exported {count} to {folder}."
        if status.was_written
        else f"{folder} is up to date, with {count}."
    )
    print(printable(done), flush=True)


class _NamedPresets:
    """On the command line, a name may also be that of a scene's own preset."""

    def __init__(self) -> None:
        self._exported: Chosen | None = None

    def __call__(self, workspace: Workspace, destination: Destination) -> dict[str, Preset]:
        try:
            chosen = find_presets(workspace, destination.presets, [workspace.config_path])
            if self._exported is None:
                tell_of_scenes(chosen)
            _check_stand_ins(workspace, self._exported or {}, chosen)
        except Failure as failure:
            raise ExportError(*map(str, failure.args)) from None
        self._exported = chosen
        return {name: each.preset for name, each in chosen.items()}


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
