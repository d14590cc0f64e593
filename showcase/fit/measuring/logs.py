"""Read a shake that was logged as numbers: the CSV that `bake` and `--track` write."""

import csv
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np

from showcase.fit import limits
from showcase.fit.errors import FitError
from showcase.fit.limits import Stretch
from showcase.fit.measuring.motion import Measured, Motion
from showcase.fit.measuring.separating import separate, split
from showcase.yamlio.problems import ConfigError, quote
from showcase.yamlio.source import decode

# The most that each column may be from zero, and what it is.
_COLUMNS = {
    "time": (1e10, "seconds"),
    "x": (1e9, "pixels"),
    "y": (1e9, "pixels"),
    "roll": (360, "degrees"),
    "zoom": (0.9, "0 at rest, and 0.02 for 2 % closer"),
}
_HEADER = ",".join(_COLUMNS)
_REMARK = re.compile(r"\s*(sep=|#(?![A-Z/0]+[!?]?$))")  # but not a spreadsheet's #REF!
_UNIT = re.compile(r"\s*[(\[](s|px|°|deg|degrees|ratio)[)\]]$")


def is_log(path: Path, file: BinaryIO) -> bool:
    file.seek(0)
    first_line = file.readline(200).replace(b"\0", b"").lower()
    return path.suffix.lower() in (".csv", ".tsv") or bool(re.search(rb"time\W+x\W", first_line))


def measure_log(path: Path, file: BinaryIO, stretch: Stretch, height: float) -> Measured:
    rows: list[list[float]] = []
    time = 0.0
    for row in _rows(_text(path, file)):
        if stretch.is_before(time := row[0]):
            break
        if not stretch.is_after(time):
            rows.append(row)
            limits.check_not_too_many(len(rows))
    limits.check_enough(len(rows), stretch, time)
    stretch.check_length(rows[0][0], rows[-1][0])
    table = np.array(rows)
    table[:, 3] = (table[:, 3] + 180) % 360 - 180 if table[:, 3].max() > 180 else table[:, 3]
    logged = Motion(table[:, 0], table[:, 1:], height)
    # An offset is about zero. What stays far from there is the camera's place, travel and all.
    home = np.quantile(logged.sizes, 0.25) <= 1.5 * np.linalg.norm(logged.pixels.std(axis=0))
    values, shakes = split(logged) if home and _ends_near_home(logged) else separate(logged)
    return Measured(Motion(logged.times, values, height), shakes)


def _ends_near_home(logged: Motion) -> bool:
    pixels = logged.pixels
    last = pixels[-max(len(pixels) // 4, 2) :].mean(axis=0)
    return bool(np.linalg.norm(last) <= 0.7 * logged.sizes.max())


def _text(path: Path, file: BinaryIO) -> str:
    file.seek(0)
    data = file.read(limits.MOST_BYTES_OF_LOG + 1)
    if len(data) > limits.MOST_BYTES_OF_LOG:
        raise FitError(f"a log may be at most {limits.MOST_BYTES_OF_LOG >> 20} MB")
    try:
        return decode(path, data).text
    except ConfigError as error:
        raise FitError(f"line {error.problems[0].line}: {error.problems[0].message}") from None


def _rows(text: str) -> Iterator[list[float]]:
    delimiter = max(",;\t", key=text[:4096].count)
    if re.search(r"(?i)time[^,\n]*;", text[:4096]):  # the commas are then decimal ones
        delimiter = ";"
    elif re.search(r"(?i)time[^,\n]*\t", text[:4096]):
        delimiter = "\t"
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    lines = (cells for cells in reader if "".join(cells).strip() and not _REMARK.match(cells[0]))
    try:
        names = _names(next(lines, []))
        last = -math.inf
        for cells in lines:
            row = _row(names, cells)
            if row[0] <= last:
                raise ValueError(f"the time {row[0]:g} is not later than the one before")
            last = row[0]
            yield row
    except (ValueError, csv.Error) as error:
        raise FitError(f"line {max(reader.line_num, 1)}: {error}") from None


def _names(cells: list[str]) -> list[str]:
    names = [_UNIT.sub("", cell.strip().lower()) for cell in cells]
    for name in _COLUMNS:
        if names.count(name) > 1:
            raise ValueError(f"there are two columns called {name}")
        if name not in names and name not in ("roll", "zoom"):
            raise ValueError(f"there is no column {quote(name)}; a log starts with {_HEADER}")
    while not names[-1]:
        names.pop()
    return names


def _row(names: list[str], cells: list[str]) -> list[float]:
    if len(cells) < len(names):
        raise ValueError(f"it is cut short, with {len(cells)} of {len(names)} values")
    if "".join(cells[len(names) :]).strip():
        raise ValueError(f"it has {len(cells)} values for {len(names)} columns; write 0.5, not 0,5")
    return [_number(name, cells[names.index(name)]) if name in names else 0.0 for name in _COLUMNS]


def _number(name: str, cell: str) -> float:
    try:
        value = float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        raise ValueError(f"{name} must be a number, not {quote(cell)}") from None
    most, meaning = _COLUMNS[name]
    if not abs(value) <= most:  # NaN fails this too
        raise ValueError(f"{name} must be within ±{most:g} ({meaning}), not {quote(cell.strip())}")
    return value
