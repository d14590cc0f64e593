"""A take at any time between its ticks, so that it is smooth on any display and in slow motion."""

from collections.abc import Sequence
from typing import NamedTuple

from showcase.scene.simulation.calls import Call
from showcase.scene.simulation.movers import Body
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import Take, tick_at
from showcase.shake.offset import Point

LONGEST_EFFECT = 3.0


class Moment(NamedTuple):
    time: float
    bodies: dict[str, Body]
    cameras: list[Point]
    eye: tuple[float, float, float] | None  # a raycaster's x, y and angle
    recent: list[Call]  # whose effects may still show


def moment_at(take: Take, time: float) -> Moment:
    tick = tick_at(time)
    before, after = take.state(tick), take.state(tick + 1)
    share = max(time / TICK - tick, 0.0)

    def between(a: Sequence[float], b: Sequence[float]) -> list[float]:
        return [start + (end - start) * share for start, end in zip(a, b, strict=True)]

    bodies = {
        name: body if body is after.bodies[name] else Body(*between(body, after.bodies[name]))
        for name, body in before.bodies.items()
    }
    cameras = [(x, y) for x, y in map(between, before.cameras, after.cameras)]
    eye = None
    if before.walker and after.walker:
        x, y, angle = between(before.walker[:3], after.walker[:3])
        eye = (x, y, angle)
    recent = [c for c in take.between(time - LONGEST_EFFECT, time) if c.verb in ("play", "show")]
    return Moment(time, bodies, cameras, eye, recent)
