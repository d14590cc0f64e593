"""Aim, falloff, seeds and handles."""

import math
from types import SimpleNamespace

import pytest
from pytest import approx

from showcase.shake import Falloff, Offset, Shaker
from showcase.shake.kinds import Noise
from tests.shake.support import (
    REST,
    Level,
    Push,
    Stopwatch,
    level,
    offset_at,
    playing,
    preset,
    record,
)  # fmt: skip

PUSH = preset(Push(), attack=0)
FALLOFF = Falloff(near=100, far=300)
CLOCK = preset(Stopwatch(), amplitude=100, attack=0)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (10, 0)),
        ({"at": (30, 40)}, (-6, -8)),
        ({"at": (30, 40), "direction": (0, 7)}, (0, 10)),
        ({"at": (0, 0)}, (10, 0)),
        ({"at": (0, 5), "direction": (0, 0)}, (0, -10)),
    ],
)
def test_the_aim_is_direction_or_else_away_from_the_place_or_else_right(options, expected):
    assert offset_at(0, PUSH, **options)[:2] == approx(expected)


def test_the_aim_turns_a_layers_own_direction_and_leaves_other_kinds_alone():
    leftwards = preset(Push(direction=(0, 1)), attack=0)
    assert offset_at(0, leftwards, direction=(0, 1))[:2] == approx((-10, 0))
    assert offset_at(0, level(amplitude=(3, 5)), direction=(0, 1))[:2] == (3, 5)


@pytest.mark.parametrize(("distance", "x"), [(0, 10), (100, 10), (200, 5), (300, 0), (1e9, 0)])
def test_falloff(distance, x):
    assert offset_at(0, level(falloff=FALLOFF), at=(0, distance)).x == approx(x)


def test_falloff_needs_a_place():
    shaker = Shaker({"it": level(falloff=FALLOFF)})
    shaker.listener = (5000, 0)
    shaker.play("it", strength=2)
    assert shaker.update(1).x == 20


def test_a_far_shake_arrives_late_at_any_rate():
    falloff = Falloff(near=1000, far=2000, speed=400)
    shaker = playing(CLOCK.model_copy(update={"falloff": falloff}), at=(800, 0), rate=3)
    assert shaker.update(1.9) == REST and shaker.active
    assert shaker.update(0.6).x == approx(1.5)


def test_only_a_sustained_play_follows_the_distance_and_its_aim_stays():
    player = SimpleNamespace(position=(50, 0))
    for duration, expected in ((None, 5), (9, 10)):
        shaker = Shaker({})
        shaker.listener, player.position = player, (50, 0)
        what = preset(Push(), attack=0, duration=duration, fade="none", falloff=FALLOFF)
        shaker.play(what, at=(0, 0))
        player.position = (0, 200)
        assert shaker.update(1)[:2] == approx((expected, 0))


def test_a_sustained_play_out_of_earshot_is_felt_once_the_listener_comes_near():
    shaker = playing(level(falloff=FALLOFF), at=(1000, 0))
    assert shaker.update(1) == REST and shaker.active
    shaker.listener = (950, 0)
    assert shaker.update(0.025).x == approx(5)


def test_each_play_differs_and_a_seeded_one_depends_on_its_seed_alone():
    def motion(shaker, **options):
        shaker.play("it", **options)
        return record(shaker, 1, 0.1)

    presets = {"it": preset(Noise(), duration=0.9)}
    used = Shaker(presets, seed=1)
    first = motion(used)
    assert first != motion(used)
    assert first == motion(Shaker(presets, seed=1)) != motion(Shaker(presets, seed=2))
    assert motion(used, seed=-7) == motion(Shaker(presets, seed=2), seed=-7)
    used.reset()
    assert motion(used) == first


def test_a_preset_object_stacks_with_its_name_or_with_itself():
    named, loose = level(stacking="restart"), level(stacking="restart", amplitude=1)
    shaker = Shaker({"it": named})
    for what in (named, "it", named, loose, loose):
        shaker.play(what)
        shaker.update(0.1)
    assert shaker.offset.x == 11


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(KeyError, match="quake"):
        Shaker({"quake": level()}).play("quaek")


def test_strength_glides_and_the_same_target_again_changes_nothing():
    shaker = Shaker({})
    handle = shaker.play(level())
    handle.set(strength=3)
    assert shaker.update(0.025).x == approx(20)
    shaker.update(1)
    x = []
    for _ in range(5):
        handle.set(strength=1, over=1)
        x.append(shaker.update(0.25).x)
    assert x == approx([25, 20, 15, 10, 10])


def test_a_change_of_rate_keeps_the_phase():
    shaker = Shaker({})
    handle = shaker.play(CLOCK)
    shaker.update(10)
    handle.set(rate=3, over=2)
    assert shaker.offset.x == approx(10)
    assert shaker.update(1).x == approx(10 + 1.5)
    handle.set(rate=0, over=1)
    assert shaker.update(50).x == approx(11.5 + 1)


@pytest.mark.parametrize("duration", [None, 9])
def test_a_new_place_changes_the_falloff_but_not_the_aim(duration):
    shaker = Shaker({})
    what = preset(Push(), attack=0, duration=duration, fade="none", falloff=FALLOFF)
    handle = shaker.play(what, at=(-50, 0))
    for expected in (7.5, 5, 5):
        handle.set(at=(0, 200), over=2)
        assert shaker.update(1)[:2] == approx((expected, 0))


def test_a_jump_that_was_asked_for_shows_without_an_update():
    shaker = Shaker({})
    handle = shaker.play(level(release=0))
    shaker.update(1)
    handle.set(strength=2, over=0)
    assert shaker.offset.x == 20
    handle.stop()
    assert shaker.offset == REST and not handle.active


def test_a_play_that_is_stopped_at_once_is_released_only_if_it_shows_already():
    shaker = Shaker({})
    shaker.play(preset(Level(), release=1)).stop()
    assert not shaker.active
    shaker.play(level(release=1)).stop()
    assert shaker.update(0.5).x == approx(5)


def test_stopping_again_does_not_lengthen_the_release():
    shaker = playing(level(release=1))
    for _ in range(2):
        shaker.stop_all()
        shaker.update(0.5)
    assert not shaker.active


def test_a_handle_is_harmless_after_a_reset():
    shaker = Shaker({"it": level()})
    old = shaker.play("it")
    shaker.reset()
    assert shaker.offset == REST and not old.active
    shaker.play("it")
    old.set(strength=5, rate=2, at=(1, 1))
    old.stop()
    assert shaker.update(1).x == 10


BAD_CALLS = [
    lambda shaker, handle, bad: shaker.update(bad),
    lambda shaker, handle, bad: shaker.play("it", strength=bad),
    lambda shaker, handle, bad: shaker.play("it", rate=bad),
    lambda shaker, handle, bad: shaker.play("it", seed=float(bad) / 2),
    lambda shaker, handle, bad: shaker.play("it", at=(0, bad * math.inf)),
    lambda shaker, handle, bad: shaker.play("it", direction=(bad * math.inf, 0)),
    lambda shaker, handle, bad: handle.set(strength=2, rate=bad),
    lambda shaker, handle, bad: handle.set(at=(200, 0), strength=bad),
    lambda shaker, handle, bad: handle.set(strength=2, over=bad),
    lambda shaker, handle, bad: handle.set(strength=2, at=(bad * math.inf, 0)),
    lambda shaker, handle, bad: setattr(shaker, "intensity", bad),
    lambda shaker, handle, bad: setattr(shaker, "listener", (bad * math.inf, 0)),
    lambda shaker, handle, bad: shaker.gain.update(shake=bad),
]


@pytest.mark.parametrize("bad", [math.nan, math.inf, -1.0])
@pytest.mark.parametrize("call", BAD_CALLS)
def test_a_bad_number_raises_and_changes_nothing(call, bad):
    presets = {"it": preset(Noise(), falloff=FALLOFF)}
    troubled, calm = Shaker(presets), Shaker(presets)
    calm.play("it", at=(9, 9))
    with pytest.raises(ValueError):
        call(troubled, troubled.play("it", at=(9, 9)), bad)
    for shaker in (troubled, calm):
        shaker.play("it")
    assert troubled.update(0.3) == calm.update(0.3)


def test_a_listener_that_has_become_nan_raises_and_time_stands_still():
    player = SimpleNamespace(position=(0, 0))
    shaker = playing(CLOCK)
    shaker.listener = player
    shaker.play(level(amplitude=0, falloff=FALLOFF), at=(0, 0))
    player.position = (math.nan, 0)
    with pytest.raises(ValueError, match="listener"):
        shaker.update(1)
    player.position = (0, 0)
    assert shaker.update(2).x == approx(2)


def test_the_largest_numbers_do_not_overflow():
    shaker = playing(preset(Noise()), strength=1e308, rate=1e308)
    shaker.intensity = shaker.gain["shake"] = 1e308
    assert all(map(math.isfinite, shaker.update(1e308))) and shaker.error is None


def test_offsets_add_subtract_and_scale():
    a, b = Offset(1, 2, 3, 4), Offset(y=1)
    assert (a + b, a - b, a * 2, 2 * a) == ((1, 3, 3, 4), (1, 1, 3, 4), (2, 4, 6, 8), (2, 4, 6, 8))
