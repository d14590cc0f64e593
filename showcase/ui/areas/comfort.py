"""Shake's own switch and slider. They are always in sight, under the list or else in the header."""

from showcase.paint.box import Box
from showcase.ui import theme
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.slider import slider
from showcase.ui.kit.widgets import switch
from showcase.ui.session.settings import SLIDER_MAX, Preferences

SWITCH_WIDTH = 72
_STEPS = 20  # of the slider, for each 100 %


def amount_of_shake(preferences: Preferences) -> str:
    intensity = preferences.intensity
    return f"{intensity * 100:.0f} %" if intensity else "Off"


def draw_shake_switch(gui: Gui, preferences: Preferences, box: Box) -> None:
    on, toggle = bool(preferences.intensity), preferences.toggle_shake
    tip = "Off is exactly still, and is remembered  (0)"
    switch(gui, "shake", box._replace(width=SWITCH_WIDTH), "Shake", on, toggle, tip=tip)


def draw_shake_slider(gui: Gui, preferences: Preferences, box: Box) -> None:

    def slide(share: float) -> None:
        preferences.change(intensity=round(share * SLIDER_MAX * _STEPS) / _STEPS, shake=True)

    def step(way: int, fine: bool) -> None:
        preferences.step_intensity(way * (0.01 if fine else 0.1))

    share = preferences.intensity / SLIDER_MAX
    slider(gui, "intensity", box, share, theme.ACCENT, slide, step, done=preferences.write)
