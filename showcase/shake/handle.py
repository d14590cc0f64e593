"""A game's hold on one play."""

from __future__ import annotations

from showcase.shake.checks import PointLike, finite_point, non_negative, position_of
from showcase.shake.playback.glide import GLIDE_TIME
from showcase.shake.playback.mixer import Mixer
from showcase.shake.playback.play import Play
from showcase.shake.recording.journal import Journal, Stopped


class Handle:
    """Returned by `Shaker.play`. It is safe to use after the play is over."""

    __slots__ = ("__weakref__", "_journals", "_mixer", "_plays")

    def __init__(self, plays: list[Play], mixer: Mixer, journals: list[Journal]) -> None:
        self._plays = plays  # with trauma, the one-shots of each hit follow the main play
        self._mixer, self._journals = mixer, journals

    @property
    def active(self) -> bool:
        """True until the play is silent for good, which is after its release."""
        return any(not play.over for play in self._plays)

    def stop(self) -> None:
        """Fall to silence over each layer's `release`."""
        for journal in self._journals:
            if self.active:
                journal.note(Stopped(self._plays[0].number))
                # A recording that starts after a trauma has drained knows only its one-shots.
                for play in self._plays[1:]:
                    journal.note(Stopped(play.number))
        self._mixer.stop(self._plays)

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
        play = self._plays[0]
        if self._journals and not play.over:
            if place is not None:
                position_of(self._mixer.listener)  # a call that is refused is not recorded
            for journal in self._journals:
                journal.steering(play, strength, rate, place, over)
        self._mixer.steer(play, strength, rate, place, over)
