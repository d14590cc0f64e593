"""The YAML form of presets and stages, in which a plug's own fields stand beside its name."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, TypeVar

from showcase.shake.presets.layer import Kind, Layer, layer_fields
from showcase.shake.presets.preset import (
    RESERVED_FIELDS,
    Falloff,
    Fatigue,
    Preset,
    Trauma,
    preset_fields,
)
from showcase.shake.presets.registry import KINDS, STAGES
from showcase.shake.presets.stage import Stage
from showcase.yamlio.model import ReadWith, declarations
from showcase.yamlio.nodes import Entry, Mapping, Node, Scalar, Sequence, resolve
from showcase.yamlio.problems import closest, quote, suggest
from showcase.yamlio.reader import Fields, Reader
from showcase.yamlio.scalars import fold, parse_choice, parse_switch
from showcase.yamlio.syntax import tight_colon_advice
from showcase.yamlio.values import Invalid, read_each, read_scalar, read_value

Plug = TypeVar("Plug")

HIGHEST_AT_60_FPS = 30
_EXAMPLE = "as in 'presets: {hit: {kind: spring}}'"
_STAND_IN = Kind()  # lets a layer's other fields be checked when its kind is wrong
_HOMES = {
    "under 'falloff'": Falloff,
    "under 'trauma'": Trauma,
    "under 'fatigue'": Fatigue,
    "beside 'layers'": Preset,
}


def read_presets_file(reader: Reader) -> dict[str, Preset]:
    root = reader.document.root
    if isinstance(root, Mapping) and not _find(root.entries, "presets"):
        if _is_preset(root):
            reader.fail(root, f"a preset needs 'presets:' and a name above it, {_EXAMPLE}")
        if bare := next((entry for entry in root.entries if _is_preset(entry.value)), None):
            message = (
                f"put 'presets:' above {quote(bare.key.text)}, and indent the presets under it"
            )
            reader.fail(bare.key, message)
    fields = reader.root_fields(["presets"])
    return read_presets(fields["presets"].value, reader) if fields else {}


def read_presets(node: Node, reader: Reader) -> dict[str, Preset]:
    """The good ones by name. Their keys join the reader's mentions, as "preset definition"."""
    presets = {}
    for entry in reader.entries(node):
        reader.field = ""
        if fold(entry.key.text) == "kind" and isinstance(resolve(entry.value), Scalar):
            reader.fail(entry.key, f"indent 'kind' under a preset's name, {_EXAMPLE}")
        with suppress(Invalid):
            if not entry.key.text.strip():
                reader.fail(entry.key, "a preset needs a name")
            presets[entry.key.text] = read_preset(entry, reader)
            reader.mentions.append(("preset definition", entry.key))
    return presets


def read_preset(entry: Entry, reader: Reader) -> Preset:
    entries = reader.entries(entry.value)
    with reader.all_or_nothing():
        if listed := _find(entries, "layers"):
            fields = _fields_beside_layers(entries, listed, reader)
            layers = _read_layers(fields["layers"].value, reader)
        else:
            own = keys_of_preset(entries)
            fields = reader.fields([e for e in entries if fold(e.key.text) in own], _PRESET)
            rest = [e for e in entries if fold(e.key.text) not in own]
            layers = []
            with suppress(Invalid):
                layers.append(_read_layer(rest, entry.key, reader, neighbours=_PRESET))
        preset = reader.build(Preset, fields, entry.key, layers=layers or [Layer(kind=_STAND_IN)])
        _warn_of_idle_trauma(preset, fields, reader)
    return preset


def keys_of_preset(entries: list[Entry]) -> set[str]:
    """The folded keys that are a preset's own. With no `layers`, the rest are its one layer's."""
    keys = {fold(name) for name in preset_fields(_kind_named(entries))}
    for entry in entries:
        name = fold(entry.key.text)
        # A merge from a plug-in's preset may bring its kind's own `fatigue`, which has no fields.
        is_a_kinds = name in _kinds_by_field() and not isinstance(resolve(entry.value), Mapping)
        if entry.merged and is_a_kinds and name not in map(fold, RESERVED_FIELDS):
            keys.discard(name)
    return keys


def read_stage(node: Node, reader: Reader) -> Stage:
    entries = reader.entries(node)
    with reader.all_or_nothing():
        cls = _read_plug(entries, "stage", STAGES, node, reader)
        return reader.build(cls, reader.fields(entries, ["stage", *declarations(cls)]), node)


Stages = tuple[Annotated[Stage, ReadWith(read_stage)], ...]
_PRESET = tuple(declarations(Preset))


def read_stages_file(reader: Reader) -> list[Stage]:
    """Its other settings are the window's, and are not looked into."""
    fields = reader.root_fields(["stages", "window", "defaults", "exports"])
    return list(read_value(reader, fields["stages"].value, Stages)) if "stages" in fields else []


def _is_preset(node: Node) -> bool:
    entries = node.entries if isinstance(node, Mapping) else []
    return bool(_find(entries, "kind") or _find(entries, "layers"))


def _kind_named(entries: list[Entry]) -> type[Kind]:
    """The bare `Kind` if they name none that is known."""
    entry = _find(entries, "kind")
    if entry and isinstance(name := resolve(entry.value), Scalar):
        with suppress(ValueError):
            return KINDS[parse_choice(name.text, KINDS)]
    return Kind


def _fields_beside_layers(entries: list[Entry], listed: Entry, reader: Reader) -> Fields:
    of_layers = {*map(fold, declarations(Layer)), *_kinds_by_field()} - {*map(fold, _PRESET)}
    for entry in entries:
        if fold(entry.key.text) in of_layers:
            name, place = quote(entry.key.text), entry.key
            if entry.merged:
                name, place = f"{name}, which comes through '<<',", listed.key
            reader.note(place, f"{name} belongs inside a layer, as this preset has 'layers'")
    return reader.fields([e for e in entries if fold(e.key.text) not in of_layers], _PRESET)


def _read_layers(node: Node, reader: Reader) -> list[Layer]:
    """Empty if any is wrong, which is noted."""
    target = resolve(node)
    if not isinstance(target, Sequence) or not target.items:
        reader.note(node, "layers: expected a list of 1 or more, with '- ' before each")
        return []
    with suppress(Invalid):
        return read_each(target.items, lambda n: _read_layer(reader.entries(n), n, reader))
    return []


def _read_layer(
    entries: list[Entry], place: Node, reader: Reader, neighbours: tuple[str, ...] = ()
) -> Layer:
    try:
        cls = _read_plug(entries, "kind", KINDS, place, reader, neighbours)
    except Invalid:
        shared = {*map(fold, declarations(Layer))}
        rest = [entry for entry in entries if fold(entry.key.text) in shared]
        if _find(entries, "kind"):  # else the kind's own key is misspelt, and that has been said
            rest = [entry for entry in entries if fold(entry.key.text) not in _kinds_by_field()]
        fields = reader.fields(rest, [*declarations(Layer), *neighbours])
        reader.build(Layer, fields, place, kind=_STAND_IN)
        raise
    own = layer_fields(cls)
    known = (*own, *declarations(cls), *neighbours)
    entries = [e for e in entries if e.key.text in known or not _is_misplaced(e, known, reader)]
    fields = reader.fields(_without_inherited(entries, cls), known)
    kind: Kind = _STAND_IN
    with suppress(Invalid):
        kind = reader.build(cls, fields, place)
    of_layer = {name: entry for name, entry in fields.items() if name in own}
    layer = reader.build(Layer, of_layer, place, kind=kind, **_haptics_switch(of_layer))
    if kind is _STAND_IN:
        raise Invalid
    frequency = getattr(kind, "frequency", None) if "frequency" in fields else None
    if isinstance(frequency, int | float) and frequency >= HIGHEST_AT_60_FPS:
        message = f"frequency: {frequency:g} Hz is too high to show at 60 fps; stay below 30 Hz"
        reader.note(fields["frequency"].value, message, warning=True)
    _warn_of_lost_keys(layer, fields, reader)
    return layer


def _without_inherited(entries: list[Entry], cls: type[Kind]) -> list[Entry]:
    """A merge from a plug-in's layer may bring its own `seed`, which is not the layer's."""
    kind = _find(entries, "kind")
    if kind is None or kind.merged:
        return entries
    theirs = _kinds_by_field().keys() - map(fold, cls.model_fields)
    return [entry for entry in entries if not (entry.merged and fold(entry.key.text) in theirs)]


def _haptics_switch(fields: Fields) -> dict[str, float]:
    """People write `haptics: off`. The field is then taken out of `fields`."""
    value = resolve(fields["haptics"].value) if "haptics" in fields else None
    with suppress(ValueError):
        if isinstance(value, Scalar) and value.text.isalpha():
            on = parse_switch(value.text)
            del fields["haptics"]
            return {"haptics": float(on)}
    return {}


def _is_misplaced(entry: Entry, known: tuple[str, ...], reader: Reader) -> bool:
    """Whether it is a real field that has its home elsewhere. That is noted."""
    name = fold(entry.key.text)
    if name in map(fold, known):
        return False
    if kinds := _kinds_by_field().get(name):
        # A merge may bring along fields of the kind that this layer replaces.
        if not entry.merged:
            message = f"{quote(entry.key.text)} is a field of {', '.join(kinds)}, not of this kind"
            reader.note(entry.key, message)
        return True
    home = next((h for h, model in _HOMES.items() if name in map(fold, declarations(model))), None)
    if home:
        reader.note(entry.key, f"{quote(entry.key.text)} belongs {home}")
    return bool(home)


def _kinds_by_field() -> dict[str, list[str]]:
    return _index_kinds(tuple(KINDS.items()))


@lru_cache(maxsize=1)
def _index_kinds(kinds: tuple[tuple[str, type[Kind]], ...]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name, cls in kinds:
        for field in declarations(cls):
            index.setdefault(fold(field), []).append(name)
    return index


def _read_plug(
    entries: list[Entry],
    key: str,
    registry: dict[str, Plug],
    place: Node,
    reader: Reader,
    neighbours: tuple[str, ...] = (),
) -> Plug:
    entry = _find(entries, key)
    if entry is None:
        for word, value, _ in entries:
            if advice := tight_colon_advice(word.text):
                reader.fail(word, advice)
            names_one = isinstance(value, Scalar) and value.text in registry
            meant = closest(word.text, [key, *neighbours])
            if not meant and names_one:
                meant = key
            if meant in (key, "layers"):
                reader.fail(word, f"unknown field {quote(word.text)}; did you mean '{meant}'?")
        reader.fail(place, f"'{key}' is missing; {suggest('', registry)}")
    outer, reader.field = reader.field, key
    try:
        return registry[read_scalar(reader, entry.value, lambda t: parse_choice(t, registry))]
    finally:
        reader.field = outer


def _find(entries: list[Entry], name: str) -> Entry | None:
    return next((entry for entry in entries if fold(entry.key.text) == name), None)


def _warn_of_lost_keys(layer: Layer, fields: Fields, reader: Reader) -> None:
    keys = vars(layer.kind)["keys"] if type(layer.kind) is KINDS["curve"] else None
    if keys and layer.duration is not None and layer.duration < keys[-1].time - 1e-9:
        message = (
            f"duration: the layer ends at {layer.duration:g} s, but its keys run to "
            f"{keys[-1].time:g} s; remove the duration to play them all"
        )
        reader.note(fields["duration"].value, message, warning=True)


def _warn_of_idle_trauma(preset: Preset, fields: Fields, reader: Reader) -> None:
    block = resolve(fields["trauma"].value) if "trauma" in fields else None
    # An empty one may be there to hide what a merge brings.
    if isinstance(block, Mapping) and block.entries and preset.stacking != "trauma":
        message = "trauma does nothing without 'stacking: trauma'"
        reader.note(fields["trauma"].key, message, warning=True)
