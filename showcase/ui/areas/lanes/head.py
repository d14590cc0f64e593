"""The left end of a lane: the layer's name and kind, its mute, solo and pin, and its channels."""

from collections.abc import Hashable
from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE
from showcase.paint.colour import Colour
from showcase.paint.fonts import text_width
from showcase.shake.kinds import Curve
from showcase.shake.presets.registry import name_of
from showcase.tuning.drafts.preset_draft import PresetDraft
from showcase.tuning.edits.layers import CHANNELS
from showcase.ui import theme
from showcase.ui.areas.lanes.menus import layer_actions, pick_action, pick_kind
from showcase.ui.kit.gui import Command, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_field import entry
from showcase.ui.kit.widgets import name_label
from showcase.ui.scope.lanes.shape import can_be_pinned, title_of
from showcase.ui.ui import LANE_HEAD, Ui

_CHIP = 18
_TWO_LINES = 38
_WAYS = {"up": -1, "down": 1}


class Heads:
    def __init__(self, ui: Ui) -> None:
        self.pitch = 1.0  # how far a head is dragged to pass another
        self._ui = ui
        self._grabbed = (0, 0.0)  # the index of the layer being dragged, and the pointer's y

    def draw(self, draft: PresetDraft, index: int, box: Box, colour: Colour) -> None:
        ui, gui, layer = self._ui, self._ui.gui, draft.preset.layers[index]
        selected, tall = index == ui.selection.layer, box.height >= _TWO_LINES
        top = box.y + (min((box.height - 36) // 2, 5) if tall else (box.height - _CHIP) // 2)
        line = Box(box.x + 10, top, box.width - 14, _CHIP)
        grip = Region(
            LANE_HEAD if selected else ("head", index), box, tab_stop=selected,
            press=partial(self._press, draft, index), drag=partial(self._drag, draft),
            release=ui.tuner.end_gesture, cancel=ui.tuner.cancel_gesture,
            key=partial(self._key, draft),
            menu=lambda x, y: pick_action(ui, draft, index, Box(x, y, 0, 0)),
        )  # fmt: skip
        gui.add(grip)
        if selected:
            gui.canvas.rect(Box(box.x, box.y + 4, 3, box.height - 8), colour, 1.5)
        rename = partial(self._rename, draft, index)
        if selected and entry(gui, LANE_HEAD, Box(box.x + 4, top - 3, box.width - 4, 24), rename):
            return
        heard = ui.hearing.mutes_of(draft).is_heard(index)
        ink = theme.MUTED if not heard else theme.TEXT if selected else theme.SOFT
        name = line._replace(width=line.width - 2 * _CHIP - 3)
        title = f"Layer {index + 1}" if tall and not layer.name else title_of(layer)
        name_label(gui.canvas, title, name, theme.STRONG if selected else theme.BODY, ink)
        toggles = (
            (
                "M",
                partial(ui.hearing.toggle_mute, draft),
                index in ui.hearing.mutes_of(draft).muted,
                "Mute this layer while you listen",
            ),
            (
                "S",
                partial(ui.hearing.toggle_solo, draft),
                index == ui.hearing.mutes_of(draft).soloed,
                "Solo: feel this layer alone",
            ),
        )
        for slot, (text, toggle, on, tip) in enumerate(toggles):
            place = Box(line.right - _CHIP * (2 - slot) - 1 + slot, top, _CHIP, _CHIP)
            click = partial(ui.tuner.apply, partial(toggle, index))
            self._chip((text, index), place, click, text, on and theme.WARNING, tip, selected)
        if tall:
            self._draw_kind(draft, index, line._replace(y=top + _CHIP), selected, colour)
        if index == ui.lanes.opened:
            self._draw_channels(line._replace(y=top + 2 * _CHIP + 3), colour)

    def _draw_kind(
        self, draft: PresetDraft, index: int, line: Box, selected: bool, colour: Colour
    ) -> None:
        ui, gui, layer = self._ui, self._ui.gui, draft.preset.layers[index]
        kind = name_of(layer.kind)
        width = min(text_width(kind, theme.SMALL) + 22, line.width - _CHIP)
        place = Box(line.x - 4, line.y, round(width), line.height)
        click, tip = partial(pick_kind, ui, draft, index, place), "Change its kind"
        lit = gui.add(Region(("kind", index), place, click=click, tip=tip, tab_stop=selected))
        if lit:
            gui.canvas.rect(place, theme.CHOSEN, 4)
        ink = theme.TEXT if lit else theme.MUTED
        name_label(gui.canvas, kind, Box(line.x, line.y, width - 21, _CHIP), theme.SMALL, ink)
        icon(gui.canvas, "caret", place.right - 9, place.mid_y, ink if lit else theme.FAINT)
        place, pinned = Box(line.right - _CHIP, line.y, _CHIP, _CHIP), layer.seed is not None
        if type(layer.kind) is Curve and selected:
            lanes, place = ui.lanes, Box(line.right - 37, line.y + 1, 37, _CHIP - 1)
            fold, tip = lanes.toggle_fold, "Its keys, or its envelope"
            self._chip("keys", place, fold, "Keys", not lanes.folded and theme.CHOSEN, tip, True)
        elif can_be_pinned(layer):
            tip = f"Pinned to seed {layer.seed}" if pinned else "Pin this motion for every play"
            pin = partial(ui.seeds.toggle_pins, draft, [index])
            lit = gui.add(Region(("pin", index), place, click=pin, tip=tip, tab_stop=selected))
            ink = colour if pinned else theme.TEXT if lit else theme.FAINT
            icon(gui.canvas, "pinned" if pinned else "pin", place.mid_x, place.mid_y, ink)

    def _draw_channels(self, line: Box, colour: Colour) -> None:
        lanes, x = self._ui.lanes, line.x - 4
        widths = [text_width(name, theme.CAPTION) for name in CHANNELS]
        spare = (line.right - x - sum(widths)) / len(widths)
        for channel, (name, width) in enumerate(zip(CHANNELS, widths, strict=True)):
            place = Box(round(x), line.y, round(x + width + spare) - round(x), line.height)
            choose, on = partial(setattr, lanes, "channel", channel), channel == lanes.channel
            self._chip(("keys of", channel), place, choose, name, on and colour, "", True)
            x += width + spare

    def _chip(
        self, id: Hashable, box: Box, click: Command, text: str, fill: Colour | bool, tip: str,
        tab_stop: bool,
    ) -> None:  # fmt: skip
        gui = self._ui.gui
        lit = gui.add(Region(id, box, click=click, tip=tip, tab_stop=tab_stop))
        ink = theme.TEXT if lit else theme.MUTED
        if isinstance(fill, tuple):
            gui.canvas.rect(box, fill, 4)
            ink = theme.TEXT if fill == theme.CHOSEN else theme.ON_ACCENT
        elif lit:
            gui.canvas.rect(box, theme.CHOSEN, 4)
        gui.canvas.text(text, box.mid_x, box.mid_y, theme.CAPTION, ink, CENTRE)

    def _press(self, draft: PresetDraft, index: int, x: float, y: float) -> None:
        ui, again = self._ui, index == self._ui.selection.layer
        ui.selection.select_layer(index)
        ui.tuner.begin_gesture()
        ui.gui.focus, self._grabbed = LANE_HEAD, (index, y)
        if ui.gui.double and again and (rename := layer_actions(ui, draft, index).get("enter")):
            rename.choose()

    def _drag(self, draft: PresetDraft, x: float, y: float) -> None:
        tuner, (first, first_y) = self._ui.tuner, self._grabbed
        to = min(max(first + round((y - first_y) / self.pitch), 0), len(draft.preset.layers) - 1)
        if to != (index := self._ui.selection.layer):
            draft.move_layer(index, to, gesture=tuner.gesture)
            self._ui.selection.select_layer(to)
            self._ui.lanes.follow_move(index, to)

    def _key(self, draft: PresetDraft, key: Key) -> bool:
        index = self._ui.selection.layer
        name = str(key._replace(name="delete") if key.name == "backspace" else key)
        if action := layer_actions(self._ui, draft, index).get(name):
            action.choose()
        elif name in _WAYS:
            self._ui.selection.select_layer(
                min(max(index + _WAYS[name], 0), len(draft.preset.layers) - 1)
            )
        return bool(action) or key.name in _WAYS

    def _rename(self, draft: PresetDraft, index: int, name: str) -> None:
        self._ui.tuner.attempt(partial(draft.set, ("layers", index, "name"), name.strip()))
