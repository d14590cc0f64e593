"""Keep a shaken view inside a rectangle without deadening the shake."""

import math
from itertools import product
from typing import NamedTuple

from showcase.shake.offset import Point

Edges = tuple[float, float, float, float]  # left, right, bottom, top

_SLACK = 1e-9  # for rounding


class ViewRect(NamedTuple):
    """A rectangle in the world."""

    centre: Point
    half_size: Point
    up: Point

    def reach(self) -> Point:
        """How far its corners get from its centre along the world's axes."""
        (width, height), sin, cos = self.half_size, abs(self.up[0]), abs(self.up[1])
        return width * cos + height * sin, width * sin + height * cos


def confine(
    still: ViewRect, shaken: ViewRect, bounds: Edges, *, snapped: bool
) -> tuple[Point, float]:
    """A centre for `shaken`, and a further zoom (1 or more), that keep it inside.

    A move into an edge bounces back off it. Where there is no room to move or turn, zooming in
    makes some; but not for a `snapped` move, since that would smear whole pixels.
    """
    (x, y), reach, (left, right, bottom, top) = shaken.centre, shaken.reach(), bounds
    moves = (x - still.centre[0], y - still.centre[1])
    wide, tall = reach[0] + 2 * abs(moves[0]), reach[1] + 2 * abs(moves[1])
    if left + wide <= x <= right - wide and bottom + tall <= y <= top - tall:
        return shaken.centre, 1.0  # nowhere near an edge
    spans, zoom = _spans(still, bounds), 1.0
    for (low, high), move, extent in zip(spans, moves, reach, strict=True):
        half_room = (high - low) / 2
        room = half_room if snapped else max(half_room - abs(move), half_room / 2)
        zoom = max(zoom, extent / room)

    centre = []
    for (low, high), home, move, extent in zip(spans, still.centre, moves, reach, strict=True):
        low, high = low + extent / zoom, high - extent / zoom
        place = min(max(home, low), high) + move
        place = 2 * high - place if place > high else 2 * low - place if place < low else place
        centre.append(min(max(place, low), high))
    return (centre[0], centre[1]), zoom


def snap_inside(still: ViewRect, centre: Point, steps: Point, bounds: Edges) -> Point:
    """The nearest centre that is inside, and whole `steps` from the still one along its axes."""
    (home_x, home_y), (up_x, up_y) = still.centre, still.up
    x, y = centre[0] - home_x, centre[1] - home_y
    across, along = (x * up_y - y * up_x) / steps[0], (x * up_x + y * up_y) / steps[1]
    spans, reach = _spans(still, bounds), still.reach()
    places = [still.centre]
    for round_across, round_along in product((math.floor, math.ceil), repeat=2):
        x, y = round_across(across) * steps[0], round_along(along) * steps[1]
        place = (home_x + x * up_y + y * up_x, home_y + y * up_y - x * up_x)
        if all(
            low - _SLACK <= middle - extent and middle + extent <= high + _SLACK
            for (low, high), middle, extent in zip(spans, place, reach, strict=True)
        ):
            places.append(place)
    return min(places, key=lambda place: math.dist(place, centre))


def _spans(still: ViewRect, bounds: Edges) -> tuple[Point, Point]:
    """The room on each axis. A view that is outside already gets no further out."""
    (x, y), (reach_x, reach_y), (left, right, bottom, top) = still.centre, still.reach(), bounds
    return (
        (min(left, x - reach_x), max(right, x + reach_x)),
        (min(bottom, y - reach_y), max(top, y + reach_y)),
    )
