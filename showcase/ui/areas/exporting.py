"""The ways into a game: the dialog that exports, and the menu of engines to copy code for."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from showcase.export.errors import ExportError
from showcase.export.targets import Target
from showcase.paint.box import Box
from showcase.paint.colour import Colour
from showcase.ui import theme
from showcase.ui.dialogs import answer_buttons, dialog_frame, on_enter
from showcase.ui.handoff.exporter import TITLES
from showcase.ui.handoff.snippet import Library
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import label, paragraph, segmented, switch, switch_width
from showcase.ui.session.questions import CANCEL, Flow
from showcase.yamlio.problems import printable, short_path

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    from showcase.ui.ui import Ui

_TARGETS = list(Target)
_CONTENTS = {
    Target.godot: "a player in GDScript, and a node to put under your Camera2D",
    Target.godot4: Target.godot4.engine.contents,
    Target.csharp: "a player for Unity, MonoGame or Godot's C#, and a component for Unity",
    Target.love: "a player in Lua, with attach and detach to put around your drawing",
    Target.web: "a player for Phaser, a canvas or any element, and a page that plays them",
}
_WATCH = "Export again at each save"


def pick_engine(ui: Ui, anchor: Box) -> None:
    def copy(target: Target | Library) -> None:
        ui.exporter.choose_code(target)
        ui.copy_code()

    chosen = ui.exporter.destination.code
    engines: list[tuple[Target | Library, str]] = [(each, each) for each in get_args(Library)]
    engines += TITLES.items()
    items = [
        Item(title, partial(copy, target), target == chosen, "C" if target == chosen else "")
        for target, title in engines
    ]
    items.append(Item("Export…", partial(ask_export, ui), aside=f"{COMMAND}+E"))
    ui.open(Menu(anchor, items, 184))


def ask_export(ui: Ui) -> None:
    ui.open(ExportDialog(ui))


class ExportDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui, last = ui, ui.exporter.destination
        copied_for = last.code if isinstance(last.code, Target) else _TARGETS[0]
        self._target, self._watch = last.target or copied_for, last.watch
        self._folder = TextBuffer(short_path(last.folder), selected=True)
        self._refusal: tuple[object, str] = (None, "")  # what was refused, and why

    def draw(self, gui: Gui, close: Command) -> None:
        room = dialog_frame(gui, "Export to a game", 448, 268)
        canvas, unsaved = gui.canvas, self._ui.session.unsaved

        def row(top: float, height: float, title: str = "") -> Box:
            label(canvas, title, Box(room.x, room.y + top, 64, height), theme.BODY, theme.MUTED)
            return Box(room.x + 64, room.y + top, room.width - 64, height)

        def accept() -> None:
            close()
            self._ui.questions.start(self._exporting())

        gui.focus = gui.focus or "folder"
        titles, chosen = [TITLES[each] for each in _TARGETS], _TARGETS.index(self._target)
        segmented(gui, "engine", row(0, 32, "Engine"), titles, chosen, self._choose)
        contents = f"Your presets and stages, with {_CONTENTS[self._target]}."
        paragraph(canvas, contents, row(38, 2 * theme.LINE), theme.SMALL, theme.MUTED)
        text_field(gui, "folder", row(84, 32, "Folder"), self._folder, on_enter(accept))
        place = row(124, theme.ROW)._replace(width=switch_width(_WATCH))
        switch(gui, "watch", place, _WATCH, self._watch, self._toggle_watch)
        note, ink = self._note([draft.name for draft in unsaved])
        paragraph(canvas, printable(note), row(162, 3 * theme.LINE), theme.SMALL, ink)
        verb = "Save and export" if unsaved else "Export"
        answer_buttons(gui, room, {verb: accept, CANCEL: close})

    def _note(self, unsaved: list[str]) -> tuple[str, Colour]:
        refused, cause = self._refusal
        if refused == (self._target, self._folder.text):
            return cause, theme.DANGER
        if unsaved:
            return f"It reads your files, so it first saves {', '.join(unsaved)}.", theme.WARNING
        return f"It goes to {self._path()}, and replaces only files that it wrote.", theme.MUTED

    def _path(self) -> Path:
        """As it is typed, or pasted from a file manager with quotes around it."""
        typed = self._folder.text.strip().strip('"')
        # Path's own raise for ~typo, and either keep `..` or follow links.
        return Path(os.path.abspath(os.path.expanduser(typed)))  # noqa: PTH100, PTH111

    def _choose(self, index: int) -> None:
        self._target = _TARGETS[index]

    def _toggle_watch(self) -> None:
        self._watch = not self._watch

    def _exporting(self) -> Flow[None]:
        if not (yield from self._ui.saver.save_all()):
            return
        try:
            if not self._folder.text.strip():
                raise ExportError("type a folder in your game")
            self._ui.exporter.export(self._target, self._path(), watch=self._watch)
        except ExportError as error:
            self._refusal = ((self._target, self._folder.text), error.args[0])
            self._ui.open(self)
