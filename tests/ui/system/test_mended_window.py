"""On a 1920×1080 screen at 150 %."""

import json
import subprocess
import sys

import pytest

from tests.conftest import need_programs
from tests.support.files import ROOT, wait_for
from tests.support.xdo import real_window
from tests.support.xvfb import virtual_screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb is Linux's")


@pytest.fixture(scope="module")
def screen(gl):
    from Xlib import Xatom, display

    need_programs("Xvfb", "xdotool", "setxkbmap")
    with virtual_screen() as environment:
        server = display.Display(environment["DISPLAY"])
        root = server.screen().root
        root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, b"Xft.dpi:\t144\n")
        server.sync()
        server.close()
        yield environment


@pytest.fixture
def replayed(screen, tmp_path):
    def run(system):
        command = [sys.executable, "-m", "tests.ui.system.replayed", system]
        environment = screen | {"XDG_CONFIG_HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)}
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))

    return run


def test_on_x11_it_fits_the_screen_and_sizes_are_scaled(replayed):
    seen = replayed("linux")
    assert (seen["pixels"], seen["smallest"]) == ([1920, 1080 - 120], [1440, 810])
    assert (seen["resized"], seen["scrolled up, down"]) == ([1000, 600], [False, True])


def test_on_windows_it_fits_keeps_the_display_s_pace_and_the_wheel_hits_the_panel(replayed):
    seen = replayed("win32")
    assert (seen["pixels"], seen["smallest"]) == ([1920, 1080 - 120], [1440, 810])
    assert (seen["synced"], seen["scrolled up, down"]) == (True, [False, True])


def test_on_macos_quit_closes_the_window_and_the_wheel_goes_the_right_way(replayed):
    seen = replayed("darwin")
    assert (seen["quit item"], seen["scrolled up, down"]) == (["performClose:"], [False, True])


@pytest.mark.parametrize(
    ("system", "top", "key"), [("linux", 0, "F11"), ("win32", 0, "F11"), ("darwin", 90, "Z")]
)
def test_full_screen_is_on_its_own_monitor_and_it_comes_back_as_it_was(replayed, system, top, key):
    seen = replayed(system)  # Cocoa counts from the foot, so there the monitor starts at 90
    assert (seen["full screen"], seen["back"]) == ([300, top, 1620, 990], [240, 60, 1530, 900])
    assert seen["synced again"] and f"Esc or {key} " in seen["notice"]


@pytest.mark.parametrize(("layout", "less"), [("de", 61), ("fr", 15)])
def test_real_keys_of_another_layout(screen, tmp_path, layout, less):
    def settings():
        path = tmp_path / "shake-showcase/settings.yaml"
        return path.read_text() if path.exists() else ""

    zero, alt_gr, insert = 19, 108, 118  # X11's codes for their places
    with real_window(["-m", "showcase"], screen, tmp_path) as window:
        window.key("Shift_L")  # xdotool's keyboard takes a layout only once it has been used
        window.output_of("setxkbmap", layout)
        window.xdotool("key", insert, "keydown", alt_gr, "key", zero, "keyup", alt_gr)
        window.key(less)
        assert "shake: true\nintensity: 0.9\n" in wait_for(settings)
        window.key(zero)
        wait_for(lambda: "shake: false" in settings())
