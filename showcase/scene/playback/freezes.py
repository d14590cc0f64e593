"""When a pane's world stands still for a hit-stop, and how it then catches up with the others.

The scene's clock stays real time, so every call comes at the same moment in all panes.
"""

from typing import NamedTuple

from showcase.scene.simulation.take import EPSILON
from showcase.shake.presets.easing import smoothstep

_LEAST_CATCHING_UP = 0.4  # seconds
_SLOWNESS = 5  # times as long as it is behind, so the world never runs more than 1.3 times as fast


class _Freeze(NamedTuple):
    start: float
    end: float
    shows: float  # the world's time meanwhile


class Freezes:
    def __init__(self) -> None:
        self._all: list[_Freeze] = []

    @property
    def spans(self) -> list[tuple[float, float]]:
        return [(each.start, each.end) for each in self._all]

    def note(self, time: float, left: float) -> None:
        """After a call at that time, so much of a freeze is left."""
        if self._all and time <= self._all[-1].end + EPSILON:
            self._all[-1] = self._all[-1]._replace(end=time + left)
        elif left:
            self._all.append(_Freeze(time, time + left, self.world_time(time)))

    def is_frozen(self, time: float) -> bool:
        return bool(self._all) and time < self._all[-1].end - EPSILON

    def world_time(self, time: float) -> float:
        """At a time that is not before the last call."""
        if not self._all:
            return time
        _, end, shows = self._all[-1]
        if time <= end:
            return shows
        behind = end - shows
        catching_up = max(_LEAST_CATCHING_UP, behind * _SLOWNESS)
        return time - behind * smoothstep(1 - (time - end) / catching_up)
