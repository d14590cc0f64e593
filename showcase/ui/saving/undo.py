"""Undo and redo whichever came last: a change to the shown draft, or a rename or a delete."""

from collections.abc import Callable
from typing import Any, NamedTuple

from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.history import next_moment
from showcase.tuning.saving.errors import SaveError
from showcase.ui.session.questions import Flow
from showcase.ui.session.selection import ScopeView, Tab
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
        return bool(self._done) or any(each.next_undo is not None for each in self._drafts())

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) or any(each.next_redo is not None for each in self._drafts())

    def change_files(self, what: str, do: Act, undo: Act) -> Flow[None]:
        """Raises `SaveError`."""
        yield from do()
        self._done.append(_FileStep(what, do, undo, next_moment()))
        self._undone.clear()
        self._session.notices.say(what)

    def undo(self) -> None:
        changed = {each.next_undo: each for each in self._drafts() if each.next_undo is not None}
        if self._done and all(moment < self._done[-1].moment for moment in changed):
            step = self._done.pop()
            self._start(step.undo, f"Undone: {step.what}", lambda: self._undone.append(step))
        elif changed:
            draft = changed[max(changed)]
            draft.undo()
            self._show(draft)

    def redo(self) -> None:
        undone = {each.next_redo: each for each in self._drafts() if each.next_redo is not None}
        if self._undone and all(self._undone[-1].moment < moment for moment in undone):
            step = self._undone.pop()
            self._start(step.do, step.what, lambda: self._done.append(step))
        elif undone:
            draft = undone[min(undone)]
            draft.redo()
            self._show(draft)

    def _drafts(self) -> list[Draft[Any]]:
        """The one in the panel and, in the Mix view, all the others that the scene plays."""
        session, selection = self._session, self._session.selection
        drafts = [selection.shown]
        shows_mix = session.preferences.now.scope and selection.scope_view == ScopeView.MIX
        if shows_mix and selection.tab != Tab.STAGES:
            drafts += map(session.drafts.get, self._tuner.used_by_scene)
        return list(filter(None, drafts))

    def _show(self, draft: Draft[Any]) -> None:
        if draft is not self._session.selection.shown:
            self._tuner.show(draft.name)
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
