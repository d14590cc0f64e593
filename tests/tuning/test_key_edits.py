"""Keys that are added, removed and drawn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from showcase.shake import Layer
from showcase.shake.kinds import Curve
from showcase.shake.kinds.curve import Key
from showcase.tuning.edits.keys import values_at, with_key_added, without_key, without_unseen
from showcase.tuning.edits.stroke import extended, with_stroke

DIP = Layer(kind=Curve(), amplitude=10)
TIMES = np.linspace(0, 0.6, 121)
RING = -np.sin(TIMES * np.pi / 0.15) * np.exp(-TIMES * 4)


def played(layer, times=TIMES):
    return np.array(list(map(layer.kind.motion(0, layer), times)))


@pytest.mark.parametrize("loop", [False, True])
def test_many_values_at_once_are_those_that_are_played(loop):
    keys = (Key(time=0.05, x=1, zoom=-0.2), Key(time=0.1, x=0.4, y=1), Key(time=0.3, roll=0.5))
    layer = Layer(kind=Curve(keys=keys, loop=loop))
    assert values_at(layer.kind, TIMES) == approx(played(layer))


def test_a_new_key_leaves_the_other_channels_on_their_curves():
    layer, index = with_key_added(DIP, 0, 0.15, 0.7)
    assert index == 2
    assert played(layer, [0.15])[0] == approx([0.7, played(DIP, [0.15])[0, 1], 0, 0], abs=1e-3)
    assert played(layer)[:, 1] == approx(played(DIP)[:, 1], abs=0.06)
    assert without_key(layer, index) == without_unseen(DIP)
    assert len(with_key_added(DIP, 0, 0.08, 0.7)[0].kind.keys) == len(DIP.kind.keys)


@pytest.mark.parametrize("seed", range(5))
def test_a_shaky_stroke_becomes_a_few_keys_that_follow_it(seed):
    shaky = RING + np.random.default_rng(seed).uniform(-0.03, 0.03, len(TIMES))
    layer = with_stroke(DIP, 1, list(zip(TIMES, shaky, strict=True)))
    assert 5 <= len(layer.kind.keys) <= 9
    assert played(layer)[:, 1] == approx(RING, abs=0.16)
    assert layer.kind.keys[0].y == layer.kind.keys[-1].y == 0


def test_a_stroke_past_the_size_raises_it_and_the_other_axis_moves_as_before():
    layer = with_stroke(DIP, 0, list(zip(TIMES, RING * 4, strict=True)))
    assert played(layer)[:, 0] * layer.amplitude == approx(RING * 40, abs=5)
    assert played(layer)[:, 1] * layer.amplitude == approx(played(DIP)[:, 1] * 10, abs=1)


def test_what_a_stroke_does_not_pass_stays():
    own, _ = with_key_added(DIP, 1, 0.15, 0)
    layer = with_stroke(own, 1, [(0.5, 0), (0.6, 0.5), (0.7, 0)])
    assert layer.kind.keys[:5] == own.kind.keys and played(layer, [0.6])[0, 1] == approx(0.5)


def test_a_hand_that_comes_back_draws_over_its_line():
    stroke = [(0.1, 0), (0.2, 1), (0.3, 1)]
    assert extended(stroke, 0.15, -1, last=0.3) == [(0.1, 0), (0.15, -1), (0.3, 1)]


@given(
    st.lists(st.tuples(st.floats(-1, 2) | st.floats(0, 9000), st.floats(-99, 99)), min_size=1),
    st.integers(0, 3),
)
def test_no_scribble_raises(points, channel):
    layer = with_stroke(DIP, channel, sorted(dict(points).items()))
    assert np.abs(played(layer)).max() <= 1 + 1e-9
