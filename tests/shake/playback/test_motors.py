import pytest
from pytest import approx

from showcase.shake import Falloff, Shaker, Trauma, load_presets
from showcase.shake.kinds import Curve, Directional, Noise, Spring
from tests.shake.support import playing, preset

BUILT_IN = load_presets()
SWAY = ["walk_bob", "sprint_bob", "handheld", "boat"]


def motors_over(shaker, seconds):
    return [(shaker.update(0.005), shaker.motors)[1] for _ in range(round(seconds / 0.005))]


def heavy(**fields):
    return preset(Directional(frequency=4), **{"amplitude": 15, "attack": 0, **fields})


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_preset_is_felt_unless_it_is_sway(name):
    shaker = playing(BUILT_IN[name])
    levels = [level for pair in motors_over(shaker, 2) for level in pair]
    assert all(0 <= level <= 1 for level in levels)
    assert max(levels) == 0 if name in SWAY else max(levels) > 0.03
    shaker.stop_all()
    shaker.update(9)
    assert shaker.motors == (0, 0)


def test_slow_layers_go_to_the_heavy_motor_and_fast_ones_to_the_light():
    assert playing(heavy()).motors == approx((0.5, 0))
    assert playing(preset(Noise(frequency=20), amplitude=3, attack=0)).motors == approx((0, 0.2))


def test_they_follow_the_envelope_and_not_the_swings():
    lows = [low for low, _ in motors_over(playing(heavy(duration=1)), 0.9)]
    assert lows == approx([0.5 * (1 - 0.005 * frame) for frame in range(1, 181)])


@pytest.mark.parametrize("kind", [Spring(frequency=4), Spring(frequency=4, damping=1), Curve()])
def test_a_kind_that_dies_down_by_itself_takes_the_motor_with_it(kind):
    lows = [low for low, _ in motors_over(playing(preset(kind, amplitude=15)), kind.length - 0.01)]
    assert lows == sorted(lows, reverse=True) and lows[0] == approx(0.5, abs=0.05)
    assert 0 < lows[-1] < 0.02


def test_strength_falloff_gain_and_the_haptics_field_scale_them():
    shaker = playing(heavy(haptics=1.5, falloff=Falloff(near=0, far=200)), at=(100, 0), strength=2)
    shaker.gain["shake"] = 0.5
    assert shaker.motors == approx((0.5 * 1.5 * 0.5 * 2 * 0.5, 0))
    assert playing(heavy(haptics=0)).motors == (0, 0)


def test_they_wait_for_the_delay_and_the_arrival():
    shaker = playing(heavy(delay=0.1, falloff=Falloff(near=500, speed=1000)), at=(100, 0))
    assert not any(map(any, motors_over(shaker, 0.19))) and motors_over(shaker, 0.02)[-1][0]


def test_they_follow_the_level_of_trauma():
    shaker = playing(heavy(stacking="trauma", trauma=Trauma(add=1, decay=1, exponent=2)))
    shaker.update(0.5)
    assert shaker.motors == approx((0.5 * 0.25, 0))


def test_they_ignore_the_intensity_and_are_zero_while_paused():
    shaker = Shaker({"it": heavy()}, intensity=0)
    shaker.play("it")
    assert shaker.motors == approx((0.5, 0))
    shaker.paused = True
    assert shaker.motors == (0, 0)
