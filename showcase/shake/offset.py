"""The value that flows through the pipeline."""

from __future__ import annotations

import math
from typing import NamedTuple

Point = tuple[float, float]
Channels = tuple[float, float, float, float]  # an Offset's numbers, where speed matters


class Offset(NamedTuple):
    """How a camera or an object moves. A camera's picture moves the other way."""

    x: float = 0.0
    y: float = 0.0
    roll: float = 0.0
    """Degrees clockwise."""
    zoom: float = 0.0
    """The size is multiplied by 1 + zoom."""

    def __add__(self, other: Channels) -> Offset:  # type: ignore[override]
        x, y, roll, zoom = other
        return Offset(self.x + x, self.y + y, self.roll + roll, self.zoom + zoom)

    def __sub__(self, other: Channels) -> Offset:
        x, y, roll, zoom = other
        return Offset(self.x - x, self.y - y, self.roll - roll, self.zoom - zoom)

    def __mul__(self, factor: float) -> Offset:  # type: ignore[override]
        return Offset(self.x * factor, self.y * factor, self.roll * factor, self.zoom * factor)

    def __rmul__(self, factor: float) -> Offset:  # type: ignore[override]
        return self * factor

    def __neg__(self) -> Offset:
        return self * -1


REST = Offset()
REFERENCE_HEIGHT = 720  # of the view in whose pixels presets are designed

_FELT_MOVE = 1 - 1e-9  # a preset's pixel, less what rounding may have taken


def magnification(zoom: float) -> float:
    """1 + zoom, held above zero however many shakes pile up."""
    return max(1 + zoom, 0.05)


def snapped(offset: Offset, scale: float, step_x: float, step_y: float) -> Offset:
    """From a preset's pixels onto a view's grid. Roll and zoom would smear that, so they go."""
    return Offset(_in_steps(offset.x, scale, step_x), _in_steps(offset.y, scale, step_y))


def _in_steps(pixels: float, scale: float, step: float) -> float:
    steps = round(pixels * scale / step)
    if not steps and scale and abs(pixels) >= _FELT_MOVE:  # or a coarse grid would swallow it
        return math.copysign(step, pixels)
    return steps * step


def aim_along(x: float, y: float) -> Point | None:
    length = math.hypot(x, y)
    return (x / length, y / length) if 0 < length < math.inf else None
