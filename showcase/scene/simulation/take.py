"""A take: one run of a scene on a fixed tick, recorded as it goes.

Nothing here depends on a shake, so all panes share one take. Scrubbing only looks up the record.
New input cuts the record at that moment, like a tape.
"""

from __future__ import annotations

import copy
import math
from bisect import bisect_left, bisect_right, insort
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from showcase.scene.format.cues import Action, Binding, Cue
from showcase.scene.format.raycaster import Raycaster
from showcase.scene.format.scene import Scene
from showcase.scene.simulation.calls import Call, time_of
from showcase.scene.simulation.debris import Rain, debris, rain_after
from showcase.scene.simulation.movers import Body, camera_goal, move_actor, move_camera, posed
from showcase.scene.simulation.steering import STEERING_KEYS, TICK
from showcase.scene.simulation.walker import Walker, walk
from showcase.shake.hashing import mix
from showcase.shake.offset import Point

EPSILON = 1e-9

_TICKS_AHEAD_AT_ONCE = 8
_SPRINT_GLIDE = 0.35
_REACH = 300.0  # how far a shot goes that has no target


class State(NamedTuple):
    bodies: dict[str, Body]
    cameras: tuple[Point, ...]
    walker: Walker | None
    holding: frozenset[str] = frozenset()  # keys whose plays are held
    raining: Rain = ()


def tick_at(time: float) -> int:
    return math.floor(time / TICK + 1e-6)


class Take:
    def __init__(self, scene: Scene, seed: int) -> None:
        self.scene = scene
        self.seed = seed
        self.calls: list[Call] = []  # in order of time
        self.taken_over_at = math.inf
        self.switches = {name for name, switch in scene.switches.items() if switch.default}
        self.repeats = scene.loop is not None
        self._held: set[str] = set()
        self._bindings = {key.lower(): binding for key, binding in scene.keys.items()}
        self._cues = sorted(enumerate(scene.timeline), key=lambda pair: pair[1].time)
        self._last_lap = 0
        self._cut_at: float | None = None
        self._acts = 0
        bodies = {name: Body(*actor.at, actor.angle) for name, actor in scene.actors.items()}
        cameras = (camera_goal(c, bodies[c.follow]) if c.follow else c.at for c in scene.views)
        raycaster = scene.world.raycaster
        walker = Walker(*raycaster.start, raycaster.facing) if raycaster else None
        self._states = [State(bodies, tuple(cameras), walker)]

    @property
    def inputs(self) -> Hashable:
        """All that the user has put in. While this is the same, so is the record."""
        held, switches = frozenset(self._held), frozenset(self.switches)
        return self._cut_at, self._acts, self.taken_over_at, held, switches, self.repeats

    @property
    def has_equal_laps(self) -> bool:
        """As a recording has, until the user plays something in it."""
        return bool(self.scene.recorded) and self.repeats and not self._acts

    def copy(self) -> Take:
        """One that can be run ahead on another thread."""
        twin = copy.copy(self)
        twin.calls, twin._states = list(self.calls), list(self._states)
        twin.switches, twin._held = set(self.switches), set(self._held)
        return twin

    def state(self, tick: int) -> State:
        while len(self._states) <= tick:
            self._step()
        return self._states[tick]

    def between(self, start: float, end: float) -> list[Call]:
        """The calls from `start` to `end`, both included."""
        self.state(tick_at(end) + 1)
        return self.recorded(start, end)

    def recorded(self, start: float, end: float) -> list[Call]:
        """As `between`, but only as far as it has been run."""
        first = bisect_left(self.calls, start - EPSILON, key=time_of)
        return self.calls[first : bisect_right(self.calls, end + EPSILON, key=time_of)]

    def run_ahead(self, until: float) -> None:
        """A few ticks at a time, so that no frame has to run a whole lap."""
        at_once = _TICKS_AHEAD_AT_ONCE * (30 if self.scene.recorded else 1)  # which has no world
        self.state(min(len(self._states) + at_once, tick_at(until)))

    def listener(self, view: int, tick: int) -> Point:
        camera = self.scene.views[view]
        return self.state(tick).bodies[camera.follow][:2] if camera.follow else camera.at

    def is_on(self, switch: str | None) -> bool:
        return switch is None or switch in self.switches

    def binding(self, key: str) -> Binding | None:
        binding = self._bindings.get(key)
        return binding if binding and self.is_on(binding.when) else None

    def click(self, time: float, at: Point) -> None:
        self._take_over(time)
        for name, body in reversed(self.state(tick_at(time)).bodies.items()):
            actor = self.scene.actors[name]
            inside = all(abs(at[i] - body[i]) <= actor.size[i] / 2 for i in (0, 1))
            if actor.click and inside:
                self.act(time, actor.click.model_copy(update={"at": at, "shake": (name,)}))
                return
        click = self.scene.click
        for action in click if isinstance(click, tuple) else (click,):
            self.act(time, action.model_copy(update={"at": action.at or at}))

    def press(self, time: float, key: str) -> bool:
        """Whether the scene has a use for the key."""
        binding = self.binding(key)
        steers = self.scene.steerable and key in STEERING_KEYS
        if binding or steers:
            self._take_over(time)
        elif key == "shift" and self.scene.world.raycaster and time >= self.taken_over_at:
            self.cut(time)
        if binding or steers or key == "shift":
            self._held.add(key)
        if binding and not binding.hold:
            self.act(time, binding)
        return bool(binding or steers)

    def release(self, time: float, key: str) -> None:
        if key in self._held:
            if key != "shift" or (self.scene.world.raycaster and time >= self.taken_over_at):
                self.cut(time)
            self._held.remove(key)

    def act(self, time: float, action: Action) -> None:
        """Record something that the user set off."""
        count = sum(call.by_user for call in self.calls)
        call = self._play(time, action, -2 - count, action.id)
        self._record([call._replace(by_user=True)])
        self._acts += 1

    def set_repeats(self, time: float, repeats: bool) -> None:
        self.cut(time)
        self.repeats, self._last_lap = repeats, int(time // self.scene.length)

    def cut(self, time: float) -> None:
        """Forget the future, as far as it has not begun to show."""
        kept = tick_at(time) + 1
        self.state(kept)
        del self._states[kept + 1 :]
        first = bisect_right(self.calls, time + EPSILON, key=time_of)
        self.calls[first:] = [
            call
            for call in self.calls[first:]
            if call.issued <= (time if call.by_user else kept * TICK) + EPSILON
        ]
        if self.taken_over_at > time:
            self.taken_over_at = math.inf
        self._cut_at = time

    def _take_over(self, time: float) -> None:
        self.cut(time)
        self.taken_over_at = min(self.taken_over_at, time)

    def _record(self, calls: Iterable[Call]) -> None:
        for call in calls:
            insort(self.calls, call, key=time_of)

    def _step(self) -> None:
        tick, before, scene = len(self._states), self._states[-1], self.scene
        time = tick * TICK
        held = self._held if time > self.taken_over_at else None
        bodies, cameras, walker = before.bodies, before.cameras, before.walker
        if any(actor.drive or actor.patrol or actor.poses for actor in scene.actors.values()):
            bounds = scene.views[0].bounds
            bodies = {
                name: posed(actor, time % scene.length if self.repeats else time)
                if actor.poses
                else move_actor(actor, bodies[name], time, held, bounds)
                for name, actor in scene.actors.items()
            }
            cameras = tuple(
                move_camera(camera, place, bodies[camera.follow]) if camera.follow else place
                for camera, place in zip(scene.views, cameras, strict=True)
            )
        holding = frozenset(key for key in self._held if (b := self.binding(key)) and b.hold)
        calls = [*self._cues_due(tick, holding), *self._holds(tick, before.holding, holding)]
        if walker and (world := scene.world.raycaster):
            moved = walk(world, walker, time, held, self.is_on(world.sprint.when))
            calls += self._footwork(tick, world, walker, moved)
            walker = moved
        raining = rain_after(before.raining, calls)
        self._record([*calls, *debris(raining, tick, self.seed)])
        state = State(bodies, cameras, walker, holding, raining)
        self._states.append(before if state == before else state)

    def _cues_due(self, tick: int, holding: frozenset[str]) -> Iterator[Call]:
        start = (tick - 1) * TICK + EPSILON if tick > 1 else -1.0
        end, length = tick * TICK + EPSILON, self.scene.length
        held_ids = {self._bindings[key].id for key in holding} - {None}
        for lap in range(max(int(start // length), 0), int(end // length) + 1):
            if lap > self._last_lap and not self.repeats:
                continue
            began = lap * length
            if self.scene.recorded and lap and start < began <= end:
                yield Call(began, "begin", Action(), waits=True)
            first = bisect_left(self._cues, start - began - TICK, key=lambda pair: pair[1].time)
            for index, cue in islice(self._cues, first, None):
                time, name = began + cue.time, cue.set or cue.stop or cue.id
                if time > end:
                    break
                if time > start and name not in held_ids and (call := self._cue(time, index, cue)):
                    yield call._replace(waits=bool(self.scene.recorded) and not cue.at_once)

    def _cue(self, time: float, index: int, cue: Cue) -> Call | None:
        if cue.set or cue.stop:
            verb: Literal["set", "stop"] = "set" if cue.set else "stop"
            return Call(time + cue.after, verb, self._placed(cue, time), id=cue.set or cue.stop)
        if cue.play is None and cue.verbs:
            return Call(time + cue.after, "order", cue)
        if cue.id or not (self.scene.hands_over and time > self.taken_over_at):
            return self._play(time, cue, index, cue.id)
        return None

    def _holds(self, tick: int, before: frozenset[str], now: frozenset[str]) -> Iterator[Call]:
        for key in sorted(before ^ now):
            binding = self._bindings[key]
            name = binding.id or f"key {key}"
            if key in now:
                yield self._play(tick * TICK, binding, -tick, name)
            else:
                yield Call(tick * TICK + binding.after, "stop", binding, id=name)

    def _footwork(self, tick: int, world: Raycaster, before: Walker, now: Walker) -> Iterator[Call]:
        time = tick * TICK
        if now.walking and not before.walking:
            yield self._play(time, world.walk, -tick, "walk")
        if before.walking and not now.walking:
            yield Call(time, "stop", Action(), id="walk")
        elif now.sprinting != before.sprinting:
            pace = (world.sprint.strength, world.sprint.rate) if now.sprinting else (1, 1)
            change = Action(strength=pace[0], rate=pace[1], over=_SPRINT_GLIDE)
            yield Call(time, "set", change, id="walk")
        for axis, direction in enumerate(((1.0, 0.0), (0.0, 1.0))):
            if world.bump and now.contacts[axis] not in (0, before.contacts[axis]):
                bump = world.bump.model_copy(update={"direction": direction})
                yield self._play(time, bump, -tick, None)

    def _play(self, time: float, action: Action, index: int, name: str | None) -> Call:
        seed = mix(self.seed, index) >> 33 if action.seed is None else action.seed
        origin, action = None, self._placed(action, time)
        if action.by:
            body = self._body(action.by, time)
            origin, (dx, dy) = body[:2], body.heading
            target = action.place or (body.x + dx * _REACH, body.y + dy * _REACH)
            aim = (target[0] - body.x, target[1] - body.y)
            action = action.model_copy(update={"at": target, "direction": action.direction or aim})
        return Call(time + action.after, "play", action, seed, name, origin)

    def _placed(self, action: Action, time: float) -> Action:
        if isinstance(action.at, str):
            return action.model_copy(update={"at": self._body(action.at, time)[:2]})
        return action

    def _body(self, actor: str, time: float) -> Body:
        """As far as the take has been run."""
        return self._states[min(tick_at(time), len(self._states) - 1)].bodies[actor]
