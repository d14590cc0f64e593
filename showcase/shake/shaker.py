"""The engine-free shaker: plays in, one offset out."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from showcase.shake.base import BaseShaker
from showcase.shake.checks import (
    HUGE,
    HasPosition,
    PointLike,
    finite_point,
    non_negative,
    place_of,
    position_of,
    whole_number,
)  # fmt: skip
from showcase.shake.handle import Handle
from showcase.shake.hashing import mix
from showcase.shake.offset import REST, Offset, Point, aim_along
from showcase.shake.playback.forces import motors_now, reach_now
from showcase.shake.playback.freshness import Key
from showcase.shake.playback.glide import HAIR
from showcase.shake.playback.mixer import Mixer, share_number
from showcase.shake.playback.play import Cause, Play, layers_of, unstarted
from showcase.shake.presets.loading import excuse_loss, origin_of
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.shake.recording.journal import (
    Entry,
    Journal,
    Ordered,
    Played,
    Steered,
    Struck,
    Turned,
)
from showcase.shake.recording.recorder import Recorder
from showcase.shake.sustaining import GRACE, Sustained, Sustaining


class Shaker(BaseShaker):
    """Plays presets and sums them into one `Offset`. It knows of no engine.

    Args:
        presets: Presets by name; by default its parent's, or else the built-in ones. It follows
            changes to them.
        seed: The same seed and the same calls give the same motion. By default it has one from
            its parent, or else 0.
        stages: Steps that the sum passes through, such as `Limit()`. By default those of the
            presets' workspace, or else the built-in ones.
        intensity: The player's setting. It comes last, so 0 is exactly still.
        roll_intensity: The player's setting for roll alone. It is applied with `intensity`.
        parent: Any shaker. Its settings for the player multiply this one's.
    """

    _Y_DOWN: ClassVar[bool] = False  # in the game's places and directions

    def __init__(
        self,
        presets: Mapping[str, Preset] | None = None,
        *,
        seed: int | None = None,
        stages: Iterable[StageLike] | None = None,
        intensity: float = 1.0,
        roll_intensity: float = 1.0,
        parent: BaseShaker | None = None,
    ) -> None:
        super().__init__(presets, seed, intensity, roll_intensity, parent)
        self._mixer = Mixer(self._presets, origin_of(self._presets) if stages is None else stages)
        self._mixer.gains = self._net_gains
        self._pause, self._freeze = self._mixer.pause, self._mixer.freeze
        self._freeze.scale = self._net_hit_stop_scale
        self._bodies = self._mixer.objects.bodies
        self._sustaining = Sustaining()
        self._world_dt = 0.0
        self._journals: list[Journal] = []
        self._unseeded_plays = 0

    def play(
        self,
        name: str | Preset,
        *,
        on: object = None,
        at: PointLike | None = None,
        direction: PointLike | None = None,
        strength: float = 1.0,
        rate: float = 1.0,
        duration: float | None = None,
        seed: int | None = None,
        ignore_time_scale: bool = False,
    ) -> Handle:
        """Start a preset. An unknown name raises `KeyError`, unless watched files have lost it.

        Args:
            on: Any object to shake. It gets every layer that does not say `moves: view`.
            at: Where its cause is. This aims it away from there and applies the falloff.
            direction: Its aim, if that is not away from `at`.
            strength: Multiplies its size.
            rate: Multiplies the speed of its clock.
            duration: Releases it so many seconds after it arrives.
            seed: Makes its motion depend on this alone. Otherwise each play differs.
            ignore_time_scale: Runs on through slow motion.
        """
        key, preset, is_lost = self._look_up(name)
        strength, rate = non_negative("strength", strength), non_negative("rate", rate)
        duration = None if duration is None else non_negative("duration", duration)
        aim = given = (
            None if direction is None else aim_along(*finite_point("direction", direction))
        )
        place, distance, nearness, arrival = None, None, 1.0, 0.0
        if at is not None:
            place, (x, y) = finite_point("at", at), position_of(self._mixer.listener)
            x, y = x - place[0], y - place[1]
            aim, distance = aim or aim_along(x, y), math.hypot(x, y)
            if (falloff := preset.falloff) is not None:
                nearness, arrival = falloff.gain(distance), falloff.arrival(distance)
        if seed is None:
            seed = mix(self._seed, self._unseeded_plays)
            self._unseeded_plays += 1
        seed, unscaled = whole_number("seed", seed), bool(ignore_time_scale)
        if aim and self._Y_DOWN:
            aim = (aim[0], -aim[1])
        cause = Cause(seed, strength, rate, place, aim, nearness, arrival, unscaled, 1.0, duration)
        mixer = self._mixer
        if is_lost:
            return Handle([[unstarted(preset, cause, mixer.faults)]], mixer, [])
        if on is not None:
            return self._play_on(on, key, preset, cause, distance, is_aimed=given is not None)
        if preset.stacking == "restart" and (going_on := mixer.going_on(key, preset)):
            return self._steer([going_on], cause)
        plays = mixer.start(key, preset, cause)
        for journal in self._journals:
            shown = place and self._on_screen(place)
            first, last = plays[0].number, plays[-1].number
            journal.played(Played(first, key, preset, cause, distance, shown, last))
        handle = Handle([plays], mixer, self._journals)
        if preset.stacking == "trauma":
            return self._trauma_handles.setdefault(id(plays), handle)
        return handle

    def sustain(
        self,
        name: str | Preset,
        *,
        on: object = None,
        at: PointLike | None = None,
        direction: PointLike | None = None,
        strength: float = 1.0,
        rate: float = 1.0,
        duration: float | None = None,
        seed: int | None = None,
        ignore_time_scale: bool = False,
    ) -> Handle:
        """Call it in each frame in which its cause lasts. It is released 0.1 s after the last.

        The first call plays it, and later ones glide its strength, its rate and its place.
        """
        key, preset, _ = self._look_up(name)
        if sustained := self._sustaining.get((key, id(on))):
            if direction is not None:
                finite_point("direction", direction)
            sustained.handle.set(strength=strength, rate=rate, at=at)
            sustained.left, sustained.is_fresh = GRACE, True
            return sustained.handle
        handle = self.play(
            name, on=on, at=at, direction=direction, strength=strength, rate=rate,
            duration=duration, seed=seed, ignore_time_scale=ignore_time_scale,
        )  # fmt: skip
        self._sustaining[key, id(on)] = Sustained(handle, (preset, on))
        return handle

    def update(self, dt: float) -> Offset:
        """Advance by `dt` seconds and return the offset. 0 holds it where it is."""
        if type(dt) is not float or not 0.0 <= dt < HUGE:
            dt = non_negative("dt", dt)
        if self._sustaining and not self._pause.on:
            return self._update_in_pieces(dt)
        return self._step(dt)

    @property
    def world_dt(self) -> float:
        """The last `dt`, less the part that hit-stop froze. Move your world by this."""
        return self._world_dt

    @property
    def frozen(self) -> bool:
        """Whether a hit-stop is on. A game with fixed steps skips them meanwhile."""
        return self._freeze.left > 0

    @property
    def offset(self) -> Offset:
        """Where the shake is now, with stages and the player's settings applied."""
        self._face_view()
        for journal in self._journals:
            journal.seen()
        return self._present(self._as_set(self._mixer.current()))

    def offset_on(self, thing: object) -> Offset:
        """How an object that was played `on` is moved now. It is zero for any other."""
        if id(thing) not in self._bodies:
            return REST
        for journal in self._journals:
            journal.seen()
        return self._present_on_object(self._as_set(self._mixer.sum_on(thing)))

    def offset_of(self, group: str) -> Offset:
        """One group's share, with the player's settings applied, but no stages."""
        self._face_view()
        self._mixer.current()
        share = self._as_set(self._mixer.share_of(group))
        return REST + self._convert(share)  # adding makes -0.0 plain 0.0

    @property
    def active(self) -> bool:
        """Whether any play is still going, or is yet to arrive."""
        for stack in self._mixer.stacks.values():
            for play in stack.plays:
                if not play.over:
                    return True
        return bool(self._bodies) and not all(play.over for play in self._mixer.objects.plays())

    @property
    def motors(self) -> tuple[float, float]:
        """For a gamepad's heavy and light motor, each from 0 to 1. It ignores the intensity."""
        return (0.0, 0.0) if self._pause.on else motors_now(self._mixer)

    @property
    def time_scale(self) -> float:
        """Multiplies `dt`, for slow motion."""
        return self._mixer.time_scale

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        if (time_scale := non_negative("time_scale", time_scale)) != self._mixer.time_scale:
            self._note(Ordered("time_scale", time_scale))
            self._mixer.scale_time(time_scale)

    @property
    def paused(self) -> bool:
        """Holds every play, and eases the offset to zero. Keep calling `update` meanwhile.

        A one-shot that is played meanwhile is over at once. A sustained play waits.
        """
        return self._pause.on

    @paused.setter
    def paused(self, paused: bool) -> None:
        if bool(paused) != self._pause.on:
            self._note(Ordered("paused", bool(paused)))
            self._mixer.set_paused(bool(paused))

    @property
    def listener(self) -> PointLike | HasPosition:
        """Who feels the shakes: a point, or anything with a `position`."""
        return self._mixer.listener

    @listener.setter
    def listener(self, listener: PointLike | HasPosition) -> None:
        position_of(listener)
        self._mixer.listener = listener

    @property
    def stages(self) -> tuple[StageLike, ...]:
        """This shaker's own copies of its stages. Assign to replace them."""
        self._mixer.pipeline.take_up_changes()
        return self._mixer.pipeline.stages

    @stages.setter
    def stages(self, stages: Iterable[StageLike]) -> None:
        self._mixer.set_stages(stages)

    @property
    def error(self) -> str | None:
        """The last failure of a plug-in. It was logged, and the shake went on without it."""
        return self._mixer.faults.last

    def trauma(self, name: str | Preset, *, on: object = None) -> float:
        """The level of a preset with `stacking: trauma`, from 0 to 1. Each object has its own."""
        holder = self._mixer if on is None else self._bodies.get(id(on))
        key = self._look_up(name)[0]
        stack = holder.stacks.get(key) if holder else None
        return stack.trauma.level if stack and stack.trauma else 0.0

    def stop_all(self, *, over: float | None = None) -> None:
        """Release every play, as `Handle.stop` does, and end any hit-stop."""
        over = None if over is None else non_negative("over", over)
        if self._mixer.stacks or self._bodies or self.frozen:
            self._note(Ordered("stop_all", over=over))
        self._mixer.stop_all(over)
        self._sustaining.clear()

    def reset(self) -> None:
        """Be at rest at once, as if newly made. Every setting and the listener stay."""
        self._note(Ordered("reset"))
        self._mixer.reset()
        self._sustaining.clear()
        self._unseeded_plays = 0

    def record(self, seconds: float = 30) -> Recorder:
        """Keep the calls of the last `seconds`, which the recorder's `save` writes as a scene."""
        self._face_view()
        return Recorder(self._mixer, self._journals, seconds, self._scene_camera)

    # The seam for adapters: they may override `_Y_DOWN` and the next nine, and use three more.

    def _face_view(self) -> None:
        """Runs before an offset is worked out. If the view has turned, call `_turn_view`."""

    def _convert(self, offset: Offset) -> Offset:
        """From the presets' pixels and axes to the game's."""
        return offset

    def _present(self, offset: Offset) -> Offset:
        """The whole offset as the game gets it: converted, and maybe rounded."""
        return offset

    def _present_on_object(self, offset: Offset) -> Offset:
        """The same for an object's."""
        return self._present(offset)

    def _aim_on(self, place: Point | None, cause: Cause, *, is_aimed: bool) -> Point | None:
        """For an object in that place. One that tells of no place is aimed as the view is."""
        if is_aimed or not (place and cause.at):
            return cause.aim
        x, y = place[0] - cause.at[0], place[1] - cause.at[1]
        return aim_along(x, -y if self._Y_DOWN else y)

    def _cause_on(self, cause: Cause) -> Cause:
        """As an object meets it, apart from the aim. Distance weakens only the view's layers."""
        return cause._replace(at=None, nearness=1.0, arrival=0.0)

    def _on_screen(self, at: Point) -> Point:
        """For a recording: where a place shows, in pixels from the centre of the view, y up."""
        x, y = position_of(self._mixer.listener)
        return at[0] - x, at[1] - y

    def _object_on_screen(self, place: Point | None) -> Point | None:
        """The same for an object, which may tell of no place."""
        return place and self._on_screen(place)

    def _scene_camera(self) -> dict[str, Any]:
        """For a recording: the fields of a scene's camera that sees as this view does."""
        return {}

    @property
    def _workspace(self) -> Path | None:
        """The one that its presets came from."""
        return origin_of(self._presets).workspace

    def _turn_view(self, turn: Point) -> None:
        """Keep the plays' aims right in the world, where the view's +x points along `turn`."""
        self._note(Turned(turn))
        self._mixer.face(turn)

    def _reach(self) -> Offset:
        """The most of each channel that the envelopes now allow, in the game's units."""
        return self._convert(self._as_set(reach_now(self._mixer)))

    @cached_property
    def _trauma_handles(self) -> WeakValueDictionary[int, Handle]:
        return WeakValueDictionary()

    def _look_up(self, name: str | Preset) -> tuple[Key, Preset, bool]:
        """Its key, the preset, and whether that is only the last version of a lost one."""
        try:
            key, preset = self._mixer.look_up(name)
        except KeyError:
            if isinstance(name, str) and (last := excuse_loss(self._presets, name)):
                return name, last, True
            raise
        return key, preset, False

    def _step(self, dt: float) -> Offset:
        mixer, pause = self._mixer, self._pause
        if mixer.stacks:
            self._face_view()
        for journal in self._journals:
            journal.updating(dt)
        if mixer.stacks:
            mixer.take_up_changes()
        self._world_dt = self._freeze.advance(dt) if self._freeze.is_counting else dt
        if pause.on or pause.share != 1.0:
            dt = pause.advance(dt)
        if self._bodies:
            mixer.objects.take_up_changes()
            mixer.advance_objects(dt)
        return self._present(self._as_set(mixer.advance(dt)))

    def _update_in_pieces(self, dt: float) -> Offset:
        """So that what is no longer sustained is released at its very moment."""
        sustaining, world_dt = self._sustaining, 0.0
        while (wait := self._freeze.left + sustaining.next_end()) < dt - HAIR:
            self._step(wait)
            dt, world_dt = dt - wait, world_dt + self._world_dt
            sustaining.spend(self._world_dt)
        self._step(dt)
        sustaining.spend(self._world_dt)
        sustaining.end_frame()
        self._world_dt += world_dt
        return self.offset

    def _play_on(
        self,
        thing: object,
        key: Key,
        preset: Preset,
        cause: Cause,
        distance: float | None,
        *,
        is_aimed: bool,
    ) -> Handle:
        mixer, place = self._mixer, place_of(thing) if cause.at or self._journals else None
        own = self._cause_on(cause)._replace(aim=self._aim_on(place, cause, is_aimed=is_aimed))
        layers = layers_of(preset)
        of_view = mixer.going_on(key, preset) if layers["view"] else None
        if of_object := mixer.going_on_object(thing, key, preset):
            return self._steer([of_view, of_object] if of_view else [of_object], cause)
        if of_view:  # which another object may have started
            handle = self._steer([of_view], cause)
            if not layers["object"]:
                return handle
        parts = mixer.start_on(thing, key, preset, cause, own)
        number = share_number(parts)
        for journal in self._journals:
            shown = cause.at and self._on_screen(cause.at)
            struck = Struck(id(thing), self._object_on_screen(place), own.aim)
            journal.played(Played(number, key, preset, cause, distance, shown, number, struck))
        return Handle(parts, mixer, self._journals, number)

    def _steer(self, plays: list[Play], cause: Cause) -> Handle:
        """In place of restarting them."""
        self._mixer.latest = cause._replace(freshness=plays[0].cause.freshness)
        seconds = math.inf if cause.duration is None else cause.duration
        for play in plays:
            if cause.at is None and play.at is not None:
                for journal in self._journals:
                    journal.losing_place(play)
                play.lose_place()
            if min(seconds, play.stop_at) < math.inf:
                self._note(Steered(play.number, "duration", seconds, 0.0))
                play.stop_after(seconds)
        number = plays[-1].number if plays[1:] else None
        handle = Handle([[play] for play in plays], self._mixer, self._journals, number)
        handle.set(strength=cause.strength, rate=cause.rate, at=cause.at)
        return handle

    def _note(self, entry: Entry) -> None:
        for journal in self._journals:
            journal.note(entry)

    def _set_net_gain(self, group: str, gain: float) -> None:
        self._mixer.set_gain(group, gain)

    def _set_net_hit_stop_scale(self, scale: float) -> None:
        self._net_hit_stop_scale = self._freeze.scale = scale

    def _as_set(self, offset: Offset) -> Offset:
        """What the player's two intensities and a pause leave of it."""
        if (scale := self._net_intensity * self._pause.share) != 1.0:
            offset = offset * scale if scale else REST
        if self._net_roll_intensity != 1.0:
            x, y, roll, zoom = offset
            offset = Offset(x, y, roll * self._net_roll_intensity + 0.0, zoom)  # never -0.0
        return offset


def latest_cause(shaker: Shaker) -> Cause:
    """Of its last `play`, with what falloff and fatigue left of it."""
    assert shaker._mixer.latest is not None
    return shaker._mixer.latest


def objects_of(shaker: Shaker) -> list[object]:
    """Those that are shaking."""
    return [body.thing for body in shaker._bodies.values()]


def progress_of(shaker: Shaker) -> list[tuple[int, float]]:
    """It changes whenever a play advances."""
    return [(play.number, play.time) for play in shaker._mixer.plays() if play.time]
