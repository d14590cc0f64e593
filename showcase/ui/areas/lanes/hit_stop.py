"""A preset's hit-stop, as a band across its lanes with an edge to drag."""

from functools import partial

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.paint.colour import faded
from showcase.paint.fonts import text_width
from showcase.shake.presets.preset import LONGEST_FREEZE
from showcase.ui import theme
from showcase.ui.focus import HIT_STOP
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.keys import Key
from showcase.ui.scope.lanes.axes import LaneAxes
from showcase.ui.scope.rounding import snapped
from showcase.ui.session.tuner import Tuner

STRIP = 16  # its height, above the lanes
_STEP, _FINE_STEP = 0.005, 0.001
_TIP = "Drag this edge to freeze the world for a moment at each hit"


def draw_hit_stop(gui: Gui, tuner: Tuner, draft: PresetDraft, strip: Box, axes: LaneAxes) -> None:
    """The band reaches down over `axes`, which are the lanes'."""
    canvas, seconds, box = gui.canvas, draft.preset.hit_stop, axes.box

    def change(to: float) -> None:
        to = min(max(snapped(to, _FINE_STEP if gui.shift else _STEP), 0.0), LONGEST_FREEZE)
        tuner.attempt(partial(draft.set, ("hit_stop",), to, gesture=tuner.gesture))

    def step(key: Key) -> bool:
        way = {"left": -1, "right": 1}.get(key.name)
        if way:
            change(draft.preset.hit_stop + way * (_FINE_STEP if key.shift else _STEP))
            tuner.let_go_soon()
        return bool(way)

    start, edge = (min(max(axes.x_of(time), box.x), box.right) for time in (0.0, seconds))
    text = f"{seconds * 1000:.0f} ms" if seconds else "none"
    grip = Region(
        HIT_STOP, Box(edge - 8, strip.y, 16, strip.height), key=step, tip=_TIP,
        press=lambda x, y: tuner.begin_gesture(), drag=lambda x, y: change(axes.time_at(x)),
        release=tuner.end_gesture, cancel=tuner.cancel_gesture, cursor="size_left_right",
    )  # fmt: skip
    lit = gui.add(grip)
    ink = theme.FROZEN if seconds or lit else theme.MUTED
    canvas.text("hit-stop", strip.x + 26, strip.mid_y - 1, theme.SMALL, ink)
    if edge > start:
        canvas.rect(Box(start, strip.y + 2, edge - start, strip.height - 5), faded(ink, 0.55), 2)
        canvas.rect(Box(start, box.y, edge - start, box.height - 2), faded(ink, 0.1))
        canvas.rect(Box(edge - 0.5, strip.y + 2, 1, box.bottom - strip.y - 4), faded(ink, 0.6))
    canvas.rect(Box(edge - 3, strip.y, 6, strip.height - 1), theme.TEXT if lit else ink, 3)
    width = text_width(text, theme.SMALL)
    x = edge + 9 if edge + 9 + width < box.right else edge - 9 - width
    canvas.text(text, round(x), strip.mid_y - 1, theme.SMALL, ink)
