"""The scope's plots: each pane's motion over time, its spectrum, or its motors."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from showcase.analysis.sampling import Samples
from showcase.paint.box import Box
from showcase.shake.presets.reading import HIGHEST_AT_60_FPS
from showcase.ui import theme
from showcase.ui.areas.channel_menu import draw_channel_button
from showcase.ui.areas.limit_marks import draw_limit_marks
from showcase.ui.areas.plot import Line, draw_plot, plot_area
from showcase.ui.kit.gui import NOWHERE, Region
from showcase.ui.scope.instruments import MOTORS, UNITS, Spread
from showcase.ui.session.selection import ScopeView
from showcase.ui.ui import Ui

_BUTTON = 56
_HEAVY_LINE, _LIGHT_LINE = 3.0, 1.1


class Plots:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def draw(self, box: Box) -> None:
        draw_channel_button(self._ui, Box(box.x, round(box.mid_y) - 18, _BUTTON + 16, 24))
        self._draw_plot(Box(box.x + _BUTTON, box.y, box.width - _BUTTON, box.height))

    def _draw_plot(self, box: Box) -> None:
        ui, instruments = self._ui, self._ui.instruments
        manager = ui.manager
        traces, of_scene = instruments.traces, ui.selection.scope_view == ScopeView.SCENE
        if of_scene:
            span, began = manager.transport.span, 0.0
            # Until the new lap is worked out, the last one is a good likeness.
            fits = traces.span and math.isclose(traces.span[1] - traces.span[0], span[1] - span[0])
        else:
            call = manager.latest_play()
            span = (0.0, max((float(t.times[-1]) for t in traces.by_pane if t), default=0) or 1.0)
            began = manager.arrival(call, ui.selection.rig) if call else -1e9
            fits = traces.span is None
        shown = traces.by_pane[: len(manager.panes)] if fits else []
        plotted = traces.span if fits and traces.span else span
        banded = instruments.spread and not (of_scene or instruments.spectrum)
        readings = instruments.readings.by_pane if banded and instruments.channel != MOTORS else ()
        spreads = {i: instruments.spreads.get(each) for i, each in enumerate(readings) if each}
        state = (box, shown, spreads, plotted, instruments.shown_channel, ui.selection.pane_index)
        ui.gui.keep("plot", NOWHERE, state, partial(self._plot, box, shown, spreads, plotted))
        if not instruments.as_spectrum:
            self._draw_playhead(plot_area(box), span, began)

    def _plot(
        self,
        box: Box,
        traces: Sequence[Samples | None],
        spreads: Mapping[int, Spread | None],
        span: tuple[float, float],
    ) -> None:
        instruments, selected = self._ui.instruments, self._ui.selection.pane_index
        channel, as_spectrum = instruments.shown_channel, instruments.as_spectrum
        lines = []
        for index, trace in enumerate(traces):
            widths = [1.9 if index == selected else 1.3]
            widths = [_HEAVY_LINE, _LIGHT_LINE] if channel == MOTORS else widths
            if trace and len(trace.times) > 1 and channel < trace.values.shape[1]:
                lines += [
                    Line(trace, column, as_spectrum, theme.PANES[index], width, spreads.get(index))
                    for column, width in enumerate(widths, channel)
                ]
        span, across = ((0.0, HIGHEST_AT_60_FPS), "Hz") if as_spectrum else (span, "s")
        signed = not as_spectrum and channel != MOTORS
        draw_plot(self._ui.gui, box, lines, span, (across, UNITS[channel]), signed=signed)
        own = traces[selected] if selected < len(traces) else None
        if own and self._ui.selection.scope_view == ScopeView.SCENE and signed:
            draw_limit_marks(self._ui.gui.canvas, plot_area(box), span, own)

    def _draw_playhead(self, area: Box, span: tuple[float, float], began: float) -> None:
        gui, manager = self._ui.gui, self._ui.manager
        length = span[1] - span[0]

        def scrub(x: float, _: float) -> None:
            share = min(max((x - area.x) / area.width, 0.0), 1.0)
            manager.scrub(began + span[0] + share * length)

        if began >= 0:
            gui.add(Region("plot", area, press=scrub, drag=scrub))
        share = (manager.time - began - span[0]) / length
        if 0 <= share <= 1:
            gui.canvas.rect(
                Box(area.x + share * area.width - 0.75, area.y - 4, 1.5, area.height + 8),
                theme.TEXT,
            )
