"""The workbench with a pointer and a keyboard: all that an area needs to draw itself and to act."""

from collections.abc import Callable
from typing import Protocol

from showcase.document.draft import PresetDraft
from showcase.export.errors import ExportError
from showcase.scene.render.renderer import Renderer
from showcase.ui.dialogs import Dialog, dialog_for
from showcase.ui.handoff.exporter import Handover
from showcase.ui.handoff.games import title_of
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.menu import Menu
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.layout import ROOMY_FROM
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.selection import ScopeView
from showcase.ui.session.session import Launch
from showcase.ui.session.settings import Preferences
from showcase.ui.workbench import Workbench

PANEL_ENTRANCE = "panel entrance"  # the tab that is shown passes this focus to its first control
LANE_HEAD = "lane head"  # that of the selected layer
SEARCH = "search"


class Overlay(Protocol):
    """A menu or a dialog. While it is up, nothing under it can be reached."""

    def draw(self, gui: Gui, close: Command) -> None: ...


class Ui(Workbench):
    def __init__(
        self,
        launch: Launch,
        preferences: Preferences,
        gui: Gui,
        renderer: Renderer,
        save_picture: Callable[[str], Flow[None]],
    ) -> None:
        """`save_picture` takes the suffix of the file."""
        super().__init__(launch, preferences)
        self.gui, self.renderer = gui, renderer
        self.overlay: Overlay | None = None
        self.search_text = TextBuffer()
        self._save_picture = save_picture
        self._focus_before: tuple[object, bool] = (None, False)
        self._dragged_draft: PresetDraft | None = None
        self.settle()

    @property
    def is_dragging(self) -> bool:
        return bool(self.gui.pressed and self.gui.pressed.drag)

    @property
    def failures(self) -> list[str]:
        """Of plug-ins, and of a world that could not be built."""
        error = self.renderer.error
        return [*super().failures, error] if error else super().failures

    def settle(self) -> None:
        self.browser.query = self.search_text.text
        super().settle()
        self.renderer.show(self.manager.scene)
        self._follow_drag()
        self._show_question()

    def open(self, overlay: Overlay) -> None:
        if not self.overlay:
            self._focus_before = (self.gui.focus, self.gui.focus_shown)
        self.overlay = overlay
        self.gui.give_focus(None)

    def close_overlay(self) -> None:
        """For a question, this is no answer."""
        overlay = self.overlay
        self._take_down()
        if isinstance(overlay, Dialog):
            self.questions.answer(overlay.asked, None)

    def focus_panel(self) -> None:
        self.full_screen = False
        self.preferences.change(panel=True)
        self.gui.give_focus(PANEL_ENTRANCE)
        self.gui.focus_shown = True

    def focus_lanes(self) -> None:
        self.full_screen = False
        self.preferences.change(scope=True)
        self.selection.select_scope_view(ScopeView.LAYERS)
        self.gui.give_focus(LANE_HEAD)
        self.gui.focus_shown = True

    def search(self) -> None:
        self.browser.open()
        self.browser.lists_presets, self.full_screen = True, False
        self.search_text = TextBuffer(self.search_text.text, selected=True)
        self.gui.give_focus(SEARCH)

    @property
    def shows_list(self) -> bool:
        return self.browser.is_shown(narrow=self.gui.size[0] < ROOMY_FROM)

    @property
    def shows_lanes(self) -> bool:
        return self.preferences.now.scope and self.selection.scope_view == ScopeView.LAYERS

    def toggle_list(self) -> None:
        if self.shows_list:
            self.browser.fold()
        else:
            self.browser.open()
        self.preferences.write()

    def switch_lists(self) -> None:
        self.browser.lists_presets = not self.browser.lists_presets
        self.browser.open()

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        self.gui.give_focus(None)
        self.notices.say("Esc or F11 brings the controls back" if self.full_screen else "")

    def copy_code(self, handover: Handover | None = None, *, done: str = "") -> None:
        """By default for the engine that was last used. `done` is what else has just happened."""
        exporter, draft = self.exporter, self.selection.draft
        if not draft:
            self.notices.say(done)
            return
        handover = handover or exporter.proposal(exporter.game())
        try:
            self.gui.clipboard.set_clipboard_text(exporter.code_for(draft, handover))
        except ExportError as error:
            self.notices.say(error.args[0], error=True)
            return
        copied = f"Copied the {title_of(handover.engine)} lines for {draft.name}."
        self.notices.say(
            " ".join(filter(None, [done, copied, exporter.still_needed(draft, handover)]))
        )

    def save_picture(self) -> None:
        self.questions.start(self._save_picture(".png"))

    def save_animation(self) -> None:
        self.questions.start(self._saving_animation())

    def quit(self) -> None:
        if self.gui.entry:
            self.gui.give_focus(None)  # a value being typed counts, as when clicking away
        if self.overlay:
            self._take_down()
        super().quit()

    def _saving_animation(self) -> Flow[None]:
        answer = yield Question(
            "Save this lap as an animation",
            "WebP is small and runs at 60 fps. GIF plays everywhere, but is large and runs at 50.",
            ["WebP", "GIF", CANCEL],
        )
        if answer:
            yield from self._save_picture(f".{answer.lower()}")

    def _show_question(self) -> None:
        """It waits until the user has let go, and has closed any menu."""
        asked = self.questions.current
        if isinstance(self.overlay, Dialog) and self.overlay.asked is not asked:
            self._take_down()
        if asked and not (self.overlay or self.gui.pressed):
            self.open(dialog_for(asked, self._answer))

    def _answer(self, answer: str) -> None:
        if isinstance(dialog := self.overlay, Dialog):
            self._take_down()
            self.questions.answer(dialog.asked, answer)

    def _take_down(self) -> None:
        self.overlay = None
        self.gui.touch()
        self.gui.focus, self.gui.focus_shown = self._focus_before

    def _follow_drag(self) -> None:
        """A key may bring another preset into the panel while one of its controls is held."""
        draft = self.selection.draft
        if self.is_dragging and self._dragged_draft not in (None, draft):
            self.gui.cancel_drag()
        self._dragged_draft = draft if self.is_dragging else None

    def _holds_a_lane(self) -> bool:
        return super()._holds_a_lane() or (self.is_dragging and self.gui.focus == LANE_HEAD)

    def _let_go_of_everything(self) -> None:
        gui = self.gui
        if gui.cancel_drag():
            self.notices.say("The file has changed, so this drag was taken back")
        if isinstance(self.overlay, Menu):
            self._take_down()
            gui.pressed = None
        if gui.entry:
            gui.focus, gui.entry = None, None
            self.notices.say("The file has changed, so type that again")
