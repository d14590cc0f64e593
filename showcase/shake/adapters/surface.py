"""Shake a pygame surface. pygame is imported only to draw."""

from __future__ import annotations

import cmath
import math
import sys
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any

from showcase.shake.adapters.pygame_key import PygameKey, still_picture
from showcase.shake.base import BaseShaker
from showcase.shake.checks import PointLike, finite_point, height_or_none, non_negative, position_of
from showcase.shake.offset import REFERENCE_HEIGHT, Offset, Point, magnification, snapped
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.presets.watched import is_shipped
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from pygame import Surface


class SurfaceShaker(Shaker):
    """A `Shaker` for pygame and pygame-ce. Places, directions and the offset have y down.

    Places are on the world surface. The listener is the centre of the screen until you set another.
    The options below can be read and assigned.

    Args:
        snap: Move by multiples of this many of the screen's pixels, with no roll or zoom.
        reference_height: The presets' pixels are those of a screen this high. With None, they are
            the screen's own.
    """

    _Y_DOWN = True

    def __init__(
        self,
        presets: Mapping[str, Preset] | None = None,
        *,
        snap: float = 0,
        reference_height: float | None = REFERENCE_HEIGHT,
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
        self.listener = self._frame = _Frame()
        self.snap, self.reference_height = snap, reference_height
        self._key: PygameKey | None = None

    @property
    def snap(self) -> float:
        return self._snap

    @snap.setter
    def snap(self, snap: float) -> None:
        self._snap = non_negative("snap", snap)

    @property
    def reference_height(self) -> float | None:
        return self._reference_height

    @reference_height.setter
    def reference_height(self, height: float | None) -> None:
        self._reference_height = height_or_none("reference_height", height)

    def record_on_key(
        self,
        key: int | None = None,
        path: str | PathLike[str] | None = None,
        *,
        seconds: float = 30,
    ) -> None:
        """Record, and at each press of the key save a scene with a picture of the world.

        By default that is F9, and it goes into the presets' workspace. A frozen game does nothing.
        """
        if not is_shipped():
            self._key = PygameKey(key, self.record(seconds), path, self._workspace)

    def update(self, dt: float) -> Offset:
        if self._key and not self._frame.size:  # a game that uses only the offset has no picture
            self._key.poll()
        return super().update(dt)

    def draw(self, world: Surface, screen: Surface, dest: PointLike = (0, 0)) -> None:
        """In place of `screen.blit(world, dest)`."""
        import pygame

        frame = self._frame
        frame.size, frame.dest = screen.get_size(), complex(*finite_point("dest", dest))
        if self._snap:  # or a half pixel would round one way at rest and the other when shaken
            frame.dest = complex(round(frame.dest.real), round(frame.dest.imag))
        if self._key:
            self._key.poll(lambda: still_picture(world, frame.dest, screen.get_size()))
        x, y, roll, zoom = self.offset
        if not (roll or zoom):
            screen.blit(world, (round(frame.dest.real - x), round(frame.dest.imag - y)))
            return
        # Only the part that shows is turned, since that is slow and a world can be huge.
        width, height = frame.size
        corners = [self.unproject((x, y)) for x in (0, width) for y in (0, height)]
        (left, top), (right, bottom) = (map(end, zip(*corners, strict=True)) for end in (min, max))
        part = pygame.Rect(left, top, right - left, bottom - top).inflate(6, 6)
        part = part.clip(world.get_rect())
        if not part:
            return
        clear_edged = pygame.Surface(part.size, pygame.SRCALPHA)
        clear_edged.blit(world, (0, 0), part)
        turned = pygame.transform.rotozoom(clear_edged, roll, magnification(zoom))
        middle = complex(part.left + part.width / 2, part.top + part.height / 2)
        place = frame.centre + (middle + frame.dest - frame.centre - complex(x, y)) * self._lens()
        corner = place - complex(*turned.get_size()) / 2
        screen.blit(turned, (round(corner.real), round(corner.imag)))

    def unproject(self, xy: PointLike) -> Point:
        """The point of the world surface that is under a screen point in the shaken picture."""
        frame, (x, y, _, _) = self._frame, self.offset
        point = (complex(*finite_point("xy", xy)) - frame.centre) / self._lens()
        point += frame.centre + complex(x, y) - frame.dest
        return point.real, point.imag

    def _lens(self) -> complex:
        """What turns and zooms the picture, as a factor of points x + yi."""
        _, _, roll, zoom = self.offset
        return cmath.rect(magnification(zoom), -math.radians(roll))

    @property
    def _scale(self) -> float:
        height = self._frame.centre.imag * 2
        return height / self._reference_height if self._reference_height and height else 1.0

    def _convert(self, offset: Offset) -> Offset:
        (x, y, roll, zoom), scale = offset, self._scale
        return Offset(x * scale, 0.0 - y * scale, roll, zoom)

    def _present(self, offset: Offset) -> Offset:
        if not self._snap:
            return self._convert(offset)
        x, y, _, _ = snapped(offset, self._scale, self._snap, self._snap)
        return Offset(x, 0.0 - y)

    def _on_screen(self, at: Point) -> Point:
        x, y = self._frame.position if self._frame.centre else position_of(self.listener)
        return at[0] - x, y - at[1]

    def _scene_camera(self) -> dict[str, Any]:
        camera: dict[str, Any] = {}
        if size := self._frame.centre * 2:
            camera["fit"] = [size.real, size.imag]
            if self._reference_height:
                camera["reference_height"] = self._reference_height
        if self._snap:
            camera["snap"] = self._snap
        return camera


class _Frame:
    """Where the world was last drawn."""

    def __init__(self) -> None:
        self.size: tuple[int, int] | None = None
        self.dest = 0j

    @property
    def centre(self) -> complex:
        """Of the screen. Before the first drawing, that is taken to be the display."""
        if self.size:
            return complex(*self.size) / 2
        pygame = sys.modules.get("pygame")
        display = pygame and pygame.display.get_surface()
        return complex(*display.get_size()) / 2 if display else 0j

    @property
    def position(self) -> Point:
        point = self.centre - self.dest
        return point.real, point.imag
