"""From a camera's path to its shakes. The path has a tracker's errors, and needs no clip."""

import numpy as np
import pytest

from showcase.fit.measuring.motion import Motion
from showcase.fit.measuring.separating import separate
from tests.fit.clips import shake_of, tracking_error

TRAVELS = {
    "still": lambda t: 0 * t,
    "pan": lambda t: 600 * t,
    "speeding up": lambda t: 90 * t**2,
    "drifting": lambda t: 150 * np.sin(1.3 * t),
    "stopping": lambda t: 300 * np.minimum(t, 0.7),
    "stopping at the blow": lambda t: 300 * np.minimum(t, 0.508),
}
NO_SHAKES = TRAVELS | {
    "turning back": lambda t: 400 * np.abs(np.abs(t - 1) - 0.3),
    "following a jump": lambda t: np.maximum(1200 * (t - 0.6) * (1.3 - t), 0),
    "going to the next room": lambda t: 500 * np.clip((t - 0.8) / 0.15, 0, 1),
    "snapped to large pixels": lambda t: np.round(25 * t) * 4,
    "walking in fits": lambda t: 300 * sum(np.clip(t - start, 0, 0.2) for start in (0.3, 0.8, 1.3)),
    "easing after a dash": lambda t: 200 * (1 - np.exp(-12 * np.maximum(t - 0.8, 0))),
    "a hit-stop": lambda t: 400 * (t - np.clip(t - 1, 0, 0.12)),
    "dropped frames": lambda t: 400 * np.where((t > 1) & (t < 1.15), 1, t),
    "uneven frames": lambda t: 500 * (t + np.random.default_rng(0).uniform(-4e-3, 4e-3, len(t))),
}


def separated(shake, travel, fps=60):
    times = np.arange(len(shake)) / fps
    errors = np.random.default_rng(1).normal(size=shake.shape) * (0.05, 0.05, 0.008, 1e-4)
    return separate(Motion(times, shake + errors + np.outer(travel(times), (1, 0.3, 0, 0)), 720))


@pytest.mark.parametrize("travel", TRAVELS)
@pytest.mark.parametrize("name", ["explosion", "landing", "pistol"])
def test_travel_is_taken_out_and_the_shake_is_not_bent(name, travel):
    shake = shake_of(name)
    values, [_], _ = separated(shake, TRAVELS[travel])
    assert tracking_error(values, shake) < 0.5


@pytest.mark.parametrize("fps", [30, 60])
@pytest.mark.parametrize("travel", NO_SHAKES)
def test_travel_alone_is_no_shake(travel, fps):
    values, shakes, doubts = separated(np.zeros((2 * fps, 4)), NO_SHAKES[travel], fps)
    assert not shakes and not doubts and not values.any()


def test_a_shake_of_one_frame():
    shake = np.pad([[9.0, 4, 0, 0]], ((30, 30), (0, 0)))
    assert tracking_error(separated(shake, TRAVELS["pan"]).values, shake) < 0.5


def test_each_shake_has_its_time_and_a_breath_within_one_does_not_part_it():
    parts = [shake_of(name, lead=1, tail=0) for name in ("pistol", "thunder", "ui_no")]
    starts = np.cumsum([60, *map(len, parts[:2])]) / 60
    _, shakes, _ = separated(np.vstack([*parts, np.zeros((30, 4))]), TRAVELS["pan"])
    assert [shake.times[0] for shake in shakes] == pytest.approx(starts, abs=0.02)


def test_the_offset_is_in_the_cameras_own_axes_and_pixels():
    """The camera turns by 90° and zooms in twofold, slowly, before it shakes to its right."""
    shake = shake_of("ui_no", lead=4.5)
    times = np.arange(len(shake)) / 60
    done = (1 - np.cos(np.pi * np.minimum(times / 3.5, 1))) / 2
    path = np.column_stack([0 * times, -shake[:, 0] / 2, 90 * done, np.log(2) * done])
    assert tracking_error(separate(Motion(times, path, 720)).values, shake) < 0.1
