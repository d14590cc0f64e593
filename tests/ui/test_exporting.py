"""Export and "Copy code" in the window."""

from pathlib import Path

import pytest

from showcase.cli import main
from showcase.export.targets import Target
from tests.support.files import wait_for, write
from tests.support.xdo import real_window

AMPLITUDE = ("layers", 0, "amplitude")
LOVE, WEB = ("engine", 3), ("engine", 4)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def by_command(root, target):
    folder = f"by_command_{target}/my shakes"
    with pytest.raises(SystemExit):
        main(["export", "--to", target, "-o", folder, "--workspace", str(root)])
    return contents(folder)


def test_it_writes_what_the_command_does_and_is_remembered_for_each_workspace(start, root):
    app = start(root=root)
    app.choose("copy", "Export…")
    app.type(' "game/my shakes" ')
    app.click(LOVE)
    app.click(("answer", 0))
    assert app.ui.overlay is None and "Exported" in app.ui.notices.text
    assert contents("game/my shakes") == by_command(root, "love")

    Path("game/my shakes/presets.lua").unlink()
    later = start(root=root)
    later.press("ctrl+e", "enter")
    assert contents("game/my shakes") == by_command(root, "love")
    start().press("ctrl+e", "enter")
    assert "shaker.gd" in contents("shake")


def test_with_real_keys_in_the_real_window(screen, root):
    with real_window(["-m", "showcase"], screen, root) as window:
        window.key("ctrl+e", *"game", "Return")
        wait_for((root / "shake-showcase/exports.json").exists, "the export")
    assert (root / "game/shaker.gd").exists()
    assert (root / "log").read_text() == ""


def test_unsaved_tuning_is_saved_first(start, root):
    app = start(root=root)
    app.enter(AMPLITUDE, "33.25")
    app.press("ctrl+e", "enter")
    assert not app.session.unsaved
    assert b"33.25" in contents("shake")["presets.gd"]


def test_with_no_workspace_it_first_offers_one(start):
    app = start()
    app.enter(AMPLITUDE, "33.25")
    app.press("ctrl+e", "enter")
    assert "workspace" in app.question.title
    app.press("enter")
    assert b"33.25" in contents("shake")["presets.gd"]


def test_a_refusal_is_shown_in_the_dialog_and_nothing_is_written(start, root):
    write(Path("shake/README.md"), "mine")
    app = start(root=root)
    app.press("ctrl+e", "enter")
    assert "README.md: no export wrote it" in app.ui.overlay._note([])[0]
    assert contents("shake") == {"README.md": b"mine"}
    app.press("ctrl+a", "backspace", "enter")
    assert "type a folder" in app.ui.overlay._note([])[0]
    app.type("other")
    app.press("enter")
    assert app.ui.overlay is None and "shaker.gd" in contents("other")


def test_it_exports_again_at_each_good_save_if_asked(start, root):
    app, mine = start(root=root), root / "config/presets/mine.yaml"

    def save(text):
        app.save_file(lambda: write(mine, text))
        app.play(0.02)
        return contents("shake")["presets.js"]

    app.press("ctrl+e")
    app.click(WEB)
    app.click(("answer", 0))
    assert b"first_one" not in save("presets: {first_one: {kind: bob}}\n")
    app.press("ctrl+e")
    app.click("watch")
    app.click(("answer", 0))
    good = save("presets: {second_one: {kind: bob}}\n")
    assert b"second_one" in good
    assert save("presets: {third_one: {kind: bbo}}\n") == good


@pytest.mark.parametrize(
    ("live", "answer", "watch", "is_exported"),
    [
        (True, "Revert and quit", True, False),
        (False, "Save and quit", True, True),
        (False, "Save and quit", False, False),
    ],
)
def test_it_catches_up_with_what_quitting_writes(start, root, live, answer, watch, is_exported):
    app = start(root=root)
    app.ui.exporter.export(Target.godot, Path("shake"), watch=watch)
    if live:
        app.press("ctrl+l")
        app.save_file(lambda: app.enter(AMPLITUDE, "33.25"))
        assert b"33.25" in contents("shake")["presets.gd"]
    else:
        app.enter(AMPLITUDE, "33.25")
    app.press("ctrl+q")
    app.answer(answer)
    assert app.ui.has_quit
    assert (b"33.25" in contents("shake")["presets.gd"]) == is_exported


@pytest.mark.parametrize(
    ("engine", "line"),
    [
        ("Arcade", "self.shake.play('explosion', at=cause.position)"),
        ("Godot 3", '.play("explosion", {"at": cause.global_position})'),
        ("Unity / C#", 'shake.Play("explosion", at: cause.position);'),
        ("LÖVE", 'require("shake.shake_camera")'),
        ("Web", 'from "./shake/presets.js";'),
    ],
)
def test_copy_code_offers_each_engine_and_the_key_keeps_to_it(start, root, engine, line):
    app = start(root=root, size=(960, 540))
    app.choose("copy", engine)
    assert line in app.gui.clipboard.text
    later = start(root=root)
    later.press("c")
    assert later.gui.clipboard.text == app.gui.clipboard.text


def test_copied_code_for_love_requires_from_the_folder_of_main_lua(start, root):
    write(Path("love2/main.lua"), "")
    app = start(root=root)
    app.press("ctrl+e")
    app.type("love2/lib/fx")
    app.click(LOVE)
    app.click(("answer", 0))
    app.press("c")
    assert 'require("lib.fx.shake_camera").new(require("lib.fx.presets"))' in app.gui.clipboard.text


def test_the_dialog_shows_the_folder_that_a_typed_path_leads_to(start, root):
    app = start(root=root)
    app.press("ctrl+e")
    app.type("game/../love2/fx")
    assert f"It goes to {Path.cwd() / 'love2' / 'fx'}," in app.ui.overlay._note([])[0]
    app.press("enter")
    assert "shaker.gd" in contents("love2/fx") and not Path("game").exists()
