"""A layer as plain numbers, with its defaults worked out. Playback reads this."""

import math
from collections.abc import Callable
from typing import NamedTuple

from showcase.shake.offset import Point
from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.envelope import Envelope, gain_of
from showcase.shake.presets.layer import Layer, amplitudes, envelope_of
from showcase.shake.presets.outline import Outline, motors_of, outline_of, reach_of


class Plan(NamedTuple):
    """What all plays of a layer have in common."""

    size: Point
    roll: float
    zoom: float
    delay: float
    envelope: Envelope
    gain: Callable[[float], float]  # the envelope's, at an age
    release: float
    aimed: bool
    sustained: bool
    pace: float
    reach: float
    outline: Outline
    motors: tuple[float, float]


@cached_by_identity
def plan_of(layer: Layer) -> Plan:
    """Raises if the layer's kind is a faulty plug-in."""
    length, pace = layer.kind.length, layer.kind.pace or 0.0
    if not ((length is None or length >= 0) and 0 <= pace < math.inf):
        raise ValueError(f"its length is {length} and its pace is {pace}")
    outline, envelope = outline_of(layer.kind), envelope_of(layer)
    return Plan(
        size=amplitudes(layer),
        roll=layer.roll,
        zoom=layer.zoom,
        delay=layer.delay,
        envelope=envelope,
        gain=gain_of(envelope),
        release=layer.release,
        aimed=layer.aimed,
        sustained=layer.sustained,
        pace=pace,
        reach=reach_of(layer),
        outline=outline,
        motors=motors_of(layer, outline),
    )
