"""The lines that play an exported preset in each engine."""

from pathlib import Path

from showcase.export.engines.engine import DEFAULT_NAMESPACE, Location
from showcase.export.targets import Target
from showcase.shake import Preset


def engine_code(
    target: Target, name: str, preset: Preset, folder: Path, *, namespace: str = DEFAULT_NAMESPACE
) -> str:
    """`folder` and `namespace` are the export's. Raises `ExportError` for a wrong namespace."""
    lines = target.engine.snippet(name, preset, Location(folder, namespace))
    return "\n".join(lines) + "\n"
