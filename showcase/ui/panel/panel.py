"""The panel's frame: which preset, the tabs, the explanation, and the buttons that keep it."""

from functools import partial
from typing import Any

from showcase.document.draft import Draft, PresetDraft
from showcase.paint.box import Box
from showcase.paint.fonts import shorten
from showcase.ui import theme
from showcase.ui.areas.pickers import open_preset_menu, pick_preset
from showcase.ui.areas.to_game import open_to_game
from showcase.ui.kit import widgets
from showcase.ui.kit.gui import Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.keys import COMMAND
from showcase.ui.layout import PANEL_WIDTH, side_by_side
from showcase.ui.panel.controls import Controls
from showcase.ui.panel.stages_tab import StagesTab
from showcase.ui.panel.tune_tab import TuneTab
from showcase.ui.panel.yaml_tab import YamlTab
from showcase.ui.session.selection import Tab
from showcase.ui.ui import Ui
from showcase.yamlio.problems import short_path

_TABS = ("Tune", "YAML", "Stages")
_HEAD, _FOOT = 92, 116
_ON_STAGES = (
    "Stages",
    "Every shake passes through these, in order. A game gets the same with its presets.",
)
_ON_YAML = (
    "It plays as you type",
    f"Esc leaves the text. {COMMAND}+S saves it into your file, comments and all.",
)


class Panel:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._controls = Controls(ui.gui, ui.bench.tuner)
        self._tune, self._stages = (
            TuneTab(ui.gui, ui.bench, self._controls),
            StagesTab(ui.gui, ui.bench.session, ui.bench.tuner, self._controls),
        )
        self._yaml = YamlTab(ui.gui, ui.bench)
        self._shown: object = None

    def draw(self, box: Box) -> None:
        ui, draft, shown = self._ui, self._ui.bench.selection.draft, self._ui.bench.selection.shown
        tuned = shown and (shown, shown.version)
        state = (
            (ui.bench.selection.name, ui.bench.selection.pane_index, ui.bench.selection.tab),
            (ui.bench.selection.layer, ui.bench.selection.item),
            ui.bench.session.seed,
            ui.gui.overlay,
            ui.bench.tuner.gesture,
            ui.gui.is_dragging,
            ui.bench.session.shows_lanes,
            (draft, tuned),
            ui.bench.session.presets.get(ui.bench.selection.name),  # it lags while files are busy
            (ui.bench.undo.can_undo, ui.bench.undo.can_redo),
            ui.bench.drafts_to_save,
            ui.bench.exporter.destinations,
            ui.bench.live.on,
        )
        ui.gui.keep("panel", box, state, partial(self._draw, draft, box))

    def _draw(self, draft: PresetDraft | None, box: Box) -> None:
        gui, controls, inner = self._ui.gui, self._controls, box.inset(theme.MARGIN, 0)
        gui.add(Region("panel", box))
        controls.colour = (
            theme.ACCENT
            if self._ui.bench.selection.tab == Tab.STAGES
            else theme.PANES[self._ui.bench.selection.pane_index]
        )
        if self._shown != (shown := (draft, draft and draft.name, self._ui.bench.selection.tab)):
            self._shown = shown
            about = (draft.name, draft.preset.description) if draft else ("", "")
            controls.explained = (about, _ON_YAML, _ON_STAGES)[self._ui.bench.selection.tab]
        self._draw_head(draft, Box(inner.x, 6, inner.width, _HEAD - 10))
        body = Box(inner.x, _HEAD + 4, inner.width, box.height - _HEAD - _FOOT)
        if self._ui.bench.selection.tab == Tab.STAGES:
            self._stages.draw(body)
        elif draft:
            (self._yaml if self._ui.bench.selection.tab == Tab.YAML else self._tune).draw(
                draft, body
            )
        foot = Box(inner.x, box.bottom - _FOOT + 4, inner.width, _FOOT - 4)
        gui.canvas.rect(Box(box.x, foot.y, box.width, 1), theme.RULE)
        self._draw_explanation(draft, Box(foot.x, foot.y + 3, foot.width, 4 * theme.LINE))
        self._draw_buttons(_usual_part(Box(foot.x, foot.bottom - 40, foot.width, 32)))

    def _draw_head(self, draft: PresetDraft | None, box: Box) -> None:
        ui, gui, tuner = self._ui, self._ui.gui, self._ui.bench.tuner
        of_stages = self._ui.bench.selection.tab == Tab.STAGES
        if of_stages:
            heading = box._replace(height=theme.ROW)
            widgets.label(gui.canvas, "All shakes", heading, theme.HEADING, theme.TEXT)
        else:
            self._draw_title(box)
        tools = (
            (
                "undo",
                ui.bench.undo.undo if ui.bench.undo.can_undo else None,
                f"Undo  ({COMMAND}+Z)",
            ),
            (
                "redo",
                ui.bench.undo.redo if ui.bench.undo.can_redo else None,
                f"Redo  ({COMMAND}+Y)",
            ),
        )
        for slot, (symbol, click, tip) in enumerate(tools):
            place = Box(box.right - 80 + 28 * slot, box.y, 28, 28)
            widgets.button(gui, symbol, place, click, symbol=symbol, quiet=True, tip=tip)
        if draft and not of_stages:
            place, tip = (
                Box(box.right - 24, box.y, 28, 28),
                "Duplicate, rename or delete it, or start anew",
            )
            widgets.menu_button(
                gui,
                "preset menu",
                place,
                partial(open_preset_menu, ui.gui, ui.bench, draft.name),
                tip,
            )

        line = Box(box.x, box.y + 29, box.width, 20)
        if shown := self._ui.bench.selection.shown:
            lit = gui.add(
                Region("file", line, click=ui.bench.open_file, tip="Open it in your editor  (O)")
            )
            ink = theme.TEXT if lit else theme.MUTED
            text = shorten(self._path_of(shown), theme.SMALL, line.width - 24, keep_end=1)
            gui.canvas.text(text, line.x, line.mid_y, theme.SMALL, ink)
            icon(gui.canvas, "open", line.right - 10, line.mid_y, ink)
        else:
            widgets.label(gui.canvas, "There is no such preset", line, theme.SMALL, theme.DANGER)
        tabs = _usual_part(Box(box.x, box.bottom - theme.ROW, box.width, theme.ROW))
        widgets.segmented(gui, "tab", tabs, _TABS, self._ui.bench.selection.tab, tuner.choose_tab)

    def _draw_title(self, box: Box) -> None:
        ui, gui, tuner = self._ui, self._ui.gui, self._ui.bench.tuner
        room, name = Box(box.x + 11, box.y, box.width - 92, theme.ROW), ui.bench.selection.name
        gui.canvas.circle(box.x + 4, room.mid_y, 4.5, theme.PANES[ui.bench.selection.pane_index])

        def pick(anchor: Box) -> None:
            pick_preset(ui.gui, ui.bench, anchor, name, tuner.show)

        widgets.title_dropdown(gui, "tuned", room, name, theme.HEADING, pick, "Tune another preset")

    def _path_of(self, draft: Draft[Any]) -> str:
        installed = self._ui.bench.session.workspace.is_installed(draft.path)
        if draft.in_file is None and (installed or not draft.conflict):
            return "Not saved yet"
        if installed and not draft.path.exists():  # the measured motion of a clip
            return "In no file"
        return f"Built in: {draft.path.name}" if installed else short_path(draft.path)

    def _draw_explanation(self, draft: PresetDraft | None, box: Box) -> None:
        canvas, (title, text), ink = self._ui.gui.canvas, self._controls.explained, theme.TEXT
        tab, shown = self._ui.bench.selection.tab, self._ui.bench.selection.shown
        if draft and tab == Tab.YAML and (problems := self._yaml.problems):
            problem = min(problems, key=lambda problem: problem.warning)
            title, text = f"Line {problem.line}", problem.message
            ink = theme.WARNING if problem.warning else theme.DANGER
        elif shown and shown.is_mistyped:
            title, ink = "The YAML has an error", theme.DANGER
            text = "Your text waits in the YAML tab. Fix or revert it before you save."
        elif shown and (conflict := shown.conflict) and not conflict.is_deletion:
            title, ink = "Changed in the file too", theme.WARNING
            text = f"{', '.join(conflict.fields)}. When you save, you choose which to keep."
        widgets.label(canvas, title, box._replace(height=theme.LINE), theme.STRONG, ink)
        below = Box(box.x, box.y + theme.LINE, box.width, box.height - theme.LINE)
        widgets.paragraph(canvas, text, below, theme.SMALL, theme.MUTED)

    def _draw_buttons(self, box: Box) -> None:
        ui, gui = self._ui, self._ui.gui
        save, live, revert, hand_off = side_by_side(box, (64, 42, 55, 68))
        unsaved = ui.bench.drafts_to_save
        tip = (
            "Make this the version to go back to" if ui.bench.live.on else "Write it into your YAML"
        )
        widgets.button(
            gui, "save", save, ui.bench.save if unsaved else None,
            "Save all" if unsaved[1:] else "Save",
            fill=self._controls.colour, tip=f"{tip}  ({COMMAND}+S)",
        )  # fmt: skip
        tip = f"{ui.bench.exporter.about_live}  ({COMMAND}+L)"
        lit = theme.DANGER if ui.bench.live.on else None
        widgets.button(gui, "live", live, ui.bench.toggle_live, "Live", fill=lit, tip=tip)
        go_back = ui.bench.revert if unsaved else None
        names = ", ".join(each.name for each in unsaved)
        tip = f"Back to the saved version{names and f' of {names}'}. Hold B just to feel it"
        widgets.button(gui, "revert", revert, go_back, "Revert", tip=tip)
        tip = f"Export to your engine, and get the lines to paste  ({COMMAND}+E)"
        widgets.button(gui, "to game", hand_off, partial(open_to_game, ui), "To game", tip=tip)


def _usual_part(box: Box) -> Box:
    """Its right end, so that tabs and buttons stay put when the YAML tab widens the panel."""
    width = PANEL_WIDTH - 2 * theme.MARGIN
    return Box(box.right - width, box.y, width, box.height)
