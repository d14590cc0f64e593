"""A program's real window on a virtual screen, driven by real keys and clicks."""

import subprocess
import sys
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

from tests.support.files import wait_for


class RealWindow:
    def __init__(self, process, environment, name):
        self.process, self.environment, self._name = process, environment, name
        self.id = wait_for(self._find, "the window")
        # There is no window manager to do this.
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)

    def _find(self):
        assert self.process.poll() is None, "the program has ended"
        return self.xdotool("search", "--onlyvisible", "--name", self._name, check=False)

    def xdotool(self, *words, check=True):
        return self.output_of("xdotool", *words, check=check).strip()

    def output_of(self, *words, check=True):
        command = [str(word) for word in words]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=check
        ).stdout

    @property
    def title(self):
        return self.xdotool("getwindowname", self.id)

    def resize(self, width, height):
        """Going to full screen and back makes a new window."""
        self.id = wait_for(self._find, "the window")
        self.xdotool("windowsize", self.id, width, height, "windowfocus", self.id, check=False)

    def key(self, *keys):
        self.xdotool("key", *keys)

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1)

    def drag(self, x, y, to_x, to_y):
        start, end = (round(x), round(y)), (round(to_x), round(to_y))
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def draw(self, start, *path):
        moves = [word for x, y in path for word in ("mousemove", round(x), round(y))]
        self.xdotool("mousemove", *map(round, start), "mousedown", 1, *moves, "mouseup", 1)

    def picture(self):
        screen = ImageGrab.grab((0, 0, 1280, 720), xdisplay=self.environment["DISPLAY"])
        return np.asarray(screen.convert("RGB")).astype(np.int16)


@contextmanager
def real_window(arguments, environment, folder, name=" - Shake showcase"):
    """Runs Python in `folder`, which also gets the settings, and what is printed as `log`."""
    environment = environment | {
        "XDG_CONFIG_HOME": str(folder),
        "XDG_STATE_HOME": str(folder),
        "VISUAL": "true",
    }
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)], env=environment, cwd=folder, stderr=log
        )
    try:
        yield RealWindow(process, environment, name)
    except Exception as error:
        error.add_note((folder / "log").read_text()[-4000:])
        raise
    finally:
        process.kill()
        process.wait()
