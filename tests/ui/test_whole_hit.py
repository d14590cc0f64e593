"""The three parts of a hit in the window."""

from itertools import pairwise

import pytest
from pytest import approx

from tests.ui.lanes import move
from tests.ui.pixels import same


def test_one_click_changes_what_a_lane_moves_and_a_victim_appears(start):
    app = start()
    rig, before = app.bench.selection.rig, app.picture(time=0.1)
    assert rig.stand_in is None
    app.click(("moves", 1))
    assert [layer.moves for layer in app.playing.layers][:2] == [None, "object"]
    assert not same(app.picture(time=0.1), before)
    app.manager.seek(0.8)
    assert any(rig.stand_in.offset)
    app.click(("moves", 1))
    assert app.playing.layers[1].moves == "view" and rig.stand_in is None


@pytest.mark.parametrize("scene", ["first_person", "pixel_art", "follow"])
def test_the_victim_is_seen_in_any_world(start, scene):
    plain, hit = (start(scene, panes=[name], intensity=0) for name in ("pistol", "charge"))
    assert not same(plain.picture(time=0.05), hit.picture(time=0.05))


def test_the_edge_of_the_hit_stop_is_dragged_stepped_and_undone(start):
    app = start("anatomy")
    edge, ruler = app.box("hit-stop"), app.box("ruler")
    per_pixel = app.bench.lanes.window.span / (ruler.width - 24)
    app.grab(edge.mid_x, edge.mid_y)
    for step in (30, 60):
        move(app, edge.mid_x + step, edge.mid_y)
    app.drop()
    dragged = app.playing.hit_stop
    assert dragged == approx(0.11 + 60 * per_pixel, abs=0.004)
    app.press("left")
    assert app.playing.hit_stop == approx(dragged - 0.005)
    app.press("ctrl+z", "ctrl+z")
    assert app.playing.hit_stop == 0.11


def test_a_pane_freezes_by_itself_and_catches_up_without_a_jump(start):
    app = start("anatomy")
    plain, *_, whole = (pane.rigs[0] for pane in app.manager.panes)
    shown = []
    for frame in range(108):
        app.manager.seek(frame / 60)
        assert plain.time == whole.time == plain.world_time
        shown.append(whole.world_time)
    steps = [(b - a) * 60 for a, b in pairwise(shown)]
    assert sum(step < 1e-6 for step in steps) == int(0.11 * 60) and max(steps) <= 1.31
    assert shown[43] == approx(0.7) and shown[-1] == plain.time


def test_each_pane_of_the_demo_adds_one_part(start):
    app = start("anatomy")
    app.manager.seek(0.715)
    rigs = [pane.rigs[0] for pane in app.manager.panes]
    parts = [(any(r.camera.offset), any(r.actors["dummy"].offset), r.camera.frozen) for r in rigs]
    assert parts == [(0, 0, 0), (1, 0, 0), (1, 1, 0), (1, 1, 1)]
