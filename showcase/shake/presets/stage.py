"""A stage: a step that the sum of all plays passes through."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from showcase.shake.offset import Offset

StageLike = Callable[[Offset, float], Offset]


class Stage(BaseModel):
    """A step that the summed offset passes through. Each shaker gets its own copy."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def __call__(self, offset: Offset, dt: float) -> Offset:
        raise NotImplementedError


S = TypeVar("S", bound=Stage)


def copy_of(original: S) -> S:
    """With a memory of its own. What cannot be copied, such as an open file, is shared."""
    twin = original.model_copy()
    for values in (twin.__dict__, twin.__pydantic_private__ or {}):
        for name, value in values.items():
            with suppress(Exception):
                values[name] = deepcopy(value)
    return twin
