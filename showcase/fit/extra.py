"""Fitting needs two large libraries, which a game that only plays presets can do without."""

from importlib import import_module

from showcase.fit.errors import FitError


def require_extra() -> None:
    for module in ("cv2", "scipy"):
        try:
            import_module(module)
        except ImportError as error:
            raise FitError(
                f"fitting needs OpenCV and SciPy ({error}). "
                'To install them, run pip install ".[fit]" in your clone of the project, '
                "or put the path of its wheel in place of the dot"
            ) from None
