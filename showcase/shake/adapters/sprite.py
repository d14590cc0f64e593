"""Shake one Arcade sprite while it is drawn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sized
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from showcase.shake.base import BaseShaker
from showcase.shake.offset import REST, Offset, Point, magnification
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.shaker import Shaker, objects_of

if TYPE_CHECKING:
    from arcade import BasicSprite

# A sprite, its position, and its angle and its scale, width and height if those were changed.
Pose = tuple[Any, Point, float | None, tuple[Point, float, float] | None]


class SpriteShaker(Shaker):
    """A `Shaker` for one sprite, which is also its listener. Offsets are in world units."""

    def __init__(
        self,
        sprite: BasicSprite,
        presets: Mapping[str, Preset] | None = None,
        *,
        seed: int | None = None,
        stages: Iterable[StageLike] = (),
        intensity: float = 1.0,
        roll_intensity: float = 1.0,
        parent: BaseShaker | None = None,
    ) -> None:
        check_sprite(sprite)
        super().__init__(
            presets,
            seed=seed,
            stages=stages,
            intensity=intensity,
            roll_intensity=roll_intensity,
            parent=parent,
        )
        self._sprite = sprite
        self.listener = sprite

    @contextmanager
    def activate(self) -> Iterator[BasicSprite]:
        """The sprite is shaken inside the block, and exactly as you left it outside."""
        with displaced([(self._sprite, self.offset)]), objects_displaced(self):
            yield self._sprite


def is_sprite(thing: object) -> bool:
    return all(hasattr(thing, name) for name in ("position", "scale", "width", "height"))


def check_sprite(sprite: object) -> None:
    if not is_sprite(sprite):
        advice = "SpriteListShaker or PivotShaker" if isinstance(sprite, Sized) else "PivotShaker"
        raise TypeError(f"{type(sprite).__name__} is not a sprite; shake it with a {advice}")


_moving: set[int] = set()  # the identities of the shakers whose objects are displaced now


@contextmanager
def objects_displaced(shaker: Shaker) -> Iterator[None]:
    """The sprites that it is played on. A block within another does not move them twice."""
    if id(shaker) in _moving:
        yield
        return
    sprites = filter(is_sprite, objects_of(shaker))
    _moving.add(id(shaker))
    try:
        with displaced((sprite, shaker.offset_on(sprite)) for sprite in sprites):
            yield
    finally:
        _moving.remove(id(shaker))


@contextmanager
def displaced(moves: Iterable[tuple[Any, Offset]]) -> Iterator[None]:
    poses = []
    try:
        for sprite, offset in moves:
            if offset != REST:
                poses.append(_displace(sprite, offset))
        yield
    finally:
        for pose in poses:
            _restore(pose)


def _displace(sprite: Any, offset: Offset) -> Pose:
    """Returns what `_restore` needs."""
    x, y, roll, zoom = offset
    position = sprite.position
    sprite.position = (position[0] + x, position[1] + y)
    angle = size = None
    if roll and hasattr(sprite, "angle"):  # a BasicSprite cannot turn
        angle = sprite.angle
        sprite.angle = angle + roll
    if zoom:
        scale, _, _ = size = sprite.scale, sprite.width, sprite.height
        sprite.scale = (scale[0] * magnification(zoom), scale[1] * magnification(zoom))
    return sprite, position, angle, size


def _restore(pose: Pose) -> None:
    sprite, position, angle, size = pose
    sprite.position = position
    if angle is not None:
        sprite.angle = angle
    if size is not None:
        # On each axis Arcade works out scale from size or size from scale, whichever was not
        # set. A size that is right already is left alone, so both come back exactly.
        sprite.scale, sprite.width, sprite.height = size
