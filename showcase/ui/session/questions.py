"""What the window has to ask, one question at a time.

Something that asks is written as a flow: a generator that yields each question, and is sent its
answer. The answer is None if the user cancelled, or if what was asked about has gone.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from showcase.ui.session.notices import Notices

T = TypeVar("T")

CANCEL = "Cancel"
_OVER = "over"


@dataclass(frozen=True, eq=False)
class Ask:
    title: str
    # It is withdrawn as soon as this is false.
    holds: Callable[[], bool] = field(default=lambda: True, kw_only=True)


@dataclass(frozen=True, eq=False)
class Question(Ask):
    """Its answer is one of `answers`, of which the first is the default."""

    text: str
    answers: Sequence[str]


@dataclass(frozen=True, eq=False)
class Prompt(Ask):
    """Its answer is the text, as the user has changed it."""

    text: str
    verb: str
    note: str = ""
    refusal: str = ""  # why this text will not do


@dataclass(frozen=True, eq=False)
class Remedy(Ask):
    """A command for the user to run. Its answer is true if they have copied it."""

    text: str
    command: str


@dataclass(frozen=True, eq=False)
class Wait(Ask):
    """For work that takes a while. Its answer is true once that is over."""

    is_over: Callable[[], bool]  # called once in each frame
    share: Callable[[], float]
    can_cancel: bool = True


Flow = Generator[Ask, str | None, T]


def typed_for(prompt: Prompt, use: Callable[[str], T]) -> Flow[T | None]:
    """Asks until `use` takes the text, which it refuses by raising `ValueError`."""
    while (text := (yield prompt)) is not None:
        try:
            return use(text)
        except ValueError as error:
            prompt = replace(prompt, text=text, refusal=str(error))
    return None


@dataclass(eq=False)
class _Waiting:
    flow: Flow[object]
    topic: str
    asked: Ask


class Questions:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._queue: list[_Waiting] = []

    @property
    def current(self) -> Ask | None:
        """The one to show."""
        return self._queue[0].asked if self._queue else None

    def is_waiting(self, topic: str) -> bool:
        return any(each.topic == topic for each in self._queue)

    def start(self, flow: Flow[object], *, topic: str = "", first: bool = False) -> None:
        """It runs at once, up to its first question. A flow on the same `topic` is given up."""
        self.give_up_on(topic)
        if asked := next(flow, None):
            self._queue.insert(0 if first else len(self._queue), _Waiting(flow, topic, asked))

    def give_up_on(self, topic: str) -> None:
        for old in [each for each in self._queue if topic and each.topic == topic]:
            self._give_up(old)

    def answer(self, asked: Ask, answer: str | None) -> None:
        """A flow keeps its place in the queue for whatever it asks next."""
        waiting = next((each for each in self._queue if each.asked is asked), None)
        if not waiting or (isinstance(asked, Wait) and not (answer or asked.can_cancel)):
            return
        if isinstance(asked, Question) and answer == CANCEL:
            answer = None
        try:
            waiting.asked = waiting.flow.send(answer)
        except StopIteration:
            self._queue.remove(waiting)

    def end_waits(self) -> None:
        for asked in [each.asked for each in self._queue]:
            if isinstance(asked, Wait) and asked.is_over():
                self.answer(asked, _OVER)

    def withdraw_outdated(self) -> None:
        for asked in [each.asked for each in self._queue]:
            if not asked.holds():
                if asked is self.current:
                    self._notices.say("The files have changed, so that question no longer applies")
                self.answer(asked, None)

    def close(self) -> None:
        while self._queue:
            self._give_up(self._queue[0])

    def _give_up(self, waiting: _Waiting) -> None:
        self._queue.remove(waiting)
        waiting.flow.close()
