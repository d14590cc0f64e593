"""The scope's plots: each pane's motion over time, its spectrum, or its motors."""

from collections.abc import Mapping, Sequence

from showcase.analysis.sampling import Samples
from showcase.paint.box import Box
from showcase.shake.presets.from_yaml import HIGHEST_AT_60_FPS
from showcase.ui import theme
from showcase.ui.areas.channel_menu import draw_channel_button
from showcase.ui.areas.plot import Line, draw_plot, plot_area
from showcase.ui.kit.gui import NOWHERE, Gui, Region
from showcase.ui.scope.instruments import MOTORS, UNITS, Instruments, Spread
from showcase.ui.session.selection import Selection
from showcase.ui.session.session import Session

_BUTTON = 56
_HEAVY_LINE, _LIGHT_LINE = 3.0, 1.1
_SELECTED_LINE, _OTHER_LINE = 1.9, 1.3


class Plots:
    def __init__(self, gui: Gui, session: Session, instruments: Instruments) -> None:
        self._gui, self._session, self._instruments = gui, session, instruments

    def draw(self, box: Box) -> None:
        draw_channel_button(
            self._gui,
            self._instruments,
            self._session.preferences,
            Box(box.x, round(box.mid_y) - 18, _BUTTON + 16, 24),
        )
        self._draw_plot(Box(box.x + _BUTTON, box.y, box.width - _BUTTON, box.height))

    def _draw_plot(self, box: Box) -> None:
        instruments, manager = (self._instruments, self._session.manager)
        traces, call = instruments.traces, manager.latest_play()
        shown = [] if traces.stretch else traces.by_pane[: len(manager.panes)]
        span = (0.0, max((float(each.times[-1]) for each in shown if each), default=0) or 1.0)
        is_banded = (
            instruments.spread and not instruments.spectrum and instruments.channel != MOTORS
        )
        readings = instruments.readings.by_pane if is_banded else ()
        spreads = {i: instruments.spreads.get(each) for i, each in enumerate(readings) if each}
        draw_traces(self._gui, self._session.selection, instruments, box, shown, spreads, span)
        if not instruments.as_spectrum:
            began = manager.arrival(call, self._session.selection.rig) if call else -1e9
            self._draw_playhead(plot_area(box), span, began)

    def _draw_playhead(self, area: Box, span: tuple[float, float], began: float) -> None:
        gui, manager = self._gui, self._session.manager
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


def lines_of(
    selection: Selection,
    instruments: Instruments,
    traces: Sequence[Samples | None],
    spreads: Mapping[int, Spread | None],
) -> list[Line]:
    """One for each pane, or two for a gamepad's motors."""
    channel, as_spectrum = instruments.shown_channel, instruments.as_spectrum
    lines = []
    for index, trace in enumerate(traces):
        usual = _SELECTED_LINE if index == selection.pane_index else _OTHER_LINE
        widths = [_HEAVY_LINE, _LIGHT_LINE] if channel == MOTORS else [usual]
        if trace and len(trace.times) > 1 and channel < trace.values.shape[1]:
            lines += [
                Line(trace, column, as_spectrum, theme.PANES[index], width, spreads.get(index))
                for column, width in enumerate(widths, channel)
            ]
    return lines


def draw_traces(
    gui: Gui,
    selection: Selection,
    instruments: Instruments,
    box: Box,
    traces: Sequence[Samples | None],
    spreads: Mapping[int, Spread | None],
    span: tuple[float, float],
) -> None:
    channel, as_spectrum = instruments.shown_channel, instruments.as_spectrum
    span, across = ((0.0, HIGHEST_AT_60_FPS), "Hz") if as_spectrum else (span, "s")
    signed = not as_spectrum and channel != MOTORS

    def draw() -> None:
        lines = lines_of(selection, instruments, traces, spreads)
        draw_plot(gui, box, lines, span, (across, UNITS[channel]), signed=signed)

    state = (box, traces, spreads, span, channel, as_spectrum, selection.pane_index)
    gui.keep("plot", NOWHERE, state, draw)
