"""A play: the running state of one preset. Its motion is a closed form of its own time."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from itertools import count
from typing import Literal, NamedTuple

from showcase.shake.offset import Channels, Point
from showcase.shake.playback.faults import Faults
from showcase.shake.playback.glide import FULL, GLIDE_TIME, HAIR, Glide, Remainder, steady
from showcase.shake.playback.track import Track
from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.layer import Layer, tamed
from showcase.shake.presets.plan import plan_of
from showcase.shake.presets.preset import Preset

UNTURNED: Point = (1.0, 0.0)

# A call with no object makes one play. One with an object makes up to two.
Part = Literal["alone", "view", "object"]
_MOVES_OF: dict[Part, tuple[str | None, ...]] = {
    "alone": ("view", None),
    "view": ("view",),
    "object": ("object", None),
}

_ALONE = Remainder()
_numbers = count()


class Cause(NamedTuple):
    """What a game said in `play`, and how the listener stood to it."""

    seed: int
    strength: float
    rate: float
    at: Point | None
    aim: Point | None  # a unit vector in the world; None is the view's own +x
    nearness: float  # what falloff leaves of it
    arrival: float  # seconds until it gets here
    unscaled: bool  # it ignores the time scale
    freshness: float = 1.0  # what fatigue leaves of it, which the mixer fills in
    duration: float | None = None  # after its arrival, it is released
    part: Part = "alone"

    @property
    def size(self) -> float:
        """What its preset is multiplied by."""
        return self.strength * self.nearness * self.freshness


class Clock(NamedTuple):
    """The time that a play's layers see. It reads 0 on arrival, and its rate may glide."""

    arrival: float
    rate: Glide
    reading: float = 0.0  # at the start of that glide

    def at(self, time: float) -> float:
        return -math.inf if time < self.arrival - HAIR else self.reading + self.rate.area(time)

    def towards(self, rate: float, time: float, over: float) -> Clock:
        if rate == self.rate.target:
            return self
        start = max(time, self.arrival)
        return Clock(self.arrival, self.rate.towards(rate, start, over), self.at(start))

    def intercept(self) -> float:
        """Once the glide is over, the clock reads this plus the time × the rate."""
        origin, target, start, end = self.rate
        return self.reading + (end - start) * (origin + target) / 2 - end * target


class Play:
    def __init__(
        self, preset: Preset, cause: Cause, faults: Faults, *, sustained: bool | None = None
    ) -> None:
        """With `sustained`, it plays only the layers that are, or only those that are not."""
        self.preset, self.cause, self.at, self._faults = preset, cause, cause.at, faults
        self.number = next(_numbers)  # by which a recording knows it
        self.time = 0.0
        self.unscaled = cause.unscaled
        self.speed = 1.0  # its seconds in one of the shaker's
        self.sustained = False  # some layer of it is
        self.tracks = self._make_tracks(sustained)
        self.ending = self.over = not self.tracks  # it is ending once stopped, replaced or over
        self.strength, self.nearness = steady(cause.strength), steady(cause.nearness)
        self.weight = FULL  # its side of a restart's crossfade
        self._tuning = _ALONE  # the latest layers' side of a retuning's crossfade
        rate, arrival = cause.rate, cause.arrival
        self.clock = Clock(arrival, Glide(rate, rate, arrival, arrival))
        self._steady_from = arrival
        self._steady_gain = cause.strength * cause.nearness * cause.freshness
        self._steady_rate, self._steady_clock = rate, -arrival * rate
        self.stop_at = math.inf
        self._turn = UNTURNED
        self._force, self._force_time = 0.0, math.nan

    def advance(self, dt: float) -> Channels:
        time = self.time = self.time + dt * self.speed
        if time >= self._steady_from:
            gain, clock = self._steady_gain, self._steady_clock + time * self._steady_rate
        else:
            if time >= self.stop_at - HAIR:
                self.time = min(self.stop_at, time)  # at that very moment, whatever the frame rate
                self.stop()
                self.time = time
            gain = self.strength.at(time) * self.nearness.at(time) * self.weight.at(time)
            gain *= self.cause.freshness
            clock = self.clock.at(time)
            if not self.weight.target and time >= self.weight.end - HAIR:
                self.end()
        x = y = roll = zoom = 0.0
        for track in self.tracks:
            age, size = clock - track.delay, gain
            if track.fading or not 0.0 <= age < track.end:
                share = track.share(time, age)
                if share is None:
                    self._drop(track)
                if not share:
                    continue
                age, size = max(age, 0.0), gain * share
            size *= track.gain(age)
            try:
                dx, dy, turn, pulse = track.motion(age + track.shift)
                if not (
                    -1.0 <= dx <= 1.0 and -1.0 <= dy <= 1.0
                    and -1.0 <= turn <= 1.0 and -1.0 <= pulse <= 1.0
                ):  # fmt: skip
                    dx, dy, turn, pulse = tamed((dx, dy, turn, pulse))
                x += size * (track.xx * dx + track.xy * dy)
                y += size * (track.yx * dx + track.yy * dy)
                roll += size * track.roll * turn
                zoom += size * track.zoom * pulse
            except Exception as error:
                self._faults.blame(track.layer.kind, error)
                self._drop(track)
        return x, y, roll, zoom

    def presence(self) -> Iterator[tuple[Track, float, float]]:
        """Each track that has begun, its age, and the share of its size that it can now reach."""
        time, clock = self.time, self.clock.at(self.time)
        gain = self.size() * self.weight.at(time)
        for track in self.tracks:
            if share := track.share(time, clock - track.delay):
                age = max(clock - track.delay, 0.0)
                yield track, age, gain * share * track.gain(age) * track.plan.outline.at(age)

    def size(self) -> float:
        """What its preset is now multiplied by, apart from a restart's crossfade."""
        return self.strength.at(self.time) * self.nearness.at(self.time) * self.cause.freshness

    def force(self) -> float:
        """The pixels that it can still reach, rounded so that plays which are alike are equal."""
        if self._force_time != self.time:  # each call of a crowd asks this of every play
            clock = self.clock.at(self.time)
            left = sum(track.force(clock - track.delay) for track in self.tracks)
            self._force, self._force_time = round(self.size() * left, 6), self.time
        return self._force

    def scale_time(self, time_scale: float) -> None:
        self.speed = 1.0 if self.unscaled else time_scale

    def face(self, turn: Point) -> None:
        """Keep the aim right in the world, where the view's +x now points along `turn`."""
        self._turn = turn
        if self.cause.aim:
            (x, y), (cos, sin) = self.cause.aim, turn
            aim = (x * cos + y * sin, y * cos - x * sin)
            for track in self.tracks:
                if track.plan.aimed:
                    track.turn(aim)

    def set_strength(self, strength: float, over: float) -> None:
        self.strength = self.strength.towards(strength, self.time, over)
        self.replan()

    def set_rate(self, rate: float, over: float) -> None:
        self.clock = self.clock.towards(rate, self.time, over)
        self.replan()

    def set_place(self, at: Point, listener: Point, over: float) -> None:
        if at != self.at:
            self.at = at
            self.hear_from(listener, over)

    def lose_place(self) -> None:
        self.at, self.nearness = None, self.nearness.towards(1.0, self.time)
        self.replan()

    def hear_from(self, listener: Point, over: float = GLIDE_TIME) -> None:
        if self.at is not None and (falloff := self.preset.falloff):
            nearness = falloff.gain(math.dist(self.at, listener))
            if nearness != self.nearness.target:
                self.nearness = self.nearness.towards(nearness, self.time, over)
                self.replan()

    def stop_after(self, seconds: float) -> None:
        self.stop_at = self.time + seconds
        self.replan()

    def stop(self, over: float | None = None) -> None:
        """`over` takes the place of each layer's release."""
        self.ending, self.stop_at = True, math.inf
        clock = self.clock.at(self.time)
        for track in self.tracks:
            unseen = clock < track.delay - HAIR or (self.time == 0 and track.starts_at_rest())
            release = track.plan.release if over is None else over
            if unseen or not release:
                self._drop(track)
            else:
                track.release(self.time, release)

    def release_only(self, layers: Collection[int], time: float, over: float | None) -> None:
        """Be as a stop at that time left it, with these layers alone."""
        self.ending = True
        for track in self.tracks:
            if track.index in layers and (release := over or track.plan.release):
                track.release(time, release)
            else:
                self._drop(track)
        if not self.tracks:
            self.end()

    def end(self) -> None:
        self.tracks, self.ending, self.over = [], True, True

    def give_way(self, to: Play) -> None:
        """Fade out for a restart."""
        if to.unscaled:  # or a hit-stop would hold this one under the new one
            self.unscaled, self.speed = True, 1.0
        if self.time <= self.cause.arrival + HAIR:
            self.end()  # it has not moved yet
        elif self.weight.target:
            self.ending, self._steady_from = True, math.inf
            self.weight = self.weight.towards(0.0, self.time)

    def loudness(self) -> float:
        """The most of its amplitude that it can still reach, once it has given way."""
        clock, most = self.clock.at(self.time), 0.0
        for track in self.tracks:
            most = max(most, track.ceiling(clock - track.delay))
        return most * self.weight.at(self.time)

    def fade_in(self, weight: float) -> None:
        self.weight = Glide(weight, 1.0, self.time, self.time + GLIDE_TIME)
        self._steady_from = max(self._steady_from, self.weight.end)

    def retune(self, preset: Preset) -> None:
        """Crossfade the sustained layers to those of `preset`. One-shots finish as they began."""
        if self.ending or not self.sustained:
            return
        before, self.preset = self.preset, preset
        if not preset.falloff:
            self.nearness = self.nearness.towards(1.0, self.time)
        self.replan()
        if preset.layers == before.layers:
            return
        leaving, self._tuning = self._tuning.hand_over(self.time)
        old = {track.index: track for track in self.tracks if track.stays}
        for track in self._make_tracks(sustained=True):
            track.crossfade(self._tuning)
            if track.index in old:
                track.continue_from(old[track.index], self.clock.at(self.time))
            self.tracks.append(track)
        for track in old.values():
            track.crossfade(leaving)
            if leaving.origin <= HAIR:
                self._drop(track)
        self.face(self._turn)

    def replan(self) -> None:
        """Work out the straight lines that gain and clock follow once every glide is over."""
        strength, nearness, weight = self.strength, self.nearness, self.weight
        rate = self.clock.rate
        last = max(strength.end, nearness.end, weight.end, rate.end)
        self._steady_from = last if weight.target and self.stop_at == math.inf else math.inf
        self._steady_gain = strength.target * nearness.target * self.cause.freshness
        self._steady_rate, self._steady_clock = rate.target, self.clock.intercept()
        self._force_time = math.nan

    def _make_tracks(self, sustained: bool | None) -> list[Track]:
        tracks = []
        for index, layer in layers_of(self.preset)[self.cause.part]:
            try:
                plan = plan_of(layer)
                if sustained is None or plan.sustained == sustained:
                    tracks.append(Track(layer, plan, index, self.cause.seed))
                    self.sustained |= plan.sustained
            except Exception as error:
                self._faults.blame(layer.kind, error)
        return tracks

    def _drop(self, track: Track) -> None:
        self.tracks = [each for each in self.tracks if each is not track]
        if not self.tracks:
            self._fall_silent()

    def _fall_silent(self) -> None:
        self.end()


@cached_by_identity
def layers_of(preset: Preset) -> dict[Part, list[tuple[int, Layer]]]:
    """Each part's, with their places in the whole."""
    layers = list(enumerate(preset.layers))
    return {
        part: [(index, layer) for index, layer in layers if layer.moves in moves]
        for part, moves in _MOVES_OF.items()
    }


def unstarted(preset: Preset, cause: Cause, faults: Faults) -> Play:
    play = Play(preset, cause, faults)
    play.end()
    return play
