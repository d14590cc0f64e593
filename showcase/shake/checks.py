"""Checks on a game's arguments. They run before anything changes."""

import operator
from collections.abc import Sequence
from contextlib import suppress
from math import inf, isfinite
from typing import Any, Protocol

from showcase.shake.offset import Point

HUGE = 1e12  # more counts as this much, so that no product overflows


class HasPosition(Protocol):
    @property
    def position(self) -> Any: ...


PointLike = Sequence[float]


def non_negative(name: str, value: float) -> float:
    if not 0 <= value < inf:
        raise ValueError(f"{name} must be a finite number, 0 or more, not {value!r}")
    return float(value) if value < HUGE else HUGE


def finite_point(name: str, value: PointLike) -> Point:
    if len(value) < 2 or not (isfinite(value[0]) and isfinite(value[1])):
        raise ValueError(f"{name} must be two finite numbers, not {value!r}")
    return float(value[0]), float(value[1])


def whole_number(name: str, value: int) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}") from None


def height_or_none(name: str, value: float | None) -> float | None:
    if value is not None and not 1 <= value < inf:
        raise ValueError(f"{name} must be a finite number, 1 or more, not {value!r}")
    return None if value is None else float(value)


def position_of(thing: PointLike | HasPosition, name: str = "listener") -> Point:
    point: Any = getattr(thing, "position", thing)
    return finite_point(name, point)


def place_of(thing: Any) -> Point | None:
    """Where an object is, if it says so as Arcade's sprites do, or pygame's, or a point."""
    point: Any = getattr(thing, "position", None)
    if point is None:
        point = getattr(getattr(thing, "rect", thing), "center", None)
    if point is None:
        point = getattr(thing, "x", None), getattr(thing, "y", None)
    with suppress(TypeError, ValueError, LookupError):
        return finite_point("on", point)
    return None
