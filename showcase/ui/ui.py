"""All that an area of the window needs in order to draw itself and to act."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from showcase.scene.format.cues import Action
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.model import handover
from showcase.ui.model.browser import Browser
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.saver import Saver
from showcase.ui.model.tuner import Tuner
from showcase.ui.model.window_model import WindowModel

PANEL_ENTRANCE = "panel entrance"  # the tab that is shown passes this focus to its first control


class Overlay(Protocol):
    """A menu or a dialog. While it is up, nothing under it can be reached."""

    def draw(self, gui: Gui, close: Command) -> None: ...


class Ui:
    def __init__(self, model: WindowModel, gui: Gui) -> None:
        self.model = model
        self.gui = gui
        self.manager, self.comparison = model.manager, model.comparison
        self.preferences = model.preferences
        self.browser = Browser(model)
        self.tuner = Tuner(model)
        self.saver = Saver(model)
        self.overlay: Overlay | None = None
        self.request: str | None = None  # for the window: "quit", or the suffix of a file to save
        self._focus_before: tuple[object, bool] = (None, False)

    def open(self, overlay: Overlay) -> None:
        if not self.overlay:
            self._focus_before = (self.gui.focus, self.gui.focus_shown)
        self.overlay = overlay
        self.gui.give_focus(None)

    def close(self) -> None:
        self.overlay = None
        self.gui.touch()
        self.gui.focus, self.gui.focus_shown = self._focus_before

    def focus_panel(self) -> None:
        self.preferences.change(panel=True)
        self.gui.give_focus(PANEL_ENTRANCE)
        self.gui.focus_shown = True

    def save(self) -> None:
        draft = self.tuner.draft
        if errors := self.tuner.typed_errors:
            message = f"Line {errors[0].line} of the YAML has an error. Mend or revert it to save."
            self.model.notices.say(message, error=True)
        elif draft and draft.dirty:
            self.saver.save(draft)
        elif self.model.rack.dirty:
            self.saver.save_stages()
        else:
            self.model.notices.say("There is nothing to save")

    def copy_code(self) -> None:
        if draft := self.tuner.draft:
            self.gui.clipboard.set_clipboard_text(handover.code_for(self.model, draft))

    def open_file(self) -> None:
        if draft := self.tuner.draft:
            handover.open_file(self.model, draft)

    def export(self, *, animated: bool) -> None:
        if not animated:
            self.request = ".png"
            return
        self.model.notices.question = Question(
            "Save this lap as an animation",
            "WebP is small and runs at 60 fps. GIF plays everywhere, but is large and runs at 50.",
            [
                Answer("WebP", partial(setattr, self, "request", ".webp")),
                Answer("GIF", partial(setattr, self, "request", ".gif")),
                Answer("Cancel"),
            ],
        )

    def quit(self) -> None:
        self.saver.ask_before(partial(setattr, self, "request", "quit"))

    def act_now(self) -> None:
        """The keyboard's click: it repeats the last cause, or hands the arrows to the scene."""
        manager = self.model.manager
        if self.browser.has_arrows and manager.scene.steerable:
            self.browser.has_arrows = False
            return
        call = manager.latest_play()
        manager.take.cut(manager.time)
        manager.take.act(manager.time, call.action if call else Action())
        manager.transport.note_input()
