"""Where a newcomer stumbled in the window."""

import pytest

from showcase.paint.fonts import text_width
from showcase.scene.workspace.checking import check_paths
from showcase.shake import load_presets
from showcase.ui import theme
from tests.support.files import write


def test_every_demos_title_fits_the_list(start):
    app = start()
    for name, file in app.session.catalog.scenes.items():
        assert text_width(file.title, theme.STRONG) <= app.box(("scene", name)).width - 10


@pytest.mark.parametrize(
    ("name", "unit", "size"), [("zoom_punch", "", 0.06), ("crate_hit", "px", 9), ("boat", "px", 12)]
)
def test_size_shows_what_is_felt_most(start, name, unit, size):
    declared, value = start(panes=[name]).bench.master.figure(name, "size")
    assert (declared.unit, value) == (unit, pytest.approx(size, rel=0.25))


@pytest.mark.parametrize("own", ["kind: noise, stacking: trauma, trauma: {add: 1}", "<<: *hurt"])
def test_leaving_trauma_leaves_nothing_to_warn_of(start, root, own):
    template = "x: &hurt {kind: noise, stacking: trauma, trauma: {add: 1}}\n" * ("<<" in own)
    path = write(root / "config/presets/mine.yaml", f"{template}presets:\n  mine: {{{own}}}\n")
    app = start(root=root, panes=["mine"])
    app.bench.selection.draft.set(("stacking",), "add")
    app.press("ctrl+s")
    assert load_presets(path)["mine"].stacking == "add" and check_paths([path]) == []


def test_a_scene_with_actors_and_no_world_has_something_to_see(start, root):
    write(root / "scenes/bare.yaml", "actors: {boss: {at: [200, 0]}}")
    picture = start("bare", root=root).picture("bare", 0.0)
    assert picture[100:300, 100:300].std(axis=(0, 1)).max() > 3  # the grid
    assert (picture[380, 820] != picture[380, 420]).any()  # the boss


def test_a_file_that_is_not_utf8_is_shown_typed_in_and_saved_with_its_bytes(start, root):
    path = root / "config/presets/mine.yaml"
    text = "presets:\n  mine:  # удар\n    kind: bob\n    amplitude: 3\n"
    path.write_bytes(text.encode("cp1251"))
    app = start(root=root, panes=["mine"])
    app.press("y")
    draft = app.bench.selection.draft
    draft.type(draft.text.replace("3", "4"))
    assert app.picture("whole").any()
    app.press("ctrl+s")
    assert path.read_bytes() == text.replace("3", "4").encode("cp1251")
