"""The visible causes of shakes. Each is a function of its call and its age, for scrubbing."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from showcase.paint.canvas import Canvas
from showcase.paint.colour import BLACK, WHITE, blend, colour, faded
from showcase.scene.format.camera import Camera
from showcase.scene.simulation.calls import Call
from showcase.shake.hashing import random_channels
from showcase.shake.offset import Channels

_SMOKE, _ASH = colour("#3d3a3c"), colour("#8d8684")
_FIRE, _FLAME, _GLOW = colour("#ee5a24"), colour("#ffa62b"), colour("#ffe98a")
_RUBBLE, _DUST, _BEAM = colour("#5b4468"), colour("#e7c3d6"), colour("#ff5d6c")
_HAZE = faded(_DUST, 0.16)
_GRAVITY = 620.0
_SHELL_FLIGHT = 0.2
_MUZZLE = 34.0
_SCORCH_LIFE = 3.0
_SMALL_BLAST_PACE = 1.7


class Burst(NamedTuple):
    """A call in a canvas's coordinates."""

    call: Call
    age: float
    x: float
    y: float
    camera: Camera


def draw_effects(canvas: Canvas, calls: list[Call], time: float, camera: Camera) -> None:
    for call in calls:
        if effect := _EFFECTS.get(call.effect):
            x, y = call.action.place or camera.at
            effect(canvas, Burst(call, max(time - call.time, 0.0), x, -y, camera))


@lru_cache(maxsize=128)
def _dice(seed: int, count: int) -> tuple[Channels, ...]:
    return tuple(random_channels(seed, index) for index in range(count))


def _out(u: float) -> float:
    return 1 - (1 - min(u, 1.0)) ** 3


def _ping(canvas: Canvas, burst: Burst) -> None:
    if (u := burst.age / 0.5) < 1:
        radius = 8 + 40 * _out(u)
        canvas.circle(burst.x, burst.y, radius + 1.5, faded(BLACK, 0.35 * (1 - u)), stroke=6)
        canvas.circle(burst.x, burst.y, radius, faded(WHITE, 0.9 * (1 - u)), stroke=3)


def _blast(canvas: Canvas, burst: Burst, scale: float = 1.0, puffs: int = 9) -> None:
    call, age, x, y, _ = burst
    size = scale * math.sqrt(min(max(call.strength, 0.1), 3))
    scorch = faded(BLACK, 0.3 * min(age * 8, 1, (_SCORCH_LIFE - age) / 1.5))
    canvas.circle(x, y, 34 * size, scorch, soft=30 * size)
    if age > 1.4:
        return
    if (u := age / 0.35) < 1:
        stroke = 1 + 9 * scale * (1 - u)
        canvas.circle(x, y, 150 * size * _out(u), faded(WHITE, 0.7 * (1 - u)), stroke)
    dice = _dice(call.seed, puffs)
    # Smoke, then ever hotter and smaller puffs over it: reach, radius, life.
    for tone, reach, radius, life in (
        (blend(_SMOKE, _ASH, min(age, 1)), 52, 27, 1.2),
        (_FIRE, 36, 25, 0.55),
        (_FLAME, 24, 20, 0.42),
        (_GLOW, 11, 16, 0.3),
    ):
        for index, (turn, far, big, long) in enumerate(dice):
            if (u := age / (life * (1 + 0.15 * long))) < 1:
                angle = (index + turn * 0.5) / len(dice) * math.tau + reach
                distance = reach * size * (0.8 + 0.3 * far) * _out(age / 0.4 + 0.08)
                grown = radius * size * (1 + 0.25 * big) * _out(age / 0.09 + 0.2) * (1 - u * u)
                drift = 10 * age * age
                px, py = x + math.cos(angle) * distance, y + math.sin(angle) * distance
                canvas.circle(px + drift, py - drift, grown, tone)
    _streaks(canvas, burst, 130 * size, 0.5)


def _small_blast(canvas: Canvas, burst: Burst) -> None:
    """Quick and light, since many show at once."""
    if (age := burst.age * _SMALL_BLAST_PACE) < _SCORCH_LIFE:
        _blast(canvas, burst._replace(age=age), scale=0.4, puffs=6)


def _sparks(canvas: Canvas, burst: Burst) -> None:
    if (u := burst.age / 0.16) < 1:
        canvas.circle(burst.x, burst.y, 20 * (1 - u * u), faded(_FLAME, 0.8), soft=14)
        canvas.circle(burst.x, burst.y, 10 * (1 - u * u), WHITE)
    _streaks(canvas, burst, 56, 0.35)


def _slash(canvas: Canvas, burst: Burst) -> None:
    """At its best in its first instant, which is what a hit-stop holds."""
    if (u := burst.age / 0.18) < 1:
        canvas.circle(burst.x, burst.y, 34 * (1 - u), faded(_FLAME, 0.7), soft=26)
        for turn, length in ((0.9, 130), (-0.67, 64), (0.1, 44), (1.7, 44)):
            size = (length * (0.8 + 0.6 * _out(u)), 6 * (1 - u) ** 2)
            canvas.bar(burst.x, burst.y, (size[0] + 4, size[1] * 1.8), turn, faded(_FLAME, 0.8), 5)
            canvas.bar(burst.x, burst.y, size, turn, WHITE, 3)
    _streaks(canvas, burst, 90, 0.35)


def _streaks(canvas: Canvas, burst: Burst, reach: float, life: float) -> None:
    if (u := burst.age / life) >= 1:
        return
    for turn, far, _, _ in _dice(burst.call.seed + 1, 10):
        angle, distance = turn * math.pi, reach * (0.75 + 0.25 * far) * _out(u)
        x, y = burst.x + math.cos(angle) * distance, burst.y + math.sin(angle) * distance
        canvas.bar(x, y, (3 + 14 * (1 - u), 0.5 + 3 * (1 - u)), angle, _GLOW, 2)


def _laser(canvas: Canvas, burst: Burst) -> None:
    if (u := burst.age / 0.22) < 1:
        home_x, home_y = burst.camera.at
        angle = (
            math.atan2(burst.y + home_y, burst.x - home_x) + _dice(burst.call.seed, 1)[0][0] * 0.3
        )
        length = 700 * (1 - u) ** 2
        tail = (burst.x + math.cos(angle) * length, burst.y + math.sin(angle) * length)
        canvas.line(burst.x, burst.y, *tail, faded(_BEAM, 0.55), 9 * (1 - u) + 1)
        canvas.line(burst.x, burst.y, *tail, WHITE, 3 * (1 - u) + 0.5)
    _sparks(canvas, burst)


def _shot(canvas: Canvas, burst: Burst) -> None:
    if burst.call.origin is None or burst.age >= _SHELL_FLIGHT:
        return
    x, y, u = burst.call.origin[0], -burst.call.origin[1], burst.age / _SHELL_FLIGHT
    angle = math.atan2(burst.y - y, burst.x - x)
    x, y = x + math.cos(angle) * _MUZZLE, y + math.sin(angle) * _MUZZLE
    canvas.bar(x + (burst.x - x) * u, y + (burst.y - y) * u, (26, 5), angle, _GLOW, 3)
    for tone, size in ((_FLAME, 1 - u), (_GLOW, 0.6 * (1 - u))):
        canvas.bar(x, y, (44 * size, 24 * size), angle, tone, 12)


def _debris(canvas: Canvas, burst: Burst) -> None:
    """Falls across the camera's whole view."""
    call, age, _, _, camera = burst
    width, height = camera.fit or (800, 450)
    count = 3 * call.strength if call.verb == "show" or call.id else 26 * call.strength
    (middle_x, middle_y), reach = camera.at, max(width, 2.4 * height) / 2
    for across, late, big, spin in _stones(call.seed, count):
        falling = age - (late + 1) * 0.2
        drop = 90 * falling + _GRAVITY * falling * falling / 2 - 0.75 * height
        if falling >= 0 and drop < 0.75 * height:
            x, y = middle_x + across * reach + spin * 14 * falling, drop - middle_y
            size, turn = 3 + 9 * (big * 0.5 + 0.5) ** 3, spin * 7 * falling
            canvas.bar(x, y - 22 * falling - 6, (size * 0.6, 44 * falling + 8), 0, _HAZE, 4)
            canvas.bar(x, y, (size * 1.3 + 2, size + 2), turn, _DUST, 1.5)
            canvas.bar(x, y + 1, (size * 1.3, size), turn, _RUBBLE, 1)


@lru_cache(maxsize=128)
def _stones(seed: int, count: float) -> list[Channels]:
    """A share of a stone is its chance to fall."""
    dice = enumerate(_dice(seed, min(math.ceil(count), 40)))
    return [stone for index, stone in dice if stone[1] * 97 % 1 <= count - index]


_EFFECTS: dict[str, Callable[[Canvas, Burst], None]] = {
    "ping": _ping,
    "blast": _blast,
    "small_blast": _small_blast,
    "sparks": _sparks,
    "slash": _slash,
    "laser": _laser,
    "shot": _shot,
    "debris": _debris,
}
