"""One tick of the player in a raycaster's map."""

import math
from collections.abc import Collection
from typing import NamedTuple

from showcase.scene.format.raycaster import Raycaster
from showcase.scene.simulation.steering import TICK, leg_at, stick, turn_between

RADIUS = 0.3  # cells; the player is a square

_TURN_SPEED = 150.0  # degrees a second
_ARRIVED = 0.15
_SKIN = 1e-6


class Walker(NamedTuple):
    x: float
    y: float
    angle: float  # degrees clockwise from east, on the map
    walking: bool = False
    sprinting: bool = False
    contacts: tuple[int, int] = (0, 0)  # the side on which it touches a wall, for x and for y


def walk(
    world: Raycaster, walker: Walker, time: float, held: Collection[str] | None, may_sprint: bool
) -> Walker:
    """`held` is None until the user takes the controls."""
    turn, forward, sprint = (
        _autopilot(world, walker, time) if held is None else (*stick(held), "shift" in held)
    )
    sprint = sprint and may_sprint
    angle = walker.angle + turn * _TURN_SPEED * TICK
    stride = forward * world.speed * (world.sprint.speed if sprint else 1) * TICK
    place, contacts = [walker.x, walker.y], list(walker.contacts)
    # Each axis by itself, so that the player slides along a wall.
    for axis, wave in enumerate((math.cos, math.sin)):
        step = stride * wave(math.radians(angle))
        if abs(step) > _SKIN:
            side = 1 if step > 0 else -1
            place[axis] += step
            if _wall_ahead(world, place, axis, side):
                face = math.floor(place[axis] + side * (RADIUS + _SKIN)) + (side < 0)
                place[axis], contacts[axis] = face - side * RADIUS, side
    for axis, side in enumerate(contacts):
        if side and not _wall_ahead(world, place, axis, side):
            contacts[axis] = 0
    walking = math.dist(place, walker[:2]) > 0.1 * world.speed * TICK
    return Walker(
        place[0], place[1], angle, walking, walking and sprint, (contacts[0], contacts[1])
    )


def _wall_ahead(world: Raycaster, place: list[float], axis: int, side: int) -> bool:
    ahead = place[axis] + side * (RADIUS + _SKIN)
    across = (place[1 - axis] + edge * (RADIUS - _SKIN) for edge in (-1, 1))
    return any(world.is_wall(*((each, ahead) if axis else (ahead, each))) for each in across)


def _autopilot(world: Raycaster, walker: Walker, time: float) -> tuple[float, float, bool]:
    leg = leg_at(world.autopilot, time)
    if leg is None or leg.to is None or math.dist(leg.to, walker[:2]) < _ARRIVED:
        return 0.0, 0.0, False
    goal = math.degrees(math.atan2(leg.to[1] - walker.y, leg.to[0] - walker.x))
    turn = turn_between(walker.angle, goal)
    return min(max(turn / 25, -1), 1), float(abs(turn) < 50), leg.sprint
