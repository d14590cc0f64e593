"""Choose what the scope plots: a channel of the motion, its spectrum, or a gamepad's motors."""

from functools import partial

from showcase.paint.box import Box
from showcase.ui import theme
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.widgets import title_dropdown
from showcase.ui.scope.instruments import MOTORS, PLOTTED, Instruments
from showcase.ui.session.settings import Preferences


def draw_channel_button(
    gui: Gui, instruments: Instruments, preferences: Preferences, box: Box
) -> None:
    name, tip = PLOTTED[instruments.shown_channel], "Plot another channel, or the spectrum"
    draw = partial(
        title_dropdown,
        gui,
        "channel",
        box,
        name,
        theme.BODY,
        partial(_open, gui, instruments, preferences),
        tip,
    )
    gui.keep("channel", box, name, draw)


def _open(gui: Gui, instruments: Instruments, preferences: Preferences, anchor: Box) -> None:

    def choose(channel: int) -> None:
        instruments.channel = channel

    def toggle_spectrum() -> None:
        instruments.spectrum = not instruments.as_spectrum
        if instruments.channel == MOTORS:
            instruments.channel = None

    items = [
        Item(
            name,
            partial(choose, index),
            index == instruments.shown_channel,
            "heavy is thick" if index == MOTORS else "",
        )
        for index, name in enumerate(PLOTTED)
    ]
    items += [
        Item("As a spectrum", toggle_spectrum, instruments.as_spectrum),
        Item(
            "Feel it in a gamepad",
            partial(preferences.toggle, "gamepad"),
            preferences.now.gamepad,
        ),
    ]
    gui.open(Menu(anchor, items, 216))
