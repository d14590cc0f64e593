"""What the lanes and the Mix view share: a ruler that scrubs and zooms, a grid and a playhead."""

import math
from collections.abc import Callable
from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE, Canvas
from showcase.paint.colour import faded
from showcase.ui import theme
from showcase.ui.kit.gui import Gui, Pointer, Region
from showcase.ui.kit.keys import Key
from showcase.ui.scope.lanes.axes import LaneAxes, TimeWindow
from showcase.ui.scope.rounding import STEPS, round_up, with_unit

_ZOOM, _MOST_NOTCHES = 1.25, 8
_BETWEEN_TICKS = 56  # pixels, at least
_TIP = "Drag to move through time. The wheel zooms, and it pans with Shift"


class TimeAxis:
    def __init__(
        self, gui: Gui, window: Callable[[], TimeWindow], look_at: Callable[[TimeWindow], None]
    ) -> None:
        self._gui, self._window, self._look_at = gui, window, look_at

    def add_wheel(self, id: object, box: Box, axes: LaneAxes) -> None:
        self._gui.regions.append(Region(("wheel", id), box, scroll=partial(self._wheel, axes)))

    def draw_ruler(self, box: Box, axes: LaneAxes, scrub: Pointer, clear_of: float = -1e9) -> None:
        """No time is written near the x `clear_of`."""
        gui, wheel = self._gui, partial(self._wheel, axes)
        gui.add(
            Region(
                "ruler",
                box,
                press=scrub,
                drag=scrub,
                release=lambda: None,
                scroll=wheel,
                key=self._key,
                tip=_TIP,
            )
        )
        for time in ticks(axes):
            if (x := round(axes.x_of(time))) < box.right - 10 and abs(x - clear_of) > 32:
                text = with_unit(time, "s", 7)
                gui.canvas.text(text, x, box.mid_y, theme.SMALL, theme.MUTED, CENTRE)

    def _wheel(self, axes: LaneAxes, amount: float) -> None:
        gui, window = self._gui, self._window()
        if gui.shift:
            self._look_at(window.panned(-amount * window.span / 10))
        else:
            about = axes._replace(window=window).time_at(gui.pointer[0])
            notches = min(max(amount, -_MOST_NOTCHES), _MOST_NOTCHES)
            self._look_at(window.zoomed(_ZOOM**notches, about))

    def _key(self, key: Key) -> bool:
        window = self._window()
        if key.name in ("left", "right"):
            self._look_at(window.panned(window.span / (10 if key.name == "right" else -10)))
        elif key.name in ("up", "down"):
            self._look_at(window.zoomed(_ZOOM if key.name == "up" else 1 / _ZOOM, window.start))
        return key.name in ("left", "right", "up", "down")


def draw_grid(canvas: Canvas, axes: LaneAxes, row: Box) -> None:
    for time in ticks(axes):
        canvas.rect(Box(round(axes.x_of(time)), row.y, 1, row.height), theme.GRID)


def draw_playhead(canvas: Canvas, axes: LaneAxes, time: float) -> None:
    box = axes.box
    if box.x <= (x := axes.x_of(time)) <= box.right:
        canvas.rect(Box(x - 0.75, box.y, 1.5, box.height), faded(theme.TEXT, 0.85))
        canvas.bar(x, box.bottom, (6, 6), math.pi / 4, theme.TEXT, 1)


def ticks(axes: LaneAxes) -> list[float]:
    (start, span), step = axes.window, round_up(axes.pixel * _BETWEEN_TICKS, STEPS)
    first, last = math.ceil(start / step - 1e-6), math.floor((start + span) / step + 1e-6)
    return [round(index * step, 9) for index in range(first, last + 1)]
