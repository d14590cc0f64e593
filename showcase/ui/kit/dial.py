"""A dial for a direction, in degrees anticlockwise from the right."""

import math
from collections.abc import Callable, Hashable

from showcase.paint.box import Box
from showcase.paint.colour import Colour
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui, Region
from showcase.ui.kit.keys import Key

_STEP = 15  # Shift makes it 1
_WAYS = {"left": 1, "right": -1}


def dial(
    gui: Gui,
    id: Hashable,
    box: Box,
    degrees: float,
    colour: Colour,
    turn_to: Callable[[float], object],
    *,
    dragged: Command,
    stepped: Command,
    cancel: Command,
) -> None:
    def drag(x: float, y: float) -> None:
        step = 1 if gui.shift else _STEP
        turn_to(round(math.degrees(math.atan2(box.mid_y - y, x - box.mid_x)) / step) * step)

    def key(key: Key) -> bool:
        if way := _WAYS.get(key.name):
            turn_to(round(degrees) + way * (1 if key.shift else _STEP))
            stepped()
        return bool(way)

    lit = gui.add(Region(id, box, press=drag, drag=drag, release=dragged, cancel=cancel, key=key))
    canvas, angle, hand = gui.canvas, math.radians(degrees), box.width / 2 - 7
    tip = (box.mid_x + hand * math.cos(angle), box.mid_y - hand * math.sin(angle))
    canvas.circle(box.mid_x, box.mid_y, box.width / 2, theme.HOVER if lit else theme.CONTROL)
    canvas.line(box.mid_x, box.mid_y, *tip, colour, 2.5)
    canvas.circle(*tip, 4, theme.TEXT)
