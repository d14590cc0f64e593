"""Each demo shows what it says that it does."""

import math

import pytest
from pytest import approx

from showcase.scene.playback.caller import FEATURED
from showcase.scene.simulation.steering import TICK
from tests.scene.support import Run, first_move, peak
from tests.support.files import SCENES


@pytest.mark.parametrize("name", SCENES)
def test_a_demo_plays_itself(name):
    run = Run(name)
    assert run.scene.description
    assert peak(run.over(0, run.scene.length, run.rig)) > 1


def blast_at(place):
    run = Run("explosion")
    run.take.click(1.4, place)  # between two blasts of the timeline
    return run.over(1.4, 2.4)


@pytest.mark.parametrize("degrees", range(0, 360, 45))
def test_the_first_move_is_away_from_a_blast(degrees):
    x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    move = first_move(blast_at((100 * x, 100 * y)))
    assert (move.x * x + move.y * y) / math.hypot(move.x, move.y) < -0.8


def test_a_far_blast_is_weaker_and_arrives_later():
    near, far = blast_at((100, 0)), blast_at((850, 0))
    assert 0 < peak(far) < peak(near) / 2
    lag = far.index(first_move(far)) - near.index(first_move(near))
    assert lag * TICK == approx(750 / 2500, abs=TICK)


def test_the_earthquake_builds_and_dies_away():
    run = Run("earthquake")
    start, height, end = (peak(run.over(*span)) for span in ((0.4, 1.2), (3.2, 4.6), (9.6, 10)))
    assert 0 < start < height / 2
    assert end == 0


def test_holding_the_key_sustains_the_earthquake_and_its_debris():
    run = Run("earthquake")
    assert run.take.press(7, "e")
    assert peak(run.over(9.4, 10)) > 3
    assert any(call.effect == "debris" for call in run.take.between(9.4, 10))
    run.take.release(18, "e")
    assert peak(run.over(20.1, 20.3)) == 0


def test_only_with_fatigue_does_the_big_blast_stand_out_of_the_barrage():
    plain, tiring = Run("pile_up"), Run("pile_up")
    tiring.presets[FEATURED] = tiring.presets["explosion_small"]
    assert plain.presets[FEATURED] == tiring.presets[FEATURED].model_copy(
        update={"fatigue": None, "description": plain.presets[FEATURED].description}
    )
    for lap in (0, 8):
        assert plain.over(lap, lap + 1.3) == tiring.over(lap, lap + 1.3)
    assert peak(plain.over(1.4, 4.2)) > 0.8 * peak(plain.over(4.2, 4.8))
    assert peak(tiring.over(1.4, 4.2)) < 0.4 * peak(tiring.over(4.2, 4.8))
    assert all(call.effect in ("blast", "small_blast") for call in plain.take.between(0, 8))


def test_each_player_feels_the_blast_from_their_own_side_and_distance():
    blue, red = Run("split_screen", view=0), Run("split_screen", view=1)
    assert first_move(blue.over(0.5, 1)).x < 0 < first_move(red.over(0.5, 1)).x
    assert 0 < peak(red.over(4.2, 5.5)) < peak(blue.over(4.2, 5.5)) / 2


def test_each_player_has_their_own_keys():
    run = Run("split_screen")
    run.take.press(0, "w")
    before, after = run.state(0).bodies, run.state(2).bodies
    assert after["blue"].y > before["blue"].y + 100
    assert after["red"] == before["red"]


def test_objects_shake_while_the_camera_stays_still():
    run = Run("objects")
    assert not any(map(any, run.over(0, 6)))
    run.at(1)
    apart, in_step = ({run.rig.actors[f"{row}{n}"].offset for n in range(1, 5)} for row in "ab")
    assert (len(apart), len(in_step)) == (4, 1)


def test_a_click_on_the_button_shakes_its_head_and_nothing_else():
    run = Run("objects")
    run.take.click(1.5, (-250, -100))
    button = run.over(1.5, 1.9, run.rig.actors["button"])
    assert peak(button) > 3
    assert {offset.y for offset in button} == {0}
    assert not any(map(any, run.over(1.6, 1.9, run.rig.actors["crate"])))


def test_recoil_is_against_the_aim():
    run = Run("follow")
    tank = run.state(0.1).bodies["tank"]
    run.take.click(0.1, (tank.x, tank.y + 300))
    kick = max(run.over(0.1, 0.2), key=lambda offset: abs(offset.y))
    assert kick.y < -2 * abs(kick.x)


def test_a_gun_kicks_against_its_aim():
    run = Run("firing_range")
    run.take.click(0.1, (-100, 0))
    assert max(run.over(0.1, 0.2), key=lambda offset: abs(offset.x)).x > 10


def test_the_rumble_grows_near_the_machine():
    run = Run("follow")
    assert peak(run.over(5.2, 6.2)) > 1 + 3 * peak(run.over(0.1, 0.45))


def test_the_camera_leads_the_way_and_frames_the_machine():
    run = Run("follow")
    driving, parked = run.state(2.4), run.state(6.3)
    assert driving.cameras[0][0] > driving.bodies["tank"].x + 10
    machine = (430, 130)
    assert math.dist(parked.cameras[0], machine) < 0.7 * math.dist(
        parked.bodies["tank"][:2], machine
    )


def test_a_demo_stops_playing_itself_once_the_user_takes_the_controls():
    run = Run("follow")
    run.take.press(0.1, "w")
    run.take.release(0.2, "w")
    assert run.plays_of(None, 12) == []
    assert run.state(12).bodies["tank"].x == approx(-400, abs=30)
