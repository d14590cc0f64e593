"""A list that drops from a control. A long one can be searched."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT, Canvas
from showcase.paint.fonts import text_width
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.keys import Key
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import card, label, name_label, paragraph
from showcase.yamlio.scalars import fold

_SEARCH_FROM = 14
_MOST_ROWS = 13
_STEPS = {"up": -1, "down": 1, "pageup": -_MOST_ROWS, "pagedown": _MOST_ROWS}


class Item(NamedTuple):
    text: str
    choose: Command
    ticked: bool = False
    aside: str = ""  # shown on the right
    about: str = ""  # shown at the foot while it is lit
    picture: Callable[[Canvas, Box], None] | None = None


class Menu:
    def __init__(self, anchor: Box, items: Sequence[Item], width: float = 256) -> None:
        self._anchor, self._items, self._width = anchor, items, width
        self._search = TextBuffer() if len(items) >= _SEARCH_FROM else None
        self._searched = ""
        self._lit = next((index for index, item in enumerate(items) if item.ticked), 0)
        self._pointer: tuple[float, float] | None = None
        self._rows = Rows()

    def draw(self, gui: Gui, close: Command) -> None:
        items = self._matches()
        head = 40 if self._search else 0
        foot = 3 * theme.LINE + 4 if any(item.about for item in self._items) else 0
        most = min(len(self._items), _MOST_ROWS, (gui.size[1] - head - foot - 48) // theme.ROW)
        rows = min(most, max(len(items), 1))
        box = self._place(gui, head + most * theme.ROW + foot + 16)
        box = box._replace(height=box.height - (most - rows) * theme.ROW)
        gui.add(Region("outside", Box(0, 0, *gui.size), press=lambda x, y: close()))
        card(gui.canvas, box)
        inner = box.inset(8, 8)

        def choose(item: Item) -> None:
            close()
            item.choose()

        def key(key: Key) -> bool:
            if key.name in _STEPS and items:
                self._lit = min(max(self._lit + _STEPS[key.name], 0), len(items) - 1)
            elif key.name == "enter" and items:
                choose(items[self._lit])
            else:
                return key.name == "tab"
            return True

        gui.focus, gui.focus_shown = "menu", False
        if self._search:
            gui.add(Region("menu card", box))
            field = inner._replace(height=32)
            text_field(gui, "menu", field, self._search, key, placeholder="Type to search")
        else:
            gui.add(Region("menu", box, key=key))

        moved, self._pointer = self._pointer not in (None, gui.pointer), gui.pointer

        def draw_item(index: int, row: Box) -> None:
            gui.add(Region(("item", index), row, click=partial(choose, items[index])))
            if moved and row.holds(*gui.pointer):
                self._lit = index
            _draw_item(gui.canvas, items[index], row, lit=index == self._lit)

        area = Box(inner.x, inner.y + head, inner.width, rows * theme.ROW)
        listed = [Row(theme.ROW, partial(draw_item, index), index) for index in range(len(items))]
        self._rows.draw(gui, area, listed, reveal=self._lit)
        if not items:
            empty = Box(area.x + 8, area.y, area.width, theme.ROW)
            label(gui.canvas, "Nothing matches", empty, theme.BODY, theme.MUTED)
        elif foot:
            gui.canvas.rect(Box(box.x, area.bottom + 4, box.width, 1), theme.RULE)
            text = Box(inner.x + 8, area.bottom + 10, inner.width - 16, 3 * theme.LINE)
            paragraph(gui.canvas, items[self._lit].about, text, theme.SMALL, theme.MUTED)

    def _matches(self) -> Sequence[Item]:
        query = fold(self._search.text) if self._search else ""
        if query != self._searched:
            self._searched, self._lit = query, 0
        if not query:
            return self._items

        def rank(item: Item) -> tuple[bool, ...]:
            name = fold(item.text)
            return name != query, not name.startswith(query), query not in name

        found = (i for i in self._items if query in fold(i.text) or query in i.about.casefold())
        return sorted(found, key=rank)

    def _place(self, gui: Gui, height: float) -> Box:
        (screen_width, screen_height), anchor = gui.size, self._anchor
        x = anchor.x if anchor.x + self._width < screen_width - 8 else anchor.right - self._width
        y = min(anchor.bottom + 4, screen_height - height - 8)
        if y < anchor.bottom and anchor.y - height >= 12:  # above it, rather than over it
            y = anchor.y - height - 4
        return Box(round(max(x, 8)), round(max(y, 8)), self._width, height)


def _draw_item(canvas: Canvas, item: Item, row: Box, *, lit: bool) -> None:
    if lit:
        canvas.rect(row, theme.HOVER, theme.RADIUS)
    if item.ticked:
        icon(canvas, "check", row.x + 14, row.mid_y, theme.ACCENT)
    aside = min(text_width(item.aside, theme.SMALL) + 1, 80) if item.aside else 0
    right = row.right - (52 if item.picture else 8)
    name = Box(row.x + 28, row.y, right - row.x - 36 - aside, row.height)
    name_label(canvas, item.text, name, theme.BODY, theme.TEXT)
    if item.aside:
        room = Box(right - aside, row.y, aside, row.height)
        label(canvas, item.aside, room, theme.SMALL, theme.MUTED, RIGHT)
    if item.picture:
        item.picture(canvas, Box(row.right - 44, row.y + 6, 32, row.height - 12))
