"""Each adapter shakes a real camera, or Unity's stand-in, through the rows of camera_table.py."""

import json
import shutil

import pytest

from showcase.export.targets import Target
from showcase.shake import CameraShaker
from tests.export.camera_table import (
    ENGINES,
    FROM_LEFT,
    PRESETS,
    TURN,
    Passed,
    Row,
    calls_for,
    frames,
    rows_for,
    shows,
)
from tests.export.engines import (
    DRIVERS,
    answers_in,
    compile_for_unity,
    complaints_of_godot,
    godot_command,
    node_package,
    program,
    run,
    write_calls,
)
from tests.export.texts import AWKWARD
from tests.support.exporting import export
from tests.support.files import write
from tests.support.xvfb import virtual_screen

IN_BROWSER = ["phaser3", "phaser4", "canvas", "element"]
FROM_PICTURES = ["love", "phaser3", "phaser4", "canvas"]
WITH_REDUCED_MOTION = Row([FROM_LEFT, TURN, frames(1), shows()])


def check(engine, rows, answers):
    # A picture has only whole pixels, and a camera that turns bends its picture a little.
    is_rough = engine in FROM_PICTURES or engine.startswith("unity pose p")
    looks = [(name, look) for name, row in rows.items() for look in row.looks]
    wrong = []
    for (name, look), answer in zip(looks, answers, strict=True):
        x, y, *state = map(float, answer)
        if isinstance(look, Passed):
            is_right = look.least - 1e-3 <= x <= look.most + 1e-3 and look.scale in (None, y)
        else:
            is_right = abs(complex(x, y) - look.place) < (0.3 if is_rough else 0.02)
        if state:
            motors, paused = state
            is_right &= look.motors in (None, motors > 0) and paused == look.paused
        if not is_right:
            wrong.append(f"{name}: expected {look}, but got {answer}")
    assert not wrong, "\n".join(wrong)


def engines_called(start):
    return [engine for engine in ENGINES if engine.startswith(start)]


def test_arcade_gives_the_tables_answers(gl_window):
    import arcade

    answers = []
    for call in calls_for("arcade"):
        match call:
            case "begin", sort, width, height:
                camera = arcade.Camera2D(viewport=arcade.LBWH(0, 0, width, height))
                shake = CameraShaker(camera, PRESETS, stages=())
            case "set", "reference_height", 0:
                shake.reference_height = None
            case "bounds", left, top, right, bottom:
                x, y = camera.position
                shake.bounds = (x + left, x + right, y - bottom, y - top)
            case "teleport", x:
                camera.position += arcade.Vec2(x, 0)
            case "set", setting, value:
                setattr(shake, setting, value)
            case "paused", value:
                shake.paused = value
            case "play", name, x, y, _:
                shake.play(name, at=camera.position + arcade.Vec2(x, -y))
            case ["stop"]:
                shake.stop_all()
            case "frames", count:
                for _ in range(count):
                    if sort == "scripted":
                        camera.position += arcade.Vec2(7, 0)
                    shake.update(0.05)
            case "look", x, y:
                with shake.activate() as shaken:
                    x, y = shaken.project(camera.position + arcade.Vec2(x, -y))
                answers.append([x - width / 2, height / 2 - y, sum(shake.motors), shake.paused])
            case "unproject", x, y:
                x, y, _ = shake.unproject((width / 2 + x, height / 2 - y))
                answers.append([x - camera.position.x, camera.position.y - y])
    check("arcade", rows_for("arcade"), answers)


def test_love(tmp_path):
    love = program("love")
    program("Xvfb")
    export(Target.love, tmp_path / "shake", PRESETS, [])
    shutil.copy(DRIVERS / "camera.lua", tmp_path / "main.lua")
    write(tmp_path / "conf.lua", "function love.conf(t) t.modules.audio = false end")
    write_calls(tmp_path, calls_for("love"))
    with virtual_screen() as environment:
        done = run(love, ".", cwd=tmp_path, env=environment)
    check("love", rows_for("love"), answers_in(done.stdout))


@pytest.mark.parametrize("engine", engines_called("godot"))
def test_godot(tmp_path, engine):
    target, _, runs_on = engine.split()
    export(Target(target), tmp_path / "shake", PRESETS, [])
    node = "camera_shake.gd" if target == Target.godot else "shake_player_2d.gd"
    write(tmp_path / "node.txt", f"res://shake/{node}")
    write_calls(tmp_path, calls_for(engine))
    command = godot_command(tmp_path, DRIVERS / "camera.gd", version=int(runs_on[-1]))
    done = run(*command, "--fixed-fps", 20, cwd=tmp_path)
    assert complaints_of_godot(done) == []
    check(engine, rows_for(engine), answers_in(done.stdout))


@pytest.fixture(scope="module")
def unity(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unity")
    export(Target.csharp, folder, PRESETS, [])
    return folder, compile_for_unity(folder, DRIVERS / "UnityGame.cs")


@pytest.mark.parametrize("engine", engines_called("unity"))
def test_unitys_component_against_a_stand_in(unity, engine):
    (folder, command), (_, mode, lens) = unity, engine.split()
    write_calls(folder, calls_for(engine))
    check(engine, rows_for(engine), answers_in(run(*command, mode, lens, cwd=folder).stdout))


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """What it saw."""
    folder = tmp_path_factory.mktemp("web")
    worded = {text: PRESETS["push"].model_copy(update={"description": text}) for text in AWKWARD}
    export(Target.web, folder, PRESETS | worded, [])
    phasers = [node_package(name) / "dist" / "phaser.min.js" for name in ("phaser3", "phaser")]
    tools = [node_package("playwright-core"), program("chromium-headless-shell"), *phasers]
    shutil.copy(DRIVERS / "cameras.html", folder)
    calls = {name: calls_for(name) for name in IN_BROWSER}
    asked = {"calls": calls, "withReducedMotion": WITH_REDUCED_MOTION.calls}
    write(folder / "calls.json", json.dumps(asked))
    return json.loads(run(program("node"), DRIVERS / "browser.mjs", *tools, cwd=folder).stdout)


@pytest.mark.parametrize("engine", IN_BROWSER)
def test_in_chromium(browser, engine):
    check(engine, rows_for(engine), browser["answers"][engine])
    check(engine, {"reduced motion": WITH_REDUCED_MOTION}, browser["reduced"][engine])


@pytest.mark.parametrize("engine", engines_called("phaser"))
def test_phaser_draws_every_tile_that_shows_and_its_camera_is_left_as_it_was(browser, engine):
    report = {"holes": [0, 0, 0], "untouched": [True, True, True], "listenersDropped": 1}
    assert browser["tiles"][engine] == report


@pytest.mark.parametrize("engine", engines_called("phaser"))
def test_all_of_a_phaser_scene_waits_and_a_victims_body_stays(browser, engine):
    names = ("arcade", "matter", "tween", "animation", "timer")
    report = browser["waiting"][engine]
    assert report["frozen"] == dict.fromkeys(names, 0)
    assert report["after"] == pytest.approx(dict.fromkeys(names, 1), abs=0.35)
    assert report["victimsState"] == "as it was"


def test_the_page_plays_each_preset_from_disk_and_shows_text_as_text(browser):
    page = browser["page"]
    assert page["title"] == "Shake presets"
    assert page["texts"] == [*([name, ""] for name in PRESETS), *([text, text] for text in AWKWARD)]
    assert page["moved"] == [name != "freeze" for name, _ in page["texts"]]
    assert page["restsAgain"] and not page["movedWithReducedMotion"] and page["movedWhenAsked"]
    assert browser["errors"] == []
