"""Saving, with the questions that it may have to ask first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from showcase.scene.workspace.checking import may_define
from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import SUBFOLDER
from showcase.shake.presets.loading import CONFIG_FILE, PRESETS_FOLDER
from showcase.tuning.draft import Draft, Side
from showcase.tuning.errors import SaveConflict, SaveError, WasDeleted
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.tuner import Tuner
from showcase.yamlio.consulted import stamp_of
from showcase.yamlio.problems import errors_in, short_path

Then = Callable[[], object]

OVERRIDES = PRESETS_FOLDER / "overrides.yaml"
_SIDES: tuple[Side, Side] = ("mine", "theirs")


def _nothing() -> None:
    pass


class Saver:
    """`then` is called only once the save has gone through."""

    def __init__(self, tuner: Tuner) -> None:
        self._tuner, self._model = tuner, tuner.model
        self._notices = tuner.model.notices
        self.is_quiet = False  # a save that goes well is not announced

    def save(self, draft: Draft[Any], then: Then = _nothing) -> None:
        workspace = self._model.workspace
        if workspace.root is None and workspace.is_installed(draft.path):
            self._offer_workspace(partial(self.save, draft, then))
        else:
            self._save(draft, then, None, [])

    def save_all(self, then: Then) -> None:
        if unsaved := self._model.unsaved:
            self.save(unsaved[0], partial(self.save_all, then))
        else:
            then()

    def ask_before(self, quit: Then) -> None:
        if not (unsaved := self._model.unsaved):
            quit()
            return
        self._notices.question = Question(
            "Save your tuning before you quit?",
            f"There are unsaved changes to {', '.join(draft.name for draft in unsaved)}.",
            [
                Answer("Save and quit", partial(self.save_all, quit)),
                Answer("Discard", quit),
                Answer("Cancel"),
            ],
        )

    def _save(self, draft: Draft[Any], then: Then, keep: Side | None, asked: list[str]) -> None:
        """`keep` answers the question about the fields in `asked`, and no other."""
        into = None
        try:
            into = self._override_file(draft)
            try:
                draft.save(into=into)
            except SaveConflict as conflict:
                if conflict.fields != asked:
                    self._ask(draft, then, conflict)
                    return
                draft.save(into=into, keep=keep)
        except SaveError as error:
            self._refuse(draft, into or draft.path, str(error))
            return
        if draft.path.exists() and draft.saved is not None and not self.is_quiet:
            self._notices.say(f"Saved {draft.name} in {short_path(draft.path)}")
        self._model.replace_missing()
        then()

    def _override_file(self, draft: Draft[Any]) -> Path | None:
        """Where a draft of something built in goes. Raises `SaveError`."""
        workspace = self._model.workspace
        if not (workspace.root and workspace.is_installed(draft.path)):
            return None
        if draft is self._model.stages_draft:
            return workspace.root / CONFIG_FILE
        if own := workspace.catalog.of_workspace.get(draft.name):
            return own.path
        # The built-in preset may only be standing in for the user's, which must not get a twin.
        for problem in errors_in(workspace.catalog.problems):
            of_presets = problem.path.is_relative_to(workspace.root / PRESETS_FOLDER)
            if of_presets and may_define(problem.path, [draft.name]):
                raise SaveError(f"Fix the file before you save: {problem}")
        return workspace.root / OVERRIDES

    def _refuse(self, draft: Draft[Any], path: Path, message: str) -> None:
        if draft.state.mistyped:
            self._tuner.reveal(draft)
            self._notices.fail(message, while_=lambda: draft.state.mistyped is not None)
            return
        workspace = self._model.workspace
        problems, stamp = set(workspace.catalog.problems), stamp_of(path)

        def is_as_it_was() -> bool:
            unmended = problems.issubset(workspace.catalog.problems)
            return draft.dirty and unmended and stamp_of(path) == stamp

        self._notices.fail(message, while_=is_as_it_was)

    def _ask(self, draft: Draft[Any], then: Then, conflict: SaveConflict) -> None:
        mine, theirs = (partial(self._save, draft, then, side, conflict.fields) for side in _SIDES)
        if isinstance(conflict, WasDeleted):
            where = short_path(draft.path)
            cause = (
                f"It was deleted from {where}" if draft.path.exists() else f"{where} was deleted"
            )
            self._notices.question = Question(
                f"Bring back {draft.name}?",
                f"{cause}. What you tuned can go back there, with its comments and units.",
                [Answer("Bring it back", mine), Answer("Discard", theirs), Answer("Cancel")],
            )
            return
        self._notices.question = Question(
            f"The file has changed {draft.name} too",
            f"You and the file disagree on {', '.join(conflict.fields)}. "
            "All other changes on both sides are kept.",
            [Answer("Keep mine", mine), Answer("Keep the file's", theirs), Answer("Cancel")],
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
