"""Between a lane's pixels and a layer's seconds and sizes, both ways."""

from typing import NamedTuple

from showcase.paint.box import Box
from showcase.tuning.edits.layers import WEIGHTS
from showcase.ui.scope.rounding import STEPS, round_up

SHORTEST_SPAN, LONGEST_SPAN = 0.02, 10_000.0
LOWEST_LANE = 28

_LOWEST_EDITOR, _EDITOR_SHARE = 68, 2.4
_SNAP_PIXELS = 3


class TimeWindow(NamedTuple):
    """The stretch of time that is in view."""

    start: float
    span: float

    def zoomed(self, factor: float, about: float) -> "TimeWindow":
        span = min(max(self.span / factor, SHORTEST_SPAN), LONGEST_SPAN)
        return TimeWindow(max(about - (about - self.start) * span / self.span, 0.0), span)

    def panned(self, seconds: float) -> "TimeWindow":
        return self._replace(start=min(max(self.start + seconds, 0.0), LONGEST_SPAN))

    def showing(self, time: float) -> "TimeWindow":
        in_view = self.start <= time <= self.start + self.span
        return self if in_view else self.panned(time - self.start - self.span / 2)


class LaneAxes(NamedTuple):
    box: Box
    window: TimeWindow
    top: float = 1.0  # the weighted size that fills the lane
    # Under 1, a tremor can still be seen and grasped on the scale of a blow.
    power: float = 1 / 3

    @property
    def pixel(self) -> float:
        """The seconds in one."""
        return self.window.span / self.box.width

    def x_of(self, time: float) -> float:
        return self.box.x + (time - self.window.start) / self.pixel

    def time_at(self, x: float) -> float:
        return self.window.start + (x - self.box.x) * self.pixel

    def height_of(self, size: float, channel: int) -> float:
        share = abs(size) * WEIGHTS[channel] / self.top
        return float(share ** self._power_at(share) * self.box.height / 2)

    def size_at(self, height: float, channel: int) -> float:
        share = max(height, 0.0) / (self.box.height / 2)
        return float(share ** (1 / self._power_at(share)) * self.top / WEIGHTS[channel])

    def time_step(self, *, fine: bool) -> float:
        step = round_up(self.pixel * _SNAP_PIXELS, STEPS)
        return max(step / 10 if fine else step, 0.001)

    def _power_at(self, share: float) -> float:
        """Above the lane the scale is even, or a short drag would treble the largest layer."""
        return self.power if share < 1 else 1.0


def refitted(now: float, needed: float, room: float) -> float:
    """An axis's length. It changes only once what it shows is too long for it or lost in it."""
    if now * 0.55 <= needed <= now * 0.98:
        return now
    return round_up(
        needed * room, (1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10)
    )


def lane_heights(count: int, opened: int | None, room: float) -> list[int]:
    """As many lanes as fit fill the room. The key editor gets the most."""
    if opened is None:
        return [int(room // min(count, max(room // LOWEST_LANE, 1)))] * count
    least = max(_LOWEST_EDITOR, room * 0.42)
    beside = int(min(count - 1, max((room - least) // LOWEST_LANE, 0)))
    height = max(
        int(min(room / (beside + _EDITOR_SHARE), (room - least) / (beside or 1))), LOWEST_LANE
    )
    return [int(room - beside * height) if index == opened else height for index in range(count)]
