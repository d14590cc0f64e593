"""Print plainly: nothing in a user's text is markup or a control code."""

import sys
import unicodedata
from collections.abc import Sequence

from showcase.portable.shell import shell_line
from showcase.yamlio.problems import printable


class Failure(Exception):
    """A problem in the user's files or machine. Each argument is a line."""


def complain(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)), file=sys.stderr)


def command_line(*words: object) -> str:
    """One of ours, to be pasted into this system's shell."""
    return shell_line(["showcase", *map(str, words)])


def print_file(text: str) -> None:
    """The same bytes as in a file of ours, whatever the pipe's encoding and the system's lines."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()


def print_table(rows: Sequence[Sequence[str]], *, numbers: bool = False) -> None:
    """With `numbers`, all columns but the first are set flush right."""
    cells = [[printable(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        pads = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        parts = [
            pad + cell if numbers and index else cell + pad
            for index, (cell, pad) in enumerate(zip(row, pads, strict=True))
        ]
        print("  ".join(parts).rstrip())


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
