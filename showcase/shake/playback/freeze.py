"""Hit-stop: for how long the game's world stands still."""

from showcase.shake.playback.glide import HAIR
from showcase.shake.presets.preset import LONGEST_FREEZE

_RESPITE = 0.1  # seconds for which the world moves, once a freeze has been cut at its limit


class Freeze:
    """It runs on the game's real time."""

    def __init__(self) -> None:
        self.scale = 1.0
        self.left = 0.0
        self.is_counting = False  # it has a use for `advance`
        self._lasted = 0.0  # since the world last moved
        self._respite = 0.0

    def start(self, seconds: float) -> None:
        """Of two that overlap, the later end wins."""
        seconds, room = seconds * self.scale, LONGEST_FREEZE - self._lasted
        if self._respite or seconds <= HAIR:
            return
        if seconds > room + HAIR:
            seconds, self._respite = room if room > HAIR else 0.0, _RESPITE
        self.left, self.is_counting = max(self.left, seconds), True

    def advance(self, dt: float) -> float:
        """Returns how much of `dt` the world gets."""
        moving = dt - self.left
        if moving <= HAIR:
            self.left = -moving if moving < -HAIR else 0.0
            self._lasted += dt
            return 0.0
        self.left = self._lasted = 0.0
        self._respite = self._respite - moving if self._respite - moving > HAIR else 0.0
        self.is_counting = bool(self._respite)
        return moving

    def end(self) -> None:
        self.left = self._lasted = self._respite = 0.0
        self.is_counting = False
