"""Saving and reverting, with the questions that they may have to ask first."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from showcase.scene.workspace.checking import may_define
from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import OVERRIDES
from showcase.shake.presets.folders import CONFIG_FILE, PRESETS_FOLDER, SUBFOLDER
from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.versions import Side
from showcase.tuning.saving.errors import SaveConflict, SaveError, WasDeleted
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.consulted import stamp_of
from showcase.yamlio.problems import errors_in, short_path

_KEEP_THE_FILES = "Keep the file's"


class Saver:
    """Each flow returns whether it went through."""

    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._tuner, self._notices = session, tuner, session.notices

    def save(self, *drafts: Draft[Any]) -> Flow[bool]:
        """It stops at the first that is not saved."""
        for draft in drafts:
            try:
                if not (yield from self.write(draft, partial(_save, draft))):
                    return False
            except SaveError as error:
                self.refuse(draft, error)
                return False
        if written := [each for each in drafts if each.in_file is not None and each.path.exists()]:
            names = ", ".join(each.name for each in written)
            files = ", ".join(dict.fromkeys(short_path(each.path) for each in written))
            self._notices.say(f"Saved {names} in {files}")
        return True

    def save_all(self) -> Flow[bool]:
        return self.save(*self._session.unsaved)

    def before_quitting(self) -> Flow[bool]:
        if not (unsaved := self._session.unsaved):
            return True
        answer = yield Question(
            "Save your tuning before you quit?",
            f"There are unsaved changes to {', '.join(draft.name for draft in unsaved)}.",
            ["Save and quit", "Discard", CANCEL],
        )
        if answer == "Save and quit":
            return (yield from self.save_all())
        return answer == "Discard"

    def write(self, draft: Draft[Any], save: Callable[[Path, Side | None], None]) -> Flow[bool]:
        """Ask what has to be asked, and `save` it into the right file. Raises `SaveError`."""
        workspace = self._session.workspace
        has_nowhere_to_go = workspace.root is None and workspace.is_installed(draft.path)
        if has_nowhere_to_go and not (yield from self.offer_workspace()):
            return False
        answered: list[str] = []
        keep: Side | None = None
        while True:
            self._refuse_twin(draft)
            try:
                save(self.file_for(draft), None)
                break
            except SaveConflict as conflict:
                if conflict.fields == answered:
                    save(self.file_for(draft), keep)
                    break
                # The file may change again while the user reads, so an answer holds only for this.
                answered, keep = conflict.fields, (yield from _ask_side(draft, conflict))
                if keep is None:
                    return False
        self._session.replace_missing()
        return True

    def revert(self, draft: Draft[Any]) -> Flow[bool]:
        """Take back this window's changes to it, and nobody else's."""
        if draft.versions.saved is None:
            answer = yield Question(
                f"Discard {draft.name}?",
                "It is in no file, so there is no version to go back to.",
                ["Keep it", "Discard"],
                holds=lambda: draft.versions.saved is None,
            )
            if answer != "Discard":
                return False
        answered: list[str] = []
        keep: Side = "theirs"
        while (conflicts := _conflicts_with_live(draft)) not in ([], answered):
            answer = yield Question(
                f"The file has changed {draft.name} since Live did",
                f"Both have changed {', '.join(conflicts)}. "
                "Live's other changes are taken back, and the file's other changes stay.",
                [_KEEP_THE_FILES, "Go back", CANCEL],
            )
            if answer is None:
                return False
            answered, keep = conflicts, "theirs" if answer == _KEEP_THE_FILES else "mine"
        draft.revert(keep)
        self._session.replace_missing()
        self._tuner.let_go()
        return True

    def file_for(self, draft: Draft[Any]) -> Path:
        """Its own, unless that is built in."""
        workspace = self._session.workspace
        if not (workspace.root and workspace.is_installed(draft.path)):
            return draft.path
        if draft is self._session.stages_draft:
            return workspace.root / CONFIG_FILE
        own = workspace.catalog.of_workspace.get(draft.name)
        return own.path if own else workspace.root / OVERRIDES

    def refuse(self, draft: Draft[Any], error: SaveError) -> None:
        """Say why it was not saved, until that may be mended."""
        if draft.state.mistyped:
            self._tuner.reveal(draft)
            self._notices.fail(str(error), while_=lambda: draft.state.mistyped is not None)
            return
        workspace, path = self._session.workspace, self.file_for(draft)
        problems, stamp = set(workspace.catalog.problems), stamp_of(path)

        def is_as_it_was() -> bool:
            unmended = problems.issubset(workspace.catalog.problems)
            return draft.dirty and unmended and stamp_of(path) == stamp

        self._notices.fail(str(error), while_=is_as_it_was)

    def _refuse_twin(self, draft: Draft[Any]) -> None:
        """A built-in preset may only be standing in for the user's, whose file is broken."""
        workspace = self._session.workspace
        is_built_in = workspace.is_installed(draft.path) and draft is not self._session.stages_draft
        if not (workspace.root and is_built_in) or draft.name in workspace.catalog.of_workspace:
            return
        for problem in errors_in(workspace.catalog.problems):
            of_presets = problem.path.is_relative_to(workspace.root / PRESETS_FOLDER)
            if of_presets and may_define(problem.path, [draft.name]):
                raise SaveError(f"Fix the file before you save: {problem}")

    def offer_workspace(
        self, title: str = "Make a workspace for your shakes?", decline: str = CANCEL
    ) -> Flow[bool]:
        """Returns whether the user has made one. If there is one already, nothing is asked."""
        if self._session.workspace.root:
            return False
        here, workspace = Path.cwd(), self._session.workspace
        folders = {f"Make it in {SUBFOLDER}/": here / SUBFOLDER, "Make it here": here}
        answer = yield Question(
            title,
            "A workspace is a folder for your own presets and recordings. "
            f"It opens whenever you run showcase in {here}.",
            [*folders, decline],
            holds=lambda: workspace.root is None,
        )
        if answer not in folders:
            return False
        try:
            make_workspace(folders[answer], only_config=True)
        except OSError as error:
            self._notices.say(f"Cannot write in {folders[answer]}: {error.strerror}", error=True)
            return False
        workspace.move_to(folders[answer])
        return True


def _save(draft: Draft[Any], into: Path, keep: Side | None) -> None:
    draft.save(into=into, keep=keep)


def _conflicts_with_live(draft: Draft[Any]) -> list[str]:
    if draft.versions.without_live:
        with suppress(SaveError):  # writing it back will say what is wrong with the file
            draft.catch_up()
    return draft.versions.conflicts


def _ask_side(draft: Draft[Any], conflict: SaveConflict) -> Flow[Side | None]:
    if isinstance(conflict, WasDeleted):
        where = short_path(draft.path)
        cause = f"It was deleted from {where}" if draft.path.exists() else f"{where} was deleted"
        title = f"Bring back {draft.name}?"
        text = f"{cause}. What you tuned can go back there, with its comments and units."
        mine, theirs = "Bring it back", "Discard"
    else:
        title = f"The file has changed {draft.name} too"
        text = (
            f"You and the file disagree on {', '.join(conflict.fields)}. "
            "All other changes on both sides are kept."
        )
        mine, theirs = "Keep mine", _KEEP_THE_FILES
    answer = yield Question(title, text, [mine, theirs, CANCEL], holds=lambda: draft.can_revert)
    if answer is None:
        return None
    return "mine" if answer == mine else "theirs"
