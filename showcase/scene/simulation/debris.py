"""Debris that falls for as long as a play lasts."""

from collections.abc import Iterator

from showcase.scene.format.cues import Action
from showcase.scene.simulation.calls import Call
from showcase.scene.simulation.steering import TICK
from showcase.shake.hashing import mix
from showcase.shake.playback.glide import Glide

Rain = tuple[tuple[str, Glide], ...]  # the ids of the plays that shed it, with their strengths

_EVERY = 6  # ticks


def rain_after(raining: Rain, calls: list[Call]) -> Rain:
    if not calls:
        return raining
    strengths = dict(raining)
    for call in calls:
        if call.id is None:
            continue
        if call.verb == "stop":
            strengths.pop(call.id, None)
        elif call.id in strengths and (call.verb == "play" or call.action.strength is not None):
            strengths[call.id] = strengths[call.id].towards(
                call.strength, call.time, call.action.over
            )
        elif call.verb == "play" and call.effect == "debris":
            strengths[call.id] = Glide(call.strength, call.strength)
    return tuple(strengths.items())


def debris(raining: Rain, tick: int, seed: int) -> Iterator[Call]:
    if tick % _EVERY == 0:
        for _, strength in raining:
            action = Action(effect="debris", strength=strength.at(tick * TICK))
            yield Call(tick * TICK, "show", action, mix(seed, tick))
