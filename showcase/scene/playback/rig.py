"""The shakers of one view, at any time of a take. It needs no engine."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Mapping, Sequence

from showcase.scene.playback.caller import FEATURED, Caller, PlayResult
from showcase.scene.playback.freezes import Freezes
from showcase.scene.playback.ticked import TickPhase, may_remember, ticked
from showcase.scene.playback.victims import Victim, has_object_layers
from showcase.scene.simulation.calls import time_of
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import EPSILON, Take, tick_at
from showcase.shake import Axes, Offset, Preset, Stage
from showcase.shake.playback.play import layers_of
from showcase.shake.shaker import objects_of

_TRAIL_TICKS = 48

# A seek leaps from call to call, and runs only this last stretch tick by tick.
_WARM_UP = 1.5
_WARM_UP_WITH_MEMORY = 15.0


class Rig:
    """`presets` is read as it changes, and has the pane's own under `FEATURED`."""

    def __init__(self, take: Take, index: int, presets: Mapping[str, Preset]) -> None:
        """`index` is which of the scene's cameras it shakes."""
        self.take, self.index, self.presets = take, index, presets
        caller = self._caller = Caller(take, presets)
        self.camera, self.bob, self.shakers = caller.camera, caller.bob, caller.shakers
        self.actors = caller.actors
        self._trail = deque([0j], maxlen=_TRAIL_TICKS)
        self._stages: Sequence[Stage] = ()
        self._tick = 0
        self._follows = bool(take.scene.views[index].follow)
        self._phase = TickPhase()
        targets = (cue.shake for cue in take.scene.timeline if cue.play is None and cue.shake)
        self.featured = next((self.actors[names[0]] for names in targets), None)
        self._played_alone = take.scene.played_alone
        self._rewind()

    @property
    def offset(self) -> Offset:
        """What the instruments show: the view's, unless the pane's preset moves only an actor."""
        preset = self.presets.get(FEATURED) if self.featured else None
        if self.featured and preset and not layers_of(preset)["view"]:
            return self.featured.offset
        return self.view_offset

    @property
    def view_offset(self) -> Offset:
        """How the picture moves."""
        return self.camera.offset + self.bob.offset if self.bob else self.camera.offset

    @property
    def victims(self) -> list[Victim]:
        """The actors and the recorded objects that are shaking."""
        return [each for each in objects_of(self.camera) if isinstance(each, Victim)]

    @property
    def stand_in(self) -> Victim | None:
        """It is there if some preset's layers for an object would otherwise not be seen."""
        victim = self._caller.stand_in
        presets = (self.presets.get(name or FEATURED) for name in self._played_alone)
        return victim if victim.shaker.active or any(map(has_object_layers, presets)) else None

    @property
    def look(self) -> tuple[object, ...]:
        """All that decides how its view differs from another's at the same time."""
        stand_in = self.stand_in
        shown = (each for each in self.victims if self.take.scene.recorded or any(each.offset))
        moves = ((each.position, each.offset) for each in shown)
        own = (self.camera.offset, self.bob and self.bob.offset, stand_in and stand_in.offset)
        return self.world_time, *own, *moves

    @property
    def world_time(self) -> float:
        """It lags behind the scene's time during a hit-stop, and for a moment after."""
        return self.freezes.world_time(self.time)

    @property
    def results(self) -> list[PlayResult]:
        """In order, since it was last at time 0."""
        return self._caller.results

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
        self._caller.rewind()
        self.set_stages(self._stages)
        self.time, self._tick, self._done = 0.0, 0, 0
        self.freezes = Freezes()
        self.freezes.note(0.0, self.camera.freeze_left)
        self._trail.extend([0j] * _TRAIL_TICKS)
        self._listen(0)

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
                if call.time > self.time:
                    self._update(call.time)
                self._listen(tick_at(call.time))
                self._caller.apply(call)
                self.freezes.note(call.time, self.camera.freeze_left)
        self._done = due
        self._phase.on_tick = on_tick
        self._update(time)
        if on_tick:
            self._phase.on_tick, self._phase.since_tick = False, 0.0

    def _update(self, time: float) -> None:
        dt, self.time = max(time - self.time, 0.0), max(time, self.time)
        self._phase.since_tick = min(max(time - self._tick * TICK, 0.0), TICK)
        self._caller.face(self.time)
        for shaker in self.shakers:
            shaker.update(dt)
