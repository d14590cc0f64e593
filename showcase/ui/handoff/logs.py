"""Turn the logs of exported runtimes into recordings: those that games leave, and dropped ones."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from showcase.export.logs.importing import LOGS_FOLDER, Imported, import_log, picture_beside
from showcase.export.service import listed
from showcase.scene.workspace.workspace import Catalog, home_of
from showcase.shake import ConfigError
from showcase.shake.presets.folders import SCENES_FOLDER
from showcase.ui.session.questions import Flow
from showcase.ui.session.session import Session
from showcase.yamlio.atomic import move
from showcase.yamlio.causes import in_words
from showcase.yamlio.problems import printable, short_path

_LOOK_EVERY = 0.25  # seconds
_SUFFIX = ".log"
_TAKEN = "taken"  # the folder that a log is moved into, and where one that is refused stays
_SCENE = "fight.yaml"


def is_log(path: Path) -> bool:
    return path.suffix.lower() == _SUFFIX


class _Job(NamedTuple):
    outcome: Future[Imported | None]
    log: Path
    was_dropped: bool


class Logs:
    """Each is imported on another thread. The session offers any recording that appears."""

    def __init__(self, session: Session, offer_workspace: Callable[[str], Flow[bool]]) -> None:
        self._session, self._offer_workspace = session, offer_workspace
        self._thread = ThreadPoolExecutor(1, "showcase-logs")
        self._jobs: list[_Job] = []
        self._seen: set[Path] = set()  # of those that still lie where a game left them
        self._next_look = math.inf

    def start(self) -> None:
        """From now on it takes what games leave, and what they left before."""
        self._next_look = 0.0

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def take(self, log: Path) -> None:
        """One that was dropped. It opens as soon as it is ready, and its file stays."""
        self._session.questions.start(self._importing([log], dropped=True))

    def take_new(self) -> None:
        if self._session.drafts.is_busy:
            return
        for job in [each for each in self._jobs if each.outcome.done()]:
            self._jobs.remove(job)
            self._finish(job)
        if monotonic() >= self._next_look:
            self._next_look = monotonic() + _LOOK_EVERY
            self._look()

    def _look(self) -> None:
        workspace = self._session.workspace
        # An export that is older than the workspace knows only the folder in which that was made.
        folders = {home_of(workspace.root), workspace.root or Path.cwd()}
        # One on another drive knows no way here, and keeps its logs.
        folders |= {each.folder for each in listed(workspace)}
        found = {log for each in folders for log in _logs_in(each / LOGS_FOLDER)}
        new, self._seen = sorted(found - self._seen), found
        if new:
            self._session.questions.start(self._importing(new, dropped=False))

    def _importing(self, logs: list[Path], *, dropped: bool) -> Flow[None]:
        workspace = self._session.workspace
        yield from self._offer_workspace("Make a workspace for your game's recording?")
        if workspace.root is None:
            return
        scenes = workspace.root / SCENES_FOLDER
        for log in logs:
            work = _import_dropped if dropped else _import_left
            outcome = self._thread.submit(work, log, scenes, workspace.catalog)
            self._jobs.append(_Job(outcome, log, dropped))
            self._session.notices.say("Reading your game's log")

    def _finish(self, job: _Job) -> None:
        session = self._session
        try:
            imported = job.outcome.result()
        except Exception as error:  # whatever a log holds, the window and its tuning stay
            session.notices.say(printable(_refusal(job, error)), error=True)
            return
        session.notices.say(imported.remark if imported else "")
        if imported and job.was_dropped:
            session.open_with_its_backdrop(imported.path.stem)


def _logs_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [*filter(is_log, folder.iterdir())]
    return []


def _import_dropped(log: Path, scenes: Path, catalog: Catalog) -> Imported | None:
    return import_log(log, scenes / f"{log.stem}.yaml", catalog.presets(), catalog.config.stages)


def _import_left(log: Path, scenes: Path, catalog: Catalog) -> Imported | None:
    """Moving it first keeps any other window, now or later, from taking it too."""
    taken = log.parent / _TAKEN
    taken.mkdir(exist_ok=True)
    try:
        move(log, taken / log.name)
    except FileNotFoundError:
        return None
    files = [taken / log.name]
    if picture := picture_beside(log):
        move(picture, taken / picture.name)
        files.append(taken / picture.name)
    imported = import_log(files[0], scenes / _SCENE, catalog.presets(), catalog.config.stages)
    for each in files:
        with suppress(OSError):  # the recording is made, whoever has this open
            each.unlink()
    return imported


def _refusal(job: _Job, error: Exception) -> str:
    if isinstance(error, ConfigError):
        cause = error.problems[0].message
    else:
        cause = getattr(error, "strerror", None) or in_words(error)
    if job.was_dropped:
        return f"{job.log.name}: {cause}"
    return f"{cause[:1].upper()}{cause[1:]} (your game's log stays in {short_path(job.log.parent)})"
