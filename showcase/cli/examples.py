"""Copy one of the example games, with the export that it needs to start."""

import shutil
import sys
from enum import StrEnum
from pathlib import Path

from showcase.cli.output import Failure
from showcase.export.folder import State
from showcase.export.listing import add_to_list
from showcase.export.service import Destination, Exports
from showcase.export.targets import Target
from showcase.portable.shell import shell_line
from showcase.scene.workspace.workspace import Workspace
from showcase.shake.presets.folders import BUILT_IN, SUBFOLDER

EXAMPLES = BUILT_IN / "docs" / "examples"


class Example(StrEnum):
    platformer = "platformer"
    godot4 = "godot4"
    love = "love"
    phaser = "phaser"


_EXPORTS = {
    Example.godot4: (Target.godot4, "shake_player"),
    Example.love: (Target.love, "shake_player"),
    Example.phaser: (Target.web, "src/shake-player"),
}
_STARTS = {
    Example.platformer: shell_line([sys.executable, "game.py"]),
    Example.godot4: "the editor of Godot 4.2 or later",
    Example.love: "love .",
    Example.phaser: "npm install, and then npm run dev",
}
# What a game leaves that has been played in the clone.
_LEFT_BY_PLAYING = shutil.ignore_patterns(
    "__pycache__", "node_modules", ".godot", "*.uid", "shake[-_]player", "scenes", ".shake-logs"
)


def make_example(example: Example, folder: Path) -> str:
    """Returns how to start it. Raises `Failure` or `OSError`."""
    if folder.exists() and any(folder.iterdir()):
        raise Failure(f"{folder} has files in it; an example needs a new or empty folder")
    shutil.copytree(EXAMPLES / example, folder, ignore=_LEFT_BY_PLAYING, dirs_exist_ok=True)
    if example in _EXPORTS:
        (target, place), game = _EXPORTS[example], folder.resolve()
        destination = Destination(target, game / place)
        status = Exports(Workspace(game / SUBFOLDER)).make(destination)
        if status.state is not State.CURRENT:
            raise Failure(*status.causes)
        add_to_list(game / SUBFOLDER, destination)
    return _STARTS[example]
