"""Write each change to its file as it is made, so that a game which watches it follows."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from pydantic_core import PydanticSerializationError

from showcase.scene.workspace.workspace import home_of
from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.versions import Side
from showcase.tuning.recovery.record import LiveWrite, UnsavedWork, record_of_live
from showcase.tuning.recovery.state_folder import UnsavedFile, discard
from showcase.tuning.saving.errors import SaveError
from showcase.ui.saving.saver import Saver
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.session import Session
from showcase.yamlio.causes import in_words
from showcase.yamlio.consulted import stamp_of

_BETWEEN_WRITES = 0.2  # seconds, while a drag runs
_AFTER_TYPING = 0.6
_BETWEEN_TRIES = 2.0  # after an error whose cause may pass with no trace in the file
_WRITING = "live"


class _Failure(NamedTuple):
    """A write that did not happen. It is tried again when the draft or its file changes."""

    tried: object
    retry_at: float
    message: str = ""


class Live:
    """What it has overwritten is kept on disk too, once `start` is called."""

    def __init__(self, session: Session, saver: Saver) -> None:
        self._session, self._saver = session, saver
        self._on = False
        self._seen: dict[Draft[Any], object] = {}
        self._failures: dict[Draft[Any], _Failure] = {}
        self._changed_at = self._written_at = 0.0
        self._file: UnsavedFile | None = None
        self._kept: list[LiveWrite] = []

    @property
    def on(self) -> bool:
        return self._on

    def start(self, folder: Path) -> None:
        self._file = UnsavedFile(folder / "live", home_of(self._session.workspace.root))
        for path in self._file.left_by_others():
            self._session.questions.start(self._offer(path))

    def stop(self) -> None:
        if self._file:
            self._file.remove()
        self._file = None

    def toggle(self) -> None:
        if self._on:
            self._session.questions.start(self._switch_off(), topic=_WRITING)
            return
        self._on, self._failures = True, {}

    def write_changes(self, *, dragging: bool) -> None:
        session, now = self._session, monotonic()
        if session.is_rewriting_files:
            return
        if self._on and not session.questions.is_waiting(_WRITING):
            unwritten = {draft: draft.state for draft in self._unwritten()}
            if unwritten != self._seen:
                self._seen, self._changed_at = dict(unwritten), now
            is_typing = now - self._changed_at < _AFTER_TYPING
            due = [each for each in unwritten if not (is_typing and each.state.has_text)]
            if due and not (dragging and now - self._written_at < _BETWEEN_WRITES):
                self._written_at = now
                session.questions.start(self._write_each(due), topic=_WRITING)
        with suppress(SaveError):  # the next write fails the same way, and says so
            self._keep_originals()

    def expect_rename(self, draft: Draft[Any], name: str) -> None:
        """So that it is found under either name after a crash. Raises `SaveError`."""
        self._keep_originals({draft: LiveWrite(draft.name, draft.path, draft.versions, name)})

    def before_quitting(self) -> Flow[bool]:
        """Quitting would forget the versions from before."""
        if self._on:
            yield from self._write_each(self._unwritten())
        changed = [each for each in self._session.all_drafts if each.versions.live_has_changed_it]
        if not changed:
            return True
        answer = yield Question(
            "Keep what Live has written?",
            f"It has changed {', '.join(each.name for each in changed)} in your files.",
            ["Keep and quit", "Revert and quit", CANCEL],
        )
        if answer == "Revert and quit":
            return (yield from self._take_back(changed))
        return answer == "Keep and quit"

    def _switch_off(self) -> Flow[None]:
        """What the files have then is the saved version."""
        yield from self._write_each(self._unwritten())
        self._on = False
        drafts = self._session.all_drafts
        if changed := ", ".join(each.name for each in drafts if each.versions.live_has_changed_it):
            self._session.notices.say(f"Live is off. Its changes to {changed} now count as saved.")
        for draft in drafts:
            draft.accept_live()

    def _offer(self, path: Path) -> Flow[None]:
        """What a window left that ended under Live. With no answer, it waits for the next start."""
        session = self._session
        try:
            work = UnsavedWork(path.read_bytes())
        except (OSError, ValueError):
            return  # it stays, for a run that has its plug-in
        answer = yield Question(
            "Live was on when the window closed",
            f"It had changed {', '.join(work.names)} in your files. "
            "The version from before is safe. If you resume, you can still revert later.",
            ["Resume Live", "Revert", "Keep it"],
        )
        if answer == "Keep it":
            discard(path)
        if answer not in ("Resume Live", "Revert"):
            return
        try:
            drafts = work.resume_live(session.drafts, session.stages_draft, session.defined)
            self._keep_originals()
        except SaveError as error:
            session.notices.say(f"{error}. The next start will ask again.", error=True)
            return
        discard(path)
        if answer == "Resume Live" or not (yield from self._take_back(drafts)):
            self._on = True

    def _take_back(self, drafts: Iterable[Draft[Any]]) -> Flow[bool]:
        for draft in drafts:
            self._failures.pop(draft, None)
            if not (yield from self._saver.revert(draft)):
                return False
            if draft.dirty and not (yield from self._write(draft)):
                return False
            draft.accept_live()
        return True

    def _unwritten(self) -> list[Draft[Any]]:
        def is_due(draft: Draft[Any]) -> bool:
            failure = self._failures.get(draft)
            if failure and failure.tried == self._circumstances(draft):
                return monotonic() >= failure.retry_at
            return not draft.state.mistyped

        return list(filter(is_due, self._session.unsaved))

    def _circumstances(self, draft: Draft[Any]) -> object:
        return draft.state, stamp_of(self._saver.file_for(draft))

    def _write_each(self, drafts: list[Draft[Any]]) -> Flow[None]:
        for draft in drafts:
            if draft.dirty:  # a question about the one before may have taken a while
                yield from self._write(draft)

    def _write(self, draft: Draft[Any]) -> Flow[bool]:
        def save(into: Path, keep: Side | None) -> None:
            coming = LiveWrite(draft.name, into, draft.versions.written_by_live(draft.state.value))
            self._keep_originals({draft: coming})  # nothing is overwritten unless that is safe
            draft.save(into=into, keep=keep, by_live=True)

        last = self._failures.pop(draft, None)
        try:
            if (yield from self._saver.write(draft, save)):
                return True
            self._failures[draft] = _Failure(self._circumstances(draft), math.inf)
        except SaveError as error:
            failure = _Failure(self._circumstances(draft), monotonic() + _BETWEEN_TRIES, str(error))
            if not last or (last.tried, last.message) != (failure.tried, failure.message):
                self._saver.refuse(draft, error)
            self._failures[draft] = failure
        return False

    def _keep_originals(self, coming: Mapping[Draft[Any], LiveWrite] | None = None) -> None:
        """With the writes that are `coming`, so that a crash loses nothing. Raises `SaveError`."""
        drafts = self._session.all_drafts
        writes = {each: LiveWrite(each.name, each.path, each.versions) for each in drafts}
        writes.update(coming or {})
        kept = [each for each in writes.values() if each.versions.without_live]
        if not self._file or kept == self._kept:
            return
        try:
            if kept:
                self._file.write(record_of_live(kept))
            else:
                self._file.remove()
        except (OSError, PydanticSerializationError) as error:
            message = "Live saves nothing, as it cannot keep the version from before"
            raise SaveError(f"{message}: {in_words(error)}") from None
        self._kept = kept
