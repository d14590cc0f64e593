"""The tuning panel, by pointer and by keyboard."""

import os
import sys
from textwrap import indent
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

from showcase.scene.workspace.workspace import home_of
from showcase.shake import Shaker, load_presets, load_stages
from tests.support.files import replace_in, wait_for, write

AMPLITUDE = ("layers", 0, "amplitude")
FREQUENCY = ("layers", 0, "frequency")


@pytest.fixture
def impacts(root):
    return root / "config/presets/impacts.yaml"


def amplitude(app):
    return app.playing.layers[0].amplitude


def test_a_dragged_slider_shows_at_once_and_a_one_shot_replays_when_it_is_let_go(start):
    app = start()
    app.play(2)
    box = app.box(AMPLITUDE)
    app.grab(box.right - 10, box.mid_y)
    assert amplitude(app) > 22
    assert app.bench.instruments.readings.by_pane[0].measures.peak > 30
    assert app.manager.time == approx(2)
    app.drop()
    assert 0.2 < app.manager.time < 0.4  # just before the blast
    assert abs(app.offsets(0.6)).max() > 30


def test_a_sustained_shake_changes_in_flight_with_no_jump(start):
    app = start("first_person")
    before = app.offsets(1.2)[:, 1]
    app.enter(AMPLITUDE, "4")
    app.enter(FREQUENCY, "2.5 Hz")
    assert app.manager.time == approx(1.2)
    after = app.offsets(1.2)[:, 1]
    assert abs(after).max() == approx(4 * 3, rel=0.02)
    steepest = 4 * 3 * 2 * np.pi * 2.5 / 60
    assert abs(np.diff([*before, *after])).max() <= steepest * 1.1


@pytest.mark.parametrize("text", ["lots", "-5", "nan"])
def test_a_bad_typed_value_gets_a_message_and_changes_nothing(start, text):
    app = start()
    app.enter(AMPLITUDE, text)
    assert amplitude(app) == 22
    assert app.bench.notices.is_error


def test_arrows_step_a_slider_and_shift_makes_the_step_finer(start):
    app = start()
    app.enter(AMPLITUDE, "20")
    app.gui.give_focus(AMPLITUDE)
    app.press("right")
    coarse = amplitude(app)
    app.press("shift+left")
    assert 20 < amplitude(app) < coarse


def test_the_dial_is_turned_by_pointer_and_by_keys(start):
    app = start()
    app.click(("layers", 0, "direction"), 0.1)
    assert app.playing.layers[0].kind.direction == (-1, 0)
    app.press(*["right"] * 6)
    assert app.playing.layers[0].kind.direction == (0, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="the editor here is a shell script")
def test_the_editor_gets_the_path_as_one_argument(start, root, tmp_path, monkeypatch):
    editor = write(tmp_path / "editor", '#!/bin/sh\nprintf %s "$1" > opening; mv opening opened')
    editor.chmod(0o755)
    monkeypatch.setenv("VISUAL", str(editor))
    path = write(root / "config/presets/a b; $(c).yaml", "presets: {mine: {kind: noise}}")
    start(root=root, panes=["mine"]).press("o")
    wait_for((tmp_path / "opened").exists)
    assert (tmp_path / "opened").read_text() == str(path)


def test_a_whole_drag_is_one_step_of_undo(start):
    app = start()
    box = app.box(AMPLITUDE)
    app.grab(box.x + 20, box.mid_y)
    for x in range(30, 200, 10):
        app.gui.move(box.x + x, box.mid_y)
        app.lay_out()
    app.drop()
    dragged = amplitude(app)
    app.press("ctrl+z")
    assert amplitude(app) == 22 != dragged
    app.press("ctrl+y")
    assert amplitude(app) == dragged


def test_holding_b_plays_the_saved_version_and_revert_goes_back_to_it(start):
    app = start()
    app.enter(AMPLITUDE, "40")
    app.hold("b")
    assert amplitude(app) == 22
    app.let_go("b")
    assert amplitude(app) == 40
    app.click("revert")
    assert amplitude(app) == 22
    assert not app.session.unsaved


def test_layers_are_added_changed_soloed_muted_and_removed(start):
    def kinds():
        return [type(layer.kind).__name__ for layer in app.playing.layers if layer.amplitude]

    app = start()
    app.click(("scope", 1))  # without the lanes, the panel has these controls
    app.choose("layer", "Add a layer…")
    app.pick("bob")
    app.choose("layer menu", "Change its kind…")
    app.pick("spring")
    assert kinds() == ["Directional", "Noise", "Spring"]
    app.click(("S", 2))
    assert kinds() == ["Spring"]
    app.click(("S", 2))
    app.click(("M", 2))
    assert kinds() == ["Directional", "Noise"]
    app.choose("layer menu", "Remove")
    assert not app.session.unsaved


def test_the_yaml_tab_applies_what_is_valid_and_keeps_the_last_good_version(start):
    app = start()
    app.press("y")
    app.click("yaml")
    app.press("ctrl+a")
    app.gui.clipboard.text = "explosion:\n  kind: noise\n  duration: 1\n  amplitude: 7"
    app.press("ctrl+v")
    assert amplitude(app) == 7
    app.type("x")
    assert amplitude(app) == 7
    app.press("backspace")
    app.type("5")
    assert amplitude(app) == 75


def test_text_with_an_error_is_not_passed_over_by_save_and_can_be_reverted(start, root):
    app = start(root=root)
    app.press("y", "f2")
    app.type("[")
    app.press("ctrl+s")
    assert "of the YAML has an error" in app.bench.notices.text
    app.click("revert")
    app.press("f2", "ctrl+a", "ctrl+c")
    assert app.gui.clipboard.text == app.bench.selection.draft.text


@pytest.mark.parametrize(("answer", "label"), [(0, "my_shake"), (1, "explosion")])
def test_revert_asks_before_it_discards_a_preset_that_was_never_saved(start, answer, label):
    app = start()
    app.press("ctrl+n", "enter")
    app.click("revert")
    app.click(("answer", answer))
    assert app.labels == [label]


def test_saving_changes_only_the_value(start, root, impacts):
    before = impacts.read_bytes()
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    app.press("ctrl+s")
    assert impacts.read_bytes() == before.replace(b"amplitude: 22", b"amplitude: 31", 1)
    assert not app.session.unsaved


def test_a_new_preset_is_made_saved_and_loaded_by_a_game(start, root):
    app = start(root=root)
    app.press("ctrl+n")
    app.type("地震: #1")
    app.press("enter")
    app.enter(AMPLITUDE, "9")
    app.click("save")
    assert app.labels == ["地震: #1"]
    assert load_presets(root / "config/presets")["地震: #1"] == app.playing


def test_saving_a_built_in_preset_offers_a_workspace_and_writes_an_override(start, tmp_path):
    app = start()
    app.enter(AMPLITUDE, "31")
    app.press("ctrl+s")
    assert not (tmp_path / "shakes").exists()
    app.press("enter")
    saved = load_presets(tmp_path / "shakes/config/presets/overrides.yaml")
    assert saved["explosion"] == app.playing
    assert (amplitude(app), load_presets()["explosion"].layers[0].amplitude) == (31, 22)
    assert not app.session.unsaved


def test_tuning_and_an_edit_on_disk_both_survive(start, root, impacts):
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    app.save_file(lambda: replace_in(impacts, "frequency: 6", "frequency: 9"))
    app.press("ctrl+s")
    for preset in (app.playing, load_presets(impacts)["explosion"]):
        assert (preset.layers[0].amplitude, preset.layers[0].kind.frequency) == (31, 9)


@pytest.mark.parametrize(("answer", "kept"), [(0, 31), (1, 50)])
def test_the_user_chooses_when_the_file_changed_the_same_value(start, root, impacts, answer, kept):
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    replace_in(impacts, "amplitude: 22", "amplitude: 50")
    app.press("ctrl+s")
    assert app.bench.selection.draft.conflict.fields == [
        "shove amplitude (yours 31, the file's 50)"
    ]
    app.click(("answer", answer))
    assert load_presets(impacts)["explosion"].layers[0].amplitude == kept


@pytest.mark.parametrize(
    ("answer", "quits", "on_disk"), [(0, True, 31), (1, True, 22), (2, False, 22)]
)
def test_tuning_survives_a_change_of_scene_and_quitting_asks(
    start, root, impacts, answer, quits, on_disk
):
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    app.click(("scene", "earthquake"))
    app.click(("scene", "explosion"))
    assert amplitude(app) == 31
    app.press("ctrl+q")
    assert not app.bench.has_quit
    app.click(("answer", answer))
    assert (app.bench.has_quit) == quits
    assert load_presets(impacts)["explosion"].layers[0].amplitude == on_disk


def test_a_broken_file_is_on_screen_until_it_is_mended_and_the_last_good_plays(
    start, root, impacts
):
    app = start(root=root)
    sound = app.picture("whole", 0)
    app.save_file(lambda: replace_in(impacts, "amplitude: 22", "amplitdue: 30"))
    [trouble] = app.ui.troubles
    assert "impacts.yaml:15:9" in trouble
    assert "did you mean 'amplitude'" in trouble
    assert amplitude(app) == 22
    assert (app.picture("whole", 0) != sound).any(axis=2).mean() > 0.01
    app.save_file(lambda: replace_in(impacts, "amplitdue", "amplitude"))
    assert (app.ui.troubles, amplitude(app)) == ([], 30)


def test_the_window_opens_on_a_scene_that_is_broken_and_shows_it_once_mended(start, root):
    path = write(root / "scenes/level.yaml", "loop: soon")
    app = start("level", root=root)
    assert "level.yaml:1:7" in app.ui.troubles[0]
    app.save_file(lambda: write(path, "title: Mended\ntimeline: [{time: 0.1}]"))
    assert (app.ui.troubles, app.session.file.title) == ([], "Mended")
    assert app.offsets(1).any()


def test_a_stage_is_tuned_switched_off_and_saved(start, root):
    def peak():
        app.press("r")
        return np.hypot(*app.offsets(1.3)[:, :2].T).max()

    app = start(root=root)
    app.press("y", "y")
    app.enter(("stage", 0, "pixels"), "5")
    assert 3 < peak() <= 5
    app.click(("stage", 0))
    assert peak() > 15
    app.press("ctrl+s")
    assert load_stages(root / "config/showcase.yaml")[0].pixels == 5


@pytest.mark.parametrize(
    ("scene", "name", "in_workspace"),
    [
        ("explosion", "explosion", False),
        ("explosion", "pistol", True),
        ("explosion", "earthquake", True),
        ("first_person", "wall_bump_trauma", True),
    ],
)
def test_copied_code_runs_in_a_game(start, root, gl_window, monkeypatch, scene, name, in_workspace):
    import arcade

    app = start(scene, root=root if in_workspace else None, panes=[name])
    app.enter(AMPLITUDE, "33")
    app.press("c", *["ctrl+s"] * in_workspace)
    assert str(root) not in app.gui.clipboard.text
    game = SimpleNamespace(camera=arcade.Camera2D(position=(0, 0)), world=arcade.SpriteList())
    names = {"self": game, "cause": SimpleNamespace(position=(50, 0)), "delta_time": 0.05}
    names["__file__"] = str(home_of(app.workspace.root) / "game.py")
    monkeypatch.chdir(root / "config")  # the game may be started anywhere
    exec(app.gui.clipboard.text, names)
    assert any(game.shake.offset)
    tuned = Shaker({name: app.playing}, stages=app.bench.preview.stages)
    for shaker in (game.shake, tuned):
        shaker.reset()
        shaker.play(name, strength=9, seed=1)  # strong enough for the limit to matter
        shaker.update(0.05)
    assert game.shake.offset == tuned.offset


def test_code_copied_for_pygame_runs(start):
    import pygame

    app = start()
    app.click("to game")
    app.click(("engine", 1))
    app.click(("answer", 0))
    app.answer("Just copy")  # no workspace
    game = SimpleNamespace(world=pygame.Surface((200, 200)), screen=pygame.Surface((200, 200)))
    game.world.fill("white")
    cause = SimpleNamespace(rect=pygame.Rect(-10, -10, 20, 20))
    exec(app.gui.clipboard.text, {"self": game, "cause": cause, "dt": 0.05})
    assert any(game.shake.offset) and game.screen.get_at((100, 100)) == pygame.Color("white")


def test_building_a_frame_and_asking_for_the_draft_change_nothing(start):
    app = start()
    app.bench.comparison.choose(0, "pistol")
    app.ui.save_animation()
    app.screen.build(app.size, 1.0)
    assert (app.bench.selection.draft, app.gui.overlay) == (None, None)
    app.ui.settle()
    assert app.bench.selection.draft.name == "pistol"
    assert app.gui.overlay


def test_a_slider_in_stages_changes_one_value_of_a_config_that_has_a_typo(start, root):
    text = "window: {widht: 1280}\nstages:\n  - {stage: limit, pixels: 25, roll: 3}  # cap\n"
    config, added = write(root / "config/showcase.yaml", text), "  - {stage: axes, roll: 0}\n"
    app = start(root=root)
    app.press("y", "y")
    app.enter(("stage", 0, "pixels"), "30")
    app.save_file(lambda: write(config, text + added))
    assert [type(stage).__name__ for stage in app.shaker.stages] == ["Limit", "Axes"]
    app.press("ctrl+s")
    assert config.read_text() == text.replace("25", "30") + added


def test_save_and_undo_act_on_the_tab_that_is_shown(start, root):
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    app.press("y", "y")
    for pixels in ("5", "6"):
        app.enter(("stage", 0, "pixels"), pixels)
    app.press("ctrl+z", "ctrl+s")
    assert load_stages(root / "config/showcase.yaml")[0].pixels == 5
    assert (amplitude(app), [draft.name for draft in app.session.unsaved]) == (31, ["explosion"])


def test_an_answer_settles_only_the_conflict_that_was_asked_about(start, root, impacts):
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    app.enter(FREQUENCY, "7")
    replace_in(impacts, "amplitude: 22", "amplitude: 50")
    app.press("ctrl+s")
    replace_in(impacts, "frequency: 6", "frequency: 9")
    theirs = impacts.read_text()
    app.click(("answer", 0))
    assert "frequency" in app.question.text
    assert impacts.read_text() == theirs


@pytest.mark.parametrize(("answer", "comes_back"), [(0, True), (1, False)])
def test_saving_a_preset_whose_file_was_deleted_asks(start, root, answer, comes_back):
    text = "presets:\n  mine:\n    kind: bob  # why\n    amplitude: 3px\n"
    path = write(root / "config/presets/mine.yaml", text)
    app = start(root=root, panes=["mine"])
    app.enter(AMPLITUDE, "4")
    app.save_file(path.unlink)
    app.press("ctrl+s")
    assert ("mine.yaml was deleted" in app.question.text, path.exists()) == (True, False)
    app.click(("answer", answer))
    assert (app.session.unsaved, app.labels) == ([], ["mine" if comes_back else "explosion"])
    assert (path.exists() and path.read_text()) == (comes_back and text.replace("3", "4"))


def test_a_built_in_stand_in_is_not_saved_beside_the_users_broken_preset(start, root, impacts):
    replace_in(impacts, "presets:", "presets: [")
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    app.press("ctrl+s")
    assert "Fix the file" in app.bench.notices.text
    app.save_file(lambda: replace_in(impacts, "presets: [", "presets:"))
    assert app.bench.notices.text == ""
    app.press("ctrl+s")
    assert load_presets(root / "config/presets")["explosion"].layers[0].amplitude == 31


def test_text_with_an_error_outlasts_other_presets_and_the_file_and_quitting_asks(
    start, root, impacts
):
    app = start(root=root)
    app.press("y", "f2", "ctrl+end")
    app.type("  group: [")
    typed = app.bench.selection.draft.text
    app.save_file(lambda: replace_in(impacts, "frequency: 6", "frequency: 9"))
    app.click(("scene", "earthquake"))
    app.press("y", "ctrl+q", "enter")
    assert not app.bench.has_quit and "YAML has an error" in app.bench.notices.text
    app.press("f2", "ctrl+a", "ctrl+c")
    assert app.gui.clipboard.text == typed
    app.press("ctrl+z")
    assert (app.bench.notices.text, app.session.unsaved) == ("", [])


def test_a_long_text_can_be_cut_pasted_and_typed_in(start, root):
    text = "mine:\n  kind: bob  # 👩‍🚀\xa0\n" + f"  # {'long' * 25}\n" * 300
    path = write(root / "config/presets/mine.yaml", "presets:\n" + indent(text, "  "))
    app = start(root=root, panes=["mine"])
    app.press("y", "f2", "ctrl+a", "ctrl+x", "ctrl+v")
    app.type("  roll: 2")
    app.press("ctrl+s")
    assert path.read_text("utf-8") == "presets:\n" + indent(f"{text}  roll: 2\n", "  ")
    app.gui.clipboard.text = "#" * 2**20
    app.press("ctrl+v")
    assert ("limit of 1 MB" in app.bench.notices.text, app.session.unsaved) == (True, [])


def test_the_message_about_a_bad_value_goes_with_the_next_good_one(start):
    app = start()
    app.enter(AMPLITUDE, "-5")
    assert "must be" in app.bench.notices.text
    app.enter(AMPLITUDE, "5")
    assert app.bench.notices.text == ""


def test_the_message_about_a_read_only_file_goes_when_it_can_be_written(
    start, root, impacts, monkeypatch
):
    monkeypatch.setattr(os.stat_result, "st_ctime_ns", 0)  # on Windows it never changes
    app = start(root=root)
    app.enter(AMPLITUDE, "31")
    impacts.chmod(0o444)
    app.press("ctrl+s")
    assert "read-only" in app.bench.notices.text
    impacts.chmod(0o644)
    app.lay_out()
    assert app.bench.notices.text == ""
