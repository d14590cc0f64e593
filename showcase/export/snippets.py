"""The lines that play an exported preset in each engine."""

from collections.abc import Callable
from pathlib import Path

from showcase.export.imports import js_module, lua_module
from showcase.export.spelling import CSharp, GDScript, JavaScript, Lua
from showcase.export.targets import Target
from showcase.shake import Preset


def engine_code(target: Target, name: str, preset: Preset, folder: Path) -> str:
    """`folder` is where the export lies."""
    return "\n".join(_WRITERS[target](name, preset, folder)) + "\n"


def _has_place(preset: Preset) -> bool:
    return preset.falloff is not None or any(layer.aimed for layer in preset.layers)


def _playing(preset: Preset, call: str, *, comment: str, kept: str, stop: str) -> list[str]:
    if preset.sustained:
        return [f"{comment} When it starts; {stop} ends it:", f"{kept} = {call}"]
    return [f"{comment} On a hit:", call]


def _godot(name: str, preset: Preset, folder: Path) -> list[str]:
    place = ', {"at": cause.global_position}' * _has_place(preset)
    call = f"$Camera2D/CameraShake.play({GDScript().text(name)}{place})"
    return [
        "# Add a CameraShake node under your Camera2D.",
        *_playing(preset, call, comment="#", kept="var shaking", stop="shaking.stop()"),
    ]


def _csharp(name: str, preset: Preset, folder: Path) -> list[str]:
    place = ", at: cause.position" * _has_place(preset)
    call = f"shake.Play({CSharp().text(name)}{place});"
    return [
        "// In Unity, add the CameraShake component to your camera. Elsewhere, see README.md.",
        "var shake = Camera.main.GetComponent<Shake.CameraShake>();",
        *_playing(preset, call, comment="//", kept="Shake.Handle shaking", stop="shaking.Stop()"),
    ]


def _love(name: str, preset: Preset, folder: Path) -> list[str]:
    text, place = Lua().text, ", { at = { cause.x, cause.y } }" * _has_place(preset)
    camera, presets = lua_module(folder, "shake_camera"), lua_module(folder, "presets")
    call = f"shake:play({text(name)}{place})"
    return [
        f"local shake = require({camera}).new(require({presets}))",
        *_playing(preset, call, comment="--", kept="local shaking", stop="shaking:stop()"),
        "-- In love.update:",
        "shake:update(dt)",
        "-- In love.draw:",
        "shake:attach()",
        "world:draw()",
        "shake:detach()",
    ]


def _web(name: str, preset: Preset, folder: Path) -> list[str]:
    text, place = JavaScript().text, ", { at: cause }" * _has_place(preset)
    call = f"this.shake.play({text(name)}{place});"
    return [
        f"import bank from {js_module(folder, 'presets.js')};",
        f"import {{ PhaserShaker }} from {js_module(folder, 'shake-phaser.js')};",
        "",
        "// In a Phaser scene's create. For an element or a canvas, see README.md.",
        "this.shake = new PhaserShaker(this.cameras.main, bank);",
        *_playing(preset, call, comment="//", kept="this.shaking", stop="this.shaking.stop()"),
    ]


_WRITERS: dict[Target, Callable[[str, Preset, Path], list[str]]] = {
    Target.godot: _godot,
    Target.csharp: _csharp,
    Target.love: _love,
    Target.web: _web,
}
