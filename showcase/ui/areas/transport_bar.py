"""Pause, step, scrub, loop and slow motion."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.scene.playback.transport import SPEEDS
from showcase.ui import theme
from showcase.ui.areas.marks import draw_marks
from showcase.ui.kit.gui import Command
from showcase.ui.kit.slider import slider
from showcase.ui.kit.widgets import button, segmented
from showcase.ui.ui import Ui

_SPEED_NAMES = [f"{speed:g}×" for speed in SPEEDS]


def draw_transport(ui: Ui, box: Box) -> None:
    gui, manager = ui.gui, ui.manager
    transport, take, roomy = manager.transport, manager.take, box.width >= 600
    row = Box(box.x, box.y + 10, box.width, theme.ROW)
    clock = Box(row.right - (264 if roomy else 216), row.y, 92 if roomy else 44, row.height)
    bar = Box(row.x + 128, row.y, clock.x - row.x - 132, row.height)
    start, end = transport.span
    state = (transport.paused, transport.span, take, take.inputs)

    def scrub(share: float) -> None:
        manager.scrub(start + share * (end - start))

    gui.keep("transport", row, state, partial(_draw_buttons, ui, row))
    share = (manager.time - start) / (end - start)
    slider(gui, "scrub", bar, share, theme.SOFT, scrub, lambda way, fine: manager.step(way))
    marks = (state, len(take.calls), transport.stretch, ui.selection.name)
    gui.keep("marks", bar.inset(0, -10), marks, partial(draw_marks, ui, bar))
    text = f"{manager.time - start:.2f}" + (f" / {round(end - start, 2):g} s" if roomy else " s")
    gui.canvas.text(text, clock.right, clock.mid_y, theme.SMALL, theme.MUTED, RIGHT)
    speeds = Box(row.right - 164, row.y, 164, row.height)
    gui.keep("speeds", speeds, state, partial(_draw_speeds, ui, speeds))


def _draw_buttons(ui: Ui, row: Box) -> None:
    manager, transport = ui.manager, ui.manager.transport
    buttons: tuple[tuple[str, Command, str], ...] = (
        ("replay", manager.restart, "Replay from the start  (R)"),
        ("back", partial(manager.step, -1), "A frame back  (,)"),
        ("play" if transport.paused else "pause", transport.toggle_pause, "Pause  (Space)"),
        ("forward", partial(manager.step, 1), "A frame on  (.)"),
    )
    for index, (symbol, click, tip) in enumerate(buttons):
        place = Box(row.x + 30 * index, row.y, 28, 28)
        button(ui.gui, ("transport", index), place, click, symbol=symbol, quiet=index != 2, tip=tip)


def _draw_speeds(ui: Ui, box: Box) -> None:
    manager, transport = ui.manager, ui.manager.transport
    on, tip = manager.take.repeats, "Repeat the timeline  (L)"
    button(
        ui.gui,
        "loop",
        box._replace(width=28),
        manager.toggle_loop,
        symbol="loop",
        on=on,
        quiet=True,
        tip=tip,
    )

    def choose(index: int) -> None:
        transport.speed = SPEEDS[index]

    place, chosen = Box(box.right - 128, box.y, 128, box.height), SPEEDS.index(transport.speed)
    segmented(ui.gui, "speed", place, _SPEED_NAMES, chosen, choose, "Slow motion  ([ and ])")
