"""The one history of all drafts. Undo takes the last step that concerns those in view."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple

from showcase.document.change import Change
from showcase.document.page import Page
from showcase.yamlio.problems import Problem

_MOST_STEPS = 1000
_MOST_TEXT = 64_000_000  # characters, in all of them together


class Typed(NamedTuple):
    """A preset's YAML just as it was typed, which may have an error."""

    text: str
    over: Page  # where the typing began
    result: Page  # the same, with the last text that was valid
    problems: list[Problem]
    is_valid: bool


class Edit(NamedTuple):
    draft: Any
    change: Change
    typed_before: Typed | None
    typed_after: Typed | None

    @property
    def reversed(self) -> Edit:
        return Edit(self.draft, self.change.reversed, self.typed_after, self.typed_before)


class Work(NamedTuple):
    """A part of a job that takes a while, and goes on in another thread."""

    title: str
    outcome: Future[None]
    share: Callable[[], float]
    can_cancel: bool


# It is sent whether to go on, once its work is done or given up. It raises `SaveError`.
Job = Generator[Work, bool, None]


class FileStep(NamedTuple):
    """A rename or a delete, which changes the files at once."""

    what: str
    do: Callable[[], Job]
    undo: Callable[[], Job]


Step = list[Edit] | FileStep


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._gesture: object = None
        self._undone_before: list[Step] = []  # the gesture

    def record(self, step: Step, gesture: object = None) -> None:
        """Successive edits of one draft with one gesture are one step."""
        if isinstance(step, list) and (going_on := self.under_way(step[0].draft, gesture)):
            last, edit = going_on[-1], step[0]
            if last.change.after is edit.change.before:
                change = Change(last.change.before, edit.change.after, edit.change.names)
                going_on[-1] = Edit(edit.draft, change, last.typed_before, edit.typed_after)
            else:
                going_on.append(edit)
            return
        self._gesture, self._undone_before = gesture, self.undone
        self.undone = [each for each in self.undone if not _rivals(each, step)]
        self.done.append(step)
        size = sum(map(_size, self.done))
        while len(self.done) > _MOST_STEPS or (size > _MOST_TEXT and self.done[1:]):
            size -= _size(self.done.pop(0))

    def under_way(self, draft: object, gesture: object) -> list[Edit]:
        """What that gesture has done to the draft so far."""
        step = self.done[-1] if gesture is not None and gesture == self._gesture else None
        return step if isinstance(step, list) and step[0].draft is draft else []

    def cancel(self, gesture: object) -> list[Edit]:
        """Forget its step, if it is the one under way. Gives what has to be taken back."""
        if gesture is not self._gesture or not isinstance(step := self.done[-1], list):
            return []
        self.done.pop()
        self._gesture, self.undone = None, self._undone_before
        return step

    def take(self, steps: list[Step], in_view: Collection[object]) -> Step | None:
        """The last of the steps that are `done` or `undone`, for Undo or Redo."""
        index = last_of(steps, in_view)
        self._gesture = None
        return None if index is None else steps.pop(index)


def last_of(steps: Sequence[Step], in_view: Collection[object]) -> int | None:
    for index in reversed(range(len(steps))):
        step = steps[index]
        if isinstance(step, FileStep) or any(edit.draft in in_view for edit in step):
            return index
    return None


def _rivals(undone: Step, new: Step) -> bool:
    """Whether the new step takes its place, so that it can no longer be redone."""
    if isinstance(undone, FileStep) or isinstance(new, FileStep):
        return isinstance(undone, FileStep) and isinstance(new, FileStep)
    return not {edit.draft for edit in undone}.isdisjoint(edit.draft for edit in new)


def _size(step: Step) -> int:
    return 0 if isinstance(step, FileStep) else sum(edit.change.after.size for edit in step)
