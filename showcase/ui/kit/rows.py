"""A list that scrolls by whole rows, so that nothing is ever half drawn."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.ui import theme
from showcase.ui.kit.gui import NOWHERE, Gui, Region


class Row(NamedTuple):
    height: float
    draw: Callable[[Box], object]
    key: Hashable = None
    tab_stop: bool = True


class Rows:
    def __init__(self, entrance: Hashable = None) -> None:
        """Giving the focus to `entrance` passes it on to the first row."""
        self._entrance = entrance or (self, "entrance")
        self.first = 0
        self._wheel = 0.0  # trackpads scroll by fractions
        self._revealed: Hashable = None
        self._shown = range(0)
        self._wanted_first: Hashable = None

    def scroll_to(self, key: Hashable) -> None:
        """That row comes first, as far as the rows after it allow."""
        self._wanted_first = key

    def draw(self, gui: Gui, box: Box, rows: Sequence[Row], reveal: Hashable = None) -> None:
        """It scrolls to the row whose key is `reveal`, each time that this changes."""
        above, below = (self, "above"), (self, "below")
        stops = [index for index, row in enumerate(rows) if row.tab_stop]
        # Tabbing past the last row in view lands on a stand-in, which scrolls to the next stop.
        stand_ins: dict[Hashable, int | None] = {
            self._entrance: min(stops, default=None),
            above: max((each for each in stops if each < self._shown.start), default=None),
            below: min((each for each in stops if each >= self._shown.stop), default=None),
        }
        stepped = stand_ins.get(gui.focus)
        wanted = stepped
        if rows and reveal != self._revealed:  # the rows may come a moment later
            self._revealed = reveal
            wanted = next((index for index, row in enumerate(rows) if row.key == reveal), None)
        if wanted is not None and 0 <= wanted < len(rows):
            self.first = min(max(self.first, _first_showing(rows, wanted, box.height)), wanted)
            if self.first == wanted <= 2 and not _first_showing(rows, wanted, box.height):
                self.first = 0  # with what heads the list
        if self._wanted_first is not None:
            keys = [row.key for row in rows]
            self.first, self._wanted_first = keys.index(self._wanted_first), None
        last_first = _first_showing(rows, len(rows) - 1, box.height)
        self.first = min(max(self.first, 0), last_first)

        gui.add(Region(self, box.inset(-8, 0), scroll=self._scroll))
        if stops and stops[0] < self.first:
            gui.regions.append(Region(above, NOWHERE, key=lambda _: False))
        y, stop = box.y, self.first
        while stop < len(rows) and y + rows[stop].height <= box.bottom:
            count = len(gui.regions)
            rows[stop].draw(Box(box.x, y, box.width, rows[stop].height))
            ids = [region.id for region in gui.regions[count:] if region.focusable]
            if stop == stepped and ids:
                gui.focus = ids[-1] if gui.focus == above else ids[0]
            y, stop = y + rows[stop].height, stop + 1
        self._shown = range(self.first, stop)
        if stops and stops[-1] >= stop:
            gui.regions.append(Region(below, NOWHERE, key=lambda _: False))
        if last_first:
            self._draw_bar(gui, box, last_first, len(self._shown) / len(rows))

    def _scroll(self, amount: float) -> None:
        self._wheel -= amount * 2
        whole = int(self._wheel)
        self.first, self._wheel = self.first + whole, self._wheel - whole

    def _draw_bar(self, gui: Gui, box: Box, last_first: int, share: float) -> None:
        length = max(box.height * share, 24)
        travel = max(box.height - length, 1)

        def drag(_: float, y: float) -> None:
            self.first = round((y - box.y - length / 2) / travel * last_first)

        track = Box(box.right, box.y, 8, box.height)
        lit = gui.add(Region((self, "bar"), track, press=drag, drag=drag))
        thumb = Box(box.right + 3, box.y + travel * self.first / last_first, 3, length)
        gui.canvas.rect(thumb, theme.MUTED if lit else theme.CHOSEN, 1.5)


def _first_showing(rows: Sequence[Row], index: int, height: float) -> int:
    """The first row when row `index` is the last in view."""
    for first in range(index, -1, -1):
        height -= rows[first].height
        if height < 0:
            return min(first + 1, index)
    return 0
