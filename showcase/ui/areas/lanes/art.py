"""What a lane looks like: a motion inside its envelope, or a curve with its keys."""

from contextlib import suppress
from functools import cache

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.paint.colour import Colour, blend, faded
from showcase.paint.fonts import text_width
from showcase.shake.presets.layer import Kind, Layer, motion_maker
from showcase.tuning.edits.keys import curve_of, key_table, values_at
from showcase.tuning.edits.layers import size_of
from showcase.ui import theme
from showcase.ui.kit.graph import band, curve, dots
from showcase.ui.scope.instruments import UNITS
from showcase.ui.scope.lanes.gestures import Stroke
from showcase.ui.scope.lanes.handles import BAR, Handle, Lane, key_places, reading_of
from showcase.ui.scope.lanes.shape import ages_in_view, envelope_in_view, motion_in_view
from showcase.ui.scope.rounding import with_unit

_CROWDED = 7  # pixels between keys, under which they are only beads on the line


def draw_motion(canvas: Canvas, lane: Lane, seed: int, colour: Colour, bounds: Box) -> None:
    """A handle that is pulled out of its lane takes the drawing along, as far as `bounds`."""
    shape, axes = lane.shape, lane.axes
    ages, gains, levels = envelope_in_view(shape, axes)
    if len(ages) < 2:
        return
    xs, tops, bottoms = lane.xs_of(ages), _ys(lane, levels, bounds), _ys(lane, -levels, bounds)
    released = min(int(ages.searchsorted(shape.stop)), len(ages) - 1)
    for part, opacity in ((slice(released + 1), 0.19), (slice(released, None), 0.07)):
        canvas.quads.append(band(xs[part], tops[part], bottoms[part], faded(colour, opacity)))
    edge = blend(theme.SURFACE, colour, 0.45)
    canvas.quads += [curve(xs, tops, edge, 1), curve(xs, bottoms, edge, 1)]
    if axes.box.x < (x := round(lane.x_of(min(shape.stop, 1e9)))) < axes.box.right:
        for y in range(round(axes.box.y), round(axes.box.bottom), 6):
            canvas.rect(Box(x, y, 1, 3), theme.SOFT)
    times, shares = motion_in_view(shape, axes, seed)
    shares = shares * np.interp(times, ages, gains)
    canvas.quads.append(curve(lane.xs_of(times), _ys(lane, shares, bounds), colour, 1.5))


def draw_frame(canvas: Canvas, lane: Lane, colour: Colour, bounds: Box) -> None:
    """The box that is grasped: its top is the size, and its body the delay."""
    box = lane.axes.box
    left, right = max(lane.x_of(0), box.x), min(lane.x_of(lane.length), box.right)
    height = lane.height
    top, bottom = max(box.mid_y - height, bounds.y), min(box.mid_y + height, bounds.bottom)
    if right > left:
        width = round(right) - round(left)
        canvas.rect(Box(round(left), round(top), width, 1), faded(colour, 0.3))
        canvas.rect(Box(round(left), round(bottom) - 1, width, 1), faded(colour, 0.12))


def draw_size(canvas: Canvas, lane: Lane) -> None:
    """After the layer's end, if there is room. It is the lane's scale."""
    box, text = lane.axes.box, with_unit(lane.size, UNITS[lane.channel])
    x, y = round(lane.x_of(lane.length)) + 12, min(max(lane.y_of(1), box.y + 6), box.mid_y - 7)
    if box.x < x < box.right + 10 - text_width(text, theme.SMALL):
        canvas.text(text, x, round(y), theme.SMALL, theme.MUTED)


def draw_curve(canvas: Canvas, lane: Lane, colour: Colour, bounds: Box) -> None:
    layer, axes, kind = lane.layer, lane.axes, curve_of(lane.layer)
    shape = lane.shape._replace(length=max(lane.shape.length, kind.length or lane.length))
    ages = ages_in_view(shape, axes, axes.pixel * 2)
    if len(ages) < 2:
        return
    times = key_table(kind)[:, 0]
    times = times[(ages[0] < times) & (times < ages[-1])]
    ages = np.union1d(ages, times) if len(times) < len(ages) else np.union1d(ages[[0, -1]], times)
    xs, values = lane.xs_of(ages), values_at(kind, ages)
    for channel in range(4):
        if channel != lane.channel and size_of(layer, channel) and values[:, channel].any():
            canvas.quads.append(curve(xs, _ys(lane, values[:, channel], bounds), theme.FAINT, 1))
    ys = _ys(lane, values[:, lane.channel], bounds)
    canvas.quads.append(band(xs, ys, np.full(len(xs), axes.box.mid_y), faded(colour, 0.17)))
    own = int(np.searchsorted(ages, lane.length, "right"))  # a loop's repeats have no keys
    canvas.quads.append(
        curve(xs[max(own - 1, 0) :], ys[max(own - 1, 0) :], blend(theme.SURFACE, colour, 0.5), 1.5)
    )
    canvas.quads.append(curve(xs[:own], ys[:own], colour, 2 if len(times) < 100 else 1.2))


def draw_keys(canvas: Canvas, lane: Lane, bounds: Box) -> None:
    (xs, ys), box = key_places(lane), lane.axes.box
    shown = (box.x - 1 <= xs) & (xs <= box.right + 1)
    xs, ys = xs[shown], ys[shown].clip(bounds.y, bounds.bottom)
    if len(xs) * _CROWDED < box.width:
        canvas.quads += [dots(xs, ys, 5.5, theme.SURFACE), dots(xs, ys, 4, theme.TEXT)]
    elif len(xs) * 2 < box.width:
        canvas.quads.append(dots(xs, ys, 1.6, theme.TEXT))


def draw_bar(canvas: Canvas, lane: Lane, colour: Colour, *, lit: bool) -> None:
    box = lane.axes.box
    left, right = max(lane.x_of(0), box.x), min(lane.x_of(lane.length), box.right)
    if right > left:
        bar = Box(left, box.bottom + BAR - 3, right - left, 6)
        canvas.rect(bar, blend(theme.SURFACE, colour, 0.8 if lit else 0.4), 3)


def draw_stroke(canvas: Canvas, stroke: Stroke) -> None:
    ages, shares = np.array(stroke.points).T
    ys = stroke.lane.axes.box.mid_y - shares * stroke.lane.height
    canvas.quads.append(curve(stroke.lane.xs_of(ages), ys, theme.SOFT, 1.2))


def draw_handle(canvas: Canvas, handle: Handle, colour: Colour, *, lit: bool) -> None:
    name, x, y, _ = handle
    ink, grown = colour if lit else theme.TEXT, float(lit)
    if name == "size":
        canvas.bar(x, y, (21 + grown * 2, 7 + grown), 0, theme.SURFACE, 4)
        canvas.bar(x, y, (18 + grown * 2, 4 + grown), 0, ink, 2.5)
    elif name == "fade":
        canvas.circle(x, y, 5 + grown, theme.SURFACE)
        canvas.circle(x, y, 4 + grown, ink, 1.5)
    elif name == "key":
        canvas.circle(x, y, 6.5 + grown, theme.TEXT)
        canvas.circle(x, y, 4.5 + grown, colour)
    elif name != "delay":
        canvas.circle(x, y, 5.5 + grown, theme.SURFACE)
        canvas.circle(x, y, 4 + grown, ink)


def draw_reading(canvas: Canvas, lane: Lane, handle: Handle, room: Box) -> None:
    """On the far side from the motion, so that it hides none of it."""
    name, value = reading_of(lane, handle)
    below = handle.y > lane.axes.box.mid_y + 1
    y = handle.y + 20 if below else handle.y - 34
    if handle.name == "delay" and not below:
        y = lane.y_of(1) - 32
    widths = text_width(name, theme.SMALL), text_width(value, theme.STRONG)
    width = round(sum(widths)) + 24
    x = min(max(handle.x - width / 2, room.x), room.right - width)
    box = Box(round(x), round(max(y, 4)), width, 24)
    canvas.rect(box._replace(y=box.y + 2), theme.SHADOW, 8, soft=10)
    canvas.rect(box, theme.CHOSEN, theme.RADIUS)
    canvas.text(name, box.x + 8, box.mid_y, theme.SMALL, theme.SOFT)
    canvas.text(value, box.x + 16 + round(widths[0]), box.mid_y, theme.STRONG, theme.TEXT)


def draw_sample(kind: type[Kind], colour: Colour, canvas: Canvas, box: Box) -> None:
    """A glimpse of a kind, for a menu."""
    if len(move := _glimpse_of(kind)):
        xs = np.linspace(box.x, box.right, len(move))
        canvas.quads.append(curve(xs, box.mid_y - move * box.height / 2, colour, 1.3))


@cache
def _glimpse_of(cls: type[Kind]) -> Floats:
    """Its strongest channel."""
    with suppress(Exception):  # a faulty plug-in is named when it is played
        kind = cls()
        motion = motion_maker(cls)(kind, 1, Layer(kind=kind))
        moves = np.array([motion(time) for time in np.linspace(0, 0.45, 48).tolist()])
        strongest: Floats = max(moves.T, key=lambda each: np.abs(each).max()).clip(-1, 1)
        return strongest
    return np.empty(0)


def _ys(lane: Lane, shares: Floats, bounds: Box) -> Floats:
    ys = lane.axes.box.mid_y - shares * lane.height
    return np.minimum(np.maximum(ys, bounds.y), bounds.bottom)
