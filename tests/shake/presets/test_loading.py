"""Several paths, workspaces, watched stages, and the fields of a layer that are for games."""

import jsonschema
import pytest
import yaml
from pytest import approx

from showcase.analysis.schema import presets_schema
from showcase.scene.workspace.checking import check_paths
from showcase.shake import ConfigError, Kind, Limit, Offset, Shaker, kind, load_presets, load_stages
from showcase.shake.kinds import Bob, Curve, Key, Noise
from tests.shake.support import level, offset_at, preset
from tests.support import files
from tests.support.files import wait_for


@pytest.fixture
def write(tmp_path):
    return lambda name, text: files.write(tmp_path / name, text)


def sized(**sizes):
    return "presets:\n" + "".join(
        f"  {n}: {{kind: bob, amplitude: {a}}}\n" for n, a in sizes.items()
    )


def sizes(presets):
    return {name: each.layers[0].amplitude for name, each in presets.items()}


def limited(pixels):
    return f"stages: [{{stage: limit, pixels: {pixels}}}]\n"


def test_later_paths_win_and_the_collection_lies_underneath(write):
    a, b = write("a.yaml", sized(hit=1, explosion=2)), write("b/b.yaml", sized(hit=3))
    assert sizes(load_presets(a, b.parent)) == {"hit": 3, "explosion": 2}
    assert sizes(load_presets(b, a, built_in=True)) == sizes(load_presets()) | sizes(
        load_presets(a)
    )
    assert sizes(load_presets(path=b)) == {"hit": 3}


def test_every_path_is_watched_and_a_deleted_override_brings_back_what_it_hid(write):
    a, b = write("a.yaml", sized(hit=1)), write("b.yaml", sized(hit=2, other=3))
    with load_presets(a, b, watch=True) as presets:
        a.write_text(sized(hit=5)), b.write_text(sized(other=4))
        wait_for(lambda: sizes(presets) == {"hit": 5, "other": 4})


def test_a_fault_in_any_path_is_raised(write, tmp_path):
    with pytest.raises(ConfigError, match=r"absent\.yaml"):
        load_presets(write("a.yaml", sized(hit=1)), tmp_path / "absent.yaml", built_in=True)


def test_a_workspace_gives_its_presets_and_stages_and_may_begin_with_neither(write, tmp_path):
    config = write("config/showcase.yaml", "version: 1\n")
    write("scenes/level.yaml", "title: Level\n"), write("other.yaml", "not: ours\n")
    assert load_stages(tmp_path) == load_stages(config) == []  # as in the window
    with load_presets(tmp_path, watch=True) as presets:
        assert not presets
        write("config/presets/mine.yaml", sized(hit=7))
        wait_for(lambda: sizes(presets) == {"hit": 7})
    config.write_text(limited(3))
    assert load_stages(tmp_path) == [Limit(pixels=3)]
    with pytest.raises(ConfigError, match="no workspace"):
        load_stages(tmp_path / "scenes")


def test_a_shaker_follows_watched_stages_and_keeps_the_last_good_ones(write):
    path = write("showcase.yaml", "stages: []\n")
    with load_stages(path, watch=True) as stages:
        shaker = Shaker({"it": level(amplitude=(1000, 0))}, stages=stages)
        shaker.play("it")
        assert shaker.update(0.01).x == 1000
        path.write_text(limited(4))
        wait_for(lambda: shaker.update(0.01).x == approx(4))
        path.write_text(limited("wide"))
        wait_for(lambda: stages.error)
        assert shaker.update(0.01).x == approx(4) and list(stages) == [Limit(pixels=4)]
        shaker.stages = []
        path.write_text(limited(5))
        wait_for(lambda: not stages.error)
        assert shaker.update(0.01).x == 1000


@pytest.mark.parametrize(("aimed", "moved"), [(True, (-5, 10)), (False, (10, 5))])
def test_an_aimed_curve_turns_its_keys_along_the_aim(aimed, moved):
    curve = Curve(keys=[Key(), Key(time=0.1, x=1, y=0.5), Key(time=0.2)], aimed=aimed)
    assert offset_at(0.1, preset(curve), direction=(0, 3))[:2] == approx(moved)


def test_a_layers_seed_goes_to_its_kind_as_it_is_wherever_the_layer_stands(write):
    text = """presets:
      first: {layers: [&it {kind: noise, name: rattle, seed: -7, attack: 0}]}
      second: {layers: [{kind: bob, amplitude: 0}, *it]}"""
    presets = load_presets(write("a.yaml", text))
    wanted = (Noise().sample(0.3, -7) * 10)[:2]
    for seed, each in enumerate(presets.values()):
        assert offset_at(0.3, each, seed=seed)[:2] == approx(wanted)
    assert presets["first"].layers[0].name == "rattle"


@pytest.mark.parametrize(("text", "share"), [("off", 0), ("False", 0), ("yes", 1), ("0.5", 0.5)])
def test_haptics_is_a_number_or_a_switch(write, text, share):
    path = write("a.yaml", f"presets: {{it: {{kind: bob, haptics: {text}}}}}")
    assert load_presets(path)["it"].layers[0].haptics == share


def test_a_plug_in_keeps_its_own_fields_whatever_a_layer_has_since_gained(write, forget_plugins):
    @kind("older")
    class Older(Kind):
        name: float = 0
        seed: str = ""
        haptics: bool = False
        aimed: bool = False

        def sample(self, t, seed):
            return Offset(self.name)

    text = "presets: {it: {kind: older, name: 0.5, seed: oak, haptics: on, aimed: on, attack: 0}}"
    loaded = load_presets(write("a.yaml", text))["it"]
    [layer] = loaded.layers
    assert layer.kind == Older(name=0.5, seed="oak", haptics=True, aimed=True)
    assert (layer.name, layer.seed, layer.haptics) == ("", None, 1)
    assert offset_at(0, loaded, direction=(0, 1))[:2] == (5, 0)
    merged = "presets: {a: &a {kind: older, seed: oak, name: 1}, b: {<<: *a, kind: bob}}"
    assert load_presets(write("b.yaml", merged))["b"] == preset(Bob())
    jsonschema.validate(yaml.safe_load(text), presets_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"presets": {"it": {"kind": "bob", "seed": "oak"}}}, presets_schema())


def test_a_duration_that_cuts_keys_short_is_warned_of_and_keys_out_of_order_are_named(write):
    keys = "keys: [{time: 0.1, x: 1}, {time: 0.9}]"
    [problem] = check_paths(
        [write("a.yaml", f"presets: {{it: {{kind: curve, {keys}, duration: 0.4}}}}")]
    )
    assert problem.warning and "ends at 0.4 s, but its keys run to 0.9 s" in problem.message
    assert not check_paths(
        [write("a.yaml", f"presets: {{it: {{kind: curve, {keys}, duration: 0.9}}}}")]
    )
    with pytest.raises(ValueError, match=r"0\.2 s must be later than key 2.* at 0\.5 s"):
        Curve(keys=[Key(), Key(time=0.5), Key(time=0.2)])


def test_a_game_that_is_started_from_the_folder_above_is_told_so(tmp_path, monkeypatch):
    files.write(tmp_path / "my-game/config/showcase.yaml", "window: {width: 1280}\nstages: []\n")
    files.write(tmp_path / "other/notes.yaml", "todo: [a, b]\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ConfigError) as caught:
        load_presets(".", built_in=True)
    [problem] = caught.value.problems
    assert "this folder is no workspace, but my-game is" in problem.message
