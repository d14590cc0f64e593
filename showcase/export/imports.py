"""How a game names the files of an export, which depends on where their folder lies."""

import os
import re
from pathlib import Path, PurePosixPath

from showcase.export.spelling import JavaScript, Lua
from showcase.yamlio.problems import printable


def lua_module(folder: Path, name: str) -> str:
    """As a literal for `require`."""
    return Lua().text(".".join((*_in_love_game(folder).parts, name)))


def js_module(folder: Path, file: str) -> str:
    """As a literal for `import`, which starts at the importing file: one beside the folder."""
    return JavaScript().text(f"./{_plain(folder).name}/{file}")


def readme_for(folder: Path, readme: str) -> str:
    """A player's README is written for a folder called `shake`."""
    readme = re.sub(r'(?<=require\()"shake\.(\w+)"', lambda at: lua_module(folder, at[1]), readme)
    readme = re.sub(r'(?<=from )"\./shake/([\w.-]+)"', lambda at: js_module(folder, at[1]), readme)
    return readme.replace("called `shake`", f"called `{printable(str(_in_love_game(folder)))}`")


def _in_love_game(folder: Path) -> PurePosixPath:
    """The way from the nearest `main.lua`. With none, the folder is taken to lie beside it."""
    folder = _plain(folder)
    roots = (each for each in (folder, *folder.parents) if os.path.lexists(each / "main.lua"))
    return PurePosixPath(*folder.relative_to(next(roots, folder.parent)).parts)


def _plain(folder: Path) -> Path:
    return Path(os.path.abspath(folder))  # noqa: PTH100  (`resolve` would follow a link out of the game)
