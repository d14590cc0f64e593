"""A recording as the text of a scene file, within what such a file can hold."""

from pathlib import Path
from typing import Any

from showcase.shake.presets.forms import preset_form
from showcase.shake.presets.from_yaml import read_presets_file
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.registry import KINDS
from showcase.yamlio.parser import MAX_NODES
from showcase.yamlio.problems import errors_in, quote
from showcase.yamlio.reader import read
from showcase.yamlio.source import MAX_BYTES, Source
from showcase.yamlio.spelling import indent, spell_flow, spell_value
from showcase.yamlio.writer import plain

MOST_CUES = 4000

_ROOM = 0.9  # of a file's limits. The rest is left for the picture's name, and for later edits
_CUES_FOR_A_RUNNING_PLAY = 2
# What a scene's camera can have.
_LONGEST_SIDE, _MOST_SNAP = 1e5, 1000


def fullness(scene: dict[str, Any]) -> float:
    """The share that it takes of the nearest limit. Over 1, it must not be written."""
    cues = len(scene["timeline"]) + _CUES_FOR_A_RUNNING_PLAY * len(scene["start"].get("plays", ()))
    if cues > MOST_CUES:  # which is known without spelling it
        return cues / MOST_CUES
    return max(len(scene_text(scene).encode()) / MAX_BYTES, _count_nodes(scene) / MAX_NODES) / _ROOM


def held_camera(camera: dict[str, Any]) -> dict[str, Any]:
    held = dict(camera)
    if "fit" in held:
        held["fit"] = [*map(_held_side, held["fit"])]
        # With this, a small pane shakes by the same share.
        held["reference_height"] = _held_side(held.get("reference_height", held["fit"][1]))
    if "snap" in held:
        held["snap"] = min(held["snap"], _MOST_SNAP)
    return held


def written_preset(preset: Preset) -> Any:
    for layer in preset.layers:
        if type(layer.kind) not in KINDS.values():
            name = type(layer.kind).__name__
            raise ValueError(f"a scene cannot name the kind {name}; register it with @kind")
    return plain(preset_form(preset))


def check_readable(name: str, written: Any) -> None:
    """Python can make presets that no file can, as with `model_copy`, which checks nothing."""
    source = Source(Path(), scene_text({"presets": {name: written}}))
    if errors := errors_in(read(source, read_presets_file)[1]):
        raise ValueError(f"a scene cannot hold the preset {quote(name)}: {errors[0].message}")


def scene_text(scene: dict[str, Any]) -> str:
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


def _held_side(pixels: float) -> float:
    return min(max(pixels, 1), _LONGEST_SIDE)


def _count_nodes(value: Any) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_count_nodes, value.values()))
    if isinstance(value, list):
        return 1 + sum(map(_count_nodes, value))
    return 1
