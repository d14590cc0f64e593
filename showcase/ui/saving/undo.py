"""Undo and redo whichever came last: a change to the shown draft, or a rename or a delete."""

from collections.abc import Callable
from typing import NamedTuple

from showcase.tuning.drafts.history import next_moment
from showcase.tuning.saving.errors import SaveError
from showcase.ui.session.questions import Flow
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner

Act = Callable[[], Flow[None]]  # raises SaveError


class _FileStep(NamedTuple):
    what: str
    do: Act
    undo: Act
    moment: int


class Undo:
    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._tuner = session, tuner
        self._done: list[_FileStep] = []
        self._undone: list[_FileStep] = []

    @property
    def can_undo(self) -> bool:
        shown = self._session.selection.shown
        return bool(self._done) or (shown is not None and shown.next_undo is not None)

    @property
    def can_redo(self) -> bool:
        shown = self._session.selection.shown
        return bool(self._undone) or (shown is not None and shown.next_redo is not None)

    def change_files(self, what: str, do: Act, undo: Act) -> Flow[None]:
        """Raises `SaveError`."""
        yield from do()
        self._done.append(_FileStep(what, do, undo, next_moment()))
        self._undone.clear()
        self._session.notices.say(what)

    def undo(self) -> None:
        shown = self._session.selection.shown
        tuned_at = shown.next_undo if shown else None
        if self._done and (tuned_at is None or tuned_at < self._done[-1].moment):
            step = self._done.pop()
            self._start(step.undo, f"Undone: {step.what}", lambda: self._undone.append(step))
        elif shown and shown.undo():
            self._tuner.let_go()

    def redo(self) -> None:
        shown = self._session.selection.shown
        tuned_at = shown.next_redo if shown else None
        if self._undone and (tuned_at is None or self._undone[-1].moment < tuned_at):
            step = self._undone.pop()
            self._start(step.do, step.what, lambda: self._done.append(step))
        elif shown and shown.redo():
            self._tuner.let_go()

    def _start(self, act: Act, success: str, note: Callable[[], None]) -> None:
        def flow() -> Flow[None]:
            try:
                yield from act()
            except SaveError as error:
                self._session.notices.say(str(error), error=True)
            else:
                note()
                self._session.notices.say(success)

        self._session.questions.start(flow())
