"""All that an area of the window needs in order to draw itself and to act."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from showcase.export.targets import Target
from showcase.scene.format.cues import Action
from showcase.tuning.preset_draft import PresetDraft
from showcase.ui.dialogs import Ask
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.model.browser import Browser
from showcase.ui.model.editor import open_in_editor
from showcase.ui.model.exporter import TITLES, Exporter
from showcase.ui.model.instruments import View
from showcase.ui.model.lanes.editor import LaneEditor
from showcase.ui.model.live import Live
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.recovery import Recovery
from showcase.ui.model.saver import Saver
from showcase.ui.model.seeds import Seeds
from showcase.ui.model.snippet import game_code
from showcase.ui.model.tuner import Tuner
from showcase.ui.model.window_model import WindowModel
from showcase.yamlio.problems import short_path

PANEL_ENTRANCE = "panel entrance"  # the tab that is shown passes this focus to its first control
LANE_HEAD = "lane head"  # that of the selected layer
SEARCH = "search"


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
        self.lanes = LaneEditor(self.tuner)
        self.seeds = Seeds(self.tuner)
        self.saver = Saver(self.tuner)
        self.recovery = Recovery(self.tuner)
        self.live = Live(model, self.saver)
        self.exporter = Exporter(model)
        self.overlay: Overlay | None = None
        self.search_text = TextBuffer()
        self.full_screen = False  # the panes have all of it
        self.request: str | None = None  # for the window: "quit", or the suffix of a file to save
        self._focus_before: tuple[object, bool] = (None, False)

    def settle(self) -> None:
        """Do all that input and the files have made due. Building a frame then only reads."""
        model, pressed = self.model, self.gui.pressed
        model.dragging = bool(pressed and pressed.drag)
        self.browser.query = self.search_text.text
        self.lanes.follow_pointer()
        self.recovery.keep()
        self.tuner.open_draft()
        in_lanes = self.lanes.gesture is not None or self.gui.focus == LANE_HEAD
        self.lanes.settle(held=model.dragging and in_lanes)
        if self.preferences.now.scope and not self.full_screen:
            model.instruments.trace(self.manager, self.comparison.view, model.seed)
        if not isinstance(self.overlay, Ask):
            self.live.write_changes()
        self.exporter.follow()
        for offer in (self.live.offer_what_was_left, model.offer_new_recording):
            if not (self.overlay or model.notices.question or pressed):
                offer()
        if question := model.notices.question:
            model.notices.question = None
            self.open(Ask(question))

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
        self.full_screen = False
        self.preferences.change(panel=True)
        self.gui.give_focus(PANEL_ENTRANCE)
        self.gui.focus_shown = True

    def focus_lanes(self) -> None:
        self.preferences.change(scope=True)
        self.model.instruments.chosen, self.full_screen = View.LAYERS, False
        self.gui.give_focus(LANE_HEAD)
        self.gui.focus_shown = True

    def search(self) -> None:
        self.preferences.change(sidebar=True)
        self.browser.lists_presets, self.full_screen = True, False
        self.search_text = TextBuffer(self.search_text.text, selected=True)
        self.gui.give_focus(SEARCH)

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        self.gui.give_focus(None)
        self.model.notices.say("Esc or F11 brings the controls back" * self.full_screen)

    def save(self) -> None:
        """What the panel shows, or else whatever its other tabs have unsaved."""
        drafts = (self.tuner.shown, self.tuner.draft, self.model.stages_draft)
        if draft := next((each for each in drafts if each and each.departed), None):
            self.saver.save(draft, partial(self.live.accept, draft))
        else:
            self.model.notices.say("There is nothing to save")

    def copy_code(self) -> None:
        if not (draft := self.tuner.draft):
            return
        model = self.model
        target = self.exporter.destination.code
        if isinstance(target, Target):
            code = self.exporter.code_for(target, draft.name, draft.preset)
            self.gui.clipboard.set_clipboard_text(code)
            if draft.path == model.file.path:
                needs = "An export leaves out a scene's own presets: move it to a presets file."
            else:
                needs = f"{'Save and export' if draft.dirty else 'Export'} too: {COMMAND}+E."
            model.notices.say(f"Copied the {TITLES[target]} code for {draft.name}. {needs}")
            return
        installed = model.workspace.is_installed(draft.path)
        # What is in no file that a game can load, and is not about to be, goes as Python.
        inline = draft.path == model.file.path or (installed and draft.dirty)
        workspace, tuned = model.workspace, model.stages_draft
        stages = tuned.live if tuned.dirty and not workspace.root else workspace.root
        paths = None if inline else workspace.paths
        code = game_code(target, draft.name, draft.preset, paths, stages)
        self.gui.clipboard.set_clipboard_text(code)
        unsaved = " Save it too: a game reads the file." if draft.dirty and not inline else ""
        model.notices.say(f"Copied the code for {draft.name}.{unsaved}")

    def open_file(self) -> None:
        draft, notices = self.tuner.shown, self.model.notices
        if draft and self.model.workspace.is_installed(draft.path):
            notices.say("This file is built in. Save a change to your workspace, then open it.")
        elif draft:
            try:
                open_in_editor(draft.path, draft.line if isinstance(draft, PresetDraft) else 1)
                notices.say(f"Opening {short_path(draft.path)}")
            except OSError as error:
                message = f"Cannot start an editor ({error.strerror}). Set VISUAL to yours."
                notices.say(message, error=True)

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
        def leave() -> None:
            self.recovery.stop()
            self.live.stop()
            self.exporter.catch_up()
            self.request = "quit"

        if self.gui.entry:
            self.gui.give_focus(None)  # a value being typed counts, as when clicking away
        self.live.ask_before(partial(self.saver.ask_before, leave))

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
