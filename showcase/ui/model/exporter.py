"""Export from the window, and remember for each workspace where to."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, TypeAdapter, ValidationError

from showcase.export.errors import ExportError
from showcase.export.snippets import engine_code
from showcase.export.targets import Target, export, outcome
from showcase.shake import ConfigError, Preset, load_presets, load_stages
from showcase.ui.model.snippet import Library
from showcase.yamlio.atomic import write_atomically
from showcase.yamlio.problems import errors_in, short_path

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    from showcase.ui.model.window_model import WindowModel

TITLES = {
    Target.godot: "Godot",
    Target.csharp: "Unity / C#",
    Target.love: "LÖVE",
    Target.web: "Web",
}


class Destination(BaseModel, frozen=True):
    target: Target | None = None  # None until there has been an export
    folder: Path = Path("shake")
    watch: bool = False  # it is exported again at each save
    code: Target | Library = "Arcade"  # what "Copy code" is for


_BY_WORKSPACE = TypeAdapter(dict[str, Destination])


class Exporter:
    """It exports the files, as the command does, and not the unsaved tuning."""

    def __init__(self, model: WindowModel) -> None:
        self._model = model
        self._path = model.preferences.beside("exports.json")
        self._remembered = self._read()
        self._catalog = model.catalog

    @property
    def destination(self) -> Destination:
        return self._remembered.get(self._workspace) or Destination()

    def choose_code(self, target: Target | Library) -> None:
        self._remember(self.destination.model_copy(update={"code": target}))

    def export(self, target: Target, folder: Path, *, watch: bool) -> None:
        """Raises `ExportError`."""
        workspace = self._model.workspace
        try:  # read afresh, since the watcher may not have seen a save yet
            presets = load_presets(*workspace.paths, built_in=True)
            stages = load_stages(workspace.root)
        except ConfigError as error:
            raise ExportError(*map(str, error.problems)) from None
        changed = export(target, folder, presets, stages)
        self._model.notices.say(outcome(short_path(folder), len(presets), changed))
        self._remember(Destination(target=target, folder=folder, watch=watch, code=target))

    def follow(self) -> None:
        """Export again after a save, if that was asked for."""
        model = self._model
        if model.workspace.catalog is self._catalog:
            return
        catalog = self._catalog = model.workspace.catalog
        last, sources = self.destination, model.workspace.game_sources
        faulty = (problem.path for problem in errors_in(catalog.problems))  # these are on screen
        is_good = not any(path.is_relative_to(each) for path in faulty for each in sources)
        if not (last.watch and last.target and is_good):
            return
        presets = {name: each.preset for name, each in catalog.presets().items()}
        try:
            export(last.target, last.folder, presets, catalog.config.stages)
        except ExportError as error:
            message = f"The last good export stays: {error.args[0]}"
            model.notices.fail(message, while_=lambda: model.workspace.catalog is catalog)

    def catch_up(self) -> None:
        """`follow` without waiting for the watcher, for a save after which no frame comes."""
        self._model.workspace.refresh()
        self.follow()

    def code_for(self, target: Target, name: str, preset: Preset) -> str:
        return engine_code(target, name, preset, self.destination.folder)

    @property
    def _workspace(self) -> str:
        return Path(self._model.workspace.root or Path.cwd()).as_uri()

    def _read(self) -> dict[str, Destination]:
        with suppress(OSError, ValidationError):
            return _BY_WORKSPACE.validate_json(self._path.read_bytes()) if self._path else {}
        return {}

    def _remember(self, destination: Destination) -> None:
        # Another window may have written those of other workspaces.
        self._remembered = self._remembered | self._read() | {self._workspace: destination}
        if self._path:
            try:
                write_atomically(self._path, _BY_WORKSPACE.dump_json(self._remembered), sync=False)
            except OSError as error:
                message = f"Cannot remember the export in {self._path}: {error.strerror}"
                self._model.notices.say(message, error=True)
