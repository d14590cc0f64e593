"""A game's hold on one play."""

from __future__ import annotations

from showcase.shake.checks import PointLike, finite_point, non_negative, position_of
from showcase.shake.playback.context import Context
from showcase.shake.playback.glide import GLIDE_TIME
from showcase.shake.playback.play import Play


class Handle:
    """Returned by `Shaker.play`. It is safe to use after the play is over."""

    __slots__ = ("_context", "_plays")

    def __init__(self, plays: list[Play], context: Context) -> None:
        self._plays = plays  # with trauma, the one-shots of each hit follow the main play
        self._context = context

    @property
    def active(self) -> bool:
        """True until the play is silent for good, which is after its release."""
        return any(not play.over for play in self._plays)

    def stop(self) -> None:
        """Fall to silence over each layer's `release`."""
        for play in self._plays:
            if not play.over:
                play.stop()
                self._context.stale = True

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
        play = self._plays[0]
        if at is not None:
            play.set_place(finite_point("at", at), position_of(self._context.listener), over)
        if strength is not None:
            play.set_strength(strength, over)
        if rate is not None:
            play.set_rate(rate, over)
        if not over:
            self._context.stale = True
