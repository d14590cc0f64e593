"""The demo is the hero, and the common edits come first."""

import pytest
from pytest import approx

from showcase.analysis.measures import measure
from showcase.analysis.sampling import sample
from showcase.shake import load_presets
from showcase.shake.kinds import Bob
from tests.support.files import SCENES, wait_for, write
from tests.support.xdo import real_window
from tests.ui.lanes import drag, write_presets

SIZE, LENGTH, PACE = ("size",), ("length",), ("pace",)


def share(app):
    return sum(box.width * box.height for _, _, box in app.slots) / app.size[0] / app.size[1]


def knob(app, id, value):
    """Where a slider has that value."""
    from showcase.ui.scope.scale import scale_of

    box, declared = app.box(id).inset(6, 0), app.bench.master.figure("explosion", id[0]).declared
    return box.x + box.width * scale_of(declared).share_of(value), box.mid_y


def test_three_real_actions_make_explosion_smaller_shorter_and_restarting(screen, start, root):
    twin, before = start(root=root), measure(sample(load_presets()["explosion"]))
    restart = twin.gui.find((("stacking",), 1)).box
    with real_window(["-m", "showcase"], screen, root) as window:
        window.drag(*knob(twin, SIZE, before.peak), *knob(twin, SIZE, before.peak * 2 / 3))
        window.drag(*knob(twin, LENGTH, 0.8), *knob(twin, LENGTH, 0.4))
        window.click(restart.mid_x, restart.mid_y)
        window.key("ctrl+s")
        wait_for(lambda: load_presets(root)["explosion"].stacking == "restart", "the save")
    shove, rattle = load_presets(root)["explosion"].layers
    assert (shove.amplitude, rattle.amplitude, rattle.roll) == approx((14.7, 2, 0.4), rel=0.06)
    assert (shove.hold, shove.duration, rattle.duration) == approx((0.04, 0.4, 0.4), rel=0.06)


def test_a_drag_scales_from_its_start_and_is_one_step_of_undo(start):
    app = start()
    first, (x, y) = app.playing, knob(app, SIZE, 21)
    drag(app, (x, y), (x - 400, y), (x + 30, y), (x, y))
    assert app.playing == first
    drag(app, (x, y), (x - 50, y), (x - 400, y))
    assert [each.amplitude for each in app.playing.layers] == approx([11 / 21, 1.5 / 21], rel=0.05)
    app.press("ctrl+z")
    assert app.playing == first


def test_the_sliders_take_typed_values_and_arrows_and_are_off_where_they_cannot_work(start, root):
    write(root / "config/presets/mine.yaml", "presets: {dip: {kind: curve, amplitude: 0, roll: 2}}")
    app = start(root=root)
    app.enter(PACE, "12 Hz")
    assert [each.kind.frequency for each in app.playing.layers] == [12, 24]
    app.enter(LENGTH, "400 ms")
    app.gui.give_focus(LENGTH)
    app.press("right")
    assert app.playing.layers[0].duration == 0.45
    app.bench.browser.feel("dip")
    app.lay_out()
    app.enter(SIZE, "4°")
    assert app.playing.layers[0].roll == approx(4, rel=0.03) and not app.gui.find(PACE)
    app.bench.browser.feel("earthquake")
    app.lay_out()
    assert app.gui.find(PACE) and not app.gui.find(LENGTH)


def test_all_down_to_more_is_in_sight_and_more_names_what_is_not_at_its_default(start):
    app = start()
    for id in (SIZE, LENGTH, PACE, (("stacking",), 1), ("falloff",), ("layers", 0, "amplitude")):
        assert app.gui.find(id)
    assert app.gui.find("more").tip == "Not at their defaults: hold, near, speed"
    assert not app.gui.find(("layers", 0, "hold"))
    app.click("more")
    assert app.gui.find(("layers", 0, "hold"))


def test_a_layers_controls_are_in_one_place_at_a_time(start):
    def places(id):
        return [each.box.x > app.size[0] - 272 for each in app.gui.regions if each.id == id]

    app = start()
    assert places(("M", 0)) == places("layer menu") == [False] and not places("layer")
    app.press("i")
    assert places(("M", 0)) == places("layer menu") == places("layer") == [True]


def test_a_curve_made_here_has_only_what_can_be_seen_and_a_channel_can_be_cleared(start, root):
    path, app = write_presets(root), start(root=root, panes=["hum"])
    app.choose("new layer", "curve")
    app.choose(("kind", 0), "curve")
    app.press("ctrl+s")
    assert "roll" not in path.read_text() and "zoom" not in path.read_text()
    app.bench.browser.feel("stomp")
    app.press("f3")
    app.click(("keys of", 0))
    app.choose("layer menu", "Clear its x")
    keys = app.playing.layers[0].kind.keys
    assert [(key.x, key.y) for key in keys] == [(0, 0), (0, -1), (0, 0.4), (0, 0)]


@pytest.mark.parametrize("in_workspace", [False, True])
def test_the_presets_that_only_teach_come_last(start, root, in_workspace):
    groups = start(root=root if in_workspace else None).bench.browser.preset_groups
    assert sorted([*groups.values()][-1]) == [
        "classic_directional",
        "classic_rumble",
        "explosion_random",
    ]


def test_the_tabs_stay_put_when_yaml_opens(start):
    app = start()
    places = [app.box(id) for id in (("tab", 0), ("tab", 2), "save")]
    app.click(("tab", 1))
    assert [app.box(id) for id in (("tab", 0), ("tab", 2), "save")] == places


@pytest.mark.parametrize(
    ("size", "least", "has_list"), [((1280, 720), 0.39, True), ((960, 540), 0.33, False)]
)
def test_the_panes_have_their_share_and_more_when_compared(start, size, least, has_list):
    app = start(size=size)
    alone = share(app)
    assert alone >= least and bool(app.gui.find(("scene", "trauma"))) == has_list
    for keys in ("2", "4", "y", "t"):
        app.press(keys)
        assert app.gui.find("shake") and app.gui.find("intensity")
        assert keys == "y" or share(app) > alone


def test_the_list_does_not_fold_under_the_pointer_that_uses_it(start):
    app = start()
    app.click(("scene", "trauma"))
    assert len(app.slots) > 1 and app.gui.find(("scene", "explosion"))


@pytest.mark.parametrize("size", [(1280, 640), (960, 540), (1920, 600), (960, 1000)])
def test_four_panes_are_never_slivers(start, size):
    app = start(size=size)
    app.press("4")
    assert all(0.8 < box.width / box.height < 2.7 for _, _, box in app.slots)


def test_a_trail_gives_way_to_a_cause_under_it(start):
    app = start()
    app.play(2.2)
    corner = app.slots[0].box.right - 50, app.slots[0].box.bottom - 50

    def is_dark():
        return app.picture("whole")[round(corner[1]) + 30, round(corner[0]) + 30].max() < 60

    assert is_dark()
    drag(app, corner)
    app.play(0.05)
    assert not is_dark()


def test_the_bob_switch_is_in_sight_only_where_something_bobs(start):
    app, bobbing = start(), []
    for scene in SCENES:
        app.session.open_scene(scene)
        app.lay_out()
        if app.gui.find("bob"):
            bobbing.append(scene)
    assert bobbing == ["first_person"]


def test_a_click_on_the_word_of_the_selected_layers_kind_opens_the_kinds(start):
    from showcase.ui.focus import LANE_HEAD

    app = start()
    app.press("ctrl+n", "enter")
    caret = app.box(("kind", 0))
    app.grab(app.box(LANE_HEAD).x + 36, caret.mid_y)
    app.drop()
    app.pick("bob")
    assert type(app.playing.layers[0].kind) is Bob


@pytest.mark.parametrize(("preset", "direction"), [("pistol", (-1, 0)), ("thunder", (0, -1))])
def test_a_new_spring_goes_the_presets_way_or_else_down(start, preset, direction):
    app = start(panes=[preset])
    app.choose("new layer", "spring")
    assert app.playing.layers[-1].kind.direction == direction


def test_a_passing_notice_leaves_a_dialog_as_it_is(start):
    app = start(size=(960, 540))
    app.press("ctrl+e")
    title = (slice(20, 56), slice(150, 600))
    before = app.picture("whole")[title]
    app.bench.notices.say("Saved explosion in config/presets/overrides.yaml")
    assert (app.picture("whole")[title] == before).all()
