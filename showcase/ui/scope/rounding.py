"""Numbers as a person would write them."""

import math
from collections.abc import Sequence

STEPS = (1, 2, 5, 10)


def round_up(value: float, steps: Sequence[float] = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)) -> float:
    power = 10.0 ** math.floor(math.log10(value))
    return next((step for step in steps if step * power >= value * (1 - 1e-9)), 10) * power


def snapped(value: float, step: float) -> float:
    return round(round(value / step) * step, 9) + 0.0


def with_unit(value: float, unit: str, digits: int = 4) -> str:
    return f"{value + 0.0:.{digits}g}{'' if unit in ('', '°') else ' '}{unit}".replace("-", "−")
