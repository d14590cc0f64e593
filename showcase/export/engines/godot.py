"""Godot 3, in GDScript that Godot 4 reads too."""

import textwrap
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
from showcase.export.spelling import GDScript
from showcase.shake import Preset

_ROW_WIDTH = 88


def _files(bank: Data, location: Location) -> Files:
    return sources("godot") | {"presets.gd": f"class_name Presets\n\n{bank_script(bank)}"}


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
    contents="a player in GDScript, and a node to put under your Camera2D",
    files=_files,
    snippet=_snippet,
    rival_file="shake_player_2d.gd",
)
