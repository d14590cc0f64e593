"""Undo and redo."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_STEPS = 200

# Numbers every step that can be undone, in any history, so that the latest of them is known.
next_moment = count().__next__


@dataclass(frozen=True)
class Step(Generic[T]):
    """The state that undoing or redoing a change leads to, and when that change was made."""

    state: T
    moment: int


class History(Generic[T]):
    def __init__(self, now: T) -> None:
        self.now = now
        self._past: list[Step[T]] = []
        self._future: list[Step[T]] = []
        self._gesture: object = None
        self._future_before: list[Step[T]] = []

    @property
    def next_undo(self) -> int | None:
        """The moment of the change that `undo` would take back."""
        return self._past[-1].moment if self._past else None

    @property
    def next_redo(self) -> int | None:
        return self._future[-1].moment if self._future else None

    def push(self, state: T, gesture: object = None) -> None:
        """Successive states with one gesture are one step."""
        if state == self.now:
            return
        if gesture is None or gesture != self._gesture:
            self._past = [*self._past[1 - _MOST_STEPS :], Step(self.now, next_moment())]
            self._future_before = self._future
        self.now, self._future, self._gesture = state, [], gesture

    def cancel(self, gesture: object) -> None:
        """As if that gesture had never begun, if it is the one under way."""
        if gesture is self._gesture:
            self.now, self._future = self._past.pop().state, self._future_before
            self._gesture = None

    def undo(self) -> bool:
        return self._move(self._past, self._future)

    def redo(self) -> bool:
        return self._move(self._future, self._past)

    def rewrite(self, change: Callable[[T], T]) -> None:
        """Change every state, without making a step of it."""

        def rewritten(steps: list[Step[T]]) -> list[Step[T]]:
            return [Step(change(step.state), step.moment) for step in steps]

        self.now = change(self.now)
        self._past, self._future = rewritten(self._past), rewritten(self._future)
        self._future_before = rewritten(self._future_before) if self._gesture else []

    def _move(self, origin: list[Step[T]], destination: list[Step[T]]) -> bool:
        if not origin:
            return False
        step = origin.pop()
        destination.append(Step(self.now, step.moment))
        self.now, self._gesture = step.state, None
        return True
