"""Menus and dialogs that more than one place opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from showcase.paint.canvas import Box
from showcase.ui.dialogs import Prompt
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
