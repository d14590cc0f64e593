"""The preset's own text. It applies whenever it is valid, and otherwise marks the line."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from showcase.paint.canvas import RIGHT, Box, Canvas
from showcase.paint.colour import faded
from showcase.paint.fonts import text_width
from showcase.tuning.preset_draft import PresetDraft
from showcase.ui import theme
from showcase.ui.kit.gui import Region
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import SELECTION, use_clipboard
from showcase.ui.model.highlight import pieces
from showcase.ui.ui import PANEL_ENTRANCE, Ui
from showcase.yamlio.source import MAX_BYTES

_GUTTER = 32
_CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_INDENTS = re.compile(r"^[ \t]+", re.MULTILINE)


class YamlTab:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._tuner = ui, ui.tuner
        self._buffer = TextBuffer()
        self._draft: PresetDraft | None = None
        self._top = 0.0
        self._left = 0.0
        self._followed = -1

    def draw(self, draft: PresetDraft, box: Box) -> None:
        gui, buffer = self._ui.gui, self._buffer
        if draft is not self._draft or draft.text != buffer.text:
            self._load(draft)
        if gui.focus == PANEL_ENTRANCE:
            gui.focus = "yaml"
        area = Box(box.x + _GUTTER, box.y + 6, box.width - _GUTTER - 6, box.height - 12)
        lines, visible = buffer.text.split("\n"), int(area.height // theme.LINE)
        self._scroll_to_caret(lines, visible, area.width)
        top = int(self._top)

        def point(x: float, y: float, *, select: bool = True) -> None:
            row = min(max(top + int((y - area.y) // theme.LINE), 0), len(lines) - 1)
            x += self._left - area.x
            column = _nearest_column(lines[row], x)
            buffer.move_to(buffer.index_at(row, column), select=select)

        def scroll(amount: float) -> None:
            self._top -= 3 * amount

        gui.add(
            Region(
                "yaml", box, press=lambda x, y: point(x, y, select=gui.shift), drag=point,
                scroll=scroll, key=self._key, text=self._type,
            )
        )  # fmt: skip
        canvas, focused = gui.canvas, gui.focus == "yaml"
        canvas.rect(box, theme.BACKGROUND, theme.RADIUS)
        marks = {
            min(p.line, len(lines)) - 1: theme.WARNING if p.warning else theme.DANGER
            for p in draft.problems
        }
        start = buffer.index_at(top, 0)
        for row, line in enumerate(lines[top : top + visible], top):
            place = Box(area.x, area.y + (row - top) * theme.LINE, area.width, theme.LINE)
            if row in marks:
                canvas.rect(Box(box.x, place.y, box.width, theme.LINE), faded(marks[row], 0.18))
            canvas.text(
                str(row + 1),
                area.x - 8,
                place.mid_y,
                theme.CODE,
                marks.get(row, theme.FAINT),
                RIGHT,
            )
            self._draw_line(canvas, line, start, place, focused)
            start += len(line) + 1

    def _draw_line(self, canvas: Canvas, line: str, start: int, box: Box, focused: bool) -> None:
        edges = _edges(line)

        def x_of(index: int) -> float:
            x = box.x - self._left + edges[min(max(index - start, 0), len(line))]
            return min(max(x, box.x), box.right)

        first, last = self._buffer.selection
        if first < last and first <= start + len(line) and last > start:
            canvas.rect(
                Box(x_of(first), box.y, max(x_of(last) - x_of(first), 3), box.height), SELECTION
            )
        left = bisect_left(edges, self._left - 0.5)
        right = bisect_right(edges, self._left + box.width) - 1
        for column, text, sort in pieces(line):
            if column >= right:
                break
            if shown := line[max(column, left) : min(column + len(text), right)]:
                x = box.x - self._left + edges[max(column, left)]
                canvas.text(shown, x, box.mid_y, theme.CODE, theme.SYNTAX[sort])
        if focused and start <= self._buffer.caret <= start + len(line):
            canvas.rect(
                Box(round(x_of(self._buffer.caret)), box.y + 1, 1.5, box.height - 2), theme.TEXT
            )

    def _scroll_to_caret(self, lines: list[str], visible: int, width: float) -> None:
        if self._followed != self._buffer.caret:
            self._followed = self._buffer.caret
            row, column = self._buffer.place_of(self._buffer.caret)
            x = _edges(lines[row])[column]
            self._top = min(max(self._top, row - visible + 1), row)
            self._left = 0.0 if x < width - 8 else min(max(self._left, x - width + 16), x - 16)
        self._top = min(max(self._top, 0), max(len(lines) - visible, 0))

    def _load(self, draft: PresetDraft) -> None:
        if draft is not self._draft:
            self._buffer.move_to(0)
        self._buffer.replace_all(draft.text)
        self._draft = draft

    def _type(self, text: str) -> None:
        text = _INDENTS.sub(lambda indent: indent[0].replace("\t", "  "), _CONTROLS.sub("", text))
        if len(text) <= self._buffer.room(MAX_BYTES):
            self._buffer.insert(text)
            self._apply()
        else:
            before = self._buffer.text
            message = "That would take the text over a file's limit of 1 MB."
            self._ui.model.notices.fail(message, while_=lambda: self._buffer.text == before)

    def _key(self, key: Key) -> bool:
        buffer, before = self._buffer, self._buffer.text
        if key.name == "enter":
            buffer.new_line()
        elif key == Key("tab"):
            buffer.insert("  ")
        elif not (use_clipboard(self._ui.gui, buffer, key, self._type) or buffer.edit(key)):
            return False
        if buffer.text != before:
            self._apply()
        return True

    def _apply(self) -> None:
        if draft := self._draft:
            before = draft.preset
            draft.type(self._buffer.text)
            if draft.preset != before:
                self._tuner.let_go_soon()


@lru_cache(maxsize=64)
def _edges(line: str) -> Sequence[float]:
    """Where each column starts, and where the line ends."""
    widths = {character: text_width(character, theme.CODE) for character in set(line)}
    return array("d", accumulate(map(widths.__getitem__, line), initial=0))


def _nearest_column(line: str, x: float) -> int:
    edges = _edges(line)
    after = min(bisect_left(edges, x), len(line))
    return min(max(after - 1, 0), after, key=lambda column: abs(edges[column] - x))
