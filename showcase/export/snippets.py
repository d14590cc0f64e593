"""The lines that play an exported preset in each engine."""

from pathlib import Path

from showcase.export.engines.engine import Location
from showcase.export.targets import Target
from showcase.shake import Preset


def engine_code(target: Target, name: str, preset: Preset, folder: Path) -> str:
    """`folder` is where the export lies."""
    return "\n".join(target.engine.snippet(name, preset, Location(folder))) + "\n"
