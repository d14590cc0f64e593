"""What a camera's shaker does to the sprites that it is played on."""

import pytest
from pytest import approx

from showcase.shake import CameraShaker, Preset, SurfaceShaker
from tests.shake.support import push

PRESETS = {"it": Preset(layers=[push(18, roll=5)])}


@pytest.mark.parametrize(("height", "zoom"), [(180, 1), (720, 2), (1080, 0.5)])
@pytest.mark.parametrize("units", ["screen", "world"])
def test_a_sprite_moves_as_far_on_screen_as_the_view_would(gl_window, height, zoom, units):
    import arcade

    camera = arcade.Camera2D(arcade.LBWH(0, 0, 2 * height, height), zoom=zoom)
    shaker, sprite = CameraShaker(camera, PRESETS, units=units), arcade.SpriteSolidColor(8, 8, 0.1)
    shaker.play("it", on=sprite)
    shaker.play("it", on=[])  # which is no sprite, and is left alone
    before = camera.project(sprite.position).x
    with shaker.activate(), shaker.activate():
        moved = camera.project(sprite.position).x - before
    share = 18 / 720 * (zoom if units == "world" else 1)
    assert moved / height == approx(share, rel=1e-4) and sprite.position == (0.1, 0)


def test_it_keeps_to_snap_and_comes_back_after_an_error(gl_window):
    import arcade

    camera = arcade.Camera2D(arcade.LBWH(0, 0, 320, 180), zoom=2)
    shaker, sprite = CameraShaker(camera, PRESETS, snap=4), arcade.SpriteSolidColor(8, 8)
    shaker.play("it", on=sprite)
    with pytest.raises(RuntimeError), shaker.activate():
        pose = sprite.position, sprite.angle
        raise RuntimeError
    assert pose == ((2, 0), 0) and sprite.position == (0, 0)


def test_in_pygame_it_has_y_down():
    import pygame

    shaker, rect = SurfaceShaker(PRESETS, reference_height=None), pygame.Rect(-5, 45, 10, 10)
    shaker.play("it", on=rect, at=(0, 0))
    assert shaker.offset_on(rect)[:2] == approx((0, 18))
