"""Decide who gets a key: a control, the scene, or one of the window's shortcuts."""

from showcase.scene.simulation.steering import ARROW_KEYS
from showcase.ui.kit.gui import Command
from showcase.ui.kit.keys import Key
from showcase.ui.shortcuts import BY_KEY
from showcase.ui.ui import Ui

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.035
_EDITING = ARROW_KEYS | {"backspace", "delete", "pageup", "pagedown", "tab"}


class Keyboard:
    def __init__(self, ui: Ui, catch_up: Command = lambda: None) -> None:
        """`catch_up` lays the controls out again, if input has changed them."""
        self._ui, self._catch_up = ui, catch_up
        self._held: set[str] = set()
        self._repeating: Key | None = None
        self._repeats_in = 0.0
        self._was_command = False

    def press(self, key: Key) -> None:
        self._catch_up()
        self._held.add(key.name)
        self._ui.gui.shift = "shift" in self._held
        # A shortcut that opens a text field must not type its own letter into it.
        self._was_command = not self._ui.gui.typing
        self._repeating, self._repeats_in = key if self._route(key) else None, _REPEAT_AFTER

    def release(self, name: str) -> None:
        ui, manager = self._ui, self._ui.bench.manager
        self._held.discard(name)
        ui.gui.touch()
        ui.gui.shift, self._was_command = "shift" in self._held, False
        if self._repeating and self._repeating.name == name:
            self._repeating = None
        manager.take.release(manager.time, name)
        if name == "b":
            ui.bench.tuner.play_saved(False)

    def type(self, text: str) -> None:
        self._catch_up()
        if not self._was_command and text.isprintable():
            self._ui.gui.type(text)

    def update(self, dt: float) -> None:
        self._repeats_in -= dt
        if self._repeating and self._repeats_in <= 0:
            self._repeats_in = _REPEAT_EVERY
            if not self._route(self._repeating):
                self._repeating = None

    def _route(self, key: Key) -> bool:
        """Returns whether holding it repeats it."""
        ui, gui = self._ui, self._ui.gui
        if gui.key(key):
            return key.name in _EDITING
        if key.name == "escape" or (ui.gui.overlay and key.name == "f1"):
            if ui.gui.overlay:
                ui.close_overlay()
            elif ui.bench.full_screen:
                ui.toggle_full_screen()
            else:
                gui.give_focus(None)
                gui.focus_shown = False
            return False
        if ui.gui.overlay or (
            gui.typing and not key.command and key.name not in ("f1", "f2", "f11", "f12")
        ):
            return False
        if not key.command and self._offer_to_scene(key.name):
            return False
        name = str(key) if str(key) in BY_KEY else str(key._replace(shift=False))
        if shortcut := BY_KEY.get(name):
            if gui.entry:
                gui.give_focus(None)  # a value being typed counts, as when clicking away
            shortcut.acts[name](ui)
        return bool(shortcut and shortcut.repeats)

    def _offer_to_scene(self, name: str) -> bool:
        ui, manager = self._ui, self._ui.bench.manager
        if name in ("up", "down") and ui.bench.browser.has_arrows:
            return False
        taken = manager.take.press(manager.time, name)
        if taken:
            ui.bench.browser.leave_arrows_to_scene()
            manager.transport.note_input()
        return taken
