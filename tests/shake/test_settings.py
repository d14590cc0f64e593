"""The player's settings, on every sort of shaker."""

import math

import pytest
from pytest import approx

from showcase.shake import (
    CameraShaker,
    Limit,
    PivotShaker,
    Shaker,
    SpriteListShaker,
    SpriteShaker,
    SurfaceShaker,
)
from tests.shake.recording.support import play_game, replayed, worst_miss
from tests.shake.support import level

PRESETS = {"it": level(amplitude=10, roll=4, zoom=0.1)}
SORTS = [Shaker, CameraShaker, SpriteShaker, PivotShaker, SurfaceShaker, SpriteListShaker]


@pytest.fixture(params=SORTS)
def make(request, gl_window):
    """Makes a shaker of each sort in turn."""
    import arcade

    first = {
        CameraShaker: [arcade.Camera2D()],
        SpriteShaker: [arcade.SpriteSolidColor(8, 8)],
        PivotShaker: [(0, 0)],
    }.get(request.param, [])
    return lambda *presets, **options: request.param(*first, *presets, **options)


def shown(shaker, name="it"):
    """Plays it, and returns a function that gives the x and the roll that show."""
    if not isinstance(shaker, SpriteListShaker):
        shaker.play(name)
        return lambda: (shaker.offset.x, shaker.offset.roll)
    import arcade

    shaker.play(sprite := arcade.SpriteSolidColor(8, 8), name)

    def pose():
        with shaker.activate():
            return sprite.center_x, sprite.angle

    return pose


def test_roll_intensity_multiplies_roll_alone_and_at_once(make):
    assert make().roll_intensity == 1
    shaker = make(PRESETS, intensity=0.5, roll_intensity=0.25)
    pose = shown(shaker)
    assert pose() == (5, 0.5)
    shaker.roll_intensity = 3
    for wrong in (-1, math.nan, math.inf):
        with pytest.raises(ValueError, match="roll_intensity"):
            shaker.roll_intensity = wrong
        with pytest.raises(ValueError, match="roll_intensity"):
            make(roll_intensity=wrong)
    assert pose() == (5, 6) and shaker.roll_intensity == 3


def test_roll_intensity_comes_after_the_stages():
    shaker = Shaker(PRESETS, stages=[Limit(roll=10)], roll_intensity=5)
    shaker.play("it")
    assert shaker.update(0.1) == approx((10, 10, 20, 0.1)) == shaker.offset_of("shake")


def test_with_no_roll_overscan_makes_no_room_for_it(gl_window):
    import arcade

    presets = {"it": level(amplitude=0, roll=4)}
    shaker = CameraShaker(arcade.Camera2D(), presets, overscan=True, roll_intensity=0)
    shaker.play("it")
    shaker.update(0.1)
    with shaker.activate() as camera:
        assert camera.zoom == 1


def test_the_motors_and_a_recording_ignore_roll_intensity(tmp_path):
    plain, upright = Shaker(), Shaker(roll_intensity=0)
    recorder = upright.record()
    plain.play("explosion"), upright.play("explosion")
    game, level_game = (play_game(each, 10, lambda frame: None) for each in (plain, upright))
    assert game[:, 2].any() and not level_game[:, 2].any()
    assert upright.motors == plain.motors != (0, 0)
    assert worst_miss(game, replayed(recorder.save(tmp_path / "a.yaml"))) < 0.01
