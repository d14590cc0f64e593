"""A workspace's exports: the state of each, making one, and keeping them up to date."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from showcase.export.bank import compile_bank
from showcase.export.engines.engine import DEFAULT_NAMESPACE, Files, Location
from showcase.export.errors import ExportError
from showcase.export.folder import State, Survey, survey, write_folder
from showcase.export.targets import Target
from showcase.scene.format.config import Export
from showcase.scene.workspace.workspace import Catalog, Workspace
from showcase.shake import Preset
from showcase.yamlio.consulted import Stamps, restamped
from showcase.yamlio.problems import errors_in, quote, suggest

_LOOK_EVERY = 0.25  # seconds
_DRIVE = re.compile("[A-Za-z]:")  # where a teammate has the workspace and the game on two


class Destination(NamedTuple):
    target: Target
    folder: Path
    presets: tuple[str, ...] = ()  # with none, all
    namespace: str = DEFAULT_NAMESPACE


class Status(NamedTuple):
    destination: Destination
    state: State
    causes: Sequence[str] = ()
    presets: int = 0
    was_written: bool = False


Choose = Callable[[Workspace, Destination], Mapping[str, Preset]]  # raises ExportError


def folder_of(export: Export, root: Path) -> Path:
    return Path(os.path.normpath(root / export.folder))


def listed(workspace: Workspace) -> list[Destination]:
    return [
        Destination(
            Target[each.to],
            folder_of(each, workspace.root or Path.cwd()),
            each.presets,
            each.namespace or DEFAULT_NAMESPACE,
        )
        for each in workspace.catalog.config.exports
    ]


def errors_for_games(workspace: Workspace) -> list[str]:
    """Those in the files that a game's presets and stages come from."""
    return [
        str(problem)
        for problem in errors_in(workspace.catalog.problems)
        if any(problem.path.is_relative_to(each) for each in workspace.game_sources)
    ]


def _in_force(workspace: Workspace, destination: Destination) -> Mapping[str, Preset]:
    if errors := errors_for_games(workspace):
        raise ExportError(*errors)
    defined = workspace.catalog.presets()
    for name in destination.presets:
        if name not in defined:
            raise ExportError(f"there is no preset {quote(name)}; {suggest(name, defined)}")
    return {name: defined[name].preset for name in destination.presets or defined}


class _Compiled(NamedTuple):
    catalog: Catalog
    files: Files
    presets: int


class Exports:
    """They are made from the files, and never from unsaved tuning."""

    def __init__(self, workspace: Workspace, choose: Choose = _in_force) -> None:
        self._workspace, self._choose = workspace, choose
        self._compiled: dict[Destination, _Compiled] = {}
        self._seen: tuple[Catalog | None, Sequence[Destination]] = (None, ())
        self._stamps: Stamps = {}
        self._is_blocked = False
        self._next_look = 0.0

    def status(self, destination: Destination) -> Status:
        """It writes nothing."""
        try:
            found, presets = self._survey(destination)
        except ExportError as error:
            return Status(destination, State.BLOCKED, error.args)
        return Status(destination, found.state, found.causes, presets)

    def refresh(self, destination: Destination, *, force: bool = False) -> Status:
        """It writes only into a folder that holds an export already."""
        return self._write(destination, force=force, may_be_new=False)

    def make(self, destination: Destination, *, force: bool = False) -> Status:
        """Only for a folder that the user has just named, or agreed to."""
        return self._write(destination, force=force, may_be_new=True)

    def keep_current(self, destinations: Sequence[Destination]) -> list[Status] | None:
        """Call it often. It refreshes them when there is a cause, and only then gives a result."""
        catalog, seen = self._seen
        if catalog is self._workspace.catalog and seen == destinations:
            if monotonic() < self._next_look:
                return None
            self._next_look = monotonic() + _LOOK_EVERY
            if not self._is_blocked and restamped(self._stamps) == self._stamps:
                return None
            self._workspace.refresh()  # another window may have exported a save that is news here
        self._seen = self._workspace.catalog, destinations
        statuses = [self.refresh(each) for each in destinations]
        self._compiled = {d: each for d, each in self._compiled.items() if d in destinations}
        paths = (d.folder / name for d, each in self._compiled.items() for name in each.files)
        self._stamps = restamped(dict.fromkeys(paths))
        # A lock on a file passes with no trace.
        self._is_blocked = any(each.state is State.BLOCKED for each in statuses)
        return statuses

    def _write(self, destination: Destination, *, force: bool, may_be_new: bool) -> Status:
        try:
            found, presets = self._survey(destination)
            is_missing = found.state is State.MISSING and not may_be_new
            if is_missing or (found.state is State.EDITED and not force):
                return Status(destination, found.state, found.causes, presets)
            changed = write_folder(destination.folder, found, force=force)
        except ExportError as error:
            return Status(destination, State.BLOCKED, error.args)
        destination.target.engine.beside(self._location(destination))
        return Status(destination, State.CURRENT, (), presets, bool(changed))

    def _survey(self, destination: Destination) -> tuple[Survey, int]:
        engine, catalog = destination.target.engine, self._workspace.catalog
        if drive := next(filter(_DRIVE.fullmatch, destination.folder.parts[1:]), None):
            raise ExportError(
                f"cannot export to the drive {drive}, which only Windows has; "
                "in showcase.yaml, give the folder from the workspace's own"
            )
        known = self._compiled.get(destination)
        if not known or known.catalog is not catalog:
            presets = self._choose(self._workspace, destination)
            bank = compile_bank(presets, catalog.config.stages)
            files = engine.files(bank, self._location(destination))
            known = self._compiled[destination] = _Compiled(catalog, files, len(presets))
        return survey(destination.folder, known.files, engine), known.presets

    def _location(self, destination: Destination) -> Location:
        """With no workspace yet, the game leaves its logs where one would be made."""
        home = (self._workspace.root or Path.cwd()).resolve()
        return Location(destination.folder, destination.namespace, home)
