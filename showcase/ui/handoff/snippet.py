"""The lines that put a preset into a game."""

import os
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from showcase.export.engines.engine import has_object, has_place, verb_for, when_to_call
from showcase.shake import Preset, Stage
from showcase.shake.presets.registry import KINDS, STAGES
from showcase.yamlio.model import declarations

Library = Literal["Arcade", "pygame"]

_LIBRARY = "showcase.shake"


class _Idiom(NamedTuple):
    shaker: str
    arguments: list[str]
    cause: str
    start: str
    update: list[str]
    draw: list[str]
    draw_victim: Sequence[str] = ()


_IDIOMS: dict[Library, _Idiom] = {
    "Arcade": _Idiom(
        "CameraShaker",
        ["self.camera"],
        "cause.position",
        "# In __init__:",
        ["# In on_update:", "self.shake.update(delta_time)"],
        [
            "# In on_draw:",
            "with self.shake.activate():",
            "    self.world.draw()",
        ],
    ),
    "pygame": _Idiom(
        "SurfaceShaker",
        [],
        "cause.rect.center",
        "# At the start:",
        ["# In each frame, with the time in seconds:", "self.shake.update(dt)"],
        ["self.shake.draw(self.world, self.screen)  # in place of blitting your world's surface"],
        ["self.world.blit(victim.image, victim.rect.move(self.shake.offset_on(victim)[:2]))"],
    ),
}


def game_code(
    library: Library,
    name: str,
    preset: Preset,
    presets: Sequence[Path] | None,
    stages: Sequence[Stage] | Path | None,
    scripts: Path,
) -> str:
    """What a game can load goes by its path, and the rest is spelt out.

    Args:
        presets: What lies over the built-in ones, or None if no such file has the preset.
        stages: Their workspace, or None for the built-in ones, or else the stages themselves.
        scripts: The folder of the script that is to get these lines.
    """
    idiom = _IDIOMS[library]
    imports: dict[str, set[str]] = {"pathlib": set(), _LIBRARY: {idiom.shaker}}
    arguments = list(idiom.arguments)

    def loading(function: str, paths: Sequence[Path], options: str) -> str:
        imports[_LIBRARY].add(function)
        if not paths:
            return f"{function}()"
        imports["pathlib"].add("Path")
        return f"{function}({', '.join(_from(scripts, path) for path in paths)}, {options})"

    if presets is None:
        arguments.append(f"{{{name!r}: {_python(preset, imports)}}}")
    else:
        arguments.append(loading("load_presets", presets, "built_in=True, watch=True"))
    if isinstance(stages, Sequence):
        arguments.append(f"stages={_python(list(stages), imports)}")
    elif stages and presets is None:  # presets that are loaded bring their own
        arguments.append(f"stages={loading('load_stages', [stages], 'watch=True')}")
    if presets or isinstance(stages, Path):
        # Importing a plug-in is what registers it, and any of them may be named in the files.
        for plug in (*KINDS.values(), *STAGES.values()):
            if not plug.__module__.startswith(_LIBRARY):
                imports.setdefault(plug.__module__, set()).add(plug.__name__)

    verb, on = verb_for(preset), ", on=victim" * has_object(preset)
    play = f"self.shake.{verb}({name!r}{on})"
    if preset.falloff:
        play = f"self.shake.{verb}({name!r}{on}, at={idiom.cause})"
    elif has_place(preset):
        play = f"self.shake.{verb}({name!r}{on}, direction=(1, 0))  # your aim, or at={idiom.cause}"
    world = ["self.world.update(self.shake.world_dt)  # 0 during a hit-stop"] * bool(
        preset.hit_stop
    )
    lines = [
        *(
            f"from {module} import {', '.join(sorted(names))}"
            for module, names in imports.items()
            if names
        ),
        "",
        idiom.start,
        f"self.shake = {idiom.shaker}(",
        *(f"    {argument}," for argument in arguments),
        ")",
        "self.shake.record_on_key()  # F9 records; off in a packed game, as is watch",
        f"# {when_to_call(preset)}",
        play,
        *idiom.update,
        *world,
        *(idiom.draw_victim if has_object(preset) else ()),
        *idiom.draw,
    ]
    return "\n".join(lines) + "\n"


def _from(scripts: Path, path: Path) -> str:
    """An expression for the path that holds wherever the game is started, or shipped to."""
    try:
        way = Path(os.path.relpath(path.resolve(), scripts)).as_posix()
    except ValueError:  # it is on another drive
        return f"Path({path.resolve().as_posix()!r})"
    return "Path(__file__).parent" + ("" if way == "." else f" / {way!r}")


def _python(value: object, imports: dict[str, set[str]]) -> str:
    """An expression for the value. The names that it needs are added to `imports`."""
    if isinstance(value, list | tuple):
        items = ", ".join(_python(item, imports) for item in value)
        if isinstance(value, list):
            return f"[{items}]"
        return f"({items},)" if len(value) == 1 else f"({items})"
    if not isinstance(value, BaseModel):
        return repr(value.value if isinstance(value, Enum) else value)
    cls = type(value)
    public = (
        module for module in (f"{_LIBRARY}.kinds", _LIBRARY) if cls.__module__.startswith(module)
    )
    imports.setdefault(next(public, cls.__module__), set()).add(cls.__name__)
    declared = declarations(cls)
    fields = (
        f"{key}={_python(each, imports)}" for key, each in value if each != declared[key].default
    )
    return f"{cls.__name__}({', '.join(fields)})"
