"""Write each change to its file as it is made, so that a game which watches it follows."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from showcase.tuning.draft import Draft
from showcase.tuning.state_folder import UnsavedFile, discard
from showcase.tuning.unsaved import UnsavedWork, record_before_live
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.recovery import home_of
from showcase.ui.model.saver import Saver, Then
from showcase.ui.model.window_model import WindowModel
from showcase.yamlio.causes import in_words

_BETWEEN_WRITES = 0.2  # seconds, while a drag runs
_AFTER_TYPING = 0.6


class Live:
    """The versions from before it was switched on are kept on disk too, once `start` is called."""

    def __init__(self, model: WindowModel, saver: Saver) -> None:
        self.on = False
        self._model, self._saver = model, saver
        self._written: list[Draft[Any]] = []
        self._seen: dict[Draft[Any], object] = {}
        self._tried: dict[Draft[Any], object] = {}  # a save that failed waits for the next change
        self._changed_at = self._written_at = 0.0
        self._file: UnsavedFile | None = None
        self._kept = record_before_live([])
        self._left: list[Path] = []

    def start(self, folder: Path) -> None:
        self._file = UnsavedFile(folder / "live", home_of(self._model.workspace.root))
        self._left = self._file.left_by_others()

    def toggle(self) -> None:
        """Once it is off, what the files have is the saved version."""
        self.write_changes(at_once=True)
        self.on = self._saver.is_quiet = not self.on
        self._tried.clear()
        if self.on:
            self._model.notices.say("Each change is now saved at once. Revert undoes them all.")
        else:
            self.accept(*self._written)

    def accept(self, *drafts: Draft[Any]) -> None:
        """What they are now is the version to go back to."""
        for draft in drafts:
            draft.before_live = None
        self._written = [each for each in self._written if each not in drafts]
        self._model.outdate_presets()
        self._keep_originals()

    def write_changes(self, *, at_once: bool = False) -> None:
        if not self.on:
            return
        unsaved, now = {draft: draft.state for draft in self._model.unsaved}, monotonic()
        if unsaved != self._seen:
            self._seen, self._changed_at = dict(unsaved), now
        for draft, state in unsaved.items():
            typing = state.has_text and now - self._changed_at < _AFTER_TYPING
            too_soon = self._model.dragging and now - self._written_at < _BETWEEN_WRITES
            if state.mistyped or self._tried.get(draft) == state:
                continue
            # A save may ask a question, and a second would take the place of the first.
            if at_once or not (typing or too_soon or self._model.notices.question):
                self._write(draft)
                self._written_at = now

    def ask_before(self, quit: Then) -> None:
        """Quitting would forget the versions from before."""

        def leave(*, going_back: bool) -> None:
            self._finish(going_back=going_back)
            quit()

        self.write_changes(at_once=True)
        changed = [each.name for each in self._written if each.departed and not each.dirty]
        if not changed:
            quit()
            return
        self._model.notices.question = Question(
            "Keep what Live has written?",
            f"It has changed {', '.join(changed)} in your files.",
            [
                Answer("Keep and quit", partial(leave, going_back=False)),
                Answer("Revert and quit", partial(leave, going_back=True)),
                Answer("Cancel"),
            ],
        )

    def stop(self) -> None:
        if self._file:
            self._file.remove()
        self._file = None

    def offer_what_was_left(self) -> None:
        """By a window that ended while Live was on. With no answer, it waits for the next start."""
        if not self._left:
            return
        path = self._left.pop(0)

        def resume(*, going_back: bool) -> None:
            model = self._model
            self._written += work.restore_before_live(model.drafts, model.stages_draft)
            self.on = self._saver.is_quiet = True
            model.outdate_presets()
            model.sync()
            if self._keep_originals():
                discard(path)
            if going_back:
                self._finish(going_back=True)

        with suppress(OSError, ValueError):  # it stays, for a run that has its plug-in
            work = UnsavedWork(path.read_bytes())
            self._model.notices.question = Question(
                "Live was on when the window closed",
                f"It had changed {', '.join(work.names)} in your files. "
                "The version from before is safe. If you resume, you can still revert later.",
                [
                    Answer("Resume Live", partial(resume, going_back=False)),
                    Answer("Revert", partial(resume, going_back=True)),
                    Answer("Keep it", partial(discard, path)),
                ],
            )

    def _finish(self, *, going_back: bool) -> None:
        for draft in self._written if going_back else ():
            draft.revert()
        self.toggle()

    def _write(self, draft: Draft[Any]) -> None:
        self._tried[draft] = draft.state
        if draft.before_live is None and draft.saved is not None:
            draft.before_live = draft.saved
            self._written.append(draft)

        def written() -> None:
            self._tried.pop(draft, None)
            self._keep_originals()  # a built-in preset has now moved into the workspace

        if self._keep_originals():
            self._saver.save(draft, written)

    def _keep_originals(self) -> bool:
        """Nothing is overwritten unless they are safe."""
        record = record_before_live(self._written)
        try:
            if self._file and record != self._kept:
                if self._written:
                    self._file.write(record)
                else:
                    self._file.remove()
            self._kept = record
        except OSError as error:
            message = "Live saves nothing, as it cannot keep the version from before"
            self._model.notices.say(f"{message}: {in_words(error)}", error=True)
            return False
        return True
