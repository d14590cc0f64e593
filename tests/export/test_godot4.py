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

@warning_ignore("untyped_declaration", "inferred_declaration")
@warning_ignore("unsafe_method_access", "unsafe_call_argument")
func _initialize() -> void:
	var names = {}
	for file in DirAccess.get_files_at("res://addons/shake"):
		if file.ends_with(".gd"):
			load("res://addons/shake/" + file)
	var constants = load("res://addons/shake/shake_player_2d.gd").get_script_constant_map()
	for constant in constants:
		if constants[constant] is String:
			names[constant] = constants[constant]
	var icon = FileAccess.get_file_as_string("res://addons/shake/shake_player_2d.svg")
	print("= ", JSON.stringify(names), " ", Image.new().load_svg_from_string(icon))
	load("res://addons/typed.gd").new().free()
	load("res://addons/careless.gd")
	quit()
"""
TYPED_GAME = """extends Node

func _init() -> void:
	var shake: ShakePlayer2D = ShakePlayer2D.new()
	var handle: ShakePlayer2D.Handle = shake.play(ShakePlayer2D.HIT, {"on": self})
	handle.change({"strength": shake.shaker.offset_on(self).x})
	ShakePlayer3D.master_gain["shake"] = 0.5
	for property: Dictionary in shake.get_property_list():
		if property["name"] == "preset":
			print("= ", handle.active, " ", property["hint_string"])
	shake.free()
"""
TYPING = ["untyped_declaration", "inferred_declaration", "unsafe_cast", "unsafe_call_argument"]
TYPING += ["unsafe_property_access", "unsafe_method_access"]


def test_the_nodes_are_its_only_global_names(tmp_path):
    export(Target.godot4, tmp_path, PRESETS, [])
    scripts = "".join(path.read_text("utf-8") for path in sorted(tmp_path.rglob("*.gd")))
    assert re.findall(r"(?m)^class_name (\w+)", scripts) == ["ShakePlayer2D", "ShakePlayer3D"]


def test_it_loads_with_no_warning_in_a_game_that_has_the_old_names(tmp_path):
    worded = PRESETS["push"].model_copy(update={"description": "@tool " + " ".join(AWKWARD)})
    export(Target.godot4, tmp_path / ADD_ON, dict.fromkeys(NAMED + UNNAMED, worded), [])
    for name in ("Presets", "CameraShake", "Handle"):
        write(tmp_path / f"{name}.gd", f"class_name {name}\nextends Node\n")
    write(tmp_path / "autoload.gd", "extends Node\n")
    write(tmp_path / "addons/careless.gd", "var shows_that_warnings_are_heard\n")
    write(tmp_path / "addons/typed.gd", TYPED_GAME)
    settings = '[autoload]\nShaker="*res://autoload.gd"\n'
    settings += "[debug]\ngdscript/warnings/exclude_addons=false\n"
    settings += "".join(f"gdscript/warnings/{name}=1\n" for name in TYPING)
    main = write(tmp_path / "game.gd", LOADS_EACH_SCRIPT)
    # Only with its debugger does Godot print warnings.
    done = run(*godot_command(tmp_path, main, version=4, settings=settings), "-d", cwd=tmp_path)
    [complaint] = complaints_of_godot(done)
    assert '"shows_that_warnings_are_heard" has no static type' in complaint
    [(constants, icon_error), (is_playing, choices)] = answers_in(done.stdout)
    assert json.loads(constants) == {name.upper(): name for name in NAMED if name != "Hit"}
    assert (icon_error, is_playing) == ("0", "true")
    assert choices.split(",") == sorted(NAMED + UNNAMED)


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
        "with_no_camera_it_shakes_the_screen_and_shows_nothing_beyond_it": [20, True, 20, True],
        "under_a_plain_node_it_shakes_whichever_camera_is_current": [20, 20],
        "a_signal_plays_the_chosen_preset": [8, 20],
        "a_change_of_scene_in_a_hit_stop_gives_the_time_back": [True, 0.5],
        "stopping_or_pausing_it_ends_a_hit_stop_at_once": [True, 1, True, 1, True, 1, False],
        "joints_and_floors_come_through_a_hit_stop": [True, True, True],
        "wrong_calls_change_nothing": [0, 300, 1],
    }
    causes = ["no_such_preset", "snap must", "reference_height must", "intensity must"]
    pairs = zip(causes, complaints_of_godot(done), strict=True)
    assert all(cause in complaint for cause, complaint in pairs)


COLOURS = {
    "world": (255, 0, 0), "far": (0, 255, 0), "sky": (0, 0, 255),
    "crate": (0, 255, 255), "hud": (255, 255, 0), "following": (255, 0, 255),
}  # fmt: skip


def squares_in(path, names=COLOURS):
    pixels, places = np.asarray(Image.open(path).convert("RGB")), {}
    for name in names:
        rows, columns = np.nonzero((abs(pixels - np.array(COLOURS[name])) < 20).all(axis=-1))
        places[name] = complex(columns.mean() + 0.5, rows.mean() + 0.5)
    return places


def drawn_by(driver, tmp_path):
    program("Xvfb")
    export(Target.godot4, tmp_path / ADD_ON, PRESETS, [])
    settings = "[display]\nwindow/size/viewport_width=400\nwindow/size/viewport_height=300\n"
    options = ["--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--fixed-fps", 20]
    options += ["--quit-after", 200]  # frames, in case the script fails
    command = godot_command(
        tmp_path, DRIVERS / driver, version=4, settings=settings, options=options
    )
    with virtual_screen() as environment:
        done = run(*command, cwd=tmp_path, env=environment)
    assert "SCRIPT ERROR" not in done.stderr
    return done


def test_pictures_of_parallax_layers_objects_and_the_mouse(tmp_path):
    done = drawn_by("godot4_pictures.gd", tmp_path)
    still = {"world": 272 + 110j, "far": 60 + 100j, "sky": 60 + 40j}
    still |= {"crate": 240 + 210j, "hud": 330 + 40j, "following": 100 + 250j}
    # Each object's square is 40 px to the right of what it turns about.
    own_move = 20 + cmath.rect(40 * 1.25, math.radians(10)) - 40
    moves = {
        "still": {},
        "view": {"world": -20, "far": -10, "crate": -20, "following": -20},
        "objects": {"crate": own_move, "hud": own_move},
        "still again": {},
        "victims": {"crate": own_move, "hud": own_move},
        "victims at rest": {},
    }
    for title, moved in moves.items():
        expected = {name: place + moved.get(name, 0) for name, place in still.items()}
        assert squares_in(tmp_path / f"{title}.png") == pytest.approx(expected, abs=0.3), title
    *pointers, positions = ([float(word) for word in line] for line in answers_in(done.stdout))
    assert pointers == [pytest.approx([72, -40], abs=0.1)] * 2
    assert positions == [0, 0]


def test_pictures_in_three_dimensions(tmp_path):
    """The world's square is in the middle, and the crate's is 60 px from what it turns about."""
    done = drawn_by("godot4_3d.gd", tmp_path)
    centre, pivot = 200 + 150j, 200 + 210j
    turned = cmath.rect(1.25, math.radians(10))
    expected = {
        "still": {"world": centre, "crate": pivot + 60},
        "pushed": {"world": centre - 20},
        "from above": {"world": centre - 20j},
        "turned": {"world": centre, "crate": centre + (60 + 60j) * turned.conjugate()},
        "victim": {"world": centre, "crate": pivot + 20 + 60 * turned},
        "at rest": {"world": centre, "crate": pivot + 60},
    }
    for lens in ("narrow", "wide", "orthogonal"):
        for title, places in expected.items():
            shown = squares_in(tmp_path / f"{lens} {title}.png", places)
            assert shown == pytest.approx(places, abs=0.6), (lens, title)
    *untouched, felt = answers_in(done.stdout)
    assert untouched == [["true"]] * 3
    assert [float(each) for each in felt] == pytest.approx([20, 0, 20], abs=0.01)
