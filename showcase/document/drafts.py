"""Every draft and every file that is open, kept in step with the workspace."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from showcase.document.change import Change
from showcase.document.disk import read_or_blank, saving
from showcase.document.draft import Draft, PresetDraft, StagesDraft
from showcase.document.file import File
from showcase.document.history import History
from showcase.document.naming import checked_name
from showcase.document.page import STAGES, Page, StagesPage
from showcase.document.presets_page import PresetsPage
from showcase.scene.format.scene_file import SceneFile
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Preset
from showcase.shake.presets.loading import Defined
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_text import renamed
from showcase.yamlio.problems import ConfigError, quote


class Drafts:
    """Two scenes may each have a preset of one name, so only some drafts are in view."""

    def __init__(self, workspace: Workspace, history: History) -> None:
        self.workspace, self.catalog = workspace, workspace.catalog
        self.scene: SceneFile | None = None
        self.defined = self.catalog.presets()  # what the files have for that scene
        self.is_busy = False  # the files are being rewritten, and disagree with the drafts
        self._renames: list[tuple[str, str]] = []
        self._history = history
        self._files: dict[Path, File] = {}
        self._drafts: list[PresetDraft] = []
        self.stages = StagesDraft(STAGES, self._stages_file(), history)

    def __iter__(self) -> Iterator[Draft[Any]]:
        return iter([*self._drafts, self.stages])

    @property
    def files(self) -> list[File]:
        return [*self._files.values(), self.stages.file]

    @property
    def in_view(self) -> dict[str, PresetDraft]:
        return {draft.name: draft for draft in self._drafts if self._is_in_view(draft)}

    def get(self, name: str) -> PresetDraft | None:
        """The draft in view, if the preset has one yet."""
        return next((d for d in self._drafts if d.name == name and self._is_in_view(d)), None)

    def open(self, name: str) -> PresetDraft | None:
        """The same, but it is made if need be."""
        file = self.file_at(self.defined[name].path) if name in self.defined else None
        # The watcher's news may be a moment older or newer than the file's.
        return self.draft_in(file, name) if file and name in file.tuned.values else self.get(name)

    def has(self, name: str) -> bool:
        return name in self.defined or self.get(name) is not None

    def draft_in(self, file: File, name: str) -> PresetDraft:
        draft = next((d for d in self._drafts if d.file is file and d.name == name), None)
        if not draft:
            self._drafts.append(draft := PresetDraft(name, file, self._history))
        return draft

    def file_at(self, path: Path) -> File:
        if path not in self._files:
            file = self._files[path] = File(self._listed_page(path) or PresetsPage.blank(path))
            if path not in self.catalog.files:
                with suppress(SaveError):  # saving will say what is wrong with it
                    self.read_afresh(file)
        return self._files[path]

    def free_name(self, text: str) -> str:
        """Raises `ValueError` if a preset cannot be called that."""
        if not text.strip():
            raise ValueError("type a name")
        if self.has(name := checked_name(text)):
            raise ValueError(f"there is already a preset called {quote(name)}")
        return name

    def create(
        self, name: str, path: Path, preset: Preset, text: str = "", after: str = ""
    ) -> PresetDraft:
        """An unsaved preset for that file, written as `text` is. Raises `ValueError`."""
        name, file = self.free_name(name), self.file_at(path)
        try:
            page = file.tuned.with_text(name, text, preset, after)
        except SaveError as error:
            raise ValueError(str(error)) from None
        file.tune(Change(file.tuned, page, (name,)))
        return self.draft_in(file, name)

    def duplicate(self, draft: PresetDraft, name: str, preset: Preset | None = None) -> PresetDraft:
        """A copy of the draft, or else `preset`, that stands after it. Raises `ValueError`."""
        name, page, text = self.free_name(name), draft.file.tuned, ""
        with suppress(SaveError):
            text = renamed(page.portable_text(draft.name), page.source, draft.name, name)
        return self.create(name, draft.path, preset or draft.preset, text, draft.name)

    def show(self, scene: SceneFile) -> None:
        self.scene = scene
        self._take_up_catalog()

    def sync(self, *, anew: bool = False) -> None:
        """Take up whatever the workspace has seen change. `anew` is for when drafts have come."""
        if self.is_busy:
            return
        if anew or self.workspace.catalog is not self.catalog:
            self._take_up_catalog()
        else:
            self._take_up_files()  # the watcher misses a write of ours that is undone at once

    def refresh(self) -> None:
        """The same, without waiting for the watcher."""
        self.workspace.refresh()
        self.sync()

    def read_afresh(self, file: File) -> None:
        """Take up what is on disk this very moment. Raises `SaveError`."""
        page = file.on_disk
        with saving(file.path) as source:
            if source != page.source:
                self._take_up(
                    file, page.read(source) if file.path.exists() else page.blank(file.path)
                )

    def rename(self, draft: PresetDraft, name: str) -> None:
        """Its file, if it is in one, has the new name already. `File.take_up` has to follow."""
        if self._is_in_view(draft):
            self._renames.append((draft.name, name))
        draft.file.rename(draft.name, name)
        old, typed, draft.name, draft.typed = draft.name, draft.typed, name, None
        self.adopt(draft)
        if typed and not typed.is_valid:
            pages = Change(typed.over, typed.result).renamed(old, name)
            text = typed.text.replace(old, name, 1)
            draft.typed = typed._replace(text=text, over=pages.before, result=pages.after)

    def take_renames(self) -> list[tuple[str, str]]:
        """The old and the new names of the drafts in view, since this was last called."""
        renames, self._renames = self._renames, []
        return renames

    def move(self, draft: Draft[Any], file: File) -> None:
        """Its tuning goes along, and so does what Live has written."""
        old, draft.file = draft.file, file
        if isinstance(draft, PresetDraft):
            self.adopt(draft)
        file.tune(old.give_up_tuning(draft.name))
        if not self.workspace.is_installed(file.path):  # else it may come back, as from a stash
            file.resume_live(old.give_up_live(draft.name))

    def forget(self, draft: PresetDraft) -> None:
        self._drafts = [each for each in self._drafts if each is not draft]

    def adopt(self, draft: PresetDraft) -> None:
        """It takes the place of any other for its name in its file."""
        place = draft.file, draft.name
        self._drafts = [d for d in self._drafts if d is draft or (d.file, d.name) != place]
        if draft not in self._drafts:
            self._drafts.append(draft)

    def _is_in_view(self, draft: PresetDraft) -> bool:
        if draft.name not in draft.file.tuned.values:
            return False
        defined = self.defined.get(draft.name)
        return defined.path == draft.path if defined else draft.in_file is None

    def _take_up_catalog(self) -> None:
        catalog = self.catalog = self.workspace.catalog
        self._take_up_files()
        self._take_up_stages()
        self.scene = self.scene and catalog.scenes.get(self.scene.name, self.scene)
        self.defined = catalog.presets(self.scene)
        for draft in list(self._drafts):
            defined = self.defined.get(draft.name)
            if defined and defined.path != draft.path and self._has_moved(draft, defined):
                self.move(draft, self.file_at(defined.path))

    def _take_up_files(self) -> None:
        for path, file in self._files.items():
            listed = self.catalog.files.get(path)
            if not listed:
                if file.on_disk.values and not path.exists():
                    self._take_up(file, PresetsPage.blank(path))
            elif not listed.source:
                if (page := self._listed_page(path)) and page.values != file.on_disk.values:
                    self._take_up(file, page)
            elif listed.source != file.on_disk.source:
                with suppress(ConfigError):
                    # After a write of ours, the watcher's version is old news for a moment.
                    if read_or_blank(path) == listed.source and (page := self._listed_page(path)):
                        self._take_up(file, page)

    def _listed_page(self, path: Path) -> Page | None:
        """For a file that has never been valid, a text is made up for what could be read of it."""
        if not (listed := self.catalog.files.get(path)):
            return None
        values = {name: each.preset for name, each in listed.presets.items()}
        if listed.source:
            return PresetsPage(listed.source, values)
        return PresetsPage.blank(path).with_values(values)

    def _take_up(self, file: File, page: Page) -> None:
        """A preset that has left, while one just like it has come, has been renamed."""
        old = file.on_disk.values
        gained = [name for name in page.values if name not in old and name not in file.tuning.names]
        for draft in [d for d in self._drafts if d.file is file and d.name not in page.values]:
            twins = [name for name in gained if page.values[name] == old.get(draft.name)]
            if len(twins) == 1:
                gained.remove(twins[0])
                self.rename(draft, twins[0])
        file.note_save(page)

    def _has_moved(self, draft: PresetDraft, defined: Defined) -> bool:
        """As when its file is renamed, or a built-in preset is copied into the workspace."""
        if draft.in_file is None:
            return True
        is_override = defined is self.catalog.of_workspace.get(draft.name)
        is_copy = is_override or defined.path.name == draft.path.name
        return is_copy and self.workspace.is_installed(draft.path)

    def _take_up_stages(self) -> None:
        """Those that a game would load, whatever mistake the other settings have."""
        file = self.stages.file
        if file.path != self.workspace.config_path:
            self.move(self.stages, self._stages_file())
        elif file.path.exists():
            with suppress(SaveError):
                self.read_afresh(file)

    def _stages_file(self) -> File:
        path, stand_in = self.workspace.config_path, self.catalog.config.stages
        file = File(StagesPage.blank(path).with_values({STAGES: stand_in}))
        with suppress(SaveError):
            self.read_afresh(file)
        return file
