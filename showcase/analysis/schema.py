"""JSON Schemas of the YAML files, with which editors complete fields and flag misspelt ones."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from showcase.shake import Layer, Preset, Stage
from showcase.shake.presets.registry import KINDS, STAGES
from showcase.yamlio.model import Declaration, ReadWith, declarations, union_members
from showcase.yamlio.reader import FORMAT_VERSION

Schema = dict[str, Any]

# What the reader takes beyond JSON's own types: 600ms, 0,6, a name such as 1, a switch as `on`.
_NUMBER_AS_TEXT = r"^\s*[-+−]?[.,]?\d[\d_.,]*([eE][-+]?\d+)?[^\d.,]*$"
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_SWITCH = {"anyOf": [{"type": "boolean"}, {"enum": ["true", "false", "yes", "no", "on", "off"]}]}
_NOTHING = {"enum": [None, "none"]}
# A schema cannot see anchors, so the top-level blocks that only hold them go by their names.
_ANCHOR_BLOCKS = {r"^(x-|_|\.)": True}
_LONGEST_LINE = 200


class _PresetsFile(BaseModel):
    presets: dict[str, Preset] = {}


def presets_schema() -> Schema:
    return schema_for(_PresetsFile, "Shake presets")


def schema_for(model: type[BaseModel], title: str) -> Schema:
    """The schema of a file whose top level is `model`, with the plug-ins that are loaded now."""
    builder = _Builder()
    root = builder.model(model)
    root["properties"]["version"] = {
        "description": "The version of the file format.",
        "enum": [FORMAT_VERSION, str(FORMAT_VERSION)],
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",  # the one that editors know best
        "title": title,
        **root,
        "patternProperties": _ANCHOR_BLOCKS,
        "definitions": builder.definitions | builder.shared_fields(),
    }


def spell_schema(value: Any, margin: str = "") -> str:
    """As JSON with a line for each field. A line for each value would make thousands."""
    inline = json.dumps(value)
    if len(inline) <= _LONGEST_LINE or not ('"properties"' in inline or _is_table(value)):
        return inline
    inner = margin + "\t"
    if isinstance(value, list):
        lines, brackets = [spell_schema(each, inner) for each in value], "[]"
    else:
        lines = [f"{json.dumps(k)}: {spell_schema(each, inner)}" for k, each in value.items()]
        brackets = "{}"
    body = f",\n{inner}".join(lines)
    return f"{brackets[0]}\n{inner}{body}\n{margin}{brackets[1]}"


def _is_table(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._names: dict[type[BaseModel], str] = {}
        self._uses: dict[tuple[str, str], list[Schema]] = defaultdict(list)  # of each field

    def shared_fields(self) -> Schema:
        """Those that several models have. Each use of one becomes a reference."""
        shared: Schema = {}
        for (name, _), uses in self._uses.items():
            if len(uses) > 1:
                while name in shared:
                    name += "_"
                shared[name] = dict(uses[0])
                for use in uses:
                    use.clear()
                    use["$ref"] = f"#/definitions/{name}"
        return shared

    def model(self, model: type[BaseModel]) -> Schema:
        if model is Preset:
            return self._preset()
        if model is Layer:
            return self._plug("kind", KINDS, self._fields(Layer, but="kind"))
        if model is Stage:
            return self._plug("stage", STAGES, {})
        if hasattr(model, "__read_yaml__"):  # its shape is its own, so only offer its fields
            return {"properties": self._fields(model)}
        required = [name for name, field in declarations(model).items() if field.required]
        schema = _only(self._fields(model))
        return schema | ({"required": required} if required else {"type": ["object", "null"]})

    def _preset(self) -> Schema:
        own = self._fields(Preset)
        layers = own.pop("layers")
        contested = {name: own.pop(name) for name in _contested(own, KINDS)}
        of_one_layer = self._fields(Layer, but="kind") | contested
        return {
            "type": "object",
            "properties": own | {"layers": layers | {"type": "array", "minItems": 1}},
            "if": {"required": ["layers"]},
            "then": _only(contested, also=[*own, "layers"]),
            "else": self._plug("kind", KINDS, of_one_layer, also=list(own)),
        }

    def _plug(
        self,
        key: str,
        registry: Mapping[str, type[BaseModel]],
        shared: Schema,
        also: Iterable[str] = (),
    ) -> Schema:
        """A kind or a stage, whose own fields stand beside its name."""
        choice = {
            "description": f"Which {key} this is.",
            "enum": list(registry),
            "enumDescriptions": [summary(plug) for plug in registry.values()],
        }
        contested = _contested(shared, registry)
        cases = [
            {
                "if": {"properties": {key: {"const": name}}, "required": [key]},
                "then": _only(contested | self._fields(plug), also=[key, *shared, *also]),
            }
            for name, plug in registry.items()
        ]
        shared = {name: field for name, field in shared.items() if name not in contested}
        properties = {key: choice, **shared}
        return {"type": "object", "required": [key], "properties": properties, "allOf": cases}

    def _fields(self, model: type[BaseModel], but: str = "") -> Schema:
        return {name: self._field(f) for name, f in declarations(model).items() if name != but}

    def _field(self, field: Declaration) -> Schema:
        schema = self._value(field.annotation, field)
        if field.optional:
            schema = {"anyOf": [schema, _NOTHING]}
        elif "$ref" in schema:
            schema = {"allOf": [schema]}  # draft 7 ignores whatever stands beside a $ref
        notes: Schema = {}
        if description := f"{field.description} {f'({field.unit})' if field.unit else ''}".strip():
            notes["description"] = description
        if field.default is not None and _is_plain(field.default):
            notes["default"] = to_jsonable_python(field.default)
        schema = notes | schema
        self._uses[field.name, json.dumps(schema)].append(schema)
        return schema

    def _value(self, annotation: Any, field: Declaration) -> Schema:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation in (float, int):
            return _number(annotation, field)
        if annotation in (str, bool):
            return _TEXT if annotation is str else _SWITCH
        if origin is Annotated:
            own_form = any(isinstance(marker, ReadWith) for marker in arguments)
            known = not own_form or _holds_models(arguments[0])
            return self._value(arguments[0], field) if known else {}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin is dict:
            values = self._value(arguments[1], field)
            return {"type": ["object", "null"], "additionalProperties": values}
        if origin is list or (origin is tuple and ... in arguments):
            return {"type": ["array", "null"], "items": self._value(arguments[0], field)}
        if origin is tuple:
            items = [self._value(argument, field) for argument in arguments]
            return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
        if len(members := union_members(annotation)) > 1:
            return {"anyOf": [self._value(member, field) for member in members]}
        if _is_model(annotation):
            return self._reference(annotation)
        return _NOTHING if annotation is type(None) else {}

    def _reference(self, model: type[BaseModel]) -> Schema:
        if model not in self._names:
            name = model.__name__
            while name in self._names.values():
                name += "_"
            self._names[model] = name
            self.definitions[name] = self.model(model)
        return {"$ref": f"#/definitions/{self._names[model]}"}


def summary(plug: type[BaseModel]) -> str:
    """The first paragraph of a kind's or a stage's docstring, on one line."""
    return " ".join((plug.__doc__ or "").strip().split("\n\n")[0].split())


def _contested(shared: Schema, registry: Mapping[str, type[BaseModel]]) -> Schema:
    """The shared fields whose names some plug-in has for a field of its own."""
    taken = {name for plug in registry.values() for name in plug.model_fields}
    return {name: field for name, field in shared.items() if name in taken}


def _only(properties: Schema, also: Iterable[str] = ()) -> Schema:
    """An object with these fields. Those in `also` are allowed here and described elsewhere."""
    names = list(dict.fromkeys([*also, *properties]))
    if len(names) == len(properties):
        return {"type": "object", "properties": properties, "additionalProperties": False}
    return {"type": "object", "properties": properties, "propertyNames": {"enum": names}}


def _number(sort: type, field: Declaration) -> Schema:
    bounds = {"minimum": field.low, "maximum": field.high}
    return {
        "type": ["integer" if sort is int else "number", "string"],
        "pattern": _NUMBER_AS_TEXT,
        **{key: bound for key, bound in bounds.items() if bound is not None},
    }


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _holds_models(annotation: Any) -> bool:
    return _is_model(annotation) or any(map(_holds_models, get_args(annotation)))


def _is_plain(value: Any) -> bool:
    if isinstance(value, tuple | list):
        return all(map(_is_plain, value))
    return isinstance(value, str | int | float)
