"""Shake one Arcade sprite while it is drawn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from showcase.shake.offset import magnification
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from arcade import BasicSprite


class SpriteShaker(Shaker):
    """A `Shaker` for one sprite, which is also its listener. Offsets are in world units."""

    def __init__(
        self,
        sprite: BasicSprite,
        presets: Mapping[str, Preset] | None = None,
        *,
        seed: int = 0,
        stages: Iterable[StageLike] = (),
        intensity: float = 1.0,
    ) -> None:
        super().__init__(presets, seed=seed, stages=stages, intensity=intensity)
        self._sprite = sprite
        self.listener = sprite

    @contextmanager
    def activate(self) -> Iterator[BasicSprite]:
        """The sprite is shaken inside the block, and exactly as you left it outside."""
        sprite = self._sprite
        x, y, roll, zoom = self.offset
        position, scale, width, height = sprite.position, sprite.scale, sprite.width, sprite.height
        turning: Any = sprite if roll and hasattr(sprite, "angle") else None  # a BasicSprite can't
        angle = 0.0 if turning is None else turning.angle
        try:
            sprite.position = (position[0] + x, position[1] + y)
            if turning is not None:
                turning.angle = angle + roll
            if zoom:
                sprite.scale = (scale[0] * magnification(zoom), scale[1] * magnification(zoom))
            yield sprite
        finally:
            sprite.position = position
            if turning is not None:
                turning.angle = angle
            if zoom:
                # On each axis Arcade works out scale from size or size from scale, whichever was
                # not set. A size that is right already is left alone, so both come back exactly.
                sprite.scale = scale
                sprite.width, sprite.height = width, height
