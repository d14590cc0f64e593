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
from showcase.shake.presets.forms import preset_form, spell_stage
from showcase.shake.presets.loading import BUILT_IN, PRESETS_FOLDER, files_of
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.registry import KINDS
from showcase.shake.recording.cues import LONGEST_SCENE, Script
from showcase.shake.recording.journal import Journal
from showcase.shake.recording.stretch import last_stretch
from showcase.yamlio.atomic import replacing
from showcase.yamlio.fileset import SUFFIXES
from showcase.yamlio.reader import FORMAT_VERSION
from showcase.yamlio.spelling import indent, spell_flow, spell_value
from showcase.yamlio.writer import plain

if TYPE_CHECKING:
    from PIL.Image import Image

BUILT_IN_FILE = "built in"
MOST_SECONDS = 300

_MOST_CUES = 4000  # a scene with more would pass the limits of a YAML file
_SHORTEST_LOOP = 0.1
_LARGEST_PICTURE = 8192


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

    def save(self, path: str | os.PathLike[str], *, backdrop: Image | None = None) -> Path:
        """Write the last seconds as a scene, and return its path. A name that is taken is numbered.

        `backdrop` is an unshaken picture of the game. Raises `ValueError` if nothing was played,
        and `OSError` if the folder cannot be written. The recording goes on in any case.
        """
        path = Path(path)
        if path.suffix.lower() not in SUFFIXES:
            raise ValueError(f"a scene's file must end in .yaml, unlike {str(path)!r}")
        if backdrop and max(backdrop.size) > _LARGEST_PICTURE:
            raise ValueError(f"the backdrop is over the limit of {_LARGEST_PICTURE:,} px a side")
        scene, claimed = self._scene(path.parent), list[Path]()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            claimed = _claim(path, [path.suffix, *([".png"] if backdrop else [])])
            if backdrop:
                with replacing(claimed[1], sync=False) as file:
                    backdrop.convert("RGB").save(file, "PNG", compress_level=1)
                scene["world"] = {"backdrop": claimed[1].name}
                scene["camera"] = {"fit": list(backdrop.size)} | scene["camera"]
            if "fit" in scene["camera"]:  # so that a small pane shakes by the same share
                scene["camera"].setdefault("reference_height", scene["camera"]["fit"][1])
            with replacing(claimed[0], sync=False) as file:
                file.write(_text(scene).encode())
        except OSError as error:
            for each in claimed:
                each.unlink(missing_ok=True)
            cause = "a file has its name" if isinstance(error, FileExistsError) else error.strerror
            message = f"cannot save the recording in {path.parent}: {cause}"
            raise OSError(error.errno, message) from error
        return claimed[0]

    def _scene(self, folder: Path) -> dict[str, Any]:
        seconds, pages = self._seconds, list(self._journal.pages)
        while True:
            stretch = last_stretch(pages, seconds)
            script, length = Script(stretch), stretch.times[-1]
            if len(script.timeline) + 2 * len(stretch.plays) <= _MOST_CUES:
                break
            if len(stretch.times) <= 2:
                raise ValueError(f"one frame has more than the limit of {_MOST_CUES:,} calls")
            seconds = length * 0.7
        if not script.presets or not length:
            lack = "no time has passed, as update() was not called" if script.presets else None
            raise ValueError(
                f"there is nothing to save: {lack or f'nothing played in the last {seconds:g} s'}"
            )
        files, own = {}, {}
        for name, played in script.presets.items():
            preset = self._mixer.presets.get(name, played)
            if name in self._mixer.presets and (file := files_of(preset).get(name)):
                files[name] = _noted(file, folder)
            else:
                own[name] = _written(preset)
        return {
            "version": FORMAT_VERSION,
            "description": f"{length:.3g} s of your game. Click a mark below to tune its preset.",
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
    return file.as_posix()


def _written(preset: Preset) -> Any:
    for layer in preset.layers:
        if type(layer.kind) not in KINDS.values():
            name = type(layer.kind).__name__
            raise ValueError(f"a scene cannot name the kind {name}; register it with @kind")
    return plain(preset_form(preset))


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


def _text(scene: dict[str, Any]) -> str:
    """Each cue and each running play has one line."""
    lines = []
    for name, value in scene.items():
        if name in ("start", "recorded") and value:
            lines.append(f"{name}:")
            for key, each in value.items():
                lines += _listed(key, each, "  ")
        elif name == "timeline":
            lines += _listed(name, value, "")
        elif value:
            lines.append(f"{name}:{spell_value(value, 2)}")
    return "\n".join(lines) + "\n"


def _listed(name: str, value: Any, margin: str) -> list[str]:
    if isinstance(value, list) and value:
        return [f"{margin}{name}:", *(f"{margin}  - {spell_flow(item)}" for item in value)]
    return [margin + indent(f"{name}:{spell_value(value, 2, block=True)}", len(margin))]
