"""The commands that turn a preset into numbers."""

import json
import sys
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from showcase.analysis import measures
from showcase.analysis.errors import AnalysisError
from showcase.analysis.export import to_csv, to_json
from showcase.analysis.sampling import Samples, sample
from showcase.cli import opening, options
from showcase.cli.inputs import Inputs
from showcase.cli.output import Failure, print_table
from showcase.yamlio.atomic import replacing


class Format(StrEnum):
    csv = "csv"
    json = "json"


def bake(
    preset: Annotated[str, typer.Argument(help="A preset's name.")],
    fps: options.FpsOption = 60,
    duration: Annotated[
        float | None,
        typer.Option(metavar="S", callback=options.positive, help="By default to its end, or 5 s."),
    ] = None,
    form: Annotated[
        Format | None, typer.Option("--format", help="By default the file's suffix, or csv.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE")] = None,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
) -> None:
    """Write a preset's motion frame by frame, for another engine to play back."""
    inputs = Inputs()
    opening.require_plugins(plugin)
    seed, baked = _sample([preset], workspace, presets, seed, intensity, fps, duration)
    as_json = form == Format.json if form else bool(output and output.suffix.lower() == ".json")
    text = to_json(baked[preset], name=preset, seed=seed) if as_json else to_csv(baked[preset])
    if output and str(output) != "-":
        inputs.protect(output)
        with replacing(output, sync=False) as file:
            file.write(text.encode())
    else:
        sys.stdout.write(text)


def measure(
    names: Annotated[list[str], typer.Argument(metavar="PRESET...")],
    fps: options.FpsOption = 60,
    as_json: options.JsonOption = False,
    workspace: options.WorkspaceOption = None,
    presets: options.PresetsOption = None,
    plugin: options.PluginOption = None,
    seed: options.SeedOption = None,
    intensity: options.IntensityOption = None,
) -> None:
    """Print the peak, RMS, largest step, dominant frequency and settling time of presets."""
    opening.require_plugins(plugin)
    _, baked = _sample(names, workspace, presets, seed, intensity, fps, None)
    found = {name: measures.measure(samples) for name, samples in baked.items()}
    if as_json:
        print(json.dumps({name: asdict(each) for name, each in found.items()}, indent=2))
        return
    headings, figures = zip(*measures.MEASURE_ROWS, strict=True)
    rows = [(name, *(figure(each) for figure in figures)) for name, each in found.items()]
    print_table([("", *headings), *rows], numbers=True)
    print(f"\nEach preset's own motion at {fps:g} fps, before falloff and stages.")


def _sample(
    names: list[str],
    root: Path | None,
    presets: Path | None,
    seed: int | None,
    intensity: float | None,
    fps: float,
    duration: float | None,
) -> tuple[int, dict[str, Samples]]:
    """The seed that was used, and each preset's frames."""
    workspace = opening.open_workspace(root, presets)
    catalog = workspace.catalog
    # A scene's own presets can be named too, where they hide no other.
    known = {name: each for file in catalog.scenes.values() for name, each in file.presets.items()}
    known |= catalog.presets()
    opening.require_presets(workspace, names, known)
    opening.require_good_files(workspace, names, [presets] if presets else [])
    seed, baked = catalog.config.defaults.seed if seed is None else seed, {}
    for name in names:
        try:
            samples = sample(known[name].preset, fps=fps, duration=duration, seed=seed)
        except AnalysisError as error:
            raise Failure(f"{name}: {error}") from None
        baked[name] = (
            samples
            if intensity is None
            else replace(samples, values=samples.values * intensity + 0.0)
        )
    return seed, baked
