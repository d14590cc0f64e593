"""The commands that need no OpenGL."""

import csv
import io
import json
import math
import os
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest
from pytest import approx

from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Shaker, load_presets
from showcase.shake.presets.folders import workspace_in
from tests.support.files import PLUGIN, SCENES, write, write_map

SINE = (
    "presets:\n  sine: {kind: bob, amplitude: 10, frequency: 5, duration: 2, attack: 0, fade: none}"
)


def test_list_names_every_scene_and_preset(showcase):
    listed = json.loads(showcase("list", "--json").out)
    assert sorted(scene["name"] for scene in listed["scenes"]) == SCENES
    table = showcase("list").out
    assert len(listed["presets"]) >= 20
    assert all(f"\n{preset['name']} " in table for preset in listed["presets"])


def test_a_users_text_reaches_the_terminal_as_text(showcase, tmp_path):
    write(tmp_path / "odd.yaml", 'presets:\n  "[red]x": {kind: noise, description: "\\e[2J地震"}')
    out = showcase("list", "--presets", "odd.yaml").out
    assert "[red]x" in out
    assert "地震" in out
    assert "\x1b" not in out


def test_check_prints_every_problem_and_fails_only_for_errors(showcase, tmp_path):
    write(tmp_path / "a.yaml", "presets:\n  a: {kind: nois}\n  b: {kind: noise, amplitud: 1}")
    status, out, _ = showcase("check", "a.yaml")
    assert (status, [line[:9] for line in out.splitlines()]) == (1, ["a.yaml:2:", "a.yaml:3:"])
    write(tmp_path / "a.yaml", "presets:\n  a: {kind: directional, frequency: 45}")
    status, out, _ = showcase("check", "a.yaml")
    assert (status, "60 fps" in out) == (0, True)


@pytest.mark.parametrize("folder", [".", "shakes"])
def test_init_makes_a_workspace_that_the_other_commands_find(showcase, tmp_path, folder):
    assert showcase("init", folder).status == 0
    write(tmp_path / folder / "config/presets/mine.yaml", SINE)
    assert showcase("check") == (0, "All is well.\n", "")
    assert showcase("bake", "sine").status == 0


def test_bake_writes_the_same_frames_as_csv_and_as_json(showcase, tmp_path):
    write(tmp_path / "sine.yaml", SINE)
    words = ("bake", "sine", "--presets", "sine.yaml", "--fps", 50)
    rows = list(csv.DictReader(io.StringIO(showcase(*words).out)))
    assert [float(row["time"]) for row in rows] == approx([n / 50 for n in range(101)])
    sine = [10 * math.sin(math.tau * 5 * n / 50) for n in range(101)]
    assert [abs(float(row["y"])) for row in rows] == approx([abs(y) for y in sine], abs=1e-4)
    assert showcase(*words, "-o", "sine.json").status == 0
    frames = json.loads((tmp_path / "sine.json").read_text())["frames"]
    assert frames == [{key: float(value) for key, value in row.items()} for row in rows]


def test_the_seed_and_the_intensity_reach_a_bake(showcase):
    first, again, other = (showcase("bake", "thunder", "--seed", n).out for n in (1, 1, 2))
    assert first == again != other
    rows = csv.reader(showcase("bake", "thunder", "--intensity", 0).out.splitlines()[1:])
    assert {float(value) for row in rows for value in row[1:]} == {0}


def test_measure_knows_a_sine(showcase, tmp_path):
    write(tmp_path / "sine.yaml", SINE)
    found = json.loads(showcase("measure", "sine", "--presets", "sine.yaml", "--json").out)["sine"]
    assert (found["peak"], found["rms"]) == approx((10, 10 / math.sqrt(2)), rel=0.01)
    assert "5.0 Hz" in showcase("measure", "sine", "--presets", "sine.yaml").out


def test_measure_gives_the_range_of_the_peak_over_seeds(showcase):
    found = json.loads(showcase("measure", "damage", "pistol", "--seeds", "60", "--json").out)
    damage, pistol = found["damage"], found["pistol"]
    assert (damage["peak_min"], damage["peak_max"]) == approx((6.5, 21), abs=0.15)
    assert pistol["peak_min"] == pistol["peak"] == pistol["peak_max"]
    assert "peak_min" not in showcase("measure", "damage", "--json").out
    assert "limit of 500,000 rows" in showcase("measure", "boat", "--seeds", "9000").err


def test_bake_writes_one_lap_of_a_scenes_first_camera(showcase, tmp_path):
    timeline = "[{time: 0.5, play: sine}, {time: 1, stop_all: true}]"
    write(tmp_path / "lap.yaml", f"{dedent(SINE)}\nloop: 2\ntimeline: {timeline}")
    rows = json.loads(showcase("bake", "--scene", "lap.yaml", "--format", "json").out)["frames"]
    assert [len(rows), rows[0]["time"], rows[-1]["time"]] == [121, 0, 2]
    moving = [row["time"] for row in rows if abs(row["x"]) + abs(row["y"]) > 1e-9]
    assert 0.5 < moving[0] < 0.55 and 1 < moving[-1] < 1.15
    assert showcase("bake", "--scene", "first_person", "--duration", "1").out.count("\n") == 62
    assert showcase("bake").status == showcase("bake", "pistol", "--scene", "trauma").status == 2


def test_a_recording_finds_its_workspace_and_elsewhere_says_what_differs(showcase, tmp_path):
    home = write(tmp_path / "game/config/showcase.yaml", "stages: []").parents[1]
    write(home / "config/presets/mine.yaml", "presets: {pistol: {kind: bob, duration: 1}}")
    shaker = Shaker(load_presets(home))
    recorder = shaker.record()
    shaker.play("pistol")
    offset = shaker.update(0.25)
    inside, outside = (str(recorder.save(each / "a.yaml")) for each in (home / "scenes", tmp_path))
    status, out, err = showcase("bake", "--scene", inside)
    assert (status, err) == (0, "") and float(out.split()[-1].split(",")[2]) == approx(offset.y)
    assert "but the built-in one plays here" in showcase("bake", "--scene", outside).err


def test_a_broken_override_stops_a_bake_instead_of_baking_the_built_in(showcase, tmp_path):
    showcase("init", ".")
    write(tmp_path / "config/presets/weapons.yaml", "presets:\n  pistol: {kind: nois}")
    status, out, err = showcase("bake", "pistol")
    assert (status, out, "weapons.yaml:2" in err) == (1, "", True)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("bake explosoin", 1, "did you mean 'explosion'"),
        ("measure pistol shotgnu", 1, "did you mean 'shotgun'"),
        ("run earthquack", 1, "did you mean 'earthquake'"),
        ("compare pistol shotgnu", 1, "did you mean 'shotgun'"),
        ("render earthquack -o a.png", 1, "did you mean 'earthquake'"),
        ("run --backdrop nope.png", 1, "there is no image nope.png"),
        ("list --workspace .", 1, "is not a workspace"),
        ("check nope.yaml", 1, "nope.yaml"),
        ("bake pistol -o nope/a.csv", 1, "nope/a.csv"),
        ("bake pistol --fps 0", 2, "above 0"),
        ("bake pistol --intensity nan", 2, "from 0 to 100"),
        ("compare pistol", 2, "2 to 4"),
        ("render explosion -o a.mp4", 2, ".webp"),
        ("render explosion -o a.gif --duration 61", 2, "the limit is 60 s"),
        ("render explosion -o a.png --size 9000x10", 2, "1280x720"),
    ],
)
def test_a_mistake_gets_a_message_and_a_status(showcase, tmp_path, words, status, message):
    outcome = showcase(*words.split())
    assert outcome.status == status
    assert message in (outcome.out + outcome.err).replace(os.sep, "/")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("words", "status", "meant"),
    [
        ("--workspace . list", 1, "list --workspace ."),
        ("--seed=1 bake", 1, "bake --seed=1"),
        ("--workspace nowhere list", 1, "list --workspace nowhere"),
        ("--json list", 2, "list --json"),
        ("--presets check measure pistol", 2, "measure pistol --presets check"),
    ],
)
def test_options_before_the_command_are_put_after_it(showcase, tmp_path, words, status, meant):
    write(tmp_path / "config/showcase.yaml", "version: 1")
    outcome = showcase(*words.split())
    assert outcome.status == status and "no scene" not in outcome.err
    assert outcome.err.endswith(f"Options go after the command: showcase {meant}\n")


def test_a_scene_may_have_the_name_of_a_command(showcase, tmp_path, monkeypatch):
    write(tmp_path / "config/showcase.yaml", "version: 1")
    write(tmp_path / "scenes/list.yaml", "title: Mine")
    monkeypatch.setattr("showcase.cli.commands.window.require_display", sys.exit)
    assert showcase("--seed", 1, "list") == (None, "", "")


@pytest.mark.parametrize("words", ["measure cannon", "render cannon -o a.png"])
def test_an_unknown_name_says_if_no_workspace_was_found(showcase, tmp_path, words):
    first, second = showcase(*words.split()).err.splitlines()
    assert first.endswith("'cannon'; 'showcase list' names them all")
    assert second.startswith("No workspace was found")
    write(tmp_path / "shakes/config/showcase.yaml", "version: 1")
    assert showcase(*words.split()) == (1, "", f"{first}\n")


@pytest.mark.usefixtures("forget_plugins")
class TestPlugins:
    PRESETS = PLUGIN.with_name("shakes.yaml")

    def test_they_work_in_check_schema_and_bake(self, showcase):
        assert showcase("check", self.PRESETS).status == 1
        assert showcase("check", self.PRESETS, "--plugin", PLUGIN).status == 0
        assert '"bpm"' in showcase("schema", "--plugin", PLUGIN).out
        assert '"smooth"' in showcase("schema", "config", "--plugin", PLUGIN).out
        baked = showcase("bake", "low_health", "--presets", self.PRESETS, "--plugin", PLUGIN).out
        heights = [float(row["y"]) for row in csv.DictReader(io.StringIO(baked))]
        assert max(heights) == approx(4)

    def test_an_installed_one_is_found_by_its_entry_point(self, showcase, tmp_path):
        info = tmp_path / "heartbeat-1.dist-info"
        write(info / "METADATA", "Name: heartbeat\nVersion: 1\n")
        write(info / "entry_points.txt", "[showcase.plugins]\nheartbeat = heartbeat\n")
        sys.path += [str(tmp_path), str(PLUGIN.parent)]
        assert showcase("check", self.PRESETS).status == 0

    def test_an_installed_one_that_is_broken_is_named_and_stops_nothing(self, showcase, tmp_path):
        write(tmp_path / "gone-1.dist-info/METADATA", "Name: gone\nVersion: 1\n")
        write(tmp_path / "gone-1.dist-info/entry_points.txt", "[showcase.plugins]\ngone = gone\n")
        sys.path.append(str(tmp_path))
        status, out, err = showcase("bake", "pistol")
        assert (status, out[:5], "the plug-in gone failed" in err) == (0, "time,", True)

    @pytest.mark.parametrize(
        ("code", "cause"),
        [
            ("import nothing_of_the_sort", "at bad.py:1: No module named 'nothing_of_the_sort'"),
            ("def broken(", "never closed (bad.py, line 1)"),
            ("raise SystemExit", "it tried to end the program"),
            (PLUGIN.read_text().replace('@kind("heartbeat")', '@kind("noise")'), "'noise'"),
        ],
        ids=["import", "syntax", "exit", "used name"],
    )
    def test_one_that_fails_to_load_is_named(self, showcase, tmp_path, code, cause):
        write(tmp_path / "bad.py", code)
        status, _, err = showcase("list", "--plugin", "bad.py")
        assert (status, "the plug-in bad.py failed to load" in err, cause in err) == (1, True, True)

    def test_one_that_returns_nan_is_named_and_nothing_is_baked(self, showcase, tmp_path):
        write(tmp_path / "bad.py", PLUGIN.read_text().replace("y=beat", "y=math.nan"))
        status, out, err = showcase(
            "bake", "low_health", "--presets", self.PRESETS, "--plugin", "bad.py"
        )
        assert (status, out, "heartbeat" in err) == (1, "", True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("words", [[], ["compare", "pistol", "shotgun"]])
def test_with_no_display_the_window_says_so_and_what_does_work(tmp_path, words):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "showcase", *words]
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "there is no display" in done.stderr
    assert "showcase render" in done.stderr


@pytest.mark.parametrize("paths", [[], ["."], ["scenes/many.yaml"]])
def test_check_lists_at_most_200_unknown_presets_of_a_file(showcase, tmp_path, paths):
    write(tmp_path / "config/showcase.yaml", "version: 1")
    cues = "".join(f"  - {{time: 0, play: nope{n}}}\n" for n in range(230))
    write(tmp_path / "scenes/many.yaml", f"timeline:\n{cues}")
    status, out, _ = showcase("check", *paths)
    *listed, last = out.splitlines()
    assert (status, len(listed), last.endswith("too many problems; stopped here")) == (1, 200, True)


def test_an_error_after_200_warnings_is_still_listed(showcase, tmp_path):
    buzzing = "".join(f"  p{n}: {{kind: bob, frequency: 40}}\n" for n in range(230))
    write(tmp_path / "a.yaml", f"presets:\n{buzzing}  last: {{kind: nois}}")
    status, out, _ = showcase("check", "a.yaml")
    assert (status, len(out.splitlines()), "'nois'" in out) == (1, 201, True)


@pytest.mark.parametrize(
    "words",
    [
        "bake sine --presets mine.yaml -o mine.yaml",
        "bake sine --presets . -o config/../mine.yaml",
        "bake sine --presets mine.yaml -o twin.csv",
        "bake pistol -o config/showcase.yaml",
        "bake pistol -o scenes/level.yaml",
        "bake pistol -o level.json",
        "bake pistol --plugin mine_plugin.py -o mine_plugin.py",
        "render explosion --backdrop shot.png -o shot.png",
        "render level -o tile.png",
    ],
)
def test_no_command_replaces_a_file_that_it_read(showcase, tmp_path, forget_plugins, words):
    write(tmp_path / "mine.yaml", SINE)
    write(tmp_path / "mine_plugin.py", "")
    (tmp_path / "twin.csv").hardlink_to(tmp_path / "mine.yaml")
    write_map(tmp_path)
    shutil.copy(tmp_path / "tile.png", tmp_path / "shot.png")
    (tmp_path / "config").mkdir()
    if "--presets" not in words:
        write(tmp_path / "config/showcase.yaml", "version: 1")
        write(tmp_path / "scenes/level.yaml", "world: {tiled: ../level.json}")
    output = tmp_path / words.split()[-1]
    before = output.read_bytes()
    status, _, err = showcase(*words.split())
    assert (status, "this command reads it" in err, output.read_bytes()) == (1, True, before)


def test_a_bake_replaces_the_last_one(showcase, tmp_path):
    for name in ("pistol", "thunder"):
        assert showcase("bake", name, "-o", "out.csv").status == 0
    assert (tmp_path / "out.csv").read_text() == showcase("bake", "thunder").out


@pytest.mark.parametrize("folder", [".", "shakes"])
def test_init_leaves_the_users_own_presets_and_scenes_in_force(showcase, tmp_path, folder):
    root, built_in = tmp_path / folder, Workspace(None).catalog
    names = ["explosion", "hit_noise", "wall_bump_trauma", *built_in.scenes["trauma"].presets]
    write(root / "config/showcase.yaml", "version: 1")
    lines = "".join(f"  {name}: {{kind: bob}}\n" for name in names)
    write(root / "config/presets/mine.yaml", f"presets:\n{lines}")
    write(root / "scenes/own/earthquake.yml", "title: Mine")

    def in_force():
        catalog = Workspace(workspace_in(tmp_path)).catalog
        return {
            (scene.title, name): defined.preset
            for scene in catalog.scenes.values()
            for name, defined in catalog.presets(scene).items()
        }

    before = in_force()
    assert showcase("init", ".").status == 0
    assert showcase("check") == (0, "All is well.\n", "")
    assert in_force() == before
    assert load_presets(root / "config/presets").keys() >= built_in.built_in.keys()


def test_init_gives_no_twin_to_a_preset_in_a_file_that_has_an_error(showcase, tmp_path):
    mine = write(tmp_path / "config/presets/mine.yaml", "presets:\n  explosion: {kind: bob")
    showcase("init", ".")
    write(mine, "presets:\n  explosion: {kind: bob}")
    assert showcase("check").status == 0
