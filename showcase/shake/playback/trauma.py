"""Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator

from showcase.shake.offset import REST, Channels, Point
from showcase.shake.playback.faults import Faults
from showcase.shake.playback.glide import FULL, GLIDE_TIME, HAIR, Glide, steady
from showcase.shake.playback.play import Cause, Play
from showcase.shake.playback.track import Track
from showcase.shake.presets.preset import Preset


class TraumaPlay(Play):
    """The sustained layers of a preset, running until the level is 0."""

    def __init__(self, preset: Preset, cause: Cause, faults: Faults) -> None:
        # Strength, distance and fatigue go into the level, hit by hit.
        plain = cause._replace(strength=1.0, at=None, nearness=1.0, arrival=0.0, freshness=1.0)
        super().__init__(preset, plain, faults, sustained=True)
        self.sustained, self.ending, self.over = True, False, False  # even with no such layer
        self._level, self._level_time = 0.0, 0.0
        self.felt = FULL  # the share of a level that has just risen which shows already
        self._exponent = steady(preset.trauma.exponent)
        self.travelling: list[tuple[float, float]] = []  # a heap of arrival time and amount

    @property
    def level(self) -> float:
        return 0.0 if self.ending else self._level_at(self.time)

    def set_level(self, level: float) -> None:
        self._level, self._level_time = level, self.time

    @property
    def hidden_level(self) -> float:
        """It goes on draining after a stop, though `level` then reads 0."""
        return self._level_at(self.time)

    def hit(self, cause: Cause) -> None:
        if amount := self.preset.trauma.add * cause.strength * cause.nearness * cause.freshness:
            heapq.heappush(self.travelling, (self.time + cause.arrival, amount))
        if cause.duration is None and self.stop_at < math.inf:
            self.stop_after(math.inf)  # the latest hit decides
        self._land(self.time)

    def advance(self, dt: float) -> Channels:
        time = self.time + dt * self.speed
        self._land(time)
        x, y, roll, zoom = super().advance(dt)
        if self.over:
            return REST
        scale = self._scale_at(time)
        return x * scale, y * scale, roll * scale, zoom * scale

    def presence(self) -> Iterator[tuple[Track, float, float]]:
        scale = self._scale_at(self.time)
        return ((track, age, share * scale) for track, age, share in super().presence())

    def set_place(self, at: Point, listener: Point, over: float) -> None:
        """The level has no place: each hit had its own."""

    def stop(self, over: float | None = None) -> None:
        self.travelling.clear()
        super().stop(over)
        if not self.tracks or self.time == 0:  # at time 0, none of the level shows yet
            self.end()

    def retune(self, preset: Preset) -> None:
        if preset.stacking != "trauma":
            self.stop()
        elif not self.ending:
            self.set_level(self.level)
            self._exponent = self._exponent.towards(preset.trauma.exponent, self.time)
            super().retune(preset)

    def _fall_silent(self) -> None:
        if self.ending:  # otherwise the level outlives the layers
            self.end()

    def _scale_at(self, time: float) -> float:
        return math.pow(self._level_at(time) * self.felt.at(time), self._exponent.at(time))

    def _level_at(self, time: float) -> float:
        return max(self._level - self.preset.trauma.decay * max(time - self._level_time, 0.0), 0.0)

    def _land(self, until: float) -> None:
        """Add the hits that have arrived by then, and end if the level is gone."""
        while self.travelling and self.travelling[0][0] <= until + HAIR:
            time, amount = heapq.heappop(self.travelling)
            before = self._level_at(time)
            self._level, self._level_time = min(before + amount, 1.0), time
            felt = before * self.felt.at(time) / self._level
            self.felt = Glide(felt, 1.0, time, time + GLIDE_TIME)
        if not self.travelling and self._level_at(until) <= HAIR:
            self.end()
