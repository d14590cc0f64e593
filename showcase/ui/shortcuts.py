"""The window's own keys. The help card and the manual are made from this table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from showcase.ui.areas.exporting import ask_export
from showcase.ui.areas.help import Help
from showcase.ui.areas.pickers import ask_delete, ask_duplicate, ask_new, ask_rename, pick_for_pane
from showcase.ui.kit.gui import NOWHERE
from showcase.ui.kit.keys import COMMAND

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
        heading: [(each.keys.replace("Ctrl", COMMAND), each.does) for each in section]
        for heading, section in SHORTCUTS.items()
    }
    ui.open(Help(sections))


def _key(keys: str, does: str, act: Act, *synonyms: str) -> Shortcut:
    name = keys.lower().removeprefix("hold ")
    return Shortcut(keys, does, dict.fromkeys((name, *synonyms), act))


def _pair(
    keys: str, does: str, names: str, act: Callable[[Ui, int], object], *, repeats: bool = False
) -> Shortcut:
    back, on = names.split()
    return Shortcut(keys, does, {back: lambda d: act(d, -1), on: lambda d: act(d, 1)}, repeats)


def _pick(ui: Ui) -> None:
    chip = ui.gui.find(("chip", ui.comparison.selected))
    pick_for_pane(ui, ui.comparison.selected, chip.box if chip else NOWHERE)


def _fold(area: str) -> Act:
    return lambda d: d.preferences.toggle(area)


def _panes(count: int) -> Act:
    return lambda d: d.comparison.set_count(count)


SHORTCUTS: dict[str, Sequence[Shortcut]] = {
    "Watch": (
        Shortcut(
            "0",
            "Shake off or on",
            # A French Mac's 0 key types à. Elsewhere that is a key of its own, so it only stops.
            {
                "0": lambda d: d.preferences.toggle_shake(),
                "à": lambda d: d.preferences.stop_shake(),
            },
        ),
        _pair(
            "−  =",
            "Less or more shake",
            "minus equal",
            lambda d, way: d.preferences.step_intensity(way / 10),
            repeats=True,
        ),
        _pair("↑  ↓", "Move through the list", "up down", lambda d, way: d.browser.step(way)),
        _pair(
            "PgUp  PgDn",
            "Previous or next scene",
            "pageup pagedown",
            lambda d, way: d.browser.step_scene(way),
        ),
        _key("J", "List scenes or presets", lambda d: d.browser.toggle_list()),
        _key("Ctrl+F", "Search the presets", lambda d: d.search()),
        _key("Space", "Pause", lambda d: d.manager.transport.toggle_pause()),
        _key("R", "Replay", lambda d: d.manager.restart()),
        _pair(
            ",  .",
            "A frame back or on",
            "comma period",
            lambda d, way: d.manager.step(way),
            repeats=True,
        ),
        _pair(
            "[  ]",
            "Slower or faster",
            "bracketleft bracketright",
            lambda d, way: d.manager.transport.step_speed(way),
        ),
        _key("L", "Loop", lambda d: d.manager.toggle_loop()),
        _key("Shift+L", "Loop from here, to here, or all", lambda d: d.manager.transport.mark()),
        _key("Enter", "Play the shake now", lambda d: d.act_now()),
    ),
    "Compare": (
        Shortcut("1 to 4", "That many panes", {str(count): _panes(count) for count in range(1, 5)}),
        _key("P", "Choose the pane's preset", _pick),
        _key("X", "Select the next pane", lambda d: d.comparison.select_next()),
        _key("K", "Beside another kind", lambda d: d.comparison.beside_another_kind()),
        _key("V", "Beside its saved version", lambda d: d.comparison.beside_saved()),
        _key("M", "Match strength", lambda d: d.comparison.toggle_match()),
        _key("F", "Flip view; X switches", lambda d: d.comparison.toggle_flip()),
        _key("G", "This pane at 30 fps", lambda d: d.comparison.toggle_30_fps()),
        _key("F4", "Roll another seed", lambda d: d.seeds.roll()),
    ),
    "Tune": (
        _key("F2", "Go to the tuning controls", lambda d: d.focus_panel()),
        Shortcut("Tab", "Next control; Shift goes back", {}),
        Shortcut("←  →", "Step a slider; Shift for less", {}),
        Shortcut("Enter", "Use it, or type its value", {}),
        _key("Hold B", "Feel the saved version", lambda d: d.tuner.hear_saved(True)),
        _key("Y", "Tune, YAML or Stages", lambda d: d.tuner.choose_tab(d.tuner.tab + 1)),
        _key("Ctrl+Z", "Undo", lambda d: d.tuner.undo()),
        _key("Ctrl+Y", "Redo", lambda d: d.tuner.redo(), "ctrl+shift+z"),
        _key("Ctrl+N", "New preset", ask_new),
        _key("Ctrl+D", "Duplicate the preset", ask_duplicate),
        _key("Ctrl+R", "Rename it", lambda d: ask_rename(d, d.tuner.name)),
        _key("Ctrl+Del", "Delete it", lambda d: ask_delete(d, d.tuner.name), "ctrl+delete"),
        _key("Ctrl+S", "Save", lambda d: d.save()),
        _key("Ctrl+L", "Live: save each change", lambda d: d.live.toggle()),
        _key("O", "Open in your editor", lambda d: d.open_file()),
        _key("C", "Copy the code for a game", lambda d: d.copy_code(), "ctrl+c"),
        _key("Ctrl+E", "Export to another engine", ask_export),
    ),
    "Window": (
        Shortcut(
            "N  I  T",
            "Fold lists, scope, panel",
            {"n": _fold("sidebar"), "i": _fold("scope"), "t": _fold("panel")},
        ),
        _key("F11", "Only the panes, full screen", lambda d: d.toggle_full_screen(), "z"),
        _key("F12", "Save a picture", lambda d: d.export(animated=False)),
        _key("Shift+F12", "Save an animation", lambda d: d.export(animated=True)),
        _key("F1", "This help; Esc closes it", show_help, "h", "question"),
        _key("Ctrl+Q", "Quit", lambda d: d.quit()),
    ),
    "Layers": (
        _key("F3", "Go to the lanes", lambda d: d.focus_lanes()),
        Shortcut("Arrows", "Pick a lane; move a handle", {}),
        Shortcut("Ctrl+Arrows", "Move a lane; pick a key", {}),
        Shortcut("Enter  Del", "Add or remove a key", {}),
    ),
}

BY_KEY = {key: each for column in SHORTCUTS.values() for each in column for key in each.acts}
