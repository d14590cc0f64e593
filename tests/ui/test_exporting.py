"""To game: the one flow that recognises a game, exports to it and gives the lines to paste."""

import json
import math
from pathlib import Path

import pytest

from showcase.cli import main
from showcase.export.targets import Target
from showcase.scene.workspace.starter import make_workspace
from showcase.ui.handoff.games import find_game
from tests.support.files import replace_in, wait_for, write
from tests.support.xdo import real_window

CONFIG = "config/showcase.yaml"
AMPLITUDE = ("layers", 0, "amplitude")
ENGINES = ["Arcade", "pygame", "Godot 4", "Godot 3", "Unity / C#", "LÖVE", "Web"]
GAMES = [
    (
        "project.godot",
        "config_version=5",
        Target.godot4,
        "shake_player",
        "ShakePlayer2D.play(",
    ),
    (
        "project.godot",
        "; x\r\nconfig_version=4\r\n",
        Target.godot,
        "shake_player",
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
    assert app.gui.overlay is None and line in app.gui.clipboard.text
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
    assert app.bench.exporter.destinations == []


def test_with_real_keys_in_the_real_window(screen, root):
    write(root.parent / "main.lua", "")
    with real_window(["-m", "showcase"], screen, root.parent) as window:
        window.key("ctrl+e", *"lib", "slash", *"fx", "Return")
        wait_for(lambda: "../lib/fx" in (root / CONFIG).read_text(), "the export")
    assert (root.parent / "lib/fx/presets.lua").exists()
    assert (root.parent / "log").read_text() == ""


def test_from_then_on_save_and_live_keep_it_current_and_live_says_so(love, root):
    love.press("ctrl+l")
    assert "export" not in love.bench.notices.text
    love.press("ctrl+l")
    love.enter(AMPLITUDE, "33.25")
    love.press("ctrl+e", "enter")
    assert "33.25" in bank() and not love.session.unsaved
    love.enter(AMPLITUDE, "34.25")
    love.press("ctrl+s")
    notice(love)
    assert "34.25" in bank()
    love.press("ctrl+l")
    assert "and to the LÖVE export in shake_player" in love.bench.notices.text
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
    with pytest.raises(SystemExit):
        main(["export", "--to", "love", "-o", folder])
    app = start(root=root)
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "33.25")
    notice(app)
    assert "33.25" not in bank()
    app.press("ctrl+e", "enter")
    assert "33.25" in bank() and json.loads((tmp_path / "exports.json").read_text()) == {}


def test_the_namespace_is_offered_checked_remembered_and_used(start, root):
    write(Path("Assets/Hero.cs"), "")
    app = start(root=root)
    app.press("ctrl+e", "tab")
    app.type("My Game")
    app.press("enter")
    assert (
        "cannot be a namespace" in app.gui.overlay.note[0]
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
    assert "README.md: no export wrote it" in love.gui.overlay.note[0]
    assert contents("shake_player") == {"README.md": b"mine"}
    love.press("ctrl+a", "backspace", "enter")
    assert "Type a folder" in love.gui.overlay.note[0]
    love.type(' "game/../my shakes" ')
    choose_engine(love, "Web")
    assert "goes to my shakes," in love.gui.overlay.note[0]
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
    assert love.bench.has_quit and ("33.25" in bank()) != live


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
    other = start(root=root)
    other.press("ctrl+e")
    other.click("watch")
    before = contents("shake_player")
    love.enter(AMPLITUDE, "33")
    love.press("ctrl+s")
    love.bench.exporter.catch_up()
    assert contents("shake_player") == before


def test_to_game_lists_it_and_changes_nothing_else_in_the_config(love, root):
    before = (root / CONFIG).read_text()
    love.press("ctrl+e", "enter", "ctrl+e", "enter")
    entry = '\nexports:\n  - {to: love, folder: "../shake_player"}\n'
    assert (root / CONFIG).read_text() == before + entry


def test_a_rename_reaches_the_list(start, root):
    write(root / "config/presets/mine.yaml", "presets: {hit: {kind: spring}}")
    write(root / CONFIG, "exports: [{to: love, folder: ../shake_player, presets: [hit]}]")
    app = start(root=root, panes=["hit"])
    app.click("mend export")
    app.press("ctrl+r")
    app.type("boom")
    app.press("enter")
    assert '"boom"' in bank() and not app.ui.troubles


@pytest.fixture
def exported(love, monkeypatch):
    monkeypatch.setattr("showcase.export.service.monotonic", lambda: math.inf)
    love.press("ctrl+e", "enter")
    return love


def tune(app):
    app.enter(AMPLITUDE, "33.25")
    app.press("ctrl+s")
    notice(app)


def test_one_that_has_moved_is_not_made_again_without_a_click(exported):
    Path("shake_player").rename("moved")
    tune(exported)
    assert not Path("shake_player").exists() and "is missing" in exported.ui.troubles[0]
    exported.click("mend export")
    assert "33.25" in bank() and not exported.ui.troubles


def test_one_that_git_has_put_back_is_written_again(exported):
    old = bank()
    tune(exported)
    Path("shake_player/presets.lua").write_text(old)
    exported.lay_out()
    assert "33.25" in bank()


def test_a_read_only_one_is_shown_until_it_is_mended_and_at_quit(exported):
    Path("shake_player/presets.lua").chmod(0o444)
    tune(exported)
    exported.play(30, dt=1)
    assert "read-only" in exported.ui.troubles[0]
    exported.press("ctrl+q")
    assert "read-only" in exported.question.text
    exported.answer("Cancel")
    Path("shake_player/presets.lua").chmod(0o644)
    exported.lay_out()
    assert "33.25" in bank() and not exported.ui.troubles and not exported.bench.has_quit


def test_one_that_was_locked_for_a_moment_is_tried_again(exported, monkeypatch):
    def locked(*_, **__):
        raise PermissionError(13, "It is used by another process")

    with monkeypatch.context() as patch:
        patch.setattr("showcase.export.folder.write_atomically", locked)
        tune(exported)
        assert "another process" in exported.ui.troubles[0]
    exported.lay_out()
    assert "33.25" in bank() and not exported.ui.troubles


@pytest.mark.parametrize("in_dialog", [True, False])
def test_an_edited_one_has_a_button(exported, in_dialog):
    replace_in(Path("shake_player/presets.lua"), "return {", "return { -- mine")
    tune(exported)
    assert "-- mine" in bank() and "edited" in exported.ui.troubles[0]
    if in_dialog:
        exported.press("ctrl+e", "enter")
    exported.click("force" if in_dialog else "mend export")
    assert "33.25" in bank() and not exported.ui.troubles
