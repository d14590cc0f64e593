"""The Mix view, and `measure --scene`."""

import json
import runpy
import shutil

import numpy as np
import pytest
from pytest import approx

from showcase.analysis.calm import corner_reach
from showcase.cli import main
from showcase.shake import Shaker, load_presets, load_stages
from tests.shake.recording.support import play_game
from tests.support.files import ROOT, write
from tests.ui.lanes import drag

# Each goes to the right by its amplitude, stays there for a moment, and is back after 0.5 s.
PRESETS = """
    presets:
      shot: &step
        kind: curve
        amplitude: 4
        keys: [{time: 0}, {time: 0.01, x: 1}, {time: 0.49, x: 1}, {time: 0.5}]
        fatigue: {drop: 0.5, recovery: 3600}
      blast: {<<: *step, amplitude: 20, fatigue: null}
      spare: {kind: noise, amplitude: 9, duration: 0.2}
"""
FIGHT = {30: ("shot", 1), 90: ("shot", 1), 150: ("shot", 1), 156: ("blast", 0.5)}


@pytest.fixture
def root(root):
    write(root / "config/presets/mine.yaml", PRESETS)
    shaker = Shaker(load_presets(root), stages=load_stages(root))
    recorder = shaker.record()
    play_game(shaker, 240, lambda f: f in FIGHT and shaker.play(FIGHT[f][0], strength=FIGHT[f][1]))
    recorder.save(root / "scenes/fight.yaml")
    return root


@pytest.fixture
def app(start, root):
    return start("fight", root=root)


def rows(app, pane=0):
    return {row.part.name: row.solos[pane] for row in app.bench.mixing.rows}


def whole(app, pane=0):
    return app.bench.instruments.traces.figures[pane]


def place(app, row, time):
    box, (start, span) = app.box(("plays", row)).inset(6, 0), app.bench.mixing.window
    return box.x + (time - start) / span * box.width, box.mid_y


def measured(capsys, *arguments):
    with pytest.raises(SystemExit) as end:
        main(["measure", "--scene", *map(str, arguments), "--json"])
    assert not end.value.code
    return json.loads(capsys.readouterr().out)


def test_a_row_has_each_play_at_the_size_at_which_it_was_felt(app):
    shot, blast = rows(app).values()
    assert (shot.times, shot.sizes, shot.peak) == (
        approx([0.5, 1.5, 2.5]),
        approx([4, 2, 1], abs=0.01),
        4,
    )
    assert (blast.times, blast.sizes, blast.peak) == (approx([2.6]), approx([10]), 10)


def test_the_command_prints_what_the_view_shows(app, root, capsys):
    printed = measured(capsys, "fight", "--workspace", root)
    assert printed.pop("presets") == {
        "shot": {"plays": 3, "peak": 4},
        "blast": {"plays": 1, "peak": 10},
    }
    assert printed == whole(app)._asdict()
    rms = np.sqrt((0.5 * 4**2 + 0.5 * 2**2 + 0.1 * 1**2 + 0.4 * 11**2 + 0.1 * 10**2) / 4)
    assert printed == approx({"peak": 11, "rms": rms, "calm": 1 - 1.6 / 4, "frozen": 0}, rel=0.03)


@pytest.mark.parametrize("scene", ["pile_up", "first_person", "split_screen"])
def test_a_scenes_figures_are_those_of_its_baked_frames(scene, capsys):
    with pytest.raises(SystemExit):
        main(["bake", "--scene", scene])
    frames = np.loadtxt(capsys.readouterr().out.splitlines()[1:], delimiter=",")
    lengths, printed = np.hypot(frames[:, 1], frames[:, 2]), measured(capsys, scene)
    assert (printed["peak"], printed["rms"]) == approx(
        (lengths.max(), np.sqrt(np.mean(lengths**2))), rel=1e-3
    )


def test_a_roll_or_a_zoom_that_moves_a_corner_by_a_pixel_is_not_calm():
    corner = np.hypot(640, 360)
    offsets = np.array([[0.6, 0.8, 0, 0], [0, 0, np.degrees(1 / corner), 0], [0, 0, 0, 1 / corner]])
    assert corner_reach(offsets) == approx([1, 1, 1], abs=1e-4)


def test_mute_and_solo_change_what_is_felt_and_the_sum_but_not_a_rows_own_figures(app):
    app.click(("M", "blast"))
    app.manager.seek(2.8)
    assert app.shaker.offset.x == approx(1, abs=0.01) and whole(app).peak == approx(4, abs=0.01)
    app.click(("S", "blast"))
    assert whole(app).peak == approx(10, abs=0.1) and [
        each.peak for each in rows(app).values()
    ] == [4, 10]
    assert not app.session.unsaved


def test_a_click_tunes_a_row_and_a_click_on_a_play_goes_to_it(app):
    app.play(1)
    app.click(("row", "blast"), 0.2)
    assert app.bench.selection.name == "blast" and app.manager.time == approx(1)
    drag(app, place(app, "shot", 1.5))
    assert app.bench.selection.name == "shot" and 1.3 < app.manager.time < 1.5
    app.gui.give_focus(("row", "shot"))
    app.press("right")
    assert 2.3 < app.manager.time < 2.5


def test_a_rows_size_tunes_its_preset_as_one_step_beside_the_saved_figures(app):
    app.press("v")
    box = app.box(("size", "blast"))
    drag(app, (box.mid_x, box.mid_y), (box.x + 20, box.mid_y), (box.x - 50, box.mid_y))
    assert (rows(app, 0)["blast"].peak, rows(app, 1)["blast"].peak) == (0.25, 10)
    assert (whole(app, 0).peak, whole(app, 1).peak) == approx((4, 11), abs=0.1)
    app.press("ctrl+z")
    assert not app.session.unsaved


def test_another_preset_is_tried_in_a_rows_place_and_one_click_keeps_its_layers(app):
    before = app.session.presets["blast"]
    app.choose(("row menu", "blast"), "Try another here…")
    app.pick_by_typing("spare")
    assert [row.part.playing for row in app.bench.mixing.rows] == ["shot", "spare"]
    assert rows(app)["blast"].peak < 5 and not app.session.unsaved
    app.click(("keep", "blast"))
    assert app.session.presets["blast"].layers == app.session.presets["spare"].layers
    assert not app.gui.find(("keep", "blast"))
    app.press("ctrl+z")
    assert app.session.presets["blast"] == before and rows(app)["blast"].peak == 10


def test_a_duplicate_is_tried_in_its_originals_row_and_adds_no_play(app):
    before = whole(app)
    app.click(("row", "blast"), 0.2)
    app.press("ctrl+d", "enter")
    assert [row.part.playing for row in app.bench.mixing.rows] == ["shot", "blast_copy"]
    assert app.bench.selection.name == "blast_copy" and whole(app) == before


def test_beside_another_pane_a_chosen_preset_plays_by_itself_until_it_is_tried_in_a_row(app):
    app.press("v")
    app.bench.browser.feel("spare")
    app.lay_out()
    assert len(rows(app)["spare"].times) == 1
    app.choose(("row menu", "blast"), "Try another here…")
    app.pick_by_typing("spare")
    assert sum(len(each.times) for each in rows(app).values()) == len(FIGHT)


def test_keeping_layers_names_what_is_not_kept(app):
    app.choose(("row menu", "shot"), "Try another here…")
    app.pick_by_typing("spare")
    app.click(("keep", "shot"))
    assert "keeps its own settings for repeats" in app.bench.notices.text


def test_a_solo_follows_its_presets_rename(app):
    app.click(("S", "blast"))
    app.click(("row", "blast"), 0.2)
    app.press("ctrl+r")
    app.type("boom")
    app.press("enter")
    assert list(rows(app)) == ["shot", "boom"] and whole(app).peak == approx(10, abs=0.1)


def test_undo_goes_back_through_every_row_and_comparing_is_of_the_row_last_sized(app):
    app.click(("size", "shot"), 0.9)
    app.click(("size", "blast"), 0.1)
    app.press("v")
    assert app.labels == ["blast", "blast (saved)"]
    app.press("ctrl+z", "ctrl+z")
    assert not app.session.unsaved and app.bench.selection.name == "shot"
    app.press("ctrl+y")
    assert [draft.name for draft in app.session.unsaved] == ["shot"]


def test_a_preset_that_is_chosen_takes_no_events_place(app):
    app.bench.browser.feel("spare")
    app.lay_out()
    assert "not in this recording" in app.bench.notices.text and abs(app.offsets(0.15)).max() > 1
    app.press("ctrl+d", "enter", "k")
    app.manager.seek(0.75)
    assert [pane.rigs[0].offset.x for pane in app.manager.panes] == [4, 4]


def test_compare_still_puts_its_presets_in_the_featured_ones_place_and_the_row_says_so(start, root):
    app = start("fight", root=root, panes=["spare", "shot"])
    assert app.bench.mixing.rows[0].part[:3] == ("shot", "shot", "spare")
    assert rows(app, 0)["shot"].peak > 5 and rows(app, 1)["shot"].peak == 4
    app.click(("end trial", "shot"))
    assert app.labels == ["shot", "shot"]


def test_a_drag_loops_a_stretch_which_the_view_follows_and_the_wheel_zooms(app):
    drag(app, place(app, "shot", 1), place(app, "shot", 2))
    assert app.bench.mixing.window == approx((1, 1), abs=0.15)
    for _ in range(6):
        app.play(0.3)
        assert 0.98 <= app.manager.time <= 2.02
    app.click(("plays", None))
    app.play(1.1)
    assert app.manager.time > 2 and app.bench.mixing.window == (0, 4)
    app.gui.scroll(*place(app, "shot", 3), 2)
    assert app.bench.mixing.window.span == approx(4 / 1.25**2)
    app.manager.seek(0.5), app.press("shift+l"), app.manager.seek(0.8), app.press("shift+l")
    assert app.manager.transport.stretch == (0.5, 0.8)


def test_each_of_thirty_rows_can_be_reached_in_the_smallest_window(start, root):
    presets = "".join(f"  p{n:02}: {{kind: spring, amplitude: {n + 1}}}\n" for n in range(30))
    cues = "".join(f"  - {{time: {n / 20}, play: p{n % 30:02}}}\n" for n in range(60))
    write(root / "scenes/many.yaml", f"scope: scene\npresets:\n{presets}timeline:\n{cues}")
    app, seen = start("many", root=root, size=(960, 540)), set()
    for _ in range(15):
        seen |= {
            each.id[1]
            for each in app.gui.regions
            if isinstance(each.id, tuple) and each.id[0] == "size" and each.id[1:]
        }
        app.gui.scroll(40, app.box(("plays", None)).y - 10, -1)
        app.lay_out()
    assert len(seen) == 30 and app.screen.panes_box.height > 200


def test_a_fight_of_the_platformer_is_balanced_with_the_mouse_alone(
    start, tmp_path, gl_window, capsys
):
    from arcade import key

    home = tmp_path / "platformer"
    shutil.copytree(ROOT / "docs/examples/platformer", home, ignore=lambda *_: ["scenes"])
    colour, game = gl_window.background_color, runpy.run_path(str(home / "game.py"))["Game"](home)
    recorder = game.shake.record()
    for frame in range(480):  # the hero runs to and fro and jumps, and once a far bomb goes off
        game.held = {key.RIGHT if frame % 160 < 80 else key.LEFT}
        if frame % 100 == 0:
            game.held.add(key.UP)
        if frame == 200:
            game.shake.play("bomb", at=(game.player.center_x + 950, game.player.center_y))
        game.on_fixed_update(1 / 60)
        game.on_update(1 / 60)
    recorder.save(home / "scenes/fight.yaml")
    gl_window.background_color = colour
    before = measured(capsys, "fight", "--workspace", home)
    assert before["presets"]["bomb"]["peak"] < 1.5 * before["presets"]["landing"]["peak"]

    app = start("fight", root=home)
    app.click(("size", "run"), 0.05)
    app.click(("size", "landing"), 0.4)
    app.click(("fatigue",), 0.1)
    app.click(("size", "bomb"), 0.85)
    app.click("save")
    after = measured(capsys, "fight", "--workspace", home)
    assert after["presets"]["bomb"]["peak"] > 3 * after["presets"]["landing"]["peak"]
    assert before["calm"] < 0.7 < 0.85 < after["calm"] and not app.session.unsaved


def test_the_rows_stay_while_the_selected_one_is_worked_out_again(app):
    app.press("v")
    app.bench.instruments.worker.start()  # and never allowed to run
    app.click(("row", "blast"), 0.2)
    assert app.bench.selection.name == "blast" and list(rows(app)) == ["shot", "blast"]


def test_save_writes_a_row_whose_place_another_preset_is_being_tried_in(app, root):
    app.click(("size", "shot"), 0.9)
    app.choose(("row menu", "shot"), "Try another here…")
    app.pick_by_typing("spare")
    app.click("save")
    assert load_presets(root)["shot"].layers[0].amplitude > 20
