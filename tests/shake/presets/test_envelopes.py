from typing import get_args

import pytest
from pytest import approx

from showcase.shake import Layer, Preset, Shaker
from showcase.shake.kinds import Directional, Noise, Random, Rumble
from showcase.shake.presets.easing import Fade
from tests.shake.support import REST, Level, Stopwatch, level, offset_at, playing, preset, record


def test_delay_attack_hold_and_fade_follow_each_other():
    what = level(amplitude=8, delay=1, attack=1, hold=1, duration=4)
    x = [offset.x for offset in record(playing(what), 5.5, 0.5)]
    assert x == approx([0, 0, 0, 4, 8, 8, 8, 6, 4, 2, 0, 0])


@pytest.mark.parametrize(
    ("fade", "halfway"),
    [
        ("linear", 0.5), ("none", 1), ("quad_in", 0.25), ("quad_out", 0.75), ("cubic_in", 0.125),
        ("quart_in", 0.0625), ("quint_in", 0.03125), ("sine_out", 0.7071), ("expo_in", 0.031),
        ("circ_in", 0.134), ("circ_out", 0.866), ("circ_in_out", 0.5),
    ],
)  # fmt: skip
def test_the_gain_is_the_easing_of_what_is_left(fade, halfway):
    assert offset_at(1, level(amplitude=1, duration=2, fade=fade)).x == approx(halfway, abs=1e-3)


@pytest.mark.parametrize("fade", [fade for fade in get_args(Fade) if fade != "none"])
def test_every_fade_falls_from_full_to_nothing(fade):
    x = [offset.x for offset in record(playing(level(amplitude=1, duration=1, fade=fade)), 1, 1e-3)]
    assert x == sorted(x, reverse=True)
    assert x[0] == 1 and x[-2] < 0.05 and x[-1] == 0


def test_half_life_multiplies_the_fade():
    assert offset_at(1, level(amplitude=8, half_life=0.5, duration=2)).x == approx(8 / 4 / 2)


def test_a_layer_that_has_decayed_below_a_thousandth_is_over():
    shaker = playing(level(half_life=0.1))
    assert shaker.update(0.99).x == approx(10 * 2**-9.9)
    assert shaker.update(0.01) == REST and not shaker.active


@pytest.mark.parametrize(
    ("kind", "share"), [(Noise(), 0.5), (Rumble(), 0.5), (Level(), 0.5), (Random(), 1)], ids=repr
)
def test_the_default_attack_is_30_ms_except_for_random(kind, share):
    sudden = offset_at(0.015, preset(kind, attack=0), seed=1)
    assert offset_at(0.015, preset(kind), seed=1) == approx(sudden * share)


def test_a_motion_that_starts_at_zero_has_no_attack():
    default, sudden = (preset(Directional(), duration=1, attack=a) for a in (None, 0))
    assert offset_at(0.01, default, seed=1) == offset_at(0.01, sudden, seed=1)


def test_the_default_attack_leaves_a_very_short_layer_time_to_fade():
    assert offset_at(0.0199, preset(Level(), duration=0.02)).x < 0.2


def test_summed_frames_reach_a_delay_an_arrival_and_an_end_on_time():
    late = level(delay=0.1, duration=0.1, fade="none")
    far = level(duration=0.1, fade="none", falloff={"near": 100, "far": 200, "speed": 1000})
    for what in (late, far):
        x = [offset.x for offset in record(playing(what, at=(100, 0)), 0.2, 1 / 60)]
        assert x == [0] * 6 + [10] * 6 + [0]


def test_layers_are_summed_and_each_has_its_own_release():
    layers = [Layer(kind=Level(), amplitude=a, attack=0, release=r) for a, r in ((1, 1), (4, 2))]
    shaker = Shaker({})
    handle = shaker.play(Preset(layers=layers))
    assert shaker.update(100).x == 5
    handle.stop()
    assert shaker.update(1).x == approx(2) and handle.active
    assert shaker.update(1) == REST and not handle.active


def test_release_runs_on_real_time():
    shaker = playing(level(release=1), rate=0)
    shaker.update(1)
    shaker.stop_all()
    assert shaker.update(0.5).x == approx(5)


def test_a_layer_that_is_still_waiting_never_starts_after_a_stop():
    shaker = playing(level(delay=0.2, release=1))
    shaker.update(0.1)
    shaker.stop_all()
    assert not shaker.active and shaker.update(0.2) == REST


def test_rate_scales_delay_and_duration_too():
    what = preset(Stopwatch(), amplitude=100, attack=0, delay=1, duration=2, fade="none")
    shaker = playing(what, rate=2)
    assert shaker.update(1).x == approx(1)
    assert shaker.update(0.5) == REST
