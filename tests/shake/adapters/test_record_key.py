import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PIL import Image

from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import CameraShaker, Shaker, load_presets, load_stages
from tests.conftest import need_programs
from tests.shake.recording.support import scene_in
from tests.support.xvfb import virtual_screen


@pytest.mark.parametrize(
    ("path", "is_listed"),
    [("scenes/boss.yaml", True), ("shakes/scenes/boss.yaml", True), ("boss.yaml", False)],
)
def test_the_key_says_when_no_window_will_list_its_recording(
    gl_window, tmp_path, monkeypatch, capsys, path, is_listed
):
    import arcade
    from pyglet.event import EventDispatcher

    monkeypatch.chdir(tmp_path)
    make_workspace(tmp_path, only_config=True)
    shake = CameraShaker(arcade.Camera2D())
    shake.record_on_key(arcade.key.F9, path)
    shake.play("explosion")
    shake.update(0.5)
    EventDispatcher.dispatch_event(gl_window, "on_key_press", arcade.key.F9, 0)
    assert (tmp_path / path).exists()
    assert ("boss" in Workspace(tmp_path, beside=tmp_path).catalog.scenes) == is_listed
    assert ("showcase run" not in capsys.readouterr().err) == is_listed


def test_the_picture_is_taken_with_the_whole_family_still(gl_window, tmp_path):
    import arcade
    from pyglet.event import EventDispatcher

    root, seen = Shaker(intensity=0.5), []
    shake, hud = CameraShaker(arcade.Camera2D(), parent=root), Shaker(parent=root)
    shake.record_on_key(arcade.key.F9, tmp_path / "a.yaml")
    for each in (shake, hud):
        each.play("explosion")
        each.update(0.1)
    gl_window.push_handlers(on_draw=lambda: seen.extend([*shake.offset, *hud.offset]))
    try:
        EventDispatcher.dispatch_event(gl_window, "on_key_press", arcade.key.F9, 0)
    finally:
        gl_window.pop_handlers()
    assert seen == [0] * 8 and root.intensity == 0.5 and any(hud.offset)


def press_f9(window):
    import arcade
    from pyglet.event import EventDispatcher

    EventDispatcher.dispatch_event(window, "on_key_press", arcade.key.F9, 0)


def played_in(workspace):
    return [scene_in(path).preset for path in sorted(workspace.glob("scenes/*.yaml"))]


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """The game is started from another folder."""
    make_workspace(tmp_path / "game/shakes", only_config=True)
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    return tmp_path / "game/shakes"


def recording_shaker(workspace):
    import arcade

    shake = CameraShaker(arcade.Camera2D(), load_presets(workspace, built_in=True))
    shake.record_on_key()
    return shake


def test_with_no_arguments_f9_saves_into_the_presets_workspace(gl_window, workspace):
    world, hud = recording_shaker(workspace), recording_shaker(workspace)
    world.play("explosion"), hud.play("ui_no")
    world.update(0.1), hud.update(0.1)
    press_f9(gl_window)
    assert played_in(workspace) == ["explosion"] and not any(Path.cwd().iterdir())


def test_the_next_levels_shaker_gets_the_key(gl_window, workspace):
    old = recording_shaker(workspace)
    old.play("explosion"), old.update(0.1)
    new = recording_shaker(workspace)
    new.play("pistol"), new.update(0.1)
    press_f9(gl_window)
    assert played_in(workspace) == ["pistol"]


def test_a_frozen_game_neither_records_nor_watches(gl_window, workspace, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    threads = set(threading.enumerate())
    with load_presets(workspace, watch=True), load_stages(workspace, watch=True):
        assert set(threading.enumerate()) <= threads
    shake = recording_shaker(workspace)
    shake.play("explosion"), shake.update(0.1)
    press_f9(gl_window)
    assert played_in(workspace) == []


PYGAME_GAME = """
import sys, pygame
from pathlib import Path
from showcase.shake import SurfaceShaker, load_presets

screen, world = pygame.display.set_mode((480, 270)), pygame.Surface((600, 300))
world.fill("red", (110, 10, 1, 1))
shake = SurfaceShaker(load_presets(sys.argv[1], built_in=True), snap=1)
shake.record_on_key()
shake.play("earthquake")
print(pygame.display.get_wm_info()["window"], flush=True)
for _ in range(1000):
    pygame.event.get()
    shake.update(0.02)
    shake.draw(world, screen, (-100, 0))
    if any(Path(sys.argv[1]).glob("scenes/*.yaml")):
        break
    pygame.time.wait(20)
"""


def test_pygame_records_on_a_real_key_with_an_unshaken_picture(workspace):
    need_programs("Xvfb", "xdotool")
    with virtual_screen() as environment:
        environment |= {"SDL_VIDEODRIVER": "x11", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-c", PYGAME_GAME, workspace]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as game:
            tap = f"windowfocus {int(game.stdout.readline())} sleep 0.3 key F9"
            subprocess.run(["xdotool", *tap.split()], env=environment, check=True)
    camera = scene_in(workspace / "scenes/fight.yaml").camera
    assert (camera.fit, camera.reference_height, camera.snap) == ((480, 270), 720, 1)
    assert Image.open(workspace / "scenes/fight.png").getbbox() == (10, 10, 11, 11)
