"""The plays that `Shaker.sustain` keeps going for as long as it is called."""

import math
from dataclasses import dataclass

from showcase.shake.handle import Handle
from showcase.shake.playback.freshness import Key
from showcase.shake.playback.glide import HAIR

GRACE = 0.1  # seconds after the last call


@dataclass(slots=True)
class Sustained:
    handle: Handle
    held: object  # its preset and its object, so that their identities are not used again
    left: float = GRACE
    is_fresh: bool = True  # it was called in this frame


class Sustaining(dict[tuple[Key, int], Sustained]):
    """By the preset and the identity of the object."""

    def next_end(self) -> float:
        """None ends in the frame of its call, or one long frame would start it again."""
        return min((each.left for each in self.values() if not each.is_fresh), default=math.inf)

    def spend(self, seconds: float) -> None:
        for key, each in list(self.items()):
            each.left = max(each.left - seconds, 0.0)
            if each.left <= HAIR and not each.is_fresh:
                del self[key]
                each.handle.stop()

    def end_frame(self) -> None:
        for each in self.values():
            each.is_fresh = False
