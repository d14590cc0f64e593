"""Each preset here holds still at 10 px, so that x is 10 × the sum of the plays' factors."""

import pytest
from pytest import approx

from showcase.shake import Falloff, Fatigue, Layer, Preset, Shaker, SpriteListShaker, Trauma
from tests.shake.support import Level, level

FALLOFF = Falloff(near=100, far=300)  # half at 200
SLOW_FALLOFF = Falloff(near=1000, far=2000, speed=1000)


def tiring(drop=0.5, recovery=2, **fields):
    return level(fatigue=Fatigue(drop=drop, recovery=recovery), **fields)


def shaker_of(**fields):
    return Shaker({"it": tiring(**fields)}, stages=())


def freshness(shaker, name="it"):
    """What one more play adds."""
    before = shaker.offset.x
    shaker.play(name)
    return (shaker.offset.x - before) / 10


def test_repeats_are_weaker_and_each_preset_and_shaker_tires_alone():
    presets = {"it": tiring(), "other": tiring(drop=1), "plain": level()}
    shaker = Shaker(presets, stages=())
    assert [freshness(shaker) for _ in range(4)] == [1, 0.5, 0.25, 0.125]
    assert [freshness(shaker, "other") for _ in range(2)] == [1, 0]
    assert [freshness(shaker, "plain") for _ in range(2)] == [1, 1]
    assert freshness(Shaker(presets)) == 1


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({"strength": 0.2}, 0.9),
        ({"strength": 5}, 0.5),
        ({"at": (200, 0)}, 0.75),
        ({"at": (200, 0), "strength": 1.6}, 0.6),
        ({"at": (900, 0)}, 1),
    ],
)
def test_far_and_faint_plays_tire_it_little(options, left):
    shaker = shaker_of(falloff=FALLOFF)
    shaker.play("it", **options)
    assert freshness(shaker) == approx(left)
    assert freshness(shaker) == approx(left / 2)


def test_the_players_settings_do_not_change_how_it_tires():
    shaker = shaker_of()
    shaker.intensity = shaker.gain["shake"] = 0
    shaker.play("it")
    shaker.intensity = shaker.gain["shake"] = 1
    assert freshness(shaker) == 0.5


def test_a_play_keeps_the_freshness_of_its_call_through_its_journey_and_set():
    shaker = shaker_of(falloff=SLOW_FALLOFF, recovery=0.1)
    shaker.play("it").stop()
    handle = shaker.play("it", at=(900, 0))
    assert shaker.update(1).x == 5
    handle.set(strength=3, over=1)
    assert shaker.update(0.5).x == approx(10) and shaker.update(0.5).x == approx(15)
    handle.set(strength=1, over=0)
    assert freshness(shaker) == 1


def test_the_motors_tire_too():
    tired, plain = shaker_of(), Shaker({"it": level()})
    tired.play("it"), tired.play("it"), plain.play("it", strength=1.5)
    assert tired.motors == approx(plain.motors)


@pytest.mark.parametrize(
    ("setting", "value", "left"),
    [("time_scale", 1, 0.7), ("time_scale", 0.5, 0.45), ("time_scale", 9, 1), ("paused", 1, 0.2)],
)
def test_it_recovers_on_the_shakers_clock_while_nothing_plays(setting, value, left):
    shaker = shaker_of(drop=0.8, duration=0.01, fade="none")
    shaker.play("it", ignore_time_scale=True).stop()
    setattr(shaker, setting, value)
    for _ in range(10):
        shaker.update(0.1)
    shaker.paused, shaker.time_scale = False, 0
    shaker.update(1)
    assert not shaker.active and freshness(shaker) == approx(left)


def test_reset_restores_it_and_stop_all_does_not():
    shaker = shaker_of()
    shaker.play("it")
    shaker.stop_all()
    assert freshness(shaker) == 0.5
    shaker.reset()
    assert freshness(shaker) == 1


def test_with_trauma_it_weakens_the_hit_and_the_one_shots_but_not_the_shared_play():
    held = Layer(kind=Level(value=(1, 0, 0, 0)), attack=0)
    once = Layer(kind=Level(value=(0, 1, 0, 0)), attack=0, duration=9, fade="none")
    trauma = Trauma(add=0.4, decay=0, exponent=1)
    what = Preset(layers=[held, once], stacking="trauma", trauma=trauma, fatigue=Fatigue())
    shaker = Shaker({"it": what})
    shaker.play("it").stop()
    shaker.update(0)
    before = shaker.offset.y  # the stopped one-shot, which then fades
    shaker.play("it"), shaker.play("it")
    assert shaker.trauma("it") == approx(0.3) and shaker.offset.y - before == approx(7.5)
    assert shaker.update(1)[:2] == approx((3, 7.5))


def test_a_burst_keeps_its_first_plays_and_the_rest_still_tire():
    shaker = shaker_of(drop=0.1)
    handles = [shaker.play("it") for _ in range(40)]
    assert [handle.active for handle in handles] == [True] * 32 + [False] * 8
    assert shaker.offset.x == approx(10 * sum(0.9**n for n in range(32)))
    handles[1].stop()
    assert freshness(shaker) == approx(0.9**40)


@pytest.mark.parametrize("rule", [{"stacking": "restart"}, {"max_plays": 1}])
@pytest.mark.parametrize(
    ("wait", "strength", "started"), [(0, 1, False), (0.4, 1, True), (0, 2, True)]
)
def test_a_tired_play_cuts_only_one_that_has_faded_to_its_size(rule, wait, strength, started):
    shaker = shaker_of(duration=1, **rule)  # after 0.4 s, 0.6 is left and the next plays at 0.7
    first = shaker.play("it")
    shaker.update(wait)
    second = shaker.play("it", strength=strength)
    shaker.update(0.2)
    assert (first.active, second.active) == (not started, started)


def test_it_lasts_through_a_reload_and_follows_the_new_values():
    presets = {"it": tiring(drop=1, recovery=10)}
    shaker = Shaker(presets, stages=())
    shaker.play("it")
    shaker.update(1)
    presets["it"] = tiring(drop=0.5, recovery=2)
    shaker.update(1)
    assert [freshness(shaker) for _ in range(2)] == approx([0.6, 0.3])
    presets["it"] = level()
    assert freshness(shaker) == approx(1) and shaker.update(1).x == approx(29)


def test_a_preset_that_is_played_as_an_object_tires_after_its_plays_are_over():
    named, nameless = tiring(duration=0.1), tiring(duration=0.1)
    shaker = Shaker({"it": named})
    shaker.play("it"), shaker.play(nameless)
    shaker.update(0.5)
    assert freshness(shaker, named) == freshness(shaker, nameless) == 0.75


def test_sprites_share_one_freshness_which_outlasts_their_plays():
    import arcade

    def hit():
        crowd.play(sprite := arcade.SpriteSolidColor(8, 8), "it")
        with crowd.activate():
            return sprite.center_x / 10

    crowd = SpriteListShaker({"it": tiring(duration=0.3)})
    assert [hit() for _ in range(3)] == [1, 0.5, 0.25]
    crowd.time_scale = 0.5
    crowd.update(1)
    crowd.paused = True
    crowd.update(1)
    crowd.paused = False
    assert not crowd.active and hit() == 0.375
    crowd.reset()
    assert hit() == 1
