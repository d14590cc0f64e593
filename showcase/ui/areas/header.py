"""The scene's title and what to try in it, the tools for comparing, and the window's menu."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.paint.fonts import text_width
from showcase.scene.format.scene import MAX_PANES
from showcase.scene.playback.manager import SceneManager
from showcase.ui import theme
from showcase.ui.areas import comfort
from showcase.ui.kit.gui import Command, Gui
from showcase.ui.kit.keys import FULL_SCREEN
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.widgets import button, dropdown, label, menu_button, segmented, title_dropdown
from showcase.ui.session.browser import Browser
from showcase.ui.session.session import Session
from showcase.ui.ui import Ui

_COUNTS = [str(count + 1) for count in range(MAX_PANES)]
_ROOMY = 640


def description_box(header: Box) -> Box:
    return Box(header.x + 4, header.y + 36, header.width - 4, 20)


def description_of(manager: SceneManager) -> str:
    return " ".join(manager.scene.description.split())


def draw_header(ui: Ui, box: Box, *, has_list: bool, show_help: Command) -> None:
    settings = None if has_list else ui.bench.preferences.now
    state = (ui.bench.session.file, ui.bench.manager.scene, len(ui.bench.manager.panes), settings)
    ui.gui.keep("header", box, state, partial(_draw, ui, box, has_list, show_help))


def _draw(ui: Ui, box: Box, has_list: bool, show_help: Command) -> None:
    gui, roomy = ui.gui, box.width >= _ROOMY
    x, y = box.right, box.y + 6

    def from_the_right(width: float, gap: float) -> Box:
        nonlocal x
        x -= width + gap
        return Box(x + gap, y, width, theme.ROW)

    more, compare, counts = from_the_right(28, 4), from_the_right(88, 6), from_the_right(96, 12)
    shake = None if has_list else from_the_right(comfort.SWITCH_WIDTH + (108 if roomy else 52), 8)
    tip = f"{'Fold' if has_list else 'Show'} the scenes and presets  (N)"
    fold = Box(box.x, y, 28, theme.ROW)
    button(gui, "fold list", fold, ui.toggle_list, symbol="sidebar", quiet=True, tip=tip)
    _draw_title(
        ui.gui,
        ui.bench.session,
        ui.bench.browser,
        Box(fold.right, y, x - fold.right, theme.ROW),
        has_list,
    )
    if shake:
        _draw_shake(ui, shake, roomy)
    segmented(
        gui, "panes", counts, _COUNTS, len(ui.bench.manager.panes) - 1,
        lambda index: ui.bench.comparison.set_count(index + 1), "Panes side by side  (1 to 4)",
    )  # fmt: skip
    dropdown(
        gui,
        "compare",
        compare,
        "Compare",
        partial(_open_compare_menu, ui.gui, ui.bench.session, compare),
    )
    open_menu = partial(_open_window_menu, ui, show_help)
    menu_button(gui, "window menu", more, open_menu, "The window, pictures, sound and help")
    font = theme.BODY if roomy else theme.SMALL
    label(gui.canvas, description_of(ui.bench.manager), description_box(box), font, theme.MUTED)


def _draw_title(gui: Gui, session: Session, browser: Browser, box: Box, has_list: bool) -> None:
    title = session.file.title
    font = theme.HEADING if text_width(title, theme.HEADING) + 30 <= box.width else theme.STRONG
    if has_list:
        label(gui.canvas, title, box.inset(6, 0), font, theme.TEXT)
    else:
        title_dropdown(
            gui,
            "scenes",
            box,
            title,
            font,
            partial(_pick_scene, gui, session, browser),
            "Another scene",
        )


def _draw_shake(ui: Ui, box: Box, with_amount: bool) -> None:
    comfort.draw_shake_switch(ui.gui, ui.bench.preferences, box)
    track = Box(box.x + comfort.SWITCH_WIDTH + 4, box.y, 64 if with_amount else 48, box.height)
    comfort.draw_shake_slider(ui.gui, ui.bench.preferences, track)
    if with_amount:
        label(
            ui.gui.canvas,
            comfort.amount_of_shake(ui.bench.preferences),
            box,
            theme.SMALL,
            theme.MUTED,
            RIGHT,
        )


def _pick_scene(gui: Gui, session: Session, browser: Browser, anchor: Box) -> None:
    items = [
        Item(
            session.catalog.scenes[name].title,
            partial(session.open_scene, name),
            name == session.file.name,
            section,
        )
        for section, names in browser.scene_groups.items()
        for name in names
    ]
    gui.open(Menu(anchor, items, 280))


def _open_compare_menu(gui: Gui, session: Session, anchor: Box) -> None:
    comparison = session.comparison
    items = [
        Item("Beside itself as another kind", comparison.beside_another_kind, aside="K"),
        Item("Beside its saved version", comparison.beside_saved, aside="V"),
        Item("Match their strength", comparison.toggle_match, comparison.matched, "M"),
        Item("One at a time, at full size", comparison.toggle_flip, comparison.flipped, "F"),
        Item(
            "This pane at 30 fps", comparison.toggle_30_fps, session.selection.pane.at_30_fps, "G"
        ),
    ]
    gui.open(Menu(anchor, items))


def _open_window_menu(ui: Ui, show_help: Command, anchor: Box) -> None:
    now = ui.bench.preferences.now

    def setting(text: str, name: str, key: str = "") -> Item:
        return Item(text, partial(ui.bench.preferences.toggle, name), getattr(now, name), key)

    items = [
        setting("Scope", "scope", "I"),
        setting("Tuning panel", "panel", "T"),
        Item("Full screen", ui.toggle_full_screen, aside=FULL_SCREEN),
        setting("Sound", "sound"),
        setting("View bob", "bob"),
        Item("Save a picture", ui.save_picture, aside="F12"),
        Item("Save an animation…", ui.save_animation, aside="Shift+F12"),
        Item("Keys", show_help, aside="F1"),
    ]
    ui.gui.open(Menu(anchor, items))
