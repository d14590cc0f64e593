"""No real pad is here, so a stand-in is plugged into the window's search for one."""

from types import SimpleNamespace

import pytest
from pytest import approx

from showcase.shake import Shaker
from tests.support.pads import Controller


@pytest.fixture
def plugged(monkeypatch):
    import arcade

    pads = []
    manager = SimpleNamespace(get_controllers=lambda: pads)
    monkeypatch.setattr(arcade, "ControllerManager", lambda: manager, raising=False)
    return pads


def test_the_scope_plots_the_motors_of_the_preset_and_of_the_scene(start):
    app = start()
    app.click(("scope", 1))
    app.choose("channel", "motors")
    shaker = Shaker()
    shaker.play("explosion")
    trace = app.bench.instruments.traces.by_pane[0]
    shaker.update(float(trace.times[20]))
    assert tuple(trace.values[20, 4:]) == approx(shaker.motors)
    app.click(("scope", 2))
    assert app.bench.instruments.traces.by_pane[0].values[:, 4].max() > 0.3


def test_a_pad_rumbles_only_while_its_switch_is_on_and_the_scene_plays(start, plugged):
    from showcase.ui.devices.gamepad import Gamepad

    def frames(count):
        for _ in range(count):
            app.ui.advance(1 / 60)
            gamepad.update()

    app, pad = start(), Controller()
    gamepad, pad.open = Gamepad(app.session), lambda: None
    assert not app.session.preferences.now.gamepad
    app.click(("scope", 1))
    app.choose("channel", "motors")
    app.choose("channel", "Feel it in a gamepad")
    frames(40)
    plugged.append(pad)
    frames(2)
    assert pad.levels == approx(list(app.manager.panes[0].rigs[0].camera.motors)) and pad.levels[0]
    app.press("space")
    frames(1)
    assert pad.levels == [0, 0]
    app.press("space")
    frames(1)
    assert pad.levels[0]
    app.choose("channel", "Feel it in a gamepad")
    frames(1)
    assert pad.levels == [0, 0]
