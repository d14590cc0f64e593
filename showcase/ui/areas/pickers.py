"""Menus that more than one place opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from showcase.paint.box import Box
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.session.browser import TEACHING
from showcase.ui.workbench import Workbench

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    pass


def pick_preset(
    gui: Gui, bench: Workbench, anchor: Box, current: str, choose: Callable[[str], object]
) -> None:
    """The scene's own come first."""
    session, used = bench.session, bench.tuner.used_by_scene
    items = [
        Item(
            name,
            partial(choose, name),
            ticked=name == current,
            aside="this scene" if name in used else bench.browser.group_of(name),
            about=session.presets[name].description,
        )
        for name in sorted(session.presets, key=lambda name: (name in TEACHING, name not in used))
    ]
    gui.open(Menu(anchor, items, 304))


def pick_for_pane(gui: Gui, bench: Workbench, index: int, anchor: Box) -> None:
    comparison = bench.comparison
    pick_preset(
        gui, bench, anchor, comparison.panes[index].choice.preset, partial(comparison.choose, index)
    )


def open_preset_menu(gui: Gui, bench: Workbench, name: str, anchor: Box) -> None:
    def duplicate() -> None:
        if name != bench.selection.name:
            bench.browser.feel(name)
        bench.tuner.ask_duplicate()

    items = [
        Item("Compare it in a new pane", partial(bench.browser.compare_with, name)),
        Item("Duplicate…", duplicate, aside=f"{COMMAND}+D"),
    ]
    if bench.renaming.is_own(name):
        items += [
            Item("Rename…", partial(bench.renaming.ask_rename, name), aside=f"{COMMAND}+R"),
            Item("Delete…", partial(bench.renaming.ask_delete, name), aside=f"{COMMAND}+Del"),
        ]
    items.append(Item("New preset…", bench.tuner.ask_new, aside=f"{COMMAND}+N"))
    gui.open(Menu(anchor, items, 232))
