"""Every control is on the screen, apart from its neighbours, and within the keyboard's reach."""

from itertools import combinations

import pytest

from tests.support.files import SCENES, write
from tests.ui.pixels import crop, same

LONG = "地震 " + "a very long name " * 8


def controls(app):
    return [region for region in app.gui.regions if region.focusable]


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 < min(a.bottom, b.bottom) - max(a.y, b.y)


@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (1920, 1080)])
def test_no_control_is_off_the_screen_or_on_another(start, root, size):
    presets = "".join(f"  {LONG}{n}: {{kind: noise, duration: 1}}\n" for n in range(200))
    write(root / "config/presets/many.yaml", f"presets:\n{presets}")
    app = start(root=root, size=size)
    for scene in SCENES:
        app.session.open_scene(scene)
        for panes in (app.labels, [f"{LONG}{n}" for n in range(4)]):
            app.bench.comparison.show_presets(panes)
            app.press("j")
            # A lane's or a row's buttons lie over its head, on purpose.
            # Handles stand where the layer's numbers put them.
            over = ("view", "handle", "row")
            boxes = {each.id: each.box for each in controls(app) if each.id[0] not in over}
            boxes.pop("lane head", None)
            for id, box in boxes.items():
                assert 0 <= box.x <= box.right <= size[0], (scene, id)
                assert 0 <= box.y <= box.bottom <= size[1], (scene, id)
            for a, b in combinations(boxes, 2):
                assert not overlap(boxes[a], boxes[b]), (scene, a, b)


@pytest.mark.parametrize("key", ["tab", "shift+tab"])
@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_tab_reaches_every_control_and_those_that_need_scrolling(start, size, key):
    app = start(size=size)
    # A list's edges have no size. They only pass the focus on to a row that is out of sight.
    wanted, visited = {region.id for region in controls(app) if region.box.width}, []
    while app.gui.focus not in visited:
        visited.append(app.gui.focus)
        app.press(key)
        assert app.gui.find(app.gui.focus).box.width
    assert set(visited) >= wanted
    assert key != "tab" or set(visited) >= {("falloff",), "more"}


@pytest.mark.parametrize(("tab", "first"), [(0, ("size",)), (1, "yaml"), (2, ("stage", 0))])
def test_one_key_goes_to_the_tuning_controls(start, tab, first):
    app = start()
    app.press(*["y"] * tab, "t", "f2")
    assert app.gui.focus == first


def test_long_names_that_differ_at_their_ends_can_be_told_apart(start, root):
    presets = "".join(f"  {LONG}{end}: {{kind: noise}}\n" for end in "AB")
    write(root / "config/presets/long.yaml", f"presets:\n{presets}")
    apps = [start(root=root, panes=[LONG + end]) for end in "AB"]
    for id in ("tuned", ("chip", 0)):
        for app in apps:
            app.press("t" if id != "tuned" else "0")
        assert not same(*(crop(app.picture("whole"), app.box(id)) for app in apps))


def test_the_arrows_go_through_every_scene_even_one_that_they_could_steer(start):
    app = start()
    seen = set()
    for _ in SCENES:
        app.press("down")
        seen.add(app.session.file.name)
    assert sorted(seen) == SCENES


def test_one_click_plays_a_preset_and_one_more_sets_another_beside_it(start):
    app = start()
    app.press("j")
    app.click(("preset", "explosion_distant"))
    assert app.offsets(1.5).any()
    box = app.box(("preset", "explosion"))
    app.gui.move(box.mid_x, box.mid_y)
    app.lay_out()
    app.click(("beside", "explosion"))
    assert app.labels == ["explosion_distant", "explosion"]


def test_help_opens_and_closes(start):
    app = start()
    app.press("f1")
    assert app.gui.find("scrub") is None
    app.press("escape")
    assert app.gui.find("scrub")


def test_each_demos_title_and_description_are_whole_in_the_smallest_window(start, monkeypatch):
    app, texts = start(size=(960, 540)), []
    draw = app.gui.canvas.text
    monkeypatch.setattr(
        app.gui.canvas, "text", lambda *given: (texts.append(given[0]), draw(*given))
    )
    for name, file in app.session.catalog.scenes.items():
        app.session.open_scene(name)
        app.bench.browser.lists_presets = True  # or the list would have the title
        texts.clear()
        app.lay_out()
        assert file.title in texts and file.scene.description in texts
