"""Where each area of the window goes."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.ui.session.settings import Settings
from showcase.ui.theme import GAP

ROOMY_FROM = 1100  # pixels of width; a narrower window starts with its list folded
BAR = 32  # the row of the scope that has its tabs and the transport, and that is never folded
PANEL_WIDTH = 272

_HEADER = 60
_SIDEBAR, _WIDE_PANEL = 176, 448
_SMALLEST_MIDDLE = 496
_LOWEST_SCOPE, _LOWEST_PANES = 108, 168
_LOWEST_WITH_ROWS = 152
_MOST_FOR_THE_MIX = 0.4  # of the window, unless the user drags it higher
_BEST_ASPECT = 1.6
# The scope's usual height from each height of the window up: with rows, and with a plot.
_SCOPE_HEIGHTS = ((900, 288, 208), (700, 203, 152), (0, 200, 108))


class Layout(NamedTuple):
    """A folded area has no width. A folded scope is only its bar."""

    sidebar: Box
    header: Box
    panes: Box  # with the scene's controls under them
    scope: Box
    panel: Box


def lay_out(
    size: tuple[int, int],
    settings: Settings,
    *,
    shows_list: bool,
    wide_panel: bool,
    rows: bool,
    mix: int,
) -> Layout:
    """`mix` is the height that the Mix view would like, or 0 if it needs none."""
    width, height = size
    panel = _WIDE_PANEL if wide_panel else PANEL_WIDTH
    if not settings.panel or width - panel < _SMALLEST_MIDDLE:
        panel = 0
    sidebar = _SIDEBAR if shows_list and width - panel - _SIDEBAR >= _SMALLEST_MIDDLE else 0
    left, middle = sidebar + GAP, width - sidebar - panel - 2 * GAP
    _, with_rows, with_plot = next(each for each in _SCOPE_HEIGHTS if height >= each[0])
    usual: float = with_rows if rows else with_plot
    lowest = _LOWEST_WITH_ROWS if rows or mix else 0
    if mix:
        usual = max(usual, min(mix + BAR + 4, height * _MOST_FOR_THE_MIX))
    wanted = max(settings.scope_height or usual, lowest)
    scope = scope_height(wanted, height) if settings.scope else BAR + 4
    scope_top = height - GAP - scope
    return Layout(
        Box(0, 0, sidebar, height),
        Box(left, 0, middle, _HEADER),
        Box(left, _HEADER, middle, scope_top - _HEADER),
        Box(left, scope_top, middle, scope),
        Box(width - panel, 0, panel, height),
    )


def scope_height(wanted: float, window_height: int) -> int:
    most = window_height - _HEADER - GAP - _LOWEST_PANES
    return round(max(min(wanted, most), _LOWEST_SCOPE))


def side_by_side(box: Box, widths: Sequence[float]) -> list[Box]:
    """What is left of the box's width goes between them."""
    gap = (box.width - sum(widths)) / (len(widths) - 1)
    lefts = accumulate((width + gap for width in widths), initial=box.x)
    return [box._replace(x=round(x), width=width) for x, width in zip(lefts, widths, strict=False)]


def grid(
    box: Box,
    count: int,
    gap: int = GAP,
    aspect: float | None = None,
    strip: int = 0,
    *,
    best: float = _BEST_ASPECT,
) -> list[Box]:
    """Cells of one whole size, so that equal panes are equal to the pixel.

    They come as near to the `best` shape as they can. With `aspect` they have just that shape
    below a `strip`, and stand together in the middle.
    """

    def size_with(columns: int) -> tuple[int, int]:
        rows = math.ceil(count / columns)
        width, height = (box.width + gap) // columns - gap, (box.height + gap) // rows - gap
        if aspect:
            width, height = (
                min(width, (height - strip) * aspect),
                min(height, width / aspect + strip),
            )
        return max(int(width), 1), max(int(height), 1)

    def worth(columns: int) -> float:
        width, height = size_with(columns)
        return min(width / best, height)

    in_a_row = count == 3 and box.width > box.height
    columns = count if in_a_row else max(range(1, count + 1), key=worth)
    (width, height), (x, y, _, _) = size_with(columns), box
    if aspect:
        x += (box.width + gap - columns * (width + gap)) // 2
        y += (box.height + gap - math.ceil(count / columns) * (height + gap)) // 2
    return [
        Box(x + i % columns * (width + gap), y + i // columns * (height + gap), width, height)
        for i in range(count)
    ]
