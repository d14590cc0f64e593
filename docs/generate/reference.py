"""Reference tables, from the fields' declarations."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel

from docs.generate.markdown import table
from showcase.analysis.schema import summary
from showcase.paint.colour import Colour
from showcase.scene.format.parts import (
    BoxPart,
    Placed,
    Small,
    SpritePart,
    StripPart,
    TextPart,
    TilesPart,
)
from showcase.shake import Kind
from showcase.ui.shortcuts import SHORTCUTS
from showcase.yamlio.model import Declaration, declarations, union_members

_WORDS = {
    bool: "`true`, `false`",
    str: "text",
    float: "number",
    int: "whole number",
    Path: "file",
    Colour: "colour",
    Kind: "a kind's name",
}
_HEADER = ("Field", "Values", "Default", "Meaning")


def fields(model: type[BaseModel], *opened: str) -> str:
    """Each of the `opened` fields is followed by its own fields."""
    rows = []
    for field in declarations(model).values():
        rows.append(_row(field))
        if field.name in opened:
            inner = declarations(union_members(field.annotation)[0]).values()
            rows += (_row(each, f"{field.name}.") for each in inner)
    return table(_HEADER, rows)


def own_fields(model: type[BaseModel]) -> str:
    """Without those that it inherits."""
    return table(_HEADER, _own_rows(model))


def parts() -> str:
    groups = {
        "Every part": Placed,
        "A small part": Small,
        "A sprite": SpritePart,
        "A box": BoxPart,
        "A text": TextPart,
        "A strip": StripPart,
        "Tiles": TilesPart,
    }
    return _grouped(("In", *_HEADER), {name: _own_rows(model) for name, model in groups.items()})


def plugs(registry: Mapping[str, type[BaseModel]]) -> str:
    return "\n\n".join(
        f"### `{name}`\n\n{summary(plug)}\n\n{fields(plug)}"
        for name, plug in registry.items()
        if plug.__module__.startswith("showcase.shake.")
    )


def keys() -> str:
    groups = {
        heading: [
            (" ".join(f"`{key}`" for key in each.keys.split("  ")), each.does) for each in column
        ]
        for heading, column in SHORTCUTS.items()
    }
    return _grouped(("", "Key", "What it does"), groups)


def _grouped(header: Sequence[str], groups: Mapping[str, Iterable[Sequence[str]]]) -> str:
    """The first row of each group has its name."""
    rows = (
        (f"**{name}**" if index == 0 else "", *row)
        for name, group in groups.items()
        for index, row in enumerate(group)
    )
    return table(header, rows)


def _own_rows(model: type[BaseModel]) -> list[tuple[str, ...]]:
    return [_row(f) for f in declarations(model).values() if f.name in model.__annotations__]


def _row(field: Declaration, prefix: str = "") -> tuple[str, ...]:
    return f"`{prefix}{field.name}`", _values(field), _default(field), field.description


def _values(field: Declaration) -> str:
    unit = field.unit if field.unit in ("", "°") else f" {field.unit}"
    if field.low is None or field.high is None:
        return _describe(field.annotation) + (f", in {field.unit}" if unit else "")
    span = f"{_number(field.low)} to {_number(field.high)}{unit}"
    if field.annotation is float:
        return span
    return f"{span}, whole" if field.annotation is int else f"{_describe(field.annotation)}, {span}"


def _describe(annotation: Any) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _describe(arguments[0])
    if origin is Literal:
        return ", ".join(f"`{choice}`" for choice in arguments)
    if annotation in _WORDS:
        return _WORDS[annotation]
    if origin is dict:
        return f"name: {_describe(arguments[1])}"
    if origin is tuple:
        words = f"list of {_describe(arguments[0])}" if ... in arguments else "`[x, y]`"
        return "three numbers" if len(arguments) == 3 else words
    if len(members := union_members(annotation)) > 1:
        return " or ".join(map(_describe, members))
    return "".join(f" {c.lower()}" if c.isupper() else c for c in annotation.__name__).strip()


def _default(field: Declaration) -> str:
    if field.required:
        return "required"
    if field.default is None:
        return "unset"
    if _describe(field.annotation) == "colour":
        return f"`'#{bytes(round(255 * part) for part in field.default[:3]).hex()}'`"
    return f"`{text}`" if (text := _as_yaml(field.default)) else ""


def _as_yaml(value: Any) -> str:
    """Empty for what is empty, or too large for a table."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:g}"
    if isinstance(value, tuple):
        items = [_as_yaml(item) for item in value]
        return f"[{', '.join(items)}]" if items and all(items) else ""
    return value if isinstance(value, str) else ""


def _number(value: float) -> str:
    return f"{value:,.10g}".replace("-", "−")
