"""Saving and reverting, with the questions that they may have to ask first."""

from pathlib import Path
from typing import Any

from showcase.document.change import Conflict
from showcase.document.document import Side
from showcase.document.draft import Draft
from showcase.scene.workspace.starter import make_workspace
from showcase.shake.presets.folders import SUBFOLDER
from showcase.tuning.patching.errors import SaveError
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.consulted import stamp_of
from showcase.yamlio.problems import short_path

_KEEP_THE_FILES = "Keep the file's"


class Saver:
    """Each flow returns whether it went through."""

    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._document = session, session.document
        self._tuner, self._notices = tuner, session.notices

    def save(self, *drafts: Draft[Any]) -> Flow[bool]:
        """It stops at the first that is not saved."""
        for draft in drafts:
            try:
                if not (yield from self.write(draft)):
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
        return self.save(*self._document.unsaved)

    def before_quitting(self) -> Flow[bool]:
        if not (unsaved := self._document.unsaved):
            return True
        answer = yield Question(
            "Save your tuning before you quit?",
            f"There are unsaved changes to {', '.join(draft.name for draft in unsaved)}.",
            ["Save and quit", "Discard", CANCEL],
        )
        if answer == "Save and quit":
            return (yield from self.save_all())
        return answer == "Discard"

    def write(self, draft: Draft[Any], *, by_live: bool = False) -> Flow[bool]:
        """Raises `SaveError`."""
        document, workspace = self._document, self._session.workspace
        has_nowhere_to_go = workspace.root is None and workspace.is_installed(draft.path)
        if has_nowhere_to_go and not (yield from self.offer_workspace()):
            return False
        answered, keep = None, None
        # The file may change again while the user reads, so an answer holds for one conflict.
        while conflict := document.save(draft, by_live=by_live):
            if conflict == answered:
                document.save(draft, keep, by_live=by_live)
                break
            answered, keep = conflict, (yield from _ask_side(draft, conflict))
            if keep is None:
                return False
        self._session.replace_missing()
        return True

    def revert(self, *drafts: Draft[Any]) -> Flow[bool]:
        """Take back this window's changes to them, and nobody else's."""
        go_back = []
        for draft in drafts:
            answered, keep = None, None
            while (conflict := self._document.conflict_with_live(draft)) not in (None, answered):
                assert conflict
                answered, keep = conflict, (yield from _ask_side_of_live(draft, conflict))
                if keep is None:
                    return False
            if keep == "mine":
                go_back.append(draft)
            elif not (answered or draft.saved is not None or (yield from _ask_to_discard(draft))):
                return False
        self._document.revert(drafts, go_back)
        self._session.replace_missing()
        self._tuner.let_go()
        return True

    def refuse(self, draft: Draft[Any], error: SaveError) -> None:
        """Say why it was not saved, until that may be mended."""
        if draft.is_mistyped:
            self._tuner.reveal(draft)
            self._notices.fail(str(error), while_=lambda: draft.is_mistyped)
            return
        workspace, path = self._session.workspace, self._document.path_for(draft)
        problems, stamp = set(workspace.catalog.problems), stamp_of(path)

        def is_as_it_was() -> bool:
            unmended = problems.issubset(workspace.catalog.problems)
            return draft.dirty and unmended and stamp_of(path) == stamp

        self._notices.fail(str(error), while_=is_as_it_was)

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


def _ask_side(draft: Draft[Any], conflict: Conflict) -> Flow[Side | None]:
    if conflict.is_deletion:
        return _ask_to_bring_back(draft, "What you tuned")
    text = (
        f"You and the file disagree on {', '.join(conflict.fields)}. "
        "All other changes on both sides are kept."
    )
    title = f"The file has changed {draft.name} too"
    return _choice(draft, title, text, {"Keep mine": "mine", _KEEP_THE_FILES: "theirs"})


def _ask_side_of_live(draft: Draft[Any], conflict: Conflict) -> Flow[Side | None]:
    if conflict.is_deletion:
        return _ask_to_bring_back(draft, "The version from before Live")
    text = (
        f"Both have changed {', '.join(conflict.fields)}. "
        "Live's other changes are taken back, and the file's other changes stay."
    )
    title = f"The file has changed {draft.name} since Live did"
    return _choice(draft, title, text, {_KEEP_THE_FILES: "theirs", "Go back": "mine"})


def _ask_to_bring_back(draft: Draft[Any], what: str) -> Flow[Side | None]:
    where = short_path(draft.path)
    cause = f"It was deleted from {where}" if draft.path.exists() else f"{where} was deleted"
    text = f"{cause}. {what} can go back there, with its comments and units."
    title = f"Bring back {draft.name}?"
    return _choice(draft, title, text, {"Bring it back": "mine", "Discard": "theirs"})


def _choice(draft: Draft[Any], title: str, text: str, sides: dict[str, Side]) -> Flow[Side | None]:
    answer = yield Question(title, text, [*sides, CANCEL], holds=lambda: draft.can_revert)
    return sides.get(answer or "")


def _ask_to_discard(draft: Draft[Any]) -> Flow[bool]:
    answer = yield Question(
        f"Discard {draft.name}?",
        "It is in no file, so there is no version to go back to.",
        ["Keep it", "Discard"],
        holds=lambda: draft.saved is None,
    )
    return answer == "Discard"
