"""A plug-in that fails is left out and named, and the game goes on."""

import logging

from showcase.shake.presets.layer import Kind
from showcase.shake.presets.registry import name_of
from showcase.yamlio.causes import in_words

_log = logging.getLogger("showcase.plugins")


class Faults:
    def __init__(self) -> None:
        self.last: str | None = None
        self._logged: set[str] = set()

    def blame(self, plug: object, error: Exception) -> None:
        """It is logged once, though it may fail at every play."""
        title = f"the {'kind' if isinstance(plug, Kind) else 'stage'} {name_of(plug)!r}"
        self.last = f"{title} failed and is left out ({in_words(error)})"
        if title not in self._logged:
            self._logged.add(title)
            _log.error("%s", self.last)
