"""The preset's own text. It applies whenever it is valid, and otherwise marks the line."""

import re
from collections.abc import Sequence

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT, Canvas
from showcase.paint.colour import faded
from showcase.ui import theme
from showcase.ui.focus import PANEL_ENTRANCE
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import SELECTION, use_clipboard
from showcase.ui.kit.wrapping import Wrapped, row_of, wrapped
from showcase.ui.panel.highlight import pieces
from showcase.ui.workbench import Workbench
from showcase.yamlio.problems import Problem
from showcase.yamlio.source import MAX_BYTES

_GUTTER = 32
_MOST_FOLLOWED = 4000  # characters
_CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_INDENTS = re.compile(r"^[ \t]+", re.MULTILINE)


class YamlTab:
    def __init__(self, gui: Gui, bench: Workbench) -> None:
        self._gui, self._bench, self._tuner = gui, bench, bench.tuner
        self.problems: Sequence[Problem] = ()  # of the text that is shown
        self._buffer = TextBuffer()
        self._draft: PresetDraft | None = None
        self._top = 0.0
        self._rows: Sequence[Wrapped] = ()
        self._followed = -1

    def draw(self, draft: PresetDraft, box: Box) -> None:
        gui, buffer = self._gui, self._buffer
        box = box._replace(height=box.height - theme.GAP)
        # A long text takes too long to patch during a drag, and follows when that is let go.
        is_held = self._bench.lanes.gesture is not None and len(buffer.text) > _MOST_FOLLOWED
        if draft is not self._draft or not (is_held or draft.text == buffer.text):
            self._load(draft)
        if not is_held:
            self.problems = draft.problems
        if gui.focus == PANEL_ENTRANCE:
            gui.focus = "yaml"
        area = Box(box.x + _GUTTER, box.y + 6, box.width - _GUTTER - 6, box.height - 12)
        rows, visible = wrapped(buffer.text, area.width), int(area.height // theme.LINE)
        self._rows = rows
        self._scroll_to_caret(visible)
        top = int(self._top)

        def point(x: float, y: float, *, select: bool = True) -> None:
            row = min(max(top + int((y - area.y) // theme.LINE), 0), len(rows) - 1)
            buffer.move_to(rows[row].index_at(x - area.x), select=select)

        def scroll(amount: float) -> None:
            self._top -= 3 * amount

        gui.add(
            Region(
                "yaml", box, press=lambda x, y: point(x, y, select=gui.shift), drag=point,
                scroll=scroll, key=self._key, text=self._type,
            )
        )  # fmt: skip
        canvas, caret = gui.canvas, row_of(rows, buffer.caret) if gui.focus == "yaml" else None
        canvas.rect(box, theme.BACKGROUND, theme.RADIUS)
        marks = {
            min(p.line, rows[-1].number): theme.WARNING if p.warning else theme.DANGER
            for p in self.problems
        }
        for index, row in enumerate(rows[top : top + visible], top):
            place = Box(area.x, area.y + (index - top) * theme.LINE, area.width, theme.LINE)
            if mark := marks.get(row.number):
                canvas.rect(Box(box.x, place.y, box.width, theme.LINE), faded(mark, 0.18))
            if not row.first:
                ink = mark or theme.FAINT
                canvas.text(str(row.number), area.x - 8, place.mid_y, theme.CODE, ink, RIGHT)
            self._draw_row(canvas, row, place)
            if index == caret:
                x = round(place.x + row.x_of(buffer.caret))
                canvas.rect(Box(x, place.y + 1, 1.5, place.height - 2), theme.TEXT)

    def _draw_row(self, canvas: Canvas, row: Wrapped, box: Box) -> None:
        first, last = self._buffer.selection
        if first < last and first <= row.line_start + row.last and last > row.start:
            left, right = row.x_of(first), row.x_of(last)
            canvas.rect(Box(box.x + left, box.y, max(right - left, 3), box.height), SELECTION)
        for column, text, sort in pieces(row.line):
            if column >= row.last:
                break
            column, end = max(column, row.first), min(column + len(text), row.last)
            if column < end:
                x = box.x + row.x_of(row.line_start + column)
                canvas.text(row.line[column:end], x, box.mid_y, theme.CODE, theme.SYNTAX[sort])

    def _scroll_to_caret(self, visible: int) -> None:
        if self._followed != self._buffer.caret:
            self._followed = self._buffer.caret
            row = row_of(self._rows, self._buffer.caret)
            self._top = min(max(self._top, row - visible + 1), row)
        self._top = min(max(self._top, 0), max(len(self._rows) - visible, 0))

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
            self._bench.notices.fail(message, while_=lambda: self._buffer.text == before)

    def _key(self, key: Key) -> bool:
        buffer, before = self._buffer, self._buffer.text
        if key.name == "enter":
            buffer.new_line()
        elif key.name in ("up", "down"):  # by the rows that are seen
            rows, here = self._rows, row_of(self._rows, buffer.caret)
            there = min(max(here + (1 if key.name == "down" else -1), 0), len(rows) - 1)
            buffer.move_to(rows[there].index_at(rows[here].x_of(buffer.caret)), select=key.shift)
        elif key == Key("tab"):
            buffer.insert("  ")
        elif not (use_clipboard(self._gui, buffer, key, self._type) or buffer.edit(key)):
            return False
        if buffer.text != before:
            self._apply()
        return True

    def _apply(self) -> None:
        if draft := self._draft:
            before = draft.preset
            draft.type(self._buffer.text)
            if draft.text != self._buffer.text:  # it has gained what changed in the file meanwhile
                self._load(draft)
            if draft.preset != before:
                self._tuner.let_go_soon()
