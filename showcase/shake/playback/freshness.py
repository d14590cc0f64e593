"""Fatigue: each play tires its preset, and a rest brings it back."""

from collections.abc import Mapping
from typing import NamedTuple

from showcase.shake.presets.preset import Preset

Key = str | int  # a preset's name, or the identity of one that has none


class Tired(NamedTuple):
    preset: Preset  # as it was last seen. Holding it keeps its identity from being used again
    freshness: float


class Freshness:
    """A preset that is not `tired` has a freshness of 1, and costs a frame nothing."""

    def __init__(self, presets: Mapping[str, Preset]) -> None:
        self.tired: dict[Key, Tired] = {}
        self._presets = presets

    def spend(self, key: Key, preset: Preset, size: float) -> float:
        """Tire it by a play of this strength × falloff. Returns the freshness that it had."""
        assert preset.fatigue is not None
        freshness = self.tired[key].freshness if key in self.tired else 1.0
        self.set(key, preset, freshness * (1 - preset.fatigue.drop * min(size, 1.0)))
        return freshness

    def recover(self, seconds: float) -> None:
        """At the pace of each preset as it is now, so that a reload acts from then on."""
        for key, (preset, freshness) in list(self.tired.items()):
            if isinstance(key, str):
                preset = self._presets.get(key, preset)
            if preset.fatigue is not None:
                freshness += seconds / preset.fatigue.recovery
            self.set(key, preset, freshness)

    def set(self, key: Key, preset: Preset, freshness: float) -> None:
        if freshness < 1 and preset.fatigue is not None:
            self.tired[key] = Tired(preset, freshness)
        else:
            self.tired.pop(key, None)
