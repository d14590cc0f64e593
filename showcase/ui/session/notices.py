"""What the window has to tell the user in passing."""

from collections.abc import Callable

_READING_SPEED = 16  # characters a second
_SHORTEST, _SHORTEST_ERROR = 1.5, 3.5  # seconds


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self.is_error = False
        self._time_left = 0.0
        self._holds: Callable[[], bool] | None = None

    def say(self, text: str, *, error: bool = False) -> None:
        self.text, self.is_error, self._holds = text, error, None
        self._time_left = (_SHORTEST_ERROR if error else _SHORTEST) + len(text) / _READING_SPEED

    def fail(self, text: str, *, while_: Callable[[], bool]) -> None:
        """An error that goes early, as soon as its cause is mended."""
        self.say(text, error=True)
        self._holds = while_

    def drop_mended(self) -> None:
        if self._holds and not self._holds():
            self.say("")

    def update(self, dt: float) -> None:
        self._time_left -= dt
        if self._time_left <= 0:
            self.text = ""
