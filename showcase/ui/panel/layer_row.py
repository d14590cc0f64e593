"""What heads a layer's controls. It chooses and arranges layers only while the lanes do not."""

from functools import partial

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.shake.presets.preset import MAX_LAYERS
from showcase.shake.presets.registry import name_of
from showcase.tuning.edits.layers import title_of
from showcase.ui import theme
from showcase.ui.areas.lanes.head import draw_mute_and_solo
from showcase.ui.areas.lanes.menus import pick_action, pick_new_layer
from showcase.ui.kit import widgets
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.rows import Row
from showcase.ui.session.selection import Selection
from showcase.ui.session.tuner import Tuner
from showcase.ui.workbench import Workbench


def layer_row(gui: Gui, bench: Workbench, draft: PresetDraft) -> Row:
    return Row(38, partial(_draw, gui, bench, draft), tab_stop=not bench.session.shows_lanes)


def _draw(gui: Gui, bench: Workbench, draft: PresetDraft, box: Box) -> None:
    index = bench.selection.layer
    gui.canvas.rect(Box(box.x, box.y + 6, box.width, 1), theme.RULE)
    line, title = Box(box.x, box.y + 12, box.width, 24), title_of(draft.preset.layers[index])
    gui.canvas.text("Layer", line.x, line.mid_y, theme.BODY, theme.MUTED)
    room = Box(line.x + 34, line.y, line.width - 34, line.height)
    if bench.session.shows_lanes:
        widgets.name_label(gui.canvas, title, room.inset(6, 0), theme.STRONG, theme.TEXT)
        return
    choose, tip = (
        partial(_pick_layer, gui, bench.selection, bench.tuner, draft),
        "Another layer, or a new one",
    )
    widgets.title_dropdown(
        gui, "layer", room._replace(width=room.width - 72), title, theme.STRONG, choose, tip
    )
    draw_mute_and_solo(
        gui, bench.session, bench.tuner, draft, index, Box(line.right - 69, line.y + 2, 41, 20)
    )
    more, tip = (
        Box(line.right - 26, line.y, 26, line.height),
        "Change its kind, move it or remove it",
    )
    widgets.menu_button(
        gui, "layer menu", more, partial(pick_action, gui, bench, draft, index), tip
    )


def _pick_layer(
    gui: Gui, selection: Selection, tuner: Tuner, draft: PresetDraft, anchor: Box
) -> None:
    layers = draft.preset.layers
    items = [
        Item(
            title_of(layer),
            partial(selection.select_layer, index),
            index == selection.layer,
            name_of(layer.kind) if layer.name else "",
        )
        for index, layer in enumerate(layers)
    ]
    if len(layers) < MAX_LAYERS:
        items.append(
            Item("Add a layer…", partial(pick_new_layer, gui, selection, tuner, draft, anchor))
        )
    gui.open(Menu(anchor, items, 216))
