"""Stepping, rolling, spreading and pinning the seed."""

import numpy as np
from pytest import approx

from showcase.analysis.sampling import peak_range, sample
from showcase.shake.playback.track import seed_in_play
from showcase.ui.scope.lanes.shape import motion_in_view
from tests.ui.lanes import lane
from tests.ui.pixels import crop, same


def lap(app):
    app.manager.seek(0)
    return app.offsets(1)


def test_a_stepped_or_typed_seed_plays_as_that_seed_does_from_the_command_line(start):
    app = start()
    first = lap(app)
    app.choose("seed", "The next seed")
    assert lap(app) == approx(lap(start(seed=1))) and lap(app) != approx(first)
    app.choose("seed", "Type a seed…")
    app.type("41")
    app.press("enter")
    app.choose("seed", "The seed before")
    app.session.open_scene("earthquake")
    assert lap(app) == approx(lap(start("earthquake", seed=40)))
    app.press("f4")
    assert app.manager.take.seed != 40


def test_a_seed_that_is_no_number_gets_a_message(start):
    app = start()
    app.choose("seed", "Type a seed…")
    app.type("lucky")
    app.press("enter")
    assert app.manager.take.seed == 0 and "lucky" in app.question.refusal


def test_a_lane_shows_the_motion_that_its_layer_has_in_the_play(start):
    app = start(seed=5)
    app.play(0.5)
    app.click(("S", 0))
    call, shown = app.manager.latest_play(), lane(app, 0)
    ages, shares = motion_in_view(shown.shape, shown.axes, seed_in_play(shown.layer, 0, call.seed))
    played, gains = (
        sample(app.playing, fps=2000, seed=call.seed),
        np.interp(ages, [0.08, 0.8], [22, 0]),
    )
    assert shares * gains == approx(np.interp(ages, played.times, played.values[:, 0]), abs=0.01)


def test_one_click_pins_the_motion_that_is_shown(start):
    app = start(seed=3)
    app.play(0.5)
    liked = sample(app.playing, seed=app.manager.latest_play().seed).values
    app.choose("seed", "Pin this motion for every play")
    assert sample(app.playing, seed=99).values == approx(liked)
    app.click(("pin", 1))
    assert [layer.seed is None for layer in app.playing.layers] == [False, True]
    app.press("ctrl+z", "ctrl+z")
    assert not app.bench.selection.draft.dirty


def test_the_spread_is_a_band_in_the_plot_and_a_range_in_the_table(start):
    app = start(panes=["explosion_random"])
    app.click(("scope", 1))
    plain = crop(app.picture("whole"), app.box("plot"))
    app.choose("seed", "Show the spread of 32 seeds")
    assert not same(plain, crop(app.picture("whole"), app.box("plot")))
    [spread] = app.bench.instruments.spreads.values()
    assert spread.peaks == approx(peak_range(app.playing, range(32)))
    for seed in (0, 31):
        values = sample(app.playing, fps=1 / spread.times[1], seed=seed).values
        assert (spread.lows <= values + 1e-9).all() and (values - 1e-9 <= spread.highs).all()
