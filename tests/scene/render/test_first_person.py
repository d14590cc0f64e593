"""Rays, walking, and the bob and bump that walking sets off."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from showcase.scene.format.scene import World
from showcase.scene.render.rays import cast
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.walker import RADIUS
from tests.scene.support import BUILT_IN, Run, peak

SCALE = 3  # of the demo
ROOM = np.pad(np.zeros((6, 6), int), 1, constant_values=1)


@given(st.floats(1.3, 6.7), st.floats(1.3, 6.7), st.floats(-360, 360))
def test_a_ray_meets_an_empty_room_where_geometry_says(x, y, angle):
    slopes = np.linspace(-0.9, 0.9, 7)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    for slope, (depth, _, wall, _) in zip(slopes, cast(ROOM, x, y, angle, slopes), strict=True):
        rays = ((x, cos - sin * slope), (y, sin + cos * slope))
        expected = min(((7 if ray > 0 else 1) - at) / ray for at, ray in rays if abs(ray) > 1e-9)
        assert (depth, wall) == (approx(expected, rel=1e-5), 1)


def test_a_ray_stops_at_the_nearest_wall_and_says_which_face():
    grid = ROOM.copy()
    grid[3, 5] = 2
    [from_west] = cast(grid, 1.5, 3.25, 0, np.zeros(1))
    [from_north] = cast(grid, 5.25, 1.5, 90, np.zeros(1))
    assert list(from_west) == approx([3.5, 0.25, 2, 0])
    assert list(from_north) == approx([1.5, 0.75, 2, 1])


def facing(angle, *switches):
    """The demo with its player turned, and W held from the start."""
    scene = BUILT_IN.scenes["first_person"].scene
    world = World(raycaster=scene.world.raycaster.model_copy(update={"facing": angle}))
    run = Run("first_person", scene=scene.model_copy(update={"world": world}), switches=switches)
    run.take.press(0, "w")
    return run


def test_sliding_along_a_wall_bumps_once_and_the_corner_once_more():
    run = facing(-20)
    bumps = run.plays_of("wall_bump", 6)
    assert [call.action.direction for call in bumps] == [(0, 1), (1, 0)]
    sliding = run.state(bumps[0].time + 1).walker
    assert sliding.y == approx(1 + RADIUS)
    assert sliding.x == approx(1.5 + 2 * math.cos(math.radians(20)) * (bumps[0].time + 1), abs=0.05)
    assert run.state(6).walker[:2] == approx((7 - RADIUS, 1 + RADIUS))


@given(st.lists(st.sampled_from(["w", "a", "s", "d", "shift"]), max_size=12))
def test_no_keys_lead_into_a_wall(keys):
    run = facing(20)
    for index, key in enumerate(keys, 1):
        (run.take.release if keys[:index].count(key) % 2 == 0 else run.take.press)(index / 2, key)
    world, edge = run.scene.world.raycaster, RADIUS - 1e-4
    for tick in range(420):
        x, y, *_ = run.take.state(tick).walker
        assert not any(world.is_wall(x + i, y + j) for i in (-edge, edge) for j in (-edge, edge))


def test_the_bob_is_the_tutorials_sine_and_leaves_the_camera_alone():
    run = facing(0)
    heights = np.array([offset.y for offset in run.over(0.5, 2, run.rig.bob)])
    assert abs(heights).max() == approx(2 * SCALE, rel=0.01)
    # A sine that advances by w a frame obeys y[n-1] + y[n+1] = 2 cos(w) y[n].
    assert heights[:-2] + heights[2:] == approx(2 * math.cos(0.15) * heights[1:-1], abs=1e-3)
    assert peak(run.over(0, 2)) == 0


def test_the_bob_settles_in_half_a_second_without_jitter():
    run = facing(0)
    run.take.release(1, "w")
    heights = np.array([offset.y for offset in run.over(1, 2, run.rig.bob)])
    assert heights[15:25].any()
    assert not heights[33:].any()
    assert abs(np.diff(heights)).max() <= 2 * SCALE * 0.15 * 1.2


def test_sway_is_a_quarter_cycle_from_the_bob():
    run = facing(0, "sway")
    radii = [math.hypot(offset.x, offset.y) for offset in run.over(0.5, 2, run.rig.bob)]
    assert radii == approx([2 * SCALE] * len(radii))


@pytest.mark.parametrize(("switches", "gain"), [((), 1.7), (("sprint",), 1)])
def test_sprinting_glides_to_a_wider_bob_unless_it_is_switched_off(switches, gain):
    run = facing(0, *switches)
    run.take.press(0.3, "shift")
    offsets = run.over(0.2, 1.5, run.rig.bob)
    assert peak(offsets) == approx(2 * SCALE * gain, rel=0.02)
    assert abs(np.diff([offset.y for offset in offsets])).max() < 2 * SCALE * 1.7 * 0.15 * 1.6


def test_the_bump_is_the_tutorials_decay_and_is_over_in_a_fifth_of_a_second():
    run = facing(180)
    [bump] = run.plays_of("wall_bump", 2)
    offsets = run.over(bump.time, bump.time + 1)
    assert peak(offsets) > SCALE
    for frame, offset in enumerate(offsets):
        assert max(abs(offset.x), abs(offset.y)) <= 3 * SCALE * 0.85**frame * 1.001
    assert not any(map(any, offsets[round(0.2 / TICK) + 1 :]))


@pytest.mark.parametrize(("angle", "axis"), [(180, 0), (-90, 1)])
def test_a_directional_bump_is_along_the_axis_of_the_face(angle, axis):
    reach = np.abs(facing(angle, "directional").over(0, 1)).max(axis=0)
    assert reach[axis] > 3
    assert reach[1 - axis] == approx(0, abs=1e-9)


def test_rapid_bumps_add_up_with_trauma():
    def strongest(bumps):
        run = facing(180, "trauma")
        for start in np.arange(bumps - 1) * 0.2 + 0.2:
            run.take.release(start, "w")
            run.take.press(start, "s")
            run.take.release(start + 0.05, "s")
            run.take.press(start + 0.05, "w")
        assert len(run.plays_of("wall_bump", 2)) == bumps
        return peak(run.over(0, 2))

    assert strongest(3) > 2 * strongest(1)


def test_damage_is_stronger_and_slower_than_a_bump_and_can_be_switched_off():
    run = facing(0)
    assert run.take.press(0.5, "e")
    assert peak(run.over(0.5, 0.7)) > 3 * SCALE * math.sqrt(2)
    assert peak(run.over(0.72, 0.9)) > 1
    assert not facing(0, "damage").take.press(0.5, "e")
