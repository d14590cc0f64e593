"""Menus and dialogs that more than one place opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from showcase.paint.canvas import Box
from showcase.ui.dialogs import Prompt
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.menu import Item, Menu

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    from showcase.ui.ui import Ui


def pick_preset(ui: Ui, anchor: Box, current: str, choose: Callable[[str], object]) -> None:
    """The scene's own come first."""
    model, used = ui.model, ui.tuner.used_by_scene
    items = [
        Item(
            name,
            partial(choose, name),
            ticked=name == current,
            aside="this scene" if name in used else ui.browser.group_of(name),
            about=model.presets[name].description,
        )
        for name in sorted(model.presets, key=lambda name: name not in used)
    ]
    ui.open(Menu(anchor, items, 304))


def pick_for_pane(ui: Ui, index: int, anchor: Box) -> None:
    comparison = ui.comparison
    pick_preset(
        ui, anchor, comparison.panes[index].choice.preset, partial(comparison.choose, index)
    )


def ask_duplicate(ui: Ui) -> None:
    name = ui.tuner.name
    ui.open(Prompt(f"Duplicate {name} as", f"{name}_copy", "Duplicate", ui.tuner.duplicate))


def ask_new(ui: Ui) -> None:
    ui.open(Prompt("Name the new preset", "my_shake", "Create", ui.tuner.create))


def ask_rename(ui: Ui, name: str) -> None:
    filing = ui.tuner.filing
    if _is_own(ui, name):
        rename, warning = partial(filing.rename, name), filing.rename_warning(name)
        ui.open(Prompt(f"Rename {name} to", name, "Rename", rename, warning))


def ask_delete(ui: Ui, name: str) -> None:
    if _is_own(ui, name):
        ui.tuner.filing.ask_delete(name)


def open_preset_menu(ui: Ui, name: str, anchor: Box) -> None:
    def duplicate() -> None:
        ui.browser.feel(name)
        ask_duplicate(ui)

    items = [
        Item("Compare it in a new pane", partial(ui.comparison.add, name)),
        Item("Duplicate…", duplicate, aside=f"{COMMAND}+D"),
    ]
    if ui.tuner.filing.is_own(name):
        items += [
            Item("Rename…", partial(ask_rename, ui, name), aside=f"{COMMAND}+R"),
            Item("Delete…", partial(ask_delete, ui, name), aside=f"{COMMAND}+Del"),
        ]
    ui.open(Menu(anchor, items, 232))


def _is_own(ui: Ui, name: str) -> bool:
    """If it is not, the user is told."""
    if name in ui.model.presets and ui.tuner.filing.is_own(name):
        return True
    ui.model.notices.say(f"{name} is not in your files. Duplicate it to make it yours.")
    return False
