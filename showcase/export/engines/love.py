"""LÖVE, whose `require` starts at the folder of `main.lua`."""

import os
import re
from pathlib import PurePosixPath

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    ABOUT_LIVE,
    Engine,
    Files,
    Location,
    has_object,
    knowing_the_workspace,
    options_for,
    sources,
    verb_for,
    when_to_call,
)
from showcase.export.engines.readme import with_calls
from showcase.export.spelling import Lua
from showcase.shake import Preset
from showcase.yamlio.problems import printable


def _files(bank: Data, location: Location) -> Files:
    runtime = sources("love")
    return runtime | {
        "README.md": _readme(runtime["README.md"], location),
        "shake_live.lua": knowing_the_workspace(runtime["shake_live.lua"], Lua(), location),
        "presets.lua": f"return {Lua().literal(bank)}\n",
    }


def _readme(text: str, location: Location) -> str:
    """It is written for a folder called `shake_player`."""
    text = re.sub(r'(?<=require\()"shake_player\.(\w+)"', lambda at: _module(location, at[1]), text)
    text = text.replace("called `shake_player`", f"called `{printable(str(_in_game(location)))}`")
    return with_calls(text, _as_in_lua)


def _as_in_lua(code: str) -> str:
    return re.sub(r"\.(?=\w+\()", ":", code.replace(".motors", ".motors()"))


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    options = options_for(
        preset, on="on = victim", at="at = { cause.x, cause.y }", direction="direction = { 1, 0 }"
    )
    arguments = Lua().text(name) + (options and f", {{ {options} }}")
    victim = ["shake:attach(victim) -- around each victim", "victim:draw()", "shake:detach()"]
    camera, presets = _module(location, "shake_camera"), _module(location, "presets")
    return [
        f"local shake = require({camera}).new(require({presets}))",
        f"shake:live() -- {ABOUT_LIVE.format('F9')}",
        f"-- {when_to_call(preset)}",
        f"shake:{verb_for(preset)}({arguments})",
        "-- In love.update:",
        "shake:update(dt)",
        *["world:update(shake.world_dt) -- 0 during a hit-stop"] * bool(preset.hit_stop),
        "-- In love.draw:",
        "shake:attach() -- after your scaler and your camera",
        "world:draw()",
        *victim * has_object(preset),
        "shake:detach() -- the HUD comes after this",
    ]


def _module(location: Location, name: str) -> str:
    """As a literal for `require`."""
    return Lua().text(".".join((*_in_game(location).parts, name)))


def _in_game(location: Location) -> PurePosixPath:
    """The way from the nearest `main.lua`. With none, the folder is taken to lie beside it."""
    folder = location.full_path
    roots = (each for each in (folder, *folder.parents) if os.path.lexists(each / "main.lua"))
    return PurePosixPath(*folder.relative_to(next(roots, folder.parent)).parts)


LOVE = Engine(
    name="love",
    title="LÖVE",
    contents="a runtime in Lua, with attach and detach to put around your drawing",
    files=_files,
    snippet=_snippet,
    bank_files=("presets.lua",),
)
