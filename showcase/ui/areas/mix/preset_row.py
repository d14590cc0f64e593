"""One preset's row: its name, its plays, its figures and its Size."""

from collections.abc import Callable
from functools import partial

import numpy as np

from showcase.analysis.measures import figure
from showcase.analysis.sampling import Floats
from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.paint.colour import blend
from showcase.paint.fonts import text_width
from showcase.scene.playback.manager import RUN_UP
from showcase.scene.playback.mix import Solo
from showcase.scene.playback.pane import Part
from showcase.ui import theme
from showcase.ui.areas.mix.art import draw_plays
from showcase.ui.areas.mix.columns import Columns, cell, draw_figures
from showcase.ui.areas.pickers import pick_preset
from showcase.ui.areas.time_axis import draw_grid
from showcase.ui.kit import widgets
from showcase.ui.kit.gui import NOWHERE, Gui, Region
from showcase.ui.kit.keys import Key
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.slider import slider
from showcase.ui.scope.lanes.axes import LaneAxes
from showcase.ui.scope.mixing import Mixing, MixRow
from showcase.ui.scope.scale import scale_of
from showcase.ui.session.master_sliders import Figure, stepped
from showcase.ui.workbench import Workbench

_CHIP = 18
_REACH = 5  # pixels from a play, within which a click is on it
_NOTICEABLE = 0.05  # pixels
_JUST_PLAYED = 0.3  # seconds after a play, in which Left goes on to the one before it
_ROOMY = 400  # pixels of a row, in which a trial's tag leaves most of the plays in sight

# Adds the region of a row's plays. It is given what a click at a time does.
AddBody = Callable[[object, Box, Callable[[float], None]], None]


def draw_preset_row(
    gui: Gui,
    bench: Workbench,
    row: MixRow,
    columns: Columns,
    axes: LaneAxes,
    top: float,
    add_body: AddBody,
    box: Box,
) -> None:
    """`top` is the size that fills a row."""
    part, audition = (row.part, bench.preview.audition)
    box, selected = box._replace(height=box.height - 1), part.playing == bench.selection.name
    is_heard = any(map(audition.is_heard, part.cue_names))
    has_size = part.playing in bench.session.presets
    size = bench.master.figure(part.playing, "size", dragging=gui.is_dragging) if has_size else None

    def draw() -> None:
        gui.canvas.rect(box, theme.LANE_CHOSEN if selected else theme.LANE, 4)
        _draw_head(gui, bench, row, cell(columns.head, box), selected, is_heard)
        add_body(part.name, cell(columns.time, box), partial(_click, bench.mixing, row, axes))
        state = (row.solos, axes, box, top, selected, is_heard)
        gui.keep(
            ("mix art", part.name),
            NOWHERE,
            state,
            partial(_draw_art, gui, row, axes, top, box, selected, is_heard),
        )
        if part.playing != part.name:
            _draw_trial(gui, bench.mixing, part, cell(columns.time, box))
        count, plays = max(len(each.times) for each in row.solos.values()), cell(columns.plays, box)
        widgets.label(gui.canvas, str(count), plays.inset(2, 0), theme.SMALL, theme.MUTED, RIGHT)
        peaks = {pane: _peak_of(each) for pane, each in row.solos.items()}
        draw_figures(gui.canvas, cell(columns.peak, box), peaks, is_heard=is_heard)
        if size and size.value:
            _draw_size(gui, bench, part, size, cell(columns.size, box).inset(6, 0), selected)

    gui.keep(("mix row", part.name), box, (row, columns, axes, top, selected, audition, size), draw)


def _draw_head(
    gui: Gui, bench: Workbench, row: MixRow, box: Box, selected: bool, is_heard: bool
) -> None:
    part, preview = (row.part, bench.preview)
    gui.add(
        Region(
            ("row", part.name), box, click=partial(bench.mixing.tune, part),
            key=partial(_key, bench.mixing, row),
            menu=lambda x, y: _open_menu(gui, bench, part, Box(x, y, 0, 0)),
        )
    )  # fmt: skip
    if selected:
        gui.canvas.rect(
            Box(box.x, box.y + 2, 3, box.height - 4), theme.PANES[bench.selection.pane_index], 1.5
        )
    ink = theme.MUTED if not is_heard else theme.TEXT if selected else theme.SOFT
    name = Box(box.x + 9, box.y, box.width - 3 * _CHIP - 13, box.height)
    widgets.name_label(gui.canvas, part.name, name, theme.SMALL, ink)
    places = (
        Box(name.right + slot * _CHIP, round(box.mid_y) - 8, _CHIP - 1, 16) for slot in range(3)
    )
    toggles = (
        (
            "M",
            preview.toggle_part_mute,
            preview.audition.muted,
            "Mute this preset for now",
        ),
        ("S", preview.toggle_part_solo, preview.audition.soloed, "Solo: feel this preset alone"),
    )
    for text, toggle, switched, tip in toggles:
        fill = theme.WARNING if switched & part.cue_names else None
        widgets.chip(
            gui,
            (text, part.name),
            next(places),
            partial(toggle, part),
            text,
            fill,
            tip,
            tab_stop=selected,
        )
    widgets.menu_button(
        gui,
        ("row menu", part.name),
        next(places),
        partial(_open_menu, gui, bench, part),
        "Try another here",
    )


def _draw_art(
    gui: Gui, row: MixRow, axes: LaneAxes, top: float, box: Box, selected: bool, is_heard: bool
) -> None:
    """Two panes' plays stand back to back."""
    canvas, inner = gui.canvas, box.inset(0, 1)
    draw_grid(canvas, axes, box)
    if len(row.solos) == 2:
        places = [(round(inner.mid_y), inner.height / 2), (round(inner.mid_y), -inner.height / 2)]
    else:
        places = [(round(inner.bottom), inner.height)]
    for (pane, solo), (base, room) in zip(row.solos.items(), places, strict=True):
        colour = theme.PANES[pane] if selected else blend(theme.SURFACE, theme.PANES[pane], 0.8)
        draw_plays(canvas, axes, solo, base, room, top, colour if is_heard else theme.FAINT)


def _draw_trial(gui: Gui, mixing: Mixing, part: Part, room: Box) -> None:
    verb = "Keep its layers" if room.width >= _ROOMY else "Keep"
    keep_width = round(text_width(verb, theme.CAPTION)) + 12
    text = f"trying {part.playing}"
    width = min(round(text_width(text, theme.SMALL)) + keep_width + _CHIP + 16, room.width)
    tag = Box(room.x, round(room.mid_y) - 9, width, 18)
    gui.canvas.rect(tag, theme.OVER_WORLD, 4)
    words = Box(tag.x + 4, tag.y, width - keep_width - _CHIP - 10, tag.height)
    widgets.name_label(gui.canvas, text, words, theme.SMALL, theme.WARNING)
    keep, tip = (
        Box(words.right + 4, tag.y + 1, keep_width, 16),
        f"Copy the layers of {part.playing} into {part.name}",
    )
    widgets.chip(
        gui,
        ("keep", part.name),
        keep,
        partial(mixing.keep_trial, part),
        verb,
        theme.WARNING,
        tip,
    )
    cross, back = (
        Box(keep.right + 1, keep.y, _CHIP, 16),
        partial(mixing.try_instead, part, part.name),
    )
    widgets.button(
        gui,
        ("end trial", part.name),
        cross,
        back,
        symbol="close",
        quiet=True,
        tip=f"Play {part.name} again",
    )


def _draw_size(
    gui: Gui, bench: Workbench, part: Part, size: Figure, box: Box, selected: bool
) -> None:
    scale, value, tuner = scale_of(size.declared), size.value or 0, bench.tuner

    def change(new: float) -> None:
        bench.mixing.select(part)
        tuner.attempt(partial(bench.master.set, part.playing, "size", new))

    def step(way: int, fine: bool) -> None:
        change(stepped(value, way, fine))
        tuner.let_go_soon()

    colour = theme.PANES[bench.selection.pane_index] if selected else theme.FAINT
    slider(
        gui, ("size", part.name), box, scale.share_of(value), colour,
        lambda share: change(scale.value_at(share)), step,
        grab=partial(bench.mixing.select, part), done=tuner.let_go, cancel=tuner.cancel_gesture,
    )  # fmt: skip


def _peak_of(solo: Solo) -> str:
    """A preset that only rolls or zooms would have none in pixels."""
    if solo.peak >= _NOTICEABLE or not (solo.roll or solo.zoom):
        return figure(solo.peak, "px")
    return f"{solo.roll:.2g}°" if solo.roll else f"{solo.zoom * 100:.2g} %"


def _times_of(row: MixRow) -> Floats:
    return np.concatenate([each.times for each in row.solos.values()])


def _click(mixing: Mixing, row: MixRow, axes: LaneAxes, time: float) -> None:
    times = _times_of(row)
    nearest = float(times[np.abs(times - time).argmin()])
    if abs(nearest - time) <= _REACH * axes.pixel:
        mixing.go_to_play(row.part, nearest)
    else:
        mixing.tune(row.part)


def _key(mixing: Mixing, row: MixRow, key: Key) -> bool:
    """Left and right go to the play before and to the next."""
    if key.name not in ("left", "right"):
        return False
    times, now = np.unique(_times_of(row)), mixing.now + RUN_UP
    index = (
        times.searchsorted(now + 1e-6)
        if key.name == "right"
        else times.searchsorted(now - _JUST_PLAYED) - 1
    )
    mixing.go_to_play(row.part, float(times[index % len(times)]))
    return True


def _open_menu(gui: Gui, bench: Workbench, part: Part, anchor: Box) -> None:
    choose = partial(
        pick_preset, gui, bench, anchor, part.playing, partial(bench.mixing.try_instead, part)
    )
    items = [Item("Try another here…", choose), Item("Tune it", partial(bench.mixing.tune, part))]
    gui.open(Menu(anchor, items, 200))
