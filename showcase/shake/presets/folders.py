"""Where a workspace, and the built-in set, have their files."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
# The wheel carries the checkout's `config` and `scenes` inside the package.
BUILT_IN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent
CONFIG_FILE = Path("config", "showcase.yaml")
SCENES_FOLDER = Path("scenes")
PRESETS_FOLDER = Path("config", "presets")
SUBFOLDER = "shakes"  # where a game has its workspace, apart from all that it ships


def is_workspace(folder: Path) -> bool:
    return os.path.isfile(folder / CONFIG_FILE)  # noqa: PTH113  (Path's raises for a bad path)


def workspace_in(folder: Path) -> Path | None:
    return next(filter(is_workspace, (folder, folder / SUBFOLDER)), None)


def workspace_of(presets: Path) -> Path | None:
    """The one that this path is, or among whose presets it lies. The built-in set is none."""
    path = Path(os.path.abspath(presets))  # noqa: PTH100  (`resolve` would follow a link out of it)
    around = (each for each in path.parents if path.is_relative_to(each / PRESETS_FOLDER))
    found = next(filter(is_workspace, (path, *around)), None)
    return None if path.is_relative_to(BUILT_IN / PRESETS_FOLDER) else found
