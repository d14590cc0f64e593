"""A game that sets no option feels what the window showed."""

import json
import logging
import math

import pygame
import pytest
from pytest import approx

from showcase.cli import main
from showcase.shake import (
    CameraShaker,
    Limit,
    PivotShaker,
    Shaker,
    SurfaceShaker,
    load_presets,
    load_stages,
)
from tests.scene.support import Run
from tests.shake.support import REST, Level, level, preset
from tests.support.files import wait_for, write

PUSH = "presets: {push: {kind: curve, amplitude: 500, loop: yes, attack: 0, keys: [%s]}}" % (  # noqa: UP031
    "{time: 0, x: 1}, {time: 1, x: 1}"
)


def limited_to(pixels):
    return f"stages: [{{stage: limit, pixels: {pixels}}}]"


@pytest.fixture
def workspace(tmp_path):
    write(tmp_path / "config/showcase.yaml", limited_to(20))
    write(tmp_path / "config/presets/mine.yaml", PUSH)
    return tmp_path


def pushed(shaker):
    shaker.play("push")
    return shaker.update(0.1).x


@pytest.mark.parametrize("path", ["", "config/presets", "config/presets/mine.yaml"])
def test_a_shaker_has_the_stages_of_its_presets_workspace(workspace, path):
    presets = load_presets(workspace / path, built_in=True)
    shakers = [Shaker(presets), Shaker(dict(presets)), Shaker(parent=Shaker(presets))]
    assert [pushed(each) for each in shakers] == approx([20] * 3)
    assert pushed(Shaker(presets, stages=())) == pushed(PivotShaker((0, 0), presets)) == 500
    assert pushed(Shaker(presets, stages=[Limit(pixels=30)])) == approx(30)


def test_presets_from_no_workspace_get_the_built_in_stages(workspace, tmp_path_factory):
    loose = write(tmp_path_factory.mktemp("game") / "shakes.yaml", PUSH)
    assert pushed(Shaker(load_presets(loose))) == approx(64)
    assert pushed(Shaker({"push": level(amplitude=(500, 0))})) == approx(64)
    assert list(Shaker().stages) == load_stages()


def test_it_follows_them_while_the_presets_are_watched(workspace):
    with load_presets(workspace, watch=True) as presets:
        shaker = Shaker(presets)
        assert pushed(shaker) == approx(20)
        write(workspace / "config/showcase.yaml", limited_to(40))
        wait_for(lambda: shaker.update(0.01).x == approx(40), "the new stages")


def test_a_broken_config_is_named_and_does_not_stop_a_game(workspace, caplog):
    write(workspace / "config/showcase.yaml", "stages: [{stage: smooth}]")
    assert pushed(Shaker(load_presets(workspace))) == approx(64)
    assert "showcase.yaml:1:" in caplog.text


def arcade_shaker(width, height, **options):
    import arcade

    return CameraShaker(arcade.Camera2D(arcade.LBWH(0, 0, width, height)), **options)


def pygame_shaker(width, height, **options):
    shaker = SurfaceShaker(**options)
    shaker.draw(pygame.Surface((1, 1)), pygame.Surface((width, height)))
    return shaker


@pytest.mark.parametrize("make", [arcade_shaker, pygame_shaker])
@pytest.mark.parametrize("size", [(320, 180), (1920, 1080)])
@pytest.mark.parametrize("blasts", [1, 12])
def test_it_moves_by_the_windows_share_of_the_picture(gl_window, tmp_path, make, size, blasts):
    cues = ", ".join(f"{{time: 0, seed: {seed}}}" for seed in range(blasts))
    window, shaker = Run.of(tmp_path, f"timeline: [{cues}]"), make(*size)
    window.rig.set_stages(load_stages())
    for seed in range(blasts):
        shaker.play("explosion", seed=seed)
    for frame in range(1, 40):
        window.at(frame / 60)
        x, y, roll, _ = shaker.update(1 / 60)
        shown = window.rig.view_offset
        assert math.hypot(x, y) / size[1] == approx(math.hypot(shown.x, shown.y) / 720)
        assert roll == approx(shown.roll)


@pytest.mark.parametrize("make", [arcade_shaker, pygame_shaker])
@pytest.mark.parametrize(("pixels", "step"), [(0.9, 0), (1, 2), (-1, -2), (11, 2), (13, 4)])
def test_snap_keeps_the_grid_and_swallows_no_move(gl_window, make, pixels, step):
    kind = Level(value=(pixels / 20, 0, 1, 1))
    shaker = make(320, 180, snap=2)
    shaker.play(preset(kind, amplitude=20, roll=3, zoom=0.1, attack=0))
    assert shaker.update(0.1) == (step, 0, 0, 0)
    shaker.intensity = 0
    assert shaker.offset == REST


@pytest.mark.parametrize("name", load_presets())
def test_every_built_in_preset_moves_a_small_snapped_game(name):
    shaker = pygame_shaker(320, 180, snap=1)
    shaker.play(name)
    assert any(any(shaker.update(1 / 60)) for _ in range(300))


@pytest.mark.parametrize("options", [{"snap": 1}, {"snap": 4}, {}])
def test_the_figures_of_a_recording_are_of_what_its_game_drew(tmp_path, capsys, options):
    shaker = pygame_shaker(480, 270, **options)
    recorder = shaker.record()
    shaker.play("pistol", strength=0.3)
    moves = [math.hypot(*shaker.update(1 / 60)[:2]) for _ in range(60)]
    with pytest.raises(SystemExit):
        main(["measure", "--scene", str(recorder.save(tmp_path / "shot.yaml")), "--json"])
    figures = json.loads(capsys.readouterr().out)
    assert figures["peak"] == figures["presets"]["pistol"]["peak"] == approx(max(moves))
    assert figures["calm"] == approx(1 - sum(move >= 1 for move in moves) / 61)


def test_a_gain_for_a_group_that_no_preset_has_is_logged_once(caplog):
    shaker = Shaker()
    child = Shaker({"it": level(group="hud")}, parent=shaker)
    with caplog.at_level(logging.WARNING, "showcase"):
        shaker.gain["bob"] = shaker.gain["hud"] = shaker.gain["bobb"] = 0
        shaker.gain["bobb"] = 0.5
    [record] = caplog.records
    assert "'bobb'" in record.message and "did you mean 'bob'" in record.message and child
