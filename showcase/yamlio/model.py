"""Declare a field once. Validation, sliders, the schema and the reference all read it here."""

from __future__ import annotations

import types
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from showcase.yamlio.nodes import Node

_BOUNDS = {
    "greater_than_equal": ("ge", "at least"),
    "greater_than": ("gt", "more than"),
    "less_than_equal": ("le", "at most"),
    "less_than": ("lt", "less than"),
}


class Model(BaseModel):
    """Frozen data that is read from YAML.

    A model with a shape of its own defines the classmethod `__read_yaml__(node, reader)`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class FieldError(ValueError):
    """For a model's validator: blames the field (and the items within it) at `path`."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


@dataclass(frozen=True)
class ReadWith:
    """In `Annotated`: `read(node, reader)` gives the value, whatever its type."""

    read: Callable[[Node, Any], Any]


def number(
    default: Any,
    description: str,
    low: float,
    high: float,
    unit: str = "",
    *,
    slider: tuple[float, float] | None = None,
    log: bool = False,
) -> Any:
    """A number from `low` to `high`. `slider` is the part of that range worth dragging over."""
    extra: dict[str, Any] = {"unit": unit, "slider": list(slider or (low, high)), "log": log}
    return Field(default, description=description, ge=low, le=high, json_schema_extra=extra)


def about(default: Any, description: str, **extra: Any) -> Any:
    """Any other field. The default `...` makes it required."""
    return Field(default, description=description, json_schema_extra=extra or None)


@dataclass(frozen=True)
class Declaration:
    name: str
    annotation: Any  # without its `| None`
    optional: bool
    required: bool
    default: Any
    description: str
    unit: str
    low: float | None
    high: float | None
    slider: tuple[float, float] | None
    log: bool

    @property
    def choices(self) -> tuple[Any, ...]:
        return get_args(self.annotation) if get_origin(self.annotation) is Literal else ()


@cache
def declarations(model: type[BaseModel]) -> dict[str, Declaration]:
    return {name: _declare(name, info) for name, info in model.model_fields.items()}


def describe(detail: ErrorDetails, model: type[BaseModel]) -> tuple[tuple[str | int, ...], str]:
    """The path of the field that pydantic refused, and the cause in a user's words."""
    context = detail.get("ctx", {})
    cause = context.get("error")
    path = (*detail["loc"], *(cause.path if isinstance(cause, FieldError) else ()))
    if detail["type"] in _BOUNDS:
        key, words = _BOUNDS[detail["type"]]
        declared = declarations(model).get(str(path[0]))
        unit = declared.unit if declared else ""
        return path, out_of_range(detail["input"], words, context[key], unit)
    if detail["type"] == "missing":
        return path, "this field is needed"
    return path, str(cause or detail["msg"])


def out_of_range(value: object, words: str, limit: object, unit: str) -> str:
    gap = " " if unit not in ("", "°") else ""
    return f"must be {words} {_show(limit)}{gap}{unit}, not {_show(value)}"


def _show(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, int | float) and abs(value) < 1e308 else str(value)


def union_members(annotation: Any) -> tuple[Any, ...]:
    is_union = get_origin(annotation) in (Union, types.UnionType)
    return get_args(annotation) if is_union else (annotation,)


def _declare(name: str, info: FieldInfo) -> Declaration:
    extra: dict[str, Any] = (
        info.json_schema_extra if isinstance(info.json_schema_extra, dict) else {}
    )
    members = union_members(info.annotation)
    present = tuple(member for member in members if member is not type(None))
    annotation: Any = Union[present] if present else None  # noqa: UP007
    for marker in info.metadata:
        if isinstance(marker, ReadWith):
            annotation = Annotated[annotation, marker]

    def bound(*kinds: str) -> Any:
        found = (getattr(item, kind, None) for item in info.metadata for kind in kinds)
        return next((value for value in found if value is not None), None)

    return Declaration(
        name=name,
        annotation=annotation,
        optional=len(present) < len(members),
        required=info.is_required(),
        default=None if info.is_required() else info.get_default(call_default_factory=True),
        description=info.description or "",
        unit=extra.get("unit", ""),
        low=extra.get("low", bound("ge", "gt")),
        high=extra.get("high", bound("le", "lt")),
        slider=tuple(extra["slider"]) if "slider" in extra else None,
        log=extra.get("log", False),
    )
