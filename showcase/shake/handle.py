"""A game's hold on one play."""

from __future__ import annotations

from showcase.shake.checks import PointLike, finite_point, non_negative, position_of
from showcase.shake.playback.glide import GLIDE_TIME
from showcase.shake.playback.mixer import Mixer, Parts, main_of
from showcase.shake.recording.journal import Journal, Stopped


class Handle:
    """Returned by `Shaker.play`. It is safe to use after the play is over."""

    __slots__ = ("__weakref__", "_journals", "_mixer", "_number", "_parts")

    def __init__(
        self, parts: Parts, mixer: Mixer, journals: list[Journal], number: int | None = None
    ) -> None:
        """A recording knows a call with an object by its `number`, and any other by its plays'."""
        self._parts = parts  # with trauma, the one-shots of each hit follow the main play
        self._mixer, self._journals, self._number = mixer, journals, number

    @property
    def active(self) -> bool:
        """True until the play is silent for good, which is after its release."""
        return any(not play.over for plays in self._parts for play in plays)

    def stop(self, *, over: float | None = None) -> None:
        """Fall to silence over each layer's `release`, or else over `over` seconds."""
        over = None if over is None else non_negative("over", over)
        if self._journals and self.active:
            # A recording that starts after a trauma has drained knows only its one-shots.
            own = [play.number for play in self._parts[0]]
            for number in own if self._number is None else [self._number]:
                for journal in self._journals:
                    journal.note(Stopped(number, over))
        for plays in self._parts:
            self._mixer.stop(plays, over)

    def set(
        self,
        *,
        strength: float | None = None,
        rate: float | None = None,
        at: PointLike | None = None,
        over: float = GLIDE_TIME,
    ) -> None:
        """Glide to new values over `over` seconds. The same target again changes nothing.

        A new `at` changes the falloff. Aim and arrival stay as they were at the play.
        """
        over = non_negative("over", over)
        strength = None if strength is None else non_negative("strength", strength)
        rate = None if rate is None else non_negative("rate", rate)
        place = None if at is None else finite_point("at", at)
        if place is not None:
            position_of(self._mixer.listener)  # a call that is refused must change nothing
        if self._journals and not (main := main_of(self._parts)).over:
            number = main.number if self._number is None else self._number
            for journal in self._journals:
                journal.steering(number, main, strength, rate, place, over)
        for plays in self._parts:
            self._mixer.steer(plays[0], strength, rate, place, over)
