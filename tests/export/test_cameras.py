"""Each adapter shakes a real camera, and a marker must end up where Arcade puts it.

The view is 400×300, and places on it have y down.
"""

import json
import math
import shutil

import numpy as np
import pytest
from PIL import Image

from showcase.export.targets import Target, export
from showcase.shake import CameraShaker, Falloff, Layer, Preset
from showcase.shake.kinds import Curve, Key
from tests.export.engines import (
    DRIVERS,
    answers_in,
    compile_csharp,
    godot_command,
    node_package,
    program,
    run,
)
from tests.export.texts import AWKWARD
from tests.support.xvfb import virtual_screen


def held(key, **sizes):
    """One offset that stays, so that it does not matter when an engine takes its picture."""
    kind = Curve(keys=[Key(**key), Key(time=1, **key)], loop=True, aimed=True)
    layer = Layer(kind=kind, attack=0, release=0, **sizes)
    # Only a listener at the centre of the view feels all of it.
    return Preset(layers=[layer], falloff=Falloff(near=101, far=150))


PRESETS = {
    "push": held({"x": 1}, amplitude=20),
    "turn": held({"roll": 1, "zoom": 1}, roll=10, zoom=0.25),
}

# The drivers play these in turn, from 100 px left of the centre or above it.
COS, SIN = 1.25 * math.cos(math.radians(10)), 1.25 * math.sin(math.radians(10))
MARKER = {
    "a blast on the left pushes the view right": (280, 100),
    "a blast above pushes it down": (300, 80),
    "a clockwise roll turns the picture anticlockwise": (
        200 + 100 * COS - 50 * SIN,
        150 - 50 * COS - 100 * SIN,
    ),
    "the left blast and the roll together": (200 + 80 * COS - 50 * SIN, 150 - 50 * COS - 80 * SIN),
    "at rest": (300, 100),
}


def check(places, within=0.01, expected=MARKER):
    found = {case: tuple(map(float, place)) for case, place in zip(expected, places, strict=True)}
    assert found == {case: pytest.approx(place, abs=within) for case, place in expected.items()}


def marker_in(picture):
    red = np.asarray(Image.open(picture).convert("RGB"))[..., 0] > 127
    rows, columns = np.nonzero(red)
    return columns.mean() + 0.5, rows.mean() + 0.5


def check_pictures(folder, name, expected=MARKER):
    check([marker_in(folder / f"{name}-{i}.png") for i in range(len(expected))], 0.75, expected)


def test_arcade_puts_the_marker_there(gl_window):
    import arcade

    camera, places = arcade.Camera2D(viewport=arcade.LBWH(0, 0, 400, 300)), []
    camera.position = (200, 150)
    left, above, turn = ("push", (100, 150)), ("push", (200, 250)), ("turn", None)
    for plays in ([left], [above], [turn], [left, turn], []):
        shake = CameraShaker(camera, PRESETS)
        for name, at in plays:
            shake.play(name, at=at)
        shake.update(0.1)
        with shake.activate() as shaken:
            x, y = shaken.project((300, 200))
        places.append((x, 300 - y))
    check(places)


def test_love(tmp_path):
    love = program("love")
    program("Xvfb")
    export(Target.love, tmp_path / "shake", PRESETS, [])
    shutil.copy(DRIVERS / "camera.lua", tmp_path / "main.lua")
    conf = "function love.conf(t) t.window.width, t.window.height, t.modules.audio = 400, 300 end"
    (tmp_path / "conf.lua").write_text(conf)
    with virtual_screen() as environment:
        run(love, ".", cwd=tmp_path, env=environment)
    check_pictures(tmp_path, "love")


def test_godot(tmp_path):
    export(Target.godot, tmp_path / "shake", PRESETS, [])
    done = run(*godot_command(tmp_path, DRIVERS / "camera.gd"), cwd=tmp_path)
    assert done.stderr == ""
    answers, count = answers_in(done.stdout), len(MARKER) + 1
    assert len(answers) == 4 * count  # plain; zoomed and offset; turned; under a mirrored parent
    for start in range(0, len(answers), count):
        *places, is_given_back = answers[start : start + count]
        check(places)
        assert is_given_back == ["True"]


def test_unitys_component_against_a_stand_in(tmp_path):
    export(Target.csharp, tmp_path, PRESETS, [])
    command = compile_csharp(tmp_path, DRIVERS / "Unity.cs", define="UNITY_5_3_OR_NEWER")
    check(answers_in(run(*command, cwd=tmp_path).stdout))


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """The folder with its pictures, and what else it saw."""
    folder = tmp_path_factory.mktemp("web")
    worded = {text: PRESETS["push"].model_copy(update={"description": text}) for text in AWKWARD}
    export(Target.web, folder, PRESETS | worded, [])
    phasers = [node_package(name) / "dist" / "phaser.min.js" for name in ("phaser3", "phaser")]
    tools = [node_package("playwright-core"), program("chromium-headless-shell"), *phasers]
    shutil.copy(DRIVERS / "cameras.html", folder)
    done = run(program("node"), DRIVERS / "browser.mjs", *tools, cwd=folder)
    return folder, json.loads(done.stdout)


@pytest.mark.parametrize("name", ["phaser3", "phaser4", "element", "canvas"])
def test_in_chromium(browser, name):
    folder, seen = browser
    check_pictures(folder, name)
    assert marker_in(folder / f"{name}-reduced.png") == pytest.approx((300, 100), abs=0.75)
    assert seen["untouched"][name] == [True] * len(MARKER)


def test_an_element_as_an_object_moves_with_the_shake(browser):
    x, y = 200 + 100 * COS + 50 * SIN, 150 - 50 * COS + 100 * SIN
    places = [(320, 100), (300, 120), (x, y), (x + 20, y), (300, 100)]
    check_pictures(browser[0], "object", dict(zip(MARKER, places, strict=True)))


def test_the_page_plays_each_preset_from_disk_and_shows_text_as_text(browser):
    page = browser[1]["page"]
    assert page["title"] == "Shake presets"
    assert page["texts"] == [["push", ""], ["turn", ""], *([text, text] for text in AWKWARD)]
    assert page["moved"] == [True] * len(page["texts"])
    assert page["restsAgain"] and not page["movedWithReducedMotion"] and page["movedWhenAsked"]
    assert browser[1]["errors"] == []
