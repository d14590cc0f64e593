"""A motion without its swings. Motors and overscan follow this, as swings pass through zero."""

from bisect import bisect_right
from functools import singledispatch
from typing import NamedTuple

from showcase.shake.presets.easing import smoothstep
from showcase.shake.presets.layer import Kind, Layer, amplitudes

# What a degree of roll and a whole zoom move the edge of a view that is 720 high.
PIXELS_PER_DEGREE, PIXELS_PER_ZOOM = 6.0, 360.0
# The sizes that run each motor flat out. Fast layers are drawn smaller than slow ones.
_FULL_LOW, _FULL_HIGH = 30.0, 15.0
_ALL_LOW, _ALL_HIGH = 5.0, 12.0  # Hz


class Outline(NamedTuple):
    pace: float | None  # cycles a second, if that is known
    sway: float = 1.0  # up to this pace it is seen and not felt; 1 Hz more is felt in full
    # The most that it can still reach from each time on. With no times, that is always 1.
    times: tuple[float, ...] = ()
    levels: tuple[float, ...] = ()

    def at(self, time: float) -> float:
        times, levels = self.times, self.levels
        i = bisect_right(times, time)
        if i == len(times):
            return levels[-1] if levels else 1.0
        u = (time - times[i - 1]) / (times[i] - times[i - 1])
        return levels[i - 1] + (levels[i] - levels[i - 1]) * u


@singledispatch
def outline_of(kind: Kind) -> Outline:
    """A kind that dies down by itself registers its own."""
    return Outline(kind.pace)


def reach_of(layer: Layer) -> float:
    """How far it moves the edge of a view at its fullest, in pixels."""
    turning = abs(layer.roll) * PIXELS_PER_DEGREE + abs(layer.zoom) * PIXELS_PER_ZOOM
    return max(amplitudes(layer)) + turning


def motors_of(layer: Layer, outline: Outline) -> tuple[float, float]:
    """What the layer asks of the heavy and the light motor at its fullest."""
    pace = (_ALL_LOW + _ALL_HIGH) / 2 if outline.pace is None else outline.pace
    size = reach_of(layer) * layer.haptics * smoothstep(pace - outline.sway)
    light = smoothstep((pace - _ALL_LOW) / (_ALL_HIGH - _ALL_LOW))
    return size * (1 - light) / _FULL_LOW, size * light / _FULL_HIGH
