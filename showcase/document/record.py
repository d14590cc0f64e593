"""The journal's file. It keeps texts. Version 1 kept values, and is migrated when it is read."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from showcase.document.change import Change
from showcase.document.disk import read_or_blank
from showcase.document.page import STAGES, Page, StagesPage
from showcase.document.presets_page import PresetsPage
from showcase.document.state_folder import LIVE_OF_VERSION_1
from showcase.tuning.patching.errors import SaveError
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import Source

Sort = Literal["tuning", "typing", "live", "copy"]


@dataclass(frozen=True)
class Renaming:
    path: str
    old: str
    new: str


@dataclass(frozen=True)
class Entry:
    """A change, by the whole text of its file before and after."""

    sort: Sort
    path: str
    of_stages: bool
    names: list[str]
    before: str
    after: str
    text: str  # that was typed, and has an error

    def change(self, renaming: Renaming | None) -> Change:
        """Raises `ConfigError`."""
        sort, path = StagesPage if self.of_stages else PresetsPage, Path(self.path)
        pages = [
            sort.read(Source(path, text)) if text else sort.blank(path)
            for text in (self.before, self.after)
        ]
        change = Change(pages[0], pages[1], tuple(self.names))
        if not (renaming and renaming.path == self.path and renaming.old in self.names):
            return change
        was_written = renaming.new in _on_disk(sort, path).values
        return change.renamed(renaming.old, renaming.new) if was_written else change


@dataclass(frozen=True)
class Record:
    version: Literal[2]
    entries: list[Entry]
    renaming: Renaming | None


def entry_of(sort: Sort, change: Change, text: str = "") -> Entry:
    """Raises `SaveError`."""
    before, after = change.before, change.after
    of_stages, names = isinstance(after, StagesPage), list(change.names)
    return Entry(sort, str(after.path), of_stages, names, before.text, after.text, text)


def read_record(path: Path) -> Record:
    """Raises `OSError`, or `ValueError` with the cause, unless all of it can be used."""
    try:
        data = json.loads(path.read_bytes())
        record: Record | _Version1 = TypeAdapter(Record | _Version1).validate_python(data)
    except ValueError:
        raise ValueError("it is damaged, or from a newer version") from None
    try:
        if isinstance(record, _Version1):
            of_live = path.parent.name == LIVE_OF_VERSION_1
            record = Record(2, list(_migrated(record, of_live=of_live)), None)
        for entry in record.entries:
            entry.change(None)
    except ConfigError as error:
        raise ValueError(f"it needs a plug-in ({error.problems[0].message})") from None
    except SaveError as error:
        raise ValueError(str(error)) from None
    return record


@dataclass(frozen=True)
class _Mistyped:
    text: str


@dataclass(frozen=True)
class _State:
    value: str  # one line of YAML, as are `base` and `written`
    typed: str | None
    typed_over: str
    mistyped: _Mistyped | None
    dispute: tuple[str, str] | None


@dataclass(frozen=True)
class _Draft:
    base: str | None
    state: _State
    name: str = STAGES
    path: str = ""
    after: str = ""
    deleted_text: str = ""
    written: str | None = None  # what Live left in the file, which the first release did not keep
    next_name: str | None = None


@dataclass(frozen=True)
class _Version1:
    version: Literal[1]
    presets: list[_Draft]
    stages: _Draft | None


def _migrated(record: _Version1, *, of_live: bool) -> Iterator[Entry]:
    """The values are patched into the files as they are now.

    Where it is not known what the file had, the change starts from nothing. Every difference is
    then a conflict, so the user is asked.
    """
    for kept in filter(None, [*record.presets, record.stages]):
        state, name = kept.state, kept.name
        page = _on_disk(StagesPage if kept is record.stages else PresetsPage, Path(kept.path))
        if kept.next_name and kept.next_name in page.values and name not in page.values:
            name = kept.next_name
        start = None if state.dispute else kept.written if of_live else kept.base
        text = state.typed_over or kept.deleted_text
        before = _with(page, name, start, text, kept.after) if start else page.without([name])
        after = _with(before if start else page, name, state.value, state.typed or "", kept.after)
        change = Change(before, after, (name,))
        yield entry_of("live", change.reversed) if of_live else entry_of("tuning", change)
        if state.mistyped:
            yield entry_of("typing", Change(after, after, (name,)), state.mistyped.text)


def _with(page: Page, name: str, value: str, text: str, after: str) -> Page:
    if isinstance(page, StagesPage):
        return page.with_values(page.rewritten(f"stages: {value}").values)
    preset = page.rewritten(f"presets: {{it: {value}}}").values["it"]
    return page.with_text(name, text, preset, after)


def _on_disk(sort: type[Page], path: Path) -> Page:
    with suppress(ConfigError):
        return sort.read(read_or_blank(path))
    return sort.blank(path)
