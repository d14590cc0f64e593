"""What a handle does to a layer. These stop at a limit, where `edits` would raise."""

from showcase.shake.presets.layer import Layer, amplitudes, envelope_of
from showcase.shake.presets.registry import name_of
from showcase.tuning.edits.fields import with_field
from showcase.yamlio.model import declarations

CHANNELS = ("x", "y", "roll", "zoom")
SIZE_FIELDS = ("amplitude", "amplitude", "roll", "zoom")
USUAL_SIZES = (10.0, 10.0, 2.0, 0.05)  # for a channel that is edited while it has no size
# What a pixel, a degree of roll and a whole zoom move the edge of a view.
WEIGHTS = (1.0, 1.0, 6.0, 360.0)


def title_of(layer: Layer) -> str:
    """A layer with no name goes by its kind."""
    return " ".join(layer.name.split()) or name_of(layer.kind)


def weight_of(layer: Layer) -> float:
    """How far its strongest channel moves the edge of a view."""
    return max(abs(size_of(layer, channel)) * weight for channel, weight in enumerate(WEIGHTS))


def size_of(layer: Layer, channel: int) -> float:
    return (*amplitudes(layer), layer.roll, layer.zoom)[channel]


def main_channel(layer: Layer) -> int:
    """The one whose size stands for the layer's."""
    x, y = amplitudes(layer)
    if x or y:
        return CHANNELS.index("y" if y > x else "x")
    if layer.roll:
        return CHANNELS.index("roll")
    return CHANNELS.index("zoom" if layer.zoom else "x")


def with_size(layer: Layer, channel: int, size: float) -> Layer:
    """A roll or a zoom keeps its sign, and an [x, y] its proportions."""
    field, old = SIZE_FIELDS[channel], size_of(layer, channel)
    size = _within(field, max(size, 0.0))
    if field != "amplitude" or not isinstance(layer.amplitude, tuple):
        return with_field(layer, field, -size if old < 0 else size)
    other = layer.amplitude[1 - channel]
    other = _within(field, round(other * size / old, 2)) if old else other
    return with_field(layer, field, (other, size) if channel else (size, other))


def with_time(layer: Layer, field: str, seconds: float) -> Layer:
    """Of `delay`, `attack`, `hold`, `duration` or `release`."""
    attack = envelope_of(layer).attack
    if field == "duration":
        seconds = max(seconds, attack + layer.hold)
    elif field in ("attack", "hold") and layer.duration is not None:
        seconds = min(seconds, layer.duration - (layer.hold if field == "attack" else attack))
    return with_field(layer, field, _within(field, round(seconds, 10) + 0.0))


def _within(field: str, value: float) -> float:
    declared = declarations(Layer)[field]
    assert declared.low is not None and declared.high is not None
    return min(max(value, declared.low), declared.high)
