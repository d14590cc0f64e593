"""Changed copies of presets. Each is valid, or raises `ValueError` with a message for the user."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from showcase.shake.presets.layer import Layer, layer_fields
from showcase.shake.presets.preset import Preset, Trauma
from showcase.yamlio.causes import in_words
from showcase.yamlio.model import declarations, describe, union_members

M = TypeVar("M", bound=BaseModel)
FieldPath = tuple[str | int, ...]


def with_field(model: M, name: str, value: object) -> M:
    return with_fields(model, {name: value})


def with_fields(model: M, changes: dict[str, Any]) -> M:
    cls = type(model)
    values = {name: getattr(model, name) for name in cls.model_fields}
    if unknown := changes.keys() - values.keys():
        raise ValueError(f"there is no field {min(unknown)!r}")
    if isinstance(model, Preset) and _leaves_trauma(model, changes):
        values["trauma"] = Trauma()  # which would now do nothing
    return made(cls, values | changes)


def _leaves_trauma(preset: Preset, changes: dict[str, Any]) -> bool:
    return preset.stacking == "trauma" and changes.get("stacking", "trauma") != "trauma"


def made(cls: type[M], values: dict[str, Any]) -> M:
    try:
        return cls.model_validate(values, by_name=True)
    except ValidationError as error:
        path, message = describe(error.errors()[0], cls)
        raise ValueError(f"{path[0]}: {message}" if path else message) from None
    except Exception as error:  # a plug-in's own validator
        raise ValueError(f"{cls.__name__} refused it: {in_words(error)}") from error


def with_value(holder: Any, path: FieldPath, value: object) -> Any:
    """A layer's path may name a field of its kind, as in the file."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        if not 0 <= step < len(holder):
            raise ValueError(f"there is no item {step + 1}")
        return (*holder[:step], with_value(holder[step], rest, value), *holder[step + 1 :])
    model: type[BaseModel] = type(holder)
    declared = declarations(model).get(step)
    if isinstance(holder, Layer) and step not in layer_fields(type(holder.kind)):
        return with_field(holder, "kind", with_value(holder.kind, path, value))
    if declared is None:
        raise ValueError(f"there is no field {step!r}")
    inner = getattr(holder, step)
    if inner is None and rest:
        inner = union_members(declared.annotation)[0]()
    return with_field(holder, step, with_value(inner, rest, value))


def silenced(layer: Layer) -> Layer:
    return layer.model_copy(update={"amplitude": 0.0, "roll": 0.0, "zoom": 0.0})
