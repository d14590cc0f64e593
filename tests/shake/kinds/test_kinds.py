"""Each kind against its formula."""

import math

import numpy as np
import pytest
from pydantic import ValidationError
from pytest import approx

from showcase.shake import Offset
from showcase.shake.kinds import Bob, Curve, Directional, Key, Noise, Random, Rumble, Spring
from tests.shake.support import REST, largest_step, offset_at, playing, preset, record

TIMES = [0.013, 0.1, 0.237, 0.9]
HELD = {"duration": 1000, "fade": "none"}  # a one-shot at full gain


def samples(kind, seconds, dt, seed=1, **fields):
    layer = {"amplitude": 1, "attack": 0, **fields}
    return np.array(record(playing(preset(kind, **layer), seed=seed), seconds, dt))


@pytest.mark.parametrize("t", TIMES)
def test_directional_is_a_sine_along_its_direction_and_roll_and_zoom_follow(t):
    kind = Directional(frequency=3, direction=(3, -4), wobble=0)
    wave = math.sin(math.tau * 3 * t)
    assert offset_at(t, preset(kind, amplitude=10, roll=2, zoom=0.1, **HELD)) == approx(
        (6 * wave, -8 * wave, 2 * wave, 0.1 * wave)
    )


def test_the_triangle_wave_has_straight_sides():
    x = samples(Directional(frequency=1, wobble=0, wave="triangle"), 1, 1 / 8, **HELD)[:, 0]
    assert x == approx([0, 0.5, 1, 0.5, 0, -0.5, -1, -0.5, 0])


@pytest.mark.parametrize("wobble", [0.3, 1])
def test_wobble_turns_the_line_but_keeps_the_length(wobble):
    x, y, _, _ = samples(Directional(frequency=3, wobble=wobble), 30, 0.01, **HELD).T
    assert np.hypot(x, y) == approx(abs(np.sin(math.tau * 3 * np.arange(3001) / 100)), abs=1e-9)
    slopes = abs(y[abs(x) > 0.01] / x[abs(x) > 0.01])
    steepest = (wobble / 2) / (1 - wobble / 2)
    assert steepest / 3 < slopes.max() <= steepest


def test_a_directional_one_shot_leaves_along_its_direction_whatever_the_seed():
    blow = preset(Directional(wobble=1), duration=1)
    assert all(offset_at(0.01, blow, seed=seed).x > 0 for seed in range(50))


def test_sustained_directionals_do_not_move_in_step():
    starts = [offset_at(1, preset(Directional(wobble=0)), seed=seed).x for seed in range(50)]
    assert min(starts) < -9 and max(starts) > 9


@pytest.mark.parametrize("frequency", [1, 14])
def test_noise_crosses_zero_twice_a_cycle_on_independent_channels(frequency):
    seconds = 200 / frequency
    channels = samples(Noise(frequency=frequency), seconds, seconds / 6000, roll=1, zoom=0.5).T
    for channel in channels:
        crossings = np.count_nonzero(np.diff(channel > 0))
        assert crossings / seconds == approx(2 * frequency, rel=0.1)
    assert abs(np.corrcoef(channels) - np.eye(4)).max() < 0.2


def test_octaves_add_finer_detail():
    def roughness(octaves):
        x = samples(Noise(frequency=1, octaves=octaves), 50, 0.01)[:, 0]
        return np.diff(x).std() / x.std()

    assert roughness(3) > 1.3 * roughness(1)


def test_rumble_joins_its_random_amplitudes_with_lines_or_with_smoothsteps():
    lines = samples(Rumble(rate=10), 5, 1 / 40)[:, :2]
    curves = samples(Rumble(rate=10, interpolation="smooth"), 5, 1 / 40)[:, :2]
    before, after = lines[:-1:4], lines[4::4]
    assert lines[1::4] == approx(before + (after - before) / 4)
    assert curves[1::4] == approx(before + (after - before) * 5 / 32)
    assert before.std() == approx(1 / math.sqrt(3), rel=0.15)


def test_random_holds_each_point_and_summed_frames_pick_the_right_one():
    frames = samples(Random(), 3, 1 / 60)
    assert len({tuple(point) for point in frames}) == 181
    middles = [offset_at((i + 0.5) / 60, preset(Random(), amplitude=1), seed=1) for i in range(181)]
    assert frames.tolist() == [list(point) for point in middles]


def test_random_fills_a_disc_or_a_square_evenly():
    disc = np.hypot(*samples(Random(), 40, 1 / 60).T[:2])
    square = np.hypot(*samples(Random(shape="square"), 40, 1 / 60).T[:2])
    assert disc.max() <= 1
    assert (disc < 0.5).mean() == approx(1 / 4, abs=0.03)
    assert (square < 1).mean() == approx(math.pi / 4, abs=0.03)


@pytest.mark.parametrize("damping", [0.05, 0.25, 0.9, 1])
def test_a_spring_first_crests_at_its_amplitude_and_ends_unseen(damping):
    shaker = playing(preset(Spring(frequency=12, damping=damping), amplitude=10))
    x = np.array(record(shaker, 2))[:, 0]
    first_crest = np.flatnonzero(np.diff(x) < 0)[0]
    assert x[first_crest] == approx(10, rel=1e-3)
    assert abs(x).max() == x[first_crest] <= 10
    assert not shaker.active
    assert abs(x[np.flatnonzero(x)[-1]]) <= 0.0101


def test_a_spring_obeys_the_equation_of_a_damped_mass():
    dt, natural = 1e-4, math.tau * 5
    x = samples(Spring(frequency=5, damping=0.2), 0.3, dt)[:, 0]
    speed, acceleration = (x[2:] - x[:-2]) / (2 * dt), np.diff(x, 2) / dt**2
    assert acceleration == approx(-2 * 0.2 * natural * speed - natural**2 * x[1:-1], abs=0.1)


def test_an_undamped_spring_is_sustained():
    assert preset(Spring(damping=0)).sustained and not preset(Spring()).sustained


@pytest.mark.parametrize("t", TIMES)
def test_bob_is_a_sine_on_y_from_phase_0(t):
    expected = (0, 2 * math.sin(math.tau * 1.5 * t), 0, 0)
    assert offset_at(t, preset(Bob(frequency=1.5), amplitude=2)) == approx(expected)


@pytest.mark.parametrize("ratio", [1, 0.5])
def test_bob_sways_a_quarter_cycle_apart(ratio):
    x, y, _, _ = offset_at(0.3, preset(Bob(frequency=1, sway_ratio=ratio), amplitude=(3, 2)))
    assert (x, y) == approx((3 * math.cos(math.tau * ratio * 0.3), 2 * math.sin(math.tau * 0.3)))


KEYS = (Key(), Key(time=0.1, x=1, roll=-1), Key(time=0.12, x=0.9, y=-1, zoom=1), Key(time=0.4))


def test_a_curve_passes_through_its_keys_smoothly_and_ends_at_the_last():
    what = preset(Curve(keys=KEYS), amplitude=(10, 5), roll=2, zoom=0.1)
    assert offset_at(0.1, what) == approx((10, 0, -2, 0))
    assert offset_at(0.12, what) == approx((9, -5, 0, 0.1))
    shaker = playing(what)
    x = np.array(record(shaker, 0.4))[:, 0]
    assert x.min() >= 0 and x.max() <= 10
    assert abs(np.diff(x, 2)).max() < abs(np.diff(x)).max() / 20
    assert not shaker.active


def test_a_looped_curve_repeats():
    what = preset(Curve(keys=KEYS, loop=True))
    assert offset_at(4.05, what) == approx(offset_at(0.05, what)) != REST


@pytest.mark.parametrize("loop", [False, True])
@pytest.mark.parametrize("start", [0, 0.1])
def test_a_curve_whose_ends_are_not_at_rest_does_not_jump(loop, start):
    kind = Curve(keys=[Key(time=start, x=1), Key(time=0.2, x=-1)], loop=loop)
    assert largest_step([REST, *record(playing(preset(kind)), 0.6)]) < 0.12


@pytest.mark.parametrize(
    "kind",
    [Directional(wobble=0), Noise(), Noise(octaves=4), Rumble(), Random(), Spring(damping=0)],
    ids=repr,
)
def test_at_full_gain_a_kind_comes_close_to_its_bounds_and_never_passes_them(kind):
    x, _, roll, zoom = abs(samples(kind, 21, 0.0037, roll=1, zoom=0.5)).max(axis=0)
    assert all(0.9 < peak <= 1 for peak in (x, roll, 2 * zoom))


def test_a_built_in_kind_can_be_sampled_like_any_other():
    assert Bob(frequency=1).sample(0.25, seed=0) == approx(Offset(0, 1, 1, 1))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Directional(direction=(0, 0)),
        lambda: Directional(wobble=1.1),
        lambda: Noise(frequency=math.nan),
        lambda: Curve(keys=[]),
        lambda: Curve(keys=[Key(time=1), Key(time=1)]),
        lambda: Key(x=2),
        lambda: preset(Spring(), amplitude=(1, 2)),
        lambda: preset(Noise(), amplitude=-1),
        lambda: preset(Noise(), attack=1, hold=1, duration=1.5),
        lambda: preset(Noise(), falloff={"near": 5, "far": 5}),
    ],
)
def test_nonsense_is_refused_in_python_too(make):
    with pytest.raises(ValidationError):
        make()
