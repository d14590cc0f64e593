"""The kinds and stages that a file can name."""

from showcase.shake.presets.layer import Kind
from showcase.shake.presets.stage import Stage

KINDS: dict[str, type[Kind]] = {}
STAGES: dict[str, type[Stage]] = {}


def name_of(plug: object) -> str:
    """The registered name of a kind or a stage, or else its name in Python."""
    for name, cls in (*KINDS.items(), *STAGES.items()):
        if type(plug) is cls:
            return name
    return getattr(plug, "__name__", type(plug).__name__)
