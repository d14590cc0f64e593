"""A game on another engine in one process and the window in another, with real keys and clicks."""

import sys

import numpy as np
import pytest
from PIL import Image

from showcase.export.targets import Target
from showcase.shake import load_presets
from tests.export.games import FOLDERS, copy_game, running
from tests.support.files import replace_in, wait_for
from tests.ui.feeding import export_by_command, open_the_recording, window_that_feeds

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb is Linux's")

# With this the view is never at rest, and stands 15 px to the right.
HUM = "kind: noise\n    amplitude: 1.2\n    frequency: 16"
PUSH = (
    "kind: curve\n    amplitude: 100\n    loop: true\n    keys: [{time: 0, x: 1}, {time: 1, x: 1}]"
)


@pytest.mark.parametrize("target", FOLDERS)
def test_play_press_the_key_balance_the_fight_and_feel_it(target, screen, start, tmp_path):
    home, root = tmp_path / "game", tmp_path / "game" / "shakes"
    copy_game(target, home)
    replace_in(root / "config/presets/drones.yaml", HUM, PUSH)
    export_by_command(target, home)
    with running(target, home, tmp_path / "scratch") as game:
        game.shoot()
        download, before = game.save_log(), game.peak_of_a_shot()
        with window_that_feeds(target, home, screen) as window:
            open_the_recording(window, download)
            window.key("space")
            twin = start("fight", root=root)  # it has its controls in the same places
            assert {row.part.name for row in twin.bench.mixing.rows} > {"shot", "motor"}
            assert twin.session.departures == [] and not list(root.glob(".*/**/fight*"))
            live, size = twin.box("live"), twin.box(("size", "shot"))
            window.click(live.mid_x, live.mid_y)
            window.drag(size.mid_x, size.mid_y, size.x + size.width * 0.3, size.mid_y)
            wait_for(lambda: game.peak_of_a_shot() < 0.7 * before, "the smaller shot")

            def tuned():
                return before * load_presets(root)["shot"].layers[0].amplitude / 12

            wait_for(lambda: game.peak_of_a_shot() == pytest.approx(tuned()), "the very size")
        assert "SCRIPT ERROR" not in game.process.said
        if target == Target.web:
            assert [game.process("seen")[name] for name in ("loads", "errors")] == [1, []]

    if target != Target.csharp:
        picture = np.asarray(Image.open(root / "scenes/fight.png"))
        assert picture.shape == (540, 960, 3)
        # The arena's left edge is 60 px from that of an unshaken picture.
        assert abs(np.median(picture[100:440, :120, 2], axis=0).argmax() - 60) <= 2
