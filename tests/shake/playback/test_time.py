"""Slow motion, hit-stop and the pause menu."""

import pytest
from pytest import approx

from showcase.shake import Falloff, Shaker, Trauma, load_presets
from tests.shake.support import REST, Smooth, Stopwatch, largest_step, level, preset, record

WATCH = preset(Stopwatch(), amplitude=100, attack=0)


@pytest.mark.parametrize("name", ["explosion", "ship_hit", "melee_hit", "earthquake"])
def test_a_time_scale_is_the_same_as_a_scaled_dt(name):
    slowed, plain = Shaker(stages=[Smooth()]), Shaker(stages=[Smooth()])
    slowed.time_scale = 0.25
    for frame in range(90):
        if frame % 30 == 0:
            slowed.play(name, at=(300, 0)), plain.play(name, at=(300, 0))
        assert slowed.update(0.02) == approx(plain.update(0.005))


def test_a_play_that_ignores_the_scale_runs_on_beside_one_that_is_frozen():
    shaker = Shaker({"frozen": WATCH, "free": WATCH.model_copy(update={"group": "free"})})
    shaker.play("frozen")
    shaker.update(0.2)
    shaker.time_scale = 0
    shaker.play("free", ignore_time_scale=True)
    shaker.update(0.5)
    assert (shaker.offset_of("shake").x, shaker.offset_of("free").x) == approx((0.2, 0.5))
    shaker.time_scale = 2
    shaker.update(0.1)
    assert (shaker.offset_of("shake").x, shaker.offset_of("free").x) == approx((0.4, 0.6))


def test_a_stage_with_a_memory_does_not_hold_back_a_shake_of_the_frozen_frame():
    shaker = Shaker({"it": level()}, stages=[Smooth(half_life=0.1)])
    shaker.time_scale = 0
    shaker.play("it", ignore_time_scale=True)
    assert shaker.update(0.1).x == approx(5)


def test_a_restart_in_a_hit_stop_replaces_the_frozen_play():
    shaker = Shaker({"it": level(stacking="restart", duration=9, fade="none")})
    first = shaker.play("it")
    shaker.update(0.1)
    shaker.time_scale = 0
    shaker.play("it", ignore_time_scale=True)
    assert max(offset.x for offset in record(shaker, 0.1, 0.005)) == approx(10)
    assert not first.active


def test_a_travelling_restart_arrives_on_its_own_clock():
    falloff = Falloff(near=500, far=600, speed=1000)
    shaker = Shaker({"it": WATCH.model_copy(update={"stacking": "restart", "falloff": falloff})})
    shaker.time_scale = 0
    shaker.play("it", at=(100, 0))
    assert shaker.update(1) == REST
    shaker.time_scale = 0.5
    assert shaker.update(1).x == approx(0.4)


@pytest.mark.parametrize(("first", "left"), [(True, 0.5), (False, 0.8)])
def test_trauma_keeps_the_clock_of_its_first_play(first, left):
    shaker = Shaker({"it": level(stacking="trauma", trauma=Trauma(add=0.4, decay=1))})
    shaker.time_scale = 0
    shaker.play("it", ignore_time_scale=first)
    shaker.play("it", ignore_time_scale=not first)
    shaker.update(0.3)
    assert shaker.trauma("it") == approx(left)


@pytest.mark.parametrize("time_scale", [0, 1])
def test_a_pause_eases_to_exactly_zero_holds_every_play_and_eases_back(time_scale):
    shaker = Shaker({"it": WATCH})
    shaker.play("it", ignore_time_scale=True)
    shaker.update(0.5)
    shaker.time_scale, shaker.paused = time_scale, True
    out = record(shaker, 0.15, 1 / 60)
    assert out[0].x == approx(0.5) and repr(out[-1]) == repr(REST) == repr(shaker.update(9))
    assert out == sorted(out, reverse=True) and largest_step(out) < 0.1
    assert shaker.offset_of("shake") == REST and shaker.active
    shaker.paused = False
    back = record(shaker, 0.15, 1 / 60)
    assert back[0] == REST and back[-1].x == approx(0.65) and largest_step(back) < 0.12


def test_a_pause_that_is_cut_short_turns_back_from_where_it_was():
    shaker = Shaker({"it": level()})
    shaker.play("it")
    shaker.paused = True
    offsets = record(shaker, 0.06)
    shaker.paused = False
    offsets += record(shaker, 0.06)
    assert largest_step(offsets) < 0.02 and offsets[-1].x == approx(10)


@pytest.mark.parametrize("bad", [-1, float("nan"), float("inf")])
def test_a_bad_time_scale_changes_nothing(bad):
    shaker = Shaker(load_presets())
    with pytest.raises(ValueError, match="time_scale"):
        shaker.time_scale = bad
    assert shaker.time_scale == 1
