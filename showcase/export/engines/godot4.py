"""An add-on for Godot 4.2 and later."""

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
    sources,
)
from showcase.export.engines.godot import bank_script, playing, readme
from showcase.export.spelling import GDScript
from showcase.shake import Preset
from showcase.yamlio.problems import printable

_NODES = ("shake_player_2d.gd", "shake_player_3d.gd")
_COMMON = "shake_player.gd"
_OWN_WORKSPACE = "shakes"  # a workspace of any other name may hold the game's own files too
_PRESETS_REGION = "#region Presets\n"
_PRESET_CHOICE = "@export var preset:"
_FITS_THE_LIST = re.compile(r"[^,:]+")  # the inspector splits its text at those two
# Godot 4.2 takes a preloaded script for an inferred type, although it can be given none.
_PRELOAD = re.compile(r"(?m)^(?=const _\w+ = preload)")
_MAKES_A_CONSTANT = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
# No constant of a node may have the name of a keyword, of a type or of one of Node's own.
_TAKEN = re.compile(
    "PI|TAU|INF|NAN|AABB|RID|IP|JSON|JSONRPC|OS|UPNP"
    "|(AUTO_TRANSLATE_MODE|CONNECT|DUPLICATE|FLAG_PROCESS|INTERNAL_MODE|NOTIFICATION"
    "|PHYSICS_INTERPOLATION_MODE|PROCESS_MODE|PROCESS_THREAD_GROUP)_.*"
)


def _files(bank: Data, location: Location) -> Files:
    runtime = dict(_runtime())
    common = _with_presets(runtime.pop(_COMMON), bank)
    return runtime | {
        **{name: _whole_node(runtime[name], common) for name in _NODES},
        "shake_live.gd": knowing_the_workspace(runtime["shake_live.gd"], GDScript(), location),
        "presets.gd": bank_script(bank),
    }


@cache
def _runtime() -> Files:
    ignoring = '@warning_ignore("inferred_declaration")\n'
    scripts = {name: _PRELOAD.sub(ignoring, text) for name, text in sources("godot4").items()}
    return scripts | {"README.md": readme("godot4")}


def _whole_node(own: str, common: str) -> str:
    head, _, members = own.partition("\n\n")
    _comment, _, shared = common.partition("\n\n")
    return f"{head}\n\n{shared}\n\n{members}"


def _with_presets(common: str, bank: Data) -> str:
    constants = "".join(f"{line}\n" for line in _constants(bank))
    names = sorted(filter(_FITS_THE_LIST.fullmatch, (each["name"] for each in bank["presets"])))
    if names:
        choices = "".join(f"\t{GDScript().text(name)},\n" for name in names)
        common = common.replace(_PRESET_CHOICE, f"@export_enum(\n{choices})\nvar preset:", 1)
    return common.replace(_PRESETS_REGION, _PRESETS_REGION + constants, 1)


def _hide_workspace(location: Location) -> None:
    """Or Godot would import the pictures of its recordings, and pack them into the game."""
    workspace = location.workspace
    if workspace is None or workspace.name != _OWN_WORKSPACE:
        return
    in_project = any((each / "project.godot").exists() for each in workspace.parents)
    if in_project and not location.folder.resolve().is_relative_to(workspace):
        with suppress(OSError):  # as when it is there already
            (workspace / ".gdignore").touch(exist_ok=False)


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
        yield f"const {constant}: String = {GDScript().text(preset['name'])}"


def _as_documentation(text: str) -> str:
    """There a bracket opens a tag, and an @ at the start gives an order."""
    text = text.replace("[", "[lb]")
    return f'"{text}"' if text.startswith("@") else text


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    node = "$Camera2D/ShakePlayer2D"
    return [
        "# Add a ShakePlayer2D under your Camera2D, or a ShakePlayer3D under your Camera3D.",
        "# Turn on its Live switch in the inspector, or in _ready:",
        f"{node}.live = true  # {ABOUT_LIVE.format('F7')}",
        *playing(node, name, preset),
    ]


GODOT4 = Engine(
    name="godot4",
    title="Godot 4",
    contents="the nodes ShakePlayer2D and ShakePlayer3D, to put in a scene or under a camera",
    files=_files,
    snippet=_snippet,
    bank_files=("presets.gd", *_NODES),
    rival_file="camera_shake.gd",
    beside=_hide_workspace,
)
