"""What the Mix view draws over its time axis."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from showcase.analysis.sampling import Floats, Samples
from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.paint.colour import Colour, faded
from showcase.scene.playback.mix import Solo
from showcase.scene.simulation.steering import TICK
from showcase.ui import theme
from showcase.ui.areas.plot import Line
from showcase.ui.kit.graph import band, bars, by_column, curve
from showcase.ui.scope.lanes.axes import LaneAxes

# Under 1, a gunshot can still be seen on the scale of a blast.
_POWER = 0.6
_SWING = 0.1  # seconds; a pile-up dips under the limit between its swings
_CROWDED = 6  # pixels for each play, under which their bars are thinner
_TICKS_A_PIXEL = 1.5  # past this, a line would be a blot, and is drawn as a band


def draw_plays(
    canvas: Canvas, axes: LaneAxes, solo: Solo, base: float, room: float, top: float, colour: Colour
) -> None:
    """A bar for each play, over all of their motion. `top` fills `room`, which may be below 0."""

    def heights(sizes: Floats) -> Floats:
        scaled: Floats = np.minimum(sizes / top, 1) ** _POWER * room
        return scaled

    ticks = _in_view(axes, len(solo.reach))
    xs, reach = by_column(_xs(axes, ticks * TICK), solo.reach[ticks], np.maximum)
    canvas.quads.append(
        band(xs, base - heights(reach), np.full(len(xs), base), faded(colour, 0.25))
    )
    start, span = axes.window
    shown = (start <= solo.times) & (solo.times <= start + span)
    xs, sizes = by_column(_xs(axes, solo.times[shown]), solo.sizes[shown], np.maximum)
    width = 1 if len(xs) * _CROWDED > axes.box.width else 2
    tall = np.copysign(np.maximum(np.abs(heights(sizes)), 1), room)
    canvas.quads.append(bars(xs + width % 2 / 2, base, tall, width, colour))
    if (struck := shown & solo.on_objects).any():
        xs, sizes = by_column(_xs(axes, solo.times[struck]), solo.sizes[struck], np.maximum)
        tops = base - np.clip(heights(sizes), 2 - abs(room), abs(room) - 2)
        side = 3 if width == 1 else 5
        for x, y in zip(xs.tolist(), tops.tolist(), strict=True):
            canvas.bar(x + width % 2 / 2, y, (side, side), math.pi / 4, theme.OBJECT)


def draw_sum(canvas: Canvas, axes: LaneAxes, lines: Sequence[Line], *, signed: bool) -> None:
    """The largest first, so that none hides a smaller one."""
    box, sizes = axes.box, [np.abs(line.samples.values[:, line.channel]) for line in lines]
    top = max((float(each.max()) for each in sizes), default=0) or 1.0
    base, room = (box.mid_y, box.height / 2) if signed else (box.bottom, box.height)
    canvas.rect(Box(box.x, round(base - 0.5), box.width, 1), theme.GRID)
    for _, line in sorted(zip(sizes, lines, strict=True), key=lambda pair: -pair[0].mean()):
        ticks = _in_view(axes, len(line.samples.times))
        xs = _xs(axes, ticks * TICK)
        ys = base - line.samples.values[ticks, line.channel] / top * room
        if len(ticks) < box.width * _TICKS_A_PIXEL:
            canvas.quads.append(curve(xs, ys, line.colour, line.width * 0.75))
            continue
        (columns, highs), (_, lows) = by_column(xs, ys, np.minimum), by_column(xs, ys, np.maximum)
        canvas.quads.append(band(columns, highs - 0.5, lows + 0.5, line.colour))


def draw_limit(canvas: Canvas, axes: LaneAxes, trace: Samples, row: Box) -> None:
    """Shade where the `limit` stage holds the sum back."""
    ticks = _in_view(axes, len(trace.times))
    if trace.held is None or not len(held := ticks[trace.held[ticks]]):
        return
    xs, joined = _xs(axes, held * TICK), max(3, _SWING / axes.pixel)
    for run in np.split(xs, np.flatnonzero(np.diff(xs) > joined) + 1):
        shade = Box(round(run[0]) - 1, row.y, round(run[-1] - run[0]) + 2, row.height)
        canvas.rect(shade, faded(theme.DANGER, 0.22))
        canvas.rect(shade._replace(height=2), theme.DANGER)


def draw_freezes(canvas: Canvas, axes: LaneAxes, trace: Samples, row: Box) -> None:
    """Shade where a hit-stop holds the world."""
    drawn_to = axes.box.x
    for start, end in trace.freezes:
        left, right = max(axes.x_of(start), drawn_to), min(axes.x_of(end), axes.box.right)
        if left < right:
            drawn_to = max(right, left + 1)
            shade = Box(left, row.y, drawn_to - left, row.height)
            canvas.rect(shade, faded(theme.FROZEN, 0.22))
            canvas.rect(Box(left, row.bottom - 2, shade.width, 2), theme.FROZEN)


def _xs(axes: LaneAxes, times: NDArray[Any]) -> Floats:
    xs: Floats = axes.box.x + (times - axes.window.start) / axes.pixel
    return xs


def _in_view(axes: LaneAxes, count: int) -> NDArray[np.intp]:
    """Those of so many ticks that are."""
    start, span = axes.window
    return np.arange(
        math.ceil(start / TICK - 1e-6), min(int((start + span) / TICK + 1e-6) + 1, count)
    )
