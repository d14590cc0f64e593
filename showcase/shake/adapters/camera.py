"""Shake an Arcade `Camera2D` without ever writing to it."""

from __future__ import annotations

import math
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from os import PathLike
from typing import TYPE_CHECKING, Any

from showcase.shake.adapters.arcade_key import ArcadeKey, still_picture
from showcase.shake.adapters.bounds import Edges
from showcase.shake.adapters.overscan import overscanned
from showcase.shake.adapters.record_key import RecordKey
from showcase.shake.adapters.sprite import objects_displaced
from showcase.shake.adapters.twin import Twin, Units
from showcase.shake.adapters.viewing import ViewCentre, pixel_size
from showcase.shake.base import BaseShaker
from showcase.shake.checks import PointLike, finite_point, height_or_none, non_negative
from showcase.shake.offset import REFERENCE_HEIGHT, REST, Offset, Point
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.presets.watched import is_shipped
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from arcade import Camera2D
    from arcade.types import Rect
    from pyglet.math import Vec3

_SMEARS = "overscan cannot be used with snap, since zooming would smear whole pixels"


class CameraShaker(Shaker):
    """A `Shaker` that draws through a shaken twin of your camera.

    `at` and `direction` are in the world, and the offset is in the camera's own axes. The
    listener is the centre of the view until you set another. The camera and the options below
    can be read and assigned.

    Args:
        units: With "screen" a shake looks the same at every zoom; with "world" it scales.
        snap: Move by multiples of this many screen pixels, with no roll or zoom. 0 is smooth.
        bounds: A rect, or (left, right, bottom, top), that the shake never takes the view out of.
        reference_height: The presets' pixels are those of a view this high. With None, they are
            the view's own.
        overscan: Zoom in, so that nothing outside the unshaken view shows.
    """

    def __init__(
        self,
        camera: Camera2D,
        presets: Mapping[str, Preset] | None = None,
        *,
        units: Units = "screen",
        snap: float = 0,
        bounds: Rect | Edges | None = None,
        reference_height: float | None = REFERENCE_HEIGHT,
        overscan: bool = False,
        seed: int | None = None,
        stages: Iterable[StageLike] | None = None,
        intensity: float = 1.0,
        roll_intensity: float = 1.0,
        parent: BaseShaker | None = None,
    ) -> None:
        super().__init__(
            presets,
            seed=seed,
            stages=stages,
            intensity=intensity,
            roll_intensity=roll_intensity,
            parent=parent,
        )
        self._twin = Twin(camera)
        self._other_twins: weakref.WeakKeyDictionary[Camera2D, Twin] = weakref.WeakKeyDictionary()
        self._view, self._up = camera.view_data, (0.0, 1.0, 0.0)
        self._overscan = False
        self._keys: dict[int, ArcadeKey] = {}
        self.units, self.snap, self.bounds = units, snap, bounds
        self.reference_height, self.overscan = reference_height, overscan
        self.listener = self._centre = ViewCentre(camera)

    @property
    def camera(self) -> Camera2D:
        """Assign the next level's. The plays and the player's settings go on."""
        return self._twin.camera

    @camera.setter
    def camera(self, camera: Camera2D) -> None:
        self._twin = self._dressed(Twin(camera, bounds=self.bounds))
        self._view, self._centre.camera = camera.view_data, camera

    @property
    def units(self) -> Units:
        return self._twin.units

    @units.setter
    def units(self, units: Units) -> None:
        if units not in ("screen", "world"):
            raise ValueError(f"units must be 'screen' or 'world', not {units!r}")
        self._twin.units = units

    @property
    def snap(self) -> float:
        return self._twin.snap

    @snap.setter
    def snap(self, snap: float) -> None:
        if non_negative("snap", snap) and self._overscan:
            raise ValueError(_SMEARS)
        self._twin.snap = non_negative("snap", snap)

    @property
    def overscan(self) -> bool:
        return self._overscan

    @overscan.setter
    def overscan(self, overscan: bool) -> None:
        if overscan and self.snap:
            raise ValueError(_SMEARS)
        self._overscan = bool(overscan)

    @property
    def reference_height(self) -> float | None:
        return self._twin.reference_height

    @reference_height.setter
    def reference_height(self, height: float | None) -> None:
        self._twin.reference_height = height_or_none("reference_height", height)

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

    def activate(
        self, camera: Camera2D | None = None, parallax: float = 1.0
    ) -> AbstractContextManager[Camera2D]:
        """Draw through the shaken view: `with shake.activate(): world.draw()`.

        Another `camera` gets the share `parallax` of the same move, and the same roll and zoom.
        The sprites that are played on are moved inside the block, and put back exactly after it.
        """
        through = self._shaken(camera, parallax).activate()
        return self._with_objects(through) if self._bodies else through

    def use(self, camera: Camera2D | None = None, parallax: float = 1.0) -> None:
        """As `activate`, in place of `camera.use()`. It moves no sprites."""
        self._shaken(camera, parallax).use()

    def unproject(self, xy: PointLike) -> Vec3:
        """The world point that is under a screen point in the shaken picture."""
        return self._shaken(None, 1.0).unproject(finite_point("xy", xy))

    def record_on_key(
        self,
        key: int | None = None,
        path: str | PathLike[str] | None = None,
        *,
        seconds: float = 30,
    ) -> None:
        """Record, and at each press of the key save a scene with a picture of the game.

        By default that is F9, and it goes into the presets' workspace. A frozen game does nothing.
        """
        from arcade.key import F9

        if not is_shipped():
            bound = RecordKey(
                F9 if key is None else key, self.record(seconds), path, self._workspace
            )
            self._keys[bound.key] = ArcadeKey(bound, lambda: still_picture(self, self.camera))

    @contextmanager
    def _with_objects(self, through: AbstractContextManager[Camera2D]) -> Iterator[Camera2D]:
        with through as camera, objects_displaced(self):
            yield camera

    def _shaken(self, camera: Camera2D | None, parallax: float) -> Camera2D:
        twin, offset = self._twin, self.offset
        if self._overscan and all(half_size := twin.half_size):
            offset = overscanned(offset, self._reach(), half_size)
        if (camera is None or camera is twin.camera) and parallax == 1:
            return twin.placed(offset)
        camera = twin.camera if camera is None else camera
        share = non_negative("parallax", parallax) / (twin.scale or 1)
        if offset == REST:
            return camera
        if camera not in self._other_twins:
            self._other_twins[camera] = Twin(weakref.proxy(camera))
        other = self._dressed(self._other_twins[camera])
        x, y, roll, zoom = twin.drawn(offset)
        offset = other.scaled(Offset(x * share, y * share, roll, zoom))
        if other.snap:  # with no least step, or a far layer would move as much as a near one
            step_x, step_y = other.steps
            offset = Offset(round(offset.x / step_x) * step_x, round(offset.y / step_y) * step_y)
        return camera if offset == REST else other.placed(offset)

    def _dressed(self, twin: Twin) -> Twin:
        twin.units, twin.snap, twin.reference_height = self.units, self.snap, self.reference_height
        return twin

    def _face_view(self) -> None:
        if (up := self._view.up) != self._up:
            self._up, length = up, math.hypot(up[0], up[1])
            self._turn_view((up[1] / length, -up[0] / length))

    def _on_screen(self, at: Point) -> Point:
        viewport = self.camera.viewport
        x, y = self.camera.project(at) if all(viewport.size) else viewport.center
        return x - viewport.x, y - viewport.y

    def _scene_camera(self) -> dict[str, Any]:
        width, height = (max(side, 1) for side in self.camera.viewport.size)
        scale = self._twin.scale  # the screen's pixels in one of a preset
        if self.units == "world":
            scale /= pixel_size(self.camera, self.camera.zoom)[1]
        camera = {"fit": [width, height], "reference_height": round(height / (scale or 1), 6)}
        return camera | ({"snap": self.snap} if self.snap else {})

    def _convert(self, offset: Offset) -> Offset:
        return self._twin.scaled(offset)

    def _present(self, offset: Offset) -> Offset:
        return self._twin.presented(offset)

    def _present_on_object(self, offset: Offset) -> Offset:
        return self._twin.on_object(offset)
