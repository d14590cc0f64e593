"""Measured figures. They come from the code behind `showcase measure`."""

from functools import cache
from statistics import median

import numpy as np

from docs.generate.collection import SEEDS, collection
from docs.generate.markdown import table
from showcase.analysis.measures import Measures, measure
from showcase.analysis.sampling import Samples, sample

_PAIR = ("explosion_random", "explosion")


def contest_table() -> str:
    def row(label: str, figures: list[list[float]], form: str) -> list[str]:
        return [label, *(form.format(median(each)) for each in figures)]

    measured, played = [_measured(name) for name in _PAIR], [_played(name) for name in _PAIR]
    rows = [
        row("RMS", [[m.rms for m in each] for each in measured], "{:.1f} px"),
        row("Peak", [[m.peak for m in each] for each in measured], "{:.0f} px"),
        row("Largest step", [[m.max_step for m in each] for each in measured], "{:.0f} px"),
        row("Distance travelled", [list(map(_travel, each)) for each in played], "{:.0f} px"),
        row("Frames that turn back", [list(map(_turns, each)) for each in played], "{:.0f} %"),
        row("First move, off the aim", [list(map(_stray, each)) for each in played], "{:.0f}°"),
    ]
    return table(["", *(f"`{name}`" for name in _PAIR)], rows)


def fairness() -> str:
    pairs = zip(*map(_measured, _PAIR), strict=True)
    close = sum(abs(jumpy.rms / smooth.rms - 1) <= 0.15 for jumpy, smooth in pairs)
    return (
        f"Each figure is the median over seeds 0 to {SEEDS[-1]}, baked at 60 fps. "
        f"With {close} of those {len(SEEDS)} seeds the two are within 15 % in RMS."
    )


@cache
def _played(name: str) -> list[Samples]:
    return [sample(collection()[name], seed=seed) for seed in SEEDS]


@cache
def _measured(name: str) -> list[Measures]:
    return [measure(samples) for samples in _played(name)]


def _travel(samples: Samples) -> float:
    return float(np.hypot(*np.diff(samples.values[:, :2], axis=0).T).sum())


def _turns(samples: Samples) -> float:
    """The percentage of steps that are more than a right angle from the step before."""
    steps = np.diff(samples.values[:, :2], axis=0)
    return 100 * float(np.mean((steps[1:] * steps[:-1]).sum(axis=1) < 0))


def _stray(samples: Samples) -> float:
    x, y = next(point for point in samples.values[:, :2] if point.any())
    return float(abs(np.degrees(np.arctan2(y, x))))
