"""One tick of the actors and the cameras of a top-down world."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from showcase.scene.format.camera import Camera
from showcase.scene.format.scene import Actor, Drive
from showcase.scene.simulation.steering import TICK, leg_at, stick, turn_between
from showcase.shake.offset import Point
from showcase.shake.presets.easing import smoothstep

_TURN_SPEED = 300.0  # degrees a second
_SPEED_HALF_LIFE = 0.09
_ARRIVED = 24.0  # pixels from its goal at which an autopilot lets go
_EASES: dict[str, Callable[[float], float]] = {
    "smooth": smoothstep,
    "linear": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: 1 - (1 - share) ** 2,
}


class Body(NamedTuple):
    x: float
    y: float
    angle: float  # degrees clockwise from up
    speed: float = 0.0

    @property
    def heading(self) -> Point:
        return math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))


def move_actor(
    actor: Actor, body: Body, time: float, held: Collection[str] | None, bounds: Point | None
) -> Body:
    """`held` is None until the user takes the controls."""
    if actor.patrol:
        share = (1 - math.cos(math.tau * time / actor.patrol.period)) / 2
        x, y = (a + (b - a) * share for a, b in zip(actor.at, actor.patrol.to, strict=True))
        return Body(x, y, body.angle)
    if not actor.drive:
        return body
    wish = _autopilot(actor.drive, body, time) if held is None else stick(held, actor.drive.keys)
    angle, goal_speed = body.angle, 0.0
    if any(wish):
        turn = turn_between(angle, math.degrees(math.atan2(*wish)))
        angle += math.copysign(min(abs(turn), _TURN_SPEED * TICK), turn)
        goal_speed = actor.drive.speed * max(math.cos(math.radians(turn)), 0.0)
    speed = _approach(body.speed, goal_speed, _SPEED_HALF_LIFE)
    dx, dy = body._replace(angle=angle).heading
    x, y = body.x + dx * speed * TICK, body.y + dy * speed * TICK
    if bounds:
        reach_x, reach_y = (max((side - max(actor.size)) / 2, 0) for side in bounds)
        x, y = min(max(x, -reach_x), reach_x), min(max(y, -reach_y), reach_y)
    return Body(x, y, angle, speed)


def posed(actor: Actor, time: float) -> Body:
    """At that time of a lap."""
    since, before = 0.0, Body(*actor.at, actor.angle)
    for pose in sorted(actor.poses, key=lambda each: each.time):
        after = Body(*(pose.at or actor.at), actor.angle if pose.angle is None else pose.angle)
        if time < pose.time:
            share = _EASES[pose.ease]((time - since) / (pose.time - since))
            return Body(*(a + (b - a) * share for a, b in zip(before, after, strict=True)))
        since, before = pose.time, after
    return before


def camera_goal(camera: Camera, body: Body) -> Point:
    """Ahead of the actor, and drawn halfway to a point of interest as that comes near."""
    dx, dy = body.heading
    x, y = body.x + dx * body.speed * camera.lead, body.y + dy * body.speed * camera.lead
    if interest := camera.interest:
        distance = math.dist((body.x, body.y), interest.at)
        pull = smoothstep(2.5 * (1 - distance / interest.radius)) / 2
        x, y = x + (interest.at[0] - x) * pull, y + (interest.at[1] - y) * pull
    return x, y


def move_camera(camera: Camera, position: Point, body: Body) -> Point:
    x, y = camera_goal(camera, body)
    return _approach(position[0], x, camera.half_life), _approach(position[1], y, camera.half_life)


def _approach(value: float, goal: float, half_life: float) -> float:
    return goal + (value - goal) * math.exp2(-TICK / half_life)


def _autopilot(drive: Drive, body: Body, time: float) -> Point:
    leg = leg_at(drive.autopilot, time)
    if leg is None or leg.to is None or math.dist(leg.to, (body.x, body.y)) < _ARRIVED:
        return 0.0, 0.0
    return leg.to[0] - body.x, leg.to[1] - body.y
