import shutil
from pathlib import Path

import pytest

from showcase.cli import examples
from tests.support.files import write


@pytest.mark.parametrize(
    ("name", "files", "start"),
    [
        ("platformer", ["game.py", "config/presets/platformer.yaml"], " game.py"),
        ("godot4", ["project.godot", "shake_player/README.md"], "Godot 4.2"),
        ("love", ["main.lua", "shake_player/presets.lua", ".gitignore"], "love ."),
        ("phaser", ["src/main.js", "src/shake-player/presets.js"], "npm run dev"),
    ],
)
def test_it_comes_with_all_that_it_needs_to_start(showcase, monkeypatch, name, files, start):
    outcome = showcase("init", "my game", "--example", name)
    assert outcome.status == 0 and start in outcome.out
    monkeypatch.chdir("my game")
    assert all(Path(each).is_file() for each in files)
    assert showcase("check")[:2] == (0, "All is well.\n")
    assert name == "platformer" or "is up to date" in showcase("export").out


def test_it_is_not_mixed_into_another_game(showcase):
    mine = write(Path("game/main.lua"), "mine")
    outcome = showcase("init", "game", "--example", "love")
    assert outcome.status == 1 and "new or empty folder" in outcome.err
    assert list(mine.parent.iterdir()) == [mine] and mine.read_text() == "mine"


def test_what_playing_has_left_in_the_clone_stays_there(showcase, tmp_path, monkeypatch):
    clone = shutil.copytree(examples.EXAMPLES / "love", tmp_path / "clone/love")
    monkeypatch.setattr(examples, "EXAMPLES", clone.parent)
    write(clone / "shakes/scenes/fight.yaml", "preset: pistol")
    write(clone / "shake_player/presets.lua", "edited")
    assert showcase("init", "game", "--example", "love").status == 0
    assert not Path("game/shakes/scenes").exists()
