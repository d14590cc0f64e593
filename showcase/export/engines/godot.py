"""Godot 3, in GDScript that Godot 4 reads too."""

from showcase.export.bank import Data
from showcase.export.engines.engine import Engine, Files, Location, has_place, playing, sources
from showcase.export.spelling import GDScript
from showcase.shake import Preset


def _files(bank: Data, location: Location) -> Files:
    presets = f"class_name Presets\n\nconst BANK = {GDScript().literal(bank)}\n"
    return sources("godot") | {"presets.gd": presets}


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    place = ', {"at": cause.global_position}' if has_place(preset) else ""
    call = f"$Camera2D/CameraShake.play({GDScript().text(name)}{place})"
    return [
        "# Add a CameraShake node under your Camera2D.",
        *playing(preset, call, comment="#", kept="var shaking", stop="shaking.stop()"),
    ]


GODOT = Engine(
    name="godot",
    title="Godot",
    contents="a player in GDScript, and a node to put under your Camera2D",
    files=_files,
    snippet=_snippet,
)
