"""The program as it is shipped, under Xvfb."""

import sys
import time

import pytest
from PIL import Image

from showcase.shake import load_presets
from tests.support.files import replace_in, wait_for, write
from tests.support.xdnd import FILES, drop
from tests.support.xdo import real_window
from tests.ui.pixels import centre_of, crop, same, where
from tests.ui.soak import soak

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb is Linux's")

SHOWCASE = ["-m", "showcase"]
MARKED = """
    preset: earthquake
    loop: 9
    timeline: [{time: 0}]
    world: {parts: [{box: [20, 20], colour: magenta}]}
"""


def test_browse_tune_copy_save_and_quit(screen, root, start):
    twin = start(root=root)  # it has its controls in the same places
    scene, slider = twin.box(("scene", "earthquake")), twin.box(("layers", 0, "amplitude"))
    with real_window(SHOWCASE, screen, root) as window:
        assert window.title.startswith("Explosion")
        window.click(scene.mid_x, scene.mid_y)
        wait_for(lambda: window.title.startswith("Earthquake"))
        window.key("Up")
        wait_for(lambda: window.title.startswith("Explosion"))

        window.drag(slider.mid_x, slider.mid_y, slider.right, slider.mid_y)
        wait_for(lambda: "(unsaved)" in window.title)
        for _ in range(2):  # with Shift let go first, as fingers often do
            window.xdotool("keydown", "shift", "keydown", 23, "keyup", "shift", "keyup", 23)
        window.key("Tab", "Tab", "Return", "3", "1", "Return", "c")
        paste = ("xclip", "-o", "-selection", "clipboard")
        wait_for(lambda: "play('explosion'" in window.output_of(*paste, check=False))

        window.key("ctrl+q", "Return")
        assert window.process.wait(30) == 0
    assert load_presets(root / "config/presets")["explosion"].layers[0].amplitude == 31
    assert (root / "log").read_text() == ""


def test_a_live_file_a_resize_and_the_off_key_show_on_the_screen(screen, root, start):
    def place(colour=(255, 0, 255)):
        picture = window.picture()
        return where(picture, colour).sum() > 300 and centre_of(picture, colour)

    def middle(size):
        panes = start("marked", root=root, size=size).screen.panes_box
        return pytest.approx((panes.mid_x, panes.mid_y), abs=1)

    path = write(root / "scenes/marked.yaml", MARKED)
    at_rest, at_rest_when_smaller = middle((1280, 720)), middle((1000, 600))
    with real_window([*SHOWCASE, "run", "marked"], screen, root) as window:
        wait_for(lambda: place() not in (False, at_rest), "the shake")
        window.key("0")
        wait_for(lambda: place() == at_rest, "rest")
        replace_in(path, "magenta", "lime")
        wait_for(lambda: place((0, 255, 0)) == at_rest, "the new colour")
        window.xdotool("windowsize", window.id, 1000, 600)
        wait_for(lambda: place((0, 255, 0)) == at_rest_when_smaller, "the new size")

    with real_window([*SHOWCASE, "run", "marked"], screen, root) as window:
        wait_for(lambda: place((0, 255, 0)))
        for _ in range(8):
            time.sleep(0.1)
            assert place((0, 255, 0)) == at_rest


def test_at_rest_it_draws_nothing_and_still_shows_a_saved_file(screen, root):
    counting = (
        "import sys; from showcase.cli import main\n"
        "from showcase.ui.window import ShowcaseWindow as W; flip = W.flip\n"
        "W.flip = lambda self: (flip(self), print(end='.', file=sys.stderr, flush=True))\n"
        "main(['run', 'marked'])"
    )

    def is_at_rest():
        frames = (root / "log").stat().st_size
        time.sleep(0.5)
        return frames and (root / "log").stat().st_size == frames

    path = write(root / "scenes/marked.yaml", MARKED)
    with real_window(["-c", counting], screen, root) as window:
        window.xdotool("windowunmap", window.id)
        wait_for(is_at_rest, "rest while hidden")
        window.xdotool("windowmap", "--sync", window.id, "windowfocus", window.id)
        wait_for(lambda: not is_at_rest(), "frames")
        window.key("space")
        wait_for(is_at_rest, "rest while paused")
        replace_in(path, "magenta", "cyan")
        wait_for(lambda: where(window.picture(), (0, 255, 255)).sum() > 300, "the new world")


def test_full_screen_and_back(screen, root):
    write(root / "scenes/marked.yaml", "world: {background: magenta}")
    with real_window([*SHOWCASE, "run", "marked"], screen, root) as window:
        wait_for(lambda: 0.1 < where(window.picture(), (255, 0, 255)).mean() < 0.5, "the scene")
        window.key("F11")
        wait_for(lambda: where(window.picture(), (255, 0, 255)).mean() > 0.95, "the whole screen")
        window.key("Escape")
        wait_for(lambda: 0.1 < where(window.picture(), (255, 0, 255)).mean() < 0.5, "the controls")
    assert (root / "log").read_text() == ""


def test_equal_panes_are_equal_on_the_screen(screen, root, start):
    boxes = [slot.box.inset(4, 96) for slot in start(panes=["pistol"] * 2).slots]
    with real_window([*SHOWCASE, "compare", "pistol", "pistol"], screen, root) as window:
        window.key("space")

        def equal():
            picture = window.picture()
            left, right = (crop(picture, box) for box in boxes)
            return left.std() > 10 and same(left, right)

        wait_for(equal, "two equal panes")


def test_a_dropped_screenshot_becomes_the_world(screen, tmp_path):
    few, many = [FILES], ["a", "b", "c", FILES]
    with real_window(SHOWCASE, screen, tmp_path) as window:
        drop(window, ["text/plain"], "no file")
        for colour, types in (((255, 0, 255), few), ((0, 255, 255), many)):
            Image.new("RGB", (900, 500), colour).save(path := tmp_path / f"écran {len(types)}.png")
            drop(window, types, f"{path.as_uri()}\r\n")
            wait_for(lambda colour=colour: where(window.picture(), colour).mean() > 0.2)


def test_a_short_soak(screen, tmp_path):
    soak(screen, tmp_path, seconds=10, seed=1)
