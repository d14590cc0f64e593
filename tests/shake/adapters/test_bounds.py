"""The fourth classic bug: showing what is outside the level."""

import math
from itertools import pairwise, product

import pytest
from pytest import approx

from showcase.shake import CameraShaker
from showcase.shake.kinds import Noise
from tests.shake.support import Push, preset

MOVING = preset(Noise(frequency=2), amplitude=30)
WILD = preset(Noise(frequency=2), amplitude=30, roll=6, zoom=0.1)
CORNERS = [(0, 0), (1280, 0), (0, 720), (1280, 720)]
# Room to the left, right, below and above the still view.
ROOMS = {
    "near a corner": (7.5, 900, 3.2, 900),
    "in a corner": (900, 0, 900, 0),
    "in a corridor": (900, 900, 0, 0),
    "with no room": (0, 0, 0, 0),
    "partly outside": (-50, 900, 900, -20),
    "in a small level": (-100, -100, -100, -100),
}


def corners(unproject):
    return [tuple(unproject(corner))[:2] for corner in CORNERS]


def box(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), max(xs), min(ys), max(ys)


def film(what, room, *, angle=0, dt=1 / 200, **options):
    """The view's corners in the world at rest, then in each frame, all checked to be inside."""
    import arcade

    camera = arcade.Camera2D(position=(100.25, -40), zoom=2)
    camera.angle = angle
    frames = [corners(camera.unproject)]
    left, right, bottom, top = box(frames[0])
    bounds = arcade.LRBT(left - room[0], right + room[1], bottom - room[2], top + room[3])
    shaker = CameraShaker(camera, {}, bounds=bounds, **options)
    assert corners(shaker.unproject) == frames[0]
    shaker.play(what)
    for _ in range(100):
        shaker.update(dt)
        with shaker.activate() as shaken:
            frames.append(corners(shaken.unproject))
        seen = box(frames[-1])
        assert seen[0] >= min(left, bounds.left) - 1e-6
        assert seen[1] <= max(right, bounds.right) + 1e-6
        assert seen[2] >= min(bottom, bounds.bottom) - 1e-6
        assert seen[3] <= max(top, bounds.top) + 1e-6
    return frames


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize(("what", "angle"), [(MOVING, 0), (WILD, 0), (WILD, 30)])
def test_the_outside_never_shows_and_the_shake_is_felt_and_smooth(gl_window, room, what, angle):
    frames = film(what, ROOMS[room], angle=angle)
    assert max(max(map(math.dist, frame, frames[0])) for frame in frames) > 5
    assert max(max(map(math.dist, a, b)) for a, b in pairwise(frames)) < 12


@pytest.mark.parametrize(
    ("room", "angle"),
    [*product(["near a corner", "in a corner"], [0, 30]), *product(["in a corridor"], [0, 90])],
)
def test_snap_still_moves_by_whole_pixels(gl_window, room, angle):
    frames = film(MOVING, ROOMS[room], angle=angle, dt=1 / 60, snap=1)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    moves = set()
    for frame in frames:
        for (x, y), (home_x, home_y) in zip(frame, frames[0], strict=True):
            x, y = 2 * (x - home_x), 2 * (y - home_y)
            moves |= {round(x * cos - y * sin, 5), round(x * sin + y * cos, 5)}
    assert len(moves) > 1 and all(move.is_integer() for move in moves)


def test_far_from_the_edges_bounds_change_nothing(gl_window):
    assert film(WILD, (900,) * 4) == film(WILD, (9000,) * 4)


def test_a_move_into_an_edge_bounces_back_and_bounds_can_be_replaced(gl_window):
    import arcade

    shaker = CameraShaker(arcade.Camera2D(), {}, bounds=(-900, 1284, -900, 900))
    shaker.play(preset(Push(), attack=0))
    assert shaker.unproject((0, 0))[:2] == approx((-2, 0), abs=1e-9)
    shaker.bounds = None
    assert shaker.unproject((0, 0))[:2] == approx((10, 0), abs=1e-9)
