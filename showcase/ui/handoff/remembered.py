"""The export that an earlier release remembered outside the workspace, in `exports.json`."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.service import Destination
from showcase.export.targets import Target
from showcase.scene.workspace.workspace import home_of
from showcase.yamlio.atomic import write_atomically


class _Entry(BaseModel, extra="allow"):
    target: Target | None = None
    folder: Path
    watch: bool = False
    namespace: str = DEFAULT_NAMESPACE


_BY_WORKSPACE = TypeAdapter(dict[str, _Entry])


class Remembered:
    def __init__(self, path: Path, root: Path | None) -> None:
        self._path = path
        # An export that was chosen before there was a workspace holds for the one made since.
        self._keys = [(root or Path.cwd()).as_uri(), home_of(root).as_uri()]
        entry = next(filter(None, map(self._read().get, self._keys)), None)
        self.was_kept_current = bool(entry and entry.watch)
        self.destination: Destination | None = None
        if entry and entry.target:
            self.destination = Destination(entry.target, entry.folder, (), entry.namespace)

    def forget(self) -> None:
        """The workspace lists its exports itself now."""
        if self.destination:
            others = {key: each for key, each in self._read().items() if key not in self._keys}
            with suppress(OSError):  # then it is only taken over again
                write_atomically(self._path, _BY_WORKSPACE.dump_json(others), sync=False)
        self.destination = None

    def _read(self) -> dict[str, _Entry]:
        with suppress(OSError, ValidationError):
            return _BY_WORKSPACE.validate_json(self._path.read_bytes())
        return {}
