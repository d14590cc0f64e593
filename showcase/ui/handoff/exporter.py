"""Get the presets into a game, keep its export current, and remember that for each workspace."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError

from showcase.document.draft import PresetDraft
from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.errors import ExportError
from showcase.export.snippets import engine_code
from showcase.export.targets import Target, export
from showcase.scene.workspace.workspace import home_of
from showcase.ui.handoff.games import Engine, Game, find_game, folder_for
from showcase.ui.handoff.snippet import game_code
from showcase.ui.kit.keys import COMMAND
from showcase.ui.session.latest import Latest
from showcase.ui.session.session import Session
from showcase.yamlio.atomic import write_atomically
from showcase.yamlio.problems import errors_in, short_path


class Destination(BaseModel, frozen=True):
    target: Target | None = None  # None until there has been an export
    folder: Path = Path("shake")
    watch: bool = False  # it is kept current
    code: Engine = "Arcade"  # what the lines to paste are for
    namespace: str = DEFAULT_NAMESPACE


class Handover(NamedTuple):
    """One way into a game. A Python game reads the YAML, and uses neither of the others."""

    engine: Engine
    folder: Path
    namespace: str


_NOWHERE = Destination()
_BY_WORKSPACE = TypeAdapter(dict[str, Destination])


class Exporter:
    """It exports the files, as the command does, and not the unsaved tuning."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._path = session.preferences.beside("exports.json")
        self._remembered = self._read()
        self._home_of, self._keys_of = Latest(home_of), Latest(_keys_of)
        # The files may have changed while no window was open.
        is_there = self.destination.folder.is_dir()
        self._catalog = None if is_there else session.catalog

    @property
    def destination(self) -> Destination:
        keys = self._keys_of(self._session.workspace.root)
        return next(filter(None, map(self._remembered.get, keys)), _NOWHERE)

    @property
    def kept_current(self) -> Path | None:
        """The folder of the export that follows the files, if there is one."""
        last = self.destination
        return last.folder if last.target and last.watch else None

    @property
    def about_live(self) -> str:
        """What Live feeds."""
        last, start = self.destination, "Live saves each change to your YAML"
        if not last.target:
            start += ", which a Python game with watch=True follows"
            return f"{start}. For another engine, use To game first."
        export = f"the {last.target.engine.title} export in {short_path(last.folder)}"
        return f"{start} and to {export}." if last.watch else f"{start}, but not to {export}."

    def game(self) -> Game | None:
        return find_game(self._home_of(self._session.workspace.root))

    def proposal(self, game: Game | None, engine: Engine | None = None) -> Handover:
        """For that engine, or else for the one that was last used, or else for the game's."""
        last = self.destination
        if engine is None:
            engine = game.engine if game and last is _NOWHERE else last.code
        if engine == last.target or not isinstance(engine, Target):
            return Handover(engine, last.folder, last.namespace)
        root = game.root if game else self._home_of(self._session.workspace.root)
        return Handover(engine, folder_for(engine, root), last.namespace)

    def is_remembered(self, handover: Handover) -> bool:
        last = self.destination
        return (handover.engine, handover.folder) == (last.target, last.folder.absolute())

    def hand_over(self, handover: Handover) -> None:
        """Export, if the engine needs that, and remember it. Raises `ExportError`."""
        (engine, folder, namespace), last = handover, self.destination
        if not isinstance(engine, Target):
            self._remember(last.model_copy(update={"code": engine}))
            return
        self._session.workspace.refresh()  # the watcher may not have seen a save yet
        if errors := self._errors():
            raise ExportError(*errors)
        watch = last.watch or not self.is_remembered(handover)
        new = Destination(
            target=engine, folder=folder, watch=watch, code=engine, namespace=namespace
        )
        self._export(new)
        self._remember(new)

    def keep_current(self, watch: bool) -> None:
        self._remember(self.destination.model_copy(update={"watch": watch}))
        self._catalog = None

    def follow(self) -> None:
        """Export again after a save. An error in the files is on the screen already."""
        workspace = self._session.workspace
        if workspace.catalog is self._catalog:
            return
        catalog = self._catalog = workspace.catalog
        self._remembered |= self._read()  # another window may have switched it off
        try:
            if self.kept_current and not self._errors():
                self._export(self.destination)
        except ExportError as error:
            message = f"The last good export stays: {error.args[0]}"
            self._session.notices.fail(message, while_=lambda: workspace.catalog is catalog)

    def catch_up(self) -> None:
        """`follow` without waiting for the watcher, for a save after which no frame comes."""
        self._session.workspace.refresh()
        self.follow()

    def code_for(self, draft: PresetDraft, handover: Handover) -> str:
        """The lines to paste. Raises `ExportError` for a wrong namespace."""
        (engine, folder, namespace), session = handover, self._session
        if isinstance(engine, Target):
            return engine_code(engine, draft.name, draft.preset, folder, namespace=namespace)
        workspace, tuned = session.workspace, session.drafts.stages
        stages = session.hearing.stages if tuned.dirty and not workspace.root else workspace.root
        paths = None if self._goes_inline(draft) else workspace.paths
        game = self.game()
        scripts = game.root if game and game.engine == engine else self._home_of(workspace.root)
        return game_code(engine, draft.name, draft.preset, paths, stages, scripts)

    def still_needed(self, draft: PresetDraft, handover: Handover) -> str:
        """What else it takes for a game with those lines to play the preset as it is now."""
        if not isinstance(handover.engine, Target):
            if not draft.dirty or draft.path == self._session.file.path:
                return ""
            if self._goes_inline(draft):
                return "To get lines that follow your tuning, save the preset first."
            return "Save it too, since a game reads the file."
        if draft.path == self._session.file.path:
            return "An export leaves out a scene's own presets, so move it to a presets file."
        if self.is_remembered(handover) and self.kept_current:
            return "Save it too." if draft.dirty else ""
        return f"Export it too, with To game ({COMMAND}+E)."

    def _goes_inline(self, draft: PresetDraft) -> bool:
        """What is in no file that a game can load, and is not about to be, goes as Python."""
        is_built_in = self._session.workspace.is_installed(draft.path)
        return draft.path == self._session.file.path or (is_built_in and draft.dirty)

    def _errors(self) -> list[str]:
        """In the files that a game's presets and stages come from."""
        workspace = self._session.workspace
        return [
            str(problem)
            for problem in errors_in(workspace.catalog.problems)
            if any(problem.path.is_relative_to(each) for each in workspace.game_sources)
        ]

    def _export(self, to: Destination) -> None:
        assert to.target
        catalog = self._session.workspace.catalog
        presets = {name: each.preset for name, each in catalog.presets().items()}
        stages, root = catalog.config.stages, self._session.workspace.root or Path.cwd()
        export(to.target, to.folder, presets, stages, namespace=to.namespace, workspace=root)

    def _read(self) -> dict[str, Destination]:
        with suppress(OSError, ValidationError):
            return _BY_WORKSPACE.validate_json(self._path.read_bytes()) if self._path else {}
        return {}

    def _remember(self, destination: Destination) -> None:
        key = self._keys_of(self._session.workspace.root)[0]
        # Another window may have written those of other workspaces.
        self._remembered = self._remembered | self._read() | {key: destination}
        if self._path:
            try:
                write_atomically(self._path, _BY_WORKSPACE.dump_json(self._remembered), sync=False)
            except OSError as error:
                message = f"Cannot remember the export in {self._path}: {error.strerror}"
                self._session.notices.say(message, error=True)


def _keys_of(root: Path | None) -> list[str]:
    """An export chosen before there was a workspace holds for the one that is then made."""
    return [(root or Path.cwd()).as_uri(), home_of(root).as_uri()]
