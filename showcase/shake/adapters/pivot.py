"""Shake whatever Arcade draws inside a block: text, a health bar, a whole sprite list."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from showcase.shake.adapters.sprite import objects_displaced
from showcase.shake.base import BaseShaker
from showcase.shake.checks import HasPosition, PointLike, position_of
from showcase.shake.offset import REST, Offset, Point, magnification
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from arcade import Window
    from pyglet.math import Mat4


class PivotShaker(Shaker):
    """A `Shaker` that moves a drawing, and turns and zooms it about `pivot`.

    The pivot is a point, or anything with a `position`. It is the listener until you set
    another. It and the offset are in the units of the camera that is current.
    """

    def __init__(
        self,
        pivot: PointLike | HasPosition,
        presets: Mapping[str, Preset] | None = None,
        *,
        seed: int | None = None,
        stages: Iterable[StageLike] = (),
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
        self._pivot = self.listener
        self.pivot = pivot

    @property
    def pivot(self) -> PointLike | HasPosition:
        return self._pivot

    @pivot.setter
    def pivot(self, pivot: PointLike | HasPosition) -> None:
        position_of(pivot, "pivot")
        if self.listener is self._pivot:
            self.listener = pivot
        self._pivot = pivot

    @contextmanager
    def activate(self) -> Iterator[None]:
        """What is drawn inside the block is shaken. Its own shake writes to nothing of yours."""
        with objects_displaced(self), self._moved_view():
            yield

    @contextmanager
    def _moved_view(self) -> Iterator[None]:
        if (offset := self.offset) == REST:
            yield
            return
        from arcade import get_window

        window: Any = get_window()
        camera, view = window.current_camera, window.view
        moved = view @ _matrix(offset, position_of(self._pivot, "pivot"))
        window.current_camera, window.view = _Moved(window, camera, moved), moved
        try:
            yield
        finally:
            window.current_camera, window.view = camera, view


class _Moved:
    """Stands in for the camera, so that a block within the block comes back to the moved view."""

    def __init__(self, window: Window, camera: Any, view: Mat4) -> None:
        self._window: Any = window
        self._camera, self._moved = camera, view

    def use(self) -> None:
        self._camera.use()
        self._window.current_camera, self._window.view = self, self._moved

    def __getattr__(self, name: str) -> Any:
        return getattr(self._camera, name)


def _matrix(offset: Offset, pivot: Point) -> Mat4:
    from pyglet.math import Mat4

    (x, y), scale, angle = pivot, magnification(offset.zoom), math.radians(offset.roll)
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    to_x, to_y = x + offset.x - (x * cos + y * sin), y + offset.y - (y * cos - x * sin)
    return Mat4(cos, -sin, 0, 0, sin, cos, 0, 0, 0, 0, 1, 0, to_x, to_y, 0, 1)
