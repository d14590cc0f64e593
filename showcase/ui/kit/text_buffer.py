"""Text being typed: its caret, its selection, and what the editing keys do."""

import re

from showcase.ui.kit.keys import Key

_PAGE = 16
_WORD_AHEAD = re.compile(r"\W*\w*")


class TextBuffer:
    def __init__(self, text: str = "", *, selected: bool = False) -> None:
        self.text = text
        self.caret = len(text)
        self.anchor = 0 if selected else self.caret  # the selection's other end

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    def room(self, limit: int) -> int:
        """How much may be typed over the selection."""
        return max(limit - len(self.text) + len(self.selected_text), 0)

    def place_of(self, index: int) -> tuple[int, int]:
        """Its row and column."""
        return self.text.count("\n", 0, index), index - self.text.rfind("\n", 0, index) - 1

    def index_at(self, row: int, column: int) -> int:
        lines = self.text.split("\n")
        row = min(max(row, 0), len(lines) - 1)
        return sum(len(line) + 1 for line in lines[:row]) + min(max(column, 0), len(lines[row]))

    def move_to(self, index: int, *, select: bool = False) -> None:
        self.caret = min(max(index, 0), len(self.text))
        if not select:
            self.anchor = self.caret

    def replace_all(self, text: str) -> None:
        row, column = self.place_of(self.caret)
        self.text = text
        self.move_to(self.index_at(row, column))

    def insert(self, text: str) -> None:
        start, end = self.selection
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))

    def new_line(self) -> None:
        """Indented as this line's content is, and deeper after a key that opens a block."""
        start = self.selection[0]
        line = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        depth = len(line) - len(line.lstrip(" -")) + 2 * line.rstrip().endswith(":")
        self.insert("\n" + " " * depth)

    def edit(self, key: Key) -> bool:
        """Whether it is a key that moves, selects or deletes."""
        start, end = self.selection
        if key.command and key.name == "a":
            self.anchor, self.caret = 0, len(self.text)
        elif key.name in ("backspace", "delete"):
            if start == end:
                way = key._replace(name="left" if key.name == "backspace" else "right")
                self.move_to(self._target(way) or 0, select=True)
            self.insert("")
        elif start != end and not key.shift and key.name in ("left", "right"):
            self.move_to(start if key.name == "left" else end)
        elif (target := self._target(key)) is not None:
            self.move_to(target, select=key.shift)
        else:
            return False
        return True

    def _target(self, key: Key) -> int | None:
        row, column = self.place_of(self.caret)
        rows = {"up": -1, "down": 1, "pageup": -_PAGE, "pagedown": _PAGE}
        if key.name in rows:
            return self.index_at(row + rows[key.name], column)
        if key.name == "home":
            return 0 if key.command else self.index_at(row, 0)
        if key.name == "end":
            return len(self.text) if key.command else self.index_at(row, len(self.text))
        if key.name == "left":
            return self.caret - (_word_length(self.text[: self.caret][::-1]) if key.command else 1)
        if key.name == "right":
            return self.caret + (_word_length(self.text[self.caret :]) if key.command else 1)
        return None


def _word_length(text: str) -> int:
    match = _WORD_AHEAD.match(text)
    return match.end() if match else 0
