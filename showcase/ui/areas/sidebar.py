"""The lists of scenes and presets, and the player's own settings under them."""

from collections.abc import Callable
from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.ui import theme
from showcase.ui.areas.pickers import open_preset_menu
from showcase.ui.areas.sparkline import draw_sparkline
from showcase.ui.kit.gui import Command, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.keys import Key
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.slider import slider
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import button, keycap, label, name_label, segmented, switch
from showcase.ui.session.settings import SLIDER_MAX
from showcase.ui.ui import SEARCH, Ui

_FOOT = 128
_TABS = ("Scenes", "Presets")


class Sidebar:
    def __init__(self, ui: Ui, show_help: Command) -> None:
        self._ui, self._show_help = ui, show_help
        self._lists = (Rows(), Rows())
        self._presets = ui.session.presets

    def draw(self, box: Box) -> None:
        ui, session = self._ui, self._ui.session
        if not ui.is_dragging:  # a sparkline takes too long to follow a drag
            self._presets = session.presets
        if ui.browser.lists_presets:
            listed: object = (self._presets, session.defined, ui.comparison.choices)
        else:
            listed = (session.catalog, session.file.name)
        ui.gui.keep("sidebar", box, (listed, ui.preferences.now), partial(self._draw, box))

    def _draw(self, box: Box) -> None:
        gui, session = self._ui.gui, self._ui.session
        browser = self._ui.browser
        gui.add(Region("sidebar", box))
        icon(gui.canvas, "scope", 24, 26, theme.ACCENT)
        gui.canvas.text("Shake showcase", 40, 26, theme.HEADING, theme.TEXT)
        tabs = Box(8, 48, box.width - 16, 28)
        segmented(gui, "list", tabs, _TABS, browser.lists_presets, self._choose_list)
        new = Box(8, box.bottom - _FOOT - theme.ROW - 6, tabs.width, theme.ROW)
        area = Box(8, 80, tabs.width, new.y - 82)
        if browser.lists_presets:
            self._draw_search(Box(8, 82, tabs.width, theme.ROW))
            area = Box(8, 112, tabs.width, new.y - 114)
            chosen = session.selection.pane.choice.preset
            rows = self._grouped(browser.preset_groups, self._draw_preset, chosen)
            if not rows:
                empty = area.inset(8, 0)._replace(height=32)
                label(gui.canvas, "Nothing matches", empty, theme.BODY, theme.MUTED)
        else:
            chosen = session.file.name
            rows = self._grouped(browser.scene_groups, self._draw_scene, chosen)
        self._lists[browser.lists_presets].draw(gui, area, rows, chosen)
        button(gui, "new", new, self._ui.tuner.ask_new, "+  New preset")
        self._draw_settings(Box(16, box.bottom - _FOOT, box.width - 32, _FOOT))

    def _choose_list(self, tab: int) -> None:
        self._ui.browser.lists_presets = bool(tab)
        if tab and not self._ui.gui.focus_shown:
            self._ui.search()

    def _draw_search(self, box: Box) -> None:
        ui, search = self._ui, self._ui.search_text
        # The keys that stop the picture must work though this has the keyboard.
        passed_on = {"0": ui.preferences.toggle_shake, "space": ui.manager.transport.toggle_pause}

        def own_keys(key: Key) -> bool:
            if key.name in ("up", "down"):
                ui.browser.step(1 if key.name == "down" else -1)
            elif key.name == "escape" and search.text:
                search.replace_all("")
            elif key.name == "enter" and search.text and (best := ui.browser.best_match()):
                ui.browser.feel(best)
                ui.gui.give_focus(None)
            elif key.name in passed_on and not search.text:
                ui.gui.give_focus(None)
                passed_on[key.name]()
            else:
                return False
            return True

        text_field(ui.gui, SEARCH, box, search, own_keys, placeholder="Type to search")

    def _grouped(
        self, groups: dict[str, list[str]], draw: Callable[[str, Box], None], chosen: str
    ) -> list[Row]:
        """Tab stops only at the chosen one, as the arrows go through the rest."""
        rows = []
        for heading, names in groups.items():
            rows.append(Row(26, partial(self._draw_heading, heading), tab_stop=False))
            rows += [Row(theme.ROW, partial(draw, name), name, name == chosen) for name in names]
        return rows

    def _draw_heading(self, heading: str, box: Box) -> None:
        room = Box(box.x + 8, box.y + 7, box.width - 16, 20)
        label(
            self._ui.gui.canvas,
            heading.upper().replace("_", " "),
            room,
            theme.CAPTION,
            theme.MUTED,
        )

    def _draw_entry(self, region: Region, text: str, chosen: bool, reserve: float = 0) -> bool:
        gui, box = self._ui.gui, region.box
        lit = gui.add(region)
        if chosen or lit:
            gui.canvas.rect(box, theme.HOVER if chosen else theme.CONTROL, theme.RADIUS)
        room = Box(box.x + 8, box.y, box.width - 10 - reserve, box.height)
        name_label(
            gui.canvas,
            text,
            room,
            theme.STRONG if chosen else theme.BODY,
            theme.TEXT if chosen or lit else theme.SOFT,
        )
        return lit

    def _draw_scene(self, name: str, box: Box) -> None:
        session = self._ui.session

        def click() -> None:
            self._ui.browser.has_arrows = False
            session.open_scene(name)

        region = Region(("scene", name), box, click=click, tab_stop=name == session.file.name)
        self._draw_entry(region, session.catalog.scenes[name].title, name == session.file.name)

    def _draw_preset(self, name: str, box: Box) -> None:
        gui, session = self._ui.gui, self._ui.session
        comparison = session.comparison
        chosen = name == session.selection.pane.choice.preset
        tip = session.presets[name].description
        region = Region(
            ("preset", name),
            box,
            click=partial(self._ui.browser.feel, name),
            menu=lambda *_: open_preset_menu(self._ui, name, box),
            tip=tip,
            tab_stop=chosen,
        )
        lit = self._draw_entry(region, name, chosen, reserve=44)
        if lit or gui.hover in (("beside", name), ("more", name)):
            plus, add = Box(box.right - 48, box.y + 2, 22, 24), partial(comparison.add, name)
            button(gui, ("beside", name), plus, add, symbol="plus", tip="Compare it in a new pane")
            more = plus._replace(x=plus.right + 2)
            menu = partial(open_preset_menu, self._ui, name, more)
            button(gui, ("more", name), more, menu, symbol="more", tip="Duplicate, rename, delete")
            return
        panes = (i for i, pane in enumerate(comparison.panes) if pane.choice.label == name)
        colour = next((theme.PANES[index] for index in panes), theme.MUTED)
        plot = Box(box.right - 42, box.y + 5, 38, box.height - 10)
        draw_sparkline(gui.canvas, self._presets.get(name, session.presets[name]), plot, colour)

    def _draw_settings(self, box: Box) -> None:
        gui, preferences = self._ui.gui, self._ui.preferences
        canvas, now = gui.canvas, preferences.now
        canvas.rect(Box(0, box.y, box.width + 32, 1), theme.RULE)
        row = Box(box.x, box.y + 10, box.width, 24)
        on, tip = bool(preferences.intensity), "Off is exactly still, and is remembered  (0)"
        switch(gui, "shake", row._replace(width=80), "Shake", on, preferences.toggle_shake, tip=tip)
        amount = f"{preferences.intensity * 100:.0f} %" if on else "Off"
        label(canvas, amount, row, theme.BODY, theme.TEXT, RIGHT)
        slider(
            gui,
            "intensity",
            Box(box.x, box.y + 36, box.width, 20),
            preferences.intensity / SLIDER_MAX,
            theme.ACCENT,
            lambda share: preferences.change(
                intensity=round(share * SLIDER_MAX * 20) / 20, shake=True
            ),
            lambda way, fine: preferences.step_intensity(way * (0.01 if fine else 0.1)),
            done=preferences.write,
        )
        half = Box(box.x, box.y + 60, box.width / 2 - 8, 24)
        tip = "View bob and other motion in the group bob"
        switch(gui, "bob", half, "Bob", now.bob, partial(preferences.toggle, "bob"), tip=tip)
        half = Box(box.right - 74, half.y, 74, 24)
        switch(gui, "sound", half, "Sound", now.sound, partial(preferences.toggle, "sound"))

        keys = Box(box.x - 8, box.y + 92, box.width + 16, theme.ROW)
        if gui.add(Region("help", keys, click=self._show_help)):
            canvas.rect(keys, theme.CONTROL, theme.RADIUS)
        keycap(canvas, "F1", box.x, keys.mid_y)
        canvas.text("help", box.x + 32, keys.mid_y, theme.SMALL, theme.MUTED)
        keycap(canvas, "0", half.x - 4, keys.mid_y)
        canvas.text("shake off", half.x + 22, keys.mid_y, theme.SMALL, theme.MUTED)
