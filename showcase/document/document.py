"""What the window calls to save, revert and undo. A conflict comes back as a value."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from showcase.document.change import Conflict
from showcase.document.draft import Draft, PresetDraft
from showcase.document.drafts import Drafts
from showcase.document.history import Edit, FileStep, History, Job, last_of
from showcase.document.journal import Journal
from showcase.scene.workspace.checking import may_define
from showcase.scene.workspace.workspace import OVERRIDES, Workspace
from showcase.shake.presets.folders import PRESETS_FOLDER
from showcase.tuning.patching.errors import SaveError
from showcase.yamlio.problems import errors_in

Side = Literal["mine", "theirs"]


class Document:
    """Whatever writes a file raises `SaveError` if it cannot, and then nothing is lost."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.history = History()
        self.drafts = Drafts(workspace, self.history)
        self.journal = Journal(self.drafts, self.history)

    @property
    def unsaved(self) -> list[Draft[Any]]:
        return [draft for draft in self.drafts if draft.dirty]

    @property
    def changed_by_live(self) -> list[Draft[Any]]:
        return [draft for draft in self.drafts if draft.is_changed_by_live]

    def path_for(self, draft: Draft[Any]) -> Path:
        """Where it is saved: in its own file, unless that is built in."""
        root = self.workspace.root
        return root / OVERRIDES if root and self.workspace.is_installed(draft.path) else draft.path

    def save(
        self, draft: Draft[Any], keep: Side | None = None, *, by_live: bool = False
    ) -> Conflict | None:
        """In a conflict nothing is written, unless `keep` says whose side to take."""
        drafts = self.drafts
        self._read_afresh(draft)
        self._refuse_mistyped(draft)
        if (conflict := draft.conflict) and keep is None:
            return conflict
        file, keep_safe = draft.file, self.journal.write if by_live else None
        had = file.on_disk.values.keys()
        if self.workspace.is_installed(file.path):
            self._save_copy(draft, keep_safe)
        else:
            file.save(draft.name, wins=keep == "mine", keep_safe=keep_safe)
        if draft.file is not file or file.on_disk.values.keys() != had:
            drafts.refresh()  # so that its name means this preset from now on
        return None

    def conflict_with_live(self, draft: Draft[Any]) -> Conflict | None:
        """What somebody else has changed of that which Live had changed before."""
        if draft.name in draft.file.live.names:
            with suppress(SaveError):  # writing it back will say what is wrong with the file
                self._read_afresh(draft)
        return draft.file.conflict_with_live(draft.name)

    def revert(self, drafts: Sequence[Draft[Any]], go_back: Collection[Draft[Any]] = ()) -> None:
        """Take back this window's changes to them, as one step.

        In a conflict with Live the file's values stay, except for those that are to `go_back`.
        """
        edits = []
        for file in dict.fromkeys(draft.file for draft in drafts):
            own = [draft for draft in drafts if draft.file is file]
            if any(file.conflict_with_live(draft.name) for draft in own):
                file.settle_live([draft.name for draft in own if draft in go_back])
            names = [draft.name for draft in own]
            pages = [file.reverted(names[: count + 1]) for count in range(len(own))]
            edits += [draft.turn_into(page) for draft, page in zip(own, pages, strict=True)]
        if edits:
            self.history.record(edits)

    def accept_live(self) -> None:
        """What the files have now counts as saved."""
        for file in self.drafts.files:
            file.accept_live({*file.live.names, *file.copies})

    def can_undo(self, in_view: Collection[Draft[Any]]) -> bool:
        return last_of(self.history.done, in_view) is not None

    def can_redo(self, in_view: Collection[Draft[Any]]) -> bool:
        return last_of(self.history.undone, in_view) is not None

    def undo(self, in_view: Collection[Draft[Any]]) -> list[Draft[Any]] | FileStep:
        """Gives the drafts that it has changed, or else a step for `undo_in_files`."""
        step = self.history.take(self.history.done, in_view) or []
        if isinstance(step, FileStep):
            return step
        if edits := _taken_back(step):
            self.history.undone.append([edit.reversed for edit in reversed(edits)])
        return [edit.draft for edit in edits]

    def redo(self, in_view: Collection[Draft[Any]]) -> list[Draft[Any]] | FileStep:
        """Gives the drafts that it has changed, or else a step for `redo_in_files`."""
        step = self.history.take(self.history.undone, in_view) or []
        if isinstance(step, FileStep):
            return step
        if edits := [edit.draft.repeat(edit) for edit in step]:
            self.history.done.append(edits)
        return [edit.draft for edit in edits]

    def do_in_files(self, step: FileStep) -> Job:
        yield from step.do()
        self.history.record(step)

    def undo_in_files(self, step: FileStep) -> Job:
        yield from step.undo()
        self.history.undone.append(step)

    def redo_in_files(self, step: FileStep) -> Job:
        yield from step.do()
        self.history.done.append(step)

    def cancel(self, gesture: object) -> None:
        """As if it had never begun, if it is the one under way."""
        _taken_back(self.history.cancel(gesture))

    def _read_afresh(self, draft: Draft[Any]) -> None:
        if self.workspace.is_installed(draft.path):
            self.drafts.refresh()  # if the workspace has gained it, the draft moves there
        if not self.workspace.is_installed(draft.path):
            had = draft.file.on_disk.values.keys()
            self.drafts.read_afresh(draft.file)
            if draft.file.on_disk.values.keys() != had:
                self.drafts.refresh()

    def _refuse_mistyped(self, draft: Draft[Any]) -> None:
        # The file may have gained the anchor that the text lacked.
        if not (isinstance(draft, PresetDraft) and draft.is_mistyped):
            return
        if errors := errors_in(draft.type(draft.text)):
            raise SaveError(
                f"{draft.name}: line {errors[0].line} of the YAML has an error. "
                "Fix or revert it before you save."
            )

    def _save_copy(self, draft: Draft[Any], keep_safe: Callable[[], None] | None) -> None:
        root, catalog = self.workspace.root, self.drafts.catalog
        if not root:
            raise SaveError("Built-in files are never written to")
        # A built-in preset may only be standing in for the user's, whose file is broken.
        for problem in errors_in(catalog.problems):
            of_presets = problem.path.is_relative_to(root / PRESETS_FOLDER)
            if of_presets and may_define(problem.path, [draft.name]):
                raise SaveError(f"Fix the file before you save: {problem}")
        own = catalog.of_workspace.get(draft.name)
        home = self.drafts.file_at(own.path if own else root / OVERRIDES)
        self.drafts.read_afresh(home)
        if draft.name in draft.file.tuning.names:
            home.save_copy(draft.name, draft.file, keep_safe)
            self.drafts.move(draft, home)


def _taken_back(edits: list[Edit]) -> list[Edit]:
    """Gives what that has really changed, which differs if others have saved in between."""
    return [edit.draft.repeat(edit.reversed) for edit in reversed(edits)]
