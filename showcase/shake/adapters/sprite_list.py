"""Shake any number of sprites. Only those that are shaking cost anything."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from showcase.shake.adapters.sprite import Pose, check_sprite, displace, restore
from showcase.shake.base import BaseShaker
from showcase.shake.checks import PointLike, non_negative
from showcase.shake.handle import Handle
from showcase.shake.hashing import mix
from showcase.shake.playback.freshness import Freshness
from showcase.shake.presets.loading import WatchedStages
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.shaker import Shaker, share_freshness

if TYPE_CHECKING:
    from arcade import BasicSprite


class SpriteListShaker(BaseShaker):
    """Each sprite is its own listener, and has its own plays and its own copy of the stages.

    The arguments and the settings are those of `Shaker`, and hold for all the sprites. So does
    a preset's fatigue.
    """

    # An assignment to a setting that it lacks must not pass in silence.
    __slots__ = ("_error", "_freshness", "_model", "_shaking", "_stages", "_started")

    def __init__(
        self,
        presets: Mapping[str, Preset] | None = None,
        *,
        seed: int | None = None,
        stages: Iterable[StageLike] = (),
        intensity: float = 1.0,
        roll_intensity: float = 1.0,
        parent: BaseShaker | None = None,
    ) -> None:
        super().__init__(presets, seed, intensity, roll_intensity, parent)
        self._freshness = Freshness(self._presets)
        self._stages = stages if isinstance(stages, WatchedStages) else tuple(stages)
        # It plays nothing, but checks the stages and keeps the time scale and the pause.
        self._model = Shaker(self._presets, stages=self._stages)
        self._shaking: dict[int, tuple[BasicSprite, Shaker]] = {}
        self._started = 0
        self._error: str | None = None

    def play(
        self,
        sprite: BasicSprite,
        name: str | Preset,
        *,
        at: PointLike | None = None,
        direction: PointLike | None = None,
        strength: float = 1.0,
        rate: float = 1.0,
        seed: int | None = None,
        ignore_time_scale: bool = False,
    ) -> Handle:
        """Start a preset on `sprite`. The options are those of `Shaker.play`."""
        known = self._shaking.get(id(sprite))
        shaker = known[1] if known else self._shaker_for(sprite)
        handle = shaker.play(
            name,
            at=at,
            direction=direction,
            strength=strength,
            rate=rate,
            seed=seed,
            ignore_time_scale=ignore_time_scale,
        )
        self._shaking[id(sprite)] = sprite, shaker
        self._started += not known
        self._error = shaker.error or self._error
        return handle

    def update(self, dt: float) -> None:
        """Advance by `dt` seconds, and let go of the sprites that have finished."""
        dt = non_negative("dt", dt)
        if self._freshness.tired and not self.paused:
            self._freshness.recover(dt * self.time_scale)
        for key, (_, shaker) in list(self._shaking.items()):
            shaker.update(dt)
            if not shaker.active:
                self._let_go(key)

    @contextmanager
    def activate(self) -> Iterator[None]:
        """The sprites are shaken inside the block, and exactly as you left them outside."""
        poses: list[Pose] = []
        try:
            for sprite, shaker in self._shaking.values():
                poses.append(displace(sprite, shaker.offset))
            yield
        finally:
            for pose in poses:
                restore(pose)

    @property
    def active(self) -> bool:
        return any(shaker.active for _, shaker in self._shaking.values())

    @property
    def error(self) -> str | None:
        errors = (shaker.error for _, shaker in self._shaking.values())
        return next(filter(None, errors), self._error)

    @property
    def time_scale(self) -> float:
        return self._model.time_scale

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        self._for_all(lambda shaker: setattr(shaker, "time_scale", time_scale))

    @property
    def paused(self) -> bool:
        return self._model.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._for_all(lambda shaker: setattr(shaker, "paused", paused))

    def stop(self, sprite: BasicSprite) -> None:
        """Release the plays of one sprite, as when it leaves the game."""
        if known := self._shaking.get(id(sprite)):
            known[1].stop_all()

    def stop_all(self) -> None:
        self._for_all(Shaker.stop_all)

    def reset(self) -> None:
        self._for_all(Shaker.reset)
        for key in list(self._shaking):
            self._let_go(key)
        self._freshness.tired.clear()
        self._started, self._error = 0, None

    def _shaker_for(self, sprite: BasicSprite) -> Shaker:
        check_sprite(sprite)
        seed = mix(self._seed, self._started)
        shaker = Shaker(seed=seed, stages=self._stages, parent=self)
        shaker.listener, shaker.time_scale, shaker.paused = sprite, self.time_scale, self.paused
        share_freshness(shaker, self._freshness)
        if self.paused:
            shaker.reset()  # it has nothing to ease out
        return shaker

    def _let_go(self, key: int) -> None:
        _, shaker = self._shaking.pop(key)
        shaker.listener = (0.0, 0.0)  # or a handle that the game keeps would keep the sprite
        self._error = shaker.error or self._error

    def _for_all(self, change: Callable[[Shaker], None]) -> None:
        change(self._model)
        for _, shaker in self._shaking.values():
            change(shaker)
