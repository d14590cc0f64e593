"""What the parts of one shaker share."""

import logging

from showcase.shake.checks import HasPosition, PointLike
from showcase.shake.offset import Point
from showcase.shake.presets.layer import Kind
from showcase.shake.presets.registry import name_of

UNTURNED: Point = (1.0, 0.0)

_log = logging.getLogger("showcase.plugins")


class Context:
    __slots__ = ("_logged", "error", "listener", "stale", "turn")

    def __init__(self) -> None:
        self.listener: PointLike | HasPosition = (0.0, 0.0)
        self.turn = UNTURNED  # the direction of the view's +x in the world
        self.stale = False  # something has changed since the offset was worked out
        self.error: str | None = None
        self._logged: set[str] = set()

    def blame(self, plug: object, error: Exception) -> None:
        """Name a failed plug-in. It is logged once, though it may fail at every play."""
        title = f"the {'kind' if isinstance(plug, Kind) else 'stage'} {name_of(plug)!r}"
        self.error = f"{title} failed and is left out ({type(error).__name__}: {error})"
        if title not in self._logged:
            self._logged.add(title)
            _log.error("%s", self.error)
