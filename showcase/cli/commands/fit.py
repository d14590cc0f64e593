"""The command that fits a preset to a clip of a game."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from showcase.analysis.export import to_csv
from showcase.analysis.sampling import Samples
from showcase.cli import opening, options
from showcase.cli.inputs import Inputs
from showcase.cli.output import Failure, command_line, complain, print_file, print_table
from showcase.document.disk import saving, write
from showcase.document.naming import checked_name
from showcase.fit.errors import CannotTell, FitError, MissingLibrary
from showcase.fit.extra import require_extra
from showcase.fit.limits import SIDES, VIEW_HEIGHT, Stretch, parse_time
from showcase.fit.spelling import spell_preset
from showcase.scene.format.scene_file import read_scene
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Preset
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER, is_workspace, workspace_in
from showcase.shake.presets.loading import Defined, read_definitions
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_file import presets_in
from showcase.tuning.patching.preset_text import with_preset
from showcase.yamlio.atomic import replacing
from showcase.yamlio.problems import errors_in, quote, short_path
from showcase.yamlio.reader import read
from showcase.yamlio.source import Source

if TYPE_CHECKING:
    from showcase.fit.fitting import Fit

_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_NEW_FILE = "version: 1\n"


def _seconds(text: str) -> float:
    try:
        return parse_time(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _height(value: float | None) -> float | None:
    return options.within(1, SIDES[1], value)


def _name(name: str) -> str:
    try:
        return checked_name(name)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def fit(
    clip: Annotated[
        str,
        typer.Argument(
            metavar="CLIP", help="An MP4, WebM, MKV, MOV, GIF or WebP, or a CSV as bake writes."
        ),
    ],
    start: Annotated[
        float | None,
        typer.Option("--from", metavar="S", parser=_seconds, help="Such as 12.5 or 1:23."),
    ] = None,
    end: Annotated[
        float | None,
        typer.Option("--to", metavar="S", parser=_seconds, help="At most 60 s after --from."),
    ] = None,
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", callback=_name, help="The preset's name.")
    ] = "fitted",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Add the preset to this YAML file."),
    ] = None,
    track: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the measured shake of every frame as CSV."),
    ] = None,
    height: Annotated[
        float | None,
        typer.Option(metavar="PX", callback=_height, help="Of a CSV's view. By default 720."),
    ] = None,
    plugin: options.PluginOption = None,
) -> None:
    """Print a preset that feels like the shake in a clip of a game."""
    stretch = Stretch(-math.inf if start is None else start, math.inf if end is None else end)
    if stretch.end <= max(stretch.start, 0):
        raise typer.BadParameter("it must be later than --from, and than 0", param_hint="--to")
    if _URL.match(clip):
        raise Failure(f"{clip}: a clip is a local file, never a URL; download it first")
    path, output = Path(clip), None if str(output) == "-" else output
    inputs = Inputs(path)
    opening.require_plugins(plugin)
    # Whatever can be refused is refused before the wait.
    if output:
        inputs.protect(output)
        with _adding(output, name):
            pass
    if track:
        _check_track(track, output)
        inputs.protect(track)
    try:
        require_extra()
        from showcase.fit.fitting import fit_strongest, measure_file

        with _progress_bar() as progress:
            measured = measure_file(path, stretch, height, progress)
        found = fit_strongest(measured, path.name)
    except MissingLibrary as error:
        raise Failure(f"{error}. To install what it needs, run:", f"  {error.command}") from None
    except CannotTell as error:
        advice = "Try another stretch with --from and --to, or another clip"
        raise Failure(f"{clip}: {error}. {advice}") from None
    except FitError as error:
        raise Failure(f"{clip}: {error}") from None

    _report(found)
    print_file(_with(Source(Path(), ""), name, found.preset).text)
    if track:
        motion = measured.track
        with replacing(track, sync=False) as file:
            file.write(to_csv(Samples(1 / motion.step, motion.times, motion.values + 0.0)).encode())
    if output:
        with _adding(output, name) as source:
            added = _with(source, name, found.preset)
            write(source, added)
        complain(f"Added {name} to {output}")
        if not _is_in_force(output, name):
            is_scene = errors_in(read(added, read_definitions)[1])
            opener = command_line("run" if is_scene else "--presets", output)
            complain(f"No workspace here reads that file. To open it: {opener}")


def _is_in_force(path: Path, name: str) -> bool:
    catalog = Workspace(workspace_in(Path.cwd())).catalog
    found = (catalog.presets(scene).get(name) for scene in (None, *catalog.scenes.values()))
    return any(each and each.path.resolve() == path.resolve() for each in found)


def _check_track(track: Path, output: Path | None) -> None:
    if str(track) == "-":
        raise typer.BadParameter("name a file; the preset goes to stdout", param_hint="--track")
    if output and track.resolve() == output.resolve():
        raise typer.BadParameter("it must be another file than --output", param_hint="--track")
    if track.is_dir() or not track.parent.is_dir():
        raise Failure(f"cannot write {track}: it is a folder, or its folder does not exist")


def _with(source: Source, name: str, preset: Preset) -> Source:
    source = source if source.text.strip() else replace(source, text=_NEW_FILE)
    return with_preset(source, name, preset, spell_preset(name, preset))


@contextmanager
def _adding(path: Path, name: str) -> Iterator[Source]:
    """Gives the file as it is now, if it can take a preset of that name."""
    try:
        with saving(path.absolute()) as source:
            if taken := presets_in(source).get(name) or _beside(path.resolve()).get(name):
                place = f"{short_path(taken.path)}:{taken.line}"
                raise Failure(f"{place}: the name {quote(name)} is taken; give another with --name")
            problems = [errors_in(read(source, sort)[1]) for sort in (read_definitions, read_scene)]
            if all(problems):
                raise Failure(f"{path} is no file of presets, and no scene:", problems[0][0])
            yield source
    except SaveError as error:
        raise Failure(str(error)) from None


def _beside(path: Path) -> dict[str, Defined]:
    """The files of one workspace may not share a name."""
    for root in filter(is_workspace, path.parents):
        if path.is_relative_to(root / PRESETS_FOLDER):
            catalog = Workspace(root).catalog
            return catalog.built_in if root == BUILT_IN else catalog.of_workspace
    return {}


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    """It shows from the first frame on, so a file that is refused gets none."""
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True))
    task = bar.add_task("Following the picture", total=1)
    with ExitStack() as stack:

        def show(share: float) -> None:
            if not bar.live.is_started:
                stack.enter_context(bar)
            bar.update(task, completed=share)

        yield show
        bar.update(task, completed=1)


def _report(found: Fit) -> None:
    with redirect_stdout(sys.stderr):
        if len(found.shakes) > 1:
            print(f"There are {len(found.shakes)} shakes. To fit another, give --from and --to.")
            rows = [
                (
                    f"{each.times[0]:.2f} s",
                    f"{each.times[-1]:.2f} s",
                    f"{each.sizes.max():.1f} px",
                    "the strongest" if each is found.shake else "",
                )
                for each in found.shakes
            ]
            print_table(
                [("", "From", "To", "Peak", ""), *(("", *row) for row in rows)], numbers=True
            )
            print()
        shake = found.shake
        print(
            f"The shake from {shake.times[0]:.2f} to {shake.times[-1]:.2f} s, "
            f"at {1 / shake.step:.0f} fps, in a view {VIEW_HEIGHT} px high:"
        )
        print_table([("", "Clip", "Preset"), *found.comparison.rows], numbers=True)
    complain(*found.comparison.doubts, "")
