import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

from showcase.shake import Haptics
from showcase.shake.adapters import haptics
from showcase.shake.kinds import Directional
from tests.shake.support import playing, preset
from tests.support.files import ROOT
from tests.support.pads import Controller, Joystick

BOTH = preset(Directional(frequency=8.5), amplitude=12, attack=0, duration=1, fade="none")


@pytest.fixture(params=[Controller, Joystick])
def pad(request):
    return request.param()


@pytest.fixture
def frames(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(haptics, "monotonic", lambda: now[0])

    def run(shaker, driver, count, dt=0.02):
        for _ in range(count):
            now[0] += 0.02
            shaker.update(dt)
            driver.update()

    return run


def test_the_stand_ins_have_the_real_methods():
    import pygame
    import pyglet

    # pyglet's input cannot be imported with no screen.
    source = Path(pyglet.__file__).with_name("input").joinpath("base.py").read_text("utf-8")
    assert all(f"def {name}(" in source for name in vars(Controller) if "rumble" in name)
    real = pygame.joystick.JoystickType
    assert all(hasattr(real, name) for name in vars(Joystick) if "rumble" in name)


def test_it_sends_short_commands_and_stops_at_the_end(pad, frames):
    shaker = playing(BOTH)
    driver = Haptics(shaker, pad, strength=0.5)
    frames(shaker, driver, 20)
    assert pad.levels == approx([0.1, 0.2]) and pad.seconds == {0.1}
    frames(shaker, driver, 31)
    assert pad.levels == [0, 0]


@pytest.mark.parametrize("hit_stop", [False, True])
def test_it_stops_when_no_play_advances_and_goes_on_after(pad, frames, hit_stop):
    shaker = playing(BOTH)
    driver = Haptics(shaker, pad)
    frames(shaker, driver, 2)
    shaker.time_scale, dt = (0, 0.02) if hit_stop else (1, 0)
    frames(shaker, driver, 9, dt)
    assert all(pad.levels)
    frames(shaker, driver, 2, dt)
    assert pad.levels == [0, 0]
    shaker.time_scale = 1
    frames(shaker, driver, 1)
    assert all(pad.levels)


@pytest.mark.parametrize("fault", [OSError(19, "gone"), TypeError(), AssertionError()])
def test_unplugging_raises_nothing(pad, frames, fault):
    shaker = playing(BOTH)
    driver = Haptics(shaker, pad)
    frames(shaker, driver, 1)
    pad.fault = fault
    frames(shaker, driver, 60)
    driver.controller = fresh = type(pad)()
    shaker.play("it")
    frames(shaker, driver, 1)
    assert all(fresh.levels)


def test_a_pad_that_is_swapped_or_let_go_stops(pad, frames):
    shaker = playing(BOTH)
    driver = Haptics(shaker, pad)
    frames(shaker, driver, 1)
    driver.controller = None
    assert pad.levels == [0, 0]
    driver.controller = pad
    frames(shaker, driver, 1)
    del driver
    assert pad.levels == [0, 0]


def test_the_motors_stop_at_exit():
    game = """
from showcase.shake import Haptics, Shaker
class Pad:
    def rumble(self, *command): print("on")
    def stop_rumble(self): print("off")
shaker = Shaker()
driver = Haptics(shaker, Pad())
shaker.play("explosion"), shaker.update(0.05), driver.update()
raise RuntimeError
"""
    done = subprocess.run([sys.executable, "-c", game], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split() == ["on", "off"]


def test_what_is_no_pad_is_refused():
    with pytest.raises(TypeError, match="str has no motors"):
        Haptics(playing(BOTH), "pad")


def test_steady_fire_counts_as_advancing(pad, frames):
    shaker = playing(BOTH.model_copy(update={"max_plays": 1}))
    driver = Haptics(shaker, pad)
    for _ in range(40):
        shaker.play("it")
        frames(shaker, driver, 1)
    assert all(pad.levels)
