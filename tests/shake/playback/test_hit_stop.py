"""Hit-stop, and the plays that need no handle."""

import math

import pytest
from pytest import approx

from showcase.shake import Fatigue, Preset, Shaker
from showcase.shake.presets.preset import Falloff
from tests.shake.support import push

RATES = pytest.mark.parametrize("fps", [7, 30, 60, 144])


def hitting(hit_stop=0.1, layers=None, **fields):
    preset = Preset(layers=layers or [push(10, duration=0.5)], hit_stop=hit_stop, **fields)
    return Shaker({"it": preset}, stages=())


def lost(shaker, seconds=2, fps=60):
    total = 0
    for _ in range(round(seconds * fps)):
        shaker.update(1 / fps)
        total += 1 / fps - shaker.world_dt
    return total


@RATES
@pytest.mark.parametrize(("strength", "seconds"), [(1, 0.1), (0.25, 0.025), (3, 0.1)])
def test_the_time_lost_is_the_same_at_any_frame_rate(fps, strength, seconds):
    shaker = hitting()
    shaker.play("it", strength=strength)
    assert shaker.frozen and lost(shaker, fps=fps) == approx(seconds) and not shaker.frozen


def test_it_starts_at_the_call_and_shrinks_with_falloff_and_fatigue():
    shaker = hitting(
        falloff=Falloff(near=0, far=200, speed=10), fatigue=Fatigue(drop=1, recovery=3600)
    )
    shaker.play("it", at=(100, 0))
    assert lost(shaker, 0.1) == approx(0.05)
    shaker.play("it")
    assert lost(shaker) == approx(0.05, abs=1e-4)


def test_the_later_end_wins_and_the_shake_runs_on():
    shaker = hitting()
    shaker.play("it")
    shaker.update(0.06)
    shaker.play("it", strength=0.2)
    assert lost(shaker, 0.5) == approx(0.04) and not shaker.active


@RATES
@pytest.mark.parametrize("hit_stop", [0.2, 1])
def test_however_often_it_is_renewed_a_game_with_fixed_steps_moves_within_a_second(fps, hit_stop):
    shaker, still, longest = hitting(hit_stop), 0, 0
    for _ in range(5 * fps):
        shaker.play("it")
        still = still + 1 if shaker.frozen else 0
        longest = max(longest, still)
        shaker.update(1 / fps)
    assert longest <= fps + 1 and (longest >= fps or fps == 7)


def test_only_its_own_setting_scales_it_and_a_child_inherits_that():
    parent = hitting()
    parent.intensity, parent.gain["shake"], parent.hit_stop_scale = 0, 0, 0.5
    child = Shaker(parent=parent)
    child.time_scale = 0.1
    child.play("it")
    assert not parent.frozen and lost(child) == approx(0.05)
    parent.hit_stop_scale = 0
    child.play("it")
    assert not child.frozen


@pytest.mark.parametrize("end", [Shaker.stop_all, Shaker.reset, lambda s: setattr(s, "paused", 1)])
def test_what_ends_it(end):
    shaker = hitting()
    shaker.play("it")
    end(shaker)
    assert not shaker.frozen and lost(shaker) == 0


@RATES
def test_sustain_is_one_play_that_is_released_after_its_last_call(fps):
    shaker = hitting(0, [push(10, release=1)])
    for _ in range(fps):
        shaker.sustain("it", strength=0.5)
        assert shaker.update(1 / fps).x == 5
    lost(shaker, 0.5, fps)
    since = (1 + round(0.5 * fps)) / fps - max(0.1, 1 / fps)  # never within the call's own frame
    assert shaker.offset.x == approx(5 * (1 - since**2 * (3 - 2 * since)))


def test_later_calls_glide_and_its_one_shots_act_once():
    shaker, thing = hitting(0.05, [push(10), push(100, duration=0.1)], fatigue=Fatigue()), object()
    total = 0
    for frame in range(60):
        shaker.sustain("it", on=thing, strength=1 if frame < 30 else 2)
        total += lost(shaker, 1 / 60)
    assert shaker.offset_on(thing).x == approx(20) and total == approx(0.05)


def test_neither_a_pause_nor_a_freeze_counts_against_it():
    shaker = hitting(0.5, [push(10, release=0)])
    handle = shaker.sustain("it")
    lost(shaker, 0.55)
    shaker.paused = True
    lost(shaker)
    shaker.paused = False
    shaker.update(0.04)
    assert handle.active
    shaker.update(0.02)
    assert not handle.active


@RATES
def test_a_duration_counts_from_the_arrival(fps):
    shaker = hitting(0, [push(10, release=1)], falloff=Falloff(near=200, far=300, speed=400))
    shaker.play("it", at=(-100, 0), duration=1.25)
    lost(shaker, 2, fps)
    assert shaker.offset.x == approx(5)


@pytest.mark.parametrize("of_all", [True, False])
def test_a_stop_takes_the_time_that_it_is_given_and_a_quicker_one_never_jumps(of_all):
    shaker = hitting(0, [push(10)])
    handle = shaker.play("it")
    stop = shaker.stop_all if of_all else handle.stop
    shaker.update(0.1)
    stop(over=2)
    assert shaker.update(1).x == approx(5)
    stop(over=0.2)
    assert (shaker.offset.x, shaker.update(0.1).x) == approx((5, 2.5))
    stop(over=0)
    assert not shaker.active


@pytest.mark.parametrize("bad", [-1, math.nan, math.inf])
def test_a_bad_value_changes_nothing(bad):
    shaker = hitting(0, [push(10)])
    handle = shaker.sustain("it")
    for call in (
        lambda: shaker.play("it", duration=bad),
        lambda: shaker.sustain("it", strength=bad),
        lambda: handle.stop(over=bad),
        lambda: shaker.stop_all(over=bad),
        lambda: setattr(shaker, "hit_stop_scale", bad),
        lambda: hitting(bad),
    ):
        with pytest.raises(ValueError, match=r"duration|strength|over|hit_stop"):
            call()
    assert (shaker.update(0.05).x, shaker.hit_stop_scale) == (10, 1)
