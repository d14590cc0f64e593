"""The lanes together: their ruler, the playhead, and the buttons that add and arrange them."""

from functools import partial

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE
from showcase.scene.simulation.calls import Call
from showcase.shake.playback.track import seed_in_play
from showcase.shake.presets.preset import MAX_LAYERS
from showcase.ui import theme
from showcase.ui.areas.lanes.art import draw_reading
from showcase.ui.areas.lanes.body import Bodies
from showcase.ui.areas.lanes.head import Heads
from showcase.ui.areas.lanes.hit_stop import STRIP, draw_hit_stop
from showcase.ui.areas.lanes.menus import pick_action, pick_new_layer
from showcase.ui.areas.time_axis import TimeAxis, draw_grid, draw_playhead
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.kit.widgets import button, label
from showcase.ui.scope.lanes.axes import LaneAxes, lane_heights
from showcase.ui.workbench import Workbench

_HEAD, _RULER = 140, 24
_INSET = 12  # of the time axis in a lane, so that a handle at either end is whole


class LanesView:
    def __init__(self, gui: Gui, bench: Workbench) -> None:
        self._gui, self._bench = gui, bench
        self._rows, self._heads, self._bodies = Rows(), Heads(gui, bench), Bodies(gui, bench)
        self._time = TimeAxis(gui, lambda: bench.lanes.window, bench.lanes.look_at)
        self._shown: list[int] = []

    def draw(self, box: Box) -> None:
        gui = self._gui
        if not (draft := self._bench.selection.draft):
            label(gui.canvas, "There is no such preset", box, theme.BODY, theme.MUTED, CENTRE)
            return
        strip = box._replace(height=STRIP)
        area = Box(box.x, strip.bottom, box.width, box.height - _RULER - STRIP)
        across = Box(area.x + _HEAD + _INSET, area.y, area.width - _HEAD - 2 * _INSET, area.height)
        axes, call = LaneAxes(across, self._bench.lanes.window), self._bench.seeds.call
        seed, began = self._bench.seeds.of(call), self._start_of(call) if call else None
        gesture = self._bench.lanes.gesture
        state = (
            draft.preset,
            self._bench.preview.mutes_of(draft),
            self._bench.selection.layer,
            self._bench.lanes.view,
            seed,
        )
        draw = partial(self._draw_lanes, draft, area, axes, seed)
        gui.keep("lanes", area, (draft, state, gesture and gesture.pointer, self._rows.first), draw)
        draw = partial(draw_hit_stop, gui, self._bench.tuner, draft, strip, axes)
        gui.keep("hit-stop", strip, (draft, draft.preset.hit_stop, axes, gui.is_dragging), draw)
        foot = Box(box.x, area.bottom, box.width, _RULER)
        draw = partial(self._draw_foot, draft, foot, axes, began)
        gui.keep(
            "ruler",
            foot,
            (draft, axes, began, self._bench.lanes.stop, len(draft.preset.layers)),
            draw,
        )
        if began is not None:
            draw_playhead(gui.canvas, axes, self._bench.manager.time - began)
        for index in self._bodies.pointed.keys() & self._shown:
            draw_reading(gui.canvas, *self._bodies.pointed[index], box)

    def _start_of(self, call: Call) -> float:
        comparison = self._bench.comparison
        in_pane = self._bench.selection.name in comparison.names
        return (
            self._bench.manager.arrival(call, self._bench.selection.rig) if in_pane else call.time
        )

    def _draw_lanes(self, draft: PresetDraft, area: Box, axes: LaneAxes, seed: int) -> None:
        gui = self._gui
        count, selected = len(draft.preset.layers), self._bench.selection.layer
        opened = self._bench.lanes.opened if (self._bench.lanes.opened or 0) < count else None
        heights = lane_heights(count, opened, area.height)
        self._heads.pitch, self._bodies.bounds, self._shown = min(heights), area, []
        cause = (draft, opened, gui.focus_shown, bool(gui.entry))  # to show the selected lane
        rows = [
            Row(height, partial(self._draw_lane, draft, index, axes, seed), (cause, index), False)
            for index, height in enumerate(heights)
        ]
        self._rows.draw(gui, area, rows, reveal=(cause, selected))

    def _draw_lane(
        self, draft: PresetDraft, index: int, axes: LaneAxes, seed: int, row: Box
    ) -> None:
        gui, layer = (self._gui, draft.preset.layers[index])
        row, selected = row._replace(height=row.height - 2), index == self._bench.selection.layer
        head, body = (
            row._replace(width=_HEAD),
            Box(row.x + _HEAD, row.y, row.width - _HEAD, row.height),
        )
        target, colour = (
            self._bench.lanes.target_of(layer),
            theme.PANES[self._bench.selection.pane_index],
        )
        colour = theme.OBJECT if target == "object" else colour
        heard = self._bench.preview.mutes_of(draft).is_heard(index)
        lane = self._bench.lanes.lane(
            layer, index, row._replace(x=axes.box.x, width=axes.box.width)
        )
        self._shown.append(index)

        def draw_still() -> None:
            gui.canvas.rect(row, theme.LANE_CHOSEN if selected else theme.LANE, theme.RADIUS)
            draw_grid(gui.canvas, axes, row)
            if lane:
                box = lane.axes.box
                gui.canvas.rect(Box(box.x, round(box.mid_y - 0.5), box.width, 1), theme.GRID)
            self._heads.draw(draft, index, head, colour)

        def draw_body() -> None:
            self._time.add_wheel(index, body, axes)
            if lane:
                own_seed = seed_in_play(layer, index, seed)
                self._bodies.draw(draft, index, lane, body, own_seed, colour)
            else:
                label(
                    gui.canvas,
                    "Its plug-in has failed",
                    body.inset(_INSET, 0),
                    theme.SMALL,
                    theme.DANGER,
                )

        mixed = (
            heard,
            index in self._bench.preview.mutes_of(draft).muted,
            selected,
            (target, layer.moves),
            index == self._bench.lanes.opened,
        )
        named = (draft, layer.name, type(layer.kind), layer.seed)
        gui.keep(("lane head", index), head, (named, mixed, row, axes), draw_still)
        gesture = self._bench.lanes.gesture
        held = gesture.pointer if gesture and gesture.index == index else None
        gui.keep(("lane body", index), body, (draft, lane, mixed, seed, held), draw_body)

    def _draw_foot(self, draft: PresetDraft, box: Box, axes: LaneAxes, began: float | None) -> None:
        gui, manager = (self._gui, self._bench.manager)
        place = Box(box.x, box.y + 1, _HEAD - 36, 22)
        add = (
            partial(
                pick_new_layer, self._gui, self._bench.selection, self._bench.tuner, draft, place
            )
            if len(draft.preset.layers) < MAX_LAYERS
            else None
        )
        button(
            gui,
            "new layer",
            place,
            add,
            "+  Layer",
            tip="" if add else f"A preset has at most {MAX_LAYERS}",
        )
        more = Box(place.right + 4, place.y, 28, place.height)
        bench = self._bench
        button(
            gui, "layer menu", more,
            lambda: pick_action(gui, bench, draft, bench.selection.layer, more),
            symbol="more", tip="Rename, duplicate, move or remove the selected layer",
        )  # fmt: skip

        def scrub(x: float, _: float) -> None:
            if began is not None:
                manager.scrub(began + max(axes.time_at(x), 0.0))

        right = box.right - 40 if self._bench.lanes.zoomed else box.right
        ruler = Box(box.x + _HEAD, box.y, right - box.x - _HEAD, box.height)
        stop = axes.x_of(self._bench.lanes.stop or -1e9)
        if axes.box.x < stop < right - 20:
            gui.canvas.text("stop", round(stop), box.mid_y, theme.SMALL, theme.SOFT, CENTRE)
        self._time.draw_ruler(ruler, axes, scrub, clear_of=stop)
        if self._bench.lanes.zoomed:
            place = Box(right + 4, place.y, 36, place.height)
            button(gui, "fit", place, self._bench.lanes.show_all, "Fit", tip="Show all of it")
