"""A second `Camera2D` that is put where the first would be if it were shaken."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Literal

from showcase.shake.adapters.bounds import Edges, ViewRect, confine, snap_inside
from showcase.shake.adapters.viewing import lead, pixel_size, view_of
from showcase.shake.offset import REST, Offset, Point, magnification, snapped

if TYPE_CHECKING:
    from arcade import Camera2D

Units = Literal["screen", "world"]


class Twin:
    """The options are those of `CameraShaker`, and may be assigned."""

    def __init__(
        self,
        camera: Camera2D,
        *,
        units: Units = "screen",
        snap: float = 0,
        bounds: Edges | None = None,
        reference_height: float | None = None,
    ) -> None:
        from arcade import Camera2D

        if not isinstance(camera, Camera2D):
            raise TypeError(f"a shaker needs an arcade.Camera2D, not {type(camera).__name__}")
        self.camera, self.units, self.snap, self.bounds = camera, units, snap, bounds
        self.reference_height = reference_height
        self._view = camera.view_data
        # Sharing the projection, it follows a resize. Arcade has no public way to ask for a
        # camera's window, which need not be the current one.
        self._twin = Camera2D.from_camera_data(
            projection_data=camera.projection_data, window=getattr(camera, "_window", None)
        )
        self._twin_view = self._twin.view_data

    @property
    def scale(self) -> float:
        """This view's units in one pixel of a preset."""
        if self.reference_height is None:
            return 1.0
        if self.units == "screen":
            return self.camera.viewport.height / self.reference_height
        rect = self.camera.projection_data.rect
        return abs(rect.top - rect.bottom) / self.reference_height

    @property
    def half_size(self) -> Point:
        """Of the still view, in the offset's units."""
        if self.units == "screen":
            return self.camera.viewport.width / 2, self.camera.viewport.height / 2
        return view_of(self.camera).half_size

    @property
    def steps(self) -> Point:
        """Of `snap`, in the offset's units."""
        return (self.snap, self.snap) if self.units == "screen" else self._snap_steps()

    def scaled(self, offset: Offset) -> Offset:
        if (scale := self.scale) == 1:
            return offset
        return Offset(offset.x * scale, offset.y * scale, offset.roll, offset.zoom)

    def presented(self, offset: Offset) -> Offset:
        """From a preset's pixels to this view's units, and snapped."""
        if self.snap:
            return snapped(offset, self.scale, *self.steps)
        return self.scaled(offset)

    def on_object(self, offset: Offset) -> Offset:
        """From a preset's pixels to the world's, so that it is as large on screen as the view's."""
        offset = self.presented(offset)
        if self.units == "world":
            return offset
        pixel_x, pixel_y = pixel_size(self.camera, self._view.zoom)
        return Offset(offset.x * pixel_x, offset.y * pixel_y, offset.roll, offset.zoom)

    def drawn(self, offset: Offset) -> Offset:
        """What the bounds make of `offset`."""
        if not self.bounds or offset == REST:
            return offset
        still, shaken = view_of(self.camera), view_of(twin := self.placed(offset))
        x, y = shaken.centre[0] - still.centre[0], shaken.centre[1] - still.centre[1]
        up_x, up_y = still.up
        unit_x, unit_y = (
            pixel_size(self.camera, self._view.zoom) if self.units == "screen" else (1, 1)
        )
        x, y = (x * up_y - y * up_x) / unit_x, (x * up_x + y * up_y) / unit_y
        return Offset(x, y, offset.roll, twin.zoom / self._view.zoom - 1)

    def placed(self, offset: Offset) -> Camera2D:
        """The camera to draw through. `offset` is in the view's own axes."""
        camera, twin = self.camera, self._twin
        if offset == REST:
            return camera
        x, y, roll, pulse = offset
        view, twin_view = self._view, self._twin_view
        if self.units == "screen":
            pixel_x, pixel_y = pixel_size(camera, view.zoom)
            x, y = x * pixel_x, y * pixel_y
        up_x, up_y, _ = view.up
        length = math.hypot(up_x, up_y)
        move = ((x * up_y + y * up_x) / length, (y * up_y - x * up_x) / length)
        if roll or pulse or self.bounds:
            position, up, zoom = self._place(move, roll, magnification(pulse))
            twin_view.position = (*position, view.position[2])
            twin_view.up, twin_view.zoom = (*up, 0.0), zoom
        else:
            home_x, home_y, home_z = view.position
            twin_view.position = (home_x + move[0], home_y + move[1], home_z)
            twin_view.up, twin_view.zoom = view.up, view.zoom
        twin.viewport, twin.scissor = camera.viewport, camera.scissor
        twin.render_target = camera.render_target
        return twin

    def _place(self, move: Point, roll: float, scale: float) -> tuple[Point, Point, float]:
        """The position, up and zoom that move the view's centre, and turn and zoom about it."""
        camera = self.camera
        still = view_of(camera)
        (home_x, home_y), (up_x, up_y) = still.centre, still.up
        cos, sin = math.cos(math.radians(roll)), math.sin(math.radians(roll))
        up = (up_x * cos + up_y * sin, up_y * cos - up_x * sin)
        centre = (home_x + move[0], home_y + move[1])
        if self.bounds:
            half_size = (still.half_size[0] / scale, still.half_size[1] / scale)
            centre, further = confine(
                still, ViewRect(centre, half_size, up), self.bounds, snapped=bool(self.snap)
            )
            if self.snap:
                centre = snap_inside(still, centre, self._snap_steps(), self.bounds)
            else:
                scale *= further
        zoom = camera.zoom * scale
        lead_x, lead_y = lead(camera, up, zoom)
        return (centre[0] - lead_x, centre[1] - lead_y), up, zoom

    def _snap_steps(self) -> Point:
        pixel_x, pixel_y = pixel_size(self.camera, self._view.zoom)
        return self.snap * pixel_x, self.snap * pixel_y
