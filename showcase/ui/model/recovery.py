"""Keep unsaved work on disk as it changes, and offer back what an earlier run left."""

from functools import partial
from pathlib import Path
from time import monotonic

from pydantic_core import PydanticSerializationError

from showcase.scene.workspace.workspace import workspace_in
from showcase.tuning.state_folder import UnsavedFile, discard
from showcase.tuning.unsaved import UnsavedWork, record_of
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.tuner import Tuner
from showcase.yamlio.causes import in_words

_WHILE_DRAGGING = 0.25  # seconds between two copies; any other change is kept at once
_MOST_OF_A_DRAG = 0.03


class Recovery:
    """Until `start` it does nothing, as when a scene is only rendered."""

    def __init__(self, tuner: Tuner) -> None:
        self._tuner, self._model = tuner, tuner.model
        self._file: UnsavedFile | None = None
        self._kept: list[object] = []
        self._next_at = 0.0
        self._failure = ""

    def start(self, folder: Path) -> None:
        self._file = UnsavedFile(folder, home_of(self._model.workspace.root))
        self._offer(self._file.left_by_others())

    def keep(self) -> None:
        model = self._model
        if not self._file or (model.dragging and monotonic() < self._next_at):
            return
        work: list[object] = [(each.path, each.saved, each.state) for each in model.unsaved]
        if work == self._kept:
            return
        self._kept, began = work, monotonic()
        try:
            if work:
                self._file.write(record_of(model.drafts, model.stages_draft))
            else:
                self._file.remove()
            self._failure = ""
        except (OSError, PydanticSerializationError) as error:
            told, self._failure = self._failure, in_words(error)
            if not told:
                message = f"Cannot keep a copy of your unsaved work, so save often. {self._failure}"
                model.notices.fail(message, while_=lambda: bool(self._failure))
        # A curve of a thousand keys takes several frames to write.
        self._next_at = began + max(_WHILE_DRAGGING, (monotonic() - began) / _MOST_OF_A_DRAG)

    def stop(self) -> None:
        """The user is quitting, and has saved or discarded everything."""
        if self._file:
            self._file.remove()
        self._file = None

    def _offer(self, paths: list[Path]) -> None:
        """One after another. With no answer, they wait for the next start."""
        if not paths:
            return
        path, go_on = paths[0], partial(self._offer, paths[1:])

        def throw_away() -> None:
            discard(path)
            go_on()

        def restore() -> None:
            self._restore(work, path)
            go_on()

        later, away = Answer("Later", go_on), Answer("Discard", throw_away)
        try:
            work = UnsavedWork(path.read_bytes())
        except (OSError, ValueError) as error:
            text = f"It stays in {path}, but {in_words(error)}."
            question = Question("Unsaved tuning cannot be restored", text, [later, away])
        else:
            question = Question(
                "Restore your unsaved tuning?",
                f"The window closed with unsaved changes to {', '.join(work.names)}. "
                "Restoring them changes none of your files.",
                [Answer("Restore", restore), away, later],
            )
        self._model.notices.question = question

    def _restore(self, work: UnsavedWork, path: Path) -> None:
        model = self._model
        restored = work.restore(model.drafts, model.stages_draft)
        model.notices.say(f"Restored your changes to {', '.join(work.names)}")
        self.keep()
        if not self._failure:
            discard(path)
        if restored:
            self._tuner.reveal(restored[0])


def home_of(root: Path | None) -> Path:
    """The folder in which `showcase` opens this workspace, or would once it is made."""
    if root is None:
        return Path.cwd().resolve()
    return root.parent if workspace_in(root.parent) == root else root
