"""Scale a whole preset's size, length or pace, by writing round numbers into its layers."""

import math
from typing import Any, TypeVar

from pydantic import BaseModel

from showcase.shake.kinds import Curve, Spring
from showcase.shake.presets.layer import Layer
from showcase.shake.presets.preset import Preset
from showcase.tuning.edits.fields import with_field, with_fields
from showcase.tuning.edits.keys import stretched
from showcase.tuning.edits.layers import weight_of
from showcase.yamlio.model import Declaration, declarations

M = TypeVar("M", bound=BaseModel)

_SIZES = ("amplitude", "roll", "zoom")
_TIMES = ("delay", "attack", "hold", "duration", "half_life")
_LEAST_DAMPING = 0.001
_QUICKEST_DAMPING = 0.95  # with more, a spring creeps back and lasts longer again
_NEAR_ENOUGH = 1.1  # times the length that was asked for
_HALVINGS = 24


def round_number(value: float) -> float:
    """Two significant digits, or a half more where those are coarse, as in 14.5. Only 0 gives 0."""
    if not value:
        return 0.0
    power = 10.0 ** math.floor(math.log10(abs(value)))
    step = power / 20 if abs(value) < 2 * power else power / 10
    return float(f"{round(value / step) * step:.3g}")


def with_size_scaled(preset: Preset, factor: float) -> Preset:
    layers = (_scaled(layer, _SIZES, factor) for layer in preset.layers)
    return with_field(preset, "layers", tuple(layers))


def with_length_scaled(preset: Preset, factor: float) -> Preset:
    changes: dict[str, Any] = {"layers": tuple(_lasting(layer, factor) for layer in preset.layers)}
    if preset.stacking == "trauma":
        changes["trauma"] = _scaled(preset.trauma, ("decay",), 1 / factor)
    return with_fields(preset, changes)


def with_pace_scaled(preset: Preset, factor: float) -> Preset:
    layers = []
    for layer in preset.layers:
        kind = _paced(layer.kind, factor)
        if isinstance(kind, Spring):
            kind = _ringing_for(kind, layer.kind.length)
        layers.append(with_field(layer, "kind", kind))
    return with_field(preset, "layers", tuple(layers))


def pace_of(preset: Preset) -> float | None:
    """The first field in hertz of the strongest layer that has one."""
    for layer in sorted(preset.layers, key=weight_of, reverse=True):
        if pace := _first_pace(layer.kind):
            return pace
    return None


def _first_pace(model: BaseModel) -> float | None:
    for name, declared in declarations(type(model)).items():
        value = getattr(model, name)
        for each in value if isinstance(value, tuple) else (value,):
            if isinstance(each, BaseModel):
                if not isinstance(model, Curve) and (pace := _first_pace(each)):
                    return pace
            elif declared.unit == "Hz" and isinstance(each, int | float) and each > 0:
                return float(each)
    return None


def _paced(model: M, factor: float) -> M:
    """A plug-in may keep its frequencies in models of its own."""
    changes: dict[str, Any] = {}
    for name, declared in declarations(type(model)).items():
        value = getattr(model, name)
        if declared.unit == "Hz":
            changes[name] = _times(value, factor, declared)
        elif isinstance(value, BaseModel):
            changes[name] = _paced(value, factor)
        elif isinstance(value, tuple) and not isinstance(model, Curve):
            changes[name] = tuple(
                _paced(each, factor) if isinstance(each, BaseModel) else each for each in value
            )
    return with_fields(model, changes) if changes else model


def _lasting(layer: Layer, factor: float) -> Layer:
    cut_at = None
    if isinstance(layer.kind, Curve):
        layer = stretched(layer, round_number(layer.kind.keys[-1].time * factor))
    elif isinstance(layer.kind, Spring) and (length := layer.kind.length):
        layer = with_field(layer, "kind", _ringing_for(layer.kind, length * factor))
        if (layer.kind.length or 0) > length * factor * _NEAR_ENOUGH:  # no damping is that quick
            cut_at = _times(length, factor, declarations(Layer)["duration"])
    declared = declarations(Layer)
    # A one-shot that is left to run out never has a release, so its default is left unwritten.
    has_release = layer.sustained or layer.release != declared["release"].default
    names = (*_TIMES, "release") if has_release else _TIMES
    times = {name: _times(getattr(layer, name), factor, declared[name]) for name in names}
    if cut_at:
        times["duration"] = min(times["duration"] or cut_at, cut_at)
    if (duration := times["duration"]) is not None:  # each was rounded by itself
        times["attack"] = times["attack"] and min(times["attack"], duration)
        times["hold"] = min(times["hold"], round(duration - (times["attack"] or 0), 9))
    return with_fields(layer, times)


def _ringing_for(spring: Spring, length: float | None) -> Spring:
    """With the damping at which it rings that long, or as nearly as it can."""
    if length is None:
        return spring
    low, high = _LEAST_DAMPING, _QUICKEST_DAMPING
    for _ in range(_HALVINGS):
        middle = math.sqrt(low * high)
        if (spring.model_copy(update={"damping": middle}).length or math.inf) > length:
            low = middle
        else:
            high = middle
    found = with_field(spring, "damping", round_number(high))
    return min(spring, found, key=lambda each: abs((each.length or math.inf) - length))


def _scaled(model: M, names: tuple[str, ...], factor: float) -> M:
    declared = declarations(type(model))
    return with_fields(model, {n: _times(getattr(model, n), factor, declared[n]) for n in names})


def _times(value: Any, factor: float, declared: Declaration) -> Any:
    """It stops at the field's limits. What is unset, or no number, stays as it is."""
    if isinstance(value, tuple):
        return tuple(_times(each, factor, declared) for each in value)
    if not value or not isinstance(value, int | float):
        return value
    scaled = (
        max(round(value * factor), 1) if isinstance(value, int) else round_number(value * factor)
    )
    if declared.low is not None:
        scaled = max(scaled, declared.low)
    return scaled if declared.high is None else min(scaled, declared.high)
