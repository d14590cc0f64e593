"""The engines that can be exported to, and the export itself."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Self

from showcase.export.bank import compile_bank
from showcase.export.engines.csharp import CSHARP
from showcase.export.engines.engine import DEFAULT_NAMESPACE, Engine, Location
from showcase.export.engines.godot import GODOT
from showcase.export.engines.godot4 import GODOT4
from showcase.export.engines.love import LOVE
from showcase.export.engines.web import WEB
from showcase.export.folder import write_folder
from showcase.shake import Preset, Stage


class Target(StrEnum):
    """A member is its engine's name, and its `engine` says all else."""

    engine: Engine

    def __new__(cls, engine: Engine) -> Self:
        member = str.__new__(cls, engine.name)
        member._value_, member.engine = engine.name, engine
        return member

    godot = GODOT
    godot4 = GODOT4
    csharp = CSHARP
    love = LOVE
    web = WEB


def export(
    target: Target,
    folder: Path,
    presets: Mapping[str, Preset],
    stages: Sequence[Stage],
    *,
    namespace: str = DEFAULT_NAMESPACE,
    workspace: Path | None = None,
) -> list[Path]:
    """Returns the files that changed. Raises `ExportError`.

    Only an engine that `has_namespace` uses the namespace. The game leaves its logs in
    `workspace`, which may also be the folder in which one is yet to be made.
    """
    engine, location = target.engine, Location(folder, namespace, workspace and workspace.resolve())
    files = engine.files(compile_bank(presets, stages), location)
    changed = write_folder(folder, files, rival=engine.rival_file)
    engine.beside(location)
    return changed


def outcome(folder: str, presets: int, changed: Sequence[Path]) -> str:
    count = "1 preset" if presets == 1 else f"{presets} presets"
    return f"Exported {count} to {folder}" if changed else f"{folder} is up to date, with {count}"
