"""A slider. It deals in shares from 0 to 1, and leaves their meaning to its caller."""

from collections.abc import Callable, Hashable

from showcase.paint.box import Box
from showcase.paint.colour import Colour
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui, Region
from showcase.ui.kit.keys import Key

KNOB = 6
_FINE = 0.1
_STEPS = {"left": -1, "right": 1}


def slider(
    gui: Gui,
    id: Hashable,
    box: Box,
    share: float | None,
    colour: Colour,
    slide: Callable[[float], object],
    step: Callable[[int, bool], object],
    *,
    grab: Command | None = None,
    done: Command | None = None,
    cancel: Command | None = None,
    enter: Command | None = None,
) -> bool:
    """`step` gets a direction, and whether Shift asks for a fine one. Returns whether it is lit."""
    left, length = box.x + KNOB, box.width - 2 * KNOB
    shown = min(max(share or 0.0, 0.0), 1.0)

    def press(x: float, y: float) -> None:
        if grab:
            grab()
        on_knob = share is not None and abs(x - left - shown * length) <= KNOB + 2
        gui.grip = (x, shown if on_knob else (x - left) / length)
        if not on_knob:
            drag(x, y)

    def drag(x: float, _: float) -> None:
        last_x, last = gui.grip
        now = last + (x - last_x) / length * (_FINE if gui.shift else 1)
        gui.grip = (x, now)
        slide(min(max(now, 0.0), 1.0))

    def key(key: Key) -> bool:
        if key.name in _STEPS and not key.command:
            step(_STEPS[key.name], key.shift)
        elif key.name == "enter" and enter:
            enter()
        else:
            return False
        return True

    lit = gui.add(Region(id, box, press=press, drag=drag, release=done, cancel=cancel, key=key))
    canvas, y = gui.canvas, round(box.mid_y)
    canvas.rect(Box(box.x, y - 2, box.width, 4), theme.HOVER, 2)
    if share is None:
        canvas.circle(left, y, KNOB - 1, theme.MUTED if lit else theme.FAINT)
    else:
        canvas.rect(Box(box.x, y - 2, KNOB + shown * length, 4), colour, 2)
        canvas.circle(left + shown * length, y, KNOB + 1 if lit else KNOB, theme.TEXT)
    return lit
