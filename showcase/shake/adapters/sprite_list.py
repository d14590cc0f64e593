"""Shake any number of sprites. Only those that are shaking cost anything."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from showcase.shake.adapters.sprite import check_sprite, objects_displaced
from showcase.shake.base import BaseShaker
from showcase.shake.checks import PointLike
from showcase.shake.handle import Handle
from showcase.shake.offset import Offset
from showcase.shake.playback.objects import Body
from showcase.shake.playback.pipeline import Pipeline
from showcase.shake.playback.play import Cause
from showcase.shake.playback.settings import PAUSE_TIME
from showcase.shake.presets.loading import WatchedStages
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from arcade import BasicSprite


class SpriteListShaker(BaseShaker):
    """Each sprite is its own listener, and has its own plays and its own copy of the stages.

    The arguments and the settings are those of `Shaker`, and hold for all the sprites. So does
    a preset's fatigue.
    """

    # An assignment to a setting that it lacks must not pass in silence.
    __slots__ = ("_shaker",)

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
        self._shaker = _OwnListeners(self, stages)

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
        check_sprite(sprite)
        self._shaker.listen_from(sprite)
        try:
            return self._shaker.play(
                name, on=sprite, at=at, direction=direction, strength=strength, rate=rate,
                seed=seed, ignore_time_scale=ignore_time_scale,
            )  # fmt: skip
        finally:
            self._shaker.listener = (0.0, 0.0)

    def update(self, dt: float) -> None:
        """Advance by `dt` seconds, and let go of the sprites that have finished."""
        self._shaker.update(dt)

    def activate(self) -> AbstractContextManager[None]:
        """The sprites are shaken inside the block, and exactly as you left them outside."""
        return objects_displaced(self._shaker)

    @property
    def active(self) -> bool:
        return self._shaker.active

    @property
    def error(self) -> str | None:
        return self._shaker.error

    @property
    def time_scale(self) -> float:
        return self._shaker.time_scale

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        self._shaker.time_scale = time_scale

    @property
    def paused(self) -> bool:
        return self._shaker.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._shaker.paused = paused

    def stop(self, sprite: BasicSprite) -> None:
        """Release the plays of one sprite, as when it leaves the game."""
        self._shaker.stop_on(sprite)

    def stop_all(self) -> None:
        self._shaker.stop_all()

    def reset(self) -> None:
        self._shaker.reset()


class _OwnListeners(Shaker):
    """Its objects meet distance and stages, as otherwise only a view does."""

    def __init__(self, owner: BaseShaker, stages: Iterable[StageLike]) -> None:
        super().__init__(seed=owner._seed, stages=(), parent=owner)
        self._stages = stages if isinstance(stages, WatchedStages) else tuple(stages)
        self._has_stages = Pipeline(self._stages, self._mixer.faults).needed
        self._mixer.objects.are_listeners = True

    def update(self, dt: float) -> Offset:
        offset = super().update(dt)
        if self._has_stages:
            dt = 0.0 if self.paused else dt * self.time_scale
            for body in self._bodies.values():
                self._run(body, dt)
        return offset

    def offset_on(self, thing: object) -> Offset:
        if not (self._has_stages and (body := self._bodies.get(id(thing)))):
            return super().offset_on(thing)
        return self._as_set(self._run(body, 0.0))

    def listen_from(self, listener: Any) -> None:
        self.listener = listener
        if not self._bodies:
            self._pause.advance(PAUSE_TIME)  # it has nothing to ease in or out

    def stop_on(self, thing: object) -> None:
        body = self._bodies.get(id(thing))
        self._mixer.stop(body.plays() if body else ())

    def _run(self, body: Body, dt: float) -> Offset:
        body.pipeline = body.pipeline or Pipeline(self._stages, self._mixer.faults)
        return body.pipeline.run(self._mixer.sum_on(body.thing), dt)

    def _cause_on(self, cause: Cause) -> Cause:
        return cause
