"""Draw the pictures of the window in the manual, by following its guides."""

import os
import runpy
import shutil
import tempfile
from pathlib import Path

os.environ["ARCADE_HEADLESS"] = "True"  # read once, when Arcade is imported

import arcade
from PIL import Image

from tests.support.files import ROOT, write
from tests.ui.app import App


def save(app, name):
    app.gui.move(-1, -1)
    app.bench.notices.say("")
    picture = Image.fromarray(app.picture("whole").astype("uint8"))
    picture.save(ROOT / "docs/images" / name, optimize=True)


def hit_and_to_game(window):
    write(Path("main.lua"), "")
    app = App(window, None, "anatomy")
    app.manager.seek(0.78)
    save(app, "window.png")
    app.click("to game")
    save(app, "to-game.png")


def mix(window):
    home = shutil.copytree(ROOT / "docs/examples/platformer", Path("platformer").absolute())
    game = runpy.run_path(str(home / "game.py"))["Game"](home)
    recorder = game.shake.record()
    for frame in range(720):
        game.held = {arcade.key.RIGHT if frame % 160 < 80 else arcade.key.LEFT}
        if frame % 100 == 0:
            game.held.add(arcade.key.UP)
        if frame in (200, 560):
            game.shake.play("bomb", at=(game.player.center_x + 950, game.player.center_y))
        if frame in (90, 330, 400, 660):
            game.shake.play("punch", on=game.crates[0], direction=(1, 0))
        game.on_fixed_update(1 / 60)
        game.on_update(1 / 60)
    game.on_draw()
    recorder.save(home / "scenes/fight.yaml", backdrop=arcade.get_image())

    app = App(window, None, "fight", root=home)
    app.click(("size", "run"), 0.05)
    app.click(("size", "landing"), 0.4)
    app.click(("size", "bomb"), 0.85)
    app.press("v")
    app.manager.seek(3.8)
    save(app, "mix.png")


if __name__ == "__main__":
    window = arcade.Window(1280, 720, visible=False, antialiasing=False)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        mix(window)
        hit_and_to_game(window)
        os.chdir(ROOT)
