"""Godot 3. Its core is written in GDScript that the add-on for Godot 4 can share."""

import re
import textwrap
from contextlib import suppress
from functools import cache

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    Engine,
    Files,
    Location,
    has_place,
    playing,
    sources,
)
from showcase.export.errors import ExportError
from showcase.export.spelling import GDScript
from showcase.shake import Preset
from showcase.yamlio.problems import short_path

_ROW_WIDTH = 88
_GODOT_4 = re.compile(rb"^config_version\s*=\s*5\b", re.MULTILINE)


def _files(bank: Data, location: Location) -> Files:
    if _is_in_godot_4(location):
        raise ExportError(
            f"{short_path(location.folder)} is in a Godot 4 project, and godot is for Godot 3 "
            "alone; export to godot4, and use its ShakePlayer2D in place of CameraShake"
        )
    return sources("godot") | {"presets.gd": f"class_name Presets\n\n{bank_script(bank)}"}


def _is_in_godot_4(location: Location) -> bool:
    for folder in (location.full_path, *location.full_path.parents):
        with suppress(OSError):
            return bool(_GODOT_4.search((folder / "project.godot").read_bytes()))
    return False


def bank_script(bank: Data) -> str:
    in_rows = bank | {"noise": _rows_of_text(tuple(bank["noise"]))}
    return f"const BANK = {GDScript().literal(in_rows)}\n"


@cache
def _rows_of_text(numbers: tuple[int, ...]) -> tuple[str, ...]:
    """Godot 4 spends more time on loading them as numbers than on starting."""
    return tuple(textwrap.wrap(" ".join(map(str, numbers)), _ROW_WIDTH, break_on_hyphens=False))


def play_call(node: str, name: str, preset: Preset) -> str:
    place = ', {"at": cause.global_position}' if has_place(preset) else ""
    return f"{node}.play({GDScript().text(name)}{place})"


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    node = "$Camera2D/CameraShake"
    call = play_call(node, name, preset)
    return [
        "# Add a CameraShake node under your Camera2D.",
        *playing(preset, call, comment="#", kept="var shaking", stop="shaking.stop()"),
    ]


GODOT = Engine(
    name="godot",
    title="Godot 3",
    contents="a runtime in GDScript, and a node to put under your Camera2D",
    files=_files,
    snippet=_snippet,
    bank_files=("presets.gd",),
    rival_file="shake_player_2d.gd",
)
