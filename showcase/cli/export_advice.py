"""What is wrong with an export, and the command that mends it."""

from pathlib import Path

from showcase.cli.output import command_line
from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.folder import State
from showcase.export.service import Status
from showcase.yamlio.problems import short_path


def what_is_wrong(status: Status, workspace: Path | None) -> list[str]:
    """`workspace` is as it was given on the command line."""
    target, folder, presets, namespace = status.destination
    where, option = short_path(folder), ["--workspace", workspace] if workspace else []
    in_full = ["export", "--to", target, "-o", where, *option]
    in_full += ["--namespace", namespace] if namespace != DEFAULT_NAMESPACE else []
    names = ["--", *presets] if any(name.startswith("-") for name in presets) else presets
    match status.state:
        case State.OUT_OF_DATE:
            return [
                f"The export in {where} is out of date. To refresh it, run:",
                f"  {command_line('export', *option)}",
            ]
        case State.MISSING:
            return [
                f"There is no {target.engine.title} export in {where}. "
                "If it has moved, change its folder in showcase.yaml. To make it there, run:",
                f"  {command_line(*in_full, *names)}",
            ]
        case State.EDITED:
            advice = "To replace it, and lose the edits, run:"
            return [*status.causes, advice, f"  {command_line(*in_full, '--force', *names)}"]
    return list(status.causes)
