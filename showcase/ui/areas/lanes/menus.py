"""Adding, converting and arranging layers."""

from collections.abc import Callable
from functools import partial

from showcase.analysis.schema import summary
from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.shake.kinds import Curve
from showcase.shake.presets.layer import Kind, layer_fields
from showcase.shake.presets.preset import MAX_LAYERS
from showcase.shake.presets.registry import KINDS
from showcase.tuning.edits.keys import curve_of, key_table
from showcase.tuning.edits.layers import CHANNELS
from showcase.tuning.edits.starters import starter_for
from showcase.ui import theme
from showcase.ui.areas.lanes.art import draw_sample
from showcase.ui.focus import LANE_HEAD
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.text_field import begin_entry
from showcase.ui.scope.lanes.shape import can_be_pinned
from showcase.ui.session.selection import Selection
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.ui.workbench import Workbench


def pick_kind(
    gui: Gui, selection: Selection, tuner: Tuner, draft: PresetDraft, index: int, anchor: Box
) -> None:
    selection.select_layer(index)
    now = type(draft.preset.layers[index].kind)
    _open_kinds(gui, selection, tuner, anchor, lambda name: draft.change_kind(index, name), now)


def pick_new_layer(
    gui: Gui, selection: Selection, tuner: Tuner, draft: PresetDraft, anchor: Box
) -> None:
    def add(name: str) -> None:
        selection.select_layer(draft.add_layer(starter_for(draft.preset, KINDS[name])))

    _open_kinds(gui, selection, tuner, anchor, add, None)


def _open_kinds(
    gui: Gui,
    selection: Selection,
    tuner: Tuner,
    anchor: Box,
    use: Callable[[str], None],
    now: type[Kind] | None,
) -> None:
    colour = theme.PANES[selection.pane_index]
    items = [
        Item(
            name, partial(tuner.apply, partial(use, name)), cls is now, about=summary(cls),
            picture=partial(draw_sample, cls, colour),
        )
        for name, cls in KINDS.items()
    ]  # fmt: skip
    gui.open(Menu(anchor, items))


def layer_actions(
    gui: Gui, session: Session, tuner: Tuner, draft: PresetDraft, index: int
) -> dict[str, Item]:
    """Those that are possible now, by the key that does each on a lane's head."""
    layers = draft.preset.layers

    def move(to: int) -> None:
        draft.move_layer(index, to)
        session.selection.select_layer(to)

    def duplicate() -> None:
        session.selection.select_layer(draft.duplicate_layer(index))

    def item(text: str, change: Callable[[], object], key: str) -> Item:
        return Item(text, partial(tuner.apply, change), aside=key)

    items = {}
    if "name" in layer_fields(type(layers[index].kind)) and session.shows_lanes:
        rename = partial(begin_entry, gui, LANE_HEAD, layers[index].name)
        items["enter"] = Item("Rename", rename, aside="Enter")
    if len(layers) < MAX_LAYERS:
        items["ctrl+d"] = item("Duplicate", duplicate, f"{COMMAND}+D")
    if index:
        items["ctrl+up"] = item("Move up", partial(move, index - 1), f"{COMMAND}+↑")
    if index < len(layers) - 1:
        items["ctrl+down"] = item("Move down", partial(move, index + 1), f"{COMMAND}+↓")
    if len(layers) > 1:
        items["delete"] = item("Remove", partial(draft.remove_layer, index), "Delete")
    return items


def pick_action(gui: Gui, bench: Workbench, draft: PresetDraft, index: int, anchor: Box) -> None:
    bench.selection.select_layer(index)
    lanes, layer = bench.lanes, draft.preset.layers[index]
    items = list(layer_actions(gui, bench.session, bench.tuner, draft, index).values())
    items.append(
        Item(
            "Change its kind…",
            partial(pick_kind, gui, bench.selection, bench.tuner, draft, index, anchor),
        )
    )
    is_open = bench.session.shows_lanes and index == lanes.opened
    if is_open and key_table(curve_of(layer))[:, 1 + lanes.channel].any():
        clear = partial(lanes.clear_channel, index)
        items.append(Item(f"Clear its {CHANNELS[lanes.channel]}", clear, aside="Shift+Del"))
    if type(layer.kind) is Curve and bench.session.shows_lanes:
        items.append(Item(f"Show its {'keys' if lanes.folded else 'envelope'}", lanes.toggle_fold))
    if can_be_pinned(layer):
        pin = partial(bench.seeds.toggle_pins, draft, [index])
        items.append(Item("Pin its motion" if layer.seed is None else "Unpin it", pin))
    gui.open(Menu(anchor, items, 216))
