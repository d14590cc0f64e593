"""A shaker follows any mapping of presets that changes."""

import gc
import math
import weakref
from collections import UserDict

import pytest
from pytest import approx

from showcase.shake import Falloff, Layer, Preset, Shaker, Trauma
from showcase.shake.kinds import Bob
from tests.shake.support import REST, Level, largest_step, level, preset, record


def started(what, **options):
    presets = {"it": what}
    shaker = Shaker(presets, stages=())
    handle = shaker.play("it", **options)
    shaker.update(1)
    return presets, shaker, handle


def test_a_sustained_play_crossfades_and_keeps_its_handle():
    presets, shaker, handle = started(level())
    presets["it"] = level(amplitude=20)
    assert shaker.offset.x == 10
    assert [shaker.update(0.025).x for _ in range(3)] == approx([15, 20, 20])
    handle.set(strength=2)
    assert shaker.update(1).x == 40


@pytest.mark.parametrize("dt", [1 / 60, 1 / 1000])
def test_retuning_in_every_frame_does_not_weaken_the_shake(dt):
    presets, shaker, _ = started(level())
    for frame in range(100):
        presets["it"] = level(roll=frame / 100)
        assert shaker.update(dt).x == approx(10)


def test_retuning_while_paused_keeps_only_the_last_version():
    presets, shaker, _ = started(level())
    presets["it"] = level(amplitude=1)
    shaker.update(0)
    skipped = weakref.ref(presets["it"].layers[0])
    presets["it"] = level(amplitude=20)
    assert shaker.update(0).x == 10
    gc.collect()
    assert skipped() is None and shaker.update(0.025).x == approx(15)


def test_a_new_frequency_goes_on_from_the_same_phase():
    presets, shaker, _ = started(preset(Bob(frequency=1.1)))
    presets["it"] = preset(Bob(frequency=3))
    assert shaker.update(0.1).y == approx(10 * math.sin(math.tau * (1.1 + 0.3)))


@pytest.mark.parametrize("changed", [level(amplitude=1, duration=9), level(amplitude=1)])
def test_a_one_shot_finishes_as_it_began(changed):
    presets, shaker, handle = started(level(duration=2))
    presets["it"] = changed
    assert shaker.update(0.5).x == approx(2.5)
    assert shaker.update(0.5) == REST and not handle.active


def test_a_sustained_play_that_becomes_a_one_shot_fades_out():
    presets, shaker, handle = started(level())
    presets["it"] = level(duration=9)
    assert shaker.update(0.025).x == approx(5)
    assert shaker.update(0.025) == REST and not handle.active


def test_a_play_in_its_release_goes_on_with_it():
    presets, shaker, handle = started(level(release=1))
    handle.stop()
    presets["it"] = level(amplitude=99, release=9)
    assert shaker.update(0.5).x == approx(5)


def test_a_deleted_preset_is_released():
    presets, shaker, handle = started(level(release=1))
    del presets["it"]
    assert shaker.update(0.5).x == approx(5)
    assert shaker.update(0.5) == REST and not handle.active


def test_an_added_layer_joins_in_and_a_running_one_shot_layer_stays():
    steady, passing = Layer(kind=Level(), amplitude=1), level(duration=2).layers[0]
    presets, shaker, _ = started(Preset(layers=[passing, steady]))
    presets["it"] = Preset(layers=[steady, steady, steady])
    assert shaker.update(0.5).x == approx(3 + 2.5)


def test_falloff_can_be_changed_removed_and_added():
    presets, shaker, _ = started(level(falloff=Falloff(near=0, far=100)), at=(200, 0))
    for falloff, x in ((Falloff(near=100, far=300), 5), (None, 10), (Falloff(near=0, far=9), 0)):
        presets["it"] = level(falloff=falloff)
        assert largest_step(record(shaker, 0.06)) < 0.04
        assert shaker.offset.x == approx(x)


def test_a_move_to_a_group_that_is_turned_off_does_not_jump():
    presets, shaker, _ = started(level())
    shaker.gain["bob"] = 0
    presets["it"] = level(group="bob")
    assert largest_step(record(shaker, 0.06)) < 0.04
    assert shaker.offset == shaker.offset_of("shake") == REST


def test_trauma_keeps_its_level_through_a_retuning():
    presets, shaker, handle = started(level(stacking="trauma", trauma=Trauma(add=1, decay=0.2)))
    presets["it"] = level(amplitude=20, stacking="trauma", trauma=Trauma(decay=0.3, exponent=1))
    assert largest_step(record(shaker, 0.1)) < 0.05
    assert shaker.update(0.9).x == approx(20 * 0.5)
    presets["it"] = level()
    assert shaker.update(0.2) == REST and not handle.active


def test_trauma_takes_up_its_first_sustained_layer():
    held = Trauma(add=1, decay=0)
    presets, shaker, _ = started(level(duration=0.1, stacking="trauma", trauma=held))
    presets["it"] = level(stacking="trauma", trauma=held)
    assert shaker.update(1).x == 10


def test_a_copy_with_a_changed_field_plays_as_changed():
    presets, shaker, _ = started(level())
    layer = presets["it"].layers[0].model_copy(update={"amplitude": 3.0})
    presets["it"] = presets["it"].model_copy(update={"layers": (layer,)})
    assert shaker.update(1).x == 3


def test_a_mapping_may_make_its_presets_anew_each_time():
    class Fresh(UserDict):
        def __getitem__(self, name):
            return preset(Bob(frequency=super().__getitem__(name)))

    shaker = Shaker(Fresh(it=1))
    shaker.play("it")
    assert record(shaker, 0.25, 0.05)[-1].y == approx(10)
