"""Buttons, switches and labels."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from showcase.paint.colour import WHITE, Colour, blend
from showcase.paint.fonts import Font, shorten, text_width, wrap
from showcase.ui import theme
from showcase.ui.kit.gui import Command, Gui, Region
from showcase.ui.kit.icons import icon


def label(
    canvas: Canvas, text: str, box: Box, font: Font, colour: Colour, align: float = LEFT
) -> None:
    """One line in the middle of the box's height, cut to its width."""
    x, y, width, height = box
    canvas.text(shorten(text, font, width), x + width * align, y + height / 2, font, colour, align)


def short_name(name: str, font: Font, width: float) -> str:
    """Cut in the middle, since names that belong together differ at their ends."""
    return shorten(name, font, width, keep_end=0.45)


def name_label(canvas: Canvas, name: str, box: Box, font: Font, colour: Colour) -> None:
    canvas.text(short_name(name, font, box.width), box.x, box.mid_y, font, colour)


def paragraph(canvas: Canvas, text: str, box: Box, font: Font, colour: Colour) -> int:
    """As many lines as the box holds. Returns how many it took."""
    lines = wrap(text, font, box.width, max(int(box.height // theme.LINE), 1))
    for row, line in enumerate(lines):
        canvas.text(line, box.x, box.y + (row + 0.5) * theme.LINE, font, colour)
    return len(lines)


def button_width(text: str) -> int:
    return round(text_width(text, theme.BODY)) + 20


def button(
    gui: Gui,
    id: Hashable,
    box: Box,
    click: Command | None,
    text: str = "",
    *,
    symbol: str = "",
    on: bool = False,
    fill: Colour | None = None,
    quiet: bool = False,
    tip: str = "",
) -> None:
    """With no `click` it is greyed out. `fill` makes it the main one; `quiet` drops its ground."""
    lit = gui.add(Region(id, box, click=click, tip=tip)) and click is not None
    font, ink = theme.BODY, theme.FAINT if not click else theme.TEXT if lit or on else theme.SOFT
    if fill and click:
        gui.canvas.rect(box, blend(fill, WHITE, 0.25) if lit else fill, theme.RADIUS)
        font, ink = theme.STRONG, theme.ON_ACCENT
    elif on or lit or not quiet:
        ground = theme.CHOSEN if on else theme.HOVER if lit else theme.CONTROL
        gui.canvas.rect(box, ground, theme.RADIUS)
    if symbol:
        icon(gui.canvas, symbol, box.mid_x, box.mid_y, ink)
    else:
        label(gui.canvas, text, box.inset(2, 0), font, ink, CENTRE)


def chip(
    gui: Gui,
    id: Hashable,
    box: Box,
    click: Command,
    text: str,
    fill: Colour | None,
    tip: str = "",
    *,
    tab_stop: bool = True,
) -> None:
    """A very small button, which has a `fill` while it is on."""
    lit = gui.add(Region(id, box, click=click, tip=tip, tab_stop=tab_stop))
    ink = theme.TEXT if lit or fill == theme.CHOSEN else theme.MUTED
    if fill or lit:
        gui.canvas.rect(box, fill or theme.CHOSEN, 4)
    if fill and fill != theme.CHOSEN:
        ink = theme.ON_ACCENT
    gui.canvas.text(text, box.mid_x, box.mid_y, theme.CAPTION, ink, CENTRE)


def segmented(
    gui: Gui,
    id: Hashable,
    box: Box,
    options: Sequence[str],
    chosen: int | None,
    choose: Callable[[int], object],
    tip: str | tuple[str, ...] = "",
) -> None:
    """A row of choices, each as wide as its text needs and then some. They may share one tip."""
    gui.canvas.rect(box, theme.CONTROL, theme.RADIUS)
    widths = [text_width(option, theme.BODY) for option in options]
    spare, x = (box.width - sum(widths)) / len(options), box.x
    for index, (option, width) in enumerate(zip(options, widths, strict=True)):
        cell = Box(round(x), box.y, round(x + width + spare) - round(x), box.height)
        click, own = partial(choose, index), tip if isinstance(tip, str) else tip[index]
        button(gui, (id, index), cell, click, option, on=index == chosen, quiet=True, tip=own)
        x += width + spare


def segmented_width(options: Sequence[str]) -> int:
    return sum(map(button_width, options))


def switch_width(text: str) -> int:
    return round(text_width(text, theme.BODY)) + 34


def switch(
    gui: Gui,
    id: Hashable,
    box: Box,
    text: str,
    on: bool,
    toggle: Command,
    *,
    colour: Colour = theme.ACCENT,
    tip: str = "",
) -> None:
    lit = gui.add(Region(id, box, click=toggle, tip=tip))
    canvas, track = gui.canvas, Box(box.x, round(box.mid_y) - 7, 26, 14)
    canvas.rect(track, colour if on else theme.CHOSEN, 7)
    canvas.circle(
        track.x + (19 if on else 7), track.mid_y, 5, theme.ON_ACCENT if on else theme.SOFT
    )
    room = Box(box.x + 33, box.y, box.width - 32, box.height)
    label(canvas, text, room, theme.BODY, theme.TEXT if lit else theme.SOFT)


def dropdown(gui: Gui, id: Hashable, box: Box, text: str, click: Command, tip: str = "") -> None:
    lit = gui.add(Region(id, box, click=click, tip=tip))
    gui.canvas.rect(box, theme.HOVER if lit else theme.CONTROL, theme.RADIUS)
    room = Box(box.x + 8, box.y, box.width - 33, box.height)
    label(gui.canvas, text, room, theme.BODY, theme.TEXT, RIGHT)
    icon(gui.canvas, "caret", box.right - 14, box.mid_y, theme.MUTED)


def title_dropdown(
    gui: Gui,
    id: Hashable,
    room: Box,
    text: str,
    font: Font,
    open_at: Callable[[Box], object],
    tip: str,
) -> None:
    """A heading that opens a menu. It takes as much of `room` as its text needs."""
    text = short_name(text, font, room.width - 30)
    box = room._replace(width=round(text_width(text, font)) + 30)
    if gui.add(Region(id, box, click=partial(open_at, box), tip=tip)):
        gui.canvas.rect(box, theme.CONTROL, theme.RADIUS)
    gui.canvas.text(text, box.x + 6, box.mid_y, font, theme.TEXT)
    icon(gui.canvas, "caret", box.right - 12, box.mid_y, theme.MUTED)


def menu_button(
    gui: Gui,
    id: Hashable,
    box: Box,
    open_at: Callable[[Box], object],
    tip: str,
    symbol: str = "more",
) -> None:
    button(gui, id, box, partial(open_at, box), symbol=symbol, quiet=True, tip=tip)


def keycap_width(key: str) -> int:
    return max(round(text_width(key, theme.CAPTION)) + 12, 20)


def keycap(canvas: Canvas, key: str, x: float, y: float) -> None:
    """From its left edge and the middle of its height."""
    box = Box(x, round(y) - 10, keycap_width(key), 20)
    canvas.rect(box, theme.HOVER, 4)
    canvas.text(key, box.mid_x, box.mid_y, theme.CAPTION, theme.SOFT, CENTRE)


def card(canvas: Canvas, box: Box) -> None:
    """Something that floats above the window."""
    canvas.rect(box._replace(y=box.y + 6), theme.SHADOW, 12, soft=28)
    canvas.rect(box.inset(-1, -1), theme.CHOSEN, 11)
    canvas.rect(box, theme.SURFACE, 10)
