"""Where a layer's handles stand, which one a point is on, and what moving one does."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.shake.presets.easing import EASINGS
from showcase.shake.presets.layer import Layer
from showcase.tuning.edits.fields import with_field
from showcase.tuning.edits.keys import curve_of, key_table, stretched, with_key_moved
from showcase.tuning.edits.layers import (
    CHANNELS,
    SIZE_FIELDS,
    USUAL_SIZES,
    main_channel,
    size_of,
    with_size,
    with_time,
)
from showcase.ui.scope.instruments import UNITS
from showcase.ui.scope.lanes.axes import LaneAxes
from showcase.ui.scope.lanes.shape import Shape
from showcase.ui.scope.rounding import snapped, with_unit

BAR = 7  # how far under the key editor its bar runs
_REACH, _EDGE = 9, 4
_APART = 12
# From the one that drops at once to the one that never does.
_FADES = (
    "expo_in", "quart_in", "cubic_in", "quad_in", "sine_in", "linear",
    "sine_out", "quad_out", "cubic_out", "quart_out", "expo_out", "none",
)  # fmt: skip


class Handle(NamedTuple):
    name: str  # the field that it sets, or "size", "length" or "key"
    x: float
    y: float
    key: int = 0


class Lane(NamedTuple):
    """A layer on its axes."""

    shape: Shape
    axes: LaneAxes
    edited: int | None = None  # the channel, while it is open as a key editor

    @property
    def layer(self) -> Layer:
        return self.shape.layer

    @property
    def channel(self) -> int:
        return main_channel(self.layer) if self.edited is None else self.edited

    @property
    def size(self) -> float:
        size = size_of(self.layer, self.channel)
        return size if size or self.edited is None else USUAL_SIZES[self.edited]

    @property
    def height(self) -> float:
        return self.axes.height_of(self.size, self.channel)

    @property
    def length(self) -> float:
        return self.shape.length if self.edited is None else curve_of(self.layer).keys[-1].time

    def x_of(self, age: float) -> float:
        return self.axes.x_of(self.layer.delay + age)

    def xs_of(self, ages: Floats) -> Floats:
        return self.x_of(0.0) + ages / self.axes.pixel

    def y_of(self, share: float) -> float:
        return self.axes.box.mid_y - share * self.height

    def age_at(self, x: float) -> float:
        return self.axes.time_at(x) - self.layer.delay

    def share_at(self, y: float) -> float:
        return (self.axes.box.mid_y - y) / (self.height or 1)


def handles_of(lane: Lane, fade_at: float = 0.4) -> list[Handle]:
    """All but a curve's keys. `fade_at` is how far along the slope its handle stands."""
    layer, envelope, box = lane.layer, lane.shape.plan.envelope, lane.axes.box
    left, right, top = lane.x_of(0), lane.x_of(lane.length), lane.y_of(1)
    first, last = max(left, box.x), min(right, box.right)
    if lane.edited is not None:
        return [
            Handle("delay", (first + last) / 2, box.bottom + BAR),
            Handle("size", first + (last - first) * 0.75, top),
            Handle("length", right, box.bottom + BAR),
        ]
    attack, corner = lane.x_of(envelope.attack), first
    handles = [Handle("delay", left, box.mid_y), Handle("attack", attack, top)]
    if layer.duration is not None:
        corner = lane.x_of(envelope.fade_from)
        # Two corners in one place: the envelope's mirror image has room for the second.
        handles.append(Handle("hold", corner, top if corner - attack >= _APART else lane.y_of(-1)))
        if right - corner >= 3 * _APART:
            age = envelope.fade_from + (layer.duration - envelope.fade_from) * fade_at
            level = EASINGS[layer.fade](1 - fade_at) * _halved(layer, age)
            handles.append(Handle("fade", lane.x_of(age), lane.y_of(level)))
    corner = max(corner, attack, first)
    free = (
        (corner, last) if last - corner >= 3 * _APART else (max(attack, first), min(corner, last))
    )
    handles.append(Handle("size", free[0] + (free[1] - free[0]) * 0.72, top))
    return [*handles, Handle("release" if layer.sustained else "duration", right, box.mid_y)]


def key_places(lane: Lane) -> tuple[Floats, Floats]:
    table = key_table(curve_of(lane.layer))
    return lane.xs_of(table[:, 0]), lane.axes.box.mid_y - table[:, 1 + lane.channel] * lane.height


def key_handle(lane: Lane, index: int) -> Handle:
    key = curve_of(lane.layer).keys[index]
    return Handle(
        "key", lane.x_of(key.time), lane.y_of(getattr(key, CHANNELS[lane.channel])), index
    )


def handle_at(lane: Lane, x: float, y: float) -> Handle | None:
    """The nearest within reach, or else the top edge, or else the body."""
    handles = handles_of(lane)
    by_name = {handle.name: handle for handle in handles}
    near = [handle for handle in handles if handle.name != "delay"]
    if lane.edited is not None:
        xs, ys = key_places(lane)
        near.insert(0, key_handle(lane, int(np.hypot(xs - x, ys - y).argmin())))

    def distance(handle: Handle) -> float:
        return math.hypot(handle.x - x, handle.y - y)

    if distance(nearest := min(near, key=distance)) <= _REACH:
        return nearest
    if not lane.x_of(0) - _EDGE <= x <= lane.x_of(lane.length) + _EDGE:
        return None
    if lane.edited is not None:
        on_bar = y >= lane.axes.box.bottom + BAR - _EDGE - 1
        return by_name["delay"]._replace(x=x) if on_bar else None
    on_top = -_EDGE - 1 <= y - by_name["size"].y <= min(_EDGE, lane.height / 2)
    return by_name["size"]._replace(x=x) if on_top else Handle("delay", x, lane.axes.box.mid_y)


def dragged(lane: Lane, handle: Handle, dx: float, dy: float, *, fine: bool) -> Layer:
    """The layer when that handle has been moved so many pixels from where `lane` has it."""
    layer, axes, name = lane.layer, lane.axes, handle.name

    def later(seconds: float) -> float:
        return snapped(seconds + dx * axes.pixel, axes.time_step(fine=fine)) if dx else seconds

    if name == "size":
        size = axes.size_at(lane.height - dy, lane.channel)
        step = _size_step(size, lane.channel, fine)
        return with_size(layer, lane.channel, max(snapped(size, step), step)) if dy else layer
    if name == "fade":
        return with_field(layer, "fade", _fade_through(lane, handle.x + dx, handle.y + dy))
    if name == "key":
        key = curve_of(layer).keys[handle.key]
        share = getattr(key, CHANNELS[lane.channel])
        if dy:
            share = snapped(share - dy / lane.height, share_step(fine=fine))
        return with_key_moved(layer, handle.key, lane.channel, later(key.time), share)
    if not dx:
        return layer
    seconds = later(_seconds_of(lane, name))
    return stretched(layer, seconds) if name == "length" else with_time(layer, name, seconds)


def stepped(lane: Lane, handle: Handle, right: int, up: int, *, fine: bool) -> Layer:
    """By an arrow key. A handle that goes only one way takes either pair of arrows."""
    layer, way = lane.layer, right + up
    across = lane.axes.time_step(fine=fine) / lane.axes.pixel
    if handle.name == "size":
        size = abs(lane.size)
        step = _size_step(size * (1 + way / 1000), lane.channel, fine)
        return with_size(
            layer, lane.channel, max(snapped(size + way * step, step), min(step, size))
        )
    if handle.name == "fade":
        now = _FADES.index(layer.fade if layer.fade in _FADES else "linear")
        return with_field(layer, "fade", _FADES[min(max(now + way, 0), len(_FADES) - 1)])
    if handle.name == "key":
        rise = share_step(fine=fine) * lane.height
        return dragged(lane, handle, right * across, -up * rise, fine=fine)
    return dragged(lane, handle, way * across, 0, fine=fine)


def share_step(*, fine: bool) -> float:
    return 0.01 if fine else 0.05


def fade_share_at(lane: Lane, x: float) -> float:
    """How far along the slope that is."""
    envelope = lane.shape.plan.envelope
    along = (lane.age_at(x) - envelope.fade_from) / (envelope.fade_until - envelope.fade_from)
    return min(max(along, 0.1), 0.9)


def reading_of(lane: Lane, handle: Handle) -> tuple[str, str]:
    """What it is called, and its value."""
    name, layer, unit = handle.name, lane.layer, UNITS[lane.channel]
    if name == "size":
        return SIZE_FIELDS[lane.channel].capitalize(), with_unit(lane.size, unit)
    if name == "fade":
        return "Fade", layer.fade
    if name == "key":
        key = curve_of(layer).keys[handle.key]
        size = getattr(key, CHANNELS[lane.channel]) * lane.size
        return with_unit(key.time, "s", 7), with_unit(size, unit, 3 if abs(size) < 999 else 5)
    return name.capitalize(), with_unit(round(_seconds_of(lane, name), 3), "s", 7)


def named(handles: Sequence[Handle], name: str) -> Handle | None:
    return next((handle for handle in handles if handle.name == name), None)


def _seconds_of(lane: Lane, name: str) -> float:
    if name in ("duration", "length"):
        return lane.length
    return lane.shape.plan.envelope.attack if name == "attack" else float(getattr(lane.layer, name))


def _size_step(size: float, channel: int, fine: bool) -> float:
    usual = (1.0, 1.0, 0.1, 0.005)[channel]
    step = usual / 2 if channel < 2 and size < 5 else usual * 5 if size > 100 * usual else usual
    return usual / 10 if fine else step


def _halved(layer: Layer, age: float) -> float:
    return math.exp2(-age / layer.half_life) if layer.half_life else 1.0


def _fade_through(lane: Lane, x: float, y: float) -> str:
    along = fade_share_at(lane, x)
    level = lane.share_at(y) / max(_halved(lane.layer, max(lane.age_at(x), 0.0)), 1e-6)
    return min((lane.layer.fade, *_FADES), key=lambda fade: abs(EASINGS[fade](1 - along) - level))
