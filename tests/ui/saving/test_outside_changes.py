"""Somebody else changes a file while the window is in the middle of something."""

import json

import pytest

from showcase.document import disk
from showcase.document.record import Renaming
from showcase.export.targets import Target
from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import OVERRIDES
from showcase.shake import load_presets
from showcase.ui.handoff.exporter import Handover
from showcase.ui.session.questions import Wait
from tests.support.files import replace_in, write
from tests.ui.lanes import handle, move, write_presets
from tests.ui.pixels import crop, same

AMPLITUDE = ("layers", 0, "amplitude")
HIT = "presets:\n  hit: {kind: noise, amplitude: 10, frequency: 8, duration: 1}\n"
RATTLE = "      - {name: rattle"
ABOVE_RATTLE = "      - {name: new, kind: bob, amplitude: 2, duration: 1}\n" + RATTLE


@pytest.fixture
def root(tmp_path):
    make_workspace(tmp_path / "workspace", only_config=True)
    return tmp_path / "workspace"


@pytest.fixture
def mine(root):
    return write(root / "config/presets/mine.yaml", HIT)


@pytest.fixture
def run(start, root, tmp_path):
    def run(*panes):
        app = start(root=root, panes=panes)
        app.bench.recovery.start(tmp_path / "state")
        app.lay_out()
        return app

    return run


@pytest.fixture
def live(run, mine):
    """Live has taken `hit` from 10 to 20."""
    app = run("hit")
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "20")
    assert hit(mine) == (20, 8, 0)
    return app


def hit(path, name="hit"):
    layer = load_presets(path)[name].layers[0]
    return layer.amplitude, layer.kind.frequency, layer.roll


def notice(app):
    """As the watcher does, a moment after a save."""
    app.workspace.refresh()
    app.lay_out()


def crash(app):
    """All that the end of a process does is to let go of its locks."""
    app.session.document.journal._file._lock.release()


def revert_by_button(app, run):
    app.click("revert")
    return app


def revert_and_quit(app, run):
    app.press("ctrl+q")
    app.answer("Revert and quit")
    return app


def revert_after_a_crash(app, run):
    crash(app)
    app = run()
    app.answer("Revert")
    return app


WAYS = pytest.mark.parametrize("revert", [revert_by_button, revert_and_quit, revert_after_a_crash])


@WAYS
@pytest.mark.parametrize("is_noticed", [True, False])
def test_revert_takes_back_only_what_live_changed(live, run, mine, revert, is_noticed):
    def edit():
        replace_in(mine, "frequency: 8", "frequency: 5, roll: 3")

    edit()
    if is_noticed:
        notice(live)
    revert(live, run)
    assert mine.read_text() == HIT.replace("frequency: 8", "frequency: 5, roll: 3")


@WAYS
@pytest.mark.parametrize(
    ("answer", "kept"), [("Keep the file's", 50), ("Go back", 10), ("Cancel", 50)]
)
def test_revert_asks_where_both_changed_a_field(live, run, mine, revert, answer, kept):
    replace_in(mine, "amplitude: 20, frequency: 8", "amplitude: 50, frequency: 5")
    app = revert(live, run)
    assert "amplitude (before Live 10, the file's 50)" in app.question.text
    app.answer(answer)
    assert hit(mine) == (kept, 5, 0)
    assert app.bench.has_quit == (revert is revert_and_quit and answer != "Cancel")


def test_what_a_second_window_saved_stays_and_counts_as_saved(live, run, mine):
    other = run("hit")
    other.enter(("layers", 0, "frequency"), "5")
    other.press("ctrl+s")
    notice(live)
    live.hold("b")
    assert (live.playing.layers[0].amplitude, live.playing.layers[0].kind.frequency) == (10, 5)
    live.let_go("b")
    live.click("revert")
    assert hit(mine) == (10, 5, 0)


def test_the_version_from_before_live_follows_a_rename_across_a_crash(live, run, mine):
    live.press("ctrl+r")
    live.type("boom")
    live.press("enter")
    revert_after_a_crash(live, run)
    assert mine.read_text() == HIT.replace("hit", "boom")


def test_so_it_does_if_the_crash_comes_right_after_the_file_is_written(live, run, mine):
    live.session.document.journal.renaming = Renaming(str(mine), "hit", "boom")
    live.session.document.journal.write()
    replace_in(mine, "hit:", "boom:")
    revert_after_a_crash(live, run)
    assert mine.read_text() == HIT.replace("hit", "boom")


def test_a_preset_that_has_gone_since_the_crash_can_be_brought_back(live, run, mine):
    replace_in(mine, "hit:", "boom:")
    app = revert_after_a_crash(live, run)
    app.answer("Bring it back")
    assert (hit(mine), hit(mine, "boom")) == ((10, 8, 0), (20, 8, 0))


def test_a_broken_file_does_not_cost_the_version_from_before(live, run, mine):
    good = mine.read_text()
    write(mine, f"<<<<<<< HEAD\n{good}")
    assert "Fix the file" in revert_after_a_crash(live, run).bench.notices.text
    write(mine, good)
    run().answer("Revert")
    assert hit(mine) == (10, 8, 0)


def test_what_version_0_2_kept_asks_since_it_cannot_tell_whose_change_it_is(live, run, mine):
    before = "{layers: [{kind: noise, frequency: 8, amplitude: 10, duration: 1}]}"
    state = {"value": before, "typed": None, "typed_over": "", "mistyped": None}
    state |= {"dropped": False, "dispute": None}
    kept = {"name": "hit", "path": str(mine), "after": "", "base": before, "state": state}
    record = {"version": 1, "presets": [kept | {"deleted_text": ""}], "stages": None}
    journal = live.session.document.journal._file.path
    journal.unlink()
    write(journal.parent / "live" / journal.name, json.dumps(record))
    revert_after_a_crash(live, run).answer("Go back")
    assert mine.read_text() == HIT


def test_live_writes_nothing_unless_the_originals_were_kept(run, mine, tmp_path):
    (tmp_path / "state").write_text("")
    app = run("hit")
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "20")
    assert (
        mine.read_text() == HIT and "cannot keep the version from before" in app.bench.notices.text
    )


@pytest.mark.parametrize(
    ("spoil", "mend"),
    [
        (
            lambda path: write(path, f"<<<<<<< HEAD\n{path.read_text()}"),
            lambda path: replace_in(path, "<<<<<<< HEAD\n", ""),
        ),
        (lambda path: path.chmod(0o444), lambda path: path.chmod(0o644)),
    ],
)
def test_what_live_could_not_write_is_written_once_the_file_is_mended(live, mine, spoil, mend):
    spoil(mine)
    live.enter(AMPLITUDE, "30")
    assert live.bench.notices.is_error and "amplitude: 20" in mine.read_text()
    mend(mine)
    live.play(0.05)
    assert hit(mine) == (30, 8, 0) and not live.bench.notices.text


def test_a_save_that_comes_while_ours_waits_for_the_disk_is_not_overwritten(run, mine, monkeypatch):
    app = run("hit")
    app.enter(AMPLITUDE, "20")
    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", lambda _: replace_in(mine, "frequency: 8", "frequency: 5"))
        app.press("ctrl+s")
    assert hit(mine) == (10, 5, 0)
    app.press("ctrl+s")
    assert hit(mine) == (20, 5, 0)


def layers(path):
    return [(each.name, each.amplitude) for each in load_presets(path)["stomp"].layers]


@pytest.mark.parametrize("is_live", [True, False])
@pytest.mark.parametrize("control", ["handle", "slider"])
@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_drag_never_overwrites_what_the_file_gained(
    run, root, is_live, control, is_noticed, monkeypatch
):
    monkeypatch.setattr("showcase.document.live._BETWEEN_WRITES", 0)
    path, app = write_presets(root), run("stomp")
    if is_live:
        app.press("ctrl+l")
    app.click(("head", 2))
    slider = app.box(("layers", 2, "duration"))
    x, y = handle(app, "duration") if control == "handle" else (slider.x + 60, slider.mid_y)
    app.grab(x, y)
    move(app, x - 20, y)

    def edit():
        replace_in(path, RATTLE, ABOVE_RATTLE)
        replace_in(path, "amplitude: 12", "amplitude: 13")

    edit()
    if is_noticed:
        notice(app)
    for step in (30, 40):
        move(app, x - step, y)
    app.drop()
    app.press("ctrl+s")
    assert layers(path) == [("dip", 30), ("new", 2), ("rattle", 6), ("echo", 13)]
    assert [each.duration for each in load_presets(path)["stomp"].layers[1:3]] == [1, 0.8]
    assert app.bench.selection.layer == 3


def open_rename(app):
    app.press("ctrl+r")
    app.type("boom")


def open_duplicate(app):
    app.choose("preset menu", "Duplicate…")


def open_delete(app):
    app.press("ctrl+delete")


def open_layer_menu(app):
    app.click("layer menu")
    app.press("down")


def open_kind_menu(app):
    app.click(("kind", 2))
    app.press("down")


def open_field_menu(app):
    app.click(("layers", 2, "fade"))
    app.press("down")


def open_preset_menu(app):
    app.click("tuned")


def begin_typing(app):
    app.click((("layers", 2, "amplitude"), "value"))
    app.type("77")


LAYER_MENUS = [open_layer_menu, open_kind_menu, open_field_menu, begin_typing]
ONE_LAYER = "presets: {stomp: {kind: noise, duration: 1}}\n"


@pytest.mark.parametrize(
    ("begin", "text"),
    [
        (each, HIT)
        for each in (open_rename, open_duplicate, open_delete, open_preset_menu, *LAYER_MENUS)
    ]
    + [(each, ONE_LAYER) for each in LAYER_MENUS],
)
def test_no_menu_or_dialog_acts_on_something_that_has_gone(run, root, begin, text):
    path, app = write_presets(root), run("stomp")
    app.click(("head", 2))
    begin(app)
    assert app.gui.overlay or app.gui.entry
    app.save_file(lambda: write(path, text))
    assert not (app.gui.overlay or app.gui.entry)
    app.press("enter")
    assert path.read_text() == text and not app.session.unsaved


@pytest.mark.parametrize("begin", [open_rename, open_delete])
def test_no_dialog_turns_to_the_built_in_preset_that_comes_back(run, mine, begin):
    write(mine, HIT.replace("hit", "pistol"))
    app = run("pistol")
    begin(app)
    write(mine, HIT.replace("10", "11"))
    notice(app)
    assert app.playing == load_presets()["pistol"] and not app.gui.overlay


def test_a_menu_stays_open_when_the_watcher_reports_lives_own_write(live):
    live.click("tuned")
    notice(live)
    assert live.session.defined["hit"].preset.layers[0].amplitude == 20 and live.gui.overlay


def test_a_kept_area_is_drawn_again_when_a_file_changes(run, mine):
    app = run("hit")
    before, slider = app.picture("whole"), app.box(AMPLITUDE)
    app.save_file(lambda: replace_in(mine, "amplitude: 10", "amplitude: 50"))
    assert not same(crop(before, slider), crop(app.picture("whole"), slider))


def test_an_export_goes_on_following_once_a_workspace_is_made_in_a_subfolder(start, tmp_path):
    app = start()
    app.bench.exporter.hand_over(Handover(Target.love, tmp_path / "shake", "Shake"))
    app.enter(AMPLITUDE, "33.25")
    app.press("ctrl+s")
    app.answer("Make it in shakes/")
    notice(app)
    assert "33.25" in (tmp_path / "shake/presets.lua").read_text()
    assert start(root=tmp_path / "shakes").bench.exporter.destinations


@pytest.mark.parametrize(("named", "is_renamed"), [("hit", False), ("pistol", True)])
def test_a_rename_stops_at_a_broken_scene_that_names_the_preset(run, root, mine, named, is_renamed):
    write(root / "scenes/level.yaml", f"preset: {named}\ntimeline: [{{time: 1\n")
    app = run("hit")
    app.press("ctrl+r")
    app.type("boom")
    app.press("enter")
    assert ("boom" in mine.read_text()) == is_renamed
    assert is_renamed or "level.yaml:" in app.question.refusal


def test_a_long_rename_shows_its_progress_while_the_scene_plays_on(run, root, mine):
    cues = "".join(f"  - {{time: {n / 100}, play: hit}}\n" for n in range(1000))
    scenes = [write(root / f"scenes/{n}.yaml", f"timeline:\n{cues}") for n in range(3)]
    app = run("hit")
    app.waits = False
    for each in scenes:  # the workspace has not seen this, so they have to be read again
        replace_in(each, "timeline:", "timeline:  # the fight")
    app.press("ctrl+r")
    app.type("boom")
    app.press("enter")
    assert isinstance(app.question, Wait) and app.question.share() < 1
    time, titles = app.manager.time, set()
    while isinstance(app.question, Wait):  # each of its frames is drawn with the old name
        titles.add(app.question.title)
        assert app.bench.selection.name == "hit"
        app.play(1 / 60)
    assert app.manager.time != time and titles == {"Renaming hit", "Reading the changed files"}
    assert all(each.read_text().count("play: boom") == 1000 for each in scenes)
    assert app.bench.selection.name == "boom" and not app.ui.troubles


@pytest.fixture
def copied(run, root):
    """Live has copied a built-in preset into the workspace, to change it."""
    app = run("pistol")
    app.press("ctrl+l")
    app.enter(AMPLITUDE, "20")
    assert hit(root / OVERRIDES, "pistol")[0] == 20
    return app


@pytest.mark.parametrize("watcher_has_seen_it", [True, False])
def test_revert_takes_out_the_copy_that_live_made_of_a_built_in_preset(
    copied, root, watcher_has_seen_it
):
    if watcher_has_seen_it:
        notice(copied)
    copied.click("revert")
    assert (root / OVERRIDES).read_text("utf-8") == "presets: {}\n"
    assert copied.playing == load_presets()["pistol"]
    notice(copied)
    assert (
        not copied.bench.renaming.is_own("pistol") and not copied.bench.selection.draft.can_revert
    )
    copied.press("ctrl+z")
    assert hit(root / OVERRIDES, "pistol")[0] == 20


@pytest.mark.parametrize("added", ["amplitude: 20  # mine", "amplitude: 20\n{}haptics: 2"])
def test_a_copy_that_somebody_has_added_to_stays(copied, root, added):
    path = root / OVERRIDES
    line = next(each for each in path.read_text("utf-8").splitlines() if "amplitude: 20" in each)
    indent = " " * line.index("amplitude")
    replace_in(path, line, indent + added.format(indent))
    copied.click("revert")
    assert hit(path, "pistol")[0] == load_presets()["pistol"].layers[0].amplitude
    assert added[-6:] in path.read_text("utf-8")


def test_a_copy_that_was_kept_is_the_users_from_then_on(copied, root):
    copied.press("ctrl+l")
    assert "pistol now count as saved" in copied.bench.notices.text
    copied.press("ctrl+l")
    copied.enter(AMPLITUDE, str(load_presets()["pistol"].layers[0].amplitude))
    assert load_presets(root / OVERRIDES)["pistol"] == load_presets()["pistol"]
