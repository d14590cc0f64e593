"""Drive a gamepad's motors. Whatever goes wrong, they stop."""

import weakref
from contextlib import suppress
from time import monotonic
from typing import Any

from showcase.shake.checks import non_negative
from showcase.shake.shaker import Shaker, progress_of

_COMMAND = 0.1  # seconds; both libraries take 0 to mean for ever
_STALLED = 0.2
_FAINTEST = 1 / 255


class Haptics:
    """Sends `shaker.motors` to an open pyglet `Controller` or a pygame `Joystick`.

    Args:
        controller: With None it does nothing. Assign another when a pad is plugged in.
        strength: The player's setting. 0 is off.
    """

    def __init__(self, shaker: Shaker, controller: Any, strength: float = 1.0) -> None:
        self._shaker = shaker
        self._pad = Pad()
        self.controller, self.strength = controller, strength
        self._progress, self._advanced_at = progress_of(shaker), monotonic()
        weakref.finalize(self, self._pad.send, 0.0, 0.0)  # which also runs at exit

    @property
    def controller(self) -> Any:
        return self._pad.controller

    @controller.setter
    def controller(self, controller: Any) -> None:
        self._pad.connect(controller)

    @property
    def strength(self) -> float:
        return self._strength

    @strength.setter
    def strength(self, strength: float) -> None:
        self._strength = non_negative("strength", strength)

    def update(self) -> None:
        """Call it in every frame, after the shaker's own `update`."""
        now, progress = monotonic(), progress_of(self._shaker)
        if progress != self._progress or not self._shaker.active:
            self._progress, self._advanced_at = progress, now
        if now - self._advanced_at >= _STALLED:
            self.stop()
        else:
            low, high = self._shaker.motors
            self._pad.send(low * self._strength, high * self._strength)

    def stop(self) -> None:
        """Stop the motors now, as you must before closing the controller."""
        self._pad.send(0.0, 0.0)


class Pad:
    """The two motors of either library's gamepad."""

    def __init__(self) -> None:
        self.controller: Any = None
        self._running = (False, False)

    def connect(self, controller: Any) -> None:
        can_rumble = hasattr(controller, "rumble_play_strong") or hasattr(controller, "rumble")
        if controller is not None and not can_rumble:
            kind = type(controller).__name__
            raise TypeError(f"{kind} has no motors; give a pyglet Controller or a pygame Joystick")
        if controller is not self.controller:
            self.send(0.0, 0.0)
            self.controller = controller

    def send(self, low: float, high: float) -> None:
        pad, ran = self.controller, self._running
        low, high = (min(level, 1.0) if level >= _FAINTEST else 0.0 for level in (low, high))
        self._running = (low > 0, high > 0)
        if hasattr(pad, "rumble_play_strong"):
            _drive(low, ran[0], pad.rumble_play_strong, pad.rumble_stop_strong)
            _drive(high, ran[1], pad.rumble_play_weak, pad.rumble_stop_weak)
        elif pad is not None:
            # An unplugged pad raises errors of several types, and none is the game's concern.
            with suppress(Exception):
                if low or high:
                    pad.rumble(low, high, round(_COMMAND * 1000))
                elif any(ran):
                    pad.stop_rumble()


def _drive(level: float, was_running: bool, play: Any, stop: Any) -> None:
    with suppress(Exception):
        if level:
            play(level, _COMMAND)
        elif was_running:
            stop()
