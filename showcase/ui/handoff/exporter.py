"""Export from the window, and remember for each workspace where to."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from showcase.export.errors import ExportError
from showcase.export.snippets import engine_code
from showcase.export.targets import Target, export, outcome
from showcase.scene.workspace.workspace import home_of
from showcase.shake import ConfigError, load_presets, load_stages
from showcase.tuning.drafts.preset_draft import PresetDraft
from showcase.ui.handoff.snippet import Library, game_code
from showcase.ui.kit.keys import COMMAND
from showcase.ui.session.latest import Latest
from showcase.ui.session.session import Session
from showcase.yamlio.atomic import write_atomically
from showcase.yamlio.problems import errors_in, short_path

TITLES = {
    Target.godot: "Godot 3",
    Target.godot4: "Godot 4",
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

    def __init__(self, session: Session) -> None:
        self._session = session
        self._path = session.preferences.beside("exports.json")
        self._remembered = self._read()
        self._catalog = session.catalog
        self._home_of = Latest(home_of)

    @property
    def destination(self) -> Destination:
        """One that was chosen before there was a workspace holds for the one that is then made."""
        remembered = self._remembered
        return remembered.get(self._workspace) or remembered.get(self._home) or Destination()

    def choose_code(self, target: Target | Library) -> None:
        self._remember(self.destination.model_copy(update={"code": target}))

    def export(self, target: Target, folder: Path, *, watch: bool) -> None:
        """Raises `ExportError`."""
        workspace = self._session.workspace
        try:  # read afresh, since the watcher may not have seen a save yet
            presets = load_presets(*workspace.paths, built_in=True)
            stages = load_stages(workspace.root)
        except ConfigError as error:
            raise ExportError(*map(str, error.problems)) from None
        changed = export(target, folder, presets, stages)
        self._session.notices.say(outcome(short_path(folder), len(presets), changed))
        self._remember(Destination(target=target, folder=folder, watch=watch, code=target))

    def follow(self) -> None:
        """Export again after a save, if that was asked for."""
        session = self._session
        if session.workspace.catalog is self._catalog:
            return
        catalog = self._catalog = session.workspace.catalog
        last, sources = self.destination, session.workspace.game_sources
        faulty = (problem.path for problem in errors_in(catalog.problems))  # these are on screen
        is_good = not any(path.is_relative_to(each) for path in faulty for each in sources)
        if not (last.watch and last.target and is_good):
            return
        presets = {name: each.preset for name, each in catalog.presets().items()}
        try:
            export(last.target, last.folder, presets, catalog.config.stages)
        except ExportError as error:
            message = f"The last good export stays: {error.args[0]}"
            session.notices.fail(message, while_=lambda: session.workspace.catalog is catalog)

    def catch_up(self) -> None:
        """`follow` without waiting for the watcher, for a save after which no frame comes."""
        self._session.workspace.refresh()
        self.follow()

    def code_for(self, draft: PresetDraft) -> tuple[str, str]:
        """The lines for the chosen engine, and what to tell the user about them."""
        session, target = self._session, self.destination.code
        if isinstance(target, Target):
            if draft.path == session.file.path:
                needs = "An export leaves out a scene's own presets: move it to a presets file."
            else:
                needs = f"{'Save and export' if draft.dirty else 'Export'} too: {COMMAND}+E."
            code = engine_code(target, draft.name, draft.preset, self.destination.folder)
            return code, f"Copied the {TITLES[target]} code for {draft.name}. {needs}"
        workspace, tuned = session.workspace, session.stages_draft
        # What is in no file that a game can load, and is not about to be, goes as Python.
        inline = draft.path == session.file.path or (
            workspace.is_installed(draft.path) and draft.dirty
        )
        stages = session.hearing.stages if tuned.dirty and not workspace.root else workspace.root
        code = game_code(
            target, draft.name, draft.preset, None if inline else workspace.paths, stages
        )
        unsaved = " Save it too: a game reads the file." if draft.dirty and not inline else ""
        return code, f"Copied the code for {draft.name}.{unsaved}"

    @property
    def _workspace(self) -> str:
        return Path(self._session.workspace.root or Path.cwd()).as_uri()

    @property
    def _home(self) -> str:
        return self._home_of(self._session.workspace.root).as_uri()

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
                self._session.notices.say(message, error=True)
