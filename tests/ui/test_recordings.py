"""A recorded fight in the window, and Live."""

import pytest
from PIL import Image
from pytest import approx

from showcase.shake import Limit, Shaker, load_presets, load_stages
from tests.shake.recording.support import play_game
from tests.support.files import replace_in

AMPLITUDE = ("layers", 0, "amplitude")
FIGHT = {30: "pistol", 60: "pistol", 90: "explosion", 92: "explosion", 99: "shotgun", 150: "pistol"}


def record(root, name="fight", backdrop=None):
    shaker = Shaker(load_presets(root), stages=load_stages(root))
    recorder = shaker.record()
    game = play_game(shaker, 240, lambda f: f in FIGHT and shaker.play(FIGHT[f], strength=2))
    recorder.save(root / "scenes" / f"{name}.yaml", backdrop=backdrop)
    return game


def amplitude_in(root):
    return load_presets(root, built_in=True)["explosion"].layers[0].amplitude


@pytest.fixture
def clock(monkeypatch):
    from showcase.document import live

    now = [100.0]
    monkeypatch.setattr(live, "monotonic", lambda: now[0])
    return now


def test_an_open_window_offers_a_new_recording_and_every_lap_of_it_is_the_game(start, root):
    app, games = start(root=root), []
    app.save_file(lambda: games.append(record(root)))
    assert app.question.title == "Show the recording 'fight'?"
    app.press("enter")
    assert app.session.file.name == "fight" and app.session.departures == []
    for time in (1.6, 41.6, 2.6, 4):
        app.manager.seek(time)
        assert app.shaker.offset == approx(tuple(games[0][round(time * 60 - 1) % 240]), abs=1e-6)


def test_the_saved_pane_of_a_recording_has_no_change_at_all(start, root):
    game = record(root)
    app = start("fight", root=root)
    app.enter(AMPLITUDE, "40")
    app.press("v")
    app.click(("row", "explosion"), 0.2)
    app.enter(AMPLITUDE, "50")
    app.session.drafts.stages.set([*map(type, load_stages(root))].index(Limit), "pixels", 5)
    app.lay_out()
    for frame in (32, 95):
        app.manager.seek((frame + 1) / 60)
        tuned, saved = (pane.rigs[0].offset for pane in app.manager.panes)
        assert saved == approx(tuple(game[frame]), abs=1e-6) and tuned != approx(saved, abs=0.5)


def test_the_scope_knows_where_the_limit_holds_a_pile_up_back(start, root):
    record(root)
    app = start("fight", root=root)
    trace = app.bench.instruments.traces.by_pane[0]
    held = trace.times[trace.held]
    assert len(held) and held.min() > 1.5 and held.max() < 2.3


def test_a_recording_outside_its_workspace_says_so(start, root):
    record(root)
    (root / "config/presets/weapons.yaml").unlink()
    app = start("fight", root=root)
    assert "weapons.yaml, but the built-in one plays here" in app.bench.notices.text


def test_live_writes_a_drag_as_it_goes_and_the_old_version_stays_the_saved_one(start, root, clock):
    app = start(root=root)
    app.click("live")
    slider, written = app.box(AMPLITUDE), []
    app.grab(slider.mid_x, slider.mid_y)
    for step in range(1, 11):
        clock[0] += 0.07
        app.gui.move(slider.mid_x + 8 * step, slider.mid_y)
        app.lay_out()
        written.append(amplitude_in(root))
    app.drop()
    assert 3 <= len(set(written)) <= 5 and amplitude_in(root) == app.playing.layers[0].amplitude
    app.save_file(
        lambda: replace_in(root / "config/presets/impacts.yaml", "# the shove", "# a shove")
    )
    app.hold("b")
    assert app.playing.layers[0].amplitude == 22
    app.let_go("b")
    app.press("v")
    assert app.manager.panes[1].featured(0).layers[0].amplitude == 22
    app.press("ctrl+z")
    assert amplitude_in(root) == 22 and not app.bench.undo.can_undo
    app.press("ctrl+y")
    app.click("revert")
    assert amplitude_in(root) == 22


def test_save_makes_what_live_wrote_the_version_to_go_back_to(start, root):
    app = start(root=root)
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "30")
    app.press("ctrl+s")
    app.enter(AMPLITUDE, "40")
    assert amplitude_in(root) == 40
    app.click("revert")
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "50")
    assert amplitude_in(root) == 30


def test_the_stages_go_live_too_and_quitting_offers_to_go_back(start, root):
    app, before = start(root=root), load_stages(root)
    app.press("ctrl+l", "y", "y")
    index = [type(each) for each in before].index(Limit)
    app.enter(("stage", index, "pixels"), "7")
    assert load_stages(root)[index].pixels == 7
    app.press("ctrl+q")
    assert app.question.title == "Keep what Live has written?"
    app.answer("Revert and quit")
    assert load_stages(root) == before and app.bench.has_quit


def test_the_version_from_before_live_outlasts_a_crash(start, tmp_path):
    def started():
        app = start(root=tmp_path if (tmp_path / "config").exists() else None)
        app.bench.recovery.start(tmp_path / "state")
        app.lay_out()
        return app

    app = started()
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "41")
    app.answer("Make it here")
    assert amplitude_in(tmp_path) == 41
    app.session.document.journal._file._lock.release()  # as for a process that has died
    app = started()
    assert app.question.title == "Live was on when the window closed"
    app.press("enter")
    assert app.playing.layers[0].amplitude == 41 == amplitude_in(tmp_path)
    app.click("revert")
    assert amplitude_in(tmp_path) == 22


def test_live_asks_once_for_a_workspace_and_then_writes_all_that_is_unsaved(start, tmp_path):
    app = start()
    app.enter(AMPLITUDE, "41")
    for name in ("stomp", "thud"):
        app.bench.tuner.create(name)
    app.press("ctrl+l")
    app.play(0.1)
    app.answer("Make it here")
    assert app.question is None and app.session.unsaved == []
    assert sorted(load_presets(tmp_path)) == ["explosion", "stomp", "thud"]


def test_only_stages_that_were_saved_make_a_recording_depart(start, root):
    record(root)
    app = start("fight", root=root)
    index = [type(each) for each in load_stages(root)].index(Limit)
    app.press("ctrl+l", "y", "y")
    app.save_file(lambda: app.enter(("stage", index, "pixels"), "7"))
    assert app.session.departures == []
    app.press("ctrl+s")
    assert "the game had the stages" in app.gui.find(("not as recorded", 0)).tip


def test_a_recording_with_no_backdrop_has_something_to_see_shake(start, root):
    record(root)
    app = start("fight", root=root)
    moved = abs(app.picture(time=1.55) - app.picture(time=0.1)).max(axis=2) > 16
    assert moved.mean() > 0.03


@pytest.mark.parametrize("count", "1234")
def test_the_panes_of_a_recording_have_the_shape_of_its_game(start, root, count):
    record(root, backdrop=Image.new("RGB", (640, 480)))
    app = start("fight", root=root)
    app.press(count)
    room = app.screen.panes_box
    assert len(app.slots) == int(count)
    for _, _, box in app.slots:
        assert box.width == approx(box.height * 4 / 3, abs=1.5)
        assert room.holds(box.x, box.y) and room.holds(box.right - 1, box.bottom - 1)
