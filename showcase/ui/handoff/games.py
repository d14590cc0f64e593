"""Recognise the game that a workspace lies beside, and propose where in it an export should go."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from showcase.export.targets import Target
from showcase.ui.handoff.snippet import Library
from showcase.yamlio.fileset import is_folder

Engine = Target | Library

# None is called `shake`, which would be taken for the workspace `shakes` beside it.
_FOLDERS = {
    # Godot 4.2 offers no node from addons/ in its Create Node dialog, unless a plug-in is enabled.
    Target.godot: "shake_player",
    Target.godot4: "shake_player",
    Target.csharp: "ShakePlayer",
    Target.love: "shake_player",
    Target.web: "shake-player",
}
_SOURCE_FOLDERS = {Target.csharp: "Assets", Target.web: "src"}  # it goes in these, if they exist
_NOT_GAMES = {"node_modules", "venv", "config", "scenes", "schemas"}
_MOST_LISTED, _MOST_FOLDERS, _MOST_SCRIPTS, _SCRIPT_START = 2000, 40, 20, 4096
_GODOT_3 = re.compile(rb"^config_version\s*=\s*[34]\b", re.MULTILINE)
_IMPORT = re.compile(rb"^(?:import|from) (arcade|pygame)\b", re.MULTILINE)


class Game(NamedTuple):
    engine: Engine
    evidence: Path  # the file or folder that shows what it is, in the game's root

    @property
    def root(self) -> Path:
        return self.evidence.parent


def title_of(engine: Engine) -> str:
    return engine.engine.title if isinstance(engine, Target) else engine


def find_game(home: Path) -> Game | None:
    """In that folder, or else in one of its subfolders, or else in the folder above."""
    names = (name for name in _names_in(home) if name not in _NOT_GAMES and name[0] != ".")
    below = islice((home / name for name in names if is_folder(home / name)), _MOST_FOLDERS)
    return next(filter(None, map(_game_in, (home, *below, home.parent))), None)


def folder_for(target: Target, root: Path) -> Path:
    """`root` is the game's."""
    sources = _SOURCE_FOLDERS.get(target)
    if sources and sources in _names_in(root):
        return root / sources / _FOLDERS[target]
    return root / _FOLDERS[target]


def _game_in(folder: Path) -> Game | None:
    names = _names_in(folder)
    if "project.godot" in names:
        project = folder / "project.godot"
        return Game(Target.godot if _GODOT_3.search(_start_of(project)) else Target.godot4, project)
    if "main.lua" in names:
        return Game(Target.love, folder / "main.lua")
    if "package.json" in names:
        return Game(Target.web, folder / "package.json")
    # A Python game may have a folder called Assets too, so its scripts are looked at first.
    for script in islice((folder / name for name in names if name.endswith(".py")), _MOST_SCRIPTS):
        if found := _IMPORT.search(_start_of(script)):
            return Game("Arcade" if found[1] == b"arcade" else "pygame", script)
    of_csharp = (name for name in names if name == "Assets" or name.endswith(".csproj"))
    return next((Game(Target.csharp, folder / name) for name in of_csharp), None)


def _names_in(folder: Path) -> list[str]:
    """As they are spelt, even where the system would take `assets` for `Assets`."""
    with suppress(OSError):
        return sorted(path.name for path in islice(folder.iterdir(), _MOST_LISTED))
    return []


def _start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_SCRIPT_START)
    return b""
