"""Rename and delete the user's presets, in their files."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic

from showcase.document.change import Change
from showcase.document.disk import saving, write_all
from showcase.document.document import Document
from showcase.document.draft import PresetDraft
from showcase.document.drafts import Drafts
from showcase.document.history import FileStep, Job, Work
from showcase.document.naming import may_name, mentions_of, uses_of, with_name
from showcase.document.page import Page
from showcase.document.presets_page import PresetsPage
from showcase.document.record import Renaming
from showcase.scene.format.scene_file import SceneFile, read_config
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_file import read_section
from showcase.yamlio.nodes import Scalar
from showcase.yamlio.problems import ConfigError, quote, short_path
from showcase.yamlio.source import Source, read_source

Rewrites = list[tuple[Source, Source]]  # each file's old text and its new one

_UNNOTICED = 0.1  # seconds for which work is simply waited for
_READ_IN_A_SECOND = 300_000  # characters, roughly


class Cancelled(SaveError):
    pass


def renaming(document: Document, draft: PresetDraft, text: str) -> FileStep:
    """Raises `ValueError` if it cannot have that name."""
    if draft.is_mistyped:
        raise ValueError("fix or revert its YAML first")
    old, new = draft.name, document.drafts.free_name(text)
    rename = _Rename(document, draft).to
    return FileStep(f"Renamed {old} to {new}", partial(rename, new), partial(rename, old))


def deleting(document: Document, draft: PresetDraft) -> FileStep:
    deletion = _Deletion(document.drafts, draft)
    return FileStep(f"Deleted {draft.name}", deletion.do, deletion.undo)


def uses_in(drafts: Drafts, scene: SceneFile, draft: PresetDraft) -> list[Scalar]:
    """Where the scene has the draft's name, if it means that very preset by it."""
    meant = drafts.catalog.presets(scene).get(draft.name)
    return uses_of(scene, draft.name) if meant and meant.path == draft.path else []


class _Rename:
    def __init__(self, document: Document, draft: PresetDraft) -> None:
        self._drafts, self._journal, self._draft = document.drafts, document.journal, draft
        self._spellings: dict[tuple[Path, str], list[str]] = {}  # of each name, in each file

    def to(self, new: str) -> Job:
        """From the files as they are now, so that an undo keeps what has changed since."""
        drafts, draft, old = self._drafts, self._draft, self._draft.name
        if draft.is_mistyped or drafts.get(old) is not draft:
            raise SaveError(f"{old} has an error or is not in this scene, so it keeps its name")
        other = drafts.defined.get(new)
        if drafts.has(new) and not (other and drafts.workspace.is_installed(other.path)):
            raise SaveError(f"There is another {new} now")
        scenes = drafts.workspace.own_scene_paths
        is_exported = any(old in each.presets for each in drafts.catalog.config.exports)
        is_in_force = is_exported and draft.path not in scenes
        config = [drafts.workspace.config_path] if is_in_force else []
        paths = list(dict.fromkeys([draft.path, *config, *scenes])) if draft.in_file else []
        left, rewrites = list(paths), Rewrites()

        def plan() -> None:
            while left:
                rewrites.extend(self._rewrites(left[0], new, is_scene=left[0] in scenes))
                del left[:1]

        planning = _in_background(plan)
        work = Work(f"Renaming {old}", planning, lambda: 1 - len(left) / len(paths), True)
        if not (planning.done() or (yield work)) or draft.name != old:
            left.clear()
            raise Cancelled(f"{old} keeps its name")
        planning.result()
        try:
            if old in draft.file.live.names or draft.dirty:
                self._journal.renaming = Renaming(str(draft.path), old, new)
                self._journal.write()
            yield from _rewriting(drafts, rewrites, partial(self._rename_draft, new))
        finally:
            self._journal.renaming = None

    def _rename_draft(self, new: str) -> None:
        file, old = self._draft.file, self._draft.name
        self._drafts.rename(self._draft, new)
        assert isinstance(file.on_disk, PresetsPage)
        file.take_up(file.on_disk.renamed(old, new))

    def _rewrites(self, path: Path, new: str, *, is_scene: bool) -> Rewrites:
        old = self._draft.name
        if is_scene:
            source, places = self._uses_on_disk(path, new)
        else:
            with saving(path) as source:
                read = read_section if path == self._draft.path else read_config
                places = mentions_of(old, source, read)
        if not places:
            return []
        spellings = self._spellings.get((path, new), [])
        renamed, self._spellings[path, old] = with_name(source, places, new, spellings)
        return [(source, renamed)]

    def _uses_on_disk(self, path: Path, new: str) -> tuple[Source, list[Scalar]]:
        """A scene that the workspace has read already is not read again."""
        name, source = self._draft.name, None
        try:
            source = read_source(path)
            scene = self._drafts.workspace.scene_in(source)
        except ConfigError as error:
            if not path.exists() or (source and not may_name(source, name)):
                return Source(path, ""), []
            place = f"{short_path(path)}:{error.problems[0].line}"
            raise SaveError(f"Fix {place} first, since that scene may name {name}") from None
        uses = uses_in(self._drafts, scene, self._draft)
        if uses and new in scene.presets:
            raise SaveError(f"There is already a preset called {quote(new)} in {scene.name}")
        return source, uses


class _Deletion:
    def __init__(self, drafts: Drafts, draft: PresetDraft) -> None:
        self._drafts, self._draft = drafts, draft
        self._name, self._file = draft.name, draft.file

    def do(self) -> Job:
        file, name = self._file, self._name
        if self._draft.in_file:
            self._drafts.read_afresh(file)
        if (self._draft.name, self._draft.file) != (name, file):
            raise SaveError(f"{name} has been renamed or moved, so it is not deleted")
        self._change = Change(file.on_disk, file.on_disk.without([name]), (name,))

        def forget() -> None:
            self._bring_back = file.set_aside(name, self._change.after)
            self._drafts.forget(self._draft)

        yield from self._writing(self._change.after, forget)

    def undo(self) -> Job:
        file, name = self._file, self._name
        was_in_file = name in self._change.before.values
        if was_in_file:
            self._drafts.read_afresh(file)
        if name in file.tuned.values or (not was_in_file and self._drafts.has(name)):
            raise SaveError(f"There is another {name} now")
        page = self._change.reversed.onto(file.on_disk)

        def remember() -> None:
            self._bring_back(page)
            self._drafts.adopt(self._draft)

        yield from self._writing(page, remember)

    def _writing(self, page: Page, adjust_drafts: Callable[[], None]) -> Job:
        now = self._file.on_disk
        differs = page.values.keys() != now.values.keys()
        rewrites = [(now.source, replace(now.source, text=page.text))] if differs else []
        return _rewriting(self._drafts, rewrites, adjust_drafts)


def _rewriting(drafts: Drafts, rewrites: Rewrites, adjust_drafts: Callable[[], None]) -> Job:
    """All of the files or none, and then they are read anew."""
    if any(drafts.workspace.is_installed(old.path) for old, _ in rewrites):
        raise SaveError("Built-in files are never written to")
    write_all(rewrites)
    drafts.is_busy = True
    began, reading = monotonic(), _in_background(drafts.workspace.refresh)
    expected = sum(len(new.text) for _, new in rewrites) / _READ_IN_A_SECOND or _UNNOTICED

    def share() -> float:
        return 1 - math.exp(-2 * (monotonic() - began) / expected)

    try:
        if not reading.done():
            yield Work("Reading the changed files", reading, share, False)
    finally:
        adjust_drafts()  # no sooner, or they would name presets that cannot be played yet
        drafts.is_busy = False
    reading.result()
    drafts.sync(anew=True)


def _in_background(work: Callable[[], None]) -> Future[None]:
    executor = ThreadPoolExecutor(1, "showcase-files")
    future = executor.submit(work)
    executor.shutdown(wait=False)
    wait([future], _UNNOTICED)
    return future
