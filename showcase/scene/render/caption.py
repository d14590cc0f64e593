"""Where the arrow's caption goes. Places are x + yi."""

import math
from collections.abc import Iterator
from functools import lru_cache

CAUSE_RADIUS = 60.0  # of a blast at its largest

_ARROW_WIDTH = 14.0
_CORNER = 0.35  # of the view's shorter side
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
) -> tuple[float, float]:
    """Off the cause, and then if it can be in view, off the arrow, and `gap` from the listener."""
    half, (middle, width, height) = complex(*size) / 2, view

    def distance(place: complex, point: complex) -> float:
        x, y = abs(point.real - place.real), abs(point.imag - place.imag)
        return math.hypot(max(x - half.real, 0), max(y - half.imag, 0))

    # The window lays its trail over the bottom right corner.
    corner = min(width, height) * _CORNER

    def faults(place: complex) -> tuple[bool, bool, bool, bool]:
        off = place - middle
        cut = abs(off.real) + half.real > width / 2 or abs(off.imag) + half.imag > height / 2
        left = complex(width, height) / 2 - off - half
        covered = left.real < corner and left.imag < corner
        on_arrow = any(distance(place, point) < _ARROW_WIDTH for point in arrow)
        return distance(place, cause) < CAUSE_RADIUS, cut, covered, on_arrow

    def beside(side: complex, away: float) -> complex:
        across = half.real + (_ARROW_WIDTH + 2 if side.imag else away)
        return listener + complex(side.real * across, side.imag * (half.imag + away))

    def places() -> Iterator[complex]:
        return (beside(side, gap + more) for more in (0, _FURTHER / 3, _FURTHER) for side in _SIDES)

    best = next((each for each in places() if not any(faults(each))), None)
    best = min(places(), key=faults) if best is None else best
    return best.real, best.imag
