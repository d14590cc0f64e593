"""The lists of scenes and presets, and the player's own settings under them."""

from collections.abc import Callable
from functools import partial

from showcase.paint.canvas import RIGHT, Box
from showcase.ui import theme
from showcase.ui.areas.pickers import ask_new
from showcase.ui.kit.gui import Command, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.slider import slider
from showcase.ui.kit.widgets import button, keycap, label, name_label, segmented, switch
from showcase.ui.model.settings import SLIDER_MAX
from showcase.ui.ui import Ui

_FOOT = 128
_TABS = ("Scenes", "Presets")


class Sidebar:
    def __init__(self, ui: Ui, show_help: Command) -> None:
        self._ui, self._show_help = ui, show_help
        self._lists = (Rows(), Rows())

    def draw(self, box: Box) -> None:
        gui, model = self._ui.gui, self._ui.model
        browser = self._ui.browser
        gui.add(Region("sidebar", box))
        icon(gui.canvas, "scope", 24, 26, theme.ACCENT)
        gui.canvas.text("Shake showcase", 40, 26, theme.HEADING, theme.TEXT)
        segmented(
            gui,
            "list",
            Box(8, 48, box.width - 16, 28),
            _TABS,
            browser.lists_presets,
            lambda tab: setattr(browser, "lists_presets", bool(tab)),
        )
        area = Box(8, 80, box.width - 16, box.height - 80 - _FOOT)
        if browser.lists_presets:
            chosen = model.comparison.pane.choice.preset
            rows = [
                Row(32, self._draw_new),
                *self._grouped(browser.preset_groups, self._draw_preset, chosen),
            ]
        else:
            chosen = model.file.name
            rows = self._grouped(browser.scene_groups, self._draw_scene, chosen)
        self._lists[browser.lists_presets].draw(gui, area, rows, chosen)
        self._draw_settings(Box(16, box.bottom - _FOOT, box.width - 32, _FOOT))

    def _draw_new(self, box: Box) -> None:
        place, click = Box(box.x, box.y + 4, box.width, theme.ROW), partial(ask_new, self._ui)
        button(self._ui.gui, "new", place, click, "+  New preset", quiet=True)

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
        room = Box(box.x + 8, box.y, box.width - 14 - reserve, box.height)
        name_label(
            gui.canvas,
            text,
            room,
            theme.STRONG if chosen else theme.BODY,
            theme.TEXT if chosen or lit else theme.SOFT,
        )
        return lit

    def _draw_scene(self, name: str, box: Box) -> None:
        model = self._ui.model

        def click() -> None:
            self._ui.browser.has_arrows = False
            model.open_scene(name)

        region = Region(("scene", name), box, click=click, tab_stop=name == model.file.name)
        self._draw_entry(region, model.catalog.scenes[name].title, name == model.file.name)

    def _draw_preset(self, name: str, box: Box) -> None:
        gui, model = self._ui.gui, self._ui.model
        comparison = model.comparison
        chosen = name == comparison.pane.choice.preset
        tip = model.presets[name].description
        region = Region(
            ("preset", name),
            box,
            click=partial(self._ui.browser.feel, name),
            tip=tip,
            tab_stop=chosen,
        )
        lit = self._draw_entry(region, name, chosen, reserve=24)
        if lit or gui.hover == ("beside", name):
            plus, add = Box(box.right - 26, box.y + 2, 24, 24), partial(comparison.add, name)
            button(gui, ("beside", name), plus, add, symbol="plus", tip="Compare it in a new pane")
            return
        panes = [i for i, pane in enumerate(comparison.panes) if pane.choice.label == name]
        for place, index in enumerate(reversed(panes)):
            gui.canvas.circle(box.right - 14 - 5 * place, box.mid_y, 4, theme.PANES[index])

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
