"""Join two people's changes to one preset, field by field."""

from typing import Any

from pydantic import BaseModel

from showcase.shake.presets.layer import Layer
from showcase.shake.presets.preset import Preset
from showcase.tuning.edits import with_fields
from showcase.yamlio.align import align


def merge(base: Preset, mine: Preset, theirs: Preset, *, prefer_mine: bool) -> Preset:
    """Where both changed a field, or their changes are not valid together, one side wins."""
    merged: Preset = _merge(base, mine, theirs, prefer_mine)
    return merged


def differences(one: Any, other: Any, prefix: str = "") -> dict[str, tuple[Any, Any]]:
    """The fields that differ, as a user would name them, with both their values."""
    if one == other:
        return {}
    if _are_layers(one) and len(one) == len(other):
        return {
            name: values
            for number, pair in enumerate(zip(one, other, strict=True), 1)
            for name, values in differences(*pair, f"layer {number} " * (len(one) > 1)).items()
        }
    if not isinstance(one, BaseModel) or type(one) is not type(other):
        return {prefix.strip(): (one, other)}
    found: dict[str, tuple[Any, Any]] = {}
    for field in type(one).model_fields:
        pair = getattr(one, field), getattr(other, field)
        in_place = field == "kind" and type(pair[0]) is type(pair[1])
        found |= differences(*pair, prefix if in_place else f"{prefix}{field} ")
    return found


def layer_indexes(old: tuple[Layer, ...], new: tuple[Layer, ...]) -> dict[int, int]:
    """Where each old layer that is left now stands."""
    return align(len(old), len(new), lambda i, j: _likeness(old[i], new[j]))


def _merge(base: Any, mine: Any, theirs: Any, prefer_mine: bool) -> Any:
    if mine == base:
        return theirs
    if theirs in (base, mine):
        return mine
    winner = mine if prefer_mine else theirs
    if _are_layers(base):
        return _merge_layers(base, mine, theirs, prefer_mine)
    if not (isinstance(base, BaseModel) and type(base) is type(mine) is type(theirs)):
        return winner
    sides = {
        name: (getattr(base, name), getattr(mine, name), getattr(theirs, name))
        for name in type(base).model_fields
    }
    values = {name: _merge(b, m, t, prefer_mine) for name, (b, m, t) in sides.items()}
    try:
        return with_fields(winner, values)
    except ValueError:
        return _as_many_as_fit(winner, values)


def _as_many_as_fit(model: Any, values: dict[str, Any]) -> Any:
    for name, value in values.items():
        try:
            model = with_fields(model, {name: value})
        except ValueError:
            continue
    return model


def _merge_layers(
    base: tuple[Layer, ...], mine: tuple[Layer, ...], theirs: tuple[Layer, ...], prefer_mine: bool
) -> tuple[Layer, ...]:
    (my_kept, my_new), (their_kept, their_new) = _trace(base, mine), _trace(base, theirs)
    layers = []
    for index in range(len(base) + 1):
        layers += their_new[index] + [new for new in my_new[index] if new not in their_new[index]]
        if index < len(base):
            layer = _merge(base[index], my_kept.get(index), their_kept.get(index), prefer_mine)
            layers += [layer] if layer else []
    return tuple(layers)


def _trace(
    base: tuple[Layer, ...], side: tuple[Layer, ...]
) -> tuple[dict[int, Layer], list[list[Layer]]]:
    """What became of each old layer, and the new ones that stand before each."""
    pairs = layer_indexes(base, side)
    old_of = {new: old for old, new in pairs.items()}
    added: list[list[Layer]] = [[] for _ in range(len(base) + 1)]
    place = 0
    for index, layer in enumerate(side):
        if index in old_of:
            place = old_of[index] + 1
        else:
            added[place].append(layer)
    return {old: side[new] for old, new in pairs.items()}, added


def _likeness(one: Layer, other: Layer) -> float:
    changed = len(differences(one, other)) + 2 * (type(one.kind) is not type(other.kind))
    return 1 / (1 + changed / 2)


def _are_layers(value: Any) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], Layer)
