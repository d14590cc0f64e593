"""Plays on objects."""

import gc
import weakref
from types import SimpleNamespace

import pytest
from pytest import approx

from showcase.shake import Fatigue, Layer, Limit, Offset, Preset, Shaker, load_presets
from showcase.shake.kinds import Noise
from showcase.shake.presets.preset import Falloff
from tests.shake.support import push

REST = Offset()


class Thing:
    def __init__(self, x=0, y=0):
        self.position = x, y


def three(**fields):
    """It pushes the view by 1, the object by 10, and whichever there is by 100."""
    layers = [push(1, "view"), push(10, "object"), push(100)]
    return Shaker({"it": Preset(layers=layers, **fields)}, stages=())


def test_each_layer_goes_where_it_says():
    shaker, thing = three(), Thing()
    shaker.play("it")
    assert (shaker.offset.x, shaker.offset_on(thing)) == (101, REST)
    shaker.reset()
    shaker.play("it", on=thing)
    assert (shaker.offset.x, shaker.offset_on(thing).x) == (1, 110)


@pytest.mark.parametrize("make", [list, dict, object, lambda: SimpleNamespace(x="left")])
def test_any_object_is_told_apart_by_its_identity(make):
    shaker, one, other = three(), make(), make()
    shaker.play("it", on=one, at=(-5, 0))
    assert (shaker.offset_on(one).x, shaker.offset_on(other)) == (110, REST)


@pytest.mark.parametrize("name", [n for n, p in load_presets().items() if not p.layers[0].moves])
def test_a_released_preset_moves_an_object_as_it_would_move_the_view(name):
    alone, shaker, thing = Shaker(stages=()), Shaker(), Thing()
    alone.play(name, seed=3)
    shaker.play(name, on=thing, seed=3)
    for _ in range(20):
        assert shaker.update(0.02) == REST
        assert shaker.offset_on(thing) == approx(alone.update(0.02))


def test_settings_reach_it_and_stages_do_not():
    shaker, thing = three(), Thing()
    shaker.stages, shaker.intensity, shaker.gain["shake"] = [Limit(pixels=5)], 0.5, 0.2
    shaker.play("it", on=thing)
    assert shaker.offset_on(thing).x == approx(11)
    shaker.paused = True
    shaker.update(0.15)
    assert shaker.offset_on(thing) == REST and shaker.active


def test_it_keeps_to_the_time_scale():
    shaker, thing = Shaker({"it": Preset(layers=[push(10, duration=1)])}), Thing()
    shaker.time_scale = 0.5
    handle = shaker.play("it", on=thing)
    shaker.update(1.9)
    assert handle.active
    shaker.update(0.2)
    assert not handle.active


def test_stacking_is_for_each_object_and_fatigue_for_all():
    shaker, things = three(stacking="restart", fatigue=Fatigue(drop=0.5)), [Thing(), Thing()]
    for thing in things:
        shaker.play("it", on=thing)
    assert [shaker.offset_on(each).x for each in things] == [110, 55]


def test_so_is_trauma():
    shaker, one, other = Shaker(), Thing(), Thing()
    add = shaker._presets["ship_hit"].trauma.add
    for thing in (one, one, other):
        shaker.play("ship_hit", on=thing, strength=0.5)
    levels = [shaker.trauma("ship_hit", on=each) for each in (one, other, None)]
    assert levels == approx([add, add / 2, 0])


def test_each_has_its_own_random_motion():
    shaker, things = Shaker({"it": Preset(layers=[Layer(kind=Noise())])}), [Thing(), Thing()]
    for thing in things:
        shaker.play("it", on=thing)
    shaker.update(0.2)
    assert len({shaker.offset_on(each) for each in things}) == 2


def test_distance_weakens_and_delays_only_the_view():
    shaker, thing = three(falloff=Falloff(near=0, far=200, speed=100)), Thing(200, 0)
    shaker.play("it", on=thing, at=(100, 0))
    assert (shaker.update(0.5).x, shaker.offset_on(thing).x) == (0, 110)
    assert shaker.update(1).x == approx(-0.5)


@pytest.mark.parametrize(
    "thing",
    [Thing(3, 4), SimpleNamespace(x=3, y=4), SimpleNamespace(rect=SimpleNamespace(center=(3, 4)))],
)
def test_it_is_aimed_by_the_direction_or_else_away_from_the_cause(thing):
    shaker = three()
    shaker.play("it", on=thing, at=(0, 0))
    assert shaker.offset_on(thing)[:2] == approx((66, 88))
    shaker.reset()
    shaker.play("it", on=thing, at=(0, 0), direction=(0, -2))
    assert shaker.offset_on(thing)[:2] == approx((0, -110))


def test_one_handle_holds_both_parts_and_keeps_no_object_alive():
    shaker, thing = three(), Thing()
    handle, held = shaker.play("it", on=thing), weakref.ref(thing)
    handle.set(strength=0.5, over=0)
    assert (shaker.offset.x, shaker.offset_on(thing).x) == (0.5, 55)
    handle.stop()
    del thing
    shaker.update(0.2)
    gc.collect()
    assert held() is None and not handle.active and not shaker.active


def test_a_sustained_play_on_it_follows_a_retuning():
    presets, thing = {"it": Preset(layers=[push(10)])}, Thing()
    shaker = Shaker(presets)
    shaker.play("it", on=thing)
    presets["it"] = Preset(layers=[push(20)])
    shaker.update(0.1)
    assert shaker.offset_on(thing).x == approx(20)


def test_a_play_on_an_object_leaves_the_views_play_of_that_preset_alone():
    shaker = Shaker({"hum": Preset(layers=[push(10)], stacking="restart")}, stages=())
    shaker.play("hum")
    thing = object()
    for _ in range(2):
        handle = shaker.play("hum", on=thing, strength=0.5)
    assert (shaker.update(1).x, shaker.offset_on(thing).x) == (10, 5)
    handle.stop()
    assert (shaker.update(1).x, shaker.offset_on(thing).x) == (10, 0)
