"""To game: the one flow that recognises a game, exports to it and gives the lines to paste."""

import json
from pathlib import Path

import pytest

from showcase.cli import main
from showcase.export.targets import Target
from showcase.scene.workspace.starter import make_workspace
from showcase.ui.handoff.games import find_game
from tests.support.files import replace_in, wait_for, write
from tests.support.xdo import real_window

AMPLITUDE = ("layers", 0, "amplitude")
ENGINES = ["Arcade", "pygame", "Godot 4", "Godot 3", "Unity / C#", "LÖVE", "Web"]
GAMES = [
    (
        "project.godot",
        "config_version=5",
        Target.godot4,
        "addons/shake_player",
        "ShakePlayer2D.play(",
    ),
    (
        "project.godot",
        "; x\r\nconfig_version=4\r\n",
        Target.godot,
        "addons/shake_player",
        "CameraShake.play(",
    ),
    ("main.lua", "", Target.love, "shake_player", 'require("shake_player.presets")'),
    ("package.json", "{}", Target.web, "shake-player", '"./shake-player/presets.js"'),
    ("Assets/Hero.cs", "", Target.csharp, "Assets/ShakePlayer", 'shake.Play("explosion"'),
]


@pytest.fixture
def root(tmp_path):
    make_workspace(tmp_path / "shakes")
    return tmp_path / "shakes"


@pytest.fixture
def love(start, root):
    write(Path("main.lua"), "")
    return start(root=root)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def bank():
    return Path("shake_player/presets.lua").read_text()


def choose_engine(app, title):
    app.click(("engine", ENGINES.index(title)))


def notice(app):
    app.workspace.refresh()
    app.lay_out()


@pytest.mark.parametrize(("file", "text", "target", "folder", "line"), GAMES)
def test_two_keys_export_to_the_game_beside_it_as_the_command_does(
    start, root, file, text, target, folder, line
):
    write(Path(file), text)
    app = start(root=root, size=(960, 540))
    app.press("ctrl+e", "enter")
    assert app.ui.overlay is None and line in app.gui.clipboard.text
    exported = contents(folder)
    with pytest.raises(SystemExit):
        main(["export", "--to", target, "-o", folder, "--workspace", str(root)])
    assert contents(folder) == exported
    later = start(root=root)
    later.press("c")
    assert later.gui.clipboard.text == app.gui.clipboard.text


@pytest.mark.parametrize(
    ("files", "engine", "evidence"),
    [
        ({"game.py": "import pygame as pg", "Assets/a.png": ""}, "pygame", "game.py"),
        ({"a.py": "import os", "main.py": "from arcade import key"}, "Arcade", "main.py"),
        ({"game/main.lua": "", "node_modules/package.json": ""}, Target.love, "game/main.lua"),
        ({"../project.godot": ""}, Target.godot4, "../project.godot"),
        ({"assets/a.png": "", "notes.py": "# import arcade"}, None, None),
    ],
)
def test_a_game_is_recognised_by_its_files(tmp_path, files, engine, evidence):
    home = tmp_path / "home"
    home.mkdir()
    for name, text in files.items():
        write(home / name, text)
    assert find_game(home) == (engine and (engine, (home / evidence).resolve()))


def test_a_python_game_gets_its_lines_and_no_export(start, root):
    write(Path("game.py"), "import pygame")
    app = start(root=root)
    app.press("ctrl+e", "enter")
    assert (
        "SurfaceShaker(" in app.gui.clipboard.text and "record_on_key()" in app.gui.clipboard.text
    )
    assert app.ui.exporter.destination.target is None


def test_with_real_keys_in_the_real_window(screen, root):
    write(root.parent / "main.lua", "")
    with real_window(["-m", "showcase"], screen, root.parent) as window:
        window.key("ctrl+e", *"lib", "slash", *"fx", "Return")
        wait_for((root.parent / "shake-showcase/exports.json").exists, "the export")
    assert (root.parent / "lib/fx/presets.lua").exists()
    assert (root.parent / "log").read_text() == ""


def test_from_then_on_save_and_live_keep_it_current_and_live_says_so(love, root):
    love.press("ctrl+l")
    assert "export" not in love.ui.notices.text
    love.press("ctrl+l")
    love.enter(AMPLITUDE, "33.25")
    love.press("ctrl+e", "enter")
    assert "33.25" in bank() and not love.session.unsaved
    love.enter(AMPLITUDE, "34.25")
    love.press("ctrl+s")
    notice(love)
    assert "34.25" in bank()
    love.press("ctrl+l")
    assert "and to the LÖVE export in shake_player" in love.ui.notices.text
    love.enter(AMPLITUDE, "35.25")
    notice(love)
    good = bank()
    write(root / "config/presets/mine.yaml", "presets: {mine: {kind: bbo}}")
    notice(love)
    assert "35.25" in good and bank() == good


def test_it_catches_up_with_what_was_saved_while_it_was_closed(love, start, root):
    love.press("ctrl+e", "enter")
    replace_in(root / "config/presets/impacts.yaml", "amplitude: 22", "amplitude: 33.25")
    start(root=root)
    assert "33.25" in bank()


def test_an_export_that_version_0_2_did_not_follow_stays_so_until_the_user_asks(
    start, root, tmp_path
):
    folder = str(tmp_path / "shake_player")
    remembered = {"target": "love", "folder": folder, "watch": False, "code": "love"}
    write(tmp_path / "exports.json", json.dumps({root.as_uri(): remembered}))
    app = start(root=root)
    app.press("ctrl+e", "enter", "ctrl+l")
    assert "but not to the LÖVE export" in app.ui.notices.text
    app.enter(AMPLITUDE, "33.25")
    notice(app)
    assert "33.25" not in bank()
    app.press("ctrl+e")
    app.click("watch")
    assert "33.25" in bank()


def test_the_namespace_is_offered_checked_remembered_and_used(start, root):
    write(Path("Assets/Hero.cs"), "")
    app = start(root=root)
    app.press("ctrl+e", "tab")
    app.type("My Game")
    app.press("enter")
    assert (
        "cannot be a namespace" in app.ui.overlay.note[0]
        and not Path("Assets/ShakePlayer").exists()
    )
    app.click("namespace")
    app.press("ctrl+a")
    app.type("MyGame.Fx")
    app.press("enter")
    later = start(root=root)
    later.press("c")
    assert "MyGame.Fx.CameraShake" in later.gui.clipboard.text
    assert "namespace MyGame.Fx" in Path("Assets/ShakePlayer/Shake.cs").read_text()


def test_with_no_workspace_it_first_offers_one(start, tmp_path):
    write(Path("main.lua"), "")
    app = start()
    app.enter(AMPLITUDE, "33.25")
    app.press("ctrl+e", "enter")
    app.answer("Make it here")
    assert "33.25" in bank()


def test_a_refusal_is_shown_in_the_dialog_and_nothing_is_written(love):
    write(Path("shake_player/README.md"), "mine")
    love.press("ctrl+e", "enter")
    assert "README.md: no export wrote it" in love.ui.overlay.note[0]
    assert contents("shake_player") == {"README.md": b"mine"}
    love.press("ctrl+a", "backspace", "enter")
    assert "Type a folder" in love.ui.overlay.note[0]
    love.type(' "game/../my shakes" ')
    choose_engine(love, "Web")
    assert "goes to my shakes," in love.ui.overlay.note[0]
    love.click(("answer", 0))
    assert "presets.js" in contents("my shakes") and not Path("game").exists()


@pytest.mark.parametrize(("live", "answer"), [(True, "Revert and quit"), (False, "Save and quit")])
def test_it_catches_up_with_what_quitting_writes(love, live, answer):
    love.press("ctrl+e", "enter")
    if live:
        love.press("ctrl+l")
    love.enter(AMPLITUDE, "33.25")
    notice(love)
    assert ("33.25" in bank()) == live
    love.press("ctrl+q")
    love.answer(answer)
    assert love.ui.has_quit and ("33.25" in bank()) != live


def test_a_python_game_is_offered_a_workspace_so_that_its_lines_follow_the_tuning(start):
    write(Path("game.py"), "import pygame")
    app = start()
    app.enter(AMPLITUDE, "33")
    app.press("ctrl+e", "enter")
    app.answer("Make it in shakes/")
    assert (
        "load_presets(Path(__file__).parent / 'shakes', built_in=True, watch=True)"
        in app.gui.clipboard.text
    )
    assert "amplitude: 33" in Path("shakes/config/presets/overrides.yaml").read_text()


def test_an_export_that_another_window_has_stopped_is_left_alone(love, start, root):
    love.press("ctrl+e", "enter")
    start(root=root).ui.exporter.keep_current(False)
    before = contents("shake_player")
    love.enter(AMPLITUDE, "33")
    love.press("ctrl+s")
    love.ui.exporter.catch_up()
    assert contents("shake_player") == before
