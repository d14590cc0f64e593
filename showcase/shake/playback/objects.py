"""The objects that are shaking. One that is at rest is not here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from showcase.shake.checks import position_of
from showcase.shake.playback.faults import Faults
from showcase.shake.playback.freshness import Key
from showcase.shake.playback.pipeline import Pipeline
from showcase.shake.playback.play import Play
from showcase.shake.playback.stack import Stack
from showcase.shake.presets.preset import Preset


class Body:
    """An object, and a stack for each preset that is playing on it."""

    __slots__ = ("pipeline", "stacks", "thing")

    def __init__(self, thing: Any) -> None:
        self.thing = thing  # holding it keeps its identity from being used again
        self.stacks: dict[Key, Stack] = {}
        self.pipeline: Pipeline | None = None  # only a `SpriteListShaker` gives it stages

    def plays(self) -> Iterator[Play]:
        return (play for stack in self.stacks.values() for play in stack.plays)


class Objects:
    def __init__(self, presets: Mapping[str, Preset], faults: Faults) -> None:
        self.bodies: dict[int, Body] = {}  # by identity
        self.are_listeners = False  # as in a `SpriteListShaker`: distance to each weakens its plays
        self._presets, self._faults = presets, faults
        # The same stacks by their preset, so that a frame looks each preset up only once.
        self._stacks: dict[Key, list[Stack]] = {}

    def plays(self) -> Iterator[Play]:
        return (play for stacks in self._stacks.values() for each in stacks for play in each.plays)

    def stack_for(self, thing: object, key: Key, preset: Preset) -> Stack:
        if (stacks := self._stacks.setdefault(key, [])) and stacks[0].preset is not preset:
            for stack in stacks:
                stack.retune(preset)
        body = self.bodies.get(id(thing)) or self.bodies.setdefault(id(thing), Body(thing))
        if key not in body.stacks:
            body.stacks[key] = Stack(preset, self._faults)
            stacks.append(body.stacks[key])
        return body.stacks[key]

    def take_up_changes(self) -> None:
        for key, stacks in self._stacks.items():
            if isinstance(key, str) and (preset := self._presets.get(key)) is not stacks[0].preset:
                for stack in stacks:
                    stack.take_up(preset)
        for body in self.bodies.values() if self.are_listeners else ():
            for play in body.plays():
                if play.sustained and play.at:
                    play.hear_from(position_of(body.thing))

    def listener_of(self, play: Play) -> Any:
        bodies = self.bodies.values() if self.are_listeners else ()
        return next((body.thing for body in bodies if play in body.plays()), None)

    def advance(self, dt: float) -> None:
        any_empty = False
        for stacks in self._stacks.values():
            for stack in stacks:
                stack.latest = stack.advance(dt)
                if not stack.plays:
                    any_empty = True
        if any_empty:
            self._let_go()

    def clear(self) -> None:
        self.bodies.clear()
        self._stacks.clear()

    def _let_go(self) -> None:
        bodies = list(self.bodies.items())
        self.clear()
        for identity, body in bodies:
            body.stacks = {key: stack for key, stack in body.stacks.items() if stack.plays}
            for key, stack in body.stacks.items():
                self.bodies[identity] = body
                self._stacks.setdefault(key, []).append(stack)
