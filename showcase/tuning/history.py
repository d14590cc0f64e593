"""Undo and redo."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_STEPS = 200


class History(Generic[T]):
    def __init__(self, now: T) -> None:
        self.now = now
        self.past: list[T] = []
        self.future: list[T] = []
        self._gesture: object = None
        self._future_before: list[T] = []

    def push(self, state: T, gesture: object = None) -> None:
        """Successive states with one gesture are one step."""
        if state == self.now:
            return
        if gesture is None or gesture != self._gesture:
            self.past = [*self.past[1 - _MOST_STEPS :], self.now]
            self._future_before = self.future
        self.now, self.future, self._gesture = state, [], gesture

    def cancel(self, gesture: object) -> None:
        """As if that gesture had never begun, if it is the one under way."""
        if gesture is self._gesture:
            self.now, self.future, self._gesture = self.past.pop(), self._future_before, None

    def undo(self) -> bool:
        return self._move(self.past, self.future)

    def redo(self) -> bool:
        return self._move(self.future, self.past)

    def rewrite(self, change: Callable[[T], T]) -> None:
        """Change every state, without making a step of it."""
        self.now = change(self.now)
        self.past = list(map(change, self.past))
        self.future = list(map(change, self.future))

    def _move(self, origin: list[T], destination: list[T]) -> bool:
        if not origin:
            return False
        destination.append(self.now)
        self.now, self._gesture = origin.pop(), None
        return True
