"""How hard the plays are shaking, without their swings. It is worked out only when asked for."""

from collections.abc import Iterator

from showcase.shake.offset import REST, Offset
from showcase.shake.playback.mixer import Mixer
from showcase.shake.playback.track import Track
from showcase.shake.presets.layer import DEFAULT_ATTACK


def motors_now(mixer: Mixer) -> tuple[float, float]:
    """The heavy and the light motor, each from 0 to 1."""
    low = high = 0.0
    for track, _, share in _presence(mixer):
        low += share * track.plan.motors[0]
        high += share * track.plan.motors[1]
    return min(low, 1.0), min(high, 1.0)


def reach_now(mixer: Mixer) -> Offset:
    """The most of each channel that the envelopes allow."""
    most = REST
    for track, age, share in _presence(mixer):
        plan = track.plan
        # A layer that is at its fullest at either end would make this jump.
        rise = DEFAULT_ATTACK if plan.envelope.attack else age
        share *= min(rise, track.end - age, DEFAULT_ATTACK) / DEFAULT_ATTACK
        most += Offset(*plan.size, abs(plan.roll), abs(plan.zoom)) * share
    return mixer.pipeline.reach(most)


def _presence(mixer: Mixer) -> Iterator[tuple[Track, float, float]]:
    for stack in mixer.stacks.values():
        gain = sum(share * mixer.gains.get(group, 1.0) for group, share in stack.groups)
        for play in stack.plays:
            for track, age, share in play.presence():
                yield track, age, share * gain
