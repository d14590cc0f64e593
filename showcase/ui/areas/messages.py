"""Problems in the files, a passing notice, and a control's tip."""

from collections.abc import Sequence

from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.paint.fonts import text_width, wrap
from showcase.ui import theme
from showcase.ui.handoff.exporter import Trouble
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.widgets import button, button_width, label, paragraph
from showcase.ui.session.notices import Notices
from showcase.yamlio.problems import printable

_MOST_TROUBLES = 2


def draw_troubles(
    gui: Gui, troubles: Sequence[str], of_exports: Sequence[Trouble], panes: Box
) -> float:
    """At the foot of `panes`, until they are mended. Returns the height that they take."""
    if not troubles:
        return 0
    export = next((each for each in of_exports if each.text == troubles[0]), None)
    button_room = button_width(export.verb) + 12 if export and export.mend else 0
    canvas, width = gui.canvas, panes.width - 24 - button_room
    shown = troubles[: _MOST_TROUBLES if panes.height > 360 else 1]
    lines = [line for each in shown for line in wrap(printable(each), theme.BODY, width, 3)]
    hidden = len(troubles) - len(shown)
    more = f"{hidden} more in the terminal. " if hidden else ""
    height = (len(lines) + 1) * theme.LINE + 18
    box = Box(panes.x, panes.bottom - height, panes.width, height)
    canvas.rect(box, theme.DANGER_BACK, theme.RADIUS)
    canvas.rect(Box(box.x, box.y + 6, 3, height - 12), theme.DANGER, 1.5)
    for row, line in enumerate(lines):
        canvas.text(line, box.x + 12, box.y + 16 + row * theme.LINE, theme.BODY, theme.TEXT)
    foot = Box(box.x + 12, box.bottom - 8 - theme.LINE, width, theme.LINE)
    effect = (
        "Your game does not get your changes." if export else "The last good version keeps playing."
    )
    label(canvas, more + effect, foot, theme.SMALL, theme.DANGER)
    if export and export.mend:
        place = Box(box.right - button_room, box.mid_y - 16, button_room - 12, 32)
        button(gui, "mend export", place, export.mend, export.verb)
    return height + theme.GAP


def draw_notice(canvas: Canvas, notices: Notices, line: Box) -> None:
    """Over the scene's description, so that only a long one reaches into the panes."""
    if notices.text:
        text = printable(notices.text)
        lines = len(wrap(text, theme.BODY, line.width - 16, 4))
        box = line._replace(height=lines * theme.LINE + 5)
        canvas.rect(box, theme.DANGER_BACK if notices.is_error else theme.CHOSEN, theme.RADIUS)
        paragraph(canvas, text, box.inset(8, 2.5), theme.BODY, theme.TEXT)


def draw_tip(gui: Gui) -> None:
    region = gui.find(gui.focus if gui.focus_shown else gui.hover)
    if not region or not region.tip or gui.pressed:
        return
    (width, height), near = _size_of(region.tip, 280), region.box
    if near.x < 16:  # beside the list, so that it hides none of it
        x, y = near.right + 16, near.mid_y - height / 2
    else:
        below = near.bottom + height + 16 < gui.size[1]
        x, y = near.mid_x - width / 2, near.bottom + 6 if below else near.y - height - 6
    box = Box(round(min(max(x, 8), gui.size[0] - width - 8)), round(y), width, height)
    gui.canvas.rect(box._replace(y=box.y + 3), theme.SHADOW, 10, soft=14)
    gui.canvas.rect(box, theme.CHOSEN, theme.RADIUS)
    paragraph(gui.canvas, region.tip, box.inset(12, 8), theme.BODY, theme.TEXT)


def _size_of(text: str, widest: float) -> tuple[int, int]:
    lines = wrap(text, theme.BODY, widest, 4)
    return round(max(text_width(line, theme.BODY) for line in lines)) + 26, len(
        lines
    ) * theme.LINE + 16
