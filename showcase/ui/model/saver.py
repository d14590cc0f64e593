"""Saving, with the questions that it may have to ask first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import SUBFOLDER
from showcase.shake.presets.loading import PRESETS_FOLDER
from showcase.tuning.draft import Draft
from showcase.tuning.errors import SaveConflict, SaveError
from showcase.tuning.stages import save_stages
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.window_model import WindowModel
from showcase.yamlio.problems import short_path

Then = Callable[[], object]

OVERRIDES = PRESETS_FOLDER / "overrides.yaml"


def _nothing() -> None:
    pass


class Saver:
    """`then` is called only once the save has gone through."""

    def __init__(self, model: WindowModel) -> None:
        self._model = model
        self._notices = model.notices

    def save(
        self, draft: Draft, then: Then = _nothing, keep: Literal["mine", "theirs"] | None = None
    ) -> None:
        model, into = self._model, None
        if model.workspace.is_installed(draft.path):
            if model.workspace.root is None:
                self._offer_workspace(partial(self.save, draft, then))
                return
            into = model.workspace.root / OVERRIDES
        try:
            draft.save(into=into, keep=keep)
        except SaveConflict as conflict:
            self._notices.question = Question(
                f"{draft.name} was changed in its file too",
                f"You and the file disagree on {', '.join(conflict.fields)}. "
                "All other changes on both sides are kept.",
                [
                    Answer("Keep mine", partial(self.save, draft, then, "mine")),
                    Answer("Keep the file's", partial(self.save, draft, then, "theirs")),
                    Answer("Cancel"),
                ],
            )
        except SaveError as error:
            self._notices.say(str(error), error=True)
        else:
            self._notices.say(f"Saved {draft.name} in {short_path(into or draft.path)}")
            then()

    def save_stages(self, then: Then = _nothing) -> None:
        workspace, draft = self._model.workspace, self._model.stages_draft
        if workspace.root is None:
            self._offer_workspace(partial(self.save_stages, then))
            return
        try:
            save_stages(workspace.config_path, draft.stages)
        except SaveError as error:
            self._notices.say(str(error), error=True)
        else:
            draft.saved = tuple(draft.stages)
            self._notices.say(f"Saved the stages in {short_path(workspace.config_path)}")
            then()

    def save_all(self, then: Then) -> None:
        if unsaved := self._model.drafts.unsaved:
            self.save(unsaved[0], partial(self.save_all, then))
        elif self._model.stages_draft.dirty:
            self.save_stages(then)
        else:
            then()

    def ask_before(self, quit: Then) -> None:
        names = [draft.name for draft in self._model.drafts.unsaved]
        names += ["the stages"] * self._model.stages_draft.dirty
        if not names:
            quit()
            return
        self._notices.question = Question(
            "Save your tuning before you quit?",
            f"There are unsaved changes to {', '.join(names)}.",
            [
                Answer("Save and quit", partial(self.save_all, quit)),
                Answer("Discard", quit),
                Answer("Cancel"),
            ],
        )

    def _offer_workspace(self, then: Then) -> None:
        here = Path.cwd()

        def make(folder: Path) -> None:
            try:
                make_workspace(folder, only_config=True)
            except OSError as error:
                self._notices.say(f"Cannot write in {folder}: {error.strerror}", error=True)
                return
            self._model.workspace.move_to(folder)
            then()

        self._notices.question = Question(
            "Make a workspace for your shakes?",
            f"Built-in files are never written to. A workspace adds the folders config and schemas "
            f"to {here}, and opens whenever you run showcase there.",
            [
                Answer("Make it here", partial(make, here)),
                Answer(f"In {SUBFOLDER}/", partial(make, here / SUBFOLDER)),
                Answer("Cancel"),
            ],
        )
