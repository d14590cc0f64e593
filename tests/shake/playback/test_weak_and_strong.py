"""A weak play never cuts a strong one."""

import pytest
from pytest import approx

from showcase.shake import Falloff, Fatigue, Layer, Preset, Shaker
from showcase.shake.kinds import Noise, Spring
from tests.shake.recording.support import play_game, replayed, scene_in, worst_miss
from tests.shake.support import REST, Level, largest_step, level, playing, preset, record

FALLOFF = Falloff(near=100, far=300)  # half at 200
SLOW = Falloff(near=1000, far=2000, speed=1000)


def test_past_max_plays_the_weakest_now_is_released():
    shaker = Shaker({"it": level(duration=1, max_plays=3)}, stages=())
    strong, faded = shaker.play("it", strength=3), shaker.play("it")
    shaker.update(0.6)
    faint = shaker.play("it", strength=0.5)
    assert not shaker.play("it", strength=0.3).active  # 0.4 is left of the second
    new = shaker.play("it", strength=0.45)
    assert largest_step(record(shaker, 0.2)) < 0.02
    assert [each.active for each in (strong, faded, faint, new)] == [True, False, True, True]


def test_one_that_is_rising_or_on_its_way_counts_in_full_and_of_equals_the_oldest_goes():
    shaker = Shaker({"it": level(attack=1, duration=5, falloff=SLOW, max_plays=2)})
    rising, coming = shaker.play("it"), shaker.play("it", at=(900, 0))
    shaker.update(0.01)
    assert not shaker.play("it", strength=0.9).active
    shaker.play("it")
    shaker.update(0.2)
    assert (rising.active, coming.active) == (False, True)


def test_a_crowd_of_faint_blasts_leaves_a_near_one_alone():
    shaker = Shaker()
    near = shaker.play("explosion", at=(100, 0))
    for _ in range(30):
        for _ in range(20):
            shaker.play("explosion", at=(1150, 0))
        shaker.update(1 / 60)
    assert near.active


def test_a_graze_does_not_cut_death():
    grazed, alone = Shaker(), Shaker()
    for each in (grazed, alone):
        each.play("death"), each.update(0.2)
    assert not grazed.play("death", strength=0.05).active
    assert record(grazed, 1, 0.01) == record(alone, 1, 0.01)


def test_what_is_left_follows_a_springs_decay_and_weighs_the_layers():
    tail = Layer(kind=Level(), amplitude=1, duration=9, fade="none")
    layers = [Layer(kind=Spring(damping=0.5), amplitude=19), tail]
    shaker = playing(Preset(layers=layers, stacking="restart"))
    shaker.update(2)  # 1 px of 20
    assert not shaker.play("it", strength=0.04).active
    assert shaker.play("it", strength=0.06).active


@pytest.mark.parametrize("frames", [1, 7])
@pytest.mark.parametrize(("distance", "x"), [(300, 2), (700, 5 * 0.9)])
def test_a_restart_that_travels_is_weighed_as_it_arrives(frames, distance, x):
    shaker = playing(level(duration=1, stacking="restart", falloff=SLOW))
    shaker.play("it", strength=0.5, at=(distance, 0))
    assert [shaker.update(0.8 / frames) for _ in range(frames)][-1].x == approx(x)


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_a_sustained_restart_that_is_played_in_each_frame_goes_on(fps):
    often, once = Shaker(), Shaker()
    once.play("thrust")
    for _ in range(fps):
        handle = often.play("thrust")
        assert often.update(1 / fps) == once.update(1 / fps)
    handle.stop(), often.update(1)
    assert not often.active


def test_it_glides_to_the_new_strength_and_place_and_does_not_tire():
    shaker = playing(level(stacking="restart", falloff=FALLOFF, fatigue=Fatigue(recovery=99)))
    shaker.update(1)
    shaker.play("it", strength=3)
    assert shaker.update(0.025).x == approx(20) and shaker.update(1).x == approx(30)
    shaker.play("it", at=(200, 0))
    assert shaker.update(1).x == approx(5)
    shaker.play("it").stop()
    assert shaker.update(0.075).x == approx(10 / 2)
    shaker.update(1), shaker.play("it")
    assert shaker.update(1).x == approx(10 * (0.5 + 4.1 / 99))


def test_it_is_recorded_as_one_play_that_is_steered(tmp_path):
    presets = {"it": preset(Noise(), stacking="restart", falloff=FALLOFF)}
    shaker = Shaker(presets)
    recorder = shaker.record()
    game = play_game(
        shaker,
        90,
        lambda n: shaker.play("it", strength=1 + n // 45, at=(200, 0) if n < 30 else None),
    )
    path = recorder.save(tmp_path / "a.yaml")
    assert len(scene_in(path).timeline) == 3 and worst_miss(game, replayed(path)) < 0.01


@pytest.mark.parametrize("name", ["explosion", "explosion_small", "ship_hit"])
def test_a_one_shot_in_a_pause_is_over_at_once_and_leaves_no_trace(name):
    shaker, fresh = Shaker(), Shaker()
    shaker.paused = True
    assert not any(shaker.play(name).active for _ in range(5))
    shaker.paused = False
    assert shaker.update(0.2) == REST
    shaker.play(name, seed=1), fresh.play(name, seed=1)
    assert shaker.update(0.1) == fresh.update(0.1)


def test_a_sustained_play_waits_through_a_pause():
    shaker = Shaker({"it": preset(Level())})
    shaker.paused = True
    handle = shaker.play("it")
    assert shaker.update(1) == REST and handle.active
    shaker.paused = False
    assert shaker.update(1).x == 10
