"""Step, type or roll the seed, see the spread over many, and pin the motion of this one."""

from functools import partial

from showcase.paint.box import Box
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.scope.instruments import SPREAD_SEEDS
from showcase.ui.scope.lanes.shape import can_be_pinned
from showcase.ui.session.selection import ScopeView
from showcase.ui.workbench import Workbench


def open_seed_menu(gui: Gui, bench: Workbench, anchor: Box) -> None:
    seeds, instruments, view = bench.seeds, bench.instruments, bench.selection.scope_view
    spread = instruments.spread and view in (ScopeView.PRESET, ScopeView.TABLE)

    def toggle_spread() -> None:
        instruments.spread = not spread
        if not spread and view != ScopeView.TABLE:
            instruments.spectrum = False
            bench.selection.select_scope_view(ScopeView.PRESET)

    items = [
        Item("Roll another seed", seeds.roll, aside="F4"),
        Item("The next seed", partial(seeds.step, 1)),
        Item("The seed before", partial(seeds.step, -1)),
        Item("Type a seed…", seeds.ask, aside=str(seeds.now)),
        Item(f"Show the spread of {SPREAD_SEEDS} seeds", toggle_spread, spread),
    ]
    if draft := bench.selection.draft:
        layers = draft.preset.layers
        if pins := [layer.seed is not None for layer in layers if can_be_pinned(layer)]:
            pin = partial(seeds.toggle_pins, draft, range(len(layers)))
            items.append(Item("Pin this motion for every play", pin, all(pins)))
    gui.open(Menu(anchor, items, 264))
