"""The rows together, with their sum, the ruler, the playhead and the stretch that loops."""

from collections.abc import Callable
from functools import partial

from showcase.analysis.measures import figure
from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE, RIGHT
from showcase.paint.colour import faded
from showcase.scene.format.scene import Scene
from showcase.ui import theme
from showcase.ui.areas.channel_menu import draw_channel_button
from showcase.ui.areas.mix import art
from showcase.ui.areas.mix.columns import Columns, cell, columns_in, draw_figures
from showcase.ui.areas.mix.preset_row import draw_preset_row
from showcase.ui.areas.plots import draw_traces, lines_of
from showcase.ui.areas.time_axis import TimeAxis, draw_grid, draw_playhead
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.widgets import button, label
from showcase.ui.scope.instruments import MOTORS, Traces
from showcase.ui.scope.lanes.axes import LaneAxes
from showcase.ui.scope.mixing import MixRow
from showcase.ui.workbench import Workbench

_LOWEST_ROW, _TALLEST_ROW, _SUM, _RULER = 21, 40, 44, 20
_MIRRORED_ROW = 28
_MOST_ROWS_IN_A_DEMO = 4
_NO_TRACES = Traces()
_DRAGGED = 4  # pixels, past which a press is no click
_ON_THE_SUM = (
    "Click a play above to go to it, or drag to loop a stretch. A click here ends the loop. "
    "Red shows the limit stage at work, violet a hit-stop, and a diamond a play on an object."
)
_ON_CALM = "Calm is the share of the time in which no corner of the view is 1 px from rest."


def height_of_mix(scene: Scene, panes: int) -> int:
    """Enough for every row of a recording. In a demo the panes come first, and the rows scroll."""
    rows = len(scene.played)
    if not scene.recorded:
        rows = min(rows + 1, _MOST_ROWS_IN_A_DEMO if panes == 1 else _MOST_ROWS_IN_A_DEMO - 2)
    return rows * (_MIRRORED_ROW if panes == 2 else _LOWEST_ROW) + _SUM + _RULER


class MixView:
    def __init__(self, gui: Gui, bench: Workbench) -> None:
        self._gui, self._bench = gui, bench
        self._rows = Rows()
        self._time = TimeAxis(gui, lambda: bench.mixing.window, bench.mixing.look_at)
        self._pressed_at, self._is_looping = 0.0, False

    def draw(self, box: Box) -> None:
        gui, mixing = (self._gui, self._bench.mixing)
        traces, rows = self._traces(), mixing.rows
        if self._bench.instruments.as_spectrum:
            self._draw_spectrum(box, traces)
            return
        ruler = Box(box.x, box.bottom - _RULER, box.width, _RULER)
        room = box.height - _RULER - _SUM
        height = min(max(room // max(len(rows), 1), _LOWEST_ROW), _TALLEST_ROW)
        listed = box._replace(height=min(len(rows), room // height) * height)
        whole = Box(box.x, listed.bottom, box.width, ruler.y - listed.bottom)
        columns = columns_in(
            box._replace(height=box.height - _RULER), len(self._bench.instruments.compared_panes)
        )
        axes, name = LaneAxes(columns.time.inset(6, 0), mixing.window), self._bench.selection.name
        sizes = [self._bench.session.presets.get(row.part.playing) for row in rows]
        state: object = (
            rows,
            sizes,
            columns,
            axes,
            name,
            self._bench.preview.audition,
            self._bench.tuner.gesture,
            self._rows.first,
        )
        gui.keep(
            "mix rows", listed, state, partial(self._draw_rows, rows, listed, height, columns, axes)
        )
        state = (
            traces,
            columns,
            axes,
            self._bench.instruments.shown_channel,
            self._bench.selection.pane_index,
        )
        gui.keep("mix sum", whole, state, partial(self._draw_sum, traces, whole, columns, axes))
        state = (columns, axes, mixing.loop, mixing.is_zoomed)
        gui.keep("mix ruler", ruler, state, partial(self._draw_ruler, ruler, columns, axes))
        if loop := mixing.loop:
            left, right = (min(max(axes.x_of(time), axes.box.x), axes.box.right) for time in loop)
            shade = axes.box._replace(x=left, width=right - left)
            gui.canvas.rect(shade, faded(theme.ACCENT, 0.09))
        draw_playhead(gui.canvas, axes, mixing.now)

    def _traces(self) -> Traces:
        """Until a new lap is worked out, the last one is a good likeness."""
        traces = self._bench.instruments.traces
        is_of_scene = traces.stretch and traces.stretch.take.scene is self._bench.manager.scene
        return (
            traces
            if is_of_scene and len(traces.by_pane) == len(self._bench.manager.panes)
            else _NO_TRACES
        )

    def _draw_spectrum(self, box: Box, traces: Traces) -> None:
        gui, bench = self._gui, self._bench
        button = Box(box.x, round(box.mid_y) - 18, 72, 24)
        draw_channel_button(gui, bench.instruments, bench.preferences, button)
        plot = Box(box.x + 56, box.y, box.width - 56, box.height)
        draw_traces(gui, bench.selection, bench.instruments, plot, traces.by_pane, {}, (0, 1))

    def _draw_rows(
        self, rows: list[MixRow], box: Box, height: float, columns: Columns, axes: LaneAxes
    ) -> None:
        solos = [solo for row in rows for solo in row.solos.values()]
        top = (
            max((max(each.sizes.max(initial=0), each.reach.max()) for each in solos), default=0)
            or 1.0
        )
        draw = partial(draw_preset_row, self._gui, self._bench)
        add_body = partial(self._add_body, axes)
        listed = [
            Row(height, partial(draw, row, columns, axes, top, add_body), row.part.playing)
            for row in rows
        ]
        self._rows.draw(self._gui, box, listed, reveal=self._bench.selection.name)

    def _draw_sum(self, traces: Traces, box: Box, columns: Columns, axes: LaneAxes) -> None:
        canvas, pane = (self._gui.canvas, self._bench.selection.pane_index)
        canvas.rect(box, theme.LANE, 4)
        canvas.text("All", box.x + 9, box.mid_y, theme.STRONG, theme.TEXT)
        draw_channel_button(
            self._gui,
            self._bench.instruments,
            self._bench.preferences,
            Box(box.x + 30, round(box.mid_y) - 12, 80, 24),
        )
        self._add_body(
            axes,
            None,
            cell(columns.time, box),
            lambda _: self._bench.mixing.show_all(),
            _ON_THE_SUM,
        )
        draw_grid(canvas, axes, box)
        if not traces.by_pane:
            return
        signed, own = self._bench.instruments.shown_channel != MOTORS, traces.by_pane[pane]
        if own:
            art.draw_limit(canvas, axes, own, box)
            art.draw_freezes(canvas, axes, own, box)
        plot = axes._replace(box=cell(axes.box, box).inset(0, 3))
        art.draw_sum(
            canvas,
            plot,
            lines_of(self._bench.selection, self._bench.instruments, traces.by_pane, {}),
            signed=signed,
        )
        figures = {index: traces.figures[index] for index in self._bench.instruments.compared_panes}
        lines = {
            "peak": {index: figure(each.peak, "px") for index, each in figures.items()},
            "RMS": {index: figure(each.rms, "px") for index, each in figures.items()},
            "calm": {index: f"{each.calm * 100:.0f} %" for index, each in figures.items()},
        }
        pitch = min((box.height - 2) // len(lines), 18)
        for number, (name, texts) in enumerate(lines.items()):
            line = box._replace(y=round(box.mid_y + (number - 1.5) * pitch), height=pitch)
            label(
                canvas, name, cell(columns.plays, line).inset(2, 0), theme.SMALL, theme.MUTED, RIGHT
            )
            draw_figures(canvas, cell(columns.peak, line), texts)
        if any(each.frozen for each in figures.values()):
            column, shares = (
                cell(columns.size, box),
                (f"{e.frozen * 100:.2g}" for e in figures.values()),
            )
            label(canvas, "frozen", column._replace(y=box.y - 8), theme.SMALL, theme.MUTED, CENTRE)
            text = f"{' · '.join(shares)} %"
            label(canvas, text, column._replace(y=box.y + 8), theme.SMALL, theme.FROZEN, CENTRE)
        self._gui.add(Region("figures", cell(columns.peak, box), tip=_ON_CALM))

    def _draw_ruler(self, box: Box, columns: Columns, axes: LaneAxes) -> None:
        gui, mixing = self._gui, self._bench.mixing
        self._time.draw_ruler(
            cell(columns.time, box), axes, lambda x, _: mixing.scrub(axes.time_at(x))
        )
        if mixing.loop or mixing.is_zoomed:
            text = "End the loop" if mixing.loop else "Show all"
            button(gui, "fit", Box(box.x, box.y + 2, 96, box.height - 2), mixing.show_all, text)
        headings = (
            ("plays", columns.plays.inset(2, 0), RIGHT),
            ("peak", columns.peak.inset(4, 0), RIGHT),
            ("size", columns.size, CENTRE),
        )
        for text, column, align in headings:
            label(gui.canvas, text, cell(column, box), theme.SMALL, theme.MUTED, align)

    def _add_body(
        self, axes: LaneAxes, name: object, box: Box, click: Callable[[float], None], tip: str = ""
    ) -> None:
        gui, mixing = self._gui, self._bench.mixing

        def press(x: float, _: float) -> None:
            self._pressed_at, self._is_looping = x, False

        def drag(x: float, _: float) -> None:
            self._is_looping = self._is_looping or abs(x - self._pressed_at) > _DRAGGED
            if self._is_looping:
                mixing.set_loop(axes.time_at(self._pressed_at), axes.time_at(x))

        def release() -> None:
            if self._is_looping:
                mixing.enter_loop()
            else:
                click(axes.time_at(self._pressed_at))

        self._time.add_wheel(name, box, axes)
        gui.add(Region(("plays", name), box, press=press, drag=drag, release=release, tip=tip))
