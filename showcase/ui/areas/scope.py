"""The scope's frame: its tabs, the transport, and the edge that sets its height."""

from functools import partial

from showcase.paint.box import Box
from showcase.ui import theme
from showcase.ui.areas.lanes.view import LanesView
from showcase.ui.areas.mix.view import MixView
from showcase.ui.areas.plots import Plots
from showcase.ui.areas.seed_menu import open_seed_menu
from showcase.ui.areas.table import draw_table, table_width
from showcase.ui.areas.transport_bar import draw_transport
from showcase.ui.kit.gui import NOWHERE, Gui, Region
from showcase.ui.kit.keys import Key
from showcase.ui.kit.widgets import menu_button, segmented, segmented_width
from showcase.ui.layout import BAR, scope_height
from showcase.ui.session.selection import ScopeView
from showcase.ui.workbench import Workbench

_SMALLEST_PLOT, _LOWEST_TABLE = 480, 136
_TABS = ("Layers", "Preset", "Mix", "Table")
_TIPS = (
    "Shape each layer of the preset",
    "One play of each pane's preset",
    "Balance all that the scene plays",
    "The figures of each pane's preset",
)
_STEPS = {"up": 16, "down": -16}


class Scope:
    def __init__(self, gui: Gui, bench: Workbench) -> None:
        self._gui, self._bench = gui, bench
        self._lanes, self._plots = (
            LanesView(gui, bench),
            Plots(gui, bench.session, bench.instruments),
        )
        self._mix = MixView(gui, bench)
        self._grabbed = 0.0  # the height plus the pointer's y, which a drag keeps

    def draw(self, box: Box) -> None:
        gui, instruments = (self._gui, self._bench.instruments)
        # The middle is cleared to this colour already.
        for x in (box.x, box.right - 16):
            gui.canvas.rect(Box(x, box.y, 16, box.height), theme.SURFACE, 8)
        readings, is_open = instruments.readings, self._bench.preferences.now.scope
        below = Box(box.x + 8, box.y + BAR + 2, box.width - 16, box.height - BAR - 6)
        wide = table_width(len(readings.by_pane))
        # Beside the plot, it needs no tab.
        has_table = below.width - wide >= _SMALLEST_PLOT and box.height >= _LOWEST_TABLE
        view = self._bench.selection.scope_view
        if has_table and view == ScopeView.TABLE:
            view = ScopeView.PRESET
        self._draw_bar(box, view if is_open else None, _TABS[:-1] if has_table else _TABS)
        if not is_open:
            return
        if view == ScopeView.LAYERS:
            self._lanes.draw(below._replace(height=below.height + 2))
        elif view == ScopeView.MIX:
            self._mix.draw(below._replace(height=below.height + 2))
        elif view == ScopeView.TABLE:
            self._draw_table(below.inset(8, 0))
        elif has_table:
            self._plots.draw(below._replace(width=below.width - wide - 16))
            self._draw_table(Box(below.right - wide - 4, below.y, wide, below.height))
        else:
            self._plots.draw(below)

    def _draw_table(self, box: Box) -> None:
        gui, instruments = self._gui, self._bench.instruments
        readings, spreads = (
            instruments.readings,
            instruments.spreads if instruments.spread else None,
        )
        draw = partial(draw_table, gui, readings.by_pane, spreads, box)
        gui.keep("table", NOWHERE, (box, readings, spreads), draw)

    def _draw_bar(self, box: Box, view: ScopeView | None, names: tuple[str, ...]) -> None:
        gui = self._gui
        tabs = Box(box.x + 8, box.y + 6, segmented_width(names), 24)
        seed = Box(box.right - 34, tabs.y, 26, tabs.height)

        def choose(index: int) -> None:
            self._bench.selection.select_scope_view(index)
            self._bench.preferences.change(scope=True)

        def draw_ends() -> None:
            if view is not None:
                self._draw_edge(box)
            segmented(gui, "scope", tabs, names, view, choose, _TIPS)
            tip = f"Seed {self._bench.seeds.now}, which decides the random part of each play"
            menu_button(
                gui, "seed", seed, partial(open_seed_menu, self._gui, self._bench), tip, "die"
            )

        top = Box(box.x, box.y - 6, box.width, BAR + 6)
        gui.keep("scope bar", top, (view, names, box, self._bench.seeds.now), draw_ends)
        draw_transport(
            self._gui,
            self._bench.mixing,
            self._bench.manager,
            Box(tabs.right + 12, tabs.y, seed.x - tabs.right - 12, tabs.height),
        )

    def _draw_edge(self, box: Box) -> None:
        gui, preferences = self._gui, self._bench.preferences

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
            "scope edge", Box(box.x + 8, box.y - 6, box.width - 16, 10), press=press, key=key,
            drag=lambda _, y: resize(self._grabbed - y), release=preferences.write,
            cursor="size_up_down",
        )  # fmt: skip
        ink = theme.SOFT if gui.add(edge) else theme.CHOSEN
        gui.canvas.rect(Box(round(box.mid_x) - 16, box.y - 5, 32, 3), ink, 1.5)
