"""What the window has to tell the user, or ask them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

_READING_SPEED = 16  # characters a second


class Answer(NamedTuple):
    label: str
    act: Callable[[], object] = lambda: None


class Question(NamedTuple):
    """The first answer is the default. Escape gives none."""

    title: str
    text: str
    answers: Sequence[Answer]


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self.is_error = False
        self.question: Question | None = None
        self._time_left = 0.0
        self._holds: Callable[[], bool] | None = None

    def say(self, text: str, *, error: bool = False) -> None:
        self.text, self.is_error, self._holds = text, error, None
        self._time_left = 1.5 + len(text) / _READING_SPEED + 2 * error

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
