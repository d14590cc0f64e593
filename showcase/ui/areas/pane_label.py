"""What names a pane: the chip that chooses its preset, its close button, and its badges."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE
from showcase.paint.fonts import text_width
from showcase.scene.playback.pane import Pane
from showcase.ui import theme
from showcase.ui.areas.pickers import pick_for_pane
from showcase.ui.kit.gui import Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.widgets import label, name_label
from showcase.ui.ui import Ui
from showcase.yamlio.problems import printable

INSET = 8  # of all that lies over a view

_CHIP = 28
_NARROW = 180
_DEPARTED = "not as recorded"


def draw_chip(ui: Ui, index: int, box: Box) -> None:
    gui, comparison = ui.gui, ui.comparison
    canvas, pane = gui.canvas, comparison.panes[index]
    name = _title_of(pane)
    closable = len(comparison.panes) > 1 and (box.holds(*gui.pointer) or gui.focus_shown)
    # In a narrow pane the name gets the whole row, and then the room of the caret.
    narrow, wanted = box.width < _NARROW, round(text_width(name, theme.BODY)) + 52
    room = box.width - 2 * INSET
    if closable and not narrow:
        room -= _CHIP + 4
    chip = Box(box.x + INSET, box.y + INSET, min(wanted, room), _CHIP)
    pick = partial(pick_for_pane, ui, index, chip)
    lit = gui.add(Region(("chip", index), chip, click=pick, tip="Choose this pane's preset  (P)"))
    canvas.rect(chip, theme.HOVER if lit else theme.OVER_WORLD, theme.RADIUS)
    canvas.circle(chip.x + 13, chip.mid_y, 4.5, theme.PANES[index])
    text = Box(chip.x + 24, chip.y, chip.width - 48, _CHIP)
    if narrow and wanted > room:
        text = text._replace(width=chip.width - 28)
        if text_width(name, theme.BODY) > text.width and (
            kind := pane.choice.kind or pane.kinds[0]
        ):
            name = kind
    else:
        icon(canvas, "caret", chip.right - 14, chip.mid_y, theme.MUTED)
    name_label(canvas, name, text, theme.BODY, theme.TEXT)
    if closable:
        corner = (
            (chip.x, box.bottom - INSET - _CHIP) if narrow else (box.right - INSET - _CHIP, chip.y)
        )
        cross = Box(*corner, _CHIP, _CHIP)
        lit = gui.add(Region(("close", index), cross, click=partial(comparison.close, index)))
        canvas.rect(cross, theme.HOVER if lit else theme.OVER_WORLD, theme.RADIUS)
        icon(canvas, "close", cross.mid_x, cross.mid_y, theme.SOFT)
    _draw_badges(ui, index, box._replace(y=chip.bottom + 4))


def _draw_badges(ui: Ui, index: int, box: Box) -> None:
    canvas, comparison, departures = ui.gui.canvas, ui.comparison, ui.session.departures
    pane = comparison.panes[index]
    badges = {
        "shake is off": not ui.preferences.intensity,
        _DEPARTED: bool(departures),
        "saved version": ui.hearing.only_saved,
        f"× {pane.scale:.2f} to match": comparison.matched and index > 0,
        "30 fps": pane.at_30_fps,
    }
    x, y = box.x + INSET, box.y
    for text in (text for text, shown in badges.items() if shown):
        badge = Box(x, y, min(round(text_width(text, theme.SMALL)) + 16, box.width - 16), 20)
        canvas.rect(badge, theme.OVER_WORLD, theme.RADIUS)
        label(canvas, text, badge, theme.SMALL, theme.PANES[index], CENTRE)
        if text == _DEPARTED:
            ui.gui.add(Region((text, index), badge, tip=printable(departures[0])))
        y += 24


def _title_of(pane: Pane) -> str:
    if any(pane.kinds):
        return pane.choice._replace(kind=None if pane.shows_every_kind else pane.kinds[0]).label
    return pane.choice.label if pane.choice.kind or pane.choice.saved else pane.names[0]
