"""What a game's options and its pause menu do to a shaker."""

from collections.abc import Callable, Iterator, MutableMapping

from showcase.shake.checks import non_negative
from showcase.shake.playback.glide import HAIR
from showcase.shake.presets.easing import smoothstep

PAUSE_TIME = 0.15


class Pause:
    """Eases the offset out while it is `on`, and back in afterwards."""

    def __init__(self) -> None:
        self.on = False
        self.share = 1.0  # of the offset, which still shows
        self.gone = 0.0  # seconds of the way out

    def advance(self, dt: float) -> float:
        """Returns how much of `dt` the plays get."""
        gone = self.gone + dt if self.on else self.gone - dt
        self.gone = PAUSE_TIME if gone > PAUSE_TIME - HAIR else 0.0 if gone < HAIR else gone
        self.share = smoothstep(1 - self.gone / PAUSE_TIME)
        return 0.0 if self.on else dt


class Gains(MutableMapping[str, float]):
    """The player's setting for each group. One that was never set has a gain of 1."""

    def __init__(self, gains: dict[str, float], set_gain: Callable[[str, float], None]) -> None:
        self._gains, self._set_gain = gains, set_gain

    def __getitem__(self, group: str) -> float:
        return self._gains.get(group, 1.0)

    def __setitem__(self, group: str, gain: float) -> None:
        self._set_gain(group, non_negative(f"gain[{group!r}]", gain))

    def __delitem__(self, group: str) -> None:
        self[group] = 1.0
        del self._gains[group]

    def __contains__(self, group: object) -> bool:
        return group in self._gains

    def __iter__(self) -> Iterator[str]:
        return iter(self._gains)

    def __len__(self) -> int:
        return len(self._gains)

    def __repr__(self) -> str:
        return repr(self._gains)
