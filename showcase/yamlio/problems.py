"""What is wrong with a user's file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from heapq import nlargest
from itertools import groupby
from operator import attrgetter, eq
from pathlib import Path

# Past this a file is not a draft with slips in it, and finding advice for each one takes long.
MOST_PROBLEMS = 200
TOO_MANY = "too many problems; stopped here"

_LONGEST_QUOTE = 60
_MOST_COMPARED = 500
_MOST_LISTED = 30
# A slip seldom changes the first letter, and another word that differs there may be very like.
_ALIKE, _ALIKE_FROM_ANOTHER_LETTER = 0.75, 0.85
_SHORTEST_ABBREVIATION = 3
# What people call things that have another name here.
_OUR_WORDS = {
    "fade_in": "attack",
    "image": "sprite",
    "intensity": "amplitude",
    "magnitude": "amplitude",
    "rotation": "roll",
    "strength": "amplitude",
}


@dataclass(frozen=True, order=True)
class Problem:
    """Lines and columns count from 1."""

    path: Path
    line: int
    column: int
    message: str
    warning: bool = False

    def __str__(self) -> str:
        label = "warning: " if self.warning else ""
        return printable(
            f"{short_path(self.path)}:{self.line}:{self.column}: {label}{self.message}"
        )


class ConfigError(Exception):
    """A file cannot be used. Its text has one `file:line:column: message` for each problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if not problem.warning]


def capped(problems: Iterable[Problem]) -> list[Problem]:
    """In order, each once, and at most `MOST_PROBLEMS` a file. Errors are the last to go."""
    kept: list[Problem] = []
    for _, of_file in groupby(sorted(set(problems)), attrgetter("path")):
        ranked = sorted(of_file, key=lambda each: (each.message == TOO_MANY, each.warning))
        kept += sorted(ranked[:MOST_PROBLEMS])
        if len(ranked) > MOST_PROBLEMS:
            kept.append(replace(kept[-1], message=TOO_MANY, warning=ranked[MOST_PROBLEMS].warning))
    return kept


def short_path(path: Path) -> str:
    """The path from the current folder, if it lies in it."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def quote(text: str) -> str:
    return f"'{text[:_LONGEST_QUOTE]}…'" if len(text) > _LONGEST_QUOTE else f"'{text}'"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is a slip for, or is short for, or another word for."""
    by_lower = {name.lower(): name for name in known}
    lower = word[:_LONGEST_QUOTE].lower()
    if _OUR_WORDS.get(lower) in by_lower:
        return by_lower[_OUR_WORDS[lower]]
    # The same words in another order, as in easeInCirc for circ_in.
    phrases = [name for name in by_lower if "_" in name]
    names = [name for name in phrases if all(part in lower for part in name.split("_"))]
    if names and not get_close_matches(lower, phrases[:_MOST_COMPARED], 1, 0.85):
        return by_lower[max(names, key=len)]
    names = nlargest(_MOST_COMPARED, by_lower, key=lambda name: sum(map(eq, name, lower)))
    of_same_letter = [name for name in names if name[:1] == lower[:1]]
    longer = [name for name in names if name.startswith(lower)]
    close = (
        get_close_matches(lower, names, 1, _ALIKE_FROM_ANOTHER_LETTER)
        or get_close_matches(lower, of_same_letter, 1, _ALIKE)
        or (longer if len(longer) == 1 and len(lower) >= _SHORTEST_ABBREVIATION else [])
    )
    return by_lower[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the one that was meant, or else the choices."""
    names = sorted(set(known))
    if close := closest(word, names):
        return f"did you mean {quote(close)}?"
    if not names:
        return "there are none"
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return f"choose from {', '.join(names[:_MOST_LISTED])}{more}"
