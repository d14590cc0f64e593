"""The player's setting for each group."""

from collections.abc import Iterator, MutableMapping

from showcase.shake.checks import non_negative
from showcase.shake.playback.mixer import Mixer


class Gains(MutableMapping[str, float]):
    """A group that was never set has a gain of 1."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer, self._gains = mixer, mixer.gains

    def __getitem__(self, group: str) -> float:
        return self._gains.get(group, 1.0)

    def __setitem__(self, group: str, gain: float) -> None:
        self._mixer.set_gain(group, non_negative(f"gain[{group!r}]", gain))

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
