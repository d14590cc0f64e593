"""Pause, replay, scrub and slow motion."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.paint.colour import faded
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.transport import SPEEDS
from showcase.ui import theme
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.slider import KNOB, slider
from showcase.ui.kit.widgets import button
from showcase.ui.scope.mixing import Mixing

_ROOMY = 400


def draw_transport(gui: Gui, mixing: Mixing, manager: SceneManager, row: Box) -> None:
    transport = manager.transport
    start, end = transport.span
    roomy, buttons = row.width >= _ROOMY, row._replace(width=54)
    speed = Box(row.right - 44, row.y, 44, row.height)
    clock_width = 92 if roomy else 48
    bar = Box(buttons.right + 4, row.y, speed.x - clock_width - buttons.right - 4, row.height)

    def scrub(share: float) -> None:
        manager.scrub(start + share * (end - start))

    gui.keep("transport", buttons, transport.paused, partial(_draw_buttons, gui, manager, buttons))
    if loop := mixing.loop:
        track = bar.inset(KNOB, 4)
        left, right = (track.x + track.width * time / (end - start) for time in loop)
        gui.canvas.rect(track._replace(x=left, width=right - left), faded(theme.ACCENT, 0.25), 4)
    share = (manager.time - start) / (end - start)
    slider(gui, "scrub", bar, share, theme.SOFT, scrub, lambda way, fine: manager.step(way))
    text = f"{manager.time - start:.2f}" + (f" / {round(end - start, 2):g} s" if roomy else " s")
    gui.canvas.text(text, speed.x - 4, row.mid_y, theme.SMALL, theme.MUTED, RIGHT)
    gui.keep("speed", speed, transport.speed, partial(_draw_speed, gui, manager, speed))


def _draw_buttons(gui: Gui, manager: SceneManager, box: Box) -> None:
    transport = manager.transport
    first, second = box._replace(width=26), Box(box.right - 26, box.y, 26, box.height)
    symbol = "play" if transport.paused else "pause"
    button(gui, "pause", first, transport.toggle_pause, symbol=symbol, tip="Pause  (Space)")
    tip = "Replay from the start  (R)"
    button(gui, "replay", second, manager.restart, symbol="replay", quiet=True, tip=tip)


def _draw_speed(gui: Gui, manager: SceneManager, box: Box) -> None:
    speed, open_menu = manager.transport.speed, partial(_open_menu, gui, manager, box)
    tip = "Slow motion, single frames and looping"
    button(gui, "speed", box, open_menu, f"{speed:g}×", on=speed != 1, quiet=True, tip=tip)


def _open_menu(gui: Gui, manager: SceneManager, anchor: Box) -> None:

    def set_speed(speed: float) -> None:
        manager.transport.speed = speed

    items = [
        Item(f"{speed:g}× speed", partial(set_speed, speed), speed == manager.transport.speed)
        for speed in reversed(SPEEDS)
    ]
    items += [
        Item("A frame back", partial(manager.step, -1), aside=","),
        Item("A frame on", partial(manager.step, 1), aside="."),
        Item("Repeat the timeline", manager.toggle_loop, manager.take.repeats, "L"),
        Item("Mark a loop's start or end", manager.transport.mark, aside="Shift+L"),
    ]
    gui.open(Menu(anchor, items, 280))
