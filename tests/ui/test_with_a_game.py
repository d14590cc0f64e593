"""The platformer in one process and the window in another, with real keys and clicks."""

import shutil
import sys

import pytest
from PIL import Image

from showcase.shake import load_presets
from tests.support.files import ROOT, wait_for
from tests.support.xdo import real_window
from tests.support.xvfb import virtual_screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb is Linux's")

# The example as it is, but that it tells how far each bomb moves its view.
GAME = """
import runpy, sys
from showcase.shake import CameraShaker, Shaker

def play(self, name, **options):
    if name == "bomb":
        alone = Shaker(self._mixer.presets, stages=())
        alone.play(name, seed=1)
        print(max(abs(alone.update(0.005).x) for _ in range(60)), file=sys.stderr, flush=True)
    return Shaker.play(self, name, **options)

CameraShaker.play = play
runpy.run_path(sys.argv.pop(), run_name="__main__")
"""


def test_play_record_open_tune_and_feel_it_in_the_running_game(screen, start, tmp_path):
    home, logs = tmp_path / "platformer", tmp_path / "game"
    shutil.copytree(ROOT / "docs/examples/platformer", home, ignore=lambda *_: ["scenes"])
    logs.mkdir()

    def bomb():
        def peaks():
            lines = (logs / "log").read_text().split()
            return [float(line) for line in lines if line.replace(".", "").isdigit()]

        count = len(peaks())
        game.click(700, 300)
        return wait_for(lambda: peaks()[count:], "the bomb")[0]

    def amplitude():
        return load_presets(home)["bomb"].layers[0].amplitude

    with (
        virtual_screen() as other,
        real_window(["-c", GAME, home / "game.py"], other, logs, "Platformer") as game,
        real_window(["-m", "showcase"], screen, home) as window,
    ):
        wait_for(lambda: game.picture()[:540, :960].std() > 30, "the game's first frame")
        before = [bomb() for _ in range(3)][-1]
        game.key("F9")
        wait_for(lambda: "Recorded" in (logs / "log").read_text(), "the recording")
        picture = Image.open(home / "scenes/fight.png")
        assert picture.size == (960, 540) and len(picture.getcolors(1 << 20)) > 500
        wait_for(lambda: window.picture()[300:420, 20:180].max() < 120, "the offer to show it")
        window.key("Return")
        wait_for(lambda: window.title.startswith("fight"), "the recording's scene")

        twin = start("fight", root=home)  # it has its controls in the same places
        assert (twin.bench.selection.name, twin.session.departures) == ("bomb", [])
        live, slider = twin.box("live"), twin.box(("layers", 0, "amplitude"))
        window.click(live.mid_x, live.mid_y)
        window.drag(slider.mid_x, slider.mid_y, slider.right, slider.mid_y)
        wait_for(lambda: amplitude() == 60, "the write")
        wait_for(lambda: bomb() > 1.8 * before, "the stronger bomb")

        window.process.kill()
        window.process.wait()
        with real_window(["-m", "showcase"], screen, home) as window:
            wait_for(lambda: 10 < window.picture()[300:420, 20:180].max() < 120, "the question")
            window.key("Tab", "Return")
            wait_for(lambda: amplitude() == 26, "the version from before Live")
        wait_for(lambda: bomb() == before, "the first bomb again")


# The example as it is, but that it tells what each punch does to its view, its crate and its time.
PUNCHING = """
import runpy, sys
from showcase.shake import CameraShaker, Shaker

def play(self, name, **options):
    if name == "punch":
        alone, crate = Shaker(self._mixer.presets, stages=()), options["on"]
        alone.play(name, on=crate, seed=1)
        rows = [(alone.update(0.001).x, alone.offset_on(crate).x, alone.frozen) for _ in range(400)]
        view, thing, frozen = zip(*rows)
        print("punch", max(view), max(thing), sum(frozen), file=sys.stderr, flush=True)
    return Shaker.play(self, name, **options)

CameraShaker.play = play
runpy.run_path(sys.argv.pop(), run_name="__main__")
"""


def test_the_three_parts_of_a_hit_are_retuned_by_mouse_and_felt(screen, start, tmp_path):
    home, logs = tmp_path / "platformer", tmp_path / "game"
    shutil.copytree(ROOT / "docs/examples/platformer", home, ignore=lambda *_: ["scenes"])
    logs.mkdir()

    def punch():
        def reports():
            *lines, _unfinished = (logs / "log").read_text().split("\n")
            return [[*map(float, each.split()[1:])] for each in lines if each.startswith("punch")]

        count = len(reports())
        return wait_for(lambda: game.key("space") or reports()[count:], "the punch")[-1]

    with (
        virtual_screen() as other,
        real_window(["-c", PUNCHING, home / "game.py"], other, logs, "Platformer") as game,
        real_window(["-m", "showcase"], screen, home) as window,
    ):
        view, crate, frozen = [punch() for _ in range(5)][-1]
        game.key("F9")
        wait_for(lambda: "Recorded" in (logs / "log").read_text(), "the recording")
        wait_for(lambda: window.picture()[300:420, 20:180].max() < 120, "the offer to show it")
        window.key("Return")
        wait_for(lambda: window.title.startswith("fight"), "the recording's scene")

        twin = start("fight", root=home)  # it has its controls in the same places

        def click(id):
            box = twin.box(id)
            twin.click(id, share=0.2)
            window.click(box.x + box.width * 0.2, box.mid_y)

        click(("row", "punch"))
        window.key("F3", "ctrl+l")
        twin.press("f3")
        edge = twin.box("hit-stop")
        window.drag(edge.mid_x, edge.mid_y, edge.mid_x + 90, edge.mid_y)
        wait_for(lambda: punch()[2] > 1.5 * frozen, "the longer freeze")
        for index, before in enumerate((view, crate)):
            if index:
                click(("lane", index))
            slider = twin.box(("layers", index, "amplitude"))
            window.drag(slider.mid_x, slider.mid_y, slider.right, slider.mid_y)
            wait_for(lambda i=index, b=before: punch()[i] > 4 * b, "the stronger layer")
