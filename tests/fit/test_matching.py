"""From a shake to its preset."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showcase.analysis.sampling import sample
from showcase.fit.fitting import fit_strongest
from showcase.fit.matching.comparing import compare, played
from showcase.fit.matching.layering import Match
from showcase.fit.measuring.motion import Measured, Motion
from showcase.fit.measuring.separating import split
from showcase.fit.replay import measured_preset
from showcase.shake import Layer, Preset
from showcase.shake.kinds import Curve, Directional, Noise, Random, Spring
from tests.fit.clips import built_in, shake_of
from tests.fit.scoring import misses, score


def fit_of(values, fps=60):
    motion = Motion(np.arange(len(values)) / fps, values, 720)
    return fit_strongest(Measured(motion, split(motion).shakes), "clip")


def kinds_of(fit):
    return [type(layer.kind) for layer in fit.preset.layers]


def sideways(x):
    return np.pad(np.asarray(x, float)[:, None], ((20, 20), (0, 3)))


@pytest.mark.parametrize("name", ["pistol", "crate_hit", "ui_no"])
def test_a_plain_wave_comes_back_with_its_own_numbers(name):
    fit = fit_of(shake_of(name))
    assert fit.preset.layers == built_in()[name].layers
    assert fit.start == pytest.approx(0.5, abs=1e-3) and not fit.comparison.doubts


@settings(max_examples=3)
@given(st.floats(3, 9), st.floats(0.1, 0.6), st.floats(0, 6.28), st.floats(0, 1))
def test_any_spring_that_starts_between_two_frames(hertz, damping, angle, late):
    spring = Spring(frequency=hertz, damping=damping, direction=(np.cos(angle), np.sin(angle)))
    truth = Match(Preset(layers=(Layer(kind=spring, amplitude=17),)), 0.3 + late / 60)
    [layer] = fit_of(played(truth, np.arange(150) / 60, 0)).preset.layers
    assert (layer.amplitude, layer.kind.frequency) == pytest.approx((17, hertz), rel=0.04)
    assert abs(np.angle(complex(*layer.kind.direction) / np.exp(1j * angle))) < 0.13


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("explosion", [Directional, Noise]),
        ("explosion_random", [Random]),
        ("thunder", [Noise, Noise]),
    ],
)
def test_noise_is_matched_in_character(name, kinds):
    shake = shake_of(name, seed=1)
    fit = fit_of(shake)
    assert kinds_of(fit) == kinds
    assert misses(score(fit, shake, 60), is_wave=False) == []
    assert fit.comparison.preset.roll == pytest.approx(np.abs(shake[:, 2]).max(), rel=0.4)


def test_a_jump_that_glides_back_is_a_curve_with_a_half_life():
    fit = fit_of(sideways(15 * 0.5 ** (np.arange(40) / 6)))
    [layer] = fit.preset.layers
    assert kinds_of(fit) == [Curve] and layer.amplitude == 15
    assert layer.half_life == pytest.approx(0.1, rel=0.15)


def test_only_a_shake_that_outlasts_the_clip_is_sustained():
    assert fit_of(sample(built_in()["rough_road"], duration=3).values[60:]).preset.sustained
    assert not fit_of(shake_of("machine_gun", 30), 30).preset.sustained


@pytest.mark.parametrize("start", [[0, 0], [3, 5]], ids=["lopsided", "cut"])
def test_no_layer_is_slower_than_a_shake_or_far_larger_than_this_one(start):
    """Some of the camera's run is left in it, which a huge slow wave would explain best."""
    times = np.arange(24) / 15
    values = np.random.default_rng(0).normal(size=(24, 4)) * (4, 4, 0, 0)
    values[:, 0] += 45 * np.exp(-(((times - 0.4) / 0.35) ** 2))
    values[0, :2] = start
    shake = Motion(times, values, 720)
    for layer in fit_strongest(Measured(shake, [shake]), "clip").preset.layers:
        assert (layer.kind.pace or np.inf) >= 1.5
        assert np.max(layer.amplitude) <= 2 * shake.sizes.max()


def test_of_two_shakes_that_peak_alike_the_fuller_is_fitted():
    kick = sideways([10.5, 4, -2, 1])
    fit = fit_of(np.vstack([kick, sideways(10 * np.sin(np.arange(30)))]))
    assert len(fit.shakes) == 2 and fit.shake is fit.shakes[1]


def test_it_says_when_the_frames_are_too_few():
    [doubt] = fit_of(shake_of("machine_gun", 30), 30).comparison.doubts
    assert "30 fps is too low to tell" in doubt


def test_it_says_when_the_fit_is_poor():
    shake = fit_of(shake_of("ui_no")).shake
    [doubt] = compare(shake, Match(built_in()["giant_step"], 0.9)).doubts
    assert doubt.startswith("The fit is poor") and "fades" in doubt


def test_the_measured_motion_plays_back_frame_for_frame():
    fit = fit_of(shake_of("shotgun"))
    again = played(Match(measured_preset(fit), fit.start), fit.shake.times, 0)
    assert np.allclose(again, fit.shake.values, atol=(0.1, 0.1, 0.01, 1e-3))
