"""A game that was written against the release builds and plays the same with a new export."""

import shutil
import zipfile
from pathlib import Path

import pytest

from showcase.export.targets import Target
from showcase.shake import load_presets, load_stages
from tests.export.engines import (
    answers_in,
    compile_for_unity,
    complaints_of_godot,
    godot_command,
    program,
    run,
)
from tests.support.exporting import export
from tests.support.files import write
from tests.support.xvfb import virtual_screen

RELEASED = Path(__file__).with_name("released")


# The changelog's steps for a game that wants its view's own pixels, or Unity's projection.
UPGRADES = {
    "game.gd": ("\tvar camera = Camera2D.new()", "\tshake.reference_height = 0\n{}"),
    "Game.cs": ("new CameraShake { ", "{}poseMode = false, "),
    "main.lua": (".new(bank)", "{} shake.reference_height = 0"),
    "game.mjs": ("bank, { seed: 1", "{}, referenceHeight: 0"),
}


def played(game, engine, *, upgraded=False):
    """The numbers that the game prints."""

    def source(name):
        text, (place, step) = (RELEASED / name).read_text(), UPGRADES[name]
        assert place in text
        return write(
            game.parent / name, text.replace(place, step.format(place)) if upgraded else text
        )

    match engine:
        case "godot on godot3":
            command = godot_command(game, source("game.gd"), version=int(engine[-1]))
            done = run(*command, "--fixed-fps", 50, cwd=game)
            assert complaints_of_godot(done) == []
        case "csharp":
            done = run(*compile_for_unity(game / "shake", source("Game.cs")), cwd=game / "shake")
        case "love":
            love, _ = program("love"), program("Xvfb")
            shutil.copy(source("main.lua"), game)
            write(game / "conf.lua", "function love.conf(t) t.modules.audio = false end")
            with virtual_screen() as environment:
                done = run(love, ".", cwd=game, env=environment)
        case "web":
            done = run(program("node"), shutil.copy(source("game.mjs"), game), cwd=game)
    return [float(word) for answer in answers_in(done.stdout) for word in answer]


@pytest.mark.parametrize("engine", ["godot on godot3", "csharp", "love", "web"])
def test_a_new_export_replaces_the_old_folder_and_the_game_plays_as_before(tmp_path, engine):
    target = Target(engine.split()[0])
    with zipfile.ZipFile(RELEASED / "exports.zip") as archive:
        archive.extractall(tmp_path)
    game = tmp_path / target
    old_files = set((game / "shake").iterdir())
    before = played(game, engine)
    assert max(before) > 5

    presets = load_presets(RELEASED / "presets.yaml")
    assert export(target, game / "shake", presets, load_stages())
    assert len(played(game, engine)) == len(before)
    assert played(game, engine, upgraded=True) == pytest.approx(before, abs=1e-3)
    export(target, tmp_path / "fresh", presets, load_stages())
    assert all((tmp_path / "fresh" / path.name).exists() for path in old_files)
