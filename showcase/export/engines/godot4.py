"""An add-on for Godot 4.2 and later. All but its node is the source of the Godot 3 runtime."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    ABOUT_LIVE,
    Engine,
    Files,
    Location,
    knowing_the_workspace,
    playing,
    sources,
)
from showcase.export.engines.godot import bank_script, play_call
from showcase.export.spelling import GDScript
from showcase.shake import Preset
from showcase.yamlio.problems import printable

_NODE = "shake_player_2d.gd"
_OWN_WORKSPACE = "shakes"  # a workspace of any other name may hold the game's own files too
_PRESETS_REGION = "#region Presets\n"
_MAKES_A_CONSTANT = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
# No constant of a node may have the name of a keyword, of a type or of one of Node's own.
_TAKEN = re.compile(
    "PI|TAU|INF|NAN|AABB|RID|IP|JSON|JSONRPC|OS|UPNP"
    "|(AUTO_TRANSLATE_MODE|CONNECT|DUPLICATE|FLAG_PROCESS|INTERNAL_MODE|NOTIFICATION"
    "|PHYSICS_INTERPOLATION_MODE|PROCESS_MODE|PROCESS_THREAD_GROUP)_.*"
)


def _files(bank: Data, location: Location) -> Files:
    shared, own = sources("godot"), sources("godot4")
    constants = "".join(f"{line}\n" for line in _constants(bank))
    return own | {
        _NODE: own[_NODE].replace(_PRESETS_REGION, _PRESETS_REGION + constants),
        "shaker.gd": _without_global_names(shared["shaker.gd"]),
        "shake_live.gd": knowing_the_workspace(own["shake_live.gd"], GDScript(), location),
        "shake_recorder.gd": shared["shake_recorder.gd"],
        "shake_rig.gd": shared["shake_rig.gd"],
        "shake_view_rig.gd": shared["shake_view_rig.gd"],
        "presets.gd": bank_script(bank),
    }


def _hide_workspace(location: Location) -> None:
    """Or Godot would import the pictures of its recordings, and pack them into the game."""
    workspace = location.workspace
    if workspace is None or workspace.name != _OWN_WORKSPACE:
        return
    in_project = any((each / "project.godot").exists() for each in workspace.parents)
    if in_project and not location.folder.resolve().is_relative_to(workspace):
        with suppress(OSError):  # as when it is there already
            (workspace / ".gdignore").touch(exist_ok=False)


@cache
def _without_global_names(core: str) -> str:
    """Godot 4 refuses even an inner class that has the name of a game's global one."""
    core = core.replace("class_name Shaker\n", "extends RefCounted\n")
    return re.sub(r"\bHandle\b", "_Handle", core)


def _constants(bank: Data) -> Iterator[str]:
    """Of names that differ only in case, the one in lower case gets the constant, or the first."""
    by_constant: dict[str, Data] = {}
    for preset in bank["presets"]:
        name, constant = preset["name"], preset["name"].upper()
        is_free = constant not in by_constant or name.islower()
        if is_free and _MAKES_A_CONSTANT.fullmatch(name) and not _TAKEN.fullmatch(constant):
            by_constant[constant] = preset
    for constant, preset in by_constant.items():
        if description := printable(" ".join(preset["description"].split())):
            yield f"## {_as_documentation(description)}"
        yield f"const {constant} := {GDScript().text(preset['name'])}"


def _as_documentation(text: str) -> str:
    """There a bracket opens a tag, and an @ at the start gives an order."""
    text = text.replace("[", "[lb]")
    return f'"{text}"' if text.startswith("@") else text


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    node = "$Camera2D/ShakePlayer2D"
    call = play_call(node, name, preset)
    kept = "var shaking: ShakePlayer2D.Handle"
    return [
        "# Add a ShakePlayer2D under your Camera2D.",
        "# Turn on its Live switch in the inspector, or in _ready:",
        f"{node}.live = true  # {ABOUT_LIVE.format('F7')}",
        *playing(preset, call, comment="#", kept=kept, stop="shaking.stop()"),
    ]


GODOT4 = Engine(
    name="godot4",
    title="Godot 4",
    contents="a ShakePlayer2D node, to put under a Camera2D, a sprite or a control",
    files=_files,
    snippet=_snippet,
    bank_files=("presets.gd", _NODE),
    rival_file="camera_shake.gd",
    beside=_hide_workspace,
)
