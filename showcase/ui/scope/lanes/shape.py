"""A layer as a lane draws it: its corners in time, its envelope, and its motion."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.shake.kinds import Curve, Spring
from showcase.shake.offset import Channels
from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.envelope import SILENT, gain_of
from showcase.shake.presets.layer import Kind, Layer, Motion, layer_fields, motion_maker
from showcase.shake.presets.plan import Plan, plan_of
from showcase.tuning.edits.keys import values_at
from showcase.tuning.edits.layers import main_channel, size_of
from showcase.ui.scope.lanes.axes import LaneAxes

_SAMPLES_A_CYCLE = 20
_ENVELOPE_PIXELS = 6
_BLOCK = 48  # samples that are worked out, and kept, together
_PROBES = (0.013, 0.11, 0.37, 0.93, 2.9)


class Shape(NamedTuple):
    """Ages count from the layer's delay."""

    layer: Layer
    plan: Plan
    stop: float  # the age at which a sustained layer is shown to be stopped
    length: float

    @property
    def end(self) -> float:
        return self.layer.delay + self.length


def shape_of(layer: Layer, stop: float) -> Shape | None:
    """None for a faulty plug-in, which the window names already."""
    try:
        plan = plan_of(layer)
    except Exception:
        return None
    if not plan.sustained:
        return Shape(layer, plan, math.inf, layer.duration or plan.envelope.end)
    age = max(stop - layer.delay, plan.envelope.attack)
    return Shape(layer, plan, age, age + layer.release)


def stop_for(layers: Sequence[Layer]) -> float:
    """When to show sustained layers stopping: after all else, and after a swing of the slowest."""
    stops = [1.0]
    for shape in filter(None, (shape_of(layer, 0.0) for layer in layers)):
        if not shape.plan.sustained:
            stops.append(shape.end)
            continue
        kind = shape.layer.kind
        swing = (
            kind.keys[-1].time if isinstance(kind, Curve) else min(1 / (shape.plan.pace or 2), 5)
        )
        stops.append(math.ceil((shape.layer.delay + shape.stop + 2 * swing) * 2) / 2)
    return max(stops)


def ages_in_view(shape: Shape, axes: LaneAxes, step: float) -> Floats:
    """On whole steps, so that a wave does not shimmer while it is dragged."""
    delay, box = shape.layer.delay, axes.box
    first = max(axes.time_at(box.x) - delay, 0.0)
    last = min(axes.time_at(box.right) - delay, shape.length)
    if last <= first:
        return np.empty(0)
    steps = np.arange(math.floor(first / step), math.ceil(last / step) + 1)
    ages: Floats = np.minimum(np.maximum(steps * step, first), last)
    return ages


def _gains_at(shape: Shape, ages: Floats) -> Floats:
    envelope, release = shape.plan.envelope, shape.plan.release
    gain, end = gain_of(envelope), envelope.end
    last = math.nextafter(end, 0)
    gains: Floats = np.array([gain(age) for age in np.minimum(ages, last).tolist()]) * (ages <= end)
    if shape.plan.sustained and release:
        left = np.clip((shape.length - ages) / release, 0, 1)
        gains *= left * left * (3 - 2 * left)
    return gains


def envelope_in_view(shape: Shape, axes: LaneAxes) -> tuple[Floats, Floats, Floats]:
    """Ages, the gain at each, and the share of its size that the layer can reach then."""
    ages, plan = ages_in_view(shape, axes, axes.pixel * _ENVELOPE_PIXELS), shape.plan
    if not len(ages):
        return ages, ages, ages
    corners = (plan.envelope.attack, plan.envelope.fade_from, shape.stop)
    ages = np.sort(np.append(ages, [each for each in corners if ages[0] < each < ages[-1]]))
    levels = gains = _gains_at(shape, ages)
    _, _, times, reach = plan.outline
    if times and type(shape.layer.kind) is Spring:  # its outline is a few points of a decay
        levels = gains * np.exp(np.interp(ages, times, np.log(np.maximum(reach, SILENT))))
    elif type(kind := shape.layer.kind) is Curve:  # between two keys it may bulge past its outline
        bulges = np.abs(values_at(kind, ages)).max(axis=1)
        levels = gains * np.maximum(np.interp(ages, times, reach), bulges)
    elif times:
        levels = gains * np.interp(ages, times, reach)
    return ages, gains, levels


def motion_in_view(shape: Shape, axes: LaneAxes, seed: int) -> tuple[Floats, Floats]:
    """Ages, and its share of its size along its strongest channel, before the envelope's gain."""
    layer, pace = shape.layer, shape.plan.outline.pace
    pixels = 1 / (pace * _SAMPLES_A_CYCLE * axes.pixel) if pace else 1
    step = axes.pixel * min(max(math.floor(pixels), 1), 4)
    ages = ages_in_view(shape, axes, step)
    with suppress(Exception):  # a faulty plug-in, or nothing in view
        values, channel = _values(layer, seed, ages, step), main_channel(layer)
        if channel < 2:
            values = values[:, :2] * shape.plan.size / (size_of(layer, channel) or 1)
            x, y = np.abs(values).max(axis=0)
            channel = int(y > x * 1.5)
        return ages, values[:, channel]
    return ages[:0], ages[:0]


@cached_by_identity
def can_be_pinned(layer: Layer) -> bool:
    """Whether it has a seed, or another seed would give it another motion."""
    if layer.seed is not None:
        return True
    with suppress(Exception):  # a faulty plug-in
        one, other = (motion_maker(type(layer.kind))(layer.kind, seed, layer) for seed in (1, 2))
        return "seed" in layer_fields(type(layer.kind)) and any(one(t) != other(t) for t in _PROBES)
    return False


@dataclass(frozen=True)
class _Source:
    """A motion, known by what it does. Most drags leave that as it is."""

    kind: Kind
    probed: tuple[Channels, ...]
    motion: Motion = field(compare=False)

    def __hash__(self) -> int:
        return hash(self.probed)  # a plug-in's kind may hold a list


def _values(layer: Layer, seed: int, ages: Floats, step: float) -> Floats:
    kind: Kind = layer.kind
    if type(kind) is Curve:
        return values_at(kind, ages)
    motion = motion_maker(type(kind))(kind, seed, layer)
    source, steps = _Source(kind, tuple(map(motion, _PROBES)), motion), (ages / step).round()
    first, last = int(steps[0]) // _BLOCK, int(steps[-1]) // _BLOCK
    blocks = np.concatenate([_block(source, step, n) for n in range(first, last + 1)])
    values: Floats = blocks[steps.astype(int) - first * _BLOCK]
    return values


@lru_cache(maxsize=256)
def _block(source: _Source, step: float, number: int) -> Floats:
    steps = range(number * _BLOCK, (number + 1) * _BLOCK)
    return np.array([source.motion(each * step) for each in steps], np.float64)
