import weakref

import pytest
from pytest import approx

from showcase.shake import Limit, SpriteListShaker
from showcase.shake.kinds import Noise
from tests.shake.support import Push, Stopwatch, level, preset

PRESETS = {
    "hit": preset(Noise(), roll=9, zoom=0.2, duration=0.3),
    "push": preset(Push(), attack=0),
    "watch": preset(Stopwatch(), amplitude=100, attack=0),
    "held": level(group="hum"),
}


@pytest.fixture
def crowd(gl_window):
    import arcade

    return [arcade.SpriteSolidColor(10, 30, 100.1 * index, 0, angle=7) for index in range(4)]


def poses(sprites):
    return [(*each.position, each.angle, *each.scale, *each.size) for each in sprites]


def moves(shaker, sprites):
    homes = [sprite.center_x for sprite in sprites]
    with shaker.activate():
        return [sprite.center_x - home for sprite, home in zip(sprites, homes, strict=True)]


def test_sprites_shake_out_of_step_and_come_back_exactly_even_after_an_error(crowd):
    shaker, before = SpriteListShaker(PRESETS), poses(crowd)
    for sprite in crowd[:3]:
        shaker.play(sprite, "hit")
    shaker.update(0.1)
    *shaken, idle = moves(shaker, crowd)
    assert len({round(move, 6) for move in shaken}) == 3 and idle == 0
    with pytest.raises(RuntimeError), shaker.activate():
        raise RuntimeError
    assert poses(crowd) == before


def test_each_sprite_is_its_own_listener(crowd):
    shaker = SpriteListShaker(PRESETS, stages=[Limit(pixels=5)])
    for sprite in crowd:
        shaker.play(sprite, "push", at=(150, 0), strength=99)
    assert moves(shaker, crowd) == approx([-5, -5, 5, 5])


def test_it_lets_go_of_a_sprite_that_has_finished_or_was_stopped(crowd):
    shaker = SpriteListShaker(PRESETS)
    handles = [shaker.play(crowd[0], "hit"), shaker.play(crowd[1], "held")]
    held = [weakref.ref(sprite) for sprite in crowd[:2]]
    crowd.clear()
    shaker.update(0.3)
    assert [each() is None for each in held] == [True, False] and shaker.active
    shaker.stop(held[1]())
    shaker.update(0.2)
    assert held[1]() is None and not shaker.active and not any(each.active for each in handles)


def test_settings_reach_the_sprites_that_shake_now_and_those_that_start_later(crowd):
    shaker = SpriteListShaker(PRESETS)
    shaker.play(crowd[0], "watch"), shaker.play(crowd[1], "held")
    shaker.intensity, shaker.time_scale, shaker.gain["hum"] = 2, 0.5, 0.1
    shaker.play(crowd[2], "watch"), shaker.play(crowd[3], "held")
    shaker.update(1)
    assert moves(shaker, crowd) == approx([1, 2, 1, 2])
    shaker.paused = True
    shaker.update(0.15)
    assert moves(shaker, crowd) == [0] * 4
    shaker.reset()
    shaker.play(crowd[0], "held")
    assert moves(shaker, crowd) == [0] * 4


def test_a_wrong_call_changes_nothing(crowd):
    shaker = SpriteListShaker(PRESETS)
    with pytest.raises(KeyError):
        shaker.play(crowd[0], "hti")
    with pytest.raises(TypeError, match="str is not a sprite"):
        shaker.play("hit", crowd[0])
    with pytest.raises(ValueError, match="intensity"):
        shaker.intensity = -1
    assert not shaker.active and shaker.intensity == 1
