"""A camera that follows a hero is no shake, and a shake on top of it is found as it is."""

from dataclasses import replace

import numpy as np
import pytest

from showcase.fit.errors import CannotTell
from showcase.fit.fitting import fit_strongest, measure_file
from showcase.fit.measuring.doubts import Cause, Doubt, in_words
from showcase.fit.measuring.motion import Motion
from showcase.fit.measuring.separating import separate
from showcase.fit.measuring.signs import Signs
from showcase.shake import Layer, Preset
from showcase.shake.kinds import Random
from tests.fit.games import CAMERAS, Game
from tests.fit.scoring import answer_to

VIOLENT = Preset(layers=(Layer(kind=Random(rate=60), amplitude=45, roll=6, duration=0.8),))
SHORT = Game(seconds=1.8, at=0.6, height=200, ledges=3, seed=1)


def separated(game, *sprites):
    """From the game's own numbers. A sprite is its places on the screen."""
    path = game.truth + np.pad(game.travel[game.shown], ((0, 0), (0, 2)))
    turns = np.exp(1j * np.radians(game.truth[:, 2])) * (1 + game.truth[:, 3])
    hero = (game.hero[game.shown] - path[:, :2]) @ (1, 1j) * turns
    signs = Signs.none(len(path))._replace(sprites=np.array(sprites or [hero]))
    return separate(Motion(np.arange(len(path)) / game.fps, path, 720), signs)


def share_missed(found, game):
    return np.linalg.norm((found.values - game.truth)[:, :2]) / np.linalg.norm(game.truth[:, :2])


@pytest.mark.parametrize("camera", CAMERAS)
@pytest.mark.parametrize(("fps", "airtime", "judder"), [(10, 0.6, 0), (15, 0.3, 0.2), (30, 0.4, 0)])
def test_following_alone_is_no_shake(camera, fps, airtime, judder):
    found = separated(Game(camera, fps=fps, airtime=airtime, leap=90, judder=judder))
    assert not found.shakes and not found.doubts


@pytest.mark.parametrize("camera", CAMERAS)
def test_only_the_shake_is_left_of_a_run_with_jumps(camera):
    game = Game(camera, "explosion")
    assert share_missed(separated(game), game) < 0.35


def test_one_dip_is_found_between_jumps_that_are_ten_times_larger():
    game = Game("locked", "landing", at=1.3)
    assert share_missed(separated(game), game) < 0.1


def test_a_thing_that_is_fixed_to_the_screen_does_not_hide_a_shake():
    game = Game("smoothed", VIOLENT, leap=0, speed=150, lag=0.4, fps=30)
    [shake] = separated(game, np.zeros(len(game.shown), complex)).shakes
    assert np.linalg.norm(shake.values[:, :2]) == pytest.approx(
        np.linalg.norm(game.truth[:, :2]), rel=0.25
    )


def test_hops_of_a_hero_who_is_not_seen_give_no_preset():
    game = Game("locked", airtime=0.3, leap=60)
    found = separated(game, np.full(len(game.shown), complex(np.nan, np.nan)))
    assert not found.shakes and {doubt.cause for doubt in found.doubts} == {Cause.SWERVES}


@pytest.mark.parametrize(
    "settings",
    [
        {"camera": "locked", "airtime": 0.35, "leap": 90, "hud": True, "colours": 16},
        {"camera": "smoothed", "fps": 10, "scenery": True},
        {"camera": "slack", "ledges": 0, "speed": 700, "judder": 0.2},
        {"camera": "still", "ledges": 0, "texture": 0, "fps": 12},
        {"camera": "locked", "preset": "explosion", "texture": 0, "ledges": 6, "leap": 90},
        {"camera": "walled", "preset": "classic_rumble", "enemies": 2, "fps": 12},
    ],
    ids=["hops", "scenery", "one row of tiles", "lone hero", "flat colour", "wall"],
)
def test_a_gif_of_a_game(tmp_path, settings):
    assert answer_to(replace(SHORT, **settings), tmp_path / "clip.gif") == "right"


def test_a_violent_roll_over_tiles_keeps_its_size(tmp_path):
    game = replace(SHORT, preset=VIOLENT, tile=32, hud=True)
    measured = measure_file(game.write(tmp_path / "clip.gif"))
    assert np.abs(measured.track.values[:, 2] - game.truth[:, 2]).max() < 0.3
    preset = fit_strongest(measured, "clip").comparison.preset
    assert preset.roll == pytest.approx(np.abs(game.truth[:, 2]).max(), rel=0.3)
    assert preset.shift.peak == pytest.approx(np.hypot(*game.truth.T[:2]).max(), rel=0.3)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"tile": 32, "preset": VIOLENT}, "a tile"), ({"texture": 0, "preset": "ui_no"}, "plain")],
)
def test_a_floor_that_cannot_show_the_shake(tmp_path, settings, cause):
    game = replace(SHORT, camera="still", ledges=0, **settings)
    with pytest.raises(CannotTell, match=rf"from 0\.\d\d to 1\.\d\d s, where .*{cause}"):
        fit_strongest(measure_file(game.write(tmp_path / "clip.gif")), "clip")


def test_the_longest_doubts_are_named_with_their_main_cause():
    doubts = [Doubt(start, start + 0.1 * start, Cause.LOST) for start in (5, 1, 2, 3)]
    assert in_words([*doubts, Doubt(5.6, 7, Cause.BLANK)]) == (
        f"from 2.00 to 2.20 s, where {Cause.LOST.value}; from 3.00 to 3.30 s, where "
        f"{Cause.LOST.value}; from 5.00 to 7.00 s, where {Cause.BLANK.value}; "
        "and in 1 shorter stretch"
    )
