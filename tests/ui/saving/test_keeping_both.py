"""Moves, renames and comments, when the window and an editor both change one preset."""

import pytest

from showcase.scene.workspace.starter import make_workspace
from showcase.shake import load_presets
from tests.support.files import replace_in, write

DIP = "      - {name: dip, kind: spring, amplitude: 20}\n"
RATTLE = "      - {name: rattle, kind: noise, frequency: 12, duration: 1}  # loose\n"
ECHO = "      - {name: echo, kind: spring, delay: 0.3}\n"
HEAD = "presets:\n  # A punch.\n  hit:\n    falloff: &range {far: 900}\n    layers:\n"
OTHER = "  other: {kind: noise, amplitude: 5, duration: 1, falloff: *range}\n"
TEXT = HEAD + DIP + RATTLE + ECHO + OTHER


@pytest.fixture
def mine(tmp_path):
    make_workspace(tmp_path / "workspace", only_config=True)
    return write(tmp_path / "workspace/config/presets/mine.yaml", TEXT)


@pytest.fixture
def app(start, mine, tmp_path):
    app = start(root=mine.parents[2], panes=["hit"])
    app.bench.recovery.start(tmp_path / "state")
    return app


def edit(app, path, old, new):
    replace_in(path, old, new)
    app.workspace.refresh()
    app.lay_out()


def amplitudes(path, name="hit"):
    return [(layer.name, layer.amplitude) for layer in load_presets(path)[name].layers]


@pytest.mark.parametrize("moved", [ECHO + RATTLE + DIP, RATTLE + ECHO + DIP, RATTLE + DIP + ECHO])
def test_a_change_follows_its_layer_when_the_file_reorders_them(app, mine, moved):
    app.enter(("layers", 0, "amplitude"), "33")
    edit(app, mine, DIP + RATTLE + ECHO, moved)
    app.press("ctrl+s")
    assert mine.read_text() == HEAD + moved.replace("20", "33") + OTHER


def test_the_files_change_follows_a_layer_that_the_window_has_moved(app, mine):
    app.bench.selection.draft.move_layer(0, 2)
    edit(app, mine, "amplitude: 20", "amplitude: 33")
    app.press("ctrl+s")
    assert amplitudes(mine) == [("rattle", 10), ("echo", 10), ("dip", 33)]


def test_a_paste_that_fixes_the_yaml_keeps_what_the_file_gained_meanwhile(app, mine):
    good = app.bench.selection.draft.text
    app.press("y")
    app.click("yaml")
    app.type("[")
    edit(app, mine, "frequency: 12", "frequency: 3")
    app.gui.clipboard.set_clipboard_text(good.replace("20", "33"))
    app.press("ctrl+a", "ctrl+v", "ctrl+s")
    assert mine.read_text() == TEXT.replace("20", "33").replace("12", "3")


def test_reverting_live_brings_back_the_very_text(app, mine):
    app.press("ctrl+l")
    for change in (
        lambda draft: draft.remove_layer(1),
        lambda draft: draft.set(("falloff",), None),
    ):
        change(app.bench.selection.draft)
        app.lay_out()
    assert "loose" not in mine.read_text() and "&range" not in mine.read_text()
    app.click("revert")
    assert mine.read_text() == TEXT


def test_and_the_presets_own_comments_if_the_file_has_changed_elsewhere(app, mine):
    app.press("ctrl+l")
    app.bench.selection.draft.remove_layer(1)
    app.lay_out()
    edit(app, mine, "amplitude: 5", "amplitude: 6")
    app.click("revert")
    assert mine.read_text() == TEXT.replace("amplitude: 5", "amplitude: 6")


@pytest.mark.parametrize("keys", [["ctrl+delete", "enter"], ["ctrl+r", "enter"]])
def test_a_delete_or_a_rename_is_undone_although_the_file_has_changed_since(app, mine, keys):
    before = load_presets(mine)["hit"]
    app.press(keys[0])
    app.type("boom")
    app.press(keys[1])
    assert "hit" not in load_presets(mine)
    edit(app, mine, "amplitude: 5", "amplitude: 6")
    app.press("ctrl+z")
    assert load_presets(mine)["hit"] == before and amplitudes(mine, "other") == [("", 6)]
    assert "# loose" in mine.read_text() and mine.read_text().count("# A punch.") == 1


def test_undoing_the_delete_of_what_was_gone_already_leaves_the_file_alone(app, mine):
    app.press("ctrl+delete")
    write(mine, "presets: {other: {kind: bob}}")
    app.press("enter")
    edit(app, mine, "bob", "noise")
    app.press("ctrl+z")
    assert mine.read_text() == "presets: {other: {kind: noise}}"


def test_a_rename_in_the_file_is_followed_so_that_live_can_still_be_reverted(app, mine):
    app.press("ctrl+l")
    app.enter(("layers", 0, "amplitude"), "33")
    edit(app, mine, "hit:", "boom:")
    assert app.labels == ["boom"]
    app.click("revert")
    assert mine.read_text() == TEXT.replace("hit:", "boom:")
