"""Key presses by name."""

import sys
from typing import NamedTuple

COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"
FULL_SCREEN = "Z" if sys.platform == "darwin" else "F11"  # macOS keeps F11 for itself


class Key(NamedTuple):
    name: str  # "a", "1", "left", "f1"
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac

    def __str__(self) -> str:
        return f"{'ctrl+' if self.command else ''}{'shift+' if self.shift else ''}{self.name}"
