"""Save a log, and its picture, as a recording."""

import base64
import warnings
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from showcase.export.logs import lines
from showcase.export.logs.log_file import Line, Log, read_log
from showcase.export.logs.replaying import Replay, size_of
from showcase.shake import Preset, Stage
from showcase.shake.presets.loading import Defined, files_of
from showcase.shake.recording.recorder import LARGEST_PICTURE
from showcase.shake.recording.writing import MOST_CUES
from showcase.yamlio.problems import closest, quote
from showcase.yamlio.source import file_error

LOGS_FOLDER = ".shake-logs"  # in a workspace. The runtimes have this name too
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

_SAME_OFFSET = 1e-3
_STARTS_LATE = (
    "It starts where the game last took up new presets, "
    "since the calls before that would not lead to what the game then played."
)


class Imported(NamedTuple):
    path: Path
    remark: str = ""  # for the user


def import_log(
    log_path: Path, scene_path: Path, defined: Mapping[str, Defined], stages: Sequence[Stage]
) -> Imported:
    """A name that is taken is numbered. Raises `ConfigError`, or `OSError` if it cannot write."""
    log = read_log(log_path)
    picture = _picture_of(log)
    for name, each in defined.items():
        files_of(each.preset)[name] = each.path  # so that the scene names it, and has no copy
    replay, remark = _replayed(log, {name: each.preset for name, each in defined.items()}, stages)
    try:
        return Imported(replay.recorder.save(scene_path, backdrop=picture), remark)
    except ValueError as error:
        since = ", since the game last took up new presets" if remark else ""
        raise file_error(log_path, f"{error}{since}") from None


def picture_beside(log: Path) -> Path | None:
    return next(filter(Path.is_file, map(log.with_suffix, PICTURE_SUFFIXES)), None)


def _replayed(
    log: Log, presets: Mapping[str, Preset], stages: Sequence[Stage]
) -> tuple[Replay, str]:
    """All of the log, unless its part since the last bank would then differ from the game."""
    kept = _as_much_as_fits(log.lines)
    banks = (index for index, line in enumerate(kept) if isinstance(line.entry, lines.Bank))
    start = max(banks, default=-1) + 1
    earlier, later = kept[:start], kept[start:]
    for number, name in _unknown(later, presets):
        close = closest(name, presets)
        advice = f"was it renamed to {quote(close)}?" if close else "is it the game's workspace?"
        raise log.error(number, f"the workspace has no preset {quote(name)}; {advice}")
    exact = Replay(log, later, presets, stages)
    if not earlier:
        return exact, ""
    if not any(_unknown(earlier, presets)):
        whole = Replay(log, kept, presets, stages)
        pairs = zip(reversed(exact.offsets), reversed(whole.offsets), strict=False)
        if all(abs(a - b) < _SAME_OFFSET for pair in pairs for a, b in zip(*pair, strict=True)):
            return whole, ""
    return exact, _STARTS_LATE


def _as_much_as_fits(entries: list[Line]) -> list[Line]:
    """The recorder would drop what no scene can hold, but only after playing it several times."""
    plays = 0
    for index in reversed(range(len(entries))):
        if isinstance(entries[index].entry, lines.Play):
            plays += 1
        elif plays > MOST_CUES and isinstance(entries[index].entry, lines.Snapshot):
            return entries[index:]
    return entries


def _unknown(part: Sequence[Line], presets: Mapping[str, Preset]) -> Iterator[tuple[int, str]]:
    for number, entry in part:
        if isinstance(entry, lines.Play | lines.Running) and entry.name not in presets:
            yield number, entry.name


def _picture_of(log: Log) -> Image.Image | None:
    """At the size of the view, which a game may have scaled up and put between black bars."""
    path = picture_beside(log.path)
    if path is None and log.picture is None:
        return None
    too_large = file_error(
        path or log.path, f"the picture is over the limit of {LARGEST_PICTURE:,} px a side"
    )
    try:
        source = path or BytesIO(base64.b64decode(log.picture or ""))
        formats = ("PNG", "JPEG", "WEBP")
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=formats) as image:
            size = size_of(log.view) or image.size
            if max(*image.size, *size) > LARGEST_PICTURE:
                raise too_large
            return ImageOps.fit(image.convert("RGB"), size, Image.Resampling.BOX)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        advice = "replace it, or remove it" if path else "save the log again"
        raise file_error(path or log.path, f"the picture cannot be read; {advice}") from None
