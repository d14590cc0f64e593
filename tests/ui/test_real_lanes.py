"""The lanes in the real window, with real mouse input."""

import runpy
import sys

import pytest

from showcase.shake import load_presets
from showcase.shake.kinds import Curve, Noise, Spring
from tests.support.files import wait_for, write
from tests.support.xdo import real_window
from tests.test_examples import GAME, run_for
from tests.ui.lanes import dip_by_hand, drag, lane, write_presets

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb is Linux's")


class Designer:
    """Does each action in the real window, and in a twin that says where things then are."""

    def __init__(self, window, twin):
        self.window, self.twin, self.actions = window, twin, 0

    def click(self, id):
        box = self.twin.box(id)
        self.window.click(box.mid_x, box.mid_y)
        self.twin.click(id)
        self.actions += 1

    def choose(self, text):
        self.click(("item", [item.text for item in self.twin.gui.overlay._items].index(text)))

    def enter(self, text):
        self.window.key(*text, "Return")
        self.twin.type(text)
        self.twin.press("enter")
        self.actions += 1

    def draw(self, *path):
        self.window.draw(*path)
        drag(self.twin, *path)
        self.actions += 1


def test_twelve_actions_make_a_stomp_that_plays_in_the_platformer(
    screen, start, tmp_path, gl_window
):
    twin, folder = start(), tmp_path / "my-game"
    folder.mkdir()
    with real_window(["-m", "showcase"], screen, folder) as window:
        you = Designer(window, twin)
        you.click("new")
        you.enter("stomp")
        you.click(("kind", 0))
        you.choose("curve")
        you.draw(*dip_by_hand(lane(twin, 0), depth=1.9))
        for name in ("noise", "spring"):
            you.click("new layer")
            you.choose(name)
        echo = lane(twin, 2)
        later, y = 0.35 - echo.layer.delay, echo.y_of(-0.5)
        you.draw((echo.x_of(0.1), y), (echo.x_of(0.1 + later), y))
        you.click("save")
        you.click(("answer", 0))
        wait_for((folder / "shakes/config/presets/overrides.yaml").exists, "the file")
    assert you.actions <= 12 and "Traceback" not in (folder / "log").read_text()

    assert (
        "#" not in (folder / "shakes/config/presets/overrides.yaml").read_text()
    )  # none of explosion's
    dip, rattle, echo = load_presets(folder / "shakes/config/presets")["stomp"].layers
    assert [type(each.kind) for each in (dip, rattle, echo)] == [Curve, Noise, Spring]
    assert 4 <= len(dip.kind.keys) <= 8 and echo.delay == pytest.approx(0.35)

    colour, game = (
        gl_window.background_color,
        runpy.run_path(str(GAME))["Game"](folder / "shakes", "stomp"),
    )
    heights = [offset.y for offset in run_for(game, 120)]  # the hero starts in the air
    gl_window.background_color = colour
    lowest = heights.index(min(heights))
    assert min(heights) < -15 and max(heights[lowest : lowest + 12]) > 4  # the dip and its rebound
    assert min(heights[lowest + 17 :]) < -4  # the echo


def test_the_real_window_passes_on_double_clicks_shift_escape_the_wheel_and_the_right_button(
    screen, start, root
):
    path = write_presets(root)
    write(root / "scenes/mine.yaml", "preset: stomp\n")
    twin = start("mine", root=root)
    dip = lane(twin, 0)
    at = round(dip.x_of(0.2)), round(dip.y_of(0.5))
    twin.gui.scroll(*at, 1)  # about the new key, which therefore stays where it is
    twin.lay_out()
    later = at[0] + 0.023 / lane(twin, 0).axes.pixel
    with real_window(["-m", "showcase", "run", "mine"], screen, root) as window:
        window.xdotool("mousemove", *at, "click", "--repeat", 2, "--delay", 30, 1, "click", 4)
        window.xdotool("mousedown", 1, "mousemove", at[0] - 30, at[1], "key", "Escape")
        window.xdotool("mouseup", 1, "keydown", "shift", "sleep", 0.2)
        window.draw(at, (later, at[1]))
        window.xdotool("keyup", "shift", "click", 3)
        window.key("Down", "Return", "ctrl+s")  # Duplicate
        wait_for(lambda: "dip 2" in path.read_text(), "the save")
    key = load_presets(path)["stomp"].layers[0].kind.keys[2]
    assert key.time == pytest.approx(0.223, abs=0.0011) and key.y == pytest.approx(0.5, abs=0.06)
