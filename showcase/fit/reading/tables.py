"""The rows of a log, from its text as a game or a spreadsheet wrote it."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from showcase.fit.errors import FitError
from showcase.fit.limits import MOST_FRAMES
from showcase.fit.reading.numerals import decimal_mark, read_number
from showcase.yamlio.problems import quote
from showcase.yamlio.scalars import DEGREE_BYTE


class _Quantity(NamedTuple):
    most: float  # from zero
    meaning: str
    units: dict[str, float]  # each in those of `bake`


_PLACE = _Quantity(1e9, "pixels", dict.fromkeys(("px", "pixel", "pixels"), 1))
_QUANTITIES = {
    "time": _Quantity(1e10, "seconds", {"s": 1, "sec": 1, "seconds": 1, "ms": 0.001}),
    "x": _PLACE,
    "y": _PLACE,
    "roll": _Quantity(
        360, "degrees", {"deg": 1, "degrees": 1, "°": 1, DEGREE_BYTE: 1, "rad": math.degrees(1)}
    ),
    "zoom": _Quantity(0.9, "0 at rest, and 0.02 for 2 % closer", {"ratio": 1, "%": 0.01}),
}
_NEEDED = ("time", "x", "y")
_DELIMITERS = ",;\t"
_MOST_LINES_OF_TITLE = 50
_REMARK = re.compile(r"\s*(sep=|#(?![A-Z/0]+[!?]?$))")  # but not a spreadsheet's #REF!
_HEADING = re.compile(r"(.*?)(?:[(\[]([^()\[\]]*)[)\]])?", re.DOTALL)  # a name, and a unit
_NO_UNIT = ("", "-", "–")


class _Line(NamedTuple):
    number: int
    cells: list[str]


class _Column(NamedTuple):
    name: str
    place: int
    scale: float
    mark: str | None  # its decimal one


def rows_of(text: str) -> Iterator[list[float]]:
    """Each has the time, x, y, roll and zoom. Raises `FitError`."""
    header, lines = _table(text)
    ahead = list(islice(lines, MOST_FRAMES))  # these show how its numbers are written
    has_units = ahead and not any(map(str.isdigit, "".join(ahead[0].cells)))
    columns = _columns(header, ahead.pop(0) if has_units else None, ahead)
    width = max(place for place, cell in enumerate(header.cells) if cell.strip()) + 1
    last = -math.inf
    for line in chain(ahead, lines):
        row = _row(line, columns, width)
        if row[0] <= last:
            raise _fault(line, f"the time {row[0]:g} is not later than the one before")
        last = row[0]
        yield row


def _table(text: str) -> tuple[_Line, Iterator[_Line]]:
    """The line that is most like a header, whatever parts its cells, and the lines under it."""

    def likeness(line: _Line) -> int:
        return len({name for name, _ in map(_heading, line.cells)}.intersection(_NEEDED))

    tops = [
        (line, delimiter)
        for delimiter in _DELIMITERS
        for line in islice(_lines(text, delimiter), _MOST_LINES_OF_TITLE + 1)
    ]
    header, delimiter = max(tops, key=lambda top: likeness(top[0]), default=(_Line(1, []), ","))
    return header, (line for line in _lines(text, delimiter) if line.number > header.number)


def _lines(text: str, delimiter: str) -> Iterator[_Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if "".join(cells).strip() and not _REMARK.match(cells[0]):
                yield _Line(reader.line_num, cells)
    except csv.Error as error:
        raise FitError(f"line {reader.line_num}: {error}") from None


def _heading(cell: str) -> tuple[str, str]:
    parts = _HEADING.fullmatch(cell.strip().lower())
    assert parts
    return parts[1].strip(), (parts[2] or "").strip()


def _columns(header: _Line, units: _Line | None, rows: list[_Line]) -> list[_Column]:
    names = [_heading(cell)[0] for cell in header.cells]
    for name in _QUANTITIES:
        if names.count(name) > 1:
            raise _fault(header, f"there are two columns called {name}")
        if name in _NEEDED and name not in names:
            usual = ",".join(_QUANTITIES)
            raise _fault(header, f"there is no column {quote(name)}; a log starts with {usual}")
    places = {name: names.index(name) for name in _QUANTITIES if name in names}
    marks = {
        name: decimal_mark(_cell(row, place) for row in rows) for name, place in places.items()
    }
    shown = set(marks.values()) - {None}
    shared_mark = shown.pop() if len(shown) == 1 else None
    return [
        _Column(name, place, _scale(name, place, header, units), marks[name] or shared_mark)
        for name, place in places.items()
    ]


def _scale(name: str, place: int, header: _Line, units: _Line | None) -> float:
    line, unit = header, _heading(header.cells[place])[1]
    if units and not unit:
        line, unit = units, _cell(units, place).strip(" ()[]").lower()
    known = _QUANTITIES[name].units
    if unit in _NO_UNIT:
        return 1
    if unit not in known:
        raise _fault(line, f"{name} must be in {' or '.join(known)}, not {quote(unit)}")
    return known[unit]


def _row(line: _Line, columns: list[_Column], width: int) -> list[float]:
    count = len(line.cells)
    if count < width:
        raise _fault(line, f"it is cut short, with {count} of {width} values")
    if "".join(line.cells[width:]).strip():
        raise _fault(line, f"it has {count} values for {width} columns; write 0.5, not 0,5")
    values = {column.name: _value(line, column) for column in columns}
    return [values.get(name, 0.0) for name in _QUANTITIES]


def _value(line: _Line, column: _Column) -> float:
    cell, (most, meaning, _) = line.cells[column.place], _QUANTITIES[column.name]
    try:
        value = read_number(cell, column.mark) * column.scale
        if not abs(value) <= most:  # NaN fails this too
            raise ValueError(f"must be within ±{most:g} ({meaning})")
    except ValueError as error:
        raise _fault(line, f"{column.name} {error}, not {quote(cell.strip())}") from None
    return value


def _cell(line: _Line, place: int) -> str:
    return line.cells[place] if place < len(line.cells) else ""


def _fault(line: _Line, cause: str) -> FitError:
    return FitError(f"line {line.number}: {cause}")
