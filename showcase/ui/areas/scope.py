"""The scope's frame: which view it shows, the seed, and the edge that sets its height."""

from functools import partial

from showcase.paint.box import Box
from showcase.ui import theme
from showcase.ui.areas.lanes.view import LanesView
from showcase.ui.areas.plots import Plots
from showcase.ui.areas.seed_bar import SEED_BAR_WIDTH, draw_seed_bar
from showcase.ui.areas.table import draw_table, table_width
from showcase.ui.kit.gui import NOWHERE, Region
from showcase.ui.kit.keys import Key
from showcase.ui.kit.widgets import segmented, segmented_width
from showcase.ui.layout import scope_height
from showcase.ui.scope.lanes.shape import can_be_pinned
from showcase.ui.session.selection import ScopeView
from showcase.ui.ui import Ui

_SMALLEST_PLOT = 424
_TABS = ("Layers", "Preset", "Scene", "Table")
_TIPS = (
    "Shape each layer of the preset",
    "One play of each pane's preset",
    "All that each pane does in this lap",
    "The figures of each pane's preset",
)
_STEPS = {"up": 16, "down": -16}


class Scope:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._lanes, self._plots = LanesView(ui), Plots(ui)
        self._grabbed = 0.0  # the height plus the pointer's y, which a drag keeps

    def draw(self, box: Box) -> None:
        ui, gui, instruments = self._ui, self._ui.gui, self._ui.instruments
        readings, inner = instruments.readings, box.inset(8, 8)
        # The middle is cleared to this colour already.
        for x in (box.x, box.right - 16):
            gui.canvas.rect(Box(x, box.y, 16, box.height), theme.SURFACE, 8)
        wide = table_width(len(readings.by_pane))
        both, view = inner.width - wide >= _SMALLEST_PLOT, ui.selection.scope_view
        view = ScopeView.PRESET if both and view == ScopeView.TABLE else view
        row, below = (
            inner._replace(height=24),
            Box(inner.x, inner.y + 32, inner.width, inner.height - 32),
        )
        top, draft = box._replace(y=box.y - 4, height=36), ui.selection.draft
        layers = draft.preset.layers if draft else ()
        pins = [layer.seed for layer in layers if can_be_pinned(layer)]
        draw = partial(self._draw_top, box, row, view, _TABS[: 3 if both else 4])
        gui.keep("scope top", top, (view, both, box, draft, pins, ui.seeds.now), draw)
        if view == ScopeView.LAYERS:
            tabs = segmented_width(_TABS[: 3 if both else 4])
            free = Box(row.x + tabs, row.y, row.width - tabs - SEED_BAR_WIDTH, row.height)
            self._lanes.draw(below._replace(height=below.height + 4), free)
            return
        if view != ScopeView.TABLE:
            self._plots.draw(below._replace(width=below.width - wide - 16) if both else below)
        if both or view == ScopeView.TABLE:
            table = (
                Box(below.right - wide - 4, below.y - 4, wide, below.height + 4)
                if both
                else below.inset(8, 0)
            )
            spreads = instruments.spreads if instruments.spread else None
            draw = partial(draw_table, gui, readings.by_pane, spreads, table)
            gui.keep("table", NOWHERE, (table, readings, spreads), draw)

    def _draw_top(self, box: Box, row: Box, view: ScopeView, tabs: tuple[str, ...]) -> None:
        ui = self._ui

        self._draw_edge(box)
        place = row._replace(width=segmented_width(tabs))
        segmented(ui.gui, "scope", place, tabs, view, ui.selection.select_scope_view, _TIPS)
        draw_seed_bar(ui, Box(row.right - SEED_BAR_WIDTH, row.y, SEED_BAR_WIDTH, row.height))

    def _draw_edge(self, box: Box) -> None:
        gui, preferences = self._ui.gui, self._ui.preferences

        def resize(height: float) -> None:
            preferences.change(scope_height=scope_height(height, gui.size[1]))

        def press(_: float, y: float) -> None:
            self._grabbed = box.height + y
            if gui.double:
                preferences.change(scope_height=0)

        def key(key: Key) -> bool:
            if key.name in _STEPS:
                resize(box.height + _STEPS[key.name])
                preferences.write()
            return key.name in _STEPS

        edge = Region(
            "scope edge", Box(box.x + 8, box.y - 3, box.width - 16, 10), press=press, key=key,
            drag=lambda _, y: resize(self._grabbed - y), release=preferences.write,
            cursor="size_up_down",
        )  # fmt: skip
        ink = theme.SOFT if gui.add(edge) else theme.CHOSEN
        gui.canvas.rect(Box(round(box.mid_x) - 16, box.y + 2, 32, 3), ink, 1.5)
