"""Undo and redo, and showing what they have changed."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from showcase.document.draft import Draft
from showcase.document.history import FileStep, Job
from showcase.tuning.patching.errors import SaveError
from showcase.ui.session.questions import Flow, Wait
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner


class Undo:
    def __init__(
        self, session: Session, tuner: Tuner, in_view: Callable[[], list[Draft[Any]]]
    ) -> None:
        self._session, self._document = session, session.document
        self._tuner, self._in_view = tuner, in_view

    @property
    def can_undo(self) -> bool:
        return self._document.can_undo(self._in_view())

    @property
    def can_redo(self) -> bool:
        return self._document.can_redo(self._in_view())

    def undo(self) -> None:
        step = self._document.undo(self._in_view())
        if isinstance(step, FileStep):
            self.start(self._document.undo_in_files(step), f"Undone: {step.what}")
        else:
            self._show(step)

    def redo(self) -> None:
        step = self._document.redo(self._in_view())
        if isinstance(step, FileStep):
            self.start(self._document.redo_in_files(step), step.what)
        else:
            self._show(step)

    def start(self, job: Job, success: str) -> None:
        self._session.questions.start(self._reporting(job, success))

    def _reporting(self, job: Job, success: str) -> Flow[None]:
        try:
            yield from waiting_for(job)
        except SaveError as error:
            self._session.notices.say(str(error), error=True)
        else:
            self._session.notices.say(success)

    def _show(self, drafts: list[Draft[Any]]) -> None:
        if not drafts:
            return
        if self._session.selection.shown not in drafts:
            self._tuner.show(drafts[0].name)
        self._tuner.let_go()


def waiting_for(job: Job) -> Flow[None]:
    """With a progress bar for each part that takes a while. Raises `SaveError`."""
    with closing(job), suppress(StopIteration):
        work = next(job)
        while True:
            is_over = yield Wait(work.title, work.outcome.done, work.share, work.can_cancel)
            work = job.send(bool(is_over))
