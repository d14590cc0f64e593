"""The instruments: each pane's motion over time, its spectrum, and the table."""

import math
from collections.abc import Sequence
from functools import partial

from showcase.analysis.measures import MEASURE_ROWS
from showcase.analysis.sampling import Samples
from showcase.paint.canvas import RIGHT, Box, Canvas
from showcase.paint.colour import Colour
from showcase.ui import theme
from showcase.ui.areas.plot import HIGHEST_HZ, Line, draw_plot, plot_area
from showcase.ui.kit.gui import NOWHERE, Gui, Region
from showcase.ui.kit.widgets import (
    button,
    button_width,
    label,
    segmented,
    segmented_width,
    switch,
    switch_width,
)
from showcase.ui.model.instruments import CHANNELS, MOTORS, UNITS, Reading
from showcase.ui.ui import Ui

_NAMES_WIDE, _COLUMN = 88, 56
_SMALLEST_PLOT = 424
_SOURCES = ("Preset", "Scene")
_SOURCE_TIP = "One play of the preset, or all that the pane does in this lap"
_GAMEPAD_TIP = "Feel the selected pane in a connected pad"
_HEAVY_LINE, _LIGHT_LINE = 3.0, 1.1
_CAPTION = "The preset alone, before falloff and stages"


class Scope:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._table_instead = False  # where there is no room for both

    def draw(self, box: Box) -> None:
        gui, instruments = self._ui.gui, self._ui.model.instruments
        readings, inner = instruments.readings, box.inset(8, 8)
        # The middle is cleared to this colour already.
        for x in (box.x, box.right - 16):
            gui.canvas.rect(Box(x, box.y, 16, box.height), theme.SURFACE, 8)
        table_width = max(_NAMES_WIDE + _COLUMN * len(readings.by_pane), 236)
        both = inner.width - table_width >= _SMALLEST_PLOT
        left = inner._replace(width=inner.width - table_width - 24) if both else inner
        tabs, below = (
            left._replace(height=24),
            Box(left.x, left.y + 28, left.width, left.height - 28),
        )
        gui.keep(
            "scope tabs",
            tabs,
            (instruments.shown_channel, instruments.of_scene),
            partial(self._draw_tabs, tabs, with_table=not both),
        )
        if both or self._table_instead:
            table = (
                Box(left.right + 20, inner.y, table_width, inner.height)
                if both
                else below.inset(8, 0)
            )
            gui.keep(
                "table",
                NOWHERE,
                (table, readings),
                partial(_draw_table, gui, readings.by_pane, table),
            )
        if both or not self._table_instead:
            if instruments.channel == MOTORS:
                strip = below._replace(height=20)
                state = self._ui.model.preferences.now
                gui.keep("motors", strip, state, partial(self._draw_motor_keys, strip))
                below = Box(below.x, strip.bottom, below.width, below.height - strip.height)
            self._draw_plot(below)

    def _draw_tabs(self, box: Box, *, with_table: bool) -> None:
        gui, instruments = self._ui.gui, self._ui.model.instruments
        table = with_table and self._table_instead

        def set_channel(index: int) -> None:
            instruments.channel, self._table_instead = index, False

        def toggle_spectrum() -> None:
            instruments.spectrum, self._table_instead = table or not instruments.as_spectrum, False
            if instruments.channel == MOTORS:
                instruments.channel = None

        def toggle_table() -> None:
            self._table_instead = not self._table_instead

        def set_source(index: int) -> None:
            instruments.of_scene, self._table_instead = bool(index), False

        place = box._replace(width=segmented_width(CHANNELS))
        segmented(
            gui,
            "channel",
            place,
            CHANNELS,
            None if table else instruments.shown_channel,
            set_channel,
        )
        place = Box(place.right + 8, box.y, button_width("Spectrum"), box.height)
        button(
            gui,
            "spectrum",
            place,
            toggle_spectrum,
            "Spectrum",
            on=instruments.as_spectrum and not table,
        )
        if with_table:
            place = Box(place.right + 4, box.y, button_width("Table"), box.height)
            button(gui, "table", place, toggle_table, "Table", on=table)
        width = segmented_width(_SOURCES)
        place = Box(box.right - width, box.y, width, box.height)
        segmented(gui, "source", place, _SOURCES, instruments.of_scene, set_source, _SOURCE_TIP)

    def _draw_motor_keys(self, box: Box) -> None:
        gui, preferences = self._ui.gui, self._ui.model.preferences
        x = plot_area(box).x
        for name, width in (("Heavy", _HEAVY_LINE), ("Light", _LIGHT_LINE)):
            gui.canvas.rect(Box(x, round(box.mid_y - width / 2), 16, round(width)), theme.SOFT)
            gui.canvas.text(name, x + 22, box.mid_y, theme.SMALL, theme.MUTED)
            x += 72
        width, toggle = switch_width("Gamepad"), partial(preferences.toggle, "gamepad")
        place = Box(box.right - width - 4, box.y, width, box.height)
        switch(gui, "gamepad", place, "Gamepad", preferences.now.gamepad, toggle, tip=_GAMEPAD_TIP)

    def _draw_plot(self, box: Box) -> None:
        ui, instruments = self._ui, self._ui.model.instruments
        manager, comparison = ui.manager, ui.comparison
        call = None if instruments.of_scene else manager.latest_play()
        if instruments.of_scene:
            instruments.trace_scene(manager, comparison.view)
        else:
            instruments.trace_presets(call.seed if call else ui.model.seed)
        traces = instruments.traces
        if instruments.of_scene:
            span, began = manager.transport.span, 0.0
            # Until the new lap is worked out, the last one is a good likeness.
            fits = traces.span and math.isclose(traces.span[1] - traces.span[0], span[1] - span[0])
        else:
            span = (0.0, max((float(t.times[-1]) for t in traces.by_pane if t), default=0) or 1.0)
            began = manager.arrival(call, comparison.pane.rigs[comparison.view]) if call else -1e9
            fits = traces.span is None
        shown = traces.by_pane[: len(manager.panes)] if fits else []
        plotted = traces.span if fits and traces.span else span
        state = (box, shown, plotted, instruments.shown_channel)
        ui.gui.keep("plot", NOWHERE, state, partial(self._plot, box, shown, plotted))
        if not instruments.as_spectrum:
            self._draw_playhead(plot_area(box), span, began)

    def _plot(self, box: Box, traces: Sequence[Samples | None], span: tuple[float, float]) -> None:
        instruments, selected = self._ui.model.instruments, self._ui.comparison.selected
        channel, as_spectrum = instruments.shown_channel, instruments.as_spectrum
        lines = []
        for index, trace in enumerate(traces):
            widths = [1.9 if index == selected else 1.3]
            widths = [_HEAVY_LINE, _LIGHT_LINE] if channel == MOTORS else widths
            if trace and len(trace.times) > 1 and channel < trace.values.shape[1]:
                lines += [
                    Line(trace, column, as_spectrum, theme.PANES[index], width)
                    for column, width in enumerate(widths, channel)
                ]
        span, across = ((0.0, HIGHEST_HZ), "Hz") if as_spectrum else (span, "s")
        signed = not as_spectrum and channel != MOTORS
        draw_plot(self._ui.gui, box, lines, span, (across, UNITS[channel]), signed=signed)

    def _draw_playhead(self, area: Box, span: tuple[float, float], began: float) -> None:
        gui, manager = self._ui.gui, self._ui.manager
        length = span[1] - span[0]

        def scrub(x: float, _: float) -> None:
            share = min(max((x - area.x) / area.width, 0.0), 1.0)
            manager.transport.paused = True
            manager.seek(min(began + span[0] + share * length, manager.transport.span[1]))

        if began >= 0:
            gui.add(Region("plot", area, press=scrub, drag=scrub))
        share = (manager.time - began - span[0]) / length
        if 0 <= share <= 1:
            gui.canvas.rect(
                Box(area.x + share * area.width - 0.75, area.y - 4, 1.5, area.height + 8),
                theme.TEXT,
            )


def _draw_table(gui: Gui, readings: Sequence[Reading | None], box: Box) -> None:
    roomy = box.height >= 150
    pitch = min((box.height - 16) // (len(MEASURE_ROWS) + roomy), 28)
    first = Box(box.x, box.y + pitch * roomy, box.width, pitch)
    gui.keep("table names", NOWHERE, box, partial(_draw_names, gui.canvas, box, first))
    width = min((box.width - _NAMES_WIDE) / max(len(readings), 1), 80)
    for index, reading in enumerate(readings):
        right, colour = round(box.right - width * (len(readings) - 1 - index)), theme.PANES[index]
        if roomy:
            gui.canvas.circle(right - 5, box.y + pitch / 2, 4.5, colour)
        draw = partial(
            _draw_figures, gui.canvas, reading, first._replace(width=right - box.x), colour
        )
        gui.keep(("figures", index), NOWHERE, (reading, right, box), draw)


def _draw_names(canvas: Canvas, box: Box, first: Box) -> None:
    for row, (name, _) in enumerate(MEASURE_ROWS):
        line = first._replace(y=first.y + row * first.height)
        if line.y > box.y:
            canvas.rect(line._replace(height=1), theme.RULE)
        canvas.text(name, line.x, line.mid_y, theme.SMALL, theme.MUTED)
    label(canvas, _CAPTION, Box(box.x, box.bottom - 14, box.width, 14), theme.SMALL, theme.MUTED)


def _draw_figures(canvas: Canvas, reading: Reading | None, first: Box, colour: Colour) -> None:
    for row, (_, figure) in enumerate(MEASURE_ROWS):
        text = figure(reading.measures) if reading else "–"
        canvas.text(text, first.right, first.mid_y + row * first.height, theme.SMALL, colour, RIGHT)
