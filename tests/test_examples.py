"""The programs in docs/examples run, and do what they say."""

import os
import re
import runpy
import subprocess
import sys

import pytest
from pytest import approx

from tests.support.files import ROOT

EXAMPLES = ROOT / "docs" / "examples"
GAME = EXAMPLES / "platformer" / "game.py"


def output_of(*arguments, cwd):
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=env, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_plain_loop_moves_the_picture_towards_the_blast_and_ends_at_rest(tmp_path):
    text = output_of(EXAMPLES / "plain_loop.py", cwd=tmp_path)
    places = [(int(x), int(y)) for x, y in re.findall(r"\((-?\d+), (-?\d+)\)", text)]
    left, top = next(place for place in places if max(map(abs, place)) > 8)
    assert left < 0 and top < 0 and places[-1] == (0, 0)


def test_the_plugin_beats_strong_and_weak_twice_in_a_second(tmp_path):
    bars = [0, *map(len, output_of(EXAMPLES / "plugin" / "heartbeat.py", cwd=tmp_path).split())]
    peaks = [b for a, b, c in zip(bars, bars[1:], bars[2:], strict=False) if a < b >= c]
    assert len(peaks) == 4 and peaks[0] > peaks[1] < peaks[2] > peaks[3]


def test_the_platformer_starts_as_a_program(gl, tmp_path):
    one_frame = """
import arcade, runpy, sys
def run(window, view):
    window.show_view(view)
    view.on_draw()
    print(type(view).__name__)
arcade.Window.run = run
runpy.run_path(sys.argv.pop(), run_name="__main__")
"""
    assert output_of("-c", one_frame, GAME, cwd=tmp_path).strip() == "Game"


@pytest.fixture
def game(gl_window):
    colour = gl_window.background_color
    view = runpy.run_path(str(GAME))["Game"]()
    gl_window.show_view(view)
    yield view
    gl_window.hide_view()
    gl_window.background_color = colour


def run_for(game, frames):
    offsets = []
    for _ in range(frames):
        game.on_fixed_update(1 / 60)
        game.on_update(1 / 60)
        offsets.append(game.shake.offset)
    return offsets


def test_the_player_lands_with_a_dip_and_the_camera_follows_a_run(game):
    from arcade import key

    offsets = run_for(game, 120)
    assert min(offset.y for offset in offsets) < -5 and not any(offsets[-1])
    before = game.camera.position.x
    game.on_key_press(key.RIGHT, 0)
    run_for(game, 110)
    assert game.camera.position.x > before + 20 and game.shake.offset_of("bob").y


def test_a_bomb_goes_off_under_the_pointer_and_the_options_turn_its_shake_off(game, gl_window):
    import arcade

    def ground():
        gl_window.current_view.on_draw()
        return arcade.get_image(0, 0, 1280, 100).tobytes()

    run_for(game, 120)
    still = ground()
    game.on_mouse_press(400, 400, 1, 0)
    assert game.blast == approx(game.camera.unproject((400, 400))[:2])
    run_for(game, 9)
    assert ground() != still
    game.on_key_press(arcade.key.ESCAPE, 0)
    for _ in range(5):
        gl_window.current_view.on_key_press(arcade.key.LEFT, 0)
    assert ground() == still
    gl_window.current_view.on_key_press(arcade.key.ESCAPE, 0)
    assert gl_window.current_view is game


def test_a_hit_freezes_the_game_but_not_its_shake_and_a_pause_brings_all_to_rest(game, gl_window):
    from arcade import key

    run_for(game, 120)
    game.on_key_press(key.RIGHT, 0)
    place = game.player.position
    game.on_mouse_press(*game.camera.project((place[0] - 50, place[1])), 1, 0)
    offsets = run_for(game, 3)  # within the 45 ms of light_hit
    assert game.player.position == place and len(set(offsets)) == 3 and any(game.bar_shake.offset)
    assert game.shake.offset_on(game.player).x
    game.on_key_press(key.ESCAPE, 0)
    gl_window.current_view.on_update(0.15)
    assert not any(game.shake.offset) and not any(game.bar_shake.offset)
    gl_window.current_view.on_key_press(key.ESCAPE, 0)
    game.on_key_press(key.RIGHT, 0)
    assert any(run_for(game, 9)[-1]) and game.player.position != place


def test_the_options_preview_each_setting_and_leave_the_paused_game_alone(game, gl_window):
    import arcade

    def ground_after(*keys):
        for symbol in keys:
            options.on_key_press(symbol, 0)
        options.on_update(0.05)
        options.on_draw()
        return arcade.get_image(0, 0, 1280, 40).tobytes()

    run_for(game, 120)
    game.on_key_press(arcade.key.ESCAPE, 0)
    options = gl_window.current_view
    still = ground_after()
    assert ground_after(arcade.key.LEFT) != still and options.preview.offset.roll
    assert ground_after(arcade.key.R) != still and not options.preview.offset.roll
    assert ground_after(*[arcade.key.LEFT] * 3) == still
    options.on_key_press(arcade.key.ESCAPE, 0)
    game.bar_shake.play("ouch")
    run_for(game, 12)
    assert game.bar_shake.active and not any(game.bar_shake.offset)
    game.shake.intensity = 1
    assert any(game.bar_shake.offset) and not any(game.shake.offset)


def test_a_punch_winds_up_by_itself_and_then_strikes_the_crate(game):
    from arcade import key

    run_for(game, 120)
    crate = min(game.crates, key=lambda each: each.center_x)
    game.on_key_press(key.SPACE, 0)
    run_for(game, 40)
    assert any(game.shake.offset_on(game.player)) and not game.shake.frozen
    game.on_key_release(key.SPACE, 0)
    run_for(game, 1)
    assert game.shake.frozen and game.shake.offset_on(crate).x < -1 and game.shake.offset.x < -1
    run_for(game, 90)
    assert not game.shake.active
