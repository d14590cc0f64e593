"""Read a log, or say where and why it cannot be used."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from showcase.export.logs import lines
from showcase.yamlio.problems import ConfigError, Problem, quote, suggest
from showcase.yamlio.source import decode, file_error

VERSION = "1"
MOST_MEGABYTES = 50
MOST_LINES = 150_000  # a runtime keeps 100,000 and what it has noted since its last snapshot

_FIRST_WORD, _LAST_LINE = "shake-log", "end"
_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"[^ \t]+")  # a name may hold any other sort of space
_MEGABYTE = 1024 * 1024


class Line(NamedTuple):
    number: int
    entry: lines.Entry


@dataclass
class Log:
    path: Path
    seconds: float = 30.0
    view: lines.View | None = None
    picture: str | None = None  # in Base64
    lines: list[Line] = field(default_factory=list)  # a snapshot is first, and follows each bank

    def error(self, line: int, message: str) -> ConfigError:
        return ConfigError([Problem(self.path, line, 1, message)])


def read_log(path: Path) -> Log:
    """Raises `ConfigError`."""
    log, needs_snapshot = Log(path), True
    rows = _rows_of(log, _text_of(path))
    for number, (verb, *words) in rows:
        match _parsed(log, number, verb, words):
            case lines.Seconds(seconds):
                log.seconds = seconds
            case lines.View() as view:
                log.view = view
            case lines.Picture(picture):
                log.picture = picture
            case entry:
                if needs_snapshot and not isinstance(entry, lines.Snapshot):
                    raise log.error(number, f"a snapshot must come before {quote(verb)}")
                needs_snapshot = isinstance(entry, lines.Bank)
                log.lines.append(Line(number, entry))
    if needs_snapshot:
        raise log.error(rows[-1][0] if rows else 1, "a snapshot must follow this line")
    return log


def _text_of(path: Path) -> str:
    if not path.is_file():
        raise file_error(path, "this is not a file" if path.exists() else "no such file")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * _MEGABYTE + 1)
    except OSError as error:
        raise file_error(path, f"cannot read it: {error.strerror}") from None
    if len(data) > MOST_MEGABYTES * _MEGABYTE:
        raise file_error(path, f"the log is over the limit of {MOST_MEGABYTES} MB")
    try:
        return decode(path, data).text
    except ConfigError:
        raise file_error(path, "this is not a runtime's log, as it is not text") from None


def _rows_of(log: Log, text: str) -> list[tuple[int, list[str]]]:
    """The words of each line between the first and the last, with its number."""
    texts = _LINE_END.split(text.rstrip(), MOST_LINES)
    opening = text.split(maxsplit=2)[:2]
    if len(opening) < 2 and _FIRST_WORD.startswith("".join(opening)):
        raise log.error(1, "the log is cut short before it begins; save it again")
    if opening[0] != _FIRST_WORD:
        raise log.error(1, f"this is not a runtime's log, which begins with {quote(_FIRST_WORD)}")
    if opening[1] != VERSION:
        raise log.error(
            1,
            f"the log is of version {quote(opening[1])}, but this showcase reads version "
            f"{VERSION}; export to the game again, or use the showcase that made its export",
        )
    if len(texts) > MOST_LINES:
        raise log.error(MOST_LINES, f"the log is over the limit of {MOST_LINES:,} lines")
    if texts[-1].strip() != _LAST_LINE:
        message = (
            f"the log is cut short, as its last line is not {quote(_LAST_LINE)}; save it again"
        )
        raise log.error(len(texts), message)
    rows = ((number, _WORD.findall(each)) for number, each in enumerate(texts, 1))
    return [(number, words) for number, words in rows if words][1:-1]


def _parsed(log: Log, number: int, verb: str, words: list[str]) -> lines.Heading | lines.Entry:
    if verb in (_FIRST_WORD, _LAST_LINE):
        raise log.error(number, "the file has more than one log; save each in a file of its own")
    if (sort := lines.BY_VERB.get(verb)) is None:
        raise log.error(number, f"there is no line {quote(verb)}; {suggest(verb, lines.BY_VERB)}")
    most = len(sort._fields)
    least = most - len(sort._field_defaults)
    if not least <= len(words) <= most:
        count = most if least == most else f"from {least} to {most}"
        message = f"the words after {quote(verb)} must number {count}, not {len(words)}"
        raise log.error(number, message)
    try:
        parsed: lines.Heading | lines.Entry = _adapter(verb).validate_python(words)
    except ValidationError as error:
        detail = error.errors()[0]
        index = int(detail["loc"][0])
        cause = detail["msg"].removeprefix("Value error, ").replace("Input should", "it must")
        message = f"{quote(words[index])} cannot be the {sort._fields[index]} of {quote(verb)}"
        raise log.error(number, f"{message}: {cause}") from None
    return parsed


@cache
def _adapter(verb: str) -> TypeAdapter[Any]:
    return TypeAdapter(lines.BY_VERB[verb])
