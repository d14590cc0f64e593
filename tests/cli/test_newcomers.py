"""Where a newcomer stumbled."""

import json

import pytest

from showcase.cli.graphics import starting_opengl
from showcase.cli.output import Failure
from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Shaker
from showcase.yamlio.problems import suggest
from tests.scene.support import Run
from tests.support.files import write


@pytest.mark.parametrize("has_workspace", [False, True])
def test_a_scene_outside_any_workspace_is_listed_but_not_a_games_own_yaml(tmp_path, has_workspace):
    if has_workspace:
        make_workspace(tmp_path / "shakes", only_config=True)
    write(tmp_path / "scenes/boss.yaml", "timeline: [{time: 1}]")
    write(tmp_path / "scenes/typo.yaml", "timeline: [{tiem: 1}]")
    write(tmp_path / "scenes/level_1.yaml", "enemies: !!python/tuple [3]")
    workspace = Workspace(tmp_path / "shakes" if has_workspace else None, beside=tmp_path)
    assert "boss" in workspace.catalog.scenes and "level_1" not in workspace.catalog.scenes
    assert {each.path.stem for each in workspace.catalog.problems} == {"typo"}


def test_the_commands_list_it(showcase, tmp_path):
    write(tmp_path / "scenes/boss.yaml", "timeline: [{time: 1}]")
    listed = json.loads(showcase("list", "--json").out)
    assert "boss" in [scene["name"] for scene in listed["scenes"]]


@pytest.mark.parametrize("name", ["#1 fight", ".1 fight", "~ 1 fight"])
def test_a_recording_never_gets_a_name_that_is_passed_over(tmp_path, name):
    make_workspace(tmp_path, only_config=True)
    recorder = (shaker := Shaker()).record()
    shaker.play("pistol"), shaker.update(1)
    recorder.save(tmp_path / "scenes" / f"{name}.yaml")
    assert "1 fight" in Workspace(tmp_path).catalog.scenes


FIELDS = ["sprite", "angle", "amplitude", "attack", "fade", "duration", "frequency", "height"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("image", "sprite"),
        ("fade_in", "attack"),
        ("freq", "frequency"),
        ("atack", "attack"),
        ("fade_out", None),
        ("rotation", None),
        ("weight", None),
        ("position", None),
    ],
)
def test_a_hint_is_right_or_absent(word, meant):
    assert suggest(word, FIELDS).startswith(f"did you mean '{meant}'" if meant else "choose from")


def test_a_cue_can_be_at_an_actor_wherever_that_then_is(tmp_path):
    actors = "actors: {boss: {at: [100, 0], patrol: {to: [-300, 0], period: 4}}}\n"
    run = Run.of(tmp_path, actors + "timeline: [{time: 0, at: boss}, {time: 2, at: boss}]")
    places = [call.action.at[0] for call in run.plays_of(None, 3)]
    assert places == pytest.approx([100, -300], abs=0.1)


@pytest.mark.parametrize(("at", "advice"), [("bos", "did you mean 'boss'"), ("100, 0", "[x, y]")])
def test_any_other_word_for_a_place_is_explained(tmp_path, at, advice):
    path = write(tmp_path / "a.yaml", f"actors: {{boss: {{}}}}\ntimeline:\n- time: 0\n  at: {at}")
    [problem] = Workspace(None, scene=path).catalog.problems
    assert advice in problem.message


def test_only_opengls_own_failure_is_blamed_on_it():
    with pytest.raises(KeyError), starting_opengl("draw"):
        raise KeyError("display")
    failure = type("ConfigException", (Exception,), {"__module__": "pyglet.gl"})
    with pytest.raises(Failure, match="needs OpenGL"), starting_opengl("draw"):
        raise failure("no such format")
