"""`set_bank` and `record` on each real interpreter. All scripts share one start of it."""

import os
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from pytest import approx

from showcase.export.logs.importing import import_log
from showcase.export.targets import Target
from showcase.shake import Falloff, Fatigue, Layer, Limit, Preset, Trauma, load_presets
from showcase.shake.kinds import Noise, Random
from showcase.shake.presets.loading import Defined
from tests.export.engines import Runtime
from tests.export.scripts import change, play, push, random_presets, sustain, tiring_presets
from tests.export.texts import AWKWARD
from tests.shake.recording.support import moves, replayed, rig_of, scene_in, worst_miss

DT = 1 / 60
STAGES = [Limit(pixels=100)]  # which leaves up to 60 px alone
SEEDS = range(int(os.environ.get("EXPORT_SCRIPTS", "20")) // 10 + 2)
ASKING = ("update", "active", "handle_active", "trauma", "offset_on", "world", "log")


def rattle(hertz, **fields):
    return Preset(layers=[Layer(kind=Noise(frequency=hertz), amplitude=10, roll=1)], **fields)


HITS = ("light_hit", "heavy_hit", "parry", "explosion", "charge", "thrust")
NEAR = Falloff(near=100, far=300, speed=None)
ODD_NAME = " ".join(AWKWARD) + " 50%20"
FIGHTERS = random_presets(24) | tiring_presets(12)
PRESETS = FIGHTERS | {
    "hum": push(10),
    "loud_hum": push(30),
    "far_hum": push(10, falloff=NEAR),
    "bobbing_hum": push(10, group="bob"),
    "hit": push(10, lasts=0.5),
    "big_hit": push(20, lasts=0.5),
    "tiring": push(16, lasts=0.01, fatigue=Fatigue(drop=0.5, recovery=3600)),
    "less_tiring": push(8, lasts=0.01, fatigue=Fatigue(drop=0.1, recovery=1)),
    "dread": push(40, stacking="trauma", trauma=Trauma(add=0.5, decay=0, exponent=1)),
    "short_dread": push(40, stacking="trauma", trauma=Trauma(add=0.1, decay=1, exponent=2)),
    "engine": rattle(9, falloff=Falloff(near=50, far=900, speed=2000)),
    "fast_engine": rattle(23),
    "jolt": Preset(layers=[Layer(kind=Random(), duration=0.4)]),
    **{name: load_presets()[name] for name in HITS},
    ODD_NAME: push(5, lasts=0.5),
}
AT = {name: index for index, name in enumerate(PRESETS)}
SCRIPTS = {}


class Run(NamedTuple):
    answers: list  # numbers, and the text of a log
    target: Target
    said: str

    @property
    def xs(self):
        """Of each update; and of any other question, its answer."""
        return [each[0] for each in self.answers if isinstance(each, list)]

    @property
    def offsets(self):
        return np.array([each for each in self.answers if isinstance(each, list)])


def scripted(*calls, seed=0):
    """The test gets what the runtime answered to these calls, as `run`."""

    def register(test):
        SCRIPTS[test.__name__] = [("new", seed), *calls]
        return test

    return register


def frames(count, dt=DT):
    return [("update", dt)] * count


def bank(**swaps):
    return [*(("swap", AT[name], AT.get(other)) for name, other in swaps.items()), ("set_bank", 1)]


@pytest.fixture(scope="module", params=Target)
def runs(request, tmp_path_factory):
    target = request.param
    runtime = Runtime(target, tmp_path_factory.mktemp(target), PRESETS, STAGES)
    scripts = SCRIPTS | {f"fight {seed}": fight(seed) for seed in SEEDS}
    scripts |= {f"hits {seed}": whole_hits(seed) for seed in SEEDS}
    if target == Target.love:
        scripts = {name: [c for c in calls if c[0] != "engine"] for name, calls in scripts.items()}
    answers, refused = runtime.make([call for calls in scripts.values() for call in calls])
    assert refused == 3  # a bank of another version, and two lengths of a recording
    runs, remaining = {}, iter(answers)
    for name, calls in scripts.items():
        asked = [call[0] for call in calls if call[0] in ASKING]
        own = [
            bytes.fromhex(words[0]).decode() if verb == "log" else [*map(float, words)]
            for verb, words in zip(asked, remaining, strict=False)
        ]
        runs[name] = Run(own, target, runtime.said)
    return runs


@pytest.fixture
def run(runs, request):
    return runs[request.node.originalname]


@pytest.fixture
def imported(tmp_path):
    """The path of a log's recording, and the offsets that it bakes to."""

    def imported(text, **swaps):
        presets = PRESETS | {name: PRESETS.get(other) for name, other in swaps.items()}
        presets = {name: each for name, each in presets.items() if each}
        defined = {name: Defined(each, Path("a.yaml"), 1, 1) for name, each in presets.items()}
        (tmp_path / "fight.log").write_bytes(text.encode())
        path, _ = import_log(tmp_path / "fight.log", tmp_path / "fight.yaml", defined, STAGES)
        return path, replayed(path, presets, STAGES)

    return imported


# A new bank


@scripted(
    ("intensity", 0.5), ("gain", AT["hum"], 3), ("time_scale", 0.5), ("listener", 1000, 0),
    *bank(hit="big_hit", hum="far_hum"),
    play(0, AT["hit"]), ("update", 0.9), ("update", 0.2),
    play(0, AT["hum"], at=(1200, 0), direction=(1, 0)), ("update", 0.1),
    ("no_stages",), ("limit", 0, 0, 0), *bank(), ("update", 0.1),
    ("no_stages",), ("limit", 100, 10, 0.3),
)  # fmt: skip
def test_new_plays_use_the_new_presets_and_stages_and_the_settings_stay(run):
    assert run.xs == approx([30, 0, 7.5, 0])


@scripted(
    play(0, AT["hit"]), ("update", 0.1), *bank(hit="loud_hum"), ("update", 0), ("update", 0.3),
    change(0, strength=2, over=0), ("update", 0), ("update", 0.2), ("active",),
)  # fmt: skip
def test_a_one_shot_finishes_as_it_began(run):
    assert run.xs == approx([10, 10, 10, 20, 0, 0])


@scripted(
    play(0, AT["hum"]), ("update", 1), *bank(hum="loud_hum"), ("update", 0), *frames(3, 0.025),
    change(0, strength=0.5), ("update", 1), ("stop", 0), *frames(2, 0.05), ("handle_active", 0),
)  # fmt: skip
def test_a_sustained_play_crossfades_and_keeps_its_handle(run):
    assert run.xs == approx([10, 10, 20, 30, 30, 15, 7.5, 0, 0])


@scripted(
    ("gain", AT["bobbing_hum"], 0), play(0, AT["hum"], at=(200, 0), direction=(1, 0)),
    *(call for other in ("bobbing_hum", "far_hum", "hum", "hit")
      for call in [("update", 1), *bank(hum=other), ("update", 0), ("update", 0.025)]),
    ("update", 1), ("active",),
)  # fmt: skip
def test_so_it_does_to_another_group_or_falloff_or_to_a_one_shot(run):
    changes = [10, 10, 5, 0, 0, 3.75, 5, 5, 7.5, 10, 10, 5]
    assert run.xs == approx([*changes, 0, 0])


def _engine_while(*each_frame):
    return [("reset",), play(0, AT["engine"]), *[*each_frame, ("update", 0.01)] * 20]


@scripted(*_engine_while(), *_engine_while(*bank()))
def test_the_same_bank_in_every_frame_changes_nothing(run):
    assert run.offsets[20:] == approx(run.offsets[:20], abs=1e-6) and run.offsets.any()


@scripted(
    play(0, AT["dread"]), ("update", 1), *bank(dread="short_dread"), ("trauma", AT["dread"]),
    ("update", 0), ("update", 0.1), play(0, AT["dread"]), ("trauma", AT["dread"]),
    *bank(dread="hum"), ("update", 0), ("update", 1), ("active",),
)  # fmt: skip
def test_trauma_stays_and_goes_on_by_the_new_rules(run):
    assert run.xs == approx([20, 0.5, 20, 40 * 0.4**2, 0.5, 40 * 0.4**2, 0, 0])


_SHOT = [play(0, AT["tiring"]), ("update", 0.005), ("update", 0.095)]


@scripted(*_SHOT, *bank(tiring="less_tiring"), *_SHOT, *_SHOT, *bank(tiring="hit"),
          *bank(tiring="tiring"), *_SHOT)  # fmt: skip
def test_freshness_stays_with_its_name_unless_the_preset_no_longer_tires(run):
    assert run.xs[::2] == approx([16, 8 * 0.5, 8 * (0.5 * 0.9 + 0.1), 16], abs=1e-3)


@scripted(
    play(0, AT["bobbing_hum"]), ("update", 1), *bank(bobbing_hum=None), *frames(2, 0.05),
    play(1, AT["bobbing_hum"]), *bank(), play(1, AT["bobbing_hum"]), change(1, rate=2), ("stop", 1),
    ("handle_active", 1), ("active",), ("trauma", AT["bobbing_hum"]),
    *bank(bobbing_hum="hum"), play(1, AT["bobbing_hum"]), ("update", 1),
)  # fmt: skip
def test_a_preset_that_has_gone_is_released_and_its_name_is_logged_once(run):
    assert run.xs == approx([10, 5, 0, 0, 0, 0, 10])
    assert run.said.count("bobbing_hum") == 1 and "has gone" in run.said


@scripted(play(0, AT["hum"]), ("swap", AT["hum"], None), ("set_bank", 2), ("update", 1))
def test_a_bank_of_another_version_is_refused_and_changes_nothing(run):
    assert run.xs == [10]


def _swaps_at_random():
    dice, calls = random.Random(3), []
    names = dice.sample(sorted(FIGHTERS), 6)
    for handle in range(60):
        calls += [play(handle, AT[dice.choice(names)], at=(dice.randint(0, 400), 0))]
        calls += [("update", dice.choice([0.01, 0.3])), ("update", 0)]
        calls += [*bank(**{name: dice.choice(sorted(FIGHTERS)) for name in names}), ("update", 0)]
    return calls


@scripted(*_swaps_at_random())
def test_no_change_of_presets_makes_a_jump(run):
    before, after = run.offsets[1::3], run.offsets[2::3]
    assert after == approx(before, abs=1e-6) and np.count_nonzero(before[:, 0]) > 30


# Logs


@cache
def fight(seed):
    """Now and then any call at all, from before the recorder until its stretch is full."""
    dice, calls, handles = random.Random(seed), [("new", seed - 2)], 0
    names = dice.sample(sorted(FIGHTERS), 5)

    def place():
        return dice.randint(-500, 500), dice.randint(-400, 400)

    def some(**options):
        return {name: value for name, value in options.items() if dice.random() < 0.4}

    for frame in range(200 + 31 * (seed % 5)):
        if frame == 40:
            calls.append(("record", 1.5))
        while (luck := dice.random()) < 0.3:
            steering = some(at=place(), strength=dice.uniform(0, 2), rate=dice.uniform(0.2, 2))
            handle = dice.randint(max(handles - 6, 0), max(handles - 1, 0))
            if luck < 0.15 or not handles:
                steering |= some(direction=place(), seed=dice.randint(-(2**52), 2**52))
                free = dice.random() < 0.2
                calls += [play(handles, AT[dice.choice(names)], ignore_time_scale=free, **steering)]
                handles += 1
            elif luck < 0.2:
                calls.append(change(handle, over=dice.choice([0, 0.05, 0.6]), **steering))
            elif luck < 0.25:
                calls.append(("stop", handle))
            elif luck < 0.27:
                calls.append(("listener", *place()))
            elif luck < 0.285:
                calls.append(("time_scale", dice.choice([0, 0.3, 1, 1, 2])))
            elif luck < 0.296:
                calls.append(("paused", int(dice.random() < 0.3)))
            else:
                calls.append(dice.choice([("stop_all",), ("reset",)]))
        calls.append(("update", DT))
    return [*calls, ("log",)]


@pytest.mark.parametrize("seed", SEEDS)
def test_any_calls_bake_to_the_games_offsets(runs, imported, seed):
    run = runs[f"fight {seed}"]
    _, replay = imported(run.answers[-1])
    assert len(replay) == 90 and worst_miss(run.offsets, replay) < 0.01


@cache
def whole_hits(seed):
    """A frame is 1/64 s, so that its time is exact."""
    dice, calls, handles = random.Random(seed), [("new", seed), ("record", 1.7)], 0
    for frame in range(256):
        if dice.random() < 0.15:
            name, on = dice.choice(HITS), dice.choice([None, 0, 1, 2, 3])
            aim = dice.choice([{}, {"at": (30, -50)}, {"direction": (0, 1)}])
            duration = 0.4 if PRESETS[name].sustained else dice.choice([None, 0.3])
            calls.append(play(handles, AT[name], on=on, duration=duration, **aim))
            handles += 1
        if handles and dice.random() < 0.05:
            calls.append(("stop", handles - 1, dice.choice([None, 0.3])))
        if frame % 100 < 60:
            calls.append(sustain(999, AT["charge"], on=1, strength=1 + frame // 30))
        calls += [("update", 1 / 64), *(("offset_on", on) for on in range(4)), ("world",)]
    return [*calls, ("log",)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_log_keeps_objects_freezes_and_plays_that_need_no_handle(runs, tmp_path, seed):
    *answers, text = runs[f"hits {seed}"].answers
    defined = {name: Defined(load_presets()[name], Path("a.yaml"), 1, 1) for name in HITS}
    (tmp_path / "fight.log").write_text(text)
    path, _ = import_log(tmp_path / "fight.log", tmp_path / "fight.yaml", defined, STAGES)
    rig = rig_of(path)
    start = 4 - rig.take.scene.loop
    assert 2 < start < 2.4
    for frame in range(round(start * 64) + 1, 255):
        view, *on_things, (_, frozen) = answers[6 * frame : 6 * frame + 6]
        rig.go_to(time := (frame + 1) / 64 - start)
        assert rig.camera.offset == approx(view, abs=0.01)
        assert moves(each.offset for each in rig.victims) == approx(moves(on_things), abs=0.02)
        assert rig.freezes.is_frozen(time) == frozen


def _drive(count):
    for frame in range(count):
        yield ("listener", frame * 2, 0)
        yield change(0, strength=1 + frame / 200, rate=1 + frame / 400)
        yield ("update", DT)


@scripted(
    ("record", 2), play(0, AT["engine"], at=(300, 40)), play(1, AT["tiring"]), *frames(100, 36),
    *_drive(150), play(1, AT["tiring"]), play(2, AT[ODD_NAME]), *frames(10), ("log",),
)  # fmt: skip
def test_so_does_a_hum_that_began_an_hour_ago_and_is_steered_in_every_frame(run, imported):
    path, replay = imported(run.answers[-1])
    assert len(replay) == 120 and worst_miss(run.offsets, replay) < 0.5
    assert len(scene_in(path).timeline) < 30 and ODD_NAME in scene_in(path).played


@scripted(
    ("record", 30), play(0, AT["engine"]), play(1, AT["hit"]), *frames(40),
    *bank(engine="fast_engine", hit="big_hit"), *frames(10), play(1, AT["hit"]), *frames(10),
    ("log",),
)  # fmt: skip
def test_a_new_bank_loses_no_call_and_the_recording_is_the_games_from_there(run, imported):
    _, replay = imported(run.answers[-1], engine="fast_engine", hit="big_hit")
    assert len(replay) == 60 and worst_miss(run.offsets, replay[42:]) < 0.01


@scripted(
    ("record", 30), play(0, AT["dread"]), play(1, AT["far_hum"]), *frames(30),
    *bank(dread="short_dread"), *frames(20), ("log",),
    ("record", 30), *frames(5), *bank(far_hum=None), *frames(10), play(0, AT["jolt"]), *frames(10),
    ("log",),
)  # fmt: skip
def test_it_starts_at_the_new_bank_if_earlier_calls_would_not_lead_there(run, imported):
    retuned, lost = (each for each in run.answers if isinstance(each, str))
    _, replay = imported(retuned, dread="short_dread")
    assert len(replay) == 20 and worst_miss(run.offsets[:50], replay[2:]) < 0.01
    _, replay = imported(lost, dread="short_dread", far_hum=None)
    assert len(replay) == 20 and worst_miss(run.offsets, replay[5:]) < 0.01


def _engine_frames(count, speed):
    return [("engine", DT, speed, 0), ("update", DT)] * count


@scripted(
    ("record", 30), play(0, AT["engine"]), *_engine_frames(10, 1), *_engine_frames(10, 0.25),
    play(1, AT["jolt"], ignore_time_scale=True), *_engine_frames(6, 0), *_engine_frames(30, 1),
    *_engine_frames(40, 0), *_engine_frames(20, 1), ("log",),
)  # fmt: skip
def test_slow_motion_a_hit_stop_and_a_long_halt_of_the_engine_are_replayed(run, imported):
    assert worst_miss(run.offsets, imported(run.answers[-1])[1]) < 0.01
    assert run.target == Target.love or not run.offsets[90].any()


@scripted(("record", 0), ("record", 301), ("record", 1), *frames(600), ("log",))
def test_a_recorder_forgets_what_is_older_than_it_needs(run):
    assert 60 <= run.answers[-1].count("update") <= 60 + 2 * 121
