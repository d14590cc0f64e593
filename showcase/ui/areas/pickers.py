"""Menus that more than one place opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from showcase.paint.box import Box
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.session.browser import TEACHING

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    from showcase.ui.ui import Ui


def pick_preset(ui: Ui, anchor: Box, current: str, choose: Callable[[str], object]) -> None:
    """The scene's own come first."""
    session, used = ui.session, ui.tuner.used_by_scene
    items = [
        Item(
            name,
            partial(choose, name),
            ticked=name == current,
            aside="this scene" if name in used else ui.browser.group_of(name),
            about=session.presets[name].description,
        )
        for name in sorted(session.presets, key=lambda name: (name in TEACHING, name not in used))
    ]
    ui.open(Menu(anchor, items, 304))


def pick_for_pane(ui: Ui, index: int, anchor: Box) -> None:
    comparison = ui.comparison
    pick_preset(
        ui, anchor, comparison.panes[index].choice.preset, partial(comparison.choose, index)
    )


def open_preset_menu(ui: Ui, name: str, anchor: Box) -> None:
    def duplicate() -> None:
        if name != ui.selection.name:
            ui.browser.feel(name)
        ui.tuner.ask_duplicate()

    items = [
        Item("Compare it in a new pane", partial(ui.browser.compare_with, name)),
        Item("Duplicate…", duplicate, aside=f"{COMMAND}+D"),
    ]
    if ui.renaming.is_own(name):
        items += [
            Item("Rename…", partial(ui.renaming.ask_rename, name), aside=f"{COMMAND}+R"),
            Item("Delete…", partial(ui.renaming.ask_delete, name), aside=f"{COMMAND}+Del"),
        ]
    items.append(Item("New preset…", ui.tuner.ask_new, aside=f"{COMMAND}+N"))
    ui.open(Menu(anchor, items, 232))
