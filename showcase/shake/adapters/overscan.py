"""Zoom in so that a shaken view shows nothing outside the still one."""

import math

from showcase.shake.offset import Offset, Point, magnification

_FURTHEST = 0.9  # of the way to the edge; no zoom could hide a move that goes all the way


def overscanned(offset: Offset, reach: Offset, half_size: Point) -> Offset:
    """`offset`, zoomed in enough for any offset up to `reach`. All are in the same units."""
    offset = _held(offset, half_size)
    scale = magnification(offset.zoom)
    steady = _cover(_held(reach, half_size), half_size) / magnification(-reach.zoom)
    # A plug-in's stage may take the offset past the reach.
    return offset._replace(zoom=max(steady * scale, _cover(offset, half_size)) - 1)


def _held(offset: Offset, half_size: Point) -> Offset:
    most_x, most_y = half_size[0] * _FURTHEST, half_size[1] * _FURTHEST
    x, y = min(max(offset.x, -most_x), most_x), min(max(offset.y, -most_y), most_y)
    return offset._replace(x=x, y=y)


def _cover(offset: Offset, half_size: Point) -> float:
    """The magnification that is enough for this move, with any roll up to this one."""
    (width, height), roll = half_size, math.radians(abs(offset.roll))
    return max(
        _extent(width, height, roll) / (width - abs(offset.x)),
        _extent(height, width, roll) / (height - abs(offset.y)),
    )


def _extent(along: float, across: float, roll: float) -> float:
    roll = min(roll, math.atan2(across, along))  # there a corner points straight out
    return along * math.cos(roll) + across * math.sin(roll)
