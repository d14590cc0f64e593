"""The figures of each pane's preset, side by side."""

from collections.abc import Mapping, Sequence
from functools import partial

from showcase.analysis.measures import MEASURE_ROWS
from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT, Canvas
from showcase.paint.colour import Colour
from showcase.ui import theme
from showcase.ui.kit.gui import NOWHERE, Gui
from showcase.ui.kit.widgets import label
from showcase.ui.scope.instruments import SPREAD_SEEDS, Reading, Spread

_NAMES_WIDE, _COLUMN = 88, 56
_CAPTION = "The preset alone, before falloff and stages"


def table_width(panes: int) -> int:
    return max(_NAMES_WIDE + _COLUMN * panes, 236)


def draw_table(
    gui: Gui, readings: Sequence[Reading | None], spreads: Mapping[Reading, Spread] | None, box: Box
) -> None:
    """With `spreads`, the range of the peak has a row too."""
    names = [name for name, _ in MEASURE_ROWS]
    if spreads is not None:
        names.insert(1, f"… of {SPREAD_SEEDS} seeds")
    roomy = box.height >= 150
    pitch = min((box.height - 16) // (len(names) + 1 if roomy else len(names)), 28)
    first = Box(box.x, box.y + pitch if roomy else box.y, box.width, pitch)
    gui.keep(
        "table names", NOWHERE, (box, names), partial(_draw_names, gui.canvas, names, box, first)
    )
    width = min((box.width - _NAMES_WIDE) / max(len(readings), 1), 80)
    for index, reading in enumerate(readings):
        right, colour = round(box.right - width * (len(readings) - 1 - index)), theme.PANES[index]
        if roomy:
            gui.canvas.circle(right - 5, box.y + pitch / 2, 4.5, colour)
        texts = [figure(reading.measures) if reading else "–" for _, figure in MEASURE_ROWS]
        if spreads is not None:
            texts.insert(
                1, _range_of(spreads[reading], width) if reading and reading in spreads else "–"
            )
        draw = partial(
            _draw_figures, gui.canvas, texts, first._replace(width=right - box.x), colour
        )
        gui.keep(("figures", index), NOWHERE, (texts, right, box), draw)


def _range_of(spread: Spread, width: float) -> str:
    ends = (f"{peak:.{1 if spread.peaks[1] < 9.95 else 0}f}" for peak in spread.peaks)
    text = "–".join(dict.fromkeys(ends))
    return f"{text} px" if width > 64 else text


def _draw_names(canvas: Canvas, names: Sequence[str], box: Box, first: Box) -> None:
    for row, name in enumerate(names):
        line = first._replace(y=first.y + row * first.height)
        if line.y > box.y:
            canvas.rect(line._replace(height=1), theme.RULE)
        canvas.text(name, line.x, line.mid_y, theme.SMALL, theme.MUTED)
    label(canvas, _CAPTION, Box(box.x, box.bottom - 14, box.width, 14), theme.SMALL, theme.MUTED)


def _draw_figures(canvas: Canvas, texts: Sequence[str], first: Box, colour: Colour) -> None:
    for row, text in enumerate(texts):
        canvas.text(text, first.right, first.mid_y + row * first.height, theme.SMALL, colour, RIGHT)
