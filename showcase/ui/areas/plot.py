"""Lines on labelled axes."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from showcase.analysis.measures import spectrum
from showcase.analysis.sampling import Floats, Samples
from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE, RIGHT, Canvas
from showcase.paint.colour import Colour, faded
from showcase.shake.presets.from_yaml import HIGHEST_AT_60_FPS
from showcase.ui import theme
from showcase.ui.kit.graph import band, curve
from showcase.ui.kit.gui import NOWHERE, Gui
from showcase.ui.scope.instruments import Spread
from showcase.ui.scope.rounding import STEPS, round_up, with_unit

_LABELS_WIDE, _LABELS_HIGH = 52, 18


class Line(NamedTuple):
    samples: Samples
    channel: int
    as_spectrum: bool
    colour: Colour
    width: float
    spread: Spread | None = None


class Scales(NamedTuple):
    area: Box
    span: tuple[float, float]
    bottom: float
    top: float


class _Points(NamedTuple):
    xs: Floats
    ys: Floats
    peak: float
    mean: float


def plot_area(box: Box) -> Box:
    width, height = box.width - _LABELS_WIDE - 12, box.height - _LABELS_HIGH - 6
    return Box(box.x + _LABELS_WIDE, box.y + 6, width, height)


def draw_plot(
    gui: Gui,
    box: Box,
    lines: Sequence[Line],
    span: tuple[float, float],
    units: tuple[str, str],
    *,
    signed: bool,
) -> None:
    peak = max((_points(line).peak for line in lines), default=0.0)
    top = round_up(peak) if peak > 1e-6 else 1.0
    scales = Scales(plot_area(box), span, -top if signed else 0.0, top)
    gui.keep("axes", NOWHERE, (scales, units), partial(_draw_axes, gui.canvas, scales, units))
    gui.canvas.quads += [_band_of(line, scales) for line in lines]
    # The largest first, so that none hides a smaller one.
    for line in sorted(lines, key=lambda line: -_points(line).mean):
        gui.canvas.quads.append(_quads_of(line, scales))


def _draw_axes(canvas: Canvas, scales: Scales, units: tuple[str, str]) -> None:
    area, length = scales.area, scales.span[1] - scales.span[0]
    for share in (0, 0.5, 1):
        value, y = (
            scales.bottom + share * (scales.top - scales.bottom),
            round(area.bottom - share * area.height),
        )
        canvas.rect(Box(area.x, y, area.width, 1), theme.RULE if value else theme.CHOSEN)
        text = with_unit(value, units[1]) if value else "0"
        canvas.text(text, area.x - 6, y, theme.SMALL, theme.MUTED, RIGHT)
    step = round_up(length * 64 / area.width, STEPS)
    for index in range(math.floor(length / step + 1e-6) + 1):
        x, text = (
            round(area.x + index * step / length * area.width),
            with_unit(index * step, units[0]),
        )
        canvas.rect(Box(x, area.bottom, 1, 4), theme.CHOSEN)
        canvas.text(text, x, area.bottom + 12, theme.SMALL, theme.MUTED, CENTRE)


@lru_cache(maxsize=8)
def _points(line: Line) -> _Points:
    xs, ys = line.samples.times, line.samples.values[:, line.channel]
    if line.as_spectrum:
        xs, ys = spectrum(line.samples, [line.channel])
        xs, ys = xs[xs <= HIGHEST_AT_60_FPS], ys[xs <= HIGHEST_AT_60_FPS]
    sizes = np.abs(ys)
    peak = sizes.max()
    if spread := line.spread:
        peak = max(peak, -spread.lows[:, line.channel].min(), spread.highs[:, line.channel].max())
    return _Points(xs, ys, float(peak), float(sizes.sum()) / len(sizes))


@lru_cache(maxsize=8)
def _band_of(line: Line, scales: Scales) -> bytes:
    if not (spread := line.spread):
        return b""
    area, span, bottom, top = scales
    xs = area.x + (spread.times - span[0]) * (area.width / (span[1] - span[0]))
    highs, lows = (
        area.bottom + 0.5 - (values[:, line.channel] - bottom) * (area.height / (top - bottom))
        for values in (spread.highs, spread.lows)
    )
    return band(np.minimum(xs, area.right), highs, lows, faded(line.colour, 0.26))


@lru_cache(maxsize=8)
def _quads_of(line: Line, scales: Scales) -> bytes:
    (xs, ys, _, _), (area, span, bottom, top) = _points(line), scales
    xs = area.x + (xs - span[0]) * (area.width / (span[1] - span[0]))
    ys = area.bottom + 0.5 - (ys - bottom) * (area.height / (top - bottom))
    return curve(xs, ys, line.colour, line.width)
