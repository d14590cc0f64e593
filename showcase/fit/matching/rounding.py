"""Numbers as a person would type them."""

import math
from typing import Any

from showcase.shake import Layer
from showcase.yamlio.model import declarations

_ALIKE = 1.4  # two sizes of noise that are closer than this ratio are one


def round_number(value: float, within: float = 0.025) -> float:
    """The roundest number that is within that share of the value."""
    if not value:
        return 0.0
    unit = 10.0 ** math.floor(math.log10(abs(value)))
    for step in (unit, unit / 2, unit / 10, unit / 20, unit / 100):
        if abs((near := round(value / step) * step) - value) <= within * abs(value):
            break
    return float(f"{near:.6g}")


def round_time(seconds: float) -> float:
    return round(round_number(seconds, 0.04), 2)


def round_direction(x: float, y: float) -> tuple[float, float]:
    longest = max(abs(x), abs(y))
    x, y = (round(part / longest, 1) if abs(part) > 0.12 * longest else 0.0 for part in (x, y))
    return x, y


def round_sizes(x: float, y: float) -> float | tuple[float, float]:
    if max(x, y) <= _ALIKE * min(x, y):
        return round_amplitude(math.hypot(x, y) / math.sqrt(2))
    return round_amplitude(x), round_amplitude(y)


def round_amplitude(pixels: float) -> float:
    return _allowed("amplitude", round(round_number(pixels), 1))


def round_twist(roll: float, zoom: float) -> dict[str, Any]:
    return {
        "roll": _allowed("roll", round(round_number(roll, 0.05), 2)),
        "zoom": _allowed("zoom", round(round_number(zoom, 0.05), 4)),
    }


def _allowed(field: str, value: float) -> float:
    declared = declarations(Layer)[field]
    assert declared.low is not None and declared.high is not None
    return float(min(max(value, declared.low), declared.high)) + 0.0  # turns -0.0 into 0.0
