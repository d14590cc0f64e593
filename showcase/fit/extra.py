"""Fitting needs two large libraries, which a game that only plays presets can do without."""

import os
import sys
from importlib import import_module, metadata
from importlib.util import find_spec

from showcase.fit.errors import MissingLibrary
from showcase.portable.shell import shell_line


def require_extra() -> None:
    for module in ("cv2", "scipy"):
        try:
            import_module(module)
        except ImportError as error:
            cause = f"Fitting needs OpenCV and SciPy ({error})"
            raise MissingLibrary(cause, install_command()) from None


def install_command(*, anew: bool = False) -> str:
    """For the Python that is running. `anew` also replaces what is there already."""
    if find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "install"]
    else:  # uv leaves pip out of its environments, and tells what it runs where it is itself
        installer = [os.environ.get("UV", "uv"), "pip", "install", "--python", sys.executable]
    return shell_line([*installer, *["--force-reinstall"] * anew, *_requirements()])


def _requirements() -> list[str]:
    """By their own names, since the folder or the wheel that we came from may be gone."""
    from packaging.requirements import Requirement

    listed = map(Requirement, metadata.requires("shake-showcase") or ())
    return [
        f"{each.name}{each.specifier}"
        for each in listed
        if each.marker and each.marker.evaluate({"extra": "fit"})
    ]
