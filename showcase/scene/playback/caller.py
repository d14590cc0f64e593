"""Make a take's calls on the shakers of one view, as a game would."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from showcase.scene.format.cues import Action, Cue
from showcase.scene.format.scene import Scene
from showcase.scene.playback.victims import ObjectLayers, Victim, has_object_layers
from showcase.scene.simulation.calls import Call
from showcase.scene.simulation.take import Take, tick_at
from showcase.shake import Handle, Preset, Shaker
from showcase.shake.adapters.replayer import Replayer, stop_after
from showcase.shake.checks import position_of
from showcase.shake.hashing import mix
from showcase.shake.offset import Point
from showcase.shake.playback.glide import Glide
from showcase.shake.recording.start import GameObject
from showcase.shake.shaker import latest_cause

FEATURED = ""  # a cue that names no preset plays the pane's own
BOB_GROUP = "bob"


class PlayResult(NamedTuple):
    """What a shaker made of a call to play."""

    call: Call
    name: str  # of the preset, or `FEATURED`
    size: float  # strength × falloff × freshness
    size_on_object: float | None  # the same without the falloff, if it has an object
    arrival: float  # seconds after the call
    started: bool  # not if it was out of earshot, or gave way to a stronger one


class Caller:
    """`presets` is read as it changes, and has the pane's own under `FEATURED`."""

    def __init__(self, take: Take, presets: Mapping[str, Preset]) -> None:
        self._take, self._presets = take, presets
        self.camera = Replayer(presets, stages=())
        # A raycaster's bob moves its horizon, not its camera.
        self.bob = Shaker(presets, stages=()) if take.scene.world.raycaster else None
        self.actors = {name: Victim(self.camera) for name in _shaken_actors(take.scene)}
        # It has a shaker of its own, so that the camera's gets just the calls that the scene has.
        self.stand_in = Victim(Shaker(ObjectLayers(presets), stages=()))
        self.shakers = [self.camera, self.stand_in.shaker, *filter(None, [self.bob])]
        self.results: list[PlayResult] = []

    def rewind(self) -> None:
        for shaker in self.shakers:
            shaker.reset()
        self.results = []
        self._begin()

    def face(self, time: float) -> None:
        if self._turn:
            self.camera.turn_to(self._turn.at(time))

    def apply(self, call: Call) -> None:
        action, handles = call.action, self._named.get(call.id or "", ())
        if call.verb == "play":
            self._play(call)
        elif call.verb == "begin":
            self._begin()
        elif call.verb == "order" and isinstance(action, Cue):
            self._order(action, call.time)
        elif call.verb == "set":
            for handle in handles:
                at = self._place(action)
                handle.set(strength=action.strength, rate=action.rate, at=at, over=action.over)
                if action.duration is not None:
                    stop_after(handle, action.duration)
        else:
            self._sustained.pop(call.id, None)
            for handle in handles:
                handle.stop(over=action.release if isinstance(action, Cue) else None)
            if not self._take.scene.recorded:  # a game may go on steering what it has stopped
                self._named.pop(call.id or "", None)

    def _begin(self) -> None:
        start, camera = self._take.scene.start, self.camera
        camera.reset()
        camera.begin(start)
        camera.turn_to(0.0)
        self._turn: Glide | None = None
        self._objects: dict[int, Victim] = {}  # of a recorded game
        self._sustained: dict[object, list[Handle]] = {}
        self._named: dict[str, list[Handle]] = {}
        for state in start.plays:
            if state.play in self._presets:
                handle = camera.resume(state, state.object and self._victim(state.object))
                self._named.setdefault(state.id or "", []).append(handle)
        for tired in start.tired:
            if tired.preset in self._presets:
                camera.tire(tired.preset, tired.freshness)

    def _order(self, cue: Cue, time: float) -> None:
        if cue.turn is not None:
            self._turn = (self._turn or Glide(0.0, 0.0)).towards(cue.turn, time, cue.over)
        for shaker in (self.camera, self.stand_in.shaker):
            if cue.stop_all:
                shaker.stop_all(over=cue.release)
            elif cue.reset:
                shaker.reset()
            elif cue.time_scale is not None:
                shaker.time_scale = cue.time_scale
            elif cue.paused is not None:
                shaker.paused = cue.paused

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
        cue, written_for = call.action, self._presets.get(self._take.scene.panes[0])
        if call.by_user or not isinstance(cue, Cue):
            return None
        meant = cue.play is not None or (written_for and written_for.sustained)
        return (cue.time, call.seed) if meant else None

    def _victim(self, thing: GameObject) -> Victim:
        victim = self._objects.setdefault(thing.number, Victim(self.camera))
        victim.position = thing.at
        return victim

    def _victims(self, call: Call) -> list[Victim]:
        if call.action.object:
            return [self._victim(call.action.object)]
        for name in call.action.shake:
            self.actors[name].position = self._take.state(tick_at(call.time)).bodies[name][:2]
        return [self.actors[name] for name in call.action.shake]

    def _play(self, call: Call) -> None:
        action = call.action
        name = FEATURED if action.play is None else action.play
        preset = self._presets.get(name)
        if preset is None:
            return  # the window says which preset is missing
        key = call.id or (name, action.shake, self._origin(call))
        handles = [handle for handle in self._sustained.pop(key, ()) if handle.active]
        if handles and preset.sustained and action.duration is None:
            at = self._place(action)
            for handle in handles:
                handle.set(strength=call.strength, rate=call.rate, at=at, over=action.over)
        else:
            for handle in handles:
                handle.stop()
            handles = self._start(call, name, preset)
        steered_by_game = self._take.scene.recorded and not call.by_user
        if preset.sustained and not steered_by_game and action.duration is None:
            self._sustained[key] = handles
        if call.id:
            self._named[call.id] = handles

    def _start(self, call: Call, name: str, preset: Preset) -> list[Handle]:
        action, victims, handles = call.action, self._victims(call), []
        is_bob = self.bob and preset.group == BOB_GROUP and not victims
        shaker = self.bob if self.bob and is_bob else self.camera
        play = partial(
            Shaker.play, name=name, at=self._place(action), direction=self._aim(action),
            strength=call.strength, rate=call.rate, duration=action.duration,
            ignore_time_scale=action.ignore_time_scale,
        )  # fmt: skip
        # A recorded object is aimed as the view is, unless it says otherwise.
        self.camera.aim_on_object = self._aim_on(action.object, action) if action.object else None
        for index, victim in enumerate(victims or [None]):
            one_seed = action.seed is not None or len(victims) < 2
            handles.append(
                play(shaker, on=victim, seed=call.seed if one_seed else mix(call.seed, index))
            )
            cause, started = latest_cause(shaker), handles[-1].active
            on_object = cause.strength * cause.freshness if victim else None
            self.results.append(
                PlayResult(call, name, cause.size, on_object, cause.arrival, started)
            )
        if not victims and has_object_layers(preset):
            stand_in = self.stand_in
            stand_in.position = stand_in.shaker.listener = position_of(self.camera.listener)
            handles.append(play(stand_in.shaker, on=stand_in, seed=call.seed))
        return handles

    def _aim_on(self, thing: GameObject, action: Action) -> Point | None:
        if thing.direction:
            return self.camera.in_world(thing.direction)
        x, y = action.place or (0.0, 0.0)
        return self._aim(action) or ((-x, -y) if x or y else (1.0, 0.0))


def _shaken_actors(scene: Scene) -> list[str]:
    named = {name for action in scene.actions for name in action.shake}
    return [name for name, actor in scene.actors.items() if actor.click or name in named]
