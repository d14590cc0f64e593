"""Shake an Arcade `Camera2D` without ever writing to it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from showcase.shake.adapters.bounds import Edges
from showcase.shake.adapters.twin import Twin, Units
from showcase.shake.adapters.viewing import ViewCentre
from showcase.shake.checks import PointLike, finite_point, non_negative
from showcase.shake.offset import Offset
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
        units: Units = "screen",
        snap: float = 0,
        bounds: Rect | Edges | None = None,
        seed: int = 0,
        stages: Iterable[StageLike] = (),
        intensity: float = 1.0,
    ) -> None:
        if units not in ("screen", "world"):
            raise ValueError(f"units must be 'screen' or 'world', not {units!r}")
        self._twin = Twin(camera, units=units, snap=non_negative("snap", snap))
        self.bounds = bounds
        self._view, self._up = camera.view_data, (0.0, 1.0, 0.0)
        super().__init__(presets, seed=seed, stages=stages, intensity=intensity)
        self.listener = ViewCentre(camera)

    @property
    def bounds(self) -> Edges | None:
        """Left, right, bottom and top. Assign a new rect when the level changes."""
        return self._twin.bounds

    @bounds.setter
    def bounds(self, bounds: Rect | Edges | None) -> None:
        if bounds is None:
            self._twin.bounds = None
            return
        left, right = finite_point("bounds", bounds[0:2])
        bottom, top = finite_point("bounds", bounds[2:4])
        if left >= right or bottom >= top:
            raise ValueError(f"bounds must be (left, right, bottom, top), not {bounds!r}")
        self._twin.bounds = (left, right, bottom, top)

    def activate(self) -> AbstractContextManager[Camera2D]:
        """Draw through the shaken view: `with shake.activate(): world.draw()`."""
        return self._twin.placed(self.offset).activate()

    def unproject(self, xy: PointLike) -> Vec3:
        """The world point that is under a screen point in the shaken picture."""
        return self._twin.placed(self.offset).unproject(finite_point("xy", xy))

    def _face_view(self) -> None:
        if (up := self._view.up) != self._up:
            self._up, length = up, math.hypot(up[0], up[1])
            self._turn_view((up[1] / length, -up[0] / length))

    def _present(self, offset: Offset) -> Offset:
        return self._twin.snapped(offset) if self._twin.snap else offset
