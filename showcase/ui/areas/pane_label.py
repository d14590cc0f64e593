"""What names a pane. It stands in a strip above the picture, so that it never covers any of it."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.paint.fonts import text_width
from showcase.scene.playback.pane import Pane
from showcase.ui import theme
from showcase.ui.areas.pickers import pick_for_pane
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.widgets import label, name_label
from showcase.ui.session.selection import ScopeView
from showcase.ui.session.session import Session
from showcase.ui.workbench import Workbench
from showcase.yamlio.problems import printable

STRIP = 20

_DEPARTED = "not as recorded"
_SHORTEST_NAME = 96


def badges_of(session: Session, index: int) -> list[str]:
    """What is unusual about a pane's motion."""
    pane, audition = session.manager.panes[index], session.preview.audition
    is_unseen = not session.preferences.now.scope or session.selection.scope_view != ScopeView.MIX
    preset = None if session.manager.scene.recorded else pane.featured(0)
    hit_stop = preset.hit_stop if preset else 0
    badges = {
        "shake is off": not session.preferences.intensity,
        _DEPARTED: bool(session.departures),
        "saved version": session.preview.only_saved,
        "some presets are muted": is_unseen and bool(audition.muted or audition.soloed),
        "trying another preset": is_unseen and bool(audition.trials or pane.choice.stands_in),
        f"× {pane.scale:.2f} to match": session.comparison.matched and index > 0,
        "30 fps": pane.at_30_fps,
        f"{hit_stop * 1000:.0f} ms hit-stop": bool(hit_stop) and len(session.manager.panes) > 1,
    }
    return [text for text, shown in badges.items() if shown]


def draw_strip(gui: Gui, bench: Workbench, index: int, pane_box: Box) -> None:
    panes = bench.manager.panes
    strip = pane_box._replace(height=STRIP - 2)
    if len(panes) > 1 and (gui.points_at(pane_box) or gui.focus_shown):
        cross = Box(strip.right - strip.height, strip.y, strip.height, strip.height)
        close = partial(bench.comparison.close, index)
        lit = gui.add(Region(("close", index), cross, click=close, tip="Close this pane"))
        icon(gui.canvas, "close", cross.mid_x, cross.mid_y, theme.TEXT if lit else theme.MUTED)
        strip = strip._replace(width=strip.width - cross.width)
    name = _title_of(panes[index], is_recorded=bench.manager.scene.recorded is not None)
    wanted = round(text_width(name, theme.BODY)) + 40
    taken = draw_badges(
        gui,
        bench.session,
        index,
        Box(strip.x + _SHORTEST_NAME, strip.y, strip.width - _SHORTEST_NAME, strip.height),
    )
    chip = strip._replace(width=min(wanted, strip.width - taken))
    pick = partial(pick_for_pane, gui, bench, index, chip)
    lit = gui.add(Region(("chip", index), chip, click=pick, tip="Choose this pane's preset  (P)"))
    if lit:
        gui.canvas.rect(chip, theme.HOVER, 4)
    gui.canvas.circle(chip.x + 8, chip.mid_y, 4, theme.PANES[index])
    ink = theme.TEXT if lit or index == bench.selection.pane_index else theme.SOFT
    name_label(
        gui.canvas, name, Box(chip.x + 18, chip.y, chip.width - 38, chip.height), theme.BODY, ink
    )
    icon(gui.canvas, "caret", chip.right - 11, chip.mid_y, theme.MUTED)


def draw_badges(gui: Gui, session: Session, index: int, room: Box) -> float:
    """At the right end of `room`. Returns the width that they take."""
    if not (badges := badges_of(session, index)) or room.width <= 0:
        return 0
    text = " · ".join(badges)
    width = min(round(text_width(text, theme.SMALL)) + 8, room.width)
    box = Box(room.right - width, room.y, width, room.height)
    gui.canvas.rect(box.inset(-4, 0), theme.BACKGROUND)  # a long description may reach here
    label(gui.canvas, text, box.inset(2, 0), theme.SMALL, theme.PANES[index], RIGHT)
    if _DEPARTED in badges:
        gui.add(Region((_DEPARTED, index), box, tip=printable(session.departures[0])))
    return width


def _title_of(pane: Pane, *, is_recorded: bool) -> str:
    if is_recorded and not (pane.choice.kind or pane.choice.stands_in):  # it plays every preset
        return "As saved" if pane.choice.saved else "As tuned"
    if any(pane.kinds):
        return pane.choice._replace(kind=None if pane.shows_every_kind else pane.kinds[0]).label
    return pane.choice.label if pane.choice.kind or pane.choice.saved else pane.names[0]
