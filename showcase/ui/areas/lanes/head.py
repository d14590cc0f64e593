"""The left end of a lane: the layer's name and kind, its mute, solo and pin, and its channels."""

from functools import partial

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.paint.colour import Colour
from showcase.paint.fonts import text_width
from showcase.shake.kinds import Curve
from showcase.shake.presets.registry import name_of
from showcase.tuning.edits.layers import CHANNELS, title_of
from showcase.ui import theme
from showcase.ui.areas.lanes.menus import layer_actions, pick_action, pick_kind
from showcase.ui.areas.lanes.target import draw_target
from showcase.ui.focus import LANE_HEAD
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_field import entry
from showcase.ui.kit.widgets import chip, name_label
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.ui.workbench import Workbench

_CHIP = 18
_TWO_LINES = 38
_WAYS = {"up": -1, "down": 1}


def draw_mute_and_solo(
    gui: Gui, session: Session, tuner: Tuner, draft: PresetDraft, index: int, box: Box
) -> None:
    preview, mutes = session.preview, session.preview.mutes_of(draft)
    toggles = (
        ("M", preview.toggle_mute, index in mutes.muted, "Mute this layer for now"),
        ("S", preview.toggle_solo, index == mutes.soloed, "Solo: feel this layer alone"),
    )
    width = (box.width - 1) / 2
    for slot, (text, toggle, on, tip) in enumerate(toggles):
        place = Box(box.x + slot * (width + 1), box.y, width, box.height)
        click, fill = (
            partial(tuner.apply, partial(toggle, draft, index)),
            theme.WARNING if on else None,
        )
        chip(
            gui,
            (text, index),
            place,
            click,
            text,
            fill,
            tip,
            tab_stop=index == session.selection.layer,
        )


class Heads:
    def __init__(self, gui: Gui, bench: Workbench) -> None:
        self.pitch = 1.0  # how far a head is dragged to pass another
        self._gui, self._bench = gui, bench
        self._grabbed = (0, 0.0)  # the index of the layer being dragged, and the pointer's y
        self._is_click = False  # on the head of the layer that was selected already

    def draw(self, draft: PresetDraft, index: int, box: Box, colour: Colour) -> None:
        gui = self._gui
        selected, tall = index == self._bench.selection.layer, box.height >= _TWO_LINES
        top = box.y + (min((box.height - 36) // 2, 5) if tall else (box.height - _CHIP) // 2)
        line = Box(box.x + 26, top, box.width - 30, _CHIP)
        grip = Region(
            LANE_HEAD if selected else ("head", index), box, tab_stop=selected,
            press=partial(self._press, draft, index), drag=partial(self._drag, draft),
            release=self._bench.tuner.end_gesture, cancel=self._bench.tuner.cancel_gesture,
            key=partial(self._key, draft), click=partial(self._click, draft, index, line),
            menu=lambda x, y: pick_action(self._gui, self._bench, draft, index, Box(x, y, 0, 0)),
        )  # fmt: skip
        gui.add(grip)
        if selected:
            gui.canvas.rect(Box(box.x, box.y + 4, 3, box.height - 8), colour, 1.5)
        rename = partial(self._rename, draft, index)
        if selected and entry(gui, LANE_HEAD, Box(box.x + 4, top - 3, box.width - 4, 24), rename):
            return
        draw_target(gui, self._bench, draft, index, Box(box.x + 5, top, _CHIP, _CHIP))
        heard = self._bench.preview.mutes_of(draft).is_heard(index)
        ink = theme.MUTED if not heard else theme.TEXT if selected else theme.SOFT
        self._draw_title(draft, index, line._replace(width=line.width - 2 * _CHIP - 3), ink)
        draw_mute_and_solo(
            self._gui,
            self._bench.session,
            self._bench.tuner,
            draft,
            index,
            Box(line.right - 2 * _CHIP - 1, top, 2 * _CHIP + 1, _CHIP),
        )
        if tall:
            self._draw_second_line(
                draft, index, Box(box.x + 10, top + _CHIP, box.width - 14, _CHIP), colour
            )
        if index == self._bench.lanes.opened:
            self._draw_channels(Box(box.x + 10, top + 2 * _CHIP + 3, box.width - 14, _CHIP), colour)

    def _draw_title(self, draft: PresetDraft, index: int, box: Box, ink: Colour) -> None:
        """A layer with no name goes by its kind, so its menu of kinds is right here."""
        gui, layer = self._gui, draft.preset.layers[index]
        font = theme.STRONG if index == self._bench.selection.layer else theme.BODY
        if layer.name:
            name_label(gui.canvas, title_of(layer), box, font, ink)
            return
        if text_width(title_of(layer), font) > box.width - 12:
            font = theme.CAPTION if font == theme.STRONG else theme.SMALL
        name_label(gui.canvas, title_of(layer), box._replace(width=box.width - 10), font, ink)
        x = box.x + min(round(text_width(title_of(layer), font)), box.width - 12)
        self._draw_kind(draft, index, Box(x, box.y, 15, box.height), "")

    def _draw_second_line(self, draft: PresetDraft, index: int, line: Box, colour: Colour) -> None:
        gui, layer = (self._gui, draft.preset.layers[index])
        selected = index == self._bench.selection.layer
        if layer.name:
            kind = name_of(layer.kind)
            width = min(round(text_width(kind, theme.SMALL)) + 22, line.width - _CHIP)
            self._draw_kind(draft, index, Box(line.x - 4, line.y, width, line.height), kind)
        if type(layer.kind) is Curve and selected:
            lanes, place = self._bench.lanes, Box(line.right - 37, line.y + 1, 37, _CHIP - 1)
            fill = None if lanes.folded else theme.CHOSEN
            chip(gui, "keys", place, lanes.toggle_fold, "Keys", fill, "Its keys, or its envelope")
        elif layer.seed is not None:
            place, unpin = (
                Box(line.right - _CHIP, line.y, _CHIP, _CHIP),
                partial(self._bench.seeds.toggle_pins, draft, [index]),
            )
            tip = f"Pinned to seed {layer.seed}. Click to unpin it"
            gui.add(Region(("pin", index), place, click=unpin, tip=tip, tab_stop=selected))
            icon(gui.canvas, "pin", place.mid_x, place.mid_y, colour)

    def _draw_kind(self, draft: PresetDraft, index: int, box: Box, text: str) -> None:
        gui = self._gui
        click, selected = (
            partial(
                pick_kind, self._gui, self._bench.selection, self._bench.tuner, draft, index, box
            ),
            index == self._bench.selection.layer,
        )
        lit = gui.add(
            Region(("kind", index), box, click=click, tip="Change its kind", tab_stop=selected)
        )
        if lit:
            gui.canvas.rect(box, theme.CHOSEN, 4)
        ink = theme.TEXT if lit else theme.MUTED
        if text:
            name_label(
                gui.canvas, text, Box(box.x + 4, box.y, box.width - 21, _CHIP), theme.SMALL, ink
            )
        icon(gui.canvas, "caret", box.right - 8, box.mid_y, ink)

    def _draw_channels(self, line: Box, colour: Colour) -> None:
        lanes, x = self._bench.lanes, line.x - 4
        widths = [text_width(name, theme.CAPTION) for name in CHANNELS]
        spare = (line.right - x - sum(widths)) / len(widths)
        for channel, (name, width) in enumerate(zip(CHANNELS, widths, strict=True)):
            place = Box(round(x), line.y, round(x + width + spare) - round(x), line.height)
            choose, on = partial(setattr, lanes, "channel", channel), channel == lanes.channel
            chip(self._gui, ("keys of", channel), place, choose, name, colour if on else None)
            x += width + spare

    def _press(self, draft: PresetDraft, index: int, x: float, y: float) -> None:
        again = index == self._bench.selection.layer
        self._bench.selection.select_layer(index)
        self._bench.tuner.begin_gesture()
        self._gui.focus, self._grabbed = LANE_HEAD, (index, y)
        self._is_click = again and not self._gui.double
        if (
            self._gui.double
            and again
            and (
                rename := layer_actions(
                    self._gui, self._bench.session, self._bench.tuner, draft, index
                ).get("enter")
            )
        ):
            rename.choose()

    def _click(self, draft: PresetDraft, index: int, line: Box) -> None:
        """Where the title is the layer's kind, it opens the kinds as the caret beside it does."""
        layer = draft.preset.layers[index]
        title = line._replace(width=text_width(title_of(layer), theme.STRONG))
        if self._is_click and not layer.name and title.holds(*self._gui.pointer):
            pick_kind(self._gui, self._bench.selection, self._bench.tuner, draft, index, title)

    def _drag(self, draft: PresetDraft, x: float, y: float) -> None:
        tuner, (first, first_y) = self._bench.tuner, self._grabbed
        to = min(max(first + round((y - first_y) / self.pitch), 0), len(draft.preset.layers) - 1)
        if to != (index := self._bench.selection.layer):
            self._is_click = False
            draft.move_layer(index, to, gesture=tuner.gesture)
            self._bench.selection.select_layer(to)
            self._bench.lanes.note_move(index, to)

    def _key(self, draft: PresetDraft, key: Key) -> bool:
        index = self._bench.selection.layer
        name = str(key._replace(name="delete") if key.name == "backspace" else key)
        if action := layer_actions(
            self._gui, self._bench.session, self._bench.tuner, draft, index
        ).get(name):
            action.choose()
        elif name in _WAYS:
            self._bench.selection.select_layer(
                min(max(index + _WAYS[name], 0), len(draft.preset.layers) - 1)
            )
        return bool(action) or key.name in _WAYS

    def _rename(self, draft: PresetDraft, index: int, name: str) -> None:
        self._bench.tuner.attempt(partial(draft.set, ("layers", index, "name"), name.strip()))
