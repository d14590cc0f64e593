"""The two plug points, kinds and stages. The built-in ones come in through these too."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from pydantic import BaseModel

from showcase.shake.presets.layer import Kind
from showcase.shake.presets.preset import RESERVED_FIELDS
from showcase.shake.presets.registry import KINDS, STAGES
from showcase.shake.presets.stage import Stage
from showcase.yamlio.scalars import fold

K = TypeVar("K", bound=Kind)
S = TypeVar("S", bound=Stage)


def kind(name: str) -> Callable[[type[K]], type[K]]:
    """Class decorator: makes a `Kind` available as `kind: name`."""
    _check_name("kind", name)

    def register(cls: type[K]) -> type[K]:
        _check(KINDS, name, cls, Kind, ("sample", "motion"), RESERVED_FIELDS)
        KINDS[name] = cls
        return cls

    return register


def stage(name: str) -> Callable[[type[S]], type[S]]:
    """Class decorator: makes a `Stage` available as `stage: name`."""
    _check_name("stage", name)

    def register(cls: type[S]) -> type[S]:
        _check(STAGES, name, cls, Stage, ("__call__",), ("stage",))
        STAGES[name] = cls
        return cls

    return register


def _check_name(decorator: str, name: object) -> None:
    if not (isinstance(name, str) and fold(name)):
        raise TypeError(f'@{decorator} needs a name, as in @{decorator}("my_{decorator}")')


def _check(
    registry: dict[str, Any],
    name: str,
    cls: type[BaseModel],
    base: type[BaseModel],
    methods: tuple[str, ...],
    reserved: Collection[str],
) -> None:
    title = f"the {base.__name__.lower()} {name!r}"
    if not (isinstance(cls, type) and issubclass(cls, base)):
        raise TypeError(f"{title} must be a subclass of {base.__name__}")
    if all(getattr(cls, method) is getattr(base, method) for method in methods):
        raise TypeError(f"{title} must define {methods[0]}()")
    for used, owner in registry.items():
        if fold(used) == fold(name):
            raise ValueError(f"{title} has a name that is already used by {owner.__module__}")
    for field, info in cls.model_fields.items():
        if info.is_required():
            raise TypeError(f"{title} needs a default for its field {field!r}")
        if field in reserved:
            raise TypeError(f"{title} cannot have a field {field!r}: that name is taken")
