"""The shaker of a scene's camera, which can take up where a recorded game's stood."""

import cmath
import math

from showcase.shake.handle import Handle
from showcase.shake.offset import Point, aim_along
from showcase.shake.playback.play import Cause, Play
from showcase.shake.recording.start import Running, Timing, resume, set_timing
from showcase.shake.shaker import Shaker


class Replayer(Shaker):
    aim_on_object: Point | None = None  # for the next play, as it was recorded

    @property
    def freeze_left(self) -> float:
        return self._freeze.left

    def begin(self, timing: Timing) -> None:
        set_timing(self._mixer, timing)

    def resume(self, state: Running, on: object = None) -> Handle:
        key, preset = self._mixer.look_up(state.play)
        return Handle([resume(self._mixer, key, preset, state, on)], self._mixer, self._journals)

    def tire(self, name: str, freshness: float) -> None:
        self._mixer.freshness.set(*self._mixer.look_up(name), freshness)

    def turn_to(self, degrees: float) -> None:
        """Clockwise, as a game's camera does."""
        turn = cmath.rect(1, -math.radians(degrees))
        if (turn.real, turn.imag) != self._mixer.turn:
            self._turn_view((turn.real, turn.imag))

    def in_world(self, direction: Point) -> Point:
        """`direction` is in the view's axes."""
        turned = complex(*direction) * complex(*self._mixer.turn)
        return turned.real, turned.imag

    def _aim_on(self, place: Point | None, cause: Cause, *, is_aimed: bool) -> Point | None:
        if self.aim_on_object:
            return aim_along(*self.aim_on_object)
        return super()._aim_on(place, cause, is_aimed=is_aimed)


def stop_after(handle: Handle, seconds: float) -> None:
    for plays in handle._parts:
        plays[0].stop_after(seconds)


def first_play_of(handle: Handle) -> Play:
    return handle._parts[0][0]
