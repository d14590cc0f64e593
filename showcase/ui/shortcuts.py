"""The window's own keys. The help card and the manual are made from this table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from showcase.ui.areas.help import Help
from showcase.ui.areas.pickers import pick_for_pane
from showcase.ui.areas.to_game import open_to_game
from showcase.ui.kit.gui import NOWHERE
from showcase.ui.kit.keys import COMMAND, FULL_SCREEN

if TYPE_CHECKING:  # it needs OpenGL, and the manual is made from the keys without
    from showcase.ui.ui import Ui

Act = Callable[["Ui"], object]


class Shortcut(NamedTuple):
    keys: str
    does: str
    acts: dict[str, Act]
    repeats: bool = False


def show_help(ui: Ui) -> None:
    sections = {
        heading: [(_on_this_keyboard(each.keys), each.does) for each in section]
        for heading, section in SHORTCUTS.items()
    }
    ui.gui.open(Help(sections))


def _on_this_keyboard(keys: str) -> str:
    return keys.replace("Ctrl", COMMAND).replace("F11", FULL_SCREEN)


def _key(keys: str, does: str, act: Act, *synonyms: str) -> Shortcut:
    name = keys.lower().removeprefix("hold ")
    return Shortcut(keys, does, dict.fromkeys((name, *synonyms), act))


def _pair(
    keys: str, does: str, names: str, act: Callable[[Ui, int], object], *, repeats: bool = False
) -> Shortcut:
    back, on = names.split()
    return Shortcut(keys, does, {back: lambda ui: act(ui, -1), on: lambda ui: act(ui, 1)}, repeats)


def _pick(ui: Ui) -> None:
    chip = ui.gui.find(("chip", ui.bench.selection.pane_index)) or ui.gui.find("tuned")
    pick_for_pane(ui.gui, ui.bench, ui.bench.selection.pane_index, chip.box if chip else NOWHERE)


def _fold(area: str) -> Act:
    return lambda ui: ui.bench.preferences.toggle(area)


def _panes(count: int) -> Act:
    return lambda ui: ui.bench.comparison.set_count(count)


SHORTCUTS: dict[str, Sequence[Shortcut]] = {
    "Watch": (
        Shortcut(
            "0",
            "Shake off or on",
            # A French Mac's 0 key types à. Elsewhere that is a key of its own, so it only stops.
            {
                "0": lambda ui: ui.bench.preferences.toggle_shake(),
                "à": lambda ui: ui.bench.preferences.stop_shake(),
            },
        ),
        _pair(
            "−  =",
            "Less or more shake",
            "minus equal",
            lambda ui, way: ui.bench.preferences.step_intensity(way / 10),
            repeats=True,
        ),
        _pair(
            "↑  ↓", "Move through the list", "up down", lambda ui, way: ui.bench.browser.step(way)
        ),
        _pair(
            "PgUp  PgDn",
            "Previous or next scene",
            "pageup pagedown",
            lambda ui, way: ui.bench.browser.step_scene(way),
        ),
        _key("J", "List scenes or presets", lambda ui: ui.switch_lists()),
        _key("Ctrl+F", "Search the presets", lambda ui: ui.search()),
        _key("Space", "Pause", lambda ui: ui.bench.manager.transport.toggle_pause()),
        _key("R", "Replay", lambda ui: ui.bench.manager.restart()),
        _pair(
            ",  .",
            "A frame back or on",
            "comma period",
            lambda ui, way: ui.bench.manager.step(way),
            repeats=True,
        ),
        _pair(
            "[  ]",
            "Slower or faster",
            "bracketleft bracketright",
            lambda ui, way: ui.bench.manager.transport.step_speed(way),
        ),
        _key("L", "Repeat the timeline", lambda ui: ui.bench.manager.toggle_loop()),
        _key(
            "Shift+L",
            "Mark a loop's start or end",
            lambda ui: ui.bench.manager.transport.mark(),
        ),
        _key("Enter", "Play the shake now", lambda ui: ui.bench.act_now()),
    ),
    "Compare": (
        Shortcut("1 to 4", "That many panes", {str(count): _panes(count) for count in range(1, 5)}),
        _key("P", "Choose the pane's preset", _pick),
        _key("X", "Select the next pane", lambda ui: ui.bench.selection.select_next_pane()),
        _key("K", "Beside another kind", lambda ui: ui.bench.comparison.beside_another_kind()),
        _key("V", "Beside its saved version", lambda ui: ui.bench.comparison.beside_saved()),
        _key("M", "Match their strength", lambda ui: ui.bench.comparison.toggle_match()),
        _key("F", "One at a time; X switches", lambda ui: ui.bench.comparison.toggle_flip()),
        _key("G", "This pane at 30 fps", lambda ui: ui.bench.comparison.toggle_30_fps()),
        _key("F4", "Roll another seed", lambda ui: ui.bench.seeds.roll()),
    ),
    "Tune": (
        _key("F2", "Go to the panel", lambda ui: ui.focus_panel()),
        Shortcut("Tab", "Next control; Shift goes back", {}),
        Shortcut("←  →", "Step a slider; Shift for less", {}),
        Shortcut("Enter", "Use it, or type its value", {}),
        _key("Hold B", "Feel the saved version", lambda ui: ui.bench.tuner.play_saved(True)),
        _key(
            "Y",
            "Tune, YAML or Stages",
            lambda ui: ui.bench.tuner.choose_tab(ui.bench.selection.tab + 1),
        ),
        _key("Ctrl+Z", "Undo", lambda ui: ui.bench.undo.undo()),
        _key("Ctrl+Y", "Redo", lambda ui: ui.bench.undo.redo(), "ctrl+shift+z"),
        _key("Ctrl+N", "New preset", lambda ui: ui.bench.tuner.ask_new()),
        _key("Ctrl+D", "Duplicate the preset", lambda ui: ui.bench.tuner.ask_duplicate()),
        _key(
            "Ctrl+R", "Rename it", lambda ui: ui.bench.renaming.ask_rename(ui.bench.selection.name)
        ),
        _key(
            "Ctrl+Del",
            "Delete it",
            lambda ui: ui.bench.renaming.ask_delete(ui.bench.selection.name),
            "ctrl+delete",
            "ctrl+backspace",  # the key that a Mac calls delete
        ),
        _key("Ctrl+S", "Save", lambda ui: ui.bench.save()),
        _key("Ctrl+L", "Live: save each change", lambda ui: ui.bench.toggle_live()),
        _key("O", "Open in your editor", lambda ui: ui.bench.open_file()),
        _key("C", "Copy the lines for your game", lambda ui: ui.copy_code(), "ctrl+c"),
        _key("Ctrl+E", "Take it into your game", open_to_game),
    ),
    "Window": (
        Shortcut(
            "N  I  T",
            "Fold the list, scope or panel",
            {"n": lambda ui: ui.toggle_list(), "i": _fold("scope"), "t": _fold("panel")},
        ),
        _key("F11", "Only the panes, full screen", lambda ui: ui.toggle_full_screen(), "z"),
        _key("F12", "Save a picture", lambda ui: ui.save_picture()),
        _key("Shift+F12", "Save an animation", lambda ui: ui.save_animation()),
        _key("F1", "This help; Esc closes it", show_help, "h", "question"),
        _key("Ctrl+Q", "Quit", lambda ui: ui.quit()),
    ),
    "Layers": (
        _key("F3", "Go to the lanes", lambda ui: ui.focus_lanes()),
        Shortcut("Arrows", "Pick a lane; move a handle", {}),
        Shortcut("Ctrl+Arrows", "Move a lane; pick a key", {}),
        Shortcut("Enter  Del", "Add or remove a key", {}),
        Shortcut("Shift+Del", "Clear a curve's channel", {}),
    ),
}

BY_KEY = {key: each for column in SHORTCUTS.values() for each in column for key in each.acts}
