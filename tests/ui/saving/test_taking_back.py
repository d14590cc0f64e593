"""Undo and Revert give the very bytes back."""

import pytest

from showcase.scene.workspace.starter import make_workspace
from showcase.shake import load_presets
from tests.support.files import replace_in, write

TEXT = """\
presets:
  hit:  # a punch
    layers:
      # The blow.
      - kind: noise
        duration: 800ms  # long
      - kind: noise  # grit
        amplitude: 2px
        duration: 0,25
  shot: {kind: spring, amplitude: 3px}  # dry
"""
SCENE = "scope: scene\npreset: hit\ntimeline: [{time: 0.1}, {time: 0.5, play: shot}]\n"


@pytest.fixture
def mine(tmp_path):
    make_workspace(tmp_path / "workspace", only_config=True)
    write(tmp_path / "workspace/scenes/fight.yaml", SCENE)
    return write(tmp_path / "workspace/config/presets/mine.yaml", TEXT)


@pytest.fixture
def run(start, mine, tmp_path):
    def run():
        app = start("fight", root=mine.parents[2])
        app.bench.recovery.start(tmp_path / "state")
        app.lay_out()
        return app

    return run


@pytest.fixture
def app(run, mine):
    """Live has deleted the first layer."""
    app = run()
    app.press("ctrl+l")
    app.bench.selection.draft.remove_layer(0)
    app.lay_out()
    assert "800ms" not in mine.read_text()
    return app


def notice(app):
    app.workspace.refresh()
    app.lay_out()


def test_undo(app, mine):
    app.press("ctrl+z")
    assert mine.read_text() == TEXT


def test_revert_after_a_rename(app, mine):
    app.press("ctrl+r")
    app.type("a: b")
    app.press("enter")
    app.click("revert")
    assert mine.read_text() == TEXT.replace("hit", '"a: b"')
    app.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert (mine.read_text(), (mine.parents[2] / "scenes/fight.yaml").read_text()) == (TEXT, SCENE)


def test_revert_after_an_outside_edit_of_a_comment(app, mine):
    replace_in(mine, "# grit", "# sand")
    notice(app)
    app.click("revert")
    assert mine.read_text() == TEXT.replace("grit", "sand")


def test_revert_after_a_crash(app, run, mine):
    app.session.document.journal._file._lock.release()
    run().answer("Revert")
    assert mine.read_text() == TEXT


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_revert_after_a_stash_has_been_out(app, mine, newline):
    for text in (TEXT, mine.read_text()):
        mine.write_bytes(text.replace("\n", newline).encode())
        notice(app)
    app.click("revert")
    assert mine.read_bytes() == TEXT.replace("\n", newline).encode()


def test_undo_of_keeping_another_presets_layers(run, mine):
    app = run()
    app.press("ctrl+l")
    mixing = app.bench.mixing
    mixing.try_instead(next(row.part for row in mixing.rows if row.part.name == "hit"), "pistol")
    app.lay_out()
    mixing.keep_trial(next(row.part for row in mixing.rows if row.part.name == "hit"))
    app.lay_out()
    assert load_presets(mine)["hit"].layers == load_presets()["pistol"].layers
    app.press("ctrl+z")
    assert mine.read_text() == TEXT


def test_one_revert_takes_back_a_whole_mix_and_one_undo_brings_it_back(app, mine):
    app.session.drafts.open("shot").set(("layers", 0, "roll"), 2)
    app.lay_out()
    written = mine.read_text()
    app.click("revert")
    assert mine.read_text() == TEXT
    app.press("ctrl+z")
    assert mine.read_text() == written


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_preset_that_is_renamed_while_the_window_asks_is_not_deleted(run, mine, is_noticed):
    app = run()
    app.press("ctrl+delete")
    replace_in(mine, "hit:", "boom:")
    if is_noticed:
        notice(app)
        assert not app.question
    app.press("enter")
    assert mine.read_text() == TEXT.replace("hit:", "boom:")
