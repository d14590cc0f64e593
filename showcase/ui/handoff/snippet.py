"""The lines that put a preset into a game."""

from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from showcase.export.engines.engine import REFERENCE_HEIGHT, has_place
from showcase.shake import Preset, Stage
from showcase.shake.presets.registry import KINDS, STAGES
from showcase.yamlio.model import declarations
from showcase.yamlio.problems import short_path

Library = Literal["Arcade", "pygame"]

_LIBRARY = "showcase.shake"


class _Idiom(NamedTuple):
    shaker: str
    arguments: list[str]
    cause: str
    start: str
    frame: list[str]


_IDIOMS: dict[Library, _Idiom] = {
    "Arcade": _Idiom(
        "CameraShaker",
        ["self.camera"],
        "cause.position",
        "# In __init__:",
        [
            "# In on_update:",
            "self.shake.update(delta_time)",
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
        [
            "# In each frame, with the time in seconds:",
            "self.shake.update(dt)",
            "self.shake.draw(self.world, self.screen)  # in place of blitting your world's surface",
        ],
    ),
}


def game_code(
    library: Library,
    name: str,
    preset: Preset,
    presets: Sequence[Path] | None,
    stages: Sequence[Stage] | Path | None,
) -> str:
    """What a game can load goes by its path, and the rest is spelt out.

    Args:
        presets: What lies over the built-in ones, or None if no such file has the preset.
        stages: Their workspace, or None for the built-in ones, or else the stages themselves.
    """
    idiom = _IDIOMS[library]
    imports = {_LIBRARY: {idiom.shaker}}
    if presets is None:
        source = f"{{{name!r}: {_python(preset, imports)}}}"
    else:
        source = _loading("load_presets", presets, "built_in=True, watch=True", imports)
    if isinstance(stages, Sequence):
        steps = _python(list(stages), imports)
    else:
        steps = _loading("load_stages", [stages] if stages else [], "watch=True", imports)
    if presets or isinstance(stages, Path):
        # Importing a plug-in is what registers it, and any of them may be named in the files.
        for plug in (*KINDS.values(), *STAGES.values()):
            if not plug.__module__.startswith(_LIBRARY):
                imports.setdefault(plug.__module__, set()).add(plug.__name__)
    arguments = [
        *idiom.arguments,
        source,
        f"stages={steps}",
        f"reference_height={REFERENCE_HEIGHT}",
    ]

    play = f"self.shake.play({name!r})"
    if preset.falloff:
        play = f"self.shake.play({name!r}, at={idiom.cause})"
    elif has_place(preset):
        play = f"self.shake.play({name!r}, direction=(1, 0))  # your aim, or at={idiom.cause}"
    lines = [
        *(f"from {module} import {', '.join(sorted(names))}" for module, names in imports.items()),
        "",
        idiom.start,
        f"self.shake = {idiom.shaker}(",
        *(f"    {argument}," for argument in arguments),
        ")",
        "# When it starts; self.shaking.stop() ends it:" if preset.sustained else "# On a hit:",
        f"self.shaking = {play}" if preset.sustained else play,
        *idiom.frame,
    ]
    return "\n".join(lines) + "\n"


def _loading(
    function: str, paths: Sequence[Path], options: str, imports: dict[str, set[str]]
) -> str:
    imports[_LIBRARY].add(function)
    # The showcase is run in the game's folder, so these paths hold wherever the game is shipped.
    words = [repr(Path(short_path(path)).as_posix()) for path in paths]
    return f"{function}({', '.join([*words, options] if words else [])})"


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
