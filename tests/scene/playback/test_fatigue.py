import pytest
from pytest import approx

from tests.scene.support import Run

SCENE = """
preset: hit
presets:
  hit:
    {kind: noise, duration: 2.2, stacking: restart, falloff: {near: 100, far: 300},
     fatigue: {drop: 0.5, recovery: 16}}
loop: 4
timeline:
  - {time: 0}
  - {time: 0}
  - {time: 2, at: [200, 0], strength: 0.8}
  - {time: 2, at: [900, 0]}
"""
RECORDED = "recorded: {}\nstart: {tired: [{preset: hit, freshness: 0.25}]}\n"


def test_each_call_says_how_it_was_felt(tmp_path):
    run = Run.of(tmp_path, SCENE)
    run.at(9), run.at(3)
    assert [result.size for result in run.rig.results] == approx([1, 0.5, 0.8 * 0.5 * 0.375, 0])
    assert [result.started for result in run.rig.results] == [True, False, True, False]


@pytest.mark.parametrize("time", [2.5, 9, 22.5])
def test_scrubbing_finds_it_as_tired_as_playing_does(tmp_path, time):
    played, scrubbed = Run.of(tmp_path, SCENE), Run.of(tmp_path, SCENE)
    played.over(0, time)
    scrubbed.at(30)
    assert scrubbed.at(time) == approx(played.at(time)) and any(played.at(time))


def test_each_lap_of_a_recording_starts_as_tired_as_its_game_was(tmp_path):
    run = Run.of(tmp_path, RECORDED + SCENE.replace("{time", "{play: hit, time"))
    run.over(0, 5)
    assert [result.size for result in run.rig.results[::4]] == approx([0.25, 0.25])
