"""Offer back what a window has left in its journal."""

from pathlib import Path

from showcase.document.journal import LIVE, UNSAVED, Leftover
from showcase.document.state_folder import discard
from showcase.ui.saving.live import Live
from showcase.ui.session.questions import Flow, Question
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.causes import in_words


class Recovery:
    def __init__(self, session: Session, tuner: Tuner, live: Live) -> None:
        self._session, self._tuner, self._live = session, tuner, live
        self._journal = session.document.journal

    def start(self, folder: Path) -> None:
        for path in self._journal.start(folder):
            self._session.questions.start(self._offer(path))

    def keep(self) -> None:
        journal, was_told = self._journal, bool(self._journal.failure)
        journal.keep()
        if journal.failure and not was_told:
            message = f"Cannot keep a copy of your unsaved work, so save often. {journal.failure}"
            self._session.notices.fail(message, while_=lambda: bool(journal.failure))

    def _offer(self, path: Path) -> Flow[None]:
        """With no answer, it waits for the next start."""
        try:
            left = Leftover(path)
        except (OSError, ValueError) as error:
            text = f"It stays in {path}, but {in_words(error)}."
            answer = yield Question("Unsaved tuning cannot be restored", text, ["Later", "Discard"])
            if answer == "Discard":
                discard(path)
            return
        if left.names(UNSAVED):
            yield from self._offer_unsaved(left)
        if left.names(LIVE):
            yield from self._live.offer(left)

    def _offer_unsaved(self, left: Leftover) -> Flow[None]:
        names = ", ".join(left.names(UNSAVED))
        answer = yield Question(
            "Restore your unsaved tuning?",
            f"The window closed with unsaved changes to {names}. "
            "Restoring them changes none of your files.",
            ["Restore", "Discard", "Later"],
        )
        if answer == "Discard":
            left.discard(UNSAVED)
        elif answer == "Restore":
            self._tuner.reveal(self._journal.restore(left)[0])
            self._session.notices.say(f"Restored your changes to {names}")
