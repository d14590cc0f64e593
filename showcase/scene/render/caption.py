"""Where the arrow's caption goes. Places are x + yi."""

import math
from functools import lru_cache

CAUSE_RADIUS = 60.0  # of a blast at its largest
TRAIL_SHARE, LARGEST_TRAIL = 0.22, 88  # of a view's shorter side, and in pixels

_ARROW_WIDTH = 14.0
_NAME, _MARGIN = 170 + 40j, 10  # pixels
_SIDES = (-1j, 1j, -1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j, -1 + 0j, 1 + 0j)
_FURTHER = 2 * CAUSE_RADIUS  # enough to clear a cause that is right on the listener


@lru_cache(maxsize=16)
def caption_place(
    size: tuple[float, float],
    listener: complex,
    gap: float,
    cause: complex,
    arrow: tuple[complex, ...],
    view: tuple[complex, float, float],
    zoom: float,
) -> tuple[float, float] | None:
    """In plain view, off the cause, and if it can be, off the arrow and `gap` from the listener."""
    half, (middle, width, height) = complex(*size) / 2, view
    # The window lays a view's label over the top left corner, and its trail over the bottom right.
    name = _NAME / zoom
    trail = min(min(width, height) * TRAIL_SHARE, LARGEST_TRAIL / zoom) + _MARGIN / zoom

    def distance(place: complex, point: complex) -> float:
        x, y = abs(point.real - place.real), abs(point.imag - place.imag)
        return math.hypot(max(x - half.real, 0), max(y - half.imag, 0))

    def is_clear(place: complex) -> bool:
        room = complex(width, height) / 2 - half
        before, after = room + (place - middle), room - (place - middle)
        return (
            min(before.real, before.imag, after.real, after.imag) >= 0
            and (before.real >= name.real or before.imag >= name.imag)
            and max(after.real, after.imag) >= trail
            and distance(place, cause) >= CAUSE_RADIUS
        )

    def beside(side: complex, away: float) -> complex:
        across = half.real + (_ARROW_WIDTH + 2 if side.imag else away)
        return listener + complex(side.real * across, side.imag * (half.imag + away))

    places = (beside(side, gap + more) for more in (0, _FURTHER / 3, _FURTHER) for side in _SIDES)
    on_arrow = None
    for place in filter(is_clear, places):
        if all(distance(place, point) >= _ARROW_WIDTH for point in arrow):
            return place.real, place.imag
        on_arrow = on_arrow or (place.real, place.imag)
    return on_arrow
