"""A new layer of each kind, sized and timed to suit the preset that it joins."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
from showcase.shake.presets.layer import Kind, Layer, amplitudes, direction_of, envelope_of
from showcase.shake.presets.preset import Preset
from showcase.tuning.edits.fields import made
from showcase.tuning.edits.keys import without_unseen

# Each kind's amplitude, as a share of the preset's largest.
_SHARES = {Curve: 1, Directional: 1, Noise: 0.25, Rumble: 0.25, Random: 0.15, Bob: 0.4, Spring: 0.4}
_SHARE_OF_A_PLUG_IN = 0.5
_FIELDS: dict[type[Kind], dict[str, Any]] = {
    Noise: {"frequency": 14},
    Spring: {"frequency": 6, "damping": 0.12, "direction": (0, -1)},
}


def starter_for(preset: Preset, kind: type[Kind]) -> Layer:
    """Raises `ValueError` if the kind, or a layer of the preset, is a faulty plug-in."""
    try:
        ends = [each.delay + envelope_of(each).end for each in preset.layers if not each.sustained]
    except Exception as error:
        raise ValueError("fix the layer whose kind fails before you add another") from error
    largest = max(max(amplitudes(each)) for each in preset.layers) or 10
    amplitude = max(round(largest * _SHARES.get(kind, _SHARE_OF_A_PLUG_IN)), 1)
    fields = _FIELDS.get(kind, {})
    direction = direction_of(*(each.kind for each in preset.layers))
    if direction and direction_of(made(kind, fields)):
        fields = {**fields, "direction": direction}  # so that the preset keeps pointing one way
    values = {"kind": made(kind, fields), "amplitude": amplitude}
    if kind is Curve:  # which is its own envelope
        return without_unseen(made(Layer, values))
    duration = min(max(round(max(ends), 2), 0.05), 60.0) if ends else None
    return made(Layer, {**values, "duration": duration})


def unused_name(name: str, names: Iterable[str]) -> str:
    taken = set(names)
    stem, _, number = name.rpartition(" ")
    numbered = (f"{stem if stem and number.isdigit() else name} {n}" for n in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
