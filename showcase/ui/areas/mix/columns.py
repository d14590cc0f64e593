"""Where the parts of a row of the Mix view go, and how its figures are set."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT, Canvas
from showcase.ui import theme

_ROOMY = 640
_FIGURE = 46


class Columns(NamedTuple):
    """Each spans all of the rows."""

    head: Box
    time: Box
    plays: Box
    peak: Box
    size: Box


def columns_in(box: Box, panes: int) -> Columns:
    """`panes` is the number of figures that stand side by side."""
    head, size = (172, 84) if box.width >= _ROOMY else (136, 76 if panes == 1 else 56)
    plays, peak = 38, _FIGURE * panes + 4
    edges = [
        box.x,
        box.x + head,
        box.right - size - peak - plays,
        box.right - size - peak,
        box.right - size,
        box.right,
    ]
    return Columns(*(Box(left, box.y, right - left, box.height) for left, right in pairwise(edges)))


def cell(column: Box, row: Box) -> Box:
    return column._replace(y=row.y, height=row.height)


def draw_figures(
    canvas: Canvas, box: Box, by_pane: Mapping[int, str], *, is_heard: bool = True
) -> None:
    """Two panes' figures are told apart by their colours."""
    for slot, (pane, text) in enumerate(reversed([*by_pane.items()])):
        ink = theme.PANES[pane] if len(by_pane) > 1 else theme.TEXT
        x = box.right - 4 - slot * _FIGURE
        canvas.text(text, x, box.mid_y, theme.SMALL, ink if is_heard else theme.FAINT, RIGHT)
