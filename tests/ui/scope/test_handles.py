"""The geometry of handles and what they do, with no window."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from showcase.paint.box import Box
from showcase.shake import Layer
from showcase.shake.kinds import Curve, Noise, Spring
from showcase.shake.kinds.curve import Key
from showcase.ui.scope.lanes.axes import LaneAxes, TimeWindow, lane_heights
from showcase.ui.scope.lanes.handles import (
    Lane,
    dragged,
    handle_at,
    handles_of,
    key_handle,
    named,
    stepped,
)
from showcase.ui.scope.lanes.shape import shape_of

# A millisecond to a pixel, and 8 px is half as high as 64.
AXES = LaneAxes(Box(100, 0, 1000, 80), TimeWindow(0, 1), top=64)
RATTLE = Layer(kind=Noise(), amplitude=8, delay=0.1, attack=0.1, hold=0.2, duration=0.8)
CLOSE = (Key(time=0.1, y=1), Key(time=0.100002), Key(time=3600))
LAYERS = [
    RATTLE,
    Layer(kind=Noise(), amplitude=(0, 5), duration=0.001),
    Layer(kind=Noise(), amplitude=(10_000, 3), hold=0.5, duration=0.5),
    Layer(kind=Noise(), amplitude=0, roll=-3, half_life=0.001, duration=1),
    Layer(kind=Noise(), amplitude=0, release=0),
    Layer(kind=Spring(damping=0.0001), amplitude=0, zoom=0.9, delay=3600),
    Layer(kind=Curve()),
    Layer(kind=Curve(keys=CLOSE, loop=True), amplitude=(0, 4)),
    Layer(kind=Curve(keys=CLOSE[:1]), amplitude=0),
]


def lane_of(layer, edited=None):
    return Lane(shape_of(layer, 1.0), AXES, edited)


def moved(name, dx, dy=0, fine=False):
    lane = lane_of(RATTLE)
    return dragged(lane, named(handles_of(lane), name), dx, dy, fine=fine)


def test_the_corners_stand_at_the_layers_times():
    places = {handle.name: (handle.x, handle.y) for handle in handles_of(lane_of(RATTLE))}
    assert places["attack"] == approx((300, 20)) and places["hold"] == approx((500, 20))
    assert places["fade"] == approx((700, 28)) and places["duration"] == approx((1000, 40))


@pytest.mark.parametrize(
    ("x", "y", "name"),
    [(303, 24, "attack"), (400, 18, "size"), (400, 45, "delay"), (995, 40, "duration")],
)
def test_a_point_takes_the_handle_that_it_is_on(x, y, name):
    assert handle_at(lane_of(RATTLE), x, y).name == name
    assert handle_at(lane_of(RATTLE), 150, y) is None


def test_corners_in_one_place_can_each_be_grasped():
    lane = lane_of(Layer(kind=Noise(), amplitude=8, duration=0.5))
    for handle in handles_of(lane):
        assert handle_at(lane, handle.x, handle.y).name == handle.name


def test_values_are_round_and_shift_is_finer():
    assert (moved("duration", 33).duration, moved("delay", 33, fine=True).delay) == (0.835, 0.133)
    assert moved("size", 0, -10.2).amplitude == 28
    assert moved("size", 0, -10.2, fine=True).amplitude == round(64 * (30.2 / 40) ** 3, 1)


def test_above_its_lane_a_size_grows_only_as_its_height_does():
    assert moved("size", 0, -40, fine=True).amplitude == 64 * 60 / 40
    assert AXES.height_of(96, 0) == 60


def test_a_handle_stops_at_its_neighbour():
    assert moved("attack", 5000).attack == 0.6 and moved("hold", 5000).hold == 0.7
    assert moved("duration", -5000).duration == 0.3
    assert moved("hold", -5000).hold == moved("delay", -5000).delay == 0


def test_the_slope_takes_the_fade_that_passes_nearest_the_pointer():
    assert moved("fade", 0, 20 * (0.6 - 0.6**2)).fade == "quad_in"
    assert moved("fade", 0, -50).fade == "none"


@pytest.mark.parametrize("layer", LAYERS)
@given(st.floats(-1e7, 1e7) | st.floats(-200, 200), st.floats(-3000, 3000), st.booleans())
def test_no_move_raises_or_gives_a_layer_that_cannot_be_drawn(layer, dx, dy, fine):
    for edited in (None, 0, 3) if type(layer.kind) is Curve else (None,):
        lane = lane_of(layer, edited)
        count = 0 if edited is None else len(layer.kind.keys)
        for handle in [*handles_of(lane), *(key_handle(lane, n) for n in range(count))]:
            way = 1 if dx > 0 else -1
            for new in (
                dragged(lane, handle, dx, dy, fine=fine),
                stepped(lane, handle, way, 0, fine=fine),
            ):
                assert all(math.isfinite(h.x + h.y) for h in handles_of(lane_of(new, edited)))


@pytest.mark.parametrize("room", [84, 124, 172, 600])
@pytest.mark.parametrize("count", [1, 2, 3, 32])
def test_lanes_are_never_too_low_to_use_or_too_high_to_show(count, room):
    for opened in (None, count - 1):
        heights = lane_heights(count, opened, room)
        assert 28 <= min(heights) <= max(heights) <= room
        assert opened is None or heights[opened] >= 68
