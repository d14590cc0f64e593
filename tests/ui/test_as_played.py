"""Full screen, and scenes that are drawn as a pixel-art game would draw them."""

import numpy as np
from pytest import approx

from tests.support.files import write
from tests.ui.pixels import centre_of, crop

MARKED = """
    presets: {hold: {kind: curve, amplitude: 42, keys: [{time: 0.1, x: 1}, {time: 9, x: 1}]}}
    preset: hold
    timeline: [{time: 0}]
    camera: %s
    world: {parts: [{box: [8, 8], at: [20, 10], colour: magenta}]}
"""


def marked(start, root, camera):
    write(root / "scenes/marked.yaml", MARKED % camera)
    app = start("marked", root=root)
    for stage in (0, 1):
        app.bench.preview.toggle_stage(stage)
    return app


def test_one_key_gives_the_panes_everything_and_they_still_take_clicks(start):
    app = start()
    app.press("f11")
    assert [tuple(slot.box) for slot in app.slots] == [(0, 0, 1280, 720)]
    assert not app.gui.find("save")
    app.grab(900, 200), app.drop()
    assert [call.action.at[0] > 0 for call in app.manager.take.calls if call.by_user] == [True]
    app.press("escape")
    assert app.gui.find("save")


def test_a_reference_height_makes_the_shake_a_share_of_the_picture(start, root):
    app = marked(start, root, "{reference_height: 360}")
    assert centre_of(app.picture(time=1), (255, 0, 255)) == approx((640 + 20 - 84, 350), abs=1)


def test_a_low_resolution_has_whole_large_pixels_and_a_click_lands_on_them(start, root):
    app = marked(start, root, "{resolution: 180, reference_height: 720, snap: 2}")
    picture = app.picture(time=1)
    assert (picture == picture[::4, ::4].repeat(4, 0).repeat(4, 1)).all()
    place = (640 + (20 - 10) * 4, 360 - 10 * 4)  # 42 px are 10.5 here, which snaps to 10
    assert centre_of(picture, (255, 0, 255)) == approx(place, abs=1)
    app.press("f11")
    app.picture("whole")
    app.grab(*place), app.drop()
    assert app.manager.take.calls[-1].action.at == approx((20, 10), abs=0.01)


def test_in_the_demo_only_the_snapped_view_keeps_the_colours_of_the_art(start):
    def colours(time):
        app.manager.seek(time)
        picture = app.picture("whole")
        boxes = (slot.box.inset(60, 100) for slot in app.slots)
        return [len(np.unique(crop(picture, box)[:60].reshape(-1, 3), axis=0)) for box in boxes]

    app = start("pixel_art")
    (still, same), (smooth, snapped) = colours(0.2), colours(1.13)
    assert still == same and smooth > 5 * still and snapped < 1.5 * still
