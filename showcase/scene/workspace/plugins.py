"""Import the user's kinds and stages. Only an option or an installed package can name one."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path

from showcase.yamlio.causes import in_words

ENTRY_POINT_GROUP = "showcase.plugins"


def load_installed_plugins() -> list[str]:
    """Returns a message for each failure."""
    return _load_each((point.name, point.load) for point in entry_points(group=ENTRY_POINT_GROUP))


def load_plugins(names: Iterable[str]) -> list[str]:
    """Files or modules. Returns a message for each failure."""
    return _load_each((name, partial(_load, name)) for name in names)


def _load_each(loaders: Iterable[tuple[str, Callable[[], object]]]) -> list[str]:
    failures = []
    for name, load in loaders:
        try:
            load()
        except (Exception, SystemExit) as error:
            failures.append(f"the plug-in {name} failed to load{_place(error)}: {in_words(error)}")
    return failures


def _load(name: str) -> None:
    path = Path(name if name.endswith(".py") or Path(name).is_file() else f"{name}.py")
    if not path.is_file():
        if name.endswith(".py"):
            raise FileNotFoundError("no such file")
        importlib.import_module(name)
        return
    path = path.resolve()
    if any(getattr(module, "__file__", None) == str(path) for module in list(sys.modules.values())):
        return
    module_name = path.stem
    while module_name in sys.modules:
        module_name += "_"
    spec = importlib.util.spec_from_file_location(module_name, path)
    if spec is None or spec.loader is None:
        raise ImportError("this is not a Python file")
    sys.path.append(str(path.parent))  # so that it can import its neighbours
    module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


def _place(error: BaseException) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.name == "<module>"]
    return f" at {Path(frames[0].filename).name}:{frames[0].lineno}" if frames else ""
