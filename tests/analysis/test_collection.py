"""The presets that ship in config/presets."""

import math

import numpy as np
import pytest

from docs.generate.collection import SEEDS, collection
from showcase.analysis.measures import measure
from showcase.analysis.sampling import length_of, sample
from showcase.shake import Shaker, load_presets
from showcase.shake.kinds import Random
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER
from showcase.shake.presets.from_yaml import read_presets_file
from showcase.yamlio.reader import read
from showcase.yamlio.source import read_source

SHIPPED = load_presets()
FILES = sorted((BUILT_IN / PRESETS_FOLDER).iterdir())
CONTINUOUS = [
    name
    for name, preset in SHIPPED.items()
    if not any(isinstance(layer.kind, Random) for layer in preset.layers)
]


def over_seeds(name, count, **options):
    """Indexed by seed, frame and channel."""
    return np.array([sample(SHIPPED[name], seed=seed, **options).values for seed in range(count)])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_no_file_has_even_a_warning(path):
    assert read(read_source(path), read_presets_file)[1] == []


@pytest.mark.parametrize("name", collection())
def test_each_says_in_one_line_when_to_use_it(name):
    description = SHIPPED[name].description
    assert 20 < len(description) < 90
    assert "\n" not in description


@pytest.mark.parametrize("name", CONTINUOUS)
def test_at_6_khz_no_step_passes_a_twentieth_of_the_peak(name):
    """From rest, through the play and any stop, to rest."""
    shaker = Shaker(SHIPPED)
    handle = shaker.play(name, seed=1)
    offsets = [(0, 0, 0, 0), shaker.offset]
    while shaker.active:
        offsets.append(shaker.update(1 / 6000))
        if len(offsets) == 9000 and length_of(SHIPPED[name]) is None:
            handle.stop()
    steps, peaks = np.abs(np.diff(offsets, axis=0)).max(axis=0), np.abs(offsets).max(axis=0)
    assert peaks.any()
    assert (steps <= 0.05 * peaks).all()
    assert offsets[-1] == (0, 0, 0, 0)


@pytest.mark.parametrize("name", sorted(set(CONTINUOUS) & set(collection()) - {"classic_rumble"}))
def test_60_fps_is_enough_to_show_each_peak(name):
    coarse, fine = (measure(sample(SHIPPED[name], fps=fps)) for fps in (60, 600))
    assert coarse.peak > 0.8 * fine.peak


def test_classic_directional_is_a_bent_sine_under_circ_in():
    preset = SHIPPED["classic_directional"]
    times = np.arange(121) / 240
    left = 1 - times / 0.5
    swing = preset.layers[0].amplitude * np.sin(20 * times) * (1 - np.sqrt(1 - left**2))
    x, y = over_seeds("classic_directional", 20, fps=240).T[:2].transpose(0, 2, 1)
    assert np.abs(np.copysign(np.hypot(x, y), x) - swing).max() < 0.002
    # Noise within ±0.5, times the wobble of 0.3, is added to [1, 0].
    assert (np.abs(y) <= np.abs(x) * 0.15 / 0.85).all()
    assert (np.abs(y) > np.abs(x) * 0.1).any()
    assert preset.stacking == "restart"


def test_classic_rumble_joins_60_amplitudes_a_second_with_lines():
    played = over_seeds("classic_rumble", 10, fps=240)[:, :, :2]
    assert played.shape[1] == 241
    assert not played[:, 0].any()
    times = np.arange(8, 237) / 240  # from the first whole sample after the 30 ms attack
    shares = played[:, 8:237] / (16 * (1 - times) / 0.97)[:, None]
    bends = np.abs(np.diff(shares, 2, axis=1)).max(axis=(0, 2))
    assert list(np.flatnonzero(bends > 1e-6) + 1) == list(range(4, 228, 4))
    assert 0.99 < np.abs(shares).max() <= 1 + 1e-9


def test_walk_bob_is_2_px_at_015_radians_a_frame():
    values = sample(SHIPPED["walk_bob"], duration=2).values
    expected = np.outer(2 * np.sin(0.15 * np.arange(121)), [0, 1, 0, 0])
    assert values == pytest.approx(expected, abs=0.012)  # 1.432 Hz is rounded
    assert SHIPPED["walk_bob"].group == SHIPPED["sprint_bob"].group == "bob"


def test_walk_bob_settles_in_half_a_second_and_keeps_its_phase():
    shaker = Shaker(SHIPPED)
    handle = shaker.play("walk_bob")
    shaker.update(1)
    handle.stop()
    heights = np.array([shaker.update(1 / 60).y for _ in range(30)])
    gains = heights / (2 * np.sin(math.tau * 1.432 * (1 + np.arange(1, 31) / 60)))
    assert (np.diff(gains) < 0).all()
    assert gains[14] > 0.2
    assert not shaker.active


def test_wall_bump_fills_a_3_px_square_that_shrinks_by_085_a_frame():
    played = over_seeds("wall_bump", 200)
    assert played.shape[1] == 13
    assert not played[:, 12].any()
    shares = np.abs(played[:, :12, :2]) / (3 * 0.85 ** np.arange(12))[:, None]
    assert shares.max(axis=0) == pytest.approx(0.98, abs=0.025)
    assert shares.min(axis=2).max() > 0.95  # a corner, which a disc never reaches
    assert SHIPPED["wall_bump"].stacking == "restart"


def test_the_two_explosions_are_a_fair_contest():
    smooth, jumpy = SHIPPED["explosion"], SHIPPED["explosion_random"]
    assert length_of(smooth) == length_of(jumpy)
    assert smooth.falloff == jumpy.falloff
    ratios = np.array(
        [measure(sample(jumpy, seed=s)).rms / measure(sample(smooth, seed=s)).rms for s in SEEDS]
    )
    assert ratios.mean() == pytest.approx(1, abs=0.02)
    assert ratios[:10] == pytest.approx(1, abs=0.15)
    # Four dozen random points cannot have the same RMS every time.
    assert np.mean(np.abs(ratios - 1) < 0.15) > 0.98


@pytest.mark.parametrize(
    ("name", "sign"),
    [("explosion", 1), ("melee_hit", 1), ("crate_hit", 1), ("pistol", -1), ("shotgun", -1),
     ("machine_gun", -1), ("recoil", -1)],
)  # fmt: skip
def test_blows_push_along_the_aim_and_guns_kick_against_it(name, sign):
    x, y = over_seeds(name, 30)[:, 1, :2].T
    assert (sign * x > np.abs(y)).all()


def test_damage_is_stronger_and_slower_than_a_wall_bump():
    damage, bump = (measure(sample(SHIPPED[name])) for name in ("damage", "wall_bump"))
    assert damage.peak > 2 * bump.peak
    assert damage.settle_s > 2 * bump.settle_s


def test_engines_with_their_own_seeds_do_not_move_in_step():
    heights = over_seeds("engine_idle", 6)[:, :, 1]
    assert 1 < np.abs(heights).max() <= 2
    assert np.corrcoef(heights)[np.triu_indices(6, 1)].mean() < 0.4


def test_a_death_is_the_hardest_blow_and_outdoes_any_pile_of_small_blasts():
    death = np.hypot(*over_seeds("death", 20).T[:2]).max(axis=0).min()
    for name, preset in SHIPPED.items():
        assert name == "death" or measure(sample(preset)).peak < death
    shaker = Shaker(SHIPPED)
    for _ in range(40):
        shaker.play("explosion_small")
    assert 1.4 * max(math.hypot(*shaker.update(1 / 60)[:2]) for _ in range(30)) < death


def test_only_the_small_explosion_tires():
    assert [name for name, preset in SHIPPED.items() if preset.fatigue] == ["explosion_small"]


@pytest.mark.parametrize("name", ["ui_pop", "zoom_punch"])
def test_a_pop_and_a_punch_zoom_in_and_come_back(name):
    zooms = sample(SHIPPED[name]).values[:, 3]
    assert zooms.max() > 0.05 and zooms.min() > -zooms.max() / 4 and zooms[-1] == 0
