"""The Layers view, by pointer and by keyboard."""

import numpy as np
import pytest
from pytest import approx

from showcase.shake import load_presets
from showcase.shake.kinds import Curve
from showcase.ui.session.selection import ScopeView
from tests.support.files import write
from tests.ui.lanes import (
    PRESETS,
    dip_by_hand,
    drag,
    handle,
    lane,
    many_keys,
    many_layers,
    move,
    write_presets,
)
from tests.ui.pixels import crop, same


@pytest.fixture
def app(start, root):
    write_presets(root)
    return start(root=root, panes=["stomp"])


def names(app):
    return [layer.name for layer in app.playing.layers]


def keys(app):
    return app.playing.layers[0].kind.keys


def select(app, index):
    app.click(("head", index), 0.2)


def test_one_pane_opens_on_its_layers_and_several_on_the_plot_that_compares_them(start):
    app = start()
    assert app.gui.find(("lane", 1)) and not app.gui.find("plot")
    app.press("2")
    assert app.gui.find("plot")
    app.click(("scope", ScopeView.LAYERS))
    assert app.gui.find(("lane", 1))


@pytest.mark.parametrize(
    ("name", "was"), [("attack", 0.1), ("hold", 0.1), ("duration", 0.8), ("delay", 0)]
)
def test_a_handle_stays_under_the_pointer_and_its_drag_is_one_step(app, name, was):
    select(app, 1)
    before, (x, y), axes = app.playing, handle(app, name), lane(app, 1).axes
    app.grab(x, y)
    for way in (0.1, 0.3, 0.2):
        move(app, x + way / axes.pixel, y)
        assert getattr(app.playing.layers[1], name) == approx(was + way)
        assert handle(app, name)[0] == approx(app.gui.pointer[0], abs=2)
        assert lane(app, 1).axes == axes
    app.drop()
    app.press("ctrl+z")
    assert app.playing == before and not app.bench.undo.can_undo


def test_the_top_sets_the_size_the_slope_the_fade_and_the_tail_the_release(app):
    select(app, 1)
    x, y = handle(app, "size")
    app.grab(x - 40, y)
    move(app, x - 40, y - 12)
    assert handle(app, "size")[1] == approx(y - 12, abs=1)
    app.drop()
    assert app.playing.layers[1].amplitude > 12
    x, y = handle(app, "fade")
    drag(app, (x, y), (x, y + 6))
    assert app.playing.layers[1].fade.endswith("_in")

    app.bench.comparison.show_presets(["hum"])
    app.lay_out()
    x, y = handle(app, "release")
    drag(app, (x, y), (x + 0.2 / lane(app, 0).axes.pixel, y))
    assert app.playing.layers[0].release == 0.5 and app.playing.sustained


def test_a_lane_that_is_not_selected_is_dragged_in_one_go_while_the_open_curve_holds_still(app):
    echo, editor = lane(app, 2), app.box(("keys", 0))
    app.grab(echo.x_of(0.3), echo.y_of(-0.9))
    move(app, echo.x_of(0.4), echo.y_of(-0.9))
    assert app.playing.layers[2].delay == 0.6 and app.box(("keys", 0)) == editor
    app.drop()
    assert not app.gui.find(("keys", 0))


def test_escape_cancels_a_drag_and_keeps_what_could_be_redone(app):
    select(app, 1)
    app.enter(("layers", 1, "amplitude"), "9")
    app.press("ctrl+z")
    before, (x, y) = app.playing, handle(app, "duration")
    app.grab(x, y)
    move(app, x - 80, y)
    app.press("delete", "ctrl+z", "escape")
    move(app, x - 120, y)
    app.drop()
    assert app.playing == before and not app.bench.undo.can_undo
    app.press("ctrl+y")
    assert app.playing.layers[1].amplitude == 9


def test_escape_cancels_the_drag_of_a_slider_too(app):
    before, box = app.playing, app.box(("layers", 0, "amplitude"))
    app.grab(box.x + 20, box.mid_y)
    assert app.playing != before
    app.press("escape")
    assert app.playing == before and not app.bench.undo.can_undo


@pytest.mark.parametrize("tab", [0, 1])
@pytest.mark.parametrize("name", ["key", "size", "duration"])
def test_every_frame_of_a_drag_is_what_drawing_it_all_anew_gives(app, name, tab):
    app.press(*["y"] * tab, "space")
    if name == "duration":
        select(app, 1)
    if name == "key" and not tab:
        app.box(("layers", 0, "keys", 0, "time"))
    app.manager.seek(app.manager.latest_play().time + (0.6 if name == "duration" else 0.05))
    app.lay_out()
    x, y = handle(app, name)
    app.grab(x, y)
    move(app, x + 5, y + 5)
    first = app.picture("whole")
    move(app, x + 20, y + 14)
    kept = app.picture("whole")
    app.gui.touch()
    assert same(kept, app.picture("whole"))
    for box in (app.screen.panes_box, app.box("panel")):
        assert not same(crop(first, box), crop(kept, box))


def test_a_key_is_added_moved_and_removed(app):
    editor = lane(app, 0)
    x_before = app.playing.layers[0].kind.sample(0.2, 0).x
    place = editor.x_of(0.2), editor.y_of(0.8)
    drag(app, place)
    assert len(keys(app)) == 4
    drag(app, place)
    assert (keys(app)[2].time, keys(app)[2].y) == (0.2, 0.8)
    assert keys(app)[2].x == approx(x_before, abs=1e-3)
    drag(app, place, (editor.x_of(2), editor.y_of(-5)))
    assert (keys(app)[2].time, keys(app)[2].y) == (0.299, -1)
    app.press("delete")
    assert [key.time for key in keys(app)] == [0, 0.1, 0.3, 0.5]
    app.press(*["delete"] * 5)
    assert len(keys(app)) == 1 and "needs this key" in app.bench.notices.text


def test_a_channel_with_no_size_gets_one_when_it_is_drawn(app):
    app.click(("keys of", 2))
    drag(app, *dip_by_hand(lane(app, 0), 0.8))
    layer = app.playing.layers[0]
    assert layer.roll == 2 and min(key.roll for key in layer.kind.keys) == approx(-0.8, abs=0.1)
    assert layer.kind.sample(0.1, 0)[:2] == approx((0.5, -1))
    app.press("ctrl+z")
    assert not app.bench.selection.draft.dirty


def test_the_key_where_strokes_start_is_dragged_after_a_click_on_it(app):
    editor = lane(app, 0)
    origin = editor.x_of(0), editor.y_of(0)
    drag(app, origin)
    drag(app, origin, (origin[0], editor.y_of(0.5)))
    assert (keys(app)[0].time, keys(app)[0].y, len(keys(app))) == (0, 0.5, 4)


def test_the_bar_moves_a_curve_and_its_end_stretches_it(app):
    pixel, (x, y) = lane(app, 0).axes.pixel, handle(app, "length")
    drag(app, (x, y), (x + 0.5 / pixel, y))
    assert [key.time for key in keys(app)] == [0, 0.2, 0.6, 1]
    drag(app, (x, y), (x + 0.1 / pixel, y))
    assert app.playing.layers[0].delay == 0.1
    app.click("keys")
    assert app.gui.find(("handle", "attack"))


def test_the_wheel_zooms_about_the_pointer_and_fit_goes_back(app):
    whole = lane(app, 1)
    x, y = whole.x_of(0.4), whole.y_of(0)
    app.gui.scroll(x, y, 3)
    app.lay_out()
    assert lane(app, 1).axes.pixel < whole.axes.pixel / 1.5
    assert lane(app, 1).x_of(0.4) == approx(x)
    app.click("fit")
    assert lane(app, 1).axes == whole.axes


def test_the_ruler_scrubs(app):
    drag(app, (lane(app, 0).x_of(0.1), app.box("ruler").mid_y))
    assert app.manager.transport.paused
    assert app.manager.time == approx(app.manager.latest_play().time + 0.1)


def test_the_height_is_dragged_and_remembered(app, start):
    edge = app.box("scope edge")
    drag(app, (edge.mid_x, edge.mid_y), (edge.mid_x, edge.mid_y - 100))
    assert start().box("scope edge").y == app.box("scope edge").y == edge.y - 100
    drag(app, (edge.mid_x, edge.mid_y - 100), (edge.mid_x, -500))
    assert start(size=(960, 540)).screen.panes_box.height > 100


def test_layers_are_named_duplicated_and_reordered_and_keep_their_comments(app, root):
    app.click(("M", 1))
    select(app, 2)
    head = app.box("lane head")
    for _ in range(2):
        drag(app, (head.x + 50, head.y + 12))
    app.type("after: shock")
    app.press("enter")
    head = app.box(("head", 0))
    drag(app, (head.x + 40, head.y + 12), (head.x + 40, head.y + 70), (head.x + 40, head.y + 400))
    assert names(app) == ["rattle", "after: shock", "dip"]
    assert app.bench.preview.mutes_of(app.bench.selection.draft).muted == {0}
    app.press("ctrl+z")
    assert app.bench.preview.mutes_of(app.bench.selection.draft).muted == {1}
    app.press("ctrl+y", "ctrl+s")
    path = root / "config/presets/mine.yaml"
    lines = PRESETS.replace("name: echo", 'name: "after: shock"').splitlines()
    saved = path.read_text().replace("'", '"').splitlines()
    assert saved == [*lines[:3], *lines[8:10], *lines[3:8], lines[10]]

    head = app.box(("head", 0))
    app.gui.open_menu(head.x + 20, head.mid_y)
    app.lay_out()
    app.click(("item", 1))  # Duplicate
    assert names(app) == ["rattle", "rattle 2", "after: shock", "dip"]
    app.press("ctrl+s")
    assert load_presets(path)["stomp"] == app.bench.selection.draft.preset


def test_all_of_it_by_keyboard(app):
    def tab_to(id):
        for _ in range(24):
            if app.gui.focus != id:
                app.press("tab")
        assert app.gui.focus == id

    app.press("i", "f3")
    tab_to(("handle", "key"))
    app.press("ctrl+right", "up", "shift+up", "right", "enter")
    assert (keys(app)[1].time, keys(app)[1].y, len(keys(app))) == (0.11, -0.94, 5)
    app.press("delete", "f3", "down")
    assert len(keys(app)) == 4
    wanted = {"delay": 0.01, "attack": 0.11, "hold": 0.11, "fade": "sine_out", "size": 7}
    for name, value in (wanted | {"duration": 0.81}).items():
        tab_to(("handle", name))
        app.press("right")
        assert getattr(app.playing.layers[1], name.replace("size", "amplitude")) == value
    app.press("f3", "ctrl+d", "ctrl+down", "up", "delete", "enter")
    app.type("grit")
    app.press("enter")
    assert names(app) == ["dip", "rattle", "grit"]
    tab_to("ruler")
    span = app.bench.lanes.window.span
    app.press("up", "right")
    assert app.bench.lanes.window.span < span and app.bench.lanes.window.start > 0


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_three_lanes_fit_and_any_of_32_can_be_reached(start, root, size):
    write(root / "config/presets/mine.yaml", PRESETS + many_layers())
    app = start(root=root, panes=["stomp"], size=size)
    assert app.gui.find(("keys", 0)) and app.gui.find(("lane", 2))
    app.bench.comparison.show_presets(["many"])
    app.press("f3")
    for index in range(32):
        opened = type(app.playing.layers[index].kind) is Curve
        body = app.gui.find(("keys" if opened else "lane", index)).box
        assert app.box("scope edge").bottom < body.y < body.bottom <= app.box("ruler").y
        app.press("down")
    assert app.gui.find("new layer").click is None
    head = app.box("lane head")
    app.gui.scroll(head.mid_x, head.mid_y, 99)
    app.lay_out()
    assert app.gui.find(("lane", 0))


def test_any_of_a_thousand_keys_can_be_dragged(start, root):
    write(root / "config/presets/mine.yaml", f"presets:\n{many_keys()}")
    app = start(root=root, panes=["dense"])
    before, whole = keys(app), lane(app, 0)
    for _ in range(2):
        app.gui.scroll(whole.x_of(5), whole.y_of(0), 8)
    app.lay_out()
    near = lane(app, 0)
    drag(app, (near.x_of(5), near.y_of(before[500].y)), (near.x_of(5), near.y_of(0.5)))
    changed = np.flatnonzero([old != new for old, new in zip(before, keys(app), strict=True)])
    assert list(changed) == [500] and keys(app)[500].y == 0.5


def test_long_lines_wrap_in_the_yaml_tab_and_the_caret_follows_the_rows(app):
    app.press("y", "f2", *["down"] * 7)  # the second row of the line of keys
    app.press("right", "right", "backspace")
    text = app.bench.selection.draft.text
    assert text.count("\n") == 9 and len(text.splitlines()[6]) == len(PRESETS.splitlines()[7]) - 3
    assert text.splitlines()[6].startswith("      keys: [{time: 0}, {time: 0.1, x: 0.5, y: -1}")
