"""The classic shake bugs, and the rest of `CameraShaker`, with the real `Camera2D`."""

import gc
import math
import random
import sys
from itertools import cycle

import pytest
from pytest import approx

from showcase.shake import CameraShaker, Falloff, Limit, Offset
from showcase.shake.kinds import Directional, Noise, Spring
from tests.shake.support import REST, Level, Push, Smooth, level, preset

WILD = preset(Noise(frequency=3), amplitude=40, roll=8, zoom=0.1)
PRESETS = {
    "push": preset(Push(), attack=0),
    "quake": preset(Noise(), amplitude=6),
    "gunshot": preset(Spring(), stacking="restart"),
    "blast": preset(Directional(), amplitude=30, roll=3, zoom=0.05, duration=0.6, max_plays=50),
    "wild": WILD,
}
AS_WRITTEN = {"stages": (), "reference_height": None}
MIDDLE = (640, 360)


@pytest.fixture
def camera(gl_window):
    import arcade

    return arcade.Camera2D()


def shaking(camera, name, **options):
    shaker = CameraShaker(camera, PRESETS, **(AS_WRITTEN | options))
    shaker.play(name)
    return shaker


def state(camera):
    view, projection = camera.view_data, camera.projection_data
    return view.position, view.up, view.forward, view.zoom, projection.rect, camera.viewport


def on_screen(shaker, point):
    with shaker.activate() as shaken:
        return tuple(shaken.project(point))


def picture_move(shaker, camera):
    point = tuple(camera.position)
    (x, y), still = on_screen(shaker, point), camera.project(point)
    return x - still.x, y - still.y


def drawn_at(window, shaker, point):
    """Where on screen a dot at that world point really comes out."""
    import arcade
    import numpy as np

    window.clear(color=arcade.color.BLACK)
    with shaker.activate():
        arcade.draw_circle_filled(*point, 4, arcade.color.WHITE)
    rows, columns = np.nonzero(np.asarray(arcade.get_image().getchannel("R")))
    return columns.mean() + 0.5, window.height - rows.mean() - 0.5


def test_1_the_camera_holds_exactly_its_old_values(camera, gl_window):
    camera.position, camera.angle, camera.zoom = (0.1, 1e5 / 3), 17.3, 1.1
    before, shaker, dice = state(camera), shaking(camera, "wild"), random.Random(1)
    for count in range(10_000):
        handle = shaker.play(dice.choice(["gunshot", "blast"]), at=(dice.random(), 0))
        if count % 3 == 0:
            handle.stop()
        if count % 10 == 0:
            shaker.update(1 / 30)
            with shaker.activate():
                assert state(camera) == before
    with pytest.raises(ZeroDivisionError), shaker.activate():
        raise ZeroDivisionError
    assert state(camera) == before and gl_window.current_camera is gl_window.default_camera


@pytest.mark.parametrize(
    "frames", [[1 / 30] * 15, [1 / 60] * 30, [1 / 144] * 72, [0.003, 0.09, 0, 0.007] * 5]
)
def test_2_the_frame_rate_does_not_matter(camera, frames):
    stepped, direct = shaking(camera, "blast"), shaking(camera, "blast")
    for dt in frames:
        stepped.update(dt)
    direct.update(0.5)
    assert on_screen(stepped, (0, 0)) == approx(on_screen(direct, (0, 0)), abs=1e-6)


def test_2_a_hitch_just_ends_what_should_have_ended(camera):
    shaker = CameraShaker(camera, PRESETS, **AS_WRITTEN)
    blast, push = shaker.play("blast"), shaker.play("push")
    shaker.update(5)
    assert (blast.active, push.active) == (False, True)
    assert picture_move(shaker, camera) == approx((-10, 0))


def test_3_the_camera_goes_on_moving_and_the_aim_stays_right_in_the_world(camera):
    from arcade import LBWH

    shaker = CameraShaker(camera, PRESETS, **AS_WRITTEN)
    shaker.play("push", direction=(3, 4))
    for step in range(1, 9):
        shaker.update(1 / 60)
        camera.position, camera.angle, camera.zoom = (step * 50, -step), step * 47, step / 2
        camera.update_values(LBWH(step, 0, 100 * step, 600))
        expected = (step * 50 + 6 / camera.zoom, -step + 8 / camera.zoom)
        assert shaker.unproject(camera.viewport.center)[:2] == approx(expected)
        with shaker.activate() as shaken:
            assert state(shaken)[1:] == state(camera)[1:]


def test_a_play_with_no_aim_moves_along_the_views_own_x(camera):
    camera.angle = 70
    assert picture_move(shaking(camera, "push"), camera) == approx((-10, 0), abs=1e-9)


def test_5_a_shake_is_the_same_size_at_every_zoom_unless_it_is_in_world_units(camera, gl_window):
    for camera.zoom in (0.5, 4):
        assert drawn_at(gl_window, shaking(camera, "push"), MIDDLE) == approx((630, 360), abs=0.3)
        scaling = shaking(camera, "push", units="world")
        assert picture_move(scaling, camera) == approx((-10 * camera.zoom, 0))


def test_screen_pixels_are_those_of_the_viewport_whatever_the_projection(camera):
    from arcade import LRBT

    shaker = shaking(camera, "push")
    camera.projection = LRBT(0, 320, 0, 180)
    assert picture_move(shaker, camera) == approx((-10, 0))
    camera.left = -100
    assert picture_move(shaker, camera) == approx((-10, 0))


def test_6_a_gunshot_neither_ends_nor_resets_a_quake(camera):
    alone, shot_at = shaking(camera, "quake"), CameraShaker(camera, PRESETS, **AS_WRITTEN)
    quake = shot_at.play("quake")
    for shaker in (alone, shot_at):
        shaker.update(1)
    gunshot = shot_at.play("gunshot")
    assert shot_at.update(0.02) != alone.update(0.02)
    assert shot_at.update(2) == alone.update(2) != REST and not gunshot.active
    gunshot = shot_at.play("gunshot")
    quake.stop()
    shot_at.update(0.2)
    assert gunshot.active and not quake.active


def test_7_fifty_blasts_stay_within_the_limit(camera):
    shaker = CameraShaker(camera, PRESETS, stages=[Limit(pixels=40, roll=4, zoom=0.1)])
    for _ in range(50):
        shaker.play("blast")
    moves = []
    for _ in range(40):
        _, _, roll, zoom = shaker.update(1 / 60)
        assert abs(roll) <= 4 and abs(zoom) <= 0.1
        moves.append(math.dist(shaker.unproject(MIDDLE)[:2], MIDDLE))
    assert 39 < max(moves) <= 40 + 1e-9


def test_8_zeros_give_no_nan(camera):
    shaker = CameraShaker(camera, {}, **AS_WRITTEN)
    sudden = preset(Push(), attack=0, release=0, falloff=Falloff(near=0, speed=100))
    handle = shaker.play(sudden, at=camera.position)
    assert shaker.update(0) == (10, 0, 0, 0) and on_screen(shaker, MIDDLE) == approx((630, 360))
    handle.stop()
    assert shaker.update(0) == REST and on_screen(shaker, MIDDLE) == approx(MIDDLE)


@pytest.mark.parametrize("units", ["screen", "world"])
@pytest.mark.parametrize(("zoom", "angle", "snap"), [(1, 0, 1), (3, 0, 1), (0.7, 30, 4)])
def test_9_snap_moves_by_whole_pixels(camera, units, zoom, angle, snap):
    camera.zoom, camera.angle = zoom, angle
    shaker, moves = shaking(camera, "quake", snap=snap, units=units, intensity=2.3), set()
    for _ in range(30):
        shaker.update(1 / 60)
        moves |= {round(move / snap, 6) for move in picture_move(shaker, camera)}
    assert len(moves) > 3 and all(move.is_integer() for move in moves)


def test_10_the_hud_stays_still_and_unproject_hits_what_is_drawn(gl_window):
    import arcade

    pane = arcade.Camera2D(viewport=arcade.LBWH(600, 100, 500, 400), position=(50, 70), zoom=2)
    pane.angle = 25
    shaker = shaking(pane, "wild")
    with arcade.Camera2D().activate():
        hud = gl_window.view, gl_window.projection, gl_window.ctx.viewport
        for _ in range(6):
            shaker.update(0.11)
            pointer = drawn_at(gl_window, shaker, (80, 60))
            assert shaker.unproject(pointer)[:2] == approx((80, 60), abs=0.3)
            assert math.dist(pane.unproject(pointer)[:2], (80, 60)) > 1
            assert (gl_window.view, gl_window.projection, gl_window.ctx.viewport) == hud


def test_11_intensity_0_is_exactly_still(camera):
    stages = [Smooth(), lambda offset, dt: offset + Offset(5, 5, 5, 0.1)]
    shaker = shaking(camera, "wild", stages=stages, bounds=(0, 10, 0, 10))
    shaker.update(0.5)
    shaker.intensity = 0
    for dt in (None, 0, 1 / 60):
        assert (shaker.offset if dt is None else shaker.update(dt)) == REST
        with shaker.activate() as shaken:
            assert state(shaken) == state(camera)


def test_12_a_month_on_a_shake_is_as_smooth_as_at_first(camera):
    def roughness(shaker):
        x = [shaker.update(1 / 2000).x for _ in range(4000)]
        return max(abs(a - 2 * b + c) for a, b, c in zip(x, x[1:], x[2:], strict=False))

    for kind in (Noise(), Directional()):
        shaker = CameraShaker(camera, {}, **AS_WRITTEN)
        shaker.play(preset(kind))
        shaker.update(0.1)
        at_first = roughness(shaker)
        shaker.update(30 * 24 * 3600)
        assert at_first / 2 < roughness(shaker) < at_first * 2


@pytest.mark.parametrize("dt", [None, 1 / 30])
def test_12_plays_leave_memory_flat(camera, dt):
    stacked = {s: preset(Spring(), stacking=s, max_plays=4) for s in ("add", "restart", "trauma")}
    shaker, names = CameraShaker(camera, stacked), cycle(stacked)

    def blocks_after(plays):
        for count in range(plays):
            shaker.play(next(names), at=(count, 0))
            if dt and count % 10 == 0:
                shaker.play(preset(Spring()))  # one with no name, used once
                shaker.update(dt)
        gc.collect()
        return sys.getallocatedblocks()

    settled = blocks_after(1000)
    assert blocks_after(10_000) - settled < 300  # one block kept by each play would be 10,000


def test_roll_and_zoom_are_clockwise_and_about_the_centre_of_the_view(gl_window):
    import arcade

    camera = arcade.Camera2D(position=(0, 0), projection=arcade.LRBT(0, 1280, 0, 720))
    shaker = CameraShaker(camera, {}, **AS_WRITTEN)
    shaker.play(level(amplitude=0, roll=90, zoom=0.5))
    assert shaker.listener.position == MIDDLE
    assert on_screen(shaker, MIDDLE) == approx(MIDDLE)
    # The camera turns clockwise, so what was to its right is now above.
    assert on_screen(shaker, (740, 360)) == approx((640, 510))


def test_piled_up_zooms_never_turn_the_picture_inside_out(camera):
    shaker = CameraShaker(camera, {}, **AS_WRITTEN)
    shaker.play(preset(Level(), amplitude=0, zoom=-0.5, attack=0), strength=2)
    assert 640 < on_screen(shaker, (740, 360))[0] < 740


def test_it_draws_into_the_cameras_render_target(camera, gl_window):
    import arcade

    shaker = shaking(camera, "push")
    target = gl_window.ctx.framebuffer(color_attachments=[gl_window.ctx.texture((64, 64))])
    camera.render_target = target
    camera.update_values(arcade.LBWH(0, 0, 64, 64), position=True)
    target.clear()
    with shaker.activate():
        arcade.draw_lbwh_rectangle_filled(30, 0, 2, 64, arcade.color.WHITE)
    reds = target.read(viewport=(0, 5, 64, 1), components=4)[::4]
    assert [x for x, red in enumerate(reds) if red] == [20, 21]
    assert gl_window.ctx.active_framebuffer is not target


@pytest.mark.parametrize(
    "options",
    [{"units": "metres"}, {"snap": -1}, {"bounds": (5, 0, 0, 5)}, {"bounds": (0, 5, 0, math.nan)}],
)
def test_bad_options_are_refused(camera, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        CameraShaker(camera, {}, **options)
