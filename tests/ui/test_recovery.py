"""Unsaved work comes back at the next start, however the last one ended."""

import signal
import sys
from typing import Any

import pytest
from pydantic import Field

from showcase.scene.workspace.plugins import load_plugins
from showcase.scene.workspace.starter import make_workspace
from showcase.shake import Stage, load_presets, load_stages, stage
from showcase.shake.presets.registry import KINDS
from tests.conftest import need_programs
from tests.support.files import PLUGIN, replace_in, wait_for, write
from tests.support.xdo import real_window
from tests.support.xvfb import virtual_screen

AMPLITUDE = ("layers", 0, "amplitude")


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def run(start, state):
    def run(*scene, **options):
        app = start(*scene, **options)
        app.bench.recovery.start(state)
        app.lay_out()
        return app

    return run


def crash(app):
    """All that the end of a process does is to let go of its locks."""
    app.session.document.journal._file._lock.release()


def tune_and_crash(app):
    app.enter(AMPLITUDE, "31")
    crash(app)


def test_presets_stages_and_text_come_back_and_take_up_what_the_files_gained(run, root, state):
    app = run("every_kind", root=root)
    app.enter(AMPLITUDE, "31")
    name = app.bench.selection.name
    app.click(("scene", "explosion"))
    app.enter(AMPLITUDE, "32")
    app.press("ctrl+d", "enter", "y", "f2", "ctrl+end")
    app.type("  group: [  # 🎮")
    copy, typed = app.bench.selection.name, app.bench.selection.draft.text
    app.press("escape", "y")
    app.enter(("stage", 0, "pixels"), "5")
    crash(app)
    replace_in(root / "config/presets/impacts.yaml", "frequency: 6", "frequency: 9")
    replace_in(root / "config/showcase.yaml", "roll: 8", "roll: 7")

    app = run("earthquake", root=root)
    assert f"{name}, explosion, {copy}, the stages" in app.question.text
    app.press("enter")
    assert (app.session.file.name, app.playing.layers[0].amplitude) == ("every_kind", 31)
    assert app.session.drafts.get(copy).text == typed
    app.session.drafts.get(copy).type(typed.removesuffix("  group: [  # 🎮"))
    app.press("ctrl+q", "enter")
    assert app.bench.has_quit and list(state.iterdir()) == []
    presets = load_presets(root / "config/presets")
    [limit, _], layer = load_stages(root / "config/showcase.yaml"), presets["explosion"].layers[0]
    assert (layer.amplitude, layer.kind.frequency, limit.pixels, limit.roll) == (32, 9, 5, 7)
    assert presets[copy].layers[0].amplitude == 32
    assert "amplitude: 31" in (root / "scenes/every_kind.yaml").read_text()


def test_restored_work_conflicts_with_the_file_and_outlasts_a_second_crash(run, root):
    tune_and_crash(run(root=root))
    replace_in(root / "config/presets/impacts.yaml", "amplitude: 22", "amplitude: 50")
    for _ in range(2):
        app = run(root=root)
        app.press("enter")
        assert app.question is None
        assert app.bench.selection.draft.conflict.fields == [
            "shove amplitude (yours 31, the file's 50)"
        ]
        crash(app)
    app.press("ctrl+z")
    assert app.playing.layers[0].amplitude == 50


def test_a_drag_is_copied_when_it_lets_go(run, state):
    app = run()
    box = app.box(AMPLITUDE)
    app.grab(box.mid_x, box.mid_y)
    app.gui.move(box.mid_x + 30, box.mid_y)
    app.lay_out()
    assert app.bench.selection.draft.dirty and not list(state.glob("*.json"))
    app.drop()
    dragged_to = app.playing.layers[0].amplitude
    crash(app)

    app = run()
    app.press("enter")
    assert app.playing.layers[0].amplitude == dragged_to != 22


@pytest.mark.parametrize(("answer", "offered_again"), [(1, False), (2, True)])
def test_only_discard_throws_it_away(run, answer, offered_again):
    tune_and_crash(run())
    app = run()
    app.click(("answer", answer))
    app.press("ctrl+q")
    assert app.bench.has_quit and bool(run().question) == offered_again


@pytest.mark.parametrize("keys", [["ctrl+s"], ["ctrl+z"], ["ctrl+q", "tab", "enter"]])
def test_what_was_saved_undone_or_discarded_leaves_nothing(run, root, state, keys):
    app = run(root=root)
    app.enter(AMPLITUDE, "31")
    assert list(state.glob("*.json"))
    app.press(*keys)
    assert list(state.iterdir()) == []


def test_it_is_offered_neither_in_another_workspace_nor_while_its_window_is_open(run, root):
    first = run(root=root)
    first.enter(AMPLITUDE, "31")
    assert run(root=root).question is None
    crash(first)
    assert (run().question, bool(run(root=root).question)) == (None, True)


def test_tuning_of_a_built_in_preset_finds_the_workspace_that_was_made_since(run, tmp_path):
    tune_and_crash(run())
    make_workspace(tmp_path / "shakes")
    app = run(root=tmp_path / "shakes")
    app.press("enter", "ctrl+s")
    saved = load_presets(tmp_path / "shakes/config/presets/impacts.yaml")["explosion"]
    assert (saved.layers[0].amplitude, app.session.unsaved) == (31, [])


def test_a_preset_whose_file_was_deleted_comes_back_with_its_comments(run, root):
    text = "presets:\n  mine:\n    kind: bob  # why\n    amplitude: 3px\n"
    path = write(root / "config/presets/mine.yaml", text)
    app = run(root=root, panes=["mine"])
    app.enter(AMPLITUDE, "4")
    app.save_file(path.unlink)
    app.lay_out()
    crash(app)
    run(root=root).press("enter", "ctrl+s", "enter")
    assert path.read_text() == text.replace("3", "4")


def test_work_that_needs_a_missing_plug_in_is_kept(run, state, forget_plugins):
    load_plugins([str(PLUGIN)])
    app = run()
    app.choose(("kind", 0), "heartbeat")
    crash(app)
    del KINDS["heartbeat"]
    app = run()
    assert "'heartbeat'" in app.question.text
    app.press("enter")
    assert len(list(state.glob("*.json"))) == 1


def test_a_damaged_copy_is_named(run, state):
    tune_and_crash(run())
    [path] = state.glob("*.json")
    path.write_bytes(path.read_bytes()[:40])
    assert f"{path}, but it is damaged" in run().question.text


def test_a_state_folder_that_cannot_be_written_is_told(run, state):
    state.write_text("")
    app = run()
    app.enter(AMPLITUDE, "31")
    assert "Cannot keep a copy" in app.bench.notices.text


@pytest.mark.skipif(sys.platform != "linux", reason="Xvfb is Linux's")
def test_the_real_window_loses_nothing_to_a_signal(gl, root):
    need_programs("Xvfb", "xdotool")
    amplitudes = {signal.SIGINT: "31", signal.SIGKILL: "33"}

    def is_kept(amplitude):
        kept = list(root.rglob("unsaved/*.json"))
        return len(kept) == 1 and f"amplitude: {amplitude}" in kept[0].read_text()

    with virtual_screen() as screen:
        for turn, (sign, amplitude) in enumerate(amplitudes.items()):
            with real_window(["-m", "showcase"], screen, root) as window:
                if turn:
                    window.key("Return")
                    wait_for(lambda: "(unsaved)" in window.title, "the restored work")
                window.key("F2", *["Tab"] * 9, "Return", *amplitude, "Return")
                wait_for(lambda amplitude=amplitude: is_kept(amplitude), "the copy")
                window.process.send_signal(sign)
                window.process.wait(30)
        with real_window(["-m", "showcase"], screen, root) as window:
            window.key("Return", "ctrl+q", "Return")
            assert window.process.wait(30) == 0
    assert load_presets(root / "config/presets")["explosion"].layers[0].amplitude == 33


def test_a_stage_that_yaml_cannot_hold_gets_messages(run, root, forget_plugins):
    @stage("opaque")
    class Opaque(Stage):
        memory: Any = Field(default_factory=object)

        def __call__(self, offset, dt):
            return offset

    app = run(root=root)
    app.press("y", "y")
    app.choose("add stage", "opaque")
    assert "Cannot keep a copy" in app.bench.notices.text
    app.press("ctrl+s")
    assert "a field that YAML cannot hold" in app.bench.notices.text
