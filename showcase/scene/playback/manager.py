"""The scene manager: one world, one take and one clock, seen through up to four panes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from showcase.scene.format.scene import MAX_PANES, Scene
from showcase.scene.playback.audition import Audition
from showcase.scene.playback.caller import BOB_GROUP, FEATURED
from showcase.scene.playback.pane import Choice, Pane
from showcase.scene.playback.rig import Rig
from showcase.scene.playback.transport import Transport
from showcase.scene.simulation.calls import Call
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import Take, tick_at
from showcase.shake import Preset, Stage
from showcase.shake.presets.registry import KINDS

RUN_UP = 0.12  # seconds of stillness before a shake that is played again


def swaps_of(scene: Scene, switches: set[str]) -> dict[str, str]:
    """Each switch that is on swaps what the switches before it have left."""
    swaps: dict[str, str] = {}
    for name, switch in scene.switches.items():
        if name in switches:
            swaps = switch.swap | {key: switch.swap.get(now, now) for key, now in swaps.items()}
    return swaps


class SceneManager:
    """Call `open` before anything else that needs a scene."""

    take: Take
    transport: Transport

    def __init__(self) -> None:
        self.panes: list[Pane] = []
        self.kind = next(iter(KINDS))  # the one that `every_kind` shows in several panes
        self._presets: Mapping[str, Preset] = {}
        self._saved: Mapping[str, Preset] = {}
        self._stages: Sequence[Stage] = ()
        self._saved_stages: Sequence[Stage] = ()
        self._audition = Audition()
        self._settings = (1.0, 1.0)

    @property
    def scene(self) -> Scene:
        return self.take.scene

    @property
    def time(self) -> float:
        return self.transport.time

    @property
    def plugin_errors(self) -> list[str]:
        errors = [pane.error for pane in self.panes]
        errors += (shaker.error for rig in self._rigs() for shaker in rig.shakers)
        return list(dict.fromkeys(filter(None, errors)))

    def open(self, scene: Scene, seed: int, *, keep_place: bool = False) -> None:
        """With `keep_place` it is the same scene anew, so the time and the panes stay."""
        old = self.take if keep_place else None
        self.take, transport = Take(scene, seed), Transport(scene.length)
        if old:
            transport.paused, transport.speed = self.transport.paused, self.transport.speed
            transport.go_to(self.time % self.transport.lap)
            if self.transport.stretch:
                transport.loop(*self.transport.stretch)
            self.take.switches ^= (old.switches ^ Take(old.scene, seed).switches) & set(
                scene.switches
            )
        self.transport = transport
        if old and old.scene.panes == scene.panes:
            for pane in self.panes:
                pane.change_take(self.take)
        else:
            self.panes = [Pane(self.standing_in(name), self.take) for name in scene.panes]
        self._equip()

    def standing_in(self, preset: str) -> Choice:
        """The preset in the place of the scene's featured one, even in a recording."""
        return Choice(
            preset, stands_in=bool(self.scene.recorded) and preset not in self.scene.played
        )

    def show(self, choices: Sequence[Choice]) -> None:
        """One pane for each."""
        del self.panes[len(choices) :]
        for index, choice in enumerate(choices[:MAX_PANES]):
            if index == len(self.panes):
                self.panes.append(Pane(choice, self.take))
            self.panes[index].choice = choice
        self._equip()

    def set_presets(self, presets: Mapping[str, Preset], saved: Mapping[str, Preset]) -> None:
        self._presets, self._saved = presets, saved
        if self.panes:
            self._hand_out_presets()

    def set_audition(self, audition: Audition) -> None:
        self._audition = audition
        if self.panes:
            self._hand_out_presets()

    def set_scales(self, scales: Sequence[float]) -> None:
        for pane, scale in zip(self.panes, scales, strict=True):
            pane.scale = scale
        self._hand_out_presets()

    def set_stages(self, stages: Sequence[Stage], saved: Sequence[Stage] | None = None) -> None:
        self._stages, self._saved_stages = stages, stages if saved is None else saved
        for pane in self.panes:
            for rig in pane.rigs:
                rig.set_stages(self.stages_of(pane))
        if self.panes and self.transport.paused:
            self._replay()

    def stages_of(self, pane: Pane) -> Sequence[Stage]:
        return self._saved_stages if pane.choice.saved else self._stages

    def set_player_settings(self, intensity: float, bob: float) -> None:
        self._settings = (intensity, bob)
        for rig in self._rigs():
            for shaker in rig.shakers:
                shaker.intensity, shaker.gain[BOB_GROUP] = intensity, bob

    def toggle_switch(self, name: str) -> None:
        self.take.cut(self.time)
        self.take.switches ^= {name}
        self._hand_out_presets()

    def toggle_loop(self) -> None:
        self.take.set_repeats(self.time, not self.take.repeats)

    def update(self, dt: float) -> list[Call]:
        """Returns the calls that were passed."""
        before = self.time
        self.transport.advance(dt)
        if (back_to := self.transport.repeat_from(before)) is not None:
            self.seek(before := back_to)
        if self.transport.spent:
            self.restart()
        self._advance_rigs()
        self.take.run_ahead(self.transport.span[1])
        return (
            [call for call in self.take.between(before, self.time) if call.time >= before]
            if self.time > before
            else []
        )

    def seek(self, time: float) -> None:
        self.transport.go_to(time)
        self._replay()

    def step(self, frames: int) -> None:
        self.transport.paused = True
        self.seek((round(self.time / TICK) + frames) * TICK)

    def scrub(self, time: float) -> None:
        """Pause there, but not past the end of what the transport spans."""
        self.transport.paused = True
        self.seek(min(time, self.transport.span[1]))

    def retake(self, seed: int) -> None:
        """The same scene at the same time, with the user's input forgotten."""
        repeats = self.take.repeats
        self.open(self.scene, seed, keep_place=True)
        self.take.repeats = repeats

    def restart(self) -> None:
        """From the top, with the user's input forgotten."""
        self.transport.go_to(0.0)
        self.retake(self.take.seed)
        if self.transport.stretch:
            self.seek(self.transport.stretch[0])

    def latest_play(self, play: str | None = None, *, by_itself: bool = False) -> Call | None:
        """The last call of a preset (by default the panes' own) in this lap, or else the next.

        With `by_itself`, the cues of a recording do not count as plays of the panes' own presets.
        """
        start, end = self.transport.span
        soon = min(self.time + RUN_UP + TICK, end)

        names = {play} if play or by_itself else {None, *(pane.stands_for for pane in self.panes)}

        def plays(calls: Iterable[Call]) -> Iterator[Call]:
            return (call for call in calls if call.verb == "play" and call.action.play in names)

        passed = next(plays(reversed(self.take.between(start, soon))), None)
        return passed or next(plays(self.take.recorded(soon, end)), None)

    def arrival(self, call: Call, rig: Rig) -> float:
        """The time at which a call of the pane's own preset is first felt in a rig's view."""
        preset, action = rig.presets.get(FEATURED), call.action
        if not (preset and preset.falloff and action.place) or action.by:
            return call.time
        distance = math.dist(action.place, self.take.listener(rig.index, tick_at(call.time)))
        distance = distance if action.distance is None else action.distance
        return call.time + preset.falloff.arrival(distance)

    def play_again(self, play: str | None = None, *, by_itself: bool = False) -> bool:
        """Go back to just before a preset's last play, to feel it with the same cause and seed.

        Returns whether this lap has one.
        """
        self.take.between(*self.transport.span)
        call = self.latest_play(play, by_itself=by_itself)
        if call and not self.transport.paused and not self.transport.stretch:
            self.run_up_to(call.time)
        return call is not None

    def run_up_to(self, time: float) -> None:
        self.seek(max(time - RUN_UP, self.transport.span[0]))

    def _hand_out_presets(self) -> None:
        """While playing, shakers take the change up in flight. A paused frame is made anew."""
        swaps = swaps_of(self.scene, self.take.switches)
        for pane in self.panes:
            pane.take_presets(
                self._saved if pane.choice.saved else self._presets, swaps, self._audition
            )
        if self.transport.paused:
            self._replay()

    def _rigs(self) -> Iterator[Rig]:
        return (rig for pane in self.panes for rig in pane.rigs)

    def _equip(self) -> None:
        for pane in self.panes:
            pane.narrow_to(self.kind if len(self.panes) > 1 else None)
        self._hand_out_presets()
        self.set_stages(self._stages, self._saved_stages)
        self.set_player_settings(*self._settings)
        self._replay()

    def _advance_rigs(self) -> None:
        for pane in self.panes:
            for rig in pane.rigs:
                rig.go_to(pane.shown_time(self.time))

    def _replay(self) -> None:
        for pane in self.panes:
            for rig in pane.rigs:
                rig.replay(pane.shown_time(self.time))
