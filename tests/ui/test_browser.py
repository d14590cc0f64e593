"""Finding, renaming and deleting presets."""

import pytest

from showcase.scene.workspace.starter import make_workspace
from showcase.shake import load_presets
from tests.support.files import replace_in, write

AMPLITUDE = ("layers", 0, "amplitude")
MINE = """
    presets:
      # the boss
      "stomp": &stomp {kind: spring, amplitude: 20px}  # heavy
      softer: {<<: *stomp, amplitude: 5}
      pistol: {kind: bob, amplitude: 1, duration: 1}
"""
LEVEL = """
    title: stomp
    preset: stomp   # mine
    compare: [stomp, softer]
    switches: {calm: {label: Calm, swap: {stomp: softer, pistol: 'stomp'}}}
    timeline: [{time: 1, play: &it stomp}, {time: 2, play: *it}]
"""
OWN = "{presets: {stomp: {kind: bob}}, preset: stomp}"


@pytest.fixture
def root(tmp_path):
    make_workspace(tmp_path, only_config=True)
    write(tmp_path / "config/presets/overrides.yaml", MINE)
    write(tmp_path / "scenes/level.yaml", LEVEL)
    write(tmp_path / "scenes/own.yaml", OWN)
    return tmp_path


def files(root):
    return {path.stem: path.read_text() for path in root.rglob("*.yaml")}


def listed(app):
    ids = [region.id for region in app.gui.regions]
    return [id[1] for id in ids if isinstance(id, tuple) and id[0] == "preset"]


def rename(app, text):
    app.press("ctrl+r")
    app.type(text)
    app.press("enter")


def test_the_users_own_come_first_typing_searches_and_new_stays_in_sight(start, root):
    app = start(root=root, size=(960, 540))
    app.click("fold list")
    assert app.gui.find("new")
    app.click(("list", 1))
    assert next(iter(app.bench.browser.preset_groups.items())) == (
        "yours",
        ["stomp", "softer", "pistol"],
    )
    app.press("0")
    assert not app.bench.preferences.intensity
    app.press("ctrl+f")
    app.type("Machine G")
    assert listed(app)[0] == "machine_gun" and app.gui.find("new")
    app.press("enter")
    assert app.bench.selection.name == "machine_gun"
    app.press("ctrl+f")
    app.type("zzz")
    assert listed(app) == []


@pytest.mark.parametrize("watching", [False, True])
def test_a_rename_changes_the_name_wherever_it_means_this_preset_and_is_undone(
    start, root, watching
):
    before, app = files(root), start("level", root=root)
    if watching:
        app.workspace.watch()
    app.enter(AMPLITUDE, "33")
    app.press("ctrl+r")
    assert "the scene level too. A game" in app.question.note
    app.press("escape")
    rename(app, "boss: big")
    after = files(root)
    assert after["overrides"] == before["overrides"].replace('"stomp"', '"boss: big"')
    level = before["level"].replace("'stomp'", "'boss: big'").replace("stomp", '"boss: big"')
    assert after["level"] == level.replace('title: "boss: big"', "title: stomp")
    assert after["own"] == before["own"] and not app.ui.troubles
    assert (app.bench.selection.name, app.playing.layers[0].amplitude) == ("boss: big", 33)

    app.enter(AMPLITUDE, "44")
    app.press("ctrl+z", "ctrl+z")
    assert files(root) == before and app.playing.layers[0].amplitude == 33
    assert [each.name for each in app.session.unsaved] == ["stomp"]
    app.press("ctrl+y", "ctrl+y", "ctrl+s")
    assert load_presets(root)["boss: big"].layers[0].amplitude == 44


def test_a_rename_that_cannot_be_done_whole_changes_nothing(start, root):
    before, app = files(root), start("level", root=root)
    rename(app, "explosion")
    assert app.gui.overlay
    app.press("escape")
    (root / "scenes/level.yaml").chmod(0o444)
    rename(app, "boss")
    assert app.gui.overlay and files(root) == before and app.bench.selection.name == "stomp"


def test_undoing_a_rename_keeps_what_has_changed_in_a_file_since(start, root):
    app = start("level", root=root)
    before = files(root)
    rename(app, "boss")
    replace_in(root / "scenes/level.yaml", "# mine", "# ours")
    app.press("ctrl+z")
    assert files(root) == before | {"level": before["level"].replace("# mine", "# ours")}


def test_a_delete_names_the_scenes_keeps_what_inherited_and_is_undone(start, root):
    before, softer = files(root), load_presets(root)["softer"]
    app = start(root=root, panes=["stomp"])
    app.press("ctrl+delete")
    assert "named in the scene level. A game that plays it" in app.question.text
    app.press("enter")
    assert dict(load_presets(root)).keys() == {"softer", "pistol"}
    assert load_presets(root)["softer"] == softer and app.bench.selection.name == "explosion"
    app.click("undo")
    assert files(root) == before and app.bench.selection.name == "stomp" and not app.ui.troubles


def test_deleting_an_override_brings_back_the_built_in_preset_which_stays(start, root):
    app = start(root=root, panes=["pistol"])
    app.click(("list", 1))
    box = app.box(("preset", "pistol"))
    app.gui.move(box.mid_x, box.mid_y)
    app.lay_out()
    app.choose(("more", "pistol"), "Delete…")
    assert "The built-in preset comes back" in app.question.text
    app.press("enter")
    assert app.playing == load_presets()["pistol"] and not app.session.unsaved
    app.press("ctrl+delete")
    assert not app.gui.overlay and "not in your files" in app.bench.notices.text


def test_a_preset_that_is_in_no_file_is_renamed_and_deleted_too(start, root):
    before, app = files(root), start(root=root)
    app.click("new")
    app.press("enter")
    rename(app, "kick")
    app.press("ctrl+delete", "enter")
    assert "kick" not in app.session.presets and files(root) == before
    app.press("ctrl+z", "ctrl+s")
    assert load_presets(root).keys() == {"stomp", "softer", "pistol", "kick"}


def test_a_new_preset_shows_its_lane_in_a_scene_that_opens_on_a_plot(start):
    app = start("earthquake")
    app.press("i")
    app.click("new")
    app.press("enter")
    assert app.gui.find(("handle", "size"))
