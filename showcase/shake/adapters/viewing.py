"""What a `Camera2D` sees, in world units.

Sizes come from the sides of its projection: Arcade leaves the rect's own width and height wrong
after a side is set.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from showcase.shake.adapters.bounds import ViewRect
from showcase.shake.offset import Point

if TYPE_CHECKING:
    from arcade import Camera2D


class ViewCentre:
    def __init__(self, camera: Camera2D) -> None:
        self.camera = camera

    @property
    def position(self) -> Point:
        return view_of(self.camera).centre


def view_of(camera: Camera2D) -> ViewRect:
    view, rect = camera.view_data, camera.projection_data.rect
    (x, y, _), (up_x, up_y, _), zoom = view.position, view.up, view.zoom
    length = math.hypot(up_x, up_y)
    up = (up_x / length, up_y / length)
    lead_x, lead_y = lead(camera, up, zoom)
    half_size = (abs((rect.right - rect.left) / zoom) / 2, abs((rect.top - rect.bottom) / zoom) / 2)
    return ViewRect((x + lead_x, y + lead_y), half_size, up)


def lead(camera: Camera2D, up: Point, zoom: float) -> Point:
    """From a camera's position to the centre of its view, which a projection can set apart."""
    rect = camera.projection_data.rect
    x, y = (rect.left + rect.right) / 2 / zoom, (rect.bottom + rect.top) / 2 / zoom
    return x * up[1] + y * up[0], y * up[1] - x * up[0]


def pixel_size(camera: Camera2D, zoom: float) -> Point:
    """One screen pixel in world units."""
    viewport, rect = camera.viewport, camera.projection_data.rect
    return (
        abs((rect.right - rect.left) / zoom) / (viewport.width or 1),
        abs((rect.top - rect.bottom) / zoom) / (viewport.height or 1),
    )
