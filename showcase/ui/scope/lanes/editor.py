"""The state of the Layers view: its axes, the curve that is open, and the gesture under way."""

from __future__ import annotations

from functools import partial

import numpy as np

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.scene.format.scene import Scene
from showcase.shake.kinds import Curve
from showcase.shake.presets.layer import Layer
from showcase.tuning.edits.keys import (
    curve_of,
    key_table,
    values_at,
    with_key_added,
    without_channel,
    without_key,
)
from showcase.tuning.edits.layers import USUAL_SIZES, WEIGHTS, main_channel, size_of
from showcase.ui.scope.lanes.axes import SHORTEST_SPAN, LaneAxes, TimeWindow, refitted
from showcase.ui.scope.lanes.gestures import Drag, Gesture, Stroke
from showcase.ui.scope.lanes.handles import BAR, Handle, Lane, handle_at, key_handle, stepped
from showcase.ui.scope.lanes.shape import shape_of, stop_for
from showcase.ui.scope.rounding import snapped
from showcase.ui.session.latest import Latest
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner

_EDITOR_FILLS = 0.86  # of its lane, which leaves room to pull the top up


class LaneEditor:
    def __init__(self, session: Session, tuner: Tuner) -> None:
        self.window = TimeWindow(0.0, 1.0)
        self.zoomed = False
        self.opened: int | None = None  # the lane that is a key editor
        self.channel = 0
        self.folded = False  # a selected curve shows its envelope instead
        self.gesture: Gesture | None = None
        self._selection, self._notices, self._tuner = session.selection, session.notices, tuner
        self._session = session
        self._on_objects = Latest(_played_on_objects)
        self._draft: PresetDraft | None = None
        self._top = self._editor_top = self._stop = 1.0
        self._sustained = self._origin_clicked = False
        self._fitted_to: object = None

    @property
    def view(self) -> object:
        """All that decides where things are drawn."""
        scales = self._top, self._editor_top, self._stop
        return self.window, self.opened, self.channel, scales, self._is_played_on_objects

    @property
    def stop(self) -> float | None:
        """When sustained layers are shown to be stopped, if there are any."""
        return self._stop if self._sustained else None

    def target_of(self, layer: Layer) -> str:
        """What it moves in this scene."""
        return layer.moves or ("object" if self._is_played_on_objects else "view")

    @property
    def _is_played_on_objects(self) -> bool:
        name, scene = self._selection.name, self._session.manager.scene
        called = self._session.cue_name_of(name) or self._selection.pane.stands_for
        return called in self._on_objects(scene)

    def settle(self, *, held: bool) -> None:
        """Fit the axes to the preset. They hold still while anything is `held`."""
        draft = self._selection.draft
        if draft is not self._draft:
            self._draft, self.gesture, self.opened, self.zoomed = draft, None, None, False
            self.window, self._top, held = TimeWindow(0.0, 0.0), 0.0, False
            self._fitted_to = None
        if held or not draft:
            return
        self.gesture = None
        layers, index = draft.preset.layers, self._selection.layer
        if (
            wanted := (draft, draft.preset, index, self.channel, self.folded, self.zoomed)
        ) != self._fitted_to:
            self._fitted_to = wanted
            self._fit(layers)
            self._open(layers[index], index)

    def lane(self, layer: Layer, index: int, box: Box) -> Lane | None:
        """`box` is all of the lane that lies over the time axis."""
        if not (shape := shape_of(layer, self._stop)):
            return None
        if index != self.opened or type(layer.kind) is not Curve:
            return Lane(shape, LaneAxes(box.inset(0, 3), self.window, self._top))
        box = Box(box.x, box.y + 2, box.width, box.height - BAR - 8)
        return Lane(shape, LaneAxes(box, self.window, self._editor_top, 1.0), self.channel)

    def note_move(self, index: int, to: int) -> None:
        """The open curve stays open while a layer is dragged to another place."""
        if self.opened == index:
            self.opened = to
        elif self.opened is not None and to <= self.opened < index:
            self.opened += 1
        elif self.opened is not None and index < self.opened <= to:
            self.opened -= 1

    def look_at(self, window: TimeWindow) -> None:
        if not self.gesture:
            self.window, self.zoomed = window, True

    def show_all(self) -> None:
        self.zoomed, self.window = False, self.window._replace(span=0.0)
        if self._draft:
            self._fit(self._draft.preset.layers)

    def toggle_fold(self) -> None:
        self.folded = not self.folded

    def press(self, index: int, lane: Lane, x: float, y: float, *, double: bool) -> Handle | None:
        """Returns the handle that it took hold of."""
        handle = handle_at(lane, x, y)
        self._selection.select_layer(index)
        self._tuner.begin_gesture()
        if lane.edited is not None and double and not handle:
            time = snapped(lane.age_at(x), lane.axes.time_step(fine=False))
            lane = self._add_key(index, lane, time, snapped(lane.share_at(y), 0.05))
            handle = key_handle(lane, self._selection.item)
        if handle and handle.name == "key":
            self._selection.select_item(handle.key)
        # A stroke mostly starts at rest at 0 s, so a key there is dragged only after a click on it.
        at_origin = handle == Handle("key", lane.x_of(0), lane.y_of(0))
        draws, self._origin_clicked = at_origin and not self._origin_clicked, at_origin
        if handle and not draws:
            self.gesture = Drag(index, lane, x, y, handle)
        elif lane.edited is not None:
            self.gesture = Stroke(index, lane, x, y)
        return handle

    def move(self, x: float, y: float, *, fine: bool) -> None:
        """A frame may bring many moves, so `apply_pointer` takes up only where they end."""
        if gesture := self.gesture:
            gesture.move(x, y, fine=fine)

    def apply_pointer(self) -> None:
        if (gesture := self.gesture) and gesture.has_moved:
            gesture.has_moved = False
            self._set(gesture.index, gesture.layer())

    def release(self) -> None:
        self.apply_pointer()
        if self.gesture and self.gesture.begun:
            self._origin_clicked = False
        self.gesture = None
        self._tuner.end_gesture()

    def cancel(self) -> None:
        self.gesture = None
        self._tuner.cancel_gesture()

    def step(
        self, index: int, lane: Lane, handle: Handle, way: tuple[int, int], fine: bool
    ) -> None:
        self._set(index, stepped(lane, handle, *way, fine=fine))
        self._tuner.let_go_soon()

    def select_key(self, lane: Lane, key: int) -> None:
        keys = curve_of(lane.layer).keys
        self._selection.select_item(min(max(key, 0), len(keys) - 1))
        self.window = self.window.showing(lane.layer.delay + keys[self._selection.item].time)

    def add_key_after(self, index: int, lane: Lane, key: int) -> None:
        """On the curve, half way to the next one."""
        curve = curve_of(lane.layer)
        times = [each.time for each in curve.keys[key : key + 2]]
        time = round(sum(times) / 2 if times[1:] else times[0] + lane.axes.window.span / 10, 3)
        share = values_at(curve, np.array([time]))[0, lane.channel]
        self._add_key(index, lane, time, float(share))
        self._tuner.let_go()

    def remove_key(self, index: int, lane: Lane, key: int) -> None:
        layer = without_key(lane.layer, key)
        if layer is lane.layer:
            self._notices.say("A curve needs this key: it is the last one after 0 s")
            return
        self._set(index, layer)
        self._selection.select_item(max(key - 1, 0))
        self._tuner.let_go()

    def clear_channel(self, index: int) -> None:
        if draft := self._draft:
            self._set(index, without_channel(draft.preset.layers[index], self.channel))
            self._tuner.let_go()

    def _add_key(self, index: int, lane: Lane, time: float, share: float) -> Lane:
        layer, key = with_key_added(lane.layer, lane.channel, time, share)
        self._selection.select_item(key)
        self._set(index, layer)
        return lane._replace(shape=shape_of(layer, self._stop) or lane.shape)

    def _set(self, index: int, layer: Layer) -> None:
        tuner, draft = self._tuner, self._draft
        if draft and draft.preset.layers[index : index + 1] != (layer,):
            tuner.attempt(partial(draft.set, ("layers", index), layer, gesture=tuner.gesture))

    def _fit(self, layers: tuple[Layer, ...]) -> None:
        self._stop, self._sustained = stop_for(layers), any(each.sustained for each in layers)
        shapes = filter(None, (shape_of(layer, self._stop) for layer in layers))
        if not self.zoomed:
            freeze = self._draft.preset.hit_stop if self._draft else 0.0
            end = max(SHORTEST_SPAN, freeze, *(shape.end for shape in shapes))
            self.window = TimeWindow(0.0, refitted(self.window.span, end, 1.15))
        channels = ((layer, main_channel(layer)) for layer in layers)
        largest = max(abs(size_of(layer, each)) * WEIGHTS[each] for layer, each in channels)
        self._top = refitted(self._top, (largest or 10) * 1.15, 1.15)

    def _open(self, layer: Layer, index: int) -> None:
        if type(layer.kind) is not Curve or self.folded:
            self.opened = None
            return
        sizes = [abs(size_of(layer, channel)) for channel in range(4)]
        if self.opened != index:
            reach = np.abs(key_table(layer.kind)[:, 1:]).max(axis=0) * sizes * WEIGHTS
            self.opened, self.channel = index, int(reach.argmax()) if reach.any() else 1
        size = sizes[self.channel] or USUAL_SIZES[self.channel]
        self._editor_top = size * WEIGHTS[self.channel] / _EDITOR_FILLS


def _played_on_objects(scene: Scene) -> set[str | None]:
    return {each.play for each in scene.actions if each.shake or each.object}
