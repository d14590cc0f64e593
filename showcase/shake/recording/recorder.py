"""Write what a game has just played as a scene."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from showcase.shake.playback.mixer import Mixer
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER
from showcase.shake.presets.forms import spell_stage
from showcase.shake.presets.loading import files_of
from showcase.shake.recording.cues import LONGEST_SCENE, Script
from showcase.shake.recording.journal import Journal
from showcase.shake.recording.stretch import last_stretch
from showcase.shake.recording.writing import (
    MOST_CUES,
    check_readable,
    fullness,
    held_camera,
    scene_text,
    written_preset,
)
from showcase.yamlio.atomic import replacing
from showcase.yamlio.fileset import SUFFIXES, listed_name
from showcase.yamlio.reader import FORMAT_VERSION

if TYPE_CHECKING:
    from PIL.Image import Image

BUILT_IN_FILE = "built in"
MOST_SECONDS = 300
LARGEST_PICTURE = 8192

_LEAST_KEPT, _MOST_KEPT = 0.7, 0.95  # of a stretch that is too full, at each try
_NOTHING = "there is nothing to save"
_SHORTEST_LOOP = 0.1
_LEAD_IN = 2.0  # the most seconds of stillness that a recording begins with


class Recorder:
    """Returned by `Shaker.record`. It records for as long as it is held."""

    def __init__(
        self,
        mixer: Mixer,
        journals: list[Journal],
        seconds: float,
        camera: Callable[[], dict[str, Any]],
    ) -> None:
        if not 0 < seconds <= MOST_SECONDS:
            raise ValueError(f"seconds must be above 0 and at most {MOST_SECONDS}, not {seconds!r}")
        self._mixer, self._seconds, self._camera = mixer, seconds, camera
        self._journal = Journal(mixer, seconds)
        journals.append(self._journal)
        weakref.finalize(self, journals.remove, self._journal)

    @property
    def updated_at(self) -> float:
        """When its shaker was last updated, as `time.monotonic` counts."""
        return self._journal.updated_at

    def save(self, path: str | os.PathLike[str], *, backdrop: Image | None = None) -> Path:
        """Write the last seconds as a scene, and return its path. A name that is taken is numbered.

        `backdrop` is an unshaken picture of the game. Raises `ValueError` if nothing was played,
        and `OSError` if the folder cannot be written. The recording goes on in any case.
        """
        path = Path(path)
        if path.suffix.lower() not in SUFFIXES:
            raise ValueError(f"a scene's file must end in .yaml, unlike {str(path)!r}")
        path = path.with_name(listed_name(path))
        if backdrop and max(backdrop.size) > LARGEST_PICTURE:
            raise ValueError(f"the backdrop is over the limit of {LARGEST_PICTURE:,} px a side")
        if backdrop and not min(backdrop.size):
            raise ValueError("the backdrop has no pixels")
        if backdrop and not path.name.isprintable():
            raise ValueError(f"a scene cannot name a picture after {path.name!r}")
        scene, claimed = self._scene(path.parent), list[Path]()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            claimed = _claim(path, [path.suffix, *([".png"] if backdrop else [])])
            if backdrop:
                with replacing(claimed[1], sync=False) as file:
                    backdrop.convert("RGB").save(file, "PNG", compress_level=1)
                scene["world"] = {"backdrop": claimed[1].name}
                scene["camera"] = {"fit": list(backdrop.size)} | scene["camera"]
            scene["camera"] = held_camera(scene["camera"])
            with replacing(claimed[0], sync=False) as file:
                file.write(scene_text(scene).encode())
        except OSError as error:
            for each in claimed:
                each.unlink(missing_ok=True)
            cause = "a file has its name" if isinstance(error, FileExistsError) else error.strerror
            message = f"cannot save the recording in {path.parent}: {cause}"
            raise OSError(error.errno, message) from error
        return claimed[0]

    def _scene(self, folder: Path) -> dict[str, Any]:
        """Of the last seconds, or of as many of them as a file can hold."""
        pages = list(self._journal.pages)
        stretch = last_stretch(pages, self._seconds)
        if (needless := stretch.wait_for_first_play() - _LEAD_IN) > 0:
            stretch = last_stretch(pages, stretch.times[-1] - needless)
        script = Script(stretch, self._mixer.presets)
        if not script.presets:
            raise ValueError(f"{_NOTHING}: nothing played in the last {self._seconds:g} s")
        if not stretch.times[-1]:
            raise ValueError(f"{_NOTHING}: no time has passed, as update() was not called")
        while (too_full := fullness(scene := self._fields(script, stretch.times[-1], folder))) > 1:
            frames, share = len(stretch.times), max(_MOST_KEPT / too_full, _LEAST_KEPT)
            stretch = last_stretch(pages, stretch.times[-1] * share)
            script = Script(stretch, self._mixer.presets)
            if len(stretch.times) == frames or not script.presets:
                raise ValueError(
                    f"too much played at once for a scene, which holds {MOST_CUES:,} calls in 1 MB"
                )
        for name, written in scene["presets"].items():
            check_readable(name, written)
        return scene

    def _fields(self, script: Script, length: float, folder: Path) -> dict[str, Any]:
        files, own = {}, {}
        for name, preset in script.presets.items():
            if name in self._mixer.presets and (file := files_of(preset).get(name)):
                files[name] = _noted(file, folder)
            else:
                own[name] = written_preset(preset)
        return {
            "version": FORMAT_VERSION,
            "description": f"{length:.3g} s of your game. The Mix view has a row for each preset.",
            "section": "Recordings",
            "preset": script.counts.most_common(1)[0][0],
            "presets": own,
            "world": {},
            "camera": self._camera(),
            "scope": "scene",
            "loop": min(max(length, _SHORTEST_LOOP), LONGEST_SCENE),
            "recorded": {
                "presets": files,
                "stages": [*map(spell_stage, self._mixer.pipeline.stages)],
            },
            "start": script.start,
            "timeline": [cue for cue in script.timeline if cue["time"] <= LONGEST_SCENE],
        }


def _noted(file: Path, folder: Path) -> str:
    if file.is_relative_to(BUILT_IN / PRESETS_FOLDER):
        return BUILT_IN_FILE
    with suppress(ValueError):  # on Windows they may be on two drives
        file = Path(os.path.relpath(file.resolve(), folder.resolve()))
    return file.as_posix().encode(errors="replace").decode()  # a folder's name may not be text


def _claim(path: Path, suffixes: list[str]) -> list[Path]:
    """Empty files that nobody had: `boss.yaml`, or else `boss-2.yaml`, and so on."""
    for number in count(1):
        stem = path.stem if number == 1 else f"{path.stem}-{number}"
        paths = [path.with_name(stem + suffix) for suffix in suffixes]
        rivals = [*paths, *(path.with_name(stem + suffix) for suffix in SUFFIXES)]
        if not any(map(os.path.lexists, rivals)):
            break
    for each in paths:
        each.touch(exist_ok=False)
    return paths
