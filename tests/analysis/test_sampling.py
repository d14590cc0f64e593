import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from showcase.analysis.errors import AnalysisError
from showcase.analysis.sampling import MAX_ROWS, length_of, sample
from showcase.shake import Falloff, Kind, Layer, Offset, Preset, Shaker, Trauma, load_presets
from showcase.shake.kinds import Bob, Curve, Key, Noise, Random

SHIPPED = load_presets()
HUM = Layer(kind=Noise())


def preset_of(kind, **fields):
    return Preset(layers=(Layer(kind=kind, **fields),))


def trauma_of(*layers, **fields):
    return Preset(layers=layers, stacking="trauma", trauma=Trauma(**fields))


@pytest.mark.parametrize(
    ("preset", "seconds"),
    [
        (preset_of(Noise(), duration=0.5, delay=0.25), 0.75),
        (preset_of(Noise(), half_life=0.1), 0.1 * math.log2(1000)),
        (preset_of(Curve(keys=(Key(time=0.1, x=1), Key(time=0.4)))), 0.4),
        (Preset(layers=(Layer(kind=Noise(), duration=2), Layer(kind=Bob(), duration=1))), 2),
        (trauma_of(HUM, add=0.5, decay=0.25), 2),
        (trauma_of(HUM, Layer(kind=Bob(), duration=3), add=0.5, decay=1), 3),
    ],
)
def test_a_one_shot_is_sampled_to_its_end_and_no_further(preset, seconds):
    assert length_of(preset) == pytest.approx(seconds)
    samples = sample(preset)
    assert samples.times[-2] < seconds <= samples.times[-1] + 1e-9
    assert not samples.values[-1].any()
    assert not samples.cut_short


@pytest.mark.parametrize(
    "preset",
    [
        preset_of(Noise()),
        Preset(layers=(HUM, Layer(kind=Bob(), duration=1))),
        trauma_of(HUM, decay=0),
    ],
)
def test_what_never_ends_is_sampled_for_five_seconds(preset):
    samples = sample(preset)
    assert length_of(preset) is None
    assert (len(samples.times), samples.times[-1], samples.cut_short) == (301, 5, True)


@given(st.floats(0.001, 2), st.floats(0, 1), st.floats(1, 500) | st.sampled_from([30, 60, 144]))
def test_the_last_row_is_at_rest_at_any_frame_rate(duration, delay, fps):
    samples = sample(preset_of(Random(), duration=duration, delay=delay, fade="none"), fps=fps)
    assert not samples.values[-1].any()


@pytest.mark.parametrize("name", SHIPPED)
def test_samples_are_what_a_game_gets_from_the_library(name):
    samples, shaker = sample(SHIPPED[name], fps=50, seed=7), Shaker(SHIPPED, seed=99, stages=())
    shaker.play(name, seed=7)
    played = [shaker.offset, *(shaker.update(1 / 50) for _ in samples.times[1:])]
    assert samples.values.tolist() == [list(offset) for offset in played]
    assert samples.cut_short == (length_of(SHIPPED[name]) is None)


def test_rows_start_at_time_zero_and_ignore_falloff():
    layer = Layer(kind=Bob(frequency=2), amplitude=3, roll=1)
    samples = sample(Preset(layers=(layer,), falloff=Falloff(speed=1)), fps=40, duration=1)
    wave = np.sin(math.tau * 2 * np.arange(41) / 40)
    assert samples.times == pytest.approx(np.arange(41) / 40)
    assert samples.values == pytest.approx(np.outer(wave, [0, 3, 1, 0]), abs=1e-9)


@pytest.mark.parametrize(("duration", "rows"), [(0.7, 43), (4.1, 247), (0.11, 7), (0.001, 1)])
def test_a_duration_gives_every_frame_up_to_it(duration, rows):
    assert len(sample(preset_of(Noise(), duration=1), duration=duration).times) == rows


@pytest.mark.parametrize("option", ["fps", "duration"])
@pytest.mark.parametrize("value", [0, -1, math.nan, math.inf, 5e-324])
def test_a_senseless_number_is_refused_by_name(option, value):
    with pytest.raises(AnalysisError, match=f"^{option} must be"):
        sample(SHIPPED["explosion"], **{option: value})


@pytest.mark.parametrize("options", [{"fps": 1e9}, {"fps": 1e300, "duration": 1e300}])
def test_too_many_rows_are_refused(options):
    with pytest.raises(AnalysisError, match=f"{MAX_ROWS:,} rows"):
        sample(SHIPPED["explosion"], **options)


class Raises(Kind):
    def sample(self, t, seed):
        return Offset(1 / (t < 0.5))


class NotANumber(Kind):
    def sample(self, t, seed):
        return Offset(math.nan)


class RaisesForLength(NotANumber):
    @property
    def length(self):
        raise RuntimeError("no length")


@pytest.mark.parametrize("broken", [Raises, NotANumber, RaisesForLength])
def test_a_failed_plug_in_is_named(broken):
    with pytest.raises(AnalysisError, match=broken.__name__):
        sample(preset_of(broken(), duration=1))
