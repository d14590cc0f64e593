"""Reference tables, from the fields' declarations."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from docs.generate.markdown import table
from showcase.analysis.schema import summary
from showcase.yamlio.model import declarations


def plugs(title: str, registry: Mapping[str, type[BaseModel]]) -> str:
    rows = (
        (f"`{name}`", summary(plug), defaults(plug))
        for name, plug in registry.items()
        if plug.__module__.startswith("showcase.shake.")
    )
    return table((title, "What it is", "Its fields, at their defaults"), rows)


def defaults(model: type[BaseModel]) -> str:
    fields = declarations(model).values()
    return ", ".join(f"`{field.name}{_as_value(field.default)}`" for field in fields)


def _as_value(value: Any) -> str:
    """Empty for what is unset, or too large for a table."""
    match value:
        case bool():
            return f": {str(value).lower()}"
        case int() | float():
            return f": {value:g}"
        case (int() | float() as x, y):
            return f": [{x:g}, {y:g}]"
        case str() if value:
            return f": {value}"
    return ""
