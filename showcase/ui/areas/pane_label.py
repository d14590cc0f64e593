"""What names a pane. It stands in a strip above the picture, so that it never covers any of it."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.paint.fonts import text_width
from showcase.scene.playback.pane import Pane
from showcase.ui import theme
from showcase.ui.areas.pickers import pick_for_pane
from showcase.ui.kit.gui import Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.widgets import label, name_label
from showcase.ui.session.selection import ScopeView
from showcase.ui.ui import Ui
from showcase.yamlio.problems import printable

STRIP = 20

_DEPARTED = "not as recorded"
_SHORTEST_NAME = 96


def badges_of(ui: Ui, index: int) -> list[str]:
    """What is unusual about a pane's motion."""
    pane, audition = ui.manager.panes[index], ui.hearing.audition
    is_unseen = not ui.preferences.now.scope or ui.selection.scope_view != ScopeView.MIX
    badges = {
        "shake is off": not ui.preferences.intensity,
        _DEPARTED: bool(ui.session.departures),
        "saved version": ui.hearing.only_saved,
        "some presets are muted": is_unseen and bool(audition.muted or audition.soloed),
        "trying another preset": is_unseen and bool(audition.trials or pane.choice.stands_in),
        f"× {pane.scale:.2f} to match": ui.comparison.matched and index > 0,
        "30 fps": pane.at_30_fps,
    }
    return [text for text, shown in badges.items() if shown]


def draw_strip(ui: Ui, index: int, pane_box: Box) -> None:
    gui, panes = ui.gui, ui.manager.panes
    strip = pane_box._replace(height=STRIP - 2)
    if len(panes) > 1 and (gui.points_at(pane_box) or gui.focus_shown):
        cross = Box(strip.right - strip.height, strip.y, strip.height, strip.height)
        close = partial(ui.comparison.close, index)
        lit = gui.add(Region(("close", index), cross, click=close, tip="Close this pane"))
        icon(gui.canvas, "close", cross.mid_x, cross.mid_y, theme.TEXT if lit else theme.MUTED)
        strip = strip._replace(width=strip.width - cross.width)
    name = _title_of(panes[index], is_recorded=ui.manager.scene.recorded is not None)
    wanted = round(text_width(name, theme.BODY)) + 40
    taken = draw_badges(
        ui,
        index,
        Box(strip.x + _SHORTEST_NAME, strip.y, strip.width - _SHORTEST_NAME, strip.height),
    )
    chip = strip._replace(width=min(wanted, strip.width - taken))
    pick = partial(pick_for_pane, ui, index, chip)
    lit = gui.add(Region(("chip", index), chip, click=pick, tip="Choose this pane's preset  (P)"))
    if lit:
        gui.canvas.rect(chip, theme.HOVER, 4)
    gui.canvas.circle(chip.x + 8, chip.mid_y, 4, theme.PANES[index])
    ink = theme.TEXT if lit or index == ui.selection.pane_index else theme.SOFT
    name_label(
        gui.canvas, name, Box(chip.x + 18, chip.y, chip.width - 38, chip.height), theme.BODY, ink
    )
    icon(gui.canvas, "caret", chip.right - 11, chip.mid_y, theme.MUTED)


def draw_badges(ui: Ui, index: int, room: Box) -> float:
    """At the right end of `room`. Returns the width that they take."""
    if not (badges := badges_of(ui, index)) or room.width <= 0:
        return 0
    text = " · ".join(badges)
    width = min(round(text_width(text, theme.SMALL)) + 8, room.width)
    box = Box(room.right - width, room.y, width, room.height)
    ui.gui.canvas.rect(box.inset(-4, 0), theme.BACKGROUND)  # a long description may reach here
    label(ui.gui.canvas, text, box.inset(2, 0), theme.SMALL, theme.PANES[index], RIGHT)
    if _DEPARTED in badges:
        ui.gui.add(Region((_DEPARTED, index), box, tip=printable(ui.session.departures[0])))
    return width


def _title_of(pane: Pane, *, is_recorded: bool) -> str:
    if is_recorded and not (pane.choice.kind or pane.choice.stands_in):  # it plays every preset
        return "As saved" if pane.choice.saved else "As tuned"
    if any(pane.kinds):
        return pane.choice._replace(kind=None if pane.shows_every_kind else pane.kinds[0]).label
    return pane.choice.label if pane.choice.kind or pane.choice.saved else pane.names[0]
