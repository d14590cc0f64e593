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
        self._gone = 0.0  # seconds of the way out

    def advance(self, dt: float) -> None:
        gone = self._gone + dt if self.on else self._gone - dt
        self._gone = PAUSE_TIME if gone > PAUSE_TIME - HAIR else 0.0 if gone < HAIR else gone
        self.share = smoothstep(1 - self._gone / PAUSE_TIME)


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
