"""One layer of one play."""

from __future__ import annotations

import math

from showcase.shake.hashing import mix
from showcase.shake.offset import Point
from showcase.shake.playback.glide import HAIR, Glide, Remainder
from showcase.shake.presets.easing import smoothstep
from showcase.shake.presets.layer import Layer, motion_maker
from showcase.shake.presets.plan import Plan


def seed_in_play(layer: Layer, index: int, play_seed: int) -> int:
    return mix(play_seed, index) >> 33 if layer.seed is None else layer.seed


class Track:
    __slots__ = (
        "delay", "end", "fading", "fall", "gain", "index", "layer", "motion", "plan",
        "released_at", "roll", "shift", "weight", "xx", "xy", "yx", "yy", "zoom",
    )  # fmt: skip

    def __init__(self, layer: Layer, plan: Plan, index: int, play_seed: int) -> None:
        self.layer, self.plan, self.index = layer, plan, index
        seed = seed_in_play(layer, index, play_seed)
        self.motion = motion_maker(type(layer.kind))(layer.kind, seed, layer)
        self.gain, self.end = plan.gain, plan.envelope.end - HAIR
        self.delay, self.roll, self.zoom = plan.delay, plan.roll, plan.zoom
        self.xx, self.yy = plan.size  # the matrix that sizes and aims its x and y
        self.xy = self.yx = 0.0
        self.shift = 0.0  # added to the motion's time, to keep its phase through a retuning
        self.fading = False  # either of the next two has been set
        self.weight: Glide | Remainder | None = None  # a glide if it is on its way out
        self.released_at = math.inf
        self.fall = (1.0, plan.release)  # from which share it is released, and over how long

    @property
    def stays(self) -> bool:
        return self.plan.sustained and not isinstance(self.weight, Glide)

    def turn(self, aim: Point) -> None:
        size = self.plan.size[0]
        self.xx = self.yy = size * aim[0]
        self.yx = size * aim[1]
        self.xy = -self.yx

    def release(self, time: float, over: float) -> None:
        """A second release counts only if it ends sooner."""
        if time + over < self.released_at + self.fall[1] - HAIR:
            self.fall = (self._fallen_to(time) if time >= self.released_at else 1.0, over)
            self.released_at, self.fading = time, True

    def crossfade(self, weight: Glide | Remainder) -> None:
        self.weight, self.fading = weight, True

    def share(self, time: float, age: float) -> float | None:
        """What delay, release and retuning leave of it. None once it is over."""
        if age >= self.end:
            return None
        share = 1.0 if age > -HAIR else 0.0
        if self.weight:
            if time < self.weight.end - HAIR:
                share *= self.weight.at(time)
            elif self.stays:
                self.weight, self.fading = None, self.released_at < math.inf
            else:
                return None
        if time >= self.released_at:
            is_over = self.fall[1] - (time - self.released_at) <= HAIR
            return None if is_over else share * self._fallen_to(time)
        return share

    def _fallen_to(self, time: float) -> float:
        start, over = self.fall
        return start * smoothstep((over - (time - self.released_at)) / over)

    def ceiling(self, age: float) -> float:
        """No gain that is still to come is higher than this."""
        envelope = self.plan.envelope
        return 0.0 if age >= envelope.end else 1.0 if age < envelope.attack else self.gain(age)

    def force(self, age: float) -> float:
        """The pixels that it can still reach. One that a retuning has replaced has none."""
        if isinstance(self.weight, Glide):
            return 0.0
        return self.plan.reach * self.ceiling(age) * self.plan.outline.at(max(age, 0.0))

    def starts_at_rest(self) -> bool:
        try:
            return not (self.gain(0.0) and any(self.motion(0.0)))
        except Exception:
            return False  # it is blamed when it is next sampled

    def continue_from(self, old: Track, clock: float) -> None:
        """Pick up the motion where `old` has it, so that their crossfade does not beat."""
        old_pace, pace = old.plan.pace, self.plan.pace
        if old_pace and pace and clock > max(old.delay, self.delay):
            cycles = (clock - old.delay + old.shift) * old_pace
            same = old_pace == pace and old.delay == self.delay
            self.shift = old.shift if same else cycles / pace - (clock - self.delay)
