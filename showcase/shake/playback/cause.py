"""What a game said in `play`, and how the listener stood to it."""

import math
from typing import NamedTuple

from showcase.shake.offset import Point
from showcase.shake.presets.preset import Falloff


class Cause(NamedTuple):
    seed: int
    strength: float
    rate: float
    at: Point | None
    aim: Point | None  # a unit vector in the world; None is the view's own +x
    nearness: float  # what falloff leaves of it
    arrival: float  # seconds until it gets here


def aim_along(x: float, y: float) -> Point | None:
    length = math.hypot(x, y)
    return (x / length, y / length) if 0 < length < math.inf else None


def travel(falloff: Falloff, distance: float) -> tuple[float, float]:
    """The nearness and the arrival of a play that is `distance` away."""
    arrival = min(distance, falloff.far) / falloff.speed if falloff.speed else 0.0
    return falloff.gain(distance), arrival
