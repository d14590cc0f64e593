"""Every key, on one card."""

from collections.abc import Mapping, Sequence

from showcase.paint.box import Box
from showcase.ui import theme
from showcase.ui.dialogs import dialog_frame
from showcase.ui.kit.gui import Command, Gui, Region
from showcase.ui.kit.widgets import keycap, keycap_width, label

_COLUMNS = 3
_PITCH = 26
_KEYS_WIDE = 96
_FOOT = (
    "Drop a screenshot to make it the world, or a clip to fit its shake. Saved files show at once."
)


class Help:
    def __init__(self, sections: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        """Each goes under the column that is shortest so far. A heading is a line with no keys."""
        self._columns: list[list[tuple[str, str]]] = [[] for _ in range(_COLUMNS)]
        for heading, entries in sections.items():
            min(self._columns, key=len).extend([("", heading.upper()), *entries])

    def draw(self, gui: Gui, close: Command) -> None:
        rows = max(map(len, self._columns))
        pitch = min(_PITCH, (gui.size[1] - 96) // (rows + 1))
        room = dialog_frame(gui, "Keys", min(gui.size[0] - 80, 912), (rows + 1) * pitch)
        gui.add(Region("close help", Box(0, 0, *gui.size), press=lambda x, y: close()))
        width = room.width // _COLUMNS
        for column, entries in enumerate(self._columns):
            for row, (keys, does) in enumerate(entries):
                x, y = room.x + column * width, room.y - 4 + row * pitch
                if not keys:
                    gui.canvas.text(does, x, y + 15, theme.CAPTION, theme.MUTED)
                    continue
                line = Box(x + _KEYS_WIDE, y, width - _KEYS_WIDE - 4, pitch)
                for key in keys.split("  "):
                    keycap(gui.canvas, key, x, line.mid_y)
                    x += keycap_width(key) + 3
                label(gui.canvas, does, line, theme.BODY, theme.SOFT)
        label(
            gui.canvas,
            _FOOT,
            Box(room.x, room.bottom - 14, room.width, 16),
            theme.BODY,
            theme.MUTED,
        )
