"""The player's settings, on every sort of shaker."""

import gc
import math
import weakref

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
from tests.shake.support import REST, Smooth, level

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
    return lambda *presets, **options: request.param(*first, *presets, stages=(), **options)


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


def test_any_shaker_follows_its_ancestors_at_once_and_reads_its_own_values(make):
    top = Shaker(PRESETS, intensity=0.5)
    top.gain["shake"] = 2
    middle = make(parent=top, roll_intensity=0.5)
    child = make(parent=middle, intensity=3)
    pose = shown(child)
    assert pose() == (30, 6)
    top.intensity, top.roll_intensity, middle.gain["shake"], child.gain["shake"] = 1, 0.5, 0.5, 4
    assert pose() == (120, 12)
    del top.gain["shake"]
    assert pose() == (60, 6)
    assert (child.intensity, child.roll_intensity, dict(child.gain)) == (3, 1, {"shake": 4})
    top.intensity = 0
    assert pose() == (0, 0)


def test_a_child_keeps_its_own_clock_pause_stages_and_presets_if_given():
    parent = Shaker(PRESETS, stages=[Limit(pixels=1)])
    parent.paused, parent.time_scale = True, 0
    child = Shaker({"mine": level(duration=1)}, parent=parent)
    child.play("mine")
    parent.update(1), parent.stop_all(), parent.reset()
    assert child.update(0.5).x == 5 and not parent.active
    with pytest.raises(KeyError):
        child.play("it")
    with pytest.raises(TypeError, match="parent must be a shaker"):
        Shaker(parent=PRESETS)


def motion(shaker):
    shaker.play("explosion")
    return shaker.update(0.1)


def test_each_child_has_a_seed_of_its_own_and_the_parent_moves_as_it_would_alone():
    def family(seed):
        parent = Shaker(seed=seed)
        first = Shaker(parent=parent)
        parent.reset()
        children = [first, Shaker(parent=parent), Shaker(parent=first)]
        return [*map(motion, children), motion(parent)]

    assert family(1) == family(1) and len({*family(1), *family(2)}) == 8
    assert family(1)[-1] == motion(Shaker(seed=1))
    assert motion(Shaker(seed=0, parent=Shaker(seed=5))) == motion(Shaker())


def test_a_parent_does_not_keep_its_children_alive():
    parent = Shaker()
    child = weakref.ref(Shaker(parent=parent))
    gc.collect()
    parent.intensity = parent.gain["bob"] = 0
    assert child() is None


def test_a_parents_gain_reaches_motors_and_stages_but_its_intensity_spares_the_motors():
    parent = Shaker(PRESETS, intensity=0)
    child = Shaker(parent=parent, stages=[Smooth()])
    child.play("it")
    child.update(1)
    assert min(child.motors) > 0 and parent.motors == (0, 0)
    parent.intensity, parent.gain["shake"] = 1, 0
    assert child.motors == (0, 0) and child.offset == REST


def test_a_recording_has_one_shakers_calls_and_none_of_its_parents_settings(tmp_path):
    parent = Shaker(intensity=0.5)
    child = Shaker(parent=parent)
    parents, childs = parent.record(), child.record()
    child.play("explosion")
    parent.update(1)
    game = play_game(child, 20, lambda frame: None)
    assert worst_miss(game * 2, replayed(childs.save(tmp_path / "a.yaml"))) < 0.01
    with pytest.raises(ValueError, match="nothing played"):
        parents.save(tmp_path / "b.yaml")
