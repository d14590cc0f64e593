"""Keep unsaved work on disk as it changes, and offer back what an earlier run left."""

from pathlib import Path
from time import monotonic

from pydantic_core import PydanticSerializationError

from showcase.scene.workspace.workspace import home_of
from showcase.tuning.recovery.record import UnsavedWork, record_of
from showcase.tuning.recovery.state_folder import UnsavedFile, discard
from showcase.ui.session.questions import Flow, Question
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.causes import in_words

_WHILE_DRAGGING = 0.25  # seconds between two copies; any other change is kept at once
_MOST_OF_A_DRAG = 0.03


class Recovery:
    """Until `start` it does nothing, as when a scene is only rendered."""

    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._tuner = session, tuner
        self._file: UnsavedFile | None = None
        self._kept: list[object] = []
        self._next_at = 0.0
        self._failure = ""

    def start(self, folder: Path) -> None:
        self._file = UnsavedFile(folder, home_of(self._session.workspace.root))
        for path in self._file.left_by_others():
            self._session.questions.start(self._offer(path))

    def keep(self, *, dragging: bool = False) -> None:
        session = self._session
        if not self._file or (dragging and monotonic() < self._next_at):
            return
        work: list[object] = [(d.name, d.path, d.in_file, d.state) for d in session.unsaved]
        if work == self._kept:
            return
        self._kept, began = work, monotonic()
        try:
            if work:
                self._file.write(record_of(session.drafts, session.stages_draft))
            else:
                self._file.remove()
            self._failure = ""
        except (OSError, PydanticSerializationError) as error:
            told, self._failure = self._failure, in_words(error)
            if not told:
                message = f"Cannot keep a copy of your unsaved work, so save often. {self._failure}"
                session.notices.fail(message, while_=lambda: bool(self._failure))
        # A curve of a thousand keys takes several frames to write.
        self._next_at = began + max(_WHILE_DRAGGING, (monotonic() - began) / _MOST_OF_A_DRAG)

    def stop(self) -> None:
        """The user is quitting, and has saved or discarded everything."""
        if self._file:
            self._file.remove()
        self._file = None

    def _offer(self, path: Path) -> Flow[None]:
        """With no answer, it waits for the next start."""
        try:
            work = UnsavedWork(path.read_bytes())
        except (OSError, ValueError) as error:
            text = f"It stays in {path}, but {in_words(error)}."
            answer = yield Question("Unsaved tuning cannot be restored", text, ["Later", "Discard"])
        else:
            answer = yield Question(
                "Restore your unsaved tuning?",
                f"The window closed with unsaved changes to {', '.join(work.names)}. "
                "Restoring them changes none of your files.",
                ["Restore", "Discard", "Later"],
            )
            if answer == "Restore":
                self._restore(work, path)
        if answer == "Discard":
            discard(path)

    def _restore(self, work: UnsavedWork, path: Path) -> None:
        session = self._session
        restored = work.restore(session.drafts, session.stages_draft)
        session.notices.say(f"Restored your changes to {', '.join(work.names)}")
        self.keep()
        if not self._failure:
            discard(path)
        if restored:
            self._tuner.reveal(restored[0])
