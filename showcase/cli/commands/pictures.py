"""The command that draws a scene into a file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from showcase.cli import opening, options
from showcase.cli.graphics import prefer_headless, starting_opengl
from showcase.cli.inputs import Inputs
from showcase.cli.output import Failure
from showcase.paint.animation import FPS, LONGEST, SUFFIXES, write_frames
from showcase.scene.format.config import SMALLEST_WINDOW
from showcase.scene.format.scene import MAX_PANES, Scene
from showcase.shake.recording.cues import LONGEST_SCENE

_SIDES = (16, 4096)
_INTO_THE_SHAKE = 0.2  # a still with no --time is taken this long after the first cue


def _time(value: float | None) -> float | None:
    return options.within(0, LONGEST_SCENE, value)


def render(
    scene: Annotated[str, typer.Argument(metavar="SCENE", help="A scene's name or file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .png, .gif or .webp.")
    ],
    time: Annotated[
        float | None,
        typer.Option(metavar="T", callback=_time, help="The moment, or where an animation starts."),
    ] = None,
    duration: Annotated[
        float | None,
        typer.Option(
            metavar="S",
            callback=options.positive,
            help=f"By default one lap. At most {LONGEST:g} s.",
        ),
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1280x720",
    no_ui: Annotated[bool, typer.Option("--no-ui", help="The panes fill the picture.")] = False,
    labels: Annotated[
        bool, typer.Option("--labels", help="The same, with their names and trails.")
    ] = False,
    compare: Annotated[
        str | None, typer.Option(metavar="A,B", help="One pane for each preset.")
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
    backdrop: options.BackdropOption = None,
) -> None:
    """Draw a scene into a PNG, or an animated GIF or WebP. On Linux it needs no display."""
    pixels, suffix = _parse_size(size), output.suffix.lower()
    panes = [name.strip() for name in compare.split(",")] if compare is not None else []
    if suffix not in SUFFIXES:
        raise typer.BadParameter(
            f"the file must end in {', '.join(SUFFIXES)}", param_hint="--output"
        )
    if len(panes) > MAX_PANES:
        raise typer.BadParameter(f"name at most {MAX_PANES} presets", param_hint="--compare")
    if duration and duration > LONGEST:
        raise typer.BadParameter(f"the limit is {LONGEST:g} s", param_hint="--duration")
    if not output.parent.is_dir() or output.is_dir():
        raise Failure(f"cannot write {output}: it is a folder, or its folder does not exist")

    inputs = Inputs()
    opening.require_plugins(plugin)
    opened = opening.open_workspace(workspace, presets, scene)
    name = opening.scene_name(opened, scene)
    opening.require_scene(opened, name, panes, presets)
    backdrop = opening.require_picture(backdrop)
    inputs.protect(output)

    prefer_headless()
    with starting_opengl("render"):
        from showcase.ui.screen import Screen, hidden_window

        window = hidden_window()
    from showcase.ui.areas.panes import PaneStyle
    from showcase.ui.screen import Screen
    from showcase.ui.session.session import Launch
    from showcase.ui.session.settings import Preferences

    screen = Screen(
        Launch(opened, name, panes, seed, intensity, backdrop), window, Preferences(None, intensity)
    )
    inputs.protect(output)  # building the world has read more
    times = _times(screen.ui.bench.manager.scene, suffix, time, duration)
    style: PaneStyle = "labels" if labels else "bare" if no_ui else "whole"
    # The interface has a smallest size, so a smaller picture of it is shrunk from that.
    grow = (
        max(1, *(least / side for least, side in zip(SMALLEST_WINDOW, pixels, strict=True)))
        if style == "whole"
        else 1
    )
    drawn = (min(round(pixels[0] * grow), _SIDES[1]), min(round(pixels[1] * grow), _SIDES[1]))

    def frames() -> Iterator[Image.Image]:
        for frame in _with_progress(screen.capture(drawn, style, times), len(times)):
            if failures := screen.ui.failures:
                raise Failure(*failures)
            yield frame if drawn == pixels else frame.resize(pixels, Image.Resampling.LANCZOS)

    write_frames(output, frames(), len(times))


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})\s*[xX×]\s*(\d{1,6})", text.strip())
    if not match or not all(_SIDES[0] <= int(side) <= _SIDES[1] for side in match.groups()):
        message = f"write it like 1280x720, with each side from {_SIDES[0]} to {_SIDES[1]}"
        raise typer.BadParameter(message, param_hint="--size")
    return int(match[1]), int(match[2])


def _times(scene: Scene, suffix: str, time: float | None, duration: float | None) -> list[float]:
    if fps := FPS.get(suffix):
        count = max(round((duration or min(scene.length, LONGEST)) * fps), 1)
        return [(time or 0) + index / fps for index in range(count)]
    first_cue = min((cue.time for cue in scene.timeline), default=0)
    return [first_cue + _INTO_THE_SHAKE if time is None else time]


def _with_progress(frames: Iterator[Image.Image], count: int) -> Iterator[Image.Image]:
    if count == 1:
        yield from frames
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task("Rendering", total=count)
        for done, frame in enumerate(frames, 1):
            progress.update(task, completed=done)
            if done == count:
                progress.stop()  # the writer asks for no more, so this loop never ends by itself
            yield frame
