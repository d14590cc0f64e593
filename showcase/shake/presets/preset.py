"""A preset: frozen data that says how something shakes."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import model_validator

from showcase.shake.presets.easing import smoothstep
from showcase.shake.presets.layer import Kind, Layer
from showcase.yamlio.model import FieldError, Model, about, number
from showcase.yamlio.scalars import fold

MAX_LAYERS = 32
LONGEST_FREEZE = 1  # second
_FAR = 1e9


class Falloff(Model):
    near: float = number(
        100.0, "Full strength within this distance.", 0, _FAR, "px", slider=(0, 1000)
    )
    far: float = number(
        1000.0, "Nothing is felt beyond this distance.", 0, _FAR, "px", slider=(100, 4000)
    )
    speed: float | None = number(
        None, "How fast it travels. Slow makes distance felt; unset, it arrives at once.",
        0.001, _FAR, "px/s", slider=(200, 10_000), log=True,
    )  # fmt: skip

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.far <= self.near:
            raise FieldError(f"must be more than near, which is {self.near:g} px", "far")
        return self

    def gain(self, distance: float) -> float:
        return smoothstep((self.far - distance) / (self.far - self.near))

    def arrival(self, distance: float) -> float:
        """The seconds that a shake takes to come this far. From beyond `far` it takes no longer."""
        return min(distance, self.far) / self.speed if self.speed else 0.0


class Trauma(Model):
    add: float = number(0.4, "How much each play adds to the level.", 0, 1)
    decay: float = number(
        1.0, "How much of the level drains in a second.", 0, 1000, slider=(0.1, 5), log=True
    )
    exponent: float = number(
        2.0, "Higher keeps light hits subtle and lets heavy ones stand out.",
        0.5, 8, slider=(1, 4),
    )  # fmt: skip


class Fatigue(Model):
    drop: float = number(
        0.5, "The share of its freshness that a full play takes away. High hushes repeats.", 0, 1
    )
    recovery: float = number(
        2.0, "The rest that brings it back from nothing to full strength.",
        0.001, 3600, "s", slider=(0.2, 20), log=True,
    )  # fmt: skip


class Preset(Model):
    description: str = about("", "When to use it.")
    layers: tuple[Layer, ...] = about(..., f"1 to {MAX_LAYERS} layers, which are summed.")
    group: str = about("shake", "Lets a player turn off one sort of motion, such as bob.")
    falloff: Falloff | None = about(None, "Makes a play with a place weaker with distance.")
    stacking: Literal["add", "restart", "trauma"] = about(
        "add", "A second play sums with the first, replaces it, or raises one level."
    )
    max_plays: int = number(
        32, "Past this many plays at once, the weakest gives way.", 1, 100_000, slider=(1, 64)
    )
    trauma: Trauma = about(Trauma(), "The level that stacking: trauma raises.")
    fatigue: Fatigue | None = about(None, "Makes repeats weaker, until it has had a rest.")
    hit_stop: float = number(
        0.0, "How long a full play freezes the world. 40 ms is a light hit, and 100 a heavy one.",
        0, LONGEST_FREEZE, "s", slider=(0, 0.3),
    )  # fmt: skip

    @property
    def sustained(self) -> bool:
        """A play goes on until it is stopped."""
        if self.stacking == "trauma":
            return self.trauma.decay == 0
        return any(layer.sustained for layer in self.layers)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not 1 <= len(self.layers) <= MAX_LAYERS:
            count = len(self.layers)
            raise FieldError(f"there must be 1 to {MAX_LAYERS} of them, not {count}", "layers")
        return self


def preset_fields(kind: type[Kind]) -> list[str]:
    """A one-layer preset's own fields in YAML, where they stand beside the kind's.

    A plug-in keeps its field when a later version gives the preset one of the same name.
    """
    taken = {fold(name) for name in kind.model_fields}
    return [
        name for name in Preset.model_fields if name in RESERVED_FIELDS or fold(name) not in taken
    ]


# A one-layer preset has these beside its kind's own fields. No later field joins them, since
# somebody's plug-in may be using its name.
RESERVED_FIELDS = frozenset({
    "description", "layers", "group", "falloff", "stacking", "max_plays", "trauma", "kind",
    "amplitude", "roll", "zoom", "delay", "attack", "hold", "duration", "fade", "half_life",
    "release",
})  # fmt: skip
