"""The pointer, from a press to its release. It gives the layer as it should now be."""

from abc import ABC, abstractmethod

from showcase.shake.offset import Point
from showcase.shake.presets.layer import Layer
from showcase.tuning.edits.stroke import extended, with_stroke
from showcase.ui.scope.lanes.handles import Handle, Lane, dragged

_STILL = 3  # pixels that a click may slip
_SLOWED = 0.2


class Gesture(ABC):
    """`lane` is as it was at the press. Every move starts from that, so none adds up errors."""

    def __init__(self, index: int, lane: Lane, x: float, y: float) -> None:
        self.index, self.lane = index, lane
        self.pointer = self._start = (x, y)
        self.begun = self.has_moved = False

    def move(self, x: float, y: float, *, fine: bool) -> None:
        slip = max(abs(x - self._start[0]), abs(y - self._start[1]))
        self.begun = self.begun or slip >= _STILL or fine
        if self.begun:
            self._move(x, y, fine)
            self.pointer, self.has_moved = (x, y), True

    @abstractmethod
    def layer(self) -> Layer: ...

    @abstractmethod
    def _move(self, x: float, y: float, fine: bool) -> None: ...


class Drag(Gesture):
    def __init__(self, index: int, lane: Lane, x: float, y: float, handle: Handle) -> None:
        super().__init__(index, lane, x, y)
        self.handle = handle
        self.dx = self.dy = 0.0
        self._fine = False

    def layer(self) -> Layer:
        return dragged(self.lane, self.handle, self.dx, self.dy, fine=self._fine)

    def _move(self, x: float, y: float, fine: bool) -> None:
        # A lane is so low that finer steps alone would fall between its pixels.
        slowed = fine and self.handle.name in ("size", "fade")
        self.dx += x - self.pointer[0]
        self.dy += (y - self.pointer[1]) * (_SLOWED if slowed else 1)
        self._fine = fine


class Stroke(Gesture):
    def __init__(self, index: int, lane: Lane, x: float, y: float) -> None:
        super().__init__(index, lane, x, y)
        self.points: list[Point] = [(lane.age_at(x), lane.share_at(y))]

    def layer(self) -> Layer:
        return with_stroke(self.lane.layer, self.lane.channel, self.points)

    def _move(self, x: float, y: float, fine: bool) -> None:
        lane = self.lane
        last = lane.age_at(self.pointer[0])
        self.points = extended(self.points, lane.age_at(x), lane.share_at(y), last)
