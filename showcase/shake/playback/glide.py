"""Values that never jump."""

from __future__ import annotations

from typing import NamedTuple

GLIDE_TIME = 0.05  # three frames: quick enough to feel immediate, long enough not to snap
HAIR = 1e-9  # summed frame times may fall this far short of the time that they add up to


class Glide(NamedTuple):
    """Goes from `origin` at time `start` to `target` at time `end`.

    It is linear because games retarget it every frame, and an eased start would then stall it.
    """

    origin: float
    target: float
    start: float = 0.0
    end: float = 0.0

    def at(self, time: float) -> float:
        origin, target, start, end = self
        if time >= end:
            return target
        if time <= start:
            return origin
        return origin + (target - origin) * (time - start) / (end - start)

    def towards(self, target: float, time: float, over: float = GLIDE_TIME) -> Glide:
        return self if target == self.target else Glide(self.at(time), target, time, time + over)

    def area(self, time: float) -> float:
        """The integral from `start` to `time`."""
        if time <= self.start:
            return (time - self.start) * self.origin
        gliding = min(time, self.end)
        ramp = (gliding - self.start) * (self.origin + self.at(gliding)) / 2
        return ramp + (time - gliding) * self.target


FULL = Glide(1.0, 1.0)


def steady(value: float) -> Glide:
    return FULL if value == 1 else Glide(value, value)


class Remainder(NamedTuple):
    """What the outgoing sides of a crossfade leave of 1.

    With this as the incoming side, crossfades that interrupt each other still add up to 1.
    """

    outgoing: tuple[Glide, ...] = ()
    end: float = 0.0

    def at(self, time: float) -> float:
        return max(1.0 - sum(glide.at(time) for glide in self.outgoing), 0.0)

    def hand_over(self, time: float) -> tuple[Glide, Remainder]:
        """Its own way out from `time` on, and the side that comes in instead."""
        leaving = Glide(self.at(time), 0.0, time, time + GLIDE_TIME)
        outgoing = (g for g in (*self.outgoing, leaving) if g.end > time and g.origin > HAIR)
        return leaving, Remainder(tuple(outgoing), leaving.end)
