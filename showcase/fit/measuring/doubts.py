"""Stretches of a clip that may have a shake or may not, and the words for them."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

_MOST_NAMED = 3
_CLOSE = 0.3  # seconds between two stretches that are told as one


class Cause(Enum):
    BLANK = "the picture is blank, as in a flash"
    LOST = "the picture changes too much from one frame to the next to be followed"
    LOOSE = "the parts of the picture do not move as one"
    TILES = "the world repeats, so a move could be a tile longer or shorter"
    BARE = "the world is only plain lines, which show no motion along them"
    SWERVES = "the camera swerves too much to tell its travel from a shake"
    JUDDER = "the picture stutters along its own way, as uneven frames also make it do"


class Doubt(NamedTuple):
    start: float
    end: float
    cause: Cause

    @property
    def seconds(self) -> float:
        return self.end - self.start


def seconds_in(doubts: Iterable[Doubt]) -> float:
    """Where they overlap, once."""
    total, reached = 0.0, -float("inf")
    for start, end in sorted(doubt[:2] for doubt in doubts):
        total += max(end - max(start, reached), 0)
        reached = max(reached, end)
    return total


def in_words(doubts: Sequence[Doubt]) -> str:
    """The longest stretches, each with its cause."""
    groups: list[list[Doubt]] = []
    for doubt in sorted(doubts, key=lambda each: each.start):
        if groups and doubt.start - max(each.end for each in groups[-1]) < _CLOSE:
            groups[-1].append(doubt)
        else:
            groups.append([doubt])
    longest = sorted(groups, key=seconds_in)[-_MOST_NAMED:]
    named = [_stretch(group) for group in groups if group in longest]
    if more := len(groups) - len(named):
        named.append(f"and in {more} shorter {'stretch' if more == 1 else 'stretches'}")
    return "; ".join(named)


def _stretch(group: list[Doubt]) -> str:
    cause = max(Cause, key=lambda cause: seconds_in(each for each in group if each.cause is cause))
    start, end = group[0].start, max(each.end for each in group)
    return f"from {start:.2f} to {end:.2f} s, where {cause.value}"
