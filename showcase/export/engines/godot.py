"""Godot 3. All but its node is the source of the add-on for Godot 4."""

import re
import textwrap
from contextlib import suppress
from functools import cache

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    Engine,
    Files,
    Location,
    options_for,
    sources,
    verb_for,
    when_to_call,
)
from showcase.export.engines.gdscript3 import for_godot_3
from showcase.export.engines.readme import with_calls
from showcase.export.errors import ExportError
from showcase.export.spelling import GDScript
from showcase.shake import Preset
from showcase.yamlio.problems import short_path

_GODOT_4_ALONE = re.compile(r"3d|shake_(player|live|master)|\.md")
_ROW_WIDTH = 88
_GODOT_4 = re.compile(rb"^config_version\s*=\s*5\b", re.MULTILINE)


def _files(bank: Data, location: Location) -> Files:
    if _is_in_godot_4(location):
        raise ExportError(
            f"{short_path(location.folder)} is in a Godot 4 project, and godot is for Godot 3 "
            "alone; export to godot4, and use its ShakePlayer2D in place of CameraShake"
        )
    return _runtime() | {"presets.gd": f"class_name Presets\n\n{bank_script(bank)}"}


@cache
def _runtime() -> Files:
    shared = {
        name: for_godot_3(name, source)
        for name, source in sources("godot4").items()
        if not _GODOT_4_ALONE.search(name)
    }
    shaker = f"class_name Shaker\n{shared['shaker.gd']}const Handle = _HANDLE\n"
    return shared | sources("godot") | {"shaker.gd": shaker, "README.md": readme("godot")}


def readme(runtime: str) -> str:
    """Every object in Godot has a `set` of its own."""
    return with_calls(sources(runtime)["README.md"], lambda code: code.replace(".set(", ".change("))


def _is_in_godot_4(location: Location) -> bool:
    for folder in (location.full_path, *location.full_path.parents):
        with suppress(OSError):
            return bool(_GODOT_4.search((folder / "project.godot").read_bytes()))
    return False


def bank_script(bank: Data) -> str:
    in_rows = bank | {"noise": _rows_of_text(tuple(bank["noise"]))}
    return f"const BANK: Dictionary = {GDScript().literal(in_rows)}\n"


@cache
def _rows_of_text(numbers: tuple[int, ...]) -> tuple[str, ...]:
    """Godot 4 spends more time on loading them as numbers than on starting."""
    return tuple(textwrap.wrap(" ".join(map(str, numbers)), _ROW_WIDTH, break_on_hyphens=False))


def playing(node: str, name: str, preset: Preset) -> list[str]:
    options = options_for(
        preset,
        on='"on": victim',
        at='"at": cause.global_position',
        direction='"direction": Vector2.RIGHT',
    )
    arguments = GDScript().text(name) + (options and f", {{{options}}}")
    return [f"# {when_to_call(preset)}", f"{node}.{verb_for(preset)}({arguments})"]


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    return [
        "# Add a CameraShake node under your Camera2D.",
        *playing("$Camera2D/CameraShake", name, preset),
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
