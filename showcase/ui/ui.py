"""A workbench with a pointer and a keyboard: the focus, the dialogs and the clipboard."""

from collections.abc import Callable

from showcase.document.draft import PresetDraft
from showcase.export.errors import ExportError
from showcase.scene.render.renderer import Renderer
from showcase.scene.simulation.calls import Call
from showcase.ui.dialogs import Dialog, dialog_for
from showcase.ui.focus import HIT_STOP, LANE_HEAD, PANEL_ENTRANCE, SEARCH
from showcase.ui.handoff.exporter import Handover
from showcase.ui.handoff.games import title_of
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.keys import FULL_SCREEN
from showcase.ui.kit.menu import Menu
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.layout import ROOMY_FROM
from showcase.ui.session.questions import CANCEL, Flow, Question
from showcase.ui.session.selection import ScopeView
from showcase.ui.workbench import Hold, Workbench
from showcase.yamlio.problems import errors_in

_MOST_TROUBLES = 99


class Ui:
    def __init__(
        self,
        bench: Workbench,
        gui: Gui,
        renderer: Renderer,
        save_picture: Callable[[str], Flow[None]],
    ) -> None:
        """`save_picture` takes the suffix of the file."""
        self.bench, self.gui, self.renderer = bench, gui, renderer
        self.search_text = TextBuffer()
        self._save_picture = save_picture
        self._dragged_draft: PresetDraft | None = None
        self.settle()

    @property
    def failures(self) -> list[str]:
        """Of plug-ins, and of a world that could not be built."""
        return [*self.bench.failures, *filter(None, [self.renderer.error])]

    @property
    def troubles(self) -> list[str]:
        """What stays on screen until it is mended."""
        errors = errors_in(self.bench.session.catalog.problems)
        problems = [str(each) for each in errors[:_MOST_TROUBLES]]
        failures = [each for each in self.failures if not any(each in p for p in problems)]
        return problems + failures + [each.text for each in self.bench.exporter.troubles]

    def advance(self, dt: float) -> list[Call]:
        """One frame. Returns the scene's calls that it has passed."""
        self.bench.pass_time(dt)
        self.settle()
        return self.bench.manager.update(dt)

    def settle(self) -> None:
        gui = self.gui
        self.bench.browser.query = self.search_text.text
        holds_a_lane = gui.is_dragging and gui.focus in (LANE_HEAD, HIT_STOP)
        self.bench.settle(Hold(gui.is_dragging, holds_a_lane, self._let_go_of_everything))
        self.renderer.show(self.bench.manager.scene)
        self._cancel_stray_drag()
        self._show_question()

    def close_overlay(self) -> None:
        """For a question, this is no answer."""
        overlay = self.gui.overlay
        self.gui.close_overlay()
        if isinstance(overlay, Dialog):
            self.bench.questions.answer(overlay.asked, None)

    def focus_panel(self) -> None:
        self.bench.full_screen = False
        self.bench.preferences.change(panel=True)
        self.gui.give_focus(PANEL_ENTRANCE)
        self.gui.focus_shown = True

    def focus_lanes(self) -> None:
        self.bench.full_screen = False
        self.bench.preferences.change(scope=True)
        self.bench.selection.select_scope_view(ScopeView.LAYERS)
        self.gui.give_focus(LANE_HEAD)
        self.gui.focus_shown = True

    def search(self) -> None:
        self.bench.browser.open()
        self.bench.browser.lists_presets, self.bench.full_screen = True, False
        self.search_text = TextBuffer(self.search_text.text, selected=True)
        self.gui.give_focus(SEARCH)

    @property
    def shows_list(self) -> bool:
        return self.bench.browser.is_shown(narrow=self.gui.size[0] < ROOMY_FROM)

    def toggle_list(self) -> None:
        if self.shows_list:
            self.bench.browser.fold()
        else:
            self.bench.browser.open()
        self.bench.preferences.write()

    def switch_lists(self) -> None:
        self.bench.browser.lists_presets = not self.bench.browser.lists_presets
        self.bench.browser.open()

    def toggle_full_screen(self) -> None:
        self.bench.full_screen = not self.bench.full_screen
        self.gui.give_focus(None)
        self.bench.notices.say(
            f"Esc or {FULL_SCREEN} brings the controls back" if self.bench.full_screen else ""
        )

    def copy_code(self, handover: Handover | None = None, *, done: str = "") -> None:
        """By default for the engine that was last used. `done` is what else has just happened."""
        exporter, draft = self.bench.exporter, self.bench.selection.draft
        if not draft:
            self.bench.notices.say(done)
            return
        handover = handover or exporter.proposal(exporter.game())
        try:
            self.gui.clipboard.set_clipboard_text(exporter.code_for(draft, handover))
        except ExportError as error:
            self.bench.notices.say(error.args[0], error=True)
            return
        copied = f"Copied the {title_of(handover.engine)} lines for {draft.name}."
        self.bench.notices.say(
            " ".join(filter(None, [done, copied, exporter.still_needed(draft, handover)]))
        )

    def save_picture(self) -> None:
        self.bench.questions.start(self._save_picture(".png"))

    def save_animation(self) -> None:
        self.bench.questions.start(self._saving_animation())

    def quit(self) -> None:
        if self.gui.entry:
            self.gui.give_focus(None)  # a value being typed counts, as when clicking away
        if self.gui.overlay:
            self.gui.close_overlay()
        self.bench.quit()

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
        asked = self.bench.questions.current
        if isinstance(self.gui.overlay, Dialog) and self.gui.overlay.asked is not asked:
            self.gui.close_overlay()
        if asked and not (self.gui.overlay or self.gui.pressed):
            self.gui.open(dialog_for(asked, self._answer))

    def _answer(self, answer: str) -> None:
        if isinstance(dialog := self.gui.overlay, Dialog):
            self.gui.close_overlay()
            self.bench.questions.answer(dialog.asked, answer)

    def _cancel_stray_drag(self) -> None:
        """A key may bring another preset into the panel while one of its controls is held."""
        draft = self.bench.selection.draft
        if self.gui.is_dragging and self._dragged_draft not in (None, draft):
            self.gui.cancel_drag()
        self._dragged_draft = draft if self.gui.is_dragging else None

    def _let_go_of_everything(self) -> None:
        gui = self.gui
        if gui.cancel_drag():
            self.bench.notices.say("The file has changed, so this drag was taken back")
        if isinstance(self.gui.overlay, Menu):
            self.gui.close_overlay()
            gui.pressed = None
        if gui.entry:
            gui.focus, gui.entry = None, None
            self.bench.notices.say("The file has changed, so type that again")
