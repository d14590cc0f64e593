"""Options that several commands share."""

import math
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from showcase.yamlio.problems import printable, quote


def within(low: float, high: float, value: float | None) -> float | None:
    if value is not None and not low <= value <= high:  # NaN fails this too
        raise typer.BadParameter(f"it must be from {low:g} to {high:g}, not {value:g}")
    return value


def positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter(f"it must be a finite number above 0, not {value:g}")
    return value


def one_of(choices: type[StrEnum], advice: str = "") -> Callable[[str], StrEnum]:
    """A parser. Typer's own refusal starts with its validator's "Value error"."""

    def parse(text: str) -> StrEnum:
        try:
            return choices(text)
        except ValueError:
            message = f"{printable(quote(text))} is not one of {', '.join(choices)}. {advice}"
            raise typer.BadParameter(message.rstrip()) from None

    return parse


def _intensity(value: float | None) -> float | None:
    return within(0, 100, value)


WorkspaceOption = Annotated[
    Path | None,
    typer.Option(
        "--workspace",
        metavar="DIR",
        help="A folder with config/showcase.yaml. By default the current one, or ./shakes.",
    ),
]
PresetsOption = Annotated[
    Path | None,
    typer.Option(
        "--presets", metavar="PATH", help="A file or folder of presets, laid over the others."
    ),
]
PluginOption = Annotated[
    list[str] | None,
    typer.Option(
        "--plugin", metavar="FILE_OR_MODULE", help="Load kinds and stages. Can be repeated."
    ),
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same motion.")
]
IntensityOption = Annotated[
    float | None,
    typer.Option(
        "--intensity", metavar="X", callback=_intensity, help="Scales all shake. 0 is off."
    ),
]
BackdropOption = Annotated[
    Path | None,
    typer.Option("--backdrop", metavar="FILE", help="A screenshot of your game, to be the world."),
]
FpsOption = Annotated[
    float, typer.Option("--fps", metavar="N", callback=positive, help="Frames a second.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
