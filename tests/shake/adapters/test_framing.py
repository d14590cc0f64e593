"""Parallax, a new camera, the reference height, overscan and pivots, with real cameras."""

import gc
import weakref
from itertools import pairwise, product

import numpy as np
import pytest
from pytest import approx

from showcase.shake import CameraShaker, Limit, Offset, PivotShaker, SpriteShaker, load_presets
from tests.shake.support import Level, Push, level, preset

PRESETS = {
    "push": preset(Push(), amplitude=18, attack=0),
    "all": level(amplitude=20, roll=5, zoom=0.1),
    **load_presets(),
}


@pytest.fixture
def arcade(gl_window):
    import arcade

    return arcade


def shaking(camera, name, direction=None, **options):
    shaker = CameraShaker(camera, PRESETS, stages=(), **options)
    shaker.play(name, direction=direction)
    return shaker


def picture_move(shaker, camera, **options):
    with shaker.activate(camera, **options) as shaken:
        return tuple(shaken.project(camera.position) - camera.project(camera.position))


def red_spot(arcade, draw):
    arcade.get_window().clear(color=(0, 0, 0))
    draw()
    red = np.array(arcade.get_image())[::-1, :, 0] > 128
    return np.argwhere(red).mean(axis=0)[::-1] + 0.5


def dot(arcade, x, y):
    arcade.draw_rect_filled(arcade.XYWH(x, y, 8, 8), (255, 0, 0))


def test_use_draws_through_the_shaken_view_until_another_camera_is_used(arcade):
    camera, back = arcade.Camera2D(), arcade.Camera2D()
    shaker = shaking(camera, "push")
    for use, x in [(shaker.use, 282), (lambda: shaker.use(back, 0.5), 291), (camera.use, 300)]:
        use()
        assert red_spot(arcade, lambda: dot(arcade, 300, 200)) == approx((x, 200))


def test_parallax_shares_the_move_and_keeps_roll_and_zoom(arcade):
    shaker, back = shaking(arcade.Camera2D(), "all"), arcade.Camera2D(position=(50, 9), zoom=2)
    with shaker.activate(back, parallax=0.3) as shaken, shaker.activate() as main:
        assert (*shaken.position, shaken.angle, shaken.zoom) == approx((53, 12, 5, 2.2))
        assert (*main.position, main.angle, main.zoom) == approx((660, 380, 5, 1.1))
    assert (*back.position, back.angle, back.zoom) == (50, 9, 0, 2)


def test_a_background_follows_the_bounce_off_a_bound_and_lands_on_whole_pixels(arcade):
    camera, back = arcade.Camera2D(), arcade.Camera2D()
    shaker = shaking(camera, "push", (-1, 0), bounds=(0, 4000, -900, 4000), snap=1)
    assert picture_move(shaker, camera) == approx((-18, 0))
    assert picture_move(shaker, back, parallax=0.3) == approx((-5, 0))


def test_a_background_camera_is_not_kept_alive(arcade):
    shaker, back = shaking(arcade.Camera2D(), "push"), arcade.Camera2D()
    picture_move(shaker, back, parallax=0.5)
    back = weakref.ref(back)
    gc.collect()
    assert back() is None


def test_a_new_level_assigns_its_camera_and_keeps_the_plays_and_the_settings(arcade):
    shaker = shaking(arcade.Camera2D(), "push", (1, 0), intensity=0.5)
    shaker.camera = camera = arcade.Camera2D(position=(5000, 0), up=(1, 0), zoom=2)
    assert shaker.camera is camera and shaker.listener.position == approx((5000, 0))
    assert picture_move(shaker, camera) == approx((0, -9), abs=1e-3)
    shaker.units = "world"
    assert picture_move(shaker, camera) == approx((0, -18), abs=1e-3)
    shaker.snap = 4
    assert picture_move(shaker, camera) == approx((0, -16), abs=1e-3)
    for name, bad in [("units", "inches"), ("snap", -1), ("reference_height", 0)]:
        with pytest.raises(ValueError, match=name):
            setattr(shaker, name, bad)
    assert (shaker.units, shaker.snap, shaker.reference_height) == ("world", 4, 720)


@pytest.mark.parametrize("units", ["screen", "world"])
@pytest.mark.parametrize("height", [180, 360, 1080])
def test_with_a_reference_height_a_shake_is_the_same_share_of_any_picture(arcade, height, units):
    camera = arcade.Camera2D()
    shaker = shaking(camera, "push", reference_height=720, units=units)
    camera.update_values(arcade.LBWH(0, 0, height * 16 // 9, height))
    assert picture_move(shaker, camera)[0] / height == approx(-18 / 720)
    assert picture_move(shaker, arcade.Camera2D(), parallax=0.5)[0] == approx(-9)
    assert shaker.offset == approx(shaker.offset_of("shake"))


def test_in_a_small_framebuffer_it_still_lands_on_whole_pixels(arcade, gl_window):
    target = gl_window.ctx.framebuffer(color_attachments=[gl_window.ctx.texture((320, 180))])
    camera = arcade.Camera2D(render_target=target)
    assert picture_move(shaking(camera, "push", reference_height=720, snap=1), camera) == approx(
        (-4, 0), abs=1e-3
    )


def zooms_of(shaker, camera, seconds):
    """Each frame's zoom, once it is seen that the frame shows nothing outside the still view."""
    zooms = []
    for _ in range(round(seconds * 120)):
        shaker.update(1 / 120)
        with shaker.activate() as shaken:
            zooms.append(shaken.zoom / camera.zoom)
            for corner in product((0, 1280), (0, 720)):
                x, y = camera.project(shaken.unproject(corner))
                assert -0.01 <= x <= 1280.01 and -0.01 <= y <= 720.01
    return zooms


@pytest.mark.parametrize("units", ["screen", "world"])
def test_overscan_never_shows_outside_and_at_rest_is_exactly_none(arcade, units):
    camera = arcade.Camera2D(zoom=1.5, up=(0.6, 0.8))
    shaker = CameraShaker(camera, overscan=True, units=units, stages=[lambda o, dt: o * 1.5])
    for name in load_presets():
        shaker.play(name, direction=(1, 2), strength=30 if name == "damage" else 1)
        zooms_of(shaker, camera, 0.05)
    shaker.stop_all()
    shaker.update(9)
    with shaker.activate() as shaken:
        assert shaken is camera


@pytest.mark.parametrize("name", ["classic_directional", "classic_rumble", "pistol", "landing"])
def test_its_zoom_swells_once_and_does_not_follow_the_swings(arcade, name):
    camera = arcade.Camera2D()
    zooms = zooms_of(shaking(camera, name, (0, 1), overscan=True), camera, 1.2)
    falling = zooms[zooms.index(max(zooms)) :]
    assert all(b <= a + 1e-4 for a, b in pairwise(falling)) and zooms[-1] == 1 < max(zooms)
    assert max(abs(b - a) for a, b in pairwise([1, *zooms])) < 0.03


def test_it_zooms_only_for_what_the_limit_lets_through(arcade):
    camera = arcade.Camera2D()
    shaker = CameraShaker(camera, PRESETS, overscan=True, stages=[Limit(pixels=36)])
    shaker.play("push", strength=100)
    assert zooms_of(shaker, camera, 0.1)[-1] == approx(360 / (360 - 36))


def test_it_is_refused_together_with_snap(arcade):
    camera = arcade.Camera2D()
    for attempt in (
        lambda: CameraShaker(camera, snap=1, overscan=True),
        lambda: setattr(CameraShaker(camera, snap=1), "overscan", True),
        lambda: setattr(CameraShaker(camera, overscan=True), "snap", 1),
    ):
        with pytest.raises(ValueError, match="overscan cannot be used with snap"):
            attempt()


def posed_about(pivot):
    kind = Level(value=Offset(1, 0, 1, 1))
    shaker = PivotShaker(pivot, {"it": preset(kind, amplitude=10, roll=90, zoom=0.5, attack=0)})
    shaker.play("it")
    return shaker


@pytest.mark.parametrize("zoom", [None, 2])
def test_a_pivot_moves_turns_and_zooms_what_is_drawn_under_the_current_camera(arcade, zoom):
    camera = arcade.Camera2D(zoom=zoom) if zoom else arcade.get_window().default_camera
    shaker = posed_about(arcade.SpriteSolidColor(4, 4, 600, 300))

    def shaken():
        with shaker.activate():
            with arcade.Camera2D(zoom=3).activate():
                pass
            dot(arcade, 600, 340)

    with camera.activate():
        assert red_spot(arcade, shaken) == approx(tuple(camera.project((670, 300))), abs=0.6)
        after = red_spot(arcade, lambda: dot(arcade, 600, 340))
        assert after == approx(tuple(camera.project((600, 340))), abs=0.6)
        assert arcade.get_window().current_camera is camera


def test_text_and_sprite_lists_are_moved_and_never_written_to(arcade):
    text = arcade.Text("HP", 300, 300, (255, 0, 0), 40)
    sprites = arcade.SpriteList()
    sprites.append(arcade.SpriteSolidColor(20, 20, 500, 200, (255, 0, 0)))
    shaker = PivotShaker(text, PRESETS)
    shaker.play("push")
    for thing in (text, sprites):
        still = red_spot(arcade, thing.draw)
        with shaker.activate():
            assert red_spot(arcade, thing.draw) - still == approx((18, 0), abs=0.1)
            assert (text.position, sprites[0].position) == ((300, 300), (500, 200))


def test_a_sprite_shaker_names_what_is_no_sprite_and_what_to_use(arcade):
    with pytest.raises(TypeError, match="Text is not a sprite; shake it with a PivotShaker"):
        SpriteShaker(arcade.Text("HP", 0, 0))
    with pytest.raises(TypeError, match=r"SpriteList is not a sprite.*SpriteListShaker"):
        SpriteShaker(arcade.SpriteList())
