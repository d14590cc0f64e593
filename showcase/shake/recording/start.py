"""The state in which a recording begins: all that a shaker needs to go on from there."""

import math
from typing import Annotated

from pydantic import Field

from showcase.shake.offset import Point, aim_along
from showcase.shake.playback.freshness import Key
from showcase.shake.playback.glide import Glide
from showcase.shake.playback.mixer import Mixer
from showcase.shake.playback.play import Cause, Clock, Part, Play
from showcase.shake.playback.settings import PAUSE_TIME
from showcase.shake.playback.trauma import TraumaPlay
from showcase.shake.presets.preset import LONGEST_FREEZE, Preset
from showcase.yamlio.model import Model, about, number

_MOST = 1e15  # a play that has gone further is written as if it had not
Amount = Annotated[float, Field(ge=0, le=_MOST)]
Shift = Annotated[float, Field(ge=-_MOST, le=_MOST)]
Ramp = Amount | tuple[Amount, Amount, Amount]  # a value, or [value, target, seconds to go]


class GameObject(Model):
    number: int = about(..., "Tells it from the game's other objects.")
    at: tuple[Shift, Shift] = about((0.0, 0.0), "Where it was in the picture.", unit="px")
    direction: Point | None = about(None, "Its aim, if that is not the view's.")


class Running(Model):
    play: str = about(..., "Its preset.")
    part: Part = about("alone", "Of a play with an object, whether this is the view's part or its.")
    object: GameObject | None = about(None, "The object that it moves.")
    id: str | None = about(None, "A name for `set` and `stop`.")
    seed: int = about(0, "Its seed.")
    direction: Point | None = about(None, "Its aim.")
    distance: float | None = number(None, "How far off its cause is.", 0, _MOST, "px")
    age: float = number(0.0, "The time since it was played.", 0, _MOST, "s")
    arrival: float = number(0.0, "The age at which it arrives.", 0, _MOST, "s")
    clock: float = number(0.0, "The time that its layers have reached.", 0, _MOST, "s")
    strength: Ramp = about(1.0, "Multiplies its size.")
    rate: Ramp = about(1.0, "Multiplies the speed of its clock.")
    nearness: Ramp = about(1.0, "What falloff leaves of it.")
    freshness: float = number(1.0, "What fatigue leaves of it.", 0, 1)
    weight: Ramp = about(1.0, "Its side of a restart's crossfade.")
    stopped: float | None = number(None, "The age at which it was stopped.", 0, _MOST, "s")
    releasing: tuple[int, ...] = about((), "The layers that are left after that stop, from 0.")
    release: float | None = number(
        None, "The time that this stop takes, if not each layer's own.", 0, _MOST, "s"
    )
    duration: float | None = number(None, "The time until it is stopped.", 0, _MOST, "s")
    ignore_time_scale: bool = about(False, "It runs on through slow motion.")
    shifts: tuple[Shift, ...] = about((), "What retuning has added to each layer's clock.")
    level: float | None = number(None, "Its level, if it is the shared play of a trauma.", 0, 1)
    felt: Ramp = about(1.0, "The share of that level which shows already.")
    hits: tuple[tuple[Amount, Amount], ...] = about(
        (), "The wait and the size of each hit to come."
    )


def running(play: Play, distance: float | None) -> Running:
    """It has no name yet, and its aim is in the world."""
    age, cause, clock = play.time, play.cause, play.clock
    stopped = min((track.released_at for track in play.tracks), default=math.inf)
    own_falls = (track.fall[1] for track in play.tracks if track.fall[1] != track.plan.release)
    shifts = {
        track.index: min(max(track.shift, -_MOST), _MOST)
        for track in play.tracks
        if track.stays and track.shift
    }
    state = Running.model_construct(
        play="",
        part=cause.part,
        release=next(own_falls, None),
        duration=held_amount(play.stop_at - age) if play.stop_at < math.inf else None,
        seed=cause.seed % 2**64,
        direction=cause.aim,
        distance=None if distance is None else held_amount(distance),
        age=held_amount(age),
        arrival=cause.arrival,
        clock=held_amount(clock.at(age)),
        strength=_ramp(play.strength, age),
        rate=_ramp(clock.rate, max(age, cause.arrival)),
        nearness=_ramp(play.nearness, age),
        freshness=cause.freshness,
        weight=_ramp(play.weight, age),
        stopped=held_amount(stopped) if stopped < math.inf else None,
        releasing=tuple(track.index for track in play.tracks if track.released_at < math.inf),
        ignore_time_scale=play.unscaled,
        shifts=tuple(shifts.get(index, 0.0) for index in range(max(shifts, default=-1) + 1)),
    )
    if not isinstance(play, TraumaPlay):
        return state
    hits = tuple((held_amount(time - age), amount) for time, amount in sorted(play.travelling))
    trauma = {"level": play.hidden_level, "felt": _ramp(play.felt, age), "hits": hits}
    return state.model_copy(update=trauma)


def resume(mixer: Mixer, key: Key, preset: Preset, state: Running, on: object = None) -> list[Play]:
    """Returns what its handle holds. The listener must be at (0, 0)."""
    age, arrival, is_trauma = state.age, state.arrival, preset.stacking == "trauma"
    aim = state.direction and aim_along(*state.direction)
    at = None if state.distance is None else (-state.distance, 0.0)
    cause = Cause(
        state.seed,
        1.0,
        1.0,
        at,
        aim,
        1.0,
        arrival,
        state.ignore_time_scale,
        state.freshness,
        part=state.part,
    )
    play: Play
    if is_trauma and state.level is not None:
        play = TraumaPlay(preset, cause, mixer.faults)
        play.time, play.felt = age, _glide(state.felt, age)
        play.set_level(state.level)
        play.travelling = sorted((age + wait, amount) for wait, amount in state.hits if amount)
    else:
        play = Play(preset, cause, mixer.faults, sustained=False if is_trauma else None)
    play.strength, play.weight = _glide(state.strength, age), _glide(state.weight, age)
    if preset.falloff:
        play.nearness = _glide(state.nearness, age)
    play.clock = Clock(arrival, _glide(state.rate, max(age, arrival)), state.clock)
    play.replan()
    for track in play.tracks:
        track.shift = state.shifts[track.index] if track.index < len(state.shifts) else 0.0
    if state.stopped is not None and state.releasing:
        play.release_only(state.releasing, min(state.stopped, age), state.release)
    elif state.stopped is not None:  # its clock then tells which layers had begun
        play.time = min(state.stopped, age)
        play.stop(state.release)
    play.time, play.ending = age, play.ending or not play.weight.target
    if state.duration is not None:
        play.stop_after(state.duration)
    return mixer.resume(key, play, on)


class Timing(Model):
    time_scale: float = number(1.0, "The shaker's time scale.", 0, _MOST)
    paused: bool = about(False, "The shaker is paused.")
    eased_out: float = number(0.0, "How far a pause has eased the offset out.", 0, PAUSE_TIME, "s")
    frozen: float = number(0.0, "What is left of a hit-stop.", 0, LONGEST_FREEZE, "s")


def timing_of(mixer: Mixer) -> Timing:
    pause = mixer.pause
    return Timing(
        time_scale=mixer.time_scale,
        paused=pause.on,
        eased_out=pause.gone,
        frozen=min(mixer.freeze.left, LONGEST_FREEZE),
    )


def set_timing(mixer: Mixer, timing: Timing) -> None:
    mixer.scale_time(timing.time_scale)
    mixer.pause.on, mixer.pause.gone = timing.paused, timing.eased_out
    mixer.pause.advance(0.0)
    mixer.freeze.start(timing.frozen)


def held_amount(value: float) -> float:
    """Rounding can also take a glide a hair below 0."""
    return min(max(value, 0.0), _MOST)


def _ramp(glide: Glide, time: float) -> Ramp:
    if time >= glide.end:
        return glide.target
    return held_amount(glide.at(time)), glide.target, glide.end - time


def _glide(ramp: Ramp, time: float) -> Glide:
    value, target, left = ramp if isinstance(ramp, tuple) else (ramp, ramp, 0.0)
    return Glide(value, target, time, time + left)
