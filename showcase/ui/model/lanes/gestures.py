"""The pointer, from a press to its release. Each move gives the layer as it should now be."""

from showcase.shake.offset import Point
from showcase.shake.presets.layer import Layer
from showcase.tuning.stroke import extended, with_stroke
from showcase.ui.model.lanes.handles import Handle, Lane, dragged

_STILL = 3  # pixels that a click may slip
_SLOWED = 0.2


class Gesture:
    """`lane` is as it was at the press. Every move starts from that, so none adds up errors."""

    def __init__(self, index: int, lane: Lane, x: float, y: float) -> None:
        self.index, self.lane = index, lane
        self.pointer = self._start = (x, y)
        self.begun = False

    def move(self, x: float, y: float, *, fine: bool) -> Layer:
        slip = max(abs(x - self._start[0]), abs(y - self._start[1]))
        self.begun = self.begun or slip >= _STILL or fine
        if not self.begun:
            return self.lane.layer
        layer, self.pointer = self._moved(x, y, fine), (x, y)
        return layer

    def _moved(self, x: float, y: float, fine: bool) -> Layer:
        raise NotImplementedError


class Drag(Gesture):
    def __init__(self, index: int, lane: Lane, x: float, y: float, handle: Handle) -> None:
        super().__init__(index, lane, x, y)
        self.handle = handle
        self.dx = self.dy = 0.0

    def _moved(self, x: float, y: float, fine: bool) -> Layer:
        # A lane is so low that finer steps alone would fall between its pixels.
        slowed = fine and self.handle.name in ("size", "fade")
        self.dx += x - self.pointer[0]
        self.dy += (y - self.pointer[1]) * (_SLOWED if slowed else 1)
        return dragged(self.lane, self.handle, self.dx, self.dy, fine=fine)


class Stroke(Gesture):
    def __init__(self, index: int, lane: Lane, x: float, y: float) -> None:
        super().__init__(index, lane, x, y)
        self.points: list[Point] = [(lane.age_at(x), lane.share_at(y))]

    def _moved(self, x: float, y: float, fine: bool) -> Layer:
        lane = self.lane
        last = lane.age_at(self.pointer[0])
        self.points = extended(self.points, lane.age_at(x), lane.share_at(y), last)
        return with_stroke(lane.layer, lane.channel, self.points)
