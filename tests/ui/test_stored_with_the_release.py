"""What the releases stored opens whole. tests/pinned/README.md describes the files."""

import hashlib
import json
import os
import shutil

import numpy as np
import pytest

from showcase.cli import main
from showcase.export.targets import Target
from showcase.shake import load_presets, load_stages
from tests.support.exporting import export
from tests.support.files import ROOT, write

STORED = ROOT / "tests/pinned/stored/0774ef4"
LATER = ROOT / "tests/pinned/stored/d25646d"


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(STORED / "game", tmp_path / "game")


@pytest.fixture
def later_game(tmp_path):
    return shutil.copytree(LATER / "game", tmp_path / "game")


def put(name, path, game, stored=STORED):
    text = (stored / name).read_text()
    write(path, text.replace("@GAME@", game.as_posix()).replace("@GAME_URI@", game.as_uri()))


def left_by_a_crash(game):
    """The release names such a file after its workspace."""
    return hashlib.sha256(os.fsencode(os.path.normcase(game))).hexdigest()[:16] + "-0.json"


def test_a_recording_replays_what_its_game_had(game, capsys):
    with pytest.raises(SystemExit):
        main(["bake", "--scene", "fight", "--workspace", str(game)])
    printed = capsys.readouterr()
    frames = np.loadtxt(printed.out.splitlines()[1:], delimiter=",")
    offsets = np.array(json.loads((STORED / "fight-offsets.json").read_text()))
    assert frames[10::10, 1:] == pytest.approx(offsets, abs=0.01) and not printed.err


def test_the_settings_hold_and_the_export_goes_on_following(start, game, tmp_path):
    put("settings.yaml", tmp_path / "settings.yaml", game)
    put("exports.json", tmp_path / "exports.json", game)
    export(Target.love, game / "shake", {}, ())
    app = start(root=game, panes=["hit"])
    now = app.bench.preferences.now
    assert (now.intensity, now.bob, now.sound, now.scope_height) == (0.6, False, True, 240)
    assert app.bench.exporter.destinations[0].target == Target.love
    app.enter(("layers", 0, "amplitude"), "31.25")
    app.press("ctrl+s")
    app.bench.exporter.catch_up()
    assert "31.25" in (game / "shake/presets.lua").read_text()


def test_unsaved_presets_text_and_stages_come_back(start, game, tmp_path):
    put("unsaved.json", tmp_path / "state" / left_by_a_crash(game), game)
    app = start(root=game)
    app.bench.recovery.start(tmp_path / "state")
    app.lay_out()
    app.answer("Restore")
    hit, copy, stages = app.session.unsaved
    assert (hit.preset.layers[0].amplitude, stages.stages[0].pixels) == (31, 5)
    assert copy.name == "hit_copy" and copy.text.endswith("group: [  # half typed")


def test_what_live_wrote_can_be_taken_back(start, game, tmp_path):
    put("live.json", tmp_path / "state/live" / left_by_a_crash(game), game)
    app = start(root=game)
    app.bench.recovery.start(tmp_path / "state")
    app.lay_out()
    app.answer("Revert")
    app.answer("Go back")  # the release did not note what Live wrote, so it may be somebody else's
    assert load_presets(game)["step"].layers[0].amplitude == 4


def test_every_sort_of_unsaved_work_of_d25646d_comes_back(start, later_game, tmp_path):
    game = later_game
    put("unsaved.json", tmp_path / "state" / left_by_a_crash(game), game, LATER)
    app = start(root=game)
    app.bench.recovery.start(tmp_path / "state")
    app.lay_out()
    app.answer("Restore")
    twin = app.session.drafts.get("twin")
    assert twin.text.endswith("# half typed")
    twin.type(twin.text.rpartition("\n")[0])
    app.press("ctrl+q")
    app.answer("Save and quit")
    assert "amplitude (yours 25, the file's 22)" in app.question.text
    app.answer("Keep mine")
    app.answer("Bring it back")
    assert app.bench.has_quit and load_stages(game)[0].roll == 3
    sizes = {name: each.layers[0].amplitude for name, each in load_presets(game).items()}
    assert sizes == {
        "hit": 31,
        "twin": 31,
        "graze": 3,
        "stomp": 25,
        "step": 6,
        "gone": 5,
        "pistol": 7,
    }
    text = (game / "config/presets/mine.yaml").read_text()
    assert all(each in text for each in ("<<: *hit  # like a hit", "# gently", "5px", "31px")), text


def test_so_do_its_copies_from_before_live(start, later_game, tmp_path):
    game = later_game
    mine, config = game / "config/presets/mine.yaml", game / "config/showcase.yaml"
    before = mine.read_text().replace("amplitude: 6", "amplitude: 4")
    put("live.json", tmp_path / "state/live" / left_by_a_crash(game), game, LATER)
    app = start(root=game)
    app.bench.recovery.start(tmp_path / "state")
    app.lay_out()
    app.answer("Revert")
    assert mine.read_text() == before and "pixels: 64px}  # the cap" in config.read_text()
    assert load_presets(game)["pistol"] == load_presets()["pistol"]


def test_the_export_that_it_remembered_is_taken_over(start, later_game, tmp_path):
    game = later_game
    put("exports.json", tmp_path / "exports.json", game, LATER)
    export(Target.csharp, game / "Assets/ShakePlayer", {}, ())
    start(root=game)
    entry = "{to: csharp, folder: Assets/ShakePlayer, namespace: My.Shakes}"
    assert entry in (game / "config/showcase.yaml").read_text()
    assert "namespace My.Shakes" in (game / "Assets/ShakePlayer/Shake.cs").read_text()
