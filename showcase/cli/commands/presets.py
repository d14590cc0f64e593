"""The commands that turn a preset into numbers."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from showcase.analysis import measures
from showcase.analysis.errors import AnalysisError
from showcase.analysis.export import to_csv, to_json
from showcase.analysis.sampling import Samples, peak_range, sample
from showcase.cli import opening, options
from showcase.cli.commands.scene_figures import print_scene_figures
from showcase.cli.inputs import Inputs
from showcase.cli.named_presets import find_presets, tell_of_scenes
from showcase.cli.output import Failure, print_file, print_table
from showcase.scene.format.scene import Scene
from showcase.scene.playback.baking import bake_scene, playing
from showcase.shake import Preset, Stage
from showcase.yamlio.atomic import replacing

_MOST_SEEDS = 10_000
_RANGE = {"peak_min": "Peak min", "peak_max": "Peak max"}


class Format(StrEnum):
    csv = "csv"
    json = "json"


class _OpenScene(NamedTuple):
    name: str
    scene: Scene
    presets: dict[str, Preset]
    stages: Sequence[Stage]
    seed: int


def _seeds(value: int | None) -> int | None:
    if value is not None and not 1 <= value <= _MOST_SEEDS:
        raise typer.BadParameter(f"it must be from 1 to {_MOST_SEEDS:,}, not {value}")
    return value


def bake(
    preset: Annotated[
        str | None, typer.Argument(metavar="[PRESET]", help="A preset's name.")
    ] = None,
    scene: Annotated[
        str | None,
        typer.Option("--scene", metavar="SCENE", help="Instead, one lap of its first camera."),
    ] = None,
    fps: options.FpsOption = 60,
    duration: Annotated[
        float | None,
        typer.Option(metavar="S", callback=options.positive, help="By default to its end, or 5 s."),
    ] = None,
    form: Annotated[
        Format | None,
        typer.Option(
            "--format",
            metavar="csv|json",
            parser=options.one_of(Format),
            help="By default the file's suffix, or csv.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write this file instead of stdout."),
    ] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
) -> None:
    """Write a preset's or a scene's motion frame by frame."""
    if (preset is None) == (scene is None):
        raise typer.BadParameter("name either a PRESET or a --scene")
    inputs = Inputs()
    opening.require_plugins(plugin)
    if preset is None:
        opened = _open_scene(scene, workspace, presets, seed)
        name, seed = opened.name, opened.seed
        with _blaming(name):
            baked = bake_scene(
                opened.scene, opened.presets, opened.stages, seed=seed, fps=fps, duration=duration,
                intensity=1.0 if intensity is None else intensity,
            )  # fmt: skip
    else:
        name, (seed, found) = preset, _find([preset], workspace, presets, seed)
        with _blaming(name):
            baked = _scaled(sample(found[name], fps=fps, duration=duration, seed=seed), intensity)
    as_json = form == Format.json if form else bool(output and output.suffix.lower() == ".json")
    text = (
        to_json(baked, name=name, seed=seed, of="scene" if scene else "preset")
        if as_json
        else to_csv(baked)
    )
    if output and str(output) != "-":
        inputs.protect(output)
        with replacing(output, sync=False) as written:
            written.write(text.encode())
    else:
        print_file(text)


def measure(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PRESET...]", help="One name or several.")
    ] = None,
    scene: Annotated[
        str | None,
        typer.Option("--scene", metavar="SCENE", help="Instead, one lap of its first camera."),
    ] = None,
    fps: options.FpsOption = 60,
    seeds: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            callback=_seeds,
            help=f"Also the peak's range over N seeds, up to {_MOST_SEEDS:,}.",
        ),
    ] = None,
    as_json: options.JsonOption = False,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
) -> None:
    """Print how strong presets are, or how calm a scene is.

    The figures are the peak, RMS, largest step, dominant frequency and settling time.
    For a scene they are the peak, the RMS, the share of the time that is calm, and each preset's
    plays and peak.
    """
    if bool(names) == (scene is not None):
        raise typer.BadParameter("name either PRESETs or a --scene")
    opening.require_plugins(plugin)
    if not names:
        if seeds or fps != 60:
            raise typer.BadParameter("a --scene is measured at 60 fps, and with one seed")
        opened = _open_scene(scene, workspace, presets, seed)
        manager = playing(opened.scene, opened.presets, opened.stages, opened.seed)
        with _blaming(opened.name):
            print_scene_figures(manager, 1.0 if intensity is None else intensity, as_json=as_json)
        return
    seed, found = _find(names, workspace, presets, seed)
    measured, ranges = {}, {}
    for name, preset in found.items():
        with _blaming(name):
            measured[name] = measures.measure(
                _scaled(sample(preset, fps=fps, seed=seed), intensity)
            )
            peaks = peak_range(preset, range(seed, seed + seeds), fps=fps) if seeds else ()
        scale = 1 if intensity is None else intensity
        ranges[name] = {key: peak * scale for key, peak in zip(_RANGE, peaks, strict=False)}
    if as_json:
        print(json.dumps({n: asdict(each) | ranges[n] for n, each in measured.items()}, indent=2))
        return
    headings, figures = zip(*measures.MEASURE_ROWS, strict=True)
    rows = [
        (
            name,
            *(figure(each) for figure in figures),
            *(f"{peak:.1f} px" for peak in ranges[name].values()),
        )
        for name, each in measured.items()
    ]
    print_table([("", *headings, *(_RANGE.values() if seeds else ())), *rows], numbers=True)
    print(f"\nEach preset's own motion at {fps:g} fps, before falloff and stages.")


def _find(
    names: list[str], root: Path | None, presets: Path | None, seed: int | None
) -> tuple[int, dict[str, Preset]]:
    """The seed to use, and the presets."""
    workspace = opening.open_workspace(root, presets)
    found = find_presets(workspace, names, [presets] if presets else [])
    tell_of_scenes(found)
    seed = workspace.catalog.config.defaults.seed if seed is None else seed
    return seed, {name: each.preset for name, each in found.items()}


def _open_scene(
    scene: str | None, root: Path | None, presets: Path | None, seed: int | None
) -> _OpenScene:
    workspace = opening.open_workspace(root, presets, scene)
    name, catalog = opening.scene_name(workspace, scene), workspace.catalog
    file = opening.require_scene(workspace, name, [], presets)
    assert file.scene
    seeds = (seed, file.scene.seed, catalog.config.defaults.seed)
    known = {each: defined.preset for each, defined in catalog.presets(file).items()}
    seed = next(each for each in seeds if each is not None)
    return _OpenScene(name, file.scene, known, catalog.config.stages, seed)


def _scaled(samples: Samples, intensity: float | None) -> Samples:
    return (
        samples if intensity is None else replace(samples, values=samples.values * intensity + 0.0)
    )


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except AnalysisError as error:
        raise Failure(f"{name}: {error}") from None
