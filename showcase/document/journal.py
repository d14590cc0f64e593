"""The one copy of what a crash would lose: the unsaved tuning, and what Live has overwritten."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from showcase.document.change import Change
from showcase.document.draft import Draft, PresetDraft
from showcase.document.drafts import Drafts
from showcase.document.file import File
from showcase.document.history import History
from showcase.document.page import STAGES, StagesPage
from showcase.document.record import Entry, Record, Renaming, Sort, entry_of, read_record
from showcase.document.state_folder import JournalFile, discard
from showcase.scene.workspace.workspace import home_of
from showcase.tuning.patching.errors import SaveError
from showcase.yamlio.atomic import write_atomically
from showcase.yamlio.causes import in_words

UNSAVED: tuple[Sort, ...] = ("tuning", "typing")
LIVE: tuple[Sort, ...] = ("live", "copy")


class Leftover:
    """The journal of a window that is gone. Raises `OSError`, or `ValueError` with the cause."""

    def __init__(self, path: Path) -> None:
        self.path, self.record = path, read_record(path)

    def names(self, sorts: tuple[Sort, ...]) -> list[str]:
        entries = (entry for entry in self.record.entries if entry.sort in sorts)
        names = dict.fromkeys(name for entry in entries for name in entry.names)
        return sorted(names, key=lambda name: name == STAGES)

    def changes(self, sort: Sort) -> Iterator[tuple[Entry, Change]]:
        for entry in self.record.entries:
            if entry.sort == sort:
                yield entry, entry.change(self.record.renaming)

    def discard(self, sorts: tuple[Sort, ...]) -> None:
        """Its other part waits for an answer of its own."""
        left = [entry for entry in self.record.entries if entry.sort not in sorts]
        self.record = replace(self.record, entries=left)
        if not left:
            discard(self.path)
            return
        with suppress(OSError):  # then it is only asked about again
            write_atomically(self.path, _encoded(self.record), sync=False)


class Journal:
    """Until `start` it does nothing, as when a scene is only rendered."""

    def __init__(self, drafts: Drafts, history: History) -> None:
        self.failure = ""  # why it is not up to date
        self.renaming: Renaming | None = None  # while the files may have either name
        self._drafts, self._history = drafts, history
        self._file: JournalFile | None = None
        self._kept: object = None

    def start(self, folder: Path) -> list[Path]:
        """Gives those that other windows have left, the oldest first."""
        self._file = JournalFile(folder, home_of(self._drafts.workspace.root))
        return self._file.left_by_others()

    def stop(self) -> None:
        """The user is quitting, and has saved or discarded everything."""
        if self._file:
            self._file.remove()
        self._file = None

    def keep(self) -> None:
        if self._kept != self._work():
            with suppress(SaveError):  # `failure` says so
                self.write()

    def write(self) -> None:
        """Raises `SaveError`."""
        if not self._file:
            return
        self._kept, self.failure, entries = (work := self._work()), "", []
        for sort, change, text in work:
            try:
                entries.append(entry_of(sort, change, text))
            except SaveError as error:
                self.failure = str(error)
        try:
            if entries:
                self._file.write(_encoded(Record(2, entries, self.renaming)))
            else:
                self._file.remove()
        except OSError as error:
            self.failure = in_words(error)
            message = "Live saves nothing, as it cannot keep the version from before"
            raise SaveError(f"{message}: {self.failure}") from None

    def restore(self, left: Leftover) -> list[Draft[Any]]:
        """What the files gained meanwhile is merged in, as if the window had stayed open."""
        edits = [
            self._draft_of(part, part.names[0]).take(part)
            for _, change in left.changes("tuning")
            for part in change.one_by_one()
        ]
        for entry, change in left.changes("typing"):
            draft = self._draft_of(change, change.names[0])
            assert isinstance(draft, PresetDraft)
            edits.append(draft.take_text(entry.text, change.before, change.after))
        for draft in (drafts := list(dict.fromkeys(edit.draft for edit in edits))):
            self._history.record([edit for edit in edits if edit.draft is draft])
        self._drafts.sync(anew=True)
        self.keep()
        if not self.failure:
            left.discard(UNSAVED)
        return drafts

    def resume_live(self, left: Leftover) -> list[Draft[Any]]:
        """What they play stays as the files have it. Raises `SaveError`."""
        changes = [change for _, change in left.changes("live")]
        for change in changes:
            self._drafts.read_afresh(self._file_of(change))
        for change in changes:
            self._file_of(change).resume_live(change)
        for _, change in left.changes("copy"):
            self._file_of(change).copies[change.names[0]] = change
        drafts = [self._draft_of(change, name) for change in changes for name in change.names]
        self._drafts.sync(anew=True)
        self.write()
        left.discard(LIVE)
        return drafts

    def _file_of(self, change: Change) -> File:
        if isinstance(change.after, StagesPage):
            return self._drafts.stages.file
        return self._drafts.file_at(change.after.path)

    def _draft_of(self, change: Change, name: str) -> Draft[Any]:
        if isinstance(change.after, StagesPage):
            return self._drafts.stages
        return self._drafts.draft_in(self._file_of(change), name)

    def _work(self) -> list[tuple[Sort, Change, str]]:
        work: list[tuple[Sort, Change, str]] = []
        for file in self._drafts.files:
            work += [("tuning", file.tuning, ""), ("live", file.live, "")]
            work += [("copy", copy, "") for copy in file.copies.values()]
        for draft in self._drafts:
            if (typed := draft.typed) and not typed.is_valid:
                work.append(("typing", Change(typed.over, typed.result, (draft.name,)), typed.text))
        return [each for each in work if each[1].names]


def _encoded(record: Record) -> bytes:
    return json.dumps(asdict(record), indent=1).encode()
