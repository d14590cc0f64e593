"""The scene's title, what to try, and the tools for comparing."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.fonts import text_width
from showcase.scene.format.scene import MAX_PANES
from showcase.ui import theme
from showcase.ui.areas.exporting import ask_export
from showcase.ui.kit.keys import COMMAND
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.widgets import button, button_width, dropdown, label, segmented
from showcase.ui.ui import Ui

_COUNTS = [str(count + 1) for count in range(MAX_PANES)]
_FOLDS = (
    ("panel", "Fold the tuning panel  (T)"),
    ("scope", "Fold the instruments  (I)"),
    ("sidebar", "Fold the lists  (N)"),
)
_MATCH_TIP = "Scale the panes to the first one's RMS  (M)"
_EXPORT_TIP = "Export to Godot, Unity, LÖVE or the web, or save a picture"
_WATCHED_TIP = "Each save is exported to your game"
_FLIP_TIP = "One pane at full size; X switches  (F)"


def draw_header(ui: Ui, box: Box) -> None:
    state = (ui.session.file, ui.manager.scene, len(ui.manager.panes), ui.exporter.destination)
    ui.gui.keep("header", box, state, partial(_draw, ui, box))


def _draw(ui: Ui, box: Box) -> None:
    gui, session = ui.gui, ui.session
    comparison, preferences = session.comparison, session.preferences
    x, y, roomy = box.right, box.y + 10, box.width >= 700

    def slot(width: float, gap: float) -> Box:
        nonlocal x
        x -= width + gap
        return Box(x + gap, y, width, theme.ROW)

    gap = 8 if roomy else 4
    folds = [slot(28 if roomy else 24, 0 if index < 2 else gap) for index in range(len(_FOLDS))]
    export = slot(button_width("Export") if roomy else 28, gap)
    more = slot(92, gap)
    extras = roomy and len(comparison.panes) > 1
    flip = slot(button_width("Flip"), 4) if extras else None
    match = slot(button_width("Match"), 8) if extras else None
    counts = slot(104 if roomy else 96, 8)

    segmented(
        gui, "panes", counts, _COUNTS, len(comparison.panes) - 1,
        lambda index: comparison.set_count(index + 1), "Panes side by side  (1 to 4)",
    )  # fmt: skip
    if match and flip:
        button(
            gui,
            "match",
            match,
            comparison.toggle_match,
            "Match",
            on=comparison.matched,
            tip=_MATCH_TIP,
        )
        button(
            gui, "flip", flip, comparison.toggle_flip, "Flip", on=comparison.flipped, tip=_FLIP_TIP
        )
    dropdown(gui, "compare", more, "Compare", partial(_open_menu, ui, more))
    is_watched, pick = ui.exporter.destination.watch, partial(_open_exports, ui, export)
    tip = _WATCHED_TIP if is_watched else _EXPORT_TIP
    if roomy:
        button(gui, "export", export, pick, "Export", on=is_watched, tip=tip)
    else:
        button(gui, "export", export, pick, symbol="export", on=is_watched, tip=tip)
    for (name, tip), place in reversed(list(zip(_FOLDS, folds, strict=True))):
        button(
            gui,
            ("fold", name),
            place,
            partial(preferences.toggle, name),
            symbol=name,
            quiet=True,
            tip=tip,
        )

    title = Box(box.x, y, x - box.x, theme.ROW)
    fonts = (theme.TITLE, theme.HEADING) if roomy else (theme.HEADING,)
    fitting = (font for font in fonts if text_width(session.file.title, font) <= title.width)
    label(gui.canvas, session.file.title, title, next(fitting, theme.STRONG), theme.TEXT)
    hint = " ".join(session.manager.scene.description.split())
    line = Box(box.x, box.y + 40, box.width, 18)
    label(gui.canvas, hint, line, theme.BODY if roomy else theme.SMALL, theme.MUTED)


def _open_menu(ui: Ui, anchor: Box) -> None:
    comparison = ui.comparison
    items = [
        Item("Beside itself as another kind", comparison.beside_another_kind, aside="K"),
        Item("Beside its saved version", comparison.beside_saved, aside="V"),
        Item("Match strength", comparison.toggle_match, comparison.matched, "M"),
        Item("Flip view", comparison.toggle_flip, comparison.flipped, "F"),
        Item("This pane at 30 fps", comparison.toggle_30_fps, ui.selection.pane.at_30_fps, "G"),
        Item("Full screen", ui.toggle_full_screen, aside="F11"),
    ]
    ui.open(Menu(anchor, items))


def _open_exports(ui: Ui, anchor: Box) -> None:
    items = [
        Item("To another engine…", partial(ask_export, ui), aside=f"{COMMAND}+E"),
        Item("A picture", ui.save_picture, aside="F12"),
        Item("An animation…", ui.save_animation, aside="Shift+F12"),
    ]
    ui.open(Menu(anchor, items, 232))
