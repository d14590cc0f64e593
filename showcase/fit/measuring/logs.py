"""Read a shake that was logged as numbers: the CSV that `bake` and `--track` write."""

import re
from pathlib import Path
from typing import BinaryIO

import numpy as np

from showcase.fit import limits
from showcase.fit.errors import FitError
from showcase.fit.limits import Stretch
from showcase.fit.measuring.motion import Measured, Motion
from showcase.fit.measuring.separating import separate, split
from showcase.fit.reading.tables import rows_of
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import decode

_HEADER = re.compile(rb"\btime\b[^,;\t\n]*[,;\t]\W*x\b", re.IGNORECASE)
_TOP = 2048  # bytes, in which a file of another name must have its header


def is_log(path: Path, file: BinaryIO) -> bool:
    file.seek(0)
    top = file.read(_TOP).replace(b"\0", b"")
    return path.suffix.lower() in (".csv", ".tsv") or bool(_HEADER.search(top))


def measure_log(path: Path, file: BinaryIO, stretch: Stretch, height: float) -> Measured:
    rows: list[list[float]] = []
    time = 0.0
    for row in rows_of(_text(path, file)):
        if stretch.is_before(time := row[0]):
            break
        if not stretch.is_after(time):
            rows.append(row)
            limits.check_not_too_many(len(rows))
    limits.check_start(stretch, time)
    limits.check_enough(len(rows), stretch)
    stretch.check_length(rows[0][0], rows[-1][0])
    table = np.array(rows)
    table[:, 3] = (table[:, 3] + 180) % 360 - 180 if table[:, 3].max() > 180 else table[:, 3]
    logged = Motion(table[:, 0], table[:, 1:], height)
    # An offset is about zero. What stays far from there is the camera's place, travel and all.
    home = np.quantile(logged.sizes, 0.25) <= 1.5 * np.linalg.norm(logged.pixels.std(axis=0))
    is_offset = home and _ends_near_home(logged)
    values, shakes, doubts = split(logged) if is_offset else separate(logged)
    slowest = limits.SLOWEST_LOGGED if is_offset else limits.SLOWEST
    return Measured(Motion(logged.times, values, height), shakes, doubts, slowest)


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
