import pytest
from pytest import approx

from showcase.shake import Falloff, Layer, Preset, Shaker, Trauma
from showcase.shake.kinds import Directional
from tests.shake.support import (
    REST,
    Level,
    Stopwatch,
    largest_step,
    level,
    playing,
    preset,
    record,
)  # fmt: skip

LONG = {"duration": 9, "fade": "none"}
SLOW = Falloff(near=1000, far=2000, speed=1000)  # a millisecond for each pixel


def test_add_sums_the_plays():
    shaker = playing(level())
    shaker.play("it", strength=0.5)
    assert shaker.update(1).x == 15


@pytest.mark.parametrize("between", [0, 0.01])
def test_past_max_plays_the_oldest_is_released(between):
    shaker = Shaker({"it": level(max_plays=2, amplitude=1)})
    handles = []
    for strength in (1, 2, 4, 8):
        handles.append(shaker.play("it", strength=strength))
        shaker.update(between)
    assert shaker.update(1).x == 12
    assert [handle.active for handle in handles] == [False, False, True, True]


def test_a_stopped_play_leaves_room_for_another():
    shaker = playing(level(max_plays=2))
    second = shaker.play("it")
    shaker.update(1)
    second.stop()
    shaker.play("it")
    assert shaker.update(1).x == 20


@pytest.mark.parametrize("stacking", ["add", "restart"])
def test_a_play_out_of_earshot_displaces_nothing(stacking):
    shaker = playing(level(duration=9, fade="none", falloff=SLOW, max_plays=1, stacking=stacking))
    assert not shaker.play("it", at=(5000, 0)).active
    assert shaker.update(5).x == 10


def test_restart_crossfades_to_a_fresh_play():
    shaker = Shaker(
        {"it": preset(Stopwatch(), amplitude=100, attack=0, stacking="restart", **LONG)}
    )
    old = shaker.play("it")
    shaker.update(4)
    shaker.play("it")
    assert shaker.update(0.025).x == approx((4.025 + 0.025) / 2)
    assert shaker.update(0.025).x == approx(0.05) and not old.active


@pytest.mark.parametrize("gap", [0, 0.001, 0.02, 0.3])
def test_restarts_never_pass_the_amplitude(gap):
    shaker = playing(preset(Level(), half_life=0.1, attack=0.01, stacking="restart"))
    offsets = record(shaker, 0.02)
    for _ in range(6):
        shaker.play("it")
        offsets += record(shaker, gap)
    offsets += record(shaker, 0.1)
    assert max(offset.x for offset in offsets) <= 10
    assert largest_step(offsets) < 0.25


def test_restarts_within_one_frame_are_the_last_one_alone():
    what = preset(Directional(), duration=1, stacking="restart")
    shaker = playing(what, seed=1)
    shaker.play("it", seed=2)
    assert record(shaker, 0.1, 0.01) == record(playing(what, seed=2), 0.1, 0.01)


def test_a_restart_on_its_way_leaves_the_present_play_alone_until_it_arrives():
    shaker = playing(level(stacking="restart", falloff=SLOW, **LONG))
    shaker.update(1)
    shaker.play("it", strength=2)
    shaker.update(0.01)
    shaker.play("it", strength=3, at=(1000, 0))
    assert shaker.update(0.99).x == approx(20)
    assert shaker.update(0.035).x == approx(25)
    assert shaker.update(1).x == 30


def test_restarts_take_over_in_the_order_of_their_arrival():
    shaker = playing(level(stacking="restart", falloff=SLOW, **LONG), at=(900, 0), strength=3)
    shaker.play("it", at=(100, 0))
    assert [shaker.update(0.5).x for _ in range(2)] == [10, 30]


def test_a_restart_that_is_stopped_on_its_way_replaces_nothing():
    shaker = playing(level(stacking="restart", falloff=SLOW, **LONG))
    shaker.update(1)
    shaker.play("it", at=(500, 0)).stop()
    assert shaker.update(1).x == 10


def trauma(kind=None, **fields):
    options = {name: fields.pop(name) for name in list(fields) if name in Trauma.model_fields}
    return preset(kind or Level(), attack=0, stacking="trauma", trauma=Trauma(**options), **fields)


@pytest.mark.parametrize("exponent", [0.5, 1, 2, 3])
def test_trauma_adds_up_drains_and_scales_by_its_power(exponent):
    shaker = playing(trauma(decay=0.5, exponent=exponent))
    shaker.play("it", strength=0.5)
    assert shaker.trauma("it") == approx(0.6)
    assert shaker.update(0.2).x == approx(10 * 0.5**exponent)
    assert shaker.update(1) == REST
    assert shaker.trauma("it") == 0 and not shaker.active


def test_trauma_is_held_to_one():
    shaker = playing(trauma(), strength=100)
    shaker.update(0.25)
    assert shaker.trauma("it") == approx(0.75)


def test_trauma_runs_on_one_clock_under_one_handle_until_it_is_gone():
    shaker = Shaker({"it": trauma(Stopwatch(), amplitude=100, add=1, decay=0.1, exponent=1)})
    handle = shaker.play("it", rate=2)
    shaker.update(1)
    assert shaker.play("it") is handle
    assert shaker.update(1).x == approx(4 * 0.9)
    shaker.update(9)
    assert not handle.active and shaker.play("it") is not handle


def test_trauma_arrives_late_and_weakened():
    shaker = playing(trauma(falloff=SLOW, decay=0.1), at=(1500, 0))
    shaker.update(1.4)
    assert shaker.trauma("it") == 0 and shaker.active
    shaker.update(0.6)
    assert shaker.trauma("it") == approx(0.4 / 2 - 0.05)
    assert not playing(trauma(falloff=SLOW), at=(3000, 0)).active


def test_trauma_that_drains_within_the_glide_is_still_felt():
    assert playing(trauma(decay=10, exponent=1)).update(0.02).x > 0.5


def test_one_shot_layers_fire_at_each_play_up_to_max_plays():
    layers = [
        Layer(kind=Level(), amplitude=(10, 0), attack=0),
        Layer(kind=Level(), amplitude=(0, 1), attack=0, duration=5, fade="none"),
    ]
    shaker = Shaker({"it": Preset(layers=layers, stacking="trauma", max_plays=3)})
    for _ in range(5):
        handle = shaker.play("it")
    assert shaker.update(0.5)[:2] == approx((2.5, 3))
    assert shaker.update(1)[:2] == (0, 3) and handle.active
    handle.stop()
    assert shaker.update(1) == REST


def test_trauma_with_no_sustained_layer_still_keeps_its_level():
    shaker = playing(trauma(duration=0.1))
    shaker.update(0.3)
    assert shaker.trauma("it") == approx(0.1)


def test_stopping_trauma_releases_it_and_the_next_play_starts_afresh():
    shaker = playing(trauma(add=0.5, decay=0, exponent=1, release=1))
    shaker.update(1)
    shaker.stop_all()
    assert shaker.trauma("it") == 0 and shaker.update(0.5).x == approx(2.5)
    shaker.play("it", strength=0.2)
    assert shaker.update(1).x == approx(1)


@pytest.mark.parametrize("frames", [1, 20])
def test_a_restart_that_is_retuned_to_silence_on_its_way_replaces_nothing(frames):
    options = {"stacking": "restart", "falloff": Falloff(near=500, far=600, speed=1000)}
    presets = {"it": level(duration=9, fade="none", **options)}
    shaker = Shaker(presets)
    shaker.play("it")
    presets["it"] = level(**options)
    shaker.play("it", at=(100, 0))
    presets["it"] = level(duration=1, **options)
    assert [shaker.update(0.2 / frames) for _ in range(frames)][-1].x == approx(10)
