"""Which file wins, and what a change on disk does."""

from contextlib import closing

import pytest

from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import Workspace
from tests.support.files import SCENES, wait_for, write


def hit(amplitude, name="explosion"):
    return f"presets:\n  {name}: {{kind: noise, amplitude: {amplitude}, duration: 1}}\n"


def amplitude(workspace, scene=None, name="explosion"):
    catalog = workspace.catalog
    return catalog.presets(catalog.scenes.get(scene))[name].preset.layers[0].amplitude


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "config/showcase.yaml", "")
    return tmp_path


@pytest.fixture
def watched(root):
    with closing(Workspace(root)) as workspace:
        workspace.watch()
        yield workspace


def test_the_option_beats_the_scene_which_beats_the_workspace_which_beats_the_built_in(root):
    assert amplitude(Workspace(root)) == 22
    write(root / "config/presets/mine.yaml", hit(1))
    write(root / "scenes/level.yaml", hit(2))
    assert (amplitude(Workspace(root)), amplitude(Workspace(root), "level")) == (1, 2)
    assert amplitude(Workspace(root, write(root / "extra.yaml", hit(3))), "level") == 3


def test_a_workspace_overrides_a_built_in_scene_and_its_own_presets(root):
    write(root / "config/presets/mine.yaml", hit(9, "walk_bob_sway"))
    write(root / "scenes/explosion.yaml", "title: Mine")
    workspace = Workspace(root)
    assert amplitude(workspace, "first_person", "walk_bob_sway") == 9
    assert workspace.catalog.scenes["explosion"].title == "Mine"
    assert sorted(workspace.catalog.scenes) == SCENES


def test_a_file_that_is_broken_at_launch_leaves_the_rest(root):
    write(root / "config/presets/good.yaml", hit(1, "mine"))
    write(root / "config/presets/bad.yaml", "presets: [")
    write(root / "scenes/bad.yaml", "loop: soon")
    catalog = Workspace(root).catalog
    assert {"mine", "explosion"} <= catalog.presets().keys()
    assert sorted(catalog.scenes) == SCENES
    assert [problem.path.parent.name for problem in catalog.problems] == ["presets", "scenes"]


@pytest.mark.parametrize("broken", ["loop: soon", "preset: nope", "loop: [1"])
def test_a_broken_scene_leaves_its_last_good_version_until_it_is_mended(root, watched, broken):
    def loop():
        file = watched.catalog.scenes.get("level")
        return file and file.scene.loop

    path = write(root / "scenes/level.yaml", "loop: 3")
    wait_for(lambda: loop() == 3)
    write(path, broken)
    [problem] = wait_for(lambda: watched.catalog.problems)
    assert (problem.path, loop()) == (path, 3)
    write(path, "loop: 4")
    wait_for(lambda: loop() == 4)
    assert watched.catalog.problems == []


def test_a_scene_is_mended_by_adding_the_preset_that_it_names(root, watched):
    write(root / "scenes/level.yaml", "preset: mine")
    wait_for(lambda: watched.catalog.problems)
    write(root / "config/presets/mine.yaml", hit(1, "mine"))
    wait_for(lambda: not watched.catalog.problems)
    assert amplitude(watched, "level", "mine") == 1


def test_a_deleted_override_gives_way_to_the_built_in(root, watched):
    path = write(root / "config/presets/mine.yaml", hit(1))
    wait_for(lambda: amplitude(watched) == 1)
    path.unlink()
    wait_for(lambda: amplitude(watched) == 22)


def test_the_config_is_live(root, watched):
    write(root / "config/showcase.yaml", "stages: [{stage: limit, pixels: 5}]")
    [limit] = wait_for(lambda: watched.catalog.config.stages)
    assert limit.pixels == 5


def test_a_new_workspace_is_sound_and_never_overwrites(tmp_path):
    mine = write(tmp_path / "scenes/explosion.yaml", "title: Mine")
    _, kept = make_workspace(tmp_path)
    assert (kept, mine.read_text()) == ([mine], "title: Mine")
    assert Workspace(tmp_path).catalog.problems == []
    for path in set(tmp_path.rglob("*.yaml")) - {mine}:
        link = path.read_text("utf-8").splitlines()[0].split("$schema=")[1]
        assert (path.parent / link).is_file()


def test_unknown_presets_count_towards_a_file_s_cap(tmp_path):
    cues = "".join(f"  - {{time: 0, play: missing_{number}}}\n" for number in range(500))
    scene = write(tmp_path / "a.yaml", f"timeline:\n{cues}")
    problems = Workspace(None, scene=scene).catalog.problems
    assert len(problems) == 201
    assert "too many problems" in problems[-1].message
