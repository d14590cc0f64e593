"""What holds for any preset under any sequence of calls."""

import os
import random
import subprocess
import sys

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from showcase.shake import Falloff, Fatigue, Layer, Preset, Shaker, Trauma
from showcase.shake.kinds import Bob, Curve, Directional, Key, Noise, Random, Rumble, Spring
from tests.shake.support import REST, Level, largest_step, playing, record
from tests.support.files import ROOT

hertz = st.floats(0.5, 5)
points = st.tuples(st.floats(-300, 300), st.floats(-300, 300))
keys = st.lists(st.floats(-1, 1), min_size=2, max_size=4).map(
    lambda values: [Key(time=i / 10, x=v, y=-v, roll=v, zoom=v) for i, v in enumerate(values)]
)
smooth_kinds = st.one_of(
    st.just(Level()),  # never near zero, so that no jump in gain can hide
    st.builds(Directional, frequency=hertz, wobble=st.floats(0, 1)),
    st.builds(Noise, frequency=hertz, octaves=st.integers(1, 2)),
    st.builds(Rumble, rate=hertz),
    st.builds(Spring, frequency=hertz, damping=st.sampled_from([0, 0.2, 1])),
    st.builds(Bob, frequency=hertz),
    st.builds(Curve, keys=keys, loop=st.booleans()),
)
any_kinds = smooth_kinds | st.builds(Random, shape=st.sampled_from(["disc", "square"]))


def layers(kinds):
    return st.builds(
        Layer,
        kind=kinds,
        amplitude=st.just(1.0),
        roll=st.just(1.0),
        zoom=st.just(0.5),
        delay=st.sampled_from([0, 0, 0.04]),
        duration=st.sampled_from([None, None, 0.1, 0.4]),
        half_life=st.sampled_from([None, None, None, 0.03]),
        fade=st.sampled_from(["linear", "quad_in", "sine_in_out"]),
        release=st.sampled_from([0.05, 0.3]),
    )


def presets(kinds):
    return st.builds(
        Preset,
        layers=st.lists(layers(kinds), min_size=1, max_size=2),
        group=st.sampled_from(["shake", "quiet"]),
        falloff=st.sampled_from([None, Falloff(near=50, far=400, speed=3000)]),
        stacking=st.sampled_from(["add", "restart", "trauma"]),
        max_plays=st.integers(1, 3),
        trauma=st.builds(Trauma, decay=st.floats(0.5, 5), exponent=st.floats(1, 3)),
        fatigue=st.sampled_from([None, Fatigue(recovery=0.3)]),
    )


def scripts(kinds):
    """A first preset, then calls, each with the time until the next."""
    strength, rate = st.floats(0, 1), st.floats(0, 1.5)
    changes = st.fixed_dictionaries({}, optional={"strength": strength, "rate": rate, "at": points})
    play = st.tuples(st.just("play"), changes)
    calls = st.one_of(
        play,
        play.map(tuple),  # twice as likely
        st.tuples(st.just("set"), changes),
        st.tuples(st.sampled_from(["stop", "stop_all", "delete"]), st.none()),
        st.tuples(st.just("listen"), points),
        st.tuples(st.just("reload"), presets(kinds)),
    )
    waits = st.sampled_from([0, 0.002, 0.02, 0.04, 0.12])
    return st.tuples(presets(kinds), st.lists(st.tuples(calls, waits), min_size=4, max_size=10))


def perform(script, wait):
    """Returns the shaker and all that `wait(shaker, seconds)` gave."""
    what, calls = script
    mapping = {"it": what}
    shaker = Shaker(mapping)
    shaker.gain["quiet"] = 0.2
    handle = shaker.play("it")
    offsets = [REST, *wait(shaker, 0.04)]
    for (call, argument), seconds in calls:
        if call == "play":
            mapping["it"] = what
            handle = shaker.play("it", **argument)
        elif call == "set":
            handle.set(**argument)
        elif call == "stop":
            handle.stop()
        elif call == "stop_all":
            shaker.stop_all()
        elif call == "delete":
            mapping.clear()
        elif call == "listen":
            shaker.listener = argument
        else:
            mapping["it"] = what = argument
        offsets += wait(shaker, seconds)
    offsets += wait(shaker, 0.2)
    assert shaker.error is None
    return shaker, offsets


@settings(max_examples=100)
@given(scripts(smooth_kinds))
def test_no_call_makes_the_offset_jump(script):
    def closely(shaker, seconds):
        # However fast the motion, a microsecond shows any jump at the call itself.
        offsets = record(shaker, 2e-6, 1e-6)
        assert largest_step([last[0], *offsets]) < 2e-3
        offsets += record(shaker, seconds, 1 / 3000)
        last[0] = offsets[-1]
        return offsets

    last = [REST]
    _, offsets = perform(script, closely)
    # A jump between calls shows as a step that its neighbours do not share.
    steps = abs(np.diff(offsets, axis=0)).max(axis=1)
    assert (steps[1:-1] - np.maximum(steps[:-2], steps[2:])).max() < 0.02


@settings(max_examples=100)
@given(scripts(any_kinds), st.integers(2, 9))
def test_the_motion_is_the_same_however_time_is_cut_up(script, frames):
    def unevenly(shaker, seconds):
        total = frames * (frames - 1) / 2
        return [[shaker.update(seconds * frame / total) for frame in range(frames)][-1]]

    _, at_once = perform(script, lambda shaker, seconds: [shaker.update(seconds)])
    assert np.array(perform(script, unevenly)[1]) == approx(np.array(at_once), abs=1e-6)


@given(scripts(any_kinds))
def test_everything_ends_at_exactly_zero_and_global_random_is_untouched(script):
    before = random.getstate(), np.random.get_state()[1].tolist()
    shaker, _ = perform(script, lambda shaker, seconds: [shaker.update(seconds)])
    shaker.stop_all()
    assert repr(shaker.update(0.3)) == repr(REST) and not shaker.active
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


@given(layers(any_kinds), st.integers(), points)
def test_the_amplitude_is_never_passed(layer, seed, aim):
    offsets = record(playing(Preset(layers=[layer]), seed=seed, direction=aim), 1, 0.0013)
    assert (abs(np.array(offsets)) <= np.array([1, 1, 1, 0.5]) + 1e-12).all()


@given(
    layers(any_kinds),
    st.sampled_from(["restart", "trauma"]),
    st.lists(st.tuples(points, st.sampled_from([0, 0.003, 0.02, 0.1])), max_size=12),
)
def test_nor_by_restarts_or_trauma(layer, stacking, plays):
    falloff = Falloff(near=500, far=600, speed=3000)
    stacking = stacking if layer.sustained else "restart"  # trauma's one-shots add up
    shaker = playing(Preset(layers=[layer], stacking=stacking, falloff=falloff))
    offsets = []
    for at, seconds in [*plays, (None, 0.3)]:
        shaker.play("it", at=at)
        offsets += record(shaker, seconds, 0.001)
    assert abs(np.array(offsets)).max() <= 1 + 1e-9


def run_python(code, **env):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | env, text=True).strip()


def test_another_process_gives_the_same_motion(capsys):
    code = """
from showcase.shake import Layer, Preset, Shaker
from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
shaker = Shaker({}, seed=5)
for kind in (Bob, Curve, Directional, Noise, Random, Rumble, Spring):
    shaker.play(Preset(layers=[Layer(kind=kind(), roll=1)]))
print([shaker.update(0.05) for _ in range(10)])
"""
    exec(code, {})
    assert run_python(code, PYTHONHASHSEED="123") == capsys.readouterr().out.strip()


def test_playing_every_preset_imports_nothing_heavy():
    code = """
import sys, showcase.shake
presets = showcase.shake.load_presets()
shaker = showcase.shake.Shaker(presets, stages=showcase.shake.load_stages())
for name in presets:
    shaker.play(name)
shaker.update(0.1)
heavy = "arcade pyglet pygame typer rich watchfiles numpy opensimplex PIL".split()
print(set(heavy) & set(sys.modules))
"""
    assert run_python(code) == "set()"


def test_a_second_bare_shaker_reads_no_file():
    code = """
import sys
from showcase.shake import Shaker
Shaker()
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(details[0]))
Shaker().play("explosion")
print(opened)
"""
    assert run_python(code) == "[]"
