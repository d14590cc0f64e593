"""Keep a shaker's plays in step with its presets and its listener, and sum them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from showcase.shake.checks import position_of
from showcase.shake.offset import REST, Channels, Offset
from showcase.shake.playback.context import Context
from showcase.shake.playback.pipeline import Pipeline
from showcase.shake.playback.play import Play
from showcase.shake.playback.stack import Stack
from showcase.shake.presets.preset import Preset
from showcase.shake.presets.stage import StageLike
from showcase.yamlio.problems import quote, suggest

Key = str | int  # a preset's name, or the identity of one that has none


class Mixer:
    def __init__(
        self, presets: Mapping[str, Preset], stages: Iterable[StageLike], context: Context
    ) -> None:
        self.stacks: dict[Key, Stack] = {}
        self.gains: dict[str, float] = {}
        self.pipeline = Pipeline(stages, context)
        self.staged = REST  # the sum, after gains and stages
        self._sums: list[tuple[Stack, Channels]] = []
        self._presets = presets
        self._context = context

    def look_up(self, name: str | Preset) -> tuple[Key, Preset]:
        if isinstance(name, str) or not isinstance(name, Preset):
            if (preset := self._presets.get(name)) is None:
                advice = suggest(str(name), self._presets)
                raise KeyError(f"there is no preset {quote(str(name))}; {advice}")
            return name, preset
        for key, stack in self.stacks.items():
            if stack.preset is name and (key == id(name) or self._is_named(key, name)):
                return key, name
        return next((key for key in self._presets if self._is_named(key, name)), id(name)), name

    def stack_for(self, key: Key, preset: Preset) -> Stack:
        stack = self.stacks.get(key)
        if stack is None:
            stack = self.stacks[key] = Stack(preset, self._context)
        elif stack.preset is not preset:
            stack.retune(preset)
        return stack

    def plays(self) -> Iterator[Play]:
        return (play for stack in self.stacks.values() for play in stack.plays)

    def follow(self) -> None:
        """Take up changed presets and a moved listener."""
        listener = None
        for key, stack in self.stacks.items():
            if isinstance(key, str) and (preset := self._presets.get(key)) is not stack.preset:
                if preset is None:
                    stack.stop()
                else:
                    stack.retune(preset)
            if stack.preset.falloff is not None:
                for play in stack.plays:
                    if play.sustained and play.at:
                        listener = listener or position_of(self._context.listener)
                        play.hear_from(listener)

    def advance(self, dt: float) -> None:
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
        self.staged = self.pipeline.run(total, dt) if self.pipeline.stages else total
        self._context.stale = False

    def share_of(self, group: str) -> Offset:
        """One group's part of the sum, with its gain."""
        total = REST
        for stack, channels in self._sums:
            total += Offset(*channels) * dict(stack.groups).get(group, 0.0)
        return total * self.gains.get(group, 1.0)

    def set_gain(self, group: str, gain: float) -> None:
        if gain != self.gains.get(group, 1.0):
            self._context.stale = True
            if not gain and (any(self.share_of(group)) or not self.stacks):
                self.pipeline.forget()  # or a stage would go on showing what was turned off
        self.gains[group] = gain

    def reset(self) -> None:
        for play in self.plays():
            play.end()
        self.stacks, self._sums, self.staged = {}, [], REST
        self.pipeline.reset()
        self._context.stale = False

    def _is_named(self, key: Key, preset: Preset) -> bool:
        return isinstance(key, str) and self._presets.get(key) is preset
