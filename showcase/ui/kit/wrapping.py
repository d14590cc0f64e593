"""Long lines of code, broken into rows that fit, each hanging under its line's indent."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from showcase.paint.fonts import text_width
from showcase.ui import theme


class Wrapped(NamedTuple):
    """The columns from `first` up to `last` of a line. An index counts within the whole text."""

    line: str
    number: int  # from 1
    line_start: int
    first: int
    last: int
    indent: float

    @property
    def start(self) -> int:
        return self.line_start + self.first

    def x_of(self, index: int) -> float:
        edges, column = _edges(self.line), min(max(index - self.line_start, self.first), self.last)
        return self.indent + edges[column] - edges[self.first]

    def index_at(self, x: float) -> int:
        edges = _edges(self.line)
        x += edges[self.first] - self.indent
        last = self.last - (self.last < len(self.line))  # a break belongs to the next row
        after = bisect_left(edges, x, self.first, last)
        nearest = min(max(after - 1, self.first), after, key=lambda each: abs(edges[each] - x))
        return self.line_start + nearest


@lru_cache(maxsize=2)  # the YAML tab, and a dialog over it
def wrapped(text: str, width: float) -> Sequence[Wrapped]:
    rows, start, fits = [], 0, width // text_width("0", theme.CODE)
    for number, line in enumerate(text.split("\n"), 1):
        short = len(line) <= fits and line.isascii() and "\t" not in line
        parts = [(0, len(line), 0.0)] if short else _parts(line, width)
        rows += [Wrapped(line, number, start, *part) for part in parts]
        start += len(line) + 1
    return rows


def row_of(rows: Sequence[Wrapped], index: int) -> int:
    return bisect_right(rows, index, key=lambda row: row.start) - 1


def _parts(line: str, width: float) -> Iterator[tuple[int, int, float]]:
    edges, margin = _edges(line), len(line) - len(line.lstrip(" -"))
    hanging = min(edges[margin] + text_width("  ", theme.CODE), width / 2)
    first, indent = 0, 0.0
    while (last := bisect_right(edges, edges[first] + width - indent) - 1) < len(line):
        # After a space, if that leaves the row more than its indent.
        last = line.rfind(" ", max(first, margin), last) + 1 or max(last, first + 1)
        yield first, last, indent
        first, indent = last, hanging
    yield first, len(line), indent


@lru_cache(maxsize=64)
def _edges(line: str) -> Sequence[float]:
    """Where each column starts, and where the line ends."""
    widths = {character: text_width(character, theme.CODE) for character in set(line)}
    return array("d", accumulate(map(widths.__getitem__, line), initial=0))
