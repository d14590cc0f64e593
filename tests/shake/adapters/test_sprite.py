import random

import pytest
from pytest import approx

from showcase.shake import SpriteShaker
from tests.shake.support import Push, level, preset

CRATE = ":resources:images/topdown_tanks/tankBody_blue.png"


@pytest.fixture
def sprite(gl_window):
    import arcade

    return arcade.Sprite(CRATE, center_x=100.1, center_y=50.7, angle=12.3)


def state(sprite):
    points = list(sprite.hit_box.get_adjusted_points())
    return sprite.position, sprite.angle, sprite.scale, sprite.size, points


def test_the_sprite_is_shaken_inside_the_block_only(sprite):
    shaker, before = SpriteShaker(sprite, {}), state(sprite)
    shaker.play(level(amplitude=(3, 4), roll=5, zoom=0.5))
    with pytest.raises(ZeroDivisionError), shaker.activate():
        assert (*sprite.position, sprite.angle, *sprite.scale) == approx(
            (103.1, 54.7, 17.3, 1.5, 1.5)
        )
        raise ZeroDivisionError
    assert state(sprite) == before


def test_size_and_scale_come_back_exactly_however_they_were_set(sprite):
    shaker, dice = SpriteShaker(sprite, {}), random.Random(1)
    shaker.play(level(zoom=0.37))
    for _ in range(500):
        name = dice.choice(["width", "height", "scale_x", "scale_y", "scale"])
        setattr(sprite, name, dice.uniform(-9, 99))
        before = state(sprite)
        with shaker.activate():
            pass
        assert state(sprite) == before


def test_the_sprite_is_the_listener_wherever_it_has_moved(sprite):
    shaker = SpriteShaker(sprite, {})
    sprite.position = (0, 500)
    shaker.play(preset(Push(), attack=0), at=(0, 600))
    with shaker.activate():
        assert sprite.position == approx((0, 490))


def test_a_basic_sprite_which_cannot_turn_still_moves(sprite):
    import arcade

    basic = arcade.BasicSprite(sprite.texture)
    shaker = SpriteShaker(basic, {})
    shaker.play(level(roll=5))
    with shaker.activate():
        assert basic.position == (10, 10)
