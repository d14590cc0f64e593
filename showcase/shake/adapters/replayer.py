"""The shaker of a scene's camera, which can take up where a recorded game's stood."""

import cmath
import math

from showcase.shake.handle import Handle
from showcase.shake.offset import Point
from showcase.shake.recording.start import Running, Timing, resume, set_timing
from showcase.shake.shaker import Shaker


class Replayer(Shaker):
    def begin(self, timing: Timing) -> None:
        set_timing(self._mixer, timing)

    def resume(self, state: Running) -> Handle:
        key, preset = self._mixer.look_up(state.play)
        return Handle(resume(self._mixer, key, preset, state), self._mixer, self._journals)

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
