"""The manual's plots. Each is drawn from what `showcase bake` gives at 60 fps."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from docs.generate.chart import (
    BLUE,
    GREY,
    GRID,
    ORANGE,
    PINK,
    TEXT,
    Box,
    Picture,
    Plot,
    round_up,
    ticks_to,
)  # fmt: skip
from docs.generate.collection import SEEDS, collection
from showcase.analysis.measures import spectrum
from showcase.analysis.sampling import Samples, sample
from showcase.shake import Kind, Layer, Preset
from showcase.shake.presets.registry import KINDS

_WIDTH, _GAP = 1000, 8
_CARD_HEIGHT, _COLUMNS = 140, 3
_PAIR = {"explosion_random": ORANGE, "explosion": BLUE}


def draw_plots(folder: Path) -> None:
    kinds = {name: _one_second_of(kind()) for name, kind in KINDS.items()}
    _contact_sheet(collection()).save(folder / "plot-collection.png")
    _contact_sheet(kinds).save(folder / "plot-kinds.png")
    _pair_spectra().save(folder / "plot-spectra.png")


def _one_second_of(kind: Kind) -> Preset:
    return Preset(layers=(Layer(kind=kind, duration=None if kind.length else 1),))


def _contact_sheet(presets: Mapping[str, Preset]) -> Picture:
    rows = -(-len(presets) // _COLUMNS)
    picture = Picture(_WIDTH, 32 + rows * (_CARD_HEIGHT + _GAP))
    played = {name: sample(preset) for name, preset in presets.items()}
    legend = [("x", BLUE), ("y", ORANGE), ("trail, on the same scale", GREY)]
    if any(samples.values[:, 2].any() for samples in played.values()):
        legend.append(("roll, on its own scale", PINK))
    picture.legend(20, 17, legend)
    width = (_WIDTH - _GAP) / _COLUMNS - _GAP
    for index, (name, samples) in enumerate(played.items()):
        row, column = divmod(index, _COLUMNS)
        left, top = _GAP + column * (width + _GAP), 32 + row * (_CARD_HEIGHT + _GAP)
        _card(picture, Box(left, top, width, _CARD_HEIGHT), name, samples)
    return picture


def _card(picture: Picture, box: Box, name: str, samples: Samples) -> None:
    times, (x, y, roll, _) = samples.times, samples.values.T
    reach, side = round_up(np.abs([x, y]).max()), 80
    picture.panel(box)
    picture.text(box.left + 12, box.top + 16, name, TEXT, size=13)
    area = Box(box.left + 48, box.top + 36, box.width - side - 68, side)
    plot = Plot(picture, area, (0, times[-1]), (-reach, reach))
    plot.y_axis((-reach, 0, reach), "px")
    plot.x_axis(ticks_to(times[-1], 4), "s")
    if turn := np.abs(roll).max():
        plot.trace(times, roll * 0.6 * reach / turn, PINK, 0.7)
        picture.text(box.left + box.width - 12, box.top + 16, f"roll to {turn:.1f}°", PINK, "rm")
    for channel, colour in ((y, ORANGE), (x, BLUE)):
        if channel.any():
            plot.trace(times, channel, colour, 0.8 if times[-1] > 2 else 1.2)
    trail = Box(box.left + box.width - side - 10, area.top, side, side)
    _trail(picture, trail, samples, reach)


def _trail(picture: Picture, box: Box, samples: Samples, reach: float) -> None:
    plot = Plot(picture, box, (-reach, reach), (-reach, reach))
    plot.trace((-reach, reach), (0, 0), GRID, 0.7)
    plot.trace((0, 0), (-reach, reach), GRID, 0.7)
    plot.trace(samples.values[:, 0], samples.values[:, 1], GREY, 0.6)


def _pair_spectra() -> Picture:
    picture = Picture(_WIDTH, 240)
    picture.panel(Box(_GAP, _GAP, _WIDTH - 2 * _GAP, 224))
    picture.text(24, 26, f"Amplitude by frequency, the mean of {len(SEEDS)} seeds", TEXT, size=13)
    picture.legend(730, 26, _PAIR.items())
    means = {}
    for name, colour in _PAIR.items():
        spectra = [spectrum(sample(collection()[name], seed=seed)) for seed in SEEDS]
        means[colour] = np.mean(spectra, axis=0)
    highest = round_up(max(amplitudes.max() for _, amplitudes in means.values()))
    plot = Plot(picture, Box(68, 48, 896, 156), (0, 30), (0, highest))
    plot.y_axis(ticks_to(highest, 4), "px")
    plot.x_axis(ticks_to(30, 6), "Hz")
    for colour, (hertz, amplitudes) in means.items():
        plot.trace(hertz, amplitudes, colour, 1.8)
    return picture
