"""Start OpenGL, or say why not and what works without it."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.util import find_library

from showcase.cli.output import Failure
from showcase.yamlio.causes import in_words

_HEADLESS = "ARCADE_HEADLESS"  # Arcade reads it when it is imported, and any value turns it on
_GRAPHICS = ("arcade.gl", "pyglet.display", "pyglet.gl", "pyglet.lib", "pyglet.window")
_PACKAGES = (
    "On Debian or Ubuntu: "
    "apt-get install libegl1 libgl1 libgl1-mesa-dri libglu1-mesa libfontconfig1"
)
_WITHOUT = (
    "These work without a window: showcase list, check, bake, measure, export, init and schema"
)


def prefer_headless() -> None:
    if sys.platform == "linux" and (not os.environ.get("DISPLAY") or find_library("EGL")):
        os.environ[_HEADLESS] = "True"


def require_display() -> None:
    os.environ.pop(_HEADLESS, None)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise Failure(
            "Cannot open the window: there is no display (DISPLAY is not set).",
            f"{_WITHOUT}, and showcase render, which draws to a file.",
        )


@contextmanager
def starting_opengl(task: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not _is_of_graphics(error):
            raise
        cause = in_words(error)
        if "display" in repr(error).lower() and not os.environ.get(_HEADLESS):
            raise Failure(
                f"Cannot {task}: the display {os.environ.get('DISPLAY')} cannot be reached.",
                f"{_WITHOUT}, and showcase render, which draws to a file.",
            ) from None
        advice = _PACKAGES if sys.platform == "linux" else "A newer graphics driver may have it."
        raise Failure(
            f"Cannot {task}: it needs OpenGL 3.3 ({cause}).", advice, f"{_WITHOUT}."
        ) from None


def _is_of_graphics(error: Exception) -> bool:
    """Each driver and platform fails in a way of its own, so it goes by where that happened."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    modules = [type(error).__module__, *(frame.f_globals.get("__name__", "") for frame in frames)]
    return any(module.startswith(_GRAPHICS) for module in modules) or "OpenGL" in str(error)
