"""All that the command, the window and the export need to know of one engine."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from showcase.export.bank import Data
from showcase.export.spelling import Language
from showcase.shake import Preset
from showcase.shake.presets.layer import direction_of

RUNTIMES = Path(__file__).parents[1] / "runtimes"

DEFAULT_NAMESPACE = "Shake"
ABOUT_LIVE = "Live, and {} to record; off in a shipped game"  # beside the line that turns them on

Files = dict[str, str]  # text by file name


@dataclass(frozen=True)
class Location:
    """Where a game finds an export."""

    folder: Path
    namespace: str  # for a language that has them
    workspace: Path | None = None  # where its game is to leave logs

    @property
    def full_path(self) -> Path:
        return Path(os.path.abspath(self.folder))  # noqa: PTH100  (`resolve` would follow a link out of the game)

    @property
    def way_to_workspace(self) -> str:
        """From the folder. If there is none, as to another drive, logs stay in the folder."""
        try:
            way = os.path.relpath((self.workspace or self.folder).resolve(), self.folder.resolve())
        except ValueError:
            way = os.curdir
        return Path(way).as_posix()


@dataclass(frozen=True, kw_only=True)
class Engine:
    name: str  # what `--to` takes
    title: str
    contents: str  # it ends the sentence "You get …"
    files: Callable[[Data, Location], Files]  # the whole export, from a bank
    snippet: Callable[[str, Preset, Location], list[str]]  # the lines that play a named preset
    bank_files: tuple[str, ...]  # those that change with the presets
    has_namespace: bool = False
    rival_file: str | None = None  # shows that a folder holds an export which this one would break
    beside: Callable[[Location], None] = lambda location: None  # what it does outside the folder


@cache
def sources(runtime: str) -> Files:
    """The files of one folder of `runtimes`, as they are written. Do not change the result."""
    folder = RUNTIMES / runtime
    paths = sorted(folder.rglob("[!.]*.*"))
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def knowing_the_workspace(source: str, language: Language, location: Location) -> str:
    """The file that saves logs is written with `"."` for the way there."""
    return source.replace('= "."', f"= {language.text(location.way_to_workspace)}", 1)


def has_place(preset: Preset) -> bool:
    """Whether it should be told where its cause is. A stomp that only goes down should not."""
    directions = (direction_of(each.kind) or (1, 0) for each in preset.layers if each.aimed)
    return preset.falloff is not None or any(along_the_aim for along_the_aim, _ in directions)


def has_object(preset: Preset) -> bool:
    return any(layer.moves == "object" for layer in preset.layers)


def verb_for(preset: Preset) -> str:
    return "sustain" if preset.sustained else "play"


def options_for(preset: Preset, *, on: str, at: str, direction: str) -> str:
    """Those that it has a use for, with a comma between them.

    A blow is aimed by its direction, since `at` would send the view and the victim different ways.
    """
    aim = direction if has_object(preset) and not preset.falloff else at
    return ", ".join([on] * has_object(preset) + [aim] * has_place(preset))


def when_to_call(preset: Preset) -> str:
    return "In each frame while its cause lasts:" if preset.sustained else "On a hit:"
