"""Feed a take's calls to the shakers of one view. It needs no engine."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from showcase.scene.format.cues import Action, Cue
from showcase.scene.format.scene import Scene
from showcase.scene.playback.ticked import TickPhase, may_remember, ticked
from showcase.scene.simulation.calls import Call, time_of
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import EPSILON, Take, tick_at
from showcase.shake import Axes, Handle, Offset, Preset, Shaker, Stage
from showcase.shake.adapters.replayer import Replayer
from showcase.shake.checks import position_of
from showcase.shake.hashing import mix
from showcase.shake.offset import Point
from showcase.shake.playback.glide import Glide
from showcase.shake.shaker import latest_cause

FEATURED = ""  # a cue that names no preset plays the pane's own
BOB_GROUP = "bob"
_TRAIL_TICKS = 48

# A seek leaps from call to call, and runs only this last stretch tick by tick.
_WARM_UP = 1.5
_WARM_UP_WITH_MEMORY = 15.0


class PlayResult(NamedTuple):
    """What one shaker made of a call to play."""

    call: Call
    name: str  # of the preset, or `FEATURED`
    shaker: Shaker
    size: float  # strength × falloff × freshness
    arrival: float  # seconds after the call
    started: bool  # not if it was out of earshot, or gave way to a stronger one in a burst


def _shaken_actors(scene: Scene) -> list[str]:
    named = {name for action in scene.actions for name in action.shake}
    return [name for name, actor in scene.actors.items() if actor.click or name in named]


def swaps_of(scene: Scene, switches: set[str]) -> dict[str, str]:
    """Each switch that is on swaps what the switches before it have left."""
    swaps: dict[str, str] = {}
    for name, switch in scene.switches.items():
        if name in switches:
            swaps = switch.swap | {key: switch.swap.get(now, now) for key, now in swaps.items()}
    return swaps


class Rig:
    """`presets` is read as it changes, and has the pane's own under `FEATURED`."""

    def __init__(self, take: Take, index: int, presets: Mapping[str, Preset]) -> None:
        """`index` is which of the scene's cameras it shakes."""
        self.take, self.index, self.presets = take, index, presets
        camera = self.camera = Replayer(presets, stages=())
        actors = self.actors = {
            name: Shaker(presets, stages=()) for name in _shaken_actors(take.scene)
        }
        # A raycaster's bob moves its horizon, not its camera.
        self.bob = Shaker(presets, stages=()) if take.scene.world.raycaster else None
        self.shakers = [camera, *actors.values(), *filter(None, [self.bob])]
        self._trail = deque([0j], maxlen=_TRAIL_TICKS)
        self._stages: Sequence[Stage] = ()
        self._tick = 0
        self._follows = bool(take.scene.views[index].follow)
        self._phase = TickPhase()
        targets = (cue.shake for cue in take.scene.timeline if cue.play is None and cue.shake)
        self.featured = next((actors[names[0]] for names in targets), camera)
        # Other actors have no stages and no trail, so they need not stop at every tick.
        self._ticking = list(dict.fromkeys(filter(None, [camera, self.bob, self.featured])))
        self._leaping = [shaker for shaker in actors.values() if shaker is not self.featured]
        self._rewind()

    @property
    def offset(self) -> Offset:
        """What the instruments show: the camera's, unless the pane's preset shakes an actor."""
        return self.featured.offset + self.bob.offset if self.bob else self.featured.offset

    @property
    def view_offset(self) -> Offset:
        """How the picture moves."""
        return self.camera.offset + self.bob.offset if self.bob else self.camera.offset

    @property
    def path(self) -> list[complex]:
        """Where the offset has lately been, as x + yi, up to now."""
        return [*self._trail, complex(*self.offset[:2])]

    def set_stages(self, stages: Sequence[Stage]) -> None:
        self._stages = stages
        world = self.take.scene.world.raycaster
        scale = [Axes(x=world.scale, y=world.scale)] if world else []
        self.camera.stages = ticked([*scale, *stages], self._phase)
        if self.bob:
            self.bob.stages = scale

    def replay(self, time: float) -> None:
        """Get to `time` from the start, with the presets as they are now."""
        self._rewind()
        self.go_to(time)

    def go_to(self, time: float) -> None:
        if time < self.time - EPSILON:
            self._rewind()
        last = tick_at(time)
        self.take.state(last + 1)
        memory = any(map(may_remember, self._stages))
        first = tick_at(time - (_WARM_UP_WITH_MEMORY if memory else _WARM_UP))
        if first > self._tick:
            self._skip_laps(first * TICK)
            self._run_to(first * TICK)
            self._tick = first
            self._listen(first)
        while self._tick < last:
            self._run_to((self._tick + 1) * TICK, on_tick=True)
            self._tick += 1
            if self._follows:
                self._listen(self._tick)
            self._trail.append(complex(*self.offset[:2]))
        self._run_to(time)

    def _rewind(self) -> None:
        for shaker in self.shakers:
            shaker.reset()
        self.set_stages(self._stages)
        self.time, self._leapt_to, self._tick, self._done = 0.0, 0.0, 0, 0
        self.results: list[PlayResult] = []  # in order, since it was last at time 0
        self._trail.extend([0j] * _TRAIL_TICKS)
        self._listen(0)
        self._begin()

    def _begin(self) -> None:
        start, camera = self.take.scene.start, self.camera
        camera.reset()
        camera.begin(start)
        camera.turn_to(0.0)
        self._turn: Glide | None = None
        self._sustained: dict[object, list[Handle]] = {}
        self._named: dict[str, list[Handle]] = {}
        for state in start.plays:
            if state.play in self.presets:
                self._named[state.id or ""] = [camera.resume(state)]
        for tired in start.tired:
            if tired.preset in self.presets:
                camera.tire(tired.preset, tired.freshness)

    def _skip_laps(self, time: float) -> None:
        """Each lap of a recording starts afresh, so those before it need not be played."""
        if self.take.scene.recorded:
            calls = self.take.calls
            due = range(self._done, bisect_left(calls, time, key=time_of))
            self._done = next((i for i in reversed(due) if calls[i].verb == "begin"), self._done)

    def _listen(self, tick: int) -> None:
        self.camera.listener = self.take.listener(self.index, tick)

    def _run_to(self, time: float, *, on_tick: bool = False) -> None:
        calls = self.take.calls
        due = bisect_right(calls, time + EPSILON, self._done, key=time_of)
        while due > self._done and calls[due - 1].waits and calls[due - 1].time >= time - EPSILON:
            due -= 1
        for call in calls[self._done : due]:
            if call.verb != "show":
                if call.time > self._leapt_to:
                    self._update(call.time, everyone=True)
                self._listen(tick_at(call.time))
                self._apply(call)
        self._done = due
        self._phase.on_tick = on_tick
        self._update(time, everyone=not on_tick)
        if on_tick:
            self._phase.on_tick, self._phase.since_tick = False, 0.0

    def _update(self, time: float, *, everyone: bool) -> None:
        dt, self.time = max(time - self.time, 0.0), max(time, self.time)
        self._phase.since_tick = min(max(time - self._tick * TICK, 0.0), TICK)
        if self._turn:
            self.camera.turn_to(self._turn.at(self.time))
        for shaker in self._ticking:
            shaker.update(dt)
        if everyone:
            dt, self._leapt_to = self.time - self._leapt_to, self.time
            for shaker in self._leaping:
                shaker.update(dt)

    def _apply(self, call: Call) -> None:
        action = call.action
        if call.verb == "play":
            self._play(call)
        elif call.verb == "begin":
            self._begin()
        elif call.verb == "order" and isinstance(action, Cue):
            self._order(action)
        elif call.verb == "set":
            for handle in self._named.get(call.id or "", ()):
                handle.set(
                    strength=action.strength,
                    rate=action.rate,
                    at=self._place(action),
                    over=action.over,
                )
        else:
            self._sustained.pop(call.id, None)
            for handle in self._named.get(call.id or "", ()):
                handle.stop()
            if not self.take.scene.recorded:  # a game may go on steering what it has stopped
                self._named.pop(call.id or "", None)

    def _order(self, cue: Cue) -> None:
        camera = self.camera
        if cue.stop_all:
            camera.stop_all()
        elif cue.reset:
            camera.reset()
        elif cue.time_scale is not None:
            camera.time_scale = cue.time_scale
        elif cue.paused is not None:
            camera.paused = cue.paused
        elif cue.turn is not None:
            self._turn = (self._turn or Glide(0.0, 0.0)).towards(cue.turn, self.time, cue.over)

    def _place(self, action: Action) -> Point | None:
        """Where the shaker is told that the cause is."""
        if action.distance is None:
            return None if action.by else action.place
        x, y = position_of(self.camera.listener)
        return x - action.distance, y

    def _aim(self, action: Action) -> Point | None:
        aim = action.direction
        if aim is None and action.place and (self._turn or action.distance is not None):
            x, y = position_of(self.camera.listener)
            aim = (x - action.place[0], y - action.place[1])
        return self.camera.in_world(aim) if aim and self._turn else aim

    def _origin(self, call: Call) -> object:
        """A sustained play from the same origin is steered, or the plays would pile up.

        Each cue is its own, unless it was written for a one-shot and the pane stands in for that.
        """
        cue, written_for = call.action, self.presets.get(self.take.scene.panes[0])
        if call.by_user or not isinstance(cue, Cue):
            return None
        meant = cue.play is not None or (written_for and written_for.sustained)
        return (cue.time, call.seed) if meant else None

    def _play(self, call: Call) -> None:
        action = call.action
        name = FEATURED if action.play is None else action.play
        preset = self.presets.get(name)
        if preset is None:
            return  # the window says which preset is missing
        at = self._place(action)
        for actor in action.shake:
            self.actors[actor].listener = self.take.state(tick_at(call.time)).bodies[actor][:2]
        key = call.id or (name, action.shake, self._origin(call))
        handles = [handle for handle in self._sustained.pop(key, ()) if handle.active]
        if handles and preset.sustained:
            for handle in handles:
                handle.set(strength=call.strength, rate=call.rate, at=at, over=action.over)
        else:
            for handle in handles:
                handle.stop()
            own = self.bob if self.bob and preset.group == BOB_GROUP else self.camera
            shakers = [self.actors[actor] for actor in action.shake] or [own]
            one_seed = action.seed is not None or len(shakers) == 1
            handles = [
                shaker.play(
                    name,
                    at=at,
                    direction=self._aim(action),
                    strength=call.strength,
                    rate=call.rate,
                    seed=call.seed if one_seed else mix(call.seed, index),
                    ignore_time_scale=action.ignore_time_scale,
                )
                for index, shaker in enumerate(shakers)
            ]
            for shaker, handle in zip(shakers, handles, strict=True):
                cause = latest_cause(shaker)
                self.results.append(
                    PlayResult(call, name, shaker, cause.size, cause.arrival, handle.active)
                )
        steered_by_game = self.take.scene.recorded and not call.by_user
        if preset.sustained and not steered_by_game:
            self._sustained[key] = handles
        if call.id:
            self._named[call.id] = handles
