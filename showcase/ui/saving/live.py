"""Write each change to its file as it is made, so that a game which watches it follows."""

from collections.abc import Sequence
from typing import Any

from showcase.document.draft import Draft
from showcase.document.journal import LIVE, Leftover
from showcase.document.live import LivePace
from showcase.tuning.patching.errors import SaveError
from showcase.ui.saving.saver import Saver
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.session import Session

_WRITING = "live"


class Live:
    def __init__(self, session: Session, saver: Saver) -> None:
        self._document, self._saver = session.document, saver
        self._questions, self._notices = session.questions, session.notices
        self._pace: LivePace | None = None

    @property
    def on(self) -> bool:
        return self._pace is not None

    def toggle(self) -> None:
        if self.on:
            self._questions.start(self._switch_off(), topic=_WRITING)
        else:
            self._pace = LivePace(self._document)

    def write_changes(self, *, dragging: bool) -> None:
        is_held_up = self._document.drafts.is_busy or self._questions.is_waiting(_WRITING)
        if self._pace and not is_held_up and (due := self._pace.take_due(dragging=dragging)):
            self._questions.start(self._write_each(due), topic=_WRITING)

    def before_quitting(self) -> Flow[bool]:
        """Quitting would forget the versions from before."""
        yield from self._write_each(self._pace.unwritten if self._pace else [])
        if not (changed := self._document.changed_by_live):
            return True
        answer = yield Question(
            "Keep what Live has written?",
            f"It has changed {', '.join(each.name for each in changed)} in your files.",
            ["Keep and quit", "Revert and quit", CANCEL],
        )
        if answer == "Revert and quit":
            return (yield from self._take_back(changed))
        return answer == "Keep and quit"

    def offer(self, left: Leftover) -> Flow[None]:
        """What a window left that ended under Live. With no answer, it waits for the next start."""
        answer = yield Question(
            "Live was on when the window closed",
            f"It had changed {', '.join(left.names(LIVE))} in your files. "
            "The version from before is safe. If you resume, you can still revert later.",
            ["Resume Live", "Revert", "Keep changes"],
        )
        if answer == "Keep changes":
            left.discard(LIVE)
        if answer not in ("Resume Live", "Revert"):
            return
        try:
            drafts = self._document.journal.resume_live(left)
        except SaveError as error:
            self._notices.say(f"{error}. The next start will ask again.", error=True)
            return
        if answer == "Resume Live" or not (yield from self._take_back(drafts)):
            self._pace = self._pace or LivePace(self._document)

    def _switch_off(self) -> Flow[None]:
        """What the files have then is the saved version."""
        yield from self._write_each(self._pace.unwritten if self._pace else [])
        self._pace = None
        if changed := ", ".join(each.name for each in self._document.changed_by_live):
            self._notices.say(f"Live is off. Its changes to {changed} now count as saved.")
        self._document.accept_live()

    def _take_back(self, drafts: Sequence[Draft[Any]]) -> Flow[bool]:
        changed = [each for each in drafts if each.is_changed_by_live]
        is_done = (yield from self._saver.revert(*changed)) and (
            yield from self._write_each(changed)
        )
        if is_done and not self.on:
            self._document.accept_live()
        return is_done

    def _write_each(self, drafts: Sequence[Draft[Any]]) -> Flow[bool]:
        pace, are_all_written = self._pace or LivePace(self._document), True
        for draft in drafts:
            try:
                # A question about the one before may have taken a while.
                if not draft.dirty or (yield from self._saver.write(draft, by_live=True)):
                    continue
                pace.note_failure(draft)
            except SaveError as error:
                if pace.note_failure(draft, str(error)):
                    self._saver.refuse(draft, error)
            are_all_written = False
        return are_all_written
