"""Shake an Arcade `Camera2D` without ever writing to it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Literal

from showcase.shake.adapters.bounds import Edges, ViewRect, confine, snap_inside
from showcase.shake.adapters.viewing import ViewCentre, lead, pixel_size, view_of
from showcase.shake.checks import PointLike, finite_point, non_negative
from showcase.shake.offset import REST, Offset, Point, magnification
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from arcade import Camera2D
    from arcade.types import Rect
    from pyglet.math import Vec3


class CameraShaker(Shaker):
    """A `Shaker` that draws through a shaken twin of your camera.

    `at` and `direction` are in the world, and the offset is in the camera's own axes. The
    listener is the centre of the view until you set another.

    Args:
        units: With "screen" a shake looks the same at every zoom; with "world" it scales.
        snap: Move by multiples of this many screen pixels. 0 is smooth.
        bounds: A rect, or (left, right, bottom, top), that the shake never takes the view out of.
    """

    def __init__(
        self,
        camera: Camera2D,
        presets: Mapping[str, Preset] | None = None,
        *,
        units: Literal["screen", "world"] = "screen",
        snap: float = 0,
        bounds: Rect | Edges | None = None,
        seed: int = 0,
        stages: Iterable[StageLike] = (),
        intensity: float = 1.0,
    ) -> None:
        from arcade import Camera2D

        if units not in ("screen", "world"):
            raise ValueError(f"units must be 'screen' or 'world', not {units!r}")
        self._camera, self._view = camera, camera.view_data
        self._on_screen = units == "screen"
        self._snap = non_negative("snap", snap)
        self.bounds = bounds
        # Sharing the projection, it follows a resize. Arcade has no public way to ask for a
        # camera's window, which need not be the current one.
        self._twin = Camera2D.from_camera_data(
            projection_data=camera.projection_data, window=getattr(camera, "_window", None)
        )
        self._twin_view = self._twin.view_data
        self._up = (0.0, 1.0, 0.0)
        super().__init__(presets, seed=seed, stages=stages, intensity=intensity)
        self.listener = ViewCentre(camera)
        self._round = self._snapped if snap else None

    @property
    def bounds(self) -> Edges | None:
        """Left, right, bottom and top. Assign a new rect when the level changes."""
        return self._bounds

    @bounds.setter
    def bounds(self, bounds: Rect | Edges | None) -> None:
        if bounds is None:
            self._bounds = None
            return
        left, right = finite_point("bounds", bounds[0:2])
        bottom, top = finite_point("bounds", bounds[2:4])
        if left >= right or bottom >= top:
            raise ValueError(f"bounds must be (left, right, bottom, top), not {bounds!r}")
        self._bounds = (left, right, bottom, top)

    def activate(self) -> AbstractContextManager[Camera2D]:
        """Draw through the shaken view: `with shake.activate(): world.draw()`."""
        return self._shaken().activate()

    def unproject(self, xy: PointLike) -> Vec3:
        """The world point that is under a screen point in the shaken picture."""
        return self._shaken().unproject(finite_point("xy", xy))

    def _face_view(self) -> None:
        if (up := self._view.up) != self._up:
            self._up, length = up, math.hypot(up[0], up[1])
            self._context.turn = (up[1] / length, -up[0] / length)
            for play in self._mixer.plays():
                play.face()
                self._context.stale = True

    def _snapped(self, offset: Offset) -> Offset:
        step_x, step_y = (self._snap, self._snap) if self._on_screen else self._snap_steps()
        x, y, roll, zoom = offset
        return Offset(round(x / step_x) * step_x, round(y / step_y) * step_y, roll, zoom)

    def _shaken(self) -> Camera2D:
        offset, camera, twin = self.offset, self._camera, self._twin
        if offset == REST:
            return camera
        x, y, roll, pulse = offset
        view, twin_view = self._view, self._twin_view
        if self._on_screen:
            pixel_x, pixel_y = pixel_size(camera, view.zoom)
            x, y = x * pixel_x, y * pixel_y
        cos, sin = self._context.turn
        move = (x * cos - y * sin, x * sin + y * cos)
        if roll or pulse or self._bounds:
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
        camera = self._camera
        still = view_of(camera)
        (home_x, home_y), (up_x, up_y) = still.centre, still.up
        cos, sin = math.cos(math.radians(roll)), math.sin(math.radians(roll))
        up = (up_x * cos + up_y * sin, up_y * cos - up_x * sin)
        centre = (home_x + move[0], home_y + move[1])
        if self._bounds:
            half_size = (still.half_size[0] / scale, still.half_size[1] / scale)
            snapped = bool(self._snap)
            centre, further = confine(
                still, ViewRect(centre, half_size, up), self._bounds, snapped=snapped
            )
            if snapped and not roll and scale == 1:
                centre = snap_inside(still, centre, self._snap_steps(), self._bounds)
            else:
                scale *= further
        zoom = camera.zoom * scale
        lead_x, lead_y = lead(camera, up, zoom)
        return (centre[0] - lead_x, centre[1] - lead_y), up, zoom

    def _snap_steps(self) -> Point:
        pixel_x, pixel_y = pixel_size(self._camera, self._view.zoom)
        return self._snap * pixel_x, self._snap * pixel_y
