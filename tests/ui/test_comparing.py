"""Panes, the instruments and the transport."""

import json
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from showcase.cli import main
from showcase.scene.playback.caller import FEATURED
from showcase.shake.presets.registry import KINDS, name_of
from tests.ui.pixels import same


def readings(app):
    return [reading.measures for reading in app.bench.instruments.readings.by_pane]


def test_a_panes_preset_is_found_by_typing(start):
    app = start()
    app.press("3", "x", "p")
    app.type("shotg")
    app.press("enter")
    assert len(app.labels) == 3
    assert app.labels[:2] == ["explosion", "shotgun"]


def test_a_scene_keeps_its_panes_while_another_is_visited(start):
    app = start(panes=["pistol", "shotgun"])
    app.choose("scenes", "Earthquake")
    assert app.labels == ["earthquake"]
    app.click(("scene", "explosion"))
    assert app.labels == ["pistol", "shotgun"]


def test_a_click_in_one_pane_sets_off_the_same_event_in_all(start):
    app = start(panes=["pistol", "shotgun", "pistol"])
    app.play(1.5)
    app.click(("view", 1, 0), 0.2)
    app.play(0.03, dt=0.01)
    first, second, third = (pane.rigs[0].camera.offset for pane in app.manager.panes)
    assert any(first)
    assert any(second)
    assert first == third != second


def test_a_preset_is_set_beside_itself_as_each_other_kind(start):
    app = start()
    seen = []
    for _ in range(len(KINDS) - 1):
        app.press("k")
        assert app.labels[0] == "explosion"
        seen.append(type(app.manager.panes[1].featured(0).layers[0].kind))
    assert set(seen) == set(KINDS.values()) - {KINDS["directional"]}


def test_a_preset_is_set_beside_its_saved_version(start):
    app = start()
    app.enter(("layers", 0, "amplitude"), "40")
    app.press("v")
    assert [pane.featured(0).layers[0].amplitude for pane in app.manager.panes] == [40, 22]


def test_match_strength_scales_the_panes_to_one_rms(start):
    app = start(panes=["explosion", "pistol", "thunder"])
    own = [each.rms for each in readings(app)]
    app.press("m")
    assert [each.rms for each in readings(app)] == approx([own[0]] * 3, rel=0.01)
    assert [pane.scale for pane in app.manager.panes] == approx(
        [own[0] / rms for rms in own], rel=0.01
    )
    app.press("m")
    assert [each.rms for each in readings(app)] == own


def test_the_flip_view_shows_one_pane_at_full_size(start):
    alone = start(panes=["shotgun"]).picture(time=0.48)
    app = start(panes=["pistol", "shotgun"])
    app.press("f")
    assert not same(app.picture(time=0.48), alone)
    app.press("x")
    assert same(app.picture(time=0.48), alone)


def test_a_pane_at_30_fps_holds_each_frame_for_two(start):
    app = start(panes=["explosion", "explosion"])
    app.press("g", "r")
    slow = app.offsets(1)
    app.press("r")
    full = app.offsets(1, pane=1)
    assert slow[1::2] == approx(full[1::2])
    assert slow[2::2] == approx(full[1:-1:2])


def test_every_kind_shows_them_all_and_a_click_opens_one_for_tuning(start):
    app = start("every_kind")
    pane = app.manager.panes[0]
    assert [type(pane.featured(n).layers[0].kind) for n in range(len(app.slots))] == [
        *KINDS.values()
    ]
    app.click(("view", 0, list(KINDS).index("spring")))
    assert type(app.bench.selection.draft.preset.layers[0].kind) is KINDS["spring"]


def kinds_shown(app):
    return [name_of(slot.rig.presets[FEATURED].layers[0].kind) for slot in app.slots]


def test_every_kind_in_several_panes_shows_each_preset_as_the_chosen_kind(start):
    app = start("every_kind", panes=["hit", "explosion", "shotgun", "pistol"])
    assert kinds_shown(app) == ["directional"] * 4
    app.click(("pane kind", list(KINDS).index("spring")))
    assert kinds_shown(app) == ["spring"] * 4
    app.press("r")
    assert kinds_shown(app) == ["spring"] * 4
    app.press("1")
    assert kinds_shown(app) == list(KINDS)
    assert app.bench.selection.name == "hit_spring"
    assert not app.gui.find(("pane kind", 0))


def test_more_panes_in_every_kind_put_the_selected_kind_beside_others(start):
    app = start("every_kind")
    app.click(("view", 0, list(KINDS).index("bob")))
    app.press("2")
    assert kinds_shown(app) == ["bob", "random"]
    app.press("x")
    app.click(("pane kind", list(KINDS).index("curve")))
    assert kinds_shown(app) == ["bob", "curve"]
    assert app.playing == app.session.presets["hit_curve"]


def test_the_table_has_the_numbers_that_the_command_prints(start, capsys):
    names = ["explosion", "earthquake", "wall_bump"]
    with pytest.raises(SystemExit):
        main(["measure", *names, "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert [asdict(each) for each in readings(start(panes=names))] == list(printed.values())


def test_the_scope_of_a_scene_shows_what_is_still_to_come(start):
    app = start("earthquake")
    [foreseen] = app.bench.instruments.traces.by_pane
    assert abs(foreseen.values[:301]).max() > 3
    assert app.offsets(5) == approx(foreseen.values[1:301], abs=1e-6)


def test_the_transport_pauses_steps_slows_and_scrubs(start):
    app = start()
    app.play(1)
    app.press("space")
    app.play(1)
    assert app.manager.time == approx(1)
    app.press("period", "period", "comma")
    assert app.manager.time == approx(1 + 1 / 60)
    app.click("scrub", 0.5)
    assert app.manager.time == approx(3)
    for speed, then in ((0.25, 3.25), (0.1, 3.35)):
        app.press("bracketleft")
        app.manager.transport.paused = False
        app.play(1)
        assert (app.manager.transport.speed, app.manager.time) == approx((speed, then))


def test_with_the_loop_off_the_next_lap_is_still(start):
    app = start("random_vs_continuous")
    app.press("l")
    offsets = app.offsets(8)
    assert offsets[:240].any()
    assert not np.any(offsets[240:])


@pytest.mark.parametrize(("suffix", "frames"), [(".png", 1), (".gif", 5), (".webp", 6)])
def test_the_window_saves_what_it_shows_and_never_overwrites(start, root, suffix, frames):
    (root / "scenes/short.yaml").write_text(
        "loop: 0.1\ntimeline: [{time: 0}]\nworld: {parts: [{box: [50, 50]}]}"
    )
    taken = root.parent / f"short-1{suffix}"
    taken.write_text("mine")
    app = start("short", root=root)
    app.play(0.05)
    app.press("f12" if suffix == ".png" else "shift+f12")
    if suffix != ".png":
        app.answer({".gif": "GIF", ".webp": "WebP"}[suffix])
    app.finish_waiting()
    with Image.open(root.parent / f"short-2{suffix}") as saved:
        assert (saved.n_frames, saved.size) == (frames, app.screen.panes_box[2:])
    assert taken.read_text() == "mine"
    assert (app.manager.time, app.manager.transport.paused) == (approx(0.05), False)


@pytest.mark.parametrize(
    "leave", [lambda app: app.press("1"), lambda app: app.bench.comparison.close(0)]
)
def test_the_saved_version_is_never_left_as_the_only_pane(start, leave):
    app = start()
    app.press("v", "x")
    leave(app)
    app.enter(("layers", 0, "amplitude"), "55")
    assert app.labels == ["explosion"] and app.playing.layers[0].amplitude == 55


def test_a_drag_that_passes_over_a_pane_does_not_offer_to_close_it(start):
    app = start(panes=["explosion", "pistol"])
    pane, slider = app.slots[0].box, app.box(("size",))
    app.grab(slider.mid_x, slider.mid_y)
    app.gui.move(pane.mid_x, pane.mid_y)
    app.lay_out()
    assert not app.gui.find(("close", 0))
    app.drop()
    app.click(("close", 0))
    assert app.bench.comparison.names == ["pistol"]


def test_matching_one_pane_leaves_nothing_switched_on(start):
    app = start()
    app.press("m", "2")
    assert [pane.scale for pane in app.manager.panes] == [1, 1]
