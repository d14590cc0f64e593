"""Open a file in the user's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any

# These need a terminal, which a window cannot lend them.
_TERMINAL_EDITORS = {"vi", "vim", "nvim", "nano", "pico", "micro", "hx", "ed", "joe", "kak"}
_GO_TO_LINE = {
    "code": ["--goto"],
    "codium": ["--goto"],
    "cursor": ["--goto"],
    "subl": [],
    "zed": [],
}


def open_in_editor(path: Path, line: int) -> None:
    """Raises `OSError`. The path reaches it as one argument."""
    command = _own_editor()
    if command:
        flags = _GO_TO_LINE.get(Path(command[0]).stem.lower())
        command += [str(path)] if flags is None else [*flags, f"{path}:{line}"]
    elif sys.platform == "win32":
        os.startfile(path)
        return
    else:
        command = ["open", "-t", str(path)] if sys.platform == "darwin" else ["xdg-open", str(path)]
    process = _start(command)
    threading.Thread(target=process.wait, daemon=True).start()


def _start(command: list[str]) -> subprocess.Popen[Any]:
    quiet = subprocess.DEVNULL
    start = partial(subprocess.Popen, stdin=quiet, stdout=quiet, stderr=quiet)
    if sys.platform == "win32" and command[0].lower().endswith((".cmd", ".bat")):
        # `code` is such a script, so cmd.exe reads the line, and would take & or % in a path for
        # its own. What it puts in for a variable between quotes stays as it is.
        words = {f"SHOWCASE_WORD_{index}": word for index, word in enumerate(command)}
        line = " ".join(f'"%{name}%"' for name in words)
        return start(line, shell=True, env=os.environ | words)
    return start(command, start_new_session=True)


def _own_editor() -> list[str]:
    for variable in ("VISUAL", "EDITOR"):
        try:
            words = shlex.split(os.environ.get(variable, "").replace("\\", "/"))
        except ValueError:
            continue
        if words and Path(words[0]).stem not in _TERMINAL_EDITORS:
            return [shutil.which(words[0]) or words[0], *words[1:]]
    return []
