"""Lay two people's changes to one text into each other, by lines and then by words."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from showcase.tuning.patching.preset_text import COMMENT, comments_in

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"(?<!\S)#[^\r\n]*|\r\n|[ \t]+|[^\s,:\[\]{}]+|.", re.DOTALL)

Pieces = list[str]  # lines, or words


class _Hunk(NamedTuple):
    """The old pieces from `start` up to `end` have become `text`."""

    start: int
    end: int
    text: str


def merged_text(base: str, mine: str, theirs: str) -> str:
    """Where both have changed one word, theirs stays. So do their line ends."""
    if (newline := _newline_of(theirs)) != _newline_of(base):
        base, mine = _LINE_END.sub(newline, base), _LINE_END.sub(newline, mine)
    return _merged(_LINE, base, mine, theirs, settle=_merged_by_words)


def reworded_comments(old: str, new: str) -> dict[str, str]:
    """The comments that have been changed where they stand."""
    lines, found = _LINE.findall(old), dict[str, str]()
    for start, end, text in _hunks(lines, _LINE.findall(new)):
        before, after = comments_in("".join(lines[start:end])), comments_in(text)
        if len(before) == len(after):
            found |= {a: b for a, b in zip(before, after, strict=True) if a not in after}
    return found


def with_comments_swapped(text: str, swaps: dict[str, str]) -> str:
    return COMMENT.sub(lambda found: swaps.get(found[0].rstrip(), found[0]), text)


def _merged_by_words(base: str, mine: str, theirs: str) -> str:
    words = _WORD.findall(base)
    hunks = _hunks(words, _WORD.findall(theirs))
    swaps = {words[each.start]: each.text for each in hunks if each.end == each.start + 1}
    my_words = _WORD.findall(mine)
    # A word that is there only once is found wherever it has been moved to.
    if len(swaps) == len(hunks) and all(words.count(w) == my_words.count(w) == 1 for w in swaps):
        return "".join(swaps.get(word, word) for word in my_words)
    return _merged(_WORD, base, mine, theirs, settle=lambda base, mine, theirs: theirs)


def _merged(
    piece: re.Pattern[str],
    base: str,
    mine: str,
    theirs: str,
    settle: Callable[[str, str, str], str],
) -> str:
    old = piece.findall(base)
    my_hunks, their_hunks = _hunks(old, piece.findall(mine)), _hunks(old, piece.findall(theirs))
    sides = set(my_hunks), set(their_hunks)
    merged = []
    for group in _overlapping([*their_hunks, *my_hunks]):
        start, end = group[0].start, max(hunk.end for hunk in group)
        texts = (_applied(old, [h for h in group if h in side], start, end) for side in sides)
        text = settle("".join(old[start:end]), *texts) if group[1:] else group[0].text
        merged.append(_Hunk(start, end, text))
    return _applied(old, merged, 0, len(old))


def _overlapping(hunks: list[_Hunk]) -> Iterator[list[_Hunk]]:
    """Of two additions at one place, the one that is indented more belongs to what is above."""
    group: list[_Hunk] = []
    for hunk in sorted(dict.fromkeys(hunks), key=lambda h: (h.start, h.end, -_margin(h.text))):
        if group and hunk.start >= max(each.end for each in group):
            yield group
            group = []
        group.append(hunk)
    if group:
        yield group


def _applied(old: Pieces, hunks: list[_Hunk], start: int, end: int) -> str:
    pieces = []
    for hunk in hunks:
        pieces += [*old[start : hunk.start], hunk.text]
        start = hunk.end
    return "".join(pieces + old[start:end])


def _hunks(old: Pieces, new: Pieces) -> list[_Hunk]:
    # Most of a file is the same at both ends, and the matcher is slow.
    head = _same_at_start(old, new)
    tail = _same_at_start(old[head:][::-1], new[head:][::-1])
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    hunks: list[_Hunk] = []
    for sort, *places in matcher.get_opcodes():
        start, end, new_start, new_end = (place + head for place in places)
        room = start - (hunks[-1].end if hunks else 0)
        if sort == "delete":
            rise = _rise(old, start, end, room)
        else:
            rise = _rise(new, new_start, new_end, room) if sort == "insert" else 0
        if sort != "equal":
            text = "".join(new[new_start - rise : new_end - rise])
            hunks.append(_Hunk(start - rise, end - rise, text))
    return hunks


def _same_at_start(old: Pieces, new: Pieces) -> int:
    differing = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _rise(pieces: Pieces, start: int, end: int, room: int) -> int:
    """Where layers begin alike, one that comes or goes could be cut at several places.

    The true cut is at its dash, which is the line that is indented least.
    """
    most = 0
    while most < room and pieces[start - most - 1] == pieces[end - most - 1]:
        most += 1
    return min(range(most + 1), key=lambda rise: _margin(pieces[start - rise]))


def _margin(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _newline_of(text: str) -> str:
    found = _LINE_END.search(text)
    return found[0] if found else "\n"
