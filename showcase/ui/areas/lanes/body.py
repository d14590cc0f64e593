"""The part of a lane that lies over the time axis, and what the pointer and the keys do there."""

from functools import partial

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.paint.colour import Colour, blend
from showcase.tuning.edits.keys import curve_of
from showcase.ui import theme
from showcase.ui.areas.lanes import art
from showcase.ui.areas.lanes.menus import pick_action
from showcase.ui.focus import LANE_HEAD
from showcase.ui.kit.gui import NOWHERE, Cursor, Gui, Region
from showcase.ui.kit.keys import Key
from showcase.ui.scope.lanes.gestures import Drag, Stroke
from showcase.ui.scope.lanes.handles import (
    Handle,
    Lane,
    fade_share_at,
    handle_at,
    handles_of,
    key_handle,
    named,
)
from showcase.ui.workbench import Workbench

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_CURSORS: dict[str, Cursor] = {
    "size": "size_up_down", "fade": "size_up_down", "key": "hand", "delay": "hand",
}  # fmt: skip
_STROKE_ROOM = 72  # above and below the lanes, for a stroke that raises the size
_DRAWING_HINT = "Draw, or double-click to add a key"


class Bodies:
    def __init__(self, gui: Gui, bench: Workbench) -> None:
        self.bounds = NOWHERE  # of all the lanes
        self.pointed: dict[int, tuple[Lane, Handle]] = {}  # by lane, the handle that is lit
        self._gui, self._bench = gui, bench
        self._grabbed_at = 0.0  # the time under a pointer that pans

    def draw(
        self, draft: PresetDraft, index: int, lane: Lane, box: Box, seed: int, colour: Colour
    ) -> None:
        gui, canvas = (self._gui, self._gui.canvas)
        selected, editing = index == self._bench.selection.layer, lane.edited is not None
        id = ("keys" if editing else "lane", index)
        hovered = gui.hover == id and not gui.pressed and not self._gui.overlay
        stroke = (
            self._bench.lanes.gesture
            if selected and isinstance(self._bench.lanes.gesture, Stroke)
            else None
        )
        drawing = stroke is not None and stroke.begun
        handles = self._handles(index, lane) if (selected or hovered) and not drawing else []
        bounds = self.bounds.inset(0, -_STROKE_ROOM) if drawing else self.bounds
        active = self._active(index, lane, handles, selected, hovered)
        held = bool(active and self._bench.lanes.gesture and self._bench.lanes.gesture.begun)
        if active and held:  # the others would only be in the way
            handles = [each for each in handles if each.name == active.name]
        self.pointed.pop(index, None)
        if active:
            self.pointed[index] = (lane, active)

        ink = colour if selected else blend(theme.SURFACE, colour, 0.8)
        ink = ink if self._bench.preview.mutes_of(draft).is_heard(index) else theme.FAINT
        if handles:
            art.draw_frame(canvas, lane, ink, self.bounds)
        draw = partial(self._draw_art, lane, seed, ink, bounds)
        gui.keep(("lane art", index), NOWHERE, (lane, seed, ink, bounds), draw)
        if not held:
            art.draw_size(canvas, lane)
        if editing:
            art.draw_bar(canvas, lane, ink, lit=bool(active and active.name == "delay"))
        if stroke:
            art.draw_stroke(canvas, stroke)
        for handle in handles:
            if box.x <= handle.x <= box.right - 4:
                lit = active is not None and (active.name, active.key) == (handle.name, handle.key)
                art.draw_handle(canvas, handle, colour, lit=lit)
        if active and active.name == "key":
            art.draw_handle(canvas, active, colour, lit=True)
        if selected:
            self._add_stops(index, lane, handles, box)
        cursor: Cursor | None = "crosshair" if editing else None
        gui.regions.append(
            Region(
                id, box, press=partial(self._press, index, lane), drag=partial(self._drag, lane),
                release=self._bench.lanes.release, cancel=self._bench.lanes.cancel,
                menu=lambda x, y: pick_action(gui, self._bench, draft, index, Box(x, y, 0, 0)),
                tip=_DRAWING_HINT if editing and not active else "",
                cursor=_CURSORS.get(active.name, "size_left_right") if active else cursor,
            )
        )  # fmt: skip

    def _draw_art(self, lane: Lane, seed: int, ink: Colour, bounds: Box) -> None:
        canvas = self._gui.canvas
        if lane.edited is None:
            art.draw_motion(canvas, lane, seed, ink, bounds)
        else:
            art.draw_curve(canvas, lane, ink, bounds)
            art.draw_keys(canvas, lane, bounds)

    def _handles(self, index: int, lane: Lane) -> list[Handle]:
        drag = self._bench.lanes.gesture
        if isinstance(drag, Drag) and (drag.index, drag.handle.name) == (index, "fade"):
            return handles_of(lane, fade_share_at(drag.lane, drag.handle.x + drag.dx))
        if lane.edited is None:
            return handles_of(lane)
        key = min(self._bench.selection.item, len(curve_of(lane.layer).keys) - 1)
        return [key_handle(lane, key), *handles_of(lane)]

    def _active(
        self, index: int, lane: Lane, handles: list[Handle], selected: bool, hovered: bool
    ) -> Handle | None:
        gui, drag = self._gui, self._bench.lanes.gesture
        if isinstance(drag, Drag) and drag.index == index:
            handle = named(handles, drag.handle.name)
            held_anywhere = drag.handle.name in ("delay", "size")
            return handle._replace(x=drag.pointer[0]) if handle and held_anywhere else handle
        if selected and gui.focus_shown:
            return next((each for each in handles if gui.focus == ("handle", each.name)), None)
        return handle_at(lane, *gui.pointer) if hovered else None

    def _add_stops(self, index: int, lane: Lane, handles: list[Handle], box: Box) -> None:
        """For the keyboard. The lane lies over them, and gives a press to the nearest."""
        for handle in handles:
            x = min(max(handle.x, box.x + 4), box.right - 4)
            place, key = Box(x - 7, handle.y - 7, 14, 14), partial(self._key, index, lane, handle)
            self._gui.add(Region(("handle", handle.name), place, key=key))

    def _press(self, index: int, lane: Lane, x: float, y: float) -> None:
        gui = self._gui
        handle = self._bench.lanes.press(index, lane, x, y, double=gui.double)
        name = handle.name if handle else "key" if lane.edited is not None else None
        gui.focus, self._grabbed_at = ("handle", name) if name else LANE_HEAD, lane.axes.time_at(x)

    def _drag(self, lane: Lane, x: float, y: float) -> None:
        lanes = self._bench.lanes
        if lanes.gesture:
            lanes.move(x, y, fine=self._gui.shift)
        elif lanes.zoomed:
            lanes.look_at(lane.axes.window.panned(self._grabbed_at - lane.axes.time_at(x)))

    def _key(self, index: int, lane: Lane, handle: Handle, key: Key) -> bool:
        lanes, way = self._bench.lanes, _ARROWS.get(key.name)
        if way and not key.command:
            lanes.step(index, lane, handle, way, key.shift)
        elif handle.name != "key":
            return False
        elif way:
            lanes.select_key(lane, handle.key + sum(way) * (10 if key.shift else 1))
        elif key.name in ("home", "end"):
            lanes.select_key(lane, 0 if key.name == "home" else len(curve_of(lane.layer).keys))
        elif key.name in ("enter", "insert"):
            lanes.add_key_after(index, lane, handle.key)
        elif key.name in ("delete", "backspace") and key.shift:
            lanes.clear_channel(index)
        elif key.name in ("delete", "backspace") and not key.command:
            lanes.remove_key(index, lane, handle.key)
        else:
            return False
        return True
