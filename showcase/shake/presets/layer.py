"""A layer: one kind of motion, its size and its envelope."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache
from typing import Literal, Self

from pydantic import SerializeAsAny, model_validator

from showcase.shake.offset import Channels, Offset, Point
from showcase.shake.presets.easing import Fade
from showcase.shake.presets.envelope import Envelope, make_envelope
from showcase.yamlio.model import Declaration, FieldError, Model, about, declarations, number
from showcase.yamlio.scalars import fold

DEFAULT_ATTACK = 0.03
AIM_SWITCH = {"aims": True}
_MAX_AMPLITUDE = 10_000
_HOUR = 3600
_LARGEST_SEED = 2**53 - 1  # other engines hold it in a double

Motion = Callable[[float], Channels]
MotionMaker = Callable[["Kind", int, "Layer"], Motion]


class Kind(Model):
    """A shape of motion. Its fields are its YAML, its schema and its sliders.

    Define `sample`, or else `motion`. The rest is optional. A kind that has a field called
    `direction` is turned by each play's aim.
    """

    def sample(self, t: float, seed: int) -> Offset:
        """Each channel within ±1, `t` seconds in. Amplitude and envelope come after."""
        return Offset(*self.motion(seed, Layer(kind=self, roll=1, zoom=0.1))(t))

    def motion(self, seed: int, layer: Layer) -> Motion:
        """`sample` for one play, as a function of `t`. Override it to work out constants once."""
        return lambda t: tamed(self.sample(t, seed))

    def needs_attack(self, layer: Layer) -> bool:
        """Whether the layer fades in by default. Say no if the motion starts at zero."""
        return True

    @property
    def length(self) -> float | None:
        """The seconds after which the motion is over by itself, if it ever is."""
        return None

    @property
    def pace(self) -> float | None:
        """Its cycles a second. With this, a sustained play keeps its phase when it is retuned."""
        return None


class Layer(Model):
    kind: SerializeAsAny[Kind] = about(..., "The shape of the motion.")
    name: str = about("", "What people call it. It changes nothing.")
    amplitude: float | Point = about(
        10.0,
        "How far it moves. 2 is a tremor, 10 a hit, 30 a disaster. "
        "A kind with no direction also takes [x, y].",
        unit="px",
        low=0,
        high=_MAX_AMPLITUDE,
        slider=[0, 60],
    )
    roll: float = number(
        0.0, "How far it turns. A degree or two adds force; more is dizzying.",
        -180, 180, "°", slider=(0, 8),
    )  # fmt: skip
    zoom: float = number(
        0.0, "How far it pulses in and out. 0.02 feels like a thump in the chest.",
        -0.9, 0.9, slider=(0, 0.2),
    )  # fmt: skip
    delay: float = number(
        0.0, "The wait before it starts, for an echo or an aftershock.",
        0, _HOUR, "s", slider=(0, 1),
    )  # fmt: skip
    attack: float | None = number(
        None,
        "The time to rise to full. Short is a blow, long is a swell. "
        "Unset, it is 30 ms, or 0 if the motion starts at zero.",
        0, _HOUR, "s", slider=(0, 1),
    )  # fmt: skip
    hold: float = number(
        0.0, "How long it stays at full before it fades. It adds weight.",
        0, _HOUR, "s", slider=(0, 2),
    )  # fmt: skip
    duration: float | None = number(
        None,
        "The age at which it is silent. Short is snappy, long is heavy. "
        "Unset, it may go on until it is stopped.",
        0.001, _HOUR, "s", slider=(0.05, 5), log=True,
    )  # fmt: skip
    fade: Fade = about(
        "linear", "How it falls to silence. An 'in' drops at once; an 'out' lingers."
    )
    half_life: float | None = number(
        None, "It also halves this often, for a sharp hit with a natural tail.",
        0.001, _HOUR, "s", slider=(0.02, 2), log=True,
    )  # fmt: skip
    release: float = number(
        0.15, "The time to fall silent after it is stopped.", 0, _HOUR, "s", slider=(0, 2)
    )
    seed: int | None = number(
        None, "Gives it the same random motion in every play. Unset, each play differs.",
        -_LARGEST_SEED, _LARGEST_SEED, slider=(0, 100),
    )  # fmt: skip
    haptics: float = number(
        1.0, "Scales what it sends to a gamepad's motors. 0, or off, is none.", 0, 10, slider=(0, 3)
    )

    moves: Literal["view", "object"] | None = about(
        None, "What it shakes. Unset, that is the play's object, or the view if there is none."
    )

    @property
    def sustained(self) -> bool:
        """It does not end by itself."""
        if self.duration is not None or self.half_life is not None:
            return False
        try:
            return self.kind.length in (None, math.inf)
        except Exception:
            return False  # a faulty plug-in, which a play leaves out and names

    @property
    def aimed(self) -> bool:
        """A play's aim turns it."""
        fields = type(self.kind).model_fields
        # A plug-in may have a field of its own that is called `aimed`.
        has_switch = "aimed" in fields and fields["aimed"].json_schema_extra == AIM_SWITCH
        return "direction" in fields or (has_switch and bool(getattr(self.kind, "aimed", False)))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if isinstance(self.amplitude, tuple) and self.aimed:
            raise FieldError("a layer that is aimed takes one number, not [x, y]", "amplitude")
        if not all(0 <= size <= _MAX_AMPLITUDE for size in amplitudes(self)):
            raise FieldError(f"must be from 0 to {_MAX_AMPLITUDE} px", "amplitude")
        rise = (self.attack or 0) + self.hold
        if self.duration is not None and rise > self.duration + 1e-9:
            raise FieldError(
                f"attack and hold take {rise:g} s, more than the duration of {self.duration:g} s",
                "attack" if (self.attack or 0) >= self.hold else "hold",
            )
        return self


def layer_fields(kind: type[Kind]) -> dict[str, Declaration]:
    """The layer's own fields in YAML, where they stand beside the kind's.

    A plug-in keeps its field when a later version gives the layer one of the same name.
    """
    taken = {fold(name) for name in kind.model_fields}
    return {name: each for name, each in declarations(Layer).items() if fold(name) not in taken}


def direction_of(*kinds: Kind) -> Point | None:
    """That of the first which has one. A plug-in's field of that name may be no pair."""
    directions = (getattr(kind, "direction", None) for kind in kinds)
    return next((each for each in directions if isinstance(each, tuple)), None)


def amplitudes(layer: Layer) -> Point:
    size = layer.amplitude
    return size if isinstance(size, tuple) else (size, size)


def envelope_of(layer: Layer) -> Envelope:
    attack = layer.attack
    if attack is None:
        room = math.inf if layer.duration is None else max(layer.duration - layer.hold, 0) / 2
        attack = min(DEFAULT_ATTACK, room) if layer.kind.needs_attack(layer) else 0.0
    return make_envelope(
        attack=attack,
        hold=layer.hold,
        duration=layer.duration,
        fade=layer.fade,
        half_life=layer.half_life,
        length=layer.kind.length,
    )


@cache
def motion_maker(cls: type[Kind]) -> MotionMaker:
    """The `motion` to play. A subclass's own `sample` counts for more than an inherited one."""
    nearest = next(vars(base) for base in cls.__mro__ if {"motion", "sample"} & vars(base).keys())
    return cls.motion if "motion" in nearest else Kind.motion


def tamed(channels: Channels) -> Channels:
    """What a kind returned, as four floats within ±1. Raises if it is not four finite numbers."""
    if len(channels) != 4 or not all(map(math.isfinite, channels)):
        raise ValueError(f"it returned {channels!r}, not four finite numbers")
    x, y, roll, zoom = [min(max(float(value), -1.0), 1.0) for value in channels]
    return x, y, roll, zoom
