"""Where each area of the window goes."""

import math
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.ui.session.settings import Settings
from showcase.ui.theme import GAP, MARGIN

_HEADER = 64
_TRANSPORT = 48
_SMALLEST_MIDDLE = 496
_LOWEST_SCOPE, _LOWEST_PANES = 152, 168
_BEST_ASPECT = 1.25


class Layout(NamedTuple):
    """A folded area has no width or no height."""

    sidebar: Box
    header: Box
    panes: Box  # with the scene's controls under them
    scope: Box
    transport: Box
    panel: Box


def lay_out(size: tuple[int, int], settings: Settings, *, wide_panel: bool, lanes: bool) -> Layout:
    width, height = size
    roomy = width >= 1200
    panel, sidebar = (288, 200) if roomy else (272, 184)
    if wide_panel:
        panel = 448
    if not settings.panel:
        panel = 0
    if not settings.sidebar or width - panel - sidebar < _SMALLEST_MIDDLE:
        sidebar = 0
    if width - panel < _SMALLEST_MIDDLE:
        panel = 0
    left, middle = sidebar + MARGIN, width - sidebar - panel - 2 * MARGIN
    heights = (304, 240, 192) if lanes else (224, 184, 152)  # a plot leaves more to the demo
    usual = heights[0 if height >= 900 else 1 if height >= 700 else 2]
    scope = scope_height(settings.scope_height or usual, height) if settings.scope else 0
    scope_top = height - _TRANSPORT - scope
    return Layout(
        Box(0, 0, sidebar, height),
        Box(left, 0, middle, _HEADER),
        Box(left, _HEADER, middle, scope_top - _HEADER),
        Box(left, scope_top, middle, scope),
        Box(left, height - _TRANSPORT, middle, _TRANSPORT),
        Box(width - panel, 0, panel, height),
    )


def scope_height(wanted: float, window_height: int) -> int:
    most = window_height - _HEADER - _TRANSPORT - _LOWEST_PANES
    return round(max(min(wanted, most), _LOWEST_SCOPE))


def grid(box: Box, count: int, gap: int = GAP, aspect: float | None = None) -> list[Box]:
    """Cells of one whole size, so that equal panes are equal to the pixel.

    With `aspect` they have that shape, and stand together in the middle.
    """

    def size_with(columns: int) -> tuple[int, int]:
        rows = math.ceil(count / columns)
        width, height = (box.width + gap) // columns - gap, (box.height + gap) // rows - gap
        if aspect:
            width, height = min(width, height * aspect), min(height, width / aspect)
        return max(int(width), 1), max(int(height), 1)

    def worth(columns: int) -> float:
        width, height = size_with(columns)
        return min(width / _BEST_ASPECT, height)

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
