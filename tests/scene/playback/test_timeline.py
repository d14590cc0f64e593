"""Cues, laps, and the record that makes scrubbing agree with playing."""

import random

import pytest
from pytest import approx

from showcase.scene.playback.caller import FEATURED
from showcase.scene.workspace.plugins import load_plugins
from showcase.shake import Limit, Offset, Shaker
from showcase.shake.presets.registry import STAGES
from tests.scene.support import Run, peak
from tests.support.files import PLUGIN, SCENES


def test_a_cue_between_two_ticks_fires_at_its_exact_time(tmp_path):
    run = Run.of(tmp_path, "timeline: [{time: 0.508, play: shotgun, direction: [1, 0], seed: 7}]")
    plain = Shaker(run.presets)
    plain.play("shotgun", direction=(1, 0), seed=7)
    assert run.at(0.507) == Offset()
    for step in range(1, 20):
        assert run.at(0.508 + step * 0.013) == approx(plain.update(0.013), abs=1e-9)


def test_a_shake_carries_on_over_the_end_of_a_lap_and_the_cue_fires_again(tmp_path):
    run = Run.of(tmp_path, "loop: 2\ntimeline: [{time: 1.9}]")
    first, second = run.over(1.9, 2.6), run.over(3.9, 4.6)
    assert peak(first[10:]) > 5
    assert second == [approx(offset, abs=1e-6) for offset in first]


def test_without_a_loop_the_timeline_plays_once(tmp_path):
    run = Run.of(tmp_path, "timeline: [{time: 0.1}]")
    assert len(run.plays_of(None, 30)) == 1


def test_a_sustained_cue_does_not_pile_up_from_lap_to_lap(tmp_path):
    run = Run.of(tmp_path, "loop: 1\ntimeline: [{time: 0, play: walk_bob}]")
    assert peak(run.over(8, 10)) == approx(2, abs=0.02)


@pytest.mark.parametrize("how", ["preset: machine_rumble", "preset: pistol"])
def test_a_far_machine_does_not_silence_a_near_one(tmp_path, how):
    play = "" if "machine" in how else "play: machine_rumble, "
    near, far = f"{{{play}time: 0, at: [50, 0]}}", f"{{{play}time: 0.1, at: [5000, 0]}}"
    alone = Run.of(tmp_path, f"{how}\ntimeline: [{near}]").over(1, 2)
    assert peak(alone) > 1
    both = Run.of(tmp_path, f"{how}\ntimeline: [{near}, {far}]").over(1, 2)
    assert both == [approx(offset) for offset in alone]


def test_a_sustained_preset_that_stands_in_for_a_one_shot_plays_once():
    run = Run("explosion")
    run.presets[FEATURED] = run.presets["walk_bob"]
    run.take.click(5, (0, 0))
    assert peak(run.over(7, 9)) == approx(2, abs=0.02)


def test_set_steers_a_play_and_stop_ends_it(tmp_path):
    run = Run.of(
        tmp_path,
        """
        timeline:
          - {time: 0, play: walk_bob, id: bob}
          - {time: 2, set: bob, strength: 3, over: 0.5}
          - {time: 4, stop: bob}
        """,
    )
    peaks = [peak(run.over(start, start + 1)) for start in (1, 3, 4.6)]
    assert peaks == approx([2, 6, 0], abs=0.05)


@pytest.mark.parametrize("name", SCENES)
def test_a_seek_arrives_where_playing_at_uneven_frames_does(name, forget_plugins):
    assert load_plugins([str(PLUGIN)]) == []
    run = Run(name, stages=[STAGES["smooth"](half_life=0.1), Limit()])
    dice, time, seen = random.Random(name), 0.0, []
    while time < 5:
        time += dice.uniform(0.002, 0.05)
        run.rig.go_to(time)
        seen.append((time, run.rig.offset))
        if dice.random() < 0.03:
            run.take.click(time, (dice.uniform(-200, 200), 50))
            run.take.press(time, dice.choice("wde"))
    assert peak([offset for _, offset in seen]) > 1
    for time, offset in dice.sample(seen, 12):
        run.rig.replay(time)
        assert run.rig.offset == approx(offset, abs=1e-6)


def test_input_after_scrubbing_back_replaces_later_input(tmp_path):
    run = Run.of(tmp_path, "loop: 9")
    run.take.click(1, (10, 0))
    run.take.click(3, (20, 0))
    run.take.click(2, (30, 0))
    assert [call.action.at for call in run.plays_of(None, 9)] == [(10, 0), (30, 0)]
