"""One line of text entry."""

from collections.abc import Callable, Hashable

from showcase.paint.box import Box
from showcase.paint.colour import faded
from showcase.paint.fonts import shorten, text_width
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui, Region
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.yamlio.source import legible

SELECTION = faded(theme.ACCENT, 0.3)
_LONGEST = 4000


def use_clipboard(gui: Gui, buffer: TextBuffer, key: Key, paste: Callable[[str], object]) -> bool:
    """Whether the key is cut, copy or paste."""
    if not key.command or key.shift or key.name not in ("x", "c", "v"):
        return False
    if key.name == "v":
        paste(gui.clipboard.get_clipboard_text().replace("\r\n", "\n"))
    elif buffer.selected_text:
        gui.clipboard.set_clipboard_text(legible(buffer.selected_text))
        if key.name == "x":
            buffer.insert("")
    return True


def text_field(
    gui: Gui,
    id: Hashable,
    box: Box,
    buffer: TextBuffer,
    own_keys: Callable[[Key], bool],
    *,
    placeholder: str = "",
    blur: Command | None = None,
) -> None:
    """`own_keys` sees each key first."""
    font, room = theme.BODY, box.inset(8, 0)
    first = 0
    while text_width(buffer.text[first : buffer.caret], font) > room.width - 8:
        first += 4

    def x_of(index: int) -> float:
        return min(room.x + text_width(buffer.text[first : max(index, first)], font), room.right)

    def point(x: float, _: float, *, select: bool = True) -> None:
        indexes = range(first, len(buffer.text) + 1)
        buffer.move_to(min(indexes, key=lambda index: abs(x_of(index) - x)), select=select)

    def type_in(text: str) -> None:
        buffer.insert("".join(filter(str.isprintable, text))[: buffer.room(_LONGEST)])

    def key(key: Key) -> bool:
        return own_keys(key) or use_clipboard(gui, buffer, key, type_in) or buffer.edit(key)

    def press(x: float, y: float) -> None:
        point(x, y, select=gui.shift)

    gui.add(Region(id, box, press=press, drag=point, key=key, text=type_in, blur=blur))
    canvas, focused = gui.canvas, gui.focus == id
    canvas.rect(box, theme.BACKGROUND, theme.RADIUS)
    canvas.rect(box, theme.ACCENT if focused else theme.CHOSEN, theme.RADIUS, 1)
    start, end = map(x_of, buffer.selection)
    if end > start:
        canvas.rect(Box(start, box.mid_y - 8, end - start, 16), SELECTION)
    shown = shorten(buffer.text[first:] or placeholder, font, room.width)
    canvas.text(shown, room.x, box.mid_y, font, theme.TEXT if buffer.text else theme.FAINT)
    if focused:
        canvas.rect(Box(round(x_of(buffer.caret)), box.mid_y - 8, 1, 16), theme.TEXT)


def begin_entry(gui: Gui, id: Hashable, text: str) -> None:
    gui.give_focus((id, "entry"))
    gui.entry = (id, TextBuffer(text, selected=True))


def entry(gui: Gui, id: Hashable, box: Box, accept: Callable[[str], object]) -> bool:
    """Draws the field that `begin_entry` opened for `id`. Returns whether there is one."""
    if not gui.entry or gui.entry[0] != id or gui.focus != (id, "entry"):
        return False
    buffer = gui.entry[1]

    def finish() -> None:
        gui.entry = None
        accept(buffer.text)

    def own_keys(key: Key) -> bool:
        if key.name not in ("enter", "escape", "tab"):
            return False
        gui.focus, gui.entry = id, None
        if key.name != "escape":
            accept(buffer.text)
        return True

    text_field(gui, (id, "entry"), box, buffer, own_keys, blur=finish)
    return True
