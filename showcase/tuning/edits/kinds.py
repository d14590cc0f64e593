"""Turn layers into another kind."""

import math
from contextlib import suppress
from typing import Any

from showcase.shake.kinds import Curve, Spring
from showcase.shake.presets.layer import Kind, Layer, amplitudes, envelope_of, layer_fields
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.registry import KINDS
from showcase.tuning.edits.fields import with_field, with_fields, with_value
from showcase.tuning.edits.keys import without_unseen
from showcase.yamlio.causes import in_words
from showcase.yamlio.model import declarations
from showcase.yamlio.scalars import parse_choice

_ENVELOPE = ("attack", "hold", "duration", "fade", "half_life")


def as_kind(preset: Preset, kind_name: str, layer: int | None = None) -> Preset:
    """Every layer, or the one at that index, as another kind that is as like it as can be."""
    cls = KINDS[parse_choice(kind_name, KINDS)]
    try:
        layers = [
            _convert(each, cls) if layer in (None, index) else each
            for index, each in enumerate(preset.layers)
        ]
    except Exception as error:  # a plug-in's own code
        cause = in_words(error)
        raise ValueError(f"a layer cannot become the kind {kind_name!r} ({cause})") from error
    return with_field(preset, "layers", tuple(layers))


def with_kind_chosen(preset: Preset, index: int, kind_name: str) -> Preset:
    """As `as_kind`, but a curve is its own envelope, so it comes whole and as it is drawn."""
    layer = preset.layers[index]
    if KINDS[parse_choice(kind_name, KINDS)] is not Curve or type(layer.kind) is Curve:
        return as_kind(preset, kind_name, index)
    defaults = {name: declarations(Layer)[name].default for name in _ENVELOPE}
    drawn = without_unseen(with_fields(layer, {"kind": Curve(), **defaults}))
    changed: Preset = with_value(preset, ("layers", index), drawn)
    return changed


def _convert(layer: Layer, cls: type[Kind]) -> Layer:
    if type(layer.kind) is cls:
        return layer
    kind = cls()
    for name in ("frequency", "direction"):
        if name in type(layer.kind).model_fields:
            with suppress(ValueError):
                kind = with_field(kind, name, getattr(layer.kind, name))
    end = envelope_of(layer).end
    changes: dict[str, Any] = {"kind": _lasting(kind, end)}
    # What a plug-in's own fields hide could not be saved.
    changes |= {n: d.default for n, d in declarations(Layer).items() if n not in layer_fields(cls)}
    if "direction" in cls.model_fields:
        changes["amplitude"] = max(amplitudes(layer))
    if end == layer.kind.length:
        longest = declarations(Layer)["duration"].high or math.inf
        changes["duration"] = min(max(round(end, 2), 0.01), longest)
        if (layer.attack or 0) + layer.hold > changes["duration"]:
            changes |= {"attack": None, "hold": 0.0}
    converted = with_fields(layer, changes)
    return without_unseen(converted) if cls is Curve else converted


def _lasting(kind: Kind, end: float) -> Kind:
    """A kind that ends by itself, changed so that it does not end much before `end`."""
    if kind.length is None or kind.length >= end:
        return kind
    if isinstance(kind, Spring):
        return with_field(kind, "damping", round(kind.damping * kind.length / end, 3))
    return with_field(kind, "loop", True) if isinstance(kind, Curve) else kind
