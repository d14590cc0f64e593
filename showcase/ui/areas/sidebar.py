"""The lists of scenes and presets, and Shake's own switch under them."""

from collections.abc import Callable
from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.ui import theme
from showcase.ui.areas import comfort
from showcase.ui.areas.pickers import open_preset_menu
from showcase.ui.areas.sparkline import draw_sparkline
from showcase.ui.focus import SEARCH
from showcase.ui.kit.gui import Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.keys import Key
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.text_field import text_field
from showcase.ui.kit.widgets import button, label, name_label, segmented
from showcase.ui.ui import Ui

_FOOT = 68
_TABS = ("Scenes", "Presets")


class Sidebar:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._lists = (Rows(), Rows())
        self._presets = ui.bench.session.presets

    def draw(self, box: Box) -> None:
        ui, session = self._ui, self._ui.bench.session
        if not ui.gui.is_dragging:  # a sparkline takes too long to follow a drag
            self._presets = session.presets
        if ui.bench.browser.lists_presets:
            listed: object = (self._presets, session.defined, ui.bench.comparison.choices)
        else:
            listed = (session.catalog, session.file.name)
        ui.gui.keep("sidebar", box, (listed, ui.bench.preferences.now), partial(self._draw, box))

    def _draw(self, box: Box) -> None:
        gui, session = self._ui.gui, self._ui.bench.session
        browser = self._ui.bench.browser
        gui.add(Region("sidebar", box))
        icon(gui.canvas, "scope", 22, 20, theme.ACCENT)
        gui.canvas.text("Shake showcase", 36, 20, theme.HEADING, theme.TEXT)
        tabs = Box(8, 40, box.width - 16, 28)
        segmented(gui, "list", tabs, _TABS, browser.lists_presets, self._choose_list)
        new = Box(8, box.bottom - _FOOT - theme.ROW - 6, tabs.width, theme.ROW)
        area = Box(8, 70, tabs.width, new.y - 72)
        if browser.lists_presets:
            self._draw_search(Box(8, 74, tabs.width, theme.ROW))
            area = Box(8, 104, tabs.width, new.y - 106)
            chosen = session.selection.pane.choice.preset
            rows = self._grouped(browser.preset_groups, self._draw_preset, chosen)
            if not rows:
                empty = area.inset(8, 0)._replace(height=32)
                label(gui.canvas, "Nothing matches", empty, theme.BODY, theme.MUTED)
        else:
            chosen = session.file.name
            rows = self._grouped(browser.scene_groups, self._draw_scene, chosen)
        self._lists[browser.lists_presets].draw(gui, area, rows, chosen)
        button(gui, "new", new, self._ui.bench.tuner.ask_new, "+  New preset")
        self._draw_foot(Box(16, box.bottom - _FOOT, box.width - 32, _FOOT))

    def _choose_list(self, tab: int) -> None:
        self._ui.bench.browser.lists_presets = bool(tab)
        if tab and not self._ui.gui.focus_shown:
            self._ui.search()

    def _draw_search(self, box: Box) -> None:
        ui, search = self._ui, self._ui.search_text
        # The keys that stop the picture must work though this has the keyboard.
        passed_on = {
            "0": ui.bench.preferences.toggle_shake,
            "space": ui.bench.manager.transport.toggle_pause,
        }

        def own_keys(key: Key) -> bool:
            if key.name in ("up", "down"):
                ui.bench.browser.step(1 if key.name == "down" else -1)
            elif key.name == "escape" and search.text:
                search.replace_all("")
            elif key.name == "enter" and search.text and (best := ui.bench.browser.best_match()):
                ui.bench.browser.feel(best)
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
        session = self._ui.bench.session

        def click() -> None:
            self._ui.bench.browser.leave_arrows_to_scene()
            session.open_scene(name)

        region = Region(("scene", name), box, click=click, tab_stop=name == session.file.name)
        self._draw_entry(region, session.catalog.scenes[name].title, name == session.file.name)

    def _draw_preset(self, name: str, box: Box) -> None:
        gui, session = self._ui.gui, self._ui.bench.session
        comparison = session.comparison
        chosen = name == session.selection.pane.choice.preset
        tip = session.presets[name].description
        region = Region(
            ("preset", name),
            box,
            click=partial(self._ui.bench.browser.feel, name),
            menu=lambda *_: open_preset_menu(self._ui.gui, self._ui.bench, name, box),
            tip=tip,
            tab_stop=chosen,
        )
        lit = self._draw_entry(region, name, chosen, reserve=30)
        if lit or gui.hover in (("beside", name), ("more", name)):
            plus, add = (
                Box(box.right - 48, box.y + 2, 22, 24),
                partial(self._ui.bench.browser.compare_with, name),
            )
            button(gui, ("beside", name), plus, add, symbol="plus", tip="Compare it in a new pane")
            more = plus._replace(x=plus.right + 2)
            menu = partial(open_preset_menu, self._ui.gui, self._ui.bench, name, more)
            button(gui, ("more", name), more, menu, symbol="more", tip="Duplicate, rename, delete")
            return
        panes = (i for i, pane in enumerate(comparison.panes) if pane.choice.label == name)
        colour = next((theme.PANES[index] for index in panes), theme.MUTED)
        plot = Box(box.right - 30, box.y + 5, 28, box.height - 10)
        draw_sparkline(gui.canvas, self._presets.get(name, session.presets[name]), plot, colour)

    def _draw_foot(self, box: Box) -> None:
        ui, canvas = self._ui, self._ui.gui.canvas
        canvas.rect(Box(0, box.y, box.width + 2 * box.x, 1), theme.RULE)
        row = Box(box.x, box.y + 10, box.width, 24)
        comfort.draw_shake_switch(ui.gui, ui.bench.preferences, row)
        label(
            canvas,
            comfort.amount_of_shake(ui.bench.preferences),
            row,
            theme.BODY,
            theme.TEXT,
            RIGHT,
        )
        comfort.draw_shake_slider(
            ui.gui, ui.bench.preferences, Box(box.x, row.bottom + 2, box.width, 20)
        )
