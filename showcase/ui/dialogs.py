"""Dialogs in the middle of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from showcase.paint.box import Box
from showcase.paint.fonts import wrap
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import button, button_width, card, label, paragraph
from showcase.ui.kit.wrapping import wrapped
from showcase.ui.session.questions import CANCEL, Ask, Prompt, Question, Remedy, Wait
from showcase.yamlio.problems import printable

A = TypeVar("A", bound=Ask)

_WIDTH = 448
_PADDING = 24
_COPY = "Copy the command"


def dialog_frame(gui: Gui, title: str, width: float, height: float) -> Box:
    """Dims the window, and returns the room under the title."""
    screen = Box(0, 0, *gui.size)
    gui.canvas.rect(screen, theme.DIMMER)
    width, height = width + 2 * _PADDING, height + 2 * _PADDING + 32
    box = Box((screen.width - width) // 2, (screen.height - height) // 2, width, height)
    card(gui.canvas, box)
    inner = box.inset(_PADDING, _PADDING)
    label(gui.canvas, title, inner._replace(height=16), theme.HEADING, theme.TEXT)
    return Box(inner.x, inner.y + 32, inner.width, inner.height - 32)


def answer_buttons(gui: Gui, room: Box, answers: Mapping[str, Command]) -> None:
    """The first is the default."""
    widths = [button_width(text) + 16 for text in answers]
    x = room.right - sum(widths) - theme.GAP * (len(widths) - 1)
    for index, ((text, act), width) in enumerate(zip(answers.items(), widths, strict=True)):
        box, fill = Box(x, room.bottom - 32, width, 32), None if index else theme.ACCENT
        button(gui, ("answer", index), box, act, text, fill=fill)
        x += width + theme.GAP


def on_enter(act: Command) -> Callable[[Key], bool]:
    """The keys of a dialog's text field."""

    def own_keys(key: Key) -> bool:
        if key.name == "enter":
            act()
        return key.name == "enter"

    return own_keys


class Dialog(ABC, Generic[A]):
    """It shows what a flow has asked."""

    def __init__(self, asked: A, answer: Callable[[str], None]) -> None:
        self.asked, self._answer = asked, answer

    @abstractmethod
    def draw(self, gui: Gui, close: Command) -> None: ...


def dialog_for(asked: Ask, answer: Callable[[str], None]) -> Dialog[Any]:
    if isinstance(asked, Question):
        return _QuestionDialog(asked, answer)
    if isinstance(asked, Prompt):
        return _PromptDialog(asked, answer)
    if isinstance(asked, Remedy):
        return _RemedyDialog(asked, answer)
    assert isinstance(asked, Wait)
    return _WaitDialog(asked, answer)


class _QuestionDialog(Dialog[Question]):
    def draw(self, gui: Gui, close: Command) -> None:
        asked, text = self.asked, printable(self.asked.text)
        height = len(wrap(text, theme.BODY, _WIDTH, 8)) * theme.LINE
        room = dialog_frame(gui, asked.title, _WIDTH, height + 56)
        paragraph(gui.canvas, text, room._replace(height=height), theme.BODY, theme.SOFT)
        if gui.focus is None:
            gui.focus, gui.focus_shown = ("answer", 0), True
        answer_buttons(gui, room, {each: partial(self._answer, each) for each in asked.answers})


class _PromptDialog(Dialog[Prompt]):
    def __init__(self, asked: Prompt, answer: Callable[[str], None]) -> None:
        super().__init__(asked, answer)
        self._buffer = TextBuffer(asked.text, selected=True)

    def draw(self, gui: Gui, close: Command) -> None:
        asked = self.asked
        room = dialog_frame(gui, asked.title, 352, 96 + 2 * theme.LINE if asked.note else 96)

        def accept() -> None:
            self._answer(self._buffer.text)

        gui.focus = gui.focus or "prompt"
        text_field(gui, "prompt", room._replace(height=32), self._buffer, on_enter(accept))
        is_refused = asked.refusal and self._buffer.text == asked.text
        text, ink = (asked.refusal, theme.DANGER) if is_refused else (asked.note, theme.MUTED)
        below = Box(room.x, room.y + 39, room.width, room.height - 76)
        paragraph(gui.canvas, printable(text), below, theme.SMALL, ink)
        answer_buttons(gui, room, {asked.verb: accept, CANCEL: close})


class _RemedyDialog(Dialog[Remedy]):
    def draw(self, gui: Gui, close: Command) -> None:
        asked, text = self.asked, printable(self.asked.text)
        height = len(wrap(text, theme.BODY, _WIDTH, 8)) * theme.LINE
        rows = wrapped(printable(asked.command), _WIDTH - 2 * theme.GAP)
        well_height = len(rows) * theme.LINE + 2 * theme.GAP
        room = dialog_frame(gui, asked.title, _WIDTH, height + well_height + 64)
        paragraph(gui.canvas, text, room._replace(height=height), theme.BODY, theme.SOFT)
        well = Box(room.x, room.y + height + theme.GAP, room.width, well_height)
        gui.canvas.rect(well, theme.BACKGROUND, theme.RADIUS)
        for index, row in enumerate(rows):
            x, y = well.x + theme.GAP + row.indent, well.y + theme.GAP + (index + 0.5) * theme.LINE
            gui.canvas.text(row.line[row.first : row.last], x, y, theme.CODE, theme.TEXT)

        def copy() -> None:
            gui.clipboard.set_clipboard_text(asked.command)
            self._answer(_COPY)

        if gui.focus is None:
            gui.focus, gui.focus_shown = ("answer", 0), True
        answer_buttons(gui, room, {_COPY: copy, CANCEL: close})


class _WaitDialog(Dialog[Wait]):
    def draw(self, gui: Gui, close: Command) -> None:
        room = dialog_frame(gui, self.asked.title, 352, 64)
        done = Box(room.x, room.y, max(room.width * self.asked.share(), 6), 6)
        gui.canvas.rect(room._replace(height=6), theme.HOVER, 3)
        gui.canvas.rect(done, theme.ACCENT, 3)
        place = Box(room.right - 80, room.bottom - 32, 80, 32)
        button(gui, "cancel", place, close if self.asked.can_cancel else None, CANCEL)
