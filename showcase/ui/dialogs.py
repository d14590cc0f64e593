"""Dialogs in the middle of the window."""

from collections.abc import Callable
from functools import partial

from showcase.paint.canvas import Box
from showcase.paint.fonts import wrap
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import button, button_width, card, label, paragraph
from showcase.ui.model.notices import Answer, Question
from showcase.yamlio.problems import printable

_WIDTH = 448
_PADDING = 24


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


def answer_buttons(gui: Gui, room: Box, answers: list[Answer]) -> None:
    widths = [button_width(answer.label) + 16 for answer in answers]
    x = room.right - sum(widths) - theme.GAP * (len(widths) - 1)
    for index, (answer, width) in enumerate(zip(answers, widths, strict=True)):
        box, fill = Box(x, room.bottom - 32, width, 32), None if index else theme.ACCENT
        button(gui, ("answer", index), box, answer.act, answer.label, fill=fill)
        x += width + theme.GAP


class Ask:
    def __init__(self, question: Question) -> None:
        self._question = question

    def draw(self, gui: Gui, close: Command) -> None:
        title, text, answers = self._question
        height = len(wrap(printable(text), theme.BODY, _WIDTH, 8)) * theme.LINE
        room = dialog_frame(gui, title, _WIDTH, height + 56)
        paragraph(gui.canvas, printable(text), room._replace(height=height), theme.BODY, theme.SOFT)

        def answer(act: Command) -> None:
            close()
            act()

        if gui.focus is None:
            gui.focus, gui.focus_shown = ("answer", 0), True
        answer_buttons(
            gui, room, [Answer(each.label, partial(answer, each.act)) for each in answers]
        )


class Prompt:
    """`accept` raises `ValueError` to refuse the text."""

    def __init__(
        self, title: str, text: str, verb: str, accept: Callable[[str], object], note: str = ""
    ) -> None:
        self._title, self._verb, self._accept, self._note = title, verb, accept, note
        self._buffer = TextBuffer(text, selected=True)
        self._refusal = ("", "")  # the text that was refused, and why

    def draw(self, gui: Gui, close: Command) -> None:
        room = dialog_frame(gui, self._title, 352, 96 + 2 * theme.LINE * bool(self._note))

        def accept() -> None:
            try:
                self._accept(self._buffer.text)
                close()
            except ValueError as error:
                self._refusal = (self._buffer.text, str(error))

        def own_keys(key: Key) -> bool:
            if key.name == "enter":
                accept()
            return key.name == "enter"

        gui.focus = gui.focus or "prompt"
        text_field(gui, "prompt", room._replace(height=32), self._buffer, own_keys)
        refused, cause = self._refusal
        is_refused = cause and refused == self._buffer.text
        text, ink = (cause, theme.DANGER) if is_refused else (self._note, theme.MUTED)
        below = Box(room.x, room.y + 39, room.width, room.height - 76)
        paragraph(gui.canvas, printable(text), below, theme.SMALL, ink)
        answer_buttons(gui, room, [Answer(self._verb, accept), Answer("Cancel", close)])


class Progress:
    """Closing it gives the work up."""

    def __init__(self, title: str, share: Callable[[], float]) -> None:
        self._title, self._share = title, share

    def draw(self, gui: Gui, close: Command) -> None:
        room = dialog_frame(gui, self._title, 352, 64)
        gui.canvas.rect(room._replace(height=6), theme.HOVER, 3)
        gui.canvas.rect(Box(room.x, room.y, max(room.width * self._share(), 6), 6), theme.ACCENT, 3)
        button(gui, "cancel", Box(room.right - 80, room.bottom - 32, 80, 32), close, "Cancel")
