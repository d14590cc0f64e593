"""Size, Length and Pace, against what the preset then really does."""

import numpy as np
import pytest
from pytest import approx

from showcase.analysis.sampling import length_of, sample
from showcase.shake import Kind, Layer, Preset, load_presets
from showcase.shake.kinds import Noise, Spring
from showcase.tuning.edits.whole import (
    pace_of,
    round_number,
    with_length_scaled,
    with_pace_scaled,
    with_size_scaled,
)
from showcase.yamlio.model import Model, number

COLLECTION = dict(load_presets())
ROUNDING = 0.026  # at most half a step of 0.1 in 2.0


def peaks(preset):
    return np.abs(sample(preset).values).max(axis=0)


def paces(preset):
    kinds = (layer.kind for layer in preset.layers)
    return [
        getattr(k, n)
        for k in kinds
        for n in ("frequency", "wobble_frequency", "rate")
        if hasattr(k, n)
    ]


@pytest.mark.parametrize("factor", [0.3, 2.5])
def test_each_slider_scales_its_own_aspect_of_every_preset_and_no_other(factor):
    for name, preset in COLLECTION.items():
        larger = with_size_scaled(preset, factor)
        assert peaks(larger) == approx(peaks(preset) * factor, rel=2 * ROUNDING), name
        assert (length_of(larger), paces(larger)) == (length_of(preset), paces(preset))
        faster = with_pace_scaled(preset, factor)
        assert paces(faster) == approx([each * factor for each in paces(preset)], rel=ROUNDING)
        if length_of(preset):
            longer = with_length_scaled(preset, factor)
            assert paces(longer) == paces(preset)
            is_limited = any(getattr(each.kind, "damping", 0) == 1 for each in longer.layers)
            wanted = approx(length_of(preset) * factor, rel=2 * ROUNDING)
            assert is_limited or length_of(longer) == wanted, name


def test_a_spring_keeps_its_length_at_another_pace_as_far_as_damping_allows():
    preset = Preset(layers=[Layer(kind=Spring(frequency=8, damping=0.3))])
    assert length_of(with_pace_scaled(preset, 2)) == approx(length_of(preset), rel=ROUNDING)
    assert with_pace_scaled(preset, 0.05).layers[0].kind.damping == 0.95  # the quickest


@pytest.mark.parametrize("damping", [0.2, 0.9, 1])
@pytest.mark.parametrize("factor", [0.1, 0.45, 0.85])
def test_a_spring_gets_shorter_even_where_no_damping_is_quick_enough(damping, factor):
    preset = Preset(layers=[Layer(kind=Spring(frequency=3.5, damping=damping))])
    shorter = with_length_scaled(preset, factor)
    assert length_of(shorter) == approx(length_of(preset) * factor, rel=0.1)
    assert shorter.layers[0].kind.frequency == 3.5


def test_sizes_keep_their_signs_and_shapes_stop_at_the_limits_and_never_reach_zero():
    preset = Preset(layers=[Layer(kind=Noise(), amplitude=(9, 0), roll=-0.6, zoom=0.5)])
    [tiny], [huge] = (with_size_scaled(preset, factor).layers for factor in (1 / 3000, 3))
    assert (tiny.amplitude, tiny.roll, tiny.zoom) == ((0.003, 0), -0.0002, 0.000165)
    assert (huge.amplitude, huge.roll, huge.zoom) == ((27, 0), -1.8, 0.9)


def test_an_attack_and_a_hold_that_fill_the_duration_still_fit_after_rounding():
    preset = Preset(layers=[Layer(kind=Noise(), attack=0.25, hold=0.25, duration=0.5)])
    for factor in np.linspace(0.1, 3, 80).tolist():
        [layer] = with_length_scaled(preset, factor).layers
        assert layer.duration == round_number(0.5 * factor) >= layer.attack + layer.hold - 1e-9


def test_pace_reaches_every_field_in_hertz_of_a_plug_in():
    class Beat(Model):
        speed: float = number(3.0, "", 0.1, 100, "Hz")

    class Engine(Kind):
        cylinders: int = number(4, "", 1, 12)
        revs: int = number(20, "", 1, 50, "Hz")
        knock: Beat = Beat()

    preset = Preset(layers=[Layer(kind=Noise(), amplitude=1), Layer(kind=Engine(), amplitude=5)])
    assert pace_of(preset) == 20
    assert with_pace_scaled(preset, 3).layers[1].kind == Engine(revs=50, knock=Beat(speed=9))
