"""What only the add-on for Godot 4 has. The camera's rows are in test_cameras.py."""

import cmath
import json
import math
import re
import shutil

import numpy as np
import pytest
from PIL import Image

from showcase.export.targets import Target
from tests.export.camera_table import PRESETS
from tests.export.engines import (
    DRIVERS,
    answers_in,
    complaints_of_godot,
    godot_command,
    program,
    run,
)
from tests.export.texts import AWKWARD
from tests.support.exporting import export
from tests.support.files import write
from tests.support.xvfb import virtual_screen

ADD_ON = "addons/shake"
NAMED = ["hit", "Hit", "BIG", "ok", "key_a", "ui_2", "engine", "handle"]
UNNAMED = ["2fast", "big-hit", "größe", "pi", "json", "rid", "notification_ready", "_core"]
LOADS_EACH_SCRIPT = """extends SceneTree

func _initialize():
	var names := {}
	for file in DirAccess.get_files_at("res://addons/shake"):
		if file.ends_with(".gd"):
			load("res://addons/shake/" + file)
	var constants = load("res://addons/shake/shake_player_2d.gd").get_script_constant_map()
	for constant in constants:
		if constants[constant] is String:
			names[constant] = constants[constant]
	var icon := FileAccess.get_file_as_string("res://addons/shake/shake_player_2d.svg")
	print("= ", JSON.stringify(names), " ", Image.new().load_svg_from_string(icon))
	var runtime := ShakePlayer2D.new()
	var handle: ShakePlayer2D.Handle = runtime.play(ShakePlayer2D.HIT)
	print("= ", handle.active)
	runtime.free()
	load("res://addons/careless.gd")
	quit()
"""


def test_the_node_is_its_only_global_name_and_the_maths_is_that_of_godot_3(tmp_path):
    for target in (Target.godot, Target.godot4):
        export(target, tmp_path / target, PRESETS, [])
    scripts = "".join(path.read_text("utf-8") for path in (tmp_path / "godot4").glob("*.gd"))
    assert re.findall(r"(?m)^class_name (\w+)", scripts) == ["ShakePlayer2D"]
    old, new = ((tmp_path / each / "shaker.gd").read_text("utf-8") for each in ("godot", "godot4"))
    assert new.replace("_Handle", "Handle").splitlines()[2:] == old.splitlines()[2:]


def test_it_loads_with_no_warning_in_a_game_that_has_the_old_names(tmp_path):
    worded = PRESETS["push"].model_copy(update={"description": "@tool " + " ".join(AWKWARD)})
    export(Target.godot4, tmp_path / ADD_ON, dict.fromkeys(NAMED + UNNAMED, worded), [])
    for name in ("Presets", "CameraShake", "Handle"):
        write(tmp_path / f"{name}.gd", f"class_name {name}\nextends Node\n")
    write(tmp_path / "autoload.gd", "extends Node\n")
    write(tmp_path / "addons/careless.gd", "func shows_that_warnings_are_heard():\n\tvar unused\n")
    settings = '[autoload]\nShaker="*res://autoload.gd"\n'
    settings += "[debug]\ngdscript/warnings/exclude_addons=false\n"
    main = write(tmp_path / "game.gd", LOADS_EACH_SCRIPT)
    # Only with its debugger does Godot print warnings.
    done = run(*godot_command(tmp_path, main, version=4, settings=settings), "-d", cwd=tmp_path)
    [complaint] = complaints_of_godot(done)
    assert '"unused"' in complaint
    [(constants, icon_error), is_playing] = answers_in(done.stdout)
    assert json.loads(constants) == {name.upper(): name for name in NAMED if name != "Hit"}
    assert (icon_error, is_playing) == ("0", ["true"])


def test_the_node_as_a_game_uses_it(tmp_path):
    export(Target.godot4, tmp_path / ADD_ON, PRESETS, [])
    shutil.copy(DRIVERS / "level.tscn", tmp_path)
    command = godot_command(tmp_path, DRIVERS / "godot4_node.gd", version=4)
    done = run(*command, "--fixed-fps", 20, cwd=tmp_path)
    seen = {name.removeprefix("try_"): json.loads(said) for name, said in answers_in(done.stdout)}
    [milliseconds] = seen.pop("a_time_scale_of_0_holds_for_real_seconds")
    assert 350 < milliseconds < 5000
    assert seen == {
        "a_scene_file_sets_its_properties": [[1, 1, 720, 0], 0.25, 7, "Hero"],
        "the_players_settings_reach_every_node": [5, 10, 1, 0.5, 0, 0, 0],
        "finished_comes_once_after_the_last_play": [[0, 1], [False, False]],
        "two_nodes_under_one_camera_add_up": [30, 30, 10, 0],
        "only_the_current_camera_shakes": [20, 0, 20, True],
        "a_tween_or_the_physics_step_may_move_the_camera": [20, 20],
        "leaving_in_a_pause_gives_the_view_back": [20, 0, 20],
        "it_forgets_the_viewport_that_it_has_left": [0, 20],
        "a_node_that_always_processes_plays_through_a_pause": [20],
        "wrong_calls_change_nothing": [0, 300, 1],
    }
    causes = ["no_such_preset", "snap must", "reference_height must", "intensity must", "put it"]
    pairs = zip(causes, complaints_of_godot(done), strict=True)
    assert all(cause in complaint for cause, complaint in pairs)


def squares_in(path):
    colours = {
        "world": (255, 0, 0), "far": (0, 255, 0), "sky": (0, 0, 255),
        "crate": (0, 255, 255), "hud": (255, 255, 0),
    }  # fmt: skip
    pixels, places = np.asarray(Image.open(path).convert("RGB")), {}
    for name, colour in colours.items():
        rows, columns = np.nonzero((pixels == colour).all(axis=-1))
        places[name] = complex(columns.mean() + 0.5, rows.mean() + 0.5)
    return places


def test_pictures_of_parallax_layers_objects_and_the_mouse(tmp_path):
    program("Xvfb")
    export(Target.godot4, tmp_path / ADD_ON, PRESETS, [])
    settings = "[display]\nwindow/size/viewport_width=400\nwindow/size/viewport_height=300\n"
    options = ["--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--fixed-fps", 20]
    options += ["--quit-after", 100]  # frames, in case the script fails
    driver = DRIVERS / "godot4_pictures.gd"
    command = godot_command(tmp_path, driver, version=4, settings=settings, options=options)
    with virtual_screen() as environment:
        done = run(*command, cwd=tmp_path, env=environment)
    assert "SCRIPT ERROR" not in done.stderr

    still = {"world": 272 + 110j, "far": 60 + 100j, "sky": 60 + 40j}
    still |= {"crate": 240 + 210j, "hud": 330 + 40j}
    # Each object's square is 40 px to the right of what it turns about.
    own_move = 20 + cmath.rect(40 * 1.25, math.radians(10)) - 40
    moves = {
        "still": {},
        "view": {"world": -20, "far": -10, "crate": -20},
        "objects": {"crate": own_move, "hud": own_move},
        "still again": {},
    }
    for title, moved in moves.items():
        expected = {name: place + moved.get(name, 0) for name, place in still.items()}
        assert squares_in(tmp_path / f"{title}.png") == pytest.approx(expected, abs=0.3), title
    *pointers, positions = ([float(word) for word in line] for line in answers_in(done.stdout))
    assert pointers == [pytest.approx([72, -40], abs=0.1)] * 2
    assert positions == [0, 0]
