"""The one way into a game: its engine, the folder of its export, and the lines to paste."""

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
from showcase.ui.handoff.exporter import Handover, WasEdited
from showcase.ui.handoff.games import Engine, title_of
from showcase.ui.handoff.snippet import Library
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.text_buffer import TextBuffer
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import button, button_width, label, paragraph, segmented
from showcase.ui.session.questions import CANCEL, Flow
from showcase.yamlio.problems import printable, short_path

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    from showcase.ui.ui import Ui

_ENGINES: list[Engine] = [
    *get_args(Library), Target.godot4, Target.godot, Target.csharp, Target.love, Target.web,
]  # fmt: skip
_WIDTH, _HEIGHT, _LABEL = 680, 444, 56
_COMMENTS = ("#", "//", "--")


def open_to_game(ui: Ui) -> None:
    ui.gui.open(ToGame(ui))


class ToGame:
    _folder: TextBuffer

    def __init__(self, ui: Ui) -> None:
        self._ui, self._game = ui, ui.bench.exporter.game()
        self._lines = Rows()
        self._refusal: tuple[Handover | None, str] = (None, "")
        self._was_edited: Handover | None = None
        self._take(ui.bench.exporter.proposal(self._game))

    @property
    def handover(self) -> Handover:
        """The folder is as it is typed, or pasted from a file manager with quotes around it."""
        typed = self._folder.text.strip().strip('"')
        # Path's own raise for ~typo, and either keep `..` or follow links.
        folder = Path(os.path.abspath(os.path.expanduser(typed)))  # noqa: PTH100, PTH111
        return Handover(self._engine, folder, self._namespace.text.strip())

    @property
    def note(self) -> tuple[str, Colour]:
        """What the main button will do, or why it cannot."""
        ui, handover = self._ui, self.handover
        if cause := self._refusal[1] if self._refusal[0] == handover else self._code_now()[1]:
            return cause, theme.DANGER
        if not isinstance(handover.engine, Target):
            needed = ui.bench.selection.draft and ui.bench.exporter.still_needed(
                ui.bench.selection.draft, handover
            )
            if not ui.bench.session.workspace.root:
                needed = "You can first make a workspace, and the lines then load your own presets."
            return f"A Python game needs no export. {needed or ''}", theme.MUTED
        note = f"The export goes to {short_path(handover.folder)}, and replaces no file of yours."
        note += " Save and Live then keep it current."
        if unsaved := ", ".join(draft.name for draft in ui.bench.session.unsaved):
            return f"It first saves {unsaved}. {note}", theme.WARNING
        return note, theme.MUTED

    def draw(self, gui: Gui, close: Command) -> None:
        ui, canvas = self._ui, gui.canvas
        size = min(_WIDTH, gui.size[0] - 72), min(_HEIGHT, gui.size[1] - 104)
        room = dialog_frame(gui, f"Take {ui.bench.selection.name} into your game", *size)
        is_exported = isinstance(self._engine, Target)

        def accept(*, force: bool = False) -> None:
            close()
            ui.bench.questions.start(self._handing_over(force=force))

        gui.focus = gui.focus or ("folder" if is_exported else ("answer", 0))
        gui.focus_shown = gui.focus_shown or not is_exported
        titles = list(map(title_of, _ENGINES))
        segmented(
            gui,
            "engine",
            room._replace(height=32),
            titles,
            _ENGINES.index(self._engine),
            self._choose,
        )
        label(
            canvas,
            printable(self._about_engine()),
            Box(room.x, room.y + 36, room.width, 20),
            theme.SMALL,
            theme.MUTED,
        )
        top = room.y + 62
        if is_exported:
            self._draw_fields(gui, Box(room.x, top, room.width, 30), accept)
            top += 38
        note = Box(room.x, room.bottom - 40 - 2 * theme.LINE, room.width, 2 * theme.LINE)
        self._draw_code(gui, Box(room.x, top, room.width, note.y - top - 6))
        text, ink = self.note
        paragraph(canvas, printable(text), note, theme.SMALL, ink)
        verb = "Export and copy the lines" if is_exported else "Copy the lines"
        answer_buttons(gui, room, {verb: accept, CANCEL: close})
        if self._was_edited == self.handover:
            _side_button(gui, "force", room, "Replace the edits", partial(accept, force=True))
        elif destination := ui.bench.exporter.destination_of(self.handover):
            stop = partial(ui.bench.exporter.stop_keeping, destination)
            _side_button(gui, "watch", room, "Stop keeping it current", stop)

    def _draw_fields(self, gui: Gui, row: Box, accept: Command) -> None:
        folder = Box(row.x + _LABEL, row.y, row.width - _LABEL, row.height)
        has_namespace = isinstance(self._engine, Target) and self._engine.engine.has_namespace
        if has_namespace:
            folder = folder._replace(width=folder.width - 256)
        label(gui.canvas, "Folder", row, theme.BODY, theme.MUTED)
        text_field(gui, "folder", folder, self._folder, on_enter(accept))
        if has_namespace:
            label(
                gui.canvas, "Namespace", row._replace(x=folder.right + 16), theme.BODY, theme.MUTED
            )
            place = Box(row.right - 160, row.y, 160, row.height)
            text_field(gui, "namespace", place, self._namespace, on_enter(accept))

    def _draw_code(self, gui: Gui, box: Box) -> None:
        def row_of(line: str) -> Row:
            ink = theme.SYNTAX["comment"] if line.lstrip().startswith(_COMMENTS) else theme.TEXT
            return Row(
                16, lambda place: label(gui.canvas, line, place, theme.CODE, ink), tab_stop=False
            )

        gui.canvas.rect(box, theme.BACKGROUND, theme.RADIUS)
        self._lines.draw(gui, box.inset(10, 6), list(map(row_of, self._code_now()[0].splitlines())))

    def _about_engine(self) -> str:
        game, engine = self._game, self._engine
        found = f"Found {short_path(game.evidence)}. " if game and game.engine == engine else ""
        if isinstance(engine, Target):
            return f"{found}You get {engine.engine.contents}."
        return found

    def _code_now(self) -> tuple[str, str]:
        """The lines, or else why there are none."""
        draft = self._ui.bench.selection.draft
        try:
            return self._ui.bench.exporter.code_for(draft, self.handover) if draft else "", ""
        except ExportError as error:
            return "", error.args[0]

    def _choose(self, index: int) -> None:
        """A folder that the user has typed stays."""
        typed = self._folder if self._folder.text != self._proposed else None
        self._take(self._ui.bench.exporter.proposal(self._game, _ENGINES[index]))
        self._folder = typed or self._folder

    def _take(self, proposal: Handover) -> None:
        self._engine, self._proposed = proposal.engine, short_path(proposal.folder)
        self._folder = TextBuffer(self._proposed, selected=True)
        self._namespace = TextBuffer(proposal.namespace, selected=True)

    def _handing_over(self, *, force: bool) -> Flow[None]:
        ui, handover = self._ui, self.handover
        is_exported = isinstance(handover.engine, Target)
        try:
            if is_exported and not self._folder.text.strip():
                raise ExportError("Type a folder in your game.")
            if is_exported and not (yield from ui.bench.saver.save_all()):
                return
            if is_exported:
                yield from ui.bench.saver.offer_workspace(decline="Just export")  # which lists it
            elif (yield from ui.bench.saver.offer_workspace(decline="Just copy")):
                yield from ui.bench.saver.save_all()  # so that the lines load them, and follow them
            ui.bench.exporter.hand_over(handover, force=force)
        except ExportError as error:
            self._refusal = (handover, error.args[0])
            self._was_edited = handover if isinstance(error, WasEdited) else None
            ui.gui.open(self)
            return
        ui.copy_code(
            handover, done=f"Exported to {short_path(handover.folder)}." if is_exported else ""
        )


def _side_button(gui: Gui, id: str, room: Box, text: str, click: Command) -> None:
    button(gui, id, Box(room.x, room.bottom - 32, button_width(text), 32), click, text)
