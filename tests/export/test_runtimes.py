"""Each runtime, on its real interpreter, against Python. EXPORT_SCRIPTS is how many are random."""

import os
from functools import cache

import pytest

from showcase.export.targets import Target
from showcase.shake import Axes, Layer, Limit, Preset
from showcase.shake.kinds import Noise, Spring
from tests.export.engines import Runtime
from tests.export.scripts import (
    answered_by_python,
    from_pinned,
    play,
    random_bursts,
    random_calls,
    random_hits,
    random_presets,
    tiring_presets,
    whole_presets,
)
from tests.export.texts import AWKWARD
from tests.pinned.running import all_presets, scripts

# A tenth of what is promised for pixels. For a zoom it is 0.004 px at the edge of a view 720 high.
TOLERANCES = (1e-3, 1e-3, 1e-4, 1e-5)

LARGEST = {
    f"largest_{count}": Preset(layers=[Layer(kind=Noise(octaves=count), amplitude=10_000)])
    for count in (1, 6)
}
WORDED = {
    text: Preset(description=text, group=text, layers=[Layer(kind=Spring(), amplitude=1 + index)])
    for index, text in enumerate(AWKWARD)
}
FIGHTERS = all_presets() | random_presets(150)
TIRING = tiring_presets(45)
WHOLE = whole_presets(90)
PRESETS = FIGHTERS | TIRING | WHOLE | LARGEST | WORDED
PLACE = {name: index for index, name in enumerate(PRESETS)}
SEEDS = range(int(os.environ.get("EXPORT_SCRIPTS", "20")))
STAGES = [Axes(x=1.25, y=-0.5, roll=2, zoom=0.75), Limit(pixels=150, roll=9, zoom=0.2)]


@pytest.fixture(scope="module", params=[each for each in Target if each != Target.godot4])
def runtime(request, tmp_path_factory):
    return Runtime(request.param, tmp_path_factory.mktemp(request.param), PRESETS, STAGES)


def check(runtime, batch):
    answers, refused = runtime.make([call for script in batch for call in script.calls])
    expected = [(each.name, *answer) for each in batch for answer in enumerate(each.answers)]
    for (name, index, wanted), given in zip(expected, answers, strict=True):
        limits = TOLERANCES if len(wanted) == 4 else [1e-5] * len(wanted)
        pairs = zip(wanted, map(float, given), limits, strict=True)
        assert all(abs(a - b) <= limit for a, b, limit in pairs), (name, index, wanted, given)
    assert refused == sum(script.refused for script in batch)


@cache
def random_scripts():
    return [
        answered_by_python(f"seed {seed}", random_calls(seed, len(FIGHTERS)), PRESETS, STAGES)
        for seed in SEEDS
    ]


@cache
def burst_scripts():
    places = [PLACE[name] for name in TIRING]
    return [
        answered_by_python(f"burst {seed}", random_bursts(seed, places), PRESETS, STAGES)
        for seed in SEEDS
    ]


@cache
def hit_scripts():
    places = [PLACE[name] for name in (*WHOLE, "heavy_hit", "parry", "charge", "thrust")]
    return [
        answered_by_python(f"hits {seed}", random_hits(seed, places), PRESETS, STAGES)
        for seed in SEEDS
    ]


def pinned_scripts():
    pinned = [each for each in scripts() if all(s["call"] != "retune" for s in each["steps"])]
    assert len(pinned) == 89
    return [from_pinned(each, PRESETS) for each in pinned]


def test_the_pinned_scripts(runtime):
    check(runtime, pinned_scripts())


def test_random_scripts_with_wrong_calls_among_them(runtime):
    assert sum(script.refused for script in random_scripts()) > 10
    check(runtime, random_scripts())


def test_random_bursts_of_presets_with_fatigue(runtime):
    check(runtime, burst_scripts())


def test_random_hits_on_objects_with_hit_stop_and_sustained_causes(runtime):
    check(runtime, hit_scripts())


def test_a_weak_play_never_cuts_a_strong_one(runtime):
    def frames(count):
        return [("update", 1 / 60)] * count

    death, blast, thrust = (PLACE[name] for name in ("death", "explosion", "thrust"))
    calls = [("new", 0), play(0, death), *frames(9), play(1, death, strength=0.05)]
    calls += [("handle_active", 1), *frames(9), ("new", 0), play(0, blast, at=(100, 0)), *frames(5)]
    calls += [*(play(1, blast, at=(1150, index)) for index in range(40)), *frames(20)]
    calls += [("handle_active", 0), ("new", 0)]
    for index in range(20):
        calls += [play(index, thrust, strength=index / 10), *frames(1)]
    calls += [("handle_active", 0), ("paused", 1), play(0, blast), ("handle_active", 0)]
    script = answered_by_python("weak and strong", calls, PRESETS, STAGES)
    assert [each for each in script.answers if len(each) == 1] == [[False], [True], [True], [False]]
    check(runtime, [script])


def test_godot4_runs_the_source_of_godot_3_alike(tmp_path):
    """It is slow to start, so it gets a tenth of the random scripts, and all in one run."""
    tenth = len(SEEDS) // 10 + 1
    batch = [*random_scripts()[:tenth], *burst_scripts()[:tenth], *hit_scripts()[:tenth]]
    batch += pinned_scripts()
    check(Runtime(Target.godot4, tmp_path / "all", PRESETS, STAGES), batch)
    worded = Runtime(Target.godot4, tmp_path / "worded", WORDED)
    answers, _ = worded.make([("texts", index) for index in range(len(AWKWARD))])
    assert answers == [[text.encode().hex()] * 3 for text in AWKWARD]


def test_the_largest_noise_is_within_a_hundredth_of_a_pixel_after_ten_hours(runtime):
    calls = [("no_stages",), ("new", 1), *(play(0, PLACE[name]) for name in LARGEST)]
    calls += [("update", 36_000.0), *[("update", 0.013)] * 500]
    expected = answered_by_python("largest", calls[1:], PRESETS, []).answers
    given = [list(map(float, answer)) for answer in runtime.make(calls)[0]]
    assert max(abs(x) for x, *_ in expected) > 5000
    assert given == [pytest.approx(answer, rel=0, abs=0.01) for answer in expected]


def test_huge_numbers_stay_finite_and_off_is_exactly_off(runtime):
    calls = [("new", 0), *(play(0, i, strength=1e300, rate=1e300) for i in range(len(FIGHTERS)))]
    calls += [("update", 1e-13), ("update", 1e300), ("intensity", 0), ("update", 0.1)]
    *wild, still = runtime.make(calls)[0]
    assert all(abs(float(word)) <= 150 for answer in wild for word in answer)
    assert [str(float(word)) for word in still] == ["0.0"] * 4


def test_any_text_stays_text(runtime):
    answers, _ = runtime.make([("texts", PLACE[text]) for text in AWKWARD])
    assert answers == [[text.encode().hex()] * 3 for text in AWKWARD]
    calls = [("new", 0)]
    for index, text in enumerate(AWKWARD):
        calls += [("gain", PLACE[text], index / 8), play(0, PLACE[text]), ("update", 0.02)]
    check(runtime, [answered_by_python("by name", calls, PRESETS, STAGES)])


@pytest.mark.parametrize("runtime", [Target.csharp], indirect=True)
def test_a_steady_frame_allocates_nothing_in_csharp(runtime):
    sustained = [PLACE[name] for name, preset in FIGHTERS.items() if preset.sustained]
    calls = [("new", 0), *(play(0, preset, at=(30, 40)) for preset in sustained)]
    [_, (_, allocated), (active,)], _ = runtime.make([*calls, *[("time", 200)] * 2, ("active",)])
    assert (allocated, active) == ("0", "1")
