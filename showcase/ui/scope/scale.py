"""Map a number to a slider's travel and to text, as its declaration asks."""

import math
from typing import NamedTuple

from showcase.yamlio.model import Declaration
from showcase.yamlio.scalars import parse_number, parse_whole

_POSITIONS = 200


class Scale(NamedTuple):
    declared: Declaration
    low: float
    high: float
    log: bool

    @property
    def whole(self) -> bool:
        return self.declared.annotation is int

    def share_of(self, value: float) -> float:
        if self.log:
            return math.log(max(value, self.low) / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)

    def value_at(self, share: float) -> float:
        """Rounded to what a person would write."""
        if self.log:
            value = self.low * (self.high / self.low) ** share
        else:
            value = self.low + (self.high - self.low) * share
        return self._tidy(value, self._step(value))

    def stepped(self, value: float, direction: int, fine: bool) -> float:
        """One step, which may leave the slider's range but not the field's."""
        step = self._step(value) / (10 if fine and not self.whole else 1)
        return self._tidy(value + direction * step, step)

    def text(self, value: float) -> str:
        unit = self.declared.unit
        return f"{value:.6g}{'' if unit in ('', '°') else ' '}{unit}"

    def parse(self, text: str) -> float:
        return (parse_whole if self.whole else parse_number)(text, self.declared.unit)

    def _step(self, value: float) -> float:
        if self.whole:
            return 1
        least = max(value, self.low) / 70 if self.log else (self.high - self.low) / _POSITIONS
        power = 10.0 ** math.floor(math.log10(least))
        return power * next(step for step in (1, 2, 5, 10) if step * power >= least * (1 - 1e-9))

    def _tidy(self, value: float, step: float) -> float:
        low, high = self.declared.low, self.declared.high
        value = round(round(value / step) * step, 9)
        value = min(
            max(value, -math.inf if low is None else low), math.inf if high is None else high
        )
        return round(value) if self.whole else value


def scale_of(declared: Declaration) -> Scale:
    """A plug-in's field may declare no range. Then its default suggests one."""
    defaults = declared.default if isinstance(declared.default, tuple) else [declared.default]
    default = max((each for each in defaults if isinstance(each, int | float)), key=abs, default=0)
    reach = 4 * abs(default) or (10 if declared.annotation is int else 1)
    low = declared.low if declared.low is not None else -reach if default < 0 else 0
    high = declared.high if declared.high is not None else max(reach, low + reach)
    low, high = declared.slider or (low, high)
    high = high if high > low else low + 1
    return Scale(declared, low, high, declared.log and low > 0)
