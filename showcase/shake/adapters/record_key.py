"""A key that saves a shaker's recording. Each engine has its own way to hear it."""

from __future__ import annotations

import sys
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from showcase.shake.presets.folders import SCENES_FOLDER, SUBFOLDER, is_workspace, workspace_in
from showcase.shake.recording.recorder import Recorder

if TYPE_CHECKING:
    from PIL.Image import Image

_UNLISTED = "It is not in a workspace's scenes, so open it with 'showcase run' and that path."
_LEFT_BEHIND = 1.0  # seconds without an update, after which a shaker is taken for the last level's

_bound: WeakValueDictionary[int, RecordKey] = WeakValueDictionary()  # the oldest first


class RecordKey:
    """It is bound for as long as it is held."""

    def __init__(
        self, key: int, recorder: Recorder, path: str | PathLike[str] | None, workspace: Path | None
    ) -> None:
        self.key, self._recorder = key, recorder
        self._path = path or _scenes_of(workspace) / "fight.yaml"
        self._bound_at = monotonic()
        _bound[id(self)] = self

    def save(self, picture: Image | None) -> None:
        try:
            saved = self._recorder.save(self._path, backdrop=picture)
            print(f"Recorded {saved}", file=sys.stderr)
            if not _is_listed(saved.resolve()):
                print(_UNLISTED, file=sys.stderr)
        except (OSError, ValueError) as error:  # which must not end the game
            print(f"Not recorded: {getattr(error, 'strerror', error)}", file=sys.stderr)


def holder_of(key: int) -> RecordKey | None:
    """Of those that have this key, the first whose shaker is still in use."""
    rivals = [each for each in _bound.values() if each.key == key]
    if not rivals:
        return None
    latest = max(each._recorder.updated_at for each in rivals)
    since = max(latest - _LEFT_BEHIND, rivals[-1]._bound_at)
    return next((each for each in rivals if each._recorder.updated_at >= since), rivals[-1])


def _scenes_of(workspace: Path | None) -> Path:
    here = Path.cwd()
    return (workspace or workspace_in(here) or here / SUBFOLDER) / SCENES_FOLDER


def _is_listed(scene: Path) -> bool:
    homes = (each.parent for each in scene.parents if each.name == SCENES_FOLDER.name)
    here = Path.cwd().resolve()
    return any(is_workspace(home) or home in (here, here / SUBFOLDER) for home in homes)
