"""Get the presets into a game, and keep the workspace's exports up to date."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from showcase.document.draft import PresetDraft
from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.errors import ExportError
from showcase.export.folder import State
from showcase.export.listing import add_to_list, remove_from_list
from showcase.export.service import Destination, Exports, Status, errors_for_games, listed
from showcase.export.snippets import engine_code
from showcase.export.targets import Target
from showcase.scene.workspace.workspace import home_of
from showcase.tuning.patching.errors import SaveError
from showcase.ui.handoff.games import Engine, Game, find_game, folder_for
from showcase.ui.handoff.remembered import Remembered
from showcase.ui.handoff.snippet import game_code
from showcase.ui.kit.keys import COMMAND
from showcase.ui.session.latest import Latest
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.session import Session
from showcase.yamlio.problems import short_path


class Handover(NamedTuple):
    """One way into a game. A Python game reads the YAML, and uses neither of the others."""

    engine: Engine
    folder: Path
    namespace: str


class Trouble(NamedTuple):
    """An export that is not up to date, and the button that mends it, if there is one."""

    text: str
    verb: str = ""
    mend: Callable[[], None] | None = None


class WasEdited(ExportError):
    """Exporting with `force` would go through."""


class Exporter:
    """A window that remembers nothing, as when a scene is only rendered, exports nothing either."""

    def __init__(self, session: Session) -> None:
        self._session, self._workspace = session, session.workspace
        self._exports = Exports(self._workspace)
        self._home_of = Latest(home_of)
        self._stale: list[Status] = []
        self._last: Handover | None = None
        self._unlisted: Destination | None = None  # until there is a workspace to list it
        path = session.preferences.beside("exports.json")
        self._remembered = path and Remembered(path, self._workspace.root)
        if self._remembered and (old := self._remembered.destination):
            self._last = Handover(old.target, old.folder, old.namespace)
            if self._remembered.was_kept_current and old.folder.is_dir():
                self._unlisted = old

    @property
    def destinations(self) -> list[Destination]:
        """Those that are kept up to date."""
        return listed(self._workspace) or list(filter(None, [self._unlisted]))

    @property
    def troubles(self) -> list[Trouble]:
        """An error in the user's files is on the screen already."""
        if not self._stale or errors_for_games(self._workspace):
            return []
        return list(map(self._trouble, self._stale))

    @property
    def about_live(self) -> str:
        """What Live feeds."""
        start = "Live saves each change to your YAML"
        if exports := " and ".join(map(_in_words, self.destinations)):
            return f"{start} and to {exports}."
        start += ", which a Python game with watch=True follows"
        return f"{start}. For another engine, use To game first."

    def game(self) -> Game | None:
        return find_game(self._home_of(self._workspace.root))

    def proposal(self, game: Game | None, engine: Engine | None = None) -> Handover:
        """For that engine, or else for the one that was last used, or else for the game's."""
        known = [Handover(d.target, d.folder, d.namespace) for d in self.destinations]
        known = list(filter(None, [self._last, *known]))
        engine = engine or (known[0].engine if known else game.engine if game else "Arcade")
        root = game.root if game else self._home_of(self._workspace.root)
        folder = folder_for(engine, root) if isinstance(engine, Target) else root
        new = Handover(engine, folder, DEFAULT_NAMESPACE)
        return next((each for each in known if each.engine == engine), new)

    def destination_of(self, handover: Handover) -> Destination | None:
        """If it is one of those that are kept up to date."""
        place = handover.engine, handover.folder
        return next((each for each in self.destinations if each[:2] == place), None)

    def hand_over(self, handover: Handover, *, force: bool = False) -> None:
        """Export, if the engine needs that, and list it. Raises `ExportError`."""
        engine, folder, namespace = handover
        if isinstance(engine, Target):
            self._workspace.refresh()  # the watcher may not have seen a save yet
            old = self.destination_of(handover)
            new = Destination(engine, folder, old.presets if old else (), namespace)
            status = self._exports.make(new, force=force)
            if status.state is not State.CURRENT:
                raise (WasEdited if status.state is State.EDITED else ExportError)(*status.causes)
            self._unlisted = new
            self._list()
        self._last = handover

    def stop_keeping(self, destination: Destination) -> None:
        self._unlisted = None
        self._change_list(partial(remove_from_list, folder=destination.folder))

    def keep_current(self) -> None:
        if not self._remembered:
            return
        self._list()
        if (statuses := self._exports.keep_current(self.destinations)) is not None:
            self._stale = [each for each in statuses if each.state is not State.CURRENT]

    def catch_up(self) -> None:
        """`keep_current` without waiting, as after a save that no frame follows."""
        self._workspace.refresh()
        self._exports = Exports(self._workspace)
        self.keep_current()

    def before_quitting(self) -> Flow[bool]:
        self.catch_up()
        if not self._stale:
            return True
        text = " ".join(self._trouble(each).text for each in self._stale)
        title = "Your game lacks your latest presets"
        return bool((yield Question(title, text, ["Quit anyway", CANCEL])))

    def code_for(self, draft: PresetDraft, handover: Handover) -> str:
        """The lines to paste. Raises `ExportError` for a wrong namespace."""
        (engine, folder, namespace), session = handover, self._session
        if isinstance(engine, Target):
            return engine_code(engine, draft.name, draft.preset, folder, namespace=namespace)
        workspace, tuned = session.workspace, session.drafts.stages
        stages = session.preview.stages if tuned.dirty and not workspace.root else workspace.root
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
        if destination := self.destination_of(handover):
            if destination.presets and draft.name not in destination.presets:
                return "Add it to this export's presets in showcase.yaml too."
            return "Save it too." if draft.dirty else ""
        return f"Export it too, with To game ({COMMAND}+E)."

    def _goes_inline(self, draft: PresetDraft) -> bool:
        """What is in no file that a game can load, and is not about to be, goes as Python."""
        is_built_in = self._session.workspace.is_installed(draft.path)
        return draft.path == self._session.file.path or (is_built_in and draft.dirty)

    def _trouble(self, status: Status) -> Trouble:
        destination = status.destination
        start = _in_words(destination).replace("the", "The", 1)
        if status.state is State.MISSING:
            text = f"{start} is missing. If it has moved, change its folder in showcase.yaml."
            return Trouble(text, "Export it there", partial(self._mend, destination, force=False))
        text = f"{start} is out of date: {status.causes[0]}."
        if status.state is State.EDITED:
            return Trouble(text, "Replace the edits", partial(self._mend, destination, force=True))
        return Trouble(text)

    def _mend(self, destination: Destination, *, force: bool) -> None:
        status = self._exports.make(destination, force=force)
        done = f"Exported to {short_path(destination.folder)}."
        self._session.notices.say(next(iter(status.causes), done), error=bool(status.causes))
        self.catch_up()

    def _list(self) -> None:
        if self._unlisted and self._workspace.root:
            destination, self._unlisted = self._unlisted, None
            self._change_list(partial(add_to_list, destination=destination))

    def _change_list(self, change: Callable[[Path], None]) -> None:
        try:
            if self._workspace.root:
                change(self._workspace.root)
        except SaveError as error:
            self._session.notices.say(f"The list of exports stays as it was. {error}", error=True)
            return
        if self._remembered:
            self._remembered.forget()
        self._workspace.refresh()


def _in_words(destination: Destination) -> str:
    return f"the {destination.target.engine.title} export in {short_path(destination.folder)}"
