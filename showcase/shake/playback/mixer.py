"""Keep a shaker's plays in step with its presets and its listener, and sum them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from showcase.shake.checks import HasPosition, PointLike, position_of
from showcase.shake.offset import REST, Channels, Offset, Point
from showcase.shake.playback.faults import Faults
from showcase.shake.playback.freeze import Freeze
from showcase.shake.playback.freshness import Freshness, Key
from showcase.shake.playback.objects import Objects
from showcase.shake.playback.pipeline import Pipeline
from showcase.shake.playback.play import UNTURNED, Cause, Play, layers_of, unstarted
from showcase.shake.playback.settings import PAUSE_TIME, Pause
from showcase.shake.playback.stack import Stack, fitted
from showcase.shake.presets.loading import Origin
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.yamlio.problems import quote, suggest

Parts = list[list[Play]]  # what one call holds, of the view and of its object. Each has a main play


class Mixer:
    """Every change to a play goes through here, so that it knows when its sum is stale."""

    def __init__(self, presets: Mapping[str, Preset], stages: Iterable[StageLike] | Origin) -> None:
        self.stacks: dict[Key, Stack] = {}
        self.gains: dict[str, float] = {}
        self.listener: PointLike | HasPosition = (0.0, 0.0)
        self.faults = Faults()
        self.pipeline = Pipeline(stages, self.faults)
        self.time_scale = 1.0
        self.pause = Pause()
        self.presets = presets
        self.freshness = Freshness(presets)
        self.objects = Objects(presets, self.faults)
        self.freeze = Freeze()
        self.latest: Cause | None = None  # of the last play, with the freshness that it met
        self.turn = UNTURNED
        self._sums: list[tuple[Stack, Channels]] = []
        self._staged = REST
        self._stale = self._are_objects_stale = False

    def look_up(self, name: str | Preset) -> tuple[Key, Preset]:
        if isinstance(name, str) or not isinstance(name, Preset):
            if (preset := self.presets.get(name)) is None:
                advice = suggest(str(name), self.presets)
                raise KeyError(f"there is no preset {quote(str(name))}; {advice}")
            return name, preset
        for key, stack in self.stacks.items():
            if stack.preset is name and (key == id(name) or self._is_named(key, name)):
                return key, name
        return next((key for key in self.presets if self._is_named(key, name)), id(name)), name

    def start(self, key: Key, preset: Preset, cause: Cause) -> list[Play]:
        """With no object. Gives the plays that its handle holds."""
        if not (admitted := self._admit(key, preset, cause)):
            return [unstarted(preset, cause, self.faults)]
        stack = self._stack_for(key, preset)
        return _timed(stack.start(admitted, self.turn, self.time_scale), cause)

    def start_on(self, thing: object, key: Key, preset: Preset, cause: Cause, own: Cause) -> Parts:
        """`own` is the cause as the object meets it."""
        if not (admitted := self._admit(key, preset, cause)):
            return [[unstarted(preset, cause, self.faults)]]
        layers, parts = layers_of(preset), []
        if layers["view"]:
            stack = self._stack_for(key, preset)
            if going_on := stack.going_on():
                parts.append([going_on])
            else:
                of_view = admitted._replace(part="view")
                parts.append(_timed(stack.start(of_view, self.turn, self.time_scale), cause))
        if layers["object"]:
            stack, self._are_objects_stale = self.objects.stack_for(thing, key, preset), True
            own = own._replace(freshness=admitted.freshness, part="object")
            parts.append(_timed(stack.start(own, UNTURNED, self.time_scale), own))
        return parts

    def going_on(self, key: Key, preset: Preset) -> Play | None:
        """The view's play that a new call steers, and does not restart."""
        return self._stack_for(key, preset).going_on() if key in self.stacks else None

    def going_on_object(self, thing: object, key: Key, preset: Preset) -> Play | None:
        body = self.objects.bodies.get(id(thing))
        if body and key in body.stacks:
            return self.objects.stack_for(thing, key, preset).going_on()
        return None

    def resume(self, key: Key, play: Play, thing: object) -> list[Play]:
        if play.cause.part != "object":
            stack = self._stack_for(key, play.preset)
            return stack.resume(fitted(play, self.turn, self.time_scale))
        stack, self._are_objects_stale = self.objects.stack_for(thing, key, play.preset), True
        return stack.resume(fitted(play, UNTURNED, self.time_scale))

    def steer(
        self, play: Play, strength: float | None, rate: float | None, at: Point | None, over: float
    ) -> None:
        if at is not None:
            is_of_view = play.cause.part != "object"
            if (
                listener := self.listener if is_of_view else self.objects.listener_of(play)
            ) is not None:
                play.set_place(at, position_of(listener), over)
        if strength is not None:
            play.set_strength(strength, over)
        if rate is not None:
            play.set_rate(rate, over)
        if not over:
            self._stale = self._are_objects_stale = True

    def stop(self, plays: Iterable[Play], over: float | None = None) -> None:
        for play in plays:
            if not play.over:
                play.stop(over)
                self._stale = self._are_objects_stale = True

    def stop_all(self, over: float | None = None) -> None:
        self.stop(self.plays(), over)
        self.freeze.end()

    def set_paused(self, paused: bool) -> None:
        self.pause.on = paused
        if paused:
            self.freeze.end()

    def face(self, turn: Point) -> None:
        """`turn` is the direction of the view's +x in the world."""
        self.turn = turn
        for play in self.plays_of_view():
            play.face(turn)
            self._stale = True

    def scale_time(self, time_scale: float) -> None:
        self.time_scale = time_scale
        for play in self.plays():
            play.scale_time(time_scale)

    def set_stages(self, stages: Iterable[StageLike]) -> None:
        self.pipeline = Pipeline(stages, self.faults)
        self._stale = True

    def plays(self) -> Iterator[Play]:
        return chain(self.plays_of_view(), self.objects.plays())

    def plays_of_view(self) -> Iterator[Play]:
        return (play for stack in self.stacks.values() for play in stack.plays)

    def take_up_changes(self) -> None:
        """Take up changed presets and a moved listener."""
        listener = None
        for key, stack in self.stacks.items():
            if isinstance(key, str) and (preset := self.presets.get(key)) is not stack.preset:
                stack.take_up(preset)
            if stack.preset.falloff is not None:
                for play in stack.plays:
                    if play.sustained and play.at:
                        listener = listener or position_of(self.listener)
                        play.hear_from(listener)

    def advance(self, dt: float) -> Offset:
        """Returns the sum, after gains and stages."""
        if self.freshness.tired:
            self.freshness.recover(dt * self.time_scale)
        x = y = roll = zoom = 0.0
        gains, any_empty = self.gains, False
        sums = self._sums = []
        for stack in self.stacks.values():
            dx, dy, turn, pulse = channels = stack.advance(dt)
            sums.append((stack, channels))
            gain = 0.0
            for group, share in stack.groups:
                gain += share * gains.get(group, 1.0)
            x, y, roll, zoom = x + dx * gain, y + dy * gain, roll + turn * gain, zoom + pulse * gain
            if not stack.plays:
                any_empty = True
        if any_empty:
            self.stacks = {key: stack for key, stack in self.stacks.items() if stack.plays}
        total = tuple.__new__(Offset, (x, y, roll, zoom))  # in half the time of Offset(...)
        if self.pipeline.needed:
            total = self.pipeline.run(total, self._stage_time(dt))
        self._staged, self._stale = total, False
        return total

    def advance_objects(self, dt: float) -> None:
        self.objects.advance(dt)
        self._are_objects_stale = False

    def sum_on(self, thing: object) -> Offset:
        """After gains."""
        if not (body := self.objects.bodies.get(id(thing))):
            return REST
        x = y = roll = zoom = 0.0
        for stack in body.stacks.values():
            dx, dy, turn, pulse = stack.advance(0.0) if self._are_objects_stale else stack.latest
            gain = 0.0
            for group, share in stack.groups:
                gain += share * self.gains.get(group, 1.0)
            x, y, roll, zoom = x + dx * gain, y + dy * gain, roll + turn * gain, zoom + pulse * gain
        return tuple.__new__(Offset, (x, y, roll, zoom))

    def current(self) -> Offset:
        return self.advance(0.0) if self._stale else self._staged

    def share_of(self, group: str) -> Offset:
        """One group's part of the sum, with its gain."""
        total = REST
        for stack, channels in self._sums:
            total += Offset(*channels) * dict(stack.groups).get(group, 0.0)
        return total * self.gains.get(group, 1.0)

    def set_gain(self, group: str, gain: float) -> None:
        if gain != self.gains.get(group, 1.0):
            self._stale = True
            if not gain and (any(self.share_of(group)) or not self.stacks):
                self.pipeline.forget()  # or a stage would go on showing what was turned off
        self.gains[group] = gain

    def reset(self) -> None:
        for play in self.plays():
            play.end()
        self.stacks, self._sums, self._staged = {}, [], REST
        self.objects.clear()
        self.freeze.end()
        self.freshness.tired.clear()
        self.pipeline.reset()
        self.pause.advance(PAUSE_TIME)
        self.faults.last = None
        self._stale = False

    def _admit(self, key: Key, preset: Preset, cause: Cause) -> Cause | None:
        """What a call does once, however many plays it makes: it tires, and it freezes."""
        if self.pause.on and not preset.sustained:  # or they would all fire together on resume
            self.latest = cause
            return None
        if preset.fatigue is not None:
            cause = cause._replace(freshness=self.freshness.spend(key, preset, cause.size))
        if preset.hit_stop and not self.pause.on:
            self.freeze.start(preset.hit_stop * min(cause.size, 1.0))
        self.latest = cause
        return cause

    def _stack_for(self, key: Key, preset: Preset) -> Stack:
        stack = self.stacks.get(key)
        if stack is None:
            stack = self.stacks[key] = Stack(preset, self.faults)
        elif stack.preset is not preset:
            stack.retune(preset)
        self._stale = True
        return stack

    def _stage_time(self, dt: float) -> float:
        """A stage with a memory must not hold back a play that runs on through slow motion."""
        if self.time_scale == 1 or any(play.unscaled for play in self.plays_of_view()):
            return dt
        return dt * self.time_scale

    def _is_named(self, key: Key, preset: Preset) -> bool:
        return isinstance(key, str) and self.presets.get(key) is preset


def _timed(plays: list[Play], cause: Cause) -> list[Play]:
    if cause.duration is not None:
        for play in plays:
            play.stop_after(cause.arrival + cause.duration)
    return plays


def main_of(parts: Parts) -> Play:
    """The play by which a recording knows the call: the one that lasts."""
    return next((plays[0] for plays in parts if plays[0].sustained), parts[0][0])


def share_number(parts: Parts) -> int:
    """A view's part that is new gets the number of the object's, so that a recording joins them."""
    number = parts[-1][0].number
    if not parts[0][0].time:
        parts[0][0].number = number
    return number
