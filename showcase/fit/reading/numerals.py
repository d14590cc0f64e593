"""Numbers as spreadsheets write them, with either decimal mark and with grouped thousands."""

import re
from collections.abc import Iterable

_OTHER_MARK = {".": ",", ",": "."}
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # 1,511 is about 1.5, or about 1500
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?=$|(?!\1)[.,])")


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The one that these cells show, if they show one and only one."""
    marks = {_shown_mark(_plain(cell)) for cell in cells} - {None}
    return marks.pop() if len(marks) == 1 else None


def read_number(cell: str, usual_mark: str | None) -> float:
    """Raises `ValueError`, whose text follows the column's name."""
    text = _plain(cell)
    mark = _shown_mark(text) or usual_mark
    if not mark and "," in text and _EITHER_WAY.fullmatch(text):
        raise ValueError(f"must be written as {text.replace(',', '')} or {text.replace(',', '.')}")
    if (whole := _GROUPED.match(text)) and whole[1] != (mark or "."):
        text = text.replace(whole[1], "")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise ValueError("must be a number") from None


def _plain(cell: str) -> str:
    return cell.strip().replace("−", "-")


def _shown_mark(text: str) -> str | None:
    last = max(_OTHER_MARK, key=text.rfind)
    if last not in text or _EITHER_WAY.fullmatch(text):
        return None
    return last if text.count(last) == 1 else _OTHER_MARK[last]
