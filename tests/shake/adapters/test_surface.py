"""With the real pygame-ce. The picture is held against Arcade's, by its camera's transform."""

import numpy as np
import pygame
import pytest
from pytest import approx

from showcase.shake import CameraShaker, Offset, Shaker, SurfaceShaker, load_presets
from tests.shake.support import Level, Push, preset

SIZE = (640, 360)
AS_WRITTEN = {"stages": (), "reference_height": None}
DOT = (420, 100)


def posed(*offset, **options):
    shaker = SurfaceShaker({"it": pose(*offset)}, **(AS_WRITTEN | options))
    shaker.play("it")
    return shaker


def pose(x, y, roll=0, zoom=0):
    kind = Level(value=Offset(x / 50, y / 50, 1, 1))
    return preset(kind, amplitude=50, roll=roll, zoom=zoom, attack=0)


def dot_on_screen(shaker, size=SIZE, dot=DOT, dest=(0, 0)):
    world, screen = pygame.Surface(size), pygame.Surface(SIZE)
    world.fill("white", (dot[0] - 4, dot[1] - 4, 8, 8))
    shaker.draw(world, screen, dest)
    return np.argwhere(pygame.surfarray.array_red(screen) > 128).mean(axis=0) + 0.5


@pytest.mark.parametrize(
    "offset", [(0, 0), (12, -20), (0, 0, 10), (0, 0, 0, 0.2), (9, 7, -8, -0.1)]
)
def test_a_preset_looks_as_it_does_in_arcade_and_a_click_finds_its_place(gl_window, offset):
    import arcade

    there = CameraShaker(
        arcade.Camera2D(arcade.LBWH(0, 0, *SIZE)), {"it": pose(*offset)}, **AS_WRITTEN
    )
    there.play("it")
    with there.activate() as camera:
        x, y = camera.project((DOT[0], SIZE[1] - DOT[1]))
    shaker = posed(*offset)
    assert dot_on_screen(shaker) == approx((x, SIZE[1] - y), abs=1.5)
    assert shaker.unproject((x, SIZE[1] - y)) == approx(DOT, abs=1e-3)


def test_a_large_world_is_drawn_at_its_place_and_turns_about_the_screen():
    shaker = posed(9, 7, 8, 0.1)
    near = dot_on_screen(shaker)
    far = dot_on_screen(shaker, (4000, 2000), (DOT[0] + 3000, DOT[1] + 900), (-3000, -900))
    assert far == approx(near, abs=1.5)
    assert shaker.listener.position == (3320, 1080)


def test_where_the_world_does_not_reach_the_screen_is_left_as_it_was():
    world, screen = pygame.Surface(SIZE), pygame.Surface(SIZE)
    screen.fill("blue")
    posed(0, 0, 10).draw(world, screen)
    assert screen.get_at((0, 0)) == pygame.Color("blue") != screen.get_at((320, 180))


def test_a_blast_above_pushes_the_view_down_and_a_dip_still_dips():
    shaker = SurfaceShaker({"push": preset(Push(), attack=0), **load_presets()}, **AS_WRITTEN)
    dot_on_screen(shaker)
    shaker.play("push", at=(320, 0))
    assert shaker.offset[:2] == approx((0, 10)) == shaker.offset_of("shake")[:2]
    shaker.reset()
    shaker.play("landing")
    assert shaker.update(0.06).y > 5


def test_every_preset_is_the_mirror_of_a_plain_shaker():
    down, up = SurfaceShaker(), Shaker()
    down.listener, up.listener = (5, 40), (5, -40)
    for name in load_presets():
        down.play(name, at=(-90, 70)), up.play(name, at=(-90, -70))
        x, y, roll, zoom = up.update(0.02)
        assert down.update(0.02) == approx((x, -y, roll, zoom))


def test_before_any_drawing_the_listener_is_the_centre_of_the_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode(SIZE)
    try:
        assert SurfaceShaker().listener.position == (320, 180)
    finally:
        pygame.display.quit()


def test_a_reference_height_keeps_the_shake_the_same_share_of_the_screen():
    shaker = posed(12, -20, reference_height=720)
    assert dot_on_screen(shaker) == approx((DOT[0] - 6, DOT[1] - 10))
    assert shaker.offset[:2] == approx((6, 10)) == shaker.offset_of("shake")[:2]
    assert shaker.unproject((DOT[0] - 6, DOT[1] - 10)) == approx(DOT)
    shaker.reference_height = None
    assert shaker.offset[:2] == approx((12, 20))


@pytest.mark.parametrize("dest", [(0, 0), (0.5, 1.5)])
def test_a_snapped_picture_moves_by_whole_steps_of_the_real_screen(dest):
    shaker = posed(7, -20, reference_height=720, snap=3)
    move = dot_on_screen(SurfaceShaker(), dest=dest) - dot_on_screen(shaker, dest=dest)
    assert tuple(move) == (3, 9) == shaker.offset[:2]


@pytest.mark.parametrize("option", ["snap", "reference_height"])
@pytest.mark.parametrize("value", [-1, float("nan"), float("inf")])
def test_a_wrong_option_is_refused_by_name(option, value):
    with pytest.raises(ValueError, match=option):
        SurfaceShaker(**{option: value})
