"""The built-in stages."""

import math

from showcase.shake.offset import Offset
from showcase.shake.plugins import stage
from showcase.shake.presets.stage import Stage
from showcase.yamlio.model import number

_KNEE = 0.6  # up to this share of a limit, nothing is changed


@stage("limit")
class Limit(Stage):
    """A soft cap, so that a pile of shakes stays watchable. Small offsets pass unchanged."""

    pixels: float = number(60.0, "The furthest the view may move.", 0, 1e5, "px", slider=(0, 120))
    roll: float = number(10.0, "The furthest the view may turn.", 0, 360, "°", slider=(0, 20))
    zoom: float = number(0.3, "The most the view may pulse.", 0, 10, slider=(0, 0.5))

    def __call__(self, offset: Offset, dt: float) -> Offset:
        x, y, roll, zoom = offset
        shrink = _shrink(math.hypot(x, y), self.pixels)
        if shrink == 1 and not (roll or zoom):
            return offset
        return Offset(
            x * shrink,
            y * shrink,
            roll * _shrink(abs(roll), self.roll),
            zoom * _shrink(abs(zoom), self.zoom),
        )


def _shrink(size: float, limit: float) -> float:
    knee = limit * _KNEE
    if size <= knee:
        return 1.0
    # A hair short of the limit, which rounding could otherwise pass.
    room = (limit - knee) * (1 - 1e-12)
    return (knee + room * math.tanh((size - knee) / room)) / size if room else 0.0


@stage("axes")
class Axes(Stage):
    """A weight for each channel. `roll: 0` suits pixel art and players who get dizzy."""

    x: float = number(1.0, "The weight of sideways motion.", -100, 100, slider=(0, 2))
    y: float = number(1.0, "The weight of vertical motion.", -100, 100, slider=(0, 2))
    roll: float = number(1.0, "The weight of turning.", -100, 100, slider=(0, 2))
    zoom: float = number(1.0, "The weight of pulsing.", -100, 100, slider=(0, 2))

    def __call__(self, offset: Offset, dt: float) -> Offset:
        if self.x == self.y == self.roll == self.zoom == 1:  # as in the built-in config
            return offset
        x, y, roll, zoom = offset
        return Offset(x * self.x, y * self.y, roll * self.roll, zoom * self.zoom)
