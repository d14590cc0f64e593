"""What 0774ef4 stored opens whole. tests/pinned/README.md describes the files."""

import hashlib
import json
import os
import shutil

import numpy as np
import pytest

from showcase.cli import main
from showcase.export.targets import Target
from showcase.shake import load_presets
from tests.support.files import ROOT, write

STORED = ROOT / "tests/pinned/stored/0774ef4"


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(STORED / "game", tmp_path / "game")


def put(name, path, game):
    text = (STORED / name).read_text()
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
    app = start(root=game, panes=["hit"])
    now = app.ui.preferences.now
    assert (now.intensity, now.bob, now.sound, now.scope_height) == (0.6, False, True, 240)
    assert app.ui.exporter.destination.target == Target.love
    app.enter(("layers", 0, "amplitude"), "31.25")
    app.press("ctrl+s")
    app.ui.exporter.catch_up()
    assert "31.25" in (game / "shake/presets.lua").read_text()


def test_unsaved_presets_text_and_stages_come_back(start, game, tmp_path):
    put("unsaved.json", tmp_path / "state" / left_by_a_crash(game), game)
    app = start(root=game)
    app.ui.recovery.start(tmp_path / "state")
    app.lay_out()
    app.answer("Restore")
    hit, copy, stages = app.session.unsaved
    assert (hit.preset.layers[0].amplitude, stages.stages[0].pixels) == (31, 5)
    assert copy.name == "hit_copy" and copy.text.endswith("group: [  # half typed")


def test_what_live_wrote_can_be_taken_back(start, game, tmp_path):
    put("live.json", tmp_path / "state/live" / left_by_a_crash(game), game)
    app = start(root=game)
    app.ui.recovery.start(tmp_path / "state")
    app.lay_out()
    app.answer("Revert")
    app.answer("Go back")  # the release did not note what Live wrote, so it may be somebody else's
    assert load_presets(game)["step"].layers[0].amplitude == 4
